// Firefox and WebKit, driven by WebDriver. scripts/test-platforms runs it under Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { PATIENCE_MS, Player, SITE, closeWorld, launch, world } from "../player.js";

const ENGINES = [
  ["Firefox", "geckodriver", { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  ["WebKit", "WebKitWebDriver", { browserName: "MiniBrowser" }],
];

before(async () => (world.url = (await launch("serve", "--listen", "127.0.0.1:0", "--web", SITE)).line));
after(closeWorld);

class DrivenPlayer extends Player {
  errors = [];

  constructor(driver) {
    super();
    this.driver = driver;
  }

  async view() {
    return JSON.parse(await this.driver.executeScript("return globalThis.screwback?.view ?? 'null'"));
  }

  /** A window that is not drawing would never answer a request for a frame. */
  frames(count = 3) {
    return sleep(150 * count);
  }

  scrollTo(label) {
    return this.control(label);
  }

  async drag(start, ...path) {
    const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
    let actions = this.driver.actions({ async: true }).move(at(start)).press();
    for (const point of path) actions = actions.pause(300).move(at(point));
    await actions.pause(300).release().perform();
    await this.frames();
  }
}

async function open(t, program, capabilities) {
  const port = await findFreePort();
  // WebKit's own sandbox cannot be set up inside the test's namespace.
  const env = { ...process.env, HOME: world.folder, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
  world.children.push(spawn(program, [`--port=${port}`], { stdio: "ignore", env }));
  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, PATIENCE_MS);
  const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  t.after(async () => {
    if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${program}.png`), await driver.takeScreenshot(), "base64");
    await driver.quit();
  });
  t.diagnostic((await driver.getCapabilities()).getBrowserVersion());
  await driver.manage().window().setRect({ width: 1200, height: 800 });
  await driver.get(`${world.url}/?inspect`);
  return new DrivenPlayer(driver);
}

for (const [engine, program, capabilities] of ENGINES) {
  test(`${engine}: load, break off, move the restitution slider, reload and continue`, async (t) => {
    const player = await open(t, program, capabilities);
    await player.press("New match", "A friend", "Play", "Strike");
    await player.until((view) => view.match?.strokes === 1);
    await player.press("Physics");
    const slider = await player.control("Ball restitution");
    await player.drag(slider.at(0.9), slider.at(0.7), slider.at(0.5));
    const left = await player.until((view) => Math.abs(view.physics.ball_restitution - 0.5) < 0.03);
    await player.press("Physics, not standard");
    const { balls } = await player.view();

    await player.driver.navigate().refresh();
    await player.press("Continue");
    await player.until((view) => view.mode === "Match");
    await player.frames();
    const found = await player.view();
    assert.deepEqual([found.match, found.physics, found.balls, found.warnings], [left.match, left.physics, balls, []]);
  });
}
