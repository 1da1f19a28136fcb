// Runs each test with a host and a browser profile of its own.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { launchChromium } from "./browsers.js";
import { Host } from "./host.js";
import { Player } from "./player.js";

export const DESKTOP = { viewport: { width: 960, height: 540 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** `play` gets a function that opens a tab, the profile, and the host. */
export function inBrowser(name, device, play) {
  test(name, async () => {
    const host = await Host.start();
    const context = await browser.newContext(device);
    const players = [];
    const open = async (link) => {
      players.push(await Player.open(host, context, link));
      return players.at(-1);
    };
    try {
      await play(open, context, host);
      for (const player of players) {
        assert.deepEqual(player.errors, []);
        assert.deepEqual(player.requests.filter((url) => !url.startsWith(host.address)), []);
      }
    } finally {
      await context.close();
      host.stop();
    }
  });
}
