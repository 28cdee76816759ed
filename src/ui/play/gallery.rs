//! The puzzles of a chapter or a search, with filters.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::page::{Columns, scrolled};
use super::tile::{self, CAPTION_HEIGHT};
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::game::State;
use crate::library::{Collection, Entry};
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, paint_text, row};

/// The room under a tile's title for its rating, in points.
const DETAIL_HEIGHT: f32 = 20.0;

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    scrolled(ui, body, "gallery", kit, |ui, mut rest, is_visible| {
        let top = rest.top();
        if !studio.settings().little_ones {
            let line = rest.cut_top(TARGET, kit.margin());
            row(ui, "filters", line.with_max_x(line.right().min(line.left() + 760.0)), |ui| filters(ui, kit, studio));
        }
        let (shelf, columns, mut chosen) = (studio.tabs.play.shelf(), Columns::of(rest.width(), kit, studio), None);
        let is_paired =
            shelf.filter.collection.as_ref().is_some_and(Collection::is_paired) && shelf.items.len() % 2 == 0;
        for items in shelf.items.chunks(if is_paired { (columns.count / 2 * 2).max(2) } else { columns.count }) {
            let line = rest.cut_top(columns.side + CAPTION_HEIGHT + DETAIL_HEIGHT, 4.0);
            for (rank, &index) in items.iter().enumerate().filter(|_| is_visible(line)) {
                let rect = Rect::from_min_size(
                    line.min + vec2(columns.left(rank, is_paired), 0.0),
                    Vec2::splat(columns.side) + vec2(0.0, CAPTION_HEIGHT),
                );
                chosen = chosen.or(tile::show(ui, rect, kit, studio, index).clicked().then_some(index));
                paint_detail(ui, rect, kit, &studio.library().entries()[index]);
            }
        }
        if shelf.items.is_empty() {
            let middle = rest.cut_top(200.0, 0.0).center();
            ui.painter().text(
                middle - vec2(0.0, 20.0),
                Align2::CENTER_CENTER,
                "No puzzle matches.",
                bold(18.0),
                kit.palette.text,
            );
            if kit
                .button("Show all puzzles")
                .show_at(ui, Rect::from_center_size(middle + vec2(0.0, 30.0), vec2(180.0, TARGET)))
            {
                studio.tabs.play.set_filter(Filter::default());
            }
        }
        if let Some(index) = chosen {
            studio.choose(index);
        }
        rest.top() - top
    });
}

fn filters(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (shelf, mut filter) = (studio.tabs.play.shelf(), studio.tabs.play.shelf().filter.clone());
    let gap = if kit.is_narrow { 4.0 } else { GAP };
    let width = (ui.available_width() + gap) / 4.0 - gap;
    ui.spacing_mut().item_spacing.x = gap;
    let set_title =
        |name: &String| studio.library().data.set_named(name).map_or("Own pieces", |set| &set.title).to_owned();
    kit.dropdown_with_placeholder(
        ui,
        "Chapter",
        "All",
        width + 3.0 * gap,
        &mut filter.collection,
        shelf.collections.clone(),
    );
    let sets = shelf.sets.iter().map(|name| (name.clone(), set_title(name)));
    kit.dropdown_with_placeholder(ui, "Pieces", "All", width, &mut filter.set, sets.collect());
    let ratings = (1..=5).map(|rating| (rating, format!("Rating {rating}")));
    kit.dropdown_with_placeholder(ui, "Rating", "All", width, &mut filter.rating, ratings.collect());
    let states = State::ALL.map(|state| (state, state.label().to_owned()));
    kit.dropdown_with_placeholder(ui, "State", "All", width - 3.0 * gap, &mut filter.state, states.into());
    if filter != shelf.filter {
        studio.tabs.play.set_filter(filter);
    }
}

/// Paints the line under a tile: the puzzle's rating as dots, or why its file cannot be played.
fn paint_detail(ui: &Ui, tile: Rect, kit: &Kit, entry: &Entry) {
    let middle = tile.center_bottom() + vec2(0.0, 3.0);
    if let Err(error) = &entry.puzzle {
        paint_text(
            ui,
            Align2::CENTER_CENTER,
            middle,
            tile.width(),
            &error.fault.to_string(),
            regular(11.0),
            kit.palette.bad,
        );
    }
    for (rating, dot) in entry.rating().into_iter().flat_map(|rating| (1..=5).map(move |dot| (rating, dot))) {
        let colour = if dot <= rating { kit.palette.accent } else { kit.palette.line };
        ui.painter().circle_filled(middle + vec2(9.0 * (f32::from(dot) - 3.0), 0.0), 3.0, colour);
    }
}
