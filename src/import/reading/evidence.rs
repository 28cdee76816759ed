//! The one measure of whether pieces that fit a shape show a figure that somebody meant.
//!
//! A set can roughly fill nearly any sheet, frame or arm, so a fit proves little. Each thing that a person would notice
//! adds points or takes them away, and the sum decides. `points` has the terms.

use std::iter::repeat;

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use super::ground::have_one_ink;
use super::groups::{BOXED, NEAR, are_alike, may_be_part};
use super::layers::{Layers, Unsure};
use super::likeness::Likeness;
use super::own_evidence::{SAME_PLACE, are_parallel, is_rectangle, likeness, rectangle_count, scatter};
use super::patch::{Patch, clash, gap, overlap};
use super::points::{self, points_if};
use crate::fit::main_direction;
use crate::geometry::{Point, Segment};
use crate::model::{Piece, thickness};

/// Shares of a shape that the pieces cover: in a close fit at least, and in a rough one at most.
const CLOSE: f64 = 0.985;
const ROUGH: f64 = 0.97;
/// Thickness over size. A convex shape that is thinner is a bar or a pen, and is overlooked.
const BAR: f64 = 0.33;
/// The share of a page's shapes, by area, that must be figures if it is to be tidy.
const TIDY_SHARE: f64 = 0.9;
/// Share of the usual area. A smaller figure may lack a piece.
const WHOLE: f64 = 0.95;
/// So many of the largest details are looked at.
const MOST_DETAILS: usize = 100;
/// The level of 255 that paper has in each channel, at least.
const PALE: u8 = 140;

/// What speaks most against a figure that is unsure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Doubt {
    #[error("it may be only a piece, or a part of a figure with the shapes beside it")]
    Part,
    #[error("it has seams where no piece of the set ends")]
    Seams,
    #[error("its pieces lie scattered")]
    Scattered,
    #[error("its lines do not tell a hole from a piece")]
    Hole,
    #[error("little shows that it is meant as a figure")]
    Slight,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    points: f64,
    /// None if it is sure.
    pub doubt: Option<Doubt>,
}

impl Evidence {
    pub fn is_worth_offering(self) -> bool {
        self.points >= points::WORTH_OFFERING
    }
}

/// The rest of a page, as far as it bears on a figure.
pub(super) struct Surroundings<'a> {
    page: &'a Layers<'a>,
    all_figures: &'a [Candidate],
    /// Those of them that speak for others.
    figures: Vec<&'a Candidate>,
    /// The shapes that are in none of those, each with whether the set fits it.
    strays: Vec<(&'a Patch, bool)>,
}

impl<'a> Surroundings<'a> {
    /// The figures that are unmistakable speak for others. The rest are strays, as the patches of the
    /// `layers` and the page's details are.
    pub fn new(page: &'a Layers<'a>, pieces: &[Piece], layers: &[&'a Unsure], all_figures: &'a [Candidate]) -> Self {
        // The paper between rules and figures is among the details too.
        let is_piece = |patch: &Patch| pieces.iter().any(|piece| Likeness::of(&piece.shape, &patch.outline).is_some());
        let details = page.details.iter().take(MOST_DETAILS).filter(|patch| !patch.is_hollow || is_piece(patch));
        let details: Vec<&Patch> = details.collect();
        let with = |figures: Vec<&'a Candidate>, weak: &[&'a Candidate]| {
            let mut strays: Vec<(&Patch, bool)> = weak.iter().flat_map(|own| &own.patches).zip(repeat(true)).collect();
            let patches = layers.iter().flat_map(|layer| repeat(&layer.candidates[..]).zip(&layer.patches));
            for (candidates, patch) in patches.chain(repeat(&[][..]).zip(details.iter().copied())) {
                let known = strays.iter().map(|(known, _)| &known.outline).filter(|known| !page.border.touches(known));
                if !known.chain(figures.iter().map(|own| &own.outline)).any(|known| overlap(known, &patch.outline)) {
                    let fits = |own: &Candidate| own.quality.is_fit && own.patches == std::slice::from_ref(patch);
                    strays.push((patch, candidates.iter().any(fits)));
                }
            }
            Self { page, all_figures, figures, strays }
        };
        let alone = with(Vec::new(), &Vec::from_iter(all_figures));
        let (figures, weak): (Vec<&Candidate>, Vec<&Candidate>) =
            all_figures.iter().partition(|figure| alone.weigh(figure).points >= points::UNMISTAKABLE);
        if figures.is_empty() { alone } else { with(figures, &weak) }
    }

