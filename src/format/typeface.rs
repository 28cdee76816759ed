//! The typeface that is built in.

/// The font file of Inter, with the weights from 400 up. The build script has removed its other variations.
pub static INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

#[cfg(test)]
mod tests {
    use skrifa::instance::Size;
    use skrifa::outline::pen::SvgPen;
    use skrifa::{FontRef, MetadataProvider as _};

    #[test]
    fn every_glyph_is_drawn_as_the_whole_typeface_draws_it() {
        let outlines = |bytes, weight: f32| -> Vec<String> {
            let font = FontRef::new(bytes).unwrap();
            let location = font.axes().location([("wght", weight)]);
            let drawn = |(_, glyph): (_, skrifa::OutlineGlyph<'_>)| {
                let mut pen = SvgPen::new();
                glyph.draw((Size::unscaled(), &location), &mut pen).unwrap();
                pen.to_string()
            };
            font.outline_glyphs().iter().map(drawn).collect()
        };
        let whole = damascene_fonts_inter::INTER_VARIABLE;
        assert!(outlines(super::INTER, 650.0) == outlines(whole, 650.0) && super::INTER != whole);
    }
}
