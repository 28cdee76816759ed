//! The build script. It gathers the shipped puzzles and the languages for the program to embed, and the site if the
//! variable `TANGRAM_SITE` names its folder. It trims the typeface, links the manifest on Windows, and sets
//! `partial_build` where the window or the command line is left out, and `page_program` for the wasm program that has
//! no tools.
//!
//! The puzzles' bitmaps are left out, since the game draws from geometry and they would make it half as large again.

mod languages;
mod typeface;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(partial_build, page_program)");
    let is_wasm = env::var("TARGET").is_ok_and(|target| target.starts_with("wasm"));
    if is_wasm || env::var_os("CARGO_FEATURE_GUI").is_none() {
        println!("cargo::rustc-cfg=partial_build");
    }
    if is_wasm && env::var_os("CARGO_FEATURE_TOOLS").is_none() {
        println!("cargo::rustc-cfg=page_program");
    }
    for folder in ["data", "languages", "puzzles", "textures"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        let manifest = std::path::absolute("data/windows.manifest")?;
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", manifest.display());
    }
    if is_wasm {
        // The searches need as much stack in a browser as they get on a desktop.
        println!("cargo::rustc-link-arg-bins=-zstack-size=8388608");
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let font = typeface::trimmed(damascene_fonts_inter::INTER_VARIABLE).ok_or(io::ErrorKind::InvalidData)?;
    fs::write(Path::new(&out).join("inter.ttf"), font)?;
    fs::write(Path::new(&out).join("languages.rs"), languages::listed(Path::new("languages"), is_wasm)?)?;
    let (puzzles, site) = (emptied(Path::new(&out).join("puzzles"))?, emptied(Path::new(&out).join("site"))?);
    println!("cargo::rerun-if-env-changed=TANGRAM_SITE");
    if let Some(folder) = env::var_os("TANGRAM_SITE").filter(|_| !is_wasm) {
        println!("cargo::rerun-if-changed={}", folder.display());
        copy_files(Path::new(&folder), &site, |_| true)?;
    }
    copy_files(Path::new("puzzles"), &puzzles, |file| file.extension().is_some_and(|ending| ending == "xml"))
}

/// Makes `folder` an empty folder, and returns it.
fn emptied(folder: PathBuf) -> io::Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder).and(Ok(folder))
}

fn copy_files(from: &Path, to: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            copy_files(&path, &copy, is_wanted)?;
        } else if is_wanted(&path) {
            fs::write(copy, fs::read(path)?)?;
        }
    }
    Ok(())
}
