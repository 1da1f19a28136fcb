// Has the browser ask before a tab is closed on work that is not saved.

import { hasUnsavedFiles } from "./files.js";
import { hasUnstoredProgress } from "./storage.js";

export function guardLeaving() {
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedFiles() || hasUnstoredProgress()) {
      event.preventDefault();
    }
  });
}
