// The clipboard. Over plain http a page has no `navigator.clipboard`, and a user may refuse it anywhere.

/** @import { Tell } from "./letters.js" */

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", fill, { capture: true });
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
    if (!isCopied) prompt("Copy this:", text);
  }
}

/** @param {Tell} tell */
export async function paste(tell) {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt("Paste a link or a code here:"));
  if (text !== null) tell({ paste: text });
}
