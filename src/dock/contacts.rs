//! Finds the contacts that a piece could make by a short step, while it keeps its angle.
//!
//! Each corner and edge of the piece is paired with each nearby edge. A contact is stored as the steps that make it: a
//! single step, or a segment of steps (a rail) if the piece can slide while it keeps the contact. The steps worth
//! trying are the shortest one to each contact, and those where two rails cross.

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Contour, Point, Segment};

/// The sine of the largest angle between edges that count as parallel.
const MAX_PARALLEL_SINE: f64 = 1e-6;
/// The sine of the smallest angle between two edges at which a piece can dock against both at once.
const MIN_WEDGE_SINE: f64 = 0.05;
/// The most sliding contacts (rails) that are intersected with each other, nearest first. It bounds the work among many
/// pieces.
const MAX_RAILS: usize = 24;
/// The share of the shorter edge along which two edges must lie together to count as flush.
const MIN_FLUSH_SHARE: f64 = 0.01;

/// An edge that takes part in docking, directed so that a piece that docks to it lies on the side of its normal.
#[derive(Clone, Copy, Debug)]
pub(super) struct DockingEdge {
    pub edge: Segment,
    pub direction: Point,
    pub length: f64,
    /// Whether the edge is a part of a curve.
    pub is_curved: bool,
    /// Whether the edge starts at a true corner, and whether it ends at one, as opposed to a point on a curve.
    pub has_corner: [bool; 2],
}

impl DockingEdge {
    /// Returns a docking edge for each edge of `contour`.
    pub fn all(contour: &Contour) -> impl Iterator<Item = Self> {
        contour.ring.edges().enumerate().map(|(index, edge)| Self {
            edge,
            direction: edge.direction(),
            length: edge.length(),
            is_curved: contour.is_curved_at(index),
            has_corner: [index, index + 1].map(|end| !contour.is_smooth_at(end)),
        })
    }

    pub fn reversed(self) -> Self {
        let (edge, [first, last]) = (Segment::new(self.edge.to, self.edge.from), self.has_corner);
        Self { edge, direction: edge.direction(), has_corner: [last, first], ..self }
    }

    /// Whether this edge and `other` could lie flush if they faced each other: both are straight, or both are parts of
    /// curves and equally long.
    pub fn can_lie_flush(&self, other: &Self) -> bool {
        self.is_curved == other.is_curved && (!self.is_curved || (self.length - other.length).abs() <= 10.0 * EXACT)
    }

    fn normal(&self) -> Point {
        Point::new(self.direction.y, -self.direction.x)
    }

    /// Whether `corner`, whose neighbours are `before` and `after`, can rest on this edge without cutting through it.
    fn can_support(&self, before: Point, corner: Point, after: Point) -> bool {
        [before, after].iter().all(|&neighbour| (neighbour - corner).dot(self.normal()) > -10.0 * EXACT)
    }
}

/// The kind of a contact. Later kinds hold a piece more firmly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Touch {
    CornerOnEdge,
    CornerOnMidpoint,
    EdgeOnEdge,
    CurveOnCurve,
    /// Two edges lie flush, and their midpoints coincide.
    MidpointOnMidpoint,
    CornerOnCorner,
}

impl Touch {
    /// How much a contact of this kind adds to a dock's score when docks are compared.
    pub fn weight(self) -> u32 {
        match self {
            Self::CornerOnEdge | Self::CornerOnMidpoint | Self::CurveOnCurve => 1,
            Self::CornerOnCorner | Self::MidpointOnMidpoint => 2,
            Self::EdgeOnEdge => 3,
        }
    }
}

/// A contact that a piece can make with an edge, and the steps that make it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub touch: Touch,
    /// The steps that make the contact. The segment has no length if the contact leaves no freedom to slide.
    pub steps: Segment,
    /// The shortest step that makes the contact.
    pub nearest: Point,
    /// The index of the piece's corner that makes the contact, or that starts the edge that makes it.
    pub corner: usize,
}

impl Contact {
    pub fn is_made_by(&self, step: Point) -> bool {
        self.steps.nearest(step).is_within(2.0 * EXACT, step)
    }

