//! The angles at which a free turn stops.
//!
//! A piece stops at its natural steps, the angles at which it is likely to be needed. They are the multiples of an
//! angle that all the pieces share; failing that, the angles that put its corners on the figure's squared paper;
//! failing that, eighths of a turn from its angles in the solution. Between natural steps, a turn is also caught where
//! an edge becomes parallel to an edge of the figure or of a neighbour.

use std::sync::Arc;

use crate::geometry::{Outline, Point, Pose, Segment, off_multiple, signed_degrees};
use crate::model::{Piece, Shape, contours, has_curves, thickness, turning_step};

/// Angles that differ by less than this many degrees count as equal.
const ANGLE_TOLERANCE: f64 = 0.3;
/// How near, in degrees, a free turn must come to a stop that is not a natural step to be caught by it.
const CATCH_ANGLE: f64 = 4.0;
/// The most edge directions of a figure that are kept as stops, which bounds the work.
const MAX_DIRECTIONS: usize = 16;
/// The most edges of a piece, longest first, that are compared with other directions. It bounds the work.
const MAX_PIECE_EDGES: usize = 8;
/// The most cells that may span the shortest horizontal or vertical extent of a figure's edges, if the figure is to
/// count as drawn on squared paper.
const MAX_CELLS_ALONG_SHORTEST_STEP: u32 = 24;

/// The share by which the lengths of two edges may differ, and the edges still count as meant for each other.
const LENGTH_TOLERANCE: f64 = 0.005;

/// A stop along an edge of the figure counts as nearer than it is by this share of a rotation unit.
const FIGURE_STOP_BIAS: f64 = 0.3;
/// A direction of the figure is a stop for a piece only if its longest edge is at least this share of the piece's
/// shortest.
const MIN_FIGURE_EDGE_SHARE: f64 = 0.75;
/// How far a corner may be off a crossing of the squared paper, as a share of a cell's side.
const LATTICE_TOLERANCE: f64 = 0.002;
/// The most cells that a piece's longest edge is tried as spanning on squared paper, which bounds the work.
const MAX_CELLS_ALONG_PIECE_EDGE: f64 = 1000.0;

/// Returns the pose of `piece` turned to the nearest stop: a multiple of `unit`, or an angle that lays one of its edges
/// along one of `directions`. All angles are in degrees.
pub fn turn_stop(piece: &Piece, unit: f64, directions: &[f64]) -> Pose {
    let to_unit = unit * (piece.pose.degrees / unit).round() - piece.pose.degrees;
    let to_figure = piece
        .sides()
        .into_iter()
        .map(|edge| edge.step().degrees())
        .flat_map(|side| directions.iter().map(move |direction| signed_degrees(2.0 * (direction - side)) / 2.0))
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .filter(|turn| turn.abs() - FIGURE_STOP_BIAS * unit < to_unit.abs() && (turn - to_unit).abs() > 1e-3);
    match to_figure {
        Some(turn) => piece.pose.turned(turn),
        None => Pose::new(piece.pose.position, unit * (piece.pose.degrees / unit).round(), piece.pose.flipped),
    }
}

/// The angles at which a piece stops turning while a player makes one particular figure.
#[derive(Clone, Debug)]
pub struct Stops {
    natural: NaturalSteps,
    /// The directions of the figure's edges, counting as one those that differ by whole natural steps. The upright one
    /// comes first, then the others by total length.
    directions: Vec<EdgeDirection>,
    /// The angle, in degrees, by which the figure is turned where the player sees it.
    shown_degrees: f64,
}

/// A direction that some edges of a figure share, with the lengths of those edges.
#[derive(Clone, Debug)]
struct EdgeDirection {
    degrees: f64,
    longest_edge: f64,
    total_length: f64,
}

/// The rule that gives the angles at which a piece is likely to be needed.
#[derive(Clone, Debug)]
enum NaturalSteps {
    /// All the pieces' angles are multiples of this many degrees.
    Multiples(f64),
    /// The corners of the figure and of the pieces lie on squared paper with cells of this size.
    Lattice(f64),
    /// The pieces' angles share no step, and nobody could find the right ones by eye. So each shape is listed with its
    /// poses in the solution, and turns in eighths from those.
    FromSolution(Vec<(Arc<Shape>, Vec<Pose>)>),
}

