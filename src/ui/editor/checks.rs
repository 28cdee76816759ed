//! The inspector's live checks of the puzzle, with the chart of the search and the thumbnail.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use egui_plot::Bar;

use super::fields::section;
use crate::app::editor::{Editor, Report};
use crate::app::message::listed;
use crate::app::studio::Studio;
use crate::language::{decimal, tr};
use crate::library::Texture;
use crate::solve::Survey;
use crate::ui::chart::{Axis, Chart};
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{ROUNDING, regular};
use crate::ui::thumbnails::ThumbnailKind;

const THUMBNAIL_SIDE: f32 = 76.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (palette, now, editor) = (&kit.palette, studio.now().seconds, &mut studio.tabs.editing.editor);
    section(ui, kit, tr!("check-heading"));
    match (editor.pieces().len(), editor.overlaps()) {
        (0, _) => kit.status(ui, Icon::WARNING, palette.bad, tr!("check-no-pieces")),
        (_, []) => kit.status(ui, Icon::TICK, palette.good, tr!("check-no-overlaps")),
        (_, [only]) => kit.status(
            ui,
            Icon::WARNING,
            palette.bad,
            &tr!("check-overlap", first = only.pieces[0] + 1, second = only.pieces[1] + 1),
        ),
        (_, many) => kit.status(ui, Icon::WARNING, palette.bad, &tr!("check-overlaps", count = many.len())),
    }
    let Some(report) = editor.checks().report() else { return thumbnail(ui, kit, editor) };
    let (is_fresh, width) = (!editor.checks().is_running(), ui.available_width());
    let (mut wants_tightening, mut wants_solutions) = (false, false);
    ui.scope(|ui| {
        ui.multiply_opacity(ui.ctx().animate_value_with_time(
            ui.scope_id(),
            if is_fresh { 1.0 } else { 0.5 },
            2.0 * ui.style().animation_time,
        ));
        if let Some((_, shift)) = &report.tightened {
            kit.status(ui, Icon::WARNING, palette.bad, &tr!("check-gaps", distance = decimal(*shift, 2)));
            wants_tightening = kit.button(tr!("check-tighten")).icon(Icon::DOCK).enabled(is_fresh).show_wide(ui, width);
        } else {
            kit.status(ui, Icon::TICK, palette.good, tr!("check-no-gaps"));
        }
        findings(ui, kit, editor, report);
        if let Some(survey) = &report.survey {
            let (found, rating) = (survey.difficulty.count, survey.difficulty.rating());
            let count = found.distinct.max(survey.solutions.len() as u64);
            let solutions = if found.is_complete {
                tr!("check-solutions", count = count, rating = rating)
            } else {
                tr!("check-solutions-least", count = count, rating = rating)
            };
            kit.status(ui, Icon::TICK, palette.good, &solutions);
            if let Some(rating) = editor.puzzle().rating.filter(|_| editor.puzzle().is_rated_by_hand) {
                kit.status(ui, Icon::NOTE, palette.accent, &tr!("check-rated-by-hand", rating = rating));
            }
            wants_solutions = survey.solutions.len() > 1
                && kit.button(tr!("check-step-through")).icon(Icon::SHOW).enabled(is_fresh).show_wide(ui, width);
            search_chart(ui, kit, survey);
        }
    });
    if wants_tightening {
        editor.tighten(now);
    }
    if wants_solutions {
        editor.step_solution(true);
    }
    thumbnail(ui, kit, editor);
}

fn findings(ui: &mut Ui, kit: &Kit, editor: &Editor, report: &Report) {
    let mut finding = |note: Option<String>, text_if_fine: &str| match note {
        Some(note) => kit.status(ui, Icon::NOTE, kit.palette.accent, &note),
        None => kit.status(ui, Icon::TICK, kit.palette.good, text_if_fine),
    };
    finding((report.parts > 1).then(|| tr!("check-parts", count = report.parts)), tr!("check-one-part"));
    let twins: Vec<&str> = report.twins_but(editor.file()).map(|twin| twin.shown_title()).take(3).collect();
    if report.survey.is_some() {
        finding(
            (!twins.is_empty()).then(|| tr!("check-twins", titles = twins.join(tr!("list-separator")))),
            tr!("check-no-twin"),
        );
    }
    let beyond = Some(listed(&report.beyond_the_original)).filter(|reasons| !reasons.is_empty());
    finding(beyond.map(|reasons| tr!("check-beyond-format", reasons = reasons)), tr!("check-within-format"));
}

fn search_chart(ui: &mut Ui, kit: &Kit, survey: &Survey) {
    let bar = |(placed, &ends): (usize, &u64)| {
        Bar::new(placed as f64, ends as f64).name(tr!("check-dead-ends", count = ends, placed = placed))
    };
    let (pieces, number_label) = (survey.dead_ends.len() as f64, |value: f64| format!("{value}"));
    ui.add_space(8.0);
    let chart = Chart {
        key: "dead",
        title: tr!("check-chart"),
        height: 104.0,
        x_range: (0.4, pieces.max(2.0) - 0.4),
        x_axis: Axis { steps: &[(pieces / 12.0).ceil()], label: &number_label },
        y_axis: Axis { steps: &[1.0], label: &number_label },
    };
    chart.show(ui, kit, survey.dead_ends.iter().enumerate().map(bar).collect());
}

fn thumbnail(ui: &mut Ui, kit: &Kit, editor: &Editor) {
    ui.add_space(4.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), THUMBNAIL_SIDE), Sense::hover());
    let (square, painter) = (Rect::from_min_size(rect.min, Vec2::splat(THUMBNAIL_SIDE)), ui.painter());
    painter.rect_filled(square, ROUNDING, kit.palette.well);
    let picture = ThumbnailKind::Plain((THUMBNAIL_SIDE * ui.pixels_per_point()) as u32);
    if editor.pieces().is_empty() {
        kit.paint_icon(painter, Texture::NullStudyImage.into(), square.center(), 60.0, kit.palette.faint);
    } else if let Some((texture, tint)) =
        kit.thumbnails.borrow_mut().get(ui.ctx(), editor.checks().figure(), None, picture, kit.palette.figure)
    {
        painter.image(texture, square, FULL_UV, tint);
    }
    let text_start = square.right_center() + vec2(12.0, 0.0);
    painter.text(text_start, Align2::LEFT_BOTTOM, tr!("check-thumbnail"), regular(14.0), kit.palette.text);
    painter.text(text_start + vec2(0.0, 2.0), Align2::LEFT_TOP, "256 × 256 BMP", regular(12.0), kit.palette.faint);
}
