//! What a key or a button asks for, and who is to do it.

use super::board::{Command, Input};
use super::dialogs::{Dialog, Purpose};
use super::editor::{Intent, Tool};
use super::handout::Step;
use super::play::{Onwards, Round};
use super::studio::{Screen, Studio, Tab};
use crate::game::{Source, Statistics, day_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(Command),
    Undo,
    Redo,
    Hint,
    ShowMe,
    Reset,
    Pause,
    Go(Onwards),
    Scroll(i32),
    Gallery,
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
    Trial,
    Open,
    Print,
    Keys,
    Quit,
}

impl Action {
    /// Whether the screen that is showing has it, and it would do something now.
    pub fn is_offered(self, studio: &Studio) -> bool {
        let (screen, editor) = (studio.screen(), &studio.editing.editor);
        let (is_editing, round) = (screen == Screen::Editor, studio.round().filter(|_| !studio.play.is_hidden()));
        match self {
            Self::Board(_) => is_editing || round.is_some(),
            Self::Undo => round.map_or(is_editing && editor.can_undo(), Round::can_undo),
            Self::Redo => round.map_or(is_editing && editor.can_redo(), Round::can_redo),
            Self::Hint => round.is_some_and(Round::has_more_hints),
            Self::ShowMe => round.is_some_and(Round::can_help),
            Self::Reset => round.is_some_and(Round::can_reset),
            Self::Pause => studio.play.can_pause(),
            Self::Go(way) => studio.tab() == Tab::Play && studio.play.onwards(way).is_some(),
            Self::Scroll(pages) => screen == Screen::Round && studio.play.carousel.can_turn(pages),
            Self::Gallery | Self::Scores => studio.tab() == Tab::Play && studio.play.pick().is_some(),
            Self::Tool(_) | Self::Merge | Self::Delete | Self::New => is_editing,
            Self::Duplicate => is_editing && editor.board().selected().is_some(),
            Self::SelectAll | Self::Save | Self::SaveAs => is_editing && !editor.pieces().is_empty(),
            Self::Trial => studio.tab() == Tab::Editor && !editor.pieces().is_empty(),
            Self::Daily | Self::Statistics | Self::Open | Self::Print | Self::Keys | Self::Quit => true,
        }
    }

    pub fn perform(self, studio: &mut Studio) {
        let (now, screen) = (studio.now(), studio.screen());
        let editor = &mut studio.editing.editor;
        match self {
            Self::Board(command) => studio.handle(Input::Command(command)),
            Self::Undo if screen == Screen::Editor => editor.undo(now.seconds),
            Self::Redo if screen == Screen::Editor => editor.redo(now.seconds),
            Self::Undo => studio.with_round(Round::undo),
            Self::Redo => studio.with_round(Round::redo),
            Self::Hint => studio.with_round(Round::hint),
            Self::ShowMe => studio.with_round(Round::show_me),
            Self::Reset => studio.with_round(Round::reset),
            Self::Pause => studio.set_paused(!studio.play.is_hidden()),
            Self::Go(way) => studio.play.onwards(way).into_iter().for_each(|index| studio.choose(index)),
            Self::Scroll(pages) => studio.play.carousel.turn(pages, now.seconds),
            Self::Gallery => studio.show_gallery(screen != Screen::Gallery),
            Self::Daily => studio.open(Source::Daily(day_of(now.clock.date())), Tab::Play),
            Self::Scores => studio.play.read_scores().into_iter().for_each(|level| studio.ask(Dialog::Scores(level))),
            Self::Statistics => {
                studio
                    .ask(Dialog::Statistics(Statistics::of(studio.play.roster.progress().scores(), now.clock.date())));
            }
            Self::Tool(tool) => editor.set_tool(tool, now.seconds),
            Self::SelectAll => editor.select_all(),
            Self::Duplicate => editor.duplicate(now.seconds),
            Self::Delete => editor.delete(now.seconds),
            Self::Merge => editor.merge(now.seconds),
            Self::New => studio.ask(Dialog::New),
            Self::Save => studio.save(None),
            Self::SaveAs => studio.ask_path(Purpose::Save(None)),
            Self::Trial => studio.try_out(screen != Screen::Trial),
            Self::Open => studio.ask_path(Purpose::Open),
            Self::Print => studio.hand_out(Step::Print),
            Self::Keys => studio.ask(Dialog::Keys),
            Self::Quit => studio.request(Intent::Quit),
        }
    }
}
