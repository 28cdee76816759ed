//! The puzzles that are offered for a shape, side by side, and the chosen one large.

use egui::{
    Align, Align2, Color32, CursorIcon, Id, Label, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::app::actions;
use crate::app::board::{View, piece_name};
use crate::app::dialogs::Purpose;
use crate::app::offers::{Merit, OFFERS_PER_PAGE, Offer, Offers, Recipe};
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::generate::{MAX_CUT_PIECES, MIN_CUT_PIECES};
use crate::geometry::{Point, Pose};
use crate::language::{percent, tr};
use crate::library::shown_set;
use crate::model::{Piece, bounds};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, point, viewport};
use crate::ui::theme::{GAP, ROUNDING, TARGET, regular};
use crate::ui::widgets::{Cut as _, announce, paint_text, wrapped};

const COLUMNS: usize = 3;
/// The part of the window's height that the rest of the dialog needs, in points.
const RESERVED_HEIGHT: f32 = 270.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, is_new: bool) {
    if studio.offers.shaping().is_some() {
        return super::cutout::show(ui, kit, studio);
    }
    wrapped(ui, |ui| {
        recipe_controls(ui, kit, &mut studio.offers);
        source_controls(ui, kit, studio, is_new);
    });
    // The large view is as high as the two rows beside it. A phone has no room for it.
    let (width, across) = (ui.available_width(), if kit.is_narrow { COLUMNS } else { COLUMNS + 2 });
    let pitch = (width + GAP) / across as f32;
    let size =
        vec2(pitch - GAP, (pitch - GAP).min((ui.ctx().content_rect().height() - RESERVED_HEIGHT) / 2.0).max(80.0));
    let (_, mut rest) = ui.allocate_space(vec2(width, 2.0 * size.y + GAP));
    if !kit.is_narrow {
        large_view(ui, rest.cut_right(2.0 * pitch - GAP, GAP), kit, &mut studio.offers);
    }
    let place = |slot: usize| vec2(pitch * (slot % COLUMNS) as f32, (size.y + GAP) * (slot / COLUMNS) as f32);
    tiles(ui, std::array::from_fn(|slot| Rect::from_min_size(rest.min + place(slot), size)), kit, studio);
    match studio.dialogs.problem().or(studio.offers.problem()) {
        Some(problem) => kit.problem(ui, &problem.to_string()),
        None => announce(&ui.add(Label::new(kit.note(advice(kit, &studio.offers))).wrap())),
    }
    buttons(ui, kit, studio);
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
        let (mut sets, mut other) = (
            offers.sets().map(|title| title.map_or(tr!("offers-own-pieces"), shown_set).to_owned()).enumerate(),
            Some(set).filter(|&set| set > 0),
        );
        let (_, first) = sets.next().unwrap_or_default();
        kit.dropdown(ui, &first, width, &mut other, sets.collect());
        set = other.unwrap_or(0);
    }
    offers.set_recipe(Recipe { is_cut, set, count });
}

fn source_controls(ui: &mut Ui, kit: &Kit, studio: &mut Studio, is_new: bool) {
    let picture = kit.button(tr!("offers-picture")).icon(Icon::PICTURE).label_if_roomy().tip(tr!("offers-picture-tip"));
    let room = ui.available_size_before_wrap().x - picture.width(ui) - GAP;
    let (mut letters, width) = (studio.offers.letters().to_owned(), if room < 100.0 { 140.0 } else { room.floor() });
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

fn advice(kit: &Kit, offers: &Offers) -> String {
    let next = match offers.chosen() {
        None if offers.is_searching() => tr!("offers-searching"),
        None => tr!("offers-start"),
        Some(_) if offers.recipe().is_cut => {
            tr!("offers-cut-note")
        }
        Some(_) if kit.is_narrow => tr!("offers-pick"),
        Some(_) => tr!("offers-pick-and-pin"),
    };
    // For a picture, the reason has been shown already, with its shape.
    offers
        .subject()
        .reason
        .as_ref()
        .filter(|_| offers.subject().cutout.is_none())
        .map_or(next.to_owned(), |reason| format!("{reason} {next}"))
}

/// Paints an offer's `pieces` over the faded shape, whose outline shows through. Returns the easel that it used.
fn paint_offer<'a>(ui: &Ui, rect: Rect, kit: &'a Kit, offers: &Offers, pieces: &[Piece]) -> Easel<'a> {
    let shape = &offers.subject().shape;
    let all = if pieces.is_empty() { shape.bounds() } else { shape.bounds().union(bounds(pieces)) };
    let easel =
        Easel { painter: ui.painter().clone(), view: View::filling(all, viewport(rect.shrink(GAP / 2.0))), kit };
    let mut faded = Easel { painter: easel.painter.clone(), ..easel };
    faded.painter.multiply_opacity(0.2);
    faded.figure(shape, offers.triangles(), Pose::default(), Stroke::NONE);
    for (index, piece) in pieces.iter().enumerate() {
        easel.piece(piece, index, piece.pose.into());
    }
    let rim = Stroke::new(
        1.0,
        kit.palette.text.gamma_multiply(if offers.recipe().is_cut && !pieces.is_empty() { 0.0 } else { 0.45 }),
    );
    easel.outlines(&shape.rings, Pose::default().into(), rim);
    easel
}

fn merit_text(offer: &Offer) -> String {
    match offer.merit {
        Merit::Covered(share) => tr!("offers-covers", percent = percent(share)),
        Merit::Rating(rating) => tr!("offers-rating", rating = rating),
    }
}

