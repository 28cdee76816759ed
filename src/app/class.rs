//! The class view: everyone's progress with one pack, read afresh while it is on show.

use std::collections::HashMap;
use std::sync::Arc;

use super::jobs::{Job, Runner, finished};
use super::message::Message;
use super::network::{Failure, Network, Poll};
use super::online::Connection;
use super::roster::Roster;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::game::{Dossier, Mark, Pupil, Referee, Stage};
use crate::geometry::Outline;
use crate::library::{Collection, Library, Pick};
use crate::model::{Data, Level, Piece, Puzzle};
use crate::protocol::{Changes, Named};
use crate::records::{Player, boards_of, scores_as_stored};
use crate::storage::Place;

/// Seconds from one reading to the next.
const REFRESH: f64 = 3.0;
/// The same for a server.
const ASKING: f64 = 1.5;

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
    feed: Option<Feed>,
}

/// What a server has told of a class so far.
#[derive(Default)]
struct Feed {
    /// That of the teacher's connection.
    key: String,
    poll: Poll,
    revision: i64,
    /// By the pupil's id.
    dossiers: HashMap<i64, Dossier>,
    /// The pupils that are on show.
    roll: Vec<Named>,
    has_news: bool,
}

impl ClassView {
    pub(super) fn of(key: Option<String>) -> Self {
        Self { feed: key.map(|key| Feed { key, ..Feed::default() }), ..Self::default() }
    }

    /// That of the teacher's connection, if the class is a server's.
    pub fn key(&self) -> Option<&str> {
        self.feed.as_ref().map(|feed| &*feed.key)
    }

    /// Why the server has not been heard from.
    pub fn failure(&self) -> Option<&Failure> {
        self.feed.as_ref()?.poll.failure.as_ref()
    }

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
            let puzzles = puzzles_of(pack, library);
            let input =
                (puzzles, roster.players().to_vec(), roster.shared_folder().cloned(), Arc::clone(&library.data));
            self.reading = Some(runner.start(input, read));
        }
        if let Some(class) = finished(&mut self.reading) {
            (self.class, self.due) = (Some(Arc::new(class)), now + REFRESH);
        }
        self.keep_glimpse(library);
        self.reading.is_none().then_some(self.due - now)
    }

    /// The same for a server's class, of which only the changes are fetched. The server has verified the wins.
    pub(super) fn watch_server(
        &mut self,
        pack: &str,
        library: &Library,
        (connection, network): (&Connection, &mut Network),
        now: f64,
    ) -> Option<f64> {
        let feed = self.feed.as_mut()?;
        let request = || connection.line().request("GET", &format!("class/work?since={}", feed.revision));
        let roll = connection.me.as_ref().map_or(&[][..], |me| &me.pupils);
        if let Some(Changes { revision, has_more, wins, boards }) = feed.poll.tick(network, (now, ASKING), &request) {
            feed.has_news |= std::mem::replace(&mut feed.revision, revision) != revision;
            for (id, win) in wins {
                feed.dossiers.entry(id).or_default().add_win(win);
            }
            for (id, board) in boards {
                feed.dossiers.entry(id).or_default().add_board(board);
            }
            if has_more {
                feed.poll.hurry();
            } else if std::mem::take(&mut feed.has_news) || self.class.is_none() || feed.roll != roll {
                let (puzzles, shapes): (Vec<Pick>, Vec<ShapeKey>) = puzzles_of(pack, library).into_iter().unzip();
                let pupil = |own: &Named| {
                    feed.dossiers.entry(own.id).or_default().pupil(own.id.to_string(), own.name.clone(), &shapes)
                };
                self.class =
                    Some(Arc::new(Class { puzzles, pupils: roll.iter().map(pupil).collect(), faults: Vec::new() }));
                feed.roll = roll.to_vec();
            }
        }
        let wait = feed.poll.wait(now);
        self.keep_glimpse(library);
        wait
    }

    fn keep_glimpse(&mut self, library: &Library) {
        if self.chosen().map(|(.., mark)| mark) != self.glimpse.as_ref().map(|own| &own.mark) {
            let glimpse = |(_, place, mark): (&Pupil, usize, &Mark)| {
                Some(Arc::new(Glimpse::of(&self.class.as_ref()?.puzzles[place].puzzle, mark, &library.data)))
            };
            self.glimpse = self.chosen().and_then(glimpse);
        }
    }
}

fn puzzles_of(pack: &str, library: &Library) -> Vec<(Pick, ShapeKey)> {
    let within = Collection::Pack(pack.to_owned());
    let entries = library.entries().iter().filter(|entry| entry.is_in(&within));
    entries.filter_map(|entry| Pick::of(entry).ok().zip(entry.shape())).collect()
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
