// Caches the site for use offline.
//
// Each version has a folder of its own, and this script embeds the HTML page that names it, so versions cannot mix. A
// new version is used from the first load after all its files are cached. Open tabs keep the version that they have.
// The largest files, the languages and the fonts are cached only once the page has needed them.

/** @import { OfflineMessage } from "./types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @typedef {{ path: string, integrity?: string, isOnDemand: boolean }} SiteFile */
/** @type {{ folder: string, page: string, files: SiteFile[] }} */
const { folder, page, files } = JSON.parse("{{version}}");
const { scope } = worker.registration;
const CACHE = scope + folder;

worker.addEventListener("install", (event) => event.waitUntil(install()));

/** Caches what playing needs, and those of the other files that an earlier version had ready for use offline. */
async function install() {
  const earlier = await Promise.all((await versions()).map(async (name) => (await caches.open(name)).keys()));
  const wereKept = new Set(earlier.flat().map(({ url }) => nameOf(url)));
  const wanted = files.filter(({ path, isOnDemand }) => !isOnDemand || wereKept.has(nameOf(path)));
  await (await caches.open(CACHE)).addAll(wanted.map(requestFor));
  await worker.skipWaiting();
}

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {SiteFile} file */
function requestFor({ path, integrity }) {
  return new Request(path, { integrity, cache: "no-cache" });
}

/** @returns {Promise<string[]>} The names of the caches of this site's versions, the oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`));
}

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (address.startsWith(`${scope}app-`) || files.some(({ path }) => address === scope + path)) {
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

worker.addEventListener("message", (event) => {
  /** @type {OfflineMessage} */
  const { script, keep } = event.data;
  // What a tab of an earlier version has needed will be needed after its next load too.
  if (keep) event.waitUntil(cacheOnDemand(keep));
  else if (script?.includes(folder)) event.waitUntil(dropOldVersions());
});

/** @param {string} name */
async function cacheOnDemand(name) {
  const [cache, file] = [await caches.open(CACHE), files.find(({ path }) => nameOf(path) === name)];
  if (file && !(await cache.match(file.path, { ignoreVary: true }))) await cache.add(requestFor(file));
}

/** Deletes the caches of earlier versions, unless a second tab is open, which may still need them. */
async function dropOldVersions() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const all = await versions();
  // A cache that is newer than this version may be being installed, so it stays.
  await Promise.all(all.slice(0, Math.max(0, all.indexOf(CACHE))).map((name) => caches.delete(name)));
}
