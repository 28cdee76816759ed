//! A bar chart.

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, remap, vec2};

use super::kit::Kit;
use super::theme::regular;
use super::widgets::Cut as _;
use crate::language::tr;

/// The room for the labels beside the vertical axis, in points.
const LABEL_WIDTH: f32 = 40.0;
/// The room for the labels under the horizontal axis, in points.
const LABEL_HEIGHT: f32 = 18.0;
/// The width of a bar, as a share of the distance between two bars.
const BAR_WIDTH: f64 = 0.7;
/// The least distance between two marks on the vertical axis, in points.
const MIN_MARK_GAP: f32 = 34.0;

pub struct Bar {
    /// The bar's place on the horizontal axis, where neighbours are 1 apart.
    pub x: f64,
    pub value: f64,
    /// The bar's tooltip.
    pub name: String,
}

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
    /// Shows the title and the chart of `bars`.
    pub fn show(&self, ui: &mut Ui, kit: &Kit, bars: &[Bar]) {
        ui.label(kit.heading(self.title, 15.0));
        let (_, mut plot) = ui.allocate_space(vec2(ui.available_width(), self.height));
        let response = ui.interact(plot, ui.scope_id().with(self.key), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("stats-chart", title = self.title)));
        plot.cut_left(LABEL_WIDTH, 0.0);
        plot.cut_bottom(LABEL_HEIGHT, 0.0);
        let top = bars.iter().map(|bar| bar.value).fold(4.0 * self.y_axis.steps[0], f64::max) * 1.15;
        let (left, right) = self.x_range;
        let across = |x: f64| remap(x as f32, left as f32..=right as f32, plot.x_range());
        let up = |value: f64| plot.bottom() - (value / top) as f32 * plot.height();
        let (painter, palette) = (ui.painter(), &kit.palette);
        for value in marks(0.0, top, self.step_up_to(top)) {
            painter.hline(plot.x_range(), up(value), Stroke::new(1.0, palette.line));
            let (at, label) = (pos2(plot.left() - 4.0, up(value)), (self.y_axis.label)(value));
            painter.text(at, Align2::RIGHT_CENTER, label, regular(12.0), palette.faint);
        }
        let mut free = plot.left() - LABEL_WIDTH;
        for x in marks(left, right, self.x_axis.steps[0]) {
            let label = painter.layout_no_wrap((self.x_axis.label)(x), regular(12.0), palette.faint);
            let start = (across(x) - label.size().x / 2.0).min(plot.right() - label.size().x);
            // A label that would run into the one before is left out.
            if start >= free {
                free = start + label.size().x + 4.0;
                painter.galley(pos2(start, plot.bottom() + 4.0), label, palette.faint);
            }
        }
        let span = |bar: &Bar, width: f64| across(bar.x - width / 2.0)..=across(bar.x + width / 2.0);
        for bar in bars.iter().filter(|bar| bar.value > 0.0) {
            painter.rect_filled(
                Rect::from_x_y_ranges(span(bar, BAR_WIDTH), up(bar.value)..=up(0.0)),
                2,
                palette.accent,
            );
        }
        if let Some(bar) = response.hover_pos().and_then(|at| bars.iter().find(|bar| span(bar, 1.0).contains(&at.x))) {
            response.on_hover_text_at_pointer(&*bar.name);
        }
    }

    /// The finest step between the marks of a vertical axis that ends at `top`, with room for their labels.
    fn step_up_to(&self, top: f64) -> f64 {
        let coarsest = self.y_axis.steps[self.y_axis.steps.len() - 1];
        let round_steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| coarsest * digit * 10_f64.powi(power)));
        let mut steps = self.y_axis.steps.iter().copied().chain(round_steps);
        steps.find(|step| top / step <= f64::from(self.height / MIN_MARK_GAP)).unwrap_or(top)
    }
}

/// The multiples of `step` from `min` to `max`.
fn marks(min: f64, max: f64, step: f64) -> impl Iterator<Item = f64> {
    ((min / step).ceil() as i64..=(max / step).floor() as i64).map(move |index| index as f64 * step)
}
