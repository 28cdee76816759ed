//! Moves pieces, without turning them, as little as it takes to part them and to close the gaps.
//!
//! Rough figures ask for more contacts than true pieces can make, so those are granted in order of importance.

use std::f64::consts::PI;

use super::constraints::{Constraint, Relaxation};
use crate::geometry::tolerance::{EXACT, ROUNDING};
use crate::geometry::{Bounds, Point, Polygon, near_pairs};
use crate::model::{Piece, polygons, thickness, total_area};

/// Sweeps that seek the least steps. Later ones seek any that will do.
const CAREFUL_SWEEPS: usize = 100;
const MOST_SWEEPS: usize = 5000;
/// Sweeps after which rules that have come no nearer to holding are taken to contradict each other.
const PATIENCE: usize = 100;
/// Rules that one figure may look at in all its sweeps.
const MOST_WORK: usize = 30_000_000;
/// Times that the sides on which pieces pass each other are chosen.
const PARTINGS: usize = 3;

/// The most important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Touch {
    Flush,
    Corners,
    CornerOnEdge,
}

type Contact = (Touch, Vec<Constraint>);

/// The pieces apart, and touching where they came within `reach` of it, as far as that shifts no
/// more than the share `allowance` of their area. They may overlap still if they interlock.
pub fn packed(pieces: &[Piece], reach: f64, allowance: f64) -> Vec<Piece> {
    let (mut joints, others) = joints(contacts(pieces, reach), pieces.len());
    joints.extend(others);
    granted(pieces, joints, allowance)
}

/// The same for pieces that lie apart already, with all the allowance spent on what shows: parts that
/// have come loose, and cracks between edges. None where there is nothing of the kind.
pub fn closed(pieces: &[Piece], reach: f64, allowance: f64) -> Option<Vec<Piece>> {
    let touch = thickness(pieces) * ROUNDING;
    let is_made = |(_, rules): &Contact| rules.iter().all(|rule| rule.gap.abs() <= touch);
    let mut all = contacts(pieces, reach);
    all.sort_by_key(|contact| !is_made(contact));
    let (mut wanted, others) = joints(all, pieces.len());
    let (flush, mut others): (Vec<Contact>, _) = others.into_iter().partition(|contact| contact.0 == Touch::Flush);
    wanted.extend(flush);
    if wanted.iter().all(is_made) {
        return None;
    }
    others.retain(is_made);
    wanted.extend(others);
    Some(granted(pieces, wanted, allowance))
}

fn granted(pieces: &[Piece], contacts: Vec<Contact>, allowance: f64) -> Vec<Piece> {
    let steps = vec![Point::ZERO; pieces.len()];
    let mut packing = Packing { pieces, rules: Vec::new(), steps, most_drift: f64::INFINITY, work: 0 };
    for _ in 0..PARTINGS {
        packing.rules = partings(pieces, &packing.steps);
        packing.steps = packing.relax().0;
    }
    packing.rules = partings(pieces, &packing.steps);
    packing.most_drift = packing.drift(&packing.steps) + allowance;
    packing.grant(&contacts.into_iter().map(|(_, rules)| rules).collect::<Vec<_>>());
    pieces.iter().zip(packing.steps).map(|(piece, step)| piece.at(piece.pose.moved(step))).collect()
}

struct Packing<'a> {
    pieces: &'a [Piece],
    rules: Vec<Constraint>,
    steps: Vec<Point>,
    most_drift: f64,
    work: usize,
}

impl Packing<'_> {
    /// Makes all the contacts, or else those that it can, the earlier ones first.
    fn grant(&mut self, contacts: &[Vec<Constraint>]) {
        if contacts.is_empty() || self.work > MOST_WORK {
            return;
        }
        let before = self.rules.len();
        self.rules.extend(contacts.iter().flatten());
        let (steps, holds) = self.relax();
        if holds && self.drift(&steps) <= self.most_drift {
            self.steps = steps;
            return;
        }
        self.rules.truncate(before);
        if contacts.len() > 1 {
            let (earlier, later) = contacts.split_at(contacts.len() / 2);
            self.grant(earlier);
            self.grant(later);
        }
    }

    /// About what share of their area the pieces leave by these steps. Perimeter / pi is a mean width.
    fn drift(&self, steps: &[Point]) -> f64 {
        let swept = |(piece, step): (&Piece, &Point)| step.length() * piece.shape.polygon().perimeter() / PI;
        self.pieces.iter().zip(steps).map(swept).sum::<f64>() / total_area(self.pieces)
    }

    /// The steps that the rules ask for, and whether they all hold. Large pieces move less.
    fn relax(&mut self) -> (Vec<Point>, bool) {
        let ease = self.pieces.iter().map(|piece| 1.0 / piece.shape.radius());
        let mut relaxation = Relaxation::new(&self.rules, ease.collect());
        let (mut worst, mut last_worst) = (0.0, f64::INFINITY);
        for sweep in 1..=MOST_SWEEPS {
            worst = relaxation.sweep(sweep <= CAREFUL_SWEEPS);
            self.work += self.rules.len();
            let is_stuck = sweep > CAREFUL_SWEEPS
                && sweep % PATIENCE == 1
                && worst > 0.95 * std::mem::replace(&mut last_worst, worst);
            if worst <= EXACT / 100.0 || is_stuck || (sweep > CAREFUL_SWEEPS && self.work > 2 * MOST_WORK) {
                break;
            }
        }
        (relaxation.steps, worst <= EXACT / 2.0)
    }
}

