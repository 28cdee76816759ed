// Serves a folder to this computer alone, as the plainest static host would: it compresses nothing.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/**
 * @param {string} folder
 * @param {number} port The port to listen on, or 0 for any free one.
 * @returns {Promise<{ address: string, server: import("node:http").Server, sent: { bytes: number } }>}
 */
export async function serve(folder, port) {
  const sent = { bytes: 0 };
  const server = createServer(async (request, response) => {
    try {
      // A URL's path never has a `..` left in it.
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const bytes = await readFile(join(folder, path));
      const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
      const tag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
      if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
      sent.bytes += bytes.length;
      response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length, ETag: tag }).end(bytes);
    } catch {
      response.writeHead(404).end("There is no such file.");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${bound.port}/`, server, sent };
}
