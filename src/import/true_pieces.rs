//! From pieces as a file has them to true ones on the board.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::reading::{Doubt, Fitter, Patch, whole_sets};
use crate::effort::Effort;
use crate::fit::{PiecesFit, fit_pieces, has_open_seams};
use crate::geometry::{Point, Pose};
use crate::model::{CLASSIC_AREA, Parameters, Piece, PieceSet, Puzzle, centroid, posed, total_area};

/// Share of the area. A fit that misses by more shows another figure.
const WORST_MISS: f64 = 0.15;
/// The same for a part of a set. A few shapes of an author's own may resemble one by chance.
const WORST_MISS_OF_A_PART: f64 = 0.03;

/// With more pieces, seams are not looked for.
const MOST_CLOSED: usize = 40;

/// How close a puzzle is to what its file shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fidelity {
    /// It is a puzzle file, taken as it is.
    #[default]
    Native,
    /// A bare outline, which the solver has filled. `set` is the title of the set, unless it is the classic one.
    Filled { set: Option<String> },
    /// `set` is the title of the known set that the pieces are from. The share `miss` of their area
    /// lies off the original.
    Fitted { set: Option<String>, miss: f64 },
    /// The pieces are as they were drawn, since no fit comes close.
    AsDrawn,
    /// A drawing whose pieces lie apart all over. `set` is as for a fitted one.
    ClosedUp { set: Option<String> },
    /// From a picture, of whose figure the pieces cover this share.
    Traced { covered: f64, is_fit: bool, note: Option<Note>, underlay: Underlay },
}

/// What was merged or is uncertain in the reading of a picture's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Note {
    #[error("{0} shapes that lie apart are taken for one figure")]
    Parts(usize),
    #[error("the gaps between its pieces are closed up")]
    ClosedUp,
    /// The pieces fit, but the picture gives too little evidence for a figure.
    #[error("{0}")]
    Unsure(Doubt),
}

impl Fidelity {
    /// False where the pieces are only the best attempt, to be finished by hand.
    pub fn is_fit(&self) -> bool {
        !matches!(self, Self::AsDrawn | Self::Traced { is_fit: false, .. })
    }

    /// Whether shapes were merged to make it, or it is unsure.
    pub fn is_noteworthy(&self) -> bool {
        matches!(self, Self::ClosedUp { .. } | Self::Traced { note: Some(_), .. })
    }

    /// Whether the pieces fit, and it may still be no figure.
    pub fn is_unsure(&self) -> bool {
        matches!(self, Self::Traced { note: Some(Note::Unsure(_)), .. })
    }

    /// The user says that an unsure figure is meant.
    pub fn accept(&mut self) {
        if let Self::Traced { is_fit, note: note @ Some(Note::Unsure(_)), .. } = self {
            (*is_fit, *note) = (true, None);
        }
    }

    /// What to tell the user; nothing where the figure is as the file has it.
    pub fn remark(&self) -> Option<String> {
        /// Share of the area that shows as 0.0%.
        const UNSEEN: f64 = 0.0005;
        let pieces = |set: &Option<String>| {
            set.as_ref().map_or("its own pieces".to_owned(), |set| format!("true pieces ({set})"))
        };
        let and = |note: &Option<Note>| note.map(|note| format!("; {note}")).unwrap_or_default();
        match self {
            Self::Fitted { set, miss } if *miss >= UNSEEN => {
                Some(format!("fitted with {}, which cover {:.1}% of the original", pieces(set), 100.0 * (1.0 - miss)))
            }
            Self::ClosedUp { set } => Some(format!("fitted with {}; {}", pieces(set), Note::ClosedUp)),
            Self::Traced { note: Some(Note::Unsure(doubt)), .. } => Some(format!("unsure, since {doubt}")),
            Self::Filled { set: Some(set) } => Some(format!("filled exactly with another piece set ({set})")),
            Self::Traced { covered, is_fit: true, note, .. } => {
                Some(format!("traced with pieces that cover {:.1}% of it{}", 100.0 * covered, and(note)))
            }
            Self::Traced { covered, note, .. } => {
                Some(format!("does not fit: the best attempt covers {:.1}%{}", 100.0 * covered, and(note)))
            }
            Self::AsDrawn => Some("not fitted: the pieces are left as they were drawn".to_owned()),
            Self::Native | Self::Filled { .. } | Self::Fitted { .. } => None,
        }
    }
}

/// The pieces keep their size, and come to the middle of the board.
pub(super) fn centred(pieces: &[Piece]) -> Puzzle {
    let middle = Parameters::default().game_size / 2.0;
    Puzzle::of(posed(pieces, Pose::at(Point::new(middle, middle) - centroid(pieces))))
}

