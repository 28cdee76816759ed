//! The one painted text field. egui's `TextEdit` takes the keys, but can place a caret only in left-to-right text, so
//! any other text is drawn here.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align2, Color32, FontId, Galley, Id, Margin, Pos2, Rangef, Rect, Response, Stroke, TextBuffer, TextEdit, Ui, pos2,
};

use super::direction::{self, LetterPlace, has_right_to_left_letters, letter_places, runs_from_right};
use super::kit::Kit;
use super::text::paint_within;
use super::theme::regular;

const MAX_LINE_CHARACTERS: usize = 1024;
const FONT_SIZE: f32 = 14.0;
/// The space between a field's text and its left and right edges, in points.
const PADDING: i8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Line,
    /// One line, with a dot for each character.
    Secret,
    Lines,
}

#[derive(Clone, Copy)]
pub struct TextField<'a> {
    pub id: Id,
    /// The field's name for screen readers.
    pub name: &'a str,
    /// The placeholder that the field shows while it is empty.
    pub hint: &'a str,
    pub kind: FieldKind,
}

impl TextField<'_> {
    /// Shows the field. A placeholder that is too long for its line is made smaller or wrapped, where egui would cut it.
    pub fn show(self, ui: &mut Ui, kit: &Kit, text: &mut String, size: egui::Vec2) -> Response {
        let (room, colour) = (size - 2.0 * egui::vec2(PADDING.into(), 2.0), ui.visuals().weak_text_color());
        let hint_width = ui.painter().layout_no_wrap(self.hint.to_owned(), font(), colour).size().x;
        if self.kind == FieldKind::Lines || hint_width <= room.x - 2.0 {
            return self.show_text(ui, kit, text, size);
        }
        let response = Self { hint: "", ..self }.show_text(ui, kit, text, size);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_placeholder(self.hint));
        if text.is_empty() {
            let place = Rect::from_center_size(response.rect.center(), room);
            paint_within(ui.painter(), place, Align2::LEFT_CENTER, self.hint, &font(), colour);
        }
        response
    }

    fn show_text(self, ui: &mut Ui, kit: &Kit, text: &mut String, size: egui::Vec2) -> Response {
        if text.is_empty() || !direction::is_mirrored() && !has_right_to_left_letters(text) {
            return ui.add_sized(size, self.edit(kit, text)).accessible_name(self.name);
        }
        // A mirrored layout has swapped the arrow keys already.
        if runs_from_right(text) != direction::is_mirrored() && ui.memory(|memory| memory.has_focus(self.id)) {
            ui.input_mut(|input| direction::swap_arrows(&mut input.events));
        }
        let (selection_before, visuals) = (self.selection(ui), ui.visuals().clone());
        (ui.visuals_mut().selection.bg_fill, ui.visuals_mut().text_cursor.stroke) =
            (Color32::TRANSPARENT, Stroke::NONE);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| invisible(ui, &self.shown(text.as_str()));
        let response = ui.add_sized(size, self.edit(kit, text).layouter(&mut layouter).clip_text(true));
        *ui.visuals_mut() = visuals;

        let shown = self.shown(text);
        let lines = self.lay_out(ui, &shown, response.rect, selection_before.map(|range| range.primary));
        if let Some(pointer) = response.interact_pointer_pos() {
            self.select_at(ui, &response, &lines, pointer, selection_before);
        }
        let selection = self.selection(ui).filter(|_| response.has_focus());
        if selection != selection_before.filter(|_| response.has_focus()) {
            ui.ctx().request_repaint();
        }
        for line in &lines {
            line.paint(ui, kit, response.rect, selection);
        }
        response.accessible_name(self.name)
    }

    fn edit<'t>(self, kit: &Kit, text: &'t mut String) -> TextEdit<'t> {
        let edit = if self.kind == FieldKind::Lines {
            TextEdit::multiline(text).margin(PADDING)
        } else {
            let edit = TextEdit::singleline(text).align(Align2::LEFT_CENTER).char_limit(MAX_LINE_CHARACTERS);
            edit.margin(Margin::symmetric(PADDING, 4)).password(self.kind == FieldKind::Secret)
        };
        edit.id(self.id).hint_text(self.hint.to_owned()).text_color(kit.palette.text)
    }

    fn shown(self, text: &str) -> String {
        if self.kind == FieldKind::Secret { "•".repeat(text.chars().count()) } else { text.to_owned() }
    }

    fn selection(self, ui: &Ui) -> Option<CCursorRange> {
        TextEdit::load_state(ui.ctx(), self.id)?.cursor.char_range()
    }

    /// Places each line of `text` in the field at `rect`. A line that is too long is moved to keep `caret` in sight.
    fn lay_out<'t>(self, ui: &Ui, text: &'t str, rect: Rect, caret: Option<CCursor>) -> Vec<Line<'t>> {
        let (inner, height) = (rect.shrink(PADDING.into()), invisible(ui, "").size().y);
        let mut top = if self.kind == FieldKind::Lines { inner.top() } else { rect.center().y - height / 2.0 };
        let (mut lines, mut first) = (Vec::new(), 0);
        for text in text.split('\n') {
            let places = letter_places(ui.painter(), text, &font());
            let width = places.iter().map(|place| place.start.max(place.end)).fold(0.0, f32::max);
            let rect = Rect::from_min_size(pos2(inner.left(), top), egui::vec2(width, height));
            let mut line = Line { text, first, places, rect };
            if let Some(x) = caret.and_then(|caret| line.caret_x(caret.index.into())) {
                line.rect = rect.translate(egui::vec2((inner.right() - x).min(0.0), 0.0));
            }
            (first, top) = (first + line.places.len() + 1, top + height);
            lines.push(line);
        }
        lines
    }

    /// Moves the caret to the pointer. A drag or Shift selects from where it was, and a double click selects the line.
    fn select_at(self, ui: &Ui, response: &Response, lines: &[Line<'_>], pointer: Pos2, before: Option<CCursorRange>) {
        let Some(line) = lines.iter().find(|line| pointer.y < line.rect.bottom()).or(lines.last()) else { return };
        let (all, is_new) = (line.carets(), ui.input(|input| input.pointer.any_pressed() && !input.modifiers.shift));
        let distance = |index: &usize| line.caret_x(*index).map_or(f32::MAX, |x| (x - pointer.x).abs());
        let nearest = CCursor::new(all.clone().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default());
        let selection = match before {
            _ if response.double_clicked() => CCursorRange::two(CCursor::new(*all.start()), CCursor::new(*all.end())),
            Some(before) if !is_new => CCursorRange::two(before.secondary, nearest),
            _ => CCursorRange::one(nearest),
        };
        select(ui, self.id, selection);
    }
}

