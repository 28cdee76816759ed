//! The dialogs that are open, as a stack. Only the topmost is shown, and closing it brings back the one beneath.

mod path;

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::Arc;

pub use self::path::{PathPrompt, Purpose};
use super::class::ClassKey;
use super::editor::Intent;
use super::finds::Finds;
use super::handout::ShelfStep;
use super::message::Message;
use super::online::{HandedIn, KeyedPage, OnlinePage};
use super::shelf::{Filter, Shelf};
use crate::game::{Progress, Statistics};
use crate::library::{Library, PackName};
use crate::model::{Level, Piece};
use crate::records::{Draft, MembershipKey};

#[derive(Clone, Debug)]
pub enum Dialog {
    /// Asks whether to save, drop or keep the Editor's changes before the intent is carried out.
    Unsaved(Intent),
    /// Asks whether to replace the Editor's file, which has changed on the disk, or to save elsewhere. The intent is
    /// carried out after saving.
    Changed(Option<Intent>),
    /// Asks whether to recover work that an earlier run left unsaved.
    Draft(Box<Draft>),
    /// Says that quitting waits for files that are still being written.
    Finishing,
    Path(Box<PathPrompt>),
    /// Asks for a name. The string is what has been typed so far.
    Name(NameFor, String),
    Packs,
    /// Lists the deleted puzzles and packs, which can be brought back.
    Deleted,
    /// The shelf, and what can be made of the puzzles that are chosen there.
    Handout(ShelfStep),
    /// Shows the progress of the players here and in the shared folder with the pack of this name.
    Class(PackName),
    Online(OnlinePage),
    /// Tells a pupil what has become of the figure that they have just handed in, and lets them give it a title.
    HandedIn(Box<HandedIn>),
    /// Shows the figures that were found in imported files.
    Figures(Arc<Finds>),
    /// Lets the user choose among the puzzles that are offered for a shape.
    Offers,
    /// The projector, which takes the whole window.
    Projector,
    New,
    Surprise,
    Settings,
    Language,
    Players,
    Scores(Level),
    Statistics(Statistics),
    Help,
    /// Shows the daily puzzles of the month that has this day, which is counted from 1970.
    Calendar(i64),
    /// Asks which piece set to build freely with.
    FreePieces,
    Keys,
    Licences,
}

/// What a name is asked for.
#[derive(Clone, Debug)]
pub enum NameFor {
    /// The player's name is asked for, since they are about to play the pack with this name.
    Player(PackName),
    /// The Editor's pieces are to be saved as a named piece set.
    Set,
    /// These freely built pieces are to be saved as a puzzle, which needs a title.
    Figure(Vec<Piece>),
}

#[derive(Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// The error that the topmost dialog shows, such as why the typed text is not accepted.
    problem: Option<Message>,
    /// The puzzles that the topmost dialog lists.
    shelf: Shelf,
}

impl Dialogs {
    pub fn current(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// The topmost dialog, if it is a page about servers.
    pub fn online_page(&self) -> Option<&OnlinePage> {
        if let Some(Dialog::Online(page)) = self.current() { Some(page) } else { None }
    }

    /// Whether a file that comes in now is wanted only for its shape, so that puzzles can be offered for that.
    pub(super) fn wants_shape(&self) -> bool {
        match self.current() {
            Some(Dialog::Path(prompt)) => matches!(prompt.purpose, Purpose::Shape),
            dialog => matches!(dialog, Some(Dialog::Offers)),
        }
    }

    pub(super) fn has_projector(&self) -> bool {
        self.stack.iter().any(|dialog| matches!(dialog, Dialog::Projector))
    }

    pub(super) fn has_offers_beneath(&self) -> bool {
        matches!(self.stack[..], [.., Dialog::Offers, _])
    }

    /// The name of the piece set that pictures are to be traced with, if the topmost dialog has chosen one.
    pub(super) fn tracing_set(&self) -> Option<String> {
        let Some(Dialog::Path(prompt)) = self.current() else { return None };
        if let Purpose::Import(set) = &prompt.purpose { set.clone() } else { None }
    }

    /// The level whose best results the topmost dialog shows, if it shows any.
    pub(super) fn scores_level(&self) -> Option<Level> {
        if let Some(Dialog::Scores(level)) = self.current() { Some(*level) } else { None }
    }

    /// The class that the topmost dialog shows, if it shows one.
    pub(super) fn shown_class(&self) -> Option<ClassKey<'_>> {
        match self.current()? {
            Dialog::Class(pack) => Some(ClassKey::Folders(pack)),
            Dialog::Online(OnlinePage::Keyed(key, KeyedPage::Main)) => Some(ClassKey::Server(key)),
            _ => None,
        }
    }

