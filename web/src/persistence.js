// Asks the browser never to clear the game's storage by itself.

import { button, element } from "./elements.js";
import { exportStored } from "./rescue.js";
import { readStored, writeStored } from "./storage.js";
import { say } from "./words.js";

const REMINDED = "/reminded-to-export";

let hasAsked = false;

function remindOnce() {
  if (readStored(REMINDED)) {
    return;
  }
  writeStored(REMINDED, "true");
  // A strip above the game, so that it covers nothing and takes no keys.
  const reminder = document.createElement("div");
  reminder.id = "reminder";
  reminder.role = "alert";
  const words = document.createElement("p");
  words.textContent = say("not-persistent");
  const close = () => {
    reminder.remove();
    element("game").focus();
  };
  const exportAndClose = () => exportStored().then(close);
  reminder.append(words, button("do-export", exportAndClose), button("do-close", close));
  document.body.prepend(reminder);
}

/**
 * For when there is something to lose.
 * @returns {Promise<void>}
 */
export async function protectStorage() {
  if (hasAsked) {
    return;
  }
  hasAsked = true;
  try {
    // A page that is served over plain HTTP cannot ask.
    if (!(await navigator.storage?.persist())) {
      remindOnce();
    }
  } catch {
    // The game tells of storage that is refused or full.
  }
}
