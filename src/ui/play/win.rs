//! What floats over the board when play stops: the win, and the pause.

use egui::{Align, Align2, Context, Id, Label, Layout, Rect, Ui, Vec2, vec2};

use super::{daily_result, onwards, stars, ways, win_place};
use crate::app::actions::Action;
use crate::app::play::{Novelty, Outcome, Round, clock_text};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::language::tr;
use crate::library::Texture;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::fitted_label;
use crate::ui::theme::{GAP, TARGET, bold};
use crate::ui::widgets::{Cut as _, announce, cells, pinned, row};

/// The width of the contents of the win's card, in points.
const CARD_WIDTH: f32 = 316.0;
/// The same in a small window, where the card is wider so that it can be lower.
const SMALL_CARD_WIDTH: f32 = 340.0;
/// The least height of a window that has room for the tall card, in points.
const MIN_ROOMY_HEIGHT: f32 = 660.0;
/// The side of the one star that little ones get, in points.
const LARGE_STAR: f32 = 150.0;
/// The gap between the card's buttons, in points.
const BUTTON_GAP: f32 = 6.0;

/// Whether the round on the screen is won, so that the win's card lies over its board.
pub fn is_showing(studio: &Studio) -> bool {
    let is_won = |round: &Round| matches!(round.outcome(), Outcome::Won(_)) && round.board.held().is_none();
    studio.tabs.round().is_some_and(is_won) && studio.tabs.play.preview().is_none()
}

pub fn show(context: &Context, table: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) =
        studio.tabs.round().filter(|_| studio.tabs.play.preview().is_none() && studio.dialogs.current().is_none())
    else {
        return;
    };
    if studio.tabs.play.is_hidden() {
        return kit.float(context, "pause", Align2::CENTER_CENTER, table.center(), 240.0, |ui| pause(ui, kit, studio));
    }
    let (Outcome::Won(won_at), true) = (round.outcome(), is_showing(studio)) else { return };
    let age = won_at.filter(|_| !kit.reduces_motion).map_or(f64::MAX, |won_at| studio.now().seconds - won_at);
    let key = if super::is_for_little_ones(studio) { "star" } else { "win" };
    let size = context.memory(|memory| memory.area_rect(Id::unique(key))).map_or(Vec2::ZERO, |card| card.size());
    let mut centre = table.center();
    studio.tabs.with_round(|round, now| {
        centre = win_place::make_room(round, table, size, now);
        if round.board.is_moving(now) {
            context.request_repaint();
        }
    });
    if super::is_for_little_ones(studio) {
        pinned(context, key, Align2::CENTER_CENTER, centre, |ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(LARGE_STAR));
            stars::paint(&context.layer_painter(ui.layer_id()), kit, rect.center(), LARGE_STAR, Some(age));
        });
    } else {
        let width = if is_small(context, kit) { SMALL_CARD_WIDTH.min(table.width() - 4.0 * GAP) } else { CARD_WIDTH };
        kit.float(context, key, Align2::CENTER_CENTER, centre, width, |ui| {
            _ = ui.with_layout(Layout::top_down(Align::Center), |ui| win(ui, kit, studio, age));
        });
    }
}

