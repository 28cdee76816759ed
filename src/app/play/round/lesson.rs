//! The first steps, each of which shows its one idea when that is needed.

use super::advice::{Advice, Cue, Tip};
use crate::app::board::{Board, Knob};
use crate::game::{Need, Plan, Stage};
use crate::model::{Level, Piece};

/// Which pieces a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    Any,
    Needing(Need),
    SmallTriangles,
    LargeTriangles,
}

/// By the puzzles' names in the library.
const LESSONS: [(&str, Topic, Tip); 8] = [
    ("step-1", Topic::Any, Tip::DragEachPiece),
    ("step-2", Topic::Needing(Need::Turn), Tip::DragTurnedPiece),
    ("step-3", Topic::Needing(Need::Flip), Tip::DragFlippedPiece),
    ("step-4", Topic::SmallTriangles, Tip::SmallTrianglesMakeSquare),
    ("step-5", Topic::LargeTriangles, Tip::LargeTrianglesMakeTriangle),
    ("step-6", Topic::LargeTriangles, Tip::BuildRoundHole),
    ("step-7", Topic::LargeTriangles, Tip::MeetMidEdge),
    ("step-8", Topic::LargeTriangles, Tip::LargeTrianglesFirst),
];

#[derive(Clone, Debug)]
pub(super) struct Lesson {
    topic: Topic,
    tip: Option<Tip>,
    /// The pieces that it is about, once there is a plan.
    pieces: Option<Vec<usize>>,
}

impl Lesson {
    /// Little ones are shown the first move of every puzzle, without words.
    pub fn of(name: Option<&str>, stage: &Stage) -> Option<Self> {
        let listed =
            LESSONS.into_iter().find(|&(puzzle, ..)| Some(puzzle) == name).filter(|_| stage.level == Level::Easy);
        let (topic, tip) =
            if stage.has_slots { (Topic::Any, None) } else { listed.map(|(_, topic, tip)| (topic, Some(tip)))? };
        Some(Self { topic, tip, pieces: None })
    }

    /// Returns whether it is still to be learnt.
    pub fn follow(&mut self, plan: &Plan, pieces: &[Piece]) -> bool {
        let taught = self.pieces.get_or_insert_with(|| {
            let mut by_size: Vec<usize> = (0..pieces.len()).collect();
            by_size.sort_by_key(|&index| -(pieces[index].shape.area().round() as i64));
            match self.topic {
                Topic::Any => {}
                Topic::Needing(need) => {
                    by_size.retain(|&index| Need::of(&pieces[index], plan.goal[index].pose) == need)
                }
                Topic::SmallTriangles => by_size = by_size.iter().copied().rev().take(2).collect(),
                Topic::LargeTriangles => by_size.truncate(2),
            }
            // The one that takes the fewest taps comes first.
            let turn = |index: usize| plan.goal[index].pose.degrees - pieces[index].pose.degrees;
            by_size.sort_by_key(|&index| (turn(index).round() as i64).rem_euclid(360));
            by_size
        });
        let wanted = if matches!(self.topic, Topic::Any | Topic::Needing(_)) { 1 } else { 2 };
        taught.iter().filter(|index| plan.kept.contains(index)).count() < wanted.min(taught.len())
    }

    /// It speaks up at the start, when one of its pieces is taken, and when no others are left.
    pub fn advice(&self, plan: &Plan, board: &Board, pieces: &[Piece]) -> Option<Advice> {
        let taught = self.pieces.as_ref()?;
        let mut waiting = taught.iter().copied().filter(|index| !plan.kept.contains(index));
        let is_due = plan.kept.iter().all(|index| taught.contains(index))
            || (0..pieces.len()).all(|index| plan.kept.contains(&index) || taught.contains(&index));
        let index = waiting
            .clone()
            .find(|&index| board.selected() == Some(index))
            .or_else(|| waiting.next().filter(|_| is_due))?;
        let place = plan.goal[index].pose;
        let cue = Cue::towards(board, pieces, index, place);
        let tip = match (self.topic, cue) {
            (Topic::Needing(Need::Flip), Cue::Tap(_)) => Some(Tip::TapMirroredPiece),
            (Topic::Needing(_), Cue::Tap(_)) => Some(Tip::TapPieceToTurn),
            (_, Cue::Knob(Knob::Flip)) => Some(Tip::TapFlipKnob),
            (Topic::Needing(_), Cue::Knob(Knob::Turn)) => Some(Tip::TapTurnKnob),
            _ => self.tip,
        };
        Some(Advice { tip, next: Some(index), ghost: Some(place), cue: Some(cue), blamed: Vec::new() })
    }
}
