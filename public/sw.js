// Keeps one whole version of the site for offline play. The release build fills in `RELEASE`.
//
// A new worker installs only if it gets every file, and takes over only when the last tab of
// the old one has closed, so no game ever sees its files change.

/** @type {{ version: string, files: string[] }} */
const RELEASE = { version: "", files: [] };
/** How long a poor connection may delay a page that is also in the cache. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
// One origin may hold several copies of the site.
const PREFIX = `gamebox ${scope} `;
const CACHE = PREFIX + RELEASE.version;

worker.addEventListener("install", (event) => {
  const requests = RELEASE.files.map((file) => new Request(scope + file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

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
  const file = address.slice(scope.length);
  if (/^assets\//.test(file)) event.respondWith(cacheFirst(event.request));
  else if (RELEASE.files.includes(file === "index.html" ? "" : file)) {
    event.respondWith(networkFirst(event.request, file === "index.html" ? scope : address));
  }
});

/**
 * An asset's address names its version, so any copy is the right one.
 * @param {Request} request
 */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function networkFirst(request, address) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // A 404 is an answer: the site may have moved, and another may live here now.
  const isTrouble = (/** @type {number} */ status) => status >= 500 || status === 408 || status === 429;
  const fresh = fetch(request).then((response) => (isTrouble(response.status) ? kept : response), () => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}
