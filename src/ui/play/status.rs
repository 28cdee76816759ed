//! The status of a round: a line of text, the meter, and the buttons that flip the figure and reset the view.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Pos2, Rect, Role, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::message::Message;
use crate::app::play::{Outcome, Round};
use crate::app::studio::Studio;
use crate::language::{percent, tr};
use crate::library::Texture;
use crate::model::{Level, Moves, joined_sentences};
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{CARD_ROUNDING, GAP, regular};
use crate::ui::widgets::{announce, name_area, pinned};
use crate::verify::FaultKind;

/// Shows the status of the round over the `table`, with its text at the top of `room`.
pub fn show(ui: &Ui, table: Rect, room: Rect, kit: &Kit, studio: &mut Studio) {
    let is_previewing = studio.tabs.play.preview().is_some();
    let Some(round) = studio.tabs.round().filter(|_| is_previewing || !studio.tabs.play.is_hidden()) else { return };
    let text = if is_previewing { tr!("play-click-tile").to_owned() } else { status_text(round) };
    let below =
        if text.is_empty() || round.stage.has_slots { room.top() } else { bubble(ui, room, kit, &text).bottom() };
    if round.has_meter() && !round.is_solved() && !round.stage.has_slots && !is_previewing {
        meter(
            ui,
            Rect::from_center_size(table.center_bottom() - vec2(0.0, 12.0), vec2(0.3 * table.width().min(660.0), 7.0)),
            kit,
            round.covered(),
        );
    }
    let is_mirrored = round.outcome() == Outcome::Mirrored && !is_previewing;
    let is_adjusted = round.board.camera.is_adjusted() && !is_previewing;
    let mut offer = |key: &str, button: Button<'_>, action: Action, pivot: Align2, at: Pos2| {
        if pinned(ui.ctx(), key, pivot, at, |ui| button.primary().for_action(action, studio).show(ui)) {
            action.perform(studio);
        }
    };
    if is_mirrored {
        let (button, at) = (kit.button(tr!("play-flip-over")).icon(Icon::FLIP), pos2(room.center().x, below + GAP));
        offer("mirror", button, Action::Mirror, Align2::CENTER_TOP, at);
    }
    if is_adjusted {
        let (button, at) =
            (kit.button(tr!("board-reset-view")).icon(Texture::SidebarResetView), table.shrink(GAP).right_bottom());
        offer("view", button, Action::Board(Command::ResetView), Align2::RIGHT_BOTTOM, at);
    }
}

fn status_text(round: &Round) -> String {
    let is_untouched = || round.stage.moved(round.pieces()).is_empty();
    let briefing = briefing(round, is_untouched());
    let text = match (round.outcome(), round.advice()) {
        (Outcome::Won(_), _) => "",
        (_, Some(advice)) => return advice.tip.map(|tip| tip.to_string()).unwrap_or_default(),
        (Outcome::Shown, _) => tr!("play-one-way"),
        (Outcome::Mirrored, _) => tr!("play-mirrored"),
        (Outcome::NewWay, _) => tr!("task-new-way"),
        (Outcome::RepeatedWay(_, how), _) => super::ways::repeat_text(how),
        (Outcome::Miscounted, _) => {
            return tr!("task-two-sentences", first = tr!("task-miscounted"), second = round.pick.puzzle.brief());
        }
        (Outcome::Nearly(fault), _) => match fault.kind {
            FaultKind::Overlap => tr!("play-overlap"),
            FaultKind::Outside => tr!("play-sticks-out"),
            _ => tr!("play-gap"),
        },
        _ if round.is_shown() => tr!("play-was-shown"),
        (Outcome::Unlike, _) if round.stage.axis.is_some() => tr!("task-not-mirrored"),
        (Outcome::Unlike, _) => tr!("play-unlike"),
        _ if round.card() != Some(true) && !briefing.is_empty() => return briefing,
        _ if !is_untouched() || round.card() == Some(true) => "",
        _ if round.board.rules.moves != Moves::ANY => return Message::Forbidden(round.board.rules.moves).to_string(),
        _ if round.is_seeking() => tr!("play-find-another"),
        _ if round.pick.is_free() => tr!("play-free"),
        _ if round.stage.level == Level::Medium => tr!("play-medium"),
        _ if round.stage.level == Level::Hard => tr!("play-hard"),
        _ => "",
    };
    text.to_owned()
}

/// Returns the puzzle's terms, and then its instructions. That some pieces are given is said only at the start.
fn briefing(round: &Round, is_untouched: bool) -> String {
    let (puzzle, task) = (&round.pick.puzzle, &round.stage.task);
    let is_lasting = task.has_spares() || task.is_mirror || task.ways.is_some();
    let instructions = round.pick.shown_instructions();
    let terms = if is_lasting || (is_untouched && instructions.is_empty()) { puzzle.brief() } else { String::new() };
    joined_sentences(&terms, instructions)
}

/// The bottom of the words that stay at the top of `room` for the whole round, if there are any.
pub fn briefing_bottom(ui: &Ui, room: Rect, kit: &Kit, round: &Round) -> Option<f32> {
    let text = Some(briefing(round, false)).filter(|text| !text.is_empty() && !round.stage.has_slots)?;
    let (rect, ..) = lay_out_bubble(ui, room, kit, text);
    Some(rect.bottom())
}

/// Returns the rectangle of a bubble at the top of `room`, the padding within it, and the lines of its `text`.
fn lay_out_bubble(ui: &Ui, room: Rect, kit: &Kit, text: String) -> (Rect, Vec2, Arc<Galley>) {
    let (size, padding) = if kit.is_narrow || kit.is_low { (14.0, vec2(10.0, 6.0)) } else { (16.0, vec2(16.0, 9.0)) };
    let lines = ui.painter().layout(text, regular(size), kit.palette.text, room.width() - 2.0 * padding.x);
    (Align2::CENTER_TOP.anchor_size(room.center_top(), lines.size() + 2.0 * padding), padding, lines)
}

/// Paints `text` in a bubble at the top of `room`, and returns the bubble's rectangle.
fn bubble(ui: &Ui, room: Rect, kit: &Kit, text: &str) -> Rect {
    let (rect, padding, lines) = lay_out_bubble(ui, room, kit, text.to_owned());
    ui.painter().rect(rect, CARD_ROUNDING, kit.palette.card, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
    ui.painter().galley(rect.min + padding, lines, Color32::PLACEHOLDER);
    announce(&name_area(ui, rect, "status", Role::Status, text));
    rect
}

fn meter(ui: &Ui, rect: Rect, kit: &Kit, covered: f64) {
    let response =
        name_area(ui, rect, "meter", Role::ProgressIndicator, &tr!("play-covered", percent = percent(covered)));
    let shown = ui.ctx().animate_value_with_time(response.id, covered as f32, ui.style().animation_time);
    kit.paint_meter(ui, rect, shown, kit.palette.good);
}
