//! Text that has to fit into a given room, in any language.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Label, Layout, Painter, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::theme::{Palette, bold, regular};
use crate::language::characters::is_unspaced;

/// The shares of its size that text is tried at, until it fits.
const SHRINKING: [f32; 4] = [1.0, 0.93, 0.86, 0.79];
/// The size below which text is never shrunk, in points.
const MIN_SIZE: f32 = 10.5;

/// Lays `text` out within `room`. It is made a little smaller if need be, takes as many lines as the room has without
/// breaking a word, and only then is cut short. `align` is for the lines among themselves.
pub fn fitted(painter: &Painter, text: &str, font: &FontId, room: Vec2, align: Align) -> Arc<Galley> {
    coloured(painter, text, font, Color32::PLACEHOLDER, room, align)
}

/// Lays `text` out [`fitted`] and in `colour`, as a label needs it.
fn coloured(painter: &Painter, text: &str, font: &FontId, colour: Color32, room: Vec2, align: Align) -> Arc<Galley> {
    let laid_out = |share: f32, may_wrap: bool, lines: Option<&str>| {
        let font = FontId { size: (share * font.size).round().max(MIN_SIZE.min(font.size)), ..font.clone() };
        let rows = (room.y / painter.fonts_mut(|fonts| fonts.row_height(&font))) as usize;
        let mut job = LayoutJob::simple(lines.unwrap_or(text).to_owned(), font, colour, room.x.max(0.0));
        (job.wrap.max_rows, job.halign) = (if may_wrap { rows.max(1) } else { 1 }, align);
        (job.wrap.break_anywhere, job.break_on_newline) = (job.wrap.max_rows == 1, lines.is_some());
        painter.layout_job(job)
    };
    let on_one_line = SHRINKING[..2].iter().map(|&share| laid_out(share, false, None));
    let wrapped = SHRINKING[1..].iter().map(|&share| laid_out(share, true, None));
    let halved = std::iter::once_with(|| halved_at_space(text)).flatten();
    let halved = halved.map(|lines| laid_out(SHRINKING[1], true, Some(&lines))).filter(|galley| galley.rows.len() == 2);
    let best = on_one_line.chain(halved).chain(wrapped).find(|galley| is_whole(galley));
    best.unwrap_or_else(|| laid_out(SHRINKING[SHRINKING.len() - 1], true, None))
}

/// Breaks Japanese `text` into two lines at the space nearest its middle. Text for children has spaces between its
/// words, but egui would break it anywhere.
fn halved_at_space(text: &str) -> Option<String> {
    let spaces = text.match_indices(' ').map(|(at, _)| at).filter(|&at| text[..at].ends_with(is_unspaced));
    let at = spaces.min_by_key(|at| at.abs_diff(text.len() / 2))?;
    Some(format!("{}\n{}", &text[..at], &text[at + 1..]))
}

fn is_whole(galley: &Galley) -> bool {
    !galley.elided && !breaks_a_word(galley)
}

/// Whether a line of `galley` ends within a word of a script that has spaces.
fn breaks_a_word(galley: &Galley) -> bool {
    let is_in_word = |glyph: &egui::epaint::text::Glyph| glyph.chr.is_alphabetic() && !is_unspaced(glyph.chr);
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

/// Whether `text` can be [`fitted`] to one line of `width` without being cut short.
pub fn fits_line(ui: &Ui, text: &str, font: &FontId, width: f32) -> bool {
    fits(ui, text, font, vec2(width, 0.0))
}

/// Whether `text` can be [`fitted`] to `room` without being cut short or having a word broken.
pub fn fits(ui: &Ui, text: &str, font: &FontId, room: Vec2) -> bool {
    is_whole(&fitted(ui.painter(), text, font, room, Align::LEFT))
}

/// Returns a label that is [`fitted`] to the available width and to `height`, or to one line if that is higher.
pub fn fitted_label(ui: &Ui, text: &str, font: &FontId, colour: Color32, height: f32) -> Label {
    Label::new(coloured(ui.painter(), text, font, colour, vec2(ui.available_width(), height), Align::LEFT))
}

/// A title over its details, for a row of a list. The row has to be as high as they need.
pub struct RowText {
    title: Arc<Galley>,
    detail: Option<Arc<Galley>>,
}

impl RowText {
    const LINE_GAP: f32 = 3.0;
    const MAX_TITLE_HEIGHT: f32 = 40.0;

    pub fn new(ui: &Ui, palette: &Palette, title: &str, detail: &str, width: f32) -> Self {
        let laid_out =
            |text, font, colour, height| coloured(ui.painter(), text, &font, colour, vec2(width, height), Align::LEFT);
        let window = ui.ctx().content_rect();
        Self {
            title: laid_out(title, bold(15.0), palette.text, Self::MAX_TITLE_HEIGHT),
            detail: (!detail.is_empty()).then(|| laid_out(detail, regular(13.0), palette.faint, window.height())),
        }
    }

    pub fn height(&self) -> f32 {
        self.title.size().y + self.detail.as_ref().map_or(0.0, |detail| Self::LINE_GAP + detail.size().y)
    }

    /// Shows the text at the left of `rect`, half way down.
    pub fn show(self, ui: &mut Ui, key: impl egui::AsIdSalt, rect: Rect) {
        let place = Rect::from_center_size(rect.center(), vec2(rect.width(), self.height()));
        let mut ui = ui.new_child(UiBuilder::new().id_salt(key).max_rect(place).layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = Self::LINE_GAP;
        for galley in std::iter::once(self.title).chain(self.detail) {
            ui.add(Label::new(galley));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::halved_at_space;

    #[test]
    fn only_japanese_with_spaces_is_halved() {
        assert_eq!(halved_at_space("まわして とりに しよう").unwrap(), "まわして\nとりに しよう");
        assert_eq!(["Turn it into a bird", "白天鹅的家"].map(halved_at_space), [None, None]);
    }
}
