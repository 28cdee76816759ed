//! The stars of a win, which fall into their places.

use egui::{Align2, Painter, Pos2, Rect, Ui, vec2};

use crate::app::play::Round;
use crate::language::tr;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{name_area, paint_text};

/// Seconds from a win until its first star starts to fall.
const START_SECONDS: f64 = 0.25;
/// Seconds from a win until its first star lands.
const LANDING_SECONDS: f64 = 0.6;
/// Seconds by which each further star follows the one before.
const INTERVAL_SECONDS: f64 = 0.3;
/// The distance from one star to the next, in points.
const PITCH: f32 = 58.0;
/// The width of the three stars with their names, in points.
pub const WIDTH: f32 = 3.0 * PITCH;
/// The height of the levels' names under the stars, in points.
const NAME_HEIGHT: f32 = 14.0;

/// Shows a star for each level in `rect`, of which the first `won` are gold. Those that the win of `round` has brought
/// `age` seconds ago fall one after another.
pub fn show(ui: &Ui, rect: Rect, kit: &Kit, round: &Round, won: usize, age: f64) {
    let (painter, size) = (ui.ctx().layer_painter(ui.layer_id()), rect.height() - NAME_HEIGHT);
    for (rank, level) in Level::ALL.into_iter().enumerate() {
        let foot = rect.center_bottom() + vec2((rank as f32 - 1.0) * PITCH, 0.0);
        let own_age =
            rank.checked_sub(round.stars_before).map_or(f64::MAX, |wait| age - INTERVAL_SECONDS * wait as f64);
        paint(&painter, kit, foot - vec2(0.0, NAME_HEIGHT + size / 2.0), size, (rank < won).then_some(own_age));
        let colour = if level == round.stage.level { kit.palette.text } else { kit.palette.faint };
        paint_text(ui, Align2::CENTER_BOTTOM, foot, PITCH, level.label(), regular(12.0), colour);
    }
    name_area(ui, rect, "stars", egui::Role::Image, &tr!("bar-stars", count = won));
}

/// Paints a star that was won `age` seconds ago, or its empty place if that is `None`.
pub fn paint(painter: &Painter, kit: &Kit, centre: Pos2, size: f32, age: Option<f64>) {
    let fall_left =
        age.map_or(1.0, |age| ((LANDING_SECONDS - age) / (LANDING_SECONDS - START_SECONDS)).clamp(0.0, 1.0)) as f32;
    if fall_left > 0.0 {
        kit.paint_icon(painter, Icon::NO_STAR, centre, size, kit.palette.line);
    }
    if fall_left < 1.0 {
        // The star shrinks in steps, since each size is rasterised anew.
        let grown = size * (1.0 + (fall_left * 8.0).round() / 4.0);
        let colour = Palette::GOLD.gamma_multiply(1.0 - fall_left * fall_left);
        kit.paint_icon(painter, Icon::STAR, centre - vec2(0.0, 90.0 * fall_left * fall_left), grown, colour);
    }
    if age.is_some_and(|age| age < LANDING_SECONDS) {
        painter.ctx().request_repaint();
    }
}
