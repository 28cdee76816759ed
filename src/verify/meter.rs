//! The progress meter: how much of a figure is covered so far, with no margin either way.
//!
//! The figure and the pieces are drawn into small bitmaps, which are compared. If the figure may be built anywhere, the
//! largest cluster of pieces is first aligned with it: each pairing of a cluster's corner with a figure's corner votes
//! for a motion, the likeliest motions are drawn, and the one that covers most is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::raster::{Bitmap, Scanner};
use crate::geometry::{Bounds, Outline, Point, Pose};
use crate::model::{Piece, Transform, centroid, clusters, picked, thickness};

/// The width and height of the meter's bitmaps, in pixels.
const BITMAP_SIDE: usize = 256;
/// The distance within which pieces count as touching, as a share of their thickness.
const TOUCH_TOLERANCE: f64 = 0.25;
/// The most corners of the cluster, and of the figure, that vote for alignments. It bounds the work.
const MAX_VOTING_CORNERS: usize = 48;
/// The most angles at which a cluster is tried, which bounds the work.
const MAX_TURNS: usize = 16;
/// The most alignments from the vote that are drawn and measured, which bounds the work.
const MAX_ALIGNMENTS: usize = 16;

/// Measures how much of one figure the pieces cover.
#[derive(Clone, Debug)]
pub struct Meter {
    outline: Outline,
    window: Bounds,
    figure: Bitmap,
}

/// How much of the figure the player's pieces cover so far, and how they were laid on it to measure that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MeterReading {
    /// The share of the figure that is covered, from 0 to 1.
    pub covered: f64,
    /// The indices of the pieces that were counted as covering the figure.
    pub pieces: Vec<usize>,
    /// The motion that lays the counted pieces on the silhouette.
    pub alignment: Pose,
}

impl Meter {
    pub fn new(outline: &Outline) -> Self {
        let mut meter = Self { outline: outline.clone(), window: outline.bounds(), figure: Bitmap::new(0, 0) };
        meter.figure = meter.draw(std::slice::from_ref(outline), Pose::default());
        meter
    }

    /// The longer side of one of the meter's pixels, in board units.
    pub(super) fn pixel_size(&self) -> f64 {
        self.window.size().x.max(self.window.size().y) / BITMAP_SIDE as f64
    }

    /// Whether a point is on the figure, to within a pixel.
    pub(super) fn contains(&self, point: Point) -> bool {
        let (offset, size) = (point - self.window.min, self.window.size() / BITMAP_SIDE as f64);
        let [column, row] = [offset.x / size.x, offset.y / size.y].map(|place| (place as usize).min(BITMAP_SIDE - 1));
        self.window.contains(point) && self.figure.is_set(column, row)
    }

    /// Measures how much of the figure is covered by those of `pieces` whose indices are in `moved`. If `mode` lets the
    /// figure be built anywhere, only their largest cluster counts, laid where it covers most.
    pub fn read(&self, pieces: &[Piece], moved: &[usize], mode: Transform) -> MeterReading {
        let (counted, alignments) = if mode == Transform::NotTransformed {
            (moved.to_vec(), vec![Pose::default()])
        } else {
            let cluster = clusters(&picked(pieces, moved), TOUCH_TOLERANCE * thickness(pieces))
                .into_iter()
                .next()
                .unwrap_or_default();
            let counted: Vec<usize> = cluster.into_iter().map(|rank| moved[rank]).collect();
            let alignments = self.likely_alignments(&picked(pieces, &counted), mode);
            (counted, alignments)
        };
        let shapes: Vec<Outline> = counted.iter().map(|&index| pieces[index].polygon().into()).collect();
        let figure_pixels = f64::from(self.figure.count().max(1));
        let missing = |motion: Pose| (self.figure.count_without(&self.draw(&shapes, motion)), motion);
        let best = alignments.into_iter().map(missing).min_by_key(|&(missing, _)| missing);
        let (covered, alignment) =
            best.map_or((0.0, Pose::default()), |(gap, motion)| (1.0 - f64::from(gap) / figure_pixels, motion));
        MeterReading { covered, pieces: counted, alignment }
    }

    /// The motions that bring the most corners of `cluster` onto corners of the figure, and one that centres it there.
    fn likely_alignments(&self, cluster: &[Piece], mode: Transform) -> Vec<Pose> {
        let Some(first) = cluster.first().map(Piece::polygon) else { return Vec::new() };
        let mut turns = vec![0.0];
        if mode == Transform::TranslatedAndRotated {
            let pairs = first
                .edges()
                .flat_map(|side| self.outline.edges().map(move |edge| side.step().degrees_to(edge.step())));
            for turn in pairs.take(MAX_VOTING_CORNERS * MAX_TURNS) {
                let is_new = turns.len() < MAX_TURNS && turns.iter().all(|known: &f64| (known - turn).abs() > 1.0);
                turns.extend(is_new.then_some(turn));
            }
        }
        let cell = TOUCH_TOLERANCE * thickness(cluster);
        let corners: Vec<Point> =
            cluster.iter().flat_map(|piece| piece.polygon().corners).take(MAX_VOTING_CORNERS).collect();
        let mut votes: BTreeMap<(usize, i64, i64), (usize, Pose)> = BTreeMap::new();
        for (rank, &turn) in turns.iter().enumerate() {
            for corner in corners.iter().map(|corner| corner.turned(turn)) {
                for step in self.outline.corners().take(MAX_VOTING_CORNERS).map(|target| target - corner) {
                    let key = (rank, (step.x / cell).round() as i64, (step.y / cell).round() as i64);
                    let (count, _) = votes.entry(key).or_insert((0, Pose::new(step, turn, false)));
                    *count += 1;
                }
            }
        }
        // An alignment that leaves a piece's centroid outside the figure cannot cover much.
        let inside = |motion: Pose| {
            cluster.iter().filter(|piece| self.outline.contains(motion.apply(piece.pose.position))).count()
        };
        let mut ranked: Vec<(usize, Pose)> = votes.into_values().collect();
        ranked.sort_by_key(|&(votes, _)| std::cmp::Reverse(votes));
        ranked.truncate(8 * MAX_ALIGNMENTS);
        ranked.sort_by_cached_key(|&(_, motion)| std::cmp::Reverse(inside(motion)));
        let centred = Pose::at(self.outline.centroid() - centroid(cluster));
        ranked.into_iter().map(|(_, motion)| motion).take(MAX_ALIGNMENTS).chain([centred]).collect()
    }

    fn draw(&self, shapes: &[Outline], motion: Pose) -> Bitmap {
        let (motion, size) = (motion.moved(-self.window.min).motion(), self.window.size() / BITMAP_SIDE as f64);
        let to_pixels = |point: Point| Point::new(motion(point).x / size.x, motion(point).y / size.y);
        let (mut bitmap, mut scanner) = (Bitmap::new(BITMAP_SIDE, BITMAP_SIDE), Scanner::new(BITMAP_SIDE, BITMAP_SIDE));
        for shape in shapes {
            scanner.scan(shape, to_pixels, |span| bitmap.fill(span));
        }
        bitmap
    }
}
