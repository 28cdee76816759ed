//! The colours of a picture's subject, and colouring pieces like it.
//!
//! The picture is sampled on a grid, and the samples are sorted into *paints* of nearly one colour each. The
//! background, the lines that are drawn round things and the blurred edges between paints are set aside.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::reading::colour_difference;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::{Colour, Piece, thickness};

/// The number of samples along the picture's longer side.
const GRID_SIDE: u32 = 96;
/// Colours are one paint if they differ by at most this many levels of 255.
const PAINT_TOLERANCE: u8 = 32;
/// A pixel that is less opaque than this has no colour to give.
const MIN_OPACITY: u8 = 240;
/// Paint is a line wherever it does not reach this many samples in every direction.
const MAX_LINE_RADIUS: isize = 3;
/// A paint is used only for lines if less than this share of it is wider than a line.
const MIN_WIDE_SHARE: f64 = 0.05;
/// No channel of a dark ink is above this level.
const MAX_INK_LEVEL: u8 = 72;
/// No channel of white paper is below this level.
const MIN_WHITE_LEVEL: u8 = 228;
/// Lines set off a paint if they differ from it by more than this many levels. Otherwise they may be its blurred edge.
const MIN_LINE_CONTRAST: u8 = 64;
/// A paint is the background, or a shade of it, if it covers more than this share of what lies around the subject.
const MIN_BACKGROUND_SHARE: f64 = 0.12;
/// A subject has no usable colours if they are known for less than this share of it.
const MIN_COLOURED_SHARE: f64 = 0.25;
/// A piece with fewer samples than this under it also takes the nearest ones.
const MIN_VOTES: usize = 6;
/// The shades that keep neighbours apart, in the order tried: the share of black, or if positive of white, mixed in.
const SHADES: [f64; 9] = [0.0, -0.09, 0.2, -0.18, 0.36, -0.27, 0.1, -0.36, 0.5];
/// Neighbouring pieces differ by at least this many levels of 255, where a shade allows it.
const MIN_NEIGHBOUR_DIFFERENCE: u8 = 16;
/// Pieces are neighbours if they come this near, as a share of the pieces' thickness.
const NEIGHBOUR_REACH: f64 = 0.05;

/// Places all over a picture's subject, each with the colour that it has there. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureColours(Arc<Vec<(Point, Colour)>>);

struct Sample {
    place: Point,
    is_subject: bool,
    /// The sample's paint as an index into [`Samples::paints`], or `None` where the picture is not opaque.
    paint: Option<usize>,
}

/// The samples of a picture, row by row.
struct Samples {
    all: Vec<Sample>,
    columns: usize,
    paints: Vec<Colour>,
}

impl Samples {
    fn of(
        picture: &RgbaImage,
        [top_left, top_right, bottom_right, bottom_left]: [Point; 4],
        subject: &Outline,
    ) -> Self {
        let (width, height) = picture.dimensions();
        let [columns, rows] = [width, height].map(|side| (side * GRID_SIDE).div_ceil(width.max(height).max(1)));
        let (mut all, mut colours) = (Vec::new(), Vec::new());
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let [across, down] =
                [(column, columns), (row, rows)].map(|(at, count)| (f64::from(at) + 0.5) / f64::from(count));
            let place = top_left.lerp(top_right, across).lerp(bottom_left.lerp(bottom_right, across), down);
            let [red, green, blue, opacity] =
                picture.get_pixel((across * f64::from(width)) as u32, (down * f64::from(height)) as u32).0;
            all.push(Sample { place, is_subject: subject.contains(place), paint: None });
            colours.push((opacity >= MIN_OPACITY).then_some(Colour([red, green, blue])));
        }
        // A paint is named by a colour from its midst, where samples in a row are most alike, and not from its edge.
        let unevenness = |run: &[Option<Colour>]| match *run {
            [Some(a), Some(b), Some(c)] => Some((difference(a, b).max(difference(b, c)), b)),
            _ => None,
        };
        let mut evenest: Vec<(u8, Colour)> = colours.windows(3).filter_map(unevenness).collect();
        evenest.sort_by_key(|&(unevenness, _)| unevenness);
        let mut paints: Vec<Colour> = Vec::new();
        for colour in evenest.into_iter().map(|(_, colour)| colour).chain(colours.iter().flatten().copied()) {
            if paints.iter().all(|&paint| difference(paint, colour) > PAINT_TOLERANCE) {
                paints.push(colour);
            }
        }
        for (sample, colour) in all.iter_mut().zip(colours) {
            sample.paint = colour.and_then(|colour| (0..paints.len()).min_by_key(|&at| difference(paints[at], colour)));
        }
        Self { all, columns: columns as usize, paints }
    }

    /// Whether the eight samples at `radius` around the one at `index` all exist and pass `test`.
    fn is_ringed(&self, index: usize, radius: isize, test: impl Fn(&Sample) -> bool) -> bool {
        let steps = [-radius, 0, radius];
        steps.into_iter().flat_map(|down| steps.map(|across| (across, down))).all(|(across, down)| {
            let column = (index % self.columns).checked_add_signed(across).filter(|&column| column < self.columns);
            let place = (index / self.columns).checked_add_signed(down).zip(column);
            place.and_then(|(row, column)| self.all.get(row * self.columns + column)).is_some_and(&test)
        })
    }

    /// Whether the paint of the sample at `index` reaches `radius` samples from it in every direction.
    fn is_wide(&self, index: usize, radius: isize) -> bool {
        self.is_ringed(index, radius, |other| other.paint == self.all[index].paint)
    }

    /// The paint that most of the samples that pass `test` have, or `None` if most have none.
    fn commonest(&self, test: impl Fn(usize) -> bool) -> Option<usize> {
        let paints: Vec<_> = (0..self.all.len()).filter(|&index| test(index)).map(|at| self.all[at].paint).collect();
        let candidates = (0..self.paints.len()).map(Some).chain([None]);
        candidates.max_by_key(|candidate| paints.iter().filter(|&paint| paint == candidate).count())?
    }
}

