//! The files that are built into the program.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

pub(super) static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
static PUZZLES: Dir<'_> = include_dir!("$OUT_DIR/puzzles");
pub(super) static TEXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/textures");
/// The browser version. It is empty unless the variable `TANGRAM_SITE` has named one at build time.
#[cfg(not(test))]
pub(super) static SITE: Dir<'_> = include_dir!("$OUT_DIR/site");
#[cfg(test)]
pub(super) static SITE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/site");

/// Returns the bytes of the built-in file `name`. If there is no such file they are empty, which every parser refuses.
pub(super) fn bytes(folder: &'static Dir<'static>, name: &str) -> &'static [u8] {
    folder.get_file(name).map_or(&[], File::contents)
}

/// Returns the files in `folder` and in all its subfolders.
pub(super) fn files(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

/// Returns the XML of each shipped puzzle, by its library name.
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

/// The licence texts of the program and of the typeface that is built into it.
pub const LICENCES: &str = concat!(
    "Tangram\n\n",
    include_str!("../../LICENSE"),
    "\nThe typeface, Inter\n\n",
    include_str!("../../LICENSE-Inter")
);
