//! The inspector's page on pieces: the exact position and colour of the selected ones, and the piece set.

use egui::{Color32, Label, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::fields::{FieldLabel, LABEL_WIDTH, checked_field, number_line, section};
use crate::app::actions::Action;
use crate::app::board::piece_name;
use crate::app::dialogs::{Dialog, NameFor};
use crate::app::editor::{Editor, Intent, Measure};
use crate::app::studio::Studio;
use crate::format::puzzle_xml;
use crate::model::Colour;
use crate::ui::icons::Icon;
use crate::ui::keys::{COPY, PASTE};
use crate::ui::kit::Kit;
use crate::ui::theme::TARGET;
use crate::ui::widgets::{cells, counted, line};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, count) = (studio.now().seconds, studio.tabs.editing.editor.board().selection().len());
    match studio.tabs.editing.editor.board().selected() {
        None => {
            let words = if kit.is_touch {
                "Tap a piece to select it, or select them all."
            } else {
                "Click a piece to select it. Shift-click adds another, and Shift-drag draws a box around several."
            };
            ui.add(Label::new(kit.note(words)).wrap());
        }
        Some(index) if count == 1 => {
            section(
                ui,
                kit,
                &format!("Piece {}, {}", index + 1, piece_name(studio.tabs.editing.editor.pieces(), index)),
            );
        }
        Some(_) => section(ui, kit, &format!("{count} pieces")),
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let mut next = cells(rect, 5, 0.0);
    let button = |name, icon: Icon| kit.button(name).icon(icon).icon_only().flat();
    button("Select all", Icon::SELECT_ALL).act(ui, next(), Action::SelectAll, studio);
    button("Duplicate", Icon::DUPLICATE).act(ui, next(), Action::Duplicate, studio);
    if button("Copy", Icon::SAVE_AS).key(Some(COPY)).enabled(count > 0).show_at(ui, next()) {
        ui.ctx().copy_text(studio.tabs.editing.copy().unwrap_or_default());
    }
    if button("Paste", Icon::PASTE).key(Some(PASTE)).enabled(studio.tabs.editing.can_paste()).show_at(ui, next()) {
        studio.tabs.editing.paste(None, now);
    }
    let merge = button("Merge", Icon::MERGE).tip("Makes one piece of neighbours");
    merge.enabled(count > 1).act(ui, next(), Action::Merge, studio);
    for (name, measure) in
        [("Across", Measure::X), ("Down", Measure::Y), ("Angle", Measure::Angle), ("Scale", Measure::Scale)]
    {
        if let Some(value) = studio.tabs.editing.editor.measure(measure) {
            number_line(ui, kit, studio, measure, name, value, |editor, value| editor.set_measure(measure, value, now));
        }
    }
    colours(ui, kit, studio, now);
    piece_set(ui, kit, studio);
}

fn colours(ui: &mut Ui, kit: &Kit, studio: &mut Studio, now: f64) {
    let Some(current) = studio.tabs.editing.editor.selection().last().and_then(|piece| piece.colour) else { return };
    let apply = |editor: &mut Editor, text: &str| puzzle_xml::colour(text).map(|colour| editor.set_colour(colour, now));
    let label = FieldLabel { key: "colour", name: "Colour", width: LABEL_WIDTH };
    if let Some(problem) = line(ui, |ui| checked_field(ui, kit, studio, label, current.to_string(), apply)) {
        kit.problem(ui, &problem.to_string());
    }
    let side = ui.available_width() / (Colour::COUNT / 2) as f32;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for colour in (0..Colour::COUNT).map(Colour::of_piece) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side.floor()), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, true, colour == current, format!("Colour {colour}"))
            });
            let ([red, green, blue], ring) = (colour.0, if colour == current { 2.5 } else { 0.0 });
            ui.painter().circle(
                rect.center(),
                0.36 * side,
                Color32::from_rgb(red, green, blue),
                Stroke::new(ring, kit.palette.text),
            );
            kit.paint_focus(ui, &response, 12);
            if response.clicked() {
                studio.tabs.editing.editor.set_colour(colour, now);
            }
        }
    });
}

fn piece_set(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (pieces, width) = (studio.tabs.editing.editor.pieces(), ui.available_width());
    section(ui, kit, "Piece set");
    let name = studio.tabs.editing.editor.set().map_or("no named set", |set| &set.title);
    ui.label(kit.note(format!("{}: {name}", counted(pieces.len(), "piece"))));
    if kit
        .button("Save as a set")
        .icon(Icon::SAVE)
        .tip("New then offers these pieces")
        .enabled(!pieces.is_empty())
        .show_wide(ui, width)
    {
        studio.ask(Dialog::Name(NameFor::Set, String::new()));
    }
    if kit
        .button("Edit start positions")
        .icon(Icon::EDIT)
        .tip("Where the pieces lie when a game starts")
        .show_wide(ui, width)
    {
        studio.request(Intent::edit_start(studio.library()));
    }
}
