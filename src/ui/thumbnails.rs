//! Small pictures of puzzles, drawn when they first come into sight and then cached.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use image::RgbaImage;

use crate::app::jobs::{Job, Runner, finished};
use crate::format::bitmap;
use crate::game::Score;
use crate::geometry::{Point, Pose};
use crate::library::Pick;
use crate::model::{Colour, Piece, Puzzle, posed};
use crate::picture::{blurred, coloured, coloured_task, stencil};
use crate::storage::Place;
use crate::ui::theme::Palette;

/// The longest side of a texture, in pixels. A user's picture is scaled down to this, which every graphics card takes.
const MAX_TEXTURE_SIDE: u32 = 1024;
/// The number of pixels after which a frame draws no more thumbnails. The others follow in the next frames.
const MAX_PIXELS_PER_FRAME: u32 = 40_000;
/// The fixed cost of drawing one thumbnail, counted as this many pixels of the frame's budget.
const OVERHEAD_PIXELS: u32 = 6000;
/// The number of cached thumbnails above which those that the last frame did not use are dropped.
const MAX_CACHED: usize = 400;
/// The side of an author's picture on the card, in pixels.
const CARD_PICTURE_SIDE: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThumbnailKind {
    Blurred,
    /// The unsolved puzzle, or the author's picture if there is one, with a side of this many pixels.
    Plain(u32),
    /// The puzzle in its author's colours and with its given pieces marked, with a side of this many pixels.
    Coloured(u32),
    /// The coloured pieces, with a side of `size` pixels. They lie as in the win `win_id`, or else as the author has
    /// them.
    Solved {
        size: u32,
        has_safe_colours: bool,
        win_id: Option<u32>,
    },
}

impl ThumbnailKind {
    /// The share of a thumbnail's side that is left clear at each edge.
    pub const MARGIN: f64 = 0.12;
}

/// What a thumbnail shows.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub puzzle: &'a Arc<Puzzle>,
    /// The file beside which the author's picture is looked for.
    pub file: Option<&'a Place>,
    /// The degrees by which the figure is turned.
    pub degrees: f64,
}

impl<'a> Subject<'a> {
    pub fn of(puzzle: &'a Arc<Puzzle>) -> Self {
        Self { puzzle, file: None, degrees: 0.0 }
    }
}

struct Thumbnail {
    /// The puzzle, kept alive so that no other puzzle gets its address, which is the cache's key.
    _puzzle: Arc<Puzzle>,
    texture: TextureHandle,
    is_stencil: bool,
    last_used_frame: u64,
    /// The job that reads the author's picture. That picture, if there is one, replaces the silhouette.
    reading: Option<Job<Option<ColorImage>>>,
}

/// The cache of thumbnails, which draws only a few new ones in each frame.
pub struct Thumbnails {
    runner: Runner,
    /// The thumbnails, keyed by the puzzle's address in memory, their kind and the bits of their degrees.
    cache: HashMap<(usize, ThumbnailKind, u64), Thumbnail>,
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

    /// The puzzles that the last frame showed, each with the degrees by which it was turned.
    #[cfg(test)]
    pub fn shown(&self) -> Vec<(Arc<Puzzle>, f64)> {
        let shown = self.cache.iter().filter(|(_, thumbnail)| thumbnail.last_used_frame == self.frame);
        shown
            .map(|(&(.., bits), Thumbnail { _puzzle: puzzle, .. })| (Arc::clone(puzzle), f64::from_bits(bits)))
            .collect()
    }

    /// Returns the picture that the author put beside the puzzle's file, or `None` if there is none or it is not read
    /// yet.
    pub fn authors_picture(&mut self, context: &Context, pick: &Pick) -> Option<TextureId> {
        // The picture of a mirror task is likely to show its other half.
        let file = pick.file.as_ref().filter(|_| !pick.puzzle.task.is_mirror)?;
        let kind = ThumbnailKind::Plain(CARD_PICTURE_SIDE);
        let subject = Subject { file: Some(file), ..Subject::of(&pick.puzzle) };
        let thumbnail = self.get_or_draw(context, subject, kind, || None)?;
        (!thumbnail.is_stencil).then(|| thumbnail.texture.id())
    }

    /// Returns the texture and tint of the coloured pieces, as `win` has them or else as the author has. Returns `None`
    /// until a frame has time to draw them.
    pub fn solved(
        &mut self,
        context: &Context,
        subject: Subject<'_>,
        win: Option<&Score>,
        size: u32,
        has_safe_colours: bool,
    ) -> Option<(TextureId, Color32)> {
        let pieces = || win.and_then(|win| win.arranged(subject.puzzle));
        self.get_or_draw(
            context,
            subject,
            ThumbnailKind::Solved { size, has_safe_colours, win_id: win.map(|win| win.id) },
            pieces,
        )
        .map(|thumbnail| (thumbnail.texture.id(), Color32::WHITE))
    }

