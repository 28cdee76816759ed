// Real input elements for names, codes and PINs. An iPad's keyboard is unreliable with a field that is only drawn.

/** @import { RealInput } from "./messages.js" */

/** What tells a tablet which keyboard to show. */
const KEYBOARD_ATTRIBUTES = {
  name: { autocapitalize: "words", enterkeyhint: "go" },
  code: { autocapitalize: "characters", enterkeyhint: "go" },
  pin: { inputmode: "numeric", enterkeyhint: "go" },
  list: { autocapitalize: "words" },
};
/** Nothing is suggested or remembered, since the next child would be offered it. */
const NO_SUGGESTIONS = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @type {WeakMap<Element, string>} The text that the app last had for each field. */
const appTexts = new WeakMap();
/** @type {WeakSet<Element>} The fields that have been offered the focus. */
const offeredFocus = new WeakSet();

/**
 * @param {string} id
 * @param {RealInput} input
 * @param {(text?: string) => void} onUse Gives the app the field's text; with none, it says that Enter was pressed.
 * @returns {HTMLElement}
 */
export function makeInput(id, { keyboard }, onUse) {
  /** @type {HTMLElement & { value: string }} */
  const field = document.createElement(keyboard === "list" ? "textarea" : "input");
  Object.assign(field, { id, className: "real" });
  for (const [name, value] of Object.entries({ ...NO_SUGGESTIONS, ...KEYBOARD_ATTRIBUTES[keyboard] }))
    field.setAttribute(name, value);
  field.addEventListener("input", () => onUse(field.value));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && keyboard !== "list" && !event.isComposing) onUse();
    // Escape is the app's, and so is Tab unless it leads to the next field.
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
 * The app's text lags behind what is being typed, so it replaces that only when the app empties the field.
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
 * Gives a new page's first field the focus. On a touch screen that waits for a tap, or the keyboard would hide the page.
 * @param {HTMLElement} root
 */
export function offerFocus(root) {
  const first = root.querySelector(".real");
  if (!(first instanceof HTMLElement) || offeredFocus.has(first)) return;
  offeredFocus.add(first);
  if (!matchMedia("(pointer: coarse)").matches) first.focus({ preventScroll: true });
}
