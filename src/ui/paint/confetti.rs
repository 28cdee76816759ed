//! The confetti of a win.

use egui::{Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::model::Colour;
use crate::ui::theme::to_colour32;

const DURATION_SECONDS: f32 = 2.2;
const SCRAP_COUNT: usize = 90;

/// Paints little triangles that burst out of `from`, as they are `age` seconds later. Returns false once they are gone.
pub fn confetti(painter: &Painter, from: Pos2, age: f32) -> bool {
    if age >= DURATION_SECONDS {
        return false;
    }
    let reach = painter.clip_rect().height();
    for index in 0..SCRAP_COUNT {
        // Multiples of irrational numbers spread evenly, and are the same in every frame.
        let [heading, speed, spin] = [0.618_034, 0.754_878, 0.569_840].map(|step: f32| (index as f32 * step).fract());
        let distance = (0.2 + 0.55 * speed) * reach * (1.0 - (-3.5 * age).exp());
        let place =
            from + Vec2::angled(heading * std::f32::consts::TAU) * distance + vec2(0.0, 0.09 * reach * age * age);
        let (turn, size) = (heading * 9.0 + (spin - 0.5) * 14.0 * age, 5.0 + 5.0 * spin);
        let corners = [0.0, 0.25, 0.5].map(|share| place + Vec2::angled(turn + share * std::f32::consts::TAU) * size);
        let colour = to_colour32(Colour::of_piece(index % 7)).gamma_multiply((2.0 * (DURATION_SECONDS - age)).min(1.0));
        painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
    }
    true
}
