//! Moves pieces, without turning them, as little as it takes to separate them and to close the gaps between them.
//!
//! First the pieces are separated, by a constraint for each pair of nearby convex parts. Then contacts are added as
//! further constraints. A rough figure suggests more contacts than the true pieces can all make, so they are tried in
//! order of importance: a list that cannot be satisfied, or that moves the pieces too far, is split in half, and each
//! half is tried in turn.

use std::f64::consts::PI;

use super::constraints::{Constraint, Relaxation};
use crate::geometry::tolerance::{EXACT, ROUNDING};
use crate::geometry::{Bounds, Point, Polygon, near_pairs};
use crate::model::{Piece, polygons, thickness, total_area};

/// The number of initial sweeps that seek the shortest steps. Later sweeps seek any steps that satisfy the constraints.
const MINIMISING_SWEEPS: usize = 100;
const MAX_SWEEPS: usize = 5000;
/// The number of sweeps between checks that the relaxation is still converging. If it is not, the constraints are taken
/// to contradict each other.
const STALL_CHECK_INTERVAL: usize = 100;
/// The relaxation has stalled if its largest correction is still above this share of that at the previous check.
const STALL_RATIO: f64 = 0.95;
/// The budget for one figure, in constraints visited over all sweeps. No more contacts are added once it is spent.
const MAX_WORK: usize = 30_000_000;
/// How many times the edges that separate the pieces are chosen and solved for, before any contact is added.
const SEPARATION_ROUNDS: usize = 3;

/// The ways in which two pieces can touch, the most important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ContactKind {
    Flush,
    Corners,
    CornerOnEdge,
}

/// A contact that two pieces nearly make, with the constraints that would make it exact.
struct WantedContact {
    kind: ContactKind,
    /// Orders the contacts of one kind: the lowest value is the most important.
    sort_key: f64,
    constraints: Vec<Constraint>,
}

/// Moves `pieces` so that none overlap, and so that those within `reach` of touching do touch. Making contacts may
/// displace at most the share `allowance` of their total area. Pieces that interlock may still overlap.
pub fn packed(pieces: &[Piece], reach: f64, allowance: f64) -> Vec<Piece> {
    let (mut wanted, others) = split_spanning(contacts(pieces, reach), pieces.len());
    wanted.extend(others);
    with_contacts(pieces, wanted, allowance)
}

/// Closes the visible gaps, up to `reach` wide, between `pieces` that do not overlap: it rejoins loose parts and closes
/// cracks between edges. This may displace at most the share `allowance` of their total area. Returns `None` if there
/// is no such gap.
pub fn closed(pieces: &[Piece], reach: f64, allowance: f64) -> Option<Vec<Piece>> {
    let tolerance = thickness(pieces) * ROUNDING;
    let is_made =
        |contact: &WantedContact| contact.constraints.iter().all(|constraint| constraint.gap.abs() <= tolerance);
    let mut all = contacts(pieces, reach);
    all.sort_by_key(|contact| !is_made(contact));
    let (mut wanted, others) = split_spanning(all, pieces.len());
    let (flush, mut others): (Vec<WantedContact>, _) =
        others.into_iter().partition(|contact| contact.kind == ContactKind::Flush);
    wanted.extend(flush);
    if wanted.iter().all(is_made) {
        return None;
    }
    others.retain(is_made);
    wanted.extend(others);
    Some(with_contacts(pieces, wanted, allowance))
}

/// Separates `pieces`, and then makes as many of `contacts` as `allowance` permits, the earlier ones first.
fn with_contacts(pieces: &[Piece], contacts: Vec<WantedContact>, allowance: f64) -> Vec<Piece> {
    let steps = vec![Point::ZERO; pieces.len()];
    let mut packing = Packing { pieces, constraints: Vec::new(), steps, max_displaced_share: f64::INFINITY, work: 0 };
    for _ in 0..SEPARATION_ROUNDS {
        packing.constraints = separations(pieces, &packing.steps);
        (packing.steps, _) = packing.relax();
    }
    packing.constraints = separations(pieces, &packing.steps);
    packing.max_displaced_share = packing.displaced_share(&packing.steps) + allowance;
    packing.add_contacts(&contacts.into_iter().map(|contact| contact.constraints).collect::<Vec<_>>());
    pieces.iter().zip(packing.steps).map(|(piece, step)| piece.at(piece.pose.moved(step))).collect()
}

/// The constraints that have been accepted so far for some pieces, and the steps that satisfy them.
struct Packing<'a> {
    pieces: &'a [Piece],
    constraints: Vec<Constraint>,
    steps: Vec<Point>,
    max_displaced_share: f64,
    /// The number of constraints visited so far, over all sweeps.
    work: usize,
}

