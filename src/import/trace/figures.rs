//! Fits the pieces to each cluster of ink, and takes apart the clusters that are several figures.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Traced;
use super::blots::{Cluster, clusters};
use super::mask::Mask;
use super::parts::{Patch, mean_covered, reunited};
use crate::effort::Effort;
use crate::fit::{Look, fit_outline};
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Piece, centroid, posed};

/// Pixels. Less ink than this shows too little to be a figure.
const SMALLEST: f64 = 500.0;
/// Share of the largest patch of ink. Less than this is print, such as a figure's number.
const PRINT: f64 = 0.05;
/// Share of its true area that the smallest piece keeps, however it is printed.
const WORN: f64 = 0.7;
/// Share of its outline that ink must fill. Less is grain or hatching.
const SOLID: f64 = 0.72;
/// A fit that follows less of the outline than this may be of two figures that touch.
const DOUBTFUL: f64 = 0.85;
/// Shares of its size. Where ink is no figure, it is cut at necks of twice these widths.
const NECKS: [f64; 2] = [0.012, 0.03];

pub(super) struct Tracer<'a> {
    /// At the classic area.
    pub pieces: &'a [Piece],
    /// Of the board.
    pub centre: Point,
    /// Pixels of the picture to one of the ink.
    pub reduction: f64,
    pub effort: Effort<'a>,
}

