// Copying, pasting and sharing. A browser may refuse any of them outside a real click, and the game
// acts a frame after that.

import { button, dialog } from "./elements.js";
import { tell } from "./news.js";

/** How long after a paste event its text is the one that the game asks for. */
const FRESH_MILLISECONDS = 2000;

/** @type {{ text: string, time: number } | undefined} */
let pasted;
/**
 * The browser's own. A page that is served over plain HTTP has none.
 * @type {Clipboard | undefined}
 */
let clipboard;

/**
 * The keys' own paste event goes first, since the clipboard asks for permission each time.
 * @returns {Promise<string>}
 */
async function readText() {
  // The game hears of the keys before the browser sends its event.
  await new Promise((resolve) => setTimeout(resolve));
  const last = pasted;
  pasted = undefined;
  if (last && performance.now() - last.time < FRESH_MILLISECONDS) {
    return last.text;
  }
  return (await clipboard?.readText()) ?? "";
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function copyByEvent(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function tryToCopy(text) {
  try {
    await (clipboard?.writeText(text) ?? Promise.reject());
    return true;
  } catch {
    return copyByEvent(text);
  }
}

/**
 * @param {string} text
 * @param {() => void} whenCopied
 */
function showToCopy(text, whenCopied) {
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.rows = 4;
  const copyAndClose = async () => {
    field.select();
    if (await tryToCopy(text)) {
      shown.close();
      whenCopied();
    }
  };
  const shown = dialog("copy-by-hand", button("do-copy", copyAndClose), field);
  shown.showModal();
  field.setSelectionRange(0, text.length, "backward");
  field.scrollTop = 0;
}

/**
 * @param {string} text
 * @param {string} [done] The id of the game's notice, which is given once the text is copied.
 * @returns {Promise<void>}
 */
export async function copyText(text, done) {
  const whenCopied = () => done && tell("done", { name: done });
  if (await tryToCopy(text)) {
    whenCopied();
  } else {
    showToCopy(text, whenCopied);
  }
}

/** @returns {boolean} */
export function hasShareSheet() {
  return typeof navigator.share === "function";
}

/**
 * Copies the link where the sheet is refused.
 * @param {string} url
 * @param {string} title
 * @returns {Promise<void>}
 */
export async function shareLink(url, title) {
  try {
    await navigator.share({ url, title });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) {
      await copyText(url, "copied-link");
    }
  }
}

/** Bevy's text fields use `navigator.clipboard`, so this takes its place. */
export function shareClipboard() {
  clipboard = navigator.clipboard;
  document.addEventListener("paste", (event) => {
    pasted = { text: event.clipboardData?.getData("text/plain") ?? "", time: performance.now() };
  });
  Object.defineProperty(navigator, "clipboard", { value: { readText, writeText: copyText } });
}
