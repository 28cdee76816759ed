//! The puzzles of a chapter or a search, with filters.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::page::{Columns, scrolled};
use super::tile::{self, CAPTION_HEIGHT};
use crate::app::actions;
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::game::State;
use crate::language::tr;
use crate::library::{Collection, Entry, Symmetry, Unit, shown_set};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::{fits_line, paint_within};
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, paint_text, row};

/// The room under a tile's title for its rating, in points.
const DETAIL_HEIGHT: f32 = 17.0;
/// The most that a line of filters is stretched to, in points.
const MAX_FILTERS_WIDTH: f32 = 1000.0;

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    scrolled(ui, body, "gallery", kit, |ui, mut rest, is_visible| {
        let top = rest.top();
        if !studio.settings().little_ones {
            filters(ui, &mut rest, kit, studio);
            if let Some(unit) = studio.tabs.play.shelf().filter.collection.as_ref().and_then(Unit::of) {
                unit_heading(ui, &mut rest, kit, studio, unit);
            }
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
            let place = Rect::from_center_size(middle - vec2(0.0, 20.0), vec2(rest.width(), TARGET));
            paint_within(
                ui.painter(),
                place,
                Align2::CENTER_CENTER,
                tr!("filter-no-match"),
                &bold(18.0),
                kit.palette.text,
            );
            let button = kit.button(tr!("filter-show-all"));
            let size = vec2(button.width(ui).max(180.0), TARGET);
            if button.show_at(ui, Rect::from_center_size(middle + vec2(0.0, 30.0), size)) {
                studio.tabs.play.set_filter(Filter::default());
            }
        }
        if let Some(index) = chosen {
            studio.choose(index);
        }
        rest.top() - top
    });
}

/// Shows what `unit` teaches and the button that hands it out, which it cuts off the top of `rest`.
fn unit_heading(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio, unit: Unit) {
    let button = kit.button(tr!("menu-print-or-share")).icon(Icon::PRINT).primary();
    let beside = if kit.is_narrow { 0.0 } else { button.width(ui) + 2.0 * GAP };
    let aim = [&unit.ages(), unit.aim()].join(" · ");
    let aim = ui.painter().layout(aim, regular(15.0), kit.palette.text, rest.width() - beside);
    let mut line = rest.cut_top(aim.size().y.max(TARGET), GAP);
    let corner = Align2::LEFT_CENTER.anchor_size(line.left_center(), aim.size()).min;
    ui.painter().galley(corner, aim, kit.palette.text);
    let place = if kit.is_narrow { rest.cut_top(TARGET, GAP) } else { line.cut_right(button.width(ui), 0.0) };
    if button.show_at(ui, Rect::from_center_size(place.center(), vec2(place.width(), TARGET))) {
        actions::hand_out_unit(studio, unit);
    }
}

/// The menu of one filter, which knows its choices only by their positions.
struct FilterMenu<'a> {
    name: &'static str,
    labels: Vec<String>,
    chosen: Option<usize>,
    choose: Box<dyn FnMut(Option<usize>) + 'a>,
}

impl<'a> FilterMenu<'a> {
    fn new<T: Clone + PartialEq + 'a>(
        name: &'static str,
        value: &'a mut Option<T>,
        choices: impl IntoIterator<Item = (T, impl ToString)>,
    ) -> Self {
        let (values, labels): (Vec<T>, Vec<String>) =
            choices.into_iter().map(|(choice, label)| (choice, label.to_string())).unzip();
        let chosen = values.iter().position(|choice| Some(choice) == value.as_ref());
        Self { name, labels, chosen, choose: Box::new(move |index| *value = index.map(|index| values[index].clone())) }
    }

    fn width(&self, ui: &Ui, kit: &Kit) -> f32 {
        kit.button(self.chosen.map_or(self.name, |index| &self.labels[index])).menu(false).width(ui)
    }

    fn show(&mut self, ui: &mut Ui, kit: &Kit, width: f32) {
        let (mut chosen, choices) = (self.chosen, self.labels.iter().enumerate().collect());
        kit.dropdown_with_placeholder(ui, self.name, tr!("filter-all"), width, &mut chosen, choices);
        if chosen != self.chosen {
            (self.choose)(chosen);
        }
    }
}

