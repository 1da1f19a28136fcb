// Times the game's longest frame in the Ministry, with no lines and with 200 as long as its par route.
// SITE is the built folder, CHROMIUM the browser, and COMMAND the command line.

import { chromium } from "playwright-core";

import { CHROMIUM_OPTIONS } from "./browsers.js";
import { Host } from "./host.js";
import { builtIn, linkTo } from "./levels.js";
import { Player } from "./player.js";

const MINISTRY = builtIn("13-spires/02-the-ministry-of-ascent.ron");
const RECORD = "rpg-extreme/progress/8269e60ca30ef7c0e6e996bb811b22f2.ron";
const PAR_ROUTE = MINISTRY.match(/moves: "(\w+)"/)[1];

/** Runs in the page, before the game. */
function prepare([key, record]) {
  localStorage.setItem(key, record);
  const { requestAnimationFrame } = window;
  window.longestFrame = 0;
  window.requestAnimationFrame = (frame) =>
    requestAnimationFrame((time) => {
      const started = performance.now();
      frame(time);
      window.longestFrame = Math.max(window.longestFrame, performance.now() - started);
    });
}

const host = await Host.start();
const browser = await chromium.launch(CHROMIUM_OPTIONS);
for (const count of [0, 200]) {
  // Steps against the wall at the start make each line another.
  const line = (_, number) => `(name: "Try ${number}", moves: "${"D".repeat(number)}${PAR_ROUTE}", helped: false)`;
  const lines = Array.from({ length: count }, line).join(",");
  const context = await browser.newContext({ viewport: { width: 960, height: 540 } });
  await context.addInitScript(prepare, [RECORD, `(version: 2, data: (attempt: (redo: "${PAR_ROUTE}", lines: [${lines}])))`]);
  const player = await Player.open(host, context, linkTo(MINISTRY));
  await player.see("0 turns");
  const measure = async (name, ...keys) => {
    await player.page.evaluate(() => (window.longestFrame = 0));
    const started = Date.now();
    await player.keys(...keys);
    await player.rest();
    const longest = await player.page.evaluate(() => window.longestFrame);
    console.log(`${count} lines, ${name}: frames of at most ${longest.toFixed(0)} ms, at rest after ${Date.now() - started} ms`);
  };
  await measure("after opening");
  await measure("the route editor", "1", "Home", "ArrowDown", "ArrowDown");
  await measure("an edit", "Control+ArrowDown");
  await measure("the tree", "Escape", "g");
  await player.keys("Escape", "r", "ArrowUp");
  await player.rest();
  await measure("moves, each stored", "ArrowDown", "ArrowUp", "ArrowDown");
  await context.close();
}
await browser.close();
host.stop();
