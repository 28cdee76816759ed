//! The class view: everyone's progress with one pack, kept up while it is on show.
//!
//! A class is either a server's, which comes by its `feed`, or the players of this computer and of the shared folder.

mod feed;
mod glimpse;

use std::sync::Arc;

use self::feed::Feed;
pub use self::glimpse::Glimpse;
use super::jobs::{Job, Runner, finished};
use super::message::Message;
use super::network::{Failure, Network};
use super::online::Connection;
use super::roster::Roster;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::game::{Mark, Pupil, Referee, Stand};
use crate::library::{AddedPack, Collection, Library, Pick};
use crate::model::Data;
use crate::protocol::{Assignment, ListedPupil};
use crate::records::{MembershipKey, Player, boards_of, scores_as_stored};
use crate::storage::Place;

/// Seconds from one reading of the folders to the next.
const REFRESH: f64 = 3.0;

#[derive(Default)]
pub struct Class {
    pub puzzles: Vec<Pick>,
    pub pupils: Vec<Pupil>,
    /// What each pupil of a server's class is doing: the stuck ones first, and those who are not here last.
    pub seats: Vec<Seat>,
    /// What has been left out, and why.
    pub faults: Vec<Message>,
}

/// What one pupil is doing now.
pub struct Seat {
    pub pupil: ListedPupil,
    /// How many of the pack's puzzles they have solved.
    pub solved: usize,
    /// The seconds that they have spent on their latest puzzle, if they are here and stuck on it.
    pub stuck_seconds: Option<f64>,
    /// Their latest board of the pack.
    pub board: Option<Arc<Glimpse>>,
}

#[derive(Default)]
pub struct ClassView {
    class: Option<Arc<Class>>,
    reading: Option<Job<Class>>,
    due: f64,
    /// A pupil's id, and a puzzle's place.
    chosen: Option<(String, usize)>,
    glimpse: Option<Arc<Glimpse>>,
    taught: Option<Taught>,
}

/// A server's class.
struct Taught {
    key: MembershipKey,
    feed: Feed,
    /// The id in the library of the pack that the teacher has chosen. With none, it is the latest pack.
    pack: Option<String>,
    /// The class list and the pack that the class on show was made of.
    shown: (Vec<ListedPupil>, Option<Assignment>),
    /// The library's copy of that pack.
    added: Option<Arc<AddedPack>>,
    library: Arc<Library>,
}

impl ClassView {
    /// Why the server has not been heard from.
    pub fn failure(&self) -> Option<&Failure> {
        self.taught.as_ref()?.feed.failure()
    }

    /// None until it has been read once.
    pub fn class(&self) -> Option<&Arc<Class>> {
        self.class.as_ref()
    }

    /// The pack of a server's class that is on show.
    pub fn pack(&self) -> Option<&Assignment> {
        self.taught.as_ref()?.shown.1.as_ref()
    }

    /// Shows the pack of a server's class that has this id in the library, or else its latest.
    pub fn show_pack(&mut self, pack: Option<String>) {
        if let Some(taught) = &mut self.taught {
            (taught.pack, self.chosen) = (pack, None);
        }
    }

    pub fn choose(&mut self, pupil: &Pupil, place: usize) {
        self.chosen = Some((pupil.id.clone(), place));
    }

    pub fn chosen(&self) -> Option<(&Pupil, usize, &Mark)> {
        let (id, place) = self.chosen.as_ref()?;
        let pupil = self.class.as_ref()?.pupils.iter().find(|pupil| pupil.id == *id)?;
        Some((pupil, *place, pupil.marks.get(*place)?.as_ref()?))
    }

    /// The board of the chosen mark.
    pub fn glimpse(&self) -> Option<&Arc<Glimpse>> {
        self.glimpse.as_ref()
    }

    /// Keeps up with this computer's players and the shared folder. Returns the seconds until it reads again.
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

    /// Starts afresh with a server's class, unless that is the one on show.
    pub(super) fn teach(&mut self, key: &MembershipKey, library: &Arc<Library>) {
        if self.taught.as_ref().is_none_or(|taught| taught.key != *key) {
            let (key, library) = (key.clone(), Arc::clone(library));
            let taught =
                Taught { key, feed: Feed::default(), pack: None, shown: (Vec::new(), None), added: None, library };
            *self = Self { taught: Some(taught), ..Self::default() };
        }
    }

