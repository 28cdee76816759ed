// The page's own elements, and the cover that lies over the app while it loads or once it has failed.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

export const canvas = byId("canvas", HTMLCanvasElement);
const cover = byId("cover", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
byId("stuck", HTMLElement).remove();

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  cover.hidden = !progress.hidden;
}

/**
 * Only the first fault is shown, since any others follow from it.
 * @param {string} words
 * @param {unknown} [cause]
 */
export function showFault(words, cause = "") {
  if (progress.hidden) return;
  [cover.hidden, progress.hidden, byId("stage", HTMLElement).inert] = [false, true, true];
  byId("fault", HTMLElement).textContent = words;
  byId("cause", HTMLElement).textContent = String(cause);
  const again = byId("again", HTMLButtonElement);
  again.hidden = false;
  again.addEventListener("click", () => location.reload());
  again.focus();
}

/**
 * @param {string} colour
 * @param {string} ink The colour of what is typed into a field.
 */
export function tint(colour, ink) {
  document.documentElement.style.setProperty("--typed", ink);
  document.documentElement.style.background = colour;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
