//! The Play tab and the Editor tab, and which of them is on the screen.

use std::sync::Arc;

use super::board::{Board, Command, Input};
use super::editor::EditorTab;
use super::events::Events;
use super::handout::code_of;
use super::jobs::{Moment, Services};
use super::message::Message;
use super::play::{PlayPage, PlayTab, Round, TabVisibility};
use crate::game::Source;
use crate::geometry::Bounds;
use crate::library::{Library, Link, Pick};
use crate::model::{Level, Piece, Puzzle};
use crate::records::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Editor,
}

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    /// The grid of the puzzles of a chapter or a search.
    Gallery,
    Round,
    Editor,
    /// The test play of the Editor's puzzle.
    Trial,
}

pub struct Tabs {
    pub play: PlayTab,
    pub editing: EditorTab,
    current: Tab,
    library: Arc<Library>,
    events: Events,
    /// The time of the last tick, in seconds.
    now: f64,
}

impl Tabs {
    pub(super) fn new(current: Tab, library: &Arc<Library>, services: &Services, seed: u64, now: Moment) -> Self {
        Self {
            play: PlayTab::new(library, services, seed, now),
            editing: EditorTab::new(library, services),
            current,
            library: Arc::clone(library),
            events: services.events.clone(),
            now: now.seconds,
        }
    }

    pub fn current(&self) -> Tab {
        self.current
    }

    pub fn screen(&self) -> Screen {
        match (self.current, self.round()) {
            (Tab::Play, None) if self.play.page() == PlayPage::Home => Screen::Home,
            (Tab::Play, None) => Screen::Gallery,
            (Tab::Play, Some(_)) => Screen::Round,
            (Tab::Editor, None) => Screen::Editor,
            (Tab::Editor, Some(_)) => Screen::Trial,
        }
    }

    /// The round that is on the screen: the Play tab's, or the Editor's trial.
    pub fn round(&self) -> Option<&Round> {
        if self.current == Tab::Play { self.play.round() } else { self.editing.trial.as_ref() }
    }

    /// The board that is on the screen, and its pieces.
    pub fn board(&self) -> Option<(&Board, &[Piece])> {
        let editor = (self.current == Tab::Editor).then(|| (self.editing.editor.board(), self.editing.editor.pieces()));
        self.round().map(|round| (&round.board, round.pieces())).or(editor)
    }

    /// Sets the part of the screen that the board's view is fitted to.
    pub fn set_viewport(&mut self, viewport: Bounds) {
        match if self.current == Tab::Play { self.play.round_mut() } else { self.editing.trial.as_mut() } {
            Some(round) => round.set_viewport(viewport),
            None => self.editing.editor.board.camera.viewport = viewport,
        }
    }

    /// Passes input on to the board that is on the screen.
    pub(super) fn handle(&mut self, input: Input) {
        match self.screen() {
            Screen::Editor => self.editing.editor.handle(input, self.now),
            _ => self.with_round(|round, now| round.handle(input, now)),
        }
    }

    /// Calls `action` with the round that is on the screen, if there is one, and with the time in seconds.
    pub fn with_round(&mut self, action: impl FnOnce(&mut Round, f64)) {
        match (self.current, &mut self.editing.trial) {
            (Tab::Play, _) => self.play.play(action),
            (_, Some(trial)) => action(trial, self.now),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, now: Moment) {
        self.now = now.seconds;
        self.play.tick(now);
        self.editing.tick(self.play.roster.settings(), now.seconds);
    }

    /// Whether the player's records and the Editor's draft have all been written.
    pub(super) fn is_idle(&self) -> bool {
        self.play.roster.is_idle() && self.editing.is_idle()
    }

    /// Whether an animation is running, so that the window must be drawn again at once.
    pub(super) fn is_moving(&self) -> bool {
        self.board().is_some_and(|(board, _)| board.is_moving(self.now))
            || self.editing.editor.grid().is_morphing(self.now)
    }

    /// Passes a library that has changed on to both tabs.
    pub(super) fn follow(&mut self, library: &Arc<Library>) {
        self.library = Arc::clone(library);
        self.play.follow(library);
        self.editing.follow(library);
    }

    /// Shows `tab`, which `is_covered` if a dialog lies over it. A round's clock stands still while its tab is covered
    /// or hidden.
    pub(super) fn show(&mut self, tab: Tab, is_covered: bool) {
        self.leave_board();
        let sight = if is_covered { TabVisibility::BehindDialog } else { TabVisibility::Clear };
        self.play.set_sight(if tab == Tab::Play { sight } else { TabVisibility::OtherTab });
        self.current = tab;
    }

    /// Cancels any gesture that is under way.
    fn leave_board(&mut self) {
        self.play.hover(None);
        if self.board().is_some_and(|(board, _)| !board.is_idle()) {
            self.handle(Input::Command(Command::Cancel));
        }
    }

    /// Notes that the window has got or lost the focus. Coming back warns if the Editor's file has changed meanwhile.
    pub fn set_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.leave_board();
        }
        self.editing.check_file();
        if self.play.set_focus(has_focus) && self.editing.has_file_changed() {
            self.events.warn(Message::ChangedOutside(self.editing.editor.name()));
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.leave_board();
        self.play.set_paused(is_paused);
    }

