// Sends the app's requests to the site's own server.

/** @import { Request } from "./messages.js" */
/** @import { SendEvent } from "./types.js" */

import { words } from "./words.js";

/** Milliseconds after which a request counts as lost. */
const REQUEST_TIMEOUT = 90_000;

/**
 * Makes an HTTP request, and sends the app the response under the same `number`. Status 0 means that none came.
 * @param {number} number
 * @param {Request} request
 * @param {SendEvent} sendEvent
 */
export async function sendRequest(number, { method, address, headers, body }, sendEvent) {
  let fetched = { number, status: 0, body: new TextEncoder().encode(words("page-no-network")) };
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT);
    const response = await fetch(address, { method, headers, body: body.length ? body : null, signal });
    fetched = { number, status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    // A browser does not say why a request failed, so every failure is "no network".
  }
  sendEvent({ fetched });
}
