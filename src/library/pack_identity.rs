//! Which packs are editions of each other. The library and the server both decide it here.
//!
//! An id has up to three parts, as in `crc32:f98ac0ef.3fa9c1d2e4b5a6c7~0c1d…`:
//!
//! 1. The checksum of the first edition's manifest. Earlier releases used only this, so packs with one title and
//!    like file names share it.
//! 2. After `.`, a hash of all that the first edition holds.
//! 3. After `~`, a hash that keeps two packs apart in one library or class, where they came with one id.
//!
//! Where the second part is missing, the figures decide: two editions of a pack have at least half of them in common.

use std::collections::HashSet;

use super::puzzle_key::{PuzzleKey, digest};
use crate::figure::ShapeKey;
use crate::format::bitmap;
use crate::format::pack::Manifest;
use crate::model::{Cover, Edition, Pack, PackId};
use crate::storage::{file_stem, numbered};

/// The share of the smaller pack's figures that two packs must have in common to be editions of each other, where their
/// ids cannot decide it.
const MIN_SHARED_FIGURES: f64 = 0.5;

/// What is compared to tell whether two packs are the same, editions of each other, or unrelated.
#[derive(Clone, Debug)]
pub struct PackIdentity {
    pub edition: Edition,
    /// A hash of the pack's cover, and of its puzzles and their pictures in order.
    pub(super) contents: String,
    figures: HashSet<ShapeKey>,
}

/// How an incoming pack is related to the packs that are present. Each number is an index into those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackRelation {
    /// The incoming pack is the same as the present one at this index.
    Same(usize),
    /// The incoming pack is an earlier edition of the present one at this index.
    Earlier(usize),
    /// The incoming pack is a later edition of the present one at this index. It replaces that one, and takes its id.
    Later(usize),
    /// The incoming pack is unrelated to those present, and is to be stored under this id.
    Other(PackId),
}

impl PackIdentity {
    pub fn of(Pack { cover, members }: &Pack) -> Self {
        let (mut figures, mut puzzles) = (HashSet::new(), Vec::new());
        for member in members {
            let shape = ShapeKey::of_puzzle(&member.puzzle);
            let picture = member.picture.as_deref().map(bitmap::checksum);
            let PuzzleKey(key) = PuzzleKey::with_shape(&member.puzzle, "", shape);
            puzzles.push((key, picture));
            figures.insert(shape);
        }
        let Cover { title, author, level, has_hints, edition } = cover;
        let contents = format!("{:016x}", digest(&(title, author, level, has_hints, puzzles)));
        let edition = edition.clone().unwrap_or_else(|| {
            let titles: Vec<&str> = members.iter().map(|member| &*member.puzzle.title).collect();
            let checksum = Manifest::of(cover, &titles, file_stem).checksum();
            Edition { id: PackId(format!("{checksum}.{contents}")), number: 1 }
        });
        Self { edition, contents, figures }
    }

    /// Whether the pack with this `id` could be an edition of this one. Only such packs need to be read and compared.
    pub fn may_be_related(&self, id: &PackId) -> bool {
        checksum_part(id) == checksum_part(&self.edition.id)
    }

    /// Decides how this pack is related to the `present` ones, which are those that pass [`Self::may_be_related`].
    pub fn relation_to(&self, present: &[Self]) -> PackRelation {
        let (id, number) = (&self.edition.id, self.edition.number);
        let is_same = |other: &Self| other.edition.number == number && other.contents == self.contents;
        if let Some(index) = present.iter().position(is_same) {
            return PackRelation::Same(index);
        }
        // Different packs with the same edition number have diverged, and neither replaces the other.
        let editions = present.iter().enumerate().filter(|(_, other)| other.edition.number != number);
        let closeness = |other: &Self| (self.shared_figures(other), other.edition.id == *id, other.edition.number);
        let closest = editions
            .filter(|(_, other)| self.is_edition_of(other))
            .max_by(|(_, a), (_, b)| closeness(a).partial_cmp(&closeness(b)).unwrap_or(std::cmp::Ordering::Equal));
        match closest {
            Some((index, other)) if other.edition.number > number => PackRelation::Earlier(index),
            Some((index, _)) => PackRelation::Later(index),
            None => {
                let local_id = format!("{}~{}", without_local_part(id), self.contents);
                let mut ids = std::iter::once(id.clone()).chain(numbered(&local_id).map(PackId));
                let is_free = |id: &PackId| present.iter().all(|other| other.edition.id != *id);
                PackRelation::Other(ids.find(is_free).unwrap_or(PackId(local_id.clone())))
            }
        }
    }

    fn is_edition_of(&self, other: &Self) -> bool {
        let ids = [&self.edition.id, &other.edition.id];
        match ids.map(without_local_part) {
            _ if ids[0] == ids[1] && !is_only_checksum(&ids[0].0) => true,
            [a, b] if is_only_checksum(a) || is_only_checksum(b) => self.shared_figures(other) >= MIN_SHARED_FIGURES,
            [a, b] => a == b,
        }
    }

    /// Returns the share of the smaller pack's figures that both packs have, from 0 to 1.
    fn shared_figures(&self, other: &Self) -> f64 {
        let fewest = self.figures.len().min(other.figures.len()).max(1);
        self.figures.intersection(&other.figures).count() as f64 / fewest as f64
    }
}

/// Whether `id` is just a manifest's checksum, as earlier releases made it. Many packs may have the same such id.
pub(super) fn is_only_checksum(id: &str) -> bool {
    id.starts_with("crc32:") && !id.contains(['.', '~'])
}

fn checksum_part(PackId(id): &PackId) -> &str {
    id.split(['.', '~']).next().unwrap_or(id)
}

/// Returns `id` without the part after `~`, which one library or class has added.
fn without_local_part(PackId(id): &PackId) -> &str {
    id.split('~').next().unwrap_or(id)
}
