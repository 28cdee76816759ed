//! How far each pupil has come with each puzzle of a pack.

use std::collections::BTreeMap;

use super::{Attempt, Score};
use crate::figure::ShapeKey;
use crate::model::{Namesakes, Puzzle};

/// A pupil who has spent this many seconds on a puzzle without a win is stuck.
const STUCK_SECONDS: f64 = 300.0;
/// A pupil who has had this many hints on a puzzle without a win is stuck.
const STUCK_HINTS: u32 = 3;
/// The seconds after which a puzzle counts as started, even with no move and no hint.
const MIN_STARTED_SECONDS: f64 = 10.0;

/// One pupil's attempt at a puzzle, with the pupil's name and id.
#[derive(Clone, Debug)]
pub struct PupilBoard {
    pub player: String,
    pub player_id: String,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkStatus {
    Started,
    /// The pupil has no win, and has spent long, had several hints, or been shown the solution.
    Stuck,
    Solved,
}

/// One pupil's progress with one puzzle. Hints and time are those of the first win, or else totals over all levels.
#[derive(Clone, Debug, PartialEq)]
pub struct PupilMark {
    pub status: WorkStatus,
    pub hints: u32,
    pub seconds: f64,
    /// The first win, or else the attempt on which most time was spent.
    pub board: Attempt,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: String,
    /// The pupil's name, with a tag if another pupil has the same name.
    pub name: String,
    /// The pupil's mark for each puzzle, or `None` where it has not been started.
    pub marks: Vec<Option<PupilMark>>,
}

/// One pupil's attempts and wins, from which their marks are worked out.
#[derive(Default)]
pub struct PupilWork {
    boards: Vec<Attempt>,
    wins: Vec<Score>,
}

impl PupilMark {
    /// How many ways the pupil has found and how many `puzzle` asks for, while they are still looking for some.
    pub fn ways_in(&self, puzzle: &Puzzle) -> Option<(usize, u32)> {
        puzzle.task.ways.filter(|_| self.status != WorkStatus::Solved).map(|total| (self.board.ways.len(), total))
    }
}

impl Pupil {
    /// How many of the puzzles the pupil has solved.
    pub fn solved(&self) -> usize {
        self.marks.iter().flatten().filter(|mark| mark.status == WorkStatus::Solved).count()
    }

    /// Returns every pupil who has started any of `puzzles`, sorted by name. `wins` must be verified, and oldest first.
    pub fn all(puzzles: &[ShapeKey], boards: &[PupilBoard], wins: &[Score]) -> Vec<Self> {
        let mut gathered: BTreeMap<&str, (&str, PupilWork)> = BTreeMap::new();
        for win in wins {
            let (name, work) = gathered.entry(win.player_id.as_deref().unwrap_or(&win.player)).or_default();
            *name = &win.player;
            work.add_win(win.clone());
        }
        for PupilBoard { player, player_id, attempt } in boards {
            let (name, work) = gathered.entry(player_id).or_default();
            *name = player;
            work.add_board(attempt.clone());
        }
        let pupil = |(id, (name, work)): (&str, (&str, PupilWork))| work.pupil(id.to_owned(), name.to_owned(), puzzles);
        let mut pupils: Vec<Self> =
            gathered.into_iter().map(pupil).filter(|pupil| pupil.marks.iter().any(Option::is_some)).collect();
        let namesakes = Namesakes::among(pupils.iter().map(|pupil| &*pupil.name));
        for pupil in &mut pupils {
            pupil.name = namesakes.tagged(&pupil.name, Some(&pupil.id));
        }
        pupils.sort_by_key(|pupil| pupil.name.to_lowercase());
        pupils
    }
}

impl PupilWork {
    pub fn add_win(&mut self, win: Score) {
        self.wins.push(win);
    }

    /// Adds an attempt, and drops any earlier one at the same figure and level.
    pub fn add_board(&mut self, board: Attempt) {
        self.boards.retain(|other| (other.shape, other.level) != (board.shape, board.level));
        self.boards.push(board);
    }

    pub fn pupil(&self, id: String, name: String, puzzles: &[ShapeKey]) -> Pupil {
        Pupil { id, name, marks: puzzles.iter().map(|&shape| self.mark(shape)).collect() }
    }

    /// Returns the index in `puzzles` of the one that the pupil worked on last: that of the last board added, or else
    /// of the last win. Puzzles that do not count as started are skipped.
    pub fn latest(&self, puzzles: &[ShapeKey]) -> Option<usize> {
        let shapes = self.wins.iter().map(|win| win.shape).chain(self.boards.iter().map(|board| board.shape));
        shapes
            .rev()
            .filter(|&shape| self.mark(shape).is_some())
            .find_map(|shape| puzzles.iter().position(|&other| other == shape))
    }

    fn mark(&self, shape: ShapeKey) -> Option<PupilMark> {
        if let Some(&Score { level, hints, seconds, ref pieces, ref ways, .. }) =
            self.wins.iter().filter(|win| win.shape == shape).min_by_key(|win| win.when)
        {
            let board =
                Attempt { pieces: pieces.clone(), ways: ways.clone(), is_won: true, ..Attempt::new(shape, level) };
            return Some(PupilMark { status: WorkStatus::Solved, hints, seconds, board });
        }
        let is_begun = |board: &&Attempt| {
            !board.pieces.is_empty() || !board.ways.is_empty() || board.hints > 0 || board.spent >= MIN_STARTED_SECONDS
        };
        let boards = self.boards.iter().filter(|board| board.shape == shape).filter(is_begun);
        let (hints, seconds) = boards
            .clone()
            .fold((0_u32, 0.0), |(hints, seconds), board| (hints.saturating_add(board.hints), seconds + board.spent));
        let board = boards.max_by(|a, b| a.spent.total_cmp(&b.spent))?.clone();
        let is_stuck = seconds >= STUCK_SECONDS || hints >= STUCK_HINTS || board.is_shown;
        Some(PupilMark {
            status: if is_stuck { WorkStatus::Stuck } else { WorkStatus::Started },
            hints,
            seconds,
            board,
        })
    }
}
