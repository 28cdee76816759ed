//! The finale of a chapter: all its figures as the player built them, their stars, and what comes next.

use egui::{Align2, Color32, Context, Id, LayerId, Modal, Order, Pos2, Rect, Role, Ui, Vec2, vec2};

use super::{onwards, tile};
use crate::app::play::Chapter;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::paint::confetti;
use crate::ui::text::paint_within;
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, TARGET, bold};
use crate::ui::thumbnails::Subject;
use crate::ui::widgets::{Cut as _, announce, name_area, paint_text};

/// The greatest width of the card's contents, and the greatest side of one figure, in points.
const MAX_WIDTH: f32 = 820.0;
const MAX_FIGURE_SIDE: f32 = 170.0;
/// The most figures that are shown. More would be too small to know.
const MAX_FIGURES: usize = 120;
/// The seconds in which all the figures appear, one after another, and in which each grows to its size.
const PARADE_SECONDS: f64 = 1.2;
const GROWING_SECONDS: f64 = 0.25;
/// The seconds from one burst of confetti to the next.
const BURST_SECONDS: f64 = 0.45;

/// Shows the finale, if one is open. Returns whether it is.
pub fn show(context: &Context, kit: &Kit, studio: &mut Studio) -> bool {
    let finale = studio.tabs.play.finale().filter(|_| studio.dialogs.current().is_none());
    let Some((chapter, age)) = finale.map(|(chapter, age)| (chapter.clone(), age)) else { return false };
    let (age, screen) = (if kit.reduces_motion { f64::MAX } else { age }, context.content_rect());
    let room = screen.size() - Vec2::splat(if kit.is_narrow || kit.is_low { 40.0 } else { 90.0 });
    let (width, header) = (room.x.min(MAX_WIDTH), if kit.is_low { 60.0 } else { 76.0 });
    let playable = chapter.items.iter().copied().filter(|&index| studio.library().entries()[index].puzzle.is_ok());
    let figures: Vec<usize> = playable.take(MAX_FIGURES).collect();
    let around = header + onwards::HEIGHT + 2.0 * GAP + 2.0 * GAP;
    let (columns, side) = grid(figures.len(), vec2(width - GAP, room.y - around));
    let height = around + side * figures.len().div_ceil(columns) as f32;

    let modal = Modal::new(Id::unique("finale")).frame(kit.floating_frame());
    let response = modal.backdrop_color(Color32::from_black_alpha(110)).show(context, |ui| {
        let (_, mut rest) = ui.allocate_space(vec2(width, height));
        let (mut top, mut foot) = (rest.cut_top(header, GAP), rest.cut_bottom(onwards::HEIGHT, GAP));
        let close = top.cut_right(TARGET, 0.0).cut_top(TARGET, 0.0);
        heading(ui, top, kit, &chapter);
        ui.painter().rect_filled(rest, CARD_ROUNDING, Palette::GOLD.gamma_multiply(0.12));
        for (rank, &index) in figures.iter().enumerate() {
            let (row, column) = (rank / columns, rank % columns);
            let in_row = columns.min(figures.len() - row * columns);
            let offset = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 + 0.5) * side;
            let due = PARADE_SECONDS * rank as f64 / figures.len() as f64;
            let square = Rect::from_center_size(rest.center_top() + vec2(0.0, GAP) + offset, Vec2::splat(side));
            paint_figure(ui, square, kit, studio, index, ((age - due) / GROWING_SECONDS).clamp(0.0, 1.0) as f32);
        }
        let button = foot.cut_right((foot.width() - 84.0).min(340.0), GAP);
        stars(ui, foot, kit, studio, &chapter);
        onwards::show(ui, button, kit, studio);
        kit.button(tr!("common-close")).icon(Icon::CLOSE).icon_only().flat().show_at(ui, close)
    });
    // A tap beside the card does not close it, since it may have been meant for the board a moment before.
    if response.inner {
        studio.tabs.play.close_finale();
    }
    let painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("finale confetti")));
    for (burst, across) in [0.2, 0.8, 0.5].into_iter().enumerate() {
        let (from, age) = (screen.lerp_inside(vec2(across, 0.3)), age - BURST_SECONDS * burst as f64);
        if age < 0.0 || confetti(&painter, from, age.min(99.0) as f32) {
            context.request_repaint();
        }
    }
    true
}

