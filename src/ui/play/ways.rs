//! The small pictures of the ways that have been found, with a blank for each still to find: beside the board while the
//! player looks for more, and on the win's card.

use egui::{Align2, Color32, Id, Label, Rect, Role, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::View;
use crate::app::play::{Novelty, Outcome, Round};
use crate::game::{Repeat, Tally};
use crate::geometry::{Point, Pose};
use crate::language::tr;
use crate::model::{Piece, bounds, posed};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, TARGET, bold};
use crate::ui::widgets::{Cut as _, announce, name_area};

/// The greatest side of a way's picture, in points.
const MAX_SIDE: f32 = 92.0;
/// The most pictures beside the board, unless a task asks for more ways. They are the latest ways, and a blank.
const MAX_SEEKING_PLACES: usize = 6;
/// The gap between two pictures where room is short, in points.
const NARROW_GAP: f32 = 4.0;

/// Cuts the room for the pictures off `clear`, the free part of the board: a row at its bottom if it is upright, and a
/// column at its left if not. Returns the place of each picture. Collected ways lie in `spare` instead, if given.
pub fn places(clear: &mut Rect, spare: Option<Rect>, round: &Round) -> Vec<Rect> {
    let seeking = round.is_seeking().then(|| round.tally().known.min(MAX_SEEKING_PLACES));
    if let Some((count, mut row)) = seeking.zip(spare) {
        let fitting = ((row.width() + NARROW_GAP) / (row.height() + NARROW_GAP)) as usize;
        return (0..count.min(fitting)).map(|_| row.cut_left(row.height(), NARROW_GAP)).collect();
    }
    let Some(count) = round.wanted_ways().or(seeking) else { return Vec::new() };
    let (is_upright, size) = (clear.height() > clear.width(), clear.size());
    let length = if is_upright { size.x } else { size.y } - GAP;
    let pitch = (length / count as f32).min(MAX_SIDE.min(0.2 * size.min_elem()) + GAP);
    let (strip, along) = if is_upright {
        // The meter lies along the bottom edge.
        (clear.cut_bottom(pitch + 2.0 * GAP, 0.0).translate(vec2(0.0, -GAP)), Vec2::RIGHT)
    } else {
        (clear.cut_left(pitch + GAP, 0.0), Vec2::DOWN)
    };
    let place = |index: usize| strip.center() + along * pitch * (index as f32 - (count - 1) as f32 / 2.0);
    (0..count).map(|index| Rect::from_center_size(place(index), Vec2::splat(pitch - GAP))).collect()
}

/// Shows the pictures beside the board. On Hard they are turned as the card is.
pub fn show(ui: &Ui, places: &[Rect], kit: &Kit, round: &Round) {
    let found = round.ways_to_avoid().found();
    let marked = match round.outcome() {
        Outcome::NewWay => Some((found.len().saturating_sub(1), Palette::GOLD)),
        Outcome::RepeatedWay(index, _) => Some((index, kit.palette.accent)),
        _ => None,
    };
    let first = if round.is_seeking() { (found.len() + 1).saturating_sub(places.len()) } else { 0 };
    let turn = Pose::new(Point::ZERO, round.picture_degrees(), false);
    for (index, &rect) in (first..).zip(places) {
        paint(ui, rect, kit, index, found.get(index).map(|way| posed(way, turn)).as_deref(), marked);
    }
    if let Some(all) = places.iter().copied().reduce(Rect::union) {
        let wanted = Tally { found: found.len(), known: places.len(), is_complete: true };
        name_area(ui, all, "ways", Role::Image, &tally_text(if round.is_seeking() { round.tally() } else { wanted }));
    }
}

/// Shows how many ways have been found, and their pictures in at most `max_rows` rows, next in the layout.
pub fn collection(ui: &mut Ui, kit: &Kit, round: &Round, max_rows: usize) {
    let (Some((winner, novelty)), tally) = (round.winning_way(), round.tally()) else { return };
    if tally.is_complete && tally.known == 1 {
        ui.add(Label::new(kit.note(tr!("win-only-way"))).wrap());
        return ui.add_space(NARROW_GAP);
    }
    if let Novelty::Repeated(how) = novelty {
        announce(&ui.add(Label::new(kit.note(repeat_text(how))).wrap()));
    }
    let text = match () {
        () if tally.is_all_found() => tr!("win-all-ways", count = tally.found),
        () if round.is_counting() => tr!("win-ways-counting", found = tally.found),
        () => tally_text(tally),
    };
    ui.add(Label::new(kit.heading(text, 14.0)).wrap());
    let colour = if let Novelty::Repeated(_) = novelty { kit.palette.accent } else { Palette::GOLD };
    pages(ui, kit, round, max_rows, (winner, colour));
}

