// Reads the Fluent files in `languages/`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, ROOT } from "./commands.js";

const FOLDER = join(ROOT, "languages");

/** @returns {string[]} The tags of all languages but English, which the programs hold themselves. */
export function otherLanguages() {
  const tags = readdirSync(FOLDER).flatMap((name) => name.match(/^(.+)\.ftl$/)?.[1] ?? []);
  return tags.filter((tag) => tag !== "en").sort();
}

/**
 * @param {string} tag
 * @returns {string} The language's messages, without comments and empty lines.
 */
export function messagesOf(tag) {
  const lines = readFileSync(join(FOLDER, `${tag}.ftl`), "utf8").split(/\r?\n/);
  return lines.filter((line) => line && !line.startsWith("#")).join("\n");
}

/** @returns {string[]} The lines of the English messages that the page shows itself. */
export function englishPageLines() {
  return messagesOf("en").match(/^page-.*/gm) ?? [];
}

/** @param {string} key The key of one of the page's messages. */
export function inEnglish(key) {
  const line = englishPageLines().find((line) => line.startsWith(`${key} = `));
  return line?.slice(`${key} = `.length) ?? giveUp(`languages/en.ftl has no ${key}.`);
}
