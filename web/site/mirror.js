// Unseen elements over the canvas, one for each widget, so that screen readers can find and use them.

/** @import { MirrorElement } from "./messages.js" */

import { describeInput, makeInput, offerFocus } from "./inputs.js";
import { byId, canvas } from "./page.js";

const root = byId("mirror", HTMLElement);
const announcer = byId("announcer", HTMLElement);
/** Roles that are named by their text. */
const WORDED = ["paragraph", "heading", "button", "switch", "radio"];
const PRESSED = ["button", "switch", "radio"];
/** Milliseconds for which an announcement stays. */
const ANNOUNCED = 3000;

export class Mirror {
  #use;
  /** @type {Map<string, { element: HTMLElement, shown: string, said: string }>} By role and id. */
  #made = new Map();

  /** @param {(id: string, text?: string) => void} use Presses a widget, or gives it a text. */
  constructor(use) {
    this.#use = use;
    root.addEventListener("keydown", passOn);
  }

  /** @param {MirrorElement[]} widgets */
  show(widgets) {
    const hadFocus = root.contains(document.activeElement);
    /** @type {Set<string>} */
    const seen = new Set();
    canvas.removeAttribute("aria-activedescendant");
    this.#fill(root, widgets, seen);
    for (const key of this.#made.keys()) if (!seen.has(key)) this.#made.delete(key);
    if (hadFocus && !root.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (root.firstElementChild ?? canvas).focus();
    }
    offerFocus(root);
    // eframe types through a field of its own.
    const typedInto = root.querySelector(`#${canvas.getAttribute("aria-activedescendant")}`)?.ariaLabel;
    document.querySelector("#stage > input")?.setAttribute("aria-hidden", String(!typedInto));
    document.querySelector("#stage > input")?.setAttribute("aria-label", `Typing in ${typedInto}`);
  }

  /**
   * Those that stay are not moved, or they would lose the focus.
   * @param {HTMLElement} parent
   * @param {MirrorElement[]} widgets
   * @param {Set<string>} seen
   */
  #fill(parent, widgets, seen) {
    const elements = widgets.map((widget) => this.#element(widget, seen));
    for (const child of [...parent.children]) if (!elements.some((own) => own === child)) child.remove();
    elements.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    });
  }

  /**
   * @param {MirrorElement} widget
   * @param {Set<string>} seen
   * @returns {HTMLElement}
   */
  #element(widget, seen) {
    const key = `${widget.role}-${widget.id}`;
    const made = this.#made.get(key) ?? { element: this.#make(widget, key), shown: "", said: "" };
    this.#made.set(key, made);
    seen.add(key);
    const shown = JSON.stringify({ ...widget, children: undefined });
    if (made.shown !== shown) describe(made.element, widget);
    const { live, description = "" } = Object.fromEntries(widget.attributes);
    // Work under way is told once, not at every percent.
    const said = live ? `${widget.name.replace(/(?<=…) \d+%/, "")} ${description}` : "";
    if (said && made.said !== said) announce(said);
    Object.assign(made, { shown, said });
    if (widget.hasFocus) canvas.setAttribute("aria-activedescendant", key);
    this.#fill(made.element, widget.children, seen);
    return made.element;
  }

  /**
   * @param {MirrorElement} widget
   * @param {string} key
   * @returns {HTMLElement}
   */
  #make({ id, role, input }, key) {
    if (input) return makeInput(key, input, (text) => this.#use(id, text));
    const element = document.createElement(role === "textbox" ? "input" : "div");
    Object.assign(element, { id: key, tabIndex: -1 });
    element.setAttribute("role", role);
    if (element instanceof HTMLInputElement) element.addEventListener("input", () => this.#use(id, element.value));
    if (PRESSED.includes(role)) element.addEventListener("click", () => this.#use(id));
    return element;
  }
}

/**
 * @param {HTMLElement} element
 * @param {MirrorElement} widget
 */
function describe(element, { role, name, value, input, attributes, place, children }) {
  for (const old of element.getAttributeNames()) if (old.startsWith("aria-")) element.removeAttribute(old);
  for (const [attribute, text] of attributes) if (attribute !== "live") element.setAttribute(`aria-${attribute}`, text);
  if (WORDED.includes(role) && children.length === 0) element.textContent = name;
  else element.setAttribute("aria-label", name);
  if (input) describeInput(element, input, value ?? "");
  else if (element instanceof HTMLInputElement && element !== document.activeElement) element.value = value ?? "";
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} words */
function announce(words) {
  const line = Object.assign(document.createElement("div"), { textContent: words });
  announcer.append(line);
  setTimeout(() => line.remove(), ANNOUNCED);
}

/**
 * Enter and Space press an element. Any other key is the app's, unless it is typed into a field.
 * @param {KeyboardEvent} event
 */
function passOn(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || ["Shift", "Control", "Alt", "Meta", "Insert", "CapsLock"].includes(key))
    return;
  if (target instanceof HTMLInputElement && !["Tab", "Escape"].includes(key)) return;
  event.preventDefault();
  if (key === "Enter" || key === " ") return target.click();
  canvas.focus();
  canvas.dispatchEvent(new KeyboardEvent("keydown", event));
}
