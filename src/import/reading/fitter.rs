//! Fits a piece set to a group of patches, which makes a [`Candidate`].
//!
//! If the page shows some pieces one by one, each is *pinned* to the patch that shows it, and the others are fitted
//! into what is left. Unless that gives a plain fit, the whole set is also fitted to the group's outline, and then to
//! the outline with its narrow gaps filled. The best fit wins, with a bonus for keeping the picture's dissection.

use std::sync::atomic::{AtomicU64, Ordering};

use super::candidate::Candidate;
use super::likeness::Likeness;
use super::patch::{Patch, gap, together};
use crate::effort::Effort;
use crate::fit::{FitDepth, FitQuality, OutlineFit, close_up, fit_outline};
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Piece, kinds, thickness, total_area};

/// A gap of up to this share of a figure's size may be a line that is drawn between its pieces.
const MAX_LINE_WIDTH: f64 = 0.09;
/// Slivers of up to twice this many piece thicknesses are removed from the area that the pinned pieces leave.
const SLIVER_RADIUS: f64 = 0.15;
/// A picture shows a dissection only if it has at least this many separate pieces or patches.
const MIN_SHOWN_PIECES: usize = 3;
/// Bonus that is added to the covered share of a fit which keeps the pieces where the picture shows them.
const DISSECTION_BONUS: f64 = 0.015;
/// The area that pinned pieces leave may differ from that of the other pieces by this share of the latter.
const REST_AREA_TOLERANCE: f64 = 0.15;
/// A further allowance on the area that pinned pieces leave, as a share of the whole figure.
const REST_AREA_ALLOWANCE: f64 = 0.02;

pub struct Fitter<'a> {
    /// The set to fit, scaled to the classic area. It has at least one piece.
    pub pieces: &'a [Piece],
    pub effort: Effort<'a>,
    work: AtomicU64,
}

/// A patch that shows one piece, and how the piece lies on it.
type Pin<'a> = (&'a Patch, Likeness);

/// A shape of the page to be filled, with the centre and scale that bring it to the classic area about the origin.
struct PageShape<'a> {
    patches: &'a [Patch],
    outline: Outline,
    middle: Point,
    scale: f64,
}

impl<'a> PageShape<'a> {
    fn new(patches: &'a [Patch], outline: Outline) -> Self {
        Self { patches, middle: outline.centroid(), scale: (outline.area() / CLASSIC_AREA).sqrt(), outline }
    }

    fn on_board(&self, outline: &Outline) -> Outline {
        outline.map(|corner| (corner - self.middle) / self.scale)
    }

    fn candidate(&self, pieces: Vec<Piece>, quality: FitQuality, shown_count: usize) -> Candidate {
        Candidate {
            patches: self.patches.to_vec(),
            outline: self.outline.clone(),
            as_laid: pieces.clone(),
            pieces,
            quality,
            middle: self.middle,
            scale: self.scale,
            shown_count,
            is_closed_up: false,
            depth: FitDepth::Thorough,
            is_ambiguous: false,
        }
    }
}

impl<'a> Fitter<'a> {
    pub fn new(pieces: &'a [Piece], effort: Effort<'a>) -> Self {
        Self { pieces, effort, work: AtomicU64::new(0) }
    }

