// What the game asks of the page round it: sound, full screen and typing on a phone.

import { warn } from "./news.js";

/** A browser keeps sound off until the player has done something, and then has to be told. */
export function unmuteOnInput() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const kind of ["keydown", "pointerup"]) {
        addEventListener(kind, () => this.resume());
      }
    }
  };
}

/** @returns {boolean | undefined} Undefined where a page cannot be, as on an iPhone. */
export function isFullScreen() {
  if (!document.fullscreenEnabled || !document.documentElement.requestFullscreen) {
    return undefined;
  }
  return document.fullscreenElement !== null;
}

/**
 * @param {boolean} isOn
 * @returns {Promise<void>}
 */
export async function setFullScreen(isOn) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch (error) {
    warn("browser-full-screen", error);
  }
}

/** @returns {boolean} */
export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} label
 * @param {string} text
 * @returns {string | undefined}
 */
export function askForText(label, text) {
  return prompt(label, text) ?? undefined;
}
