// The game as an app: installed, offline, and across releases.

import assert from "node:assert/strict";

import { CORRIDOR, HALL, SHAFT, linkTo } from "./levels.js";
import { DESKTOP, PHONE, inBrowser } from "./support.js";

const NO_SERVICE_WORKER = { ...DESKTOP, serviceWorkers: "block" };

function releaseOf(player) {
  return player.page.$eval("script", (script) => script.getAttribute("src").split("/")[0]);
}

function keptReleases(player) {
  return player.page.evaluate(async () => (await caches.keys()).filter((name) => name.includes("game-")).length);
}

inBrowser("the manifest's icons are there in their sizes, and a second visit fetches only the page", DESKTOP, async (open, _, host) => {
  const player = await open();
  await player.installed(host.release);
  const { icons, display } = await player.page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  assert.equal(display, "standalone");
  for (const { src, sizes } of icons) {
    const side = await player.page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
    assert.equal(`${side}x${side}`, sizes);
  }
  await player.page.close();
  host.sent.length = 0;
  await (await open()).see("First Steps");
  assert.deepEqual(host.sent.filter((name) => name !== "index.html" && name !== "sw.js"), []);
});

inBrowser("with the network cut it starts, and has hints, the level of the day and Korean", DESKTOP, async (open, _, host) => {
  const first = await open(linkTo(CORRIDOR.replace("Corridor", "복도")));
  await first.installed(host.release);
  await first.until("the typeface", () => first.page.evaluate(async () => Boolean(await caches.match("fonts/korean-bold.otf"))));
  await first.page.close();
  host.isOnline = false;

  const player = await open(linkTo(HALL));
  await player.see("0 turns");
  await player.keys("i");
  await player.see("Aim for");
  await player.keys("e");
  await player.see("Winnable in");
  await player.page.goBack();
  await player.press("Endless");
  await player.press("Level of the day");
  await player.see("Undo");
  await player.page.goBack();
  await player.press("Settings");
  await player.press("Korean");
  await player.see("음량");
});

inBrowser("a release whose cache was cleared is kept again", DESKTOP, async (open, _, host) => {
  const player = await open();
  await player.installed(host.release);
  await player.page.evaluate((folder) => caches.delete(new URL(folder, location.href).href), host.release);
  await player.page.reload();
  await player.installed(host.release);
  host.isOnline = false;
  await player.page.reload();
  await player.see("First Steps");
});

inBrowser("with nothing kept, a job says that the network is cut, and can be asked again", NO_SERVICE_WORKER, async (open, _, host) => {
  const player = await open(linkTo(HALL));
  await player.see("0 turns");
  host.isOnline = false;
  await player.keys("i");
  await player.see("The solver could not be fetched");
  assert.doesNotMatch(await player.words(), /Looking for/);
  host.isOnline = true;
  await player.keys("i");
  await player.see("Aim for");
});

inBrowser("a new release leaves an open tab working, and is taken at the next start", DESKTOP, async (open, _, host) => {
  const older = await open(linkTo(HALL));
  await older.installed(host.release);
  host.publish();
  const newer = await open();
  await newer.see("Settings");
  assert.equal(await releaseOf(newer), host.release);
  await newer.installed(host.release);

  await older.page.bringToFront();
  await older.keys("i");
  await older.see("Aim for");
  assert.equal(await keptReleases(older), 2);

  await older.page.close();
  await newer.page.close();
  host.isOnline = false;
  const latest = await open();
  await latest.see("Settings");
  assert.deepEqual([await releaseOf(latest), await keptReleases(latest)], [host.release, 1]);
});

inBrowser("a new release that cannot be fetched leaves the old one to play", PHONE, async (open, _, host) => {
  const player = await open();
  await player.installed(host.release);
  host.publish();
  host.broken = /game\.bin/;
  await player.page.reload();
  await player.page.waitForSelector("text=could not be loaded. (");
  await player.shot("not-loaded");
  await player.page.click("text=Play the release that you have");
  await player.see("First Steps");
  assert.deepEqual([await releaseOf(player), player.page.url()], [host.built, host.address]);
});

inBrowser("a first win asks for lasting storage, and a refusal offers the export once", PHONE, async (open, context) => {
  await context.addInitScript(() => {
    navigator.storage.persist = async () => !(window.hasAskedToPersist = true);
  });
  const hasAsked = (player) => player.page.evaluate(() => window.hasAskedToPersist === true);
  const player = await open(linkTo(SHAFT));
  await player.see("Shaft");
  assert.equal(await hasAsked(player), false);
  await player.keys("ArrowDown");
  await player.page.waitForSelector("text=may delete your progress");
  await player.pause(1500);
  await player.shot("reminder");
  const exported = await player.download(() => player.page.click("text=Export progress"));
  assert.match(exported.toString(), /"progress\/\w+\.ron"/);

  const later = await open(linkTo(CORRIDOR));
  await later.see("Corridor");
  await later.keys("ArrowRight", "ArrowRight");
  await later.until("the question", () => hasAsked(later));
  await later.pause(300);
  assert.equal(await later.page.locator("#reminder").count(), 0);
});
