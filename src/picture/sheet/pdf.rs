//! Pages as a PDF: paths, and text in an embedded subset of the typeface.

use damascene_fonts_inter::INTER_VARIABLE;
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::lettering::{Glyph, Lettering, WEIGHTS};
use super::page::Mark;
use super::{POINT, Text, Worksheet};
use crate::format::Cause;
use crate::geometry::Point;
use crate::model::Colour;

impl Worksheet {
    pub fn to_pdf(&self) -> Result<Vec<u8>, Cause> {
        let fonts = WEIGHTS.map(|weight| Font::new_variable(INTER_VARIABLE.into(), 0, &[(Tag::new(b"wght"), weight)]));
        let ([Some(regular), Some(bold)], Some(lettering)) = (fonts, Lettering::new()) else {
            return Err(Cause::NoTypeface);
        };
        let mut document = Document::new();
        let title = self.title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        document.set_metadata(Metadata::new().title(title).creator("Tangram".to_owned()));
        for page in &self.pages {
            let size = in_points(page.size);
            let mut sheet =
                document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or(Cause::NothingToPrint)?);
            let mut surface = sheet.surface();
            for mark in &page.marks {
                draw_mark(&mut surface, mark);
            }
            for text in &page.texts {
                draw_text(&mut surface, text, if text.is_bold { &bold } else { &regular }, &lettering);
            }
            surface.finish();
            sheet.finish();
        }
        document.finish().map_err(|error| Cause::NoPdf(error.to_string()))
    }
}

fn draw_mark(surface: &mut Surface<'_>, mark: &Mark) {
    let mut builder = PathBuilder::new();
    for ring in &mark.rings {
        for (index, corner) in ring.corners.iter().copied().map(in_points).enumerate() {
            if index == 0 { builder.move_to(corner.x, corner.y) } else { builder.line_to(corner.x, corner.y) }
        }
        builder.close();
    }
    surface.set_fill(mark.fill.map(fill));
    surface.set_stroke(mark.line.map(|(colour, width)| Stroke {
        paint: paint(colour),
        width: (width / POINT) as f32,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}

fn draw_text(surface: &mut Surface<'_>, text: &Text, font: &Font, lettering: &Lettering) {
    let placed = |Glyph { id, advance, offset: [x, y], text }| {
        KrillaGlyph::new(GlyphId::new(id), advance, x, y, 0.0, text, None)
    };
    let glyphs: Vec<KrillaGlyph> = lettering.glyphs(&text.words, text.is_bold).into_iter().map(placed).collect();
    surface.set_fill(Some(fill(text.colour)));
    surface.set_stroke(None);
    surface.draw_glyphs(in_points(text.at), &glyphs, font.clone(), &text.words, text.size as f32, false);
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

/// Grey is given as grey, so that a printer needs no coloured ink for it.
fn paint(Colour([red, green, blue]): Colour) -> Paint {
    if red == green && green == blue { luma::Color::new(red).into() } else { rgb::Color::new(red, green, blue).into() }
}

fn in_points(point: Point) -> krilla::geom::Point {
    krilla::geom::Point::from_xy((point.x / POINT) as f32, (point.y / POINT) as f32)
}
