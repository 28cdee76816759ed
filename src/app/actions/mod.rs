//! What a key or a button asks for. An [`Action`] needs little more than its name, and the functions are for requests
//! that come with data from a dialog.

mod hand_in;
mod hosting;
mod playing;
mod saving;
mod shapes;
mod shelf;
mod sitting;

pub use self::hand_in::finish_hand_in;
pub use self::hosting::{assign_chapter, hand_out_figures, host_class, stop_hosting};
pub use self::playing::{add_player, edit_current, remove_player, surprise};
pub use self::saving::{browse_to, save, save_regardless};
pub use self::shapes::{
    accept_find, add_finds, finish_by_hand, offer_for_anything, offer_for_letters, offer_for_outline, regroup,
    take_offer,
};
pub use self::shelf::{
    amend, ask_export_path, edit_chosen, edit_pack, hand_out, hand_out_unit, make_pack_for_class, move_onto,
    show_deleted, toggle_easier, watch_class, ways_to_share,
};
use self::shelf::{keep_picture, share};
pub use self::sitting::{adjust_offer, end_sitting, resume_sitting, save_and_go_on, save_last_sketch, step_sitting};
use super::board::{Command, Input};
use super::dialogs::{Dialog, NameFor, Purpose};
use super::editor::{Intent, Tool};
use super::handout::ShelfStep;
use super::message::Message;
use super::online::{Connection, HostedClass, OnlinePage};
use super::play::{Onwards, PlayPage, Round};
use super::shell::Platform;
use super::studio::Studio;
use super::tabs::{Screen, Tab};
use crate::game::{Source, Statistics, day_of};
use crate::model::CLASSIC;

/// Something that the user asks for with a key or a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(Command),
    Undo,
    Redo,
    Hint,
    ShowMe,
    Reset,
    /// Plays a won puzzle again, with the ways that have been found on show.
    AnotherWay,
    Pause,
    Go(Onwards),
    /// Turns the carousel of puzzles by this many pages, or back if the number is negative.
    Scroll(i32),
    Gallery,
    /// Closes a finale, the enlarged card, the hint, the trial or the search, or else goes to the page before.
    Back,
    Home,
    /// Flips all that has been built, as one.
    Mirror,
    /// Enlarges the card that shows the figure, or shrinks it again.
    Card,
    /// Saves a freely built figure as a puzzle.
    Keep,
    /// Exports a picture of a freely built figure.
    KeepPicture,
    /// Gives a pupil's freely built figure to their teacher.
    HandIn,
    BuildFreely,
    /// Asks which piece set to build freely with.
    OtherPieces,
    Calendar,
    Surprise,
    /// Turns ranked play on or off.
    RankedPlay,
    Share,
    Shelf,
    Packs,
    Online,
    /// Starts a server on this computer, and shows its class.
    Host,
    Players,
    Settings,
    Language,
    Help,
    Daily,
    Scores,
    Statistics,
    Tool(Tool),
    SelectAll,
    Duplicate,
    Delete,
    Merge,
    New,
    Save,
    SaveAs,
    /// Starts or ends the test play of the Editor's puzzle.
    Trial,
    /// Opens the projector on the Editor's puzzle.
    Project,
    Open,
    Import,
    Print,
    Keys,
    Quit,
}

impl Action {
    /// Whether the action exists at all where the app is running. A bundle has only what playing its pack needs.
    pub fn is_available(self, studio: &Studio) -> bool {
        match (self, &studio.shell.platform) {
            (Self::Quit, platform) => *platform == Platform::Desktop,
            (Self::Host, _) => studio.online.hosting.is_possible(),
            (Self::HandIn, _) => studio.online.memberships.current_pupil().is_some_and(Connection::is_signed_in),
            (Self::Players, Platform::Bundle { has_learner }) => !has_learner,
            (
                Self::Board(_)
                | Self::Undo
                | Self::Redo
                | Self::Hint
                | Self::ShowMe
                | Self::Reset
                | Self::AnotherWay
                | Self::Pause
                | Self::Go(_)
                | Self::Scroll(_)
                | Self::Gallery
                | Self::Back
                | Self::Home
                | Self::Mirror
                | Self::Card
                | Self::SelectAll
                | Self::Settings
                | Self::Language
                | Self::Help
                | Self::Keys,
                _,
            ) => true,
            (_, platform) => !platform.is_bundle(),
        }
    }

