//! The puzzle menu: every puzzle, with search and filters.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Pos2, Rect, ScrollArea, Ui, Vec2, vec2};

use super::tile;
use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::Step;
use crate::app::play::Onwards;
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::game::State;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::keys::search_id;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, column, row};

/// Points: the least distance from one tile to the next, and the room for the words under each.
const PITCH: f32 = 132.0;
const CAPTION: f32 = 46.0;

pub fn show(ui: &mut Ui, mut body: Rect, kit: &Kit, studio: &mut Studio) {
    let strip = body.cut_bottom(TARGET + 2.0 * kit.margin(), 0.0);
    let mut rest = body.shrink(kit.margin());
    row(ui, "filters", rest.cut_top(TARGET, kit.margin()), |ui| filters(ui, kit, studio));
    kit.paint_card(ui, rest);
    if studio.play.shelf().items.is_empty() {
        ui.painter().text(
            rest.center() - vec2(0.0, 40.0),
            Align2::CENTER_CENTER,
            "No puzzle matches.",
            bold(18.0),
            kit.palette.text,
        );
        if kit
            .button("Show all puzzles")
            .show_at(ui, Rect::from_center_size(rest.center() + vec2(0.0, 10.0), vec2(180.0, TARGET)))
        {
            studio.play.set_filter(Filter::default());
        }
    }
    kit.paint_bar(ui, strip, strip.top() + 0.5);
    // The buttons come before the tiles, so that Tab reaches them without passing the whole library.
    actions(ui, strip.shrink(kit.margin()), kit, studio);
    column(ui, "gallery", rest.shrink2(vec2(GAP, 4.0)), |ui| grid(ui, kit, studio));
}

fn filters(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (shelf, mut filter) = (studio.play.shelf(), studio.play.shelf().filter.clone());
    let width = if kit.is_compact { 136.0 } else { 176.0 };
    kit.field(
        ui,
        search_id(),
        "Search",
        &mut filter.search,
        "Search",
        vec2(ui.available_width() - 4.0 * (width + GAP), TARGET),
    );
    let set_title =
        |name: &String| studio.library().data.set_named(name).map_or("Own pieces", |set| &set.title).to_owned();
    kit.choose(ui, ["Category", "All"], width, &mut filter.collection, shelf.collections.clone());
    let sets = shelf.sets.iter().map(|name| (name.clone(), set_title(name)));
    kit.choose(ui, ["Piece set", "All"], width, &mut filter.set, sets.collect());
    let ratings = (1..=5).map(|rating| (rating, format!("Rating {rating}")));
    kit.choose(ui, ["Rating", "All"], width, &mut filter.rating, ratings.collect());
    let states = State::ALL.map(|state| (state, state.label().to_owned()));
    kit.choose(ui, ["State", "All"], width, &mut filter.state, states.into());
    if filter != shelf.filter {
        studio.play.set_filter(filter);
    }
}

fn actions(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let quit = rect.cut_right(92.0, GAP);
    row(ui, "actions", rect, |ui| {
        let next = Action::Go(Onwards::NextUnsolved);
        if kit.button("Next unsolved").icon(Icon::NEXT_UNSOLVED).primary().of(next, studio).show(ui) {
            next.perform(studio);
        }
        if kit.button("Daily puzzle").icon(Icon::DAILY).tip("The same for everyone today").show(ui) {
            Action::Daily.perform(studio);
        }
        if kit.button("Surprise me").icon(Icon::SURPRISE).tip("A figure that is made up on the spot").show(ui) {
            studio.ask(Dialog::Surprise);
        }
        if kit.button("Open a file").icon(Icon::OPEN).shy().of(Action::Open, studio).show(ui) {
            studio.ask_path(Purpose::Open);
        }
        if kit.button("Packs").icon(Icon::PACK).shy().tip("Add, play and remove packs; paste a code").show(ui) {
            studio.ask(Dialog::Packs);
        }
        if kit.button("Print").icon(Icon::PRINT).shy().tip("Worksheets, as a PDF").of(Action::Print, studio).show(ui) {
            studio.hand_out(Step::Print);
        }
        if kit.button("Statistics").icon(Icon::CHART).shy().show(ui) {
            Action::Statistics.perform(studio);
        }
    });
    kit.button("Quit").icon(Texture::ExitButton).act(ui, quit, Action::Quit, studio);
}

fn grid(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let columns = ((ui.available_width() / PITCH) as usize).max(1);
    let pitch = ui.available_width() / columns as f32;
    let (items, side, mut chosen) = (&studio.play.shelf().items, pitch - 2.0 * GAP, None);
    let (height, page) = (side + CAPTION + GAP, ui.available_height());
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_viewport(ui, |ui, visible| {
        let (rows, origin) = (items.len().div_ceil(columns), ui.max_rect().min + vec2(GAP, 1.5 * GAP));
        ui.set_height(rows as f32 * height + GAP);
        let pages = ui
            .input(|input| input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * page));
        }
        // While the keyboard is in use, a row more each way gives the focus somewhere to go.
        let more = usize::from(ui.memory(|memory| memory.focused().is_some()));
        let (first, last) =
            (((visible.min.y / height) as usize).saturating_sub(more), (visible.max.y / height) as usize + more);
        for (rank, &index) in items.iter().enumerate().take((last + 1) * columns).skip(first * columns) {
            let corner = origin + vec2((rank % columns) as f32 * pitch, (rank / columns) as f32 * height);
            let tile =
                tile::show(ui, Rect::from_min_size(corner, vec2(side, side + CAPTION - GAP)), kit, studio, index);
            caption(ui, corner + vec2(2.0, side + 4.0), side, kit, studio, index);
            chosen = chosen.or(tile.clicked().then_some(index));
            if tile.clicked() {
                tile.surrender_focus();
            }
        }
    });
    if let Some(index) = chosen {
        studio.choose(index);
        ui.ctx().request_repaint();
    }
}

/// The title; and under it the rating as dots and any unusual set, or why the file cannot be played.
fn caption(ui: &Ui, corner: Pos2, width: f32, kit: &Kit, studio: &Studio, index: usize) {
    let entry = &studio.library().entries()[index];
    let line = |text: &str, font: FontId, colour: Color32, at: Vec2, rows: usize| {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap =
            TextWrapping { max_rows: rows, break_anywhere: rows == 1, ..TextWrapping::truncate_at_width(width - at.x) };
        ui.painter().galley(corner + at, ui.painter().layout_job(job), colour);
    };
    line(entry.title(), bold(13.0), kit.palette.text, Vec2::ZERO, 1);
    if let Some(set) = studio.library().data.unusual_set(entry.set.as_deref()) {
        line(set, regular(11.0), kit.palette.faint, vec2(52.0, 18.0), 1);
    }
    if let Err(error) = &entry.puzzle {
        line(&error.fault.to_string(), regular(11.0), kit.palette.bad, vec2(0.0, 16.0), 2);
    }
    for (rating, dot) in entry.rating().into_iter().flat_map(|rating| (1..=5).map(move |dot| (rating, dot))) {
        let colour = if dot <= rating { kit.palette.accent } else { kit.palette.line };
        ui.painter().circle_filled(corner + vec2(10.0 * f32::from(dot) - 6.0, 25.0), 3.5, colour);
    }
}
