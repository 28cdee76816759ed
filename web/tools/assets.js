// Makes the parts of the site as small as they can be: scripts, typefaces and compressed files.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

import { build, transform } from "esbuild";
import subsetFont from "subset-font";
import { cargoMetadata, ROOT } from "./commands.js";
import { englishPageLines, otherLanguages } from "./languages.js";

export const SITE = join(ROOT, "web", "site");
/** The oldest browsers that the scripts must run in. */
const BROWSERS = ["chrome103", "firefox114", "safari16.4"];
/** The first and last code points of each range that the typeface needs for the app's English words. */
const LATIN_RANGES = [
  [0x20, 0xff],
  [0x2010, 0x2027],
];
const ALL_RANGES = [[0x20, 0xffff]];

/**
 * Joins a script of the site with those that it imports.
 * @param {string} name
 * @param {Buffer} [program] The script of the page's program. With it the result is a classic script that imports
 * nothing.
 * @returns {Promise<Buffer>}
 */
export async function script(name, program) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (plugin) => {
    plugin.onResolve({ filter: /-program\.js$/ }, ({ path }) =>
      program ? { path, namespace: "program" } : { external: true },
    );
    plugin.onLoad({ filter: /./, namespace: "program" }, () => ({ contents: program }));
  };
  const { outputFiles } = await build({
    entryPoints: [join(SITE, name)],
    bundle: true,
    minify: true,
    write: false,
    format: program ? "iife" : "esm",
    target: BROWSERS,
    define: {
      ENGLISH_PAGE_TEXT: JSON.stringify(englishPageLines().join("\n")),
      OTHER_LANGUAGES: JSON.stringify(otherLanguages()),
    },
    plugins: [{ name: "programs", setup }],
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/**
 * @param {Buffer} source
 * @param {"js" | "css"} loader
 * @returns {Promise<Buffer>}
 */
export async function minified(source, loader) {
  return Buffer.from((await transform(source, { loader, minify: true, target: BROWSERS })).code);
}

/**
 * Returns Inter with only the weights and features that the window uses.
 * @param {"latin" | "all"} letters
 * @returns {Promise<Buffer>}
 */
export function typeface(letters) {
  const crate = cargoMetadata().packages.find(({ name }) => name === "damascene-fonts-inter");
  const font = readFileSync(join(dirname(crate?.manifest_path ?? ""), "fonts", "InterVariable.ttf"));
  const text = (letters === "latin" ? LATIN_RANGES : ALL_RANGES).flatMap(([first = 0, last = 0]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
  );
  const options = {
    targetFormat: /** @type {const} */ ("sfnt"),
    keepFeatures: ["calt", "ccmp", "kern", "liga", "locl", "mark", "mkmk"],
    variationAxes: { opsz: 14, wght: { min: 400, max: 700 } },
  };
  return subsetFont(font, text.join(" "), options);
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isQuick Whether to spend a fraction of the time, for a larger file.
 * @returns {Promise<Buffer>} The bytes as xz, with settings that suit wasm, which has no alignment.
 */
export async function packed(bytes, isQuick) {
  /** @type {import("7z-wasm").SevenZipModuleFactory} */
  const sevenZip = createRequire(import.meta.url)("7z-wasm");
  const zipper = await sevenZip({ print: () => {} });
  zipper.FS.writeFile("in", bytes);
  const effort = isQuick ? ["-mx=1"] : ["-mx=9", "-m0=LZMA2:d=16m:fb=273:mc=400:lc=4:pb=0"];
  zipper.callMain(["a", "-txz", "-mmt=off", ...effort, "out.xz", "in"]);
  return Buffer.from(zipper.FS.readFile("out.xz"));
}
