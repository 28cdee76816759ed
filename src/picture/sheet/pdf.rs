//! Pages as a PDF: paths, and text in embedded subsets of the typefaces.

use std::sync::Arc;

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::PathBuilder;
use krilla::metadata::{Metadata, TextDirection};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::faces::Glyph;
use super::lettering::Lettering;
use super::page::Mark;
use super::{POINT, Text, Worksheet};
use crate::format::Cause;
use crate::geometry::Point;
use crate::language::Language;
use crate::language::characters::is_invisible;
use crate::model::Colour;

impl Worksheet {
    /// Makes the PDF. The current language must be the one that the sheet was laid out in.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Cause> {
        let (mut lettering, mut fonts) = (Lettering::new().ok_or(Cause::NoTypeface)?, Vec::new());
        let mut document = Document::new();
        let title = self.title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        let language = Language::current();
        let direction =
            if language.is_right_to_left() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        let metadata = Metadata::new().title(title.replace(is_invisible, "")).creator("Tangram".to_owned());
        document.set_metadata(metadata.language(language.tag().to_owned()).text_direction(direction));
        for page in &self.pages {
            let size = in_points(page.size);
            let mut sheet =
                document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or(Cause::NothingToPrint)?);
            let mut surface = sheet.surface();
            for mark in &page.marks {
                draw_mark(&mut surface, mark);
            }
            for text in &page.texts {
                draw_text(&mut surface, text, &mut fonts, &mut lettering)?;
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

/// Draws `text`. `fonts` caches a PDF font for each face of `lettering`, and is extended as faces are added.
fn draw_text(
    surface: &mut Surface<'_>,
    text: &Text,
    fonts: &mut Vec<Font>,
    lettering: &mut Lettering,
) -> Result<(), Cause> {
    let (runs, mut at) = (lettering.runs(&text.words, text.is_bold), text.at);
    for face in &lettering.faces.all[fonts.len()..] {
        let font = Font::new_variable(Arc::clone(&face.bytes).into(), face.index, &[(Tag::new(b"wght"), face.weight)]);
        fonts.push(font.ok_or(Cause::NoTypeface)?);
    }
    let placed = |Glyph { id, advance, offset: [x, y], text }| {
        KrillaGlyph::new(GlyphId::new(id), advance, x, y, 0.0, text, None)
    };
    surface.set_fill(Some(fill(text.colour)));
    surface.set_stroke(None);
    for run in runs {
        let width = run.width() * text.size * POINT;
        let glyphs: Vec<KrillaGlyph> = run.glyphs.into_iter().map(placed).collect();
        surface.draw_glyphs(
            in_points(at),
            &glyphs,
            fonts[run.face].clone(),
            &text.words[run.text],
            text.size as f32,
            false,
        );
        at.x += width;
    }
    Ok(())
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
