//! What an author should know about a figure, and the job that works it out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::jobs::WorkerJob;
use crate::effort::Effort;
use crate::figure::{Figure, check_puzzle};
use crate::geometry::tolerance::LOOSE;
use crate::language::tr;
use crate::library::Entry;
use crate::model::{
    Parameters, Piece, Puzzle, Unplayable, centroid, clusters, faulty_overlaps, silhouette, thickness, total_area,
};
use crate::nudge::tighten;
use crate::solve::Survey;
use crate::storage::Place;
use crate::verify::{Buffer, Margins, Verifier};

/// Pieces this near each other were probably meant to touch. It is a share of the pieces' thickness, and 6.6 board
/// units for the tans.
const NEAR_MISS_SHARE: f64 = 0.15;
/// Tightening is offered only if it moves some corner farther than this share of the pieces' thickness.
const MIN_SHIFT_SHARE: f64 = 2e-4;
/// The greatest width and height of the picture of the verifier's buffer, in pixels.
const MAX_BUFFER_PICTURE_SIZE: usize = 512;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The pieces with hairline gaps and near misses closed, and the farthest that this moves a corner. `None` if
    /// tightening would not help.
    pub tightened: Option<(Vec<Piece>, f64)>,
    /// The number of separate groups of touching pieces.
    pub parts: usize,
    /// The library's puzzles that have the same silhouette, perhaps turned or mirrored.
    #[serde(skip)]
    pub twins: Vec<Arc<Entry>>,
    /// The limits of the original program, whose file format this is, that the puzzle goes beyond.
    pub beyond_the_original: Vec<OriginalLimit>,
    /// Why the puzzle cannot be played, if it cannot.
    pub fault: Option<Unplayable>,
    /// The solutions and the difficulty on the task's terms, or `None` if there is nothing to solve.
    pub survey: Option<Survey>,
    pub margins: Margins,
    pub buffer: Arc<Buffer>,
}

impl Report {
    /// The library's puzzles with the same silhouette, except the one in `file`, which is the Editor's own.
    pub fn twins_but(&self, file: Option<&Place>) -> impl Iterator<Item = &Arc<Entry>> {
        self.twins.iter().filter(move |twin| file.is_none() || twin.file.as_ref() != file)
    }
}

/// A limit of the older program, whose file format this is, that a puzzle goes beyond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum OriginalLimit {
    #[error("{}", tr!("app-concave-pieces", count = .0))]
    ConcavePieces(usize),
    #[error("{}", tr!("app-start-count", start_count = .start_count, count = .count))]
    PieceCount { start_count: usize, count: usize },
}

/// The job that makes the [`Report`] on a figure, except for its twins.
#[derive(Serialize, Deserialize)]
pub struct CheckFigure {
    pub puzzle: Puzzle,
    pub parameters: Parameters,
    /// The number of pieces in start.xml.
    pub start_count: usize,
}

impl WorkerJob for CheckFigure {
    type Output = Report;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Report {
        let Self { puzzle, parameters, start_count } = self;
        let (pieces, settings) = (&puzzle.pieces[..], &parameters.verifier);
        let (tight, thickness) = (tighten(pieces, NEAR_MISS_SHARE * thickness(pieces), effort), thickness(pieces));
        let shift = pieces.iter().zip(&tight).map(|(a, b)| a.polygon().deviation(&b.polygon())).fold(0.0, f64::max);
        let is_better = shift > MIN_SHIFT_SHARE * thickness && shift < thickness && faulty_overlaps(&tight).is_empty();
        let concave = pieces.iter().filter(|piece| piece.shape.parts().len() > 1).count();
        let beyond_the_original = [
            (concave > 0).then_some(OriginalLimit::ConcavePieces(concave)),
            (pieces.len() != start_count).then_some(OriginalLimit::PieceCount { start_count, count: pieces.len() }),
        ];
        let fault = check_puzzle(&puzzle).err();
        let survey = fault.is_none().then(|| Survey::of(&puzzle, effort));
        Report {
            tightened: is_better.then_some((tight, shift)),
            parts: clusters(pieces, LOOSE * thickness).len(),
            twins: Vec::new(),
            beyond_the_original: beyond_the_original.into_iter().flatten().collect(),
            fault: fault.or_else(|| puzzle.task.check_ways(survey.as_ref().map(ways_in)).err()),
            survey,
            margins: Margins::of(settings, pieces),
            buffer: Arc::new(
                Verifier::new(&silhouette(pieces), pieces, settings).buffer(pieces, MAX_BUFFER_PICTURE_SIZE),
            ),
        }
    }
}

/// The number of distinct solutions that `survey` has found.
pub fn ways_in(survey: &Survey) -> u32 {
    u32::try_from(survey.difficulty.count.distinct.max(survey.solutions.len() as u64)).unwrap_or(u32::MAX)
}

/// The entries of the library that have the same silhouette as the pieces, perhaps turned or mirrored.
pub(super) fn find_twins(pieces: &[Piece], entries: &[Arc<Entry>], effort: Effort<'_>) -> Vec<Arc<Entry>> {
    // The area and the radius are the same however a figure is turned, mirrored or dissected, so comparing them quickly
    // rules out nearly all entries.
    let sizes = |pieces: &[Piece]| {
        let centre = centroid(pieces);
        let corners =
            pieces.iter().flat_map(|piece| piece.shape.polygon().corners.iter().copied().map(piece.pose.motion()));
        [total_area(pieces).sqrt(), corners.map(|corner| corner.distance(centre)).fold(0.0, f64::max)]
    };
    let (figure, wanted) = (Figure::of(pieces), sizes(pieces));
    let is_twin = |other: &[Piece]| {
        wanted.iter().zip(sizes(other)).all(|(size, other)| (size - other).abs() < size / 100.0)
            && !figure.motions_onto(&Figure::of(other)).is_empty()
    };
    let entries = entries.iter().take_while(|_| !effort.is_over());
    entries.filter(|entry| entry.puzzle.as_ref().is_ok_and(|puzzle| is_twin(&puzzle.pieces))).cloned().collect()
}
