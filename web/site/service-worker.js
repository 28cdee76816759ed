// Caches the site for use offline.
//
// Each version has a folder of its own, and this script embeds the HTML page that names it, so versions cannot mix. A
// new version is used from the first load after all its files are cached. Open tabs keep the version that they have.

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
 * Answers `request` from this version's cache, or else from another version's, or else from the network.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function cachedOrFetched(request) {
  const current = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

// A tab that has started sends its script's address, which shows whether it runs this version.
worker.addEventListener("message", (event) => event.data.includes(folder) && event.waitUntil(dropOldVersions()));

/** Deletes the caches of earlier versions, unless a second tab is open, which may still need them. */
async function dropOldVersions() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const versions = (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`));
  // Caches are listed oldest first. One that is newer than this version may be being installed, so it stays.
  await Promise.all(versions.slice(0, Math.max(0, versions.indexOf(CACHE))).map((name) => caches.delete(name)));
}
