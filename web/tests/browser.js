// Headless Chromium on the built site, used as a person would. Widgets are found in the app's ARIA mirror.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { ROOT } from "../tools/commands.js";
import { serve } from "./host.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 960, height: 600 }, hasTouch: true, isMobile: true };
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2.625,
  hasTouch: true,
  isMobile: true,
};
/** A name of this computer under which it is no secure context, as a school's own server is not. */
export const PLAIN_HOST = "school.test";
export const fixture = (path) => join(ROOT, "tests", "fixtures", path);

export function launch(...args) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(executablePath, "Install Chromium, or set CHROMIUM to its path.");
  const hosts = `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: ["--enable-unsafe-swiftshader", "--no-proxy-server", hosts, ...args],
  });
}

/** Serves the site from a subfolder for one file's tests. Each fails on a script's error or a request to elsewhere. */
export function useSite(...args) {
  const site = { faults: [] };
  let server;
  before(async () => {
    const served = await serve(join(ROOT, "web"), 0);
    [server, site.address, site.browser] = [served.server, `${served.address}dist/`, await launch(...args)];
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    assert.deepEqual(site.faults.splice(0), []);
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });
  /** Makes a fresh profile. Its screen has few pixels by default, since drawing without a GPU is slow. */
  site.profile = async (device = DESKTOP) => {
    const context = await site.browser.newContext({ deviceScaleFactor: 0.5, ...device });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => site.faults.push(String(error.error())));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (!["blob:", "data:", "file:"].includes(protocol) && !["127.0.0.1", PLAIN_HOST].includes(hostname))
        site.faults.push(request.url());
    });
    return context;
  };
  /** A new tab of a profile, or of a fresh one. */
  site.open = async (link = "", profile = undefined) =>
    Tab.open(profile ?? (await site.profile()), new URL(link, site.address).href);
  return site;
}

/** Calls `ask` until its answer is truthy, and returns that answer. `what` describes it for the failure. */
export async function until(what, ask) {
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 50))) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`it never came to this: ${what}`);
}

export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Tab {
  /** `frame` is the selector of the iframe that the app is in, if it is in one. */
  static async open(context, address, frame = undefined) {
    const tab = Object.assign(new Tab(), { context, frame, page: await context.newPage() });
    await tab.page.goto(address);
    await tab.ready();
    tab.fingers = (await tab.page.evaluate(() => navigator.maxTouchPoints)) && (await context.newCDPSession(tab.page));
    return tab;
  }

  get root() {
    return this.frame ? this.page.frameLocator(this.frame) : this.page;
  }

  async ready() {
    await this.root.locator("#cover").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  get link() {
    return new URL(this.page.url()).hash;
  }

  find(role, name) {
    return this.root.locator("#mirror").getByRole(role, { name, exact: true }).last();
  }

  /** Waits for words on the screen. */
  async sees(words) {
    await this.root.locator("#mirror").getByText(words).first().waitFor();
  }

  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Where a widget is, once it has come to rest. */
  async place(role, name) {
    let last;
    return until(`${name} lies still`, async () => {
      await this.frames();
      const [before, now] = [JSON.stringify(last), await this.find(role, name).boundingBox()];
      last = now;
      return before === JSON.stringify(now) && now;
    });
  }

  /** Drags with the mouse, or with a finger where there is a touch screen. */
  async drag(from, to = from, steps = 6) {
    const touch = (type, ...touchPoints) => this.fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { mouse } = this.page;
    if (this.fingers) await touch("touchStart", from);
    else await mouse.move(from.x, from.y).then(() => mouse.down());
    for (let step = 1; step <= steps && to !== from; step++) {
      const [x, y] = ["x", "y"].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps);
      await (this.fingers ? touch("touchMove", { x, y }) : mouse.move(x, y));
      await this.frames(1);
    }
    await (this.fingers ? touch("touchEnd") : mouse.up());
    await this.frames();
  }

  /** Clicks or taps the canvas where each of these is drawn. */
  async press(...names) {
    for (const name of names) await this.drag(middle(await this.place("button", name)));
  }

  async type(field, text) {
    await this.drag(middle(await this.place("textbox", field)));
    await this.page.keyboard.insertText(text);
    await until(`${field} has ${text}`, async () => (await this.find("textbox", field).inputValue()).includes(text));
  }

  /** Where each piece lies on the board, in words. */
  async pieces() {
    await this.place("button", /^Piece 1,/);
    const all = this.root.getByRole("button", { name: /^Piece \d+,/ });
    return all.evaluateAll((elements) => elements.map((piece) => piece.getAttribute("aria-description")));
  }

  /** Presses the named buttons, and returns the `count` files that are then downloaded, in the order of their names. */
  async downloads(count, ...names) {
    const begun = [];
    this.page.on("download", (download) => begun.push(download));
    await this.press(...names);
    await until(`${count} files come`, () => begun.length >= count);
    const read = async (download) => {
      const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
      return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer: bytes };
    };
    return (await Promise.all(begun.map(read))).sort((a, b) => a.name.localeCompare(b.name));
  }

  async download(...names) {
    return (await this.downloads(1, ...names))[0];
  }

  async choose(...files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(/^Choose (a file|files)$/)]);
    await chooser.setFiles(files);
  }

  /** The keys in the browser's database. */
  async stored() {
    return (await this.#storedFiles()).paths;
  }

  async storedTexts() {
    return (await this.#storedFiles()).texts;
  }

  #storedFiles() {
    return this.page.evaluate(async () => {
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await answer(indexedDB.open("tangram"));
      const store = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      database.close();
      return { paths, texts: files.map((bytes) => new TextDecoder().decode(bytes)) };
    });
  }
}
