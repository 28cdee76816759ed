import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, useSite } from "./browser.js";

const site = useSite();

test("a sketch is picked from, saved with no turning or flipping, played and won", async () => {
  const tab = await site.open("#editor");
  await tab.press("File", "New", "A sketch");
  await tab.drag({ x: 400, y: 250 }, { x: 650, y: 250 });
  await tab.drag({ x: 400, y: 275 }, { x: 650, y: 275 });
  await tab.press("Make puzzles of it", "Offer 2", "Cut it up", ...Array(4).fill("Fewer pieces"));
  await tab.press(/^Offer 3, rating/, "Adjust in the Editor");
  await tab.type("Title", "Plank");
  await tab.press("Rules");
  for (const move of ["Flipping", "Turning"]) await tab.drag(middle(await tab.place("switch", move)));
  await tab.press("Save");
  await tab.sees("It is ready in Play");
  await tab.press("Play");
  await tab.find("heading", "Plank").waitFor();
  const places = () => Promise.all([1, 2, 3].map((number) => tab.place("button", new RegExp(`^Piece ${number},`))));
  await tab.press("More", "Show me");
  await tab.sees("This is one way");
  const goal = await places();
  await tab.page.keyboard.press("r");
  await tab.sees("back in the tray");
  for (const index of goal.keys()) await tab.drag(middle((await places())[index]), middle(goal[index]));
  await tab.sees("Solved!");
});

test("letters are made a shape by a worker, which names one that it lacks", async () => {
  const tab = await site.open("#editor");
  await tab.press("File", "New", "Letters");
  await tab.type("Letters", "K");
  await tab.find("button", "Offer 1").waitFor();
  await tab.type("Letters", "猫");
  await tab.sees("the typeface has no");
});

test("a surprise of four pentominoes comes from its link", async () => {
  const tab = await site.open("#surprise/7/any/4/pentominoes");
  await tab.find("heading", "Surprise 7-1").waitFor();
  assert.equal((await tab.pieces()).length, 4);
});
