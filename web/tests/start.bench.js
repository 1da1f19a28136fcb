// Times the first screen of a first and of a second visit, each in a browser that has just been
// started. SITE is the built folder, and CHROMIUM the browser.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

import { CHROMIUM_OPTIONS } from "./browsers.js";
import { Host } from "./host.js";
import { Player } from "./player.js";

const PROFILES = 5;

async function visit(host, profile) {
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM_OPTIONS, viewport: { width: 960, height: 540 } });
  const player = await Player.open(host, context);
  await player.see("First Steps");
  const seconds = await player.page.evaluate(() => performance.getEntriesByName("first-screen")[0].startTime / 1000);
  await player.installed(host.release);
  await context.close();
  return seconds;
}

const host = await Host.start();
const times = { "first visit": [], "second visit": [], offline: [] };
for (let round = 0; round < PROFILES; round += 1) {
  const profile = mkdtempSync(join(tmpdir(), "start-bench-"));
  for (const [name, seconds] of Object.entries(times)) {
    host.isOnline = name !== "offline";
    seconds.push(await visit(host, profile));
  }
  rmSync(profile, { recursive: true });
}
host.stop();
for (const [name, seconds] of Object.entries(times)) {
  seconds.sort((one, other) => one - other);
  console.log(`${name}: median ${seconds[(PROFILES - 1) / 2].toFixed(2)} s, most ${seconds.at(-1).toFixed(2)} s`);
}
