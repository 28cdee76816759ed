//! The first steps, each of which shows its one idea when that is needed.

use super::advice::{Advice, Cue};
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
const LESSONS: [(&str, About, &str); 8] = [
    ("step-1", About::Any, "Drag each piece onto the figure."),
    ("step-2", About::Those(Need::Turn), "Turned the right way, it fits. Drag it there."),
    ("step-3", About::Those(Need::Flip), "Now it fits. Drag it there."),
    ("step-4", About::SmallTriangles, "The two small triangles make a square."),
    ("step-5", About::LargeTriangles, "The two large triangles make a bigger one."),
    ("step-6", About::LargeTriangles, "A hole stays empty. Build round it."),
    ("step-7", About::LargeTriangles, "Pieces can meet in the middle of an edge, too."),
    ("step-8", About::LargeTriangles, "No lines to go by? Find room for the large triangles first."),
];

#[derive(Clone, Debug)]
pub(super) struct Lesson {
    about: About,
    words: &'static str,
    /// The pieces that it is about, once there is a plan.
    pieces: Option<Vec<usize>>,
}

impl Lesson {
    /// Little ones are shown the first move of every puzzle, without words.
    pub fn of(name: Option<&str>, stage: &Stage) -> Option<Self> {
        let own = LESSONS.into_iter().find(|lesson| Some(lesson.0) == name).filter(|_| stage.level == Level::Easy);
        let (_, about, words) = if stage.has_slots { ("", About::Any, "") } else { own? };
        Some(Self { about, words, pieces: None })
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
        let text = match (self.about, cue) {
            (About::Those(Need::Flip), Cue::Tap(_)) => "It looks like its outline, but is the mirror image. Tap it.",
            (About::Those(_), Cue::Tap(_)) => "This piece has to be turned. Tap it.",
            (_, Cue::Knob(Knob::Flip)) => "Tap the mirror to flip it over.",
            (About::Those(_), Cue::Knob(Knob::Turn)) => "Tap the arrow until it lies like its outline.",
            _ => self.words,
        };
        Some(Advice {
            text: text.to_owned(),
            next: Some(index),
            ghost: Some(place),
            cue: Some(cue),
            blamed: Vec::new(),
        })
    }
}
