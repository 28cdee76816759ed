//! Going where a link, a puzzle's source or a pasted text leads.

use std::sync::Arc;

use super::Studio;
use crate::app::message::Message;
use crate::app::opener::incoming::pasted_link;
use crate::app::play::PlayPage;
use crate::app::shelf::Filter;
use crate::app::tabs::{Screen, Tab};
use crate::effort::Effort;
use crate::game::{Source, day_of};
use crate::library::{Link, Pick, Site};
use crate::model::Puzzle;

impl Studio {
    /// The site that shared links lead to: a browser's own, or the one that the user has named.
    pub fn site(&self) -> Option<Site> {
        self.shell.platform.site().cloned().or_else(|| Site::read(self.tabs.play.roster.site()))
    }

    /// Opens the puzzle that `source` names in `tab`, once a job has read or generated it.
    pub fn open(&mut self, source: Source, tab: Tab) {
        self.opener.fetch(&self.library, self.opener.published(source, self.now), tab.into());
    }

    pub fn follow(&mut self, link: Link) {
        self.opener.cancel();
        self.tabs.editing.trial = None;
        self.show(if matches!(link, Link::Editor(_)) { Tab::Editor } else { Tab::Play });
        if self.tabs.has_puzzle_of(&link) {
            return self.tabs.turn_to(PlayPage::Round);
        }
        match link {
            Link::Home => self.tabs.turn_to(PlayPage::Home),
            Link::Gallery(collection) => self.tabs.play.set_filter(Filter { collection, ..Filter::default() }),
            Link::Editor(Some(name)) if self.tabs.link() != Link::Editor(Some(name.clone())) => {
                self.open_at_once(Source::Library(name), Tab::Editor);
            }
            Link::Editor(_) => {}
            Link::Today => self.open_at_once(Source::Daily(day_of(self.now.clock.date())), Tab::Play),
            Link::Source(source) => self.open_at_once(source, Tab::Play),
            Link::Puzzle(puzzle) => self.add_and_play(Arc::unwrap_or_clone(puzzle)),
            Link::Pack(pack) => self.opener.add_pack(&self.library, pack),
            Link::Invitation(invitation) => self.follow_invitation(invitation, None),
        }
    }

    /// Opens `source` without a job if a browser can, so that a link need not wait for a worker to start.
    fn open_at_once(&mut self, source: Source, tab: Tab) {
        let source = self.opener.published(source, self.now);
        match self.is_in_browser().then(|| self.library.fetch_if_quick(&source, Effort::UNLIMITED)).flatten() {
            Some(pick) => self.take_up(pick, tab),
            None => self.open(source, tab),
        }
    }

    /// Acts on pasted `text`: follows a link, opens a puzzle's code (in Play, adding it to the library), or pastes
    /// pieces into the Editor.
    pub fn paste(&mut self, text: &str) {
        let is_editing = self.tabs.screen() == Screen::Editor && self.dialogs.current().is_none();
        match (pasted_link(text, is_editing), self.tabs.current()) {
            _ if self.shell.platform.is_bundle() => {}
            (None, _) if is_editing => self.tabs.editing.paste(Some(text), self.now.seconds),
            (None, _) => self.services.events.refuse(Message::NoCode),
            (Some(Err(fault)), _) => self.services.events.warn(Message::BadCode(fault)),
            (Some(Ok(Link::Puzzle(puzzle))), Tab::Editor) => self.take_up(Pick::nameless(puzzle), Tab::Editor),
            (Some(Ok(Link::Source(source))), Tab::Editor) => self.open(source, Tab::Editor),
            (Some(Ok(Link::Invitation(invitation))), _) => {
                self.follow_invitation(invitation, Site::find(text).as_ref());
            }
            (Some(Ok(link)), _) => self.follow(link),
        }
    }

    /// Adds `puzzle` to the library, and plays it.
    pub(in crate::app) fn add_and_play(&mut self, puzzle: Puzzle) {
        match self.with_catalogue(|catalogue| catalogue.add_one(puzzle)) {
            Ok(index) => {
                self.show(Tab::Play);
                if let Some(index) = index {
                    self.choose(index);
                }
            }
            Err(warning) => self.services.events.warn(warning),
        }
    }
}
