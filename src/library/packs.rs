//! Packs in the user's library. Each is a folder of puzzle files with the pack's manifest.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::pack_identity::PackIdentity;
use super::puzzle_files::authors_picture;
use super::puzzle_key::digest;
use super::receipt::Receipt;
use crate::format::pack::{self, Manifest};
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::model::{Cover, Edition, Pack};
use crate::storage::{Place, Writing, file_stem};

/// The folder, within that of the puzzles, that packs are added to.
pub(super) const PACKS_FOLDER: &str = "packs";
/// The ending of the folder of a new edition, until it has taken the name of the folder that it replaces.
pub(super) const NEXT_ENDING: &str = "next";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedPack {
    /// Its folder's name within the puzzle folder, with `/`.
    pub name: String,
    pub folder: Place,
    /// Its title tells it from any pack of the same title that was added before.
    pub cover: Cover,
    /// No other pack that was added has its id. The cover has no edition.
    pub edition: Edition,
    /// The place of each file in the order.
    places: HashMap<String, usize>,
}

impl AddedPack {
    /// The pack that the folder with this name in the library is, if it is one.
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
        Ok(Some(Self { name: name.to_owned(), folder: folder.to_owned(), cover, edition, places }))
    }

    /// Where a file of its folder comes in the order, if it is one of the pack's.
    pub(super) fn position_of(&self, file: &Place) -> Option<usize> {
        self.places.get(&file.name()).copied()
    }

    /// As a pack's file. It is the same edition, whatever the user has changed in it.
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

    /// Whether it held just the same when it was added.
    pub fn was_added_as(&self, pack: &Pack) -> bool {
        Receipt::read(&self.folder).and_then(|receipt| receipt.contents) == Some(PackIdentity::of(pack).contents)
    }

    /// Whether a user who types these words means it.
    pub fn is_called(&self, words: &str) -> bool {
        let (words, name) = (words.trim_end_matches('/').to_lowercase(), self.name.to_lowercase());
        words == name || name.strip_prefix("packs/") == Some(&words) || words == self.cover.title.to_lowercase()
    }
}

/// For a folder that an earlier release has added, whose manifest names no edition. Other packs may have the same
/// manifest, so the checksums of its files count too.
fn first_edition(manifest: &Manifest, folder: &Place) -> Edition {
    let checksum = |name: &String| Some((name.clone(), bitmap::checksum(&folder.join(name).read().ok()?)));
    let files = Receipt::read(folder)
        .map_or_else(|| manifest.files.iter().filter_map(checksum).collect(), |receipt| receipt.files);
    Edition { id: format!("{}~{:016x}", manifest.checksum(), digest(&files)), number: 1 }
}

pub fn save_pack(file: &Place, pack: &Pack, writing: Writing) -> Result<(), FileError> {
    file.write(&pack::write(pack, file_stem).map_err(|fault| fault.in_file(file))?, writing)
}