/// Returns the number of columns and the side of the squares with which `count` figures fill `room` best.
fn grid(count: usize, room: Vec2) -> (usize, f32) {
    let side = |columns: usize| {
        (room.x / columns as f32).min(room.y / count.div_ceil(columns) as f32).clamp(8.0, MAX_FIGURE_SIDE).floor()
    };
    // Of equally large squares, those in the fewest and most even rows look best.
    let columns = (1..=count).map(|rows| count.div_ceil(rows)).max_by_key(|&columns| (side(columns) as u32, columns));
    columns.map_or((1, 0.0), |columns| (columns, side(columns)))
}

/// Paints the medal of a finished chapter.
pub fn paint_medal(ui: &Ui, kit: &Kit, centre: Pos2, radius: f32) {
    ui.painter().circle_filled(centre, radius, Palette::GOLD);
    kit.paint_icon(ui.painter(), Icon::SCORES, centre, (1.3 * radius).round(), Color32::WHITE);
}

fn heading(ui: &Ui, mut rect: Rect, kit: &Kit, chapter: &Chapter) {
    let name = tr!("finale-solved", chapter = chapter.name);
    announce(&name_area(ui, rect, "finale", Role::Heading, &name));
    let medal = rect.cut_left(if kit.is_narrow { 48.0 } else { rect.height() }, 14.0);
    paint_medal(ui, kit, medal.center(), medal.width() / 2.0);
    let (praise, size) = (rect.cut_top(0.38 * rect.height(), 0.0), if kit.is_narrow { 20.0 } else { 32.0 });
    paint_within(ui.painter(), praise, Align2::LEFT_BOTTOM, tr!("finale-heading"), &bold(16.0), kit.palette.accent);
    paint_within(ui.painter(), rect, Align2::LEFT_CENTER, &chapter.name.to_string(), &bold(size), kit.palette.text);
}

/// Shows how many of the chapter's stars the player has.
fn stars(ui: &Ui, mut rect: Rect, kit: &Kit, studio: &Studio, chapter: &Chapter) {
    let (progress, entries) = (studio.tabs.play.roster.progress(), studio.library().entries());
    let count: usize = chapter.items.iter().map(|&index| progress.standing(entries[index].shape()).stars()).sum();
    name_area(ui, rect, "chapter's stars", Role::Label, &tr!("bar-stars", count = count));
    let size = if kit.is_narrow { 26.0 } else { 40.0 };
    kit.paint_icon(ui.painter(), Icon::STAR, rect.cut_left(size, 6.0).center(), size, Palette::GOLD);
    // Little ones have only one level, and so no more stars to get.
    let words = if studio.settings().little_ones || rect.width() < 140.0 {
        count.to_string()
    } else {
        tr!("finale-stars", count = count, total = Level::ALL.len() * chapter.playable)
    };
    paint_text(ui, Align2::LEFT_CENTER, rect.left_center(), rect.width(), &words, bold(20.0), kit.palette.text);
}

/// Paints the figure at the library's `index` in `square`, as the player built it, at `grown` times its size.
fn paint_figure(ui: &Ui, square: Rect, kit: &Kit, studio: &Studio, index: usize, grown: f32) {
    let entry = &studio.library().entries()[index];
    let Ok(puzzle) = &entry.puzzle else { return };
    let win = studio.tabs.play.roster.progress().latest_win(entry.shape()).map(AsRef::as_ref);
    let (square, pixels) = tile::snap_to_pixels(ui, square.expand(0.06 * square.width()));
    let picture = kit.thumbnails.borrow_mut().solved(ui.ctx(), Subject::of(puzzle), win, pixels, kit.has_safe_colours);
    if let Some((texture, tint)) = picture.filter(|_| grown > 0.0) {
        ui.painter().image(texture, square.scale_from_center(grown), FULL_UV, tint);
    }
}
