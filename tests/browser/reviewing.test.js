// A review, worked out in a browser's worker.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Player, screwback, useWorld, world } from "./player.js";

useWorld();

test("a saved frame is reviewed, and its costliest stroke can be tried again", async (t) => {
  const [path, player] = [join(world.folder, "frame.json"), await Player.arrive(t)];
  screwback(..."selfplay --game snooker --levels county,county --seed 3 --save".split(" "), path);
  await player.openFile(path);
  const { match } = await player.until((view) => view.match?.isOver);
  await player.press("Match summary");

  const start = Date.now();
  await player.press("Review");
  await player.control("Who was winning, had the two been equals");
  const graphMs = Date.now() - start;
  await player.until((view) => view.mode === "Review" && view.controls.every((each) => each.label !== "Stop"));
  t.diagnostic(`${match.strokes} strokes: the graph in ${graphMs} ms, and all in ${Date.now() - start} ms`);

  await player.press("Try it again");
  const view = await player.until((view) => view.mode === "Retry" && view.canStrike);
  assert.deepEqual(view.warnings, []);
});
