//! The files of the browser version, which a server hands out and which bundles are made from.

use serde::{Deserialize, Serialize};

use super::shipped::SITE;
use super::shown::{UNTITLED_PACK, shown_pack_title, shown_puzzle_title};
use crate::format::bundle::{self, BundleKind};
use crate::format::{Cause, FileError};
use crate::model::Pack;
use crate::storage::{Home, Place, Writing, file_stem};

const INDEX: &str = "index.html";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SiteFiles {
    /// The site inside the program, which only a release has. In a browser it is the site that the page has come from.
    BuiltIn,
    Folder(Place),
}

impl SiteFiles {
    /// Returns the site in `server/site` of the user's folder, or else the one inside the program, if either exists.
    pub fn find(home: &Home) -> Option<Self> {
        Self::in_folder(home.join("server").join("site")).ok().or(Self::built_in_file(INDEX).map(|_| Self::BuiltIn))
    }

    pub fn in_folder(folder: Place) -> Result<Self, FileError> {
        if folder.join(INDEX).exists() { Ok(Self::Folder(folder)) } else { Err(Cause::NoSite.in_file(folder)) }
    }

    /// Returns the contents of the file at `path` in the site inside the program.
    pub fn built_in_file(path: &str) -> Option<&'static [u8]> {
        Some(SITE.get_file(path)?.contents())
    }

    /// Writes `pack`, together with the game, to `file`.
    pub fn save_bundle(&self, file: &Place, pack: &Pack, kind: BundleKind, writing: Writing) -> Result<(), FileError> {
        let template = match self {
            Self::BuiltIn => self.read(bundle::TEMPLATE_NAME).unwrap_or_default(),
            Self::Folder(folder) => match folder.join(bundle::TEMPLATE_NAME) {
                template if template.exists() => template.read()?,
                _ => return Err(Cause::NoTemplate.in_file(folder)),
            },
        };
        let title = match (&*pack.cover.title, &pack.members[..]) {
            (UNTITLED_PACK, [only]) => shown_puzzle_title(&only.puzzle),
            (title, _) => shown_pack_title(title),
        };
        let bytes = bundle::write(&template, |path| self.read(path), pack, title, kind, file_stem);
        file.write(&bytes.map_err(|fault| fault.in_file(file))?, writing)
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        match self {
            #[cfg(target_family = "wasm")]
            Self::BuiltIn => crate::fetched::file(&format!("../{path}")).map(<[u8]>::to_vec),
            #[cfg(not(target_family = "wasm"))]
            Self::BuiltIn => Self::built_in_file(path).map(<[u8]>::to_vec),
            Self::Folder(folder) => path.split('/').fold(folder.clone(), |place, name| place.join(name)).read().ok(),
        }
    }
}
