//! Hints in growing steps. The plan behind them is worked out off the thread that draws.

use std::sync::Arc;

use crate::app::board::piece_name;
use crate::app::jobs::{Job, Runner, finished};
use crate::game::{Guide, Plan, Situation, Stage};
use crate::geometry::{Bounds, Pose};
use crate::model::Piece;
use crate::verify::Reading;

/// Share of `max-docking` within which a piece counts as in its place.
const IN_PLACE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Track,
    InTheWay,
    NextPiece,
    Ghost,
}

/// What a hint says and shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub heading: String,
    pub text: String,
    /// The pieces that are marked as in the way.
    pub blamed: Vec<usize>,
    /// The piece that is marked as the one to take.
    pub next: Option<usize>,
    /// Where that piece goes.
    pub ghost: Option<Pose>,
}

#[derive(Debug)]
pub(super) struct Hints {
    guide: Arc<Guide>,
    job: Option<Job<Plan>>,
    plan: Option<Plan>,
    /// Whether the plan is for the pieces as they lie now.
    is_fresh: bool,
    step: Option<Step>,
}

impl Hints {
    pub fn new(stage: &Stage, board: Bounds) -> Self {
        let guide = Guide::new(&stage.solution, stage.mode, IN_PLACE * stage.parameters.max_docking, board);
        Self { guide: Arc::new(guide), job: None, plan: None, is_fresh: false, step: None }
    }

    /// Starts on a plan, unless there is one or one is coming.
    pub fn think(&mut self, pieces: &[Piece], moved: Vec<usize>, reading: &Reading, runner: &Runner) {
        if !self.is_fresh && self.job.is_none() {
            let (pieces, reading, previous) = (pieces.to_vec(), reading.clone(), self.plan.clone());
            let (guide, situation) = (Arc::clone(&self.guide), Situation { pieces, moved, reading, previous });
            self.job =
                Some(runner.start((guide, situation), |(guide, situation), effort| guide.plan(&situation, effort)));
        }
    }

    pub fn poll(&mut self) {
        let was_thinking = self.is_thinking();
        if let Some(plan) = finished(&mut self.job) {
            (self.plan, self.is_fresh) = (Some(plan), true);
        } else if was_thinking && !self.is_thinking() {
            self.hide();
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn fresh_plan(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| self.is_fresh)
    }

    /// Goes one step further. Returns false where there is no more to tell. Before a piece is
    /// moved, there is no track to be on.
    pub fn step_on(&mut self, is_begun: bool) -> bool {
        let next = match (self.step, &self.plan) {
            (None, _) if !is_begun => Step::NextPiece,
            (None, _) => Step::Track,
            _ if self.is_thinking() => return false,
            (Some(Step::Track), Some(plan)) if !plan.in_the_way.is_empty() => Step::InTheWay,
            (Some(Step::Track | Step::InTheWay), _) => Step::NextPiece,
            (Some(Step::NextPiece | Step::Ghost), _) => Step::Ghost,
        };
        self.step.replace(next) != Some(next)
    }

    pub fn has_more(&self) -> bool {
        self.step != Some(Step::Ghost)
    }

    /// The pieces have changed. A hint that names a piece stays while that piece is on its way.
    pub fn outdate(&mut self, before: &[Piece], after: &[Piece], reach: f64) {
        let next = self.plan.as_ref().and_then(|plan| plan.next);
        let is_on_its_way =
            next.filter(|_| self.step >= Some(Step::NextPiece) && !self.is_thinking()).is_some_and(|next| {
                let others_stay = (0..after.len()).all(|index| index == next.piece || before[index] == after[index]);
                let (piece, is_carried) =
                    (&after[next.piece], before[next.piece].pose.position != after[next.piece].pose.position);
                let has_arrived = piece.polygon().deviation(&piece.at(next.pose).polygon()) <= IN_PLACE * reach;
                others_stay && !has_arrived && !(next.is_aside && is_carried)
            });
        (self.is_fresh, self.job) = (false, None);
        self.step = self.step.filter(|_| is_on_its_way);
    }

    pub fn hide(&mut self) {
        self.step = None;
    }

    pub fn advice(&self, pieces: &[Piece]) -> Option<Advice> {
        let step = self.step?;
        let said = |heading: &str, text: String| Advice { heading: heading.to_owned(), text, ..Advice::default() };
        let Some(plan) = self.plan.as_ref().filter(|_| !self.is_thinking()) else {
            return Some(said("Thinking…", "Looking for a way on from here.".to_owned()));
        };
        let name = |index: usize| piece_name(pieces, index);
        let Some(next) = plan.next else {
            return Some(said("Very nearly", "Every piece is close to its place. Dock them tightly.".to_owned()));
        };
        Some(match (step, &plan.in_the_way[..]) {
            (Step::Track, []) => said(
                "On track",
                match plan.kept.len() {
                    0 => "Nothing is in the figure yet. Ask again for a piece to start with.".to_owned(),
                    1 => "The piece that you placed can lead to a solution.".to_owned(),
                    kept => format!("The {kept} pieces that you placed can lead to a solution."),
                },
            ),
            (Step::Track, _) if plan.is_certain => {
                said("Off track", "No solution has the pieces as they lie.".to_owned())
            }
            (Step::Track, _) => said("Hard to say", "No solution was found with the pieces as they lie.".to_owned()),
            (Step::InTheWay, blamed) => {
                let text = match blamed {
                    [only] => format!("The marked {} has to move.", name(*only)),
                    _ => format!("The {} marked pieces have to move.", blamed.len()),
                };
                Advice { blamed: blamed.to_vec(), ..said("In the way", text) }
            }
            (Step::NextPiece | Step::Ghost, _) => {
                let is_flipped = next.pose.flipped != pieces[next.piece].pose.flipped;
                let (heading, text) = match (step, next.is_aside) {
                    (_, true) => ("Make room", format!("Set the {} aside for now.", name(next.piece))),
                    (Step::NextPiece, _) => ("Next piece", format!("Take the {}.", name(next.piece))),
                    _ if is_flipped => {
                        ("It goes here", format!("Flip the {} and lay it on the ghost.", name(next.piece)))
                    }
                    _ => ("It goes here", format!("Lay the {} on the ghost.", name(next.piece))),
                };
                Advice {
                    next: Some(next.piece),
                    ghost: (step == Step::Ghost).then_some(next.pose),
                    ..said(heading, text)
                }
            }
        })
    }
}
