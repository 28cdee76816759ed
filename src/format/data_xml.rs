//! The two parameter files of the data folder.

use super::{FormatError, xml};
use crate::model::Overrides;

/// One of the files: its name without the ending, its root, and the root's child.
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
    /// What the file sets. Every attribute is optional.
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

/// Takes a game's data files out of a list of what its folder holds. `path_of` gives a path with `/`.
pub fn leave_out<T>(files: &mut Vec<T>, path_of: impl Fn(&T) -> String) {
    let normalised = |file: &T| format!("/{}", path_of(file).to_lowercase().replace('-', "_"));
    let is_parameters = |path: &str| [GAME, SYSTEM].iter().any(|kind| path.ends_with(&format!("/{}.xml", kind.stem)));
    let is_game = files.iter().map(normalised).any(|path| is_parameters(&path) || path.contains("/puzzles/"));
    let is_pieces = |path: &str| path.ends_with("/data/start.xml") || path.contains("/data/sets/");
    files.retain(|file| !(is_parameters(&normalised(file)) || (is_game && is_pieces(&normalised(file)))));
}
