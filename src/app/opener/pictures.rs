//! Pictures that are no puzzles as they are, as subjects that puzzles can be offered for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::finds::Finds;
use crate::app::message::Message;
use crate::app::offers::OfferSubject;
use crate::app::sitting::title_from;
use crate::format::FileError;
use crate::import::Cutout;
use crate::library::{Figures, Opened, Pick};

/// The most figures, none of which fits, that a picture may have and still be taken for one shape rather than a page.
const MAX_FIGURES_IN_ONE_SHAPE: usize = 3;
/// The most pictures of one import that are kept at their full size.
const MAX_FULL_PICTURES: usize = 50;
/// The longest side, in pixels, of each further picture.
const SMALL_PICTURE_SIZE: u32 = 160;

/// What was read of several files, of which at least one is a picture of a shape.
#[derive(Default, Serialize, Deserialize)]
pub struct Pictures {
    pub subjects: Vec<OfferSubject>,
    /// The files that could not be read, unless `finds` lists them.
    pub faults: Vec<FileError>,
    /// The name of the files' folder, if the user gave one.
    pub folder: Option<String>,
    /// The figures of those files that are puzzles as they are.
    pub finds: Option<Arc<Finds>>,
}

impl Pictures {
    pub(super) fn add(&mut self, mut subject: OfferSubject) {
        if self.subjects.len() >= MAX_FULL_PICTURES
            && let Some(picture) = subject.cutout.as_mut().and_then(|cutout| cutout.picture.as_mut())
        {
            picture.shrink(SMALL_PICTURE_SIZE);
        }
        self.subjects.push(subject);
    }
}

pub(super) fn subject_of(pick: Pick<Cutout>) -> OfferSubject {
    let (cutout, title) = (pick.puzzle, Some(title_from(&pick.name)));
    let reason = (!cutout.changes.is_empty()).then(|| Message::ShapeChanged(cutout.changes.clone()));
    OfferSubject { shape: cutout.outline(), cutout: Some(cutout), title, reason, finds: None }
}

/// Returns the shape of `opened`, if that is a picture of one thing and none of its `figures` is a likely puzzle.
pub(super) fn shape_instead(
    opened: Opened,
    figures: Option<&Figures<Result<Pick, FileError>>>,
) -> Option<OfferSubject> {
    let is_likely = |pick: &Pick| pick.fidelity.is_fit() || pick.fidelity.is_unsure();
    let may_be_one_shape = figures.is_none_or(|Figures { all, pages }| {
        pages.len() <= 1 && all.len() <= MAX_FIGURES_IN_ONE_SHAPE && !all.iter().flatten().any(is_likely)
    });
    (may_be_one_shape && opened.is_image()).then(|| opened.shape().ok()).flatten().map(subject_of)
}
