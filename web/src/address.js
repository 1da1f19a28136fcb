// The page's address and history. A link leaves the address once it is taken. The history has an
// entry for each screen or dialog that Back can close.

import { tell, warn } from "./news.js";

/** A link in which the level's data has begun. */
const WHOLE_HEAD = /^#rpg\d+\.(play|replay)/;

/** How many of the game's entries lie before the present one. */
let depth = 0;
/** The page itself is going back, and has not arrived yet. */
let isGoingBack = false;

/** @returns {string} */
export function pageAddress() {
  return location.origin + location.pathname;
}

/**
 * Marks the present entry as the game's.
 * @returns {string | undefined} The link that it had.
 */
export function takeLink() {
  const { hash } = location;
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (WHOLE_HEAD.test(hash)) {
    return hash;
  }
  if (hash.startsWith("#rp")) {
    warn("browser-link", "");
  }
  return undefined;
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  if (typeof state?.depth !== "number") {
    depth += 1;
    const link = takeLink();
    if (link) {
      tell("link", { text: link });
    }
    return;
  }
  const steps = isGoingBack ? 0 : depth - state.depth;
  isGoingBack = false;
  depth = state.depth;
  // Even with no step the game is woken, to put the history right.
  tell("back", { text: String(Math.max(steps, 0)) });
}

export function followHistory() {
  depth = history.state?.depth ?? 0;
  addEventListener("popstate", arrive);
}

/**
 * Entries are added as the player goes in, since Chrome's Back skips one that no gesture made.
 * @param {number} wanted How often Back can be taken before it leaves the game.
 */
export function setHistoryDepth(wanted) {
  // A frame shares its history with the page round it.
  if (isGoingBack || window !== top) {
    return;
  }
  if (wanted < depth) {
    isGoingBack = true;
    history.go(wanted - depth);
  }
  try {
    while (depth < wanted) {
      history.pushState({ depth: depth + 1 }, "");
      depth += 1;
    }
  } catch {
    // Safari refuses entries that come too fast. A later frame adds them.
  }
}
