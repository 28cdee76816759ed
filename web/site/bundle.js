// A bundle's page, which holds the app and one pack and fetches nothing. Progress goes to the learning platform that
// has opened the page, or else to the browser's storage.

/** @import { AppCommand, Bytes, WindowCommand } from "./messages.js" */

import { sendEvent, startApp } from "./app.js";
import { byId, showFault } from "./page.js";
import { Course } from "./scorm.js";
import { Store } from "./store.js";
import { compiled, unpacked } from "./unpack.js";
import { fetchAhead } from "./words.js";
import { Workers } from "./workers.js";

/**
 * @param {string} id
 * @returns {Bytes} The file that the page's element `id` holds in Base64.
 */
function embedded(id) {
  const text = atob(byId(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} id */
const streamOf = (id) => new Blob([embedded(id)]).stream();

/** @param {string} name */
const siteFile = async (name) => (name.includes(".") ? embedded(name) : unpacked(streamOf(name)));

async function main() {
  const language = document.documentElement.lang;
  const languageFiles = fetchAhead(language, siteFile);
  const course = byId("pack", HTMLScriptElement).hasAttribute("data-scorm") ? Course.find(sendEvent) : undefined;
  const store = course ? undefined : new Store("tangram-bundles", sendEvent);
  const [typeface, program] = [unpacked(streamOf("typeface")), compiled(streamOf("program"))];
  const workerScript = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  const workers = new Workers(sendEvent, { create: () => new Worker(workerScript), program: () => program, siteFile });
  const bundle = { pack: embedded("pack"), learner: course?.learner };
  const stored = store?.load() ?? Promise.resolve([]);
  const setup = Promise.all([stored, languageFiles]).then(([files, siteFiles]) => {
    return { isReturn: false, files, locks: store?.foreignLocks() ?? [], languages: [language], siteFiles, bundle };
  });
  /** @param {AppCommand | WindowCommand} command */
  const runCommand = (command) => {
    if (command.kind === "store") store?.save(command.edits);
    if (command.kind === "locks") store?.setLocks(command.keys);
    if (command.kind === "report") course?.report(command.report);
  };
  await startApp({ program, typeface, setup, workers, siteFile, runCommand });
  // The app has had its own listener since it started, so its last report comes first.
  addEventListener("pagehide", () => course?.finish());
}

main().catch((error) => showFault("page-not-started", error));
