// The page's own words, which are the messages of a language whose keys start with `page-`.

/** @import { Bytes } from "./messages.js" */

/**
 * @param {string} text A language's Fluent text.
 * @returns {Map<string, string>}
 */
function wordsIn(text) {
  return new Map(Array.from(text.matchAll(/^(page-[\w-]+) = (.+)$/gm), ([, key = "", words = ""]) => [key, words]));
}

const english = wordsIn(ENGLISH_PAGE_TEXT);
let current = english;

/** @param {string} key */
export function words(key) {
  return current.get(key) ?? english.get(key) ?? key;
}

/**
 * Gives an element the text of the message `key`, now and whenever the language changes.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function setWords(element, key) {
  element.dataset.words = key;
  element.textContent = words(key);
}

/** Words each element that names a message: as its text in `data-words`, or as its name in `data-label`. */
function wordPage() {
  for (const element of document.querySelectorAll("[data-words], [data-label]")) {
    const [text, label] = [element.getAttribute("data-words"), element.getAttribute("data-label")];
    if (text) element.textContent = words(text);
    if (label) element.setAttribute("aria-label", words(label));
  }
}

/**
 * @param {string} tag
 * @param {string} text The language's Fluent text.
 */
export function setLanguage(tag, text) {
  current = wordsIn(text);
  Object.assign(document.documentElement, {
    lang: tag,
    dir: /^language-direction = .*rtl/m.test(text) ? "rtl" : "ltr",
  });
  wordPage();
}

/**
 * Fetches a language while the program loads, so that neither the page nor the app shows English first.
 * @param {string} tag
 * @param {(name: string) => Promise<Bytes>} siteFile
 * @returns {Promise<{ name: string, bytes: Bytes }[]>} The language's file, unless it is English or does not come.
 */
export async function fetchAhead(tag, siteFile) {
  const name = `language-${tag}`;
  const bytes = tag === "en" ? undefined : await siteFile(name).catch(console.warn);
  if (!bytes) return [];
  // The text is the file's first part, and follows its length.
  setLanguage(tag, new TextDecoder().decode(bytes.subarray(4, 4 + new DataView(bytes.buffer).getUint32(0, true))));
  return [{ name, bytes }];
}

wordPage();