fn tiles(ui: &Ui, places: [Rect; OFFERS_PER_PAGE], kit: &Kit, studio: &mut Studio) {
    let (offers, palette, mut pressed) = (&studio.offers, &kit.palette, None::<(usize, Response)>);
    let mut shown = offers.shown();
    for (slot, rect) in places.into_iter().enumerate() {
        let Some((index, offer)) = shown.next() else {
            ui.painter().rect_filled(rect, ROUNDING, palette.well.gamma_multiply(0.6));
            if offers.is_searching() && slot == offers.shown().count() {
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    tr!("offers-searching"),
                    regular(13.0),
                    palette.faint,
                );
            }
            continue;
        };
        let (response, words) =
            (ui.interact(rect, ui.scope_id().with(("offer", slot)), Sense::click()), merit_text(offer));
        let is_chosen = offers.chosen().is_some_and(|(chosen, _)| chosen == index);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_chosen, tr!("offers-tile", number = index + 1, merit = words))
        });
        let edge = match () {
            () if is_chosen => Stroke::new(2.5, palette.accent),
            () if response.hovered() => Stroke::new(1.5, palette.accent),
            () => Stroke::new(1.0, palette.line),
        };
        ui.painter().rect(rect, ROUNDING, palette.well, edge, StrokeKind::Inside);
        kit.paint_focus(ui, &response, ROUNDING);
        paint_offer(ui, rect.with_max_y(rect.bottom() - 16.0).shrink(3.0), kit, offers, &offer.pieces);
        let foot = rect.center_bottom() - vec2(0.0, 5.0);
        paint_text(ui, Align2::CENTER_BOTTOM, foot, rect.width(), &words, regular(12.0), palette.faint);
        pressed = Some((index, response.on_hover_cursor(CursorIcon::PointingHand)))
            .filter(|(_, response)| response.clicked())
            .or(pressed);
    }
    drop(shown);
    if let Some((index, response)) = pressed {
        studio.offers.choose(index);
        if response.double_clicked() {
            actions::take_offer(studio);
        }
        ui.ctx().request_repaint();
    }
}

/// Shows the chosen offer large. A click on a piece pins it. Each piece also has a small widget, which the keyboard can
/// reach.
fn large_view(ui: &Ui, rect: Rect, kit: &Kit, offers: &mut Offers) {
    ui.painter().rect(rect, ROUNDING, kit.palette.board, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
    let pieces = offers.chosen().map(|(_, offer)| offer.pieces.clone()).unwrap_or_default();
    if offers.subject().shape.rings.is_empty() {
        return;
    }
    let easel = paint_offer(ui, rect.shrink(GAP), kit, offers, &pieces);
    if offers.recipe().is_cut {
        return;
    }
    let background = ui.interact(rect, ui.scope_id().with("large"), Sense::CLICK);
    let pointer = background.hover_pos().or(background.interact_pointer_pos()).map(|at| easel.view.to_board(point(at)));
    for (index, piece) in pieces.iter().enumerate() {
        let inner =
            piece.parts().max_by(|a, b| a.area().total_cmp(&b.area())).map_or(Point::ZERO, |part| part.centroid());
        let (place, is_under_pointer) = (easel.at(inner), pointer.is_some_and(|at| piece.polygon().contains(at)));
        let pin =
            ui.interact(Rect::from_center_size(place, Vec2::splat(16.0)), background.id.with(index), Sense::click());
        let is_pinned = offers.is_pinned(index);
        pin.widget_info(|| {
            WidgetInfo::selected(Role::CheckBox, true, is_pinned, tr!("offers-pin", piece = piece_name(&pieces, index)))
        });
        kit.paint_focus(ui, &pin, ROUNDING);
        if is_pinned || is_under_pointer || pin.hovered() {
            let strength = if is_pinned { 1.0 } else { 0.5 };
            easel.shape(
                piece,
                piece.pose.into(),
                Color32::TRANSPARENT,
                Stroke::new(2.0, kit.palette.text.gamma_multiply(strength)),
            );
            easel.painter.circle_filled(place, 12.0, kit.palette.card.gamma_multiply(strength));
            kit.paint_icon(&easel.painter, Icon::PIN, place, 17.0, kit.palette.text.gamma_multiply(strength));
        }
        if pin.clicked() || (is_under_pointer && background.clicked()) {
            offers.toggle_pin(index);
            ui.ctx().request_repaint();
        }
    }
}

fn buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    wrapped(ui, |ui| {
        let offers = &mut studio.offers;
        if kit.button(tr!("offers-earlier")).icon(Icon::BACK).icon_only().enabled(offers.has_earlier()).show(ui) {
            offers.earlier();
        }
        let more = kit
            .button(if offers.has_new_pins() { tr!("offers-again") } else { tr!("offers-more") })
            .icon(Icon::SURPRISE);
        if more.enabled(offers.has_more()).show_wide(ui, more.width(ui).max(132.0)) {
            offers.more();
        }
        if offers.subject().cutout.is_some() && kit.button(tr!("offers-reshape")).icon_if_roomy(Icon::CUT).show(ui) {
            offers.set_shaping(true);
        }
        if offers.subject().finds.is_some() && kit.button(tr!("offers-trace")).icon_if_roomy(Icon::MOVE).show(ui) {
            actions::finish_by_hand(studio);
        }
        let take = kit
            .button(if studio.tabs.current() == Tab::Play { tr!("offers-play") } else { tr!("offers-use") })
            .icon(Icon::TICK)
            .primary();
        let size = vec2(ui.available_size_before_wrap().x.max(take.width(ui)), TARGET);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if take.enabled(studio.offers.chosen().is_some()).show(ui) {
                actions::take_offer(studio);
            }
        });
    });
}
