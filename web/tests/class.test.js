// A class at the real server, which `cargo test --features server` has built.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { DIST } from "../tools/build.js";
import { ROOT } from "../tools/program.js";
import { DESKTOP, PLAIN_HOST, until, useSite } from "./browser.js";
import { slide, solution } from "./lesson.js";

const site = useSite();
const PROGRAM = process.env.TANGRAM_BIN ?? join(ROOT, "target", "debug", "tangram");

/** With a pack's file of the first lesson and the swan. */
async function server(context) {
  const home = mkdtempSync(join(tmpdir(), "tangram-server-"));
  const options = { env: { ...process.env, TANGRAM_HOME: home }, stdio: ["ignore", "pipe", "inherit"] };
  const [first] = JSON.parse(execFileSync(PROGRAM, ["list", "--json"], options));
  const pack = join(home, "week-3.zip");
  execFileSync(PROGRAM, ["pack", first.name, "swan", "-o", pack, "--title", "Week 3"], options);
  const running = spawn(PROGRAM, ["serve", "--port", "0", "--site", DIST], options);
  const ended = once(running, "exit");
  context.after(async () => {
    running.kill();
    await ended;
    rmSync(home, { recursive: true });
  });
  const [line] = await Promise.race([once(createInterface(running.stdout), "line"), ended]);
  const address = String(line).match(/http:\S+/)?.[0] ?? assert.fail(`${PROGRAM} does not serve`);
  // As on a teacher's laptop, it is plain http.
  return { address: address.replace("127.0.0.1", PLAIN_HOST), pack, title: first.title };
}

test("a teacher sees two pupils, and the win of one who was offline arrives once", async (context) => {
  const [{ address, pack, title }, goal] = [await server(context), await solution(site, DESKTOP)];
  const teacher = await site.open(`${address}#puzzles`);
  await teacher.press("Home", "More", "Packs", "Add a pack");
  await teacher.choose(pack);
  await teacher.press("Not now", "Home", "More", "Play together", "Make a class");
  await teacher.type("Name of the class", "4B <b>");
  await teacher.press("Make the class", "Assign");
  const code = await teacher.page
    .locator("#mirror")
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .textContent();
  await teacher.press("Progress");
  await teacher.sees("4B <b> · Week 3");

  const pupil = async (name) => {
    const tab = await site.open(`${address}#join/${code}`);
    await tab.type("Nickname", name);
    await tab.press("Join");
    await until("the pack is played", () => tab.link.startsWith("#puzzle/packs/week-3/"));
    return tab;
  };
  const mark = (name, stand) => teacher.find("button", new RegExp(`^${name}, ${title}: ${stand}`));
  const [otter, heron] = [await pupil("Otter"), await pupil("Heron")];
  await heron.context.setOffline(true);
  await slide(heron, goal);
  await heron.sees("You did it!");
  await slide(otter, goal, [0]);
  await mark("Otter", "Started").waitFor();
  assert.equal(await mark("Heron", "Solved").count(), 0);

  await heron.context.setOffline(false);
  await mark("Heron", "Solved").waitFor();
  const [progress] = await Promise.all([heron.page.waitForResponse(/progress$/), heron.reload()]);
  assert.equal((await progress.json()).receipts.length, 1);
  const exported = await teacher.download("Export everything");
  assert.deepEqual([exported.name, exported.buffer.includes("-heron.json")], ["tangram-class.zip", true]);
});

test("a site with no server says so, and asks just once", async () => {
  const [profile, asked] = [await site.profile(), []];
  profile.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  const tab = await site.open("#puzzles", profile);
  await tab.press("Home", "More");
  assert.deepEqual(asked, [`${site.address}api/v1/health`]);
  await tab.press("Play together");
  await tab.sees("This site keeps no classes");
});
