//! The contacts that a piece could make by a short step, at one angle.

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Point, Polygon, Segment};

/// The sine of the largest angle between edges that count as parallel.
const PARALLEL: f64 = 1e-6;
/// The sine of the smallest angle between two edges that can hold a piece between them.
const WEDGE: f64 = 0.05;
/// Only the nearest rails are crossed with each other, which bounds the work in a crowd.
const MOST_RAILS: usize = 24;

/// An edge that attracts, directed so that a piece belongs on the side its normal points to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub edge: Segment,
    pub direction: Point,
    pub length: f64,
}

impl Target {
    pub fn new(edge: Segment) -> Self {
        Self { edge, direction: edge.direction(), length: edge.length() }
    }

    fn normal(&self) -> Point {
        Point::new(self.direction.y, -self.direction.x)
    }

    /// Whether a corner with these neighbours can touch the edge without cutting through it.
    fn bears(&self, [before, corner, after]: [Point; 3]) -> bool {
        [before, after].iter().all(|&neighbour| (neighbour - corner).dot(self.normal()) > -10.0 * EXACT)
    }
}

/// What touches what. Later kinds hold a piece more firmly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Touch {
    CornerOnEdge,
    CornerOnMidpoint,
    EdgeOnEdge,
    CornerOnCorner,
}

impl Touch {
    /// How much it counts for when docks are compared.
    pub fn weight(self) -> u32 {
        match self {
            Self::CornerOnEdge | Self::CornerOnMidpoint => 1,
            Self::CornerOnCorner => 2,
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

/// Every contact that `polygon` can make with the targets by a step of at most `reach`.
pub(super) fn contacts(polygon: &Polygon, targets: &[Target], reach: f64) -> Vec<Contact> {
    let mut found = Vec::new();

    let count = polygon.corners.len();
    for (index, own) in polygon.edges().map(Target::new).enumerate() {
        let mut offer = |touch: Touch, from: Point, to: Point| {
            let steps = Segment::new(from, to);
            let nearest = steps.nearest(Point::ZERO);
            if nearest.length_squared() <= reach * reach {
                found.push(Contact { touch, steps, nearest, corner: index });
            }
        };
        let area = own.edge.bounds().grown(reach);
        let corner = own.edge.from;
        let wedge = [polygon.corner(index + count - 1), corner, own.edge.to];
        for target in targets.iter().filter(|target| target.edge.bounds().meets(area)) {
            let Segment { from, to } = target.edge;
            offer(Touch::CornerOnCorner, from - corner, from - corner);
            if target.bears(wedge) {
                offer(Touch::CornerOnEdge, from - corner, to - corner);
                offer(Touch::CornerOnMidpoint, target.edge.midpoint() - corner, target.edge.midpoint() - corner);
            }
            if own.bears([to, from, to]) {
                offer(Touch::CornerOnEdge, from - corner, from - own.edge.to);
                offer(Touch::CornerOnMidpoint, from - own.edge.midpoint(), from - own.edge.midpoint());
            }
            if own.direction.cross(target.direction).abs() < PARALLEL && own.direction.dot(target.direction) < 0.0 {
                // Edges that share only their ends are not flush.
                let inset = target.direction * (0.01 * own.length.min(target.length));
                offer(Touch::EdgeOnEdge, from - corner + inset, to - own.edge.to - inset);
            }
        }
    }
    found.sort_by(|a, b| a.nearest.length_squared().total_cmp(&b.nearest.length_squared()));
    found
}

/// The steps worth taking: the shortest to each contact, and those that make two at once.
pub(super) fn steps(contacts: &[Contact], reach: f64) -> Vec<Point> {
    let mut found: Vec<Point> = Vec::new();
    let mut offer = |step: Point| {
        if step.length_squared() <= reach * reach && !found.iter().any(|known| known.is_within(EXACT, step)) {
            found.push(step);
        }
    };
    // Corners first: of two steps that agree, theirs is the one worked out with least rounding.
    contacts.iter().filter(|contact| !contact.is_rail()).for_each(|contact| offer(contact.nearest));
    let mut rails: Vec<&Contact> = Vec::new();
    for rail in contacts.iter().filter(|contact| contact.touch == Touch::CornerOnEdge).take(MOST_RAILS) {
        offer(rail.nearest);
        for other in &rails {
            if let Some(step) = rail.steps.crossing(other.steps)
                && rail.steps.direction().cross(other.steps.direction()).abs() > WEDGE
            {
                offer(step);
            }
        }
        rails.push(rail);
    }
    found
}
