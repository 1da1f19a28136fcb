// The game's files in IndexedDB: saved levels, drafts and copies of what was picked. Each tab has
// them in its memory, and hears when another changes one.

import { tell, warn } from "./news.js";
import { isHeld, readStored, storedNames, writeStored } from "./storage.js";

/** @typedef {{ path: string, bytes: Uint8Array, time: number }} KeptFile */

export const LEVELS = "/levels/";
export const DRAFTS = "/drafts/";
/** Each choice of files has a folder of its own in this. */
export const PICKED = "/opened/";
/** The player has the originals, so only the latest choices are kept. */
const MOST_PICKS = 24;

/**
 * The time of each file, as this tab last read or wrote it.
 * @type {Map<string, number>}
 */
const known = new Map();
/** @type {Set<string>} */
const writtenDrafts = new Set();
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let lastWork = Promise.resolve();
let waitingWrites = 0;
let hasWarnedOfDraft = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * One transaction, which is on the disk when this ends.
 * @template T
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(work) {
  const opening = indexedDB.open("rpg-extreme", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  const database = await answerTo(opening);
  const transaction = database.transaction("files", "readwrite");
  // It stays open for this transaction.
  database.close();
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore("files")), committed]);
  return result;
}

/**
 * @template T
 * @param {() => Promise<T>} work It starts once all earlier work has ended.
 * @returns {Promise<T>}
 */
function inTurn(work) {
  const result = lastWork.then(work);
  lastWork = result.then(
    () => {},
    () => {},
  );
  return result;
}

/**
 * @param {string} [folder]
 * @returns {Promise<KeptFile[]>}
 */
function readAll(folder = "/") {
  return transact((store) => answerTo(store.getAll(IDBKeyRange.bound(folder, `${folder}\uffff`))));
}

/** @returns {Promise<KeptFile[]>} */
export function keptFiles() {
  return inTurn(readAll);
}

/**
 * Tells the game what differs from the files that it has.
 * @param {KeptFile[]} files
 */
function passOn(files) {
  for (const { path, bytes, time } of files) {
    if (known.get(path) !== time && !isHeld(path)) {
      known.set(path, time);
      tell("file", { name: path, bytes });
    }
  }
}

/** @returns {Promise<void>} */
async function catchUp() {
  passOn(await readAll(LEVELS));
  const drafts = await readAll(DRAFTS);
  passOn(drafts);
  for (const path of known.keys()) {
    if (path.startsWith(DRAFTS) && !isHeld(path) && !drafts.some((draft) => draft.path === path)) {
      known.delete(path);
      tell("gone", { name: path });
    }
  }
}

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes
 * @returns {Promise<void>}
 */
async function write(path, bytes) {
  const time = Math.max(Date.now(), (known.get(path) ?? 0) + 1);
  const isWritten = await transact(async (store) => {
    // The game has looked for a change made meanwhile, but not for one that it has yet to hear of.
    if (path.startsWith(LEVELS) && (await answerTo(store.get(path)))?.time !== known.get(path)) {
      return false;
    }
    await answerTo(/** @type {IDBRequest} */ (bytes ? store.put({ path, bytes, time }) : store.delete(path)));
    return true;
  });
  if (!isWritten) {
    warn("browser-changed", path.slice(path.lastIndexOf("/") + 1));
    await catchUp();
    return;
  }
  known.set(path, time);
  if (path.startsWith(LEVELS)) {
    otherTabs?.postMessage(path);
  }
}

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes Without them, the file is removed.
 * @returns {Promise<void>}
 */
export async function keepFile(path, bytes) {
  const isDraft = path.startsWith(DRAFTS);
  if (isDraft && bytes) {
    writtenDrafts.add(path);
  } else {
    writtenDrafts.delete(path);
  }
  waitingWrites += 1;
  try {
    await inTurn(() => write(path, bytes));
    hasWarnedOfDraft &&= !isDraft;
  } catch (error) {
    // A draft is written at every change.
    if (!isDraft || !hasWarnedOfDraft) {
      warn(isDraft ? "browser-draft" : "browser-files", error);
    }
    hasWarnedOfDraft ||= isDraft;
  }
  waitingWrites -= 1;
}

/** @returns {boolean} Whether the editor has unsaved work, or a file is still on its way to the disk. */
export function hasUnsavedFiles() {
  return waitingWrites > 0 || [...writtenDrafts].some(isHeld);
}

/**
 * @param {KeptFile[]} files
 * @returns {KeptFile[]} Those of all but the latest choices. A choice stays or goes whole.
 */
function stalePicks(files) {
  const picked = files.filter((file) => file.path.startsWith(PICKED));
  picked.sort((one, other) => other.time - one.time);
  // Release 0.3 kept all picked files in one folder, which counts as one choice.
  const pickOf = (/** @type {KeptFile} */ file) => file.path.match(/^\/opened\/([^/]+)\//)?.[1];
  const latest = [...new Set(picked.map(pickOf))].slice(0, MOST_PICKS);
  return picked.filter((file) => !latest.includes(pickOf(file)));
}

/**
 * Release 0.3 kept drafts in `localStorage`, which has little room.
 * @returns {Promise<void>}
 */
async function moveOldDrafts() {
  for (const path of storedNames().filter((name) => name.startsWith(DRAFTS))) {
    const bytes = new TextEncoder().encode(readStored(path) ?? "");
    // It is offered even if it cannot be moved.
    tell("file", { name: path, bytes });
    await write(path, bytes);
    writeStored(path, undefined);
  }
}

/** @returns {Promise<void>} */
export async function restoreFiles() {
  // The game tells of storage that is refused or full.
  await moveOldDrafts().catch(() => {});
  try {
    otherTabs = new BroadcastChannel("rpg-extreme/files");
    const follow = () => inTurn(catchUp).catch(() => {});
    otherTabs.onmessage = follow;
    // A phone passes no message to a tab that is out of sight.
    document.addEventListener("visibilitychange", follow);
    addEventListener("focus", follow);
    const files = await keptFiles();
    const stale = stalePicks(files);
    passOn(files.filter((file) => !stale.includes(file)));
    for (const file of stale) {
      keepFile(file.path, undefined);
    }
  } catch (error) {
    warn("browser-files", error);
  }
}
