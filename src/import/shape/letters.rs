//! Typed letters as a shape, in the heaviest weight of the typeface that is built in.

use skrifa::instance::Size;
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider as _};

use crate::format::typeface::INTER;
use crate::format::{Cause, svg};
use crate::geometry::{Outline, Point};
use crate::model::CLASSIC_AREA;

/// The most letters in one shape. With more, each would get too few pieces to be legible.
const MAX_LETTERS: usize = 6;
const FONT_WEIGHT: f32 = 900.0;
/// The extra space between two letters, in ems.
const LETTER_SPACING: f64 = 0.03;

/// The outline of `text` in heavy type, scaled to the classic area and centred on the origin.
pub fn shape_of_letters(text: &str) -> Result<Outline, Cause> {
    let font = FontRef::new(INTER).map_err(|_| Cause::NoTypeface)?;
    let (location, size) = (font.axes().location([("wght", FONT_WEIGHT)]), Size::new(1000.0));
    let (mut rings, mut left) = (Vec::new(), 0.0);
    if text.trim().chars().count() > MAX_LETTERS {
        return Err(Cause::ManyLetters(MAX_LETTERS));
    }
    for letter in text.trim().chars() {
        let (id, mut pen) = (font.charmap().map(letter).ok_or(Cause::NoLetter(letter))?, SvgPen::new());
        let glyph = font.outline_glyphs().get(id).ok_or(Cause::NoLetter(letter))?;
        glyph.draw(DrawSettings::unhinted(size, &location), &mut pen).map_err(|_| Cause::NoLetter(letter))?;
        rings.extend(
            svg::subpaths(pen.as_ref())?
                .iter()
                .map(|(contour, _)| contour.ring.map(|at| Point::new(left + at.x, -at.y))),
        );
        left +=
            f64::from(font.glyph_metrics(size, &location).advance_width(id).unwrap_or(0.0)) + 1000.0 * LETTER_SPACING;
    }
    let shape = Some(Outline::wound_by(&rings)).filter(|shape| shape.area() > 0.0).ok_or(Cause::Blank)?;
    Ok(shape.sized(CLASSIC_AREA, Point::ZERO))
}
