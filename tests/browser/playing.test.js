// Matches in the browser: against the computer, across a reload, by touch, and online.

import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, Player, SITE, launch, screwback, steps, useWorld, world } from "./player.js";

useWorld();

test("break off, move the restitution slider, reload and continue", async (t) => {
  const player = await Player.arrive(t);
  await player.press("New match", "A friend", "Play", "Strike");
  await player.until((view) => view.match.strokes === 1);
  await player.press("Physics");
  const slider = await player.control("Ball restitution");
  await player.drag(slider.at(0.9), slider.at(0.7), slider.at(0.5));
  const before = await player.until((view) => Math.abs(view.physics.ball_restitution - 0.5) < 0.03);
  await player.press("Physics, not standard");
  const { balls } = await player.view();

  await player.page.reload();
  await player.press("Continue");
  await player.until((view) => view.mode === "Match");
  await player.frames();
  const after = await player.view();
  assert.deepEqual([after.match, after.physics, after.balls], [before.match, before.physics, balls]);
});

test("the computer and the hints think in a worker, and the desktop agrees with every stroke", async (t) => {
  const count = () => {
    globalThis.answers = 0;
    globalThis.Worker = class extends Worker {
      constructor(...terms) {
        super(...terms);
        this.addEventListener("message", ({ data }) => (answers += Boolean(data)));
      }
    };
  };
  const player = await Player.arrive(t, { prepare: (page) => page.addInitScript(count) });
  await player.press("New match", "Machine", "Play");
  await player.playHint();
  await player.until((view) => view.match.strokes >= 2);
  assert.ok((await player.page.evaluate(() => answers)) >= 2);

  await player.press("Menu", "Save as");
  assert.match(screwback("replay", await player.download("Download"), "--check"), /Checked: (\d+) of \1 strokes/);
});

test("on a phone, a finger aims, aims finely, sets spin and cues", async (t) => {
  const player = await Player.arrive(t, PHONE);
  await player.press("I play a bit", "New match", "A friend", "Play", "No more tips");
  const { balls, controls } = await player.until((view) => view.canStrike);
  for (const { label, width, height } of controls.filter((each) => each.role === "Button")) {
    assert.ok(Math.min(width, height) >= 44, `${label} is ${width} by ${height}`);
  }
  const stroke = async () => (await player.view()).stroke;

  await player.drag({ x: balls.blue.x + 9, y: balls.blue.y - 6 });
  const atBlue = (Math.atan2(balls.cue.y - balls.blue.y, balls.blue.x - balls.cue.x) * 180) / Math.PI;
  assert.ok(Math.abs((await stroke()).aim_deg - atBlue) < 0.01);

  const wheel = await player.control("Fine aim");
  await player.drag(wheel.at(0.2), ...steps(wheel.at(0.2), wheel.at(0.8), 4));
  const turned = atBlue - (await stroke()).aim_deg;
  assert.ok(turned > 0.2 && turned < 0.6, `${turned}°`);

  await player.drag((await player.control("Spin")).at(0.5, 0.65));
  assert.ok((await stroke()).tip[1] < -0.2);

  const grip = (await player.control("Hold and cue")).at();
  const [back, through] = [90, -30].map((down) => ({ x: grip.x, y: grip.y + down }));
  await player.drag(grip, ...steps(grip, back, 4), ...steps(back, through, 3));
  assert.match((await player.until((view) => view.match.strokes === 1)).match.said, /blue/);
});

test("a phone's keyboard types, corrects and enters", async (t) => {
  const player = await Player.arrive(t, PHONE);
  await player.press("Just for fun", "Open", "Or paste a link");
  await player.page.waitForFunction(() => document.activeElement.id === "typing");
  await player.page.keyboard.insertText("#dailx");
  await player.page.keyboard.press("Backspace");
  await player.page.keyboard.type("y\n");
  await player.until((view) => view.mode === "Practice");
});

test("an invitation opens on its terms, and a frame against the bot outlasts a reload", async (t) => {
  const saved = join(world.folder, "online.json");
  const bot = await launch("bot", world.url, ..."--create --game 9ball --frames 1 --level novice --save".split(" "), saved);
  const exit = once(bot.child, "exit");
  const player = await Player.arrive(t, { link: bot.line });
  await player.press("Take the seat");
  const CHOICES = ["Play from here", "Accept the concession"];
  const choice = (view) => view.controls.find((each) => CHOICES.includes(each.label));

  for (let turn = 0; turn < 60; turn++) {
    const view = await player.until((view) => view.mode === "Match" && (view.canStrike || view.match.isOver || choice(view)));
    if (view.match.isOver) break;
    await (choice(view) ? player.press(choice(view).label) : player.playHint());
    if (turn === 0) await player.page.reload();
  }
  const { match } = await player.view();
  assert.ok(match.isOver);
  assert.deepEqual(await exit, [0, null]);
  assert.match(screwback("replay", saved, "--check"), new RegExp(`Checked: ${match.strokes} of ${match.strokes} `));
});

test("a page at a doubled slash loads, and its hidden tab keeps its seat and says when it is the player's turn", async (t) => {
  const { child: server, line: url } = await launch("serve", "--listen", "127.0.0.1:0", "--web", SITE, "--data", join(world.folder, "own"));
  const bot = await launch("bot", url, ..."--create --game snooker --frames 3 --level novice".split(" "));
  const hide = () => {
    globalThis.chimes = 0;
    globalThis.OscillatorNode = class extends OscillatorNode {
      start(...terms) {
        chimes++;
        super.start(...terms);
      }
    };
    // A headless page is never hidden, so this does what hiding does: it stops the frames, and with them the game.
    const frame = requestAnimationFrame;
    const held = [];
    globalThis.requestAnimationFrame = (draw) => (document.hidden ? held.push(draw) : frame(draw));
    globalThis.setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      if (!value) held.splice(0).forEach((draw) => frame(draw));
    };
  };
  const player = await Player.arrive(t, { prepare: (page) => page.addInitScript(hide) });
  bot.child.kill("SIGSTOP");
  t.after(() => bot.child.kill("SIGCONT"));
  await player.page.goto(`${url}//?inspect${bot.line.slice(url.length + 1)}`);
  await player.press("Take the seat");
  await player.until((view) => view.mode === "Match");
  await player.page.evaluate(() => setHidden(true));

  server.kill();
  await once(server, "exit");
  await launch("serve", "--listen", url.replace("http://", ""), "--web", SITE, "--data", join(world.folder, "own"));
  bot.child.kill("SIGCONT");
  await player.page.waitForFunction(() => document.title === "Your turn · Screwback" && chimes > 0, null, { polling: 200 });
  assert.equal((await player.view()).match.strokes, 0);
  await player.page.evaluate(() => setHidden(false));
  await player.until((view) => view.match.strokes > 0);
});
