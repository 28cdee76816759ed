// Measures the site in Chromium: npm run bench -- [FOLDER...]
//
// Each FOLDER is another built site, such as an earlier release's, which takes turns with this one.

import assert from "node:assert/strict";
import { DIST } from "../tools/build.js";
import { DESKTOP, launch, middle, PHONE, Tab, until } from "./browser.js";
import { serve } from "./host.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8 };

const sites = await Promise.all(
  [DIST, ...process.argv.slice(2)].map(async (folder) => ({ folder, ...(await serve(folder, 0)) })),
);
const browser = await launch();
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in the page. Records when the cover lifts in `ready`, and the duration of each frame that draws in `times`. */
function recordTimings() {
  const [requestFrame, clear] = [requestAnimationFrame, WebGL2RenderingContext.prototype.clear];
  let hasDrawn = false;
  Object.assign(window, { times: [] });
  WebGL2RenderingContext.prototype.clear = function (mask) {
    hasDrawn = true;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (frame) =>
    requestFrame((time) => {
      const start = performance.now();
      hasDrawn = false;
      frame(time);
      if (hasDrawn) times.push(performance.now() - start);
    });
  new MutationObserver(() => {
    if (document.getElementById("cover")?.hidden)
      requestFrame(() => requestFrame(() => (window.ready ??= performance.now())));
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/** Opens `link`, and returns the time and the download until the board shows. Also checks that a piece can be moved. */
async function visit(context, site, link) {
  const sentBefore = site.sent.bytes;
  const tab = Object.assign(new Tab(), { context, page: await context.newPage() });
  const session = await context.newCDPSession(tab.page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await tab.page.goto(site.address + link);
  const ready = await until("it is ready", () => tab.page.evaluate(() => window.ready));
  const sizes = () =>
    performance
      .getEntries()
      .filter((entry) => entry.responseEnd < ready)
      .map((entry) => entry.transferSize ?? 0);
  const bytes = (await tab.page.evaluate(sizes)).reduce((sum, size) => sum + size);
  const [before, from] = [await tab.pieces(), middle(await tab.place("button", "Piece 6, square"))];
  await tab.drag(from, { x: from.x + 120, y: from.y });
  assert.notDeepEqual(await tab.pieces(), before);
  await until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  await tab.page.close();
  return { seconds: ready / 1000, megabytes: bytes / 1e6, megabytesInAll: (site.sent.bytes - sentBefore) / 1e6 };
}

for (const link of ["", "#daily/2026-05-31"]) {
  const runs = new Map(sites.map((site) => [site, []]));
  for (const site of Array.from({ length: RUNS }, () => sites).flat()) {
    const context = await browser.newContext(DESKTOP);
    await context.addInitScript(recordTimings);
    const first = await visit(context, site, link);
    runs.get(site).push({ first, second: await visit(context, site, link || "#puzzle/step-1") });
    await context.close();
  }
  for (const [{ folder }, all] of runs) {
    const summary = (measure) => [0.5, 1].map((share) => quantile(all.map(measure), share).toFixed(2)).join(" / ");
    const [seconds, early, inAll] = ["seconds", "megabytes", "megabytesInAll"].map((key) =>
      summary((run) => run.first[key]),
    );
    const visits = `first visit ${seconds} s, ${early} MB, ${inAll} MB in all; second ${summary((run) => run.second.seconds)} s`;
    console.log(`${folder}${link}, median / worst: ${visits}`);
  }
}

const DRAGS = [
  ["desktop", DESKTOP, "#puzzle/swan"],
  ["phone", PHONE, "#puzzle/swan"],
  ["desktop", DESKTOP, "#editor/swan"],
];
for (const [name, device, link, { address, folder }] of DRAGS.flatMap((drag) => sites.map((site) => [...drag, site]))) {
  const context = await browser.newContext(device);
  await context.addInitScript(recordTimings);
  const tab = await Tab.open(context, address + link);
  await until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const [from, board] = [await tab.place("button", "Piece 6, square"), await tab.place("img", "Board")];
  await tab.page.evaluate(() => times.splice(0));
  await tab.drag(middle(from), { x: board.x + 0.7 * board.width, y: board.y + 0.3 * board.height }, 200);
  const times = await tab.page.evaluate(() => times);
  const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(1));
  console.log(`dragging, ${name}, ${folder}${link}: median ${median} ms, 95% ${slow} ms, of ${times.length} frames`);
  await context.close();
}
await browser.close();
for (const { server } of sites) server.close();
