//! Paints drawn icons as glyphs of egui's font atlas. With a texture of its own, each icon would cost two more draw
//! calls, which is what a frame in a browser spends most time on.

use std::sync::{Arc, Mutex};

use egui::emath::TSTransform;
use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};
use egui::{Color32, ColorImage, Context, Painter, Rect, Shape, Vec2};

use super::theme::regular;
use crate::picture::icon;
use crate::sync::locked;

/// The width of the lines of a drawn icon, in units of the icons' grid of 24 by 24.
const PEN_WIDTH: f32 = 1.9;
/// The character that stands for the first icon. It starts a plane of Unicode that is for private use.
const FIRST_CHARACTER: u32 = 0x10_0000;
/// The side of the largest glyph, in pixels. A larger icon is enlarged from that.
const MAX_PIXELS: f32 = 384.0;

/// The drawings that have been painted, in the order of the characters that stand for them.
pub struct IconGlyphs(Arc<Mutex<Vec<&'static str>>>);

impl IconGlyphs {
    pub fn install(context: &Context) -> Self {
        let drawings = Arc::new(Mutex::new(Vec::new()));
        let known = Arc::clone(&drawings);
        let rasterize = move |request: &GlyphRasterizerRequest<'_>| {
            let index = u32::from(request.cluster.chars().next()?).checked_sub(FIRST_CHARACTER)?;
            let (drawing, pixels) = (*locked(&known).get(index as usize)?, request.font_size_px.round());
            let ink = icon::ink(drawing, PEN_WIDTH, pixels as u32).into_iter().map(Color32::from_white_alpha);
            let image = ColorImage::new([pixels as usize; 2], ink.collect());
            Some(RasterizedGlyph {
                bitmap: GlyphBitmap { image, offset_px: Vec2::ZERO, is_color: false },
                advance_px: pixels,
            })
        };
        context.add_glyph_rasterizer(GlyphRasterizer::new("icons", rasterize).with_priority(FontPriority::Highest));
        Self(drawings)
    }

    /// Paints the icon with the path `drawing` into the square `place`, which must lie on whole pixels.
    pub fn paint(&self, painter: &Painter, drawing: &'static str, place: Rect, colour: Color32) {
        let size = place.width().min(MAX_PIXELS / painter.pixels_per_point());
        let glyph = painter.layout_no_wrap(self.character_of(drawing).into(), regular(size), Color32::PLACEHOLDER);
        let mut shape = Shape::galley(place.min - glyph.mesh_bounds.min.to_vec2(), glyph, colour);
        if size < place.width() {
            let scaling = place.width() / size;
            shape.transform(TSTransform::new((1.0 - scaling) * place.min.to_vec2(), scaling));
        }
        painter.add(shape);
    }

    fn character_of(&self, drawing: &'static str) -> char {
        let mut drawings = locked(&self.0);
        let index = drawings.iter().position(|&known| known == drawing).unwrap_or_else(|| {
            drawings.push(drawing);
            drawings.len() - 1
        });
        char::from_u32(FIRST_CHARACTER + index as u32).unwrap_or_default()
    }
}
