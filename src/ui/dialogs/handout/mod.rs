//! The shelf: choosing and changing puzzles, and then printing them, packing them or sharing a link.

mod chosen;
mod grid;
mod linking;
mod packing;
mod printing;

use egui::{Rect, Ui, vec2};

use self::chosen::Chosen;
use self::grid::Grid;
use self::linking::Linking;
use self::printing::Printing;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, counted};

/// Points: a step's height where there is room, and what the sheet around it takes of the window's.
const TALLEST: f32 = 620.0;
const SURROUND: f32 = 180.0;

/// What it remembers from one frame to the next.
#[derive(Default)]
pub struct HandoutSheet {
    grid: Grid,
    chosen: Chosen,
    printing: Printing,
    linking: Linking,
}

impl HandoutSheet {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) {
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let (mut rest, count) = (bar, studio.handout.items().len());
        // On a narrow screen, only the step that is showing has room for its name.
        let others = if kit.is_narrow { TARGET } else { (bar.width() - 16.0) / 5.0 };
        let width = |own: ShelfStep| if own == step { bar.width() - 4.0 * (others + 4.0) } else { others };
        let chosen = match count {
            0 => "Choose puzzles".to_owned(),
            _ if kit.is_narrow => format!("{count} chosen"),
            _ => format!("{} chosen", counted(count, "puzzle")),
        };
        let steps = [
            (ShelfStep::Choose, &*chosen, Icon::TICK),
            (ShelfStep::Print, "Worksheets", Icon::PRINT),
            (ShelfStep::Pack, "Pack or code", Icon::PACK),
            (ShelfStep::Link, "Link", Icon::LINK),
        ];
        for (own, label, icon) in steps {
            if kit
                .button(label)
                .icon(icon)
                .labelled(!kit.is_narrow || own == step)
                .chosen(own == step)
                .enabled(own == ShelfStep::Choose || count > 0)
                .show_at(ui, rest.cut_left(width(own), 4.0))
            {
                studio.ask(Dialog::Handout(own));
            }
        }
        let export = kit.button("Export").icon(Icon::DOWNLOAD).labelled(!kit.is_narrow).enabled(count > 0);
        let is_exporting = export.show_at(ui, rest);
        let panes = panes(ui, kit, step);
        match step {
            ShelfStep::Choose => {
                // What has been typed goes to those that were chosen then, and not to the one whose click ends it.
                self.chosen.show(ui, panes[1], kit, studio);
                self.grid.show(ui, panes[0], kit, studio);
            }
            ShelfStep::Print => self.printing.show(ui, panes, kit, studio),
            ShelfStep::Pack => packing::show(ui, panes, kit, studio),
            ShelfStep::Link => self.linking.show(ui, panes, kit, studio),
        }
        if is_exporting {
            actions::export_chosen(studio);
        }
    }
}

/// A step's two parts: side by side, or on a narrow screen one under the other. What does not fit is scrolled to.
fn panes(ui: &mut Ui, kit: &Kit, step: ShelfStep) -> [Rect; 2] {
    let (width, gap) = (ui.available_width(), kit.margin() + GAP);
    let room = (ui.ctx().content_rect().height() - SURROUND).min(TALLEST);
    // The first one's width, and the least height of each.
    let (left, [first, second]) = match step {
        ShelfStep::Choose => (
            width - gap - if kit.is_compact { 316.0 } else { 400.0 },
            [if kit.is_narrow { 330.0 } else { 360.0 }, 360.0],
        ),
        ShelfStep::Print => (if kit.is_compact { 380.0 } else { 420.0 }, [420.0, 420.0]),
        ShelfStep::Pack => (width / 2.0, [380.0, 210.0]),
        ShelfStep::Link => (width * 0.55, [200.0, 250.0]),
    };
    if kit.is_narrow {
        let first = (room - second - gap).max(first);
        let (_, mut rect) = ui.allocate_space(vec2(width, first + gap + second));
        [rect.cut_top(first, gap), rect]
    } else {
        let (_, mut rect) = ui.allocate_space(vec2(width, room.max(first)));
        [rect.cut_left(left, gap), rect]
    }
}
