//! Hints, which first name a piece and then show its place. The plan behind them is worked out off the thread that
//! draws.

use std::sync::Arc;

use super::advice::{Advice, Tip};
use crate::app::board::piece_name;
use crate::app::jobs::{Job, Runner, finished};
use crate::app::solver_jobs::PlanHints;
use crate::game::{Guide, NeededMove, Plan, Situation, Stage};
use crate::geometry::Bounds;
use crate::model::Piece;

/// How near its place a piece must be to count as in it, as a share of `max-docking`.
const IN_PLACE_SHARE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum HintStep {
    /// The hint says which piece to take, and whether to turn or flip it.
    Piece,
    /// The hint also shows where the piece goes.
    Place,
}

#[derive(Debug)]
pub(super) struct Hints {
    guide: Arc<Guide>,
    job: Option<Job<Plan>>,
    plan: Option<Plan>,
    /// Whether the plan is for the pieces as they lie now.
    is_fresh: bool,
    /// How much the hint on show tells, or `None` if no hint is shown.
    step: Option<HintStep>,
}

impl Hints {
    pub fn new(stage: &Stage, board: Bounds) -> Self {
        let guide = Guide::new(stage, IN_PLACE_SHARE * stage.parameters.max_docking, board);
        Self { guide: Arc::new(guide), job: None, plan: None, is_fresh: false, step: None }
    }

    /// Starts a job that plans the way on, unless the plan is up to date or a job is running. The callback `situation`
    /// is given the last plan.
    pub fn request_plan(&mut self, runner: &Runner, situation: impl FnOnce(Option<Plan>) -> Situation) {
        if !self.is_fresh && self.job.is_none() {
            let (guide, situation) = (Arc::clone(&self.guide), situation(self.plan.clone()));
            self.job = Some(runner.send(PlanHints { guide, situation }));
        }
    }

    /// Hides the hint, and drops the plan, so that the next need not lead to the same solution.
    pub fn forget_plan(&mut self) {
        (self.plan, self.job, self.is_fresh, self.step) = (None, None, false, None);
    }

    pub fn poll(&mut self) {
        let was_planning = self.is_planning();
        if let Some(plan) = finished(&mut self.job) {
            (self.plan, self.is_fresh) = (Some(plan), true);
        } else if was_planning && !self.is_planning() {
            self.hide();
        }
    }

    pub fn is_planning(&self) -> bool {
        self.job.is_some()
    }

    pub fn fresh_plan(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| self.is_fresh)
    }

    /// Shows the first step of a hint, or the next step of the one on show. With `skips_to_place`, it shows the piece's
    /// place at once.
    pub fn advance(&mut self, skips_to_place: bool) {
        self.step = Some(if skips_to_place || (self.step.is_some() && !self.is_planning()) {
            HintStep::Place
        } else {
            HintStep::Piece
        });
    }

    pub fn is_shown(&self) -> bool {
        self.step.is_some()
    }

    /// The index of the piece that the hint on show is about.
    pub fn piece(&self) -> Option<usize> {
        Some(self.plan_on_show()?.next?.piece)
    }

    fn plan_on_show(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| self.is_shown() && !self.is_planning())
    }

    pub fn has_more(&self) -> bool {
        self.step != Some(HintStep::Place)
    }

    /// Marks the plan as out of date, because the pieces have changed from `before` to `after`. The hint stays on show
    /// only if its piece alone has moved, and has not arrived yet.
    pub fn invalidate(&mut self, before: &[Piece], after: &[Piece], reach: f64) {
        let is_on_its_way = self.plan_on_show().and_then(|plan| plan.next).is_some_and(|next| {
            let others_stay = (0..after.len()).all(|index| index == next.piece || before[index] == after[index]);
            let (piece, is_carried) =
                (&after[next.piece], before[next.piece].pose.position != after[next.piece].pose.position);
            let has_arrived = piece.polygon().deviation(&piece.at(next.pose).polygon()) <= IN_PLACE_SHARE * reach;
            others_stay && !has_arrived && !(next.is_aside && is_carried)
        });
        (self.is_fresh, self.job) = (false, None);
        self.step = self.step.filter(|_| is_on_its_way);
    }

    pub fn hide(&mut self) {
        self.step = None;
    }

    pub fn advice(&self, pieces: &[Piece]) -> Option<Advice> {
        let (step, text_only) = (self.step?, |tip: Tip| Advice { tip: Some(tip), ..Advice::default() });
        let Some(plan) = self.plan_on_show() else {
            return Some(text_only(Tip::Searching));
        };
        let Some(next) = plan.next else { return Some(text_only(Tip::PushTogether)) };
        let (piece, name) = (&pieces[next.piece], piece_name(pieces, next.piece));
        let (need, is_wrong) = (NeededMove::of(piece, next.pose), plan.in_the_way.contains(&next.piece));
        let is_there = piece.pose.position.is_within(piece.shape.radius() / 2.0, next.pose.position);
        let tip = match (step, need) {
            _ if plan.unused.contains(&next.piece) => Tip::LeaveOut(name),
            _ if next.is_aside => Tip::MoveAside(name),
            (HintStep::Place, NeededMove::Flip) => Tip::FlipAndLayHere(name),
            (HintStep::Place, NeededMove::Turn) => Tip::TurnAndLayHere(name),
            (HintStep::Place, NeededMove::Move) => Tip::LayHere(name),
            (_, NeededMove::Flip) if is_there => Tip::FlipInPlace(name),
            (_, NeededMove::Turn) if is_there => Tip::TurnInPlace(name),
            (_, NeededMove::Move) if is_there => Tip::MoveALittle(name),
            _ if is_wrong && plan.is_certain => Tip::CannotStay(name),
            _ if is_wrong => Tip::TryMoving(name),
            (_, NeededMove::Flip) => Tip::TakeAndFlip(name),
            (_, NeededMove::Turn) => Tip::TakeAndTurn(name),
            (_, NeededMove::Move) => Tip::TakeAndMove(name),
        };
        let blamed = plan.in_the_way.iter().copied().filter(|&index| index != next.piece).collect();
        Some(Advice {
            tip: Some(tip),
            blamed,
            next: Some(next.piece),
            ghost: (step == HintStep::Place).then_some(next.pose),
            cue: None,
        })
    }
}