/// The figure in true pieces. `own` are all the pieces that the file has to choose from: where they
/// are a known set or part of one, that set is used.
pub(super) fn fitted(rough: &[Piece], own: &[Piece], sets: &[PieceSet]) -> (Puzzle, Fidelity) {
    let factor = (CLASSIC_AREA / total_area(own)).sqrt();
    let [rough, own] = [rough, own].map(|pieces| pieces.iter().map(|piece| piece.scaled(factor)).collect::<Vec<_>>());
    let with = |set: &[Piece], worst: f64| fit_pieces(&rough, set).filter(|fit| fit.miss <= worst);
    let known = sets.iter().filter(|set| set.pieces.len() >= own.len()).filter_map(|set| {
        let pieces = set.with_area(CLASSIC_AREA);
        let is_part = own.len() < pieces.len();
        let fit = with(&pieces, if is_part { WORST_MISS_OF_A_PART } else { WORST_MISS })?;
        is_among(&own, &rough, &pieces).then(|| (is_part, fit, set.title.clone()))
    });
    let best = known.min_by(|a, b| a.0.cmp(&b.0).then(a.1.miss.total_cmp(&b.1.miss)));
    match best.map(|(_, fit, set)| (fit, Some(set))).or_else(|| Some((with(&own, WORST_MISS)?, None))) {
        Some((PiecesFit { pieces, miss }, set)) => (centred(&pieces), Fidelity::Fitted { set, miss }),
        None => (centred(&rough), Fidelity::AsDrawn),
    }
}

/// The pieces of a drawing as true ones, with wide seams closed, and told apart where they are all of one colour.
pub(super) fn of_drawing(drawn: &[Piece], is_rounded: bool, sets: &[PieceSet]) -> (Puzzle, Fidelity) {
    let (mut puzzle, mut fidelity) = fitted(drawn, drawn, sets);
    let is_open = drawn.len() <= MOST_CLOSED && has_open_seams(drawn);
    let is_known = matches!(fidelity, Fidelity::Fitted { set: Some(_), .. });
    if (is_open || (!is_known && (is_rounded || fidelity == Fidelity::AsDrawn)))
        && let Some(found) = sets.iter().find_map(|set| by_likeness(drawn, set))
    {
        (puzzle, fidelity) = found;
    }
    if drawn.iter().all(|piece| piece.colour == drawn[0].colour) {
        puzzle.pieces.iter_mut().for_each(|piece| piece.colour = None);
    }
    (puzzle, fidelity)
}

/// The whole set, where the pieces are like its own but for their corners, as those of a picture are.
fn by_likeness(drawn: &[Piece], set: &PieceSet) -> Option<(Puzzle, Fidelity)> {
    let patch = |piece: &Piece| Patch { outline: piece.polygon().into(), colour: piece.colour, is_hollow: false };
    let (pieces, patches): (_, Vec<Patch>) = (set.with_area(CLASSIC_AREA), drawn.iter().map(patch).collect());
    let whole = (drawn.len() == pieces.len()).then(|| whole_sets(&patches, &pieces, |_| false).pop())??;
    let members: Vec<Patch> = whole.members.iter().map(|&member| patches[member].clone()).collect();
    let attempt = Fitter::new(&pieces, Effort::UNLIMITED).dissected(&members).filter(|own| own.quality.is_fit)?;
    let (set, miss) = (Some(set.title.clone()), 1.0 - attempt.quality.covered);
    Some((
        centred(&attempt.pieces),
        if attempt.is_closed_up { Fidelity::ClosedUp { set } } else { Fidelity::Fitted { set, miss } },
    ))
}

/// Whether the pieces that a figure leaves out are of the set as well.
fn is_among(own: &[Piece], used: &[Piece], set: &[Piece]) -> bool {
    let spacing = 4.0 * own.iter().map(|piece| piece.shape.radius()).fold(0.0, f64::max);
    let in_a_row = |(piece, index): (&Piece, u32)| piece.at(Pose::at(Point::new(spacing * f64::from(index), 0.0)));
    own.len() == used.len() || fit_pieces(&own.iter().zip(0..).map(in_a_row).collect::<Vec<_>>(), set).is_some()
}

/// The part of a picture that a figure was traced from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Underlay {
    #[serde(with = "crate::format::bitmap::pixels")]
    pub picture: Arc<RgbaImage>,
    /// Where its corners lie on the board, clockwise from the top left.
    pub corners: [Point; 4],
}
