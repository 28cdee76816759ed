//! The class view: everyone's progress with one pack, kept up to date while it is on the screen.
//!
//! A class has one [`ClassSource`]: a server, or the folders of this computer's players together with the shared
//! folder.

mod feed;
mod folder_source;
mod gallery;
mod server_source;
mod snapshot;
mod summary;

use std::sync::Arc;

use self::folder_source::FolderSource;
pub use self::gallery::PupilFigure;
use self::server_source::ServerSource;
pub use self::snapshot::BoardSnapshot;
pub use self::summary::{Class, Seat};
use super::jobs::Runner;
use super::network::Failure;
use super::online::Online;
use super::roster::Roster;
use crate::game::{Pupil, PupilMark};
use crate::library::{Library, PackName};
use crate::model::PackId;
use crate::protocol::Assignment;
use crate::records::MembershipKey;

/// Whose progress the class view is to show.
#[derive(Clone, Copy)]
pub enum ClassKey<'a> {
    /// The players of this computer and of the shared folder, and their progress with the pack of this name.
    Folders(&'a PackName),
    /// The class on a server that this membership teaches.
    Server(&'a MembershipKey),
}

enum ClassSource {
    Folders(FolderSource),
    Server(Box<ServerSource>),
}

#[derive(Default)]
pub struct ClassView {
    source: Option<ClassSource>,
    class: Option<Arc<Class>>,
    /// The cell of the table that the teacher has chosen: a pupil's id, and a puzzle's index in the pack.
    chosen: Option<(String, usize)>,
    snapshot: Option<Arc<BoardSnapshot>>,
}

impl ClassView {
    fn server(&self) -> Option<&ServerSource> {
        if let Some(ClassSource::Server(server)) = &self.source { Some(server) } else { None }
    }

    /// Why the last request to the class's server has failed, if it has.
    pub fn failure(&self) -> Option<&Failure> {
        self.server()?.failure()
    }

    /// The class as it was last read, or `None` until it has been read once.
    pub fn class(&self) -> Option<&Arc<Class>> {
        self.class.as_ref()
    }

    /// The figures that the pupils have handed in, the newest first. Only a class on a server has any.
    pub fn figures(&self) -> Arc<[PupilFigure]> {
        self.server().map(|server| Arc::clone(&server.gallery.figures)).unwrap_or_default()
    }

    /// The pack that is shown, if the class is on a server.
    pub fn pack(&self) -> Option<&Assignment> {
        self.server()?.shown_pack()
    }

    /// Shows the pack of a server's class that has this id in the library, or the class's latest pack for `None`.
    pub fn show_pack(&mut self, pack: Option<PackId>) {
        if let Some(ClassSource::Server(server)) = &mut self.source {
            (server.wanted_pack, self.chosen) = (pack, None);
        }
    }

    pub fn choose(&mut self, pupil: &Pupil, index: usize) {
        self.chosen = Some((pupil.id.clone(), index));
    }

    /// The chosen cell of the table: its pupil, its puzzle's index in the pack, and the pupil's result there.
    pub fn chosen(&self) -> Option<(&Pupil, usize, &PupilMark)> {
        let (id, index) = self.chosen.as_ref()?;
        let pupil = self.class.as_ref()?.pupils.iter().find(|pupil| pupil.id == *id)?;
        Some((pupil, *index, pupil.marks.get(*index)?.as_ref()?))
    }

    /// The pupil's board for the chosen cell of the table.
    pub fn snapshot(&self) -> Option<&Arc<BoardSnapshot>> {
        self.snapshot.as_ref()
    }

    /// Switches the view to the class that `key` names, unless that class is shown already.
    pub(super) fn turn_to(&mut self, key: ClassKey<'_>, library: &Arc<Library>) {
        let source = match (key, &self.source) {
            (ClassKey::Folders(pack), Some(ClassSource::Folders(folders))) if folders.pack == *pack => return,
            (ClassKey::Server(key), Some(ClassSource::Server(server))) if server.key == *key => return,
            (ClassKey::Folders(pack), _) => ClassSource::Folders(FolderSource::new(pack)),
            (ClassKey::Server(key), _) => ClassSource::Server(Box::new(ServerSource::new(key, library))),
        };
        *self = Self { source: Some(source), ..Self::default() };
    }

    /// Keeps the class up to date from its source. Returns the seconds until the source is to be read again.
    pub(super) fn tick(
        &mut self,
        library: &Arc<Library>,
        roster: &Roster,
        online: &mut Online,
        runner: &Runner,
        now: f64,
    ) -> Option<f64> {
        let wait = match self.source.as_mut()? {
            ClassSource::Folders(folders) => folders.tick(&mut self.class, library, roster, runner, now),
            ClassSource::Server(server) => server.tick(&mut self.class, library, online, now),
        };
        if self.chosen().map(|(.., mark)| mark) != self.snapshot.as_ref().map(|snapshot| &snapshot.mark) {
            let snapshot = |(_, index, mark): (&Pupil, usize, &PupilMark)| {
                Some(Arc::new(BoardSnapshot::of(&self.class.as_ref()?.puzzles[index].puzzle, mark, &library.data)))
            };
            self.snapshot = self.chosen().and_then(snapshot);
        }
        wait
    }
}
