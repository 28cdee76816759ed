//! The files that are built into the program.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

pub(super) static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
static PUZZLES: Dir<'_> = include_dir!("$OUT_DIR/puzzles");
pub(super) static TEXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/textures");

/// Empty where there is no such file, which every reader refuses.
pub(super) fn bytes(folder: &'static Dir<'static>, name: &str) -> &'static [u8] {
    folder.get_file(name).map_or(&[], File::contents)
}

/// The files in the folder and all below it.
pub(super) fn files(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

/// The XML of each puzzle, by its name in the library.
pub(super) fn puzzles() -> &'static BTreeMap<String, &'static [u8]> {
    static BY_NAME: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
        let name = |file: &File<'_>| file.path().with_extension("").to_string_lossy().replace('\\', "/");
        files(&PUZZLES).into_iter().map(|file| (name(file), file.contents())).collect()
    });
    &BY_NAME
}

pub(super) fn is_shipped(name: &str) -> bool {
    puzzles().contains_key(name)
}

pub(super) fn shipped_bytes(name: &str) -> &'static [u8] {
    puzzles().get(name).copied().unwrap_or_default()
}

/// Of the program, and of the typeface that is built into it.
pub const LICENCES: &str = concat!(
    "Tangram\n\n",
    include_str!("../../LICENSE"),
    "\nThe typeface, Inter\n\n",
    include_str!("../../LICENSE-Inter")
);
