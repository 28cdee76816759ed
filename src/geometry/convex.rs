//! Splitting polygons into convex parts, and overlap between such parts.
//!
//! Overlap between convex polygons is cheap to find, and stays right where they merely touch.

use std::collections::BTreeMap;

use geo::TriangulateEarcut as _;

use super::outline::to_geo_ring;
use super::{Point, Polygon, Segment};

/// An edge lies along another if the cross product of that other with the offset of each end is below this, in square
/// board units.
const COLLINEAR_TOLERANCE: f64 = 0.05;

/// Splits a simple polygon of positive area into convex polygons of positive area.
///
/// The polygon is triangulated, and then each diagonal that convexity does not need is removed (Hertel and Mehlhorn).
pub fn convex_parts(polygon: &Polygon) -> Vec<Polygon> {
    if polygon.is_convex() {
        return vec![polygon.clone()];
    }
    let mesh = geo::Polygon::new(to_geo_ring(polygon), Vec::new()).earcut_triangulation();
    let point = |index: usize| polygon.corner(index);
    let turn = |a: usize, b: usize, c: usize| (point(b) - point(a)).cross(point(c) - point(b));

    // For each directed edge, the corners before and after it in its part.
    let mut neighbours: BTreeMap<(usize, usize), (usize, usize)> = BTreeMap::new();
    for triangle in mesh.triangle_indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| index % polygon.corners.len());
        let [a, b, c] = if turn(a, b, c) < 0.0 { [a, c, b] } else { [a, b, c] };
        neighbours.extend([((a, b), (c, c)), ((b, c), (a, a)), ((c, a), (b, b))]);
    }
    let edges: Vec<(usize, usize)> = neighbours.keys().copied().filter(|(a, b)| a < b).collect();
    for (a, b) in edges {
        let (Some(&(before_a, after_b)), Some(&(before_b, after_a))) =
            (neighbours.get(&(a, b)), neighbours.get(&(b, a)))
        else {
            continue;
        };
        if turn(before_a, a, after_a) >= 0.0 && turn(before_b, b, after_b) >= 0.0 {
            neighbours.remove(&(a, b));
            neighbours.remove(&(b, a));
            for (before, corner, after) in [(before_a, a, after_a), (before_b, b, after_b)] {
                neighbours.entry((before, corner)).and_modify(|(_, next)| *next = after);
                neighbours.entry((corner, after)).and_modify(|(previous, _)| *previous = before);
            }
        }
    }

    let mut parts = Vec::new();
    while let Some((mut from, mut to)) = neighbours.keys().next().copied() {
        let mut corners = Vec::new();
        while let Some((_, after)) = neighbours.remove(&(from, to)) {
            corners.push(point(from));
            (from, to) = (to, after);
        }
        parts.push(Polygon { corners });
    }
    parts.retain(|part| part.signed_area() > 0.0);
    parts
}

/// Returns the shortest step that takes `moving` clear of `fixed`, or `None` if they do not overlap. Both polygons must
/// be convex.
pub fn penetration(moving: &Polygon, fixed: &Polygon) -> Option<Point> {
    let (mut min_depth, mut shortest) = (f64::INFINITY, Point::ZERO);
    for (owner, other, sign) in [(fixed, moving, 1.0), (moving, fixed, -1.0)] {
        for edge in owner.edges() {
            let normal = edge.normal();
            let depths = other.corners.iter().map(|&corner| (edge.from - corner).dot(normal));
            let depth = depths.fold(f64::NEG_INFINITY, f64::max);
            if depth <= 0.0 {
                return None;
            }
            if depth < min_depth {
                (min_depth, shortest) = (depth, normal * (sign * depth));
            }
        }
    }
    Some(shortest)
}

/// The part of `subject` inside `convex`. Its area is right even where `subject` is concave.
pub fn clip(subject: &Polygon, convex: &Polygon) -> Polygon {
    convex.edges().fold(subject.clone(), |rest, line| {
        let side = |point: Point| line.step().cross(point - line.from);
        let mut corners = Vec::with_capacity(rest.corners.len() + 1);
        for edge in rest.edges() {
            let (from, to) = (side(edge.from), side(edge.to));
            if from >= 0.0 {
                corners.push(edge.from);
            }
            if from * to < 0.0 {
                corners.push(edge.from.lerp(edge.to, from / (from - to)));
            }
        }
        Polygon { corners }
    })
}

/// The area that two convex polygons share once `moving` is moved by `step`. It is quicker than [`clip`], since it
/// builds no polygon.
pub fn shared_area(fixed: &Polygon, moving: &Polygon, step: Point) -> f64 {
    // The boundary of the intersection is the part of each boundary that lies within the other polygon, and the
    // shoelace formula over it gives the area. An edge that both polygons have counts once.
    let rim_within = |rim: &Polygon, offset: Point, within: &Polygon, is_fixed: bool| -> f64 {
        let swept = |edge: Segment| {
            let (mut entry, mut exit) = (0.0_f64, 1.0_f64);
            for wall in within.edges() {
                let [start, end] = [edge.from, edge.to].map(|at| wall.step().cross(at + offset - wall.from));
                if start.abs() < COLLINEAR_TOLERANCE && end.abs() < COLLINEAR_TOLERANCE {
                    exit = if is_fixed && wall.step().dot(edge.step()) > 0.0 { exit } else { 0.0 };
                } else if start < 0.0 {
                    entry = entry.max(if end > 0.0 { start / (start - end) } else { 1.0 });
                } else if end < 0.0 {
                    exit = exit.min(start / (start - end));
                }
            }
            let origin = if is_fixed { offset } else { Point::ZERO };
            (exit - entry).max(0.0) * (edge.from + origin).cross(edge.step())
        };
        rim.edges().map(swept).sum()
    };
    f64::midpoint(rim_within(fixed, -step, moving, true), rim_within(moving, step, fixed, false))
}
