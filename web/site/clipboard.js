// Copying and pasting, with fallbacks: `navigator.clipboard` is missing over plain http, and the user may deny it.

/** @import { SendEvent } from "./types.js" */

import { words } from "./words.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    /** @param {ClipboardEvent} event */
    const onCopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", onCopy, { capture: true });
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", onCopy, { capture: true });
    if (!isCopied) prompt(words("page-copy-this"), text);
  }
}

/** @param {SendEvent} sendEvent */
export async function paste(sendEvent) {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(words("page-paste-here")));
  if (text !== null) sendEvent({ paste: text });
}
