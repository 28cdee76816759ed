//! The angles at which a free turn stops.

use std::sync::Arc;

use crate::geometry::{Outline, Point, Pose, Segment, off_multiple, signed_degrees};
use crate::model::{Piece, Shape, contours, has_curves, thickness, turning_step};

/// Degrees. Angles that differ by less are the same.
const SAME: f64 = 0.3;
/// Degrees from which a stop that is no natural step catches a free turn.
const CATCH: f64 = 4.0;
/// Only the figure's longest directions and a piece's longest edges count, which bounds the work.
const MOST_DIRECTIONS: usize = 16;
const MOST_EDGES: usize = 8;
/// Cells along a figure's shortest step, at most, for it to count as drawn on squared paper.
const MOST_CELLS: u32 = 24;

/// Share of their length by which two edges may differ, and still be meant for each other.
const AS_LONG: f64 = 0.005;

/// Share of a rotation unit by which a stop that suits the figure counts as nearer than it is.
const FIGURE_FIRST: f64 = 0.3;

/// The piece's pose at the nearest stop: a multiple of `unit`, or an angle that lays one of its
/// edges along one of `directions`. All are in degrees.
pub fn turn_stop(piece: &Piece, unit: f64, directions: &[f64]) -> Pose {
    let to_unit = unit * (piece.pose.degrees / unit).round() - piece.pose.degrees;
    let to_figure = piece
        .sides()
        .into_iter()
        .map(|edge| edge.step().degrees())
        .flat_map(|own| directions.iter().map(move |direction| signed_degrees(2.0 * (direction - own)) / 2.0))
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .filter(|turn| turn.abs() - FIGURE_FIRST * unit < to_unit.abs() && (turn - to_unit).abs() > 1e-3);
    match to_figure {
        Some(turn) => piece.pose.turned(turn),
        None => Pose::new(piece.pose.position, unit * (piece.pose.degrees / unit).round(), piece.pose.flipped),
    }
}

/// The angles that can matter for making one figure.
#[derive(Clone, Debug)]
pub struct Stops {
    natural: Natural,
    /// The figure's directions that differ by more than natural steps, the upright one and then the commonest first; each with its longest edge.
    directions: Vec<(f64, f64)>,
    /// Degrees by which the figure is shown turned.
    shown: f64,
}

#[derive(Clone, Debug)]
enum Natural {
    /// All the pieces' angles are multiples of this.
    Step(f64),
    /// The corners of the figure and of the pieces lie on squared paper with cells of this size.
    Lattice(f64),
    /// The angles share nothing, and nobody could find them by eye. So each shape turns in eighths from the poses
    /// that the figure has it in.
    Own(Vec<(Arc<Shape>, Vec<Pose>)>),
}

impl Stops {
    /// `pieces` make the figure, and `held` are those that the player turns.
    pub fn of(pieces: &[Piece], held: &[Piece], outline: &Outline, shown: f64) -> Self {
        let step = turning_step(pieces);
        let mut found: Vec<(f64, f64, f64)> = Vec::new();
        let sides = contours(outline, has_curves(pieces)).flat_map(|ring| ring.sides().collect::<Vec<Segment>>());
        for edge in longest(sides, 8 * MOST_DIRECTIONS) {
            let (degrees, length) = (edge.step().degrees() + shown, edge.length());
            match found.iter_mut().find(|known| off_multiple(known.0 - degrees, step.unwrap_or(180.0)).abs() < SAME) {
                Some(known) => known.2 += length,
                None => found.push((degrees, length, length)),
            }
        }
        // The pieces wait upright, so those steps are the natural ones if the figure has a use for them.
        let is_upright = |degrees: f64| step.is_some_and(|step| off_multiple(degrees - shown, step).abs() < SAME);
        found.sort_by(|a, b| is_upright(b.0).cmp(&is_upright(a.0)).then(b.2.total_cmp(&a.2)));
        let directions =
            found.into_iter().take(MOST_DIRECTIONS).map(|(degrees, longest, _)| (degrees, longest)).collect();
        let natural = step.map(Natural::Step).or_else(|| cell_size(pieces, outline).map(Natural::Lattice));
        Self {
            natural: natural.unwrap_or_else(|| Natural::Own(held.iter().map(|piece| uses(piece, pieces)).collect())),
            directions,
            shown,
        }
    }

    /// Whether some piece may have to lie between the natural steps.
    pub fn has_odd_angles(&self) -> bool {
        match self.natural {
            Natural::Step(_) => self.directions.len() > 1,
            Natural::Lattice(_) | Natural::Own(_) => false,
        }
    }

    /// Whether the piece is on a step of its own, which an edge that is nearly parallel must not turn it off.
    pub fn holds_angle(&self, piece: &Piece) -> bool {
        matches!(self.natural, Natural::Own(_)) && self.is_straight(piece)
    }

    /// The turns that take the piece to each natural step.
    pub fn steps(&self, piece: &Piece) -> Vec<f64> {
        match self.natural {
            Natural::Step(step) => along(piece, self.directions.first().map_or(self.shown, |main| main.0), step),
            Natural::Lattice(cell) => {
                onto_lattice(piece, cell).into_iter().map(|turn| signed_degrees(turn + self.shown)).collect()
            }
            Natural::Own(ref all) => {
                let own = all.iter().find(|(shape, _)| Arc::ptr_eq(shape, &piece.shape));
                let poses = own.map_or(&[][..], |(_, poses)| poses);
                own_steps(poses, piece.pose.flipped)
                    .map(|step| signed_degrees(step + self.shown - piece.pose.degrees))
                    .collect()
            }
        }
    }

