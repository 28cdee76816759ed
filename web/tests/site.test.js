import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { joined, split } from "../site/streams.js";
import { decode } from "../site/text.js";
import { unpacked } from "../site/unpack.js";
import { assemble, checkSizes } from "../tools/build.js";
import { start } from "../tools/program.js";
import { fixture, middle, Tab, until, useSite } from "./browser.js";
import { FILES, host, isKept } from "./versions.js";

const site = useSite();
const folderOf = (tab) => tab.page.evaluate(() => document.querySelector("script").src.match(/app-\w+/)[0]);

for (const name of ["page", "tools"]) {
  test(`the program "${name}" makes the desktop's puzzles, keys and verdicts`, async () => {
    const [script, packed] = [FILES.get(`${name}-program.js`), FILES.get(`${name}-program.bin`)];
    const { fingerprint } = await start({ script, wasm: joined(await unpacked(new Blob([packed]).stream())) });
    assert.equal(fingerprint(), readFileSync(fixture("fingerprint.txt"), "utf8"));
  });
}

test("a program comes back from its streams byte for byte, even with unknown instructions or cut short", () => {
  const everyOpcode = Array.from({ length: 1024 }, (_, index) => (index * 37 + (index >> 8)) % 256);
  // The header is followed by a section of code with one function, which has no locals and 1025 bytes.
  const program = Uint8Array.from([...Buffer.from("\0asm\x01\0\0\0"), 10, 0x84, 8, 1, 0x81, 8, 0, ...everyOpcode]);
  for (let length = 0; length <= program.length; length++) {
    assert.deepEqual(joined(split(program.subarray(0, length))), program.subarray(0, length));
  }
  assert.notDeepEqual(split(program).subarray(-program.length), program);
});

test("a stored file that is not UTF-8 is read in the encoding that it names, or else as Windows-1252", () => {
  const declared = '<?xml version="1.0" encoding="windows-1251"?>';
  assert.equal(decode(Buffer.from(`${declared}\xca\xee\xf2`, "latin1")), `${declared}Кот`);
  assert.equal(decode(Buffer.from("\ufeffКот", "utf16le")), "Кот");
  assert.equal(decode(Buffer.from("Bär", "latin1")), "Bär");
});

test("playing fetches no tools, after a bar has shown the page's program coming", async () => {
  const [profile, fetched] = [await site.profile(), []];
  profile.on("request", (request) => fetched.push(request.url()));
  const tab = await site.open("#daily", profile);
  const [before, from] = [await tab.pieces(), middle(await tab.place("button", "Piece 6, square"))];
  await tab.drag(from, { x: from.x + 250, y: from.y });
  assert.notDeepEqual(await tab.pieces(), before);
  assert.equal(await tab.page.locator("#progress").evaluate((bar) => bar.value), 1);
  await tab.press("Hint", "Home", "Surprise me", "Any");
  await until("a surprise comes", () => tab.link.startsWith("#surprise"));
  await isKept(tab);
  assert.deepEqual(
    fetched.filter((address) => /tools-program.bin|template|language-|font-|letters/.test(address)),
    [],
  );
});

test("a site is refused if it takes over 2.5 MB before the first move in some language", () => {
  const withLanguage = (size) => {
    const sizes = { "page-program.bin": 2e6, "typeface.bin": 2e5, "language-de.bin": 1, "language-ja.bin": size };
    return new Map(Object.entries(sizes).map(([name, size]) => [`app/${name}`, Buffer.alloc(size)]));
  };
  assert.match(checkSizes(withLanguage(3e5)), / 2500000 /);
  assert.throws(() => checkSizes(withLanguage(3e5 + 1)), /limits/);
});

test("a site is refused if it takes over 2 MB before the first move, or over 3.5 MB for playing", () => {
  const withSizes = (page, typeface) => {
    const sizes = { "page-program.bin": page, "typeface.bin": typeface, "tools-program.bin": 4e6 };
    return new Map(Object.entries(sizes).map(([name, size]) => [`app/${name}`, Buffer.alloc(size)]));
  };
  assert.match(checkSizes(withSizes(2e6, 1.5e6)), /^2000000 .* 3500000 /);
  assert.throws(() => checkSizes(withSizes(2e6 + 1, 0)), /limits/);
  assert.throws(() => checkSizes(withSizes(2e6, 1.5e6 + 1)), /limits/);
});

test("it can be installed, plays offline after one visit, and prints offline once it has printed", async (context) => {
  const { address, publish, stop } = await host(context);
  const first = await site.open(address);
  await isKept(first);
  const session = await first.context.newCDPSession(first.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await first.page.close();
  publish(new Map([["elsewhere.txt", ""]]));
  const tab = await site.open(`${address}?from=mail#puzzle/cat`, first.context);
  await tab.press("Hint");
  await tab.sees("Take the");
  await tab.press("More", "Print or share", "Print");
  await tab.sees("Check the network");

  publish(assemble(FILES));
  await tab.download("Save as PDF");
  const tools = `${await folderOf(tab)}/tools-program.bin`;
  await until("the tools are kept", () => tab.page.evaluate(async (path) => Boolean(await caches.match(path)), tools));
  stop();
  await first.context.setOffline(true);
  await tab.reload();
  assert.equal((await tab.download("More", "Print or share", "Print", "Save as PDF")).name, "cat.pdf");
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
  publish(new Map([...next].map(([path, bytes]) => [path, path.endsWith("page-program.bin") ? "half" : bytes])));
  assert.equal(await update(), "redundant");
  const during = await site.open(address, playing.context);
  assert.equal(await folderOf(during), old);
  await during.page.close();

  publish(next);
  assert.equal(await update(), "activated");
  const later = await site.open(address, playing.context);
  assert.notEqual(await folderOf(later), old);
  // The host no longer has the files of the game that is under way.
  const oldWorker = await playing.page.evaluate(
    async (folder) => (await fetch(`${folder}/page-worker.js`)).text(),
    old,
  );
  assert.deepEqual(
    [oldWorker, await playing.page.evaluate(() => isUntouched)],
    [String(FILES.get("page-worker.js")), true],
  );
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
