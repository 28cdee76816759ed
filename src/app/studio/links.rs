//! The link to what is on the screen, and going where a link or a pasted code leads.

use std::sync::Arc;

use super::Studio;
use crate::app::message::Message;
use crate::app::play::PlayPage;
use crate::app::shelf::Filter;
use crate::app::tabs::{Screen, Tab};
use crate::effort::Effort;
use crate::format::code;
use crate::game::{Source, date_of, day_of};
use crate::library::{Link, Pick, Site};
use crate::model::Puzzle;

impl Studio {
    /// Where links lead: to this very site, or to the one that the user has named.
    pub fn site(&self) -> Option<Site> {
        self.browser_site.clone().or_else(|| Site::read(self.tabs.play.roster.site()))
    }

    /// Opens the puzzle of a source in a tab, once it has been read or generated.
    pub fn open(&mut self, source: Source, tab: Tab) {
        self.opener.fetch(&self.library, self.published(source), tab.into());
    }

    pub fn follow(&mut self, link: Link) {
        self.opener.cancel();
        self.tabs.editing.trial = None;
        self.show(if matches!(link, Link::Editor(_)) { Tab::Editor } else { Tab::Play });
        if matches!(&link, Link::Source(source) if self.tabs.play.pick().is_some_and(|pick| pick.source.as_ref() == Some(source)))
        {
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
        if self.tabs.play.pick().is_some_and(|pick| code::write(&pick.titled()) == code::write(&puzzle)) {
            self.tabs.turn_to(PlayPage::Round);
        } else if let Some(index) = self.library.position_of_same(&puzzle) {
            self.choose(index);
        } else if let Ok(pick) = Pick::nameless(puzzle).playable() {
            self.services.events.tell(Message::EarlierVersion(pick.title().to_owned()));
            self.tabs.play.begin(pick);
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
    fn published(&self, source: Source) -> Source {
        let today = day_of(self.now.clock.date());
        match source {
            Source::Daily(day) if day > today => {
                self.services.events.refuse(Message::DailyNotOut(date_of(day)));
                Source::Daily(today)
            }
            other => other,
        }
    }

    /// Follows a link, or opens the puzzle of a code, which in Play joins the library. The Editor takes pieces too.
    pub fn paste(&mut self, text: &str) {
        let is_editing = self.tabs.screen() == Screen::Editor && self.dialogs.current().is_none();
        // A drawing may hold addresses that are none of ours.
        let found = Link::find(text).filter(|own| !is_editing || code::is_start(own) || !text.contains('<'));
        match (found.map(Link::read), self.tabs.current()) {
            (None, _) if is_editing => self.tabs.editing.paste(Some(text), self.now.seconds),
            (None, _) => self.services.events.refuse(Message::NoCode),
            (Some(Err(fault)), _) => self.services.events.warn(Message::BadCode(fault)),
            (Some(Ok(Link::Puzzle(puzzle))), Tab::Editor) => self.take_up(Pick::nameless(puzzle), Tab::Editor),
            (Some(Ok(Link::Source(source))), Tab::Editor) => self.open(source, Tab::Editor),
            (Some(Ok(Link::Invitation(invitation))), _) => self.accept(invitation, Site::find(text).as_ref()),
            (Some(Ok(link)), _) => self.follow(link),
        }
    }

    /// Takes a puzzle into the library, and plays it.
    pub(in crate::app) fn play_kept(&mut self, puzzle: Puzzle) {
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
