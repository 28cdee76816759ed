//! Judges whether a shape that the pieces fit is a figure that somebody meant.
//!
//! A set can roughly fill nearly any sheet, frame or arm, so a fit proves little. Each thing that a person would notice
//! adds points or takes them away, and the sum decides. `points` has the terms. The page's figures are first weighed
//! alone. Those that score well become *references*, which support the shapes like them and count against the rest.

use std::iter::repeat;

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, median_area};
use super::fit_evidence::{
    SAME_PLACE_TOLERANCE, are_parallel, is_rectangle, piece_points, rectangle_count, scatter_penalty,
};
use super::ground::have_same_ink;
use super::layers::{Layers, Remainder};
use super::likeness::Likeness;
use super::patch::{Patch, clash, gap, overlap};
use super::plausibility::{MAX_FIGURE_AREA_RATIO, MAX_PART_DISTANCE, are_same_size, may_be_part};
use super::points::{self, points_if};
use crate::fit::main_direction;
use crate::geometry::{Point, Segment};
use crate::language::tr;
use crate::model::Piece;

/// A fit is close if the pieces cover at least this share of the shape.
const MIN_CLOSE_COVERED: f64 = 0.985;
/// A fit is rough if the pieces cover less than this share of the shape.
const MAX_ROUGH_COVERED: f64 = 0.97;
/// The share of a shape's rim that the pieces must follow to escape any penalty.
const MIN_FOLLOWED_SHARE: f64 = 0.9;
/// A convex shape that is thinner than this share of its size is a bar or a pen, and does not count against a figure.
const MAX_BAR_THICKNESS: f64 = 0.33;
/// A page is tidy if at least this share of its shapes, by area, are figures.
const MIN_TIDY_SHARE: f64 = 0.9;
/// A figure with less than this share of the median area of the page's other figures may lack a part.
const MIN_COMPLETE_AREA: f64 = 0.95;
/// A figure and its missing part together have less than this many times the median area of the page's other figures.
const MAX_COMPLETE_AREA: f64 = 1.3;
/// The most details of a page that are considered as strays. The largest are kept.
const MAX_DETAILS: usize = 100;
/// A colour may be paper if each of its channels has at least this level of 255.
const MIN_PAPER_LEVEL: u8 = 140;

/// The main reason why a figure that fits is unsure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Doubt {
    #[error("{}", tr!("import-doubt-part"))]
    Part,
    #[error("{}", tr!("import-doubt-seams"))]
    Seams,
    #[error("{}", tr!("import-doubt-scattered"))]
    Scattered,
    #[error("{}", tr!("import-doubt-hole"))]
    Hole,
    #[error("{}", tr!("import-doubt-slight"))]
    Slight,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    points: f64,
    /// Why the figure is unsure, or `None` if it has enough points to be a puzzle.
    pub doubt: Option<Doubt>,
}

impl Evidence {
    pub fn is_worth_offering(self) -> bool {
        self.points >= points::MIN_FOR_OFFER
    }
}

/// The other figures and shapes of a page, against which a candidate is weighed.
pub(super) struct Surroundings<'a> {
    page: &'a Layers<'a>,
    figures: &'a [Candidate],
    /// The figures that have enough evidence by themselves to count for or against others.
    references: Vec<&'a Candidate>,
    /// The shapes that are in no reference figure, each with whether the set fits it.
    strays: Vec<(&'a Patch, bool)>,
}

impl<'a> Surroundings<'a> {
    /// Picks the references among `figures`. The other figures become strays, and so do the patches of `layers` and the
    /// details of `page` that overlap nothing known.
    pub fn new(page: &'a Layers<'a>, pieces: &[Piece], layers: &[&'a Remainder], figures: &'a [Candidate]) -> Self {
        // The details include the paper between ruled lines and figures, so a hollow one must resemble a piece.
        let is_piece = |patch: &Patch| pieces.iter().any(|piece| Likeness::of(&piece.shape, &patch.outline).is_some());
        let details = page.details.iter().take(MAX_DETAILS).filter(|patch| !patch.is_hollow || is_piece(patch));
        let details: Vec<&Patch> = details.collect();
        let with = |references: Vec<&'a Candidate>, weak: &[&'a Candidate]| {
            let mut strays: Vec<(&Patch, bool)> = weak.iter().flat_map(|fit| &fit.patches).zip(repeat(true)).collect();
            let patches = layers.iter().flat_map(|layer| repeat(&layer.candidates[..]).zip(&layer.patches));
            for (candidates, patch) in patches.chain(repeat(&[][..]).zip(details.iter().copied())) {
                let known = strays.iter().map(|(known, _)| &known.outline).filter(|known| !page.border.touches(known));
                let mut known = known.chain(references.iter().map(|figure| &figure.outline));
                if !known.any(|known| overlap(known, &patch.outline)) {
                    let fits = |tried: &Candidate| tried.quality.is_fit && tried.patches == std::slice::from_ref(patch);
                    strays.push((patch, candidates.iter().any(fits)));
                }
            }
            Self { page, figures, references, strays }
        };
        let alone = with(Vec::new(), &Vec::from_iter(figures));
        let (references, weak): (Vec<&Candidate>, Vec<&Candidate>) =
            figures.iter().partition(|figure| alone.weigh(figure).points >= points::MIN_FOR_REFERENCE);
        if references.is_empty() { alone } else { with(references, &weak) }
    }

