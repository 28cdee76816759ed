//! The one measure of whether pieces that fit a shape show a figure that somebody meant.
//!
//! A set can roughly fill nearly any sheet, frame or arm, so a fit proves little. Each thing that a person would notice
//! adds points or takes them away, and the sum decides. docs/tracing.md has the same terms as a table.

use std::iter::repeat;

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::ground::have_one_ink;
use super::groups::{BOXED, NEAR, are_alike, may_be_part, true_corners};
use super::layers::{Layers, Unsure};
use super::likeness::Likeness;
use super::patch::{Patch, clash, gap, overlap, seam};
use crate::fit::main_direction;
use crate::geometry::{Outline, Point, Segment, off_multiple};
use crate::model::{Piece, natural_step, silhouette, thickness};

/// A figure with so many points is a puzzle.
const SURE: f64 = 4.0;
/// One with fewer than these is not even offered, unless it is like the other figures of its page.
const WORTH_OFFERING: f64 = 0.0;
/// One that has so many with no help from them speaks for the others on its page.
const UNMISTAKABLE: f64 = 5.5;

// What speaks for a figure, in points.

/// The picture shows all the pieces one by one. Corners of the outline, at one point each, give no more than this.
const ALL_PIECES: f64 = 10.0;
/// The pieces cover 98.5% of the shape or more. Each percent less takes a point away.
const CLOSE_FIT: f64 = 1.0;
/// The shape is solid, and darker or more colourful than paper.
const INKED: f64 = 1.5;
/// The picture shows nothing else but figures.
const TIDY_PAGE: f64 = 4.0;
/// Another figure of the page is as large; or it is of the same ink, and roughly as large.
const SAME_SIZE: f64 = 7.0;
const SAME_INK: f64 = 3.0;

// What speaks against it, in points.

/// The page has other figures, and none is like it.
const ODD_ONE: f64 = -6.0;
/// The page's other figures fit closely, and it fits only roughly.
const ROUGHER: f64 = -10.0;
/// For each of its parts, if all are rectangles, as sheets, frames, tiles and screens are.
const RECTANGLE: f64 = -1.5;
/// Undoing a slant can make any triangle a tan.
const FLATTENED: f64 = -1.5;
/// For the whole of its rim that the pieces do not follow, beyond the first tenth; and that is the picture's border.
const NOT_FOLLOWED: f64 = -15.0;
const CUT_OFF: f64 = -30.0;
/// For each corner that only the shape has, or only the pieces; and for all of them at most.
const STRAY_CORNER: f64 = -0.4;
const STRAY_CORNERS: f64 = -2.5;
/// For each seam as long as the figure is large that runs where no piece ends, and for all of them at most.
const FALSE_SEAM: f64 = -4.0;
const FALSE_SEAMS: f64 = -7.0;
/// For each group of pieces that has no seam with the rest; more if it does not touch them, and if it lies askew.
const UNJOINED: f64 = -1.5;
const APART: f64 = -2.5;
const ASKEW: f64 = -3.0;
/// So much of that is forgiven, since many a figure has a head or a foot that is laid so.
const USUAL_SCATTER: f64 = 7.0;
/// For each shape beside it, and for all of them at most. One of its own ink that is in no other figure costs the most at
/// once. The last is for one that would bring it to the size of the page's figures.
const SHAPE_BESIDE: f64 = -4.0;
const PART_BESIDE: f64 = -8.0;
const LACKING: f64 = -16.0;
/// Its lines do not tell a hole from a piece. This leaves the best figure unsure.
const MAY_BE_HOLE: f64 = SURE - 1.0;

/// Share of the pieces' thickness. Corners and edges that are this near to each other are the same.
const SAME_PLACE: f64 = 0.4;
/// The same. Pieces that were laid by hand leave gaps up to this, and a seam is at least as long.
const WIDEST_SEAM: f64 = 0.7;
/// Degrees. Directions that differ by no more are the same.
const SAME_DIRECTION: f64 = 6.0;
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
    #[error("the pieces can fill it, but little shows that it is meant as a figure")]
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
        self.points >= WORTH_OFFERING
    }
}

/// The rest of a page, as far as it bears on a figure.
pub(super) struct Surroundings<'a> {
    page: &'a Layers<'a>,
    all_figures: &'a [Attempt],
    /// Those of them that speak for others.
    figures: Vec<&'a Attempt>,
    /// The shapes that are in none of those, each with whether the set fits it.
    strays: Vec<(&'a Patch, bool)>,
}

