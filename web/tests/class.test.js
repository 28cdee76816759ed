// Classes on shared tablets, at the real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, TABLET, until, useSite } from "./browser.js";
import { slide, solution } from "./lesson.js";
import { classByApi, PIN, startServer, teach } from "./school.js";

const site = useSite();
let cachedSolution;
/** Returns where the pieces of the pack's first puzzle belong. */
const firstSolution = () => (cachedSolution ??= solution(site, TABLET));

/** Opens the link for `code` in a new tab of `tablet`, as scanning its QR code does, and closes the older tabs. */
async function scan(tablet, server, code) {
  const earlier = tablet.pages();
  const tab = await site.open(`${server.networkAddress}#join/${code}`, tablet);
  await Promise.all(earlier.map((page) => page.close()));
  return tab;
}

/** Waits until the child is in a puzzle of the class, with no dialog in the way. */
async function waitForPlay(tab, name) {
  await tab.find("button", `${name} · I'm done`).waitFor();
  await until("the pack is played", () => tab.link.startsWith("#puzzle/packs/week-3/"));
  await tab.find("button", /^Piece 1,/).waitFor();
}

/** Returns the name of the picture in the image whose label starts with `label`. */
async function pictureOn(tab, label) {
  return (await tab.find("img", new RegExp(`^${label}: `)).getAttribute("aria-label")).split(": ")[1];
}

test("in two lessons with the tablets swapped, each child gets in at once and finds their own work", async (context) => {
  const [server, goal] = [await startServer(context), await firstSolution()];
  const { tab: teacher, code } = await teach(site, server, "4B <b>");
  await teacher.press("Paste a class list");
  await teacher.type("Names", "Otter\nHeron");
  await teacher.press("Add 2 pupils");
  const [cardsResponse, pdf] = await Promise.all([
    teacher.page.waitForResponse(/cards$/),
    teacher.download("Print cards"),
  ]);
  assert.match(pdf.name, /\.pdf$/);
  const card = (await cardsResponse.json()).cards.find(({ name }) => name === "Otter").code;
  const [red, blue] = [await site.profile(TABLET), await site.profile(TABLET)];
  const progressCell = (name, status) =>
    teacher.find("button", new RegExp(`^${name}, ${server.lessonTitle}: ${status}`));
  await teacher.press("Progress");

  // In the first lesson, Otter wins on the red tablet while the network is down.
  let otter = await scan(red, server, card);
  await waitForPlay(otter, "Otter");
  await red.setOffline(true);
  await slide(otter, goal);
  await otter.sees("You did it!");
  let heron = await scan(blue, server, code);
  await heron.type("Nickname", "heron");
  await heron.press("Join");
  await teacher.press("Let in: heron");
  await waitForPlay(heron, "Heron");
  await slide(heron, goal, [0]);
  const board = await heron.pieces();
  await progressCell("Heron", "Started").waitFor();
  assert.equal(await progressCell("Otter", "Solved").count(), 0);
  await red.setOffline(false);
  await progressCell("Otter", "Solved").waitFor();
  await Promise.all([otter.press("Otter · I'm done"), heron.press("Heron · I'm done")]);
  await heron.find("button", "Heron, of 4B <b>").waitFor();

  // In the second lesson, Otter scans the card on the blue tablet, and goes on with the next puzzle.
  const progress = blue.waitForEvent("response", async (response) => {
    return response.url().endsWith("/progress") && (await response.json()).receipts.length > 0;
  });
  [heron, otter] = [otter, await scan(blue, server, card)];
  await waitForPlay(otter, "Otter");
  await until("the second puzzle is played", () => otter.link.endsWith("-swan"));
  assert.equal((await (await progress).json()).receipts.length, 1);

  // Heron now has the red tablet, and no card to scan.
  await heron.reload();
  await heron.press("I have no card");
  await heron.type("Nickname", "Heron");
  await heron.press("Ask my teacher");
  assert.equal(await pictureOn(teacher, "The picture of Heron"), await pictureOn(heron, "Your picture"));
  await teacher.press("Let in: Heron");
  await waitForPlay(heron, "Heron");
  assert.deepEqual(await heron.pieces(), board);

  assert.equal(await progressCell("Heron", "Solved").count(), 0);
  const exported = await teacher.download("More for this class", "Export everything");
  assert.match(exported.name, /^4b-b-[\d-]+\.zip$/);
  await teacher.sees(`Your browser has been given ${exported.name}`);
});

