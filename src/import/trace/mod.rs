//! Finds the figures in a scan or a photo of a page, and fits true pieces to each.
//!
//! `ink` tells ink from paper, `blots` groups the ink into what may be figures, `figures` fits the pieces
//! and takes apart what is several figures, and `parts` puts together what is one.

mod blots;
mod figures;
mod ink;
mod mask;
mod parts;

use image::RgbaImage;

use self::figures::Tracer;
use self::ink::{Page, lightness};
use crate::effort::Effort;
use crate::fit::FitQuality;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};
use crate::model::{CLASSIC_AREA, Piece, PieceSet, thickness};

/// Share of the picture. A shape this large that is no figure may be the sheet itself, on a table.
const SHEET: f64 = 0.2;
/// Pixels of the reduced picture. What comes this near to its border reaches it.
const BORDER: f64 = 3.0;
/// Share of the pieces' thickness. A corner that stands out no farther is a flaw of the drawing.
const BLUNT: f64 = 0.25;

/// A figure of a page, and the best attempt at it.
#[derive(Clone, Debug)]
pub struct Traced {
    /// As it is drawn, but straightened up, centred on the board and at the classic area.
    pub outline: Outline,
    /// The whole set, on the outline. They are that figure only if `quality` says that they fit.
    pub pieces: Vec<Piece>,
    pub quality: FitQuality,
    /// Pixels of the picture to a board unit.
    pub scale: f64,
    /// Takes a point of the board, once multiplied by `scale`, to its place in the picture.
    pub pose: Pose,
}

impl Traced {
    /// Where a point of the board is in the picture, in pixels from its top left corner.
    pub fn in_picture(&self, point: Point) -> Point {
        self.pose.apply(point * self.scale)
    }

    /// The pixels that the figure takes up.
    pub fn place(&self) -> Bounds {
        Bounds::of(self.outline.corners().map(|corner| self.in_picture(corner)))
    }

    /// Whether it has more corners than a few of the pieces are likely to make.
    fn is_intricate(&self) -> bool {
        let corners =
            |ring: &Polygon| ring.clone().without_straight_corners(BLUNT * thickness(&self.pieces)).corners.len();
        self.outline.rings.iter().map(corners).sum::<usize>() > self.pieces.len()
    }
}

/// Every figure of the picture in reading order, each on a board with this `centre`. None if it is cancelled.
pub fn trace(picture: &RgbaImage, set: &PieceSet, centre: Point, effort: Effort<'_>) -> Option<Vec<Traced>> {
    let Some(page) = Page::new(picture).filter(|_| !set.pieces.is_empty()) else { return Some(Vec::new()) };
    let pieces = set.with_area(CLASSIC_AREA);
    let tracer = Tracer { pieces: &pieces, centre, reduction: page.reduction as f64, effort };
    let paper = page.border_colour();
    let ink = page.ink(paper);
    let mut figures = tracer.figures(&ink)?;

    // The border is not the paper where a sheet lies on a table, or where a figure fills the picture.
    // What such a figure leaves of the paper is simple shapes along the border, which may well fit.
    let size = Point::new(picture.width().into(), picture.height().into());
    let borders = |figure: &Traced| {
        let Bounds { min, max } = figure.place().grown(BORDER * tracer.reduction);
        [min.x <= 0.0, min.y <= 0.0, max.x >= size.x, max.y >= size.y].into_iter().filter(|&is_met| is_met).count()
    };
    let is_scrap =
        |figure: &Traced| (1..4).contains(&borders(figure)) && !(figure.quality.is_plain && figure.is_intricate());
    let fits = |figures: &[Traced]| figures.iter().filter(|figure| figure.quality.is_fit && !is_scrap(figure)).count();
    let is_large = |figure: &Traced| CLASSIC_AREA * figure.scale.powi(2) >= SHEET * size.x * size.y;
    let is_sheet = |figure: &Traced| !figure.quality.is_fit && (is_large(figure) || borders(figure) == 4);
    let are_scraps = figures.iter().all(is_scrap);
    if ink.pixels.contains(&true) && (are_scraps || figures.iter().any(is_sheet)) {
        let colour = page.colour_of(&ink);
        let others = tracer.figures(&page.ink(colour))?;
        // The hole in a figure that does not fit is no figure, even if it is a square.
        let is_convex = |figure: &Traced| figure.outline.area() >= 0.95 * figure.outline.hull().area();
        let are_holes = figures.iter().any(is_figure_with_hole)
            && others.iter().filter(|figure| figure.quality.is_fit).all(is_convex);
        let was_paper = are_scraps && !others.iter().all(is_scrap) && lightness(colour) > lightness(paper);
        if (fits(&others) > fits(&figures) && !are_holes) || was_paper {
            figures = others;
        }
    }
    Some(in_reading_order(figures))
}

/// Whether it has a hole, and is neither convex, as a sheet of paper is, nor a mere rim.
fn is_figure_with_hole(figure: &Traced) -> bool {
    let filled: f64 = figure.outline.rings.iter().map(|ring| ring.signed_area().max(0.0)).sum();
    (0.5..0.99).contains(&(figure.outline.area() / filled))
        && (0.4..0.97).contains(&(filled / figure.outline.hull().area()))
}

/// Row by row. A row is the figures whose middles are above the foot of the highest.
fn in_reading_order(mut figures: Vec<Traced>) -> Vec<Traced> {
    figures.sort_by(|a, b| a.place().centre().y.total_cmp(&b.place().centre().y));
    let mut rest = &mut figures[..];
    while let Some(foot) = rest.first().map(|first| first.place().max.y) {
        let count = rest.partition_point(|figure| figure.place().centre().y <= foot).max(1);
        let (row, below) = rest.split_at_mut(count);
        row.sort_by(|a, b| a.place().centre().x.total_cmp(&b.place().centre().x));
        rest = below;
    }
    figures
}

#[cfg(test)]
mod tests;
