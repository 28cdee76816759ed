//! The rim of a figure, traced quickly enough to judge many thousands of figures.

use super::layout::{MAX_CRACK_WIDTH, PlacedStamp, TOUCH_TOLERANCE};
use super::stamps::Stamps;
use crate::geometry::{Point, Polygon};

/// A corner that misses another piece by less than this many piece thicknesses looks like a mistake.
const MAX_NEAR_MISS: f64 = 0.3;
/// Two corners along a seam that are less than this many piece thicknesses apart look as if they were meant to meet.
const MIN_STEP: f64 = 0.2;
/// Two edges count as parallel if the sine of the angle between them is below this.
const PARALLEL_TOLERANCE: f64 = 1e-4;

pub(super) struct Rim {
    /// The figure's parts, which have positive area, and its holes. A part's ring goes round all pieces that touch,
    /// even at a point.
    pub rings: Vec<Polygon>,
    /// The number of places where pieces touch only at a point.
    pub point_contacts: usize,
}

/// A stretch of a piece's edge between two of the figure's vertices, which are given by their indices.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
    direction: Point,
}

impl Rim {
    /// Traces the rim of pieces that do not overlap. Returns `None` if they have a near miss or a crack.
    pub fn of(laid: &[PlacedStamp], stamps: &Stamps) -> Option<Self> {
        let (vertices, mut links) = open_links(laid, stamps)?;
        if has_crack(&vertices, &links, stamps.unit) {
            return None;
        }
        let (mut rings, mut point_contacts) = (Vec::new(), 0);
        while let Some(&first) = links.first() {
            let (mut corners, mut last) = (Vec::with_capacity(links.len()), first);
            loop {
                // Where there is a choice, the sharpest turn away from the piece stays beside the same empty space.
                let turn = |link: &Link| {
                    (1.0 - last.direction.dot(link.direction)).copysign(last.direction.cross(link.direction))
                };
                let onward = links.iter().enumerate().filter(|(_, link)| link.from == last.to);
                let mut choices = 0;
                let (index, _) = onward.inspect(|_| choices += 1).min_by(|a, b| turn(a.1).total_cmp(&turn(b.1)))?;
                let next = links.swap_remove(index);
                point_contacts += usize::from(choices > 1);
                if last.direction.cross(next.direction).abs() > PARALLEL_TOLERANCE {
                    corners.push(vertices[next.from]);
                }
                if (next.from, next.to) == (first.from, first.to) {
                    break;
                }
                last = next;
            }
            rings.push(Polygon { corners });
        }
        Some(Self { rings, point_contacts })
    }
}

/// The figure's vertices, and the links between them that no other piece covers. `None` if there is a near miss.
fn open_links(laid: &[PlacedStamp], stamps: &Stamps) -> Option<(Vec<Point>, Vec<Link>)> {
    let (touch, miss) = (TOUCH_TOLERANCE * stamps.unit, MAX_NEAR_MISS * stamps.unit);
    let (mut vertices, mut is_true_corner, mut indices) =
        (Vec::<Point>::with_capacity(64), Vec::with_capacity(64), Vec::with_capacity(64));
    for placed in laid {
        for edge in &stamps.all[placed.stamp].edges {
            let corner = edge.from + placed.at;
            let index = vertices.iter().position(|vertex| vertex.is_within(touch, corner)).unwrap_or(vertices.len());
            if index == vertices.len() {
                vertices.push(corner);
                is_true_corner.push(edge.starts_at_corner);
            }
            indices.push(index);
        }
    }
    let (mut links, mut stops, mut near) = (Vec::<Link>::with_capacity(64), Vec::new(), Vec::with_capacity(16));
    let mut rest = &indices[..];
    for placed in laid {
        let stamp = &stamps.all[placed.stamp];
        let own;
        (own, rest) = rest.split_at(stamp.edges.len());
        let frame = stamp.bounds.moved(placed.at).grown(miss);
        near.clear();
        near.extend(
            (0..vertices.len())
                .filter(|index| frame.contains(vertices[*index]) && !own.contains(index))
                .map(|index| (index, f64::MAX)),
        );
        for (number, edge) in stamp.edges.iter().enumerate() {
            let (mut from, end) = (own[number], own[(number + 1) % own.len()]);
            for (index, least) in &mut near {
                let step = vertices[*index] - placed.at - edge.from;
                let along = edge.direction.dot(step).clamp(0.0, edge.length);
                let squared_gap = (step - edge.direction * along).length_squared();
                *least = least.min(squared_gap);
                if squared_gap <= touch * touch {
                    let is_close = |end: usize| {
                        is_true_corner[end] && vertices[end].is_within(MIN_STEP * stamps.unit, vertices[*index])
                    };
                    if is_true_corner[*index] && (is_close(from) || is_close(end)) {
                        return None;
                    }
                    stops.push((along, *index));
                }
            }
            stops.sort_by(|a, b| a.0.total_cmp(&b.0));
            stops.push((edge.length, end));
            for (_, to) in stops.drain(..) {
                match links.iter().position(|link| (link.from, link.to) == (to, from)) {
                    Some(opposite) => drop(links.swap_remove(opposite)),
                    None => links.push(Link { from, to, direction: edge.direction }),
                }
                from = to;
            }
        }
        if near.iter().any(|&(index, least)| is_true_corner[index] && least > touch * touch && least < miss * miss) {
            return None;
        }
    }
    Some((vertices, links))
}

/// Whether two of the `links` face each other across a narrow gap.
fn has_crack(vertices: &[Point], links: &[Link], unit: f64) -> bool {
    let faces = |a: &Link, b: &Link| {
        let along = |vertex: usize| a.direction.dot(vertices[vertex]);
        a.direction.is_within(PARALLEL_TOLERANCE, -b.direction)
            && (0.0..MAX_CRACK_WIDTH * unit).contains(&a.direction.cross(vertices[a.from] - vertices[b.from]))
            && along(a.to).min(along(b.from)) - along(a.from).max(along(b.to)) > TOUCH_TOLERANCE * unit
    };
    links.iter().enumerate().any(|(index, a)| links[..index].iter().any(|b| faces(a, b)))
}
