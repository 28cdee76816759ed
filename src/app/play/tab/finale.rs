//! The finale: the celebration of a chapter, which follows the win that finishes it.

use super::PlayTab;
use crate::app::events::Event;
use crate::app::play::Chapter;
use crate::figure::ShapeKey;
use crate::game::State;
use crate::library::Collection;

/// Seconds from the win until the finale, in which the figure and its stars have the screen.
const DELAY_SECONDS: f64 = 1.8;

pub(super) struct Finale {
    collection: Collection,
    /// The time at which the finale opens, or has opened.
    opens_at: f64,
    is_open: bool,
}

impl PlayTab {
    /// Prepares a finale if a win of `shape`, which has yet to be saved, finishes a chapter. A figure may be in several
    /// chapters, of which the round's own comes first. A single puzzle is no chapter to celebrate.
    pub(super) fn prepare_finale(&mut self, shape: ShapeKey) {
        let (progress, entries) = (self.roster.progress(), self.library.entries());
        let is_finished = |chapter: &&Chapter| {
            let shapes = chapter.items.iter().filter_map(|&index| entries[index].shape());
            let mut unsolved = shapes.filter(|&other| progress.state(Some(other)) != State::Solved).peekable();
            chapter.playable > 1 && unsolved.peek().is_some() && unsolved.all(|other| other == shape)
        };
        self.finale = self.chapter().into_iter().chain(self.chapters()).find(is_finished).map(|chapter| Finale {
            collection: chapter.collection.clone(),
            opens_at: self.now.seconds + DELAY_SECONDS,
            is_open: false,
        });
    }

    /// The chapter that is being celebrated, and the seconds since its finale opened.
    pub fn finale(&self) -> Option<(&Chapter, f64)> {
        let finale = self.finale.as_ref().filter(|finale| finale.is_open && self.is_on_screen())?;
        let chapter = self.chapters().iter().find(|chapter| chapter.collection == finale.collection)?;
        Some((chapter, self.now.seconds - finale.opens_at))
    }

    /// Opens a finale that is still waiting. Returns whether there was one.
    pub(in crate::app) fn open_finale(&mut self) -> bool {
        let Some(finale) = self.finale.as_mut().filter(|finale| !finale.is_open) else { return false };
        (finale.is_open, finale.opens_at) = (true, self.now.seconds);
        self.services.events.send(Event::ChapterFinished);
        true
    }

    pub fn close_finale(&mut self) {
        self.finale = None;
    }

    /// Opens the finale once it is due. Returns the seconds until then, or `None` if none is waiting.
    pub(super) fn tick_finale(&mut self) -> Option<f64> {
        let wait = self.finale.as_ref().filter(|_| self.is_on_screen())?.opens_at - self.now.seconds;
        (wait > 0.0).then_some(wait).or_else(|| self.open_finale().then_some(0.0))
    }
}
