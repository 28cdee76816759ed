//! The user's folder, and where things are in it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Place;

/// The user's folder. It has the same layout as the shipped files, and is created when it is first written to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Home(Place);

impl Home {
    pub fn at(root: &Place) -> Self {
        Self(root.resolved(false))
    }

    /// The path of `place` relative to the user's folder, with `/` as the separator. Returns `None` if the place is
    /// hidden or outside that folder.
    pub fn name_of(&self, place: &Place) -> Option<String> {
        place.name_within(&self.0)
    }

    pub fn join(&self, name: &str) -> Place {
        self.0.join(name)
    }

    /// The place at `key` anywhere in the same storage as the user's folder. `key` is from [`Place::text`], or is a
    /// path that the desktop gave.
    pub fn outside(&self, key: impl AsRef<Path>) -> Place {
        self.0.elsewhere(key)
    }

    pub fn puzzles(&self) -> Place {
        self.join("puzzles")
    }

    /// The user's `start.xml`, which says where the pieces lie when a game starts.
    pub fn start(&self) -> Place {
        self.join("data").join("start.xml")
    }

    /// Removes the temporary files that killed runs of the game have left in the user's folder.
    pub fn tidy(&self) {
        self.0.clear_leftovers();
    }
}
