//! The app as a whole: its two tabs, the question that it may be asking, and the work under way.

mod chores;
mod dialog;
mod editing;
mod handing;
mod keeping;
mod managing;
mod opening;
mod playing;
mod receiving;

use std::path::Path;
use std::sync::Arc;

use jiff::civil::DateTime;

use self::chores::Chore;
pub use self::dialog::{Dialog, Intent, PathPrompt, Purpose, Step};
use self::keeping::Keeping;
pub use self::keeping::Recovery;
use self::managing::Deleted;
pub use self::managing::{NamePrompt, Named};
use self::opening::Opening;
pub use self::playing::Preview;
use self::receiving::Receiving;
use super::board::{Board, Command, Input};
use super::editor::{Editor, Workshop};
use super::handout::Handout;
use super::importing::Finds;
use super::play::{Carousel, Leaderboard, Roster, Round, Shelf, Sources};
use super::{Job, Notices, Runner, finished};
use crate::model::Piece;
use crate::store::records::Settings;
use crate::store::{Data, Home, Library};

/// The time, as the window tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Since some start. It never goes back.
    pub seconds: f64,
    /// What the user's clock says.
    pub clock: DateTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Editor,
}

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The Play tab's menu of all puzzles.
    Gallery,
    Round,
    Editor,
    /// The Editor's puzzle, being tried out.
    Trial,
}

pub struct Studio {
    pub sources: Sources,
    pub runner: Runner,
    pub notices: Notices,
    pub roster: Roster,
    pub editor: Editor,
    pub carousel: Carousel,
    pub handout: Handout,
    pub dialog: Option<Dialog>,
    now: Moment,
    tab: Tab,
    keeping: Keeping,
    deleted: Vec<Deleted>,
    /// What Copy last took.
    clipboard: Vec<Piece>,
    library: Arc<Library>,
    /// It goes up whenever the library changes.
    library_revision: u64,
    scanning: Option<Job<Library>>,
    shelf: Shelf,
    /// The roster's revision that the shelf was filled for.
    shelved: u64,
    round: Option<Round>,
    /// The index in the library of that round's puzzle.
    current_entry: Option<usize>,
    trial: Option<Round>,
    is_in_gallery: bool,
    stops: Stops,
    /// The library entry under the pointer, and since when.
    hovered: Option<(usize, f64)>,
    preview: Option<Preview>,
    opening: Option<Opening>,
    finds: Option<Arc<Finds>>,
    receiving: Receiving,
    handout_goal: Step,
    ranking: Option<Job<Leaderboard>>,
    leaderboard: Option<Leaderboard>,
    chores: Vec<Chore>,
    is_over: bool,
}

/// What stops the timer, besides leaving the round.
#[derive(Clone, Copy, Debug, Default)]
struct Stops {
    is_paused: bool,
    is_unfocused: bool,
}

