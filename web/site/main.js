// The site's page: it fetches the app, and gives it the address bar, files, the network and the browser's storage.

/** @import { AppCommand, Bytes, Program, WindowCommand } from "./messages.js" */

import { isReturn, showAddress, watchAddress } from "./address.js";
import { sendEvent, startApp } from "./app.js";
import { download, pickFiles, watchFiles } from "./files.js";
import { likelyLanguage, rememberLanguage } from "./likely-language.js";
import { sendRequest } from "./network.js";
import { keepForOffline, registerServiceWorker } from "./offline.js";
import { showFault, showProgress } from "./page.js";
import { Store } from "./store.js";
import { compiled, unpacked } from "./unpack.js";
import { fetchAhead } from "./words.js";
import { Workers } from "./workers.js";

const TOOLS_FILE = "tools-program.bin";

/**
 * Fetches a file of this version of the site.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Called with the number of bytes received so far.
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function fetchFile(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      onProgress?.(bytes);
      controller.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @type {Map<string, Bytes>} The files that have been fetched for the app, which its workers may want as well. */
const fetchedFiles = new Map();

/**
 * Gets a file for the app or a worker. A name without an ending stands for the unpacked contents of a `.bin` file.
 * @param {string} name
 * @returns {Promise<Bytes>}
 */
async function siteFile(name) {
  const known = fetchedFiles.get(name);
  if (known) return known;
  const path = name.includes(".") ? name : `${name}.bin`;
  const stream = await fetchFile(path);
  const bytes = path === name ? new Uint8Array(await new Response(stream).arrayBuffer()) : await unpacked(stream);
  fetchedFiles.set(name, bytes);
  keepForOffline(path.replace(/.*\//, ""));
  return bytes;
}

const store = new Store("tangram", sendEvent);
const showBytes = (/** @type {number} */ bytes) => showProgress(bytes / Number(document.body.dataset.bytes));
const pageProgram = fetchFile("page-program.bin", showBytes).then(compiled);

const workers = new Workers(sendEvent, {
  create: (program) => new Worker(new URL(`${program}-worker.js`, import.meta.url), { type: "module" }),
  async program(/** @type {Program} */ program) {
    if (program === "page") return pageProgram;
    const tools = await compiled(await fetchFile(TOOLS_FILE));
    keepForOffline(TOOLS_FILE);
    return tools;
  },
  siteFile,
});

/** @param {AppCommand | WindowCommand} command */
function runCommand(command) {
  switch (command.kind) {
    case "store":
      return store.save(command.edits);
    case "locks":
      return store.setLocks(command.keys);
    case "download":
      return download(command.file);
    case "fetch":
      return sendRequest(command.number, command.request, sendEvent);
    case "address":
      return showAddress(command.link, command.title, command.isStep);
    case "language":
      return rememberLanguage(command.tag);
    case "pick":
      return pickFiles(command, sendEvent);
  }
}

async function main() {
  const language = likelyLanguage();
  const setup = Promise.all([store.load(), fetchAhead(language, siteFile), pageProgram]).then(([files, siteFiles]) => {
    watchAddress(sendEvent);
    watchFiles(sendEvent);
    const languages = [...navigator.languages];
    return { isReturn: isReturn(), files, locks: store.foreignLocks(), languages, siteFiles, bundle: undefined };
  });
  // English can start with a small part of the typeface.
  const typeface = fetchFile(language === "en" ? "typeface-latin.bin" : "typeface.bin").then(unpacked);
  const app = await startApp({ program: pageProgram, typeface, setup, workers, siteFile, runCommand });
  if (!app) return;
  registerServiceWorker();
  // An app that has been installed should work offline in full.
  addEventListener("appinstalled", () => keepForOffline(TOOLS_FILE));
  if (matchMedia("(display-mode: standalone)").matches) keepForOffline(TOOLS_FILE);
  if (language !== "en") return;
  fetchFile("typeface.bin")
    .then(unpacked)
    .then((whole) => app.setTypeface(whole), console.warn);
}

main().catch((error) => showFault("page-not-loaded", error));
