use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle};

/// Puzzles that are handed out together, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub cover: Cover,
    pub members: Vec<Member>,
}

/// What a pack says about itself, and how its puzzles are to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub title: String,
    pub author: String,
    /// None leaves the choice to the player.
    pub level: Option<Level>,
    pub has_hints: bool,
    /// A first edition's file need not say so. Its id is worked out from all that it holds.
    pub edition: Option<Edition>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edition {
    /// All editions of one pack have the same.
    pub id: String,
    /// From 1.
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
    /// Its edition, unless that is the first.
    pub fn later_edition(&self) -> Option<&Edition> {
        self.edition.as_ref().filter(|edition| edition.number > 1)
    }

    /// Such as "Medium only, no hints". Empty where it sets no rule.
    pub fn rules(&self) -> String {
        let level = self.level.map(|level| format!("{} only", level.label()));
        level.into_iter().chain((!self.has_hints).then(|| "no hints".to_owned())).collect::<Vec<_>>().join(", ")
    }
}

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// It has a title, and can be played.
    pub puzzle: Arc<Puzzle>,
    /// The bytes of a bitmap that its author drew for it.
    pub picture: Option<Vec<u8>>,
}

impl Member {
    /// `name` stands in for a missing title. No generated bitmap travels, so neither does its checksum.
    pub fn new(puzzle: Puzzle, name: &str, picture: Option<Vec<u8>>) -> Self {
        let title = puzzle.title_or(name).to_owned();
        Self { puzzle: Arc::new(Puzzle { title, thumbnail: None, ..puzzle }), picture }
    }
}
