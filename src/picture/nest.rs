//! Nests parts close together on a sheet, to waste little material.
//!
//! The sheet is divided into narrow columns, and a *skyline* records how far down each is filled. The parts go on from
//! the largest to the smallest. Each is tried at several angles in every column, slid up against the skyline, and left
//! where it lies highest and shuts off the least room. Of several sheet widths and weights, the smallest layout wins.

use crate::geometry::{Bounds, Point, Polygon, Pose, Segment};

/// The number of columns across a square that has the area of all the parts.
const COLUMNS_PER_SIDE: f64 = 140.0;
/// The widths of sheet that are tried, as multiples of the side of a square that has the area of all the parts.
const SHEET_WIDTHS: [f64; 8] = [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.65, 1.8];
/// The weights that are tried for the room that a part shuts off, relative to how far down the sheet it lies.
const WASTE_WEIGHTS: [f64; 3] = [0.3, 1.0, 3.0];
/// A part is tried with each of this many of its longest edges along each side of the sheet.
const ALIGNED_EDGES: usize = 3;

/// A part turned to one angle, and moved so that the top left corner of its bounds is at the origin.
struct Profile {
    pose: Pose,
    /// The part's top and bottom in each column.
    spans: Vec<(f64, f64)>,
}

impl Profile {
    fn of(ring: &Polygon, degrees: f64, column_width: f64) -> Self {
        let turn = Pose::new(Point::ZERO, degrees, false);
        let pose = turn.moved(-ring.posed(turn).bounds().min);
        let ring = ring.posed(pose);
        let mut spans = vec![(f64::MAX, 0.0_f64); (ring.bounds().max.x / column_width) as usize + 1];
        for edge in ring.edges() {
            let (left, right) = if edge.from.x <= edge.to.x { (edge.from, edge.to) } else { (edge.to, edge.from) };
            let height = |x: f64| match x {
                _ if x <= left.x => left.y,
                _ if x >= right.x => right.y,
                _ => left.lerp(right, (x - left.x) / (right.x - left.x)).y,
            };
            for (index, (top, bottom)) in spans
                .iter_mut()
                .enumerate()
                .take((right.x / column_width) as usize + 1)
                .skip((left.x / column_width) as usize)
            {
                let [first, last] = [index, index + 1].map(|index| height(index as f64 * column_width));
                (*top, *bottom) = (top.min(first).min(last), bottom.max(first).max(last));
            }
        }
        Self { pose, spans }
    }
}

/// Returns the pose that puts each of the `rings` in its place on the sheet. No ring is mirrored, and no two overlap.
pub(super) fn nest(rings: &[Polygon]) -> Vec<Pose> {
    let column_width = rings.iter().map(Polygon::area).sum::<f64>().sqrt() / COLUMNS_PER_SIDE;
    let profiles = |ring: &Polygon| {
        let mut edges: Vec<Point> = ring.edges().map(Segment::step).collect();
        edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let turns = edges
            .iter()
            .take(ALIGNED_EDGES)
            .flat_map(|edge| [0.0, 90.0, 180.0, 270.0].map(|side| side - edge.degrees()));
        turns.map(|degrees| Profile::of(ring, degrees, column_width)).collect()
    };
    let mut parts: Vec<(usize, Vec<Profile>)> = rings.iter().map(profiles).enumerate().collect();
    parts.sort_by(|&(a, _), &(b, _)| rings[b].area().total_cmp(&rings[a].area()));
    let min_width =
        parts.iter().filter_map(|(_, turns)| turns.iter().map(|profile| profile.spans.len()).min()).max().unwrap_or(1);
    let tries = SHEET_WIDTHS.into_iter().flat_map(|width| {
        WASTE_WEIGHTS.map(|waste_weight| (min_width.max((width * COLUMNS_PER_SIDE) as usize), waste_weight))
    });
    let with_area = |poses: Vec<Pose>| {
        let size = Bounds::of(rings.iter().zip(&poses).flat_map(|(ring, &pose)| ring.posed(pose).corners)).size();
        (size.x * size.y, poses)
    };
    let layouts = tries.map(|(width, waste_weight)| with_area(stacked(&parts, width, waste_weight, column_width)));
    layouts.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, poses)| poses).unwrap_or_default()
}

/// Places the `parts`, each given as its index and its profiles, on a sheet that is `width` columns wide.
fn stacked(parts: &[(usize, Vec<Profile>)], width: usize, waste_weight: f64, column_width: f64) -> Vec<Pose> {
    let (mut skyline, mut poses) = (vec![0.0_f64; width], vec![Pose::default(); parts.len()]);
    for (index, profiles) in parts {
        let cost_and_depth = |profile: &Profile, left: usize| {
            let pairs = profile.spans.iter().zip(&skyline[left..]);
            let down = pairs.clone().map(|((top, _), filled)| filled - top).fold(0.0, f64::max);
            let cost: f64 =
                pairs.map(|((top, bottom), filled)| down + bottom + waste_weight * (down + top - filled)).sum();
            (cost / profile.spans.len() as f64, down)
        };
        let places = profiles.iter().flat_map(|profile| {
            (0..(width + 1).saturating_sub(profile.spans.len()))
                .map(move |left| (cost_and_depth(profile, left), profile, left))
        });
        let cheapest = places.min_by(|((a, _), ..), ((b, _), ..)| a.total_cmp(b));
        let Some(((_, down), profile, left)) = cheapest else { continue };
        poses[*index] = profile.pose.moved(Point::new(left as f64 * column_width, down));
        for ((_, bottom), filled) in profile.spans.iter().zip(&mut skyline[left..]) {
            *filled = down + bottom;
        }
    }
    poses
}
