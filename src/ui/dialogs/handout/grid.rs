//! The picture grid of puzzles and packs: to choose from, and to put in order by dragging.

use std::iter::repeat_with;
use std::sync::Arc;

use egui::{Align2, DragAndDrop, Label, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::Source;
use crate::language::{percent, tr};
use crate::library::{AddedPack, Amendment, Collection, CollectionName, Entry, Pick, shown_category, shown_pack_title};
use crate::ui::icons::Icon;
use crate::ui::keys::search_id;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::text::{fits_line, paint_within};
use crate::ui::theme::{GAP, ROUNDING, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, cells, column, paint_text, row};

/// The least distance from one tile to the next, in points.
const MIN_TILE_PITCH: f32 = 100.0;
/// The room for the title and the detail under a tile, in points.
const CAPTION_HEIGHT: f32 = 46.0;
/// The least width at which the buttons over the tiles fit in one row, in points.
const ONE_ROW_FROM_WIDTH: f32 = 500.0;
/// How far a list scrolls in each frame while something is dragged to its end, in points.
const AUTO_SCROLL_STEP: f32 = 9.0;

/// The drag-and-drop payload of a puzzle's tile.
struct DraggedTile {
    library_index: usize,
}

#[derive(Default)]
pub struct LibraryGrid {
    /// The position of the tile that was last clicked, from which a Shift-click chooses a run.
    anchor: usize,
}

impl LibraryGrid {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
        row(ui, "filters", rect.cut_top(TARGET, GAP), |ui| filters(ui, kit, studio));
        let (filter, entries) = (&studio.dialogs.shelf().filter, studio.library().entries());
        let mut shown = studio.dialogs.shelf().items.clone();
        if let Some(Collection::Pack(_)) = filter.collection {
            shown.sort_by_cached_key(|&index| studio.handout.place_of_entry(&entries[index]).unwrap_or(usize::MAX));
        } else {
            studio.handout.arrange(&mut shown, entries);
        }
        let has_packs = filter.collection == Some(Collection::Files) && filter.search.is_empty();
        let packs = if has_packs { studio.library().packs().to_vec() } else { Vec::new() };
        tools(ui, &mut rect, kit, studio, &shown);
        column(ui, "library", rect, |ui| {
            if packs.is_empty() && shown.is_empty() {
                let words = if has_packs { tr!("shelf-empty") } else { tr!("shelf-no-match") };
                ui.add(Label::new(kit.note(words)).wrap());
            }
            self.tiles(ui, kit, studio, &packs, &shown);
        });
    }

    fn tiles(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        packs: &[(Arc<AddedPack>, usize)],
        shown: &[usize],
    ) {
        let (width, count) = (ui.available_width() - GAP, packs.len() + shown.len());
        let columns = ((width / MIN_TILE_PITCH) as usize).max(1);
        let side = ((width + GAP) / columns as f32 - GAP).floor();
        let area =
            ScrollArea::vertical().id_salt(("tiles", &studio.dialogs.shelf().filter.collection)).auto_shrink(false);
        area.show_rows(ui, side + CAPTION_HEIGHT, count.div_ceil(columns), |ui, rows| {
            auto_scroll::<DraggedTile>(ui);
            for first in rows.map(|row| row * columns) {
                let (_, strip) = ui.allocate_space(vec2(width, side + CAPTION_HEIGHT));
                for (position, column) in (first..count.min(first + columns)).zip(0_u8..) {
                    let square =
                        Rect::from_min_size(strip.min + vec2(f32::from(column) * (side + GAP), 0.0), Vec2::splat(side));
                    match position.checked_sub(packs.len()) {
                        None => {
                            let (pack, puzzle_count) = &packs[position];
                            pack_tile(ui, square, kit, studio, pack, *puzzle_count);
                        }
                        Some(position) => self.tile(ui, square, kit, studio, shown, position),
                    }
                }
            }
        });
    }

    fn tile(&mut self, ui: &Ui, square: Rect, kit: &Kit, studio: &mut Studio, shown: &[usize], position: usize) {
        let (index, palette) = (shown[position], &kit.palette);
        let Some(entry) = studio.library().entries().get(index).cloned() else { return };
        let Ok(item) = Pick::of(&entry) else { return faulty_tile(ui, square, kit, studio, &entry) };
        let (chosen, id) = (studio.handout.place_of_entry(&entry), ui.scope_id().with(&entry.name));
        let can_move = entry.is_own() || chosen.is_some();
        // A finger that drags a tile scrolls the grid, so it moves one by its number.
        let is_touch = kit.is_touch;
        let response =
            ui.interact(square, id, if can_move && !is_touch { Sense::click_and_drag() } else { Sense::click() });
        let corner = Rect::from_min_size(square.min, Vec2::splat(TARGET));
        let grip = (is_touch && chosen.is_some()).then(|| ui.interact(corner, id.with("grip"), Sense::DRAG));
        grip.as_ref().unwrap_or(&response).dnd_set_drag_payload(DraggedTile { library_index: index });
        let is_target = can_move
            && response.dnd_hover_payload::<DraggedTile>().is_some_and(|dragged| dragged.library_index != index);
        let rim = if is_target { Some(palette.good) } else { chosen.map(|_| palette.accent) };
        // The colours of a puzzle that is not the user's own would give its solution away.
        let response = if entry.is_own() {
            kit.paint_coloured_tile(ui, response, &item.puzzle, rim)
        } else {
            kit.paint_figure_tile(ui, response, &item.puzzle, rim)
        };
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, chosen.is_some(), item.shown_title()));
        let rating = item.puzzle.rating.map(|rating| tr!("shelf-rating", rating = rating));
        let category = Some(shown_category(&item.puzzle.category).to_owned()).filter(|category| !category.is_empty());
        let both = rating.iter().chain(&category).map(String::as_str).collect::<Vec<_>>().join(" · ");
        let has_room = fits_line(ui, &both, &regular(11.0), square.width() - 4.0);
        caption(ui, square, kit, item.shown_title(), rating.as_ref().filter(|_| !has_room).unwrap_or(&both));
        if let Some(chosen) = chosen {
            badge(ui, square, kit, chosen);
        }
        if DragAndDrop::payload::<DraggedTile>(ui.ctx()).is_some_and(|dragged| dragged.library_index == index) {
            ui.painter().rect_filled(square, ROUNDING, palette.card.gamma_multiply(0.7));
        }
        if let Some(dragged) = response.dnd_release_payload::<DraggedTile>() {
            actions::move_onto(studio, dragged.library_index, index);
        } else if response.clicked() && ui.input(|input| input.modifiers.shift) {
            let run = &shown[position.min(self.anchor)..=position.max(self.anchor).min(shown.len() - 1)];
            choose(studio, run);
        } else if response.clicked() {
            self.anchor = position;
            studio.handout.toggle(item);
        }
    }
}

