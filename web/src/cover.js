// What covers the canvas while the game loads, and once it has stopped.

import { button, element } from "./elements.js";
import { exportStored, setSettingsAside } from "./rescue.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Sentence} Sentence */

/** In this tab's storage while the game starts. A tab that hangs or is killed leaves it there. */
const STARTING = "rpg-extreme/starting";
const LONGEST_START_SECONDS = 15;

let hasFailed = false;
/** @type {HTMLButtonElement[]} */
let otherWays = [];

/** @param {number} bytes */
export function showProgress(bytes) {
  element("progress").setAttribute("value", String(bytes));
}

/** @param {() => void} playKept */
export function showNewRelease(playKept) {
  otherWays = [button("do-play-kept", playKept)];
  if (!hasFailed) {
    element("message").textContent = say("new-release");
  }
  element("ways-out").append(...otherWays);
}

function startAfresh() {
  setSettingsAside();
  // A link may be what stops the game.
  location.hash = "";
  location.reload();
}

/** @param {string} words */
function offerWaysOut(words) {
  element("message").textContent = words;
  element("ways-out").replaceChildren(
    button("do-reload", () => location.reload()),
    button("do-export", exportStored),
    button("do-reset", startAfresh),
    ...otherWays,
  );
}

/**
 * Only the first failure is shown, since it causes the others.
 * @param {Sentence} failure
 * @param {unknown} [cause]
 */
export function showFailure(failure, cause) {
  if (hasFailed) {
    return;
  }
  hasFailed = true;
  markStarting(false);
  offerWaysOut(cause ? `${say(failure)} (${cause})` : say(failure));
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/** @param {string} cause */
export function showStopped(cause) {
  showFailure("stopped", cause);
}

/** @param {boolean} isStarting */
function markStarting(isStarting) {
  try {
    sessionStorage.setItem(STARTING, String(isStarting));
  } catch {
    // With no storage there is nothing stored that could stop the game.
  }
}

/** @returns {boolean} */
export function hasLastStartFailed() {
  try {
    return sessionStorage.getItem(STARTING) === "true";
  } catch {
    return false;
  }
}

/** @param {unknown} error */
function stopIfFromGame(error) {
  // An error that has passed through the game leaves it in the middle of a frame.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("wasm-function"))) {
    showStopped(error.message);
  }
}

/** From now on the game's own code runs. */
export function watchForStop() {
  markStarting(true);
  addEventListener("pagehide", () => markStarting(false));
  addEventListener("error", (event) => stopIfFromGame(event.error));
  addEventListener("unhandledrejection", (event) => stopIfFromGame(event.reason));
  element("game").addEventListener("webglcontextlost", () => showStopped("WebGL context lost"));
  setTimeout(() => {
    if (!hasFailed && !element("cover").hidden) {
      offerWaysOut(say("slow-start"));
    }
  }, LONGEST_START_SECONDS * 1000);
}

/** For when the game has a screen to show. */
export function uncover() {
  if (hasFailed || element("cover").hidden) {
    return;
  }
  markStarting(false);
  otherWays = [];
  element("cover").hidden = true;
  element("game").focus();
  performance.mark("first-screen");
}
