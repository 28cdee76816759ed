// Plays the first lesson, whose pieces need only be slid into place.

import { middle } from "./browser.js";

/** Board units: the side of the square. */
const SIDE = 100;
const SQUARE = 5;

async function positions(tab) {
  return (await tab.pieces()).map((words) => words.match(/-?\d+/g).map(Number));
}

/** Where the pieces belong, as Show me has them in another profile. */
export async function solution(site, device) {
  const tab = await site.open("", await site.profile(device));
  await tab.press("More", "Show me");
  await tab.sees("This is one way");
  return positions(tab).finally(() => tab.context.close());
}

/** Drags each of these pieces to its place in the goal. */
export async function slide(tab, goal, indices = goal.keys()) {
  for (const index of indices) {
    const [now, square] = [await positions(tab), await tab.place("button", `Piece ${SQUARE + 1}, square`)];
    const onScreen = ([x, y]) => ({
      x: middle(square).x + ((x - now[SQUARE][0]) * square.width) / SIDE,
      y: middle(square).y + ((y - now[SQUARE][1]) * square.width) / SIDE,
    });
    await tab.drag(onScreen(now[index]), onScreen(goal[index]));
  }
}
