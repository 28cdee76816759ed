// The built site on a host of its own, for tests of updates and of use offline.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assemble, DIST, write } from "../tools/build.js";
import { until } from "./browser.js";
import { serve } from "./host.js";

const FOLDER = join(
  DIST,
  readdirSync(DIST).find((name) => name.startsWith("app-")),
);
export const FILES = new Map(readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name))]));

/** The site on a host of its own, which can be given another version or switched off. */
export async function host(context) {
  const folder = mkdtempSync(join(tmpdir(), "tangram-site-"));
  const publish = (files) => write(join(folder, "games", "tangram"), files);
  publish(assemble(FILES));
  const { address, server } = await serve(folder, 0);
  const stop = () => server.close().closeAllConnections();
  context.after(() => {
    stop();
    rmSync(folder, { recursive: true });
  });
  return { address: `${address}games/tangram/`, publish, stop };
}

export const isKept = (tab) =>
  until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