/// Shows the filters on as many lines as their words need, which it cuts off the top of `rest`.
fn filters(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let (shelf, mut filter) = (studio.tabs.play.shelf(), studio.tabs.play.shelf().filter.clone());
    let set_title = |name: &str| {
        studio.library().data.set_named(name).map_or(tr!("filter-own-pieces"), |set| shown_set(&set.title))
    };
    let sets = shelf.sets.iter().map(|name| (name.clone(), set_title(name)));
    let ratings = (1..=5).map(|rating: u8| (rating, tr!("filter-rated", rating = rating)));
    let counts = shelf.piece_counts.iter().map(|&count| (count, tr!("count-pieces", count = count)));
    let menus = vec![
        FilterMenu::new(tr!("filter-chapter"), &mut filter.collection, shelf.collections.clone()),
        FilterMenu::new(tr!("filter-set"), &mut filter.set, sets),
        FilterMenu::new(tr!("filter-rating"), &mut filter.rating, ratings),
        FilterMenu::new(tr!("filter-state"), &mut filter.state, State::ALL.map(|state| (state, state.label()))),
        FilterMenu::new(tr!("filter-symmetry"), &mut filter.symmetry, Symmetry::ALL.map(|kind| (kind, kind.label()))),
        FilterMenu::new(tr!("filter-count"), &mut filter.piece_count, counts),
    ];
    show_menus(ui, rest, kit, menus);
    if filter != shelf.filter {
        studio.tabs.play.set_filter(filter);
    }
}

fn show_menus(ui: &mut Ui, rest: &mut Rect, kit: &Kit, mut menus: Vec<FilterMenu<'_>>) {
    let (gap, room) = (if kit.is_narrow { 4.0 } else { GAP }, rest.width().min(MAX_FILTERS_WIDTH));
    let widths: Vec<f32> = menus.iter().map(|menu| menu.width(ui, kit)).collect();
    let spare = |line: &[f32]| room + gap - line.iter().map(|width| width + gap).sum::<f32>();
    let fits = |&count: &usize| widths.chunks(count).all(|line| spare(line) >= 0.0);
    let per_line = [menus.len(), 3, 2].into_iter().find(fits).unwrap_or(1);
    for (index, menu) in menus.iter_mut().enumerate() {
        let (first, top) = (index - index % per_line, (index / per_line) as f32 * (TARGET + gap));
        let line = &widths[first..(first + per_line).min(widths.len())];
        let stretch = spare(line) / line.len() as f32;
        let left = widths[first..index].iter().map(|width| width + stretch + gap).sum();
        let place = Rect::from_min_size(rest.min + vec2(left, top), vec2(widths[index] + stretch, TARGET));
        // Each menu has an id of its own, so that it keeps the focus when it moves to another line.
        row(ui, ("filter", index), place, |ui| menu.show(ui, kit, place.width()));
    }
    rest.cut_top(menus.len().div_ceil(per_line) as f32 * (TARGET + gap) - gap, kit.margin());
}

/// Paints the line under a tile: the puzzle's rating as dots, or why its file cannot be played.
fn paint_detail(ui: &Ui, tile: Rect, kit: &Kit, entry: &Entry) {
    let middle = tile::caption_bottom(ui, tile, entry) + vec2(0.0, 8.0);
    if let Err(error) = &entry.puzzle {
        // The tile has a warning sign, and the reason in its tooltip, even where no words fit.
        let (reason, font) = (error.fault.to_string(), regular(11.0));
        let choices = [reason.as_str(), tr!("shelf-faulty")];
        if let Some(words) = choices.into_iter().find(|words| fits_line(ui, words, &font, tile.width())) {
            paint_text(ui, Align2::CENTER_CENTER, middle, tile.width(), words, font, kit.palette.bad);
        }
    }
    for (rating, dot) in entry.rating().into_iter().flat_map(|rating| (1..=5).map(move |dot| (rating, dot))) {
        let colour = if dot <= rating { kit.palette.accent } else { kit.palette.line };
        ui.painter().circle_filled(middle + vec2(9.0 * (f32::from(dot) - 3.0), 0.0), 3.0, colour);
    }
}
