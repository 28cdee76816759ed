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
