use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Colour, PieceExtras};
use crate::geometry::tolerance::{EXACT, ROUNDING, SAME_PIECE};
use crate::geometry::{
    Bounds, Contour, Outline, Point, Polygon, PolygonFault, Pose, Segment, congruences, convex_parts,
};

/// A simple polygon of positive area about its centroid. It never changes.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    polygon: Polygon,
    parts: Vec<Polygon>,
    area: f64,
    thickness: f64,
    radius: f64,
    /// Where it has curves: for each corner, whether it only lies on one; and the finer shape that is drawn for it.
    curves: Option<(Vec<bool>, Box<Self>)>,
}

impl Shape {
    /// The shape through the points, and where its centroid was.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Result<(Self, Point), PolygonFault> {
        let polygon = Polygon::simple(points)?;
        // Points that were written about their centroid stay as they are, digit for digit.
        let centroid = Some(polygon.centroid()).filter(|centroid| centroid.length() > EXACT / 10.0);
        let centroid = centroid.unwrap_or_default();
        Ok((Self::about_origin(polygon.map(|corner| corner - centroid)), centroid))
    }

    fn about_origin(polygon: Polygon) -> Self {
        Self {
            parts: convex_parts(&polygon),
            area: polygon.area(),
            thickness: polygon.thickness(),
            radius: polygon.corners.iter().map(|corner| corner.length()).fold(0.0, f64::max),
            polygon,
            curves: None,
        }
    }

    /// The same, but those of the points that are `smooth` lie on curves.
    pub fn curved(points: impl IntoIterator<Item = Point>, smooth: &[Point]) -> Result<(Self, Point), PolygonFault> {
        let (shape, centroid) = Self::new(points)?;
        let is_smooth = Contour::marked(shape.polygon.map(|corner| corner + centroid), smooth).is_smooth;
        Ok((shape.with_curves(is_smooth), centroid))
    }

    fn with_curves(self, is_smooth: Vec<bool>) -> Self {
        let contour = is_smooth.contains(&true).then(|| Contour { ring: self.polygon.clone(), is_smooth });
        let curves = contour.map(|contour| (contour.rounded().ring, contour.is_smooth));
        Self { curves: curves.map(|(fine, is_smooth)| (is_smooth, Box::new(Self::about_origin(fine)))), ..self }
    }

    pub fn is_curved(&self) -> bool {
        self.curves.is_some()
    }

    pub fn contour(&self) -> Contour {
        Contour { ring: self.polygon.clone(), is_smooth: self.smooth_marks() }
    }

    fn smooth_marks(&self) -> Vec<bool> {
        self.curves.as_ref().map_or_else(|| vec![false; self.polygon.corners.len()], |(is_smooth, _)| is_smooth.clone())
    }

    /// What it looks like: itself, or one with finer curves.
    pub fn drawn(&self) -> &Self {
        self.curves.as_ref().map_or(self, |(_, drawn)| drawn)
    }

    /// `factor` must be positive.
    pub fn scaled(&self, factor: f64) -> Self {
        Self::about_origin(self.polygon.map(|corner| corner * factor)).with_curves(self.contour().is_smooth)
    }

    pub fn polygon(&self) -> &Polygon {
        &self.polygon
    }

    /// Convex polygons that make up the shape.
    pub fn parts(&self) -> &[Polygon] {
        &self.parts
    }

    pub fn area(&self) -> f64 {
        self.area
    }

    pub fn thickness(&self) -> f64 {
        self.thickness
    }

    /// How far the farthest corner is from the centroid.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// The poses that lay this shape on `other`; none unless they are the same piece.
    pub fn poses_onto(&self, other: &Self) -> impl Iterator<Item = Pose> {
        self.poses_within(other, f64::INFINITY)
    }

    /// The pose that lays this shape on `other`, if they are the same piece. Of a shape that is only
    /// nearly symmetric, it is the one that fits exactly.
    pub fn pose_onto(&self, other: &Self) -> Option<Pose> {
        let near = self.pose_within(other, f64::INFINITY)?;
        Some(self.pose_within(other, self.thickness * ROUNDING).unwrap_or(near))
    }

    /// The poses that lay this shape on `other`, as the same piece and with each corner within `tolerance`.
    pub fn poses_within(&self, other: &Self, tolerance: f64) -> impl Iterator<Item = Pose> {
        congruences(&self.polygon, &other.polygon, tolerance.min(self.thickness * SAME_PIECE))
    }

    /// The first of those, found quickly where the answer is plain.
    pub fn pose_within(&self, other: &Self, tolerance: f64) -> Option<Pose> {
        if (self.radius - other.radius).abs() > 2.0 * self.thickness * SAME_PIECE {
            None
        } else if self.polygon == other.polygon {
            Some(Pose::default())
        } else {
            self.poses_within(other, tolerance).next()
        }
    }
}

/// A shape at a pose. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Arc<Shape>,
    pub pose: Pose,
    pub colour: Option<Colour>,
    /// By how much the Editor has resized it since it was opened or made. The shape has it applied.
    pub scale: f64,
    pub extras: Option<Arc<PieceExtras>>,
}

impl Piece {
    pub fn new(shape: Arc<Shape>, pose: Pose) -> Self {
        Self { shape, pose, colour: None, scale: 1.0, extras: None }
    }

    /// The piece that lies where the points do.
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self, PolygonFault> {
        Self::curved(points, &[])
    }

    /// The same, but those of the points that are `smooth` lie on curves.
    pub fn curved(points: impl IntoIterator<Item = Point>, smooth: &[Point]) -> Result<Self, PolygonFault> {
        let (shape, centroid) = Shape::curved(points, smooth)?;
        Ok(Self::new(Arc::new(shape), Pose::at(centroid)))
    }

    pub fn at(&self, pose: Pose) -> Self {
        Self { pose, ..self.clone() }
    }

    /// Scaled about the board's origin by a positive factor.
    pub fn scaled(&self, factor: f64) -> Self {
        let pose = Pose { position: self.pose.position * factor, ..self.pose };
        Self { colour: self.colour, ..Self::new(Arc::new(self.shape.scaled(factor)), pose) }
    }

    /// Its corners on the board, with positive area.
    pub fn polygon(&self) -> Polygon {
        self.shape.polygon.posed(self.pose)
    }

    /// The same, with its curves.
    pub fn contour(&self) -> Contour {
        let mut is_smooth = self.shape.smooth_marks();
        if self.pose.flipped {
            is_smooth[1..].reverse();
        }
        Contour { ring: self.polygon(), is_smooth }
    }

    /// The same, as it is drawn.
    pub fn drawn(&self) -> Polygon {
        self.shape.drawn().polygon.posed(self.pose)
    }

    /// Its straight edges on the board.
    pub fn sides(&self) -> Vec<Segment> {
        self.contour().sides().collect()
    }

    /// Its convex parts on the board.
    pub fn parts(&self) -> impl Iterator<Item = Polygon> {
        self.shape.parts.iter().map(|part| part.posed(self.pose))
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.shape.polygon.corners.iter().copied().map(self.pose.motion()))
    }

    /// The area that it shares with a region.
    pub fn area_inside(&self, outline: &Outline) -> f64 {
        let near = (self.shape.parts.len() > 1).then(|| outline.cropped(self.bounds()));
        self.parts().map(|part| near.as_ref().unwrap_or(outline).area_within(&part)).sum()
    }

    /// Its colour as the piece at `index` of its puzzle.
    pub fn colour_at(&self, index: usize) -> Colour {
        self.colour.unwrap_or_else(|| Colour::of_piece(index))
    }
}