fn choose(studio: &mut Studio, indices: &[usize]) {
    let picks: Vec<Pick> = indices.iter().flat_map(|&index| Pick::of(&studio.library().entries()[index])).collect();
    studio.handout.add(picks);
}

fn filters(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let new = kit.button(tr!("bar-new")).icon(Icon::NEW);
    if studio.tabs.current() == Tab::Editor && ui.available_width() >= ONE_ROW_FROM_WIDTH && new.show(ui) {
        studio.ask(Dialog::New);
    }
    let (shelf, mut filter) = (studio.dialogs.shelf(), studio.dialogs.shelf().filter.clone());
    let menu_width = (0.55 * ui.available_width()).min(200.0).floor();
    let room = vec2(ui.available_width() - menu_width - GAP, TARGET);
    kit.field(ui, search_id().with(1), tr!("shelf-search"), &mut filter.search, tr!("shelf-search-hint"), room);
    let others = shelf.collections.iter().filter(|(collection, _)| *collection != Collection::Own).cloned();
    let collections = std::iter::once((Collection::Files, CollectionName::Own)).chain(others).collect();
    kit.dropdown(ui, tr!("shelf-all"), menu_width, &mut filter.collection, collections);
    if filter != shelf.filter {
        studio.list(filter);
    }
}

/// Shows the buttons that choose many puzzles and that take changes back, in one or two rows off the top of `rest`.
fn tools(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio, shown: &[usize]) {
    let (first_row, playable) = (rest.cut_top(TARGET, GAP), &shown[..studio.dialogs.shelf().playable]);
    let mut places = Vec::new();
    if first_row.width() >= ONE_ROW_FROM_WIDTH {
        places.extend(repeat_with(cells(first_row, 5, 4.0)).take(5));
    } else {
        places.extend(repeat_with(cells(first_row, 3, 4.0)).take(3));
        places.extend(repeat_with(cells(rest.cut_top(TARGET, GAP), 2, 4.0)).take(2));
    }
    let is_unchosen = |&index: &usize| studio.handout.place_of_entry(&studio.library().entries()[index]).is_none();
    let label = tr!("shelf-choose-all", count = playable.len());
    if kit.button(&label).enabled(playable.iter().any(is_unchosen)).show_at(ui, places[0]) {
        choose(studio, playable);
    }
    let run = run_between(studio, playable);
    let between = kit.button(tr!("shelf-between")).tip(tr!("shelf-between-tip"));
    if between.enabled(run.is_some()).show_at(ui, places[1]) {
        // The puzzle that ends the run is chosen again, after those before it.
        studio.handout.remove(studio.handout.items().len() - 1);
        choose(studio, &run.unwrap_or_default());
    }
    let current = kit.button(tr!("shelf-open-one")).tip(tr!("shelf-open-one-tip"));
    if current.enabled(studio.handout.unchosen_open_puzzle().is_some()).show_at(ui, places[2]) {
        studio.handout.add(studio.handout.unchosen_open_puzzle().cloned());
    }
    let working = studio
        .catalogue
        .amend_progress()
        .filter(|&share| share > 0.0)
        .map(|share| tr!("shelf-working", percent = percent(share)));
    let undo = kit.button(working.as_deref().unwrap_or(tr!("common-undo"))).icon(Icon::UNDO).tip(tr!("shelf-undo-tip"));
    if undo.enabled(studio.catalogue.can_undo() && working.is_none()).show_at(ui, places[3]) {
        studio.catalogue.undo();
    }
    if kit.button(tr!("dialog-deleted")).show_at(ui, places[4]) {
        actions::show_deleted(studio);
    }
}

