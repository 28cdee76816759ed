// Loads the app, carries out its orders, and tells it the page's news.

/** @import { News, Order } from "./letters.js" */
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
/** @type {News[]} What has come while there is no app to hear it. */
const early = [];

/** @param {News} news */
function tell(news) {
  if (app) app.hear(news);
  else early.push(news);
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
 * @returns {(order: Order) => void}
 */
function obeying(store, workers) {
  const mirror = new Mirror((id, text) => app?.use({ id, text }));
  return (order) => {
    switch (order.kind) {
      case "store":
        return store.save(order.edits);
      case "locks":
        return store.hold(order.keys);
      case "download":
        return download(order.file);
      case "start":
        return workers.start(order.errand, order.request);
      case "stop":
        return workers.stop(order.errand);
      case "fetch":
        return carry(order.number, order.request, tell);
      case "address":
        return showAddress(order.link, order.title, order.isStep);
      case "play":
        return play(order.samples, order.rate);
      case "pick":
        return pick(order.isPhoto, tell);
      case "copy":
        return copy(order.text);
      case "paste":
        return paste(tell);
      case "mirror":
        uncover();
        return mirror.show(order.elements);
      case "theme":
        return tint(order.colour, order.ink);
    }
  };
}

function watchPage() {
  globalThis.tangramCrashed = crash;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  canvas.addEventListener("webglcontextlost", () => {
    tell({ focus: false });
    showFault(`The browser has taken the picture away, as it may when memory is short. ${SAFE}`);
  });
  addEventListener("focus", () => tell({ focus: !document.hidden }));
  addEventListener("blur", () => tell({ focus: false }));
  addEventListener("pagehide", () => tell({ focus: false }));
  document.addEventListener("visibilitychange", () => tell({ focus: !document.hidden }));
  if (document.hidden) tell({ focus: false });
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
  const [store, workers] = [new Store(tell), new Workers(tell)];
  const program = load("page", (bytes) => showProgress(bytes / Number(document.body.dataset.bytes)));
  const [module, files] = await Promise.all([program, store.load()]);
  await init({ module_or_path: module });
  watchAddress(tell);
  watchFiles(tell);
  const setup = {
    address: location.href,
    isReturn: isReturn(),
    files,
    locks: store.foreignLocks(),
    seed: (Math.random() * 2 ** 32) >>> 0,
  };
  app = await open(canvas, setup, obeying(store, workers));
  early.splice(0).forEach(tell);
  // Over plain http there is no service worker, and the app needs the network at each visit.
  workers
    .program()
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .then((registration) => registration?.active?.postMessage(import.meta.url))
    .catch(console.warn);
}

main().catch((error) => showFault("Tangram could not be loaded. Check the network, or try a newer browser.", error));