test("namesakes of two classes are two children on one tablet, and type into a real input", async (context) => {
  const [server, goal] = [await startServer(context), await firstSolution()];
  const [classes, tablet] = [
    [await classByApi(server, "4B"), await classByApi(server, "5A")],
    await site.profile(TABLET),
  ];
  const join = async ({ code }) => {
    const tab = await scan(tablet, server, code);
    await tab.type("Nickname", "Sam");
    assert.equal(await tab.page.evaluate(() => document.activeElement.matches("input.real")), true);
    await tab.page.keyboard.press("Enter");
    await waitForPlay(tab, "Sam");
    return tab;
  };
  const first = await join(classes[0]);
  const untouched = await first.pieces();
  await slide(first, goal);
  await until("the win arrives", classes[0].wins);

  const second = await join(classes[1]);
  assert.deepEqual(await second.pieces(), untouched);
  await second.press("Sam · I'm done", "Sam, of 4B");
  await until("the first Sam goes on", () => second.link.endsWith("-swan"));
  assert.deepEqual([await classes[0].wins(), await classes[1].wins()], [1, 0]);
});

test("a figure that is handed in offline reaches the gallery after a turn's end and a reload", async (context) => {
  const [server, tablet] = [await startServer(context), await site.profile(TABLET)];
  const { tab: teacher, code } = await teach(site, server, "4B");
  await teacher.press("Figures");
  await teacher.sees("Nobody has handed in a figure yet");
  const otter = await scan(tablet, server, code);
  await otter.type("Nickname", "Otter");
  await otter.press("Join");
  await waitForPlay(otter, "Otter");
  await otter.press("Home", "Build freely", "Hand in");
  await otter.sees("Build something first");
  const square = middle(await otter.place("button", "Piece 6, square"));
  await otter.drag(square, { x: 0.75 * TABLET.viewport.width, y: 0.5 * TABLET.viewport.height });

  // Only the API is cut off, so that the page can be loaded again.
  await tablet.route("**/api/**", (route) => route.abort());
  await otter.press("Hand in");
  await otter.sees("It goes to your teacher when the network is back");
  await otter.type("Title", "<b>Box");
  await otter.press("Done", "Otter · I'm done");
  await until("it is stored", async () => (await otter.storedTexts()).some((text) => text.includes("&lt;b")));
  await otter.reload();
  await otter.find("button", "Otter, of 4B").waitFor();
  await tablet.unroute("**/api/**");

  await teacher.press("Otter: <b>Box");
  const tiles = teacher.root.locator("#mirror").getByRole("button", { name: /^Otter/ });
  assert.equal(await tiles.count(), 1);
  await teacher.press("Pack for the class");
  await teacher.download("Save the pack");
  await otter.press("Otter, of 4B");
  await until("the figure is played", () => otter.link.startsWith("#puzzle/packs/our-own-figures/"));
});

test("a child on the teacher's device is a pupil, and finds the key nowhere", async (context) => {
  const [server, goal] = [await startServer(context), await firstSolution()];
  const { tab, key, code } = await teach(site, server, "4B");
  await tab.page.goto(`${server.localAddress}#join/${code}`);
  await tab.type("Nickname", "Wren");
  await tab.press("Join");
  await waitForPlay(tab, "Wren");
  await slide(tab, goal, [0]);

  await tab.press("Wren · I'm done", "I am the teacher", "Open 4B");
  await tab.type("PIN", "1111");
  await tab.press("Open");
  await tab.sees("That is not the PIN");
  assert.equal(await tab.find("button", "More for this class").count(), 0);
  const history = await (await tab.context.newCDPSession(tab.page)).send("Page.getNavigationHistory");
  const files = await tab.storedTexts();
  assert(files.some((text) => text.includes('"teacher"')));
  assert(![JSON.stringify(history), ...files].some((text) => text.includes(key)));

  await tab.type("PIN", PIN);
  await tab.press("Open");
  await tab.page
    .locator("#mirror")
    .getByLabel(/^Wren: /)
    .waitFor();
});

test("a site with no server says so, and asks just once", async () => {
  const [profile, apiRequests] = [await site.profile(), []];
  profile.on("request", (request) => request.url().includes("/api/") && apiRequests.push(request.url()));
  const tab = await site.open("#puzzles", profile);
  await tab.press("Home", "More");
  assert.deepEqual(apiRequests, [`${site.address}api/v1/health`]);
  await tab.press("Play together");
  await tab.sees("This site keeps no classes");
});
