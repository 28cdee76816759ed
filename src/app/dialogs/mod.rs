//! The question that the app is asking.

mod path;

use std::collections::HashMap;
use std::sync::Arc;

pub use self::path::{PathPrompt, Purpose};
use super::editor::Intent;
use super::finds::Finds;
use super::handout::Step;
use super::message::Message;
use super::online::OnlinePage;
use super::shelf::{Filter, Shelf};
use crate::game::{Progress, Statistics};
use crate::library::Library;
use crate::model::{Level, Piece};
use crate::records::Draft;

#[derive(Clone, Debug)]
pub enum Dialog {
    /// Save, drop or keep the Editor's changes?
    Unsaved(Intent),
    /// The file has changed on the disk: replace it, or save elsewhere? With what is to follow.
    Changed(Option<Intent>),
    /// Take up work that an earlier run left unsaved?
    Draft(Box<Draft>),
    /// Quit waits for files that are being written.
    Finishing,
    Path(Box<PathPrompt>),
    Name(Named, String),
    Packs,
    /// The puzzles and packs that can be brought back.
    Deleted {
        is_from_shelf: bool,
    },
    /// The shelf, and what can be made of the puzzles that are chosen there.
    Handout(Step),
    Export,
    /// Of the pack with this name.
    Class(String),
    Online(OnlinePage),
    Figures(Arc<Finds>),
    /// Which of the puzzles that are offered for a shape?
    Offers,
    New,
    Surprise,
    Settings,
    Players,
    Scores(Level),
    Statistics(Statistics),
    Help,
    /// The daily puzzles of the month that this day is in.
    Calendar(i64),
    /// Which pieces to build freely with?
    FreePieces,
    Keys,
    Licences,
}

/// What a name is asked for.
#[derive(Clone, Debug)]
pub enum Named {
    /// Whoever is to play the pack with this name.
    Player(String),
    /// The Editor's pieces, as a set.
    Set,
    /// What has been built freely, as a puzzle.
    Figure(Vec<Piece>),
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// Why what was typed will not do.
    problem: Option<Message>,
    /// The puzzles that the open one lists.
    shelf: Shelf,
}

impl Dialogs {
    pub fn current(&self) -> Option<&Dialog> {
        self.open.as_ref()
    }

    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub(super) fn show(&mut self, dialog: Option<Dialog>) {
        (self.open, self.problem) = (dialog, None);
    }

    /// Closes it, and returns any that opened it. `has_pupils` is whether any are signed in on this device.
    pub(super) fn close(&mut self, has_pupils: bool) -> Option<Dialog> {
        self.problem = None;
        match self.open.take()? {
            Dialog::Path(prompt) => prompt.purpose.parent(),
            Dialog::Class(_) | Dialog::Deleted { is_from_shelf: false } => Some(Dialog::Packs),
            Dialog::Deleted { is_from_shelf: true } => Some(Dialog::Handout(Step::Choose)),
            Dialog::Online(page) => page.parent(has_pupils).map(Dialog::Online),
            _ => None,
        }
    }

    pub fn complain(&mut self, problem: Message) {
        self.problem = Some(problem);
    }

    /// What has been typed for a path or a name.
    pub(super) fn set_text(&mut self, new: String) {
        self.problem = None;
        match &mut self.open {
            Some(Dialog::Path(prompt)) => prompt.set_text(new),
            Some(Dialog::Name(_, text)) => *text = new,
            _ => {}
        }
    }

    pub fn set_purpose(&mut self, purpose: Purpose) {
        if let Some(prompt) = self.prompt() {
            prompt.purpose = purpose;
        }
    }

    pub(super) fn prompt(&mut self) -> Option<&mut PathPrompt> {
        if let Some(Dialog::Path(prompt)) = &mut self.open { Some(prompt) } else { None }
    }

    /// Lists the puzzles of a library that has changed. They keep their places while they are given new titles or
    /// ratings, so that no tile jumps away under the pointer.
    pub(super) fn follow(&mut self, before: &Library, library: &Library) {
        let places: HashMap<&str, usize> =
            self.shelf.items.iter().map(|&index| &*before.entries()[index].name).zip(0..).collect();
        self.list(self.shelf.filter.clone(), library);
        let (entries, playable) = (library.entries(), self.shelf.playable);
        if library.has_order_of(before)
            && self.shelf.items.iter().all(|&index| places.contains_key(&*entries[index].name))
        {
            self.shelf.items[..playable].sort_by_key(|&index| places[&*entries[index].name]);
        }
    }

    pub(super) fn list(&mut self, filter: Filter, library: &Library) {
        self.shelf = Shelf::new(filter, library, &Progress::default());
    }
}
