import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { ROOT } from "../tools/commands.js";
import { DESKTOP, Tab, until, useSite } from "./browser.js";
import { makeBundle, scratchFolder } from "./bundle.js";
import { serve } from "./host.js";
import { slide, solution } from "./lesson.js";

const site = useSite();
let goal;

/** A learning platform's page. It starts from the data in its address, and keeps what is committed in `committed`. */
const PLATFORM = `<!doctype html>
<script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi: JSON.parse(decodeURIComponent(location.hash.slice(1))) });
  window.errors = [];
  const setValue = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => setValue(name, value) === "true" ? "true" : (errors.push(name), "false");
  API.on("LMSCommit", () => { window.committed = JSON.parse(JSON.stringify(API.cmi)); });
  API.on("LMSFinish", () => { window.isFinished = true; });
</script>
<iframe src="index.html" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;

test("a page that the site has made is won from a file, with no network and no Editor", async (context) => {
  goal ??= await solution(site, DESKTOP);
  const author = await site.open("#puzzle/step-1");
  await author.press("More", "Print or share", "Web page");
  await author.type("Pack title", "A </script> & B");
  const file = join(scratchFolder(context), "week.html");
  writeFileSync(file, (await author.download("Save as a web page")).buffer);
  await author.context.close();

  const tab = await Tab.open(await site.profile({ ...DESKTOP, offline: true }), pathToFileURL(file).href);
  assert.equal(await tab.page.title(), "A </script> & B");
  await tab.press("Hint");
  await tab.sees("Take the");
  await slide(tab, goal);
  await tab.sees("Solved!");
  await tab.reload();
  await tab.press("Home");
  await tab.sees("1 star");
  assert.equal(await tab.find("button", "Editor").count(), 0);
});

test("a SCORM package reports a win, and goes on in a fresh profile", async (context) => {
  goal ??= await solution(site, DESKTOP);
  const folder = scratchFolder(context);
  writeFileSync(join(folder, "index.html"), unzipSync(readFileSync(makeBundle(folder, "week.zip")))["index.html"]);
  writeFileSync(join(folder, "platform.html"), PLATFORM);
  copyFileSync(join(ROOT, "web", "node_modules", "scorm-again", "dist", "scorm12.js"), join(folder, "scorm12.js"));
  const { address, server } = await serve(folder, 0);
  context.after(() => server.close().closeAllConnections());
  const visit = async (data) =>
    Tab.open(await site.profile(), `${address}platform.html#${encodeURIComponent(JSON.stringify(data))}`, "iframe");
  const leave = async (tab) => {
    await tab.page.evaluate(() => Object.assign(document.querySelector("iframe"), { src: "about:blank" }) && null);
    await until("the visit has ended", () => tab.page.evaluate(() => window.isFinished));
    assert.deepEqual(await tab.page.evaluate(async () => [...errors, ...(await indexedDB.databases())]), []);
    return tab.page.evaluate(() => committed).finally(() => tab.context.close());
  };
  const pupil = { student_id: "7", student_name: "Pupil, Otter" };

  const first = await visit({ core: pupil });
  await first.sees("Otter is playing");
  await slide(first, goal, [0, 1, 2]);
  const [board, stored] = [await first.pieces(), await leave(first)];
  assert.deepEqual(
    [stored.core.lesson_status, stored.core.score.raw, stored.core.exit],
    ["incomplete", "0", "suspend"],
  );

  const second = await visit({ core: pupil, suspend_data: stored.suspend_data });
  assert.deepEqual(await second.pieces(), board);
  await slide(second, goal, [3, 4, 5, 6]);
  await second.sees("You did it!");
  await until("the win is committed", () => second.page.evaluate(() => window.committed?.core.score.raw === "50"));
  assert.match((await leave(second)).core.session_time, /^00:\d\d:\d\d$/);
});