/// The library indices of the `shown` puzzles from the last but one that was chosen to the last, in that direction.
/// Returns `None` if either is not shown, or if all between them are chosen.
fn run_between(studio: &Studio, shown: &[usize]) -> Option<Vec<usize>> {
    let (handout, entries) = (&studio.handout, studio.library().entries());
    let [from, to] = handout.items().last_chunk()?.each_ref().map(|item| {
        let name = item.library_name()?;
        shown.iter().position(|&index| entries[index].name == name)
    });
    let (from, to) = from.zip(to)?;
    let mut run = shown[from.min(to)..=from.max(to)].to_vec();
    if to < from {
        run.reverse();
    }
    run.iter().any(|&index| handout.place_of_entry(&entries[index]).is_none()).then_some(run)
}

/// Paints `title` under the tile in `square`, and then `detail` unless the title has taken its room.
fn caption(ui: &Ui, square: Rect, kit: &Kit, title: &str, detail: &str) {
    const DETAIL_HEIGHT: f32 = 13.0;
    let room =
        Rect::from_min_size(square.left_bottom() + vec2(0.0, 3.0), vec2(square.width() + 4.0, CAPTION_HEIGHT - 3.0));
    let title = paint_within(ui.painter(), room, Align2::LEFT_TOP, title, &regular(12.5), kit.palette.text);
    if title.bottom() + DETAIL_HEIGHT <= room.bottom() {
        paint_text(ui, Align2::LEFT_TOP, title.left_bottom(), room.width(), detail, regular(11.0), kit.palette.faint);
    }
}

/// Paints a badge in the corner of a tile, with the number `index` + 1.
pub fn badge(ui: &Ui, square: Rect, kit: &Kit, index: usize) {
    let (painter, palette) = (ui.painter(), &kit.palette);
    let number = painter.layout_no_wrap((index + 1).to_string(), bold(12.0), palette.on_accent);
    let badge = Rect::from_min_size(square.min + Vec2::splat(4.0), vec2((number.size().x + 10.0).max(22.0), 22.0));
    painter.rect_filled(badge, 11, palette.accent);
    painter.galley(Align2::CENTER_CENTER.anchor_size(badge.center(), number.size()).min, number, palette.on_accent);
}

/// Scrolls the list while a drag with a payload of type `T` is near its top or its bottom.
pub fn auto_scroll<T: Send + Sync + 'static>(ui: &Ui) {
    let view = ui.clip_rect();
    let Some(at) = ui.ctx().pointer_latest_pos().filter(|_| DragAndDrop::has_payload_of_type::<T>(ui.ctx())) else {
        return;
    };
    let direction = f32::from(at.y < view.top() + 2.0 * GAP) - f32::from(at.y > view.bottom() - 2.0 * GAP);
    ui.scroll_with_delta_animation(vec2(0.0, direction * AUTO_SCROLL_STEP), egui::style::ScrollAnimation::none());
    ui.ctx().request_repaint();
}

fn icon_tile(ui: &Ui, key: &str, square: Rect, kit: &Kit, icon: Icon, colour: egui::Color32, label: &str) -> Response {
    let response = kit.button(label).icon_only().respond_at(ui, square, ui.scope_id().with(key));
    kit.paint_icon(ui.painter(), icon, square.center(), 0.5 * square.width(), colour);
    response
}

fn pack_tile(ui: &Ui, square: Rect, kit: &Kit, studio: &mut Studio, pack: &Arc<AddedPack>, count: usize) {
    let label = tr!("shelf-open-pack", title = shown_pack_title(&pack.cover.title));
    if icon_tile(ui, &pack.name.0, square, kit, Icon::PACK, kit.palette.accent, &label).clicked() {
        actions::edit_pack(studio, pack);
    }
    caption(ui, square, kit, shown_pack_title(&pack.cover.title), &tr!("count-puzzles", count = count));
}

/// Shows the tile of a puzzle that cannot be played, and so cannot be chosen. Its menu mends or deletes the file.
fn faulty_tile(ui: &Ui, square: Rect, kit: &Kit, studio: &mut Studio, entry: &Entry) {
    let label = entry.puzzle.as_ref().err().map(ToString::to_string).unwrap_or_default();
    let opener = icon_tile(ui, &entry.name, square, kit, Icon::WARNING, kit.palette.bad, &label);
    caption(ui, square, kit, entry.shown_title(), tr!("shelf-faulty"));
    match menu::show(
        &opener,
        &[
            kit.button(tr!("shelf-mend")).icon(Icon::EDIT).flat(),
            kit.button(tr!("shelf-delete-one")).icon(Icon::DELETE).flat(),
        ],
    ) {
        Some(0) => studio.open(Source::Library(entry.name.clone()), Tab::Editor),
        Some(_) => studio.catalogue.amend(Vec::from_iter(entry.file.clone().zip(Some(Amendment::Delete)))),
        None => {}
    }
}
