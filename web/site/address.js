// The address bar, and the browser's Back and Forward.

/** @import { SendEvent } from "./types.js" */

/** The state of each entry of the history that the app has been at. */
const VISITED = "visited";

/** @returns {boolean} Whether the app has been at this entry of the history before. */
export function isReturn() {
  return history.state === VISITED;
}

/** @param {SendEvent} sendEvent */
export function watchAddress(sendEvent) {
  addEventListener("popstate", () => sendEvent({ link: { text: location.hash.slice(1), isReturn: isReturn() } }));
}

/**
 * @param {string} link
 * @param {string} title
 * @param {boolean} isStep
 */
export function showAddress(link, title, isStep) {
  const address = location.pathname + location.search + (link && `#${link}`);
  history[isStep ? "pushState" : "replaceState"](VISITED, "", address);
  document.title = title;
}
