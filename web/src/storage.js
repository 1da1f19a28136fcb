// The game's data folder in `localStorage`, and which of its files other tabs have open.
// Where storage is refused or full these throw, and the game says so.

/** Other pages of the same host share the storage. */
const PREFIX = "rpg-extreme";

/** @type {Set<string | undefined>} */
let heldElsewhere = new Set();
/**
 * The files whose latest change could not be written.
 * @type {Set<string>}
 */
const unwritten = new Set();
/** @type {Map<string, () => void>} */
const releases = new Map();

/** @returns {string[]} */
export function storedNames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}/`));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} name
 * @returns {string | null}
 */
export function readStored(name) {
  return localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string | undefined} text Without one, the file is removed.
 */
export function writeStored(name, text) {
  unwritten.add(name);
  if (text === undefined) {
    localStorage.removeItem(PREFIX + name);
  } else {
    localStorage.setItem(PREFIX + name, text);
  }
  unwritten.delete(name);
}

/** @returns {boolean} */
export function hasUnstoredProgress() {
  return [...unwritten].some((name) => name.startsWith("/progress/"));
}

/**
 * The game looks for drafts that have no owner only as it starts. A page that is served over plain
 * HTTP has no locks, and takes every draft for one without an owner.
 * @returns {Promise<void>}
 */
export async function learnHolds() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  heldElsewhere = new Set(locks?.held?.map((lock) => lock.name));
}

/**
 * @param {string} name
 * @returns {boolean} False if it has an owner.
 */
export function hold(name) {
  if (heldElsewhere.has(PREFIX + name) || isHeld(name)) {
    return false;
  }
  const released = new Promise((resolve) => releases.set(name, () => resolve(undefined)));
  // Where locks are refused, so is storage.
  navigator.locks?.request(PREFIX + name, () => released).catch(() => {});
  return true;
}

/**
 * @param {string} name
 * @returns {boolean} Whether this tab has it.
 */
export function isHeld(name) {
  return releases.has(name);
}

/** @param {string} name */
export function letGo(name) {
  releases.get(name)?.();
  releases.delete(name);
}
