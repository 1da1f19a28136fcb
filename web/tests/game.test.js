// Playing in headless Chromium. `scripts/test-web` runs this and the other tests.

import assert from "node:assert/strict";

import { CORRIDOR, HALL, SHAFT, YARD, bestHpOf, builtIn, firstSteps, linkTo } from "./levels.js";
import { DESKTOP, PHONE, inBrowser } from "./support.js";

const TALL_TOWER = builtIn("11-towers/04-the-watchers-spire.ron");
const MINISTRY = builtIn("13-spires/02-the-ministry-of-ascent.ron");

inBrowser("a level of the campaign is won by keys, and is still won after a reload", DESKTOP, async (open) => {
  const player = await open();
  await player.see("First Steps");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.keys(...firstSteps());
  await player.see("Victory");
  await player.shot("won");
  await player.page.reload();
  await player.see("Continue\nGrowing Pains");
  assert.ok(!player.requests.some((url) => url.includes("korean")));
});

inBrowser("a finger wins by a swipe and a tap, and has to ask twice for a fatal fight", PHONE, async (open) => {
  const player = await open(linkTo(HALL));
  await player.see("0 turns");
  await player.touch([320, 238]);
  await player.see("That would kill you");
  assert.match(await player.words(), /0 turns/);
  await player.touch([200, 350], [150, 350], [100, 350]);
  await player.see("1 turn");
  await player.shot("phone");
  await player.touch([320, 238]);
  await player.see("Victory");
});

inBrowser("an edit of the route gives a better win, and both runs are there after a reload", DESKTOP, async (open) => {
  const player = await open(linkTo(YARD));
  await player.see("0 turns");
  await player.keys("ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await player.see("Victory");
  await player.keys("1", "Home", "Control+ArrowDown");
  await player.see("+20 (was 66)");
  await player.page.reload();
  await player.see("Continue");
  await player.keys("Enter");
  await player.see("Best 86");
  await player.keys("g");
  await player.see("Your run 1");
  await player.see("Your run 2");
});

inBrowser("the coach finds the same HP as the command line, and keeps it after a step", DESKTOP, async (open) => {
  const unsolved = MINISTRY.replace(/^ *(moves|par): .*$/gm, "");
  const answer = `can leave ${bestHpOf(unsolved)} HP: the most that was found`;
  const player = await open(linkTo(unsolved));
  const hasAnswer = async () => (await player.words()).replaceAll(",", "").includes(answer);
  await player.see("0 turns");
  await player.keys("x");
  await player.until(answer, hasAnswer);
  await player.keys("ArrowUp");
  await player.see("1 turn");
  await player.keys("x");
  await player.until(answer, hasAnswer);
});

inBrowser("frames go on while a worker searches, and a hint comes", DESKTOP, async (open) => {
  const player = await open(linkTo(TALL_TOWER));
  await player.see("0 turns");
  await player.keys("i");
  await player.see("Looking for");
  await player.until("a worker", () => player.page.workers().length === 1);
  const frames = await player.frames();
  await player.keys("f");
  await player.until("a frame", async () => (await player.frames()) > frames);
  assert.match(await player.words(), /Looking for (a|the best) way/);
  await player.see("Aim for");
});

inBrowser("a link from the command line replays its moves, and a cut one says so", DESKTOP, async (open, _, host) => {
  const link = linkTo(CORRIDOR, "--moves", "RR");
  const player = await open(link);
  await player.see("Turn 2 / 2");
  await player.page.goto(`${host.address}#${link.slice(0, -9)}`);
  await player.see("cut");
});

inBrowser("a copied link is pasted, and Hangul fetches its typeface", DESKTOP, async (open, _, host) => {
  const player = await open(linkTo(CORRIDOR.replace("Corridor", "복도")));
  await player.see("복도");
  await player.until("the typeface", () => player.requests.some((url) => url.includes("korean")));
  await player.keys("Control+k");
  await player.see("copied");
  await player.shot("korean");
  await player.page.goto(`${host.address}#${linkTo(SHAFT)}`);
  await player.see("Shaft");
  await player.keys("Control+v");
  await player.see("복도");
});

inBrowser("the page rests after a win", DESKTOP, async (open) => {
  const player = await open(linkTo(SHAFT));
  await player.see("Shaft");
  await player.keys("ArrowDown");
  await player.see("Victory");
  await player.rest();
});

inBrowser("a Korean browser starts in Korean, and the page's language follows", { ...DESKTOP, locale: "ko-KR" }, async (open) => {
  const player = await open();
  await player.see("설정");
  assert.equal(await player.page.getAttribute("html", "lang"), "ko");
  await player.press("설정");
  await player.press("English");
  await player.see("Volume");
  assert.equal(await player.page.getAttribute("html", "lang"), "en");
  await player.page.reload();
  await player.see("Settings");
});

inBrowser("the browser keeps its own keys, and the game does not act on them", DESKTOP, async (open) => {
  const player = await open(linkTo(CORRIDOR));
  await player.see("Corridor");
  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
  const isSwallowed = async (key) => {
    await player.keys(key);
    return player.page.evaluate(() => window.lastKey.defaultPrevented);
  };
  for (const key of ["Control+r", "Control+l", "Control+=", "Control+-", "Control+0", "Control+Shift+Equal", "F11"]) {
    assert.equal(await isSwallowed(key), false, key);
  }
  assert.doesNotMatch(await player.words(), /copied/);
  assert.equal(await isSwallowed("Control+z"), true);
});

inBrowser("rolled seeds are not all multiples of 1,000", DESKTOP, async (open) => {
  const player = await open();
  const seeds = [];
  for (let roll = 0; roll < 2; roll += 1) {
    await player.press("Endless");
    await player.press("Play");
    await player.see("Undo");
    seeds.push(Number((await player.words()).match(/Normal Dungeon (\d+)/)[1]));
    await player.page.goBack();
  }
  assert.ok(seeds.some((seed) => seed % 1000 !== 0), String(seeds));
});

inBrowser("what is typed into a phone's box takes the place of the field's text", PHONE, async (open, context) => {
  await context.addInitScript(() => {
    window.prompt = (_, text) => {
      window.textInField = text;
      return "alpha";
    };
  });
  const player = await open();
  await player.press("Settings");
  await player.press("Export…");
  for (const text of ["rpg-extreme-progress.ron", "alpha"]) {
    await player.pause(700);
    await player.touch([150, 430]);
    await player.until(text, async () => (await player.page.evaluate(() => window.textInField)) === text);
  }
});
