//! Replaces the rough pieces of a file with true ones, centred on the board.

use super::fidelity::Fidelity;
use super::reading::{Fitter, Patch, whole_sets};
use crate::effort::Effort;
use crate::fit::{PiecesFit, fit_pieces, has_open_seams};
use crate::geometry::{Point, Pose};
use crate::model::{CLASSIC_AREA, Parameters, Piece, PieceSet, Puzzle, centroid, posed, total_area};

/// The largest share of their area by which true pieces may miss the rough ones, and still make the same figure.
const MAX_MISS: f64 = 0.15;
/// The lower [`MAX_MISS`] for only some pieces of a known set, which an author's own shapes may resemble by chance.
const MAX_MISS_OF_PARTIAL_SET: f64 = 0.03;
/// A drawing with more pieces than this is not checked for open seams.
const MAX_PIECES_TO_CLOSE_UP: usize = 40;

/// A puzzle of `pieces` at their present size, moved to the middle of the board.
pub(super) fn centred(pieces: &[Piece]) -> Puzzle {
    let middle = Parameters::default().game_size / 2.0;
    Puzzle::of(posed(pieces, Pose::at(Point::new(middle, middle) - centroid(pieces))))
}

/// Makes the figure of the `rough` pieces in true ones. `available` holds all the pieces that the file could have used.
/// If those are one of the `sets` or part of one, that set supplies the true pieces, and otherwise they do themselves.
pub(super) fn fitted(rough: &[Piece], available: &[Piece], sets: &[PieceSet]) -> (Puzzle, Fidelity) {
    let factor = (CLASSIC_AREA / total_area(available)).sqrt();
    let [rough, available] =
        [rough, available].map(|pieces| pieces.iter().map(|piece| piece.scaled(factor)).collect::<Vec<_>>());
    let fit_with = |set: &[Piece], max_miss: f64| fit_pieces(&rough, set).filter(|fit| fit.miss <= max_miss);
    let known = sets.iter().filter(|set| set.pieces.len() >= available.len()).filter_map(|set| {
        let pieces = set.with_area(CLASSIC_AREA);
        let is_part = available.len() < pieces.len();
        let fit = fit_with(&pieces, if is_part { MAX_MISS_OF_PARTIAL_SET } else { MAX_MISS })?;
        is_among(&available, &rough, &pieces).then(|| (is_part, fit, set.title.clone()))
    });
    let best =
        known.min_by(|(is_a_part, a, _), (is_b_part, b, _)| is_a_part.cmp(is_b_part).then(a.miss.total_cmp(&b.miss)));
    match best.map(|(_, fit, set)| (fit, Some(set))).or_else(|| Some((fit_with(&available, MAX_MISS)?, None))) {
        Some((PiecesFit { pieces, miss }, set)) => (centred(&pieces), Fidelity::Fitted { set, miss }),
        None => (centred(&rough), Fidelity::AsDrawn),
    }
}

/// Makes the figure of the `drawn` pieces in true ones, with open seams closed. Pieces drawn all in one colour
/// get the default colours, so that they can be told apart.
pub(super) fn of_drawing(drawn: &[Piece], is_rounded: bool, sets: &[PieceSet]) -> (Puzzle, Fidelity) {
    let (mut puzzle, mut fidelity) = fitted(drawn, drawn, sets);
    let is_open = drawn.len() <= MAX_PIECES_TO_CLOSE_UP && has_open_seams(drawn);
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

/// Matches the `drawn` pieces to the whole `set` by shared area, which works even if their corners are rounded.
fn by_likeness(drawn: &[Piece], set: &PieceSet) -> Option<(Puzzle, Fidelity)> {
    let patch = |piece: &Piece| Patch { outline: piece.polygon().into(), colour: piece.colour, is_hollow: false };
    let (pieces, patches): (_, Vec<Patch>) = (set.with_area(CLASSIC_AREA), drawn.iter().map(patch).collect());
    let whole = (drawn.len() == pieces.len()).then(|| whole_sets(&patches, &pieces, |_| false).pop())??;
    let members = whole.member_patches(&patches);
    let candidate = Fitter::new(&pieces, Effort::UNLIMITED).dissected(&members).filter(|fit| fit.quality.is_fit)?;
    let (set, miss) = (Some(set.title.clone()), 1.0 - candidate.quality.covered);
    Some((
        centred(&candidate.pieces),
        if candidate.is_closed_up { Fidelity::ClosedUp { set } } else { Fidelity::Fitted { set, miss } },
    ))
}

/// Whether all the `available` pieces belong to `set`, given that the `used` ones among them do.
fn is_among(available: &[Piece], used: &[Piece], set: &[Piece]) -> bool {
    let spacing = 4.0 * available.iter().map(|piece| piece.shape.radius()).fold(0.0, f64::max);
    let in_a_row = |(piece, index): (&Piece, u32)| piece.at(Pose::at(Point::new(spacing * f64::from(index), 0.0)));
    available.len() == used.len()
        || fit_pieces(&available.iter().zip(0..).map(in_a_row).collect::<Vec<_>>(), set).is_some()
}
