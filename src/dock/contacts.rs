//! The contacts that a piece could make by a short step, at one angle.

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Contour, Point, Segment};

/// The sine of the largest angle between edges that count as parallel.
const MAX_PARALLEL_SINE: f64 = 1e-6;
/// The sine of the smallest angle between two edges that can hold a piece between them.
const MIN_WEDGE_SINE: f64 = 0.05;
/// Only the nearest rails are crossed with each other, which bounds the work in a crowd.
const MAX_RAILS: usize = 24;
const MIN_FLUSH_SHARE: f64 = 0.01;

/// An edge that attracts, directed so that a piece belongs on the side its normal points to.
#[derive(Clone, Copy, Debug)]
pub(super) struct DockingEdge {
    pub edge: Segment,
    pub direction: Point,
    pub length: f64,
    /// Whether it is a part of a curve, and whether it starts at a true corner and ends at one.
    pub is_curved: bool,
    pub has_corner: [bool; 2],
}

impl DockingEdge {
    /// One for each edge.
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

    /// Whether the two can lie flush once they face each other. Curves do so only point on point.
    pub fn can_lie_flush(&self, other: &Self) -> bool {
        self.is_curved == other.is_curved && (!self.is_curved || (self.length - other.length).abs() <= 10.0 * EXACT)
    }

    fn normal(&self) -> Point {
        Point::new(self.direction.y, -self.direction.x)
    }

    /// Whether a corner with these neighbours can touch the edge without cutting through it.
    fn can_support(&self, before: Point, corner: Point, after: Point) -> bool {
        [before, after].iter().all(|&neighbour| (neighbour - corner).dot(self.normal()) > -10.0 * EXACT)
    }
}

/// What touches what. Later kinds hold a piece more firmly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Touch {
    CornerOnEdge,
    CornerOnMidpoint,
    EdgeOnEdge,
    CurveOnCurve,
    /// Of two edges that lie flush.
    MidpointOnMidpoint,
    CornerOnCorner,
}

impl Touch {
    /// How much it counts for when docks are compared.
    pub fn weight(self) -> u32 {
        match self {
            Self::CornerOnEdge | Self::CornerOnMidpoint | Self::CurveOnCurve => 1,
            Self::CornerOnCorner | Self::MidpointOnMidpoint => 2,
            Self::EdgeOnEdge => 3,
        }
    }
}

/// A contact, as the steps that make it: a segment of them, or one where it leaves no freedom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub touch: Touch,
    pub steps: Segment,
    /// The shortest of those steps.
    pub nearest: Point,
    /// The piece's corner that makes it, or at which the edge that makes it starts.
    pub corner: usize,
}

impl Contact {
    pub fn is_made_by(&self, step: Point) -> bool {
        self.steps.nearest(step).is_within(2.0 * EXACT, step)
    }

    fn is_rail(&self) -> bool {
        matches!(self.touch, Touch::CornerOnEdge | Touch::EdgeOnEdge)
    }
}

/// Every contact that a piece can make with the targets by a step of at most `reach`.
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

/// The steps worth taking: the shortest to each contact, and those that make two at once.
pub(super) fn candidate_steps(contacts: &[Contact], reach: f64) -> Vec<Point> {
    let mut found: Vec<Point> = Vec::new();
    let mut offer = |step: Point| {
        if step.length_squared() <= reach * reach && !found.iter().any(|known| known.is_within(EXACT, step)) {
            found.push(step);
        }
    };
    // Corners first: of two steps that agree, theirs is the one worked out with least rounding.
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