    /// Shows another page of the Play tab.
    pub fn turn_to(&mut self, page: PlayPage) {
        self.leave_board();
        self.play.show(page);
    }

    /// Starts or ends the trial of the Editor's puzzle.
    pub fn try_out(&mut self, is_on: bool) {
        self.leave_board();
        self.editing.trial = None;
        if is_on {
            self.editing.start_trial(self.play.roster.settings().level);
        }
    }

    pub fn set_level(&mut self, level: Level) {
        self.play.change_settings(|settings| settings.level = level);
        if self.editing.trial.as_ref().is_some_and(|trial| trial.stage.level != level) {
            self.editing.start_trial(level);
        }
    }

    /// The text for the clipboard: the pieces that are selected in the Editor, or else the code of the open puzzle.
    pub fn copy(&mut self) -> Option<String> {
        let pieces = (self.screen() == Screen::Editor).then(|| self.editing.copy()).flatten();
        pieces.or_else(|| Some(code_of(&self.open_puzzle().filter(|_| self.board().is_some())?, &self.events)))
    }

    /// The puzzle of the tab that is showing, if it can be played.
    pub(super) fn open_puzzle(&self) -> Option<Pick> {
        let listed = || Pick::of(&self.library.entries()[self.play.entry()?]).ok();
        match self.play.last_round() {
            _ if self.current == Tab::Editor => self.editing.handed_out(),
            Some(round) if round.pick.is_free() => Pick::nameless(Puzzle::of(round.built())).playable().ok(),
            round => listed().or(round.map(|round| round.pick.clone())),
        }
    }

    /// Whether `link` names the source of the puzzle that the Play tab has already.
    pub(super) fn has_puzzle_of(&self, link: &Link) -> bool {
        let Link::Source(source) = link else { return false };
        self.play.pick().is_some_and(|pick| pick.source.as_ref() == Some(source))
    }

    /// Whether the Editor is showing, with no unsaved changes, and with the file that `draft` was made of.
    pub(super) fn is_editing_file_of(&self, draft: &Draft) -> bool {
        let editor = &self.editing.editor;
        self.current == Tab::Editor && !editor.is_edited() && editor.file() == draft.file.as_ref()
    }

    /// The link that leads back to this screen. People copy it from the address bar, so it works for others too, unless
    /// the puzzle is of a pack.
    pub fn link(&self) -> Link {
        match (self.screen(), self.play.pick()) {
            (Screen::Editor | Screen::Trial, _) => {
                Link::Editor(self.editing.editor.file().and_then(|file| self.library.name_of(file)))
            }
            (Screen::Gallery, _) => Link::Gallery(self.play.shelf().filter.collection.clone()),
            (Screen::Round, Some(pick)) => match &pick.source {
                Some(source @ (Source::Surprise { .. } | Source::Free(_))) => Link::Source(source.clone()),
                Some(source) if pick.pack.is_some() => Link::Source(source.clone()),
                _ => Link::to(pick),
            },
            _ => Link::Home,
        }
    }
}
