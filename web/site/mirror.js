// Invisible elements over the canvas, one for each widget, so that screen readers can find and use them.

/** @import { MirrorElement } from "./messages.js" */

import { makeInput, offerFocus, updateInput } from "./inputs.js";
import { byId, canvas } from "./page.js";
import { words } from "./words.js";

const root = byId("mirror", HTMLElement);
const announcer = byId("announcer", HTMLElement);
const ROLES_NAMED_BY_TEXT = ["paragraph", "heading", "button", "switch", "radio"];
const CLICKABLE_ROLES = ["button", "switch", "radio"];
/** Milliseconds for which an announcement stays in the live region. */
const ANNOUNCEMENT_LIFETIME = 3000;

export class Mirror {
  #onUse;
  /**
   * Each widget's element, with the widget's last state as JSON and its last announcement. Keyed by role and id.
   * @type {Map<string, { element: HTMLElement, json: string, announcement: string }>}
   */
  #entries = new Map();

  /** @param {(id: string, text?: string) => void} onUse Called to set a widget's text, or with no text to press it. */
  constructor(onUse) {
    this.#onUse = onUse;
    root.addEventListener("keydown", forwardKey);
  }

  /** @param {MirrorElement[]} widgets */
  show(widgets) {
    const hadFocus = root.contains(document.activeElement);
    /** @type {Set<string>} */
    const seenKeys = new Set();
    canvas.removeAttribute("aria-activedescendant");
    this.#updateChildren(root, widgets, seenKeys);
    for (const key of this.#entries.keys()) if (!seenKeys.has(key)) this.#entries.delete(key);
    if (hadFocus && !root.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (root.firstElementChild ?? canvas).focus();
    }
    offerFocus(root);
    // eframe takes typing through a hidden input, which is labelled here after the focused widget.
    const activeLabel = root.querySelector(`#${canvas.getAttribute("aria-activedescendant")}`)?.ariaLabel;
    document.querySelector("#stage > input")?.setAttribute("aria-hidden", String(!activeLabel));
    document.querySelector("#stage > input")?.setAttribute("aria-label", `${words("page-typing-in")} ${activeLabel}`);
  }

  /**
   * Makes the children of `parent` match `widgets`. An element that stays is not moved, or it would lose the focus.
   * @param {HTMLElement} parent
   * @param {MirrorElement[]} widgets
   * @param {Set<string>} seenKeys
   */
  #updateChildren(parent, widgets, seenKeys) {
    const elements = widgets.map((widget) => this.#elementFor(widget, seenKeys));
    for (const child of [...parent.children]) if (!elements.some((element) => element === child)) child.remove();
    elements.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    });
  }

  /**
   * Creates or updates the element of `widget` and its descendants, and adds their keys to `seenKeys`.
   * @param {MirrorElement} widget
   * @param {Set<string>} seenKeys
   * @returns {HTMLElement}
   */
  #elementFor(widget, seenKeys) {
    const key = `${widget.role}-${widget.id}`;
    const entry = this.#entries.get(key) ?? { element: this.#makeElement(widget, key), json: "", announcement: "" };
    this.#entries.set(key, entry);
    seenKeys.add(key);
    const json = JSON.stringify({ ...widget, children: undefined });
    if (entry.json !== json) updateElement(entry.element, widget);
    const { live, description = "" } = Object.fromEntries(widget.attributes);
    // Work under way is announced once, not at every percent.
    const announcement = live
      ? `${widget.name.replace(/(?<=…)[\s\p{Cf}%٪]*\d+[\s\p{Cf}%٪]*/u, "")} ${description}`
      : "";
    if (announcement && entry.announcement !== announcement) announce(announcement);
    Object.assign(entry, { json, announcement });
    if (widget.hasFocus) canvas.setAttribute("aria-activedescendant", key);
    this.#updateChildren(entry.element, widget.children, seenKeys);
    return entry.element;
  }

  /**
   * @param {MirrorElement} widget
   * @param {string} key
   * @returns {HTMLElement}
   */
  #makeElement({ id, role, input }, key) {
    if (input) return makeInput(key, input, (text) => this.#onUse(id, text));
    const element = document.createElement(role === "textbox" ? "input" : "div");
    Object.assign(element, { id: key, tabIndex: -1 });
    element.setAttribute("role", role);
    if (element instanceof HTMLInputElement) element.addEventListener("input", () => this.#onUse(id, element.value));
    if (CLICKABLE_ROLES.includes(role)) element.addEventListener("click", () => this.#onUse(id));
    return element;
  }
}

/**
 * @param {HTMLElement} element
 * @param {MirrorElement} widget
 */
function updateElement(element, { role, name, value, input, attributes, place, children }) {
  for (const old of element.getAttributeNames()) if (old.startsWith("aria-")) element.removeAttribute(old);
  for (const [attribute, text] of attributes) if (attribute !== "live") element.setAttribute(`aria-${attribute}`, text);
  if (ROLES_NAMED_BY_TEXT.includes(role) && children.length === 0) element.textContent = name;
  else element.setAttribute("aria-label", name);
  if (input) updateInput(element, input, value ?? "");
  else if (element instanceof HTMLInputElement && element !== document.activeElement) element.value = value ?? "";
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} text */
function announce(text) {
  const line = Object.assign(document.createElement("div"), { textContent: text });
  announcer.append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_LIFETIME);
}

/**
 * Handles a key on a mirror element: Enter and Space click it, and other keys go to the canvas. A text field keeps
 * all keys but Tab and Escape.
 * @param {KeyboardEvent} event
 */
function forwardKey(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || ["Shift", "Control", "Alt", "Meta", "Insert", "CapsLock"].includes(key))
    return;
  if (target instanceof HTMLInputElement && !["Tab", "Escape"].includes(key)) return;
  event.preventDefault();
  if (key === "Enter" || key === " ") return target.click();
  canvas.focus();
  canvas.dispatchEvent(new KeyboardEvent("keydown", event));
}
