// Plays the first lesson, whose pieces need only be slid into place.

import { middle } from "./browser.js";

/** The side of the square piece, in board units. */
const SQUARE_SIDE = 100;
const SQUARE_INDEX = 5;

/** Returns the numbers in each piece's description, which start with its x and y in board units. */
export async function positions(tab) {
  return (await tab.pieces()).map((description) => description.match(/-?\d+/g).map(Number));
}

/** Returns the solved positions of the pieces, found by pressing "Show me" in a fresh profile. */
export async function solution(site, device) {
  const tab = await site.open("", await site.profile(device));
  await tab.press("More", "Show me");
  await tab.sees("This is one way");
  return positions(tab).finally(() => tab.context.close());
}

/** Drags the pieces at `indices` to their positions in `goal`. */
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
