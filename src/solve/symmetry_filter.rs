//! Filters out the solutions that a symmetry of the figure turns into an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Point, Polygon, Pose};
use crate::model::Piece;

pub(super) struct SymmetryFilter<'a> {
    symmetries: &'a [Pose],
    tolerance: f64,
    /// The centroid and polygon of every place that a piece has had, keyed by its x in tolerances and by its number.
    places: BTreeMap<(i64, usize), (Point, Polygon)>,
    /// Each solution so far as the sorted numbers of its places, in the least of its images.
    seen: BTreeSet<Vec<usize>>,
}

impl<'a> SymmetryFilter<'a> {
    pub fn new(symmetries: &'a [Pose], tolerance: f64) -> Self {
        Self { symmetries, tolerance, places: BTreeMap::new(), seen: BTreeSet::new() }
    }

    /// Records `solution`, and returns whether it differs from every image of the solutions recorded before.
    pub fn is_new(&mut self, solution: &[Piece]) -> bool {
        let symmetries = self.symmetries.iter().copied().chain([Pose::default()]);
        let image = |symmetry: Pose| {
            let mut places: Vec<usize> =
                solution.iter().map(|piece| self.place_number(&piece.at(piece.pose.then(symmetry)))).collect();
            places.sort_unstable();
            places
        };
        let canonical = symmetries.map(image).min();
        self.seen.insert(canonical.unwrap_or_default())
    }

    /// The number of the place where `piece` lies. A place that has not been seen gets the next number.
    fn place_number(&mut self, piece: &Piece) -> usize {
        let (centre, polygon, next) = (piece.pose.position, piece.polygon(), self.places.len());
        let column = (centre.x / self.tolerance) as i64;
        let known = self.places.range((column - 1, 0)..(column + 2, 0)).find(|(_, (other_centre, other))| {
            other_centre.is_within(self.tolerance, centre) && other.deviation(&polygon) <= self.tolerance
        });
        let known = known.map(|(&(_, number), _)| number);
        known.unwrap_or_else(|| {
            self.places.insert((column, next), (centre, polygon));
            next
        })
    }
}
