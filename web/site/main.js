// Loads the app, carries out its commands, and tells it the page's events.

/** @import { AppCommand, PageEvent, WindowCommand } from "./messages.js" */
/** @import { App } from "./page-program.js" */

import { isReturn, showAddress, watchAddress } from "./address.js";
import { copy, paste } from "./clipboard.js";
import { download, pick, watchFiles } from "./files.js";
import { load } from "./load.js";
import { Mirror } from "./mirror.js";
import { carry } from "./network.js";
import { canvas, showFault, showProgress, tint, uncover } from "./page.js";
import init, { open } from "./page-program.js";
import "./sharpness.js";
import { play } from "./sound.js";
import { Store } from "./store.js";
import { Workers } from "./workers.js";

const SAFE = "Your work is safe, up to your last move.";

/** @type {App | undefined} */
let app;
/** @type {PageEvent[]} What has come while there is no app to hear it. */
const early = [];

/** @param {PageEvent} event */
function sendEvent(event) {
  if (app) app.handleEvent(event);
  else early.push(event);
}

/** @param {unknown} cause */
function crash(cause) {
  app = undefined;
  // What the link leads to may be the very cause.
  history.replaceState(null, "", location.pathname + location.search);
  showFault(`Tangram has stopped, by a fault of its own. ${SAFE}`, cause);
}

/**
 * @param {Store} store
 * @param {Workers} workers
 * @returns {(command: AppCommand | WindowCommand) => void}
 */
function commandRunner(store, workers) {
  const mirror = new Mirror((id, text) => app?.use({ id, text }));
  return (command) => {
    switch (command.kind) {
      case "store":
        return store.save(command.edits);
      case "locks":
        return store.hold(command.keys);
      case "download":
        return download(command.file);
      case "start":
        return workers.start(command.job, command.request);
      case "stop":
        return workers.stop(command.job);
      case "fetch":
        return carry(command.number, command.request, sendEvent);
      case "address":
        return showAddress(command.link, command.title, command.isStep);
      case "play":
        return play(command.samples, command.rate);
      case "pick":
        return pick(command.isPhoto, sendEvent);
      case "copy":
        return copy(command.text);
      case "paste":
        return paste(sendEvent);
      case "mirror":
        uncover();
        return mirror.show(command.elements);
      case "theme":
        return tint(command.colour, command.ink);
    }
  };
}

function watchPage() {
  globalThis.tangramCrashed = crash;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  canvas.addEventListener("webglcontextlost", () => {
    sendEvent({ focus: false });
    showFault(`The browser has taken the picture away, as it may when memory is short. ${SAFE}`);
  });
  addEventListener("focus", () => sendEvent({ focus: !document.hidden }));
  addEventListener("blur", () => sendEvent({ focus: false }));
  addEventListener("pagehide", () => sendEvent({ focus: false }));
  document.addEventListener("visibilitychange", () => sendEvent({ focus: !document.hidden }));
  if (document.hidden) sendEvent({ focus: false });
  // A page that was put on ice has not heard what other tabs have stored since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // eframe would take a second finger for a click, and let go of what the first one holds.
  for (const kind of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(kind, (event) => event.isPrimary || event.stopPropagation(), { capture: true });
  }
  // The app's keys that a browser would take for its own.
  canvas.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === "F1" || (isCommand && ["a", "d", "f", "y", "z"].includes(event.key))) event.preventDefault();
  });
}

async function main() {
  // eframe is given this same context. It smooths its edges itself.
  const plain = { antialias: false, depth: false };
  if (!canvas.getContext("webgl2", plain) && !canvas.getContext("webgl", plain)) {
    return showFault("Tangram draws with WebGL, which this browser lacks or has switched off. Try another browser.");
  }
  watchPage();
  const [store, workers] = [new Store(sendEvent), new Workers(sendEvent)];
  const program = load("page", (bytes) => showProgress(bytes / Number(document.body.dataset.bytes)));
  const [module, files] = await Promise.all([program, store.load()]);
  await init({ module_or_path: module });
  watchAddress(sendEvent);
  watchFiles(sendEvent);
  const setup = {
    address: location.href,
    isReturn: isReturn(),
    files,
    locks: store.foreignLocks(),
    seed: (Math.random() * 2 ** 32) >>> 0,
  };
  app = await open(canvas, setup, commandRunner(store, workers));
  early.splice(0).forEach(sendEvent);
  // Over plain http there is no service worker, and the app needs the network at each visit.
  workers
    .program()
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .then((registration) => registration?.active?.postMessage(import.meta.url))
    .catch(console.warn);
}

main().catch((error) => showFault("Tangram could not be loaded. Check the network, or try a newer browser.", error));
