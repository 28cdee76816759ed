use egui::{Ui, Vec2b};
use egui_plot::{Bar, BarChart, GridInput, GridMark, Plot};
use jiff::ToSpan as _;

use crate::app::play::{Statistics, clock_text};
use crate::app::studio::{Purpose, Studio};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::counted;

const HEIGHT: f32 = 230.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let today = studio.now().clock.date();
    let statistics = Statistics::of(studio.roster.progress().scores(), today);
    let totals = [
        (statistics.puzzles.to_string(), "Puzzles solved"),
        (statistics.wins.to_string(), "Wins in all"),
        (clock_text(statistics.seconds), "Time to win them"),
        (statistics.hints.to_string(), "Hints taken"),
    ];
    ui.spacing_mut().item_spacing.x = 4.0 * GAP;
    ui.columns(totals.len(), |columns| {
        for (ui, (number, name)) in columns.iter_mut().zip(totals) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(kit.heading(number, 26.0).color(kit.palette.accent));
            ui.label(kit.note(name));
        }
    });
    ui.add_space(GAP);

    ui.columns_const(|[left, right]| {
        let days = statistics.by_day.len() as f64;
        let date =
            |x: f64| today.saturating_add((x.round() as i64).clamp(-999, 0).days()).strftime("%-d %b").to_string();
        let bar = |(day, &wins): (usize, &usize)| {
            let x = day as f64 + 1.0 - days;
            Bar::new(x, wins as f64).name(format!("{}: {}", date(x), counted(wins, "win")))
        };
        let bars = statistics.by_day.iter().enumerate().map(bar).collect();
        let across = Axis { step: (days / 4.0).ceil(), label: &date };
        chart(
            left,
            kit,
            "Solves over time",
            bars,
            (0.4 - days, 0.6),
            &across,
            (&[1.0, 2.0, 5.0, 10.0, 25.0, 100.0], &|y| format!("{y}")),
        );

        let bar = |(rating, median): (u8, Option<f64>)| {
            median.map(|seconds| {
                Bar::new(rating.into(), seconds).name(format!("Rating {rating}: {}", clock_text(seconds)))
            })
        };
        let bars = (1..).zip(statistics.by_rating).filter_map(bar).collect();
        let across = Axis { step: 1.0, label: &|x| format!("{x}") };
        chart(
            right,
            kit,
            "Median time by rating",
            bars,
            (0.4, 5.6),
            &across,
            (&[15.0, 30.0, 60.0, 120.0, 300.0, 900.0, 3600.0], &clock_text),
        );
    });
    if kit.button("Export as CSV").icon(Icon::SAVE).show(ui) {
        studio.ask_path(Purpose::ExportScores);
    }
}

struct Axis<'a> {
    step: f64,
    label: &'a dyn Fn(f64) -> String,
}

/// `up` has the steps that suit the heights, the finest first, and how to write one.
fn chart(
    ui: &mut Ui,
    kit: &Kit,
    title: &str,
    bars: Vec<Bar>,
    (left, right): (f64, f64),
    across: &Axis<'_>,
    up: (&[f64], &dyn Fn(f64) -> String),
) {
    ui.label(kit.heading(title, 15.0));
    let top = bars.iter().map(|bar| bar.value).fold(4.0 * up.0[0], f64::max) * 1.12;
    let step = up.0.iter().copied().find(|step| top / step <= 6.0).unwrap_or((top / 5.0).ceil());
    let marks = |step: f64| {
        move |input: GridInput| -> Vec<GridMark> {
            let (first, last) = ((input.bounds.0 / step).ceil() as i64, (input.bounds.1 / step).floor() as i64);
            // They are said to be far apart, or the plot would fade them out.
            (first..=last).map(|index| GridMark { value: index as f64 * step, step_size: 100.0 * step }).collect()
        }
    };
    let bars = bars.into_iter().map(|bar| bar.width(0.7).fill(kit.palette.accent).stroke(egui::Stroke::NONE));
    let bars = BarChart::new(title, bars.collect()).element_formatter(Box::new(|bar, _| bar.name.clone()));
    let plot = Plot::new(title)
        .height(HEIGHT)
        .show_background(false)
        .show_grid(Vec2b::new(false, true))
        .grid_color(kit.palette.line);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let plot =
        plot.show_crosshair(false).x_grid_spacer(marks(across.step)).y_grid_spacer(marks(step)).y_axis_min_width(34.0);
    let plot = plot.x_axis_formatter(|mark, _| (across.label)(mark.value)).y_axis_formatter(|mark, _| up.1(mark.value));
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max([left, -0.04 * top], [right, top]));
        plot.bar_chart(bars);
    });
    shown.response.accessible_name(format!("Chart: {title}"));
}
