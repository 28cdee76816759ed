//! The Play tab, and test play in the Editor.

mod card;
mod carousel;
mod controls;
mod daily_result;
mod finale;
pub mod gallery;
mod hand;
pub mod home;
mod measures;
mod onwards;
mod page;
mod scene;
mod stars;
mod status;
mod tile;
mod ways;
mod win;
mod win_place;

use egui::{Rect, Ui, vec2};

pub use self::controls::buttons;
use super::board;
use super::kit::Kit;
use super::theme::{GAP, TARGET};
use super::widgets::Cut as _;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::ui::piece_names::name_pieces;

/// The room at the top of the board that stays clear for the status line, in points.
const STATUS_HEIGHT: f32 = 34.0;

/// Shows the screen of a round: the board, its buttons, the carousel, the card and the status.
pub fn show(ui: &mut Ui, mut body: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (has_card, is_upright) = (round.card().is_some(), body.height() > body.width());
    let has_tiles = studio.tabs.screen() == Screen::Round
        && studio.tabs.play.chapter().is_some()
        && body.width() >= 760.0
        && body.height() >= 520.0;
    body = body.shrink2(vec2(kit.margin(), kit.margin().min(12.0)));
    let strip = match () {
        () if is_for_little_ones(studio) && is_upright => body.cut_bottom(60.0, GAP),
        () if is_for_little_ones(studio) => body.cut_left(60.0, GAP),
        () if kit.is_low => Rect::NOTHING,
        () => body.cut_bottom(
            if !has_tiles {
                52.0
            } else if kit.is_compact {
                68.0
            } else {
                82.0
            },
            kit.margin().min(12.0),
        ),
    };
    let measure_bar = measures::cut_bar(&mut body, round);
    let (table, mut clear) = (body, body);
    let side = (0.3 * table.size().min_elem()).clamp(if is_upright { 112.0 } else { 128.0 }, 230.0);
    let card = has_card.then(|| Rect::from_min_size(table.right_top() + vec2(-side - GAP, GAP), vec2(side, side)));
    match card {
        Some(_) if is_upright => _ = clear.cut_top(side, 0.0),
        Some(_) => _ = clear.cut_right(side, 0.0),
        None => {}
    }
    let status_room = card.map_or(table, |card| table.with_max_x(card.left())).shrink(GAP);
    if !(kit.is_low || has_card && is_upright || is_for_little_ones(studio)) {
        clear.cut_top(STATUS_HEIGHT, 0.0);
    }
    // The view keeps a margin of its own, part of which the words may take. Very long ones cover the board after all.
    if let Some(bottom) = status::briefing_bottom(ui, status_room, kit, round) {
        clear.min.y = (bottom - GAP).min(table.center().y).max(clear.min.y);
    }
    // On an upright board the card leaves a band free, under the status line.
    let band = card.filter(|_| is_upright).map(|card| {
        let height = (0.4 * side).max(TARGET);
        status_room.with_max_x(status_room.right() - GAP).with_min_y(card.bottom() - height).with_max_y(card.bottom())
    });
    let way_places = ways::places(&mut clear, band, round);

    board::interact(ui, table, clear, studio);
    scene::paint(ui, table, kit, studio);
    if let Some(rect) = measure_bar {
        measures::bar(ui, rect, kit, studio);
    }
    if is_for_little_ones(studio) {
        controls::for_little_ones(ui, strip, kit, studio);
    } else if !kit.is_low {
        let (mut rest, height) = (strip, strip.height().clamp(TARGET, 52.0));
        let width = if has_tiles { 340.0 } else { rest.width().min(if kit.is_narrow { 620.0 } else { 420.0 }) };
        let centre = if has_tiles { rest.cut_right(width, kit.margin()).center() } else { rest.center() };
        buttons(ui, Rect::from_center_size(centre, vec2(width, height)), has_tiles, kit, studio);
        if has_tiles {
            carousel::show(ui, rest, kit, studio);
        }
    }
    if !studio.tabs.play.is_hidden() {
        name_pieces(ui, studio);
    }
    // The win's card has the ways itself, and in a small window it needs the room of the figure's card too.
    let has_win_card = win::is_showing(studio) && !is_for_little_ones(studio);
    let is_crowded = has_win_card && (kit.is_narrow || kit.is_low);
    let is_covered = has_win_card || studio.tabs.play.is_hidden() || studio.tabs.play.preview().is_some();
    if let Some(round) = studio.tabs.round().filter(|_| !is_covered) {
        ways::show(ui, &way_places, kit, round);
    }
    if let Some(card) = card.filter(|_| !is_crowded) {
        card::show(ui.ctx(), card, table, kit, studio);
    }
    status::show(ui, table, status_room, kit, studio);
    onwards::show_after_giving_up(ui.ctx(), table, kit, studio);
    if !finale::show(ui.ctx(), kit, studio) {
        win::show(ui.ctx(), if is_crowded { table } else { clear }, kit, studio);
    }
}

/// Returns whether a round is showing in the Little ones mode, which has five buttons and no top bar.
pub fn is_for_little_ones(studio: &Studio) -> bool {
    studio.tabs.screen() == Screen::Round && studio.settings().little_ones
}
