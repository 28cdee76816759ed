// Loads the app, runs its commands, and sends it the page's events.

/** @import { AppCommand, PageEvent, WindowCommand } from "./messages.js" */
/** @import { App } from "./page-program.js" */

import { isReturn, showAddress, watchAddress } from "./address.js";
import { copy, paste } from "./clipboard.js";
import { download, pickFiles, watchFiles } from "./files.js";
import { loadProgram } from "./load.js";
import { Mirror } from "./mirror.js";
import { sendRequest } from "./network.js";
import { canvas, hideCover, setTheme, showFault, showProgress } from "./page.js";
import init, { open } from "./page-program.js";
import "./sharpness.js";
import { playSound } from "./sound.js";
import { Store } from "./store.js";
import { Workers } from "./workers.js";

const WORK_IS_SAFE = "Your work is safe, up to your last move.";

/** @type {App | undefined} */
let app;
/** @type {PageEvent[]} Events that wait for the app to start. */
const pendingEvents = [];

/** @param {PageEvent} event */
function sendEvent(event) {
  if (app) app.handleEvent(event);
  else pendingEvents.push(event);
}

/** @param {unknown} cause */
function crash(cause) {
  app = undefined;
  // The link is dropped, since opening it again could repeat the crash.
  history.replaceState(null, "", location.pathname + location.search);
  showFault(`Tangram has stopped, by a fault of its own. ${WORK_IS_SAFE}`, cause);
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
        return store.setLocks(command.keys);
      case "download":
        return download(command.file);
      case "start":
        return workers.start(command.job, command.request);
      case "stop":
        return workers.stop(command.job);
      case "fetch":
        return sendRequest(command.number, command.request, sendEvent);
      case "address":
        return showAddress(command.link, command.title, command.isStep);
      case "play":
        return playSound(command.samples, command.rate);
      case "pick":
        return pickFiles(command.isPhoto, sendEvent);
      case "copy":
        return copy(command.text);
      case "paste":
        return paste(sendEvent);
      case "mirror":
        hideCover();
        return mirror.show(command.elements);
      case "theme":
        return setTheme(command.colour, command.ink);
    }
  };
}

function watchPage() {
  globalThis.tangramCrashed = crash;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  canvas.addEventListener("webglcontextlost", () => {
    sendEvent({ focus: false });
    showFault(`The browser has taken the picture away, as it may when memory is short. ${WORK_IS_SAFE}`);
  });
  addEventListener("focus", () => sendEvent({ focus: !document.hidden }));
  addEventListener("blur", () => sendEvent({ focus: false }));
  addEventListener("pagehide", () => sendEvent({ focus: false }));
  document.addEventListener("visibilitychange", () => sendEvent({ focus: !document.hidden }));
  if (document.hidden) sendEvent({ focus: false });
  // A page restored from the back/forward cache has missed what other tabs stored meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // eframe would take a second finger for a click, and let go of what the first one holds.
  for (const kind of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(kind, (event) => event.isPrimary || event.stopPropagation(), { capture: true });
  }
  // Keeps the browser from acting on the app's shortcuts.
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey;
    if (event.key === "F1" || (isShortcut && ["a", "d", "f", "y", "z"].includes(event.key))) event.preventDefault();
  });
}

async function main() {
  // eframe later gets the context that is created here, and does its own antialiasing.
  const contextOptions = { antialias: false, depth: false };
  if (!canvas.getContext("webgl2", contextOptions) && !canvas.getContext("webgl", contextOptions)) {
    return showFault("Tangram draws with WebGL, which this browser lacks or has switched off. Try another browser.");
  }
  watchPage();
  const [store, workers] = [new Store(sendEvent), new Workers(sendEvent)];
  const program = loadProgram("page", (bytes) => showProgress(bytes / Number(document.body.dataset.bytes)));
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
  pendingEvents.splice(0).forEach(sendEvent);
  // The service worker caches the site for use offline. Over plain http there is none.
  workers
    .program()
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .then((registration) => registration?.active?.postMessage(import.meta.url))
    .catch(console.warn);
}

main().catch((error) => showFault("Tangram could not be loaded. Check the network, or try a newer browser.", error));