impl Studio {
    /// `file` is a file or a library puzzle to open in `tab`. The user's library is read in the
    /// background, so this is quick however large that is.
    pub fn new(home: Home, runner: Runner, tab: Tab, file: Option<&Path>, now: Moment) -> Self {
        let (mut notices, (data, faults)) = (Notices::default(), Data::load(&home));
        notices.warn_of(&faults.iter().map(|fault| format!("{fault}. The defaults are used.")).collect::<Vec<_>>());
        let workshop =
            Workshop { library: Arc::new(Library::shipped(&data)), data: Arc::new(data), runner: runner.clone() };
        let mut studio = Self {
            roster: Roster::load(&home, &runner, &mut notices),
            editor: Editor::new(&workshop.data.classic().pieces, workshop.clone()),
            keeping: Keeping::default(),
            deleted: Vec::new(),
            clipboard: Vec::new(),
            library: workshop.library,
            sources: Sources { home, data: workshop.data },
            runner,
            notices,
            carousel: Carousel::default(),
            handout: Handout::default(),
            dialog: None,
            now,
            tab,
            library_revision: 0,
            scanning: None,
            shelf: Shelf::default(),
            shelved: 0,
            round: None,
            current_entry: None,
            trial: None,
            is_in_gallery: false,
            stops: Stops::default(),
            hovered: None,
            preview: None,
            opening: None,
            finds: None,
            receiving: Receiving::default(),
            handout_goal: Step::Print,
            ranking: None,
            leaderboard: None,
            chores: Vec::new(),
            is_over: false,
        };
        studio.refill_shelf();
        studio.resume();
        if let Some(file) = file {
            studio.open_file(file);
        }
        studio.scan();
        studio.keeping.is_offer_due = true;
        studio.tick(now);
        studio
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn screen(&self) -> Screen {
        match self.tab {
            Tab::Play if self.is_in_gallery || self.round.is_none() => Screen::Gallery,
            Tab::Play => Screen::Round,
            Tab::Editor if self.trial.is_some() => Screen::Trial,
            Tab::Editor => Screen::Editor,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.roster.settings()
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn library_revision(&self) -> u64 {
        self.library_revision
    }

    fn workshop(&self) -> Workshop {
        Workshop {
            data: Arc::clone(&self.sources.data),
            library: Arc::clone(&self.library),
            runner: self.runner.clone(),
        }
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// The share of the user's library that has been read, while that goes on.
    pub fn scan_progress(&self) -> Option<f64> {
        self.scanning.as_ref().map(Job::progress)
    }

    /// Whether the window may close.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The board that is on the screen, and its pieces.
    pub fn board(&self) -> Option<(&Board, &[Piece])> {
        match self.screen() {
            Screen::Editor => Some((&self.editor.board, self.editor.pieces())),
            _ => self.round().map(|round| (&round.board, round.pieces())),
        }
    }

    pub fn board_mut(&mut self) -> Option<&mut Board> {
        match self.screen() {
            Screen::Editor => Some(&mut self.editor.board),
            _ => self.round_mut().map(|round| &mut round.board),
        }
    }

    pub fn switch_to(&mut self, tab: Tab) {
        self.leave_board();
        self.tab = tab;
    }

    fn leave_board(&mut self) {
        self.hover(None);
        if self.board().is_some_and(|(board, _)| !board.is_idle()) {
            self.handle(Input::Command(Command::Cancel));
        }
    }

    pub fn handle(&mut self, input: Input) {
        match self.screen() {
            Screen::Editor => self.editor.handle(input, self.now.seconds),
            _ => self.play(|round, now| round.handle(input, now)),
        }
    }

    pub fn undo(&mut self) {
        if self.screen() == Screen::Editor { self.editor.undo(self.now.seconds) } else { self.play(Round::undo) }
    }

    pub fn redo(&mut self) {
        if self.screen() == Screen::Editor { self.editor.redo(self.now.seconds) } else { self.play(Round::redo) }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.stops.is_unfocused, !has_focus) && has_focus {
            self.roster.reload();
            self.catch_up();
            if self.has_file_changed() {
                self.notices.warn(format_args!(
                    "{} has been changed by something else since it was opened here.",
                    self.editor.name()
                ));
            }
        } else if !has_focus {
            self.leave_board();
            self.stop_round();
        }
    }

    /// Lets time pass and takes in what jobs have found. Returns the seconds after which something
    /// will look different without any input, if anything will.
    pub fn tick(&mut self, now: Moment) -> Option<f64> {
        self.now = now;
        self.editor.tick(now.seconds);
        if let Some(reason) = self.editor.take_refusal() {
            self.notices.refuse(reason);
        }
        self.keep_draft();
        self.roster.poll(&mut self.notices);
        self.poll_chores();
        self.poll_scan();
        self.poll_opening();
        self.offer_draft_when_free();
        self.poll_quitting();
        if self.ranking.is_some() {
            self.leaderboard =
                finished(&mut self.ranking).or_else(|| self.ranking.is_none().then(Leaderboard::default));
        }
        for cause in self.runner.take_crashes() {
            self.notices.warn(format_args!("Some work was stopped by a fault in Tangram ({cause}). Nothing is lost."));
        }
        if matches!(self.dialog, Some(Dialog::Handout(Step::Print))) {
            self.handout.keep_proof(&self.sources.data, &self.runner);
        }
        let is_still = self.settings().reduced_motion;
        (self.editor.board.is_still, self.carousel.is_still) = (is_still, is_still);
        let rounds = self.tick_rounds();
        if self.shelved != self.roster.revision() {
            self.refill_shelf();
        }
        let is_moving = self.board().is_some_and(|(board, _)| board.is_moving(now.seconds))
            || self.editor.grid().is_morphing(now.seconds);
        [is_moving.then_some(0.0), rounds, self.tick_preview(), self.notices.age(now.seconds)]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }
}
