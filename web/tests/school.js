// A school for one test: the real server, which `cargo test --features server` has built, and a teacher's first steps.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DIST } from "../tools/build.js";
import { ROOT } from "../tools/commands.js";
import { PLAIN_HOST, TABLET } from "./browser.js";

export const PROGRAM = process.env.TANGRAM_BIN ?? join(ROOT, "target", "debug", "tangram");
export const PIN = "2468";

/** Starts a server that stops when the test ends, and writes a pack file with the first lesson and the swan. */
export async function startServer(context) {
  const home = mkdtempSync(join(tmpdir(), "tangram-server-"));
  const options = { env: { ...process.env, TANGRAM_HOME: home }, stdio: ["ignore", "pipe", "inherit"] };
  const [firstLesson] = JSON.parse(execFileSync(PROGRAM, ["list", "--json"], options));
  const pack = join(home, "week-3.zip");
  execFileSync(PROGRAM, ["pack", firstLesson.name, "swan", "-o", pack, "--title", "Week 3"], options);
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--site", DIST], options);
  const ended = once(child, "exit");
  context.after(async () => {
    child.kill();
    await ended;
    rmSync(home, { recursive: true });
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const localAddress = String(line).match(/http:\S+/)?.[0] ?? assert.fail(`${PROGRAM} does not serve`);
  // Tablets reach a teacher's laptop by plain http.
  const networkAddress = localAddress.replace("127.0.0.1", PLAIN_HOST);
  return { localAddress, networkAddress, pack, lessonTitle: firstLesson.title };
}

/** Makes a class in the app and assigns it the pack. Returns the teacher's tab and key, and the class's code. */
export async function teach(site, server, title) {
  const tab = await site.open(`${server.localAddress}#puzzles`, await site.profile(TABLET));
  await tab.press("Home", "More", "Packs", "Add a pack");
  await tab.choose(server.pack);
  await tab.press("Not now", "Home", "More", "Play together", "Make a class");
  await tab.type("Name of the class", title);
  await tab.type("PIN", PIN);
  const [response] = await Promise.all([tab.page.waitForResponse(/classes$/), tab.press("Make the class")]);
  const sheet = await tab.download("Save or print the key");
  assert.equal(sheet.buffer.toString("latin1", 0, 5), "%PDF-");
  await tab.press("I have it safe", "Assign Week 3");
  const { secret, code } = await response.json();
  return { tab, key: secret, code };
}

/** Makes a class with the pack through the API. Returns its code, and `wins`, which fetches its number of wins. */
export async function classByApi(server, title) {
  const callApi = async (path, options) => (await fetch(`${server.localAddress}api/v1/${path}`, options)).json();
  const form = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ title }) };
  const { secret, code } = await callApi("classes", form);
  const headers = { Authorization: `Bearer ${secret}` };
  await callApi("class/packs", { method: "POST", headers, body: readFileSync(server.pack) });
  return { code, wins: async () => (await callApi("class/work", { headers })).wins.length };
}
