// The site's page: it fetches the app, and gives it the address bar, files, the network and the browser's storage.

/** @import { AppCommand, Program, WindowCommand } from "./messages.js" */

import { isReturn, showAddress, watchAddress } from "./address.js";
import { sendEvent, startApp } from "./app.js";
import { download, pickFiles, watchFiles } from "./files.js";
import { sendRequest } from "./network.js";
import { keepForOffline, registerServiceWorker } from "./offline.js";
import { showFault, showProgress } from "./page.js";
import { Store } from "./store.js";
import { compiled, unpacked } from "./unpack.js";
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
  async siteFile(name) {
    const bytes = await new Response(await fetchFile(`../${name}`)).arrayBuffer();
    keepForOffline(name);
    return new Uint8Array(bytes);
  },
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
    case "pick":
      return pickFiles(command.isPhoto, sendEvent);
  }
}

async function main() {
  const setup = Promise.all([store.load(), pageProgram]).then(([files]) => {
    watchAddress(sendEvent);
    watchFiles(sendEvent);
    return { isReturn: isReturn(), files, locks: store.foreignLocks(), bundle: undefined };
  });
  const typeface = fetchFile("typeface-latin.bin").then(unpacked);
  const app = await startApp({ program: pageProgram, typeface, setup, workers, runCommand });
  if (!app) return;
  registerServiceWorker();
  // An app that has been installed should work offline in full.
  addEventListener("appinstalled", () => keepForOffline(TOOLS_FILE));
  if (matchMedia("(display-mode: standalone)").matches) keepForOffline(TOOLS_FILE);
  fetchFile("typeface.bin")
    .then(unpacked)
    .then((whole) => app.setTypeface(whole), console.warn);
}

main().catch((error) => showFault("Tangram could not be loaded. Check the network, or try a newer browser.", error));
