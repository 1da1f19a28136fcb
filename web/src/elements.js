// The page's own buttons and dialogs, for what a browser allows only in a real click.

import { say } from "./words.js";

/** @typedef {import("./words.js").Sentence} Sentence */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Sentence} label
 * @param {() => unknown} act
 * @returns {HTMLButtonElement}
 */
export function button(label, act) {
  const made = document.createElement("button");
  made.textContent = say(label);
  made.onclick = act;
  return made;
}

/**
 * A dialog that is not yet shown. It is gone once it is closed.
 * @param {Sentence} sentence
 * @param {HTMLButtonElement} answer
 * @param {HTMLElement[]} content
 * @returns {HTMLDialogElement}
 */
export function dialog(sentence, answer, ...content) {
  const made = document.createElement("dialog");
  const words = document.createElement("p");
  words.textContent = say(sentence);
  const buttons = document.createElement("div");
  buttons.className = "buttons";
  const close = button("do-close", () => made.close());
  buttons.append(answer, close);
  made.append(words, ...content, buttons);
  made.onclose = () => {
    made.remove();
    element("game").focus();
  };
  document.body.append(made);
  return made;
}

/**
 * @param {string} name
 * @param {Uint8Array} view It may be of the game's memory, so it is copied.
 */
export function download(name, view) {
  const SECONDS_TO_DOWNLOAD = 60;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([view.slice()], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SECONDS_TO_DOWNLOAD * 1000);
}
