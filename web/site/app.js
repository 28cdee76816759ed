// Starts the app on the page, runs its commands, and sends it the page's events. The site and bundles both use this.

/** @import { AppCommand, Bytes, PageEvent, Setup, WindowCommand } from "./messages.js" */
/** @import { App } from "./page-program.js" */
/** @import { Workers } from "./workers.js" */

import { copy, paste } from "./clipboard.js";
import { Mirror } from "./mirror.js";
import { canvas, hideCover, setFullScreen, setTheme, showFault } from "./page.js";
import init, { open } from "./page-program.js";
import "./sharpness.js";
import { playSound } from "./sound.js";
import { decode } from "./text.js";
import { setLanguage } from "./words.js";

/**
 * What the site or a bundle provides to the app.
 * @typedef {object} Host
 * @property {Promise<WebAssembly.Module>} program The page's program.
 * @property {Promise<Bytes>} typeface
 * @property {Promise<Omit<Setup, "address" | "seed">>} setup
 * @property {Workers} workers
 * @property {(name: string) => Promise<Bytes>} siteFile Gets a file by the name that `src/fetched.rs` gives it.
 * @property {(command: AppCommand | WindowCommand) => void} runCommand Runs the commands that the two handle
 * differently.
 */

/** Milliseconds after which a file of the site that has not come is fetched again. */
const RETRY_DELAY = 15_000;

/** @type {App | undefined} */
let app;
/** @type {PageEvent[]} Events that wait for the app to start. */
const pendingEvents = [];

/** @param {PageEvent} event */
export function sendEvent(event) {
  if (app) app.handleEvent(event);
  else pendingEvents.push(event);
}

/** @param {unknown} cause */
function crash(cause) {
  app = undefined;
  // The link is dropped, since opening it again could repeat the crash.
  history.replaceState(null, "", location.pathname + location.search);
  showFault("page-crashed", cause);
}

/**
 * Sends the app a file of the site, however many tries that takes. It hears of the first failure.
 * @param {string} name
 * @param {Host["siteFile"]} siteFile
 */
async function sendSiteFile(name, siteFile) {
  for (let tries = 1; ; tries++) {
    const bytes = await siteFile(name).catch(() => undefined);
    if (bytes) return sendEvent({ siteFile: { name, bytes } });
    if (tries === 1) sendEvent({ noSiteFile: name });
    await new Promise((resolve) => {
      setTimeout(resolve, RETRY_DELAY);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/**
 * @param {Host} host
 * @returns {(command: AppCommand | WindowCommand) => void}
 */
function commandRunner({ workers, siteFile, runCommand }) {
  const mirror = new Mirror((id, text) => app?.use({ id, text }));
  return (command) => {
    switch (command.kind) {
      case "start":
        return workers.start(command);
      case "stop":
        return workers.stop(command.job);
      case "siteFile":
        return sendSiteFile(command.name, siteFile);
      case "language":
        setLanguage(command.tag, command.text);
        return runCommand(command);
      case "play":
        return playSound(command.samples, command.rate);
      case "copy":
        return copy(command.text);
      case "paste":
        return paste(sendEvent);
      case "fullScreen":
        return setFullScreen(command.isOn);
      case "mirror":
        hideCover();
        return mirror.show(command.elements);
      case "theme":
        return setTheme(command.colour, command.ink);
      default:
        return runCommand(command);
    }
  };
}

function watchPage() {
  globalThis.tangramCrashed = crash;
  globalThis.tangramDecode = decode;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  canvas.addEventListener("webglcontextlost", () => {
    sendEvent({ focus: false });
    showFault("page-picture-lost");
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

/**
 * @param {Host} host
 * @returns {Promise<App | undefined>} The running app, or nothing if this browser cannot draw it.
 */
export async function startApp(host) {
  // eframe later gets the context that is created here, and does its own antialiasing.
  const contextOptions = { antialias: false, depth: false };
  if (!canvas.getContext("webgl2", contextOptions) && !canvas.getContext("webgl", contextOptions)) {
    showFault("page-no-webgl");
    return;
  }
  watchPage();
  const [module, typeface, setup] = await Promise.all([host.program, host.typeface, host.setup]);
  await init({ module_or_path: module });
  const seed = (Math.random() * 2 ** 32) >>> 0;
  app = await open(canvas, { ...setup, address: location.href, seed }, typeface, commandRunner(host));
  pendingEvents.splice(0).forEach(sendEvent);
  return app;
}
