//! The first steps, each of which shows its one idea when that is needed.

use super::advice::{Advice, Cue, Tip};
use crate::app::board::{Board, Knob};
use crate::game::{Need, Plan, Stage};
use crate::model::{Level, Piece};

/// Which pieces a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum About {
    Any,
    Those(Need),
    SmallTriangles,
    LargeTriangles,
}

/// By the puzzles' names in the library.
const LESSONS: [(&str, About, Tip); 8] = [
    ("step-1", About::Any, Tip::DragEachPiece),
    ("step-2", About::Those(Need::Turn), Tip::DragTurnedPiece),
    ("step-3", About::Those(Need::Flip), Tip::DragFlippedPiece),
    ("step-4", About::SmallTriangles, Tip::SmallTrianglesMakeSquare),
    ("step-5", About::LargeTriangles, Tip::LargeTrianglesMakeTriangle),
    ("step-6", About::LargeTriangles, Tip::BuildRoundHole),
    ("step-7", About::LargeTriangles, Tip::MeetMidEdge),
    ("step-8", About::LargeTriangles, Tip::LargeTrianglesFirst),
];

#[derive(Clone, Debug)]
pub(super) struct Lesson {
    about: About,
    tip: Option<Tip>,
    /// The pieces that it is about, once there is a plan.
    pieces: Option<Vec<usize>>,
}

impl Lesson {
    /// Little ones are shown the first move of every puzzle, without words.
    pub fn of(name: Option<&str>, stage: &Stage) -> Option<Self> {
        let own = LESSONS.into_iter().find(|lesson| Some(lesson.0) == name).filter(|_| stage.level == Level::Easy);
        let (about, tip) =
            if stage.has_slots { (About::Any, None) } else { own.map(|(_, about, tip)| (about, Some(tip)))? };
        Some(Self { about, tip, pieces: None })
    }

    /// Returns whether it is still to be learnt.
    pub fn follow(&mut self, plan: &Plan, pieces: &[Piece]) -> bool {
        let own = self.pieces.get_or_insert_with(|| {
            let mut by_size: Vec<usize> = (0..pieces.len()).collect();
            by_size.sort_by_key(|&index| -(pieces[index].shape.area().round() as i64));
            match self.about {
                About::Any => {}
                About::Those(need) => by_size.retain(|&index| Need::of(&pieces[index], plan.goal[index].pose) == need),
                About::SmallTriangles => by_size = by_size.iter().copied().rev().take(2).collect(),
                About::LargeTriangles => by_size.truncate(2),
            }
            // The one that takes the fewest taps comes first.
            let turn = |index: usize| plan.goal[index].pose.degrees - pieces[index].pose.degrees;
            by_size.sort_by_key(|&index| (turn(index).round() as i64).rem_euclid(360));
            by_size
        });
        let wanted = if matches!(self.about, About::Any | About::Those(_)) { 1 } else { 2 };
        own.iter().filter(|index| plan.kept.contains(index)).count() < wanted.min(own.len())
    }

    /// It speaks up at the start, when one of its pieces is taken, and when no others are left.
    pub fn advice(&self, plan: &Plan, board: &Board, pieces: &[Piece]) -> Option<Advice> {
        let own = self.pieces.as_ref()?;
        let mut waiting = own.iter().copied().filter(|index| !plan.kept.contains(index));
        let is_due = plan.kept.iter().all(|index| own.contains(index))
            || (0..pieces.len()).all(|index| plan.kept.contains(&index) || own.contains(&index));
        let index = waiting
            .clone()
            .find(|&index| board.selected() == Some(index))
            .or_else(|| waiting.next().filter(|_| is_due))?;
        let place = plan.goal[index].pose;
        let cue = Cue::towards(board, pieces, index, place);
        let tip = match (self.about, cue) {
            (About::Those(Need::Flip), Cue::Tap(_)) => Some(Tip::TapMirroredPiece),
            (About::Those(_), Cue::Tap(_)) => Some(Tip::TapPieceToTurn),
            (_, Cue::Knob(Knob::Flip)) => Some(Tip::TapFlipKnob),
            (About::Those(_), Cue::Knob(Knob::Turn)) => Some(Tip::TapTurnKnob),
            _ => self.tip,
        };
        Some(Advice { tip, next: Some(index), ghost: Some(place), cue: Some(cue), blamed: Vec::new() })
    }
}
