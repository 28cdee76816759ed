// Makes a file for each language, and cuts Noto Sans into files for the letters that Inter lacks.
// `src/format/site_fonts.rs` describes these files, and reads them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Face, Blob as FontBlob } from "harfbuzzjs";
import subsetFont from "subset-font";
import { packed } from "./assets.js";
import { cargoMetadata, ROOT } from "./commands.js";
import { messagesOf, otherLanguages } from "./languages.js";

/**
 * The families of Noto Sans. A letter comes from the first that has it, unless the current language has its own.
 *
 * A family without a `language` is of a script whose letters are shaped together, so it stays in one file. The others
 * come in slices, by how common their letters are.
 * @type {{ name: string, language?: string }[]}
 */
export const FAMILIES = [
  { name: "arabic" },
  { name: "devanagari" },
  { name: "armenian" },
  { name: "bengali" },
  { name: "ethiopic" },
  { name: "georgian" },
  { name: "hebrew" },
  { name: "tamil" },
  { name: "thai" },
  { name: "sc", language: "zh-Hans" },
  { name: "jp", language: "ja" },
  { name: "kr", language: "ko" },
];
/** The slices from this number on have the commonest letters. Each family keeps these, since their shapes differ. */
const FIRST_COMMON_SLICE = 100;
/** Keeps all letters and layout features, in the weights that are used. */
const WHOLE_OPTIONS = {
  keepAllGlyphs: true,
  targetFormat: /** @type {const} */ ("sfnt"),
  variationAxes: { wght: { min: 400, max: 700 } },
  noHinting: true,
  dropTables: ["BASE", "STAT", "VVAR", "vhea", "vmtx"],
};
/** Lines are only ever horizontal, and a slice has no need of the many other forms of its letters. */
const SLICE_OPTIONS = { targetFormat: WHOLE_OPTIONS.targetFormat, keepFeatures: ["ccmp", "kern", "mark"] };
/** What never begins a cluster of its own, and so is no reason to fetch a font. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Variation_Selector}]/u;

/** @typedef {{ name: string, letters: string[], language?: string, font: Buffer, file: Buffer }} Slice */

/** @param {string} family */
export const folderOf = (family) => join(ROOT, "web", "node_modules", "@fontsource-variable", `noto-sans-${family}`);

/** @param {Buffer} font */
function lettersOf(font) {
  const codes = new Face(new FontBlob(new Uint8Array(font).buffer)).collectUnicodes();
  return Array.from(codes, (code) => String.fromCodePoint(code));
}

/**
 * @param {Buffer[]} parts
 * @returns {Buffer} The parts, each after its length in four bytes.
 */
function joined(parts) {
  return Buffer.concat(parts.flatMap((part) => [new Uint8Array(Uint32Array.of(part.length).buffer), part]));
}

/**
 * Returns what `make` makes, from a file in `folder` if neither `input` nor the packages nor this script have changed.
 * @template T
 * @param {string} folder
 * @param {string} name
 * @param {Buffer | string} input
 * @param {() => Promise<T>} make
 * @returns {Promise<T>}
 */
