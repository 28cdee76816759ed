//! The ways to hold the pieces by a corner.

use std::ops::Range;

use crate::effort::Effort;
use crate::figure::region::{Side, wrapped};
use crate::geometry::{Point, Polygon, Pose, Segment, congruences};
use crate::solve::Kinds;

/// One way to hold a piece: with one corner at the origin, and the edge that leaves that corner along the x axis.
#[derive(Clone, Debug)]
pub struct CornerGrip {
    pub kind: usize,
    pub pose: Pose,
    /// The unit vector at the angle of `pose`.
    pub heading: Point,
    /// The piece's angle at the held corner, in degrees.
    pub angle: f64,
    /// The length of the edge that leaves the held corner.
    pub leaving_length: f64,
    /// The length of the edge that arrives at the held corner.
    pub arriving_length: f64,
    /// The range of the piece's corners in [`Grips::vertices`].
    corners: Range<usize>,
    /// The index of the held corner among the piece's corners.
    held: usize,
}

/// A corner of a piece that lies one side up, with its centroid at the origin.
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// The side that leaves this corner.
    pub side: Side,
    /// The position of this corner once the piece is shrunk by the tolerance.
    pub core: Point,
}

#[derive(Debug, Default)]
pub struct Grips {
    pub all: Vec<CornerGrip>,
    /// For each kind of piece, whether it has no symmetry.
    are_asymmetric: Vec<bool>,
    vertices: Vec<Vertex>,
}

impl Grips {
    /// Makes a grip for each convex corner of each kind, either side up. Grips that a piece's symmetries turn into each
    /// other, within `tolerance`, count as one.
    pub fn new(kinds: &Kinds<'_>, tolerance: f64, effort: Effort<'_>) -> Self {
        let mut grips = Self::default();
        for (index, kind) in kinds.all.iter().enumerate() {
            let polygon = kind.shape.polygon();
            let (count, SymmetryCount { turns, mirrors }) = (polygon.corners.len(), symmetries(polygon, tolerance));
            let starts = if count.is_multiple_of(turns) { count / turns } else { count };
            if !effort.is_over_after(20 * count) {
                for flipped in [false, true].into_iter().take(if mirrors == 0 { 2 } else { 1 }) {
                    grips.add(index, polygon, flipped, starts, tolerance);
                }
            }
            grips.are_asymmetric.push(turns + mirrors == 1);
        }
        grips
    }

    fn add(&mut self, kind: usize, polygon: &Polygon, flipped: bool, starts: usize, tolerance: f64) {
        let edges: Vec<Segment> = polygon.posed(Pose::new(Point::ZERO, 0.0, flipped)).edges().collect();
        let corners = self.vertices.len()..self.vertices.len() + edges.len();
        for (held, &edge) in edges.iter().enumerate() {
            let (before, degrees) = (edges[(held + edges.len() - 1) % edges.len()], edge.step().degrees());
            let mitre = (before.normal() + edge.normal()) / (1.0 + before.normal().dot(edge.normal())).max(0.005);
            let side = Side { start: edge.from, degrees, slack: (tolerance / 4.0 / edge.length()).to_degrees() };
            self.vertices.push(Vertex { side, core: edge.from - mitre * tolerance });
            let angle = (before.step().degrees() + 180.0 - degrees).rem_euclid(360.0);
            if held < starts && angle < 180.0 {
                let heading = Point::new(edge.direction().x, -edge.direction().y);
                let pose = Pose::new((-edge.from).turned_by(heading), -degrees, flipped);
                let (leaving_length, arriving_length) = (edge.length(), before.length());
                self.all.push(CornerGrip {
                    kind,
                    pose,
                    heading,
                    angle,
                    leaving_length,
                    arriving_length,
                    corners: corners.clone(),
                    held,
                });
            }
        }
    }

    pub fn is_asymmetric(&self, kind: usize) -> bool {
        self.are_asymmetric[kind]
    }

    /// The corners of the piece that `grip` holds, starting with the held one.
    #[inline]
    pub fn vertices(&self, grip: &CornerGrip) -> impl Iterator<Item = &Vertex> {
        let (before, from) = self.vertices[grip.corners.clone()].split_at(grip.held);
        from.iter().chain(before)
    }

    /// The angle, in degrees, from the held edge of `grip` to the side that leaves `vertex`.
    #[inline]
    pub fn turn_to(&self, grip: &CornerGrip, vertex: &Vertex) -> f64 {
        wrapped(vertex.side.degrees - self.vertices[grip.corners.start + grip.held].side.degrees)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SymmetryCount {
    /// The number of turns that lay a polygon on itself, the identity included.
    pub turns: usize,
    /// The number of mirrorings that lay a polygon on itself.
    pub mirrors: usize,
}

/// Counts the symmetries that `polygon` has within `tolerance`.
pub fn symmetries(polygon: &Polygon, tolerance: f64) -> SymmetryCount {
    let all = congruences(polygon, polygon, tolerance / 2.0);
    let (turns, mirrors) = all.fold((0, 0), |(turns, mirrors), pose| {
        (turns + usize::from(!pose.flipped), mirrors + usize::from(pose.flipped))
    });
    SymmetryCount { turns: turns.max(1), mirrors }
}
