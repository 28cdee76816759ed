//! Fits the pieces to each cluster of ink, and takes apart the clusters that are several figures.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Traced;
use super::blots::{Cluster, clusters};
use super::mask::Mask;
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Piece, centroid, natural_step, posed};
use crate::solve::{Effort, Look, fit_rough};

/// Pixels. Less ink than this shows too little to be a figure.
const SMALLEST: f64 = 500.0;
/// Share of the largest patch of ink. Less than this is print, such as a figure's number.
const PRINT: f64 = 0.05;
/// Share of its outline that ink must fill. Less is grain or hatching.
const SOLID: f64 = 0.72;
/// Degrees. A figure this near to an angle that is natural for its pieces is meant to stand at it.
const SKEW: f64 = 5.0;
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
        let largest = clusters.iter().filter(|cluster| !cluster.blots[0].is_surround).map(typical).fold(0.0, f64::max);
        let least = SMALLEST.max(PRINT * largest);

        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let total: f64 = clusters.iter().map(Cluster::area).sum();
        let work = || {
            let mut found = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(cluster) = clusters.get(index) else { return Some(found) };
                found.push((index, self.resolve(cluster.clone(), least)?));
                let area = cluster.area() as usize;
                (self.effort.progress)((done.fetch_add(area, Ordering::Relaxed) + area) as f64 / total);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(clusters.len());
        let shares: Option<Vec<_>> = std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
            let own = work();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.chain([own]).collect()
        });
        let mut found: Vec<(usize, Vec<Traced>)> = shares?.into_iter().flatten().collect();
        found.sort_by_key(|&(index, _)| index);

        // What surrounds the figures is none of them.
        let is_surround = |index: usize| clusters[index].blots[0].is_surround;
        if found.iter().any(|(index, figures)| !is_surround(*index) && !figures.is_empty()) {
            found.retain(|(index, figures)| {
                !is_surround(*index) || figures.iter().any(|figure| figure.closeness.is_fit)
            });
        }
        Some(found.into_iter().flat_map(|(_, figures)| figures).collect())
    }

    /// The cluster as one figure if the pieces fit it, and else as the figures that it is made of.
    fn resolve(&self, cluster: Cluster, least: f64) -> Option<Vec<Traced>> {
        if cluster.area() < least {
            return Some(Vec::new());
        }
        let count = cluster.blots.len();
        if count == 1 || self.is_dissected(&cluster) {
            let whole = self.fit(&cluster, Look::Thorough)?;
            let is_sure = all_fit(&whole) && whole[0].closeness.followed >= DOUBTFUL;
            return if count > 1 || is_sure { Some(whole) } else { self.cut(&cluster, least, whole) };
        }
        let may_be_one =
            count <= self.pieces.len() && (count == 2 || !cluster.has_only_seams() || cluster.convex_blots() > 0);
        let whole = if may_be_one { self.fit(&cluster, Look::Quick)? } else { Vec::new() };
        let is_uniform = cluster.is_uniform();
        if !is_uniform && whole.iter().any(|figure| figure.closeness.is_plain) {
            return Some(whole);
        }
        let mut parts = cluster.split();
        parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let is_lone_piece = matches!(&parts[..], [large, small]
            if small.area() < 0.4 * large.area() && small.blots.len() == 1 && small.convex_blots() == 1);
        let found: Vec<Vec<Traced>> = parts.into_iter().map(|part| self.resolve(part, least)).collect::<Option<_>>()?;
        // A lone piece beside what does not fit is a part of that, though the set could make its shape.
        let is_part = is_lone_piece && !whole.is_empty() && !found[0].iter().any(|figure| figure.closeness.is_fit);
        let figures = found.concat();
        let is_closer =
            all_fit(&whole) && (!all_fit(&figures) || (!is_uniform && mean_covered(&whole) > mean_covered(&figures)));
        Some(if is_part || is_closer { whole } else { figures })
    }

    /// The figures that touch in one blot, if the pieces fit them all and better, and else the attempt at the `whole`.
    fn cut(&self, cluster: &Cluster, least: f64, whole: Vec<Traced>) -> Option<Vec<Traced>> {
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
    fn fit(&self, cluster: &Cluster, look: Look) -> Option<Vec<Traced>> {
        let mut best: Option<Traced> = None;
        let is_solid = |drawn: &Outline| (SMALLEST / 2.0..cluster.area() / SOLID).contains(&drawn.area());
        for drawn in cluster.outlines().filter(is_solid) {
            let figure = self.fit_outline(&drawn, if best.is_some() { Look::Quick } else { look })?;
            let rank = |figure: &Traced| (figure.closeness.is_fit, figure.closeness.covered);
            best = best.filter(|best| rank(best) >= rank(&figure)).or(Some(figure));
        }
        Some(best.into_iter().collect())
    }

    fn fit_outline(&self, drawn: &Outline, look: Look) -> Option<Traced> {
        let (middle, scale) = (drawn.centroid(), (drawn.area() / CLASSIC_AREA).sqrt());
        let outline =
            Outline { rings: drawn.rings.iter().map(|ring| ring.map(|corner| (corner - middle) / scale)).collect() };
        let fit = fit_rough(&outline, self.pieces, look, self.effort)?;

        let upright = natural_step(self.pieces).map_or(45.0, |step| if step > 45.0 { step / 2.0 } else { step });
        let skew = fit.direction - upright * (fit.direction / upright).round();
        let onto_board =
            Pose::carrying(centroid(&fit.pieces), self.centre, if skew.abs() <= SKEW { -skew } else { 0.0 });
        let (back, scale) = (onto_board.inverse(), scale * self.reduction);
        Some(Traced {
            outline: outline.posed(onto_board),
            pieces: posed(&fit.pieces, onto_board),
            closeness: fit.closeness,
            scale,
            pose: Pose { position: back.position * scale + middle * self.reduction, ..back },
        })
    }
}

/// Whether there are figures, and the pieces fit each.
fn all_fit(figures: &[Traced]) -> bool {
    !figures.is_empty() && figures.iter().all(|figure| figure.closeness.is_fit)
}

/// Weighted by their areas in the picture.
fn mean_covered(figures: &[Traced]) -> f64 {
    let area = |figure: &Traced| figure.scale.powi(2);
    figures.iter().map(|figure| figure.closeness.covered * area(figure)).sum::<f64>()
        / figures.iter().map(area).sum::<f64>()
}
