//! The parts that the online pages share: a row of a list, a note, and the current error.

use egui::{Label, Rect, Ui, vec2};

use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::button::Button;
use crate::ui::kit::Kit;
use crate::ui::text::RowText;
use crate::ui::theme::TARGET;
use crate::ui::widgets::Cut as _;

/// The least width of a row's text, in points. If the buttons leave it less, they go on a line of their own.
const MIN_TEXT_WIDTH: f32 = 80.0;

/// Shows a row with `title` over `detail`, and `buttons` at the right, whose names for screen readers include the
/// title. Returns the index of the button that was pressed.
pub fn list_row(ui: &mut Ui, kit: &Kit, title: &str, detail: &str, buttons: &[Button<'_>]) -> Option<usize> {
    let (strip_width, mut pressed) = (buttons.iter().map(|button| button.width(ui) + 4.0).sum::<f32>() - 4.0, None);
    let (width, beside) = (ui.available_width(), ui.available_width() - strip_width - 4.0);
    let is_stacked = beside < MIN_TEXT_WIDTH;
    let text = RowText::new(ui, &kit.palette, title, detail, if is_stacked { width } else { beside });
    let height = if is_stacked { text.height() + 4.0 + TARGET } else { text.height().max(TARGET) };
    let (id, mut rect) = ui.allocate_space(vec2(width, height));
    let mut strip = if is_stacked {
        rect.cut_bottom(TARGET, 4.0)
    } else {
        Rect::from_center_size(rect.cut_right(strip_width, 4.0).center(), vec2(strip_width, TARGET))
    };
    text.show(ui, id, rect);
    let scale = (width / strip_width).min(1.0);
    for (index, button) in buttons.iter().enumerate() {
        let response = button.respond_at(ui, strip.cut_left(scale * button.width(ui), scale * 4.0), id.with(index));
        if response.accessible_name(tr!("online-row-button", button = button.label(), title = title)).clicked() {
            pressed = Some(index);
        }
    }
    pressed
}

pub fn note(ui: &mut Ui, kit: &Kit, words: &str) {
    ui.add(Label::new(kit.note(words)).wrap());
}

pub fn problem(ui: &mut Ui, kit: &Kit, studio: &Studio) {
    if let Some(problem) = studio.dialogs.problem() {
        kit.problem(ui, &problem.to_string());
    }
}
