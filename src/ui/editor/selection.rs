//! The inspector's page on pieces: the exact position and colour of the selected ones, and the piece set.

use egui::{Color32, Label, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::fields::{FieldLabel, LABEL_WIDTH, checked_field, number_line, section};
use crate::app::actions::Action;
use crate::app::board::piece_name;
use crate::app::dialogs::{Dialog, NameFor};
use crate::app::editor::{Editor, Intent, Measure};
use crate::app::studio::Studio;
use crate::format::puzzle_xml;
use crate::language::tr;
use crate::library::shown_set;
use crate::model::Colour;
use crate::ui::icons::Icon;
use crate::ui::keys::{COPY, PASTE};
use crate::ui::kit::Kit;
use crate::ui::theme::TARGET;
use crate::ui::widgets::{cells, line};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, count) = (studio.now().seconds, studio.tabs.editing.editor.board().selection().len());
    match studio.tabs.editing.editor.board().selected() {
        None => {
            let words = if kit.is_touch { tr!("editor-select-by-touch") } else { tr!("editor-select-by-mouse") };
            ui.add(Label::new(kit.note(words)).wrap());
        }
        Some(index) if count == 1 => {
            let piece = piece_name(studio.tabs.editing.editor.pieces(), index);
            section(ui, kit, &tr!("editor-piece", number = index + 1, piece = piece));
        }
        Some(_) => section(ui, kit, &tr!("count-pieces", count = count)),
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let mut next = cells(rect, 5, 0.0);
    let button = |name, icon: Icon| kit.button(name).icon(icon).icon_only().flat();
    button(tr!("editor-select-all"), Icon::SELECT_ALL).act(ui, next(), Action::SelectAll, studio);
    button(tr!("editor-duplicate"), Icon::DUPLICATE).act(ui, next(), Action::Duplicate, studio);
    if button(tr!("editor-copy"), Icon::SAVE_AS).key(Some(COPY)).enabled(count > 0).show_at(ui, next()) {
        ui.ctx().copy_text(studio.tabs.editing.copy().unwrap_or_default());
    }
    if button(tr!("editor-paste"), Icon::PASTE)
        .key(Some(PASTE))
        .enabled(studio.tabs.editing.can_paste())
        .show_at(ui, next())
    {
        studio.tabs.editing.paste(None, now);
    }
    let merge = button(tr!("editor-merge"), Icon::MERGE).tip(tr!("editor-merge-tip"));
    merge.enabled(count > 1).act(ui, next(), Action::Merge, studio);
    for (name, measure) in [
        (tr!("editor-across"), Measure::X),
        (tr!("editor-down"), Measure::Y),
        (tr!("editor-angle"), Measure::Angle),
        (tr!("editor-scale"), Measure::Scale),
    ] {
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
    let label = FieldLabel { key: "colour", name: tr!("editor-colour"), width: LABEL_WIDTH };
    if let Some(problem) = line(ui, |ui| checked_field(ui, kit, studio, label, current.to_string(), apply)) {
        kit.problem(ui, &problem.to_string());
    }
    let side = ui.available_width() / (Colour::COUNT / 2) as f32;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for colour in (0..Colour::COUNT).map(Colour::of_piece) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side.floor()), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    colour == current,
                    tr!("editor-colour-code", code = colour),
                )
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
    section(ui, kit, tr!("editor-piece-set"));
    ui.label(kit.note(studio.tabs.editing.editor.set().map_or_else(
        || tr!("editor-set-unnamed", count = pieces.len()),
        |set| tr!("editor-set-named", count = pieces.len(), set = shown_set(&set.title)),
    )));
    if kit
        .button(tr!("editor-save-set"))
        .icon(Icon::SAVE)
        .tip(tr!("editor-save-set-tip"))
        .enabled(!pieces.is_empty())
        .show_wide(ui, width)
    {
        studio.ask(Dialog::Name(NameFor::Set, String::new()));
    }
    if kit.button(tr!("editor-edit-start")).icon(Icon::EDIT).tip(tr!("editor-edit-start-tip")).show_wide(ui, width) {
        studio.request(Intent::edit_start(studio.library()));
    }
}
