//! The projector, which steps through the solutions of some puzzles, one piece at a time. It records nothing.

use super::ease::Ease;
use super::jobs::{Job, Runner, finished};
use super::solver_jobs::ListWays;
use crate::figure::task_axis;
use crate::game::building_order;
use crate::geometry::{Outline, Point, Segment};
use crate::library::Pick;
use crate::model::{Piece, Puzzle, drawn_silhouette};

const GLIDE_SECONDS: f64 = 0.9;

/// What a player would be shown to build on.
pub enum Backdrop {
    /// The figure's outline, and the triangles that fill it.
    Silhouette(Outline, Vec<[Point; 3]>),
    /// The axis of a mirror task.
    Axis(Segment),
}

/// A piece, and its index in its solution, which its colour and its number depend on.
pub type NumberedPiece = (usize, Piece);

/// One puzzle, and how far the projector has got with it.
pub struct Slide {
    pub pick: Pick,
    pub backdrop: Backdrop,
    /// The pieces of each solution that are not given, in the order in which they are laid. There is always a solution.
    ways: Vec<Vec<NumberedPiece>>,
    /// The job that lists the ways of a task that asks for several.
    listing: Option<Job<Vec<Vec<Piece>>>>,
    way: usize,
    /// How many pieces of the current way have been laid.
    laid: usize,
}

impl Slide {
    fn new(pick: Pick, runner: &Runner) -> Self {
        let puzzle = &pick.puzzle;
        let silhouette = || {
            let outline = drawn_silhouette(&puzzle.pieces);
            let triangles = outline.triangles();
            Backdrop::Silhouette(outline, triangles)
        };
        let axis = task_axis(&puzzle.task, &puzzle.pieces);
        Self {
            backdrop: axis.map_or_else(silhouette, Backdrop::Axis),
            ways: vec![in_building_order(&puzzle.pieces)],
            listing: puzzle.task.ways.map(|_| runner.send(ListWays { puzzle: Puzzle::clone(puzzle) })),
            way: 0,
            laid: 0,
            pick,
        }
    }

    /// The pieces of the current way, in the order in which they are laid.
    pub fn pieces(&self) -> &[NumberedPiece] {
        &self.ways[self.way]
    }

    /// How many of [`Self::pieces`] have been laid.
    pub fn laid(&self) -> usize {
        self.laid
    }

    /// The index of the current way, and the number of ways that are known.
    pub fn way(&self) -> (usize, usize) {
        (self.way, self.ways.len())
    }
}

fn in_building_order(solution: &[Piece]) -> Vec<NumberedPiece> {
    building_order(solution).into_iter().map(|index| (index, solution[index].clone())).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
    NextPuzzle,
}

#[derive(Default)]
pub struct Projector {
    /// The puzzles that have not been reached yet, the last one first.
    waiting: Vec<Pick>,
    slides: Vec<Slide>,
    current: usize,
    /// The index, among the current way's pieces, of the one that was last laid or taken away, and its animation.
    glide: Option<(usize, Ease)>,
    /// Whether a step forward is waiting for the ways to be listed.
    is_step_pending: bool,
}

impl Projector {
    pub(super) fn new(picks: Vec<Pick>, runner: &Runner) -> Self {
        let mut waiting: Vec<Pick> = picks.into_iter().rev().filter(|pick| !pick.puzzle.pieces.is_empty()).collect();
        let slides = Vec::from_iter(waiting.pop().map(|pick| Slide::new(pick, runner)));
        Self { waiting, slides, ..Self::default() }
    }

    /// The puzzle on show, or `None` if there is nothing to project.
    pub fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.current)
    }

    /// The index of the puzzle on show, and the number of puzzles.
    pub fn puzzle(&self) -> (usize, usize) {
        (self.current, self.slides.len() + self.waiting.len())
    }

    pub fn is_step_pending(&self) -> bool {
        self.is_step_pending
    }

    /// The index of the piece that is gliding in or out, and how far it is from its place: 0 is there, and 1 is out of
    /// sight.
    pub fn gliding(&self, now: f64) -> Option<(usize, f64)> {
        let (index, ease) = self.glide.filter(|(_, ease)| !ease.is_over(now))?;
        Some((index, if index < self.slide()?.laid { ease.remaining(now) } else { 1.0 - ease.remaining(now) }))
    }

    pub fn can_take(&self, step: Step) -> bool {
        let (Some(slide), (index, count)) = (self.slide(), self.puzzle()) else { return false };
        let has_more = slide.laid < slide.pieces().len() || slide.way + 1 < slide.ways.len() || slide.listing.is_some();
        match step {
            Step::Back => (index, slide.way, slide.laid) != (0, 0, 0),
            Step::Forward => has_more || index + 1 < count,
            Step::NextPuzzle => index + 1 < count,
        }
    }

    pub(super) fn take(&mut self, step: Step, runner: &Runner, now: f64) {
        self.is_step_pending = false;
        if !self.can_take(step) {
            return;
        }
        let (slide, ease) = (&mut self.slides[self.current], Ease { start: now, seconds: GLIDE_SECONDS });
        self.glide = None;
        match step {
            Step::Forward if slide.laid < slide.pieces().len() => {
                self.glide = Some((slide.laid, ease));
                slide.laid += 1;
            }
            Step::Forward if slide.listing.is_some() => self.is_step_pending = true,
            Step::Forward if slide.way + 1 < slide.ways.len() => (slide.way, slide.laid) = (slide.way + 1, 0),
            Step::Forward | Step::NextPuzzle => {
                self.current += 1;
                match self.slides.get_mut(self.current) {
                    Some(next) => (next.way, next.laid) = (0, 0),
                    None => self.slides.extend(self.waiting.pop().map(|pick| Slide::new(pick, runner))),
                }
            }
            Step::Back if slide.laid > 0 => {
                slide.laid -= 1;
                self.glide = Some((slide.laid, ease));
            }
            Step::Back if slide.way > 0 => {
                slide.way -= 1;
                slide.laid = slide.pieces().len();
            }
            // The puzzle before is shown as it was left.
            Step::Back => self.current -= 1,
        }
    }

    /// Takes in the ways of the puzzle on show once they are listed, and makes the step that has waited for them.
    pub(super) fn poll(&mut self, runner: &Runner, now: f64) {
        let Some(slide) = self.slides.get_mut(self.current) else { return };
        // The first that is listed is the stored solution, which is on show already.
        let others = finished(&mut slide.listing).unwrap_or_default();
        slide.ways.extend(others.iter().skip(1).map(|solution| in_building_order(solution)));
        if self.is_step_pending && slide.listing.is_none() {
            self.take(Step::Forward, runner, now);
        }
    }
}
