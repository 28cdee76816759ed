// Compiles the app to wasm, and gets what that takes.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cargoMetadata, giveUp, outputOf, ROOT, run } from "./commands.js";
import { reorder } from "./reorder.js";

export const TARGET = "wasm32-unknown-unknown";
/** Cargo's options for each program, by the name of its profile. The quick program does the work of both others. */
export const FEATURES = {
  page: [],
  tools: ["--no-default-features", "--features", "tools"],
  quick: ["--features", "tools"],
};

/** @typedef {{ script: Buffer, wasm: Buffer }} Program */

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
 * @param {keyof typeof FEATURES} profile
 * @returns {Program}
 */
export function compile(profile) {
  const { target_directory: target } = cargoMetadata();
  if (
    !existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET)) &&
    !run("rustup", "target", "add", TARGET)
  ) {
    giveUp(`The site needs Rust's library for wasm. Install it with: rustup target add ${TARGET}`);
  }
  const [command, folder] = [bindgen(join(target, "wasm-bindgen")), join(target, TARGET, profile)];
  const options = ["--target", "web", "--no-typescript", "--remove-name-section", "--omit-default-module-path"];
  const isMade =
    run("cargo", "build", "--locked", "--profile", profile, "--target", TARGET, ...FEATURES[profile]) &&
    run(command, join(folder, "tangram.wasm"), ...options, "--out-dir", folder) &&
    (profile !== "page" || reorder(join(folder, "tangram_bg.wasm")));
  if (!isMade) giveUp("The site was not made, for the reason above.");
  return { script: readFileSync(join(folder, "tangram.js")), wasm: readFileSync(join(folder, "tangram_bg.wasm")) };
}

/**
 * Starts a program here in Node.
 * @param {Program} program
 * @returns {Promise<typeof import("../site/tools-program.js")>}
 */
export async function start({ script, wasm }) {
  const exported = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  await exported.default({ module_or_path: new WebAssembly.Module(new Uint8Array(wasm)) });
  return exported;
}
