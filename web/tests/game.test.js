// The browser's build, played in headless Chromium. `scripts/test-web` runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { DESKTOP, PHONE, Player, bestHpOf, linkTo, startHost } from "./support.js";

const CORRIDOR = "; Corridor\n######\n#@$ .#\n######\n";
const SHAFT = "; Shaft\n###\n#@#\n#$#\n#.#\n###\n";
/** The boss kills a hero who has not fetched the sword on the left. */
const HALL = "1 3\nB@M\n1 3 King 20 0 10 1\n1 1 W 8\n";
const TALL_TOWER = readFileSync(new URL("../../levels/11-towers/04-the-watchers-spire.ron", import.meta.url));
const MINISTRY = readFileSync(new URL("../../levels/13-spires/02-the-ministry-of-ascent.ron", import.meta.url), "utf8");

let host;
before(async () => (host = await startHost()));
after(() => host.stop());

function inBrowser(name, device, play) {
  test(name, async () => {
    const context = await host.browser.newContext(device);
    const players = [];
    const open = async (link) => {
      players.push(await Player.open(host, context, link));
      return players.at(-1);
    };
    try {
      await play(open, context);
      for (const player of players) {
        assert.deepEqual(player.errors, []);
        assert.deepEqual(player.requests.filter((url) => !url.startsWith(host.address)), []);
      }
    } finally {
      await context.close();
    }
  });
}

inBrowser("a level of the campaign is won by keys, and is still won after a reload", DESKTOP, async (open) => {
  const level = readFileSync(new URL("../../levels/1-crypt/01-first-steps.ron", import.meta.url), "utf8");
  const moves = [...level.match(/moves: "(\w+)"/)[1].toUpperCase()];
  const player = await open();
  await player.see("First Steps");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.keys(...moves.map((move) => ({ L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" })[move]));
  await player.see("Victory");
  await player.shot("won");
  await player.page.reload();
  await player.see("Continue\nGrowing Pains");
  assert.ok(!player.requests.some((url) => url.includes("korean")));
});

inBrowser("a finger wins by a swipe and a tap, and has to ask twice for a fatal fight", PHONE, async (open) => {
  const player = await open(linkTo(HALL));
  await player.see("0 turns");
  await player.touch([320, 280]);
  await player.see("That would kill you");
  assert.match(await player.words(), /0 turns/);
  await player.touch([200, 450], [150, 450], [100, 450]);
  await player.see("1 turn");
  await player.shot("phone");
  await player.touch([320, 280]);
  await player.see("Victory");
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
  await player.see("Looking for a way");
  await player.until("a worker", () => player.page.workers().length === 1);
  const frames = await player.frames();
  await player.keys("f");
  await player.until("a frame", async () => (await player.frames()) > frames);
  assert.match(await player.words(), /Looking for a way/);
  await player.see("Aim for");
});

inBrowser("a link from the command line replays its moves, and a cut one says so", DESKTOP, async (open) => {
  const link = linkTo(CORRIDOR, "--moves", "RR");
  const player = await open(link);
  await player.see("Turn 2 / 2");
  await player.page.goto(`${host.address}#${link.slice(0, -9)}`);
  await player.see("cut");
});

inBrowser("two tabs each keep their wins, and the page rests", DESKTOP, async (open) => {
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
  await one.rest();
});

inBrowser("a move in an older tab keeps the game that another has stored", DESKTOP, async (open) => {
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
  await older.see("Other game, turn 2");
});

inBrowser("a picked file is edited, its draft survives a reload, and saving downloads it", DESKTOP, async (open) => {
  const player = await open();
  await player.see("First Steps");
  const picker = player.page.waitForEvent("filechooser");
  await player.keys("Control+o");
  await (await picker).setFiles({ name: "mine.xsb", mimeType: "text/plain", buffer: Buffer.from(CORRIDOR) });
  await player.see("0 pushes");
  await player.keys("e");
  await player.see("mine.xsb");
  await player.keys("n");
  await player.see("● mine.xsb");
  await player.page.reload();
  await player.see("Recover");
  await player.pause(1500);
  await player.keys("Enter");
  await player.see("● mine.xsb");
  const download = player.page.waitForEvent("download");
  await player.keys("Control+s");
  assert.match(readFileSync(await (await download).path(), "utf8"), /#\. \$@#/);
});

inBrowser("a copied link is pasted, and Hangul fetches its typeface", DESKTOP, async (open) => {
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

inBrowser("storage that is full is reported", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  const player = await open(linkTo(CORRIDOR));
  await player.see("storage is full");
});

inBrowser("without WebGL2 the page says so, and does not fetch the game", DESKTOP, async (open, context) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const player = await open();
  assert.match(await player.page.textContent("#message"), /needs WebGL2/);
  assert.ok(!player.requests.some((url) => url.endsWith("game.bin")));
});
