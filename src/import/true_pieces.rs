//! From pieces as a file has them to true ones on the board.

use super::fidelity::Fidelity;
use super::reading::{Fitter, Patch, whole_sets};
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