    /// Keeps up with a server's class, whose wins the server has verified. Returns the seconds until it asks again.
    pub(super) fn watch_server(
        &mut self,
        teacher: &Connection,
        library: &Arc<Library>,
        network: &mut Network,
        now: f64,
    ) -> Option<f64> {
        self.teach(teacher.key(), library);
        let (taught, me) = (self.taught.as_mut()?, teacher.me.as_ref()?);
        let wait = taught.feed.tick(&teacher.endpoint()?, network, now);
        let id_of = |pack| teacher.membership.library_id(pack);
        let pack = me.packs.iter().find(|pack| Some(id_of(pack)) == taught.pack.as_deref()).or(me.packs.last());
        let added = pack.and_then(|pack| library.pack_with_id(id_of(pack))).cloned();
        let is_stale = self.class.is_none()
            || (&taught.shown.0, taught.shown.1.as_ref()) != (&me.pupils, pack)
            || taught.added != added
            || !Arc::ptr_eq(&taught.library, library);
        if taught.feed.is_whole() && (taught.feed.take_news() || is_stale) {
            (taught.shown, taught.library) = ((me.pupils.clone(), pack.cloned()), Arc::clone(library));
            taught.added = added;
            self.class = Some(Arc::new(taught.class(self.class.as_deref())));
        }
        self.keep_glimpse(library);
        wait
    }

    fn keep_glimpse(&mut self, library: &Library) {
        if self.chosen().map(|(.., mark)| mark) != self.glimpse.as_ref().map(|glimpse| &glimpse.mark) {
            let glimpse = |(_, place, mark): (&Pupil, usize, &Mark)| {
                Some(Arc::new(Glimpse::of(&self.class.as_ref()?.puzzles[place].puzzle, mark, &library.data)))
            };
            self.glimpse = self.chosen().and_then(glimpse);
        }
    }
}

impl Taught {
    /// Boards that have not changed are taken from the class as it was `before`.
    fn class(&mut self, before: Option<&Class>) -> Class {
        let (roll, _) = &self.shown;
        let (puzzles, shapes): (Vec<Pick>, Vec<ShapeKey>) =
            self.added.iter().flat_map(|pack| puzzles_of(&pack.name, &self.library)).unzip();
        let mut class = Class { puzzles, ..Class::default() };
        for listed in roll {
            let dossier = self.feed.dossier(listed.id);
            let pupil = dossier.pupil(listed.id.to_string(), listed.name.clone(), &shapes);
            let latest = dossier.latest(&shapes).and_then(|place| Some((place, pupil.marks[place].as_ref()?)));
            let earlier =
                before.and_then(|before| before.seats.iter().find(|seat| seat.pupil.id == listed.id)?.board.clone());
            let board = latest.map(|(place, mark)| {
                let fresh = || Arc::new(Glimpse::of(&class.puzzles[place].puzzle, mark, &self.library.data));
                earlier.filter(|glimpse| glimpse.mark == *mark).unwrap_or_else(fresh)
            });
            let stuck = latest.filter(|(_, mark)| listed.is_here && mark.stand == Stand::Stuck);
            class.seats.push(Seat {
                pupil: listed.clone(),
                solved: pupil.solved(),
                stuck_seconds: stuck.map(|(_, mark)| mark.seconds),
                board,
            });
            class.pupils.push(pupil);
        }
        class.seats.sort_by_key(|seat| (seat.stuck_seconds.is_none(), !seat.pupil.is_here));
        class
    }
}

fn puzzles_of(pack: &str, library: &Library) -> Vec<(Pick, ShapeKey)> {
    let within = Collection::Pack(pack.to_owned());
    let entries = library.entries().iter().filter(|entry| entry.is_in(&within));
    entries.filter_map(|entry| Pick::of(entry).ok().zip(entry.shape())).collect()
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
        seats: Vec::new(),
        faults: faults.into_iter().map(Message::File).chain(forged).collect(),
    }
}
