// Real input elements for names, codes and PINs. An iPad's keyboard is unreliable with a field that is only drawn.

/** @import { RealInput } from "./messages.js" */

/** For each kind of field, the attributes that tell a tablet which keyboard to show. */
const KEYBOARD_ATTRIBUTES = {
  name: { autocapitalize: "words", enterkeyhint: "go" },
  code: { autocapitalize: "characters", enterkeyhint: "go" },
  pin: { inputmode: "numeric", enterkeyhint: "go" },
  list: { autocapitalize: "words" },
};
/** Attributes that turn off suggestions, which would offer one child's typing to the next child. */
const NO_SUGGESTIONS = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @type {WeakMap<Element, string>} The text that the app last had for each field. */
const appTexts = new WeakMap();
/** @type {WeakSet<Element>} The fields that `offerFocus` has already dealt with. */
const offeredFocus = new WeakSet();

/**
 * @param {string} id
 * @param {RealInput} input
 * @param {(text?: string) => void} onUse Called with the field's text on each change, and with none on Enter.
 * @returns {HTMLElement}
 */
export function makeInput(id, { keyboard }, onUse) {
  /** @type {HTMLElement & { value: string }} */
  const field = document.createElement(keyboard === "list" ? "textarea" : "input");
  Object.assign(field, { id, className: "real", dir: "auto" });
  for (const [name, value] of Object.entries({ ...NO_SUGGESTIONS, ...KEYBOARD_ATTRIBUTES[keyboard] }))
    field.setAttribute(name, value);
  field.addEventListener("input", () => onUse(field.value));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && keyboard !== "list" && !event.isComposing) onUse();
    // Only Escape reaches the app, and Tab if there is no further field to move to.
    const fields = [...document.querySelectorAll("#mirror .real")];
    const hasNext = fields[fields.indexOf(field) + (event.shiftKey ? -1 : 1)] !== undefined;
    if (event.key !== "Escape" && (event.key !== "Tab" || hasNext)) event.stopPropagation();
  });
  // The app listens for these on the whole page, and would take a pasted code for a link to follow.
  for (const kind of ["keyup", "paste", "copy", "cut"])
    field.addEventListener(kind, (event) => event.stopPropagation());
  return field;
}

/**
 * Updates a real input from the app's state. The app's `text` lags behind the typing, so it is written to the field
 * only when the field is new or the app empties it.
 * @param {HTMLElement} field
 * @param {RealInput} input
 * @param {string} text
 */
export function updateInput(field, { hint, isHidden }, text) {
  const isEmptied = text === "" && Boolean(appTexts.get(field));
  if (!appTexts.has(field) || isEmptied) Object.assign(field, { value: text });
  appTexts.set(field, text);
  field.setAttribute("placeholder", hint);
  field.classList.toggle("out-of-sight", isHidden);
}

/**
 * Focuses the first real input under `root`, once. Not on a touch screen, where the keyboard would hide the page.
 * @param {HTMLElement} root
 */
export function offerFocus(root) {
  const first = root.querySelector(".real");
  if (!(first instanceof HTMLElement) || offeredFocus.has(first)) return;
  offeredFocus.add(first);
  if (!matchMedia("(pointer: coarse)").matches) first.focus({ preventScroll: true });
}
