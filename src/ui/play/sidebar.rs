//! Beside the board: the card with the figure, the meter, the buttons and the hint.

use egui::{Align2, Label, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::scene::paint_figure;
use crate::app::action::Action;
use crate::app::board::View;
use crate::app::play::Outcome;
use crate::app::studio::Studio;
use crate::geometry::{Point, Pose};
use crate::library::Texture;
use crate::model::Level;
use crate::ui::board;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::{GAP, TARGET, regular};
use crate::ui::widgets::{Cut as _, announce, cells, column};
use crate::verify::FaultKind;

pub fn show(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.round() else { return };
    let has_help = round.has_hints();
    let (columns, gap) = if kit.is_compact { (4, 4.0) } else { (2, 6.0) };
    let words = rect.cut_bottom(84.0, GAP);
    let help = has_help.then(|| rect.cut_bottom(TARGET, gap));
    let grid = rect.cut_bottom((8 / columns) as f32 * (TARGET + gap) - gap, GAP);

    let mut next = cells(grid, columns, gap);
    board::buttons(ui, kit, studio, !kit.is_compact, &mut next);
    kit.button("Reset pieces").icon(Texture::SidebarReset).shy().act(ui, next(), Action::Reset, studio);
    if let Some(mut next) = help.map(|help| cells(help, 2, gap)) {
        let hint = kit.button("Hint").icon(Texture::SidebarHint).primary().tip("Each press tells a little more.");
        hint.act(ui, next(), Action::Hint, studio);
        let tip = "Finishes the figure. That is no win, and each piece shown counts as a hint.";
        kit.button("Show me").roomy_icon(Icon::SHOW).tip(tip).act(ui, next(), Action::ShowMe, studio);
    }
    card(ui, rect, kit, studio);
    kit.paint_card(ui, words);
    let (heading, text) = message(studio);
    column(ui, "message", words.shrink2(vec2(kit.margin().max(10.0), if kit.is_compact { 7.0 } else { 12.0 })), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        announce(&ui.label(kit.heading(heading, 15.0)));
        announce(&ui.add(Label::new(kit.note(text)).wrap()));
    });
}

fn card(ui: &Ui, mut rect: Rect, kit: &Kit, studio: &Studio) {
    let Some(round) = studio.round() else { return };
    kit.paint_card(ui, rect);
    let (stage, pick, is_blurred) = studio
        .play
        .preview()
        .map_or((&round.stage, &round.pick, false), |preview| (&preview.stage, &preview.pick, preview.is_blurred));
    if stage.level.has_help() {
        let covered = if studio.play.preview().is_some() { None } else { Some(round.covered()) };
        let place = rect.cut_bottom(42.0, -6.0).shrink2(vec2(14.0, 0.0));
        if let Some(covered) = covered {
            meter(ui, place, kit, covered);
        }
    }
    if studio.play.is_hidden() && studio.play.preview().is_none() {
        return kit.paint_icon(ui.painter(), Icon::PAUSE, rect.center(), 48.0, kit.palette.line);
    }
    let pose = Pose::new(Point::ZERO, stage.card_degrees, false);
    let view =
        View::fitting(stage.outline.posed(pose).bounds(), viewport(rect.expand(if is_blurred { -10.0 } else { 6.0 })));
    let easel = Easel { painter: ui.painter_at(rect), view, kit };
    // Only a round takes note that its lines were seen.
    paint_figure(
        &easel,
        stage,
        pose,
        is_blurred.then_some(&pick.puzzle),
        round.shows_lines(studio.settings()) && studio.play.preview().is_none(),
    );
    let response = ui.interact(rect, ui.scope_id().with("card"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("The figure: {}", pick.title())));
}

fn meter(ui: &Ui, rect: Rect, kit: &Kit, covered: f64) {
    let (id, percent) = (ui.scope_id().with("meter"), format!("{:.0}%", 100.0 * covered));
    ui.painter().text(rect.left_top(), Align2::LEFT_TOP, "Covered", regular(13.0), kit.palette.faint);
    ui.painter().text(rect.right_top(), Align2::RIGHT_TOP, &percent, regular(13.0), kit.palette.faint);
    let shown = ui.ctx().animate_value_with_time(id, covered as f32, ui.style().animation_time);
    kit.paint_meter(
        ui,
        Rect::from_min_size(rect.min + vec2(0.0, 21.0), vec2(rect.width(), 8.0)),
        shown,
        kit.palette.good,
    );
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, format!("Covered {percent}")));
}

/// A heading and a sentence on how things stand.
fn message(studio: &Studio) -> (String, String) {
    let said = |heading: &str, text: &str| (heading.to_owned(), text.to_owned());
    let Some(round) = studio.round().filter(|_| studio.play.preview().is_none()) else {
        return said("Preview", "Click the tile to play this puzzle.");
    };
    if let Some(advice) = round.advice().filter(|_| !studio.play.is_hidden()) {
        return (advice.heading, advice.text);
    }
    match (round.outcome(), round.stage.level) {
        (Outcome::Won(_), _) => said("Well done", "Pick another puzzle, or try another level."),
        (Outcome::Shown, _) => said("This is one way", "It does not count as solved. Undo to go on by yourself."),
        (Outcome::Nearly(fault), _) => said(
            "Nearly",
            match fault.kind {
                FaultKind::Overlap => "Two pieces overlap at the ring.",
                FaultKind::Outside => "A piece sticks out at the ring.",
                _ => "There is a gap at the ring.",
            },
        ),
        _ if round.is_shown() => said("After “Show me”", "This does not count. Undo, or reset the pieces."),
        _ if round.attempt().is_won => said("Solved before", "Reset the pieces to start a new try."),
        (_, Level::Easy) => said("Cover the figure", "Use every piece, with none on top of another."),
        (_, Level::Medium) => said("Build the figure", "Copy the card onto the board, with every piece."),
        (_, Level::Hard) => said("Build the figure", "Any way up will do, but not its mirror image."),
    }
}
