use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Colour, PieceExtras};
use crate::geometry::tolerance::{EXACT, ROUNDING, SAME_PIECE};
use crate::geometry::{
    Bounds, Contour, Outline, Point, Polygon, PolygonFault, Pose, Segment, congruences, convex_parts,
};

/// The immutable shape of a piece: a simple polygon of positive area, with its centroid at the origin.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    polygon: Polygon,
    parts: Vec<Polygon>,
    area: f64,
    thickness: f64,
    radius: f64,
    /// The shape's curves, if it has any: a flag for each corner that is merely a point on a curve, and the finer shape
    /// that is used for drawing.
    curves: Option<(Vec<bool>, Box<Self>)>,
}

impl Shape {
    /// Makes the shape whose corners are `points`, centred on the origin. Also returns where the points' centroid was.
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

    /// Makes a shape with curves from `points`, of which those in `smooth` lie on curves and are not true corners. Also
    /// returns where the points' centroid was.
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

    /// The shape to draw: a version with finer curves, or this shape itself if it has no curves.
    pub fn drawn(&self) -> &Self {
        self.curves.as_ref().map_or(self, |(_, drawn)| drawn)
    }

    /// Returns the shape scaled about its centroid by `factor`, which must be positive.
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

    /// Every pose that lays this shape on `other`. There are none unless the two are the same shape.
    pub fn poses_onto(&self, other: &Self) -> impl Iterator<Item = Pose> {
        self.poses_within(other, f64::INFINITY)
    }

    /// A pose that lays this shape on `other`, or `None` if their shapes differ. A nearly symmetric shape has several
    /// poses that nearly fit, and the one that fits exactly is preferred.
    pub fn pose_onto(&self, other: &Self) -> Option<Pose> {
        let near = self.pose_within(other, f64::INFINITY)?;
        Some(self.pose_within(other, self.thickness * ROUNDING).unwrap_or(near))
    }

    /// Every pose that lays this shape on `other` with each corner within `tolerance`. The tolerance is capped at
    /// [`SAME_PIECE`] of the shape's thickness.
    pub fn poses_within(&self, other: &Self, tolerance: f64) -> impl Iterator<Item = Pose> {
        congruences(&self.polygon, &other.polygon, tolerance.min(self.thickness * SAME_PIECE))
    }

    /// The first pose that lays this shape on `other` with each corner within `tolerance`. It is quick for shapes that
    /// are identical, or plainly different in size.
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
    /// Whether the piece lies in its place from the start, where the player cannot move it.
    pub is_given: bool,
    /// The factor by which the Editor has resized the piece since it was opened or made. `shape` is already at the new
    /// size.
    pub scale: f64,
    pub extras: Option<Arc<PieceExtras>>,
}

impl Piece {
    pub fn new(shape: Arc<Shape>, pose: Pose) -> Self {
        Self { shape, pose, colour: None, is_given: false, scale: 1.0, extras: None }
    }

    /// Makes the piece whose corners lie at `points` on the board.
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self, PolygonFault> {
        Self::curved(points, &[])
    }

    /// Makes a piece with curves from `points` on the board, of which those in `smooth` lie on curves and are not true
    /// corners.
    pub fn curved(points: impl IntoIterator<Item = Point>, smooth: &[Point]) -> Result<Self, PolygonFault> {
        let (shape, centroid) = Shape::curved(points, smooth)?;
        Ok(Self::new(Arc::new(shape), Pose::at(centroid)))
    }

    pub fn at(&self, pose: Pose) -> Self {
        Self { pose, ..self.clone() }
    }

    /// Returns the piece scaled about the board's origin by `factor`, which must be positive.
    pub fn scaled(&self, factor: f64) -> Self {
        let pose = Pose { position: self.pose.position * factor, ..self.pose };
        Self { colour: self.colour, is_given: self.is_given, ..Self::new(Arc::new(self.shape.scaled(factor)), pose) }
    }

    /// The piece's polygon where it lies on the board, wound to have positive area.
    pub fn polygon(&self) -> Polygon {
        self.shape.polygon.posed(self.pose)
    }

    /// The piece's polygon where it lies on the board, with the points of its curves marked.
    pub fn contour(&self) -> Contour {
        let mut is_smooth = self.shape.smooth_marks();
        if self.pose.flipped {
            is_smooth[1..].reverse();
        }
        Contour { ring: self.polygon(), is_smooth }
    }

    /// The polygon to draw for the piece where it lies on the board, with finer curves.
    pub fn drawn(&self) -> Polygon {
        self.shape.drawn().polygon.posed(self.pose)
    }

    /// The piece's straight edges where it lies on the board.
    pub fn sides(&self) -> Vec<Segment> {
        self.contour().sides().collect()
    }

    /// The piece's convex parts where it lies on the board.
    pub fn parts(&self) -> impl Iterator<Item = Polygon> {
        self.shape.parts.iter().map(|part| part.posed(self.pose))
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.shape.polygon.corners.iter().copied().map(self.pose.motion()))
    }

    /// The area of the part of this piece that lies inside `outline`.
    pub fn area_inside(&self, outline: &Outline) -> f64 {
        let near = (self.shape.parts.len() > 1).then(|| outline.cropped(self.bounds()));
        self.parts().map(|part| near.as_ref().unwrap_or(outline).area_within(&part)).sum()
    }

    /// The piece's colour, or if it has none, the default for the piece at `index` of a puzzle.
    pub fn colour_at(&self, index: usize) -> Colour {
        self.colour.unwrap_or_else(|| Colour::of_piece(index))
    }

    /// A copy with the colour that the piece has at `index` of a puzzle, so that it keeps that at any other index.
    pub fn with_fixed_colour(&self, index: usize) -> Self {
        Self { colour: Some(self.colour_at(index)), ..self.clone() }
    }
}
