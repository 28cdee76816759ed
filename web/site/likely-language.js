// Guesses the language before the app has started. The app itself decides, and fetches another if the guess is wrong.

const KEY = "tangram-language";
const TAGS = ["en", ...OTHER_LANGUAGES];

/** @param {string} tag */
const firstPart = (tag) => tag.toLowerCase().split("-")[0];

/** @returns {string} The tag of the language of the last visit, or else of the first of the device's that there is. */
export function likelyLanguage() {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(KEY) ?? "");
  } catch {
    // Where storage is blocked, the app does not remember a choice either.
  }
  const match = (/** @type {string} */ tag) =>
    TAGS.find((other) => other === tag) ?? TAGS.find((other) => firstPart(other) === firstPart(tag));
  return wanted.map(match).find(Boolean) ?? "en";
}

/** @param {string} tag */
export function rememberLanguage(tag) {
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    // The next visit then starts from the device's language.
  }
}