    /// Adds up the points for and against `candidate`, whose pieces must fit.
    pub fn weigh(&self, candidate: &Candidate) -> Evidence {
        let (quality, shown) = (candidate.quality, candidate.shown_count as f64 / candidate.pieces.len() as f64);
        let (support, is_inked) = (self.support(candidate), self.is_inked(candidate));
        let rectangles = rectangle_count(candidate);
        let general = [
            piece_points(candidate),
            points::CLOSE_FIT.min(points::CLOSE_FIT - 100.0 * (MIN_CLOSE_COVERED - quality.covered)),
            points::UNFOLLOWED_RIM * (MIN_FOLLOWED_SHARE - quality.followed).max(0.0),
            points_if(is_inked, points::INKED),
            points_if(self.is_tidy(candidate, rectangles > 0), points::TIDY_PAGE),
            support,
            (1.0 - shown) * points_if(self.is_rougher_than_others(candidate), points::ROUGHER_THAN_OTHERS),
            points::PER_RECTANGLE * rectangles as f64,
            points_if(self.page.is_slanted && support <= 0.0, points::FLATTENED),
            (1.0 - shown) * points::RIM_ON_BORDER * self.page.border.share_cut_off(&candidate.outline, !is_inked),
        ];
        let seam_penalty = (points::PER_FALSE_SEAM * self.false_seam_length(candidate)).max(points::FALSE_SEAMS_LIMIT);
        let doubts = [
            (Doubt::Part, (1.0 - shown / 2.0) * self.shapes_beside_penalty(candidate)),
            (Doubt::Seams, (1.0 - shown) * seam_penalty),
            (Doubt::Scattered, scatter_penalty(&candidate.as_laid)),
        ];
        let points = general.iter().sum::<f64>() + doubts.iter().map(|(_, penalty)| penalty).sum::<f64>();
        if points >= points::MIN_FOR_PUZZLE && candidate.may_have_filled_holes(self.page.details) {
            return Evidence { points: points::TOTAL_IF_AMBIGUOUS, doubt: Some(Doubt::Hole) };
        }
        let notable = doubts.into_iter().filter(|&(_, penalty)| penalty <= points::NOTABLE_PENALTY);
        let worst = notable.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(Doubt::Slight, |(doubt, _)| doubt);
        // A shape that is like the page's figures is offered in any case.
        let points = if support > 0.0 { points.max(points::MIN_FOR_OFFER) } else { points };
        Evidence { points, doubt: (points < points::MIN_FOR_PUZZLE).then_some(worst) }
    }

    fn other_figures<'b>(&'b self, candidate: &'b Candidate) -> impl Iterator<Item = &'b Candidate> + Clone {
        self.figures.iter().filter(|figure| figure.patches[0] != candidate.patches[0])
    }

    fn other_references<'b>(&'b self, candidate: &'b Candidate) -> impl Iterator<Item = &'b Candidate> {
        self.references.iter().copied().filter(|figure| figure.patches[0] != candidate.patches[0])
    }

    /// The points that `candidate` gets from the reference figure that is most like it, or 0 if there is no other.
    pub fn support(&self, candidate: &Candidate) -> f64 {
        let points_from = |figure: &Candidate| {
            let (patch, other) = (&candidate.patches[0], &figure.patches[0]);
            if are_same_size(figure.area(), candidate.area()) && (other.is_hollow || !patch.is_hollow) {
                points::SAME_SIZE
            } else if are_roughly_same_size(figure.area(), candidate.area()) && have_same_ink(patch, other) {
                points_if(!patch.is_hollow, points::SAME_INK)
            } else {
                points::ODD_ONE_OUT
            }
        };
        self.other_references(candidate).map(points_from).reduce(f64::max).unwrap_or(0.0)
    }

    /// Whether some patch of `candidate` is solid, and darker or more colourful than paper.
    fn is_inked(&self, candidate: &Candidate) -> bool {
        let is_ink = |patch: &Patch| {
            // A patch that a line encloses has the line's colour, so the detail inside it is asked instead.
            let inner = patch.outline.inner_point().unwrap_or_default();
            let detail = self.page.details.iter().find(|detail| detail.outline.contains(inner)).unwrap_or(patch);
            !patch.is_hollow && detail.colour.is_none_or(|ink| ink.0.into_iter().any(|level| level < MIN_PAPER_LEVEL))
        };
        candidate.patches.iter().any(is_ink)
    }