/// Shows a picture or a blank for each known way. If there is no room for all, the last place turns to the next page
/// of pictures, or else says that the blanks go on.
fn pages(ui: &mut Ui, kit: &Kit, round: &Round, max_rows: usize, marked: (usize, Color32)) {
    let (found, known, width) = (round.collected_ways(), round.tally().known, ui.available_width() + NARROW_GAP);
    let columns = ((width / (TARGET + NARROW_GAP)) as usize).max(2);
    let count = known.min(columns * max_rows);
    let max_pitch = if max_rows > 1 { 76.0 } else { TARGET + 2.0 * NARROW_GAP };
    let pitch = (width / count.min(columns) as f32).min(max_pitch).floor();
    let (_, room) = ui.allocate_space(vec2(width, pitch * count.div_ceil(columns) as f32) - Vec2::splat(NARROW_GAP));
    let corner = room.center_top() - vec2((pitch * count.min(columns) as f32 - NARROW_GAP) / 2.0, 0.0);
    let place = |rank: usize| {
        let offset = pitch * vec2((rank % columns) as f32, (rank / columns) as f32);
        Rect::from_min_size(corner + offset, Vec2::splat(pitch - NARROW_GAP))
    };
    let per_page = (count - usize::from(count < known)).max(1);
    let (id, page_count) = (Id::unique("ways").with((round.stage.shape, marked.0)), found.len().div_ceil(per_page));
    let page = ui.data(|data| data.get_temp(id)).unwrap_or(marked.0 / per_page) % page_count.max(1);
    for (rank, index) in (page * per_page..known).take(per_page).enumerate() {
        paint(ui, place(rank), kit, index, found.get(index).map(Vec::as_slice), Some(marked));
        if index < found.len() {
            name_area(ui, place(rank), ("way", rank), Role::Image, &tr!("win-way", number = index + 1));
        }
    }
    if page_count > 1 {
        if kit.button(tr!("win-more-ways")).icon(Icon::FORWARD).icon_only().show_at(ui, place(per_page)) {
            ui.data_mut(|data| data.insert_temp(id, page + 1));
        }
    } else if per_page < known {
        kit.paint_icon(ui.painter(), Icon::MORE, place(per_page).center(), 20.0, kit.palette.faint);
    }
}

/// Paints the way at `index`, or its number if it is still to find. It has a coloured edge if it is the `marked` one.
fn paint(ui: &Ui, rect: Rect, kit: &Kit, index: usize, way: Option<&[Piece]>, marked: Option<(usize, Color32)>) {
    let palette = &kit.palette;
    let edge = marked.filter(|&(way, _)| way == index).map(|(_, colour)| Stroke::new(3.0, colour));
    let fill = if way.is_some() { palette.card } else { palette.well.gamma_multiply(0.6) };
    ui.painter().rect(rect, CARD_ROUNDING, fill, edge.unwrap_or(Stroke::new(1.0, palette.line)), StrokeKind::Inside);
    if let Some(way) = way {
        let view = View::filling(bounds(way), viewport(rect.shrink(0.12 * rect.width())));
        let easel = Easel { painter: ui.painter_at(rect), view, kit };
        for (rank, piece) in way.iter().enumerate() {
            easel.shape(piece, piece.pose.into(), kit.colour_of(piece, rank), Stroke::new(1.0, palette.card));
        }
    } else {
        let font = bold((0.36 * rect.width()).round().max(8.0));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, index + 1, font, palette.faint);
    }
}

fn tally_text(tally: Tally) -> String {
    match tally {
        Tally { found, known, is_complete: true } => tr!("task-ways-found", found = found, count = known),
        Tally { found, known, .. } if found < known => tr!("win-ways-at-least", found = found, count = known),
        Tally { found, .. } => tr!("win-ways-unknown", found = found),
    }
}

pub fn repeat_text(how: Repeat) -> &'static str {
    match how {
        Repeat::Same => tr!("task-same-way"),
        Repeat::Turned => tr!("task-turned-way"),
        Repeat::Mirrored => tr!("task-mirrored-way"),
    }
}
