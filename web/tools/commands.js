// Runs other programs for the build scripts. It uses no package, since it is what installs them.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} command
 * @param {...string} args
 * @returns {boolean} Whether it succeeded.
 */
export function run(command, ...args) {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

/**
 * @param {string} command
 * @param {...string} args
 * @returns {string} What the command prints, or an empty string if there is no such command.
 */
export function outputOf(command, ...args) {
  return spawnSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout?.trim() ?? "";
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/** @typedef {{ name: string, version: string, license: string | null, authors: string[], manifest_path: string }} Crate */

/** @returns {{ target_directory: string, packages: Crate[] }} What Cargo knows of this package and its crates. */
export function cargoMetadata() {
  const json = outputOf("cargo", "metadata", "--locked", "--all-features", "--format-version", "1");
  return JSON.parse(json || giveUp("This needs Rust and its crates. Install Rust from https://rustup.rs"));
}

/** Installs the packages that the build scripts import, unless they are up to date. */
export function installPackages() {
  const changedAt = (/** @type {string} */ path) =>
    statSync(join(ROOT, "web", path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  // On Windows, npm is a script that only a shell can run.
  const { status } = spawnSync("npm ci", { cwd: join(ROOT, "web"), stdio: "inherit", shell: true });
  if (status !== 0) giveUp("The site needs npm, which comes with Node.js, and its packages.");
}
