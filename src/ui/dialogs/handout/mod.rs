//! The shelf, in three steps: choosing and changing puzzles, looking at what they will become, and handing them out.
//!
//! Every page has pictures in one pane and controls in the other. The controls end with the page's primary button,
//! which is therefore always in the same place.

mod chosen;
mod contents;
mod cover;
mod export_step;
mod grid;
mod link_step;
mod pack_step;
mod print_step;
mod steps;
mod web_page_step;

use egui::{Rect, Ui, vec2};

use self::chosen::ChosenList;
use self::export_step::ExportStep;
use self::grid::LibraryGrid;
use self::link_step::LinkStep;
use self::print_step::PrintStep;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::handout::{Handout, ShelfStep};
use crate::app::studio::Studio;
use crate::language::{percent, tr};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells};

/// The least and the greatest height of a page, in points. The dialog scrolls in a window that is too low.
const MIN_HEIGHT: f32 = 472.0;
const MAX_HEIGHT: f32 = 860.0;
/// The part of the window's height that the dialog around a page needs, in points.
const RESERVED_HEIGHT: f32 = 128.0;
/// The height of the lower pane on a narrow screen, in points.
const LOWER_PANE_HEIGHT: f32 = 480.0;

/// The state that the shelf's steps keep from one frame to the next.
#[derive(Default)]
pub struct HandoutDialog {
    /// The way of handing out that was last looked at.
    way: Option<ShelfStep>,
    grid: LibraryGrid,
    chosen: ChosenList,
    print_step: PrintStep,
    export_step: ExportStep,
    link_step: LinkStep,
}

/// Where the parts of a page lie.
struct Panes {
    steps: Rect,
    /// The tabs of the ways of handing out, which are not shown while puzzles are being chosen.
    ways: Option<Rect>,
    /// The puzzles to choose from, or the preview.
    pictures: Rect,
    controls: Rect,
}

impl HandoutDialog {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, step: ShelfStep) {
        let Panes { steps, ways, mut pictures, mut controls } = Panes::allocate(ui, kit, step);
        self.way = Some(step).filter(|&step| step != ShelfStep::Choose).or(self.way);
        let way = self.next_way(&studio.handout);
        let mut wanted = ways.and_then(|rect| steps::ways(ui, rect, kit, studio, step));
        match step {
            ShelfStep::Choose => {
                let next = if kit.is_narrow { &mut pictures } else { &mut controls }.cut_bottom(TARGET, GAP);
                lesson_buttons(ui, controls.cut_bottom(TARGET, GAP), kit, studio);
                // The list comes first, so that typed text goes to the puzzles that were chosen while it was typed, and
                // not to the one whose click ends the typing.
                self.chosen.show(ui, controls, kit, studio);
                // The puzzles of an easier version are not in the library, so its grid could not show them.
                if studio.handout.is_easier() {
                    contents::show(ui, pictures, kit, &studio.handout);
                } else {
                    self.grid.show(ui, pictures, kit, studio);
                }
                let label = tr!("shelf-next", count = studio.handout.items().len());
                let button = kit.button(&label).icon(Icon::NEXT).primary().enabled(studio.handout.allows(way));
                wanted = button.show_at(ui, next).then_some(way);
            }
            ShelfStep::Print => self.print_step.show(ui, controls, pictures, kit, studio),
            ShelfStep::Export => self.export_step.show(ui, controls, pictures, kit, studio),
            ShelfStep::Pack => pack_step::show(ui, controls, pictures, kit, studio),
            ShelfStep::Link => self.link_step.show(ui, controls, pictures, kit, studio),
            ShelfStep::WebPage => web_page_step::show(ui, controls, pictures, kit, studio),
        }
        if let Some(step) = steps::show(ui, steps, kit, studio, step, way).or(wanted) {
            studio.ask(Dialog::Handout(step));
        }
    }

    /// The way to go on to after choosing: the one that was last looked at, or else the one that the shelf was opened
    /// for, or else the first that the chosen puzzles allow.
    fn next_way(&self, handout: &Handout) -> ShelfStep {
        let mut ways = self.way.into_iter().chain([handout.goal(), ShelfStep::Print]);
        ways.find(|&way| way != ShelfStep::Choose && handout.allows(way)).unwrap_or(ShelfStep::Export)
    }
}

/// Shows the button that makes the easier version of the chosen puzzles, or goes back from it, and the one that
/// projects them.
fn lesson_buttons(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (handout, mut next) = (&studio.handout, cells(rect, 2, 4.0));
    let working = handout.easier_progress().map(|share| tr!("shelf-working", percent = percent(share)));
    let easier = match &working {
        Some(label) => kit.button(label).icon(Icon::CLOSE).tip(tr!("notice-stop")),
        None if handout.is_easier() => kit.button(tr!("shelf-original")).icon(Icon::UNDO),
        None => {
            let button = kit.button(tr!("shelf-easier")).icon(Icon::PIN).tip(tr!("shelf-easier-tip"));
            button.enabled(handout.allows(ShelfStep::Pack))
        }
    };
    if easier.show_at(ui, next()) {
        actions::toggle_easier(studio);
    }
    let project = kit.button(tr!("projector-open")).icon(Icon::ENLARGE);
    if project.enabled(studio.handout.allows(ShelfStep::Pack)).show_at(ui, next()) {
        studio.project(studio.handout.items().to_vec());
    }
}

impl Panes {
    /// Allocates the panes of `step`: side by side, or on a narrow screen one under the other.
    fn allocate(ui: &mut Ui, kit: &Kit, step: ShelfStep) -> Self {
        let (width, gap) = (ui.available_width(), kit.margin() + GAP);
        let is_choosing = step == ShelfStep::Choose;
        let height = (ui.ctx().content_rect().height() - RESERVED_HEIGHT).clamp(MIN_HEIGHT, MAX_HEIGHT);
        if kit.is_narrow {
            let (_, mut rest) = ui.allocate_space(vec2(width, height + gap + LOWER_PANE_HEIGHT));
            let mut upper = rest.cut_top(height, gap);
            let steps = upper.cut_top(TARGET, GAP);
            let ways = (!is_choosing).then(|| upper.cut_top(TARGET, GAP));
            // The pane that is needed first is the upper one, and ends with the primary button.
            let (pictures, controls) = if is_choosing { (upper, rest) } else { (rest, upper) };
            return Self { steps, ways, pictures, controls };
        }
        let (_, mut pictures) = ui.allocate_space(vec2(width, height));
        let ways = (!is_choosing).then(|| pictures.cut_top(TARGET, gap));
        let controls = pictures.cut_right((0.52 * width).min(if kit.is_compact { 380.0 } else { 420.0 }), gap);
        Self { steps: pictures.cut_bottom(TARGET, GAP), ways, pictures, controls }
    }
}
