//! Mirrors a frame's input and output.

use std::sync::Arc;

use egui::epaint::TextShape;
use egui::{Context, CornerRadius, Event, FullOutput, Key, Pos2, Rect, Shape, TextureId, vec2};

/// The reflection that swaps the two sides of something that is `width` points wide.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    pub width: f32,
}

impl Mirror {
    pub fn of(context: &Context) -> Self {
        Self { width: 2.0 * context.content_rect().center().x }
    }

    fn reflect(self, position: &mut Pos2) {
        position.x = self.width - position.x;
    }

    pub fn rect(self, rect: Rect) -> Rect {
        rect.with_min_x(self.width - rect.max.x).with_max_x(self.width - rect.min.x)
    }

    /// How far `rect` moves to the right when it is reflected.
    fn shift(self, rect: Rect) -> f32 {
        self.width - rect.min.x - rect.max.x
    }

    pub fn input(self, events: &mut [Event]) {
        swap_arrows(events);
        for event in events {
            match event {
                Event::PointerMoved(pos)
                | Event::PointerButton { pos, .. }
                | Event::MiddleClickPaste { pos, .. }
                | Event::Touch { pos, .. } => self.reflect(pos),
                Event::MouseMoved(delta) | Event::MouseWheel { delta, .. } => delta.x = -delta.x,
                _ => {}
            }
        }
    }

    pub fn output(self, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            clipped.clip_rect = self.rect(clipped.clip_rect);
            self.shape(&mut clipped.shape);
        }
        if let Some(ime) = &mut output.platform_output.ime {
            (ime.rect, ime.cursor_rect) = (self.rect(ime.rect), self.rect(ime.cursor_rect));
        }
        for (_, node) in output.platform_output.accesskit_update.iter_mut().flat_map(|update| &mut update.nodes) {
            if let Some(bounds) = node.bounds() {
                let width = f64::from(self.width);
                node.set_bounds(egui::accesskit::Rect { x0: width - bounds.x1, x1: width - bounds.x0, ..bounds });
            }
        }
    }

    fn shape(self, shape: &mut Shape) {
        let reflect_all = |positions: &mut [Pos2]| positions.iter_mut().for_each(|position| self.reflect(position));
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| self.shape(shape)),
            Shape::Circle(circle) => self.reflect(&mut circle.center),
            Shape::Ellipse(ellipse) => self.reflect(&mut ellipse.center),
            Shape::LineSegment { points, .. } => reflect_all(points),
            Shape::Path(path) => reflect_all(&mut path.points),
            Shape::QuadraticBezier(curve) => reflect_all(&mut curve.points),
            Shape::CubicBezier(curve) => reflect_all(&mut curve.points),
            Shape::Band(band) => {
                band.points.reverse();
                band.points.iter_mut().for_each(|point| point.x = self.width - point.x);
            }
            Shape::Rect(shape) => {
                let CornerRadius { nw, ne, sw, se } = shape.corner_radius;
                (shape.rect, shape.corner_radius) =
                    (self.rect(shape.rect), CornerRadius { nw: ne, ne: nw, sw: se, se: sw });
            }
            Shape::Text(text) => self.text(text),
            Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => {
                Arc::make_mut(mesh).vertices.iter_mut().for_each(|vertex| self.reflect(&mut vertex.pos));
            }
            Shape::Mesh(picture) => {
                let shift = self.shift(picture.calc_bounds());
                Arc::make_mut(picture).translate(vec2(shift, 0.0));
            }
            Shape::Clear(rect) => *rect = self.rect(*rect),
            Shape::Noop | Shape::Callback(_) => {}
        }
    }

    /// Moves each line of a text to its mirrored place, where it reads as before.
    fn text(self, text: &mut TextShape) {
        let bounds = text.galley.rect;
        if text.angle != 0.0 {
            text.pos.x += self.shift(text.visual_bounding_rect());
            return;
        }
        text.pos.x += self.shift(bounds.translate(text.pos.to_vec2()));
        if text.galley.rows.len() > 1 {
            let (within, galley) = (Self { width: 2.0 * bounds.center().x }, Arc::make_mut(&mut text.galley));
            for row in &mut galley.rows {
                row.pos.x += within.shift(row.rect()).round();
            }
        }
    }
}

/// Turns each press of the left arrow key into one of the right, and the other way round.
pub fn swap_arrows(events: &mut [Event]) {
    for event in events {
        if let Event::Key { key, .. } = event {
            *key = match *key {
                Key::ArrowLeft => Key::ArrowRight,
                Key::ArrowRight => Key::ArrowLeft,
                other => other,
            };
        }
    }
}
