//! A class on a server, which has verified every win already.

use std::sync::Arc;

use super::feed::Feed;
use super::snapshot::BoardSnapshot;
use super::summary::{Class, Seat, puzzles_of};
use crate::app::network::Failure;
use crate::app::online::Online;
use crate::figure::ShapeKey;
use crate::game::WorkStatus;
use crate::library::{AddedPack, Library, Pick};
use crate::model::PackId;
use crate::protocol::{Assignment, ListedPupil};
use crate::records::MembershipKey;

pub(super) struct ServerSource {
    /// The key of the teacher's membership of the class.
    pub key: MembershipKey,
    /// The library's id of the pack that the teacher has chosen, or `None` for the class's latest pack.
    pub wanted_pack: Option<PackId>,
    feed: Feed,
    // The inputs that the class was last summarised from. A change to any of them has it summarised again.
    shown_pupils: Vec<ListedPupil>,
    shown_pack: Option<Assignment>,
    library_pack: Option<Arc<AddedPack>>,
    library: Arc<Library>,
}

impl ServerSource {
    pub fn new(key: &MembershipKey, library: &Arc<Library>) -> Self {
        Self {
            key: key.clone(),
            wanted_pack: None,
            feed: Feed::default(),
            shown_pupils: Vec::new(),
            shown_pack: None,
            library_pack: None,
            library: Arc::clone(library),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.feed.failure()
    }

    pub fn shown_pack(&self) -> Option<&Assignment> {
        self.shown_pack.as_ref()
    }

    /// Replaces `class` whenever something about it has changed. Returns the seconds until the server is asked again.
    pub fn tick(
        &mut self,
        class: &mut Option<Arc<Class>>,
        library: &Arc<Library>,
        online: &mut Online,
        now: f64,
    ) -> Option<f64> {
        let (teacher, network) = online.teacher(&self.key)?;
        let me = teacher.me.as_ref()?;
        let wait = self.feed.tick(&teacher.endpoint()?, network, now);
        let id_of = |pack| teacher.membership.library_id(pack);
        let pack = me.packs.iter().find(|pack| Some(id_of(pack)) == self.wanted_pack.as_ref()).or(me.packs.last());
        let library_pack = pack.and_then(|pack| library.pack_with_id(id_of(pack))).cloned();
        let is_stale = class.is_none()
            || (&self.shown_pupils, self.shown_pack()) != (&me.pupils, pack)
            || self.library_pack != library_pack
            || !Arc::ptr_eq(&self.library, library);
        if self.feed.is_complete() && (self.feed.take_changed() || is_stale) {
            (self.shown_pupils, self.shown_pack) = (me.pupils.clone(), pack.cloned());
            (self.library_pack, self.library) = (library_pack, Arc::clone(library));
            *class = Some(Arc::new(self.summarise(class.as_deref())));
        }
        wait
    }

    /// Makes the class from the feed. Snapshots of boards that have not changed are reused from the class as it was
    /// `before`.
    fn summarise(&mut self, before: Option<&Class>) -> Class {
        let (puzzles, shapes): (Vec<Pick>, Vec<ShapeKey>) =
            self.library_pack.iter().flat_map(|pack| puzzles_of(&pack.name, &self.library)).unzip();
        let mut class = Class { puzzles, ..Class::default() };
        for listed in &self.shown_pupils {
            let work = self.feed.work(listed.id);
            let pupil = work.pupil(listed.id.to_string(), listed.name.clone(), &shapes);
            let latest = work.latest(&shapes).and_then(|index| Some((index, pupil.marks[index].as_ref()?)));
            let earlier =
                before.and_then(|before| before.seats.iter().find(|seat| seat.pupil.id == listed.id)?.board.clone());
            let board = latest.map(|(index, mark)| {
                let fresh = || Arc::new(BoardSnapshot::of(&class.puzzles[index].puzzle, mark, &self.library.data));
                earlier.filter(|snapshot| snapshot.mark == *mark).unwrap_or_else(fresh)
            });
            let stuck = latest.filter(|(_, mark)| listed.is_here && mark.status == WorkStatus::Stuck);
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
