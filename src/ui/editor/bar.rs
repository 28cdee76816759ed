//! The Editor's part of the top bar: the File menu, the puzzle's title, and the ways on from the puzzle.

use egui::{Align2, Id, Rect, Response, Role, Ui, vec2};

use crate::app::actions::{self, Action};
use crate::app::editor::Field;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_category;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu::{self, MenuEntry};
use crate::ui::text::paint_within;
use crate::ui::text_field::select_text;
use crate::ui::theme::{GAP, ROUNDING, SMALL_GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, name_area, row};

/// The room that the title and the Save button keep before the shelf gets a button in the bar, in points.
const TITLE_ROOM: f32 = 220.0;
/// With less room than this, in points, the menus lose their arrows and long labels take two lines.
const TIGHT_BELOW: f32 = 540.0;
const TIGHT_BUTTON_WIDTH: f32 = 80.0;
const MAX_TITLE_WIDTH: f32 = 360.0;

pub fn show(ui: &mut Ui, mut rest: Rect, kit: &Kit, studio: &mut Studio) {
    let widest = if rest.width() < TIGHT_BELOW { TIGHT_BUTTON_WIDTH } else { f32::MAX };
    let width = |ui: &Ui, button: &Button<'_>| (button.width(ui) - GAP).clamp(TARGET, widest);
    let has_arrows = rest.width() >= TIGHT_BELOW;
    let file = kit.button(tr!("bar-file")).arrowed(has_arrows);
    let file = file.respond_at(ui, rest.cut_left(width(ui, &file), GAP), Id::unique("file menu"));
    let share = kit.button(tr!("menu-share")).primary().arrowed(has_arrows);
    share_menu(&share.respond_at(ui, rest.cut_right(width(ui, &share), GAP), Id::unique("share menu")), kit, studio);
    let trial = kit.button(tr!("bar-test-play"));
    trial.act(ui, rest.cut_right(width(ui, &trial), SMALL_GAP), Action::Trial, studio);
    let shelf = kit.button(tr!("shelf-name")).tip(tr!("bar-shelf-tip"));
    let has_shelf = rest.width() > width(ui, &shelf) + 2.0 * TARGET + TITLE_ROOM;
    if has_shelf {
        shelf.act(ui, rest.cut_right(width(ui, &shelf), GAP), Action::Shelf, studio);
    }
    for (name, icon, action) in
        [(tr!("common-redo"), Icon::REDO, Action::Redo), (tr!("common-undo"), Icon::UNDO, Action::Undo)]
    {
        kit.button(name).icon(icon).icon_only().act(ui, rest.cut_right(TARGET, SMALL_GAP), action, studio);
    }
    let (save, editor) = (kit.button(tr!("common-save")), &studio.tabs.editing.editor);
    if editor.is_edited() && !editor.pieces().is_empty() && rest.width() > width(ui, &save) + TITLE_ROOM / 2.0 {
        save.act(ui, rest.cut_right(width(ui, &save), GAP), Action::Save, studio);
    }
    file_menu(&file, has_shelf, kit, studio);
    title(ui, rest.cut_left(rest.width().min(MAX_TITLE_WIDTH), 0.0), kit, studio);
}

fn file_menu(opener: &Response, is_shelf_in_bar: bool, kit: &Kit, studio: &mut Studio) {
    let entries: [MenuEntry; 9] = [
        (tr!("shelf-name"), Icon::SHELF, Action::Shelf),
        (tr!("bar-new"), Icon::NEW, Action::New),
        (tr!("bar-open"), Icon::OPEN, Action::Open),
        (tr!("bar-import"), Icon::IMPORT, Action::Import),
        (tr!("common-save"), Icon::SAVE, Action::Save),
        (tr!("bar-save-as"), Icon::SAVE_AS, Action::SaveAs),
        (tr!("bar-settings"), Icon::SETTINGS, Action::Settings),
        (tr!("language-title"), Icon::GLOBE, Action::Language),
        (tr!("common-help"), Icon::KEYS, Action::Help),
    ];
    kit.action_menu(opener, &entries[usize::from(is_shelf_in_bar)..], studio);
}

fn share_menu(opener: &Response, kit: &Kit, studio: &mut Studio) {
    let ways = actions::ways_to_share(studio);
    let project = kit.button(tr!("projector-open")).for_action(Action::Project, studio);
    let buttons = ways.iter().map(|way| kit.button(way.label())).chain([project]);
    match menu::show(opener, &buttons.map(Button::flat).collect::<Vec<_>>()).map(|index| ways.get(index)) {
        Some(Some(&way)) => actions::hand_out(studio, way),
        Some(None) => Action::Project.perform(studio),
        None => {}
    }
}

/// Shows the field for the puzzle's title, which looks like a heading while it does not have the focus.
fn title(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (id, name, now) = (Id::unique("puzzle title"), tr!("editor-title"), studio.now().seconds);
    let (is_typing, editor) = (ui.memory(|memory| memory.has_focus(id)), &mut studio.tabs.editing.editor);
    let mut text = editor.puzzle().title.clone();
    let field = row(ui, "title", rect, |ui| {
        ui.set_opacity(if is_typing { 1.0 } else { 0.0 });
        kit.field(ui, id, name, &mut text, name, rect.size())
    });
    if field.gained_focus() {
        editor.begin_typing();
        select_text(ui, id, &text);
    }
    if field.changed() {
        editor.set_text(Field::Title, text, now);
    }
    if field.has_focus() != is_typing {
        ui.ctx().request_repaint();
    }
    if !is_typing {
        paint_heading(ui, &field, kit, studio);
    }
}

fn paint_heading(ui: &Ui, heading: &Response, kit: &Kit, studio: &Studio) {
    let (palette, title, status) = (&kit.palette, studio.tabs.editing.editor.heading(), status(studio));
    if heading.hovered() {
        ui.painter().rect_filled(heading.rect, ROUNDING, palette.well);
    }
    let mut above = heading.rect.shrink2(vec2(SMALL_GAP, 0.0));
    let below = above.cut_bottom(19.0, 0.0);
    above.cut_right(22.0, 0.0);
    let line = paint_within(ui.painter(), above, Align2::LEFT_BOTTOM, &title, &bold(18.0), palette.text);
    name_area(ui, line, "heading", Role::Heading, &title);
    kit.paint_icon(ui.painter(), Icon::EDIT, line.right_center() + vec2(13.0, 0.0), 16.0, palette.faint);
    let line = paint_within(ui.painter(), below, Align2::LEFT_TOP, &status, &regular(13.0), palette.faint);
    name_area(ui, line, "saved", Role::Label, &status);
}

/// Says whether the puzzle is saved, and where.
fn status(studio: &Studio) -> String {
    let editor = &studio.tabs.editing.editor;
    let category = editor.puzzle().category.trim();
    match editor.file() {
        _ if editor.is_file_stale() => tr!("bar-file-stale").to_owned(),
        _ if editor.is_edited() => tr!("bar-edited").to_owned(),
        None => tr!("bar-not-saved").to_owned(),
        Some(_) if studio.is_storage_failing => tr!("bar-storage-refuses").to_owned(),
        Some(file) if !category.is_empty() && studio.library().entry_at(file).is_some() => {
            tr!("bar-saved-in", category = shown_category(category))
        }
        Some(file) => tr!("bar-saved-as", file = file.name()),
    }
}
