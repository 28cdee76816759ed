import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, middle, PHONE, until, useSite } from "./browser.js";
import { slide, solution } from "./lesson.js";

const site = useSite();

test("a puzzle is won by mouse, with a reload in mid-game", async () => {
  const [goal, tab] = [await solution(site, DESKTOP), await site.open()];
  await slide(tab, goal, [0, 1, 2]);
  const before = await tab.pieces();
  await tab.reload();
  assert.deepEqual(await tab.pieces(), before);
  await slide(tab, goal, [3, 4, 5, 6]);
  await tab.sees("You did it!");
  await tab.press("Home");
  await tab.reload();
  await tab.sees("1 star");
});

test("a puzzle is won by touch on a phone, which is turned half way", async () => {
  const [goal, tab] = [await solution(site, PHONE), await site.open("", await site.profile(PHONE))];
  const view = () =>
    tab.page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return [width, height, visualViewport.scale, scrollY, String(getSelection())];
    });
  await slide(tab, goal, [0, 1, 2]);
  assert.deepEqual(await view(), [1024, 1995, 1, 0, ""]);
  await tab.page.setViewportSize({ width: 760, height: 390 });
  await slide(tab, goal, [3, 4, 5, 6]);
  await tab.sees("You did it!");
  assert.deepEqual(await view(), [1995, 1024, 1, 0, ""]);
});

test("a tap is one tap, and a second finger twists a piece once, without making the first let go", async () => {
  const tab = await site.open("#puzzle/swan", await site.profile(PHONE));
  const [before, at] = [await tab.pieces(), middle(await tab.place("button", "Piece 7, parallelogram"))];
  await tab.drag(at);
  assert.deepEqual(await tab.pieces(), before);
  const touch = async (type, ...points) => {
    const touchPoints = points.map(([id, x, y]) => ({ id, x: at.x + x, y: at.y + y }));
    await tab.fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.frames();
  };
  await touch("touchStart", [0, 0, 0]);
  await touch("touchMove", [0, -20, -20]);
  await touch("touchStart", [0, -20, -20], [1, -20, -120]);
  for (const turn of [0.4, 0.8, 1.2, 1.57]) {
    // Safari sends a `gesturechange` event as well as the touches.
    await tab.page.locator("canvas").evaluate(
      (canvas, rotation) => {
        canvas.dispatchEvent(Object.assign(new Event("gesturechange"), { rotation, scale: 1 }));
      },
      (-180 / Math.PI) * turn,
    );
    await touch("touchMove", [0, -20, -20], [1, -20 - 100 * Math.sin(turn), -20 - 100 * Math.cos(turn)]);
  }
  await touch("touchEnd", [1, -120, -20]);
  await touch("touchMove", [0, -20, -250]);
  await touch("touchEnd");
  assert.match((await tab.pieces())[6], /turned (270|-90) degrees$/);
  assert(middle(await tab.place("button", "Piece 7, parallelogram")).y < at.y - 150);
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
});

test("the page keeps clear of a notch, and a tap on a field asks for the keyboard", async () => {
  const tab = await site.open("#puzzles", await site.profile(PHONE));
  await tab.fingers.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 30 } });
  await until("the canvas is inset", async () => (await tab.page.locator("canvas").boundingBox()).height === 680);
  await tab.type("Search", "giraffe");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "INPUT");
  await tab.press(/^Giraffe/);
  await tab.find("heading", "Giraffe").waitFor();
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "CANVAS");
});

test("sound starts with the first gesture", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      played.push(this);
      start.call(this);
    };
  });
  const tab = await site.open("#puzzle/swan", profile);
  assert.equal(await tab.page.evaluate(() => played.length), 0);
  const from = middle(await tab.place("button", "Piece 6, square"));
  await tab.drag(from, { x: from.x + 300, y: from.y });
  const isHeard = () => played[0].context.state === "running" && played[0].buffer.getChannelData(0).some(Boolean);
  await until("it is heard", () => tab.page.evaluate(isHeard));
});

test("a hidden tab stops the clock", async () => {
  const tab = await site.open("#puzzles");
  await tab.press("Home", "Settings");
  await tab.find("switch", "Ranked play").evaluate((element) => element.click());
  await tab.frames();
  await tab.press("Close", "Play it");
  await tab.find("button", /^Pause at/).waitFor();
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    // An hour passes.
    const now = performance.now.bind(performance);
    if (value) performance.now = () => now() + 3_600_000;
  };
  await tab.page.evaluate(setHidden, true);
  await tab.page.evaluate(setHidden, false);
  await tab.frames(10);
  assert.match(await tab.find("button", /^Pause at/).textContent(), /at \d:\d\d$/);
});

test("a screen reader's user picks, moves and turns a piece, asks for a hint and types a title", async () => {
  const tab = await site.open("#puzzle/swan");
  const activate = (name) => tab.find("button", name).dispatchEvent("click");
  const expectChange = async (action) => {
    const before = (await tab.pieces())[2];
    await action();
    await until("the piece has changed", async () => (await tab.pieces())[2] !== before);
  };
  await activate("Piece 3, medium triangle");
  await expectChange(() => activate("Nudge the piece right"));
  await expectChange(() => activate("Turn the piece"));
  await expectChange(() => tab.find("button", "Piece 3, medium triangle").press("ArrowUp"));
  await tab.find("button", "Hint").press("Enter");
  await tab.page
    .locator("#announcer")
    .getByText(/Take the|Move it/)
    .waitFor();
  await activate("Editor");
  await tab.find("textbox", "Title").fill("Heron");
  await tab.sees("Edited");
  await activate("File");
  await activate("Settings");
  await tab.find("dialog", "Your settings").waitFor();
  assert.equal(await tab.find("button", "Editor").count(), 0);
  await tab.find("switch", "Piece lines").dispatchEvent("click");
  await until("it is on", () => tab.find("switch", "Piece lines").isChecked());
});
