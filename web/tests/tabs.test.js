// Two tabs keep each other's work.

import assert from "node:assert/strict";

import { CORRIDOR, SHAFT, linkTo } from "./levels.js";
import { DESKTOP, inBrowser } from "./support.js";

inBrowser("two tabs each keep their wins", DESKTOP, async (open) => {
  const one = await open(linkTo(CORRIDOR));
  await one.see("Corridor");
  const other = await open(linkTo(SHAFT));
  await other.see("Shaft");
  await other.keys("ArrowDown");
  await other.see("Victory");
  await one.page.bringToFront();
  await one.keys("ArrowRight", "ArrowRight");
  await one.see("Victory");
  assert.match(await one.records(), /moves: "RR"/);
  assert.match(await one.records(), /moves: "D"/);
});

inBrowser("on one level, a move in an older tab keeps the game that another has stored", DESKTOP, async (open) => {
  const older = await open(linkTo(CORRIDOR));
  await older.see("Corridor");
  const newer = await open(linkTo(CORRIDOR));
  await newer.see("Corridor");
  await newer.keys("ArrowRight", "ArrowLeft");
  await newer.until("its game stored", async () => (await newer.records()).includes('"RL"'));
  await older.page.bringToFront();
  await older.keys("ArrowUp");
  await older.until("both games stored", async () => /moves: "U"[^]*moves: "RL"/.test(await older.records()));
  await older.keys("g");
  await older.see("Left at turn 2");
});

inBrowser("a move is stored in the frame that shows it", DESKTOP, async (open) => {
  const player = await open(linkTo(CORRIDOR));
  await player.see("Corridor");
  await player.page.evaluate(() => {
    const stored = () => Object.values(localStorage).join();
    const words = document.getElementById("words");
    const note = () => words.textContent.includes("1 push") && (window.storedWhenShown ??= stored());
    new MutationObserver(note).observe(words, { childList: true });
  });
  await player.keys("ArrowRight");
  await player.see("1 push");
  assert.match(await player.page.evaluate(() => window.storedWhenShown), /moves: "R"/);
});

inBrowser("on one run, a tab goes on with the level and the streak that another has stored", DESKTOP, async (open) => {
  const titleOf = async (player) => (await player.words()).match(/Easy \w+ \d+/i)[0];
  const older = await open();
  await older.see("First Steps");
  const newer = await open();
  await newer.press("Endless");
  await newer.press("Start a run");
  await newer.see("0 turns");
  await newer.page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key).replace("best_streak: 0", "best_streak: 7"));
  }, "rpg-extreme/endless.ron");
  await older.page.bringToFront();
  await older.press("Endless");
  await older.see("best 7");
  await older.press("Start a run");
  await older.see("0 turns");
  assert.equal(await titleOf(older), await titleOf(newer));
});

inBrowser("on one saved file, a tab takes in the other's save, and asks before it would replace it", DESKTOP, async (open) => {
  const one = await open();
  await one.see("First Steps");
  await one.pick({ "mine.xsb": CORRIDOR });
  await one.see("0 pushes");
  await one.keys("e", "n");
  await one.download(() => one.keys("Control+s"));
  await one.see("My levels");

  const other = await open();
  await other.see("Continue\nCorridor");
  await other.keys("Enter");
  await other.see("0 pushes");
  await other.keys("e");
  await other.see("mine.xsb");

  await one.page.bringToFront();
  await one.keys("o");
  await one.download(() => one.keys("Control+s"));
  await other.see("Reloaded");

  await other.page.bringToFront();
  await other.keys("o");
  await one.page.bringToFront();
  await one.keys("o", "o");
  await one.download(() => one.keys("Control+s"));
  await other.page.bringToFront();
  await other.keys("Control+s");
  await other.see("Another tab has saved mine.xsb");
  await other.shot("changed-outside");
  assert.equal(other.downloads.length, 0);
  assert.doesNotMatch(await other.words(), /\/levels|\/opened/);
});