impl Tracer<'_> {
    /// The figures, in no useful order but always the same one. None if it is cancelled.
    pub fn figures(&self, ink: &Mask) -> Option<Vec<Traced>> {
        let least_share = self.pieces.iter().map(|piece| piece.shape.area() / CLASSIC_AREA).fold(1.0, f64::min);
        let clusters = clusters(ink, least_share);
        let typical = |cluster: &Cluster| {
            cluster.area() / if self.is_dissected(cluster) { 1.0 } else { cluster.blots.len() as f64 }
        };
        let largest = clusters.iter().filter(|cluster| !cluster.is_surround()).map(typical).fold(0.0, f64::max);
        let least = SMALLEST.max(PRINT * largest);

        let (done, total) = (AtomicUsize::new(0), clusters.iter().map(Cluster::area).sum::<f64>());
        let resolve = |cluster: Cluster| {
            let (area, patches) = (cluster.area() as usize, self.resolve(cluster, least));
            self.effort.tell((done.fetch_add(area, Ordering::Relaxed) + area) as f64 / total);
            patches
        };
        let found: Option<Vec<Vec<Patch>>> = clusters.into_par_iter().with_max_len(1).map(resolve).collect();
        let mut patches: Vec<Patch> = found?.into_iter().flatten().collect();
        patches.retain(|patch| patch.figure.is_some() || patch.ink.area() >= WORN * least_share * largest);
        let mut patches = reunited(patches, self.pieces.len(), |ink| self.fit(ink, Look::Thorough))?;

        // What surrounds the figures is none of them.
        if patches.iter().any(|patch| !patch.ink.is_surround() && patch.figure.is_some()) {
            patches.retain(|patch| !patch.ink.is_surround() || patch.is_fit());
        }
        Some(patches.into_iter().filter_map(|patch| patch.figure).collect())
    }

    /// The cluster as one figure if the pieces fit it, and else as what it is made of: figures, or parts of one.
    fn resolve(&self, cluster: Cluster, least: f64) -> Option<Vec<Patch>> {
        let count = cluster.blots.len();
        if cluster.area() < least {
            let is_piece = count == 1 && cluster.convex_blots() == 1;
            return Some(Vec::from_iter(is_piece.then_some(Patch { ink: cluster, figure: None })));
        }
        if count == 1 || self.is_dissected(&cluster) {
            let whole = self.fit(&cluster, Look::Thorough)?;
            let mut figures = whole.iter().filter_map(|patch| patch.figure.as_ref());
            let is_sure = figures.any(|figure| figure.quality.is_fit && figure.quality.followed >= DOUBTFUL);
            return if count > 1 || is_sure { Some(whole) } else { self.cut(&cluster, least, whole) };
        }
        let may_be_one =
            count <= self.pieces.len() && (count == 2 || !cluster.has_only_seams() || cluster.convex_blots() > 0);
        let whole = if may_be_one { self.fit(&cluster, Look::Quick)? } else { Vec::new() };
        let is_uniform = cluster.is_uniform();
        if !is_uniform && whole.iter().any(Patch::is_plain) {
            return Some(whole);
        }
        let found: Option<Vec<_>> = cluster.split().into_iter().map(|part| self.resolve(part, least)).collect();
        let parts: Vec<Patch> = found?.into_iter().flatten().collect();
        let is_closer =
            all_fit(&whole) && (!all_fit(&parts) || (!is_uniform && mean_covered(&whole) > mean_covered(&parts)));
        Some(if is_closer { whole } else { parts })
    }

    /// The figures that touch in one blot, if the pieces fit them all and better, and else the attempt at the `whole`.
    fn cut(&self, cluster: &Cluster, least: f64, whole: Vec<Patch>) -> Option<Vec<Patch>> {
        for parts in NECKS.into_iter().flat_map(|neck| cluster.partings(neck)) {
            // Pieces that meet at points are no figures of their own.
            if parts.iter().all(|part| part.area() >= least) && parts.iter().any(|part| part.convex_blots() == 0) {
                let fitted: Option<Vec<_>> = parts.iter().map(|part| self.fit(part, Look::Quick)).collect();
                let figures = fitted?.concat();
                if all_fit(&figures) && (!all_fit(&whole) || mean_covered(&figures) > mean_covered(&whole)) {
                    return Some(figures);
                }
            }
        }
        Some(whole)
    }

    /// Whether it looks like one figure that is drawn with seams. Such a one is never taken apart,
    /// for the set may well fit a single one of its pieces.
    fn is_dissected(&self, cluster: &Cluster) -> bool {
        let count = cluster.blots.len();
        let are_convex = self.pieces.iter().all(|piece| piece.shape.parts().len() == 1);
        (3..=2 * self.pieces.len() - 1).contains(&count)
            && cluster.has_only_seams()
            && if are_convex {
                3 * cluster.convex_blots() >= 2 * count && !cluster.is_uniform()
            } else {
                2 * count > self.pieces.len()
            }
    }

    /// One figure, or none where the ink has no outline to speak of.
    fn fit(&self, cluster: &Cluster, look: Look) -> Option<Vec<Patch>> {
        let mut best: Option<Traced> = None;
        let is_solid = |drawn: &Outline| (SMALLEST / 2.0..cluster.area() / SOLID).contains(&drawn.area());
        let with_rim = self.is_dissected(cluster).then(|| cluster.outline_with_rim()).flatten();
        for drawn in cluster.outlines().chain(with_rim).filter(is_solid) {
            let figure = self.trace_outline(&drawn, if best.is_some() { Look::Quick } else { look })?;
            let rank = |figure: &Traced| (figure.quality.is_fit, figure.quality.covered);
            best = best.filter(|best| rank(best) >= rank(&figure)).or(Some(figure));
        }
        Some(best.into_iter().map(|figure| Patch { ink: cluster.clone(), figure: Some(figure) }).collect())
    }

    fn trace_outline(&self, drawn: &Outline, look: Look) -> Option<Traced> {
        let (middle, scale) = (drawn.centroid(), (drawn.area() / CLASSIC_AREA).sqrt());
        let outline = drawn.map(|corner| (corner - middle) / scale);
        let fit = fit_outline(&outline, self.pieces, look, self.effort)?;
        let onto_board = Pose::carrying(centroid(&fit.pieces), self.centre, -fit.skew);
        let (back, scale) = (onto_board.inverse(), scale * self.reduction);
        Some(Traced {
            outline: outline.posed(onto_board),
            pieces: posed(&fit.pieces, onto_board),
            quality: fit.quality,
            scale,
            pose: Pose { position: back.position * scale + middle * self.reduction, ..back },
        })
    }
}

/// Whether there are figures, and the pieces fit each.
fn all_fit(patches: &[Patch]) -> bool {
    patches.iter().any(Patch::is_fit) && patches.iter().all(|patch| patch.is_fit() || patch.figure.is_none())
}
