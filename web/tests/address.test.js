// Links in the address, Back, and sharing.

import assert from "node:assert/strict";

import { CORRIDOR, linkTo } from "./levels.js";
import { DESKTOP, PHONE, inBrowser } from "./support.js";

async function back(player) {
  await player.page.evaluate(() => history.back());
  await player.pause(700);
}

inBrowser("a link leaves the address, so a reload goes to the title, from an error too", DESKTOP, async (open, _, host) => {
  for (const [link, words] of [
    [linkTo(CORRIDOR), "0 pushes"],
    [linkTo(CORRIDOR).slice(0, -9), "cannot be opened"],
  ]) {
    const player = await open(link);
    await player.see(words);
    assert.equal(player.page.url(), host.address);
    await player.page.reload();
    await player.see("Endless");
    await player.page.close();
  }
});

inBrowser("Back from a link goes to the title", DESKTOP, async (open, _, host) => {
  const player = await open();
  await player.see("Endless");
  await player.page.goto(`${host.address}#${linkTo(CORRIDOR)}`);
  await player.see("0 pushes");
  await back(player);
  await player.see("Endless");
});

inBrowser("Back closes the menu, goes up each screen, and only then leaves", PHONE, async (open) => {
  const player = await open();
  await player.press("Levels");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.press("Menu");
  await player.press("Settings");
  await player.see("Volume");
  await back(player);
  await player.see("Resume");
  await back(player);
  assert.doesNotMatch(await player.words(), /Resume/);
  await player.see("0 turns");
  await back(player);
  await player.see("Growing Pains");
  await back(player);
  await player.see("Endless");
  await back(player);
  assert.equal(player.page.url(), "about:blank");
});

inBrowser("what the game has closed by itself, or a reload has, needs no Back", PHONE, async (open) => {
  const player = await open();
  await player.press("Levels");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.page.reload();
  await player.press("Settings");
  await player.press("Close");
  await player.pause(700);
  await back(player);
  assert.equal(player.page.url(), "about:blank");
});

inBrowser("a link goes to the share sheet, and cancelling that copies nothing", PHONE, async (open, context, host) => {
  await context.addInitScript(() => {
    navigator.share = async (shared) => {
      window.shared = shared;
      throw new DOMException("cancelled", "AbortError");
    };
  });
  const player = await open(linkTo(CORRIDOR));
  await player.see("Corridor");
  await player.keys("Control+k");
  await player.until("the sheet", () => player.page.evaluate(() => window.shared));
  assert.ok((await player.page.evaluate(() => window.shared.url)).startsWith(`${host.address}#rpg1.play.`));
  await player.pause(500);
  assert.doesNotMatch(await player.words(), /copied/);
});

inBrowser("a link that the clipboard refuses is shown, and is called copied only once it is", PHONE, async (open, context, host) => {
  await context.addInitScript(() => {
    document.execCommand = () => false;
    Clipboard.prototype.writeText = () => (window.mayCopy ? Promise.resolve() : Promise.reject(new Error("refused")));
  });
  const player = await open(linkTo(CORRIDOR));
  await player.see("Corridor");
  await player.keys("Control+k");
  assert.ok((await player.page.inputValue("dialog textarea")).startsWith(`${host.address}#rpg1.play.`));
  await player.shot("copy-by-hand");
  await player.page.click("dialog >> text='Copy'");
  await player.pause(500);
  assert.doesNotMatch(await player.words(), /copied/);
  await player.page.evaluate(() => (window.mayCopy = true));
  await player.page.click("dialog >> text='Copy'");
  await player.see("Link copied");
});
