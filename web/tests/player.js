// A player at one tab of a browser.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const { SHOTS } = process.env;

/** Runs in the page. A frame is a run of WebGL's draw calls. */
function countFrames() {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  let isCounted = false;
  window.frameCount = 0;
  WebGL2RenderingContext.prototype.drawArrays = function (...parts) {
    if (!isCounted) {
      isCounted = true;
      window.frameCount += 1;
      queueMicrotask(() => (isCounted = false));
    }
    return drawArrays.apply(this, parts);
  };
}

export class Player {
  /** A new tab in `context`, at the game or at one of its links. */
  static async open(host, context, link = "") {
    const player = new Player();
    player.page = await context.newPage();
    player.requests = [];
    player.errors = [];
    player.page.on("request", (request) => player.requests.push(request.url()));
    player.downloads = [];
    player.page.on("download", (download) => player.downloads.push(download));
    // The browser asks before a tab with unsaved work is left.
    player.page.on("dialog", (dialog) => {
      player.wasAsked = true;
      dialog.accept();
    });
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    await player.page.addInitScript(countFrames);
    await player.page.goto(link ? `${host.address}#${link}` : host.address);
    return player;
  }

  async words() {
    const words = await this.page.textContent("#words");
    return words.replaceAll("\u2060", "").replaceAll("\u00a0", " ");
  }

  async see(words) {
    await this.until(`"${words}"`, async () => (await this.words()).includes(words));
  }

  async until(what, holds) {
    const deadline = Date.now() + 90_000;
    while (!(await holds())) {
      if (Date.now() > deadline) {
        throw new Error(`never came to ${what}; the page says:\n${await this.words()}\n${this.errors}`);
      }
      await this.pause(100);
    }
  }

  pause(milliseconds) {
    return this.page.waitForTimeout(milliseconds);
  }

  frames() {
    return this.page.evaluate(() => window.frameCount);
  }

  /** Waits until a whole second has had no frame. */
  async rest() {
    await this.until("rest", async () => {
      const before = await this.frames();
      await this.pause(1000);
      return (await this.frames()) === before;
    });
  }

  async keys(...names) {
    for (const name of names) {
      await this.page.keyboard.press(name);
      await this.pause(200);
    }
  }

  /** A finger lands on the first point, goes through the others, and is lifted. */
  async touch(...points) {
    this.touchScreen ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.touchScreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...rest] = points.map(([x, y]) => [{ x, y }]);
    await Promise.all([send("touchStart", first), ...rest.map((at) => send("touchMove", at)), send("touchEnd", [])]);
    await this.pause(400);
  }

  /** The labels of the game's buttons, as a screen reader has them. */
  buttons() {
    return this.page.$$eval("#presses button", (buttons) => buttons.map((button) => button.ariaLabel));
  }

  /** Presses the last button whose label starts so, as a screen reader would. */
  async press(label) {
    const button = this.page.locator(`#presses button[aria-label^=${JSON.stringify(label)}]`).last();
    await button.dispatchEvent("click");
    await this.pause(400);
  }

  /** Answers the picker that `ask` opens. `files` has each file's content by its name. */
  async pick(files, ask = () => this.keys("Control+o")) {
    const picker = this.page.waitForEvent("filechooser");
    // The driver takes a moment to begin listening.
    await this.pause(300);
    await ask();
    const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
    await (await picker).setFiles(chosen);
  }

  /** The content of the download that `ask` starts. */
  async download(ask) {
    const download = this.page.waitForEvent("download");
    await ask();
    return readFileSync(await (await download).path());
  }

  /** Waits until the service worker has the whole release, and answers this tab's requests. */
  async installed(release) {
    const isKept = async (folder) => {
      const page = await caches.match("index.html", { cacheName: new URL(folder, location.href).href });
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return Boolean(page && !installing && !waiting && navigator.serviceWorker.controller === active);
    };
    await this.until("the service worker", () => this.page.evaluate(isKept, release));
  }

  /** All that is stored of the player's progress. */
  records() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes("/progress/"))
        .map(([, text]) => text)
        .join(),
    );
  }

  async shot(name) {
    mkdirSync(SHOTS, { recursive: true });
    await this.page.screenshot({ path: join(SHOTS, `browser-${name}.png`) });
  }
}
