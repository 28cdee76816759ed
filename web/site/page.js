// The page's own elements, and the cover that lies over the app while it loads or once it has failed.

import { setWords } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

export const canvas = byId("canvas", HTMLCanvasElement);
const cover = byId("cover", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
byId("stuck", HTMLElement).remove();

/** @param {number} share The part of the program that has loaded, from 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

/** Hides the cover, unless it shows a fault. The progress bar is hidden only after a fault. */
export function hideCover() {
  cover.hidden = !progress.hidden;
}

/**
 * Covers the app with the message `key` and a button that reloads. Only the first fault is shown, as others follow
 * from it.
 * @param {string} key
 * @param {unknown} [cause]
 */
export function showFault(key, cause = "") {
  if (progress.hidden) return;
  [cover.hidden, progress.hidden, byId("stage", HTMLElement).inert] = [false, true, true];
  setWords(byId("fault", HTMLElement), key);
  byId("cause", HTMLElement).textContent = String(cause);
  const restartButton = byId("again", HTMLButtonElement);
  restartButton.hidden = false;
  restartButton.addEventListener("click", () => location.reload());
  restartButton.focus();
}

/**
 * @param {string} colour The colour of the page's background and of the browser's bars.
 * @param {string} ink The colour of what is typed into a field.
 */
export function setTheme(colour, ink) {
  document.documentElement.style.setProperty("--typed", ink);
  document.documentElement.style.background = colour;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * Makes the page fill the screen, or ends that. A browser may refuse, and that of an iPhone has no such function.
 * @param {boolean} isOn
 */
export function setFullScreen(isOn) {
  // The browser keeps the Escape key that ends full screen to itself, so the app is sent one.
  const passOnEscape = () => {
    if (document.fullscreenElement) return;
    for (const kind of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(kind, { key: "Escape" }));
  };
  document.onfullscreenchange = isOn ? passOnEscape : null;
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
