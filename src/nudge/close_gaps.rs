//! Closes the hairline gaps and overlaps between pieces that nearly touch.

use super::Effort;
use crate::geometry::tolerance::{EXACT, ROUNDING};
use crate::geometry::{Bounds, Outline, Point, PointIndex, Polygon, Pose, Segment, near_pairs, penetration};
use crate::model::{Piece, centroid, looseness, polygons, posed, thickness};

/// Degrees. Neighbouring edges this near to parallel are meant to be.
const NEARLY_FLUSH: f64 = 2.0;
const MOST_SWEEPS: usize = 2000;
/// Board units. Closer than this is closed.
const CLOSED: f64 = EXACT / 20.0;

/// `normal . (step of a - step of b)` should equal `gap`.
struct Tie {
    a: usize,
    b: usize,
    normal: Point,
    gap: f64,
}

/// The pieces with careless docking closed up; and as they are where they meet exactly, or where
/// closing one gap would only open another.
pub fn closed_up(pieces: &[Piece], effort: Effort<'_>) -> Vec<Piece> {
    closed_up_with_looseness(pieces, effort).0
}

pub(super) fn closed_up_with_looseness(pieces: &[Piece], effort: Effort<'_>) -> (Vec<Piece>, f64) {
    let loose = looseness(pieces);
    let tight = (loose > thickness(pieces) * ROUNDING / 4.0).then(|| tighten(pieces, 1.5 * loose, effort));
    let tight = tight.filter(|_| !effort.is_over()).map(|tight| (looseness(&tight), tight));
    tight
        .filter(|(left, _)| *left <= loose / 2.0)
        .map_or_else(|| (pieces.to_vec(), loose), |(left, tight)| (tight, left))
}

/// The pieces, each moved a little so that what came within `reach` of touching touches, and
/// nothing overlaps. The figure's centroid stays where it was.
///
/// The keys of loosely docked puzzles rest on its very result, so that must never change.
pub fn tighten(pieces: &[Piece], reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let boxes: Vec<Bounds> = pieces.iter().map(Piece::bounds).collect();
    let neighbours: Vec<(usize, usize)> = near_pairs(&boxes, 2.0 * reach).collect();
    let mut tight = squared_up(pieces, &neighbours, reach);
    let shapes = polygons(&tight);
    // A step in the outline that is narrower than `reach` makes ties that contradict the others.
    // Then only flush edges are closed, or as many of those as can be.
    let relaxed = |with_corners| relax(pieces.len(), &ties(&shapes, &neighbours, reach, with_corners, effort), effort);
    let (steps, is_closed) = Some(relaxed(true)).filter(|(_, is_closed)| *is_closed).unwrap_or_else(|| relaxed(false));
    for (piece, step) in tight.iter_mut().zip(steps) {
        piece.pose.position += step;
    }
    if !is_closed {
        separate(&mut tight, &neighbours, effort);
    }
    posed(&tight, Pose::at(centroid(pieces) - centroid(&tight)))
}

/// The pieces, each moved to lie along those edges of the outline that are within `reach`, as
/// well as it can without overlap. Hairline gaps that the outline has are opened again.
pub(super) fn hug(pieces: &[Piece], outline: &Outline, reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let least_cosine = Point::heading(NEARLY_FLUSH).x;
    let hugging = |piece: &Piece| {
        // Least squares, each edge weighted by its length, with a slight pull towards staying put.
        let (mut across, mut down, mut pull) = (Point::new(reach, 0.0), Point::new(0.0, reach), Point::ZERO);
        let area = piece.bounds().grown(2.0 * reach);
        let near: Vec<Segment> = outline.rings.iter().flat_map(|ring| ring.edges_meeting(area)).collect();
        for own in piece.polygon().edges() {
            for edge in near.iter().copied().filter(|edge| edge.direction().dot(own.direction()) > least_cosine) {
                let (normal, weight) = (own.normal(), own.alongside(edge));
                let gap = (edge.nearest(own.midpoint()) - own.from).dot(normal);
                if weight > 0.0 && gap.abs() <= reach {
                    across += normal * (normal.x * weight);
                    down += normal * (normal.y * weight);
                    pull += normal * (gap * weight);
                }
            }
        }
        piece.at(piece.pose.moved(Point::new(pull.cross(down), across.cross(pull)) / across.cross(down)))
    };
    let mut moved: Vec<Piece> = pieces.iter().map(hugging).collect();
    let boxes: Vec<Bounds> = pieces.iter().map(Piece::bounds).collect();
    separate(&mut moved, &near_pairs(&boxes, 2.0 * reach).collect::<Vec<_>>(), effort);
    moved
}

