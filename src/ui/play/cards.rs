//! What floats over the board: the win, the pause, and the tip for a first run.

use egui::{Align2, Context, Id, Label, Rect, Ui, vec2};

use crate::app::action::Action;
use crate::app::board::Command;
use crate::app::play::{Onwards, Outcome, clock_text};
use crate::app::studio::{Screen, Studio};
use crate::library::Texture;
use crate::model::centroid;
use crate::solve::Count;
use crate::ui::icons::Icon;
use crate::ui::keys::{binding_of, names};
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Cut as _, announce, column, counted};

/// Points at the foot of the board that the tip covers.
const TIP_HEIGHT: f32 = 72.0;

fn wants_tip(studio: &Studio) -> bool {
    !studio.settings().has_seen_tip && studio.screen() == Screen::Round
}

/// The board above the tip, so that the tip hides nothing of a first puzzle.
pub fn clear_part(context: &Context, table: Rect, studio: &Studio) -> Rect {
    let share = context.animate_bool_responsive(Id::unique("room for the tip"), wants_tip(studio));
    table.with_max_y(table.bottom() - TIP_HEIGHT * share)
}

pub fn show(context: &Context, table: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.round().filter(|_| studio.play.preview().is_none() && studio.dialogs.current().is_none())
    else {
        return;
    };
    let inner = table.shrink(2.0 * kit.margin());
    if studio.play.is_hidden() {
        kit.float(context, "pause", (Align2::CENTER_CENTER, table.center()), 240.0, |ui| pause(ui, kit, studio));
    } else if matches!(round.outcome(), Outcome::Won(_)) && round.board.held().is_none() {
        // It goes to the side on which the figure is not.
        let figure = round.board.camera.view(studio.now().seconds).to_screen(centroid(round.pieces()));
        let is_left = figure.x as f32 >= table.center().x;
        let place = if is_left {
            (Align2::LEFT_CENTER, inner.left_center())
        } else {
            (Align2::RIGHT_CENTER, inner.right_center())
        };
        kit.float(context, "win", place, if kit.is_compact { 176.0 } else { 232.0 }, |ui| win(ui, kit, studio));
    } else if wants_tip(studio) && round.board.held().is_none() {
        let place = (Align2::RIGHT_BOTTOM, table.right_bottom() - vec2(GAP, GAP));
        kit.float(context, "tip", place, if kit.is_compact { 330.0 } else { 540.0 }, |ui| tip(ui, kit, studio));
    }
}

fn pause(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    announce(&ui.label(kit.heading("Paused", 22.0)));
    ui.add(Label::new(kit.note("The figure is hidden while the timer is stopped.")).wrap());
    ui.add_space(4.0);
    if kit.button("Resume").icon(Icon::PLAY).primary().of(Action::Pause, studio).show_wide(ui, ui.available_width()) {
        studio.set_paused(false);
    }
}

fn win(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.round() else { return };
    let (attempt, width) = (round.attempt(), ui.available_width());
    announce(&ui.label(kit.heading("Solved!", 30.0).color(kit.palette.good)));
    let hints = if attempt.hints == 0 { "no hints".to_owned() } else { counted(attempt.hints, "hint") };
    let is_timed = studio.settings().timer && studio.screen() == Screen::Round;
    ui.label(kit.heading(
        if is_timed { format!("In {}, with {hints}", clock_text(attempt.seconds)) } else { format!("With {hints}") },
        15.0,
    ));
    ui.add(Label::new(kit.note(solutions(round.count()))).wrap());
    if !attempt.is_ranked {
        ui.add(Label::new(kit.note("A practice win: timer off, or piece lines.")).wrap());
    }
    ui.add_space(4.0);
    if studio.screen() == Screen::Trial {
        if kit.button("Edit again").icon(Icon::EDIT).primary().show_wide(ui, width) {
            studio.try_out(false);
        }
    } else if let Some(next) = studio.play.onwards(Onwards::NextUnsolved).or(studio.play.onwards(Onwards::Next))
        && kit
            .button("Play the next")
            .icon(Icon::NEXT)
            .primary()
            .key(binding_of(Action::Go(Onwards::NextUnsolved)))
            .show_wide(ui, width)
    {
        studio.choose(next);
    }
    if kit.button("Play again").icon(Texture::SidebarReset).of(Action::Reset, studio).show_wide(ui, width) {
        Action::Reset.perform(studio);
    }
    if studio.screen() == Screen::Round && kit.button("See the scores").icon(Icon::SCORES).show_wide(ui, width) {
        Action::Scores.perform(studio);
    }
}

fn solutions(count: Option<Count>) -> String {
    match count {
        None => "Counting the solutions…".to_owned(),
        Some(Count { distinct: 1, is_complete: true, .. }) => {
            "You found 1 of 1 distinct solutions: the only one.".to_owned()
        }
        Some(Count { distinct, is_complete: true, .. }) => format!("You found 1 of {distinct} distinct solutions."),
        Some(Count { distinct: 0 | 1, .. }) => "This figure is too large for its solutions to be counted.".to_owned(),
        Some(Count { distinct, .. }) => format!("You found 1 of at least {distinct} distinct solutions."),
    }
}

fn tip(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    rect = rect.expand2(vec2(4.0, 7.0));
    let button = rect.cut_right(76.0, GAP);
    let [left, right, flip] = [Command::TurnLeft, Command::TurnRight, Command::Flip]
        .map(|command| names(binding_of(Action::Board(command)).as_slice()));
    let [turn, flip] = if kit.is_compact {
        ["Turn a piece by its round handle.", "Double-click it to flip it."].map(str::to_owned)
    } else {
        [
            format!("Turn a piece by its round handle, the wheel, {left} and {right}, or a twist."),
            format!("Flip it with a double-click, a double tap or {flip}."),
        ]
    };
    column(ui, "tip", rect, |ui| {
        kit.status(ui, Icon::TURN_RIGHT, kit.palette.accent, &turn);
        kit.status(ui, Icon::FLIP, kit.palette.accent, &flip);
    });
    if kit.button("Got it").primary().show_at(ui, button) {
        studio.play.change_settings(|settings| settings.has_seen_tip = true);
    }
}
