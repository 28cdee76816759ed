//! The app, driven as the window drives it: by input and the passing of time.

mod authoring;
mod backups;
mod board;
pub mod browser;
mod bundles;
mod class;
mod disks;
mod easier;
mod editions;
mod editor;
pub mod editor_tasks;
mod events;
mod exports;
mod finds;
mod hand;
mod handouts;
mod hints;
mod home;
mod imports;
mod jobs;
mod keeping;
mod library;
mod library_model;
mod links;
mod measures;
mod moves;
mod offers;
mod path;
mod play;
pub mod player;
mod progress;
mod projector;
mod properties;
mod released;
mod saving;
mod second_week;
mod shelf;
mod shipped;
mod sitting;
pub mod tasks;
mod tilings;
pub mod tools;
mod units;
mod ways;
mod winning;

use std::cell::RefCell;

use self::player::Hands;
use super::board::{Command, Input, Modifiers};
use super::events::{Event, NoticeKind};
use super::play::Round;
use super::studio::Studio;
use super::tabs::Tab;
use crate::app::actions::{Action, hand_out};
use crate::app::handout::ShelfStep;
use crate::app::jobs::{Moment, Runner};
use crate::app::shell::Shell;
use crate::app::tabs::Screen;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::format::puzzle_xml;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::{Level, Piece, PieceSet, Puzzle};
use crate::solve::{Answer, solve};
use crate::storage::{Home, Place};
use crate::testing::{new_folder, put, unique};

pub const NOON: Moment = Moment { seconds: 0.0, clock: jiff::civil::datetime(2030, 5, 17, 12, 0, 0, 0) };

/// A studio with a user folder of its own, in memory.
pub struct Desk {
    pub studio: Studio,
    pub folder: Place,
    /// The events that have been taken from the studio so far.
    events: RefCell<Vec<Event>>,
}

impl Hands for Desk {
    fn studio(&self) -> &Studio {
        &self.studio
    }

    fn send(&mut self, input: Input) {
        self.studio.handle(input);
    }

    fn start_again(&mut self) {
        crate::app::actions::Action::Reset.perform(&mut self.studio);
    }

    fn wait(&mut self, seconds: f64) {
        let now = self.studio.now();
        self.studio.tick(Moment { seconds: now.seconds + seconds, ..now });
    }
}

impl Default for Desk {
    fn default() -> Self {
        Self::new()
    }
}

impl Desk {
    pub fn new() -> Self {
        Self::in_folder(new_folder())
    }

    pub fn in_folder(folder: Place) -> Self {
        Self::start(folder, Runner::inline(), Screen::Round, None)
    }

    pub fn start(folder: Place, runner: Runner, screen: Screen, file: Option<Place>) -> Self {
        Self::of_shell(Self::shell(&folder, runner), folder, screen, file)
    }

    pub fn shell(folder: &Place, runner: Runner) -> Shell {
        Shell::desktop(Home::at(folder), folder.join("documents"), runner, unique())
    }

    pub fn of_shell(shell: Shell, folder: Place, screen: Screen, file: Option<Place>) -> Self {
        Self { studio: Studio::new(shell, screen, file, NOON), folder, events: RefCell::default() }
    }

    /// Runs the jobs that are held, and those that follow from them.
    pub fn finish_jobs(&mut self) {
        self.studio.services().runner.release();
        self.wait(0.0);
        self.wait(0.0);
    }

    /// Starts another copy of the game on the same folder. This copy gets no chance to save first, as if it had been
    /// killed.
    pub fn again(&self) -> Self {
        Self::in_folder(self.folder.clone())
    }

    pub fn playing(name: &str, level: Level) -> Self {
        let mut desk = Self::new();
        desk.studio.tabs.set_level(level);
        desk.choose(name);
        desk
    }

    pub fn against_the_clock(name: &str, level: Level) -> Self {
        let mut desk = Self::new();
        desk.studio.tabs.play.change_settings(|settings| (settings.ranked_play, settings.level) = (true, level));
        desk.choose(name);
        desk
    }

    pub fn editing() -> Self {
        let mut desk = Self::new();
        desk.studio.switch_to(Tab::Editor);
        desk
    }

    pub fn choose(&mut self, name: &str) {
        self.studio.choose(self.studio.library().position(name).unwrap());
    }

    pub fn path(&self, name: &str) -> Place {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Place {
        put(self.path(name), contents)
    }

    pub fn open(&mut self, file: &Place) {
        self.studio.open_files(vec![file.clone()]);
        self.wait(0.0);
    }

    /// Opens the library's puzzle of that name.
    pub fn open_named(&mut self, name: &str) {
        self.open(&self.folder.elsewhere(name));
    }

    pub fn perform(&mut self, action: Action) {
        action.perform(&mut self.studio);
    }

    pub fn open_export(&mut self) {
        hand_out(&mut self.studio, ShelfStep::Export);
    }

    pub fn round(&self) -> &Round {
        self.studio.tabs.round().unwrap()
    }

    pub fn snapshot(&self) -> Vec<Piece> {
        self.pieces().to_vec()
    }

    pub fn command(&mut self, command: Command) {
        self.send(Input::Command(command));
    }

    pub fn hold_keys(&mut self, is_fine: bool, is_free: bool) {
        self.send(Input::Modifiers(Modifiers { is_fine, is_free }));
    }

    /// Drags the piece at `index` by `x` and `y` board units.
    pub fn shift(&mut self, index: usize, x: f64, y: f64) {
        self.carry(index, self.pieces()[index].pose.position + Point::new(x, y));
    }

    pub fn events(&self) -> Vec<Event> {
        self.events.borrow_mut().extend(self.studio.take_events());
        self.events.borrow().clone()
    }

    pub fn notices(&self, kind: NoticeKind) -> Vec<String> {
        let words = |event| {
            if let Event::Notice(other_kind, message) = event {
                (other_kind == kind).then(|| message.to_string())
            } else {
                None
            }
        };
        self.events().into_iter().filter_map(words).collect()
    }

    pub fn warnings(&self) -> String {
        self.notices(NoticeKind::Warning).join("\n")
    }
}

/// Returns the greatest distance between matching corners of two arrangements of the same pieces.
pub fn difference(a: &[Piece], b: &[Piece]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a.polygon().deviation(&b.polygon())).fold(0.0, f64::max)
}

/// Returns the name of each piece set, with the XML of a figure made of it. Sets whose pieces lie apart in their files
/// are fitted into a parallelogram.
pub fn a_figure_of_each_set(desk: &Desk) -> Vec<(String, String)> {
    let figure = |set: &PieceSet| {
        let (across, down) = match set.name.as_str() {
            "pentominoes" => (Point::new(400.0, 0.0), Point::new(0.0, 240.0)),
            "hexiamonds" => (Point::new(300.0, 0.0), Point::heading(60.0) * 300.0),
            _ => return set.pieces.clone(),
        };
        let outline = Outline::from(Polygon::new([Point::ZERO, across, across + down, down]));
        let pieces = set.with_area(outline.area());
        let Answer::Solved(pieces) = solve(&Figure::new(outline), &pieces, Effort::UNLIMITED.with_max_steps(u64::MAX))
        else {
            panic!()
        };
        pieces
    };
    desk.studio
        .library()
        .data
        .sets
        .iter()
        .map(|set| (set.name.clone(), puzzle_xml::write(&Puzzle::of(figure(set)))))
        .collect()
}
