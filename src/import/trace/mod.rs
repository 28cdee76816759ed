//! Finds the figures in a scan, a photo or a screenshot of a page, and fits true pieces to each.
//!
//! `ink` tells ink from paper. `blots`, `regions` and `cells` find shapes, and `layers` gathers those for a `Reading`.
//! If the shapes' edges suggest a slant, the page is read flattened. Unless that goes very well, it is also read as it
//! is, and the reading whose puzzles cover more area wins.

mod blots;
mod cells;
mod ink;
mod inked;
mod layers;
mod mask;
mod regions;
mod seams;

use image::RgbaImage;

use self::ink::Raster;
pub(super) use self::inked::inked;
use self::layers::layers;
use self::seams::seams;
use super::fidelity::TraceNote;
use super::reading::{
    Border, Candidate, Doubt, Fitter, Layers, Patch, Reading, Slant, colour_difference, in_reading_order,
};
use crate::effort::Effort;
use crate::fit::{FitQuality, main_direction, skew};
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment, off_multiple};
use crate::model::{CLASSIC_AREA, Piece, PieceSet, centroid, clusters, natural_step, posed, silhouette};

/// The smallest area, in pixels of the reduced picture, that shows enough to be a figure.
const MIN_FIGURE_PIXELS: f64 = 500.0;
/// Whatever comes within this many pixels of the reduced picture's border touches the border.
const BORDER_MARGIN: f64 = 3.0;
/// A figure or a frame that is within this many degrees of upright is meant to be upright.
const MAX_SKEW: f64 = 5.0;
/// The larger [`MAX_SKEW`] for a figure of real pieces that were laid by hand, or one on a slanted page.
const MAX_SKEW_IF_ROUGH: f64 = 7.0;
/// Pieces whose colours all differ by less than this many levels of 255 are of one colour.
const SAME_COLOUR_TOLERANCE: u8 = 45;

/// The figures that were found in a picture, and the shapes that are in none.
#[derive(Clone, Debug, Default)]
pub struct Tracing {
    /// The figures in reading order, including those that are unsure or do not fit.
    pub figures: Vec<Traced>,
    /// The shapes that are in no figure, in pixels of the picture.
    pub left_out: Vec<Patch>,
    pub slant: Slant,
}

/// A figure of a picture, with the pieces fitted to it as well as they go.
#[derive(Clone, Debug)]
pub struct Traced {
    /// The shapes that make up the figure, in pixels of the picture.
    pub patches: Vec<Patch>,
    /// The whole set, upright and centred on the board. The pieces make the figure only if `quality` says so.
    pub pieces: Vec<Piece>,
    pub quality: FitQuality,
    pub doubt: Option<Doubt>,
    pub is_closed_up: bool,
    /// The length of one board unit, in pixels of the picture.
    pub scale: f64,
    /// Maps a point of the board, once multiplied by `scale`, to its place on the page.
    pub pose: Pose,
    slant: Slant,
}

impl Traced {
    pub fn is_puzzle(&self) -> bool {
        self.quality.is_fit && self.doubt.is_none()
    }

    /// Maps a `point` of the picture to its place on the board.
    pub fn on_board(&self, point: Point) -> Point {
        self.pose.inverse().apply(self.slant.flatten(point)) / self.scale
    }

    /// The box around the figure, in pixels of the picture.
    pub fn place(&self) -> Bounds {
        Bounds::of(self.patches.iter().flat_map(|patch| patch.outline.corners()))
    }

    /// What the user should be told about how the figure was read, if anything.
    pub fn note(&self) -> Option<TraceNote> {
        let parts = clusters(&self.pieces, 1.0).len().min(self.patches.len());
        match self.doubt {
            Some(doubt) => Some(TraceNote::Unsure(doubt)),
            None if !self.quality.is_fit => (self.patches.len() > 1).then_some(TraceNote::Parts(self.patches.len())),
            None if self.is_closed_up => Some(TraceNote::ClosedUp),
            None => (parts > 1).then_some(TraceNote::Parts(parts)),
        }
    }

    /// Stands `candidate` upright at the `centre` of the board. `turns` are the angles, in degrees, of the sheets and
    /// frames around it. The first of those that the figure nearly keeps to is taken for upright.
    pub(super) fn of(candidate: Candidate, doubt: Option<Doubt>, turns: &[f64], slant: Slant, centre: Point) -> Self {
        let Candidate { patches, mut pieces, quality, middle, scale, is_closed_up, .. } = candidate;
        let direction = main_direction(&silhouette(&pieces), &pieces);
        let max_skew = if is_closed_up || !slant.is_flat() { MAX_SKEW_IF_ROUGH } else { MAX_SKEW };
        let skews = turns.iter().chain(&[0.0]).map(|turn| (turn, skew(direction - turn, &pieces)));
        let turn =
            skews.filter(|(_, angle)| angle.abs() <= max_skew).map(|(turn, angle)| turn + angle).next().unwrap_or(0.0);
        let colours: Option<Vec<[u8; 3]>> = pieces.iter().map(|piece| Some(piece.colour?.0)).collect();
        let is_near = |a: &[u8; 3], b: &[u8; 3]| colour_difference(*a, *b) < SAME_COLOUR_TOLERANCE;
        if patches.iter().all(|patch| patch.is_hollow)
            || colours.is_none_or(|all| all.iter().all(|a| all.iter().all(|b| is_near(a, b))))
        {
            for piece in &mut pieces {
                piece.colour = None;
            }
        }
        let onto_board = Pose::carrying(centroid(&pieces), centre, -turn);
        let back = onto_board.inverse();
        Self {
            patches: mapped(&patches, |corner| slant.in_picture(corner)),
            pieces: posed(&pieces, onto_board),
            pose: Pose { position: back.position * scale + middle, ..back },
            quality,
            doubt,
            is_closed_up,
            scale,
            slant,
        }
    }
}

