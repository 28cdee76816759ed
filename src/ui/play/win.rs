//! What floats over the board when play stops: the win, and the pause.

use egui::{Align, Align2, Context, Label, Layout, Rect, Ui, vec2};

use super::onwards;
use crate::app::actions::Action;
use crate::app::play::{Outcome, Round, clock_text};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::game::{Source, day_of};
use crate::language::tr;
use crate::library::Texture;
use crate::model::{Level, bounds};
use crate::solve::Count;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::position;
use crate::ui::theme::{GAP, Palette, TARGET, regular};
use crate::ui::widgets::{Cut as _, announce, paint_text, pinned};

/// Seconds from a win until its star starts to fall.
const STAR_START_SECONDS: f64 = 0.25;
/// Seconds from a win until its star lands.
const STAR_LANDING_SECONDS: f64 = 0.6;
/// The distance from one star to the next, in points.
const STAR_PITCH: f32 = 58.0;

pub fn show(context: &Context, table: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) =
        studio.tabs.round().filter(|_| studio.tabs.play.preview().is_none() && studio.dialogs.current().is_none())
    else {
        return;
    };
    if studio.tabs.play.is_hidden() {
        return kit.float(context, "pause", Align2::CENTER_CENTER, table.center(), 240.0, |ui| pause(ui, kit, studio));
    }
    let (Outcome::Won(won_at), None) = (round.outcome(), round.board.held()) else { return };
    let age = won_at.filter(|_| !kit.reduces_motion).map_or(f64::MAX, |won_at| studio.now().seconds - won_at);
    // The win's card goes to the side on which the figure leaves most room.
    let view = round.board.camera.view(studio.now().seconds);
    let figure =
        Rect::from_points(&bounds(&round.figure_pieces()).corners().map(|corner| position(view.to_screen(corner))));
    let (before, after) = (table.with_max_x(figure.left()), table.with_min_x(figure.right()));
    let (above, below) = (table.with_max_y(figure.top()), table.with_min_y(figure.bottom()));
    let [first, second] = if table.height() > table.width() { [above, below] } else { [before, after] };
    let room = if first.area() > second.area() { first } else { second };
    let (is_small, edge) = (kit.is_narrow || kit.is_low, table.shrink(GAP));
    let size = if is_small { vec2(250.0, 242.0) } else { vec2(290.0, 306.0) };
    let centre = edge.shrink2((size / 2.0).min(edge.size() / 2.0)).clamp(room.center());
    if super::is_for_little_ones(studio) {
        pinned(context, "star", Align2::CENTER_CENTER, centre, |ui| stars(ui, kit, vec2(150.0, 150.0), &[Some(age)]));
    } else {
        kit.float(context, "win", Align2::CENTER_CENTER, centre, size.x - 36.0, |ui| {
            _ = ui.with_layout(Layout::top_down(Align::Center), |ui| win(ui, kit, studio, age));
        });
    }
}

fn pause(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    announce(&ui.label(kit.heading(tr!("play-paused"), 22.0)));
    ui.add(Label::new(kit.note(tr!("play-paused-note"))).wrap());
    if kit
        .button(tr!("play-resume"))
        .icon(Icon::PLAY)
        .primary()
        .for_action(Action::Pause, studio)
        .show_wide(ui, ui.available_width())
    {
        studio.tabs.set_paused(false);
    }
}

/// Shows a row of stars. `ages` has the seconds since each was won, or `None` if it is not won. A new star falls into
/// its place.
fn stars(ui: &mut Ui, kit: &Kit, size: egui::Vec2, ages: &[Option<f64>]) {
    let (_, rect) = ui.allocate_space(size);
    let painter = ui.ctx().layer_painter(ui.layer_id());
    for (rank, age) in ages.iter().enumerate() {
        let centre = rect.center() + vec2((rank as f32 - (ages.len() - 1) as f32 / 2.0) * STAR_PITCH, 0.0);
        let fall_left = age.map_or(1.0, |age| {
            ((STAR_LANDING_SECONDS - age) / (STAR_LANDING_SECONDS - STAR_START_SECONDS)).clamp(0.0, 1.0)
        }) as f32;
        if fall_left > 0.0 {
            kit.paint_icon(&painter, Icon::NO_STAR, centre, size.y, kit.palette.line);
        }
        if fall_left < 1.0 {
            // The star shrinks in steps, since each size is rasterised anew.
            let grown = size.y * (1.0 + (fall_left * 8.0).round() / 4.0);
            kit.paint_icon(
                &painter,
                Icon::STAR,
                centre - vec2(0.0, 90.0 * fall_left * fall_left),
                grown,
                Palette::GOLD.gamma_multiply(1.0 - fall_left * fall_left),
            );
        }
        if age.is_some_and(|age| age < STAR_LANDING_SECONDS) {
            ui.ctx().request_repaint();
        }
    }
}