impl<'a> Surroundings<'a> {
    /// The figures that are unmistakable speak for others. The rest are strays, as the patches of the
    /// `layers` and the page's details are.
    pub fn new(page: &'a Layers<'a>, pieces: &[Piece], layers: &[&'a Unsure], all_figures: &'a [Attempt]) -> Self {
        // The paper between rules and figures is among the details too.
        let is_piece = |patch: &Patch| pieces.iter().any(|piece| Likeness::of(&piece.shape, &patch.outline).is_some());
        let details = page.details.iter().take(MOST_DETAILS).filter(|patch| !patch.is_hollow || is_piece(patch));
        let details: Vec<&Patch> = details.collect();
        let with = |figures: Vec<&'a Attempt>, weak: &[&'a Attempt]| {
            let mut strays: Vec<(&Patch, bool)> = weak.iter().flat_map(|own| &own.patches).zip(repeat(true)).collect();
            let patches = layers.iter().flat_map(|layer| repeat(&layer.attempts[..]).zip(&layer.patches));
            for (attempts, patch) in patches.chain(repeat(&[][..]).zip(details.iter().copied())) {
                let known = strays.iter().map(|(known, _)| &known.outline).filter(|known| !page.border.touches(known));
                if !known.chain(figures.iter().map(|own| &own.outline)).any(|known| overlap(known, &patch.outline)) {
                    let fits = |own: &Attempt| own.quality.is_fit && own.patches == std::slice::from_ref(patch);
                    strays.push((patch, attempts.iter().any(fits)));
                }
            }
            Self { page, all_figures, figures, strays }
        };
        let alone = with(Vec::new(), &Vec::from_iter(all_figures));
        let (figures, weak): (Vec<&Attempt>, Vec<&Attempt>) =
            all_figures.iter().partition(|figure| alone.weigh(figure).points >= UNMISTAKABLE);
        if figures.is_empty() { alone } else { with(figures, &weak) }
    }

    /// For an attempt that fits.
    pub fn weigh(&self, attempt: &Attempt) -> Evidence {
        let (quality, shown) = (attempt.quality, attempt.seen as f64 / attempt.pieces.len() as f64);
        let (company, is_inked) = (self.company(attempt), self.is_inked(attempt));
        let general = [
            likeness(attempt),
            CLOSE_FIT.min(CLOSE_FIT - 100.0 * (CLOSE - quality.covered)),
            NOT_FOLLOWED * (0.9 - quality.followed).max(0.0),
            points_if(is_inked, INKED),
            points_if(self.is_tidy(attempt), TIDY_PAGE),
            company,
            (1.0 - shown) * points_if(self.is_rougher(attempt), ROUGHER),
            points_if(is_boxes(attempt), RECTANGLE * attempt.patches.len() as f64),
            points_if(self.page.is_slanted && company <= 0.0, FLATTENED),
            (1.0 - shown) * CUT_OFF * self.page.border.share_cut_off(&attempt.outline, !is_inked),
        ];
        let against = [
            (Doubt::Part, (1.0 - shown / 2.0) * self.shapes_beside(attempt)),
            (Doubt::Seams, (1.0 - shown) * (FALSE_SEAM * self.false_seams(attempt)).max(FALSE_SEAMS)),
            (Doubt::Scattered, scatter(&attempt.as_laid)),
        ];
        let points = general.iter().sum::<f64>() + against.iter().map(|(_, points)| points).sum::<f64>();
        if points >= SURE && attempt.may_have_holes(self.page.details) {
            return Evidence { points: MAY_BE_HOLE, doubt: Some(Doubt::Hole) };
        }
        let worst = against.into_iter().filter(|&(_, points)| points <= RECTANGLE).min_by(|a, b| a.1.total_cmp(&b.1));
        // A shape that is like the page's figures is offered in any case.
        let points = if company > 0.0 { points.max(WORTH_OFFERING) } else { points };
        Evidence { points, doubt: (points < SURE).then(|| worst.map_or(Doubt::Slight, |(doubt, _)| doubt)) }
    }

    fn other_figures<'b>(&'b self, attempt: &'b Attempt) -> impl Iterator<Item = &'b Attempt> + Clone {
        self.figures.iter().copied().filter(|figure| figure.patches[0] != attempt.patches[0])
    }

