// A plain file server for the built game, which can also go offline, publish a new release, or pack
// as itch.io does.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const { SITE } = process.env;
const SUB_FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const GZIP = Buffer.from([0x1f, 0x8b]);

export class Host {
  built = readdirSync(SITE).find((name) => name.startsWith("game-"));
  /** The folder of the release that is being served. No other is left. */
  release = this.built;
  isOnline = true;
  /** Files whose download breaks off. */
  broken = /$^/;
  /** How a body is sent: `{ body, encoding }`. */
  pack = (body) => ({ body });
  /** The names of the files that have been sent. */
  sent = [];

  static async start() {
    const host = new Host();
    host.server = createServer((request, response) => host.answer(request, response));
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${host.server.address().port}${SUB_FOLDER}`;
    return host;
  }

  /** itch.io takes a file that starts as gzip for one that the browser is to unpack. */
  static asItchDoes(body) {
    return { body, encoding: body.subarray(0, 2).equals(GZIP) ? "gzip" : undefined };
  }

  publish() {
    this.release += "1";
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  async answer(request, response) {
    const path = new URL(request.url, this.address).pathname;
    if (!this.isOnline || this.broken.test(path)) {
      request.socket.destroy();
      return;
    }
    const name = path.slice(SUB_FOLDER.length) || "index.html";
    const content = path.startsWith(SUB_FOLDER) ? await this.read(name) : undefined;
    if (!content) {
      response.writeHead(404).end();
      return;
    }
    const tag = `"${this.release}"`;
    if (request.headers["if-none-match"] === tag) {
      response.writeHead(304).end();
      return;
    }
    const { body, encoding } = this.pack(content);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("ETag", tag);
    if (encoding) {
      response.setHeader("Content-Encoding", encoding);
    }
    this.sent.push(name);
    response.end(body);
  }

  async read(name) {
    if (name.startsWith("game-") && !name.startsWith(`${this.release}/`)) {
      return undefined;
    }
    const content = await readFile(join(SITE, name.replace(this.release, this.built))).catch(() => undefined);
    const namesRelease = name === "index.html" || name === "sw.js";
    return namesRelease ? Buffer.from(content.toString().replaceAll(this.built, this.release)) : content;
  }
}
