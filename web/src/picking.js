// Files that the player picks or drops. Each choice is copied to a folder of its own, so that files
// of one name never meet.

import { button, dialog, element } from "./elements.js";
import { PICKED, keepFile } from "./files.js";
import { tell, warn } from "./news.js";

/** @typedef {{ path: string, file: File }} Chosen */

/** One byte more than a level file may have, which is enough for the game to refuse it. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;
const MOST_FILES = 1000;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;

/**
 * The first file that is no picture is opened, and the others lie beside it.
 * @param {Chosen[]} choice
 * @param {"picked" | "dropped"} how
 * @returns {Promise<void>}
 */
async function open(choice, how) {
  const folder = `${PICKED}${crypto.getRandomValues(new BigUint64Array(1))}/`;
  // macOS stores a letter and its marks apart, where a level's text has them joined.
  const paths = choice.map(({ path }) => folder + path.normalize());
  const twice = choice.find((_, index) => paths.indexOf(paths[index]) < index);
  if (twice) {
    warn("browser-same-name", twice.path);
    return;
  }
  const level = paths.find((path) => !PICTURE.test(path));
  for (const [index, { file }] of choice.entries()) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    tell("file", { name: paths[index], bytes });
    // A picture alone is for the editor, which makes a copy of its own.
    if (level && bytes.length < MOST_BYTES) {
      keepFile(paths[index], bytes);
    }
  }
  if (paths.length > 0) {
    tell(how, { name: level ?? paths[0] });
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<Chosen>}
 */
async function* filesBelow(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  let batch;
  do {
    batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) {
        yield* filesBelow(/** @type {FileSystemDirectoryEntry} */ (entry));
      } else {
        const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
        yield { path: entry.fullPath.slice(1), file };
      }
    }
  } while (batch.length > 0);
}

/**
 * A folder of pictures may be dropped along with its level.
 * @param {DataTransferItem[]} items
 * @returns {Promise<void>}
 */
async function openDropped(items) {
  /** @type {Chosen[]} */
  const choice = [];
  const folders = [];
  // The items can be read only until the first wait.
  for (const item of items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) {
      folders.push(/** @type {FileSystemDirectoryEntry} */ (entry));
    } else if (file) {
      choice.push({ path: file.name, file });
    }
  }
  for (const folder of folders) {
    for await (const chosen of filesBelow(folder)) {
      if (choice.push(chosen) > MOST_FILES) {
        warn("browser-too-many", MOST_FILES);
        return;
      }
    }
  }
  await open(choice, "dropped");
}

/** @returns {HTMLInputElement} It is in the page, since Safari may send no `change` otherwise. */
function picker() {
  return /** @type {HTMLInputElement} */ (element("picker"));
}

export function pickFiles() {
  // Otherwise the same file could not be picked twice in a row.
  picker().value = "";
  try {
    picker().showPicker();
  } catch {
    const pickAndClose = () => {
      asking.close();
      picker().click();
    };
    const asking = dialog("pick-by-hand", button("do-pick", pickAndClose));
    asking.showModal();
  }
}

export function acceptFiles() {
  const fail = (/** @type {unknown} */ error) => warn("browser-file", error);
  picker().onchange = () => {
    const choice = Array.from(picker().files ?? [], (file) => ({ path: file.name, file }));
    open(choice, "picked").catch(fail);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openDropped(Array.from(event.dataTransfer?.items ?? [])).catch(fail);
  });
}
