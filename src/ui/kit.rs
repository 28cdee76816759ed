//! What every screen draws with: the current palette, the window's size class, and cached pictures.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::RectShape;
use egui::{
    Color32, Context, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, ThemePreference, Ui, Vec2,
    pos2, vec2,
};

use super::direction::is_mirrored;
use super::icon_glyphs::IconGlyphs;
use super::icons::Icon;
use super::theme::{Palette, to_colour32};
use super::thumbnails::{Thumbnails, to_image};
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::library::{Texture, load_texture};
use crate::model::{Piece, Puzzle};
use crate::records::Theme;

/// The side of one repeat of a tiled texture, in points.
const TEXTURE_REPEAT: f32 = 128.0;
/// The texture coordinates of a whole texture.
pub const FULL_UV: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

/// A window that is narrower or lower than this is compact, in points.
const COMPACT_BELOW: Vec2 = vec2(1180.0, 740.0);
/// A window that is less wide than this is narrow, in points.
const NARROW_BELOW: f32 = 620.0;
/// A window that is less high than this is low, in points.
const LOW_BELOW: f32 = 500.0;

struct LoadedTexture {
    handle: TextureHandle,
    /// Whether the picture is only a mask, to be tinted in the colour of text.
    is_stencil: bool,
}

/// The palette, display settings and cached pictures that all widgets draw with.
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Kit {
    pub palette: Palette,
    /// Whether the window is too small for a label on every button.
    pub is_compact: bool,
    /// Whether the window is as narrow as a phone that is held upright.
    pub is_narrow: bool,
    /// Whether the window is as low as a phone on its side.
    pub is_low: bool,
    pub is_in_browser: bool,
    /// Whether a finger has touched the screen, so that there may be no mouse and no keys.
    pub is_touch: bool,
    pub reduces_motion: bool,
    /// Whether each piece shows its number.
    pub has_marks: bool,
    /// Whether pieces have the colour-blind-safe palette.
    pub has_safe_colours: bool,
    /// The puzzle of the round on the screen and the degrees of its card, while it must not be seen upright.
    turned: Option<(Arc<Puzzle>, f64)>,
    pub thumbnails: RefCell<Thumbnails>,
    textures: HashMap<Texture, LoadedTexture>,
    icons: IconGlyphs,
}

impl Kit {
    pub fn new(context: &Context, studio: &Studio) -> Self {
        let mut textures = HashMap::new();
        for (texture, name) in Texture::NAMED {
            let (picture, fault) = load_texture(&studio.library().home, name);
            if let Some(fault) = fault {
                studio.services().events.warn(Message::BuiltInPicture(fault));
            }
            let is_tiled = matches!(texture, Texture::Background | Texture::GameBoard);
            let is_stencil = !is_tiled && picture.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
            let mut image = to_image(&picture);
            if is_stencil {
                image
                    .pixels_mut()
                    .iter_mut()
                    .for_each(|pixel| *pixel = Color32::from_white_alpha(pixel.a() - pixel.r()));
            }
            let options = if is_tiled { TextureOptions::LINEAR_REPEAT } else { TextureOptions::LINEAR };
            let handle = context.load_texture(name, image, options.with_mipmap_mode(Some(TextureFilter::Linear)));
            textures.insert(texture, LoadedTexture { handle, is_stencil });
        }
        let palette = Palette::of(context.theme());
        let (thumbnails, icons) =
            (RefCell::new(Thumbnails::new(studio.services().runner.clone())), IconGlyphs::install(context));
        Self {
            palette,
            is_compact: false,
            is_narrow: false,
            is_low: false,
            is_in_browser: studio.is_in_browser(),
            is_touch: false,
            reduces_motion: false,
            has_marks: false,
            has_safe_colours: false,
            turned: None,
            thumbnails,
            textures,
            icons,
        }
    }

