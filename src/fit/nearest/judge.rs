//! The score of a complete figure: the likeness of its outline and the area that it covers, less what makes it untidy.

// Scores and penalties are in the units of `Likeness::mismatch`.

use super::ResemblanceRequest;
use super::axis::SymmetryAxis;
use super::layout::{PlacedStamp, shortness};
use super::likeness::Likeness;
use super::mirror::{Mirror, SYMMETRY_TOLERANCE};
use super::original::Original;
use super::rim::Rim;
use super::stamps::{Stamps, piece_weight};
use super::style::Style;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::total_area;

/// Extra penalty for a side of the rim that has no length. It falls to 0 as the side gets longer.
const SHORT_SIDE_PENALTY: f64 = 0.04;
/// Penalty for a figure none of whose area has a mirror image, if the shape is symmetric.
const UNMIRRORED_AREA_PENALTY: f64 = 0.4;

/// A complete figure, with its pinned pieces first.
#[derive(Clone)]
pub(super) struct ScoredFigure {
    pub score: f64,
    pub laid: Vec<PlacedStamp>,
}

/// Scores the figures for one request, in one style.
pub(super) struct Judge<'a> {
    pub original: &'a Original,
    pub stamps: &'a Stamps,
    /// The mirror in the shape's axis, if the shape is symmetric and the pieces' angles suit that axis.
    pub mirror: Option<Mirror<'a>>,
    /// The total area of the pieces.
    pub area: f64,
    pub pinned_count: usize,
    /// See [`piece_weight`].
    pub piece_weight: f64,
    likeness: Likeness,
    centre: Point,
    hole_count: usize,
    style: Style,
}

impl<'a> Judge<'a> {
    pub fn new(
        request: &ResemblanceRequest,
        outline: &Outline,
        original: &'a Original,
        stamps: &'a Stamps,
        style: Style,
    ) -> Self {
        Self {
            original,
            stamps,
            mirror: SymmetryAxis::of(outline).and_then(|axis| Mirror::new(axis, stamps)),
            area: total_area(&request.pieces),
            pinned_count: request.pinned.len(),
            piece_weight: piece_weight(&request.pieces),
            likeness: Likeness::to(outline, request.pieces.len(), style.top_emphasis),
            centre: outline.centroid(),
            hole_count: hole_count(&outline.rings),
            style,
        }
    }

    /// Centres a figure on the shape and scores it. Returns `None` if it is untidy, or scores less than `min_score`.
    pub fn scored(&self, mut laid: Vec<PlacedStamp>, min_score: f64) -> Option<ScoredFigure> {
        let (stamps, style, rim) = (self.stamps, self.style, Rim::of(&laid, self.stamps)?);
        let step = self.step_to_centre(&laid);
        for placed in &mut laid {
            placed.at += step;
        }
        let rings: Vec<Polygon> = rim.rings.iter().map(|ring| ring.map(|corner| corner + step)).collect();

        let gain = |&placed: &PlacedStamp| self.gain(placed).unwrap_or(-stamps.all[placed.stamp].area);
        let side = |length: f64| style.side_penalty + SHORT_SIDE_PENALTY * shortness(length, stamps);
        let raggedness = rings.iter().flat_map(Polygon::edges).map(|edge| side(edge.length())).sum::<f64>()
            + style.point_penalty * rim.point_contacts as f64;
        let score = style.area_weight * laid.iter().map(gain).sum::<f64>() / self.area
            - self.piece_weight * raggedness
            - self.likeness.mismatch(&rings)?;
        // Symmetry is slow to measure, so a figure that has already lost is spared it.
        let score = Some(score).filter(|&score| score >= min_score)? - self.asymmetry_penalty(&laid);
        (score >= min_score).then_some(ScoredFigure { score, laid })
    }

    /// Whether an incomplete figure has no near miss, no crack and no more holes than the shape.
    pub fn is_tidy(&self, laid: &[PlacedStamp]) -> bool {
        Rim::of(laid, self.stamps).is_some_and(|rim| hole_count(&rim.rings) <= self.hole_count)
    }

    /// What a piece gains by lying there, in units of area and without its seams. `None` if it reaches off the grid.
    pub fn gain(&self, laid: PlacedStamp) -> Option<f64> {
        self.original.grid.value(&self.stamps.all[laid.stamp].gains, laid.at).filter(|gain| gain.is_finite())
    }

    /// The step that takes a figure's centroid to the shape's. One with pins stays, and one on an axis stays on it.
    fn step_to_centre(&self, laid: &[PlacedStamp]) -> Point {
        if self.pinned_count > 0 {
            return Point::ZERO;
        }
        let moment: Point = laid.iter().map(|placed| placed.at * self.stamps.all[placed.stamp].area).sum();
        let centroid = moment / self.area;
        self.centre - self.mirror.as_ref().map_or(centroid, |mirror| mirror.axis.nearest(centroid))
    }

    fn asymmetry_penalty(&self, laid: &[PlacedStamp]) -> f64 {
        let Some(mirror) = &self.mirror else { return 0.0 };
        let added = |index: usize| mirror.unmirrored_added_by(laid[index], &laid[..index]);
        let share = (0..laid.len()).map(added).sum::<f64>() / self.area;
        if share > SYMMETRY_TOLERANCE { self.style.asymmetry_penalty + UNMIRRORED_AREA_PENALTY * share } else { 0.0 }
    }
}

fn hole_count(rings: &[Polygon]) -> usize {
    rings.iter().filter(|ring| ring.signed_area() < 0.0).count()
}