impl Stops {
    /// Works out the stops for the figure with `outline`, which is shown turned by `shown_degrees`. `pieces` are its
    /// solution, and `held` are the pieces that the player turns.
    pub fn of(pieces: &[Piece], held: &[Piece], outline: &Outline, shown_degrees: f64) -> Self {
        let step = turning_step(pieces);
        let mut directions: Vec<EdgeDirection> = Vec::new();
        let sides = contours(outline, has_curves(pieces)).flat_map(|ring| ring.sides().collect::<Vec<Segment>>());
        for edge in longest(sides, 8 * MAX_DIRECTIONS) {
            let (degrees, length) = (edge.step().degrees() + shown_degrees, edge.length());
            match directions
                .iter_mut()
                .find(|known| off_multiple(known.degrees - degrees, step.unwrap_or(180.0)).abs() < ANGLE_TOLERANCE)
            {
                Some(known) => known.total_length += length,
                None => directions.push(EdgeDirection { degrees, longest_edge: length, total_length: length }),
            }
        }
        // The pieces start upright, so the natural steps count from upright if the figure has any edge on them.
        let is_upright =
            |degrees: f64| step.is_some_and(|step| off_multiple(degrees - shown_degrees, step).abs() < ANGLE_TOLERANCE);
        directions.sort_by(|a, b| {
            is_upright(b.degrees).cmp(&is_upright(a.degrees)).then(b.total_length.total_cmp(&a.total_length))
        });
        directions.truncate(MAX_DIRECTIONS);
        let natural =
            step.map(NaturalSteps::Multiples).or_else(|| cell_size(pieces, outline).map(NaturalSteps::Lattice));
        Self {
            natural: natural.unwrap_or_else(|| {
                NaturalSteps::FromSolution(held.iter().map(|piece| solution_poses(piece, pieces)).collect())
            }),
            directions,
            shown_degrees,
        }
    }

    /// Whether some piece may have to lie between the natural steps.
    pub fn has_odd_angles(&self) -> bool {
        match self.natural {
            NaturalSteps::Multiples(_) => self.directions.len() > 1,
            NaturalSteps::Lattice(_) | NaturalSteps::FromSolution(_) => false,
        }
    }

    /// Whether `piece` is at a step taken from the solution, so that docking must not turn it to a nearly parallel
    /// edge.
    pub fn holds_angle(&self, piece: &Piece) -> bool {
        matches!(self.natural, NaturalSteps::FromSolution(_)) && self.is_on_step(piece)
    }

    /// The turns, in degrees, that take `piece` to each of its natural steps.
    pub fn steps(&self, piece: &Piece) -> Vec<f64> {
        match self.natural {
            NaturalSteps::Multiples(step) => {
                turns_along(piece, self.directions.first().map_or(self.shown_degrees, |main| main.degrees), step)
            }
            NaturalSteps::Lattice(cell) => turns_onto_lattice(piece, cell)
                .into_iter()
                .map(|turn| signed_degrees(turn + self.shown_degrees))
                .collect(),
            NaturalSteps::FromSolution(ref all) => {
                let entry = all.iter().find(|(shape, _)| Arc::ptr_eq(shape, &piece.shape));
                let poses = entry.map_or(&[][..], |(_, poses)| poses);
                angles_from_poses(poses, piece.pose.flipped)
                    .map(|step| signed_degrees(step + self.shown_degrees - piece.pose.degrees))
                    .collect()
            }
        }
    }

    /// Whether `piece` lies at one of its natural steps.
    pub fn is_on_step(&self, piece: &Piece) -> bool {
        self.steps(piece).iter().any(|turn| turn.abs() < ANGLE_TOLERANCE)
    }

    /// The turn, in degrees, that takes `piece` to its next natural step: clockwise if `is_right`, or else
    /// anticlockwise. It straightens a piece that lies between steps.
    pub fn step(&self, piece: &Piece, is_right: bool) -> f64 {
        let sign = if is_right { 1.0 } else { -1.0 };
        let ahead = self
            .steps(piece)
            .into_iter()
            .map(|turn| (sign * turn - ANGLE_TOLERANCE).rem_euclid(360.0) + ANGLE_TOLERANCE);
        sign * ahead.fold(360.0, f64::min)
    }

    /// The turn, in degrees, that takes `piece` to the nearest stop: a natural step, a direction of the figure, or the
    /// direction of one of the neighbouring `edges`.
    pub fn nearest(&self, piece: &Piece, edges: &[Segment]) -> f64 {
        let sides = longest(piece.sides().into_iter(), MAX_PIECE_EDGES);
        // An edge of the figure that is much shorter than all of this piece's must belong to another piece.
        let shortest = sides.last().map_or(0.0, |edge| edge.length());
        let min_length = MIN_FIGURE_EDGE_SHARE * shortest;
        let figure = self.directions.iter().filter(|known| known.longest_edge >= min_length && self.has_odd_angles());
        let directions = figure.map(|known| (known.degrees, None));
        // Where edges run in every direction, only one of the same length is likely to be meant.
        let needs_same_length = matches!(self.natural, NaturalSteps::FromSolution(_));
        let near = edges.iter().map(|edge| (edge.step().degrees(), needs_same_length.then(|| edge.length())));
        let period = if let NaturalSteps::Multiples(step) = self.natural { step } else { 180.0 };
        let odd = directions.chain(near).flat_map(|(degrees, length): (f64, Option<f64>)| {
            let suits = move |edge: &&Segment| {
                length.is_none_or(|length| (edge.length() / length - 1.0).abs() < LENGTH_TOLERANCE)
            };
            sides.iter().filter(suits).map(move |edge| off_multiple(degrees - edge.step().degrees(), period))
        });
        let odd = odd.filter(|turn| turn.abs() <= CATCH_ANGLE);
        // Of two stops that agree, the natural step is preferred, since it has the smaller rounding error.
        let turns = self
            .steps(piece)
            .into_iter()
            .map(|turn| (turn.abs(), turn))
            .chain(odd.map(|turn| (turn.abs() + ANGLE_TOLERANCE, turn)));
        turns.min_by(|(a, _), (b, _)| a.total_cmp(b)).map_or(0.0, |(_, turn)| turn)
    }
}