impl Packing<'_> {
    /// Accepts all of `contacts` if they can be made together, or else as many as can be, preferring the earlier ones.
    fn add_contacts(&mut self, contacts: &[Vec<Constraint>]) {
        if contacts.is_empty() || self.work > MAX_WORK {
            return;
        }
        let before = self.constraints.len();
        self.constraints.extend(contacts.iter().flatten());
        let (steps, holds) = self.relax();
        if holds && self.displaced_share(&steps) <= self.max_displaced_share {
            self.steps = steps;
            return;
        }
        self.constraints.truncate(before);
        if contacts.len() > 1 {
            let (earlier, later) = contacts.split_at(contacts.len() / 2);
            self.add_contacts(earlier);
            self.add_contacts(later);
        }
    }

    /// Estimates the share of their total area that the pieces vacate by taking `steps`. Perimeter / pi is a piece's
    /// mean width.
    fn displaced_share(&self, steps: &[Point]) -> f64 {
        let swept = |(piece, step): (&Piece, &Point)| step.length() * piece.shape.polygon().perimeter() / PI;
        self.pieces.iter().zip(steps).map(swept).sum::<f64>() / total_area(self.pieces)
    }

    /// Solves the constraints for each piece's step, moving large pieces less. Returns the steps, and whether they
    /// satisfy every constraint.
    fn relax(&mut self) -> (Vec<Point>, bool) {
        let mobility = self.pieces.iter().map(|piece| 1.0 / piece.shape.radius());
        let mut relaxation = Relaxation::new(&self.constraints, mobility.collect());
        let (mut worst, mut last_worst) = (0.0, f64::INFINITY);
        for sweep in 1..=MAX_SWEEPS {
            worst = relaxation.sweep(sweep <= MINIMISING_SWEEPS);
            self.work += self.constraints.len();
            let is_stuck = sweep > MINIMISING_SWEEPS
                && sweep % STALL_CHECK_INTERVAL == 1
                && worst > STALL_RATIO * std::mem::replace(&mut last_worst, worst);
            if worst <= EXACT / 100.0 || is_stuck || (sweep > MINIMISING_SWEEPS && self.work > 2 * MAX_WORK) {
                break;
            }
        }
        (relaxation.steps, worst <= EXACT / 2.0)
    }
}

/// Returns a constraint for each two convex parts of different pieces that are near each other after `steps`. It keeps
/// them on opposite sides of the edge that separates them best.
fn separations(pieces: &[Piece], steps: &[Point]) -> Vec<Constraint> {
    let moved = |(index, piece): (usize, &Piece)| -> Vec<(usize, Polygon)> {
        piece.at(piece.pose.moved(steps[index])).parts().map(|part| (index, part)).collect()
    };
    let parts: Vec<(usize, Polygon)> = pieces.iter().enumerate().flat_map(moved).collect();
    let boxes: Vec<Bounds> = parts.iter().map(|(_, part)| part.bounds()).collect();
    let separation = |(first, second): (usize, usize)| {
        let sides = [(&parts[first], &parts[second]), (&parts[second], &parts[first])];
        let edges = sides.into_iter().flat_map(|((a, part), (b, other))| {
            other.edges().map(move |edge| {
                let normal = edge.normal();
                let depth =
                    part.corners.iter().map(|&corner| (edge.from - corner).dot(normal)).fold(f64::MIN, f64::max);
                let gap = depth + normal.dot(steps[*a] - steps[*b]);
                (depth, Constraint { a: *a, b: *b, normal, gap, is_contact: false })
            })
        });
        edges.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, constraint)| constraint)
    };
    let owner = |&(index, _): &(usize, Polygon)| index;
    near_pairs(&boxes, thickness(pieces))
        .filter(|&(a, b)| owner(&parts[a]) != owner(&parts[b]))
        .filter_map(separation)
        .collect()
}

/// Splits `contacts` into the earliest ones that suffice to connect the pieces (a spanning forest), and the rest.
fn split_spanning(contacts: Vec<WantedContact>, piece_count: usize) -> (Vec<WantedContact>, Vec<WantedContact>) {
    let mut groups: Vec<usize> = (0..piece_count).collect();
    contacts.into_iter().partition(|WantedContact { constraints, .. }| {
        let (kept, merged) = (groups[constraints[0].a], groups[constraints[0].b]);
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        kept != merged
    })
}

/// Finds the contacts that `pieces` are within `reach` of making, the most important first: flush edges, from the
/// longest; then corner on corner, and then corner on edge, each from the nearest.
fn contacts(pieces: &[Piece], reach: f64) -> Vec<WantedContact> {
    let shapes = polygons(pieces);
    let boxes: Vec<Bounds> = shapes.iter().map(Polygon::bounds).collect();
    let mut found = Vec::new();
    let mut offer = |kind, sort_key, constraints| found.push(WantedContact { kind, sort_key, constraints });
    for (a, b) in near_pairs(&boxes, reach).flat_map(|(a, b)| [(a, b), (b, a)]) {
        for other in shapes[b].edges() {
            let window = other.bounds().grown(reach);
            for edge in shapes[a].edges().filter(|edge| edge.bounds().meets(window)) {
                let offset = other.from - edge.from;
                let along = |normal: Point| Constraint { a, b, normal, gap: offset.dot(normal), is_contact: true };
                let (gap, shared) = (offset.dot(other.normal()).abs(), other.alongside(edge));
                if a < b && edge.direction().dot(other.direction()) < -1.0 + 1e-9 && shared > reach && gap <= reach {
                    offer(ContactKind::Flush, -shared, vec![along(other.normal())]);
                }
                if a < b && offset.length() <= reach {
                    offer(ContactKind::Corners, offset.length(), vec![along(other.normal()), along(other.direction())]);
                }
                if gap <= reach && (0.0..=other.length()).contains(&-offset.dot(other.direction())) {
                    offer(ContactKind::CornerOnEdge, gap, vec![along(other.normal())]);
                }
            }
        }
    }
    found.sort_by(|a, b| a.kind.cmp(&b.kind).then(a.sort_key.total_cmp(&b.sort_key)));
    found
}
