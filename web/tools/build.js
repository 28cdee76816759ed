// Puts the site together.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { split } from "../site/streams.js";
import { minified, packed, SITE, script, typeface } from "./assets.js";
import { ROOT } from "./commands.js";
import { languagesAndFonts } from "./fonts.js";
import { inEnglish } from "./languages.js";
import { licences } from "./licences.js";
import { compile, FEATURES, start, TARGET } from "./program.js";

export const DIST = join(ROOT, "web", "dist");
/** Cargo's options for the two programs of the site. */
export const SITE_BUILDS = [FEATURES.page, FEATURES.tools].map((features) => ["--target", TARGET, ...features]);

/** The files, outside the version's own folder, that are made here. */
const OUTER_FILES = ["bundle.template", "licences.txt"];
/** The files that are fetched only when they are needed. Someone who only plays in English needs none of them. */
const ON_DEMAND = /^(tools-program\.bin|bundle\.template|licences\.txt|letters\.txt|(font|language)-.*)$/;
/** The files that are fetched before the first move, besides the typeface and the language. */
const FIRST_VISIT = [
  "index.html",
  "style.css",
  "main.js",
  "page-program.js",
  "page-program.bin",
  "icon-192.png",
  "manifest.json",
];
/**
 * The most that may be fetched from a host that gzips text: before the first move in English and in any other language,
 * and in all for playing in English.
 */
const MAX_BYTES = { firstVisit: 2e6, otherFirstVisit: 2.5e6, playing: 3.5e6 };

const SITE_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; base-uri 'none'";
const BUNDLE_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

/** @typedef {Map<string, Buffer>} Files The contents of files by their paths, which are written with `/`. */

