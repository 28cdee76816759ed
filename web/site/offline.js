// The page's side of the service worker, which keeps the site for use offline. Over plain http there is none.

/** @import { OfflineMessage } from "./types.js" */

/** @param {string} [keep] */
async function tell(keep) {
  /** @type {OfflineMessage} */
  const message = { script: import.meta.url, keep };
  (await navigator.serviceWorker?.ready)?.active?.postMessage(message);
}

export function registerServiceWorker() {
  navigator.serviceWorker?.register("service-worker.js").then(() => tell(), console.warn);
}

/** @param {string} name The name of one of the files that are fetched only when they are needed. */
export function keepForOffline(name) {
  tell(name).catch(console.warn);
}
