//! What counts as making a figure: in Play, for `verify`, for the API and for a shared score.

use super::{Layout, Ways};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Pose};
use crate::model::{Level, Parameters, Piece, Puzzle, Task, Transform, has_given, silhouette};
use crate::nudge::closed_up;
use crate::solve::Remainder;
use crate::verify::{Fault, FaultKind, Verdict, Verifier};

/// The step limit of the search that proves that a task asks for more ways than there are.
const MAX_COUNTING_STEPS: u64 = 2_000_000;

#[derive(Clone, Debug)]
pub struct Referee {
    verifier: Verifier,
    /// A verifier for the figure just as its author left it, if closing its gaps changed it. Making either figure wins.
    as_drawn: Option<Verifier>,
    flaw: Option<Fault>,
    parameters: Parameters,
    /// The pieces that the figure is to be made with, and any spares, in their starting poses.
    pieces: Vec<Piece>,
    /// The pieces of the figure as its author laid them. Empty for a bare outline.
    figure: Vec<Piece>,
    task: Task,
    /// The centroid of the figure.
    centre: Point,
}

impl Referee {
    /// Makes the referee of `puzzle`, whose parameters override the `defaults`.
    pub fn new(puzzle: &Puzzle, defaults: &Parameters) -> Self {
        Self::of_figure(&puzzle.pieces, &puzzle.pieces, &defaults.with(&puzzle.overrides)).for_task(&puzzle.task)
    }

    /// Returns this referee of a figure, made to judge by the terms of `task` too.
    pub fn for_task(self, task: &Task) -> Self {
        Self {
            verifier: self.verifier.with_spares(&task.spares),
            as_drawn: self.as_drawn.map(|verifier| verifier.with_spares(&task.spares)),
            pieces: [&self.pieces[..], &task.spares].concat(),
            task: task.clone(),
            ..self
        }
    }

    /// Makes a referee for building, with `pieces`, the silhouette of the pieces in `figure`. Gaps in that are closed
    /// up, as the game shows it.
    pub fn of_figure(figure: &[Piece], pieces: &[Piece], parameters: &Parameters) -> Self {
        let closed = closed_up(figure, Effort::UNLIMITED);
        let referee = Self::of_outline(&silhouette(&closed), pieces, parameters);
        let flaw =
            referee.verifier.hidden_fault(&closed, Pose::default()).filter(|fault| fault.kind == FaultKind::Overlap);
        let as_drawn = (closed != figure).then(|| Verifier::new(&silhouette(figure), pieces, &parameters.verifier));
        Self { as_drawn, flaw, figure: figure.to_vec(), ..referee }
    }

    pub fn of_outline(outline: &Outline, pieces: &[Piece], parameters: &Parameters) -> Self {
        let (verifier, centre) = (Verifier::new(outline, pieces, &parameters.verifier), outline.centroid());
        let (parameters, pieces) = (*parameters, pieces.to_vec());
        Self {
            verifier,
            as_drawn: None,
            flaw: None,
            parameters,
            pieces,
            figure: Vec::new(),
            task: Task::default(),
            centre,
        }
    }

    /// The fault in the puzzle itself, if a tiny piece of it lies on another, so that the figure has no room for that
    /// piece. No attempt can win then.
    pub fn flaw(&self) -> Option<Fault> {
        self.flaw
    }

    /// Judges `attempt` quickly. If it loses, the verdict may blame any piece that is off.
    pub fn judge(&self, attempt: &[Piece], mode: Transform) -> Verdict {
        self.decide(attempt, mode, Verifier::judge)
    }

    /// Judges `attempt` as [`Self::judge`] does, but takes longer to blame the piece that is really misplaced.
    pub fn explain(&self, attempt: &[Piece], mode: Transform) -> Verdict {
        self.decide(attempt, mode, Verifier::explain)
    }

    fn decide(
        &self,
        attempt: &[Piece],
        mode: Transform,
        judge_by: fn(&Verifier, &[Piece], Transform) -> Verdict,
    ) -> Verdict {
        let mode = mode_around_given(mode, &self.figure);
        let as_drawn = self.as_drawn.as_ref().map(|verifier| verifier.judge(attempt, mode));
        let verdict = as_drawn.filter(Verdict::is_solved).unwrap_or_else(|| judge_by(&self.verifier, attempt, mode));
        Verdict { fault: verdict.fault.or(self.flaw), ..verdict }
            .on_terms(&self.task, &self.figure, attempt)
            .restricted_to(self.parameters.moves, &self.pieces, attempt)
    }

    /// Whether `layouts` hold as many distinct solutions as the task asks for, or else all that there are.
    pub fn accepts_ways(&self, layouts: &[Layout]) -> bool {
        let Some(wanted) = self.task.ways else { return true };
        let closed = closed_up(&self.figure, Effort::UNLIMITED);
        let mut ways = Ways::new(&Figure::as_laid(&closed));
        for way in layouts.iter().take(wanted as usize).filter_map(|layout| layout.pieces(self.centre)) {
            if self.judge(&way, Transform::NotTransformed).is_solved() {
                ways.add(way);
            }
        }
        let found = ways.found().len() as u64;
        found >= wanted.into() || {
            let remainder = Remainder::new(&closed, &self.task, self.parameters.moves);
            let count = remainder.count(Effort::UNLIMITED.with_max_steps(MAX_COUNTING_STEPS));
            count.is_complete && found >= count.distinct
        }
    }

    /// Whether a stored `layout` wins on `level`. It also wins if it makes the figure as version 0.1 showed it, which
    /// was deformed for some puzzles.
    pub fn accepts(&self, layout: &Layout, level: Level) -> bool {
        let wins = |referee: &Self| {
            layout
                .pieces(referee.centre)
                .is_some_and(|pieces| referee.judge(&pieces, level.mode(&referee.parameters, &self.figure)).is_solved())
        };
        wins(self)
            || !has_given(&self.figure) && !self.task.has_spares() && {
                let (shown, _) = Figure::as_first_released(&self.figure);
                shown != self.figure && wins(&Self::of_outline(&silhouette(&shown), &shown, &self.parameters))
            }
    }
}

/// Returns `mode`, but without turning if `figure` has given pieces. Turned, a symmetric figure could bring any piece
/// like a given one into that one's place.
pub fn mode_around_given(mode: Transform, figure: &[Piece]) -> Transform {
    if mode == Transform::TranslatedAndRotated && has_given(figure) { Transform::Translated } else { mode }
}
