// Divides the keys and the pointer between the game and the browser.

import { element } from "./elements.js";

/** Reloading, the address, tabs, zoom and the developer's tools, by the names that the game gives keys. */
const BROWSER_KEYS = [
  ...["F5", "F6", "F11", "F12"],
  ...[..."RLNTW=+-0123456789", "F5", "Tab", "PageUp", "PageDown"].map((key) => `Ctrl+${key}`),
  ...[..."RNTWIJ=+_0", "Tab"].map((key) => `Ctrl+Shift+${key}`),
];

/** @returns {string[]} */
export function browserKeys() {
  return BROWSER_KEYS;
}

/**
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf(event) {
  // A browser's shortcuts go by a key's place in a layout without Latin letters.
  const isLatin = /^[!-~]+$/.test(event.key) && event.key !== "Process";
  const key = isLatin ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const name = key.length === 1 ? key.toUpperCase() : key;
  if (event.ctrlKey || event.metaKey) {
    return event.shiftKey ? `Ctrl+Shift+${name}` : `Ctrl+${name}`;
  }
  return name;
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  const name = nameOf(event);
  // Pasting needs the browser's own event, and Shift+Tab is the way out of the canvas.
  const isForBoth = name === "Ctrl+V" || (name === "Tab" && event.shiftKey) || event.altKey;
  if (isForBoth) {
    return;
  }
  if (BROWSER_KEYS.includes(name)) {
    event.stopImmediatePropagation();
  } else {
    event.preventDefault();
  }
}

/** It must come before the game starts, to hear each key first. */
export function claimInput() {
  const canvas = element("game");
  canvas.addEventListener("keydown", routeKey);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
}
