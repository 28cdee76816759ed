//! The puzzles that are offered for a shape, side by side, and the chosen one large.

use egui::{Align, Id, Label, Layout, Rect, Ui, vec2};

use super::offer_views::{large_view, tiles};
use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::offers::{Colouring, Offers, Recipe};
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::generate::{MAX_CUT_PIECES, MIN_CUT_PIECES};
use crate::language::tr;
use crate::model::ColourScheme;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::schemes;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, announce, wrapped};

const COLUMNS: usize = 3;
/// The part of the window's height that the rest of the dialog needs, in points, without a line for the title.
const RESERVED_HEIGHT: f32 = 322.0;
/// The least width of a text field that shares its line, in points.
const MIN_FIELD_WIDTH: f32 = 140.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, is_new: bool) {
    if studio.offers.shaping().is_some() {
        return super::cutout::show(ui, kit, studio);
    }
    let is_sitting = studio.is_in_sitting();
    let is_saved_here = is_sitting || studio.is_offering_for_sketch();
    if is_saved_here {
        wrapped(ui, |ui| {
            if is_sitting {
                sitting_controls(ui, kit, studio);
            }
            name_fields(ui, kit, studio);
        });
    }
    wrapped(ui, |ui| {
        recipe_controls(ui, kit, &mut studio.offers);
        if is_saved_here {
            paging_buttons(ui, kit, &mut studio.offers);
        } else {
            source_controls(ui, kit, studio, is_new);
        }
    });
    // The large view is as high as the two rows beside it. A phone has no room for it.
    let (width, across) = (ui.available_width(), if kit.is_narrow { COLUMNS } else { COLUMNS + 2 });
    let height = ui.ctx().content_rect().height() - RESERVED_HEIGHT - if is_saved_here { TARGET + GAP } else { 0.0 };
    let pitch = (width + GAP) / across as f32;
    let size = vec2(pitch - GAP, (1.3 * pitch).min(height / 2.0).max(80.0));
    let (_, mut rest) = ui.allocate_space(vec2(width, 2.0 * size.y + GAP));
    if !kit.is_narrow {
        large_view(ui, rest.cut_right(2.0 * pitch - GAP, GAP), kit, &mut studio.offers);
    }
    let place = |slot: usize| vec2(pitch * (slot % COLUMNS) as f32, (size.y + GAP) * (slot / COLUMNS) as f32);
    let places = std::array::from_fn(|slot| Rect::from_min_size(rest.min + place(slot), size));
    match (tiles(ui, places, kit, &mut studio.offers), is_sitting) {
        (true, true) => actions::save_and_go_on(studio),
        (true, false) => actions::take_offer(studio),
        (false, _) => {}
    }
    colour_controls(ui, kit, &mut studio.offers);
    match studio.dialogs.problem().or(studio.offers.problem()) {
        Some(problem) => kit.problem(ui, &problem.to_string()),
        None => announce(&ui.add(Label::new(kit.note(advice(kit, studio))).wrap())),
    }
    wrapped(ui, |ui| {
        if !is_saved_here {
            paging_buttons(ui, kit, &mut studio.offers);
        }
        shape_buttons(ui, kit, studio);
        taking_buttons(ui, kit, studio);
    });
}

/// Shows which picture of the sitting this is, and the buttons that leave it without saving a puzzle.
fn sitting_controls(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let Some((number, count)) = studio.sitting.progress() else { return };
    let is_back = kit.button(tr!("common-back")).icon_if_roomy(Icon::PREVIOUS).enabled(number > 1).show(ui);
    announce(&ui.add(Label::new(kit.heading(tr!("offers-turn", number = number, count = count), 16.0)).extend()));
    let onwards = if studio.sitting.file().is_some() { tr!("offers-next") } else { tr!("offers-skip") };
    if kit.button(onwards).icon_if_roomy(Icon::NEXT).show(ui) || is_back {
        actions::step_sitting(studio, !is_back);
    }
    if kit.button(tr!("common-done")).show(ui) {
        actions::end_sitting(studio);
    }
}

