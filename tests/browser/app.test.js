// The page as an app: installing it, starting with no network, updating, and the ways in which phones' browsers differ.

import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BUILD, PHONE, Player, SITE, launch, useWorld, world } from "./player.js";

const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };
const IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";

useWorld();

/** A host of the test's own, whose files it may change. */
async function host(name) {
  const folder = join(world.folder, name);
  cpSync(SITE, folder, { recursive: true });
  const { child, line } = await launch("serve", "--listen", "127.0.0.1:0", "--data", `${folder}-data`, "--web", folder);
  return { folder, child, url: line };
}

/** Gives the host's build another name, as a new one would have. Nothing of the old one is left there. */
function upgrade(folder, from, to) {
  renameSync(join(folder, from), join(folder, to));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
  }
}

async function untilKept({ page }, build) {
  await page.evaluate(async (build) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
    for (let tries = 0; tries < 600; tries++, await pause()) {
      const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
      const name = (await caches.keys()).find((each) => each.endsWith(build));
      if (name && active?.state === "activated" && !installing && !waiting) return;
    }
    throw new Error(`${build} was never kept`);
  }, build);
}

async function buildsInUse(player) {
  await player.until((view) => view.menu === "Title");
  const urls = await player.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return [...new Set(urls.flatMap((url) => url.match(/build-\w+/) ?? []))];
}

test("it can be installed, and after one visit it starts and thinks with no network", async (t) => {
  const { child, url } = await host("offline");
  const player = await Player.arrive(t, { url });
  await untilKept(player, BUILD);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);

  child.kill("SIGKILL");
  await player.devtools.send("Network.clearBrowserCache");
  await player.page.reload();
  await player.press("New match", "Machine", "Play");
  await player.playHint();
  assert.deepEqual((await player.view()).warnings, []);
});

test("an update comes whole, and one that fails leaves the old build whole", async (t) => {
  const { folder, child, url } = await host("updated");
  const player = await Player.arrive(t, { url });
  await untilKept(player, BUILD);

  upgrade(folder, BUILD, "build-2");
  await player.page.reload();
  assert.deepEqual(await buildsInUse(player), ["build-2"]);
  await untilKept(player, "build-2");

  upgrade(folder, "build-2", "build-3");
  rmSync(join(folder, "build-3", "screwback_bg.wasm.br"));
  await player.page.reload();
  await player.page.getByText("could not be loaded").waitFor();
  child.kill("SIGKILL");
  await player.page.reload();
  assert.deepEqual(await buildsInUse(player), ["build-2"]);
});

test("lasting storage is asked for at the first match, and saving goes on after the database is cut off", async (t) => {
  const spy = () => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...terms) {
      return (globalThis.opening = open.apply(this, terms));
    };
    StorageManager.prototype.persist = async () => (globalThis.wasAsked = true);
  };
  const player = await Player.arrive(t, { prepare: (page) => page.addInitScript(spy) });
  await player.press("Just for fun");
  assert.equal(await player.page.evaluate("globalThis.wasAsked"), undefined);
  await player.page.evaluate("opening.result.close()");
  await player.press("New match", "A friend", "Play", "Strike");
  assert.deepEqual((await player.until((view) => view.match.strokes === 1)).warnings, []);
  assert.equal(await player.page.evaluate("globalThis.wasAsked"), true);
  await player.reload();
  await player.press("Continue");
  await player.until((view) => view.match?.strokes === 1);
});

test("one file takes a match and a career to another browser", async (t) => {
  const first = await Player.arrive(t);
  await first.press("Career", "New career", "Make the draw", "Back", "Back", "New match", "A friend", "Play", "Strike");
  await first.until((view) => view.match.strokes === 1);
  await first.press("Menu", "Settings", "Back up or move");
  const path = await first.download("Save a backup");
  await first.page.close();

  const second = await Player.arrive(t);
  await second.press("Settings", "Back up or move");
  const [chooser] = await Promise.all([second.page.waitForEvent("filechooser"), second.press("Open a backup…")]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles(path);
  await second.until((view) => view.controls.some((each) => each.label === "Careers: 1 added."));
  await second.reload();
  await second.press("Continue");
  await second.until((view) => view.match?.strokes === 1);
});

test("on an iPad the first tap on a field opens the keyboard from inside the touch, without a zoom", async (t) => {
  const watch = () => addEventListener("focusin", ({ target }) => (target.focusedIn = globalThis.handling));
  const mark = () => {
    addEventListener("touchend", () => (globalThis.handling = "touchend"), { capture: true });
    addEventListener("touchend", () => (globalThis.handling = undefined));
  };
  const prepare = (page) => Promise.all([page.addInitScript(watch), page.addInitScript(mark)]);
  const player = await Player.arrive(t, { ...PHONE, viewport: { width: 1180, height: 820 }, userAgent: IPAD, prepare });
  await player.press("Just for fun", "Settings", "Your name");
  const field = () => [document.activeElement.focusedIn, getComputedStyle(document.activeElement).fontSize];
  assert.deepEqual(await player.page.evaluate(field), ["touchend", "16px"]);
  await player.page.keyboard.insertText("Zoë");
  await player.until((view) => view.controls.some((each) => each.label === "Zoë"));
  await player.press("Back");
  assert.equal(await player.page.evaluate(() => document.activeElement.id), "table");
});

test("an iPhone that was once set to full screen still starts", async (t) => {
  const asIphone = () => {
    if (!sessionStorage.isIphone) return;
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  };
  const player = await Player.arrive(t, { prepare: (page) => page.addInitScript(asIphone) });
  await player.until((view) => view.menu === "Title");
  await player.page.evaluate(() => {
    sessionStorage.isIphone = true;
    globalThis.screwback.files.write("storage/settings.toml", new TextEncoder().encode("full_screen = true"));
  });
  await player.reload();
  await player.press("Settings");
  const { controls } = await player.until((view) => view.menu === "Settings");
  assert.ok(!controls.some((each) => each.label === "Full screen"));
});

test("an upright phone plays on a turned table, and carries on when it is laid on its side", async (t) => {
  const player = await Player.arrive(t, UPRIGHT);
  await player.press("Just for fun", "New match", "A friend", "Play", "No more tips");
  const { balls } = await player.until((view) => view.canStrike);
  assert.ok(balls.black.y < balls.blue.y && balls.blue.y < balls.cue.y);
  await player.drag(balls.blue);
  await player.press("Strike");
  assert.match((await player.until((view) => view.match.strokes === 1)).match.said, /Foul/);
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.until((view) => view.balls.black.x > view.balls.blue.x + 50);
});