pub(super) fn frame_of(picture: &RgbaImage) -> Bounds {
    Bounds { min: Point::ZERO, max: Point::new(picture.width().into(), picture.height().into()) }
}

pub(super) fn mapped(patches: &[Patch], change: impl Fn(Point) -> Point) -> Vec<Patch> {
    patches.iter().map(|patch| Patch { outline: patch.outline.map(&change), ..*patch }).collect()
}

/// Finds the figures in `picture`, fits `set` to each, and centres each on the board at `centre`. Returns `None` if the
/// work is cancelled.
pub fn trace(picture: &RgbaImage, set: &PieceSet, centre: Point, effort: Effort<'_>) -> Option<Tracing> {
    let Some(raster) = Raster::new(picture).filter(|_| !set.pieces.is_empty()) else { return Some(Tracing::default()) };
    let (pieces, unflattened, reduction) = (set.with_area(CLASSIC_AREA), layers(&raster), raster.reduction as f64);
    let frame = frame_of(picture);
    let (min_area, details) = (MIN_FIGURE_PIXELS * reduction * reduction, unflattened.len() - 2);
    let seams = seams(&raster, &unflattened[details]);
    let read = |slant: Slant| {
        let seams: Vec<Segment> =
            seams.iter().map(|seam| Segment::new(slant.flatten(seam.from), slant.flatten(seam.to))).collect();
        let all: Vec<Vec<Patch>> =
            unflattened.iter().map(|patches| mapped(patches, |corner| slant.flatten(corner))).collect();
        let border =
            Border { in_picture: &|point| slant.in_picture(point), inner: frame.grown(-BORDER_MARGIN * reduction) };
        let layers =
            Layers { all: &all, details: &all[details], seams: &seams, min_area, border, is_slanted: !slant.is_flat() };
        let Reading { figures, left_out } = Reading::of(&layers, &Fitter::new(&pieces, effort))?;
        let traced = |(candidate, doubt): (Candidate, Option<Doubt>)| {
            let turns = turns_around(&candidate.outline, &all[details], border);
            Traced::of(candidate, doubt, &turns, slant, centre)
        };
        let figures = in_reading_order(figures.into_iter().map(traced).collect(), Traced::place);
        Some(Tracing { figures, left_out: mapped(&left_out, |corner| slant.in_picture(corner)), slant })
    };

    let shapes =
        unflattened[..2].iter().flatten().chain(&unflattened[details]).filter(|patch| patch.area() >= min_area / 4.0);
    let rims: Vec<Outline> = shapes.filter_map(|patch| Some(patch.outline.rings.first()?.clone().into())).collect();
    let Some(slant) = natural_step(&pieces).and_then(|step| Slant::of(rims.iter(), step, frame)) else {
        return read(Slant::default());
    };
    let slanted = read(slant)?;
    let plain_count = slanted.figures.iter().filter(|figure| figure.quality.is_plain).count();
    if slanted.figures.iter().all(Traced::is_puzzle) && 2 * plain_count > slanted.figures.len() {
        return Some(slanted);
    }
    let covered_area = |tracing: &Tracing| {
        let puzzles = tracing.figures.iter().filter(|figure| figure.is_puzzle());
        puzzles.map(|figure| figure.patches.iter().map(Patch::area).sum::<f64>() * figure.quality.covered).sum::<f64>()
    };
    let flat = read(Slant::default())?;
    Some(if covered_area(&slanted) > covered_area(&flat) { slanted } else { flat })
}

/// The angle in degrees of each of the `patches` that is a rectangle around `figure`, the innermost first.
fn turns_around(figure: &Outline, patches: &[Patch], border: Border<'_>) -> Vec<f64> {
    let rims = patches.iter().rev().filter_map(|patch| patch.outline.rings.first());
    let turn = |rim: &Polygon| {
        let mut edges: Vec<_> =
            rim.edges().filter(|&edge| !border.runs_along(edge) && edge.length() > figure.area().sqrt()).collect();
        edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let turn = off_multiple(edges.first()?.step().degrees(), 90.0);
        let is_square = edges.iter().all(|edge| off_multiple(edge.step().degrees() - turn, 90.0).abs() <= MAX_SKEW);
        (edges.len() >= 2 && is_square).then_some(turn)
    };
    rims.filter(|rim| figure.corners().all(|corner| rim.contains(corner)) && rim.area() > 1.3 * figure.area())
        .filter(|&rim| rim.area() >= 0.9 * Outline::from(rim.clone()).hull().area())
        .filter_map(turn)
        .collect()
}

#[cfg(test)]
mod tests;
