// Loads the game, and starts it once all that it needs from the page is ready.

import { followHistory } from "./address.js";
import { shareClipboard } from "./clipboard.js";
import { hasLastStartFailed, showFailure, showNewRelease, showProgress, watchForStop } from "./cover.js";
import { restoreFiles } from "./files.js";
import startGame from "./game.js";
import { claimInput } from "./input.js";
import { guardLeaving } from "./leaving.js";
import { GAME, dropKeptQuery, forgetGame, isNewRelease, keepForOffline, playKeptRelease } from "./offline.js";
import { unmuteOnInput } from "./page.js";
import { acceptFiles } from "./picking.js";
import { learnHolds } from "./storage.js";
import { useModule } from "./tasks.js";
import { prefersKorean, setLanguage } from "./words.js";

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * The file is bare DEFLATE, so that it is small on any host. Some hosts take a file that starts as
 * gzip for their own packing, and have the browser unpack it.
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchGame() {
  const response = await fetch(GAME);
  if (!response.ok || !response.body) {
    throw new Error(`${response.status} ${response.statusText}`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      showProgress(received);
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate-raw"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** @returns {Promise<WebAssembly.Module>} */
async function loadGame() {
  const isNew = await isNewRelease();
  if (isNew) {
    showNewRelease(playKeptRelease);
  }
  try {
    return await fetchGame();
  } catch (error) {
    if (!isNew) {
      await forgetGame();
    }
    throw error;
  }
}

/** @returns {Promise<void>} */
async function start() {
  const [module] = await Promise.all([loadGame(), restoreFiles()]);
  // This comes last, so that the page from before a reload has let go of its drafts.
  await learnHolds();
  useModule(module);
  claimInput();
  followHistory();
  guardLeaving();
  unmuteOnInput();
  acceptFiles();
  shareClipboard();
  keepForOffline();
  watchForStop();
  await startGame({ module_or_path: module }).catch((error) => showFailure("stopped", error));
}

setLanguage(prefersKorean() ? "ko" : "en");
dropKeptQuery();
if (hasLastStartFailed()) {
  showFailure("last-start-failed");
} else if (hasWebGl2()) {
  start().catch((error) => showFailure("not-loaded", error));
} else {
  showFailure("no-webgl");
}
