// The page's side of playing offline. `service-worker/sw.js` keeps the game's files.

export const GAME = new URL("game.bin", import.meta.url);
/** The query with which the service worker starts the release that it has. */
const KEPT = "?kept";

/** @returns {ServiceWorkerContainer | undefined} None over plain HTTP, or in a sandboxed frame. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Where a service worker is refused, the game runs without. */
export function keepForOffline() {
  const registering = serviceWorkers()?.register("sw.js");
  registering?.then((registration) => registration.update()).catch(() => {});
}

/** @returns {Promise<boolean>} Whether this release has yet to be fetched, and an earlier one is kept. */
export async function isNewRelease() {
  if (!serviceWorkers()?.controller) {
    return false;
  }
  return Boolean(await caches.match("index.html")) && !(await caches.match(GAME));
}

export function playKeptRelease() {
  location.replace(KEPT + location.hash);
}

/** The next start looks for a new release again. */
export function dropKeptQuery() {
  if (location.search === KEPT) {
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
}

/**
 * For a kept game that does not load, so that the next start fetches it again.
 * @returns {Promise<void>}
 */
export async function forgetGame() {
  if (serviceWorkers()?.controller && navigator.onLine) {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    await caches.delete(new URL(".", GAME).href.slice(0, -1));
  }
}

/**
 * For a file that outlasts releases, and is fetched only when it is needed. The service worker finds
 * it there later, but may not be running yet.
 * @param {string} address
 * @param {Response} response
 * @returns {Promise<void>}
 */
export async function keepExtra(address, response) {
  try {
    const cache = await caches.open(new URL("extras", location.href).href);
    await cache.put(address, response);
  } catch {
    // It is then fetched at each visit.
  }
}
