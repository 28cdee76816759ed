//! Slicing a polygon along a line.

use super::tolerance::EXACT;
use super::{Point, Polygon, Segment};

/// Cuts a simple polygon of positive area along `stroke`, and returns the parts. Wherever the stroke enters the
/// polygon, the cut is extended to run from edge to edge. A polygon that the stroke misses is returned whole.
pub fn cut(polygon: &Polygon, stroke: Segment) -> Vec<Polygon> {
    let (mut uncut, mut parts) = (vec![polygon.clone()], Vec::new());
    while let Some(polygon) = uncut.pop() {
        match split(&polygon, stroke) {
            Some(halves) => uncut.extend(halves),
            None => parts.push(polygon),
        }
    }
    parts
}

/// Splits `polygon` in two along the first chord, on the line of `stroke`, that the stroke reaches into. Returns `None`
/// if there is no such chord.
fn split(polygon: &Polygon, stroke: Segment) -> Option<[Polygon; 2]> {
    let direction = stroke.direction();
    let side = |point: Point| Some(direction.cross(point - stroke.from)).filter(|gap| gap.abs() > EXACT).unwrap_or(0.0);
    // `ring` gains a corner wherever an edge crosses the line; `on_line` has the indices of its corners on the line.
    let (mut ring, mut on_line) = (Vec::new(), Vec::new());
    for edge in polygon.edges() {
        let (from, to) = (side(edge.from), side(edge.to));
        on_line.extend((from == 0.0).then_some(ring.len()));
        ring.push(edge.from);
        if from * to < 0.0 {
            on_line.push(ring.len());
            ring.push(edge.from.lerp(edge.to, from / (from - to)));
        }
    }
    on_line.sort_by(|&a, &b| ring[a].dot(direction).total_cmp(&ring[b].dot(direction)));
    let is_chord = |pair: &&[usize]| {
        let (chord, apart) = (Segment::new(ring[pair[0]], ring[pair[1]]), pair[0].abs_diff(pair[1]));
        apart > 1 && apart < ring.len() - 1 && stroke.alongside(chord) > EXACT && polygon.contains(chord.midpoint())
    };
    let pair = on_line.windows(2).find(is_chord)?;
    let (first, last) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
    Some([Polygon::new(ring[first..=last].to_vec()), Polygon::new([&ring[last..], &ring[..=first]].concat())])
}
