//! Text that has to fit into a given room, in any language.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Ui, Vec2, vec2};

/// The shares of its size that text is tried at, until it fits.
const SHRINKING: [f32; 4] = [1.0, 0.93, 0.86, 0.79];
/// The size below which text is never shrunk, in points.
const MIN_SIZE: f32 = 10.5;

/// Lays `text` out within `room`. It is made a little smaller if need be, takes as many lines as the room has without
/// breaking a word, and only then is cut short. `align` is for the lines among themselves.
pub fn fitted(painter: &Painter, text: &str, font: &FontId, room: Vec2, align: Align) -> Arc<Galley> {
    let laid_out = |share: f32, may_wrap: bool| {
        let font = FontId { size: (share * font.size).round().max(MIN_SIZE.min(font.size)), ..font.clone() };
        let rows = (room.y / painter.fonts_mut(|fonts| fonts.row_height(&font))) as usize;
        let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, room.x.max(0.0));
        (job.wrap.max_rows, job.halign) = (if may_wrap { rows.max(1) } else { 1 }, align);
        (job.wrap.break_anywhere, job.break_on_newline) = (job.wrap.max_rows == 1, false);
        painter.layout_job(job)
    };
    let on_one_line = SHRINKING[..2].iter().map(|&share| laid_out(share, false));
    let wrapped = SHRINKING[1..].iter().map(|&share| laid_out(share, true));
    let best = on_one_line.chain(wrapped).find(|galley| !galley.elided && !breaks_a_word(galley));
    best.unwrap_or_else(|| laid_out(SHRINKING[SHRINKING.len() - 1], true))
}

/// Whether a line of `galley` ends within a word of a script that has spaces.
fn breaks_a_word(galley: &Galley) -> bool {
    const FIRST_IDEOGRAPH: char = '\u{2e80}';
    let is_in_word = |glyph: &egui::epaint::text::Glyph| glyph.chr.is_alphabetic() && glyph.chr < FIRST_IDEOGRAPH;
    galley
        .rows
        .array_windows()
        .any(|[line, next]| line.glyphs.last().is_some_and(is_in_word) && next.glyphs.first().is_some_and(is_in_word))
}

/// Paints `text` at the place `align` within `rect`, [`fitted`] to it. Returns the rectangle that it covers.
pub fn paint_within(painter: &Painter, rect: Rect, align: Align2, text: &str, font: &FontId, colour: Color32) -> Rect {
    let galley = fitted(painter, text, font, rect.size(), align.x());
    let covered = align.align_size_within_rect(galley.size(), rect);
    painter.galley(covered.min - galley.rect.min.to_vec2(), galley, colour);
    covered
}

/// Paints one line of text with its `pivot` at `at`, [`fitted`] to `width`. Returns the rectangle that it covers.
#[expect(clippy::needless_pass_by_value, reason = "a font is made in the call, as for egui's own `text`")]
pub fn paint_text(ui: &Ui, pivot: Align2, at: Pos2, width: f32, text: &str, font: FontId, colour: Color32) -> Rect {
    let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let room = pivot.anchor_size(at, vec2(width.clamp(0.0, ui.ctx().content_rect().width()), height));
    paint_within(ui.painter(), room, Align2([pivot.x(), Align::Center]), text, &font, colour)
}