    /// The number of grid lookups that all this fitter's searches have made so far.
    pub(super) fn work(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    fn fit(&self, outline: &Outline, pieces: &[Piece], depth: FitDepth) -> Option<OutlineFit> {
        let fit = fit_outline(outline, pieces, depth, self.effort.with_progress(&|_| {}))?;
        self.work.fetch_add(fit.work as u64, Ordering::Relaxed);
        Some(fit)
    }

    /// Lays each piece on the patch that has the same index in `patches`, and closes the gaps between them.
    pub fn dissected(&self, patches: &[Patch]) -> Option<Candidate> {
        let pairs = patches.iter().zip(self.pieces);
        let pins: Vec<_> =
            pairs.map(|(patch, piece)| Some((patch, Likeness::of(&piece.shape, &patch.outline)?))).collect();
        self.pinned(&PageShape::new(patches, together(patches)), &pins, &[], FitDepth::Quick).map(closed_up)
    }

    /// Fills `patches` with the pieces as well as they go. `details` are finer patches of the page, which may show
    /// single pieces. Returns `None` if the work is cancelled.
    pub fn filled(&self, patches: &[Patch], details: &[Patch], depth: FitDepth) -> Option<Candidate> {
        let shape = PageShape::new(patches, together(patches));
        let bounds = shape.outline.bounds();
        let is_within = |patch: &&Patch| {
            bounds.grown(0.05 * bounds.size().length()).contains(patch.outline.bounds().min)
                && bounds.contains(patch.outline.centroid())
                && patch.outline.inner_point().is_some_and(|point| shape.outline.contains(point))
        };
        let details: Vec<&Patch> = details.iter().filter(is_within).collect();
        let pins = [details.clone(), patches.iter().collect()].map(|source| self.pins(&source, shape.scale));
        let pins = pins.into_iter().max_by_key(|pins| pins.iter().flatten().count())?;

        let (mut best, has_many_patches): (Option<Candidate>, _) = (None, patches.len() >= MIN_SHOWN_PIECES);
        if pins.iter().flatten().count() >= MIN_SHOWN_PIECES.min(self.pieces.len()) || has_many_patches {
            best = self.pinned(&shape, &pins, &details, depth).filter(|candidate| candidate.quality.is_fit);
        }
        let shapes = std::iter::once(shape).chain(std::iter::once_with(|| with_seams_filled(patches)).flatten());
        for (shape, depth) in shapes.zip([depth, FitDepth::Glance]) {
            if best.as_ref().is_some_and(|best| best.quality.is_plain) {
                break;
            }
            let fit = self.fit(&shape.on_board(&shape.outline), self.pieces, depth)?;
            let candidate = shape.candidate(fit.pieces, fit.quality, 0);
            best = best.filter(|best| rank(best) >= rank(&candidate)).or(Some(candidate));
        }
        let has_gaps = |best: &Candidate| best.quality.is_fit && (best.shown_count > 0 || has_many_patches);
        best.map(|best| Candidate { depth, ..if has_gaps(&best) { closed_up(best) } else { best } })
    }

    /// For each piece, the one of the `patches` that shows it at `scale`, if any. The closest likenesses choose first.
    fn pins<'p>(&self, patches: &[&'p Patch], scale: f64) -> Vec<Option<Pin<'p>>> {
        let (kinds, mut pairs) = (kinds(self.pieces), Vec::new());
        for (index, patch) in patches.iter().enumerate() {
            for kind in (0..kinds.len()).filter(|&piece| kinds[piece] == piece) {
                let likeness = Likeness::of(&self.pieces[kind].shape, &patch.outline);
                pairs.extend(likeness.and_then(|likeness| Some((likeness.cost(scale)?, index, kind, likeness))));
            }
        }
        pairs.sort_by(|(cost, ..), (other_cost, ..)| cost.total_cmp(other_cost));
        let (mut pins, mut is_taken) = (vec![None; kinds.len()], vec![false; patches.len()]);
        for (_, index, kind, likeness) in pairs {
            let free = (0..kinds.len()).find(|&piece| kinds[piece] == kind && pins[piece].is_none());
            if let Some(piece) = free.filter(|_| !is_taken[index]) {
                (pins[piece], is_taken[index]) = (Some((patches[index], likeness)), true);
            }
        }
        pins
    }

    /// Lays each piece that has a pin on it, and fits the others into the rest of `shape`. The pieces may overlap a
    /// little. Returns `None` if there is no pin, or if the rest has the wrong area for the other pieces.
    fn pinned(
        &self,
        shape: &PageShape<'_>,
        pins: &[Option<Pin<'_>>],
        details: &[&Patch],
        depth: FitDepth,
    ) -> Option<Candidate> {
        let (mut pieces, mut qualities) = (self.pieces.to_vec(), Vec::new());
        for (piece, (patch, like)) in pieces.iter_mut().zip(pins).filter_map(|(piece, pin)| Some((piece, (*pin)?))) {
            let position = (like.pose.position - shape.middle) / shape.scale;
            *piece = Piece { colour: patch.colour, ..piece.at(Pose { position, ..like.pose }) };
            let drawn = patch.outline.map(|corner| (corner - like.pose.position) / like.scale + position);
            qualities.push((piece.shape.area(), FitQuality::of(std::slice::from_ref(piece), &drawn)));
        }
        let shown_count = Some(qualities.len()).filter(|&count| count > 0)?;
        let sliver = SLIVER_RADIUS * thickness(self.pieces);
        let unpinned: Vec<usize> = (0..pins.len()).filter(|&piece| pins[piece].is_none()).collect();
        let taken = shape.on_board(&together(pins.iter().flatten().map(|(patch, _)| *patch)));
        let left =
            shape.on_board(&shape.outline).without(&taken).offset(-sliver).offset(sliver).simplified(sliver / 3.0);
        let rest: Vec<Piece> = unpinned.iter().map(|&piece| self.pieces[piece].clone()).collect();
        let (rest_area, middle) = (total_area(&rest), left.centroid());
        if (left.area() - rest_area).abs() > REST_AREA_ALLOWANCE * CLASSIC_AREA + REST_AREA_TOLERANCE * rest_area {
            return None;
        }
        if !rest.is_empty() {
            let factor = (rest_area / left.area()).sqrt();
            let fit = self.fit(&left.map(|corner| middle + (corner - middle) * factor), &rest, depth)?;
            qualities.push((rest_area, fit.quality));
            for (&index, piece) in unpinned.iter().zip(fit.pieces) {
                let position = middle + (piece.pose.position - middle) / factor;
                let under = details.iter().find(|patch| patch.outline.contains(position * shape.scale + shape.middle));
                pieces[index] =
                    Piece { colour: under.and_then(|patch| patch.colour), ..piece.at(Pose { position, ..piece.pose }) };
            }
        }
        let quality = FitQuality::of_parts(&qualities, thickness(self.pieces));
        Some(shape.candidate(pieces, FitQuality { is_fit: quality.is_fit || rest.is_empty(), ..quality }, shown_count))
    }
}

