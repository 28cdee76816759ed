//! The button that leads along the path and says what comes next: after a win, after giving up, and in a finale.

use std::cmp::Ordering;

use egui::{Align2, Context, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::tile;
use crate::app::actions::Action;
use crate::app::play::{Onwards, Outcome, Step};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::game::Source;
use crate::language::tr;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::fits_line;
use crate::ui::theme::{GAP, ROUNDING, bold, regular};
use crate::ui::thumbnails::Subject;
use crate::ui::widgets::{Cut as _, paint_text, pinned};

/// The height of the button, in points. It has room for a figure and for lines that say what comes next.
pub const HEIGHT: f32 = 60.0;
/// The width of the button that offers a harder level, in points.
const LEVEL_WIDTH: f32 = 66.0;
/// The width of the button where it stands alone on the board, in points.
const LONE_WIDTH: f32 = 280.0;
/// The least width at which the button shows the next figure beside its words, in points.
const MIN_WIDTH_FOR_FIGURE: f32 = 230.0;

/// Shows the button in `rect`, which is [`HEIGHT`] high.
pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (label, icon, action) = match (&round.pick.source, studio.tabs.play.step()) {
        _ if studio.tabs.screen() == Screen::Trial => (tr!("win-edit-again"), Icon::EDIT, Action::Trial),
        (Some(Source::Surprise { .. }), _) => (tr!("win-another-surprise"), Icon::SURPRISE, Action::Surprise),
        (_, Some(step)) => return step_buttons(ui, rect, kit, studio, step),
        _ if Action::Surprise.is_available(studio) && !studio.settings().little_ones => {
            (tr!("home-surprise"), Icon::SURPRISE, Action::Surprise)
        }
        _ => (tr!("win-more-puzzles"), Icon::NEXT, Action::Home),
    };
    kit.button(label).icon(icon).primary().act(ui, rect, action, studio);
}

/// Shows the button by the empty tray on `table` once "Show me" has finished the figure, which brings no win's card.
pub fn show_after_giving_up(context: &Context, table: Rect, kit: &Kit, studio: &mut Studio) {
    let is_shown =
        studio.tabs.round().is_some_and(|round| round.outcome() == Outcome::Shown && round.board.held().is_none());
    let is_clear = studio.dialogs.current().is_none() && !studio.tabs.play.is_hidden();
    if is_shown && is_clear && studio.tabs.screen() == Screen::Round {
        pinned(context, "onwards", Align2::LEFT_BOTTOM, table.shrink(GAP).left_bottom(), |ui| {
            let (_, rect) = ui.allocate_space(vec2(LONE_WIDTH, HEIGHT));
            show(ui, rect, kit, studio);
        });
    }
}

/// Returns the title of the puzzle of `step`, and a line about its chapter and difficulty, in a long and a short form.
pub fn describe(studio: &Studio, step: Step) -> (String, [String; 2]) {
    let name = studio.tabs.play.chapters()[step.chapter].name.to_string();
    let chapter = if step.is_new_chapter { tr!("path-new-chapter", chapter = name) } else { name.clone() };
    let details = match step.change {
        _ if studio.settings().little_ones => [chapter, name],
        Ordering::Greater => [chapter, name].map(|chapter| [&chapter, tr!("path-harder")].join(" · ")),
        Ordering::Less => [chapter, name].map(|chapter| [&chapter, tr!("path-easier")].join(" · ")),
        Ordering::Equal => [chapter, name],
    };
    (studio.library().entries()[step.index].shown_title().to_owned(), details)
}

/// Returns the longest of `choices` that fits on a line of `width` in type of `size`, or else nothing.
pub fn fitting<'a>(ui: &Ui, choices: &'a [String], size: f32, width: f32) -> &'a str {
    choices.iter().find(|text| fits_line(ui, text, &regular(size), width)).map_or("", String::as_str)
}

fn step_buttons(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio, step: Step) {
    let offer = step.harder_level.map(|level| (level, rect.cut_right(LEVEL_WIDTH, 4.0)));
    let mut is_pressed = step_button(ui, rect, kit, studio, step);
    if let Some((level, place)) = offer {
        let name = if level == Level::Hard { tr!("path-next-on-hard") } else { tr!("path-next-on-medium") };
        let button = kit.button(level.label()).icon(Icon::NEXT).stacked().tip(name);
        if button.respond_at(ui, place, ui.scope_id().with("harder level")).accessible_name(name).clicked() {
            studio.tabs.play.choose_on(step.index, level);
            is_pressed = false;
        }
    }
    if is_pressed {
        Action::Go(Onwards::Path).perform(studio);
    }
}

/// Shows the button that plays the puzzle of `step`. Returns whether it was pressed.
fn step_button(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio, step: Step) -> bool {
    let ((title, details), ink) = (describe(studio, step), kit.palette.on_accent);
    let response = ui.interact(rect, ui.scope_id().with("onwards"), Sense::click());
    let name = tr!("home-card", heading = tr!("win-play-next"), detail = [&*title, &details[0]].join(" · "));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let fill = kit.palette.accent.lerp_to_gamma(ink, if response.hovered() { 0.07 } else { 0.0 });
    ui.painter().rect_filled(rect, ROUNDING, fill);
    kit.paint_focus(ui, &response, ROUNDING);

    let (mut room, entry) = (rect.shrink(6.0), &studio.library().entries()[step.index]);
    match entry.puzzle.as_ref().ok().filter(|_| rect.width() >= MIN_WIDTH_FOR_FIGURE) {
        Some(puzzle) => {
            let (square, is_blurred) = (room.cut_left(room.height(), GAP), studio.tabs.play.is_blurred(step.index));
            ui.painter().rect_filled(square, 6, kit.palette.card);
            let degrees = studio.tabs.play.tile_degrees(step.index);
            tile::paint_silhouette(ui, square, kit, Subject { puzzle, file: entry.file.as_ref(), degrees }, is_blurred);
        }
        None => _ = room.cut_left(6.0, 0.0),
    }
    let arrow = if studio.settings().little_ones { 40.0 } else { 20.0 };
    kit.paint_icon(ui.painter(), Icon::NEXT, room.cut_right(arrow, 2.0).center(), arrow, ink);
    let (faint, detail) = (ink.gamma_multiply(0.85), fitting(ui, &details, 12.0, room.width()));
    let title_size = if fits_line(ui, &title, &bold(16.0), room.width()) { 16.0 } else { 11.0 };
    for (text, font, colour, offset) in [
        (tr!("win-play-next"), regular(12.0), faint, -17.0),
        (&title, bold(title_size), ink, 0.0),
        (detail, regular(12.0), faint, 17.0),
    ] {
        paint_text(ui, Align2::LEFT_CENTER, room.left_center() + vec2(0.0, offset), room.width(), text, font, colour);
    }
    if response.clicked() {
        ui.ctx().request_repaint();
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
