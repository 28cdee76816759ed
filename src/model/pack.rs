use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle};
use crate::language::tr;

/// Puzzles that are handed out together, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub cover: Cover,
    pub members: Vec<PackMember>,
}

/// A pack's title, author and edition, and the rules by which its puzzles are to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub title: String,
    pub author: String,
    /// The level at which the pack must be played. `None` leaves the choice to the player.
    pub level: Option<Level>,
    pub has_hints: bool,
    /// Which edition of the pack this is. A first edition may have `None`; its id is then worked out from its contents.
    pub edition: Option<Edition>,
}

/// The id that all editions of one pack share.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PackId(pub String);

impl fmt::Display for PackId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edition {
    pub id: PackId,
    /// The edition's number, counted from 1.
    pub number: u32,
}

impl Edition {
    pub fn next(&self) -> Self {
        Self { id: self.id.clone(), number: self.number.saturating_add(1) }
    }
}

impl Default for Cover {
    fn default() -> Self {
        Self { title: String::new(), author: String::new(), level: None, has_hints: true, edition: None }
    }
}

impl Cover {
    /// The pack's edition, or `None` if it is the first.
    pub fn later_edition(&self) -> Option<&Edition> {
        self.edition.as_ref().filter(|edition| edition.number > 1)
    }

    /// The pack's rules in words, such as "Medium only, no hints". The text is empty if the pack sets no rule.
    pub fn rules(&self) -> String {
        let level = self.level.map(|level| tr!("model-level-only", level = level.key()));
        let hints = (!self.has_hints).then(|| tr!("model-no-hints").to_owned());
        level.into_iter().chain(hints).collect::<Vec<_>>().join(tr!("list-separator"))
    }
}

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct PackMember {
    /// The puzzle, which always has a title and is playable.
    pub puzzle: Arc<Puzzle>,
    /// The bytes of a bitmap that the puzzle's author drew for it.
    pub picture: Option<Vec<u8>>,
}

impl PackMember {
    /// Makes a pack member of `puzzle`, with `name` as its title if it has none. A pack carries no generated thumbnail,
    /// so the checksum of that is dropped.
    pub fn new(puzzle: Puzzle, name: &str, picture: Option<Vec<u8>>) -> Self {
        let title = puzzle.title_or(name).to_owned();
        Self { puzzle: Arc::new(Puzzle { title, thumbnail: None, ..puzzle }), picture }
    }
}
