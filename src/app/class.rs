//! The class view: everyone's progress with one pack, read afresh while it is on show.

use std::sync::Arc;

use super::jobs::{Job, Runner, finished};
use super::message::Message;
use super::roster::Roster;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::game::{Mark, Pupil, Referee, Stage};
use crate::geometry::Outline;
use crate::library::{Collection, Library, Pick};
use crate::model::{Data, Level, Piece, Puzzle};
use crate::records::{Player, boards_of, scores_as_stored};
use crate::storage::Place;

/// Seconds from one reading to the next.
const REFRESH: f64 = 3.0;

#[derive(Default)]
pub struct Class {
    pub puzzles: Vec<Pick>,
    pub pupils: Vec<Pupil>,
    /// What has been left out, and why.
    pub faults: Vec<Message>,
}

/// A pupil's board as it lies.
pub struct Glimpse {
    pub pieces: Vec<Piece>,
    /// It is empty unless the pupil has it on the board.
    pub figure: Outline,
    mark: Mark,
}

#[derive(Default)]
pub struct ClassView {
    class: Option<Arc<Class>>,
    reading: Option<Job<Class>>,
    due: f64,
    /// A pupil's id, and a puzzle's place.
    chosen: Option<(String, usize)>,
    glimpse: Option<Arc<Glimpse>>,
}

impl ClassView {
    /// None until it has been read once.
    pub fn class(&self) -> Option<&Arc<Class>> {
        self.class.as_ref()
    }

    pub fn choose(&mut self, pupil: &Pupil, place: usize) {
        self.chosen = Some((pupil.id.clone(), place));
    }

    pub fn chosen(&self) -> Option<(&Pupil, usize, &Mark)> {
        let (id, place) = self.chosen.as_ref()?;
        let pupil = self.class.as_ref()?.pupils.iter().find(|pupil| pupil.id == *id)?;
        Some((pupil, *place, pupil.marks.get(*place)?.as_ref()?))
    }

    /// That of the chosen mark.
    pub fn glimpse(&self) -> Option<&Arc<Glimpse>> {
        self.glimpse.as_ref()
    }

    /// Returns the seconds until it reads again.
    pub(super) fn watch(
        &mut self,
        pack: &str,
        library: &Library,
        roster: &Roster,
        runner: &Runner,
        now: f64,
    ) -> Option<f64> {
        if self.reading.is_none() && now >= self.due {
            let within = Collection::Pack(pack.to_owned());
            let entries = library.entries().iter().filter(|entry| entry.is_in(&within));
            let puzzles = entries.filter_map(|entry| Pick::of(entry).ok().zip(entry.shape())).collect();
            let input =
                (puzzles, roster.players().to_vec(), roster.shared_folder().cloned(), Arc::clone(&library.data));
            self.reading = Some(runner.start(input, read));
        }
        if let Some(class) = finished(&mut self.reading) {
            (self.class, self.due) = (Some(Arc::new(class)), now + REFRESH);
        }
        if self.chosen().map(|(.., mark)| mark) != self.glimpse.as_ref().map(|own| &own.mark) {
            let glimpse = |(_, place, mark): (&Pupil, usize, &Mark)| {
                Some(Arc::new(Glimpse::of(&self.class.as_ref()?.puzzles[place].puzzle, mark, &library.data)))
            };
            self.glimpse = self.chosen().and_then(glimpse);
        }
        self.reading.is_none().then_some(self.due - now)
    }
}

impl Glimpse {
    fn of(puzzle: &Puzzle, mark: &Mark, data: &Data) -> Self {
        let stage = Stage::new(puzzle, mark.board.level, data);
        let pieces = stage.pieces_of(&mark.board);
        Self {
            pieces,
            figure: if stage.level == Level::Easy { stage.drawn } else { Outline::default() },
            mark: mark.clone(),
        }
    }
}

type Sources = (Vec<(Pick, ShapeKey)>, Vec<Player>, Option<Place>, Arc<Data>);

fn read((puzzles, players, shared, data): Sources, effort: Effort<'_>) -> Class {
    let (mut work, mut wins, mut faults, mut forged) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (puzzles, shapes): (Vec<Pick>, Vec<ShapeKey>) = puzzles.into_iter().unzip();
    for (place, (pick, &shape)) in puzzles.iter().zip(&shapes).enumerate().take_while(|_| !effort.is_over()) {
        if shapes[..place].contains(&shape) {
            continue;
        }
        work.extend(boards_of(shape, &players, shared.as_ref(), &mut faults));
        let referee = std::cell::LazyCell::new(|| Referee::new(&pick.puzzle, &data.parameters));
        for score in scores_as_stored(Some(shape), &players, shared.as_ref(), &mut faults) {
            if referee.accepts(&score.pieces, score.level) {
                wins.push(score);
            } else {
                forged.push(Message::FalseScore(score.player));
            }
        }
    }
    wins.sort_by_key(|win| win.when);
    faults.dedup();
    Class {
        pupils: Pupil::all(&shapes, &work, &wins),
        puzzles,
        faults: faults.into_iter().map(Message::File).chain(forged).collect(),
    }
}
