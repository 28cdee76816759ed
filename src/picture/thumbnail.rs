//! Square bitmaps of a figure or its pieces, for files, tiles and the program's icon.

use image::{Rgba, RgbaImage};

use super::canvas::Canvas;
use super::square::as_square;
use super::unsolved::{Unsolved, dashes_of};
use crate::geometry::{Bounds, Outline, Segment};
use crate::model::{Colour, Piece, Puzzle, bounds};

/// The width and height, in pixels, of the bitmap that is saved beside a puzzle.
pub const THUMBNAIL_SIZE: u32 = 256;
const MARGIN: f64 = 0.07;
const PAPER: [u8; 3] = [0xff, 0xff, 0xff];
const INK: [u8; 3] = [0x2b, 0x2e, 0x40];
/// The opacity, out of 255, of a part that is drawn paler than the rest.
const PALE: u8 = 80;

/// A picture of the plain silhouette in dark ink on white, whatever the terms of its puzzle are.
pub fn thumbnail(pieces: &[Piece], size: u32) -> RgbaImage {
    inked(&Unsolved::plain(pieces), size)
}

/// A picture of `figure` in dark ink on white, in 16 shades so that it fits a small palette.
pub(super) fn inked(figure: &Unsolved, size: u32) -> RgbaImage {
    let mut picture = stencil_of(figure, size, MARGIN);
    for pixel in picture.pixels_mut() {
        let shade = (u16::from(pixel[3]) + 8) / 17;
        let mix =
            |channel: usize| ((u16::from(INK[channel]) * shade + u16::from(PAPER[channel]) * (15 - shade)) / 15) as u8;
        *pixel = Rgba([mix(0), mix(1), mix(2), 255]);
    }
    picture
}

/// A picture of `pieces` in their colours, on white.
pub fn solution_picture(pieces: &[Piece], size: u32) -> RgbaImage {
    let mut picture = coloured(pieces, size, MARGIN);
    for pixel in picture.pixels_mut() {
        let paper = 255 - pixel[3];
        *pixel =
            Rgba([pixel[0].saturating_add(paper), pixel[1].saturating_add(paper), pixel[2].saturating_add(paper), 255]);
    }
    picture
}

/// A picture of the unsolved `puzzle` in white on a transparent background, with premultiplied alpha. Given pieces are
/// pale, and a mirror task has its axis in the place of its other half.
pub fn stencil(puzzle: &Puzzle, size: u32, margin: f64) -> RgbaImage {
    stencil_of(&Unsolved::of(puzzle), size, margin)
}

fn stencil_of(figure: &Unsolved, size: u32, margin: f64) -> RgbaImage {
    let (mut canvas, width) = (Canvas::showing(figure.bounds, size, margin), (size as f32 / 128.0).max(0.8));
    let given: Vec<_> = figure.given.iter().map(Piece::drawn).collect();
    canvas.fill(&figure.open.rings, [255; 4]);
    canvas.fill(&given, [255, 255, 255, PALE]);
    canvas.stroke(&given, [255; 4], width);
    canvas.stroke(&figure.dashes(), [255; 4], 2.0 * width);
    canvas.finish()
}

/// A small [`stencil`] that is so blurred that only the figure's bulk shows. `margin` must leave room for the blur.
pub fn blurred(puzzle: &Puzzle, margin: f64) -> RgbaImage {
    const SIZE: u32 = 48;
    image::imageops::fast_blur(&stencil(puzzle, SIZE, margin), SIZE as f32 / 17.0)
}

/// A picture of `pieces` in their colours on a transparent background, with premultiplied alpha.
pub fn coloured(pieces: &[Piece], size: u32, margin: f64) -> RgbaImage {
    draw_pieces(Canvas::showing(bounds(pieces), size, margin), pieces, size)
}

/// A picture like [`coloured`] that tells a task's terms: beside given pieces the others are pale, and a mirror task
/// has its axis in their place.
pub fn coloured_task(puzzle: &Puzzle, size: u32, margin: f64) -> RgbaImage {
    if !puzzle.has_given() {
        return coloured(&puzzle.pieces, size, margin);
    }
    let figure = Unsolved::of(puzzle);
    let mut canvas = Canvas::showing(figure.bounds, size, margin);
    for (index, piece) in puzzle.pieces.iter().enumerate().filter(|_| !puzzle.task.is_mirror) {
        let [red, green, blue] = piece.colour_at(index).0;
        canvas.fill(&[piece.drawn()], [red, green, blue, PALE]);
    }
    canvas.stroke(&figure.dashes(), [128, 128, 128, 255], size as f32 / 48.0);
    draw_pieces(canvas, &figure.given, size)
}

/// A picture of `pieces` in their colours over the grey `figure` that they are to make, and over a mirror's `axis`,
/// with premultiplied alpha.
pub fn board_picture(pieces: &[Piece], figure: &Outline, axis: Option<Segment>, size: u32) -> RgbaImage {
    let corners = pieces.iter().flat_map(|piece| piece.bounds().corners()).chain(figure.corners());
    let ends = axis.into_iter().flat_map(|axis| [axis.from, axis.to]);
    let mut canvas = Canvas::showing(Bounds::of(corners.chain(ends)), size, 0.04);
    canvas.fill(&figure.rings, [128, 128, 128, 90]);
    canvas.stroke(&dashes_of(axis), [128, 128, 128, 255], size as f32 / 80.0);
    draw_pieces(canvas, pieces, size)
}

fn draw_pieces(mut canvas: Canvas, pieces: &[Piece], size: u32) -> RgbaImage {
    let polygons: Vec<_> = pieces.iter().map(Piece::drawn).collect();
    for (index, (piece, polygon)) in pieces.iter().zip(polygons.chunks(1)).enumerate() {
        let [red, green, blue] = piece.colour_at(index).0;
        canvas.fill(polygon, [red, green, blue, 255]);
    }
    let width = (size as f32 / 256.0).max(0.5);
    canvas.stroke(&polygons, [INK[0], INK[1], INK[2], 150], width);
    for (index, (piece, polygon)) in pieces.iter().zip(polygons.chunks(1)).enumerate() {
        if let Some(Colour([red, green, blue])) = piece.colour_at(index).pale_edge() {
            canvas.stroke(polygon, [red, green, blue, 255], width);
        }
    }
    canvas.finish()
}

/// The program's icon: the pieces as a square, in their colours on a transparent background, not premultiplied.
pub fn app_icon(pieces: &[Piece], size: u32) -> RgbaImage {
    unmultiplied(coloured(&as_square(pieces), size, 0.04))
}

/// A picture of the pieces, or else the dark [`stencil`], on a transparent background and not premultiplied.
pub(super) fn transparent_picture(puzzle: &Puzzle, size: u32, has_pieces: bool) -> RgbaImage {
    if has_pieces {
        return unmultiplied(coloured(&puzzle.pieces, size, MARGIN));
    }
    let mut picture = stencil(puzzle, size, MARGIN);
    picture.pixels_mut().for_each(|Rgba([colour @ .., _])| *colour = INK);
    picture
}

fn unmultiplied(mut picture: RgbaImage) -> RgbaImage {
    for Rgba([colour @ .., alpha]) in picture.pixels_mut() {
        *colour = colour.map(|channel| (u16::from(channel) * 255 / u16::from(*alpha).max(1)) as u8);
    }
    picture
}
