// The main path in a stock Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchFirefox } from "./browsers.js";
import { Host } from "./host.js";
import { HALL, firstSteps, linkTo } from "./levels.js";
import { Player } from "./player.js";

test("Firefox wins a level, keeps it, goes back, and starts and hints with the network cut", async (running) => {
  const host = await Host.start();
  running.after(() => host.stop());
  const browser = await launchFirefox();
  running.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 960, height: 540 } });

  const player = await Player.open(host, context);
  await player.see("First Steps");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.keys(...firstSteps());
  await player.see("Victory");
  await player.shot("firefox");
  await player.page.evaluate(() => history.back());
  await player.see("Endless");
  await player.installed(host.release);

  host.isOnline = false;
  await player.page.reload();
  await player.see("Continue\nGrowing Pains");
  await player.page.evaluate((link) => (location.hash = link), linkTo(HALL));
  await player.see("King");
  await player.keys("i");
  await player.see("Aim for");
  assert.deepEqual(player.errors, []);
});
