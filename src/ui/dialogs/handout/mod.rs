//! The handout: choosing puzzles, and then printing them, packing them or sharing a link.

mod choosing;
mod linking;
mod printing;

use egui::{Id, Label, Rect, Ui, vec2};

use self::linking::Linking;
use self::printing::Printing;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::{Step, code_of};
use crate::app::studio::Studio;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column, counted};

/// Points: a step's height where there is room, and what the sheet around it takes of the window's.
const TALLEST: f32 = 584.0;
const SURROUND: f32 = 180.0;

/// What it remembers from one frame to the next.
#[derive(Default)]
pub struct HandoutSheet {
    printing: Printing,
    linking: Linking,
}

impl HandoutSheet {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: Step) {
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let (mut rest, count) = (bar, studio.handout.items().len());
        // On a narrow screen, only the step that is showing has room for its name.
        let others = if kit.is_narrow { TARGET + GAP } else { (bar.width() - 12.0) / 4.0 };
        let width = |own: Step| if own == step { bar.width() - 3.0 * (others + 4.0) } else { others };
        let chosen = match count {
            0 => "Choose puzzles".to_owned(),
            _ if kit.is_narrow => format!("{count} chosen"),
            _ => format!("{} chosen", counted(count, "puzzle")),
        };
        let steps = [
            (Step::Choose, &*chosen, Icon::TICK),
            (Step::Print, "Worksheets", Icon::PRINT),
            (Step::Pack, "Pack or code", Icon::PACK),
            (Step::Link, "Link", Icon::LINK),
        ];
        for (own, label, icon) in steps {
            if kit
                .button(label)
                .icon(icon)
                .labelled(!kit.is_narrow || own == step)
                .chosen(own == step)
                .enabled(own == Step::Choose || count > 0)
                .show_at(ui, rest.cut_left(width(own), 4.0))
            {
                studio.ask(Dialog::Handout(own));
            }
        }
        let panes = panes(ui, kit, step);
        match step {
            Step::Choose => choosing::show(ui, panes, kit, studio),
            Step::Print => self.printing.show(ui, panes, kit, studio),
            Step::Pack => packing(ui, panes, kit, studio),
            Step::Link => self.linking.show(ui, panes, kit, studio),
        }
    }
}

/// A step's two parts: side by side, or on a narrow screen one under the other. What does not fit is scrolled to.
fn panes(ui: &mut Ui, kit: &Kit, step: Step) -> [Rect; 2] {
    let (width, gap) = (ui.available_width(), kit.margin() + GAP);
    let room = (ui.ctx().content_rect().height() - SURROUND).min(TALLEST);
    // The first one's width, and the least height of each.
    let (left, [first, second]) = match step {
        Step::Choose => (width - gap - if kit.is_compact { 264.0 } else { 320.0 }, [210.0, 210.0]),
        Step::Print => (if kit.is_compact { 380.0 } else { 420.0 }, [450.0, 420.0]),
        Step::Pack => (width / 2.0, [330.0, 210.0]),
        Step::Link => (width * 0.55, [200.0, 250.0]),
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

fn packing(ui: &mut Ui, [mut left, rect]: [Rect; 2], kit: &Kit, studio: &mut Studio) {
    let save = left.cut_bottom(TARGET, GAP);
    column(ui, "pack", left, |ui| {
        let (cover, field) = (&mut studio.handout.cover().clone(), vec2(ui.available_width(), TARGET));
        ui.label(kit.heading("All in one file", 15.0));
        ui.add(Label::new(kit.note("Players open it, and find the puzzles in your order.")).wrap());
        kit.field(ui, Id::unique("title"), "Pack title", &mut cover.title, "Title", field);
        kit.field(ui, Id::unique("author"), "Pack author", &mut cover.author, "Author", field);
        ui.add_space(4.0);
        ui.label(kit.note("The level that it is played on"));
        let levels = Level::ALL.map(|level| {
            (Some(level), if kit.is_narrow { level.label().to_owned() } else { format!("{} only", level.label()) })
        });
        kit.pick_one(ui, &mut cover.level, std::iter::once((None, "Any".to_owned())).chain(levels));
        kit.switch(ui, "Allow hints", "With “Show me” and piece lines", &mut cover.has_hints);
        studio.handout.set_cover(cover.clone());
    });
    if kit.button("Save the pack").icon(Icon::SAVE).primary().show_at(ui, save) {
        studio.ask_path(Purpose::Pack);
    }
    column(ui, "codes", rect, |ui| {
        ui.label(kit.heading("Or one as a code", 15.0));
        ui.add(Label::new(kit.note("A line of text for a message. Players paste it into their window.")).wrap());
        let count = studio.handout.items().len();
        egui::ScrollArea::vertical().id_salt("codes").auto_shrink(false).show_rows(ui, TARGET, count, |ui, rows| {
            for place in rows {
                let item = studio.handout.items()[place].clone();
                if kit.button(&format!("Copy {}", item.title())).icon(Icon::SAVE_AS).show_wide(ui, ui.available_width())
                {
                    ui.ctx().copy_text(code_of(&item, &studio.services().events));
                }
            }
        });
    });
}
