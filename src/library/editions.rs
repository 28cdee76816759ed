//! Adding a pack. A new edition takes the place of the earlier ones, and what the user changed in those is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::packs::{AddedPack, FOLDER, remove_pack, restore_pack};
use super::{Added, Pick, add_puzzle};
use crate::effort::Effort;
use crate::format::pack::{self, Manifest};
use crate::format::{Cause, FileError, bitmap, puzzle_xml};
use crate::geometry::tolerance::EXACT;
use crate::model::{Cover, Edition, Field, Member, Pack, Piece};
use crate::storage::{Home, Place, file_stem, numbered};

type Contents = Vec<(String, Vec<u8>)>;

/// The checksum of each file of a pack as it was added. It lies in the pack's folder.
#[derive(PartialEq, Serialize, Deserialize)]
struct Receipt {
    version: u32,
    files: BTreeMap<String, String>,
}

impl Receipt {
    const NAME: &str = "added.json";
    const VERSION: u32 = 1;

    fn of(contents: &Contents) -> Self {
        let files = contents.iter().map(|(name, bytes)| (name.clone(), bitmap::checksum(bytes))).collect();
        Self { version: Self::VERSION, files }
    }

    fn read(folder: &Place) -> Option<Self> {
        serde_json::from_slice(&folder.join(Self::NAME).read().ok()?)
            .ok()
            .filter(|own: &Self| own.version == Self::VERSION)
    }

    fn covers(&self, file: &Place) -> bool {
        self.files.get(&file.name()).cloned() == file.read().ok().map(|bytes| bitmap::checksum(&bytes))
    }
}

/// Of a pack with this cover, whose puzzles have these titles.
pub fn edition_of<'a>(cover: &Cover, titles: impl Iterator<Item = &'a str>) -> Edition {
    Manifest::of(cover, &titles.collect::<Vec<&str>>(), file_stem).edition()
}

/// Gives the pack a new folder, which appears whole or not at all. Every name in it is made here, and
/// none is the archive's. Earlier editions go to the `deleted` folder, and a later one stays.
pub fn add_pack(home: &Home, pack: &Pack, effort: Effort<'_>) -> Result<Added, FileError> {
    let contents = pack::files(pack, file_stem).map_err(|fault| fault.in_file(&pack.cover.title))?;
    let edition = edition_of(&pack.cover, pack.members.iter().map(|member| &*member.puzzle.title));
    let (mut present, receipt) = (editions_in(&home.puzzles().join(FOLDER), &edition.id), Receipt::of(&contents));
    let is_enough = |(number, own): &(u32, AddedPack)| {
        *number > edition.number || (*number > 1 && Receipt::read(&own.folder).as_ref() == Some(&receipt))
    };
    if let Some((_, own)) = present.iter().find(|own| is_enough(own)) {
        return Ok(Added::known(own.name.clone()));
    }
    // Two first editions are two packs.
    present.retain(|_| edition.number > 1);
    let (mut kept, mut removed) = (Vec::new(), Vec::new());
    let replace = || {
        for (_, earlier) in &present {
            for member in
                changed(&earlier.folder)?.iter().filter(|own| !pack.members.iter().any(|new| is_same(own, new)))
            {
                kept.push(add_puzzle(home, None, member, effort)?.name);
            }
            removed.push((earlier, remove_pack(home, earlier)?));
        }
        create(home, &pack.cover.title, contents, &receipt, effort)
    };
    match { replace }() {
        Ok(added) => Ok(Added { is_update: !removed.is_empty(), kept, ..added }),
        Err(fault) => removed.iter().try_for_each(|(earlier, place)| restore_pack(earlier, place)).and(Err(fault)),
    }
}

/// Deletes for good the editions of a pack that lie in the `deleted` folder, but for what the user changed in them.
pub fn purge_editions(home: &Home, id: &str) {
    for (_, AddedPack { folder, .. }) in editions_in(&home.join("deleted"), id) {
        let receipt = Receipt::read(&folder);
        let is_spare =
            |file: &Place| file.name() == Receipt::NAME || receipt.as_ref().is_some_and(|own| own.covers(file));
        for (file, _) in folder.list().unwrap_or_default().iter().filter(|(file, _)| is_spare(file)) {
            let _ = file.remove();
        }
        let _ = folder.remove();
    }
}

/// Each with its number.
fn editions_in(parent: &Place, id: &str) -> Vec<(u32, AddedPack)> {
    let edition = |folder: Place| {
        let pack = AddedPack::read(&folder, &format!("{FOLDER}/{}", folder.name())).ok()??;
        Some((pack.cover.edition.as_ref().filter(|own| own.id == id)?.number, pack))
    };
    parent.list().unwrap_or_default().into_iter().filter_map(|(folder, _)| edition(folder)).collect()
}

/// The puzzles that the user has changed in a pack's folder, or put there.
fn changed(folder: &Place) -> Result<Vec<Member>, FileError> {
    let receipt = Receipt::read(folder);
    let is_changed = |file: &Place| match (&receipt, file.with_ending("bmp")) {
        (Some(receipt), picture) => !receipt.covers(file) || !receipt.covers(&picture),
        // Version 0.1 wrote no receipt, but whatever its Editor saves has a bitmap.
        (None, picture) => picture.exists(),
    };
    let member = |file: Place| {
        let puzzle = file.read_as(puzzle_xml::read).ok()?;
        Some(Pick { name: file.stem(), file: Some(file), ..Pick::nameless(puzzle) }.member())
    };
    Ok(folder.files("xml", 0)?.into_iter().filter(is_changed).filter_map(member).collect())
}

fn is_same(a: &Member, b: &Member) -> bool {
    let lie_alike = |(a, b): (&Piece, &Piece)| a.colour == b.colour && a.polygon().deviation(&b.polygon()) <= EXACT;
    let (has_picture, a, b) = (a.picture == b.picture, &a.puzzle, &b.puzzle);
    has_picture
        && Field::ALL.into_iter().all(|field| a.text(field) == b.text(field))
        && (a.rating, &a.overrides, a.pieces.len()) == (b.rating, &b.overrides, b.pieces.len())
        && a.pieces.iter().zip(&b.pieces).all(lie_alike)
}

fn create(
    home: &Home,
    title: &str,
    mut contents: Contents,
    receipt: &Receipt,
    effort: Effort<'_>,
) -> Result<Added, FileError> {
    let count = contents.len();
    contents.push((Receipt::NAME.to_owned(), serde_json::to_vec(receipt).unwrap_or_default()));
    for own in numbered(&file_stem(title)) {
        let folder = home.puzzles().join(FOLDER).join(&own);
        // Another run may take the name first, perhaps for this very pack.
        let is_new = !folder.exists() && folder.create_folder(&contents, effort)?;
        if is_new
            || contents[..count].iter().all(|(name, bytes)| folder.join(name).read().is_ok_and(|own| own == *bytes))
        {
            return Ok(Added { is_new, ..Added::known(format!("{FOLDER}/{own}")) });
        }
    }
    Err(Cause::NoFreeName.in_file(title))
}
