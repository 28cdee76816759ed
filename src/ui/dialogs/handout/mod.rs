//! The shelf: choosing and changing puzzles, and then printing them, packing them, or sharing a link or a web page.

mod chosen;
mod grid;
mod link_step;
mod pack_step;
mod print_step;
mod web_page_step;

use egui::{Rect, Ui, vec2};

use self::chosen::ChosenList;
use self::grid::LibraryGrid;
use self::link_step::LinkStep;
use self::print_step::PrintStep;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells};

/// The height of a step's contents in a window that has room for it, in points.
const MAX_STEP_HEIGHT: f32 = 620.0;
/// The part of the window's height that the dialog around a step needs, in points.
const RESERVED_HEIGHT: f32 = 180.0;

/// The state that the shelf's steps keep from one frame to the next.
#[derive(Default)]
pub struct HandoutDialog {
    grid: LibraryGrid,
    chosen: ChosenList,
    print_step: PrintStep,
    link_step: LinkStep,
}

impl HandoutDialog {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) {
        let is_exporting = step_buttons(ui, kit, studio, step);
        let [first, second] = panes(ui, kit, step);
        match step {
            ShelfStep::Choose => {
                // The list comes first, so that typed text goes to the puzzles that were chosen while it was typed, and
                // not to the one whose click ends the typing.
                self.chosen.show(ui, second, kit, studio);
                self.grid.show(ui, first, kit, studio);
            }
            ShelfStep::Print => self.print_step.show(ui, first, second, kit, studio),
            ShelfStep::Pack => pack_step::show(ui, first, second, kit, studio),
            ShelfStep::Link => self.link_step.show(ui, first, second, kit, studio),
            ShelfStep::WebPage => web_page_step::show(ui, first, second, kit, studio),
        }
        if is_exporting {
            actions::export_chosen(studio);
        }
    }
}

/// Shows a button for each step, and one for exporting, in two rows on a narrow screen. Returns whether Export was
/// pressed.
fn step_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) -> bool {
    let count = studio.handout.items().len();
    let chosen = match count {
        0 if kit.is_narrow => tr!("shelf-choose").to_owned(),
        0 => tr!("shelf-choose-puzzles").to_owned(),
        _ if kit.is_narrow => tr!("shelf-chosen-short", count = count),
        _ => tr!("shelf-chosen", count = count),
    };
    let mut steps = vec![
        (ShelfStep::Choose, &*chosen, Icon::TICK),
        (ShelfStep::Print, tr!("shelf-worksheets"), Icon::PRINT),
        (ShelfStep::Pack, tr!("shelf-pack"), Icon::PACK),
        (ShelfStep::Link, tr!("shelf-link"), Icon::LINK),
    ];
    steps.extend(studio.shell.site_files.as_ref().map(|_| (ShelfStep::WebPage, tr!("shelf-web-page"), Icon::GLOBE)));
    let columns = if kit.is_narrow { 3 } else { steps.len() + 1 };
    let mut rects = Vec::new();
    while rects.len() <= steps.len() {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        rects.extend(std::iter::repeat_with(cells(row, columns, 4.0)).take(columns));
    }
    for (&(other_step, label, icon), &rect) in steps.iter().zip(&rects) {
        let button = kit.button(label).icon_if_roomy(icon).chosen(other_step == step);
        if button.enabled(other_step == ShelfStep::Choose || count > 0).show_at(ui, rect) {
            studio.ask(Dialog::Handout(other_step));
        }
    }
    kit.button(tr!("shelf-export")).icon_if_roomy(Icon::DOWNLOAD).enabled(count > 0).show_at(ui, rects[steps.len()])
}

/// Allocates the two panes of `step`, and returns them in order: side by side, or on a narrow screen one under the
/// other. The dialog scrolls if they do not fit.
fn panes(ui: &mut Ui, kit: &Kit, step: ShelfStep) -> [Rect; 2] {
    let (width, gap) = (ui.available_width(), kit.margin() + GAP);
    let room = (ui.ctx().content_rect().height() - RESERVED_HEIGHT).min(MAX_STEP_HEIGHT);
    let (first_width, min_first_height, min_second_height) = match step {
        ShelfStep::Choose => {
            (width - gap - if kit.is_compact { 316.0 } else { 400.0 }, if kit.is_narrow { 330.0 } else { 360.0 }, 360.0)
        }
        ShelfStep::Print => (if kit.is_compact { 380.0 } else { 420.0 }, 420.0, 420.0),
        ShelfStep::Pack => (width / 2.0, 380.0, 210.0),
        ShelfStep::WebPage => (width / 2.0, 300.0, 400.0),
        ShelfStep::Link => (width * 0.55, 200.0, 350.0),
    };
    if kit.is_narrow {
        let first_height = (room - min_second_height - gap).max(min_first_height);
        let (_, mut rect) = ui.allocate_space(vec2(width, first_height + gap + min_second_height));
        [rect.cut_top(first_height, gap), rect]
    } else {
        let (_, mut rect) = ui.allocate_space(vec2(width, room.max(min_first_height)));
        [rect.cut_left(first_width, gap), rect]
    }
}