/// The pieces, turned and moved as one so that their corners come closest to those of the outline
/// that are within `reach`. One rough edge tells the figure's angle badly, and all corners well.
pub(super) fn laid_on(pieces: &[Piece], outline: &Outline, reach: f64) -> Vec<Piece> {
    let corners = PointIndex::new(polygons(pieces).into_iter().flat_map(|polygon| polygon.corners));
    let pair = |target: Point| Some((corners.nearest(target, reach)?, target));
    let (own, targets): (Vec<Point>, Vec<Point>) = outline.corners().filter_map(pair).unzip();
    let [from, to] = [&own, &targets].map(|points| points.iter().copied().sum::<Point>() / own.len().max(1) as f64);
    let arms = own.iter().zip(&targets).map(|(&own, &target)| (own - from, target - to));
    let heading: Point = arms.map(|(own, target)| Point::new(own.dot(target), own.cross(target))).sum();
    posed(pieces, Pose::carrying(from, to, heading.degrees()))
}

/// Turns each piece flush with a neighbour that has been turned already, the largest first.
pub(super) fn squared_up(pieces: &[Piece], neighbours: &[(usize, usize)], reach: f64) -> Vec<Piece> {
    let shapes = polygons(pieces);
    let least_cosine = Point::heading(NEARLY_FLUSH).x;
    let mut misalignments = Vec::new();
    for &(a, b) in neighbours {
        let long = |own: usize, other: usize| {
            shapes[own]
                .edges_meeting(shapes[other].bounds().grown(2.0 * reach))
                .filter(|edge| edge.length() > 3.9 * reach)
        };
        let others: Vec<Segment> = long(b, a).collect();
        let pairs = long(a, b).flat_map(|own| others.iter().map(move |&other| (own, other)));
        let mut flush = pairs.filter(|(own, other)| {
            let opposition = -own.step().dot(other.step());
            opposition > 0.0
                && opposition.powi(2)
                    > least_cosine.powi(2) * own.step().length_squared() * other.step().length_squared()
                && own.alongside(*other) > 4.0 * reach
                && own.meeting(*other, reach).is_some()
        });
        misalignments.extend(flush.next().map(|(own, other)| (a, b, (-other.step()).degrees_to(own.step()))));
    }
    let mut turns: Vec<Option<f64>> = vec![None; pieces.len()];
    let mut order: Vec<usize> = (0..pieces.len()).collect();
    order.sort_by(|&a, &b| pieces[b].shape.area().total_cmp(&pieces[a].shape.area()));
    for root in order {
        let mut waiting = vec![(root, 0.0)];
        while let Some((index, turn)) = waiting.pop() {
            if turns[index].is_none() {
                turns[index] = Some(turn);
                for &(a, b, apart) in &misalignments {
                    waiting.extend((a == index).then_some((b, turn + apart)));
                    waiting.extend((b == index).then_some((a, turn - apart)));
                }
            }
        }
    }
    let turned = |(piece, turn): (&Piece, Option<f64>)| {
        piece.at(piece.pose.turned(turn.filter(|turn| turn.abs() > 2e-5).unwrap_or(0.0)))
    };
    pieces.iter().zip(turns).map(turned).collect()
}

