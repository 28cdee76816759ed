// Firefox and WebKit, driven by WebDriver on a virtual display. A `DrivenTab` does a part of what Chromium's `Tab`
// does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { middle, until } from "./browser.js";

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "network.proxy.type": 0 } } },
  },
  // The driver starts WebKitGTK's MiniBrowser.
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class DrivenTab {
  /** Starts a browser that is closed when the test ends. */
  static async start(context, { driver, capabilities }) {
    const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "tangram-browser-"))];
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
    const command = ["--auto-servernum", "--server-args=-screen 0 1100x800x24", driver, `--port=${port}`];
    const child = spawn("xvfb-run", command, { env, stdio: "ignore", detached: true });
    const ended = once(child, "exit");
    const tab = Object.assign(new DrivenTab(), { address: `http://127.0.0.1:${port}` });
    context.after(async () => {
      await tab.call("DELETE", "").catch(() => {});
      process.kill(-child.pid);
      await ended;
      rmSync(home, { recursive: true, maxRetries: 5 });
    });
    await until(`${driver} has started`, () => tab.call("GET", "/status").catch(() => false));
    const { sessionId } = await tab.call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    tab.address += `/session/${sessionId}`;
    await tab.call("POST", "/window/rect", { x: 0, y: 0, width: 900, height: 700 });
    return tab;
  }

  async call(method, path, body = undefined) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }

  evaluate(action, ...args) {
    return this.call("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  async open(url) {
    await this.call("POST", "/url", { url: "about:blank" });
    await this.call("POST", "/url", { url });
    await until("the app has started", async () => {
      const [isReady, words] = await this.evaluate(() => [cover.hidden, fault.textContent + cause.textContent]);
      assert.equal(words, "");
      return isReady;
    });
  }

  /** Describes the mirror's elements, once they have come to rest. */
  async elements() {
    const describe = () =>
      Array.from(document.querySelectorAll("#mirror *"), (element) => ({
        name: element.getAttribute("aria-label") ?? element.textContent,
        description: element.getAttribute("aria-description"),
        box: element.getBoundingClientRect().toJSON(),
      }));
    const frames =
      "const done = arguments[0]; requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done)))";
    let last;
    return until("the page lies still", async () => {
      await this.call("POST", "/execute/async", { script: frames, args: [] });
      const before = JSON.stringify(last);
      last = await this.evaluate(describe);
      return before === JSON.stringify(last) && last;
    });
  }

  sees(words) {
    return until(`it says ${words}`, async () => (await this.elements()).some(({ name }) => name.includes(words)));
  }

  place(_role, name) {
    return until(
      `there is ${name}`,
      async () => (await this.elements()).findLast((element) => element.name === name)?.box,
    );
  }

  async pieces() {
    return (await this.elements()).filter(({ name }) => /^Piece \d+,/.test(name)).map(({ description }) => description);
  }

  async drag(from, to = from) {
    const move = (share) => {
      const [x, y] = ["x", "y"].map((axis) => Math.round(from[axis] + share * (to[axis] - from[axis])));
      return [
        { type: "pointerMove", x, y },
        { type: "pause", duration: 40 },
      ];
    };
    const moves = to === from ? [] : [0.3, 0.6, 1].flatMap(move);
    const actions = [...move(0), { type: "pointerDown", button: 0 }, ...moves, { type: "pointerUp", button: 0 }];
    await this.call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async press(...names) {
    for (const name of names) await this.drag(middle(await this.place("button", name)));
  }
}
