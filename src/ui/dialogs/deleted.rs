//! The puzzles and packs that have been deleted, each with a button that brings it back.

use egui::{Label, ScrollArea, Sense, Ui, vec2};

use crate::app::studio::Studio;
use crate::figure::ShapeKey;
use crate::language::tr;
use crate::library::{Deleted, shown_title};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::RowText;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::Cut as _;

const ROW_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let Some(all) = studio.catalogue.deleted() else {
        ui.label(kit.note(tr!("deleted-reading")));
        return;
    };
    let words = if all.is_empty() { tr!("deleted-none") } else { tr!("deleted-note") };
    ui.add(Label::new(kit.note(words)).wrap());
    let (height, mut to_restore) = (6.5 * (ROW_HEIGHT + GAP), None);
    let area = ScrollArea::vertical().id_salt("deleted").max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW_HEIGHT, all.len(), |ui, range| {
        for item in &all[range] {
            if row(ui, kit, item) {
                to_restore = Some(item.clone());
            }
        }
    });
    if let Some(item) = to_restore {
        studio.with_catalogue(|catalogue| catalogue.bring_back(&item));
    }
}

/// Shows the row of one deleted puzzle or pack. Returns whether its Bring back button was pressed.
fn row(ui: &mut Ui, kit: &Kit, item: &Deleted) -> bool {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let (id, square) = (ui.scope_id().with(item.place.name()), rect.cut_left(ROW_HEIGHT, GAP));
    match &item.puzzle {
        Some(puzzle) => {
            kit.paint_figure_tile(ui, ui.interact(square, id.with("figure"), Sense::hover()), puzzle, None);
        }
        None => kit.paint_icon(ui.painter(), Icon::WARNING, square.center(), ROW_HEIGHT / 2.0, kit.palette.bad),
    }
    let button = kit.button(tr!("deleted-restore")).icon(Icon::UNDO).labelled(!kit.is_narrow);
    let place = rect.cut_right(button.width(ui), GAP).shrink2(vec2(0.0, (ROW_HEIGHT - TARGET) / 2.0));
    let detail = match item.pack {
        Some((1, count)) => tr!("deleted-pack", count = count),
        Some((edition, count)) => tr!("deleted-edition", count = count, number = edition),
        None if item.puzzle.is_some() => tr!("deleted-puzzle").to_owned(),
        None => tr!("deleted-unreadable").to_owned(),
    };
    let title =
        shown_title(&item.title, || Some(ShapeKey::of(&item.puzzle.as_ref().filter(|_| item.pack.is_none())?.pieces)));
    RowText::new(ui, &kit.palette, title, &detail, rect.width()).show(ui, id, rect);
    button.respond_at(ui, place, id.with("button")).accessible_name(tr!("deleted-restore-one", title = title)).clicked()
}
