// Unpacks the programs and typefaces. They are stored as xz, which is a quarter smaller than gzip, and which the page
// unpacks itself, since browsers take Brotli only over https and from hosts that are set up for it.

/** @import { Bytes } from "./messages.js" */

import xz from "xz-decompress";
import { joined } from "./streams.js";

/**
 * @param {ReadableStream<Uint8Array>} packed
 * @returns {Promise<Bytes>}
 */
export async function unpacked(packed) {
  return new Uint8Array(await new Response(new xz.XzReadableStream(packed)).arrayBuffer());
}

/**
 * @param {ReadableStream<Uint8Array>} packed
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compiled(packed) {
  return WebAssembly.compile(joined(await unpacked(packed)));
}
