// Getting the game on to the page, and what is said when that cannot be done.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { BUILD, Player, SITE, useWorld } from "./player.js";

useWorld();

test("the first load is under 5 MB, even if the host compresses nothing", async (t) => {
  const bodies = [];
  const prepare = (page) => page.on("response", (response) => bodies.push(readFile(pathOf(response)).catch(() => "")));
  const pathOf = (response) => SITE + new URL(response.url()).pathname.replace(/\/$/, "/index.html");
  const player = await Player.arrive(t, { prepare });
  await player.until((view) => view.menu === "Title");
  const bytes = (await Promise.all(bodies)).reduce((total, body) => total + body.length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 1e6 && bytes < 5e6, `${bytes} bytes`);
});

test("a download that is cut short is reported", async (t) => {
  const body = (await readFile(`${SITE}/${BUILD}/screwback_bg.wasm.br`)).subarray(0, 100_000);
  const { page } = await Player.arrive(t, { prepare: (page) => page.route(/\.br/, (route) => route.fulfill({ body })) });
  await page.getByText("the download was damaged").waitFor();
});

test("the bar fills, the canvas follows the window and its pixel ratio, and sound starts at the first click", async (t) => {
  const listen = () => {
    globalThis.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      globalThis.sound = this.context;
      loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), loudest);
      return start.apply(this, times);
    };
  };
  const player = await Player.arrive(t, { deviceScaleFactor: 1.5, prepare: (page) => page.addInitScript(listen) });
  // Playwright's own way of asking would count as a click.
  const ask = async (expression) => (await player.devtools.send("Runtime.evaluate", { expression })).result.value;
  await player.until((view) => view.menu === "Title");
  assert.equal(await ask("document.querySelector('progress').value"), 1);
  assert.notEqual(await ask("globalThis.sound?.state"), "running");

  await player.press("Practice", "Strike");
  await player.page.waitForFunction(() => globalThis.sound?.state === "running" && loudest > 0.01);
  await player.page.setViewportSize({ width: 800, height: 500 });
  await player.page.waitForFunction(() => table.width === 1200 && table.height === 750);
});

test("a browser without WebGL2 is told so", async (t) => {
  const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { page } = await Player.arrive(t, { prepare });
  await page.getByText("Screwback needs WebGL2").waitFor();
});

test("a download that fails is reported", async (t) => {
  const prepare = (page) => page.route(/\.wasm/, (route) => route.fulfill({ status: 503 }));
  const { page } = await Player.arrive(t, { prepare });
  await page.getByText("could not be loaded: the server answered 503").waitFor();
});