    pub fn is_straight(&self, piece: &Piece) -> bool {
        self.steps(piece).iter().any(|turn| turn.abs() < SAME)
    }

    /// The turn to the next natural step that way round, which straightens a crooked piece.
    pub fn step(&self, piece: &Piece, is_right: bool) -> f64 {
        let sign = if is_right { 1.0 } else { -1.0 };
        let ahead = self.steps(piece).into_iter().map(|turn| (sign * turn - SAME).rem_euclid(360.0) + SAME);
        sign * ahead.fold(360.0, f64::min)
    }

    /// The turn to the nearest stop: a natural step, a direction of the figure, or that of one of the `edges`.
    pub fn nearest(&self, piece: &Piece, edges: &[Segment]) -> f64 {
        let own = longest(piece.sides().into_iter(), MOST_EDGES);
        // An edge that is much shorter than all of the piece's is some other piece's.
        let shortest = own.last().map_or(0.0, |edge| edge.length());
        let figure = self.directions.iter().filter(|(_, length)| *length >= 0.75 * shortest && self.has_odd_angles());
        let directions = figure.map(|&(degrees, _)| (degrees, None));
        // Among edges in every direction, only one that is as long is likely to be meant.
        let is_any = matches!(self.natural, Natural::Own(_));
        let near = edges.iter().map(|edge| (edge.step().degrees(), is_any.then(|| edge.length())));
        let period = if let Natural::Step(step) = self.natural { step } else { 180.0 };
        let odd = directions.chain(near).flat_map(|(degrees, length): (f64, Option<f64>)| {
            let suits = move |edge: &&Segment| length.is_none_or(|own| (edge.length() / own - 1.0).abs() < AS_LONG);
            own.iter().filter(suits).map(move |edge| off_multiple(degrees - edge.step().degrees(), period))
        });
        let odd = odd.filter(|turn| turn.abs() <= CATCH);
        // Of two that agree, the natural step has the least rounding in it.
        let turns = self
            .steps(piece)
            .into_iter()
            .map(|turn| (turn.abs(), turn))
            .chain(odd.map(|turn| (turn.abs() + SAME, turn)));
        turns.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, turn)| turn)
    }
}

/// The piece's shape, and the poses that lay it on any of the places.
fn uses(piece: &Piece, places: &[Piece]) -> (Arc<Shape>, Vec<Pose>) {
    let poses = places.iter().flat_map(|place| piece.shape.poses_onto(&place.shape).map(|onto| onto.then(place.pose)));
    (Arc::clone(&piece.shape), poses.collect())
}

/// In degrees. A shape that the figure has at many angles turns in quarters from each.
fn own_steps(poses: &[Pose], flipped: bool) -> impl Iterator<Item = f64> {
    let mut angles: Vec<f64> = poses.iter().filter(|pose| pose.flipped == flipped).map(|pose| pose.degrees).collect();
    if angles.is_empty() {
        angles.push(poses.first().map_or(0.0, |pose| pose.mirrored().degrees));
    }
    let is_one = angles.iter().all(|degrees| off_multiple(degrees - angles[0], 45.0).abs() < SAME);
    let count: u32 = if is_one { 8 } else { 4 };
    angles.into_iter().flat_map(move |degrees| (0..count).map(move |step| degrees + f64::from(step * 360 / count)))
}

fn longest(edges: impl Iterator<Item = Segment>, most: usize) -> Vec<Segment> {
    let mut edges: Vec<Segment> = edges.collect();
    edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
    edges.truncate(most);
    edges
}

/// The turns that lay the piece's edges along a direction, or whole steps off it.
fn along(piece: &Piece, degrees: f64, step: f64) -> Vec<f64> {
    let own = longest(piece.sides().into_iter(), 1).first().map_or(0.0, |edge| edge.step().degrees());
    (0..(360.0 / step).round() as u32).map(|count| signed_degrees(degrees - own + step * f64::from(count))).collect()
}

fn is_on_lattice(step: Point, cell: f64) -> bool {
    [step.x, step.y].iter().all(|&length| off_multiple(length, cell).abs() < 0.002 * cell)
}

/// The turns after which all of the piece's corners could lie on upright squared paper.
fn onto_lattice(piece: &Piece, cell: f64) -> Vec<f64> {
    let edges = longest(piece.polygon().edges(), usize::MAX);
    let first = edges[0].step();
    let cells = (first.length() / cell).round().min(1000.0) as i32;
    let ends = (1..=cells)
        .map(|x| f64::from(x) * cell)
        .map(|x| Point::new(x, (first.length_squared() - x * x).max(0.0).sqrt()));
    let ends = ends.map(|end| Point::new(end.x, cell * (end.y / cell).round()));
    let turns = ends.map(|end| first.degrees_to(end));
    let turns = turns.filter(|&turn| edges.iter().all(|edge| is_on_lattice(edge.step().turned(turn), cell)));
    turns.flat_map(|turn| [0.0, 90.0, 180.0, 270.0].map(|quarter| signed_degrees(turn + quarter))).collect()
}

/// The largest cell of squared paper on which the figure is drawn, and each piece could be.
fn cell_size(pieces: &[Piece], outline: &Outline) -> Option<f64> {
    let finest = thickness(pieces) / 8.0;
    let lengths = outline.edges().flat_map(|edge| [edge.step().x.abs(), edge.step().y.abs()]);
    let shortest = lengths.filter(|&length| length > finest).reduce(f64::min)?;
    (1..=MOST_CELLS).map(|count| shortest / f64::from(count)).take_while(|&cell| cell > finest).find(|&cell| {
        outline.edges().all(|edge| is_on_lattice(edge.step(), cell))
            && pieces.iter().all(|piece| !onto_lattice(piece, cell).is_empty())
    })
}
