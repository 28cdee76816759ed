//! The inspector's part on the puzzle's solutions, on what makes it hard, and on the older format.

use egui::Ui;

use super::fields::{explanation, section};
use crate::app::message::listed;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::solve::Survey;
use crate::ui::chart::{Axis, Bar, Chart};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let editor = &mut studio.tabs.editing.editor;
    let Some(report) = editor.checks().report() else { return explanation(ui, kit, tr!("check-no-pieces")) };
    let mut wants_solutions = false;
    if let Some(survey) = &report.survey {
        if let Some(rating) = editor.puzzle().rating.filter(|_| editor.puzzle().is_rated_by_hand) {
            let note = tr!("check-rated-otherwise", rating = rating, found = survey.difficulty.rating());
            kit.status(ui, Icon::NOTE, kit.palette.accent, &note);
        }
        let step = kit.button(tr!("check-see-solutions")).icon(Icon::SHOW).enabled(!editor.checks().is_running());
        wants_solutions = survey.solutions.len() > 1 && step.show_wide(ui, ui.available_width());
        search_chart(ui, kit, survey);
        explanation(ui, kit, tr!("check-chart-note"));
    }
    section(ui, kit, tr!("check-format"));
    explanation(ui, kit, tr!("check-format-note"));
    match listed(&report.beyond_the_original) {
        reasons if reasons.is_empty() => kit.status(ui, Icon::TICK, kit.palette.good, tr!("check-within-format")),
        reasons => kit.status(ui, Icon::NOTE, kit.palette.accent, &tr!("check-beyond-format", reasons = reasons)),
    }
    if wants_solutions {
        editor.step_solution(true);
    }
}

fn search_chart(ui: &mut Ui, kit: &Kit, survey: &Survey) {
    let bar = |(placed, &ends): (usize, &u64)| Bar {
        x: placed as f64,
        value: ends as f64,
        name: tr!("check-dead-ends", count = ends, placed = placed),
    };
    let (pieces, number_label) = (survey.dead_ends.len() as f64, |value: f64| format!("{value}"));
    let chart = Chart {
        key: "dead",
        title: tr!("check-chart"),
        height: 104.0,
        x_range: (0.4, pieces.max(2.0) - 0.4),
        x_axis: Axis { steps: &[(pieces / 12.0).ceil().max(1.0)], label: &number_label },
        y_axis: Axis { steps: &[1.0], label: &number_label },
    };
    // The search cannot get stuck before it has placed a piece.
    chart.show(ui, kit, &survey.dead_ends.iter().enumerate().skip(1).map(bar).collect::<Vec<Bar>>());
}
