// Asks the browser never to clear the game's storage by itself.

import { button, dialog } from "./elements.js";
import { exportStored } from "./rescue.js";
import { readStored, writeStored } from "./storage.js";

const REMINDED = "/reminded-to-export";

let hasAsked = false;

function remindOnce() {
  if (readStored(REMINDED)) {
    return;
  }
  writeStored(REMINDED, "true");
  const exportAndClose = () => {
    reminder.close();
    exportStored();
  };
  const reminder = dialog("not-persistent", button("do-export", exportAndClose));
  reminder.id = "reminder";
  reminder.role = "alert";
  // Unlike `show`, this leaves the keys with the game.
  reminder.open = true;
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
