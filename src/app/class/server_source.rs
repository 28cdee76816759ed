//! A class on a server, which has verified every win already.

use std::cell::OnceCell;
use std::sync::Arc;

use super::feed::Feed;
use super::gallery::GalleryFeed;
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
    pub gallery: GalleryFeed,
    feed: Feed,
    // The inputs that the class was last summarised from. A change to any of them has it summarised again.
    shown_pupils: Vec<ListedPupil>,
    /// The class's packs, the oldest first, each with the library's copy if it has one yet.
    packs: Vec<(Assignment, Option<Arc<AddedPack>>)>,
    /// The index in `packs` of the pack that is shown.
    shown: Option<usize>,
    library: Arc<Library>,
}

impl ServerSource {
    pub fn new(key: &MembershipKey, library: &Arc<Library>) -> Self {
        Self {
            key: key.clone(),
            wanted_pack: None,
            gallery: GalleryFeed::default(),
            feed: Feed::default(),
            shown_pupils: Vec::new(),
            packs: Vec::new(),
            shown: None,
            library: Arc::clone(library),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.feed.failure().or(self.gallery.failure())
    }

    pub fn shown_pack(&self) -> Option<&Assignment> {
        self.shown.map(|index| &self.packs[index].0)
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
        let (me, endpoint) = (teacher.me.as_ref()?, teacher.endpoint()?);
        let wait = self.feed.tick(&endpoint, network, now);
        let gallery_wait = self.gallery.tick(self.feed.gallery_revision, &endpoint, network, now);
        let id_of = |pack| teacher.membership.library_id(pack);
        let wanted = me.packs.iter().position(|pack| Some(id_of(pack)) == self.wanted_pack.as_ref());
        let shown = wanted.or(me.packs.len().checked_sub(1));
        let packs = me.packs.iter().map(|pack| (pack.clone(), library.pack_with_id(id_of(pack)).cloned())).collect();
        let is_stale = class.is_none()
            || (&self.shown_pupils, &self.packs, self.shown) != (&me.pupils, &packs, shown)
            || !Arc::ptr_eq(&self.library, library);
        if self.feed.is_complete() && (self.feed.take_changed() || is_stale) {
            (self.shown_pupils, self.packs, self.shown) = (me.pupils.clone(), packs, shown);
            self.library = Arc::clone(library);
            *class = Some(Arc::new(self.summarise(class.as_deref())));
        }
        wait.into_iter().chain(gallery_wait).reduce(f64::min)
    }

    /// Makes the class from the feed. Snapshots of boards that have not changed are reused from the class as it was
    /// `before`.
    fn summarise(&mut self, before: Option<&Class>) -> Class {
        let read = |pack: &Option<Arc<AddedPack>>| -> (Vec<Pick>, Vec<ShapeKey>) {
            pack.iter().flat_map(|pack| puzzles_of(&pack.name, &self.library)).unzip()
        };
        let (contents, nothing) = (vec![OnceCell::new(); self.packs.len()], read(&None));
        let contents_at = |index: Option<usize>| {
            index.map_or(&nothing, |index| contents[index].get_or_init(|| read(&self.packs[index].1)))
        };
        let (shown_puzzles, shown_shapes) = contents_at(self.shown);
        let mut class = Class { puzzles: shown_puzzles.clone(), ..Class::default() };
        for listed in &self.shown_pupils {
            let is_theirs = |&index: &usize| self.packs[index].0.audience.has(listed.id);
            let own = self.shown.into_iter().chain((0..self.packs.len()).rev()).find(is_theirs);
            let ((puzzles, shapes), work) = (contents_at(own), self.feed.work(listed.id));
            let row_of = |shapes: &[ShapeKey]| work.pupil(listed.id.to_string(), listed.name.clone(), shapes);
            let pupil = row_of(shapes);
            let latest = work.latest(shapes).and_then(|index| Some((index, pupil.marks[index].as_ref()?)));
            let earlier =
                before.and_then(|before| before.seats.iter().find(|seat| seat.pupil.id == listed.id)?.board.clone());
            let board = latest.map(|(index, mark)| {
                let fresh = || Arc::new(BoardSnapshot::of(&puzzles[index].puzzle, mark, &self.library.data));
                earlier.filter(|snapshot| snapshot.mark == *mark).unwrap_or_else(fresh)
            });
            let stuck = latest.filter(|(_, mark)| listed.is_here && mark.status == WorkStatus::Stuck);
            class.seats.push(Seat {
                pupil: listed.clone(),
                solved: pupil.solved(),
                total: puzzles.len(),
                stuck_seconds: stuck.map(|(_, mark)| mark.seconds),
                ways: latest.and_then(|(index, mark)| mark.ways_in(&puzzles[index].puzzle)),
                board,
            });
            if own == self.shown {
                class.pupils.push(pupil);
            } else {
                class.pupils.extend(Some(row_of(shown_shapes)).filter(|row| row.marks.iter().any(Option::is_some)));
            }
        }
        class.seats.sort_by_key(|seat| (seat.stuck_seconds.is_none(), !seat.pupil.is_here));
        class
    }
}
