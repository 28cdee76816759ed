//! The library, and the puzzles that have been chosen from it, in order.

use egui::{Align2, Label, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::app::dialogs::Dialog;
use crate::app::handout::Step;
use crate::app::studio::Studio;
use crate::library::Pick;
use crate::ui::icons::Icon;
use crate::ui::keys::search_id;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, cells, column, line, row};

/// Points: the least distance from one tile to the next, and the room for the title under each.
const PITCH: f32 = 92.0;
const CAPTION: f32 = 18.0;

pub fn show(ui: &mut Ui, [mut rect, right]: [Rect; 2], kit: &Kit, studio: &mut Studio) {
    let (shelf, mut filter) = (studio.dialogs.shelf(), studio.dialogs.shelf().filter.clone());
    row(ui, "filters", rect.cut_top(TARGET, GAP), |ui| {
        let room = vec2(ui.available_width() - 176.0 - GAP, TARGET);
        kit.field(ui, search_id().with(1), "Search the library", &mut filter.search, "Search", room);
        kit.choose(ui, ["All puzzles"; 2], 176.0, &mut filter.collection, shelf.collections.clone());
    });
    if filter != shelf.filter {
        studio.list(filter);
    }
    let playable = &studio.dialogs.shelf().items[..studio.dialogs.shelf().playable].to_vec();
    adding(ui, rect.cut_bottom(TARGET, GAP), kit, studio, playable);
    column(ui, "library", rect, |ui| tiles(ui, kit, studio, playable));
    order(ui, right, kit, studio);
}

fn adding(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio, shown: &[usize]) {
    let (mut next, label) = (cells(rect, 2, GAP), format!("Add all {}", shown.len()));
    let entries = || shown.iter().map(|&index| &*studio.library().entries()[index]);
    if kit
        .button(&label)
        .icon(Icon::SELECT_ALL)
        .enabled(!entries().all(|entry| studio.handout.has(entry)))
        .show_at(ui, next())
    {
        studio.handout.add(entries().flat_map(Pick::of).collect::<Vec<Pick>>());
    }
    let current = kit.button("Add the open one").icon(Icon::NEW).tip("The puzzle in the tab behind this, saved or not");
    if current.enabled(studio.handout.open_one().is_some()).show_at(ui, next()) {
        studio.handout.add(studio.handout.open_one().cloned());
    }
}

fn tiles(ui: &mut Ui, kit: &Kit, studio: &mut Studio, shown: &[usize]) {
    if shown.is_empty() {
        ui.label(kit.note("No puzzle matches."));
    }
    let width = ui.available_width() - GAP;
    let columns = ((width / PITCH) as usize).max(1);
    let side = ((width + GAP) / columns as f32 - GAP).floor();
    let area = ScrollArea::vertical().id_salt("tiles").auto_shrink(false);
    area.show_rows(ui, side + CAPTION, shown.len().div_ceil(columns), |ui, rows| {
        for indices in shown.chunks(columns).take(rows.end).skip(rows.start) {
            let (_, strip) = ui.allocate_space(vec2(width, side + CAPTION));
            for (&index, left) in indices.iter().zip(0_u8..) {
                let Ok(item) = Pick::of(&studio.library().entries()[index]) else { continue };
                let square =
                    Rect::from_min_size(strip.min + vec2(f32::from(left) * (side + GAP), 0.0), Vec2::splat(side));
                if tile(ui, square, kit, &item, studio.handout.place_of(&item)) {
                    studio.handout.toggle(item);
                }
            }
        }
    });
}

/// Returns whether it was pressed.
fn tile(ui: &Ui, square: Rect, kit: &Kit, item: &Pick, place: Option<usize>) -> bool {
    let (painter, palette) = (ui.painter(), &kit.palette);
    let id = ui.scope_id().with(item.library_name());
    let response = kit.figure_tile(ui, (id, square), &item.puzzle, item.title(), place.map(|_| palette.accent));
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, place.is_some(), item.title()));
    kit.paint_line(ui, square.left_bottom() + vec2(2.0, 3.0), square.width() - 4.0, item.title(), regular(12.0));
    if let Some(place) = place {
        let number = painter.layout_no_wrap((place + 1).to_string(), bold(12.0), palette.on_accent);
        let badge = Rect::from_min_size(square.min + Vec2::splat(4.0), vec2((number.size().x + 10.0).max(22.0), 22.0));
        painter.rect_filled(badge, 11, palette.accent);
        painter.galley(Align2::CENTER_CENTER.anchor_size(badge.center(), number.size()).min, number, palette.on_accent);
    }
    response.clicked()
}

fn order(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (count, goal) = (studio.handout.items().len(), studio.handout.goal());
    let mut next = cells(rect.cut_top(TARGET, GAP), 2, GAP);
    if kit
        .button("Easy first")
        .icon(Icon::CHART)
        .tip("Puts them in order of rating")
        .enabled(count > 1)
        .show_at(ui, next())
    {
        studio.handout.sort_by_rating();
    }
    if kit.button("Clear").icon(Icon::CLOSE).enabled(count > 0).show_at(ui, next()) {
        studio.handout.clear();
    }
    let onwards = kit
        .button(match goal {
            Step::Pack => "Pack these",
            Step::Link => "Share these",
            _ => "Print these",
        })
        .icon(Icon::NEXT)
        .primary();
    let is_done = onwards.enabled(count > 0).show_at(ui, rect.cut_bottom(TARGET, GAP));
    kit.paint_card(ui, rect);
    column(ui, "order", rect.shrink(4.0), |ui| {
        let count = studio.handout.items().len();
        if count == 0 {
            ui.add_space(2.0 * GAP);
            ui.vertical_centered(|ui| ui.add(Label::new(kit.note("Pick puzzles in the order that you want.")).wrap()));
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ScrollArea::vertical().id_salt("order").auto_shrink(false).show_rows(ui, TARGET, count, |ui, places| {
            for place in places {
                ordered(ui, kit, studio, place);
            }
        });
    });
    if is_done {
        studio.ask(Dialog::Handout(goal));
    }
}

fn ordered(ui: &mut Ui, kit: &Kit, studio: &mut Studio, place: usize) {
    let Some(title) = studio.handout.items().get(place).map(|item| item.title().to_owned()) else { return };
    let is_last = place + 1 == studio.handout.items().len();
    line(ui, |ui| {
        let (_, words) = ui.allocate_space(vec2(ui.available_width() - 3.0 * TARGET - GAP, TARGET));
        let corner = words.left_center() + vec2(GAP, -8.5);
        kit.paint_line(ui, corner, words.width() - GAP, &format!("{}. {title}", place + 1), regular(14.0));
        let mut action = |label: String, icon: Icon, is_enabled: bool| {
            kit.button(&label).icon(icon).icon_only().flat().enabled(is_enabled).show(ui)
        };
        if action(format!("Move {title} up"), Icon::UP, place > 0) {
            studio.handout.shift(place, place - 1);
        }
        if action(format!("Move {title} down"), Icon::DOWN, !is_last) {
            studio.handout.shift(place, place + 1);
        }
        if action(format!("Leave {title} out"), Icon::CLOSE, true) {
            studio.handout.remove(place);
        }
    });
}