/// Returns the shape of `piece`, and every pose that lays it on one of `places`.
fn solution_poses(piece: &Piece, places: &[Piece]) -> (Arc<Shape>, Vec<Pose>) {
    let poses = places.iter().flat_map(|place| piece.shape.poses_onto(&place.shape).map(|onto| onto.then(place.pose)));
    (Arc::clone(&piece.shape), poses.collect())
}

/// The angles, in degrees, at which a piece stops: eighths of a turn from those of its solution `poses` that match
/// `flipped`. If those poses differ by other than eighths, it stops at quarter turns from each.
fn angles_from_poses(poses: &[Pose], flipped: bool) -> impl Iterator<Item = f64> {
    let mut angles: Vec<f64> = poses.iter().filter(|pose| pose.flipped == flipped).map(|pose| pose.degrees).collect();
    if angles.is_empty() {
        angles.push(poses.first().map_or(0.0, |pose| pose.mirrored().degrees));
    }
    let is_one_family = angles.iter().all(|degrees| off_multiple(degrees - angles[0], 45.0).abs() < ANGLE_TOLERANCE);
    let count: u32 = if is_one_family { 8 } else { 4 };
    angles.into_iter().flat_map(move |degrees| (0..count).map(move |step| degrees + f64::from(step * 360 / count)))
}

fn longest(edges: impl Iterator<Item = Segment>, max_count: usize) -> Vec<Segment> {
    let mut edges: Vec<Segment> = edges.collect();
    edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
    edges.truncate(max_count);
    edges
}

/// The turns that lay the longest side of `piece` along the direction `degrees`, or whole multiples of `step` off it.
fn turns_along(piece: &Piece, degrees: f64, step: f64) -> Vec<f64> {
    let current = longest(piece.sides().into_iter(), 1).first().map_or(0.0, |edge| edge.step().degrees());
    (0..(360.0 / step).round() as u32)
        .map(|count| signed_degrees(degrees - current + step * f64::from(count)))
        .collect()
}

fn is_on_lattice(step: Point, cell: f64) -> bool {
    [step.x, step.y].iter().all(|&length| off_multiple(length, cell).abs() < LATTICE_TOLERANCE * cell)
}

/// The turns after which all corners of `piece` could lie on upright squared paper with cells of side `cell`.
fn turns_onto_lattice(piece: &Piece, cell: f64) -> Vec<f64> {
    let edges = longest(piece.polygon().edges(), usize::MAX);
    let first = edges[0].step();
    let cells = (first.length() / cell).round().min(MAX_CELLS_ALONG_PIECE_EDGE) as i32;
    let ends = (1..=cells)
        .map(|x| f64::from(x) * cell)
        .map(|x| Point::new(x, (first.length_squared() - x * x).max(0.0).sqrt()));
    let ends = ends.map(|end| Point::new(end.x, cell * (end.y / cell).round()));
    let turns = ends.map(|end| first.degrees_to(end));
    let turns = turns.filter(|&turn| edges.iter().all(|edge| is_on_lattice(edge.step().turned(turn), cell)));
    turns.flat_map(|turn| [0.0, 90.0, 180.0, 270.0].map(|quarter| signed_degrees(turn + quarter))).collect()
}

/// The side of the largest cells of upright squared paper on which `outline` is drawn, and on which each of `pieces`
/// could be. Returns `None` if there is no such paper.
fn cell_size(pieces: &[Piece], outline: &Outline) -> Option<f64> {
    let min_cell = thickness(pieces) / 8.0;
    let lengths = outline.edges().flat_map(|edge| [edge.step().x.abs(), edge.step().y.abs()]);
    let shortest = lengths.filter(|&length| length > min_cell).reduce(f64::min)?;
    (1..=MAX_CELLS_ALONG_SHORTEST_STEP)
        .map(|count| shortest / f64::from(count))
        .take_while(|&cell| cell > min_cell)
        .find(|&cell| {
            outline.edges().all(|edge| is_on_lattice(edge.step(), cell))
                && pieces.iter().all(|piece| !turns_onto_lattice(piece, cell).is_empty())
        })
}
