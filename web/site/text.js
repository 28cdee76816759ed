// Decodes the rare file that is not UTF-8 for the page's program, which has no decoders of its own.

/**
 * @param {Uint8Array} bytes
 * @returns {string} The text, in the encoding that its byte-order mark or its XML declaration names, or else
 * Windows-1252.
 */
export function decode(bytes) {
  const western = new TextDecoder("windows-1252").decode(bytes);
  const marked = { ÿþ: "utf-16le", þÿ: "utf-16be" }[western.slice(0, 2)];
  const declared = western.match(/^<\?xml[^>]*encoding=["']([^"']+)/)?.[1];
  try {
    return new TextDecoder(marked ?? declared, { fatal: true }).decode(bytes);
  } catch {
    return western;
  }
}
