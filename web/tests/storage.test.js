import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, fixture, middle, until, useSite } from "./browser.js";
import { slide, solution } from "./lesson.js";

const site = useSite();
const WARNING = /This browser does not keep your things/;

async function moveSquare(tab, dx = 250) {
  const from = middle(await tab.place("button", "Piece 6, square"));
  await tab.drag(from, { x: from.x + dx, y: from.y - 40 });
  return tab.pieces();
}

async function save(tab, title, dx) {
  await moveSquare(tab, dx);
  await tab.type("Title", title);
  await tab.press("Save");
}

const puzzlesOf = async (tab) => (await tab.stored()).flatMap((key) => key.match(/(?<=puzzles\/).*(?=\.xml)/) ?? []);

test("two tabs keep each other's wins, boards, puzzles and unsaved work", async () => {
  const [goal, first] = [await solution(site, DESKTOP), await site.open("#editor")];
  await save(first, "Heron");
  const unsaved = await moveSquare(first, 100);
  const second = await site.open("#puzzle/step-1", first.context);
  await slide(second, goal);
  await second.sees("You did it!");
  await second.press("Editor");
  await save(second, "Heron", 400);
  await second.page.goto(`${site.address}#puzzle/swan`);
  const board = await moveSquare(second);
  await second.page.close();

  await first.reload();
  assert.deepEqual(await first.pieces(), unsaved);
  assert.deepEqual(await puzzlesOf(first), ["heron-2", "heron"]);
  await first.page.goto(`${site.address}#puzzle/swan`);
  await first.find("heading", "Swan").waitFor();
  assert.deepEqual(await first.pieces(), board);
  await first.press("Home");
  await first.sees("1 star");
});

test("a tab that is come back to has the other's moves on the same board", async () => {
  const first = await site.open("#puzzle/swan");
  // In a headless browser every tab has the focus, unless it is told otherwise.
  await first.page.evaluate(() => dispatchEvent(new Event("blur")));
  const board = await moveSquare(await site.open("#puzzle/swan", first.context));
  await first.page.evaluate(() => dispatchEvent(new Event("focus")));
  await until("it has followed", async () => String(await first.pieces()) === String(board));
});

test("tabs that have not heard of each other replace none of each other's puzzles", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const tabs = [await site.open("#editor", profile), await site.open("#editor", profile)];
  await save(tabs[0], "Heron", 200);
  await save(tabs[1], "Heron", 400);
  await until("both are stored", async () => String(await puzzlesOf(tabs[0])) === "heron-2,heron");
});

test("where storage is denied there is one warning, and play goes on", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await site.open("#puzzle/swan", profile);
  await tab.sees(WARNING);
  await tab.press("Dismiss");
  const board = await moveSquare(tab);
  await tab.press("Home", /^Flip the flag,/, "Home");
  await tab.page.goto(`${site.address}#puzzle/swan`);
  await tab.find("heading", "Swan").waitFor();
  assert.deepEqual(await tab.pieces(), board);
  assert.equal(await tab.page.locator("#mirror").getByText(WARNING).count(), 0);
});

test("where storage is full there is one warning, and all is stored once there is room", async () => {
  const tab = await site.open("#editor");
  const setFull = (isFull) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  };
  await tab.page.evaluate(setFull, true);
  await moveSquare(tab);
  await tab.sees("its storage is full");
  await tab.press("Dismiss");
  await save(tab, "Heron", 50);
  assert.deepEqual([await puzzlesOf(tab), await tab.page.locator("#mirror").getByText(WARNING).count()], [[], 0]);
  await tab.page.evaluate(setFull, false);
  await moveSquare(tab, 50);
  await until("it is stored", async () => String(await puzzlesOf(tab)) === "heron");
});

test("a database of version 1 opens whole", async () => {
  const profile = await site.profile();
  const page = await profile.newPage();
  await page.goto(`${site.address}manifest.json`);
  const fill = (files) =>
    new Promise((resolve) => {
      const request = indexedDB.open("tangram", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("files");
        for (const [key, text] of Object.entries(files)) store.put(new TextEncoder().encode(text), key);
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  await page.evaluate(fill, JSON.parse(readFileSync(fixture("database-1.json"), "utf8")));
  const tab = await site.open("", profile);
  await tab.sees("1 star");
  await tab.press("Play it");
  await tab.find("heading", "Heron").waitFor();
});
