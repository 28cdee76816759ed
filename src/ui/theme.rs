//! The colours, fonts and standard sizes of the light and the dark theme.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Shadow, Stroke, Style,
    TextStyle, Theme, vec2,
};

use crate::model::Colour;

/// The side of the smallest thing that a finger is expected to hit, in points. Buttons and fields are this high.
pub const TARGET: f32 = 44.0;
/// The usual gap between neighbouring widgets, in points.
pub const GAP: f32 = 8.0;
/// The gap between widgets that belong together, in points.
pub const SMALL_GAP: f32 = 4.0;
/// The corner radius of buttons, fields and tiles, in points.
pub const ROUNDING: u8 = 10;
pub const CARD_ROUNDING: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub background: Color32,
    pub card: Color32,
    /// The fill of sunken areas, such as fields and tiles, and of what is under the pointer.
    pub well: Color32,
    pub line: Color32,
    pub board: Color32,
    pub figure: Color32,
    pub text: Color32,
    /// The colour of secondary text.
    pub faint: Color32,
    pub accent: Color32,
    /// The colour of text on a fill of the accent colour.
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// The fills of a solved puzzle's tile for little time spent and for much.
    pub solved_heat: [Color32; 2],
    /// The fills of an unfinished puzzle's tile for little time spent and for much.
    pub started_heat: [Color32; 2],
}

pub const fn to_colour32(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const fn rgb(code: u32) -> Color32 {
    let [_, red, green, blue] = code.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[expect(clippy::unreadable_literal, reason = "colours are read as six digits")]
impl Palette {
    const LIGHT: Self = Self {
        background: rgb(0xf5f0e6),
        card: rgb(0xfffdf8),
        well: rgb(0xf1ece1),
        line: rgb(0xded7c7),
        board: rgb(0xede3cf),
        figure: rgb(0x363b52),
        text: rgb(0x2b2e40),
        faint: rgb(0x686c7d),
        accent: rgb(0x1f6f8b),
        on_accent: rgb(0xffffff),
        good: rgb(0x238571),
        bad: rgb(0xc4342b),
        solved_heat: [rgb(0xb5e3b8), rgb(0xdfe78e)],
        started_heat: [rgb(0xf9e9b8), rgb(0xf5b389)],
    };

    const DARK: Self = Self {
        background: rgb(0x16181f),
        card: rgb(0x22252f),
        well: rgb(0x2f333f),
        line: rgb(0x3a3f4e),
        board: rgb(0x2c303d),
        figure: rgb(0xc9c5ba),
        text: rgb(0xebe9e4),
        faint: rgb(0xa2a6b5),
        accent: rgb(0x5bb8d6),
        on_accent: rgb(0x10212a),
        good: rgb(0x56c2a6),
        bad: rgb(0xff8175),
        solved_heat: [rgb(0x24503a), rgb(0x4d5626)],
        started_heat: [rgb(0x4d452b), rgb(0x6e3d26)],
    };

    pub const GOLD: Color32 = rgb(0xeea31c);

    /// Okabe and Ito's colours, which people with any common colour blindness can tell apart, and
    /// more from Paul Tol's light scheme.
    pub const SAFE: [Color32; 12] = [
        rgb(0xd55e00),
        rgb(0x0072b2),
        rgb(0xf0e442),
        rgb(0x009e73),
        rgb(0xcc79a7),
        rgb(0xe69f00),
        rgb(0x56b4e9),
        rgb(0xffaabb),
        rgb(0x99ddff),
        rgb(0xaaaa00),
        rgb(0xdddddd),
        rgb(0xee8866),
    ];

    pub fn of(theme: Theme) -> Self {
        if theme == Theme::Dark { Self::DARK } else { Self::LIGHT }
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Sets a variable font to the weight of `family`.
pub fn weighted(font: FontData, family: &FontFamily) -> FontData {
    let weight = if *family == bold(0.0).family { 640.0 } else { 440.0 };
    font.tweak(FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() })
}

pub fn install(context: &Context, typeface: &[u8]) {
    // Letters that the typeface lacks come from the system's fonts, or in a browser from the site's.
    let mut fonts = FontDefinitions::default();
    for (name, family) in [("regular", regular(0.0).family), ("bold", bold(0.0).family)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(weighted(FontData::from_owned(typeface.to_vec()), &family)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    context.set_fonts(fonts);
    for theme in [Theme::Light, Theme::Dark] {
        context.style_mut_of(theme, |style| restyle(style, &Palette::of(theme)));
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Small, regular(12.0)),
    ]);
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.tooltip_width = 320.0;
    style.interaction.selectable_labels = false;
    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
        (palette.card, palette.background, palette.well);
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.menu_corner_radius = CornerRadius::same(ROUNDING);
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(46) };
    visuals.weak_text_color = Some(palette.faint);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(2.0, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    // A blinking cursor would repaint a window in which nothing happens.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for widget in [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        (widget.fg_stroke.color, widget.bg_stroke) = (palette.text, Stroke::new(1.0, palette.line));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(ROUNDING), 0.0);
    }
}
