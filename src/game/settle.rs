//! Settling: a figure that is nearly right becomes right.

use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Pose, signed_degrees};
use crate::model::{Parameters, Piece, Transform, VerifierSettings, centroid, posed};
use crate::solve::{Answer, Terms, solve_near};
use crate::verify::{Margins, Verifier};

/// Share of `max-docking` that each margin of the lenient verifier has.
const LENIENT_MARGIN_SHARE: f64 = 0.5;
/// Share of `max-docking` that a corner may glide.
const MAX_GLIDE_SHARE: f64 = 1.25;
/// The shares of the greatest glide that successive searches allow. The tightest comes first, so that pieces do not
/// trade places when they need not.
const REACH_SHARES: [f64; 2] = [0.4, 1.0];
/// Every piece is pinned, so a search that needs more steps than this will not find anything.
const MAX_SEARCH_STEPS: u64 = 5000;
/// Degrees by which a figure that may lie at any angle is also tried, from this share covered.
const RETRY_DEGREES: [f64; 6] = [1.5, -1.5, 3.0, -3.0, 4.5, -4.5];
const MIN_COVERED_FOR_RETRY: f64 = 0.9;

#[derive(Clone, Debug)]
pub struct Settler {
    lenient: Verifier,
    reach: f64,
}

impl Settler {
    pub fn new(outline: &Outline, pieces: &[Piece], parameters: &Parameters) -> Self {
        let strict = Margins::of(&parameters.verifier, pieces);
        let margin = LENIENT_MARGIN_SHARE * parameters.max_docking;
        let margins = Margins { figure: margin.max(strict.figure), pieces: margin.max(strict.pieces) };
        // A corner that is a margin off may seem the farthest, so more corners have to be tried.
        let radius = outline.bounds().size().length() / 2.0;
        let distance_threshold = parameters.verifier.distance_threshold - 2.0 * margin / radius;
        let settings = VerifierSettings { distance_threshold, ..parameters.verifier };
        Self {
            lenient: Verifier::with_margins(outline, pieces, &settings, margins),
            reach: MAX_GLIDE_SHARE * parameters.max_docking,
        }
    }

    /// The motion under which the pieces pass with the wide margins, if there is one.
    fn lenient_alignment(&self, pieces: &[Piece], mode: Transform) -> Option<Pose> {
        let verdict = self.lenient.judge(pieces, mode);
        if verdict.is_solved() {
            return Some(verdict.alignment);
        }
        // The turn was taken from one corner, and that corner may be the one that is off.
        let centre = verdict.alignment.apply(centroid(pieces));
        let turns = RETRY_DEGREES
            .into_iter()
            .filter(|_| mode == Transform::TranslatedAndRotated && verdict.covered > MIN_COVERED_FOR_RETRY);
        turns
            .map(|degrees| verdict.alignment.then(Pose::carrying(centre, centre, degrees)))
            .find(|&motion| self.lenient.judge(&posed(pieces, motion), Transform::NotTransformed).is_solved())
    }

    /// The pieces docked with the outline, if they nearly make it: each near where it lies, and the
    /// largest not moved at all. Only the outline is used, never the stored solution.
    pub fn settle(&self, figure: &Figure, pieces: &[Piece], mode: Transform) -> Option<Vec<Piece>> {
        let alignment = self.lenient_alignment(pieces, mode)?;
        let all: Vec<usize> = (0..pieces.len()).collect();
        let aligned = posed(pieces, alignment);
        let solution = REACH_SHARES.into_iter().find_map(|share| {
            match solve_near(
                figure,
                &aligned,
                Terms::default(),
                (&all, share * self.reach),
                Effort::UNLIMITED.with_max_steps(MAX_SEARCH_STEPS),
            ) {
                Answer::Solved(solution) => Some(solution),
                Answer::Impossible(_) | Answer::GaveUp => None,
            }
        })?;
        let largest = (0..pieces.len()).max_by(|&a, &b| pieces[a].shape.area().total_cmp(&pieces[b].shape.area()))?;
        let (docked, laid) = (solution[largest].pose, pieces[largest].pose);
        let back = match mode {
            Transform::NotTransformed => Pose::default(),
            Transform::Translated => Pose::at(laid.position - docked.position),
            Transform::TranslatedAndRotated => {
                Pose::carrying(docked.position, laid.position, signed_degrees(laid.degrees - docked.degrees))
            }
        };
        Some(posed(&solution, back))
    }
}