async function cached(folder, name, input, make) {
  const hash = createHash("sha256").update(input);
  for (const path of ["package-lock.json", "tools/fonts.js"]) hash.update(readFileSync(join(ROOT, "web", path)));
  const [key, file] = [hash.digest("hex"), join(folder, name)];
  const stored = existsSync(file) ? deserialize(readFileSync(file)) : undefined;
  if (stored?.key === key) return stored.value;
  const value = await make();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.new`, serialize({ key, value }));
  renameSync(`${file}.new`, file);
  return value;
}

/**
 * @param {Set<string>} inInter
 * @returns {Promise<Slice[]>}
 */
async function cutFamilies(inInter) {
  const [slices, taken] = [/** @type {Slice[]} */ ([]), new Set()];
  for (const { name: family, language } of FAMILIES) {
    const ranges = Object.keys(JSON.parse(readFileSync(join(folderOf(family), "unicode.json"), "utf8")));
    for (const part of language ? ranges.flatMap((range) => range.match(/\d+/) ?? []).reverse() : [family]) {
      const source = readFileSync(join(folderOf(family), "files", `noto-sans-${family}-${part}-wght-normal.woff2`));
      const font = await subsetFont(source, "", WHOLE_OPTIONS);
      const isWanted = (/** @type {string} */ letter) =>
        !inInter.has(letter) && !INVISIBLE.test(letter) && (!taken.has(letter) || Number(part) >= FIRST_COMMON_SLICE);
      const letters = lettersOf(font).filter(isWanted);
      for (const letter of letters) taken.add(letter);
      const cut = language ? await withOnly(letters, font) : font;
      const name = language ? `font-${language}-${part}` : `font-${part}`;
      slices.push({ name, letters, language, font, file: await packed(joined([cut]), false) });
    }
  }
  return slices;
}

/**
 * @param {string[]} letters
 * @param {Buffer} font
 */
function withOnly(letters, font) {
  return subsetFont(font, letters.join(""), SLICE_OPTIONS);
}

/**
 * Makes the file of a language: its messages, and the fonts for those of their letters that Inter lacks.
 * @param {string} tag
 * @param {Slice[]} slices
 * @param {Set<string>} inInter
 * @returns {Promise<{ letters: string[], file: Buffer }>}
 */
async function languageFile(tag, slices, inInter) {
  const messages = messagesOf(tag);
  const missing = new Set([...messages].filter((letter) => !inInter.has(letter) && !INVISIBLE.test(letter)));
  const [fonts, letters] = [/** @type {Buffer[]} */ ([]), /** @type {string[]} */ ([])];
  const take = async (/** @type {Slice} */ slice, /** @type {string[]} */ offered) => {
    const found = offered.filter((letter) => missing.delete(letter));
    if (found.length === 0) return;
    fonts.push(slice.language ? await withOnly(found, slice.font) : slice.font);
    letters.push(...(slice.language ? found : slice.letters));
  };
  for (const slice of slices.filter(({ language }) => language === tag)) await take(slice, lettersOf(slice.font));
  // Several scripts share punctuation, which is to come from the one that the language is written in.
  const use = (/** @type {Slice} */ { font, language }) =>
    language ? 0 : lettersOf(font).filter((letter) => missing.has(letter)).length;
  const byUse = slices.map((slice) => ({ slice, count: use(slice) })).sort((a, b) => b.count - a.count);
  for (const { slice, count } of byUse) await take(slice, count > 0 ? lettersOf(slice.font) : slice.letters);
  if (missing.size > 0) console.warn(`No font has these letters of ${tag}.ftl: ${[...missing].join(" ")}`);
  return { letters, file: await packed(joined([Buffer.from(messages), ...fonts]), false) };
}

/**
 * @param {Buffer} inter The whole typeface.
 * @returns {Promise<[string, Buffer][]>} The files of the languages and the fonts, and the list of their letters.
 */
export async function languagesAndFonts(inter) {
  const [cache, inInter] = [join(cargoMetadata().target_directory, "site-fonts"), new Set(lettersOf(inter))];
  const slices = await cached(cache, "slices", inter, () => cutFamilies(inInter));
  const all = slices
    .filter(({ letters }) => letters.length > 0)
    .map(({ name, letters, file }) => ({ name, letters, file }));
  for (const tag of otherLanguages()) {
    const made = await cached(cache, tag, messagesOf(tag), () => languageFile(tag, slices, inInter));
    all.push({ name: `language-${tag}`, ...made });
  }
  const list = all.map(({ name, letters }) => `${name} ${letters.sort().join("")}\n`).join("");
  /** @type {[string, Buffer][]} */
  const files = all.map(({ name, file }) => [`${name}.bin`, file]);
  return [...files, ["letters.txt", Buffer.from(list)]];
}