/// Shows the fields for the title and the category, on the rest of the line or else on one of their own.
fn name_fields(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let rest = ui.available_size_before_wrap().x;
    let room = if rest < 2.0 * MIN_FIELD_WIDTH + GAP { ui.max_rect().width() } else { rest };
    ui.allocate_ui_with_layout(vec2(room.floor(), TARGET), Layout::left_to_right(Align::Center), |ui| {
        let mut field = |name: &str, text: &mut String, width: f32| {
            // Where there is little room, the placeholder is the only label.
            let label = (width >= 2.0 * MIN_FIELD_WIDTH).then(|| ui.add(Label::new(kit.note(name)).extend()));
            let size = vec2((width - label.as_ref().map_or(0.0, |label| label.rect.width() + GAP)).floor(), TARGET);
            kit.field(ui, Id::unique(("offer", name)), name, text, if label.is_some() { "" } else { name }, size)
        };
        if field(tr!("offers-title"), &mut studio.offers.title, (room - GAP) / 2.0).changed() {
            studio.dialogs.clear_problem();
        }
        field(tr!("offers-category"), &mut studio.sitting.category, (room - GAP) / 2.0);
    });
}

fn recipe_controls(ui: &mut Ui, kit: &Kit, offers: &mut Offers) {
    let Recipe { mut is_cut, mut set, mut count } = offers.recipe();
    for (cuts, label, icon) in [(false, tr!("offers-alike"), Icon::BUILD), (true, tr!("offers-cut"), Icon::CUT)] {
        if kit.button(label).icon_if_roomy(icon).chosen(is_cut == cuts).show(ui) {
            is_cut = cuts;
        }
    }
    let width = if kit.is_compact { 170.0 } else { 210.0 };
    if is_cut {
        let (_, mut rect) = ui.allocate_space(vec2(width, TARGET));
        let step = |label, icon| kit.button(label).icon(icon).icon_only();
        count -= usize::from(
            step(tr!("offers-fewer"), Icon::FEWER)
                .enabled(count > MIN_CUT_PIECES)
                .show_at(ui, rect.cut_left(TARGET, 0.0)),
        );
        count += usize::from(
            step(tr!("offers-more-pieces"), Icon::NEW)
                .enabled(count < MAX_CUT_PIECES)
                .show_at(ui, rect.cut_right(TARGET, 0.0)),
        );
        announce(&ui.place(rect, Label::new(tr!("count-pieces", count = count))));
    } else {
        let (mut sets, mut other) = (offers.sets().enumerate(), Some(set).filter(|&set| set > 0));
        let (_, first) = sets.next().unwrap_or_default();
        kit.dropdown(ui, first, width, &mut other, sets.collect());
        set = other.unwrap_or(0);
    }
    offers.set_recipe(Recipe { is_cut, set, count });
}

fn source_controls(ui: &mut Ui, kit: &Kit, studio: &mut Studio, is_new: bool) {
    let picture = kit.button(tr!("offers-picture")).icon(Icon::PICTURE).label_if_roomy().tip(tr!("offers-picture-tip"));
    let room = ui.available_size_before_wrap().x - picture.width(ui) - GAP;
    let (mut letters, width) =
        (studio.offers.letters().to_owned(), if room < 100.0 { MIN_FIELD_WIDTH } else { room.floor() });
    let field = kit.field(
        ui,
        Id::unique("letters"),
        tr!("offers-letters"),
        &mut letters,
        tr!("offers-letters-hint"),
        vec2(width, TARGET),
    );
    if is_new && studio.offers.subject().shape.rings.is_empty() {
        field.request_focus();
    }
    if field.changed() {
        actions::offer_for_letters(studio, letters);
    }
    if picture.show(ui) {
        studio.ask_path_over(Purpose::Shape);
    }
}

