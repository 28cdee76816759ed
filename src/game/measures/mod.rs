//! The area and the angles of some pieces, in terms that a class can check by counting.

mod lattice;

use self::lattice::Lattice;
pub use self::lattice::{Grid, Unit};
use super::contact::{Contact, contacts};
use crate::geometry::{Point, Polygon, Segment, merge_labels, off_multiple};
use crate::model::{Piece, Puzzle, has_curves, silhouette, thickness, total_area};

/// The largest denominator that is tried for pieces that lie on no lattice. With more, a chance match would be likely.
const MAX_GUESSED_DENOMINATOR: u64 = 32;
/// How far the share of such pieces may be from a fraction. It allows only for a file's rounding.
const SHARE_TOLERANCE: f64 = 1e-6;
/// How far an angle may be from a whole or half degree, and still be called that.
const EXACT_ANGLE_TOLERANCE: f64 = 0.02;
/// Edges that differ in direction by less than this many degrees count as one straight line.
const STRAIGHT_TOLERANCE: f64 = 0.5;
/// How far an outline's edge may be from the side of a piece that it follows, as a share of the pieces' thickness.
const SIDE_TOLERANCE: f64 = 0.02;

/// An area as a part of the whole. It may be more than 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// An exact fraction, in lowest terms.
    Fraction {
        numerator: u64,
        denominator: u64,
    },
    About(f64),
}

impl Share {
    fn reduced(numerator: u64, denominator: u64) -> Self {
        let (mut divisor, mut rest) = (denominator.max(1), numerator);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self::Fraction { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    fn guessed(share: f64) -> Self {
        let is_denominator = |&count: &u64| off_multiple(share, (count as f64).recip()).abs() < SHARE_TOLERANCE;
        match (1..=MAX_GUESSED_DENOMINATOR).find(is_denominator).map(|count| ((share * count as f64).round(), count)) {
            Some((numerator, denominator)) if numerator > 0.0 => Self::reduced(numerator as u64, denominator),
            _ => Self::About(share),
        }
    }
}

/// A corner between two straight sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angle {
    pub corner: Point,
    /// The direction of the side from which the angle opens clockwise, as a unit vector.
    pub side: Point,
    /// The size on the inside, up to 360.
    pub degrees: f64,
}

impl Angle {
    /// The size in whole or half degrees, or `None` if it is neither.
    pub fn exact_degrees(self) -> Option<f64> {
        Some((2.0 * self.degrees).round() / 2.0).filter(|round| (round - self.degrees).abs() < EXACT_ANGLE_TOLERANCE)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// The sum of the pieces' areas, even where they overlap.
    pub share: Share,
    /// The same area as a count of units, if the puzzle's pieces have a unit.
    pub units: Option<(u64, Unit)>,
    /// The angles of the outline. Pieces that share a side have one outline.
    pub angles: Vec<Angle>,
    /// The lines that divide each piece into units.
    pub lines: Vec<Segment>,
}

/// What the pieces of one puzzle are measured against.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    whole_area: f64,
    lattice: Option<Lattice>,
}

impl Ruler {
    /// The whole is the puzzle's figure, and the unit also suits its spare pieces.
    pub fn of(puzzle: &Puzzle) -> Self {
        let lattice = Lattice::of(&[&puzzle.pieces[..], &puzzle.task.spares].concat());
        Self { whole_area: total_area(&puzzle.pieces), lattice }
    }

    pub fn measure(self, pieces: &[Piece]) -> Measurement {
        let area = total_area(pieces);
        let count = |area: f64| self.lattice.map(|lattice| (area / lattice.unit_area()).round() as u64);
        // Each piece is rounded by itself, so that the small errors of many cannot add up to a unit.
        let units: Option<u64> = pieces.iter().map(|piece| count(piece.shape.area())).sum();
        let share = match units.zip(count(self.whole_area)) {
            Some((units, whole)) => Share::reduced(units, whole),
            None => Share::guessed(area / self.whole_area),
        };
        let lines = pieces.iter().flat_map(|piece| self.grid_for(piece).lines_within(piece)).collect();
        Measurement { share, units: units.zip(self.lattice.map(|lattice| lattice.unit)), angles: angles(pieces), lines }
    }

    /// Returns a grid that is lined up with `piece`. Pieces with no unit get squares of a hundredth of the whole.
    pub fn grid_for(self, piece: &Piece) -> Grid {
        self.grid_under(&piece.polygon()).unwrap_or_else(|| {
            let hundredths = Lattice { unit: Unit::Square, side: self.whole_area.sqrt() / 10.0 };
            let longest = piece.sides().into_iter().max_by(|a, b| a.length().total_cmp(&b.length()));
            let level = Segment::new(piece.pose.position, piece.pose.apply(Point::new(1.0, 0.0)));
            self.lattice.unwrap_or(hundredths).along(longest.unwrap_or(level))
        })
    }

    /// Returns the grid of units that has a crossing under each corner of `polygon`, if there is one.
    pub fn grid_under(self, polygon: &Polygon) -> Option<Grid> {
        self.lattice?.under(polygon)
    }
}

fn angles(pieces: &[Piece]) -> Vec<Angle> {
    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    for (a, b, _) in contacts(pieces).into_iter().filter(|&(.., contact)| contact == Contact::Side) {
        merge_labels(&mut labels, a, b);
    }
    let group = |label: usize| -> Vec<Piece> {
        pieces.iter().zip(&labels).filter(|(_, other)| **other == label).map(|(piece, _)| piece.clone()).collect()
    };
    (0..pieces.len()).flat_map(|label| outline_angles(&group(label))).collect()
}

/// Returns the angles of the one outline that `pieces` make. A corner at a curve is left out, since a curve is stored
/// as chords, whose angles are not its own.
fn outline_angles(pieces: &[Piece]) -> Vec<Angle> {
    let rings = match pieces {
        [] => return Vec::new(),
        [piece] => vec![piece.polygon()],
        _ => silhouette(pieces).rings,
    };
    let (sides, reach): (Vec<Segment>, f64) =
        (pieces.iter().flat_map(Piece::sides).collect(), SIDE_TOLERANCE * thickness(pieces));
    let is_straight = |edge: Segment| {
        let is_along = |side: &Segment| {
            side.distance(edge.midpoint()) <= reach && side.step().degrees_to(edge.step()).abs() < STRAIGHT_TOLERANCE
        };
        !has_curves(pieces) || sides.iter().any(is_along)
    };
    let angle_at = |ring: &Polygon, index: usize| {
        let [before, corner, after] = [ring.corners.len() - 1, 0, 1].map(|step| ring.corner(index + step));
        let angle = Angle { corner, side: (after - corner).unit(), degrees: ring.angle(index) };
        let is_corner = (angle.degrees - 180.0).abs() > STRAIGHT_TOLERANCE;
        (is_corner && is_straight(Segment::new(before, corner)) && is_straight(Segment::new(corner, after)))
            .then_some(angle)
    };
    rings.iter().flat_map(|ring| (0..ring.corners.len()).filter_map(move |index| angle_at(ring, index))).collect()
}

#[cfg(test)]
mod tests;
