use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Place;

/// The user's folder. It has the layout of the shipped files, and is made when first written to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Home(Place);

impl Home {
    pub fn at(root: &Place) -> Self {
        Self(root.resolved(false))
    }

    /// The name of a place within it, with `/`.
    pub fn name_of(&self, place: &Place) -> Option<String> {
        place.name_within(&self.0)
    }

    pub fn join(&self, name: &str) -> Place {
        self.0.join(name)
    }

    /// A place outside, by its [`Place::text`] or as the desktop gives it.
    pub fn outside(&self, key: impl AsRef<Path>) -> Place {
        self.0.elsewhere(key)
    }

    pub fn puzzles(&self) -> Place {
        self.join("puzzles")
    }

    pub fn start(&self) -> Place {
        self.join("data").join("start.xml")
    }

    /// Clears what killed runs have left.
    pub fn tidy(&self) {
        self.0.clear_leftovers();
    }
}
