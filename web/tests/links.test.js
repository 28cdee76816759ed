import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, middle, PLAIN_HOST, until, useSite } from "./browser.js";

const site = useSite();

test("a puzzle is made, and its link is copied and played in a fresh profile", async () => {
  const author = await site.open("#editor", await site.profile({ ...DESKTOP, permissions: ["clipboard-read"] }));
  const square = middle(await author.place("button", "Piece 6, square"));
  await author.drag(square, { x: square.x + 300, y: square.y });
  await author.type("Title", "Ente & Gänse");
  await author.press("Share", "Link", "Copy the link");
  const address = await until("it is copied", () => author.page.evaluate(() => navigator.clipboard.readText()));
  assert(address.startsWith(`${site.address}#tangram1:`), address);

  const player = await site.open(address);
  await player.find("heading", "Ente & Gänse").waitFor();
  assert.equal(await player.page.title(), "Ente & Gänse – Tangram");
  await player.press("More", "Show me");
  await player.sees("This is one way");
});

test("a link is copied and pasted over plain http too", async () => {
  const tab = await site.open(`${site.address.replace("127.0.0.1", PLAIN_HOST)}#puzzle/swan`);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.press("More", "Print or share", "Copy the link", "Close", "Home");
  await tab.page.keyboard.press("Control+V");
  await tab.find("heading", "Swan").waitFor();
  await tab.press("Hint");
  await tab.sees("Take the");
});

test("Back, Forward, a reload and a typed link go where they should", async () => {
  const tab = await site.open("#daily/2026-01-02");
  await tab.find("heading", "2 January 2026").waitFor();
  await tab.press("Home", "See all of Animals", /^Cat,/, "Settings");
  await tab.page.goBack();
  await tab.find("heading", "Cat").waitFor();
  assert.equal(tab.link, "#puzzle/cat");
  await tab.page.goBack();
  await tab.reload();
  await tab.find("button", /^Crab,/).waitFor();
  assert.equal(tab.link, "#category/Animals");
  await tab.page.goForward();
  await tab.find("heading", "Cat").waitFor();
  await tab.page.goto(`${site.address}#puzzle/swan`);
  await tab.find("heading", "Swan").waitFor();
});

test("Back and a reload add no earlier version of a puzzle", async () => {
  const tab = await site.open("#editor/swan");
  await tab.type("Title", " of mine");
  await tab.press("Save", "Play", "Editor");
  await tab.type("Title", ", changed");
  await tab.press("Save");
  const puzzles = async () => (await tab.stored()).filter((key) => /puzzles\/.*xml$/.test(key));
  await tab.page.goBack();
  await tab.sees("Your library does not have this version");
  await tab.reload();
  await tab.sees("Your library does not have this version");
  assert.equal((await puzzles()).length, 1);
});

test("a damaged link gets a message", async () => {
  const tab = await site.open("#tangram1:eNpVizEKwjAYhfO3");
  await tab.sees("This link cannot be opened: the code is cut short");
});