fn colour_controls(ui: &mut Ui, kit: &Kit, offers: &mut Offers) {
    let current = match offers.colouring() {
        Colouring::Scheme(scheme) => Some(scheme),
        Colouring::Own => offers.chosen().and_then(|(_, offer)| ColourScheme::of(&offer.pieces)),
        Colouring::Picture => None,
    };
    wrapped(ui, |ui| {
        let picture = kit.button(tr!("offers-picture-colours")).icon_if_roomy(Icon::PICTURE);
        if offers.has_picture_colours() && picture.chosen(offers.colouring() == Colouring::Picture).show(ui) {
            offers.set_colouring(Colouring::Picture);
        }
        let width = (ColourScheme::ALL.len() as f32 * (TARGET + GAP / 2.0)).min(ui.max_rect().width());
        let picker = |ui: &mut Ui| schemes::picker(ui, kit, current);
        if let Some(scheme) = ui.allocate_ui_with_layout(vec2(width, TARGET), Layout::default(), picker).inner {
            offers.set_colouring(Colouring::Scheme(scheme));
        }
    });
}

fn advice(kit: &Kit, studio: &Studio) -> String {
    let offers = &studio.offers;
    let next = match offers.chosen() {
        None if offers.is_searching() => tr!("offers-searching"),
        None => tr!("offers-start"),
        Some(_) if studio.sitting.file().is_some() => tr!("offers-saved-already"),
        Some(_) if offers.recipe().is_cut => tr!("offers-cut-note"),
        Some(_) if kit.is_narrow => tr!("offers-pick"),
        Some(_) => tr!("offers-pick-and-pin"),
    };
    offers.subject().reason.as_ref().map_or(next.to_owned(), |reason| format!("{reason} {next}"))
}

fn paging_buttons(ui: &mut Ui, kit: &Kit, offers: &mut Offers) {
    if kit.button(tr!("offers-earlier")).icon(Icon::BACK).icon_only().enabled(offers.has_earlier()).show(ui) {
        offers.earlier();
    }
    let more =
        kit.button(if offers.has_new_pins() { tr!("offers-again") } else { tr!("offers-more") }).icon(Icon::SURPRISE);
    if more.enabled(offers.has_more()).show_wide(ui, more.width(ui).max(132.0)) {
        offers.more();
    }
}

fn shape_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let offers = &mut studio.offers;
    if offers.subject().cutout.is_some() && kit.button(tr!("offers-reshape")).icon_if_roomy(Icon::CUT).show(ui) {
        offers.set_shaping(true);
    }
    if offers.subject().finds.is_some() && kit.button(tr!("offers-trace")).icon_if_roomy(Icon::MOVE).show(ui) {
        actions::finish_by_hand(studio);
    }
}

/// Shows the buttons that make a puzzle of the chosen offer, at the end of the line. The last is the usual one.
fn taking_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    type Taking = fn(&mut Studio);
    let adjust = kit.button(tr!("offers-adjust")).icon_if_roomy(Icon::EDIT);
    let usual = |label| kit.button(label).icon(Icon::TICK).primary();
    let buttons: &[(Button<'_>, Taking)] = if studio.is_in_sitting() {
        &[(adjust, actions::adjust_offer), (usual(tr!("offers-save")), actions::save_and_go_on)]
    } else if studio.is_offering_for_sketch() {
        &[
            (adjust, actions::take_offer),
            (kit.button(tr!("offers-save-last")).icon_if_roomy(Icon::SHELF), actions::save_last_sketch),
            (usual(tr!("offers-save-and-sketch")), actions::save_and_go_on),
        ]
    } else if studio.tabs.current() == Tab::Play {
        &[(usual(tr!("offers-play")), actions::take_offer)]
    } else {
        &[(usual(tr!("offers-use")), actions::take_offer)]
    };
    let needed: f32 = buttons.iter().map(|(button, _)| button.width(ui) + GAP).sum();
    ui.add_space((ui.available_size_before_wrap().x - needed + GAP - 1.0).max(0.0));
    for (button, take) in buttons {
        if button.enabled(studio.offers.chosen().is_some()).show(ui) {
            take(studio);
        }
    }
}