fn font() -> FontId {
    regular(FONT_SIZE)
}

/// Lays `text` out with nothing to see and one glyph for each character, which is what egui's editing relies on.
fn invisible(ui: &Ui, text: &str) -> Arc<Galley> {
    let job = |text: String| LayoutJob::simple(text, font(), Color32::TRANSPARENT, f32::INFINITY);
    let mut galley = ui.painter().layout_job(job(text.replace(|letter| letter != '\n', " ")));
    let blank = Arc::make_mut(&mut galley);
    blank.job = Arc::new(job(text.to_owned()));
    // Screen readers are given the glyphs' characters.
    let glyphs = blank.rows.iter_mut().flat_map(|row| &mut Arc::make_mut(&mut row.row).glyphs);
    glyphs.zip(text.chars().filter(|&letter| letter != '\n')).for_each(|(glyph, letter)| glyph.chr = letter);
    galley
}

/// One line of a field.
struct Line<'t> {
    text: &'t str,
    /// How many characters of the field's text come before the line.
    first: usize,
    places: Vec<LetterPlace>,
    rect: Rect,
}

impl Line<'_> {
    /// The positions in the field's text that a caret on this line can have.
    fn carets(&self) -> std::ops::RangeInclusive<usize> {
        self.first..=self.first + self.places.len()
    }

    /// Converts a distance from the line's left end on the screen to a place in the layout.
    fn x(&self, distance: f32) -> f32 {
        if direction::is_mirrored() { self.rect.right() - distance } else { self.rect.left() + distance }
    }

    /// Where the caret is drawn after `index` characters of the field's text, or `None` if that is on another line.
    fn caret_x(&self, index: usize) -> Option<f32> {
        Some(self.x(match index.checked_sub(self.first)? {
            0 => self.places.first().map_or(0.0, |place| place.start),
            after => self.places.get(after - 1)?.end,
        }))
    }

    fn paint(&self, ui: &Ui, kit: &Kit, field: Rect, selection: Option<CCursorRange>) {
        let painter = ui.painter_at(field.shrink2(egui::vec2(f32::from(PADDING) - 2.0, 0.0)));
        let selected = selection.map_or(0..0, |selection| {
            let [start, end] = selection.sorted_cursors();
            start.index.into()..end.index.into()
        });
        for (_, place) in self.carets().zip(&self.places).filter(|(index, _)| selected.contains(index)) {
            let across = Rangef::new(self.x(place.start), self.x(place.end)).as_positive();
            painter.rect_filled(Rect::from_x_y_ranges(across, self.rect.y_range()), 0, ui.visuals().selection.bg_fill);
        }
        painter.text(self.rect.min, Align2::LEFT_TOP, self.text, font(), kit.palette.text);
        if let Some(x) = selection.and_then(|selection| self.caret_x(selection.primary.index.into())) {
            painter.vline(x, self.rect.y_range(), ui.visuals().text_cursor.stroke);
        }
    }
}

fn select(ui: &Ui, field: Id, selection: CCursorRange) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    state.cursor.set_char_range(Some(selection));
    state.store(ui.ctx(), field);
}

/// Selects all the `text` of a field, so that typing replaces it.
pub fn select_text(ui: &Ui, field: Id, text: &str) {
    select(ui, field, CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count())));
}