    /// What the other figures of the page say of it.
    pub fn company(&self, attempt: &Attempt) -> f64 {
        let says = |figure: &Attempt| {
            let (own, other) = (&attempt.patches[0], &figure.patches[0]);
            if are_alike(figure.area(), attempt.area()) && (other.is_hollow || !own.is_hollow) {
                SAME_SIZE
            } else if are_roughly_alike(figure.area(), attempt.area()) && have_one_ink(own, other) {
                points_if(!own.is_hollow, SAME_INK)
            } else {
                ODD_ONE
            }
        };
        self.other_figures(attempt).map(says).reduce(f64::max).unwrap_or(0.0)
    }

    /// A closed line has the colour of the line, so the detail within it tells.
    fn is_inked(&self, attempt: &Attempt) -> bool {
        let is_ink = |patch: &Patch| {
            let inner = patch.outline.inner_point().unwrap_or_default();
            let detail = self.page.details.iter().find(|detail| detail.outline.contains(inner)).unwrap_or(patch);
            !patch.is_hollow && detail.colour.is_none_or(|colour| colour.0.into_iter().any(|level| level < PALE))
        };
        attempt.patches.iter().any(is_ink)
    }

    fn is_rougher(&self, attempt: &Attempt) -> bool {
        let is_close = |figure: &&Attempt| figure.quality.covered >= CLOSE;
        let others = self.all_figures.iter().filter(|figure| figure.patches[0] != attempt.patches[0]);
        attempt.quality.covered < ROUGH && 4 * others.clone().filter(is_close).count() >= 3 * others.count().max(2)
    }

    /// The strays that are large and thick enough to be pieces of its set, and are not the same thing seen otherwise.
    fn strays_beside<'b>(&'b self, attempt: &'b Attempt) -> impl Iterator<Item = (&'b Patch, bool)> {
        self.strays.iter().copied().filter(|(stray, _)| {
            !attempt.patches.contains(stray)
                && (!stray.is_hollow || attempt.patches[0].is_hollow)
                && may_be_part(stray, attempt.area(), &attempt.pieces)
                && (stray.thickness() >= BAR * stray.area().sqrt() || stray.area() < 0.9 * stray.outline.hull().area())
                && !clash(&stray.outline, &attempt.outline)
        })
    }

    /// Whether nearly all else that lies within the picture is figures that stand as it does. Rectangles do not speak
    /// for each other.
    fn is_tidy(&self, attempt: &Attempt) -> bool {
        let pieces = &attempt.pieces;
        let is_fellow = |stray: &Patch| {
            are_alike(stray.area(), attempt.area())
                && are_parallel([&stray.outline, &attempt.outline].map(|own| main_direction(own, pieces)), pieces)
                && !(is_rectangle(&stray.outline, pieces) && is_boxes(attempt))
        };
        let (mut figures, mut clutter) =
            (attempt.area() + self.other_figures(attempt).map(Attempt::area).sum::<f64>(), 0.0);
        for (stray, fits) in self.strays_beside(attempt).filter(|(stray, _)| !self.page.border.touches(&stray.outline))
        {
            *if fits && is_fellow(stray) { &mut figures } else { &mut clutter } += stray.area();
        }
        figures >= TIDY_SHARE * (figures + clutter)
    }

    fn shapes_beside(&self, attempt: &Attempt) -> f64 {
        let others = self.all_figures.iter().filter(|figure| figure.patches[0] != attempt.patches[0]);
        let (area, mut usual) = (attempt.area(), others.map(Attempt::area).collect::<Vec<f64>>());
        usual.sort_by(f64::total_cmp);
        let says = |(stray, fits): (&Patch, bool)| {
            let owner = self.all_figures.iter().find(|figure| figure.patches.contains(stray));
            let (has_its_ink, is_ground) =
                (have_one_ink(stray, &attempt.patches[0]), self.page.border.is_ground(stray));
            let is_other_thing = (is_ground && (stray.is_hollow || !has_its_ink))
                || (fits && are_alike(stray.area(), area))
                || owner.is_some_and(|owner| owner.seen > 0);
            let would_complete = |&usual: &f64| area < WHOLE * usual && area + stray.area() < 1.3 * usual;
            if is_other_thing || gap(&stray.outline, &attempt.outline) > NEAR * (area + stray.area()).sqrt() {
                0.0
            } else if owner.is_some() || self.page.border.touches(&stray.outline) {
                SHAPE_BESIDE
            } else if usual.get(usual.len() / 2).is_some_and(would_complete) {
                LACKING
            } else if has_its_ink {
                PART_BESIDE
            } else {
                SHAPE_BESIDE
            }
        };
        let all: Vec<f64> = self.strays_beside(attempt).map(says).collect();
        all.iter().copied().fold(all.iter().sum::<f64>().max(PART_BESIDE), f64::min)
    }

    /// The length of the seams within it that no edge of a piece runs along, as a share of its size.
    fn false_seams(&self, attempt: &Attempt) -> f64 {
        let (outline, reach) = (&attempt.outline, SAME_PLACE * thickness(&attempt.pieces) * attempt.scale);
        let (area, edges) = (outline.bounds(), attempt.edges_on_page());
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
        self.page.seams.iter().copied().map(false_length).sum::<f64>() / (2.0 * attempt.area().sqrt())
    }
}

