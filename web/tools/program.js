// Compiles the app to wasm, and gets what that takes.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";

/**
 * @param {string} command
 * @param {...string} args
 * @returns {boolean} Whether it succeeded.
 */
function run(command, ...args) {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

/**
 * @param {string} command
 * @param {...string} args
 * @returns {string} What the command prints, or an empty string if there is no such command.
 */
function outputOf(command, ...args) {
  return spawnSync(command, args, { cwd: ROOT, encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * @param {string} message
 * @returns {never}
 */
function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Finds or installs wasm-bindgen, which must be of the very version that the program is built with.
 * @param {string} folder Where it is installed if the computer does not have it.
 * @returns {string} The command.
 */
function bindgen(folder) {
  const version = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const installed = join(folder, "bin", "wasm-bindgen");
  const found = ["wasm-bindgen", installed].find((command) => outputOf(command, "--version").split(" ")[1] === version);
  const install = ["install", `wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen"];
  if (found || run("cargo", ...install, "--debug", "--force", "--root", folder)) return found ?? installed;
  return giveUp(`The site needs wasm-bindgen ${version}. Install it with: cargo ${install.join(" ")}`);
}

/**
 * Compresses a file with Zopfli. That takes most of a minute and saves a twentieth, so only the page's program gets it.
 * @param {string} file
 * @param {string} folder Where Zopfli is installed.
 * @returns {Buffer} The file as gzip.
 */
function zopfli(file, folder) {
  const install = ["install", "zopfli@0.8.4", "--root", folder];
  if (run("cargo", ...install) && run(join(folder, "bin", "zopfli"), file)) return readFileSync(`${file}.gz`);
  return giveUp("The page's program was not compressed, for the reason above.");
}

/**
 * Compiles the page's or the workers' program.
 * @param {"page" | "worker"} name
 * @param {boolean} isQuick Whether to leave out link-time optimisation and Zopfli, which take most of the time.
 * @returns {{ script: Buffer, wasm: Buffer, packed: Buffer }} `packed` is the wasm as gzip.
 */
export function compile(name, isQuick) {
  const libraries = outputOf("rustc", "--print", "target-libdir", "--target", TARGET);
  if (!libraries) giveUp("The site needs Rust. Install it from https://rustup.rs");
  if (!existsSync(libraries) && !run("rustup", "target", "add", TARGET)) {
    giveUp(`The site needs Rust's library for wasm. Install it with: rustup target add ${TARGET}`);
  }
  const { target_directory: target } = JSON.parse(outputOf("cargo", "metadata", "--no-deps", "--format-version", "1"));
  const profile = isQuick ? "quick" : name;
  const [command, folder] = [bindgen(join(target, "wasm-bindgen")), join(target, TARGET, profile)];
  const features = name === "page" ? [] : ["--no-default-features"];
  const options = ["--target", "web", "--no-typescript", "--remove-name-section", "--out-dir", folder];
  const isMade =
    run("cargo", "build", "--locked", "--profile", profile, "--target", TARGET, ...features) &&
    run(command, join(folder, "tangram.wasm"), ...options);
  if (!isMade) giveUp("The site was not made, for the reason above.");
  const file = join(folder, "tangram_bg.wasm");
  const wasm = readFileSync(file);
  const packed = profile === "page" ? zopfli(file, join(target, "zopfli")) : gzipSync(wasm, { level: isQuick ? 1 : 9 });
  return { script: readFileSync(join(folder, "tangram.js")), wasm, packed };
}

/**
 * Starts a program here in Node.
 * @param {{ script: Buffer, wasm: Buffer }} program
 * @returns {Promise<typeof import("../site/worker-program.js")>}
 */
export async function start({ script, wasm }) {
  const exported = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  await exported.default({ module_or_path: new WebAssembly.Module(new Uint8Array(wasm)) });
  return exported;
}