fn is_small(context: &Context, kit: &Kit) -> bool {
    kit.is_narrow || context.content_rect().height() < MIN_ROOMY_HEIGHT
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

fn win(ui: &mut Ui, kit: &Kit, studio: &mut Studio, age: f64) {
    let Some(round) = studio.tabs.round() else { return };
    let (is_small, is_trial) = (is_small(ui.ctx(), kit), studio.tabs.screen() == Screen::Trial);
    let stored =
        if is_trial { 0 } else { studio.tabs.play.roster.progress().standing(Some(round.stage.shape)).stars() };
    let won = stored.max(round.stage.level as usize + 1);
    ui.spacing_mut().item_spacing.y = if kit.is_low {
        GAP / 2.0
    } else if is_small {
        BUTTON_GAP
    } else {
        GAP
    };
    let (_, mut top) = ui.allocate_space(vec2(ui.available_width(), if is_small { TARGET } else { 58.0 }));
    if is_small {
        stars::show(ui, top.cut_left(stars::WIDTH, GAP), kit, round, won, age);
        row(ui, "heading", top, |ui| {
            announce(&ui.add(fitted_label(ui, heading(round), &bold(19.0), kit.palette.text, TARGET)));
        });
    } else {
        stars::show(ui, top, kit, round, won, age);
        announce(&ui.add(Label::new(kit.heading(heading(round), 28.0)).wrap()));
    }
    if let Some(praise) = praise(round, studio) {
        ui.add(Label::new(kit.note(praise)).wrap());
    }
    daily_result::show(ui, kit, studio, round, is_small);
    ways::collection(ui, kit, round, if is_small || round.pick.day().is_some() { 1 } else { 2 });
    let harder = Level::ALL.get(won).copied().filter(|_| round.pick.fixed_level().is_none() && !is_trial);
    main_button(ui, kit, studio);
    replay_buttons(ui, kit, studio, harder);
}

fn heading(round: &Round) -> &'static str {
    match round.winning_way() {
        Some((_, Novelty::New)) if round.tally().is_all_found() => tr!("win-last-way"),
        Some((_, Novelty::New)) => tr!("win-new-way"),
        _ if round.attempt().hints == 0 => tr!("win-unaided"),
        _ => tr!("win-solved"),
    }
}

/// Shows the button that leads on from the puzzle, and beside it that of the scores.
fn main_button(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let is_ranked_play = round.is_ranked_play(studio.settings()) && studio.tabs.screen() != Screen::Trial;
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), onwards::HEIGHT));
    let scores = (is_ranked_play && Action::Scores.is_available(studio)).then(|| rect.cut_right(TARGET, BUTTON_GAP));
    onwards::show(ui, rect, kit, studio);
    if let Some(place) = scores {
        kit.button(tr!("win-see-scores")).icon(Icon::SCORES).icon_only().act(ui, place, Action::Scores, studio);
    }
}

/// Shows the buttons that stay with the puzzle: to play it again, to find another way, and to try the `harder` level.
fn replay_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio, harder: Option<Level>) {
    let can_seek = Action::AnotherWay.is_offered(studio) && studio.tabs.screen() != Screen::Trial;
    let others = usize::from(can_seek) + usize::from(harder.is_some());
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let narrow_place = (others == 2).then(|| rect.cut_left(TARGET, BUTTON_GAP));
    let mut next = cells(rect, (others + 1).min(2), BUTTON_GAP);
    let again = kit.button(tr!("win-play-again")).icon(Texture::SidebarReset).labelled(narrow_place.is_none());
    again.act(ui, narrow_place.unwrap_or_else(&mut next), Action::Reset, studio);
    if can_seek {
        kit.button(tr!("win-another-way")).act(ui, next(), Action::AnotherWay, studio);
    }
    if let Some(level) = harder {
        let label = if level == Level::Hard { tr!("win-try-hard") } else { tr!("win-try-medium") };
        if kit.button(label).show_at(ui, next()) {
            studio.tabs.set_level(level);
        }
    }
}

/// Returns the sentence under a win's heading, if there is something to say that the rest of the card does not.
fn praise(round: &Round, studio: &Studio) -> Option<String> {
    let (attempt, is_trial) = (round.attempt(), studio.tabs.screen() == Screen::Trial);
    let chapter = studio.tabs.play.chapter().filter(|chapter| chapter.solved == chapter.playable && !is_trial);
    let is_timed = round.is_timed(studio.settings()) && !is_trial;
    let is_about_ways = round.winning_way().is_some_and(|(_, novelty)| novelty != Novelty::Plain);
    Some(match (chapter, attempt.hints) {
        _ if round.pick.day().is_some() || is_about_ways && !is_timed => return None,
        _ if is_timed && round.is_ranked_play(studio.settings()) && !attempt.is_ranked => {
            tr!("win-seen-before").to_owned()
        }
        (_, 0) if is_timed => tr!("win-time", time = clock_text(attempt.seconds)),
        (_, hints) if is_timed => tr!("win-time-hints", time = clock_text(attempt.seconds), count = hints),
        (Some(chapter), _) => tr!("win-chapter", chapter = chapter.name),
        (_, 0) => tr!("win-no-hints").to_owned(),
        _ => return None,
    })
}
