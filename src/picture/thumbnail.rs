//! Square bitmaps of a figure or its pieces, for files, tiles and the program's icon.

use image::{Rgba, RgbaImage};

use super::canvas::Canvas;
use super::square::as_square;
use crate::geometry::{Bounds, Outline};
use crate::model::{Colour, Piece, bounds, drawn_silhouette};

/// The width and height, in pixels, of the bitmap that is saved beside a puzzle.
pub const THUMBNAIL_SIZE: u32 = 256;
const MARGIN: f64 = 0.07;
const PAPER: [u8; 3] = [0xff, 0xff, 0xff];
const INK: [u8; 3] = [0x2b, 0x2e, 0x40];

/// A picture of the silhouette in dark ink on white, in 16 shades so that it fits a small palette.
pub fn thumbnail(pieces: &[Piece], size: u32) -> RgbaImage {
    let mut picture = stencil(pieces, size, MARGIN);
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

/// A picture of the silhouette in white on a transparent background, with premultiplied alpha.
pub fn stencil(pieces: &[Piece], size: u32, margin: f64) -> RgbaImage {
    let mut canvas = Canvas::showing(bounds(pieces), size, margin);
    canvas.fill(&drawn_silhouette(pieces).rings, [255; 4]);
    canvas.finish()
}

/// A small [`stencil`] that is so blurred that only the figure's bulk shows. `margin` must leave room for the blur.
pub fn blurred(pieces: &[Piece], margin: f64) -> RgbaImage {
    const SIZE: u32 = 48;
    image::imageops::fast_blur(&stencil(pieces, SIZE, margin), SIZE as f32 / 17.0)
}

/// A picture of `pieces` in their colours on a transparent background, with premultiplied alpha.
pub fn coloured(pieces: &[Piece], size: u32, margin: f64) -> RgbaImage {
    draw_pieces(Canvas::showing(bounds(pieces), size, margin), pieces, size)
}

/// A picture of `pieces` in their colours over the grey `figure` that they are to make, with premultiplied alpha.
pub fn board_picture(pieces: &[Piece], figure: &Outline, size: u32) -> RgbaImage {
    let corners = pieces.iter().flat_map(|piece| piece.bounds().corners()).chain(figure.corners());
    let mut canvas = Canvas::showing(Bounds::of(corners), size, 0.04);
    canvas.fill(&figure.rings, [128, 128, 128, 90]);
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

/// A picture of `pieces`, or else of their dark silhouette, on a transparent background and not premultiplied.
pub(super) fn transparent_picture(pieces: &[Piece], size: u32, has_pieces: bool) -> RgbaImage {
    if has_pieces {
        return unmultiplied(coloured(pieces, size, MARGIN));
    }
    let mut picture = stencil(pieces, size, MARGIN);
    picture.pixels_mut().for_each(|Rgba([colour @ .., _])| *colour = INK);
    picture
}

fn unmultiplied(mut picture: RgbaImage) -> RgbaImage {
    for Rgba([colour @ .., alpha]) in picture.pixels_mut() {
        *colour = colour.map(|channel| (u16::from(channel) * 255 / u16::from(*alpha).max(1)) as u8);
    }
    picture
}