    /// The key of the class whose page the shelf was opened from, if it was opened from one.
    pub(super) fn class_beneath_shelf(&self) -> Option<&MembershipKey> {
        match &self.stack[..] {
            [Dialog::Online(OnlinePage::Keyed(key, KeyedPage::Main)), Dialog::Handout(_), ..] => Some(key),
            _ => None,
        }
    }

    /// Opens `dialog` in place of the open one of its kind, and closes those over that. If none of its kind is open,
    /// all open dialogs are closed first.
    pub(super) fn open(&mut self, dialog: Dialog) {
        let depth = self.stack.iter().position(|open| discriminant(open) == discriminant(&dialog));
        self.stack.truncate(depth.unwrap_or(0));
        self.push(dialog);
    }

    pub(super) fn push(&mut self, dialog: Dialog) {
        self.problem = None;
        self.stack.push(dialog);
    }

    /// Closes the lowest page about servers that `page` takes the place of, and all dialogs over that.
    pub(super) fn make_way_for(&mut self, page: &OnlinePage) {
        let depth = self.stack.iter().position(|open| matches!(open, Dialog::Online(open) if open.gives_way_to(page)));
        self.stack.truncate(depth.unwrap_or(usize::MAX));
    }

    pub(super) fn pop(&mut self) {
        self.problem = None;
        self.stack.pop();
    }

    pub(super) fn clear(&mut self) {
        self.problem = None;
        self.stack.clear();
    }

    pub fn show_problem(&mut self, problem: Message) {
        self.problem = Some(problem);
    }

    pub fn clear_problem(&mut self) {
        self.problem = None;
    }

    /// Stores what the user has typed into the topmost dialog, if that asks for a path or a name.
    pub(super) fn set_text(&mut self, typed: String) {
        self.problem = None;
        match self.stack.last_mut() {
            Some(Dialog::Path(prompt)) => prompt.set_text(typed),
            Some(Dialog::Name(_, text)) => *text = typed,
            _ => {}
        }
    }

    pub fn set_purpose(&mut self, purpose: Purpose) {
        if let Some(prompt) = self.prompt() {
            prompt.purpose = purpose;
        }
    }

    /// The figure that the topmost dialog tells of, if it is about one that has been handed in.
    pub fn handed_in(&mut self) -> Option<&mut HandedIn> {
        if let Some(Dialog::HandedIn(handed_in)) = self.stack.last_mut() { Some(handed_in) } else { None }
    }

    pub(super) fn prompt(&mut self) -> Option<&mut PathPrompt> {
        if let Some(Dialog::Path(prompt)) = self.stack.last_mut() { Some(prompt) } else { None }
    }

    /// Lists the puzzles again after the library has changed. Puzzles keep their positions when they only get new
    /// titles or ratings, so that no tile jumps away under the pointer.
    pub(super) fn follow(&mut self, before: &Library, library: &Library) {
        let positions: HashMap<&str, usize> =
            self.shelf.items.iter().map(|&index| &*before.entries()[index].name).zip(0..).collect();
        self.list(self.shelf.filter.clone(), library);
        let (entries, playable) = (library.entries(), self.shelf.playable);
        if library.has_order_of(before)
            && self.shelf.items.iter().all(|&index| positions.contains_key(&*entries[index].name))
        {
            self.shelf.items[..playable].sort_by_key(|&index| positions[&*entries[index].name]);
        }
    }

    pub(super) fn list(&mut self, filter: Filter, library: &Library) {
        self.shelf = Shelf::new(filter, library, &Progress::default(), &[]);
    }
}