fn ties(
    shapes: &[Polygon],
    neighbours: &[(usize, usize)],
    reach: f64,
    with_corners: bool,
    effort: Effort<'_>,
) -> Vec<Tie> {
    let mut ties = Vec::new();
    for (a, b) in neighbours.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let near = |own: usize, other: usize| shapes[own].edges_meeting(shapes[other].bounds().grown(2.0 * reach));
        let edges: Vec<Segment> = near(a, b).collect();
        if effort.is_over_after(edges.len() * edges.len()) {
            break;
        }
        for edge in near(b, a) {
            let area = edge.bounds().grown(reach);
            for &own in edges.iter().filter(|own| own.bounds().meets(area)) {
                let mut tie = |normal: Point| ties.push(Tie { a, b, normal, gap: (edge.from - own.from).dot(normal) });
                let is_flush = own.direction().dot(edge.direction()) < -1.0 + 1e-9 && edge.alongside(own) > reach;
                if own.from.is_within(reach, edge.from) && with_corners && a < b {
                    tie(Point::new(1.0, 0.0));
                    tie(Point::new(0.0, 1.0));
                } else if edge.distance(own.from) <= reach {
                    let is_mid_edge = !own.from.is_within(reach, edge.from) && !own.from.is_within(reach, edge.to);
                    if is_mid_edge || is_flush {
                        tie(edge.normal());
                    }
                }
            }
        }
    }
    ties
}

/// The steps that satisfy the ties (by Kaczmarz's method), and whether they all could be.
fn relax(pieces: usize, ties: &[Tie], effort: Effort<'_>) -> (Vec<Point>, bool) {
    let mut steps = vec![Point::ZERO; pieces];
    let mut last_worst = f64::INFINITY;
    for sweep in (0..MOST_SWEEPS).take_while(|_| !effort.is_over_after(ties.len())) {
        let mut worst: f64 = 0.0;
        for tie in ties {
            let miss = tie.gap - tie.normal.dot(steps[tie.a] - steps[tie.b]);
            steps[tie.a] += tie.normal * (miss / 2.0);
            steps[tie.b] -= tie.normal * (miss / 2.0);
            worst = worst.max(miss.abs());
        }
        if worst <= CLOSED || (sweep % 32 == 31 && worst > 0.99 * std::mem::replace(&mut last_worst, worst)) {
            return (steps, worst <= EXACT / 2.0);
        }
    }
    (steps, false)
}

fn separate(pieces: &mut [Piece], neighbours: &[(usize, usize)], effort: Effort<'_>) {
    // Each piece's parts about its centroid, so that a move need not turn them again.
    let turned = |piece: &Piece| {
        let parts = piece.at(Pose { position: Point::ZERO, ..piece.pose }).parts().collect::<Vec<Polygon>>();
        parts.into_iter().map(|part| (part.bounds(), part)).collect()
    };
    let parts: Vec<Vec<(Bounds, Polygon)>> = pieces.iter().map(turned).collect();
    let boxes: Vec<Bounds> =
        parts.iter().map(|parts| Bounds::of(parts.iter().flat_map(|part| part.0.corners()))).collect();
    for _ in 0..MOST_SWEEPS / 10 {
        let mut is_apart = true;
        for &(a, b) in neighbours {
            let near = |own: usize, other: usize| {
                let (at, area) = (pieces[own].pose.position, boxes[other].moved(pieces[other].pose.position));
                let parts = parts[own].iter().filter(move |(own, _)| own.moved(at).meets(area));
                parts.map(move |(own, part)| (own.moved(at), part.map(|corner| corner + at))).collect::<Vec<_>>()
            };
            let (own, others) = (near(a, b), near(b, a));
            if effort.is_over_after(parts[a].len() + parts[b].len() + (own.len() + 8) * (others.len() + 8)) {
                return;
            }
            let steps = own.iter().flat_map(|(area, part)| {
                others
                    .iter()
                    .filter(|(other, _)| other.meets(*area))
                    .filter_map(move |(_, other)| penetration(part, other))
            });
            let deepest = steps.max_by(|a, b| a.length().total_cmp(&b.length())).filter(|step| step.length() > CLOSED);
            if let Some(step) = deepest {
                // Going a little too far gets out of a crowd in far fewer sweeps.
                pieces[a].pose.position += step * 0.7;
                pieces[b].pose.position -= step * 0.7;
                is_apart = false;
            }
        }
        if is_apart {
            break;
        }
    }
}
