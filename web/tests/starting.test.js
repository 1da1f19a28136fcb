// Whatever the browser or the host lacks, the player is not locked out.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import { Host } from "./host.js";
import { SHAFT, linkTo } from "./levels.js";
import { DESKTOP, PHONE, inBrowser } from "./support.js";

const SETTINGS = "rpg-extreme/settings.ron";

function store(player, key, text) {
  return player.page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
}

function covered(player, words) {
  return player.page.locator("#message", { hasText: words }).waitFor();
}

inBrowser("with no Fullscreen API there is no such setting, and a stored one does no harm", PHONE, async (open, context) => {
  await context.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  });
  const player = await open();
  await player.see("First Steps");
  await store(player, SETTINGS, "(version: 1, data: (full_screen: true, volume: 70))");
  await player.page.reload();
  await player.press("Settings");
  await player.see("70%");
  assert.doesNotMatch(await player.words(), /Full screen/);
});

inBrowser("full screen is a state of the page, and is not stored", DESKTOP, async (open) => {
  const player = await open();
  const isFull = () => player.page.evaluate(() => document.fullscreenElement !== null);
  await player.press("Settings");
  const switches = player.page.locator('#presses button[aria-label="On"]');
  await player.keys("Shift");
  await switches.nth(1).dispatchEvent("click");
  await player.until("full screen", isFull);
  await player.page.reload();
  await player.see("First Steps");
  assert.equal(await isFull(), false);
  assert.equal(await player.page.evaluate((key) => localStorage.getItem(key), SETTINGS), null);
});

inBrowser("a game that stops at its start gives up its progress, and starts with the usual settings", PHONE, async (open, context) => {
  // One value of the settings makes a call of the game's throw.
  await context.addInitScript((key) => {
    if (localStorage.getItem(key)?.includes("volume: 13")) {
      Object.defineProperty(HTMLElement.prototype, "lang", {
        get: () => "en",
        set() {
          if (new Error().stack.includes("wasm-function")) {
            throw new TypeError("broken");
          }
        },
      });
    }
  }, SETTINGS);
  const player = await open(linkTo(SHAFT));
  await player.see("Shaft");
  await player.keys("ArrowDown");
  await player.see("Victory");
  await store(player, SETTINGS, "(version: 1, data: (volume: 13))");
  await player.page.reload();
  await covered(player, "The game has stopped");
  player.errors.length = 0;
  await player.shot("stopped");
  const exported = await player.download(() => player.page.click("text=Export progress"));
  await player.page.click("text=Start with the usual settings");
  await player.see("First Steps");
  assert.match(await player.records(), /moves: "D"/);

  await player.page.evaluate(() => localStorage.clear());
  await player.page.reload();
  await player.see("First Steps");
  await player.pick({ "progress.ron": exported });
  await player.see("1 level gained something");
});

inBrowser("a start that never ended is not tried again unasked", DESKTOP, async (open) => {
  const player = await open();
  await player.see("First Steps");
  await player.page.evaluate(() => {
    addEventListener("pagehide", () => sessionStorage.setItem("rpg-extreme/starting", "true"));
  });
  await player.page.reload();
  await covered(player, "did not start last time");
  await player.page.click("button:text('Reload')");
  await player.see("First Steps");
});

inBrowser("lost graphics are told of", DESKTOP, async (open) => {
  const player = await open();
  await player.see("First Steps");
  await player.page.$eval("canvas", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await covered(player, "The game has stopped");
  await player.page.click("button:text('Reload')");
  await player.page.waitForSelector("#cover", { state: "hidden" });
  player.errors.length = 0;
});

inBrowser("without WebGL2 the page says so, and does not fetch the game", DESKTOP, async (open, context, host) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await covered(await open(), "needs WebGL2");
  assert.ok(!host.sent.some((name) => name.endsWith("game.bin")));
});

inBrowser("a host that sets Content-Encoding on what starts as gzip serves the game", DESKTOP, async (open, _, host) => {
  host.pack = Host.asItchDoes;
  await (await open()).see("First Steps");
});

inBrowser("a host that packs every file serves the game, and it is kept", DESKTOP, async (open, _, host) => {
  host.pack = (body) => ({ body: gzipSync(body, { level: 1 }), encoding: "gzip" });
  const player = await open();
  await player.installed(host.release);
  host.isOnline = false;
  await player.page.reload();
  await player.see("First Steps");
});
