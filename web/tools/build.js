// Puts the site together.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { compile, ROOT, start } from "./program.js";

const SITE = join(ROOT, "web", "site");
export const DIST = join(ROOT, "web", "dist");
/** The files that keep their address from one version to the next. All others are in the version's own folder. */
const OUTERMOST = ["index.html", "manifest.json", "service-worker.js"];

/** The most that a visitor may have to download, gzipped, before they can play. */
const MAX_FIRST_VISIT_BYTES = 3e6;

/** @typedef {Map<string, Buffer>} Files The contents of files by their paths, which are written with `/`. */

/** @param {boolean} isQuick A quick site is for daily work: it does all the same, but is larger. */
export async function build(isQuick) {
  const programs = { page: compile("page", isQuick), worker: compile("worker", isQuick) };
  const sources = readdirSync(SITE).filter((name) => /\.(js|css)$/.test(name) && !OUTERMOST.includes(name));
  /** @type {Files} */
  const files = new Map(sources.map((name) => [name, readFileSync(join(SITE, name))]));
  for (const [name, { script, packed }] of Object.entries(programs)) {
    files.set(`${name}-program.js`, script).set(`${name}-program.bin`, packed);
  }
  const { icon } = await start(programs.worker);
  for (const size of [192, 512]) files.set(`icon-${size}.png`, Buffer.from(icon(size)));
  const site = assemble(files);
  write(DIST, site);
  if (!isQuick) console.log(`A first visit takes ${(checkFirstVisit(site) / 1e6).toFixed(2)} MB, gzipped.`);
  const bytes = [...site.values()].reduce((sum, file) => sum + file.length, 0);
  console.log(`Made ${DIST}: ${site.size} files, ${(bytes / 1e6).toFixed(2)} MB.`);
}

/**
 * Throws if a first visit would be too large. It needs every file but the workers' program, which is fetched later.
 * @param {Files} site
 * @returns {number} The bytes of a first visit, gzipped.
 */
export function checkFirstVisit(site) {
  const needed = [...site].filter(([path]) => !path.endsWith("worker-program.bin"));
  const bytes = needed.reduce((sum, [, file]) => sum + Math.min(file.length, gzipSync(file).length), 0);
  if (bytes > MAX_FIRST_VISIT_BYTES)
    throw new Error(`A first visit takes ${bytes} bytes, over ${MAX_FIRST_VISIT_BYTES}.`);
  return bytes;
}

/**
 * Adds the page, the manifest and the service worker to the files of one version, whose folder is named by their hash.
 * @param {Files} files
 * @returns {Files} The whole site.
 */
export function assemble(files) {
  const [index = "", manifest = "", worker = ""] = OUTERMOST.map((name) => readFileSync(join(SITE, name), "utf8"));
  const hash = createHash("sha256");
  for (const part of [index, manifest, worker, ...files.keys(), ...files.values()]) hash.update(part);
  const folder = `app-${hash.digest("hex").slice(0, 12)}`;
  const scripts = [...files.keys()].filter(
    (name) => name.endsWith(".js") && !name.startsWith("worker-") && name !== "worker.js",
  );
  const page = index
    .replace("<!--preloads-->", scripts.map((name) => `<link rel="modulepreload" href="${folder}/${name}" />`).join(""))
    .replaceAll("{{folder}}", folder)
    .replace("{{bytes}}", String(files.get("page-program.bin")?.length));
  const site = new Map([...files].map(([name, bytes]) => [`${folder}/${name}`, bytes]));
  site.set("manifest.json", Buffer.from(manifest.replaceAll("{{folder}}", folder)));
  // Some hosts answer for a missing file with a page, and others shrink scripts and pictures. None alters the program.
  const listed = [...site].map(([path, bytes]) => ({
    path,
    integrity: path.endsWith(".bin") ? `sha256-${createHash("sha256").update(bytes).digest("base64")}` : undefined,
  }));
  const version = JSON.stringify(JSON.stringify({ folder, page, files: listed }));
  site.set("service-worker.js", Buffer.from(worker.replace('"{{version}}"', () => version)));
  return site.set("index.html", Buffer.from(page));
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