    /// For an attempt that fits.
    pub fn weigh(&self, candidate: &Candidate) -> Evidence {
        let (quality, shown) = (candidate.quality, candidate.seen as f64 / candidate.pieces.len() as f64);
        let (company, is_inked) = (self.company(candidate), self.is_inked(candidate));
        let rectangles = rectangle_count(candidate);
        let general = [
            likeness(candidate),
            points::CLOSE_FIT.min(points::CLOSE_FIT - 100.0 * (CLOSE - quality.covered)),
            points::NOT_FOLLOWED * (0.9 - quality.followed).max(0.0),
            points_if(is_inked, points::INKED),
            points_if(self.is_tidy(candidate, rectangles > 0), points::TIDY_PAGE),
            company,
            (1.0 - shown) * points_if(self.is_rougher(candidate), points::ROUGHER),
            points::RECTANGLE * rectangles as f64,
            points_if(self.page.is_slanted && company <= 0.0, points::FLATTENED),
            (1.0 - shown) * points::CUT_OFF * self.page.border.share_cut_off(&candidate.outline, !is_inked),
        ];
        let against = [
            (Doubt::Part, (1.0 - shown / 2.0) * self.shapes_beside(candidate)),
            (Doubt::Seams, (1.0 - shown) * (points::FALSE_SEAM * self.false_seams(candidate)).max(points::FALSE_SEAMS)),
            (Doubt::Scattered, scatter(&candidate.as_laid)),
        ];
        let points = general.iter().sum::<f64>() + against.iter().map(|(_, points)| points).sum::<f64>();
        if points >= points::SURE && candidate.may_have_holes(self.page.details) {
            return Evidence { points: points::MAY_BE_HOLE, doubt: Some(Doubt::Hole) };
        }
        let worst =
            against.into_iter().filter(|&(_, points)| points <= points::RECTANGLE).min_by(|a, b| a.1.total_cmp(&b.1));
        // A shape that is like the page's figures is offered in any case.
        let points = if company > 0.0 { points.max(points::WORTH_OFFERING) } else { points };
        Evidence { points, doubt: (points < points::SURE).then(|| worst.map_or(Doubt::Slight, |(doubt, _)| doubt)) }
    }

    fn other_figures<'b>(&'b self, candidate: &'b Candidate) -> impl Iterator<Item = &'b Candidate> + Clone {
        self.figures.iter().copied().filter(|figure| figure.patches[0] != candidate.patches[0])
    }

    /// What the other figures of the page say of it.
    pub fn company(&self, candidate: &Candidate) -> f64 {
        let says = |figure: &Candidate| {
            let (own, other) = (&candidate.patches[0], &figure.patches[0]);
            if are_alike(figure.area(), candidate.area()) && (other.is_hollow || !own.is_hollow) {
                points::SAME_SIZE
            } else if are_roughly_alike(figure.area(), candidate.area()) && have_one_ink(own, other) {
                points_if(!own.is_hollow, points::SAME_INK)
            } else {
                points::ODD_ONE
            }
        };
        self.other_figures(candidate).map(says).reduce(f64::max).unwrap_or(0.0)
    }

    /// A closed line has the colour of the line, so the detail within it tells.
    fn is_inked(&self, candidate: &Candidate) -> bool {
        let is_ink = |patch: &Patch| {
            let inner = patch.outline.inner_point().unwrap_or_default();
            let detail = self.page.details.iter().find(|detail| detail.outline.contains(inner)).unwrap_or(patch);
            !patch.is_hollow && detail.colour.is_none_or(|colour| colour.0.into_iter().any(|level| level < PALE))
        };
        candidate.patches.iter().any(is_ink)
    }

    fn is_rougher(&self, candidate: &Candidate) -> bool {
        let is_close = |figure: &&Candidate| figure.quality.covered >= CLOSE;
        let others = self.all_figures.iter().filter(|figure| figure.patches[0] != candidate.patches[0]);
        candidate.quality.covered < ROUGH && 4 * others.clone().filter(is_close).count() >= 3 * others.count().max(2)
    }

