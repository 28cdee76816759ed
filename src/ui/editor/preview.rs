//! The top of the inspector: the puzzle as players will see it, and any problem that it has.

use egui::{Color32, Label, RichText, Ui, Vec2};

use crate::app::editor::{Editor, Report, ways_in};
use crate::language::{decimal, tr};
use crate::library::Texture;
use crate::model::Unplayable;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{ROUNDING, regular};

const SIDE: f32 = 96.0;

pub fn show(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let palette = &kit.palette;
    ui.horizontal_top(|ui| {
        let (_, square) = ui.allocate_space(Vec2::splat(SIDE));
        if editor.pieces().is_empty() {
            ui.painter().rect_filled(square, ROUNDING, palette.well);
            kit.paint_icon(ui.painter(), Texture::NullStudyImage.into(), square.center(), 60.0, palette.faint);
        } else {
            kit.paint_silhouette(ui, square, editor.checks().figure());
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add_space(6.0);
            ui.add(Label::new(kit.heading(tr!("check-what-players-see"), 14.0)).wrap());
            summary(ui, kit, editor);
        });
    });
    let overlaps = match editor.overlaps() {
        [] => None,
        [only] => Some(tr!("check-overlap", first = only.pieces[0] + 1, second = only.pieces[1] + 1)),
        many => Some(tr!("check-overlaps", count = many.len())),
    };
    // A dragged piece passes over others all the time, and the inspector would jump with each.
    if let Some(problem) = overlaps.filter(|_| editor.board().held().is_none()) {
        kit.status(ui, Icon::WARNING, palette.bad, &problem);
    }
    if editor.checks().report().is_some_and(|report| problems(ui, kit, editor, report)) {
        editor.tighten(now);
    }
}

/// Shows the rating and the number of solutions, and whether the puzzle is ready.
fn summary(ui: &mut Ui, kit: &Kit, editor: &Editor) {
    let mut say = |text: &str, colour: Color32| {
        ui.add(Label::new(RichText::new(text).font(regular(14.0)).color(colour)).wrap());
    };
    let Some(report) = editor.checks().report() else {
        return say(if editor.pieces().is_empty() { tr!("check-no-pieces") } else { "…" }, kit.palette.faint);
    };
    let Some(survey) = &report.survey else { return say(tr!("check-not-playable"), kit.palette.bad) };
    let ink = if editor.checks().is_running() { kit.palette.faint } else { kit.palette.text };
    let by_hand = editor.puzzle().rating.filter(|_| editor.puzzle().is_rated_by_hand);
    say(&tr!("check-rating", rating = by_hand.unwrap_or(survey.difficulty.rating())), ink);
    let (found, count) = (survey.difficulty.count, ways_in(survey));
    say(
        &if found.is_complete { tr!("check-ways", count = count) } else { tr!("check-ways-least", count = count) },
        ink,
    );
    if report.fault.is_some() {
        say(tr!("check-not-playable"), kit.palette.bad);
    } else if report.tightened.is_none() && report.parts == 1 {
        kit.status(ui, Icon::TICK, kit.palette.good, tr!("check-ready"));
    }
}

/// Shows what an author may want to mend. Returns whether the button that closes gaps was pressed.
fn problems(ui: &mut Ui, kit: &Kit, editor: &Editor, report: &Report) -> bool {
    // Overlaps have a line of their own, which does not wait for the report.
    if let Some(fault) = report.fault.as_ref().filter(|fault| !matches!(fault, Unplayable::Overlap(_))) {
        kit.status(ui, Icon::WARNING, kit.palette.bad, &tr!("msg-not-yet-playable", cause = fault));
    }
    if report.parts > 1 {
        kit.status(ui, Icon::NOTE, kit.palette.accent, &tr!("check-parts", count = report.parts));
    }
    // A built-in puzzle that has not been saved as a copy is no duplicate of itself.
    let is_other = |title: &&str| editor.file().is_some() || *title != editor.heading();
    let twins: Vec<&str> =
        report.twins_but(editor.file()).map(|twin| twin.shown_title()).filter(is_other).take(3).collect();
    if !twins.is_empty() {
        let titles = twins.join(tr!("list-separator"));
        kit.status(ui, Icon::NOTE, kit.palette.accent, &tr!("check-twins", titles = titles));
    }
    let Some((_, shift)) = &report.tightened else { return false };
    kit.status(ui, Icon::WARNING, kit.palette.bad, &tr!("check-gaps", distance = decimal(*shift, 2)));
    let tighten = kit.button(tr!("check-tighten")).icon(Icon::DOCK).enabled(!editor.checks().is_running());
    tighten.show_wide(ui, ui.available_width())
}