    /// Whether the action belongs to the screen that is showing, and would do something now.
    pub fn is_offered(self, studio: &Studio) -> bool {
        let (screen, editor) = (studio.tabs.screen(), &studio.tabs.editing.editor);
        let (is_editing, round) = (
            screen == Screen::Editor,
            studio.tabs.round().filter(|_| !studio.tabs.play.is_hidden() && studio.tabs.play.finale().is_none()),
        );
        let is_built =
            || round.is_some_and(|round| !round.is_solved() && !round.stage.moved(round.pieces()).is_empty());
        match self {
            _ if !self.is_available(studio) => false,
            Self::Board(Command::Cancel) => {
                is_editing || round.is_some_and(|round| !round.board.is_idle() || round.board.selected().is_some())
            }
            Self::Board(Command::TurnLeft | Command::TurnRight | Command::Flip) => {
                is_editing || round.is_some_and(|round| round.board.can_turn())
            }
            Self::Board(_) => is_editing || round.is_some(),
            Self::Back => {
                screen == Screen::Trial
                    || (studio.tabs.current() == Tab::Play && studio.tabs.play.page_before().is_some())
            }
            Self::Home | Self::Gallery => studio.tabs.current() == Tab::Play,
            Self::Card => round.is_some_and(|round| round.card().is_some()),
            Self::Mirror if round.is_some_and(|round| !round.can_mirror()) => false,
            Self::Mirror | Self::SelectAll if round.is_some() => {
                is_built() && round.is_some_and(|round| !round.stage.has_slots)
            }
            Self::Mirror => false,
            Self::Share if screen == Screen::Round => round.is_some_and(|round| is_built() || !round.pick.is_free()),
            Self::Keep | Self::KeepPicture => is_built() && round.is_some_and(|round| round.pick.is_free()),
            Self::HandIn => round.is_some_and(|round| round.pick.is_free()),
            Self::Undo => round.map_or(is_editing && editor.can_undo(), Round::can_undo),
            Self::Redo => round.map_or(is_editing && editor.can_redo(), Round::can_redo),
            Self::Hint => round.is_some_and(Round::has_more_hints),
            Self::ShowMe => round.is_some_and(Round::can_show),
            Self::Reset => round.is_some_and(Round::can_reset),
            Self::AnotherWay => round.is_some_and(|round| round.attempt().is_won && round.has_another_way()),
            Self::Pause => studio.tabs.play.can_pause(),
            Self::Go(way) => screen == Screen::Round && studio.tabs.play.onwards(way).is_some(),
            Self::Scroll(pages) => screen == Screen::Round && studio.tabs.play.carousel.can_turn(pages),
            Self::Scores => {
                studio.tabs.current() == Tab::Play && studio.tabs.play.pick().is_some_and(|pick| !pick.is_free())
            }
            Self::Tool(_) | Self::Merge | Self::Delete | Self::New | Self::Share => is_editing,
            Self::Duplicate => is_editing && editor.board().selected().is_some(),
            Self::SelectAll | Self::Save | Self::SaveAs => is_editing && !editor.pieces().is_empty(),
            Self::Trial | Self::Project => studio.tabs.current() == Tab::Editor && !editor.pieces().is_empty(),
            Self::Daily
            | Self::BuildFreely
            | Self::OtherPieces
            | Self::Calendar
            | Self::Surprise
            | Self::RankedPlay
            | Self::Shelf
            | Self::Packs
            | Self::Online
            | Self::Host
            | Self::Players
            | Self::Settings
            | Self::Language
            | Self::Help
            | Self::Statistics
            | Self::Open
            | Self::Import
            | Self::Print
            | Self::Keys
            | Self::Quit => true,
        }
    }

