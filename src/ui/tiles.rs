//! Small pictures of puzzles, made when first in sight and kept for a while.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use image::RgbaImage;

use crate::app::jobs::{Job, Runner, finished};
use crate::format::bitmap;
use crate::game::Score;
use crate::library::Pick;
use crate::model::{Colour, Piece, Puzzle};
use crate::picture::{blurred, coloured, stencil};
use crate::storage::Place;
use crate::ui::theme::Palette;

/// Pixels a side. A user's picture is scaled down to this, which every graphics card takes.
const LARGEST_TEXTURE: u32 = 1024;
/// Pixels that are drawn in one frame, at most. The other pictures follow in the next frames.
const BUDGET: u32 = 40_000;
/// What one picture costs beside its pixels, counted as so many more.
const OVERHEAD: u32 = 6000;
/// Past this many pictures, those that were not in the last frame are dropped.
const MOST: usize = 400;
/// Pixels a side of an author's own picture on the card.
const CARD: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Blurred,
    /// The silhouette, or the author's own picture, at this many pixels a side.
    Plain(u32),
    /// The pieces; in the colour-blind-safe palette or not; as the win with this id has them.
    Solved(u32, bool, Option<u32>),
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

    /// The author's own picture, once it is read, if there is one.
    pub fn own(&mut self, context: &Context, pick: &Pick) -> Option<TextureId> {
        let (texture, tint) =
            self.get(context, &pick.puzzle, Some(pick.file.as_ref()?), Picture::Plain(CARD), Color32::BLACK)?;
        (tint == Color32::WHITE).then_some(texture)
    }

    /// The pieces as a win has them, or else as the author has.
    pub fn solved(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        win: Option<&Score>,
        size: u32,
        is_safe: bool,
    ) -> Option<(TextureId, Color32)> {
        let pieces = || win.and_then(|win| win.arranged(puzzle));
        self.made(context, puzzle, None, Picture::Solved(size, is_safe, win.map(|win| win.id)), pieces)
            .map(|tile| (tile.texture.id(), Color32::WHITE))
    }

    /// The picture and its tint, given the colour of ink; none until a frame has time for it.
    pub fn get(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        file: Option<&Place>,
        picture: Picture,
        ink: Color32,
    ) -> Option<(TextureId, Color32)> {
        let tile = self.made(context, puzzle, file, picture, || None)?;
        Some((tile.texture.id(), if tile.is_stencil { ink } else { Color32::WHITE }))
    }

    fn made(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        file: Option<&Place>,
        picture: Picture,
        pieces: impl FnOnce() -> Option<Vec<Piece>>,
    ) -> Option<&Tile> {
        let key = (Arc::as_ptr(puzzle).addr(), picture);
        if !self.made.contains_key(&key) {
            if self.spent >= BUDGET {
                context.request_repaint();
                return None;
            }
            let (image, is_stencil) = draw(pieces().as_ref().unwrap_or(&puzzle.pieces), picture);
            self.spent += OVERHEAD + image.pixels().len() as u32;
            let texture = context.load_texture("tile", image, TextureOptions::LINEAR);
            let size = if let Picture::Plain(size) = picture { Some(size) } else { None };
            let own =
                file.map(|file| Pick { file: Some(file.clone()), ..Pick::nameless(Arc::clone(puzzle)) }).zip(size);
            let reading = own.map(|(pick, size)| {
                self.runner.start(move |_| {
                    Some(to_image(&image::imageops::thumbnail(
                        &pick.own_picture()?.read_as(bitmap::read).ok()?,
                        size,
                        size,
                    )))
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
        Some(tile)
    }
}

/// The picture, and whether it is a stencil.
fn draw(pieces: &[Piece], picture: Picture) -> (ColorImage, bool) {
    let image = |picture: RgbaImage| ColorImage::from_rgba_premultiplied([picture.width() as usize; 2], &picture);
    match picture {
        Picture::Blurred => (image(blurred(pieces, Picture::MARGIN)), true),
        Picture::Plain(size) => (image(stencil(pieces, size, Picture::MARGIN)), true),
        Picture::Solved(size, is_safe, _) => {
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
