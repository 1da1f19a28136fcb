// Keeps one release of the game for starting at once and playing offline. `scripts/web` fills in
// which. A release's files have a folder of their own, so tabs of two releases can be open together.

const FOLDER = "%FOLDER%";
const FILES = "%FILES%".split(" ");
const PAGE = "index.html";
/** How long a start waits to hear of a new release. */
const PATIENCE_MILLISECONDS = 500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites of the same host share the caches. */
const RELEASES = `${scope}game-`;
const CACHE = scope + FOLDER;

/**
 * A response that was redirected cannot answer a navigation, so the page is passed on as text.
 * @param {string} text
 * @returns {Response}
 */
function asPage(text) {
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
async function fetchPage(signal) {
  const response = await fetch(PAGE, { cache: "no-cache", signal });
  const text = await response.text();
  if (!response.ok || !text.includes("/main.js")) {
    throw new Error("the host has not answered with the game's page");
  }
  return text;
}

/** @returns {Promise<void>} */
async function keepRelease() {
  const page = await fetchPage();
  if (!page.includes(`${FOLDER}/`)) {
    throw new Error("the host is changing to another release");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, asPage(page));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOtherReleases() {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isInUse = tabs.some((tab) => tab.url.startsWith(scope));
  if (isInUse || worker.registration.installing || worker.registration.waiting) {
    return;
  }
  for (const name of names) {
    if (name.startsWith(RELEASES) && name !== CACHE) {
      await caches.delete(name);
    }
  }
}

/**
 * The host's page if it comes soon, and otherwise the one that is kept.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answerStart(event) {
  const { request } = event;
  await dropOtherReleases();
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) {
    // Another site of the same host may have cleared every cache.
    event.waitUntil(keepRelease());
    return fetch(request);
  }
  if (new URL(request.url).searchParams.has("kept")) {
    return kept;
  }
  try {
    return asPage(await fetchPage(AbortSignal.timeout(PATIENCE_MILLISECONDS)));
  } catch {
    return kept;
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answerFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === scope || address === scope + PAGE) {
    event.respondWith(answerStart(event));
  } else if (address.startsWith(scope) && event.request.mode !== "navigate") {
    event.respondWith(answerFile(event.request));
  }
});
