//! Adding a pack. A new edition takes the place of the earlier one, and what the user changed in that is kept.
//!
//! An update happens in one step: the new edition appears as the folder `NAME.next`, which hides the folder `NAME` from
//! then on. Moving that away and renaming the new one only tidy up, and a later run does so if this one is killed.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::deleted::{self, delete_pack, move_to_free_name};
use super::pack_identity::{PackIdentity, PackRelation};
use super::packs::{AddedPack, NEXT_ENDING, PACKS_FOLDER, PackName};
use super::receipt::Receipt;
use super::{Pick, PuzzleAdder, PuzzleKey};
use crate::effort::Effort;
use crate::format::pack::{self, Manifest};
use crate::format::{Cause, FileError, puzzle_xml};
use crate::model::{Cover, Edition, Pack, PackId, PackMember};
use crate::storage::{Home, Lock, Place, file_stem, numbered};

/// The result of adding a pack to the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackAddition {
    /// The library name of the pack, or of the same or later edition that was there already.
    pub name: PackName,
    /// The edition of the pack that the library now has.
    pub edition: Edition,
    pub change: PackChange,
}

impl PackAddition {
    /// Whether adding the pack changed the library.
    pub fn is_written(&self) -> bool {
        matches!(self.change, PackChange::Added | PackChange::Updated(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackChange {
    Added,
    /// The pack replaced an earlier edition. Holds the new library names of the puzzles that the user had changed in
    /// that edition, which are kept.
    Updated(Vec<String>),
    /// Nothing was written, since the library has this very pack.
    Known,
    /// Nothing was written, since the library has a later edition of the pack.
    Outdated,
}

/// Adds `pack` to the library in a new folder, which appears whole or not at all. No file name is taken from the
/// archive. An earlier edition is moved to the `deleted` folder; if there is a later one, nothing is added.
pub fn add_pack(home: &Home, pack: &Pack, effort: Effort<'_>) -> Result<PackAddition, FileError> {
    let (identity, parent) = (PackIdentity::of(pack), home.puzzles().join(PACKS_FOLDER));
    let _lock = lock_packs(home);
    finish_updates_locked(home)?;
    let mut related = packs_in(&parent);
    related.retain(|other| identity.may_be_related(&other.edition.id));
    let unchanged = |other: &AddedPack, change: PackChange| PackAddition {
        name: other.name.clone(),
        edition: other.edition.clone(),
        change,
    };
    let (id, earlier) = match identity.relation_to(&related.iter().map(identity_of).collect::<Vec<_>>()) {
        PackRelation::Same(index) => return Ok(unchanged(&related[index], PackChange::Known)),
        PackRelation::Earlier(index) => return Ok(unchanged(&related[index], PackChange::Outdated)),
        PackRelation::Later(index) => (related[index].edition.id.clone(), Some(&related[index])),
        PackRelation::Other(id) => (id, None),
    };
    let (title, edition) = (&pack.cover.title, Edition { id, ..identity.edition });
    let stored = Pack { cover: Cover { edition: Some(edition.clone()), ..pack.cover.clone() }, ..pack.clone() };
    let mut files = pack::files(&stored, file_stem).map_err(|fault| fault.in_file(title))?;
    files.push((Receipt::NAME.to_owned(), Receipt::of(&files, &identity.contents).to_bytes()));
    let (folder, change) = if let Some(earlier) = earlier {
        let kept = keep_changed(home, &earlier.folder, pack, effort)?;
        let next = earlier.folder.with_added_ending(NEXT_ENDING);
        next.expect_free(next.create_folder(&files, effort))?;
        (finish_update(home, &next)?, PackChange::Updated(kept))
    } else {
        (create_pack_folder(&parent, title, &files, effort)?, PackChange::Added)
    };
    Ok(PackAddition { name: PackName(format!("{PACKS_FOLDER}/{}", folder.name())), edition, change })
}

/// Completes any updates of packs that were interrupted.
pub fn finish_updates(home: &Home) -> Result<(), FileError> {
    let _lock = (!unfinished_updates(home).is_empty()).then(|| lock_packs(home));
    finish_updates_locked(home)
}

/// Permanently removes from the `deleted` folder the editions of the pack with this `id`. Files that the user has
/// changed are kept.
pub fn purge_editions(home: &Home, id: &PackId) {
    for AddedPack { folder, .. } in packs_in(&deleted::folder(home)).into_iter().filter(|pack| pack.edition.id == *id) {
        let receipt = Receipt::read(&folder);
        let is_removable = |file: &Place| {
            file.name() == Receipt::NAME || receipt.as_ref().is_some_and(|receipt| receipt.is_unchanged(file))
        };
        for (file, _) in folder.list().unwrap_or_default().iter().filter(|(file, _)| is_removable(file)) {
            let _ = file.remove();
        }
        let _ = folder.remove();
    }
}

/// Takes the lock on the packs, waiting while another running copy of the game holds it.
fn lock_packs(home: &Home) -> Option<Lock> {
    home.join(".packs.lock").lock(true)
}

fn unfinished_updates(home: &Home) -> Vec<Place> {
    let folders = home.puzzles().join(PACKS_FOLDER).list().unwrap_or_default().into_iter().map(|(folder, _)| folder);
    folders.filter(|folder| folder.has_ending(NEXT_ENDING) && folder.join(Manifest::NAME).exists()).collect()
}

/// Completes any interrupted updates. The caller must hold the lock of [`lock_packs`].
fn finish_updates_locked(home: &Home) -> Result<(), FileError> {
    unfinished_updates(home).iter().try_for_each(|next| finish_update(home, next).map(drop))
}

/// Moves the earlier edition to the `deleted` folder, and gives the folder `next` its final name, which it returns.
/// That is the earlier edition's name, unless the title has changed.
fn finish_update(home: &Home, next: &Place) -> Result<Place, FileError> {
    let earlier = next.with_ending("");
    let stem = file_stem(&next.join(Manifest::NAME).read_as(Manifest::read)?.cover.title);
    if earlier.exists() {
        delete_pack(home, &earlier)?;
    }
    let number = earlier.name().strip_prefix(&format!("{stem}-")).and_then(|rest| rest.parse::<u32>().ok());
    move_to_free_name(next, &if number.is_some() { earlier } else { next.folder().join(stem) })
}

fn packs_in(parent: &Place) -> Vec<AddedPack> {
    let read = |folder: Place| AddedPack::read(&folder, &format!("{PACKS_FOLDER}/{}", folder.name())).ok()?;
    parent.list().unwrap_or_default().into_iter().filter_map(|(folder, _)| read(folder)).collect()
}

/// Returns the identity of an added pack. Its contents count as they were when it was added, where that is known, so
/// the user's changes do not make it another pack. A pack that has lost a puzzle does count as another, so that adding
/// it again gives a whole one.
fn identity_of(pack: &AddedPack) -> PackIdentity {
    let manifest = pack.folder.join(Manifest::NAME).read_as(Manifest::read).unwrap_or_default();
    let members: Vec<PackMember> = manifest.files.iter().filter_map(|name| member_at(pack.folder.join(name))).collect();
    let receipt = Receipt::read(&pack.folder).filter(|_| members.len() == manifest.files.len());
    let cover = Cover { edition: Some(pack.edition.clone()), ..manifest.cover };
    let mut identity = PackIdentity::of(&Pack { cover, members });
    if let Some(contents) = receipt.and_then(|receipt| receipt.contents) {
        identity.contents = contents;
    }
    identity
}

fn member_at(file: Place) -> Option<PackMember> {
    let puzzle = file.read_as(puzzle_xml::read).ok()?;
    Some(Pick { name: file.stem(), file: Some(file), ..Pick::nameless(puzzle) }.member())
}

/// Copies the puzzles that the user has changed or added in a pack's `folder` to the user's own puzzles, except those
/// that the `next` edition has. Returns the library names of the copies.
fn keep_changed(home: &Home, folder: &Place, next: &Pack, effort: Effort<'_>) -> Result<Vec<String>, FileError> {
    let receipt = Receipt::read(folder);
    let is_changed = |file: &Place| match (&receipt, file.with_ending("bmp")) {
        (Some(receipt), picture) => !receipt.is_unchanged(file) || !receipt.is_unchanged(&picture),
        // Version 0.1 wrote no receipt, but whatever its Editor saves has a bitmap.
        (None, picture) => picture.exists(),
    };
    let key = |member: &PackMember| (PuzzleKey::of(&member.puzzle, ""), member.picture.clone());
    let in_next = std::cell::LazyCell::new(|| next.members.iter().map(key).collect::<HashSet<_>>());
    let changed = folder.files("xml", 0)?.into_iter().filter(is_changed).filter_map(member_at);
    let mut adder = PuzzleAdder::new(home);
    changed
        .filter(|member| !in_next.contains(&key(member)))
        .map(|member| Ok(adder.add(None, &member, effort)?.name))
        .collect()
}

fn create_pack_folder(
    parent: &Place,
    title: &str,
    files: &[(String, Vec<u8>)],
    effort: Effort<'_>,
) -> Result<Place, FileError> {
    for folder in numbered(&file_stem(title)).map(|name| parent.join(name)) {
        if !folder.exists() && folder.create_folder(files, effort)? {
            return Ok(folder);
        }
    }
    Err(Cause::NoFreeName.in_file(title))
}
