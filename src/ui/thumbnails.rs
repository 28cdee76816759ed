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
const MAX_TEXTURE_SIDE: u32 = 1024;
/// Pixels that are drawn in one frame, at most. The other pictures follow in the next frames.
const MAX_PIXELS_PER_FRAME: u32 = 40_000;
/// What one picture costs beside its pixels, counted as so many more.
const OVERHEAD_PIXELS: u32 = 6000;
/// Past this many pictures, those that were not in the last frame are dropped.
const MAX_CACHED: usize = 400;
/// Pixels a side of an author's own picture on the card.
const CARD_PICTURE_SIDE: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThumbnailKind {
    Blurred,
    /// The silhouette, or the author's own picture, at this many pixels a side.
    Plain(u32),
    /// The pieces; in the colour-blind-safe palette or not; as the win with this id has them.
    Solved {
        size: u32,
        has_safe_colours: bool,
        win_id: Option<u32>,
    },
}

impl ThumbnailKind {
    /// The share of the side that is clear around a figure.
    pub const MARGIN: f64 = 0.12;
}

struct Thumbnail {
    /// Held so that its address, which is the key, is not used for another.
    _puzzle: Arc<Puzzle>,
    texture: TextureHandle,
    is_stencil: bool,
    last_used_frame: u64,
    /// The author's own picture, which takes its place once it is read, if there is one.
    reading: Option<Job<Option<ColorImage>>>,
}

pub struct Thumbnails {
    runner: Runner,
    cache: HashMap<(usize, ThumbnailKind), Thumbnail>,
    frame: u64,
    pixels_drawn: u32,
}

impl Thumbnails {
    pub fn new(runner: Runner) -> Self {
        Self { runner, cache: HashMap::new(), frame: 0, pixels_drawn: 0 }
    }

    pub fn begin_frame(&mut self) {
        if self.cache.len() > MAX_CACHED {
            self.cache.retain(|_, thumbnail| thumbnail.last_used_frame == self.frame);
        }
        (self.frame, self.pixels_drawn) = (self.frame + 1, 0);
    }

    /// The author's own picture, once it is read, if there is one.
    pub fn authors_picture(&mut self, context: &Context, pick: &Pick) -> Option<TextureId> {
        let (texture, tint) = self.get(
            context,
            &pick.puzzle,
            Some(pick.file.as_ref()?),
            ThumbnailKind::Plain(CARD_PICTURE_SIDE),
            Color32::BLACK,
        )?;
        (tint == Color32::WHITE).then_some(texture)
    }

    /// The pieces as a win has them, or else as the author has.
    pub fn solved(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        win: Option<&Score>,
        size: u32,
        has_safe_colours: bool,
    ) -> Option<(TextureId, Color32)> {
        let pieces = || win.and_then(|win| win.arranged(puzzle));
        self.get_or_draw(
            context,
            puzzle,
            None,
            ThumbnailKind::Solved { size, has_safe_colours, win_id: win.map(|win| win.id) },
            pieces,
        )
        .map(|thumbnail| (thumbnail.texture.id(), Color32::WHITE))
    }

    /// The picture and its tint, given the colour of ink; none until a frame has time for it.
    pub fn get(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        file: Option<&Place>,
        kind: ThumbnailKind,
        ink: Color32,
    ) -> Option<(TextureId, Color32)> {
        let thumbnail = self.get_or_draw(context, puzzle, file, kind, || None)?;
        Some((thumbnail.texture.id(), if thumbnail.is_stencil { ink } else { Color32::WHITE }))
    }

    fn get_or_draw(
        &mut self,
        context: &Context,
        puzzle: &Arc<Puzzle>,
        file: Option<&Place>,
        kind: ThumbnailKind,
        pieces: impl FnOnce() -> Option<Vec<Piece>>,
    ) -> Option<&Thumbnail> {
        let key = (Arc::as_ptr(puzzle).addr(), kind);
        if !self.cache.contains_key(&key) {
            if self.pixels_drawn >= MAX_PIXELS_PER_FRAME {
                context.request_repaint();
                return None;
            }
            let (image, is_stencil) = draw(pieces().as_ref().unwrap_or(&puzzle.pieces), kind);
            self.pixels_drawn += OVERHEAD_PIXELS + image.pixels().len() as u32;
            let texture = context.load_texture("tile", image, TextureOptions::LINEAR);
            let size = if let ThumbnailKind::Plain(size) = kind { Some(size) } else { None };
            let pick_and_size =
                file.map(|file| Pick { file: Some(file.clone()), ..Pick::nameless(Arc::clone(puzzle)) }).zip(size);
            let reading = pick_and_size.map(|(pick, size)| {
                self.runner.start(move |_| {
                    Some(to_image(&image::imageops::thumbnail(
                        &pick.own_picture()?.read_as(bitmap::read).ok()?,
                        size,
                        size,
                    )))
                })
            });
            self.cache.insert(
                key,
                Thumbnail { _puzzle: Arc::clone(puzzle), texture, is_stencil, last_used_frame: 0, reading },
            );
        }
        let thumbnail = self.cache.get_mut(&key)?;
        thumbnail.last_used_frame = self.frame;
        if let Some(Some(image)) = finished(&mut thumbnail.reading) {
            thumbnail.texture.set(image, TextureOptions::LINEAR);
            thumbnail.is_stencil = false;
        }
        Some(thumbnail)
    }
}

/// The picture, and whether it is a stencil.
fn draw(pieces: &[Piece], kind: ThumbnailKind) -> (ColorImage, bool) {
    let image = |picture: RgbaImage| ColorImage::from_rgba_premultiplied([picture.width() as usize; 2], &picture);
    match kind {
        ThumbnailKind::Blurred => (image(blurred(pieces, ThumbnailKind::MARGIN)), true),
        ThumbnailKind::Plain(size) => (image(stencil(pieces, size, ThumbnailKind::MARGIN)), true),
        ThumbnailKind::Solved { size, has_safe_colours, .. } => {
            let mut pieces = pieces.to_vec();
            for (piece, safe) in pieces.iter_mut().zip(Palette::SAFE.iter().cycle()).filter(|_| has_safe_colours) {
                piece.colour = Some(Colour([safe.r(), safe.g(), safe.b()]));
            }
            (image(coloured(&pieces, size, ThumbnailKind::MARGIN)), false)
        }
    }
}

/// A picture as a file holds it: not premultiplied, and of any size.
pub fn to_image(picture: &RgbaImage) -> ColorImage {
    let (width, height) = picture.dimensions();
    let shrink = width.max(height).div_ceil(MAX_TEXTURE_SIDE);
    match shrink {
        0 => ColorImage::filled([1, 1], Color32::WHITE),
        1 => ColorImage::from_rgba_unmultiplied([width as usize, height as usize], picture),
        _ => to_image(&image::imageops::thumbnail(picture, (width / shrink).max(1), (height / shrink).max(1))),
    }
}