/** @param {string} path */
const nameOf = (path) => path.replace(/.*\//, "");

/** @param {string} name */
const source = (name) => readFileSync(join(SITE, name), "utf8");

/**
 * @param {string} text
 * @param {Record<string, string>} values What replaces each mark, which is written `{{name}}` or `<!--name-->`.
 * @returns {Buffer} The text, in which a mark that has no value stays.
 */
function filled(text, values) {
  return Buffer.from(
    text.replace(/\{\{(\w+)\}\}|<!--(\w+)-->/g, (mark, inText, inComment) => values[inText ?? inComment] ?? mark),
  );
}

/**
 * @param {boolean} isQuick A quick site is for daily work: it does all the same, but is larger.
 * @returns {Promise<Files>} The site, which has been written to `DIST`.
 */
export async function build(isQuick) {
  const page = compile(isQuick ? "quick" : "page");
  const tools = isQuick ? page : compile("tools");
  const inter = await typeface("all");
  /** @type {Files} */
  const files = new Map([
    ["style.css", await minified(Buffer.from(source("style.css")), "css")],
    ["typeface-latin.bin", await packed(await typeface("latin"), isQuick)],
    ["typeface.bin", await packed(inter, isQuick)],
    ...(await languagesAndFonts(inter)),
    ["licences.txt", Buffer.from(licences(SITE_BUILDS))],
  ]);
  for (const name of ["main.js", "page-worker.js", "tools-worker.js"]) files.set(name, await script(name));
  for (const [name, program] of Object.entries({ page, tools })) {
    files.set(`${name}-program.js`, await minified(program.script, "js"));
    files.set(`${name}-program.bin`, await packed(split(program.wasm), isQuick));
  }
  const { icon } = await start(tools);
  for (const size of [192, 512]) files.set(`icon-${size}.png`, Buffer.from(icon(size)));
  const site = assemble(files.set("bundle.template", await bundleTemplate(files, page.script)));
  write(DIST, site);
  console.log(`Made ${DIST}.`);
  if (!isQuick) console.log(checkSizes(site));
  return site;
}

/**
 * Makes the page that `tangram bundle` puts a title, a pack, a language and fonts into.
 * @param {Files} files
 * @param {Buffer} program The script of the page's program.
 * @returns {Promise<Buffer>}
 */
async function bundleTemplate(files, program) {
  const embedded = (/** @type {string} */ id, /** @type {Buffer | undefined} */ bytes) =>
    `<script id="${id}" type="text/plain">${bytes?.toString("base64")}</script>`;
  const body = [
    "<!--folder {{folder}}-->",
    "<!--pack-->",
    embedded("typeface", files.get("typeface.bin")),
    embedded("program", files.get("page-program.bin")),
    embedded("worker", await script("page-worker.js", program)),
    `<script>${await script("bundle.js", program)}</script>`,
    `<pre hidden>${licences(SITE_BUILDS.slice(0, 1)).replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`,
  ];
  return filled(source("index.html"), {
    policy: BUNDLE_POLICY,
    icon: `data:image/png;base64,${files.get("icon-192.png")?.toString("base64")}`,
    head: `<style>${files.get("style.css")}</style>`,
    bytes: "",
    description: "",
    body: body.join("\n"),
  });
}

/**
 * Throws if a first visit, or all that playing needs, would be too large.
 * @param {Files} site
 * @returns {string} The sizes, in words.
 */
export function checkSizes(site) {
  const sentSize = (/** @type {string} */ path, /** @type {Buffer} */ file) =>
    (/\.(bin|png)$/.test(path) ? file : gzipSync(file)).length;
  const total = (/** @type {(name: string) => boolean} */ isCounted) =>
    [...site].reduce((sum, [path, file]) => sum + (isCounted(nameOf(path)) ? sentSize(path, file) : 0), 0);
  const firstVisitWith = (/** @type {string[]} */ ...names) =>
    total((name) => [...FIRST_VISIT, ...names].includes(name));
  const languages = [...site.keys()].map(nameOf).filter((name) => name.startsWith("language-"));
  const [english, other, playing] = [
    firstVisitWith("typeface-latin.bin"),
    Math.max(0, ...languages.map((language) => firstVisitWith("typeface.bin", language))),
    total((name) => !ON_DEMAND.test(name)),
  ];
  const sizes =
    `${english} bytes come before the first move in English, at most ${other} in another language, ` +
    `and ${playing} in all for playing.`;
  if (english <= MAX_BYTES.firstVisit && other <= MAX_BYTES.otherFirstVisit && playing <= MAX_BYTES.playing)
    return sizes;
  throw new Error(
    `${sizes} The limits are ${MAX_BYTES.firstVisit}, ${MAX_BYTES.otherFirstVisit} and ${MAX_BYTES.playing}.`,
  );
}

/**
 * Adds the page, the manifest and the service worker to the files of one version, whose folder is named by their hash.
 * @param {Files} files
 * @returns {Files} The whole site.
 */
export function assemble(files) {
  const [index = "", manifest = "", worker = ""] = ["index.html", "manifest.json", "service-worker.js"].map(source);
  const hash = createHash("sha256");
  for (const part of [index, manifest, worker, ...files.keys(), ...files.values()]) hash.update(part);
  const folder = `app-${hash.digest("hex").slice(0, 12)}`;
  const head = [
    `<link rel="apple-touch-icon" href="${folder}/icon-192.png" />`,
    '<link rel="manifest" href="manifest.json" />',
    '<link rel="license" href="licences.txt" />',
    `<link rel="stylesheet" href="${folder}/style.css" />`,
    `<link rel="modulepreload" href="${folder}/page-program.js" />`,
    `<script type="module" src="${folder}/main.js"></script>`,
  ];
  const description = inEnglish("page-description");
  const page = filled(index, {
    policy: SITE_POLICY,
    title: "Tangram",
    icon: `${folder}/icon-192.png`,
    head: head.join("\n    "),
    bytes: String(files.get("page-program.bin")?.length),
    description,
    needs: inEnglish("page-site-needs"),
    body: "",
  });
  const site = new Map(
    [...files].map(([name, bytes]) => [OUTER_FILES.includes(name) ? name : `${folder}/${name}`, bytes]),
  );
  site.set("manifest.json", filled(manifest, { folder, description }));
  const template = site.get("bundle.template");
  if (template) site.set("bundle.template", filled(String(template), { folder }));
  // Some hosts answer for a missing file with a page, and others shrink scripts and pictures. None alters a .bin file.
  const listed = [...site].map(([path, bytes]) => ({
    path,
    integrity: path.endsWith(".bin") ? `sha256-${createHash("sha256").update(bytes).digest("base64")}` : undefined,
    isOnDemand: ON_DEMAND.test(nameOf(path)),
  }));
  const version = JSON.stringify(JSON.stringify({ folder, page: String(page), files: listed }));
  site.set("service-worker.js", Buffer.from(worker.replace('"{{version}}"', () => version)));
  return site.set("index.html", page);
}

/**
 * Replaces `folder` with the site, so that it is never seen half written.
 * @param {string} folder
 * @param {Files} site
 */
export function write(folder, site) {
  const fresh = `${folder}.new`;
  rmSync(fresh, { recursive: true, force: true });
  for (const [path, bytes] of site) {
    mkdirSync(dirname(join(fresh, path)), { recursive: true });
    writeFileSync(join(fresh, path), bytes);
  }
  rmSync(folder, { recursive: true, force: true });
  renameSync(fresh, folder);
}
