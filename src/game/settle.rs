//! Settling: a figure that is nearly right becomes right.
//!
//! A verifier with wide margins first decides whether the pieces nearly make the figure, and how they align with it.
//! The solver then looks for an exact solution with every piece pinned near where it lies. That solution is moved back
//! so that the largest piece stays where the player put it.

use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Pose, signed_degrees};
use crate::model::{Parameters, Piece, Transform, VerifierSettings, centroid, posed};
use crate::solve::{Answer, Pins, Terms, solve_near};
use crate::verify::{Margins, Verifier};

/// The margins of the lenient verifier, as a share of `max-docking`.
const LENIENT_MARGIN_SHARE: f64 = 0.5;
/// How far a corner may glide while the pieces settle, as a share of `max-docking`.
const MAX_GLIDE_SHARE: f64 = 1.25;
/// The shares of the greatest glide that successive searches allow. The tightest comes first, so that pieces do not
/// trade places when they need not.
const REACH_SHARES: [f64; 2] = [0.4, 1.0];
/// The step limit of a settling search. Every piece is pinned, so a search that needs more will not find anything.
const MAX_SEARCH_STEPS: u64 = 5000;
/// Turns, in degrees, that are added to a failed alignment to try it again, if the figure may lie at any angle.
const RETRY_DEGREES: [f64; 6] = [1.5, -1.5, 3.0, -3.0, 4.5, -4.5];
/// A failed alignment is tried again at other angles only if it covers more than this share of the figure.
const MIN_COVERED_FOR_RETRY: f64 = 0.9;

/// Moves pieces that nearly make a figure into an exact solution.
#[derive(Clone, Debug)]
pub struct Settler {
    lenient: Verifier,
    /// How far a corner may glide, in board units.
    reach: f64,
}

impl Settler {
    pub fn new(outline: &Outline, pieces: &[Piece], spares: &[Piece], parameters: &Parameters) -> Self {
        let strict = Margins::of(&parameters.verifier, pieces);
        let margin = LENIENT_MARGIN_SHARE * parameters.max_docking;
        let margins = Margins { figure: margin.max(strict.figure), pieces: margin.max(strict.pieces) };
        // A corner that is a margin off may seem the farthest, so more corners have to be tried.
        let radius = outline.bounds().size().length() / 2.0;
        let distance_threshold = parameters.verifier.distance_threshold - 2.0 * margin / radius;
        let settings = VerifierSettings { distance_threshold, ..parameters.verifier };
        Self {
            lenient: Verifier::with_margins(outline, pieces, &settings, margins).with_spares(spares),
            reach: MAX_GLIDE_SHARE * parameters.max_docking,
        }
    }

    /// Returns the motion that lays `pieces` on the figure so that they pass the lenient verifier, if there is one.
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

    /// Returns `pieces` moved into an exact solution, if they nearly make the figure. Each stays near where it lies,
    /// and the largest does not move if `mode` allows that. Only the outline is used, never the stored solution.
    pub fn settle(&self, figure: &Figure, pieces: &[Piece], mode: Transform) -> Option<Vec<Piece>> {
        let alignment = self.lenient_alignment(pieces, mode)?;
        let all: Vec<usize> = (0..pieces.len()).collect();
        let aligned = posed(pieces, alignment);
        let solution = REACH_SHARES.into_iter().find_map(|share| {
            match solve_near(
                figure,
                &aligned,
                Terms::default(),
                Pins { indices: &all, reach: share * self.reach },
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
