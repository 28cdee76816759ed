//! The pieces on a group of patches, as well as they go.

use std::sync::atomic::{AtomicU64, Ordering};

use super::groups::{are_alike, is_intricate};
use super::likeness::Likeness;
use super::patch::{Patch, gap, together};
use crate::effort::Effort;
use crate::fit::{FitDepth, FitQuality, OutlineFit, close_up, fit_outline};
use crate::geometry::{Outline, Point, Pose, Segment};
use crate::model::{CLASSIC_AREA, Piece, kinds, thickness};

/// Share of a figure's size. A gap between its parts up to this may be a line that is drawn between pieces.
const SEAM: f64 = 0.09;
/// Share of the pieces' thickness. What the pieces that show leave of a figure is no thinner.
const SLIVER: f64 = 0.15;
/// With fewer pieces showing, the picture shows no dissection.
const LEAST_SEEN: usize = 3;
/// Share of the figure that an attempt which keeps the dissection may cover less than another.
const AS_GOOD: f64 = 0.015;
/// A fit that follows less of a line drawing may have filled a hole.
const STRAINED: f64 = 0.85;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub patches: Vec<Patch>,
    /// All of them, on the page.
    pub outline: Outline,
    /// The whole set at the classic area, about the origin. It is that figure only if `quality` says so.
    pub pieces: Vec<Piece>,
    /// The pieces as the page has them, before any gaps are closed, and how well those fit.
    pub(super) as_laid: Vec<Piece>,
    pub quality: FitQuality,
    /// The origin on the page, and the page's lengths to a board unit.
    pub middle: Point,
    pub scale: f64,
    /// How many of the pieces the page shows one by one.
    pub seen: usize,
    pub is_closed_up: bool,
    pub(super) look: FitDepth,
    /// Whether a hole in it may as well be one of its pieces.
    pub(super) is_ambiguous: bool,
}

impl Candidate {
    pub(super) fn area(&self) -> f64 {
        self.outline.area()
    }

    pub(super) fn is_intricate(&self) -> bool {
        is_intricate(&self.outline, &self.pieces)
    }

    /// Whether it is of several patches of one size, which are more likely figures than parts.
    pub(super) fn is_uniform(&self) -> bool {
        self.patches.len() > 1 && self.patches.iter().all(|own| are_alike(own.area(), self.patches[0].area()))
    }

    /// Those of its pieces, where they lie on the page.
    pub(super) fn edges_on_page(&self) -> Vec<Segment> {
        let on_page = |piece: &Piece| piece.polygon().map(|corner| corner * self.scale + self.middle);
        self.pieces.iter().flat_map(|piece| on_page(piece).edges().collect::<Vec<Segment>>()).collect()
    }

    /// Whether the fit is so good that the search need not try its patches in any other way.
    pub(super) fn is_sure(&self) -> bool {
        let shows_most = self.quality.is_fit && 2 * self.seen > self.pieces.len();
        shows_most || (self.quality.is_plain && self.is_intricate())
    }

    /// Whether it may have pieces in its holes. `details` are the finest patches of the page.
    pub(super) fn may_have_holes(&self, details: &[Patch]) -> bool {
        let is_strained = if self.seen == self.pieces.len() {
            self.patches.len() > self.seen
        } else {
            self.quality.followed < STRAINED
        };
        let is_paper = |point: Point| details.iter().any(|own| own.is_hollow && own.outline.contains(point));
        self.is_ambiguous || (self.patches.len() > 1 && is_strained && self.outline.inner_point().is_some_and(is_paper))
    }

    fn merit(&self) -> (bool, f64) {
        (self.quality.is_fit, self.quality.covered + if self.seen > 0 { AS_GOOD } else { 0.0 })
    }

    fn closed_up(self) -> Self {
        match close_up(&self.pieces) {
            Some((pieces, is_closed_up)) => Self { pieces, is_closed_up, ..self },
            None => Self { quality: FitQuality { is_fit: false, is_plain: false, ..self.quality }, ..self },
        }
    }
}

pub struct Fitter<'a> {
    /// At the classic area. There is at least one.
    pub pieces: &'a [Piece],
    pub effort: Effort<'a>,
    work: AtomicU64,
}

