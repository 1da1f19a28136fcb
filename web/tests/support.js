// A plain file server, and a player at headless Chromium.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const { SITE, COMMAND, CHROMIUM, SHOTS } = process.env;
const SUB_FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

export const DESKTOP = { viewport: { width: 960, height: 540 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function linkTo(level, ...flags) {
  return execFileSync(COMMAND, ["link", "-", ...flags], { input: level, encoding: "utf8" }).trim().split("#").pop();
}

/** The most HP that the command line finds from the start of a level. */
export function bestHpOf(level) {
  return JSON.parse(execFileSync(COMMAND, ["review", "-", "--json"], { input: level, encoding: "utf8" })).best.hp;
}

export async function startHost() {
  const server = createServer(async (request, response) => {
    try {
      const name = request.url.startsWith(SUB_FOLDER) ? request.url.slice(SUB_FOLDER.length) || "index.html" : "none";
      const body = await readFile(join(SITE, name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  return {
    browser,
    address: `http://127.0.0.1:${server.address().port}${SUB_FOLDER}`,
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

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
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    await player.page.addInitScript(countFrames);
    await player.page.goto(link ? `${host.address}#${link}` : host.address);
    player.touchScreen = await context.newCDPSession(player.page);
    return player;
  }

  async words() {
    const words = await this.page.textContent("canvas");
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
    const send = (type, touchPoints) => this.touchScreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...rest] = points.map(([x, y]) => [{ x, y }]);
    await Promise.all([send("touchStart", first), ...rest.map((at) => send("touchMove", at)), send("touchEnd", [])]);
    await this.pause(400);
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
