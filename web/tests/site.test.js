import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { assemble, checkFirstVisit, DIST, write } from "../tools/build.js";
import { start } from "../tools/program.js";
import { fixture, middle, Tab, until, useSite } from "./browser.js";
import { serve } from "./host.js";

const site = useSite();
const FOLDER = join(
  DIST,
  readdirSync(DIST).find((name) => name.startsWith("app-")),
);
const FILES = new Map(readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name))]));

/** The site on a host of its own, which can be given another version or switched off. */
async function host(context) {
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

const isKept = (tab) => until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
const folderOf = (tab) => tab.page.evaluate(() => document.querySelector("script").src.match(/app-\w+/)[0]);

for (const name of ["page", "worker"]) {
  test(`the ${name}'s program makes the desktop's puzzles, keys and verdicts`, async () => {
    const [script, packed] = [FILES.get(`${name}-program.js`), FILES.get(`${name}-program.bin`)];
    const { fingerprint } = await start({ script, wasm: gunzipSync(packed) });
    assert.equal(fingerprint(), readFileSync(fixture("fingerprint.txt"), "utf8"));
  });
}

test("a move is made before the workers' program has come, after a bar has shown the page's", async () => {
  const profile = await site.profile();
  await profile.route("**/worker-program.bin", () => {});
  const tab = await site.open("#daily", profile);
  const [before, from] = [await tab.pieces(), middle(await tab.place("button", "Piece 6, square"))];
  await tab.drag(from, { x: from.x + 250, y: from.y });
  assert.notDeepEqual(await tab.pieces(), before);
  assert.equal(await tab.page.locator("#progress").evaluate((bar) => bar.value), 1);
});

test("a site is refused if its first visit would take over 3 MB, gzipped", () => {
  const withPage = (bytes) =>
    new Map([
      ["app/page-program.bin", randomBytes(bytes)],
      ["app/worker-program.bin", randomBytes(1e5)],
    ]);
  assert.equal(checkFirstVisit(withPage(2.99e6)), 2.99e6);
  assert.throws(() => checkFirstVisit(withPage(3.01e6)), /first visit/);
});

test("it can be installed, and after one visit it all works offline", async (context) => {
  const { address, stop } = await host(context);
  const first = await site.open(address);
  await isKept(first);
  const session = await first.context.newCDPSession(first.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await first.page.close();
  stop();
  await first.context.setOffline(true);
  const tab = await site.open(`${address}?from=mail#puzzle/cat`, first.context);
  await tab.press("Hint");
  await tab.sees("Take the");
  assert.equal((await tab.download("More", "Print", "Save as PDF")).name, "cat.pdf");
});

test("an update comes whole or not at all, and leaves a game alone", async (context) => {
  const { address, publish } = await host(context);
  const playing = await site.open(`${address}#puzzle/swan`);
  await isKept(playing);
  const old = await folderOf(playing);
  await playing.page.evaluate(() => Object.assign(window, { isUntouched: true }));
  const update = () =>
    playing.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) await new Promise((next) => setTimeout(next, 50));
      return installing.state;
    });
  const next = assemble(new Map(FILES).set("style.css", Buffer.from(`${FILES.get("style.css")}\n`)));
  publish(new Map([...next].map(([path, bytes]) => [path, path.endsWith("worker-program.bin") ? "half" : bytes])));
  assert.equal(await update(), "redundant");
  const during = await site.open(address, playing.context);
  assert.equal(await folderOf(during), old);
  await during.page.close();

  publish(next);
  assert.equal(await update(), "activated");
  const later = await site.open(address, playing.context);
  assert.notEqual(await folderOf(later), old);
  // The host no longer has the files of the game that is under way.
  const oldWorker = await playing.page.evaluate(async (folder) => (await fetch(`${folder}/worker.js`)).text(), old);
  assert.deepEqual([oldWorker, await playing.page.evaluate(() => isUntouched)], [String(FILES.get("worker.js")), true]);
  await playing.page.close();
  await later.reload();
  await until("the old one is dropped", async () => (await later.page.evaluate(() => caches.keys())).length === 1);
});

test("there is a plain message without WebGL, and where the program cannot be fetched", async () => {
  const [blind, cut] = [await site.profile(), await site.profile()];
  await blind.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await cut.route("**/page-program.bin", (route) =>
    route.fulfill({ body: FILES.get("page-program.bin").subarray(0, 9999) }),
  );
  for (const [profile, words] of [
    [blind, "draws with WebGL"],
    [cut, "could not be loaded"],
  ]) {
    const page = await profile.newPage();
    await page.goto(site.address);
    await page.getByRole("alert").getByText(words).waitFor();
  }
});

test("after a crash there is a plain message, and the work is safe", async () => {
  const tab = await Tab.open(await site.browser.newContext(), `${site.address}#puzzle/swan`);
  const from = middle(await tab.place("button", "Piece 6, square"));
  await tab.drag(from, { x: from.x + 250, y: from.y });
  const board = await tab.pieces();
  // eframe panics without its clock.
  await tab.page.evaluate(() => Object.defineProperty(window, "performance", { value: undefined }));
  await tab.page.mouse.click(600, 300);
  await tab.page.getByRole("alert").getByText("Your work is safe").waitFor();
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Start again" }).click()]);
  await tab.press("Play it");
  assert.deepEqual(await tab.pieces(), board);
});