fn win(ui: &mut Ui, kit: &Kit, studio: &mut Studio, age: f64) {
    let Some(round) = studio.tabs.round() else { return };
    let (is_small, is_trial, level) =
        (kit.is_narrow || kit.is_low, studio.tabs.screen() == Screen::Trial, round.stage.level);
    let won = studio.tabs.play.roster.progress().standing(Some(round.stage.shape)).solved;
    ui.spacing_mut().item_spacing.y = if is_small { 4.0 } else { GAP };
    let ages = Level::ALL
        .map(|other| if other == level { Some(age) } else { (won[other as usize] && !is_trial).then_some(f64::MAX) });
    stars(ui, kit, vec2(ui.available_width(), if is_small { 30.0 } else { 44.0 }), &ages);
    let (_, names) = ui.allocate_space(vec2(ui.available_width(), 10.0));
    for (other, side) in Level::ALL.into_iter().zip([-1.0, 0.0, 1.0]) {
        let (place, colour) = (
            names.center_bottom() + vec2(side * STAR_PITCH, 0.0),
            if other == level { kit.palette.text } else { kit.palette.faint },
        );
        paint_text(ui, Align2::CENTER_BOTTOM, place, STAR_PITCH, other.label(), regular(12.0), colour);
    }
    announce(&ui.label(kit.heading(
        if round.attempt().hints == 0 { tr!("win-unaided") } else { tr!("win-solved") },
        if is_small { 22.0 } else { 28.0 },
    )));
    ui.add(Label::new(kit.note(praise(round, studio))).wrap());
    ui.add_space(4.0);

    let harder = Level::ALL
        .into_iter()
        .find(|&other| !won[other as usize] && other != level)
        .filter(|_| round.pick.fixed_level().is_none() && !is_trial);
    let is_ranked_play = round.is_ranked_play(studio.settings()) && !is_trial;
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), onwards::HEIGHT + 6.0 + TARGET));
    onwards::show(ui, rect.cut_top(onwards::HEIGHT, 6.0), kit, studio);
    if is_ranked_play && Action::Scores.is_available(studio) {
        kit.button(tr!("win-see-scores")).icon(Icon::SCORES).icon_only().act(
            ui,
            rect.cut_right(TARGET, 6.0),
            Action::Scores,
            studio,
        );
    }
    let again = if harder.is_some() { rect.cut_left(TARGET, 6.0) } else { rect };
    kit.button(tr!("win-play-again")).icon(Texture::SidebarReset).labelled(harder.is_none()).act(
        ui,
        again,
        Action::Reset,
        studio,
    );
    if let Some(level) = harder.filter(|&level| kit.button(invitation_to(level)).show_at(ui, rect)) {
        studio.tabs.set_level(level);
    }
}

fn invitation_to(level: Level) -> &'static str {
    match level {
        Level::Easy => tr!("win-try-easy"),
        Level::Medium => tr!("win-try-medium"),
        Level::Hard => tr!("win-try-hard"),
    }
}

/// Returns the sentence under a win's heading: the most notable thing that can be said of the win.
fn praise(round: &Round, studio: &Studio) -> String {
    let (attempt, is_trial) = (round.attempt(), studio.tabs.screen() == Screen::Trial);
    let streak = studio.tabs.play.roster.progress().days().streak(day_of(studio.now().clock.date()));
    let chapter = studio.tabs.play.chapter().filter(|chapter| chapter.solved == chapter.playable && !is_trial);
    let is_timed = round.is_timed(studio.settings()) && !is_trial;
    match (chapter, round.count(), attempt.hints) {
        _ if is_timed && round.is_ranked_play(studio.settings()) && !attempt.is_ranked => {
            tr!("win-seen-before").to_owned()
        }
        (.., 0) if is_timed => tr!("win-time", time = clock_text(attempt.seconds)),
        (.., hints) if is_timed => tr!("win-time-hints", time = clock_text(attempt.seconds), count = hints),
        _ if matches!(round.pick.source, Some(Source::Daily(_))) && streak > 1 => {
            tr!("win-streak", count = streak)
        }
        _ if round.wanted_ways().is_some() && !round.found_ways().is_empty() => {
            tr!("win-ways", count = round.found_ways().len())
        }
        (Some(chapter), ..) => tr!("win-chapter", chapter = chapter.name),
        (_, Some(Count { distinct: all @ 2.., is_complete: true, .. }), _) => {
            tr!("win-other-ways", count = all - 1)
        }
        (_, Some(Count { distinct: 2.., .. }), _) => tr!("win-many-ways").to_owned(),
        (.., 0) => tr!("win-no-hints").to_owned(),
        _ => tr!("win-in-place").to_owned(),
    }
}