/// For each two convex parts that are near after `steps`, the rule that keeps them either side of
/// the edge that parts them best.
fn partings(pieces: &[Piece], steps: &[Point]) -> Vec<Constraint> {
    let moved = |(index, piece): (usize, &Piece)| -> Vec<(usize, Polygon)> {
        piece.at(piece.pose.moved(steps[index])).parts().map(|part| (index, part)).collect()
    };
    let parts: Vec<(usize, Polygon)> = pieces.iter().enumerate().flat_map(moved).collect();
    let boxes: Vec<Bounds> = parts.iter().map(|(_, part)| part.bounds()).collect();
    let parting = |(first, second): (usize, usize)| {
        let sides = [(&parts[first], &parts[second]), (&parts[second], &parts[first])];
        let edges = sides.into_iter().flat_map(|((a, own), (b, other))| {
            other.edges().map(move |edge| {
                let normal = edge.normal();
                let depth = own.corners.iter().map(|&corner| (edge.from - corner).dot(normal)).fold(f64::MIN, f64::max);
                let gap = depth + normal.dot(steps[*a] - steps[*b]);
                (depth, Constraint { a: *a, b: *b, normal, gap, is_contact: false })
            })
        });
        edges.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rule)| rule)
    };
    near_pairs(&boxes, thickness(pieces)).filter(|&(a, b)| parts[a].0 != parts[b].0).filter_map(parting).collect()
}

/// The first of the contacts that it takes to hold the figure together, and the others.
fn joints(contacts: Vec<Contact>, pieces: usize) -> (Vec<Contact>, Vec<Contact>) {
    let mut groups: Vec<usize> = (0..pieces).collect();
    contacts.into_iter().partition(|(_, rules)| {
        let (kept, merged) = (groups[rules[0].a], groups[rules[0].b]);
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        kept != merged
    })
}

/// What is within `reach` of touching: flush edges, the longest first; then corner on corner, and
/// then corner on edge, the nearest first.
fn contacts(pieces: &[Piece], reach: f64) -> Vec<Contact> {
    let shapes = polygons(pieces);
    let boxes: Vec<Bounds> = shapes.iter().map(Polygon::bounds).collect();
    let mut found: Vec<(Touch, f64, Vec<Constraint>)> = Vec::new();
    for (a, b) in near_pairs(&boxes, reach).flat_map(|(a, b)| [(a, b), (b, a)]) {
        for edge in shapes[b].edges() {
            let area = edge.bounds().grown(reach);
            for own in shapes[a].edges().filter(|own| own.bounds().meets(area)) {
                let offset = edge.from - own.from;
                let along = |normal: Point| Constraint { a, b, normal, gap: offset.dot(normal), is_contact: true };
                let (gap, shared) = (offset.dot(edge.normal()).abs(), edge.alongside(own));
                if a < b && own.direction().dot(edge.direction()) < -1.0 + 1e-9 && shared > reach && gap <= reach {
                    found.push((Touch::Flush, -shared, vec![along(edge.normal())]));
                }
                if a < b && offset.length() <= reach {
                    found.push((Touch::Corners, offset.length(), vec![along(edge.normal()), along(edge.direction())]));
                }
                if gap <= reach && (0.0..=edge.length()).contains(&-offset.dot(edge.direction())) {
                    found.push((Touch::CornerOnEdge, gap, vec![along(edge.normal())]));
                }
            }
        }
    }
    found.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    found.into_iter().map(|(touch, _, rules)| (touch, rules)).collect()
}
