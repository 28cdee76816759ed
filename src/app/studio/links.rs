//! The link to what is on the screen, and going where a link or a pasted code leads.

use std::sync::Arc;

use super::{Platform, Screen, Studio, Tab};
use crate::app::message::Message;
use crate::app::play::Page;
use crate::app::shelf::Filter;
use crate::effort::Effort;
use crate::format::code;
use crate::game::{Source, date_of, day_of};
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
        if matches!(&link, Link::Source(source) if self.play.pick().is_some_and(|pick| pick.source.as_ref() == Some(source)))
        {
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

    /// Goes back or forward to a place that the app has been at. That adds nothing to the library, and signs nobody in.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn return_to(&mut self, link: Link) {
        let puzzle = match link {
            Link::Puzzle(puzzle) => puzzle,
            Link::Pack(_) | Link::Invitation(_) => return self.follow(Link::Home),
            other => return self.follow(other),
        };
        self.follow(Link::Home);
        if self.play.pick().is_some_and(|pick| code::write(&pick.titled()) == code::write(&puzzle)) {
            self.turn_to(Page::Round);
        } else if let Some(index) = self.library.position_of_same(&puzzle) {
            self.choose(index);
        } else if let Ok(pick) = Pick::nameless(puzzle).playable() {
            self.services.events.tell(Message::EarlierVersion(pick.title().to_owned()));
            self.play.begin(pick);
        }
    }

    /// A link's puzzle need not wait until a browser has fetched the program of its workers.
    fn open_at_once(&mut self, source: Source, tab: Tab) {
        let source = self.published(source);
        match self.is_in_browser().then(|| self.library.fetch_near(&source, Effort::UNLIMITED)).flatten() {
            Some(pick) => self.take_up(pick, tab),
            None => self.open(source, tab),
        }
    }

    /// Today's puzzle stands in for that of a day that has not come.
    pub(super) fn published(&self, source: Source) -> Source {
        let today = day_of(self.now.clock.date());
        match source {
            Source::Daily(day) if day > today => {
                self.services.events.refuse(Message::DailyNotOut(date_of(day).to_string()));
                Source::Daily(today)
            }
            other => other,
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