/// Patches that are to be one figure, and how they come to the pieces' area about the origin.
struct Frame<'a> {
    patches: &'a [Patch],
    outline: Outline,
    middle: Point,
    scale: f64,
}

impl<'a> Frame<'a> {
    fn new(patches: &'a [Patch], outline: Outline) -> Self {
        Self { patches, middle: outline.centroid(), scale: (outline.area() / CLASSIC_AREA).sqrt(), outline }
    }

    fn take_in(&self, outline: &Outline) -> Outline {
        outline.map(|corner| (corner - self.middle) / self.scale)
    }

    fn candidate(&self, pieces: Vec<Piece>, quality: FitQuality, seen: usize) -> Candidate {
        let (patches, outline) = (self.patches.to_vec(), self.outline.clone());
        Candidate {
            patches,
            outline,
            as_laid: pieces.clone(),
            pieces,
            quality,
            middle: self.middle,
            scale: self.scale,
            seen,
            is_closed_up: false,
            look: FitDepth::Thorough,
            is_ambiguous: false,
        }
    }
}

impl<'a> Fitter<'a> {
    pub fn new(pieces: &'a [Piece], effort: Effort<'a>) -> Self {
        Self { pieces, effort, work: AtomicU64::new(0) }
    }

    /// The lookups that all its searches have taken.
    pub(super) fn work(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    fn fit(&self, outline: &Outline, pieces: &[Piece], look: FitDepth) -> Option<OutlineFit> {
        let fit = fit_outline(outline, pieces, look, self.effort.with_progress(&|_| {}))?;
        self.work.fetch_add(fit.work as u64, Ordering::Relaxed);
        Some(fit)
    }

    /// There is a patch for each piece, in their order, and it is like that piece.
    pub fn dissected(&self, patches: &[Patch]) -> Option<Candidate> {
        let like = |(patch, piece): (&'_ Patch, &Piece)| Likeness::of(&piece.shape, &patch.outline);
        let pins: Vec<_> = patches.iter().zip(self.pieces).map(|pair| Some((pair.0, like(pair)?))).collect();
        self.pinned(&Frame::new(patches, together(patches)), &pins, &[], FitDepth::Quick).map(Candidate::closed_up)
    }

    /// `details` are any patches that the page shows within others. None if it is cancelled.
    pub fn filled(&self, patches: &[Patch], details: &[Patch], look: FitDepth) -> Option<Candidate> {
        let frame = Frame::new(patches, together(patches));
        let area = frame.outline.bounds();
        let is_within = |patch: &&Patch| {
            area.grown(0.05 * area.size().length()).contains(patch.outline.bounds().min)
                && area.contains(patch.outline.centroid())
                && patch.outline.inner_point().is_some_and(|point| frame.outline.contains(point))
        };
        let details: Vec<&Patch> = details.iter().filter(is_within).collect();
        let pins = [details.clone(), patches.iter().collect()].map(|all| self.pins(&all, frame.scale));
        let pins = pins.into_iter().max_by_key(|pins| pins.iter().flatten().count())?;

        let mut best: Option<Candidate> = None;
        if pins.iter().flatten().count() >= LEAST_SEEN.min(self.pieces.len()) || patches.len() >= LEAST_SEEN {
            best = self.pinned(&frame, &pins, &details, look).filter(|own| own.quality.is_fit);
        }
        let frames = std::iter::once(frame).chain(std::iter::once_with(|| with_seams_filled(patches)).flatten());
        for (frame, look) in frames.zip([look, FitDepth::Glance]) {
            if best.as_ref().is_some_and(|best| best.quality.is_plain) {
                break;
            }
            let fit = self.fit(&frame.take_in(&frame.outline), self.pieces, look)?;
            let candidate = frame.candidate(fit.pieces, fit.quality, 0);
            best = best.filter(|best| best.merit() >= candidate.merit()).or(Some(candidate));
        }
        let has_gaps = |best: &Candidate| best.quality.is_fit && (best.seen > 0 || patches.len() >= LEAST_SEEN);
        best.map(|best| Candidate { look, ..if has_gaps(&best) { best.closed_up() } else { best } })
    }

    /// For each piece, the patch that shows it at this scale.
    fn pins<'p>(&self, patches: &[&'p Patch], scale: f64) -> Vec<Option<(&'p Patch, Likeness)>> {
        let (kinds, mut pairs) = (kinds(self.pieces), Vec::new());
        for (index, patch) in patches.iter().enumerate() {
            for kind in (0..kinds.len()).filter(|&piece| kinds[piece] == piece) {
                let like = Likeness::of(&self.pieces[kind].shape, &patch.outline);
                pairs.extend(like.and_then(|like| Some((like.cost(scale)?, index, kind, like))));
            }
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut pins, mut is_taken) = (vec![None; kinds.len()], vec![false; patches.len()]);
        for (_, index, kind, like) in pairs {
            let free = (0..kinds.len()).find(|&piece| kinds[piece] == kind && pins[piece].is_none());
            if let Some(piece) = free.filter(|_| !is_taken[index]) {
                (pins[piece], is_taken[index]) = (Some((patches[index], like)), true);
            }
        }
        pins
    }