    /// Whether the piece can slide along an edge while it keeps this contact.
    fn is_rail(&self) -> bool {
        matches!(self.touch, Touch::CornerOnEdge | Touch::EdgeOnEdge)
    }
}

/// Finds every contact that a piece with `contour` can make with `targets` by a step of at most `reach`, the nearest
/// first. If `may_centre`, an edge may also dock centred on another.
pub(super) fn contacts(contour: &Contour, targets: &[DockingEdge], reach: f64, may_centre: bool) -> Vec<Contact> {
    let (mut found, polygon) = (Vec::new(), &contour.ring);
    let count = polygon.corners.len();
    for (index, side) in DockingEdge::all(contour).enumerate() {
        let mut offer = |touch: Touch, from: Point, to: Point| {
            let steps = Segment::new(from, to);
            let nearest = steps.nearest(Point::ZERO);
            if nearest.length_squared() <= reach * reach {
                found.push(Contact { touch, steps, nearest, corner: index });
            }
        };
        let window = side.edge.bounds().grown(reach);
        let corner = side.edge.from;
        let before = polygon.corner(index + count - 1);
        for target in targets.iter().filter(|target| target.edge.bounds().meets(window)) {
            let Segment { from, to } = target.edge;
            if side.has_corner[0] && target.has_corner[0] {
                offer(Touch::CornerOnCorner, from - corner, from - corner);
            }
            if side.is_curved && side.can_lie_flush(target) && side.edge.step().is_within(10.0 * EXACT, from - to) {
                offer(Touch::CurveOnCurve, to - corner, to - corner);
            }
            // A curve may rest on a straight edge, and a corner on a curve. Two curves hold only where they match.
            if target.can_support(before, corner, side.edge.to) && (side.has_corner[0] || !target.is_curved) {
                offer(Touch::CornerOnEdge, from - corner, to - corner);
                if side.has_corner[0] && !target.is_curved {
                    offer(Touch::CornerOnMidpoint, target.edge.midpoint() - corner, target.edge.midpoint() - corner);
                }
            }
            if side.can_support(to, from, to) && target.has_corner[0] {
                offer(Touch::CornerOnEdge, from - corner, from - side.edge.to);
                if !side.is_curved {
                    offer(Touch::CornerOnMidpoint, from - side.edge.midpoint(), from - side.edge.midpoint());
                }
            }
            if !side.is_curved
                && !target.is_curved
                && side.direction.cross(target.direction).abs() < MAX_PARALLEL_SINE
                && side.direction.dot(target.direction) < 0.0
            {
                // Edges that share only their ends are not flush.
                let inset = target.direction * (MIN_FLUSH_SHARE * side.length.min(target.length));
                offer(Touch::EdgeOnEdge, from - corner + inset, to - side.edge.to - inset);
                if may_centre && (side.length - target.length).abs() > 10.0 * EXACT {
                    let step = target.edge.midpoint() - side.edge.midpoint();
                    offer(Touch::MidpointOnMidpoint, step, step);
                }
            }
        }
    }
    found.sort_by(|a, b| a.nearest.length_squared().total_cmp(&b.nearest.length_squared()));
    found
}

/// Returns the steps, up to `reach` long, that are worth trying as docks: the shortest to each of `contacts`, and those
/// that make two sliding contacts at once.
pub(super) fn candidate_steps(contacts: &[Contact], reach: f64) -> Vec<Point> {
    let mut found: Vec<Point> = Vec::new();
    let mut offer = |step: Point| {
        if step.length_squared() <= reach * reach && !found.iter().any(|known| known.is_within(EXACT, step)) {
            found.push(step);
        }
    };
    // Contacts at a single point come first: of two steps that agree, theirs has the smaller rounding error.
    contacts.iter().filter(|contact| !contact.is_rail()).for_each(|contact| offer(contact.nearest));
    let mut rails: Vec<&Contact> = Vec::new();
    for rail in contacts.iter().filter(|contact| contact.touch == Touch::CornerOnEdge).take(MAX_RAILS) {
        offer(rail.nearest);
        for other in &rails {
            if let Some(step) = rail.steps.crossing(other.steps)
                && rail.steps.direction().cross(other.steps.direction()).abs() > MIN_WEDGE_SINE
            {
                offer(step);
            }
        }
        rails.push(rail);
    }
    found
}
