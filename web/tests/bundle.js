// Bundles for one test, made by the command line.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "../tools/build.js";
import { PROGRAM } from "./school.js";

/** Returns a folder that is removed when the test ends. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "tangram-bundle-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes a bundle of the first lesson and the swan to the file `name` in `folder`, and returns its path. */
export function makeBundle(folder, name, ...more) {
  const [file, options] = [join(folder, name), { env: { ...process.env, TANGRAM_HOME: folder } }];
  execFileSync(
    PROGRAM,
    ["bundle", "step-1", "swan", "--title", "A </script> & B", "--site", DIST, "-o", file, ...more],
    options,
  );
  return file;
}
