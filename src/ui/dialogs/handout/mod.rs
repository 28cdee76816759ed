//! The shelf: choosing and changing puzzles, and then printing them, packing them, or sharing a link or a web page.

mod chosen;
mod export_step;
mod grid;
mod link_step;
mod pack_step;
mod print_step;
mod web_page_step;

use egui::{Rect, Ui, vec2};

use self::chosen::ChosenList;
use self::export_step::ExportStep;
use self::grid::LibraryGrid;
use self::link_step::LinkStep;
use self::print_step::PrintStep;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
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
    export_step: ExportStep,
    link_step: LinkStep,
}

impl HandoutDialog {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) {
        step_buttons(ui, kit, studio, step);
        let [first, second] = panes(ui, kit, step);
        match step {
            ShelfStep::Choose => {
                // The list comes first, so that typed text goes to the puzzles that were chosen while it was typed, and
                // not to the one whose click ends the typing.
                self.chosen.show(ui, second, kit, studio);
                self.grid.show(ui, first, kit, studio);
            }
            ShelfStep::Print => self.print_step.show(ui, first, second, kit, studio),
            ShelfStep::Export => self.export_step.show(ui, first, second, kit, studio),
            ShelfStep::Pack => pack_step::show(ui, first, second, kit, studio),
            ShelfStep::Link => self.link_step.show(ui, first, second, kit, studio),
            ShelfStep::WebPage => web_page_step::show(ui, first, second, kit, studio),
        }
    }
}

/// Shows a button for each step, in two rows on a narrow screen.
fn step_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) {
    let steps = [vec![ShelfStep::Choose], actions::ways_to_share(studio)].concat();
    let columns = if kit.is_narrow { 3 } else { steps.len() };
    for row in steps.chunks(columns) {
        let mut next = cells(ui.allocate_space(vec2(ui.available_width(), TARGET)).1, columns, 4.0);
        for &other in row {
            if kit.button(other.label()).chosen(other == step).enabled(studio.handout.allows(other)).show_at(ui, next())
            {
                studio.ask(Dialog::Handout(other));
            }
        }
    }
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
        ShelfStep::Print | ShelfStep::Export => (if kit.is_compact { 380.0 } else { 420.0 }, 420.0, 420.0),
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
