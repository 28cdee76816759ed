import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, fixture, until, useSite } from "./browser.js";

const site = useSite("--use-fake-device-for-media-stream");

/** Hands the page a file by a drop or a paste. */
function hand(tab, kind, name, bytes) {
  const dispatch = ([kind, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    const event = new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, { dataTransfer: data, clipboardData: data });
    document.querySelector("canvas").dispatchEvent(event);
  };
  return tab.page.evaluate(dispatch, [kind, name, [...bytes]]);
}

test("a picture is downloaded, and is traced when it is picked or pasted", async () => {
  const author = await site.open("#editor/swan");
  const picture = await author.download("Share", "Export", "PNG", "Download 1 puzzle");
  assert.equal(picture.name, "swan.png");
  const tab = await site.open("#editor");
  await tab.press("File", "Import");
  await tab.choose({ ...picture, name: "From the book.png" });
  await tab.sees(/same (silhouette|figure).*Swan/i);
  await tab.press("Play");
  await hand(tab, "paste", "Pasted.png", picture.buffer);
  await tab.find("heading", "Pasted").waitFor();
  await tab.reload();
  await tab.find("heading", "Pasted").waitFor();
});

test("a PDF and an XML are downloaded, and the XML opens again", async () => {
  const tab = await site.open("#editor/cat");
  const [bitmap, xml] = await tab.downloads(2, "Share", "Export", "XML", "Download 1 puzzle");
  assert.deepEqual([bitmap.name, xml.name, xml.buffer.toString().match(/<entity>/g).length], ["cat.bmp", "cat.xml", 7]);
  await tab.press("Share", "Print");
  await tab.find("img", "Page 1 of 1").waitFor();
  const pdf = await tab.download("Save as PDF");
  assert.equal(pdf.name, "cat.pdf");
  assert.match(pdf.buffer.toString("latin1"), /^%PDF-.*FontFile.*%%EOF\s*$/s);
  const other = await site.open();
  await hand(other, "drop", xml.name, xml.buffer);
  await other.find("heading", "Cat").waitFor();
});

test("a puzzle in an old encoding has its title, and a damaged one names the encoding", async () => {
  const [start, end] = readFileSync(fixture("recorded-puzzle.xml"), "latin1").split(/(?<= title=")[^"]*/);
  const file = (mark, title) => Buffer.concat([Buffer.from(mark), Buffer.from(start), title, Buffer.from(end)]);
  const shiftJis = Buffer.from("82b782ed82c182c482a282e9944c", "hex");
  const tab = await site.open();
  await hand(tab, "drop", "damaged.xml", file("\ufeff", shiftJis));
  await tab.sees(/damaged.xml.*UTF-8/);
  await hand(tab, "drop", "neko.xml", file("", shiftJis));
  await tab.find("heading", "すわっている猫").waitFor();
});

test("a dropped pack is played, and a backup takes it to another profile", async () => {
  const tab = await site.open();
  await hand(tab, "drop", "week.zip", readFileSync(fixture("pack-1.zip")));
  await tab.sees("is now in your library");
  await tab.press("Not now");
  const backup = await tab.download("Settings", "Make a backup");
  const other = await site.open();
  await other.press("Settings", "Restore one");
  await other.choose(backup);
  await other.sees("The backup is restored");
  const packed = async (page) => (await page.stored()).filter((key) => key.includes("/packs/"));
  assert.notDeepEqual(await packed(tab), []);
  await until("it is stored", async () => String(await packed(other)) === String(await packed(tab)));
});

test("a file that is no puzzle is named in the dialog that asked for it", async () => {
  const tab = await site.open("#editor");
  await tab.press("File", "Import");
  await tab.choose({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("milk, eggs") });
  await tab
    .find("dialog", "Import figures")
    .getByText(/^notes\.txt: /)
    .waitFor();
});

test("a laptop's camera takes a photo to trace", async () => {
  const tab = await site.open("#editor", await site.profile({ ...DESKTOP, permissions: ["camera"] }));
  await tab.press("File", "Import", "Take a photo");
  await tab.page.getByRole("button", { name: "Take the photo" }).click();
  await tab.sees(/Photo/);
  const tracks = () =>
    document
      .querySelector("video")
      .srcObject.getTracks()
      .map((track) => track.readyState);
  assert.deepEqual(await tab.page.evaluate(tracks), ["ended"]);
});

test("slow work shows its progress while play goes on, and Stop ends its worker", async () => {
  const profile = await site.profile({ ...DESKTOP, serviceWorkers: "block" });
  // However fast this computer is, the work never gets past half way.
  const stall = `{ const told = tangramProgress;
    globalThis.tangramProgress = (share) => { told(share); while (share >= 0.5); }; }`;
  await profile.route("**/tools-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `${await response.text()};${stall}`,
    });
  });
  const tab = await site.open("#puzzle/swan", profile);
  const figures = readFileSync(fixture("two.figures"), "utf8").trim().split("\n").slice(1).join("\n");
  const buffer = Buffer.from(`gTans v1.0 400\n${`${figures}\n`.repeat(200)}`);
  await tab.press("Home", "More", "Open a file");
  await tab.choose({ name: "many.figures", mimeType: "text/plain", buffer });
  await tab.sees("Getting the puzzle ready… 50%");
  const workers = tab.page.workers().length;
  await tab.press("Stop");
  await until("the worker has ended", () => tab.page.workers().length < workers);
  await tab.press("Close", "Play it", "Hint");
  await tab.sees("Take the");
});

test("the shapes of a drawing are regrouped on its page, and a PDF is traced", async () => {
  const tab = await site.open();
  await hand(tab, "drop", "sheet.svg", readFileSync(fixture("brought/sheet-of-figures.svg")));
  await tab.press("Choose the shapes of figure 1", "Leave out");
  await tab.sees("Left out, in dashes: 7 shapes");
  await tab.press("Add 1 puzzle to my library");
  await tab.sees("in your library");
  await hand(tab, "drop", "book.pdf", readFileSync(fixture("brought/two-figures.pdf")));
  await tab.find("button", "Add 2 puzzles to my library").waitFor();
});

test("puzzles are chosen on the shelf, and come as one download of cut files", async () => {
  const tab = await site.open("#editor");
  await hand(tab, "drop", "week.zip", readFileSync(fixture("pack-1.zip")));
  await tab.press("Not now", "Editor", "My puzzles", /^Open the pack/, "Look", "Export", "Cut file", "As DXF");
  const zip = await tab.download(/^Download \d+ puzzles/);
  assert.match(zip.name, /\.zip$/);
  assert(zip.buffer.includes("01-tür-tor.dxf"));
});
