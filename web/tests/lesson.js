// Plays the first lesson, whose pieces need only be slid into place.

import { middle } from "./browser.js";

/** Board units: the side of the square. */
const SQUARE_SIDE = 100;
const SQUARE_INDEX = 5;

async function positions(tab) {
  return (await tab.pieces()).map((description) => description.match(/-?\d+/g).map(Number));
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
    const [current, square] = [await positions(tab), await tab.place("button", `Piece ${SQUARE_INDEX + 1}, square`)];
    const onScreen = ([x, y]) => ({
      x: middle(square).x + ((x - current[SQUARE_INDEX][0]) * square.width) / SQUARE_SIDE,
      y: middle(square).y + ((y - current[SQUARE_INDEX][1]) * square.width) / SQUARE_SIDE,
    });
    await tab.drag(onScreen(current[index]), onScreen(goal[index]));
  }
}
