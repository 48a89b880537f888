// Fetches the game, with a progress bar, and starts it. Whatever goes wrong is said in plain words.

import { downloadGame, downloadGlue } from "./download.js";
import { openFiles } from "./files.js";
import { installHost, report, startSoundOnFirstPress } from "./host.js";

const { file, bytes } = document.body.dataset;
const cover = document.querySelector("#loading");
const bar = cover.querySelector("progress");
const status = cover.querySelector("#status");

function stop(message) {
  [cover.hidden, bar.hidden, status.textContent] = [false, true, message];
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function comesFromServer() {
  const health = await fetch("health", { signal: AbortSignal.timeout(3000) });
  return "protocol" in (await health.json());
}

async function start() {
  status.textContent = "Loading…";
  startSoundOnFirstPress();
  // Chromium gets this wrong when it emulates a phone. Without it, the canvas is sized by the pixel ratio, as in Safari.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const [module, glue, files, hasServer] = await Promise.all([
    downloadGame(file, (received) => (bar.value = received / bytes)),
    downloadGlue(),
    openFiles(report),
    comesFromServer().catch(() => false),
  ]);
  status.textContent = "Racking up…";
  const crashed = (cause) => stop(`Screwback has stopped. Reload the page to carry on from the last stroke. (${cause})`);
  const started = () => {
    cover.hidden = true;
    // Only now, so that it finds the parts in the browser's cache. A page on plain http may have none.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  };
  installHost({ module, glue, files, hasServer, started, crashed });
  document.querySelector("#table").addEventListener("webglcontextlost", () => crashed("the browser took its graphics away"));
  await (await import(glue)).default({ module_or_path: module });
}

if (!window.WebAssembly) {
  stop("Screwback needs WebAssembly, which this browser lacks or has turned off.");
} else if (!hasWebGl2()) {
  stop("Screwback needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.");
} else {
  start().catch((error) => stop(`Screwback could not be loaded: ${error.message}. Reload the page to try again.`));
}