    /// Each piece on its pin, and the others in what those leave. They may overlap a little. None without a pin.
    fn pinned(
        &self,
        frame: &Frame<'_>,
        pins: &[Option<(&Patch, Likeness)>],
        details: &[&Patch],
        look: FitDepth,
    ) -> Option<Candidate> {
        let (mut pieces, mut qualities) = (self.pieces.to_vec(), Vec::new());
        for (piece, (patch, like)) in pieces.iter_mut().zip(pins).filter_map(|(piece, pin)| Some((piece, (*pin)?))) {
            let position = (like.pose.position - frame.middle) / frame.scale;
            *piece = Piece { colour: patch.colour, ..piece.at(Pose { position, ..like.pose }) };
            let own = patch.outline.map(|corner| (corner - like.pose.position) / like.scale + position);
            qualities.push((piece.shape.area(), FitQuality::of(std::slice::from_ref(piece), &own)));
        }
        let (seen, sliver) = (Some(qualities.len()).filter(|&seen| seen > 0)?, SLIVER * thickness(self.pieces));
        let others: Vec<usize> = (0..pins.len()).filter(|&piece| pins[piece].is_none()).collect();
        let taken = frame.take_in(&together(pins.iter().flatten().map(|(patch, _)| *patch)));
        let left =
            frame.take_in(&frame.outline).without(&taken).offset(-sliver).offset(sliver).simplified(sliver / 3.0);
        let rest: Vec<Piece> = others.iter().map(|&piece| self.pieces[piece].clone()).collect();
        let (wanted, middle) = (crate::model::total_area(&rest), left.centroid());
        if (left.area() - wanted).abs() > 0.02 * CLASSIC_AREA + 0.15 * wanted {
            return None;
        }
        if !rest.is_empty() {
            let factor = (wanted / left.area()).sqrt();
            let fit = self.fit(&left.map(|corner| middle + (corner - middle) * factor), &rest, look)?;
            qualities.push((wanted, fit.quality));
            for (&index, piece) in others.iter().zip(fit.pieces) {
                let position = middle + (piece.pose.position - middle) / factor;
                let under = details.iter().find(|patch| patch.outline.contains(position * frame.scale + frame.middle));
                pieces[index] =
                    Piece { colour: under.and_then(|patch| patch.colour), ..piece.at(Pose { position, ..piece.pose }) };
            }
        }
        let quality = FitQuality::of_parts(&qualities, thickness(self.pieces));
        Some(frame.candidate(pieces, FitQuality { is_fit: quality.is_fit || rest.is_empty(), ..quality }, seen))
    }
}

/// None where there is no narrow gap between them.
fn with_seams_filled(patches: &[Patch]) -> Option<Frame<'_>> {
    let (all, indices) = (together(patches), 0..patches.len());
    let size = all.area().sqrt();
    let nearest = |own: usize| {
        let others = indices.clone().filter(|&other| other != own);
        others.map(|other| gap(&patches[own].outline, &patches[other].outline)).reduce(f64::min)
    };
    let widest = indices.clone().filter_map(nearest).filter(|&gap| gap <= SEAM * size).reduce(f64::max)?;
    let radius = 0.6 * widest + 0.008 * size;
    let outline = all.offset(radius).offset(-radius).simplified(0.006 * size);
    (outline.area() >= 0.9 * all.area()).then(|| Frame::new(patches, outline))
}
