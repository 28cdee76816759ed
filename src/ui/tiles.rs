//! Small pictures of puzzles, made when first in sight and kept for a while.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use image::RgbaImage;

use crate::app::jobs::{Job, Runner, finished};
use crate::library::Entry;
use crate::model::{Colour, Piece, Puzzle};
use crate::picture::{blurred, coloured, stencil};

/// Pixels a side. A user's picture is scaled down to this, which every graphics card takes.
const LARGEST_TEXTURE: u32 = 1024;
use crate::ui::theme::Palette;

/// Pixels that are drawn in one frame, at most. The other pictures follow in the next frames.
const BUDGET: u32 = 40_000;
/// What one picture costs beside its pixels, counted as so many more.
const OVERHEAD: u32 = 6000;
/// Past this many pictures, those that were not in the last frame are dropped.
const MOST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Blurred,
    /// The silhouette, or the author's own picture, at this many pixels a side.
    Plain(u32),
    /// The pieces; in the colour-blind-safe palette or not.
    Solved(u32, bool),
}

impl Picture {
    /// The share of the side that is clear around a figure.
    pub const MARGIN: f64 = 0.12;
}

struct Tile {
    /// Held so that its address, which is the key, is not used for another.
    _puzzle: Arc<Puzzle>,
    texture: TextureHandle,
    is_stencil: bool,
    frame: u64,
    /// The author's own picture, which takes its place once it is read, if there is one.
    reading: Option<Job<Option<ColorImage>>>,
}

pub struct Tiles {
    runner: Runner,
    made: HashMap<(usize, Picture), Tile>,
    frame: u64,
    spent: u32,
}

impl Tiles {
    pub fn new(runner: Runner) -> Self {
        Self { runner, made: HashMap::new(), frame: 0, spent: 0 }
    }

    pub fn begin_frame(&mut self) {
        if self.made.len() > MOST {
            self.made.retain(|_, tile| tile.frame == self.frame);
        }
        (self.frame, self.spent) = (self.frame + 1, 0);
    }

    /// The picture and its tint, given the colour of ink; none until a frame has time for it.
    pub fn get(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        entry: Option<&Arc<Entry>>,
        picture: Picture,
        ink: Color32,
    ) -> Option<(TextureId, Color32)> {
        let key = (Arc::as_ptr(puzzle).addr(), picture);
        if !self.made.contains_key(&key) {
            if self.spent >= BUDGET {
                context.request_repaint();
                return None;
            }
            let (image, is_stencil) = draw(&puzzle.pieces, picture);
            self.spent += OVERHEAD + image.pixels().len() as u32;
            let texture = context.load_texture("tile", image, TextureOptions::LINEAR);
            let size = if let Picture::Plain(size) | Picture::Solved(size, _) = picture { Some(size) } else { None };
            let own = entry.filter(|entry| entry.file.is_some()).cloned().zip(size);
            let reading = own.map(|own| {
                self.runner.start(own, |(entry, size), _| {
                    Some(to_image(&image::imageops::thumbnail(&entry.own_picture()?.ok()?, size, size)))
                })
            });
            self.made.insert(key, Tile { _puzzle: Arc::clone(puzzle), texture, is_stencil, frame: 0, reading });
        }
        let tile = self.made.get_mut(&key)?;
        tile.frame = self.frame;
        if let Some(Some(own)) = finished(&mut tile.reading) {
            tile.texture.set(own, TextureOptions::LINEAR);
            tile.is_stencil = false;
        }
        Some((tile.texture.id(), if tile.is_stencil { ink } else { Color32::WHITE }))
    }
}

/// The picture, and whether it is a stencil.
fn draw(pieces: &[Piece], picture: Picture) -> (ColorImage, bool) {
    let image = |picture: RgbaImage| ColorImage::from_rgba_premultiplied([picture.width() as usize; 2], &picture);
    match picture {
        Picture::Blurred => (image(blurred(pieces, Picture::MARGIN)), true),
        Picture::Plain(size) => (image(stencil(pieces, size, Picture::MARGIN)), true),
        Picture::Solved(size, is_safe) => {
            let mut pieces = pieces.to_vec();
            for (piece, safe) in pieces.iter_mut().zip(Palette::SAFE.iter().cycle()).filter(|_| is_safe) {
                piece.colour = Some(Colour([safe.r(), safe.g(), safe.b()]));
            }
            (image(coloured(&pieces, size, Picture::MARGIN)), false)
        }
    }
}

/// A picture as a file holds it: not premultiplied, and of any size.
pub fn to_image(picture: &RgbaImage) -> ColorImage {
    let (width, height) = picture.dimensions();
    let shrink = width.max(height).div_ceil(LARGEST_TEXTURE);
    match shrink {
        0 => ColorImage::filled([1, 1], Color32::WHITE),
        1 => ColorImage::from_rgba_unmultiplied([width as usize, height as usize], picture),
        _ => to_image(&image::imageops::thumbnail(picture, (width / shrink).max(1), (height / shrink).max(1))),
    }
}
