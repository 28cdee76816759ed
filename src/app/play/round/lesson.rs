//! The lessons of the first puzzles. Each teaches one idea, at the moment when the player needs it.

use super::advice::{Advice, Cue, Tip};
use crate::app::board::{Board, Knob};
use crate::game::{NeededMove, Plan, Stage};
use crate::model::{Level, Piece};

/// Which pieces a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    Any,
    /// The pieces that need this kind of move to reach their places.
    Needing(NeededMove),
    SmallTriangles,
    LargeTriangles,
}

/// The lessons, each with the library name of its puzzle, the pieces that it is about and what it says.
const LESSONS: [(&str, Topic, Tip); 8] = [
    ("step-1", Topic::Any, Tip::DragEachPiece),
    ("step-2", Topic::Needing(NeededMove::Turn), Tip::DragTurnedPiece),
    ("step-3", Topic::Needing(NeededMove::Flip), Tip::DragFlippedPiece),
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
    /// The indices of the pieces that the lesson is about, once there is a plan to choose them by.
    pieces: Option<Vec<usize>>,
}

impl Lesson {
    /// Returns the lesson for the library's puzzle called `name`, if it has one and is played on Easy. Little ones get
    /// a lesson without words for the first move of every puzzle.
    pub fn of(name: Option<&str>, stage: &Stage) -> Option<Self> {
        let listed =
            LESSONS.into_iter().find(|&(puzzle, ..)| Some(puzzle) == name).filter(|_| stage.level == Level::Easy);
        let (topic, tip) =
            if stage.has_slots { (Topic::Any, None) } else { listed.map(|(_, topic, tip)| (topic, Some(tip)))? };
        Some(Self { topic, tip, pieces: None })
    }

    /// Chooses the lesson's pieces from the first `plan` that it sees. Returns whether the player has yet to place
    /// enough of them.
    pub fn follow(&mut self, plan: &Plan, pieces: &[Piece]) -> bool {
        let taught = self.pieces.get_or_insert_with(|| {
            let mut by_size: Vec<usize> = (0..pieces.len()).collect();
            by_size.sort_by_key(|&index| -(pieces[index].shape.area().round() as i64));
            match self.topic {
                Topic::Any => {}
                Topic::Needing(need) => {
                    by_size.retain(|&index| NeededMove::of(&pieces[index], plan.goal[index].pose) == need);
                }
                Topic::SmallTriangles => by_size = by_size.iter().copied().rev().take(2).collect(),
                Topic::LargeTriangles => by_size.truncate(2),
            }
            // The piece that takes the fewest taps to turn comes first.
            let turn = |index: usize| plan.goal[index].pose.degrees - pieces[index].pose.degrees;
            by_size.sort_by_key(|&index| (turn(index).round() as i64).rem_euclid(360));
            by_size
        });
        let wanted = if matches!(self.topic, Topic::Any | Topic::Needing(_)) { 1 } else { 2 };
        taught.iter().filter(|index| plan.kept.contains(index)).count() < wanted.min(taught.len())
    }

    /// Returns what the lesson shows now. It gives advice at the start, while one of its pieces is selected, and when
    /// only its pieces are left to place.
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
            (Topic::Needing(NeededMove::Flip), Cue::Tap(_)) => Some(Tip::TapMirroredPiece),
            (Topic::Needing(_), Cue::Tap(_)) => Some(Tip::TapPieceToTurn),
            (_, Cue::Knob(Knob::Flip)) => Some(Tip::TapFlipKnob),
            (Topic::Needing(_), Cue::Knob(Knob::Turn)) => Some(Tip::TapTurnKnob),
            _ => self.tip,
        };
        Some(Advice { tip, next: Some(index), ghost: Some(place), cue: Some(cue), blamed: Vec::new() })
    }
}
