//! Packs in the user's library. Each is a folder of puzzle files with the pack's manifest.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::pack_identity::PackIdentity;
use super::puzzle_files::authors_picture;
use super::puzzle_key::digest;
use super::receipt::Receipt;
use crate::format::pack::{self, Manifest};
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::model::{Cover, Edition, Pack, PackId};
use crate::storage::{Place, Writing, file_stem};

/// The subfolder of the puzzle folder that packs are added to.
pub(super) const PACKS_FOLDER: &str = "packs";
/// The ending of the folder of a new edition, until it has taken the name of the folder that it replaces.
pub(super) const NEXT_ENDING: &str = "next";

/// A pack's library name: the path of its folder within the puzzle folder, with `/`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PackName(pub String);

impl fmt::Display for PackName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedPack {
    pub name: PackName,
    pub folder: Place,
    /// The pack's cover, without its edition. The title has a number added if an earlier pack has the same title.
    pub cover: Cover,
    /// The pack's edition. Its id is unique among the added packs.
    pub edition: Edition,
    /// The position of each puzzle in the pack, by its file's name.
    places: HashMap<String, usize>,
}

impl AddedPack {
    /// Reads the pack in `folder`, whose library name is `name`. Returns `None` if the folder has no manifest.
    pub(super) fn read(folder: &Place, name: &str) -> Result<Option<Self>, FileError> {
        let file = folder.join(Manifest::NAME);
        if !file.exists() {
            return Ok(None);
        }
        let manifest = file.read_as(Manifest::read)?;
        let edition = manifest.cover.edition.clone().unwrap_or_else(|| first_edition(&manifest, folder));
        let (mut cover, files) = (Cover { edition: None, ..manifest.cover }, manifest.files);
        let folder_name = name.rsplit('/').next().unwrap_or(name);
        match folder_name.strip_prefix(&format!("{}-", file_stem(&cover.title))).map(str::parse::<u32>) {
            _ if cover.title.is_empty() => folder_name.clone_into(&mut cover.title),
            Some(Ok(number)) => cover.title = format!("{} ({number})", cover.title),
            _ => {}
        }
        let places = files.into_iter().zip(0..).collect();
        Ok(Some(Self { name: PackName(name.to_owned()), folder: folder.to_owned(), cover, edition, places }))
    }

    /// Returns the position of `file` in the pack, or `None` if the manifest does not list it.
    pub(super) fn position_of(&self, file: &Place) -> Option<usize> {
        self.places.get(&file.name()).copied()
    }

    /// Returns the pack as a zip file. The edition stays the same, even if the user has changed puzzles in it.
    pub fn zipped(&self) -> Result<Vec<u8>, FileError> {
        let mut manifest = self.folder.join(Manifest::NAME).read_as(Manifest::read)?;
        manifest.cover.edition = Some(self.edition.clone());
        let puzzles = manifest.files.iter().map(|name| self.folder.join(name));
        let with_picture = |file: Place| {
            let picture = file
                .read_as(puzzle_xml::read)
                .ok()
                .and_then(|puzzle| authors_picture(&file, puzzle.thumbnail.as_deref()));
            std::iter::once(file).chain(picture)
        };
        let named = |file: Place| Ok((file.name_within(&self.folder).unwrap_or_default(), file.read()?));
        let files = std::iter::once(Ok((Manifest::NAME.to_owned(), manifest.clone().write())))
            .chain(puzzles.flat_map(with_picture).map(named));
        pack::zipped(&files.collect::<Result<Vec<_>, FileError>>()?).map_err(|fault| fault.in_file(&self.folder))
    }

    /// Whether this pack had the same contents as `pack` when it was added.
    pub fn was_added_as(&self, pack: &Pack) -> bool {
        Receipt::read(&self.folder).and_then(|receipt| receipt.contents) == Some(PackIdentity::of(pack).contents)
    }

    /// Whether `words` is the pack's library name, its folder's name or its title, in any case.
    pub fn is_called(&self, words: &str) -> bool {
        let (words, name) = (words.trim_end_matches('/').to_lowercase(), self.name.0.to_lowercase());
        words == name || name.strip_prefix("packs/") == Some(&words) || words == self.cover.title.to_lowercase()
    }
}

/// Makes up an edition for a pack that an earlier release has added, whose manifest names none. Other packs may have
/// the same manifest, so the id also has a hash of the files' checksums.
fn first_edition(manifest: &Manifest, folder: &Place) -> Edition {
    let checksum = |name: &String| Some((name.clone(), bitmap::checksum(&folder.join(name).read().ok()?)));
    let files = Receipt::read(folder)
        .map_or_else(|| manifest.files.iter().filter_map(checksum).collect(), |receipt| receipt.files);
    Edition { id: PackId(format!("{}~{:016x}", manifest.checksum(), digest(&files))), number: 1 }
}

pub fn save_pack(file: &Place, pack: &Pack, writing: Writing) -> Result<(), FileError> {
    file.write(&pack::write(pack, file_stem).map_err(|fault| fault.in_file(file))?, writing)
}
