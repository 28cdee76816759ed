// The address bar, and the browser's Back and Forward.

/** @import { SendEvent } from "./types.js" */

/** The `history.state` that marks an entry as one that the app has already shown. */
const VISITED = "visited";

/** @returns {boolean} Whether the app has already shown the current history entry, as after Back or a reload. */
export function isReturn() {
  return history.state === VISITED;
}

/** @param {SendEvent} sendEvent */
export function watchAddress(sendEvent) {
  addEventListener("popstate", () => sendEvent({ link: { text: location.hash.slice(1), isReturn: isReturn() } }));
}

/**
 * Puts `link` after the `#` in the address bar, and sets the page's title.
 * @param {string} link
 * @param {string} title
 * @param {boolean} isStep Whether to add a history entry, so that Back returns to the previous address.
 */
export function showAddress(link, title, isStep) {
  const address = location.pathname + location.search + (link && `#${link}`);
  history[isStep ? "pushState" : "replaceState"](VISITED, "", address);
  document.title = title;
}
