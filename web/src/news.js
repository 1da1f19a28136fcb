// Wakes the sleeping game, at a set time or because there is news.

/**
 * @typedef {object} News
 * @property {"file" | "gone" | "picked" | "dropped" | "link" | "back" | "press" | "font" | "done" | "trouble"} kind
 * @property {string} name A file's path, a button's id, or the id of a sentence.
 * @property {string} text
 * @property {Uint8Array} bytes
 */

/** A wait that is shorter than this ends with the screen's next refresh. */
const FRAME_MILLISECONDS = 17;

/** @type {News[]} */
const waiting = [];
let wake = () => {};
let cancelAlarm = () => {};

/** @param {() => void} waker */
export function wakeWith(waker) {
  wake = waker;
}

/**
 * Takes the place of the time that was set before.
 * @param {number | undefined} milliseconds
 */
export function wakeIn(milliseconds) {
  cancelAlarm();
  if (milliseconds === undefined) {
    return;
  }
  if (milliseconds < FRAME_MILLISECONDS) {
    const request = requestAnimationFrame(() => wake());
    cancelAlarm = () => cancelAnimationFrame(request);
  } else {
    const timer = setTimeout(wake, milliseconds);
    cancelAlarm = () => clearTimeout(timer);
  }
}

/**
 * @param {News["kind"]} kind
 * @param {Partial<News>} [details]
 */
export function tell(kind, details) {
  waiting.push({ kind, name: "", text: "", bytes: new Uint8Array(), ...details });
  setTimeout(() => wake());
}

/**
 * @param {string} id Of a sentence in the game's Fluent files.
 * @param {unknown} cause
 */
export function warn(id, cause) {
  tell("trouble", { name: id, text: cause instanceof Error ? cause.message : String(cause) });
}

/** @returns {News | undefined} */
export function takeNews() {
  return waiting.shift();
}
