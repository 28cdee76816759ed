//! The pages of the Play tab, and the lists of puzzles that they show.

use super::PlayTab;
use crate::app::play::contents::Contents;
use crate::app::shelf::{Filter, Shelf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPage {
    Home,
    /// The page that lists the puzzles that pass a filter.
    Gallery,
    Round,
}

impl PlayTab {
    pub fn page(&self) -> PlayPage {
        if self.page == PlayPage::Round && self.round.is_none() { PlayPage::Home } else { self.page }
    }

    pub(in crate::app) fn show(&mut self, page: PlayPage) {
        if page == PlayPage::Round && self.page != PlayPage::Round {
            self.came_from = self.page;
        }
        self.page = page;
        self.close_finale();
        if page == PlayPage::Home {
            self.shelf = Shelf::default();
        }
        self.refresh();
        self.tick(self.now);
    }

    /// The page that Back leads to.
    pub fn page_before(&self) -> Option<PlayPage> {
        match self.page() {
            PlayPage::Home => None,
            PlayPage::Gallery => Some(PlayPage::Home),
            PlayPage::Round => Some(self.came_from),
        }
    }

    /// Shows the gallery, filtered by the words of `search`. If that leaves no filter at all, it shows Home instead.
    pub fn search(&mut self, search: String) {
        match (Filter { search, ..self.shelf.filter.clone() }) {
            filter if filter == Filter::default() => self.show(PlayPage::Home),
            filter => self.set_filter(filter),
        }
    }

    /// Shows the gallery with `filter`.
    pub fn set_filter(&mut self, filter: Filter) {
        self.shelf.filter = filter;
        self.show(PlayPage::Gallery);
    }

    pub(super) fn refresh(&mut self) {
        self.refill(self.shelf.filter.clone(), self.entry());
    }

    /// Rebuilds the chapters, and the gallery's shelf with `filter`. `entry` is the library index of the tab's puzzle.
    pub(super) fn refill(&mut self, filter: Filter, entry: Option<usize>) {
        let progress = self.roster.progress();
        self.shelf = if self.page == PlayPage::Gallery {
            Shelf::new(filter, &self.library, progress, &self.roster.withheld_packs(&self.library))
        } else {
            Shelf { filter, ..Shelf::default() }
        };
        (self.contents, self.shelf_revision) =
            (Contents::new(&self.library, &self.roster, entry), self.roster.revision());
    }

    /// Looks the tab's puzzle up in the library, and brings its tile into sight.
    pub(super) fn find_entry(&mut self) {
        let entry = self.pick().and_then(|pick| self.library.position(pick.library_name()?));
        self.contents.go_to(entry, &self.library, &self.roster);
        if let Some(tile) = self.contents.position() {
            self.carousel.reveal(tile);
        }
    }
}
