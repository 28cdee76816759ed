//! Reads the two parameter files of the data folder.

use super::{FormatError, xml};
use crate::model::Overrides;

/// One kind of parameter file: its name without the ending, and the names of its root element and of that root's child.
#[derive(Clone, Copy, Debug)]
pub struct ParameterFile {
    pub stem: &'static str,
    root: &'static str,
    child: &'static str,
}

pub const GAME: ParameterFile = ParameterFile { stem: "game_parameters", root: "game-parameters", child: "verifier" };
pub const SYSTEM: ParameterFile =
    ParameterFile { stem: "system_parameters", root: "system-parameters", child: "interface-parameters" };

impl ParameterFile {
    /// Reads the parameters that the file sets. Every attribute is optional.
    pub fn read(self, bytes: &[u8]) -> Result<Overrides, FormatError> {
        let mut root = xml::parse(bytes)?;
        root.expect_root(self.root)?;
        let mut overrides = Overrides::default();
        root.take_parameters(&mut overrides)?;
        if let Some(mut child) = root.take_child(self.child)? {
            child.take_parameters(&mut overrides)?;
        }
        Ok(overrides)
    }
}

/// Removes from `files` those that are a game's data and not puzzles: the parameter files and, if the list looks like a
/// game's folder, its start layout and piece sets. `path_of` gives a file's path with `/` as the separator.
pub fn leave_out<T>(files: &mut Vec<T>, path_of: impl Fn(&T) -> String) {
    let normalised = |file: &T| format!("/{}", path_of(file).to_lowercase().replace('-', "_"));
    let is_parameters = |path: &str| [GAME, SYSTEM].iter().any(|kind| path.ends_with(&format!("/{}.xml", kind.stem)));
    let is_game = files.iter().map(normalised).any(|path| is_parameters(&path) || path.contains("/puzzles/"));
    let is_pieces = |path: &str| path.ends_with("/data/start.xml") || path.contains("/data/sets/");
    files.retain(|file| !(is_parameters(&normalised(file)) || (is_game && is_pieces(&normalised(file)))));
}
