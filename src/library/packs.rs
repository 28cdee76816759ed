//! Packs in the user's library. Each is a folder of puzzle files with the pack's manifest.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::puzzle_files::authors_picture;
use crate::format::pack::{self, Manifest};
use crate::format::{Cause, FileError, puzzle_xml};
use crate::model::{Cover, Pack};
use crate::storage::{Home, Place, Writing, file_stem, numbered};

/// The folder, within that of the puzzles, that packs are added to.
pub(super) const FOLDER: &str = "packs";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedPack {
    /// Its folder's name within the puzzle folder, with `/`.
    pub name: String,
    pub folder: Place,
    /// Its title tells it from any pack of the same title that was added before. It has an edition.
    pub cover: Cover,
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
        let (mut cover, files) = (Cover { edition: Some(manifest.edition()), ..manifest.cover }, manifest.files);
        let own = name.rsplit('/').next().unwrap_or(name);
        match own.strip_prefix(&format!("{}-", file_stem(&cover.title))).map(str::parse::<u32>) {
            _ if cover.title.is_empty() => own.clone_into(&mut cover.title),
            Some(Ok(number)) => cover.title = format!("{} ({number})", cover.title),
            _ => {}
        }
        let places = files.into_iter().zip(0..).collect();
        Ok(Some(Self { name: name.to_owned(), folder: folder.to_owned(), cover, places }))
    }

    /// Where a file of its folder comes in the order, if it is one of the pack's.
    pub(super) fn rank_of(&self, file: &Place) -> Option<usize> {
        self.places.get(&file.name()).copied()
    }

    /// As a pack's file. Its manifest goes in as it is, so it is the same edition.
    pub fn zipped(&self) -> Result<Vec<u8>, FileError> {
        let manifest = self.folder.join(Manifest::NAME);
        let puzzles = manifest.read_as(Manifest::read)?.files.into_iter().map(|name| self.folder.join(name));
        let with_picture = |file: Place| {
            let picture =
                file.read_as(puzzle_xml::read).ok().and_then(|own| authors_picture(&file, own.thumbnail.as_deref()));
            std::iter::once(file).chain(picture)
        };
        let named = |file: Place| Ok((file.name_within(&self.folder).unwrap_or_default(), file.read()?));
        let files = std::iter::once(manifest).chain(puzzles.flat_map(with_picture)).map(named);
        pack::zipped(&files.collect::<Result<Vec<_>, FileError>>()?).map_err(|fault| fault.in_file(&self.folder))
    }

    /// Whether a user who types these words means it.
    pub fn is_called(&self, words: &str) -> bool {
        let (words, own) = (words.trim_end_matches('/').to_lowercase(), self.name.to_lowercase());
        words == own || own.strip_prefix("packs/") == Some(&words) || words == self.cover.title.to_lowercase()
    }
}

pub fn save_pack(file: &Place, pack: &Pack, writing: Writing) -> Result<(), FileError> {
    file.write(&pack::write(pack, file_stem).map_err(|fault| fault.in_file(file))?, writing)
}

/// Moves the pack's folder, with whatever the user has changed in it, to the user's `deleted` folder.
/// Returns where it is now.
pub fn remove_pack(home: &Home, pack: &AddedPack) -> Result<Place, FileError> {
    move_to_free_name(&pack.folder, &home.join("deleted").join(pack.folder.name()))
}

/// Puts a removed pack back from where it is; under a new name if its own has been taken since.
pub fn restore_pack(pack: &AddedPack, from: &Place) -> Result<(), FileError> {
    move_to_free_name(from, &pack.folder).map(drop)
}

fn move_to_free_name(from: &Place, to: &Place) -> Result<Place, FileError> {
    for to in numbered(&to.name()).map(|name| to.folder().join(name)) {
        if from.move_to(&to)? {
            return Ok(to);
        }
    }
    Err(Cause::NoFreeName.in_file(from))
}
