//! The buttons that lead through the shelf: its three numbered steps, and the ways of handing puzzles out.

use egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo};

use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::format::bundle::BundleKind;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::paint_within;
use crate::ui::theme::{GAP, ROUNDING, bold, regular};
use crate::ui::widgets::{Cut as _, button_cells, cells};

/// The width of the disc that holds a step's number, in points.
const DISC_WIDTH: f32 = 24.0;
/// The least width of a step that has room for an arrow to the next, in points.
const ARROW_FROM_WIDTH: f32 = 140.0;

/// Shows the three steps, of which the second leads to `way`, and the third does what that way's primary button does
/// and is marked once that is done. Returns the page whose step was pressed.
pub fn show(ui: &Ui, rect: Rect, kit: &Kit, studio: &mut Studio, page: ShelfStep, way: ShelfStep) -> Option<ShelfStep> {
    let mut next = cells(rect, 3, 2.0);
    studio.handout.handed_out.take_if(|from| *from != page);
    let is_handed_out = studio.handout.handed_out.is_some();
    let mut step = |number: u8, label: &str, is_current: bool, is_enabled: bool| {
        let rect = next();
        let sense = if is_enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with(("step", number)), sense);
        response.widget_info(|| WidgetInfo::selected(Role::Button, is_enabled, is_current, label));
        if is_current || is_enabled && response.hovered() {
            ui.painter().rect_filled(rect, ROUNDING, kit.palette.well);
        }
        kit.paint_focus(ui, &response, ROUNDING);
        paint_step(ui, rect, kit, number, label, is_current, is_enabled);
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        is_enabled && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    };
    let choose = step(1, ShelfStep::Choose.label(), page == ShelfStep::Choose, true);
    let look = step(2, tr!("shelf-look"), page == way && !is_handed_out, studio.handout.allows(way));
    studio.handout.handed_out.take_if(|_| look);
    if step(3, tr!("shelf-hand-out"), is_handed_out, can_hand_out(studio, page)) {
        hand_out(ui, studio, page);
    }
    choose.then_some(ShelfStep::Choose).or(look.then_some(way))
}

fn can_hand_out(studio: &Studio, page: ShelfStep) -> bool {
    match page {
        ShelfStep::Choose => false,
        ShelfStep::Print => !matches!(studio.handout.preview(), Some(Err(_))),
        ShelfStep::Link => studio.site().is_some(),
        ShelfStep::Export | ShelfStep::Pack | ShelfStep::WebPage => true,
    }
}

/// Saves or copies the chosen puzzles in the way that `page` shows.
pub fn hand_out(ui: &Ui, studio: &mut Studio, page: ShelfStep) {
    match (page, studio.site(), studio.shell.site_files.clone()) {
        (ShelfStep::Print, ..) => studio.ask_path_over(Purpose::Print),
        (ShelfStep::Export, ..) => actions::ask_export_path(studio),
        (ShelfStep::Pack, ..) => {
            studio.ask_path_over(Purpose::Pack { is_edition: studio.handout.next_edition().is_some() });
        }
        (ShelfStep::Link, Some(site), _) => {
            copy_link(ui, studio, site.address_of(studio.handout.link()));
            studio.handout.handed_out = Some(page);
        }
        (ShelfStep::WebPage, _, Some(files)) => studio.ask_path_over(Purpose::Bundle(files, BundleKind::Page)),
        (ShelfStep::Choose | ShelfStep::Link | ShelfStep::WebPage, ..) => {}
    }
}

pub fn copy_link(ui: &Ui, studio: &Studio, address: String) {
    ui.ctx().copy_text(address);
    studio.services().events.tell(Message::LinkCopied);
}

fn paint_step(ui: &Ui, mut rect: Rect, kit: &Kit, number: u8, label: &str, is_current: bool, is_enabled: bool) {
    let (painter, palette) = (ui.painter(), &kit.palette);
    let (ring, ink) = if is_enabled { (palette.accent, palette.text) } else { (palette.faint, palette.faint) };
    let is_roomy = rect.width() >= ARROW_FROM_WIDTH;
    let gap = if is_roomy { GAP } else { GAP / 2.0 };
    if is_roomy {
        kit.paint_icon(painter, Icon::FORWARD, rect.cut_right(DISC_WIDTH, 0.0).center(), 16.0, palette.faint);
    }
    rect.cut_left(0.0, gap);
    let centre = rect.cut_left(DISC_WIDTH, gap).center();
    let (fill, digit) = if is_current { (palette.accent, palette.on_accent) } else { (Color32::TRANSPARENT, ring) };
    painter.circle(centre, DISC_WIDTH / 2.0 - 1.0, fill, Stroke::new(1.5, ring));
    painter.text(centre, Align2::CENTER_CENTER, number.to_string(), bold(13.0), digit);
    paint_within(painter, rect, Align2::LEFT_CENTER, label, &if is_current { bold(14.0) } else { regular(14.0) }, ink);
}

/// Shows a tab for each way of handing the chosen puzzles out. Returns the way whose tab was pressed.
pub fn ways(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &Studio, current: ShelfStep) -> Option<ShelfStep> {
    let ways = actions::ways_to_share(studio);
    let mut next = button_cells(ui, rect, &ways.iter().map(|way| way.label()).collect::<Vec<_>>(), 4.0);
    let is_pressed = |&way: &ShelfStep| {
        let icon = match way {
            ShelfStep::Choose => Icon::TICK,
            ShelfStep::Print => Icon::PRINT,
            ShelfStep::Export => Icon::DOWNLOAD,
            ShelfStep::Pack => Icon::PACK,
            ShelfStep::Link => Icon::LINK,
            ShelfStep::WebPage => Icon::GLOBE,
        };
        let tab = kit.button(way.label()).chosen(way == current).enabled(studio.handout.allows(way));
        if kit.is_narrow { tab } else { tab.icon(icon) }.show_at(ui, next())
    };
    ways.into_iter().filter(is_pressed).reduce(|first, _| first)
}
