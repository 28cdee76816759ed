// Keeps the site for use offline.
//
// Each version has a folder of its own, and this script holds the one page that names it, so versions cannot mix. A new
// one is used from the next load after it has come whole. Tabs that are open go on with theirs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ folder: string, page: string, files: { path: string, integrity?: string }[] }} */
const { folder, page, files } = JSON.parse("{{version}}");
const { scope } = worker.registration;
const CACHE = scope + folder;

worker.addEventListener("install", (event) => {
  const requests = files.map(({ path, integrity }) => new Request(path, { integrity, cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (address.startsWith(`${scope}app-`) || address === `${scope}manifest.json`) {
    event.respondWith(cachedOrFetched(request));
  }
});

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function cachedOrFetched(request) {
  const current = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

// Each tab sends the address of its script, once it has started.
worker.addEventListener("message", (event) => event.data.includes(folder) && event.waitUntil(dropOldVersions()));

/** Only while no other tab is open. */
async function dropOldVersions() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const versions = (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`));
  // They are listed as they were made, and a later one may be on its way in.
  await Promise.all(versions.slice(0, Math.max(0, versions.indexOf(CACHE))).map((name) => caches.delete(name)));
}
