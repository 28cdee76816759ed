//! The link to what is on the screen, and going where a link or a pasted code leads.

use std::sync::Arc;

use super::{Platform, Screen, Studio, Tab};
use crate::app::message::Message;
use crate::app::play::Page;
use crate::app::shelf::Filter;
use crate::effort::Effort;
use crate::format::code;
use crate::game::{Source, day_of};
use crate::library::{Link, Pick, Site};
use crate::model::Puzzle;

impl Studio {
    /// Where links lead: to this very site, or to the one that the user has named.
    pub fn site(&self) -> Option<Site> {
        match &self.platform {
            Platform::Desktop => Site::read(self.play.roster.site()),
            Platform::Browser(site) => Some(site.clone()),
        }
    }

    /// What leads back to this screen.
    pub fn link(&self) -> Link {
        match (self.screen(), self.play.pick()) {
            (Screen::Editor | Screen::Trial, _) => {
                Link::Editor(self.editing.editor.file().and_then(|file| self.library.name_of(file)))
            }
            (Screen::Gallery, _) => Link::Gallery(self.play.shelf().filter.collection.clone()),
            (Screen::Round, Some(pick)) => link_back_to(pick),
            _ => Link::Home,
        }
    }

    pub fn follow(&mut self, link: Link) {
        self.opener.cancel();
        self.editing.trial = None;
        self.show(if matches!(link, Link::Editor(_)) { Tab::Editor } else { Tab::Play }, None);
        // A code is compared as text, since a puzzle comes out of one rounded.
        if self.play.pick().is_some_and(|pick| link_back_to(pick).to_string() == link.to_string()) {
            return self.turn_to(Page::Round);
        }
        match link {
            Link::Home => self.turn_to(Page::Home),
            Link::Gallery(collection) => self.play.set_filter(Filter { collection, ..Filter::default() }),
            Link::Editor(Some(name)) if self.link() != Link::Editor(Some(name.clone())) => {
                self.open_at_once(Source::Library(name), Tab::Editor);
            }
            Link::Editor(_) => {}
            Link::Today => self.open_at_once(Source::Daily(day_of(self.now.clock.date())), Tab::Play),
            Link::Source(source) => self.open_at_once(source, Tab::Play),
            Link::Puzzle(puzzle) => self.play_kept(Arc::unwrap_or_clone(puzzle)),
            Link::Pack(pack) => self.opener.add_pack(&self.library, pack),
            Link::Invitation(invitation) => self.accept(invitation, None),
        }
    }

    /// A link's puzzle need not wait until a browser has fetched the program of its workers.
    fn open_at_once(&mut self, source: Source, tab: Tab) {
        match self.is_in_browser().then(|| self.library.fetch_near(&source, Effort::UNLIMITED)).flatten() {
            Some(pick) => self.take_up(pick, tab),
            None => self.open(source, tab),
        }
    }

    /// Follows a link, or opens the puzzle of a code, which in Play joins the library. The Editor takes pieces too.
    pub fn paste(&mut self, text: &str) {
        let is_editing = self.screen() == Screen::Editor && self.dialogs.current().is_none();
        // A drawing may hold addresses that are none of ours.
        let found = Link::find(text).filter(|own| !is_editing || code::is_start(own) || !text.contains('<'));
        match (found.map(Link::read), self.tab) {
            (None, _) if is_editing => self.editing.paste(Some(text), self.now.seconds),
            (None, _) => self.services.events.refuse(Message::NoCode),
            (Some(Err(fault)), _) => self.services.events.warn(Message::BadCode(fault)),
            (Some(Ok(Link::Puzzle(puzzle))), Tab::Editor) => self.take_up(Pick::nameless(puzzle), Tab::Editor),
            (Some(Ok(Link::Source(source))), Tab::Editor) => self.open(source, Tab::Editor),
            (Some(Ok(Link::Invitation(invitation))), _) => self.accept(invitation, Site::find(text).as_ref()),
            (Some(Ok(link)), _) => self.follow(link),
        }
    }

    /// Takes a puzzle into the library, and plays it.
    pub(super) fn play_kept(&mut self, puzzle: Puzzle) {
        match self.with_catalogue(|catalogue| catalogue.add_one(puzzle)) {
            Ok(index) => {
                self.show(Tab::Play, None);
                if let Some(index) = index {
                    self.choose(index);
                }
            }
            Err(warning) => self.services.events.warn(warning),
        }
    }
}

/// It works for others too, since people copy it from the address bar; but a pack's puzzle keeps to its pack.
fn link_back_to(pick: &Pick) -> Link {
    match &pick.source {
        Some(source @ (Source::Surprise { .. } | Source::Free(_))) => Link::Source(source.clone()),
        Some(source) if pick.pack.is_some() => Link::Source(source.clone()),
        _ => Link::to(pick),
    }
}