    pub fn perform(self, studio: &mut Studio) {
        let (now, screen) = (studio.now(), studio.tabs.screen());
        let editor = &mut studio.tabs.editing.editor;
        match self {
            Self::Board(command) => studio.handle(Input::Command(command)),
            Self::Undo if screen == Screen::Editor => editor.undo(now.seconds),
            Self::Redo if screen == Screen::Editor => editor.redo(now.seconds),
            Self::Undo => studio.tabs.with_round(Round::undo),
            Self::Redo => studio.tabs.with_round(Round::redo),
            Self::Hint => studio.tabs.with_round(Round::hint),
            Self::ShowMe => studio.tabs.with_round(Round::show_me),
            Self::Reset => studio.tabs.with_round(Round::reset),
            Self::AnotherWay => studio.tabs.with_round(Round::seek_another_way),
            Self::Pause => studio.tabs.set_paused(!studio.tabs.play.is_hidden()),
            Self::Go(way) => go(studio, way),
            Self::Scroll(pages) => studio.tabs.play.carousel.turn(pages, now.seconds),
            Self::Gallery => {
                studio.tabs.turn_to(if screen == Screen::Gallery { PlayPage::Round } else { PlayPage::Gallery });
            }
            Self::Home => studio.tabs.turn_to(PlayPage::Home),
            Self::Back => back(studio),
            Self::Mirror => studio.tabs.with_round(Round::mirror),
            Self::Card => studio.tabs.with_round(Round::toggle_card),
            Self::Keep => studio.ask(Dialog::Name(
                NameFor::Figure(studio.tabs.round().map(Round::built).unwrap_or_default()),
                String::new(),
            )),
            Self::KeepPicture => keep_picture(studio),
            Self::HandIn => hand_in::hand_in(studio),
            Self::Shelf => hand_out(studio, ShelfStep::Choose),
            Self::BuildFreely => studio.open(Source::Free(CLASSIC.to_owned()), Tab::Play),
            Self::OtherPieces => studio.ask(Dialog::FreePieces),
            Self::Calendar => studio.ask(Dialog::Calendar(day_of(now.clock.date()))),
            Self::Surprise => studio.ask(Dialog::Surprise),
            Self::RankedPlay => studio.tabs.play.change_settings(|settings| settings.ranked_play ^= true),
            Self::Share => share(studio),
            Self::Packs => studio.ask(Dialog::Packs),
            Self::Online => studio.go_online(OnlinePage::Start),
            Self::Host => host_class(studio, HostedClass::Usual),
            Self::Players if studio.online.memberships.has_pupils() => studio.end_turn(),
            Self::Players => studio.ask(Dialog::Players),
            Self::Settings => studio.ask(Dialog::Settings),
            Self::Language => studio.ask(Dialog::Language),
            Self::Help => studio.ask(Dialog::Help),
            Self::SelectAll if screen != Screen::Editor => studio.tabs.with_round(Round::select_built),
            Self::Daily => studio.open(Source::Daily(day_of(now.clock.date())), Tab::Play),
            Self::Scores => {
                studio.tabs.play.read_scores().into_iter().for_each(|level| studio.ask(Dialog::Scores(level)));
            }
            Self::Statistics => {
                studio.ask(Dialog::Statistics(Statistics::of(
                    studio.tabs.play.roster.progress().scores(),
                    now.clock.date(),
                )));
            }
            Self::Tool(tool) => editor.set_tool(tool, now.seconds),
            Self::SelectAll => editor.select_all(),
            Self::Duplicate => editor.duplicate(now.seconds),
            Self::Delete => editor.delete(now.seconds),
            Self::Merge => editor.merge(now.seconds),
            Self::New => studio.ask(Dialog::New),
            Self::Save => save(studio, None),
            Self::SaveAs => studio.ask_path(Purpose::Save(None)),
            Self::Trial => studio.tabs.try_out(screen != Screen::Trial),
            Self::Project => match studio.tabs.editing.pick() {
                Ok(pick) => studio.project(vec![pick]),
                Err(cause) => studio.services().events.refuse(Message::NotYetPlayable(cause)),
            },
            Self::Open => studio.ask_path(Purpose::Open),
            Self::Import => studio.ask_path(Purpose::Import(None)),
            Self::Print => hand_out(studio, ShelfStep::Print),
            Self::Keys => studio.ask(Dialog::Keys),
            Self::Quit => studio.request(Intent::Quit),
        }
    }
}

fn go(studio: &mut Studio, way: Onwards) {
    // Whoever is quick to go on after a chapter's last win must not miss its finale.
    let has_finale = way == Onwards::Path && studio.tabs.play.open_finale();
    if let Some(index) = studio.tabs.play.onwards(way).filter(|_| !has_finale) {
        studio.choose(index);
    }
}

fn back(studio: &mut Studio) {
    let filter = studio.tabs.play.shelf().filter.clone();
    match (studio.tabs.screen(), studio.tabs.round().filter(|_| !studio.tabs.play.is_hidden())) {
        _ if studio.tabs.play.finale().is_some() => studio.tabs.play.close_finale(),
        (_, Some(round)) if round.card() == Some(true) => studio.tabs.with_round(Round::toggle_card),
        (_, Some(round)) if round.is_hinting() => studio.tabs.with_round(Round::hide_hint),
        (Screen::Trial, _) => studio.tabs.try_out(false),
        (Screen::Gallery, _) if !filter.search.is_empty() => studio.tabs.play.search(String::new()),
        _ => studio.tabs.turn_to(studio.tabs.play.page_before().unwrap_or(PlayPage::Home)),
    }
}
