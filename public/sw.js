// Keeps one whole version of the site for offline play. The release build defines `RELEASE` before this line.
//
// A new worker installs only if it gets every file, and takes over only when the last tab of
// the old one has closed, so no game ever sees its files change.

/* global RELEASE */
// @ts-expect-error The type checker cannot see it.
const { version, files, leftOut } = /** @type {{ version: string, files: string[], leftOut: string[] }} */ (RELEASE);
/** How long a poor connection may delay a page that is also in the cache. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
// One origin may hold several copies of the site.
const PREFIX = `gamebox ${scope} `;
const CACHE = PREFIX + version;

const isAsset = (/** @type {string} */ path) => path.startsWith("assets/");

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

async function keepAll() {
  const cache = await caches.open(CACHE);
  const [assets, rest] = [true, false].map((wanted) => files.filter((file) => isAsset(file) === wanted));
  // The page may be waiting for these, and shares their download.
  await cache.addAll(assets.map((file) => scope + file));
  await cache.addAll(rest.map((file) => new Request(scope + file, { cache: "no-cache" })));
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// Only the site's own files are answered here; the API never is.
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  // A host may serve `index.html` at its folder's address, and `x.html` at `x`.
  const isWanted = (/** @type {string} */ file) => [path, `${path || "index"}.html`].includes(file);
  const file = files.find(isWanted);
  if (isAsset(path)) event.respondWith(cacheFirst(event.request));
  else if (file) event.respondWith(networkFirst(event.request, file));
  else if (event.request.mode === "navigate" && leftOut.some(isWanted)) {
    event.respondWith(fetch(event.request).catch(() => Response.redirect(`${scope}index.html?offline`)));
  }
});

/**
 * An asset's address names its version, so any copy is the right one.
 * @param {Request} request
 */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true, ignoreSearch: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function networkFirst(request, file) {
  const found = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  if (!found) return fetch(request);
  // A browser shows no page from an answer that was redirected, but does from a copy of one.
  const kept = new Response(found.body, found);
  // A 404 is an answer: the site may have moved, and another may live here now.
  const isTrouble = (/** @type {number} */ status) => status >= 500 || status === 408 || status === 429;
  const fresh = fetch(request).then((response) => (isTrouble(response.status) ? kept : response), () => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}