    /// The strays that are large and thick enough to be pieces of its set, and are not the same thing seen otherwise.
    fn strays_beside<'b>(&'b self, candidate: &'b Candidate) -> impl Iterator<Item = (&'b Patch, bool)> {
        self.strays.iter().copied().filter(|(stray, _)| {
            !candidate.patches.contains(stray)
                && (!stray.is_hollow || candidate.patches[0].is_hollow)
                && may_be_part(stray, candidate.area(), &candidate.pieces)
                && (stray.thickness() >= BAR * stray.area().sqrt() || stray.area() < 0.9 * stray.outline.hull().area())
                && !clash(&stray.outline, &candidate.outline)
        })
    }

    /// Whether nearly all else that lies within the picture is figures that stand as it does. Rectangles do not speak
    /// for each other.
    fn is_tidy(&self, candidate: &Candidate, is_rectangles: bool) -> bool {
        let pieces = &candidate.pieces;
        let is_fellow = |stray: &Patch| {
            are_alike(stray.area(), candidate.area())
                && are_parallel([&stray.outline, &candidate.outline].map(|own| main_direction(own, pieces)), pieces)
                && !(is_rectangles && is_rectangle(&stray.outline))
        };
        let (mut figures, mut clutter) =
            (candidate.area() + self.other_figures(candidate).map(Candidate::area).sum::<f64>(), 0.0);
        for (stray, fits) in
            self.strays_beside(candidate).filter(|(stray, _)| !self.page.border.touches(&stray.outline))
        {
            *if fits && is_fellow(stray) { &mut figures } else { &mut clutter } += stray.area();
        }
        figures >= TIDY_SHARE * (figures + clutter)
    }

    fn shapes_beside(&self, candidate: &Candidate) -> f64 {
        let others = self.all_figures.iter().filter(|figure| figure.patches[0] != candidate.patches[0]);
        let (area, mut usual) = (candidate.area(), others.map(Candidate::area).collect::<Vec<f64>>());
        usual.sort_by(f64::total_cmp);
        let says = |(stray, fits): (&Patch, bool)| {
            let owner = self.all_figures.iter().find(|figure| figure.patches.contains(stray));
            let (has_its_ink, is_ground) =
                (have_one_ink(stray, &candidate.patches[0]), self.page.border.is_ground(stray));
            let is_other_thing = (is_ground && (stray.is_hollow || !has_its_ink))
                || (fits && are_alike(stray.area(), area))
                || owner.is_some_and(|owner| owner.seen > 0);
            let would_complete = |&usual: &f64| area < WHOLE * usual && area + stray.area() < 1.3 * usual;
            if is_other_thing || gap(&stray.outline, &candidate.outline) > NEAR * (area + stray.area()).sqrt() {
                0.0
            } else if owner.is_some() || self.page.border.touches(&stray.outline) {
                points::SHAPE_BESIDE
            } else if usual.get(usual.len() / 2).is_some_and(would_complete) {
                points::LACKING
            } else if has_its_ink {
                points::PART_BESIDE
            } else {
                points::SHAPE_BESIDE
            }
        };
        let all: Vec<f64> = self.strays_beside(candidate).map(says).collect();
        all.iter().copied().fold(all.iter().sum::<f64>().max(points::PART_BESIDE), f64::min)
    }

    /// The length of the seams within it that no edge of a piece runs along, as a share of its size.
    fn false_seams(&self, candidate: &Candidate) -> f64 {
        let (outline, reach) = (&candidate.outline, SAME_PLACE * thickness(&candidate.pieces) * candidate.scale);
        let (area, edges) = (outline.bounds(), candidate.edges_on_page());
        let is_false = |point: &Point| {
            area.contains(*point)
                && outline.contains(*point)
                && outline.distance(*point) > reach
                && edges.iter().all(|edge| edge.distance(*point) > reach)
        };
        let false_length = |seam: Segment| {
            let points = [0.1, 0.3, 0.5, 0.7, 0.9].map(|share| seam.from.lerp(seam.to, share));
            seam.length() * points.into_iter().filter(is_false).count() as f64 / 5.0
        };
        // Each seam is the rim of two patches.
        self.page.seams.iter().copied().map(false_length).sum::<f64>() / (2.0 * candidate.area().sqrt())
    }
}

fn are_roughly_alike(a: f64, b: f64) -> bool {
    a.max(b) <= BOXED * a.min(b)
}
