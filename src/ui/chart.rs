//! A static bar chart, which cannot be dragged or zoomed.

use egui::{Stroke, Ui, Vec2b};
use egui_plot::{Bar, BarChart, GridInput, GridMark, Plot, PlotBounds};

use super::kit::Kit;
use crate::language::tr;

/// The least distance between two marks on the vertical axis, in points.
const MIN_MARK_GAP: f32 = 34.0;

pub struct Axis<'a> {
    /// The steps between marks that suit this axis, the finest first. The horizontal axis uses the first. If all are
    /// too fine for the vertical axis, it uses the last times 1, 2 or 5 times a power of ten.
    pub steps: &'a [f64],
    /// Formats the value at a mark.
    pub label: &'a dyn Fn(f64) -> String,
}

pub struct Chart<'a> {
    pub key: &'a str,
    pub title: &'a str,
    pub height: f32,
    /// The values at the left and the right edge of the chart.
    pub x_range: (f64, f64),
    pub x_axis: Axis<'a>,
    pub y_axis: Axis<'a>,
}

impl Chart<'_> {
    /// Shows the title and the chart of `bars`. A bar's name is its tooltip.
    pub fn show(&self, ui: &mut Ui, kit: &Kit, bars: Vec<Bar>) {
        ui.label(kit.heading(self.title, 15.0));
        let (finest, coarsest) = (self.y_axis.steps[0], self.y_axis.steps[self.y_axis.steps.len() - 1]);
        let top = bars.iter().map(|bar| bar.value).fold(4.0 * finest, f64::max) * 1.15;
        let round_steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| coarsest * digit * 10_f64.powi(power)));
        let step = self
            .y_axis
            .steps
            .iter()
            .copied()
            .chain(round_steps)
            .find(|step| top / step <= f64::from(self.height / MIN_MARK_GAP))
            .unwrap_or(top);
        let bars = bars.into_iter().map(|bar| bar.width(0.7).fill(kit.palette.accent).stroke(Stroke::NONE));
        let bars = BarChart::new(self.key, bars.collect()).element_formatter(Box::new(|bar, _| bar.name.clone()));
        let plot = Plot::new(self.key)
            .height(self.height)
            .show_background(false)
            .show_crosshair(false)
            .show_grid(Vec2b::new(false, true))
            .grid_color(kit.palette.line)
            .sense(egui::Sense::hover())
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_axis_zoom_drag(false)
            .x_grid_spacer(grid_marks(self.x_axis.steps[0]))
            .y_grid_spacer(grid_marks(step))
            .y_axis_min_width(30.0)
            .x_axis_formatter(|mark, _| (self.x_axis.label)(mark.value))
            .y_axis_formatter(|mark, _| (self.y_axis.label)(mark.value));
        let shown = plot.show(ui, |plot| {
            let (left, right) = self.x_range;
            plot.set_plot_bounds(PlotBounds::from_min_max([left, -0.06 * top], [right, top]));
            plot.bar_chart(bars);
        });
        shown.response.accessible_name(tr!("stats-chart", title = self.title));
    }
}

fn grid_marks(step: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |input| {
        let (min, max) = input.bounds;
        let (first, last) = ((min / step).ceil() as i64, (max / step).floor() as i64);
        // `step_size` is overstated, because the plot fades out marks that are close together.
        (first..=last).map(|index| GridMark { value: index as f64 * step, step_size: 100.0 * step }).collect()
    }
}