    /// Whether `candidate` fits only roughly, while three quarters of the other figures, two or more, fit closely.
    fn is_rougher_than_others(&self, candidate: &Candidate) -> bool {
        let others = self.other_figures(candidate);
        let close_count = others.clone().filter(|figure| figure.quality.covered >= MIN_CLOSE_COVERED).count();
        candidate.quality.covered < MAX_ROUGH_COVERED && 4 * close_count >= 3 * others.count().max(2)
    }

    /// The strays that could be pieces at the scale of `candidate`, and are not the candidate itself in another layer.
    fn piece_like_strays<'b>(&'b self, candidate: &'b Candidate) -> impl Iterator<Item = (&'b Patch, bool)> {
        self.strays.iter().copied().filter(|(stray, _)| {
            let is_concave = || stray.area() < 0.9 * stray.outline.hull().area();
            !candidate.patches.contains(stray)
                && (!stray.is_hollow || candidate.patches[0].is_hollow)
                && may_be_part(stray, candidate.area(), &candidate.pieces)
                && (stray.thickness() >= MAX_BAR_THICKNESS * stray.area().sqrt() || is_concave())
                && !clash(&stray.outline, &candidate.outline)
        })
    }

    /// Whether nearly everything within the picture is a reference figure, or fits and has the size and direction of
    /// `candidate`. If the candidate `is_rectangles`, other rectangles count as clutter.
    fn is_tidy(&self, candidate: &Candidate, is_rectangles: bool) -> bool {
        let pieces = &candidate.pieces;
        let is_alike = |stray: &Patch| {
            are_same_size(stray.area(), candidate.area())
                && are_parallel([&stray.outline, &candidate.outline].map(|shape| main_direction(shape, pieces)), pieces)
                && !(is_rectangles && is_rectangle(&stray.outline))
        };
        let (mut figure_area, mut clutter_area) =
            (candidate.area() + self.other_references(candidate).map(Candidate::area).sum::<f64>(), 0.0);
        for (stray, fits) in
            self.piece_like_strays(candidate).filter(|(stray, _)| !self.page.border.touches(&stray.outline))
        {
            *if fits && is_alike(stray) { &mut figure_area } else { &mut clutter_area } += stray.area();
        }
        figure_area >= MIN_TIDY_SHARE * (figure_area + clutter_area)
    }

    /// The penalty for the strays that lie so close to `candidate` that it may be only a part of a figure.
    fn shapes_beside_penalty(&self, candidate: &Candidate) -> f64 {
        let (area, usual_area) = (candidate.area(), median_area(self.other_figures(candidate)));
        let penalty = |(stray, fits): (&Patch, bool)| {
            let owner = self.figures.iter().find(|figure| figure.patches.contains(stray));
            let (has_same_ink, is_ground) =
                (have_same_ink(stray, &candidate.patches[0]), self.page.border.is_ground(stray));
            let is_unrelated = (is_ground && (stray.is_hollow || !has_same_ink))
                || (fits && are_same_size(stray.area(), area))
                || owner.is_some_and(|owner| owner.shown_count > 0);
            let joint_area = area + stray.area();
            let would_complete =
                |usual: f64| area < MIN_COMPLETE_AREA * usual && joint_area < MAX_COMPLETE_AREA * usual;
            if is_unrelated || gap(&stray.outline, &candidate.outline) > MAX_PART_DISTANCE * joint_area.sqrt() {
                0.0
            } else if owner.is_some() || self.page.border.touches(&stray.outline) {
                points::PER_SHAPE_BESIDE
            } else if usual_area.is_some_and(would_complete) {
                points::MISSING_PART_BESIDE
            } else if has_same_ink {
                points::SAME_INK_BESIDE
            } else {
                points::PER_SHAPE_BESIDE
            }
        };
        let penalties: Vec<f64> = self.piece_like_strays(candidate).map(penalty).collect();
        penalties.iter().copied().fold(penalties.iter().sum::<f64>().max(points::SHAPES_BESIDE_LIMIT), f64::min)
    }

    /// The length of the picture's seams inside `candidate` that no edge of a piece runs along, divided by its size.
    fn false_seam_length(&self, candidate: &Candidate) -> f64 {
        let (outline, reach) = (&candidate.outline, candidate.page_length(SAME_PLACE_TOLERANCE));
        let (bounds, edges) = (outline.bounds(), candidate.edges_on_page());
        let is_false = |point: &Point| {
            bounds.contains(*point)
                && outline.contains(*point)
                && outline.distance(*point) > reach
                && edges.iter().all(|edge| edge.distance(*point) > reach)
        };
        let false_length = |seam: Segment| {
            let samples = [0.1, 0.3, 0.5, 0.7, 0.9].map(|share| seam.from.lerp(seam.to, share));
            seam.length() * samples.into_iter().filter(is_false).count() as f64 / 5.0
        };
        // Each seam is listed twice, once for the patch on each side.
        self.page.seams.iter().copied().map(false_length).sum::<f64>() / (2.0 * candidate.area().sqrt())
    }
}

fn are_roughly_same_size(a: f64, b: f64) -> bool {
    a.max(b) <= MAX_FIGURE_AREA_RATIO * a.min(b)
}
