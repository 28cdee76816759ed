//! The inspector beside the Editor's board. It leads with what players will see, and folds the rest away.

use egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::fields::{FieldLabel, explanation, label_width, section, text_field};
use super::{analysis, colours, docking, modes, preview, rules, task};
use crate::app::dialogs::{Dialog, NameFor};
use crate::app::editor::{Field, Intent};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_set;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::paint_within;
use crate::ui::theme::{GAP, TARGET, bold};
use crate::ui::widgets::{column, line};

const MARGIN: Vec2 = vec2(12.0, 10.0);
/// The width from which the inspector has two columns, in points.
const TWO_COLUMNS_FROM_WIDTH: f32 = 600.0;

type ShowPart = fn(&mut Ui, &Kit, &mut Studio);

pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    kit.paint_card(ui, rect);
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    let columns: &[(Rect, &[ShowPart])] = if rect.width() < TWO_COLUMNS_FROM_WIDTH {
        &[(rect, &[upper_half, lower_half])]
    } else {
        &[(left, &[upper_half]), (right, &[lower_half])]
    };
    for (index, &(rect, parts)) in columns.iter().enumerate() {
        // The scroll bar gets the margin, and covers nothing.
        column(ui, ("inspector", index), rect.shrink2(MARGIN).with_max_x(rect.right() - 2.0), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(rect.width() - 2.0 * MARGIN.x);
                for part in parts {
                    part(ui, kit, studio);
                }
            });
        });
    }
}

fn upper_half(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    preview::show(ui, kit, editor, now);
    task::show(ui, kit, editor, now);
    // Given pieces tie the figure to its place.
    if !editor.puzzle().has_given() {
        modes::show(ui, kit, editor, now);
    }
    docking::show(ui, kit, editor, now);
}

fn lower_half(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let now = studio.now().seconds;
    colours::palettes(ui, kit, &mut studio.tabs.editing.editor, now);
    let parts: [(&str, ShowPart); 4] = [
        (tr!("editor-details"), details),
        (tr!("editor-rules"), rules::moves),
        (tr!("editor-analysis"), analysis::show),
        (tr!("editor-verifier-settings"), rules::verifier),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, (name, contents)) in parts.into_iter().enumerate() {
        if fold(ui, kit, index, name) {
            ui.push_id(index, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                contents(ui, kit, studio);
                ui.add_space(GAP);
            });
        }
    }
}

/// Shows the heading of the folded part at `index`, and returns whether that part is open. Only one is at a time.
fn fold(ui: &mut Ui, kit: &Kit, index: usize, name: &str) -> bool {
    let (state, (_, rect)) = (Id::unique("open fold"), ui.allocate_space(vec2(ui.available_width(), TARGET)));
    let response = ui.interact(rect, state.with(index), Sense::click());
    let is_open = ui.data(|data| data.get_temp::<Option<usize>>(state)).flatten() == Some(index);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    let ink = if response.hovered() { kit.palette.accent } else { kit.palette.text };
    let arrow = if is_open { Icon::DOWN } else { Icon::FORWARD };
    kit.paint_icon(ui.painter(), arrow, rect.left_center() + vec2(7.0, 0.0), if is_open { 20.0 } else { 14.0 }, ink);
    paint_within(ui.painter(), rect.with_min_x(rect.left() + 20.0), Align2::LEFT_CENTER, name, &bold(15.0), ink);
    kit.paint_focus(ui, &response, 6);
    // The heading is scrolled to the top in the next frame, when the part under it has its height.
    let just_opened = state.with("just opened");
    if is_open && ui.data_mut(|data| data.remove_temp::<bool>(just_opened)).is_some() {
        response.scroll_to_me(Some(egui::Align::TOP));
    }
    if response.clicked() {
        ui.data_mut(|data| {
            data.insert_temp(state, (!is_open).then_some(index));
            data.insert_temp(just_opened, true);
        });
        ui.ctx().request_repaint();
    }
    is_open
}

fn details(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let fields = [
        (tr!("editor-category"), Field::Category),
        (tr!("editor-author"), Field::Author),
        (tr!("editor-instructions"), Field::Instructions),
    ];
    let width = fields.iter().map(|(name, _)| label_width(ui, name)).fold(62.0, f32::max);
    for (name, field) in fields {
        let mut text = studio.tabs.editing.editor.puzzle().text(field).to_owned();
        if line(ui, |ui| text_field(ui, kit, FieldLabel { key: field, name, width }, &mut text)).changed() {
            studio.tabs.editing.editor.set_text(field, text, studio.now().seconds);
        }
    }
    piece_set(ui, kit, studio);
}

fn piece_set(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    section(ui, kit, tr!("editor-piece-set"));
    let (editor, width) = (&studio.tabs.editing.editor, ui.available_width());
    let count = editor.pieces().len();
    let set = editor.set().map(|set| tr!("editor-set-named", count = count, set = shown_set(&set.title)));
    kit.status(ui, Icon::BUILD, kit.palette.faint, &set.unwrap_or_else(|| tr!("editor-set-unnamed", count = count)));
    explanation(ui, kit, tr!("editor-set-note"));
    if kit.button(tr!("editor-save-set")).icon(Icon::SAVE).enabled(count > 0).show_wide(ui, width) {
        studio.ask(Dialog::Name(NameFor::Set, String::new()));
    }
    explanation(ui, kit, tr!("editor-start-note"));
    if kit.button(tr!("editor-edit-start")).icon(Icon::EDIT).show_wide(ui, width) {
        studio.request(Intent::edit_start(studio.library()));
    }
}
