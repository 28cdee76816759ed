//! Parts laid close together on a sheet. Each in turn is slid up against those before, where it wastes the least.

use crate::geometry::{Bounds, Point, Polygon, Pose, Segment};

/// Columns across a square with the parts' area.
const COLUMNS: f64 = 140.0;
/// The widths that are tried, as multiples of that square's side.
const WIDTHS: [f64; 8] = [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.65, 1.8];
/// How much the room that a part shuts off counts against how far down it lies. Each is tried.
const THRIFTS: [f64; 3] = [0.3, 1.0, 3.0];
/// A part is turned to lay one of its longest edges along a side of the sheet.
const EDGES: usize = 3;

/// A part at one angle, from the top left corner of its bounds.
struct Profile {
    pose: Pose,
    /// Its top and its bottom in each column.
    spans: Vec<(f64, f64)>,
}

impl Profile {
    fn of(ring: &Polygon, degrees: f64, column: f64) -> Self {
        let turn = Pose::new(Point::ZERO, degrees, false);
        let pose = turn.moved(-ring.posed(turn).bounds().min);
        let ring = ring.posed(pose);
        let mut spans = vec![(f64::MAX, 0.0_f64); (ring.bounds().max.x / column) as usize + 1];
        for edge in ring.edges() {
            let (left, right) = if edge.from.x <= edge.to.x { (edge.from, edge.to) } else { (edge.to, edge.from) };
            let height = |x: f64| match x {
                _ if x <= left.x => left.y,
                _ if x >= right.x => right.y,
                _ => left.lerp(right, (x - left.x) / (right.x - left.x)).y,
            };
            for (index, (top, bottom)) in
                spans.iter_mut().enumerate().take((right.x / column) as usize + 1).skip((left.x / column) as usize)
            {
                let [first, last] = [index, index + 1].map(|index| height(index as f64 * column));
                (*top, *bottom) = (top.min(first).min(last), bottom.max(first).max(last));
            }
        }
        Self { pose, spans }
    }
}

/// The motion for each ring. None is mirrored, and no two overlap.
pub(super) fn nest(rings: &[Polygon]) -> Vec<Pose> {
    let column = rings.iter().map(Polygon::area).sum::<f64>().sqrt() / COLUMNS;
    let profiles = |ring: &Polygon| {
        let mut edges: Vec<Point> = ring.edges().map(Segment::step).collect();
        edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let turns =
            edges.iter().take(EDGES).flat_map(|edge| [0.0, 90.0, 180.0, 270.0].map(|side| side - edge.degrees()));
        turns.map(|degrees| Profile::of(ring, degrees, column)).collect()
    };
    let mut parts: Vec<(usize, Vec<Profile>)> = rings.iter().map(profiles).enumerate().collect();
    parts.sort_by(|a, b| rings[b.0].area().total_cmp(&rings[a.0].area()));
    let least = parts.iter().filter_map(|(_, all)| all.iter().map(|own| own.spans.len()).min()).max().unwrap_or(1);
    let tries =
        WIDTHS.into_iter().flat_map(|width| THRIFTS.map(|thrift| (least.max((width * COLUMNS) as usize), thrift)));
    let with_area = |poses: Vec<Pose>| {
        let size = Bounds::of(rings.iter().zip(&poses).flat_map(|(ring, &pose)| ring.posed(pose).corners)).size();
        (size.x * size.y, poses)
    };
    let layouts = tries.map(|(width, thrift)| with_area(stacked(&parts, width, thrift, column)));
    layouts.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
}

fn stacked(parts: &[(usize, Vec<Profile>)], width: usize, thrift: f64, column: f64) -> Vec<Pose> {
    let (mut skyline, mut poses) = (vec![0.0_f64; width], vec![Pose::default(); parts.len()]);
    for (index, profiles) in parts {
        let place = |profile: &Profile, left: usize| {
            let pairs = profile.spans.iter().zip(&skyline[left..]);
            let down = pairs.clone().map(|((top, _), filled)| filled - top).fold(0.0, f64::max);
            let cost: f64 = pairs.map(|((top, bottom), filled)| down + bottom + thrift * (down + top - filled)).sum();
            (cost / profile.spans.len() as f64, left, down)
        };
        let places = profiles.iter().flat_map(|profile| {
            (0..(width + 1).saturating_sub(profile.spans.len())).map(move |left| (profile, place(profile, left)))
        });
        let Some((profile, (_, left, down))) = places.min_by(|a, b| a.1.0.total_cmp(&b.1.0)) else { continue };
        poses[*index] = profile.pose.moved(Point::new(left as f64 * column, down));
        for ((_, bottom), filled) in profile.spans.iter().zip(&mut skyline[left..]) {
            *filled = down + bottom;
        }
    }
    poses
}
