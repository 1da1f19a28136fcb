// A canvas has no words or buttons, so a screen reader finds the game's inside it.

import { uncover } from "./cover.js";
import { element } from "./elements.js";
import { tell } from "./news.js";

/**
 * The first words mean that the game is up.
 * @param {string} text
 */
export function mirrorText(text) {
  element("words").textContent = text;
  uncover();
}

/**
 * @param {string[]} ids
 * @param {string[]} labels
 */
export function mirrorButtons(ids, labels) {
  const list = element("presses");
  while (list.children.length > ids.length) {
    list.lastElementChild?.remove();
  }
  for (const [index, id] of ids.entries()) {
    // A button that stays keeps the reader's place.
    const button = list.children[index] ?? list.appendChild(document.createElement("button"));
    Object.assign(button, { tabIndex: -1, onclick: () => tell("press", { name: id }) });
    button.setAttribute("aria-label", labels[index]);
  }
}
