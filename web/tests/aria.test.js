// Every menu and dialog, used as a screen reader uses it: by the ARIA elements alone, with no pointer and no key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, until, useSite } from "./browser.js";
import { PIN, startServer } from "./school.js";

const site = useSite();
/** A window too narrow for the three levels side by side, so that they become a menu. */
const UPRIGHT = { viewport: { width: 500, height: 700 } };
const SMALL = { viewport: { width: 1024, height: 640 } };

/** Clicks the ARIA element of each button in `names`, in turn. */
async function activate(tab, ...names) {
  for (const name of names) {
    await tab.place("button", name);
    await tab.find("button", name).evaluate((element) => element.click());
    await tab.frames();
  }
}

async function fill(tab, name, text) {
  await tab.find("textbox", name).evaluate((field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }, text);
  await tab.frames();
}

/** Presses the buttons in `names`, and waits for the dialog called `title`. */
async function open(tab, title, ...names) {
  await activate(tab, ...names);
  await tab.find("dialog", title).waitFor();
}

/** Opens the dialog called `title` by the buttons in `names`, and closes it again. */
async function visit(tab, title, ...names) {
  await open(tab, title, ...names);
  await activate(tab, "Close");
  await tab.find("dialog", title).waitFor({ state: "detached" });
}

/** Picks `choice` from the menu of the button `opener`. `otherChoice` is an entry that shows whether it is open. */
async function choose(tab, opener, choice, otherChoice) {
  await activate(tab, opener);
  await tab.find("button", otherChoice).waitFor();
  await activate(tab, choice);
  await tab.find("button", otherChoice).waitFor({ state: "detached" });
  await tab.find("button", choice).waitFor();
}

async function giveFile(tab, file) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), activate(tab, /^Choose (a file|files)$/)]);
  await chooser.setFiles(file);
}

test("the menus and dialogs of Play", async () => {
  const tab = await site.open("#puzzle/swan", await site.profile(UPRIGHT));
  await choose(tab, "Easy", "Medium", "Hard");
  await open(tab, "How to play", "More", "Settings", "Help");
  await visit(tab, "Keys and gestures", "Keys");
  await activate(tab, "More", "Show me");
  await tab.sees("This is one way");

  await activate(tab, "Home");
  await visit(tab, "Best results", "More", "High scores");
  await visit(tab, "Your statistics", /^Statistics:/);
  await visit(tab, "Open a puzzle", "More", "Open a file");
  await visit(tab, "Daily puzzles", "Calendar");
  await visit(tab, "Licences", "More", "Settings", "Licences");
  await visit(tab, "Restore a backup", "More", "Settings", "Restore one");
  await open(tab, "Who is playing?", "Player 1");
  await fill(tab, "Name", "Otter");
  await activate(tab, "Rename me", "Close", "Otter", "Close");

  await open(tab, "How hard a surprise?", "Surprise me");
  await choose(tab, "All 7 pieces", "3 pieces", "4 pieces");
  await choose(tab, "Classic tangram", "Pentominoes", "Hexiamonds");
  await activate(tab, "Close", "More", "All puzzles");
  await choose(tab, "Chapter", "Animals", "All");
  await choose(tab, "Pieces", "Classic tangram", "All");
  await choose(tab, "Rating", /2/, "All");
  await choose(tab, "State", "New", "All");
  assert.equal(tab.link, "#category/Animals");

  await activate(tab, "Home", "Build freely");
  await visit(tab, "Which pieces?", "Other pieces");
});

test("those of the Editor and the shelf, where a deleted puzzle comes back after a reload", async () => {
  const tab = await site.open("#editor/swan", await site.profile(SMALL));
  await fill(tab, "Title", "Mine");
  await activate(tab, "Any way up", "Browns", "Grid", "Hexagons");
  await visit(tab, "Name the piece set", "Details", "Save as a set");
  await visit(tab, "Save the puzzle", "File", "Save as");
  await visit(tab, "My puzzles", "Share", "Export");
  await open(tab, "New puzzle", "File", "New");
  await open(tab, "Save your changes?", "An empty board");
  await activate(tab, "Cancel", "Save");
  await open(tab, "Make a puzzle of a shape", "File", "New", "Letters");
  await choose(tab, "Classic tangram", "Pentominoes", "Hexiamonds");
  await activate(tab, "Close");

  await open(tab, "My puzzles", "Share", "Print");
  await tab.find("switch", "True size").evaluate((element) => element.click());
  await choose(tab, /^The best size/, "A square of 80 mm", "A square of 100 mm");
  await activate(tab, "Choose");
  await choose(tab, "Your own", "Animals", "All puzzles");
  await activate(tab, "Delete");
  await tab.sees("Deleted “Mine”.");
  await until("it is stored", async () => (await tab.stored()).includes("Tangram/deleted/mine.xml"));
  await activate(tab, "Close");
  await tab.sees("its file is gone");
  await activate(tab, "File", "New", "An empty board", "Don't save");
  await tab.reload();
  await open(tab, "Recently deleted", "My puzzles", "Recently deleted");
  await activate(tab, "Bring back Mine", "Close");
  await tab.find("switch", "Mine").waitFor();

  await open(tab, "Import figures", "Close", "File", "Import");
  await choose(tab, "Trace with: the classic tans", /Pentominoes/, /Hexiamonds/);
  await giveFile(tab, fixture("two.figures"));
  await visit(tab, "Pick a figure");
  await activate(tab, "File", "Import");
  await giveFile(tab, fixture("outline-1.svg"));
  await activate(tab, "More", "Forbid flipping", "More", "Allow flipping");
});

test("those of packs and of a class", async (context) => {
  const server = await startServer(context);
  const tab = await site.open(`${server.localAddress}#puzzles`, await site.profile(SMALL));
  await open(tab, "Your packs", "Home", "More", "Packs");
  await open(tab, "Add a pack from a file", "Add a pack");
  await giveFile(tab, server.pack);
  await visit(tab, "Who is playing?");
  await visit(tab, "How the class is doing", "Home", "More", "Packs", "See the class of Week 3");
  await open(tab, "Play together", "Close", "More", "Play together");
  await visit(tab, "Type your code", "Join a class");
  await visit(tab, "Teach on this device", "More", "Play together", "I have a key");
  await open(tab, "Make a class", "More", "Play together", "Make a class");
  await fill(tab, "Name of the class", "4B");
  await fill(tab, "PIN", PIN);
  await open(tab, "Keep your key", "Make the class");
  await Promise.all([tab.page.waitForEvent("download"), activate(tab, "Save or print the key")]);
  await until("the key is kept", () => tab.find("button", "I have it safe").isEnabled());
  await activate(tab, "I have it safe", "Assign Week 3");
  await open(tab, "Add pupils", "Paste a class list");
  await fill(tab, "Names", "Otter\nHeron");
  await activate(tab, "Add 2 pupils", "Progress", "Week 3", "Week 3");
  for (const [entry, title] of [
    ["Rename the class", "Rename the class"],
    ["Pupils' devices", "Pupils' devices"],
    ["Teach on another device", "A code that works once"],
    ["Delete the class", "Are you sure?"],
  ]) {
    await visit(tab, title, "More for this class", entry);
  }
  await activate(tab, "More for this class", "Close to newcomers");
  await tab.sees("closed to newcomers");
});
