// What a player can do with the stored data when the game does not run.

import { download } from "./elements.js";
import { DRAFTS, LEVELS, keptFiles } from "./files.js";
import { readStored, storedNames, writeStored } from "./storage.js";

const EXPORTED = /^\/(progress\/.*\.ron|drafts\/.*\.ron|endless\.ron)$/;

/**
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @returns {{ path: string, bytes: Uint8Array }[]} */
function storedFiles() {
  try {
    const paths = storedNames().filter((path) => EXPORTED.test(path));
    return paths.map((path) => ({ path, bytes: new TextEncoder().encode(readStored(path) ?? "") }));
  } catch {
    // Storage that is refused holds nothing.
    return [];
  }
}

/**
 * An export that has every file as it is stored, since only the game can read them.
 * @returns {Promise<void>}
 */
export async function exportStored() {
  const kept = await keptFiles().catch(() => []);
  const own = kept.filter(({ path }) => path.startsWith(LEVELS) || path.startsWith(DRAFTS));
  const lines = ["(version: 1, data: (records: {}, best_streak: 0, files: {"];
  for (const { path, bytes } of [...storedFiles(), ...own]) {
    lines.push(`    ${JSON.stringify(path.slice(1))}: "${base64(bytes)}",`);
  }
  lines.push("}))\n");
  download("rpg-extreme-progress.ron", new TextEncoder().encode(lines.join("\n")));
}

/** The settings, and the level that the title screen would load. */
export function setSettingsAside() {
  for (const name of ["/settings.ron", "/recent.ron"]) {
    try {
      const text = readStored(name) ?? undefined;
      writeStored(name, undefined);
      writeStored(`${name}.set-aside`, text);
    } catch {
      // With the storage full, starting matters more than the copy.
    }
  }
}