    /// Returns the texture of a thumbnail and its tint, which is `ink` for a silhouette. Returns `None` until a frame
    /// has time to draw it. The author's picture is left out if it would hide given pieces, or show upright a figure
    /// that is to be turned.
    pub fn get(
        &mut self,
        context: &Context,
        subject: Subject<'_>,
        kind: ThumbnailKind,
        ink: Color32,
    ) -> Option<(TextureId, Color32)> {
        let file = subject.file.filter(|_| !subject.puzzle.has_given() && subject.degrees <= 0.0);
        let thumbnail = self.get_or_draw(context, Subject { file, ..subject }, kind, || None)?;
        Some((thumbnail.texture.id(), if thumbnail.is_stencil { ink } else { Color32::WHITE }))
    }

    fn get_or_draw(
        &mut self,
        context: &Context,
        Subject { puzzle, file, degrees }: Subject<'_>,
        kind: ThumbnailKind,
        pieces: impl FnOnce() -> Option<Vec<Piece>>,
    ) -> Option<&Thumbnail> {
        let key = (Arc::as_ptr(puzzle).addr(), kind, degrees.to_bits());
        if !self.cache.contains_key(&key) {
            if self.pixels_drawn >= MAX_PIXELS_PER_FRAME {
                context.request_repaint();
                return None;
            }
            let (image, is_stencil) = if degrees > 0.0 {
                let turned = |pieces: &[Piece]| posed(pieces, Pose::new(Point::ZERO, degrees, false));
                let turned_puzzle = Puzzle { pieces: turned(&puzzle.pieces), ..Puzzle::clone(puzzle) };
                draw(&turned_puzzle, pieces().as_deref().map(turned), kind)
            } else {
                draw(puzzle, pieces(), kind)
            };
            self.pixels_drawn += OVERHEAD_PIXELS + image.pixels().len() as u32;
            let texture = context.load_texture("tile", image, TextureOptions::LINEAR);
            let size = if let ThumbnailKind::Plain(size) = kind { Some(size) } else { None };
            let pick_and_size =
                file.map(|file| Pick { file: Some(file.clone()), ..Pick::nameless(Arc::clone(puzzle)) }).zip(size);
            let reading = pick_and_size.map(|(pick, size)| {
                self.runner.start(move |_| {
                    Some(to_image(&image::imageops::thumbnail(
                        &pick.authors_picture()?.read_as(bitmap::read).ok()?,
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

/// Draws a thumbnail of `puzzle`, which the player has solved with the pieces `won`. Returns the image, and whether it
/// is a stencil that needs a tint.
fn draw(puzzle: &Puzzle, won: Option<Vec<Piece>>, kind: ThumbnailKind) -> (ColorImage, bool) {
    let image = |picture: RgbaImage| ColorImage::from_rgba_premultiplied([picture.width() as usize; 2], &picture);
    match kind {
        ThumbnailKind::Blurred => (image(blurred(puzzle, ThumbnailKind::MARGIN)), true),
        ThumbnailKind::Plain(size) => (image(stencil(puzzle, size, ThumbnailKind::MARGIN)), true),
        ThumbnailKind::Coloured(size) => (image(coloured_task(puzzle, size, ThumbnailKind::MARGIN)), false),
        ThumbnailKind::Solved { size, has_safe_colours, .. } => {
            let mut pieces = won.unwrap_or_else(|| puzzle.pieces.clone());
            for (piece, safe) in pieces.iter_mut().zip(Palette::SAFE.iter().cycle()).filter(|_| has_safe_colours) {
                piece.colour = Some(Colour([safe.r(), safe.g(), safe.b()]));
            }
            (image(coloured(&pieces, size, ThumbnailKind::MARGIN)), false)
        }
    }
}

/// Converts a picture as read from a file, not premultiplied and of any size, to an image that fits in a texture.
pub fn to_image(picture: &RgbaImage) -> ColorImage {
    let (width, height) = picture.dimensions();
    let shrink = width.max(height).div_ceil(MAX_TEXTURE_SIDE);
    match shrink {
        0 => ColorImage::filled([1, 1], Color32::WHITE),
        1 => ColorImage::from_rgba_unmultiplied([width as usize, height as usize], picture),
        _ => to_image(&image::imageops::thumbnail(picture, (width / shrink).max(1), (height / shrink).max(1))),
    }
}