    pub fn begin_frame(&mut self, context: &Context, studio: &Studio) {
        let settings = studio.settings();
        let round = studio.tabs.round().filter(|round| round.picture_degrees() > 0.0);
        self.turned = round.map(|round| (Arc::clone(&round.pick.puzzle), round.picture_degrees()));
        self.is_touch = context.input(egui::InputState::has_touch_screen);
        context.set_theme(match settings.theme {
            Theme::System => context.system_theme().map_or(ThemePreference::Light, Into::into),
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if self.reduces_motion != settings.reduced_motion {
            let seconds = if settings.reduced_motion { 0.0 } else { egui::Style::default().animation_time };
            context.all_styles_mut(|style| style.animation_time = seconds);
        }
        let size = context.content_rect().size();
        (self.palette, self.is_compact) =
            (Palette::of(context.theme()), size.x < COMPACT_BELOW.x || size.y < COMPACT_BELOW.y);
        (self.is_narrow, self.is_low) = (size.x < NARROW_BELOW, size.y < LOW_BELOW);
        (self.reduces_motion, self.has_marks, self.has_safe_colours) =
            (settings.reduced_motion, settings.marks, settings.safe_colours);
        self.thumbnails.get_mut().begin_frame();
    }

    /// The degrees by which a dialog turns its pictures of `puzzle`, because of the round that lies behind it.
    pub fn degrees_of(&self, puzzle: &Puzzle) -> f64 {
        let is_same =
            |turned: &Puzzle| turned.pieces.iter().map(Piece::polygon).eq(puzzle.pieces.iter().map(Piece::polygon));
        self.turned.as_ref().filter(|(turned, _)| is_same(turned)).map_or(0.0, |&(_, degrees)| degrees)
    }

    pub fn is_turned(&self, puzzle: &Puzzle) -> bool {
        self.degrees_of(puzzle) > 0.0
    }

    pub fn colour_of(&self, piece: &Piece, index: usize) -> Color32 {
        if self.has_safe_colours {
            Palette::SAFE[index % Palette::SAFE.len()]
        } else {
            to_colour32(piece.colour_at(index))
        }
    }

    /// Paints a row of three stars around `centre`, one for each level, of which the first `won` are filled.
    pub fn paint_stars(&self, painter: &Painter, centre: Pos2, size: f32, won: usize) {
        for (rank, offset) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
            let (icon, colour) = if rank < won {
                (Icon::STAR, Palette::GOLD)
            } else {
                (Icon::NO_STAR, self.palette.faint.gamma_multiply(0.55))
            };
            self.paint_icon(painter, icon, centre + vec2(offset * size, 0.0), size, colour);
        }
    }

    pub fn paint_background(&self, ui: &Ui, rect: Rect) {
        self.paint_tiled(ui.painter(), Texture::Background, rect, 0, self.palette.background);
    }

    pub fn paint_tiled(&self, painter: &Painter, texture: Texture, rect: Rect, rounding: u8, tint: Color32) {
        let repeats = Rect::from_min_size(Pos2::ZERO, rect.size() / TEXTURE_REPEAT);
        painter.add(RectShape::filled(rect, rounding, tint).with_texture(self.textures[&texture].handle.id(), repeats));
    }

    pub fn paint_icon(&self, painter: &Painter, icon: Icon, centre: Pos2, size: f32, colour: Color32) {
        let scale = painter.pixels_per_point();
        let pixels = (size * scale).round().max(1.0);
        let corner = ((centre.to_vec2() * scale - Vec2::splat(pixels / 2.0)).round() / scale).to_pos2();
        let place = Rect::from_min_size(corner, vec2(pixels, pixels) / scale);
        match if is_mirrored() { icon.mirrored() } else { icon } {
            Icon::Texture(texture) => {
                let LoadedTexture { handle, is_stencil } = &self.textures[&texture];
                let tint = if *is_stencil { colour } else { Color32::from_white_alpha(colour.a()) };
                painter.image(handle.id(), place, FULL_UV, tint);
            }
            Icon::Drawn(drawing) => self.icons.paint(painter, drawing, place, colour),
        }
    }
}
