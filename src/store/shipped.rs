//! The files that are built into the program.

use include_dir::{Dir, File, include_dir};

pub(super) static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
pub(super) static PUZZLES: Dir<'_> = include_dir!("$OUT_DIR/puzzles");
pub(super) static TEXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/textures");

/// Empty where there is no such file, which every reader refuses.
pub(super) fn bytes(folder: &'static Dir<'static>, name: &str) -> &'static [u8] {
    folder.get_file(name).map_or(&[], File::contents)
}

/// The files in the folder and all below it.
pub(super) fn files(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}
