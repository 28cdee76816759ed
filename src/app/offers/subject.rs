//! What puzzles are offered for, and how the user wants them made.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::finds::Finds;
use crate::app::message::Message;
use crate::geometry::Outline;
use crate::import::Cutout;
use crate::model::ColourScheme;

const DEFAULT_CUT_PIECES: usize = 7;

/// The shape that puzzles are offered for, and where it has come from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OfferSubject {
    pub shape: Outline,
    /// The regions of the picture that the shape was cut out of, if it comes from a picture.
    pub cutout: Option<Cutout>,
    /// The title for a new puzzle of the shape. It is `None` for the Editor's outline, where an offer fills the puzzle
    /// that is being edited.
    pub title: Option<String>,
    /// A note for the user: why the shape is no puzzle as it stands, or how it was changed when it was read.
    pub reason: Option<Message>,
    /// The figures that were traced in the same picture, which the user may finish by hand instead.
    pub finds: Option<Arc<Finds>>,
}

impl OfferSubject {
    /// The Editor's outline as a subject, with the reason why the solver did not fill it, if it has tried.
    pub(in crate::app) fn of_outline(outline: &Outline, reason: Option<Message>) -> Self {
        Self { shape: outline.clone(), reason, ..Self::default() }
    }
}

/// The user's choice of how the offered puzzles are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Whether the shape is cut into new pieces, rather than imitated with a piece set.
    pub is_cut: bool,
    /// The piece set that imitates the shape, as an index into the sets that the offers list.
    pub set: usize,
    /// How many pieces the shape is cut into.
    pub count: usize,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { is_cut: false, set: 0, count: DEFAULT_CUT_PIECES }
    }
}

/// Where the offered pieces get their colours from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// The pieces keep the colours that they have in their set.
    Own,
    Picture,
    Scheme(ColourScheme),
}
