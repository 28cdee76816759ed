import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { makeBundle, scratchFolder } from "./bundle.js";
import { positions, slide } from "./lesson.js";
import { startServer } from "./school.js";
import { DrivenTab, ENGINES } from "./webdriver.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`in ${name}, a board outlives a reload, the tools run, and a bundle is won from a file`, async (context) => {
    const [tab, { localAddress }] = [await DrivenTab.start(context, engine), await startServer(context)];
    await tab.open(localAddress);
    await tab.press("More", "Show me");
    await tab.sees("This is one way");
    const goal = await positions(tab);
    await tab.open(`${localAddress}#puzzle/step-1`);
    assert.deepEqual(await positions(tab), goal);
    await tab.press("More", "Print or share", "Print");
    await tab.sees("Page 1 of 1");

    await tab.open(pathToFileURL(makeBundle(scratchFolder(context), "week.html")).href);
    await tab.press("Hint");
    await tab.sees("Take the");
    await slide(tab, goal);
    await tab.sees("Solved!");
  });
}
