// A real server, a real Chromium, and a player who finds the controls by what `?inspect` says of them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const SITE = process.env.WEB ?? "target/web";
export const BUILD = readdirSync(SITE).find((name) => name.startsWith("build-"));
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
  "--disable-background-networking",
  "--disable-quic",
];

export const world = { folder: mkdtempSync(join(tmpdir(), "screwback-")), children: [] };

const environment = () => ({ ...process.env, SCREWBACK_HOME: join(world.folder, "home") });

export function screwback(...words) {
  return execFileSync(process.env.SCREWBACK, words, { encoding: "utf8", env: environment() });
}

/** Starts a command, and gives it with the first line that it prints. */
export async function launch(...words) {
  const child = spawn(process.env.SCREWBACK, words, { stdio: ["ignore", "pipe", "ignore"], env: environment() });
  world.children.push(child);
  const [line] = await once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return { child, line };
}

export async function openWorld() {
  world.url = (await launch("serve", "--listen", "127.0.0.1:0", "--web", SITE)).line;
  const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
  world.browser = await chromium.launch({ executablePath, args: FLAGS });
}

export async function closeWorld() {
  await world.browser?.close();
  world.children.forEach((child) => child.kill());
  rmSync(world.folder, { recursive: true, force: true });
}

export function useWorld() {
  before(openWorld);
  after(closeWorld);
}

export class Player {
  /** `prepare` is given the page before it loads. */
  static async arrive(test, { link = "", prepare = () => {}, url = world.url, ...device } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await world.browser.newContext({ viewport: { width: 1024, height: 600 }, permissions, ...device });
    const player = Object.assign(new Player(), { page: await context.newPage(), isTouch: device.hasTouch, errors: [] });
    player.page.setDefaultTimeout(PATIENCE_MS);
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.devtools = await context.newCDPSession(player.page);
    test.after(async () => {
      await context.close();
      assert.deepEqual(player.errors, []);
    });
    await prepare(player.page);
    await player.page.goto(`${url}/?inspect${link.replace(/^[^#]*/, "")}`);
    return player;
  }

  async view() {
    const text = await this.devtools.send("Runtime.evaluate", { expression: "globalThis.screwback?.view" });
    return text.result.value && JSON.parse(text.result.value);
  }

  /** Waits until something is true of the view, and gives the view. */
  async until(isTrue) {
    let view;
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && this.errors.length === 0; await sleep(50)) {
      view = await this.view();
      if (view && isTrue(view)) return view;
    }
    const seen = view && { ...view, balls: undefined, controls: view.controls.map((each) => each.label) };
    assert.fail(`never ${isTrue}: ${this.errors} ${JSON.stringify(seen)}`);
  }

  /** Lets the game draw a few frames. */
  async frames(count = 3) {
    const expression = `(async () => { for (let left = ${count}; left--; ) await new Promise(requestAnimationFrame); })()`;
    await this.devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
  }

  /** A control, once it has stopped moving. */
  async control(label) {
    const isNamed = (each) => each.label === label && each.role !== "Label" && each.role !== "TextRun";
    // A page's main button may be in its heading too.
    const find = (view) => view.controls.filter(isNamed).sort((one, other) => one.y - other.y)[0];
    await this.until(find);
    await this.frames();
    const { x, y, width, height } = find(await this.until(find));
    return { x, y, width, height, at: (across = 0.5, down = 0.5) => ({ x: x + across * width, y: y + down * height }) };
  }

  async press(...labels) {
    for (const label of labels) await this.drag((await this.scrollTo(label)).at());
  }

  /** A page on a phone is taller than the screen, and a finger drags it up. */
  async scrollTo(label) {
    const { width, height } = this.page.viewportSize();
    const [low, high] = [0.8, 0.4].map((down) => ({ x: width / 2, y: down * height }));
    for (let drags = 0; ; drags++) {
      const control = await this.control(label);
      const isOnPage = !["Closed", "Title"].includes((await this.view()).menu);
      if (!this.isTouch || !isOnPage || control.at().y < height - 45 || drags === 10) return control;
      await this.drag(low, ...steps(low, high, 3), high, high, high);
    }
  }

  /** Presses at the first point, moves through the rest, and lets go. */
  async drag(start, ...path) {
    const { mouse } = this.page;
    const touch = (type, ...touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await (this.isTouch ? touch("touchStart", start) : mouse.move(start.x, start.y).then(() => mouse.down()));
    for (const point of path) {
      await this.frames(1);
      await (this.isTouch ? touch("touchMove", point) : mouse.move(point.x, point.y));
    }
    if (path.length > 0) await this.frames(1);
    await (this.isTouch ? touch("touchEnd") : mouse.up());
    await this.frames();
  }

  /** Plays the hinted stroke, and waits for its ruling. */
  async playHint() {
    const before = (await this.until((view) => view.canStrike)).match?.strokes;
    await this.press("Hint");
    await this.until((view) => view.advice?.startsWith("Hint"));
    await this.press("Strike");
    return this.until((view) => (view.mode === "Match" ? view.match.strokes > before : !view.advice?.startsWith("Hint")));
  }

  /** Gives the path of the file that a button downloads. */
  async download(label) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    const path = join(world.folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async openFile(path) {
    await this.press("Open");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Choose a file…")]);
    await chooser.setFiles(path);
  }

  /** Reloads the page, once what the game has written is stored. A read waits for every write before it. */
  async reload() {
    await this.frames(6);
    await this.page.evaluate(async () => {
      const finished = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await finished(indexedDB.open("screwback"));
      await finished(database.transaction("files").objectStore("files").count());
    });
    await this.page.reload();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Even steps from one point to another. */
export function steps(from, to, count) {
  const part = (index) => (index + 1) / count;
  return Array.from({ length: count }, (_, index) => ({ x: from.x + (to.x - from.x) * part(index), y: from.y + (to.y - from.y) * part(index) }));
}
