//! The parts that the online pages share: a row of a list, a note, and the current error.

use egui::{Label, Rect, Ui, vec2};

use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::button::Button;
use crate::ui::kit::Kit;
use crate::ui::text::RowText;
use crate::ui::theme::TARGET;
use crate::ui::widgets::Cut as _;

/// Shows a row with `title` over `detail`, and `buttons` at the right, whose names for screen readers include the
/// title. Returns the index of the button that was pressed.
pub fn list_row(ui: &mut Ui, kit: &Kit, title: &str, detail: &str, buttons: &[Button<'_>]) -> Option<usize> {
    let (strip_width, mut pressed) = (buttons.iter().map(|button| button.width(ui) + 4.0).sum::<f32>() - 4.0, None);
    let text = RowText::new(ui, &kit.palette, title, detail, ui.available_width() - strip_width - 4.0);
    let (id, mut rect) = ui.allocate_space(vec2(ui.available_width(), text.height().max(TARGET)));
    let mut strip = Rect::from_center_size(rect.cut_right(strip_width, 4.0).center(), vec2(strip_width, TARGET));
    text.show(ui, id, rect);
    for (index, button) in buttons.iter().enumerate() {
        let response = button.respond_at(ui, strip.cut_left(button.width(ui), 4.0), id.with(index));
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
