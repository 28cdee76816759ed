//! The dialog with a player's totals and charts.

use egui::Ui;
use jiff::ToSpan as _;

use crate::app::dialogs::Purpose;
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::Statistics;
use crate::language::{short_day_and_month, tr};
use crate::ui::chart::{Axis, Bar, Chart};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::fitted_label;
use crate::ui::theme::{GAP, regular};
use crate::ui::widgets::halves;

const HEIGHT: f32 = 230.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, statistics: &Statistics) {
    let today = studio.now().clock.date();
    let totals = [
        (statistics.puzzles.to_string(), tr!("stats-puzzles")),
        (statistics.wins.to_string(), tr!("stats-wins")),
        (clock_text(statistics.seconds), tr!("stats-time")),
        (statistics.hints.to_string(), tr!("stats-hints")),
    ];
    ui.columns(totals.len(), |columns| {
        for (ui, (number, name)) in columns.iter_mut().zip(totals) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(kit.heading(number, if kit.is_narrow { 18.0 } else { 26.0 }).color(kit.palette.accent));
            // A column would spread the letters of a line that is wrapped.
            ui.vertical(|ui| ui.add(fitted_label(ui, name, &regular(13.0), kit.palette.faint, 64.0)));
        }
    });
    ui.add_space(GAP);

    halves(ui, |ui, half| {
        let days = statistics.by_day.len() as f64;
        let date = |x: f64| short_day_and_month(today.saturating_add((x.round() as i64).clamp(-999, 0).days()));
        let bar = |(day, &wins): (usize, &usize)| {
            let x = day as f64 + 1.0 - days;
            Bar { x, value: wins as f64, name: tr!("stats-day-bar", date = date(x), count = wins) }
        };
        let bars: Vec<Bar> = statistics.by_day.iter().enumerate().map(bar).collect();
        let (x_axis, y_axis) =
            (Axis { steps: &[(days / 4.0).ceil()], label: &date }, Axis { steps: &[1.0], label: &|y| format!("{y}") });
        if half == 0 {
            return Chart {
                key: "solves",
                title: tr!("stats-by-day"),
                height: HEIGHT,
                x_range: (0.4 - days, 0.6),
                x_axis,
                y_axis,
            }
            .show(ui, kit, &bars);
        }

        let bar = |(rating, median): (u8, Option<f64>)| {
            median.map(|seconds| Bar {
                x: rating.into(),
                value: seconds,
                name: tr!("stats-rating-bar", rating = rating, time = clock_text(seconds)),
            })
        };
        let bars: Vec<Bar> = (1..).zip(statistics.by_rating).filter_map(bar).collect();
        let x_axis = Axis { steps: &[1.0], label: &|x| format!("{x}") };
        let y_axis = Axis { steps: &[15.0, 30.0, 60.0], label: &clock_text };
        Chart { key: "median", title: tr!("stats-by-rating"), height: HEIGHT, x_range: (0.4, 5.6), x_axis, y_axis }
            .show(ui, kit, &bars);
    });
    if kit.button(tr!("scores-export")).icon(Icon::SAVE).show(ui) {
        studio.ask_path(Purpose::ExportScores);
    }
}