/// The key by which candidates for one shape are compared, where greater is better: fits first, then by cover.
fn rank(candidate: &Candidate) -> (bool, f64) {
    let bonus = if candidate.shown_count > 0 { DISSECTION_BONUS } else { 0.0 };
    (candidate.quality.is_fit, candidate.quality.covered + bonus)
}

/// Moves the pieces of `candidate` to meet exactly. If that would leave overlaps, marks it as not fitting instead.
fn closed_up(candidate: Candidate) -> Candidate {
    match close_up(&candidate.pieces) {
        Some((pieces, is_closed_up)) => Candidate { pieces, is_closed_up, ..candidate },
        None => Candidate { quality: FitQuality { is_fit: false, is_plain: false, ..candidate.quality }, ..candidate },
    }
}

/// The shape of `patches` with the narrow gaps between them filled. Returns `None` if they have no such gap.
fn with_seams_filled(patches: &[Patch]) -> Option<PageShape<'_>> {
    let (whole, indices) = (together(patches), 0..patches.len());
    let size = whole.area().sqrt();
    let nearest = |index: usize| {
        let others = indices.clone().filter(|&other| other != index);
        others.map(|other| gap(&patches[index].outline, &patches[other].outline)).reduce(f64::min)
    };
    let widest = indices.clone().filter_map(nearest).filter(|&gap| gap <= MAX_LINE_WIDTH * size).reduce(f64::max)?;
    let radius = 0.6 * widest + 0.008 * size;
    let outline = whole.offset(radius).offset(-radius).simplified(0.006 * size);
    (outline.area() >= 0.9 * whole.area()).then(|| PageShape::new(patches, outline))
}
