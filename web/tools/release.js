// Makes the downloads of a release: the program for this computer's platform, and the site.

import { createHash } from "node:crypto";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { build, DIST, SITE_BUILDS, write } from "./build.js";
import { cargoMetadata, giveUp, outputOf, ROOT, run } from "./commands.js";
import { licences } from "./licences.js";

const FEATURES = ["--features", "server"];

/**
 * What a platform's download is made from.
 * @typedef {object} Parts
 * @property {string} folder An empty folder in which to make the download.
 * @property {string} name The download's name, without an ending.
 * @property {string} version
 * @property {Buffer} program
 * @property {Buffer} notices The licences of all that the program contains.
 * @property {Buffer} icon A PNG of 512 pixels a side.
 */

/** @param {string} name */
const releaseFile = (name) => readFileSync(join(ROOT, "release", name));

/**
 * @param {string} command
 * @param {...string} args
 */
function mustRun(command, ...args) {
  if (!run(command, ...args)) giveUp(`The release was not made, since ${command} failed.`);
}

/** @param {Parts} parts */
function packForLinux({ folder, name, program, notices }) {
  const files = { tangram: program, "LICENCES.txt": notices, "tangram.service": releaseFile("tangram.service") };
  write(join(folder, name), new Map(Object.entries(files)));
  chmodSync(join(folder, name, "tangram"), 0o755);
  mustRun("tar", "-czf", join(folder, `${name}.tar.gz`), "--owner=0", "--group=0", "-C", folder, name);
  rmSync(join(folder, name), { recursive: true });
}

/** @param {Parts} parts */
function packForWindows({ folder, name, program, notices }) {
  writeFileSync(join(folder, `${name}.zip`), zipSync({ "tangram.exe": program, "LICENCES.txt": notices }));
}

/** @param {Parts} parts */
function packForMacOs({ folder, name, version, program, notices, icon }) {
  const [volume, app] = [join(folder, name), join(folder, name, "Tangram.app")];
  // An icns file is a chunk of chunks, each a name, its whole length and its contents.
  const chunk = (/** @type {string} */ kind, /** @type {Buffer} */ contents) => {
    const head = Buffer.from(kind.padEnd(8));
    head.writeUInt32BE(head.length + contents.length, 4);
    return Buffer.concat([head, contents]);
  };
  const files = {
    "Contents/Info.plist": Buffer.from(String(releaseFile("Info.plist")).replaceAll("{{version}}", version)),
    "Contents/MacOS/tangram": program,
    "Contents/Resources/tangram.icns": chunk("icns", chunk("ic09", icon)),
    "Contents/Resources/LICENCES.txt": notices,
  };
  write(app, new Map(Object.entries(files)));
  chmodSync(join(app, "Contents", "MacOS", "tangram"), 0o755);
  symlinkSync("/Applications", join(volume, "Applications"));
  // macOS calls an app damaged unless it has a signature, even one that names nobody.
  mustRun("codesign", "--force", "--sign", "-", app);
  mustRun(
    "hdiutil",
    "create",
    "-volname",
    "Tangram",
    "-srcfolder",
    volume,
    "-format",
    "UDZO",
    join(folder, `${name}.dmg`),
  );
  rmSync(volume, { recursive: true });
}

const PLATFORMS = [
  { word: "linux", name: "linux", pack: packForLinux },
  { word: "windows", name: "windows", pack: packForWindows },
  { word: "darwin", name: "macos", pack: packForMacOs },
];

export async function release() {
  const { target_directory: target, packages } = cargoMetadata();
  const version = packages.find(({ name }) => name === "tangram")?.version ?? "";
  const triple = outputOf("rustc", "--print", "host-tuple");
  const platform = PLATFORMS.find(({ word }) => triple.includes(word)) ?? giveUp(`No download is made for ${triple}.`);
  const site = await build(false);

  process.env.TANGRAM_SITE = DIST;
  // With the C runtime inside, a program for Windows needs nothing installed.
  const linking = platform.name === "windows" ? ["--config", 'build.rustflags=["-Ctarget-feature=+crt-static"]'] : [];
  mustRun("cargo", "build", "--locked", "--release", ...FEATURES, ...linking);

  const [folder, downloads] = [join(target, "downloads.new"), join(target, "downloads")];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  platform.pack({
    folder,
    name: `tangram-${version}-${platform.name}-${triple.split("-")[0]}`,
    version,
    program: readFileSync(join(target, "release", platform.name === "windows" ? "tangram.exe" : "tangram")),
    notices: Buffer.from(licences([FEATURES, ...SITE_BUILDS])),
    icon: [...site].find(([path]) => path.endsWith("icon-512.png"))?.[1] ?? giveUp("The site has no icon."),
  });
  writeFileSync(join(folder, `tangram-${version}-site.zip`), zipSync(Object.fromEntries(site)));
  for (const name of readdirSync(folder)) {
    const checksum = createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
    writeFileSync(join(folder, `${name}.sha256`), `${checksum}  ${name}\n`);
  }
  rmSync(downloads, { recursive: true, force: true });
  renameSync(folder, downloads);
  console.log(`Made ${downloads}: ${readdirSync(downloads).join(", ")}`);
}