impl PictureColours {
    /// Finds the colours within `subject` of a `picture` whose corners lie at `corners`. Returns `None` for a subject
    /// of one colour, such as an icon or a line drawing.
    pub(super) fn of(picture: &RgbaImage, corners: [Point; 4], subject: &Outline) -> Option<Self> {
        let samples = Samples::of(picture, corners, subject);
        let (all, paints) = (&samples.all, &samples.paints);
        let outside: Vec<_> = all.iter().filter(|sample| !sample.is_subject).map(|sample| sample.paint).collect();
        let rim =
            samples.commonest(|index| all[index].is_subject && !samples.is_ringed(index, 1, |other| other.is_subject));
        let (mut kept, mut fills, mut inks) = (Vec::new(), Vec::new(), Vec::new());
        for (paint, &colour) in paints.iter().enumerate() {
            let mut painted: Vec<usize> =
                (0..all.len()).filter(|&index| all[index].is_subject && all[index].paint == Some(paint)).collect();
            let wide = painted.iter().filter(|&&index| samples.is_wide(index, MAX_LINE_RADIUS)).count();
            let is_thin = (wide as f64) < MIN_WIDE_SHARE * painted.len() as f64;
            let (is_dark, is_white) = (
                colour.0.iter().all(|&level| level <= MAX_INK_LEVEL),
                colour.0.iter().all(|&level| level >= MIN_WHITE_LEVEL),
            );
            let around = outside.iter().filter(|&&other| other == Some(paint)).count();
            let is_background = around as f64 > MIN_BACKGROUND_SHARE * outside.len() as f64;
            if is_thin && (is_dark || rim == Some(paint)) {
                inks.extend((!is_background).then_some(colour));
            } else if is_white && is_background {
                // A white body is often the bare paper, which does not make a picture a coloured one.
                kept.extend(painted);
            } else if !is_background && painted.iter().any(|&index| samples.is_wide(index, 1)) {
                // Dark patches and the lines around everything may be of one ink.
                painted.retain(|&index| !is_dark || samples.is_wide(index, MAX_LINE_RADIUS - 1));
                fills.push(colour);
                kept.extend(painted);
            }
        }
        let is_coloured = match fills[..] {
            [] => false,
            [first, ..] => fills.iter().chain(&inks).any(|&other| difference(first, other) > MIN_LINE_CONTRAST),
        };
        let area = all.iter().filter(|sample| sample.is_subject).count();
        if !is_coloured || (kept.len() as f64) < MIN_COLOURED_SHARE * area as f64 {
            return None;
        }
        let placed = kept.into_iter().step_by(3).filter_map(|at| Some((all[at].place, paints[all[at].paint?])));
        Some(Self(Arc::new(placed.collect())))
    }

    pub(super) fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        Self(Arc::new(self.0.iter().map(|&(place, colour)| (change(place), colour)).collect()))
    }

    /// Gives each of `pieces` the subject's most telling colour under or nearest to it, in a shade that sets it off from
    /// its neighbours.
    pub fn paint(&self, pieces: &mut [Piece]) {
        let polygons: Vec<Polygon> = pieces.iter().map(Piece::polygon).collect();
        let reach = NEIGHBOUR_REACH * thickness(pieces);
        let reaches = |a: &Polygon, b: &Polygon| a.corners.iter().any(|&corner| b.distance(corner) <= reach);
        for (index, polygon) in polygons.iter().enumerate() {
            let touches = |other: &usize| reaches(polygon, &polygons[*other]) || reaches(&polygons[*other], polygon);
            let neighbours: Vec<Colour> = (0..index).filter(touches).filter_map(|other| pieces[other].colour).collect();
            let sameness = |&shade: &Colour| {
                let shortfall = |&other: &Colour| MIN_NEIGHBOUR_DIFFERENCE.saturating_sub(difference(shade, other));
                neighbours.iter().map(shortfall).max()
            };
            let shades = self.colour_at(polygon).into_iter().flat_map(|plain| SHADES.map(|by| shaded(plain, by)));
            pieces[index].colour = shades.min_by_key(sameness);
        }
    }

    fn colour_at(&self, polygon: &Polygon) -> Option<Colour> {
        let mut nearest: Vec<(f64, Colour)> =
            self.0.iter().map(|&(place, colour)| (polygon.distance(place), colour)).collect();
        nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
        nearest.truncate(nearest.partition_point(|&(distance, _)| distance <= 0.0).max(MIN_VOTES));
        // A colour that the subject has little of counts for more, so that a beak or a comb gets its piece.
        let weight = |colour: &Colour| {
            let here = nearest.iter().filter(|(_, other)| other == colour).count();
            here as f64 / (self.0.iter().filter(|(_, other)| other == colour).count() as f64).sqrt()
        };
        self.distinct().into_iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// Each of the subject's colours once.
    pub fn distinct(&self) -> Vec<Colour> {
        // The places of one colour follow each other.
        self.0.chunk_by(|(_, a), (_, b)| a == b).map(|run| run[0].1).collect()
    }
}

fn difference(a: Colour, b: Colour) -> u8 {
    colour_difference(a.0, b.0)
}

/// Mixes the share `by` of white into `colour`, or of black if `by` is negative.
fn shaded(colour: Colour, by: f64) -> Colour {
    let goal = if by < 0.0 { 0.0 } else { 255.0 };
    Colour(colour.0.map(|level| (f64::from(level) + (goal - f64::from(level)) * by.abs()).round() as u8))
}
