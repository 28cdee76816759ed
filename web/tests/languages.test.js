// Languages, and the fonts for other scripts.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE } from "../tools/assets.js";
import { assemble } from "../tools/build.js";
import { englishPageLines, messagesOf, otherLanguages } from "../tools/languages.js";
import { DESKTOP, Tab, until, useSite } from "./browser.js";
import { makeBundle, scratchFolder } from "./bundle.js";
import { FILES, host, isKept } from "./versions.js";

const site = useSite();

/** Returns the message `key`, which must be plain text. */
const word = (tag, key) => messagesOf(tag).match(new RegExp(`^${key} = (.*)`, "m"))[1];
const hasHint = (tab, tag) => tab.find("button", word(tag, "play-hint")).waitFor();
const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);
const isCached = (tab, name) =>
  tab.page.evaluate(async (name) => {
    const cached = await Promise.all((await caches.keys()).map(async (key) => (await caches.open(key)).keys()));
    return cached.flat().some(({ url }) => url.endsWith(name));
  }, name);

/** Makes a profile, and the set of the languages and fonts that it or its service worker has asked for. */
async function watchedProfile(locale) {
  const [profile, fetched] = [await site.profile({ ...DESKTOP, locale }), new Set()];
  profile.on("request", (request) => {
    const name = request.url().match(/((?:language|font)-.*)\.bin$/)?.[1];
    if (name) fetched.add(name);
  });
  return { profile, fetched };
}

const choose = (tab, from, to) =>
  tab.press(word(from, "menu-more"), word(from, "language-title"), word(to, "language-name"));

test("the page uses each of its messages, and each is plain text in every language", () => {
  const read = (folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const sources = [...read(SITE), ...read(join(SITE, "..", "tools"))].join("");
  // The app itself puts the last of these into a bundle.
  const used = [...sources.matchAll(/"(page-[a-z-]+)"/g)].map(([, key]) => key).concat("page-bundle-needs");
  const keys = englishPageLines().map((line) => line.split(" ")[0]);
  assert.deepEqual(new Set(used), new Set(keys));
  for (const tag of ["en", ...otherLanguages()]) for (const key of keys) assert.match(word(tag, key), /^[^{}]+$/, tag);
});

test("a German device gets German alone, and keeps it offline after an update", async (context) => {
  const [{ address, publish, stop }, { profile, fetched }] = [await host(context), await watchedProfile("de-AT")];
  const tab = await site.open(`${address}#puzzle/swan`, profile);
  await hasHint(tab, "de");
  assert.deepEqual([await languageOf(tab.page), /Schwan/.test(await tab.page.title())], ["de ltr", true]);
  await isKept(tab);
  await until("German is kept", () => isCached(tab, "language-de.bin"));

  const next = assemble(new Map(FILES).set("style.css", Buffer.from(`${FILES.get("style.css")}\n`)));
  publish(next);
  await tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 50));
  });
  stop();
  await profile.setOffline(true);
  await tab.reload();
  await hasHint(tab, "de");
  assert.deepEqual([...fetched], ["language-de"]);
});

test("a chosen language comes once the network is back, and the next visit starts in it", async () => {
  const profile = await site.profile({ ...DESKTOP, serviceWorkers: "block" });
  const tab = await site.open("#puzzle/swan", profile);
  await profile.setOffline(true);
  await choose(tab, "en", "ar");
  await tab.sees("could not be fetched");
  await hasHint(tab, "en");
  await profile.setOffline(false);
  await hasHint(tab, "ar");
  assert.equal(await languageOf(tab.page), "ar rtl");
  assert.equal(await tab.page.locator("#mirror").getByText("could not be fetched").count(), 0);
  await tab.reload();
  // This clicks where the mirror says that the buttons are drawn.
  await choose(tab, "ar", "ja");
  await hasHint(tab, "ja");

  await profile.route("**/page-program.bin", (route) => route.abort());
  await tab.page.reload();
  await tab.page.getByRole("alert").getByText(word("ja", "page-not-loaded")).waitFor();
  assert.equal(await languageOf(tab.page), "ja ltr");
});

test("an Arabic and a Chinese name fetch their fonts in the English app", async () => {
  const { profile, fetched } = await watchedProfile("en");
  const tab = await site.open("#puzzle/swan", profile);
  await tab.press("Player 1");
  await tab.type("Name", "ليلى 王芳");
  await tab.press("Add a player");
  await until("the fonts come", () => fetched.has("font-arabic") && fetched.size > 1);
  await until("they are kept", () => isCached(tab, "font-arabic.bin"));
  assert.match([...fetched].sort().join(), /^font-arabic(,font-zh-Hans-\d+){1,2}$/);
});

test("a PDF has the app's language, and the fonts for a title in other scripts", async () => {
  const tab = await site.open("#puzzle/swan", await site.profile({ ...DESKTOP, locale: "hi" }));
  await tab.press(...["menu-more", "menu-print-or-share", "menu-print"].map((key) => word("hi", key)));
  await tab.type(word("hi", "print-title"), "ليلى 王芳 한글");
  const pdf = (await tab.download(word("hi", "print-save"))).buffer.toString("latin1");
  for (const script of ["Devanagari", "Arabic", "SC", "KR"]) assert.match(pdf, new RegExp(`\\+NotoSans${script}`));
  // The warning about a missing letter gives its code.
  await tab.frames();
  assert.equal(await tab.page.locator("#mirror").getByText("U+").count(), 0);
});

test("a German bundle starts in German with no network, and offers only what it holds", async (context) => {
  const file = makeBundle(scratchFolder(context), "woche.html", "--language", "de");
  assert(readFileSync(file, "utf8").includes(word("de", "page-bundle-needs")));
  const profile = await site.profile({ ...DESKTOP, offline: true, locale: "fr" });
  const tab = await Tab.open(profile, pathToFileURL(file).href);
  await tab.press(word("de", "play-hint"), word("de", "menu-more"), word("de", "language-title"));
  await tab.find("button", "English").waitFor();
  assert.equal(await tab.find("button", word("ja", "language-name")).count(), 0);
  await tab.press("English");
  await hasHint(tab, "en");
});

test("a bundle that the site has made holds its language and the font of its title", async (context) => {
  const author = await site.open("#puzzle/swan", await site.profile({ ...DESKTOP, locale: "ja" }));
  await author.press(...["menu-more", "menu-print-or-share", "shelf-web-page"].map((key) => word("ja", key)));
  await author.type(word("ja", "pack-title"), "ليلى");
  const page = String((await author.download(word("ja", "web-page-save"))).buffer);
  assert.deepEqual(page.match(/(?<=<script id=")(language|font)-[^"]+/g), ["language-ja", "font-arabic"]);
  const file = join(scratchFolder(context), "week.html");
  writeFileSync(file, page);
  await hasHint(await Tab.open(await site.profile({ ...DESKTOP, offline: true }), pathToFileURL(file).href), "ja");
});
