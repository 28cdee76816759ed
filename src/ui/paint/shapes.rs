//! The [`Easel`], which paints the board's shapes, and conversions between egui's points and the geometry's.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{
    Align2, Color32, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use crate::app::board::{Stance, View};
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};
use crate::import::Underlay;
use crate::model::Piece;
use crate::ui::direction::{rightwards, unmirrored};
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::bold;
use crate::ui::thumbnails::to_image;

/// A colour whose intensity is below this, from 0 to 1, counts as dark.
const DARK_INTENSITY: f32 = 0.32;

/// Converts a place in the layout to the app's screen points. Their x grows to the right even if the layout is
/// mirrored, which keeps the board and every figure the right way round.
pub fn point(position: Pos2) -> Point {
    Point::new((rightwards() * position.x).into(), position.y.into())
}

pub fn position(point: Point) -> Pos2 {
    pos2(rightwards() * point.x as f32, point.y as f32)
}

pub fn viewport(rect: Rect) -> Bounds {
    Bounds::of([point(rect.min), point(rect.max)])
}

/// A painter that takes board coordinates, and maps them to the screen through `view`.
pub struct Easel<'a> {
    pub painter: Painter,
    pub view: View,
    pub kit: &'a Kit,
}

impl Easel<'_> {
    /// Returns the screen position of a point on the board.
    pub fn at(&self, point: Point) -> Pos2 {
        position(self.view.to_screen(point))
    }

    fn screen_corners(&self, polygon: &Polygon, stance: Stance) -> Vec<Pos2> {
        let motion = stance.motion();
        polygon.corners.iter().map(|&corner| self.at(motion(corner))).collect()
    }

    /// Fills convex polygons with no soft edge, so that no seam shows where they meet.
    fn fill_parts(&self, parts: impl Iterator<Item = Vec<Pos2>>, colour: Color32) {
        let mut mesh = Mesh::default();
        for part in parts {
            let first = mesh.vertices.len() as u32;
            (2..part.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
            mesh.vertices.extend(part.into_iter().map(|corner| Vertex::untextured(corner, colour)));
        }
        self.painter.add(mesh);
    }

    pub fn fill(&self, convex: &[Polygon], colour: Color32) {
        self.fill_parts(convex.iter().map(|part| self.screen_corners(part, Pose::default().into())), colour);
    }

    /// Paints a silhouette at `pose` as one shape: `triangles` fill it, and `outline` gets the `edge`.
    pub fn figure(&self, outline: &Outline, triangles: &[[Point; 3]], pose: Pose, edge: Stroke) {
        let motion = pose.motion();
        let corners = |triangle: &[Point; 3]| triangle.map(|corner| self.at(motion(corner))).to_vec();
        self.fill_parts(triangles.iter().map(corners), self.kit.palette.figure);
        for ring in &outline.rings {
            self.painter.add(Shape::closed_line(self.screen_corners(ring, pose.into()), edge));
        }
    }

    /// Paints a figure's square thumbnail over the figure's `bounds`, moved by `pose`. `margin` is the share of the
    /// thumbnail's side that is clear at each edge.
    pub fn picture(&self, texture: egui::TextureId, bounds: Bounds, margin: f64, pose: Pose, tint: Color32) {
        let square = Bounds::around(bounds.centre(), bounds.size().x.max(bounds.size().y) / (2.0 - 4.0 * margin));
        self.quad(texture, square.corners().map(pose.motion()), tint);
    }

    /// Paints `texture` with its corners at these points of the board, clockwise from its top left.
    pub fn quad(&self, texture: egui::TextureId, corners: [Point; 4], tint: Color32) {
        let uvs = [FULL_UV.left_top(), FULL_UV.right_top(), FULL_UV.right_bottom(), FULL_UV.left_bottom()];
        // Mirroring the layout moves a picture without turning it over, so the easel's own mirroring is undone here.
        let corners = corners.map(|corner| self.at(corner));
        let corners = corners.map(|corner| unmirrored(Rect::from_pos(corner), Rect::from_points(&corners)).min);
        let vertex = |(pos, uv): (Pos2, Pos2)| Vertex { pos, uv, color: tint };
        let vertices = corners.into_iter().zip(uvs).map(vertex).collect();
        self.painter.add(Mesh { indices: vec![0, 1, 2, 0, 2, 3], vertices, texture_id: texture });
    }

    /// Paints the picture of `underlay` where it lies. Its texture is cached under `key` until the picture changes.
    pub fn underlay(&self, key: &str, underlay: &Underlay, tint: Color32) {
        let (context, id) = (self.painter.ctx(), Id::unique(("underlay", key)));
        let cached = context
            .data(|data| data.get_temp::<(Underlay, TextureHandle)>(id))
            .filter(|(drawn, _)| Arc::ptr_eq(&drawn.picture, &underlay.picture));
        let texture = cached.map_or_else(
            || context.load_texture("underlay", to_image(&underlay.picture), TextureOptions::LINEAR),
            |(_, texture)| texture,
        );
        self.quad(texture.id(), underlay.corners, tint);
        context.data_mut(|data| data.insert_temp(id, (underlay.clone(), texture)));
    }

    pub fn shape(&self, piece: &Piece, stance: Stance, fill: Color32, edge: Stroke) {
        if fill != Color32::TRANSPARENT {
            self.fill_parts(piece.shape.drawn().parts().iter().map(|part| self.screen_corners(part, stance)), fill);
        }
        self.painter.add(Shape::closed_line(self.screen_corners(piece.shape.drawn().polygon(), stance), edge));
    }

    pub fn outlines(&self, polygons: &[Polygon], stance: Stance, edge: Stroke) {
        self.painter
            .extend(polygons.iter().map(|polygon| Shape::closed_line(self.screen_corners(polygon, stance), edge)));
    }

    pub fn dashed(&self, piece: &Piece, stance: Stance, edge: Stroke) {
        let mut ring = self.screen_corners(piece.shape.drawn().polygon(), stance);
        ring.extend(ring.first().copied());
        let dash = (piece.shape.radius() * self.view.scale / 40.0).max(7.0) as f32;
        self.painter.extend(Shape::dashed_line(&ring, edge, dash, 0.7 * dash));
    }

    /// Paints the piece with this `index` in its colour, and with its number if marks are on.
    pub fn piece(&self, piece: &Piece, index: usize, stance: Stance) {
        let colour = self.kit.colour_of(piece, index);
        // A dark piece on a dark board would vanish without a pale edge.
        let is_lost = colour.intensity().max(self.kit.palette.board.intensity()) < DARK_INTENSITY;
        let edge = colour.lerp_to_gamma(if is_lost { Color32::WHITE } else { Color32::BLACK }, 0.32);
        self.shape(piece, stance, colour, Stroke::new(1.0, edge));
        if self.kit.has_marks {
            let (place, size) = self.label_place(piece, stance);
            let ink = if colour.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
            self.painter.text(place, Align2::CENTER_CENTER, index + 1, bold(size), ink);
        }
    }

    /// Returns the middle and the size of a number or a sign that lies on `piece`.
    pub fn label_place(&self, piece: &Piece, stance: Stance) -> (Pos2, f32) {
        // The centroid of a concave piece may be outside it.
        let largest = piece.shape.parts().iter().max_by(|a, b| a.area().total_cmp(&b.area()));
        let place = self.at(stance.motion()(largest.map(Polygon::centroid).unwrap_or_default()));
        (place, (0.7 * piece.shape.thickness() * self.view.scale).clamp(8.0, 22.0).round() as f32)
    }

    /// Paints a soft shadow under a piece that is `height` points above the board.
    pub fn shadow(&self, piece: &Piece, stance: Stance, height: f32) {
        let drop = vec2(0.2 * rightwards(), 0.6) * height;
        self.halo(piece, stance, drop, 1.5 * height, Color32::from_black_alpha(52));
    }

    /// Paints the shape of `piece` in one colour, shifted by `offset` and fading away over `blur` points around it.
    pub fn halo(&self, piece: &Piece, stance: Stance, offset: Vec2, blur: f32, colour: Color32) {
        let moved = |polygon: &Polygon| {
            self.screen_corners(polygon, stance).into_iter().map(|corner| corner + offset).collect()
        };
        self.fill_parts(piece.shape.drawn().parts().iter().map(moved), colour);
        let ring: Vec<Pos2> = moved(piece.shape.drawn().polygon());
        let side = rightwards() * if stance.pose.flipped == (stance.width < 0.0) { 1.0 } else { -1.0 };
        let normal = |from: usize| (ring[(from + 1) % ring.len()] - ring[from]).normalized().rot90() * side;
        let (mut mesh, count) = (Mesh::default(), 4 * ring.len() as u32);
        for (index, &corner) in ring.iter().enumerate() {
            let (before, after) = (normal((index + ring.len() - 1) % ring.len()), normal(index));
            let middle = (before + after).normalized();
            let is_convex = before.rot90().dot(after) * side < 0.0;
            let mitre = middle / middle.dot(after).max(0.5);
            let (first, next) = (4 * index as u32, (4 * index as u32 + 4) % count);
            mesh.colored_vertex(corner, colour);
            for outward in if is_convex { [before, middle, after] } else { [mitre; 3] } {
                mesh.colored_vertex(corner + outward * blur, Color32::TRANSPARENT);
            }
            mesh.indices.extend([
                first,
                first + 1,
                first + 2,
                first,
                first + 2,
                first + 3,
                first,
                first + 3,
                next,
                next,
                first + 3,
                next + 1,
            ]);
        }
        self.painter.add(mesh);
    }
}