fn points_if(holds: bool, points: f64) -> f64 {
    if holds { points } else { 0.0 }
}

fn are_roughly_alike(a: f64, b: f64) -> bool {
    a.max(b) <= BOXED * a.min(b)
}

fn is_boxes(attempt: &Attempt) -> bool {
    attempt.patches.iter().all(|patch| is_rectangle(&patch.outline, &attempt.pieces))
}

fn is_rectangle(outline: &Outline, pieces: &[Piece]) -> bool {
    let corners = true_corners(outline, pieces);
    matches!(corners[..], [a, b, c, d] if (a.distance(c) / b.distance(d)).ln().abs() < 0.1
        && (a.distance(b) / c.distance(d)).ln().abs() < 0.2 && (b.distance(c) / d.distance(a)).ln().abs() < 0.2)
}

/// A set whose angles have no common step may lie in any direction.
fn are_parallel([a, b]: [f64; 2], pieces: &[Piece]) -> bool {
    natural_step(pieces).is_none_or(|step| off_multiple(a - b, step).abs() <= SAME_DIRECTION)
}

/// What shows that it is made of these pieces: the pieces themselves, or else the corners that they make. The three
/// corners that any part has are no evidence, nor is a fourth. A corner that only one of the two outlines has counts against.
fn likeness(attempt: &Attempt) -> f64 {
    let (pieces, reach) = (&attempt.pieces, SAME_PLACE * thickness(&attempt.pieces) * attempt.scale);
    let made = silhouette(pieces).map(|corner| corner * attempt.scale + attempt.middle);
    let [drawn, made] = [&attempt.outline, &made].map(|outline| true_corners(outline, pieces));
    let shared = drawn.iter().filter(|corner| made.iter().any(|other| other.is_within(reach, **corner))).count() as f64;
    let by_corners = (shared - 3.0 * attempt.outline.rings.len().max(attempt.patches.len()) as f64 - 1.0)
        .clamp(0.0, ALL_PIECES)
        + (STRAY_CORNER * ((drawn.len() + made.len()) as f64 - 2.0 * shared)).clamp(STRAY_CORNERS, 0.0);
    if attempt.seen > 0 { by_corners.max(ALL_PIECES * attempt.seen as f64 / pieces.len() as f64) } else { by_corners }
}

/// Pieces that share seams are a group. Each group but the largest costs points.
fn scatter(pieces: &[Piece]) -> f64 {
    let (unit, outlines): (f64, Vec<Outline>) =
        (thickness(pieces), pieces.iter().map(|piece| piece.polygon().into()).collect());
    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    for (a, b) in (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (kept, merged) = (labels[a], labels[b]);
        if kept != merged && seam(&outlines[a], &outlines[b], WIDEST_SEAM * unit) >= WIDEST_SEAM * unit {
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
    }
    let members = |group: usize| labels.iter().enumerate().filter(move |&(_, &label)| label == group).map(|own| own.0);
    let groups = || (0..pieces.len()).filter(|&piece| labels[piece] == piece);
    let area = |group: usize| members(group).map(|piece| outlines[piece].area()).sum::<f64>();
    let Some(largest) = groups().max_by(|&a, &b| area(a).total_cmp(&area(b))) else { return 0.0 };
    let direction = |piece: usize| outlines[piece].edges().next().map_or(0.0, |edge| edge.step().degrees());
    let says = |group: usize| {
        let touches = |piece: usize| {
            (0..pieces.len())
                .any(|other| labels[other] != group && gap(&outlines[piece], &outlines[other]) <= SAME_PLACE * unit)
        };
        UNJOINED
            + points_if(!members(group).any(touches), APART)
            + points_if(!are_parallel([group, largest].map(direction), pieces), ASKEW)
    };
    (groups().filter(|&group| group != largest).map(says).sum::<f64>() + USUAL_SCATTER).min(0.0)
}
