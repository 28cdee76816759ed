//! Tells the solutions that a symmetry of the figure turns into each other.

use std::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Point, Polygon, Pose};
use crate::model::Piece;

pub(super) struct SymmetryFilter<'a> {
    symmetries: &'a [Pose],
    tolerance: f64,
    /// Every place that a piece has had, by how many tolerances to the right it lies and by its number.
    places: BTreeMap<(i64, usize), (Point, Polygon)>,
    seen: BTreeSet<Vec<usize>>,
}

impl<'a> SymmetryFilter<'a> {
    pub fn new(symmetries: &'a [Pose], tolerance: f64) -> Self {
        Self { symmetries, tolerance, places: BTreeMap::new(), seen: BTreeSet::new() }
    }

    /// Whether the solution is no image of one that it has been asked about.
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
