//! Text in the one typeface that is built in: its glyphs, its width, and what it cannot draw.

use std::collections::BTreeSet;
use std::ops::Range;

use damascene_fonts_inter::INTER_VARIABLE;
use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont, Tag};

use super::POINT;

/// Of regular and of bold type.
pub(super) const WEIGHTS: [f32; 2] = [400.0, 600.0];
/// What is drawn for a character that the typeface lacks.
const STAND_IN: char = '□';
/// More characters than fit across any page.
const LONGEST: usize = 400;
/// The share of its size that type may shrink to before it is cut short.
const SMALLEST: f64 = 0.75;

/// Lengths are in ems.
pub(super) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The bytes of the text that it stands for.
    pub text: Range<usize>,
}

pub(super) struct Lettering {
    fonts: [Font; 2],
    /// The characters that were asked for and cannot be drawn.
    pub missing: BTreeSet<char>,
}

impl Lettering {
    pub fn new() -> Option<Self> {
        let font = Font::new(INTER_VARIABLE, 0)?;
        let fonts = WEIGHTS.map(|weight| font.instance_builder().variations([(Tag::new(b"wght"), weight)]).build());
        Some(Self { fonts, missing: BTreeSet::new() })
    }

    pub fn glyphs(&self, words: &str, is_bold: bool) -> Vec<Glyph> {
        let (font, mut buffer) = (&self.fonts[usize::from(is_bold)], Buffer::new());
        buffer.push_str(words);
        // The typeface has no script that runs the other way.
        buffer.set_direction(Direction::LeftToRight);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let ems = |units: i32| units as f32 / f32::from(font.units_per_em());
        let starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        let end = |start: usize| starts.iter().copied().find(|&next| next > start).unwrap_or(words.len());
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(&starts);
        placed
            .map(|((info, place), &start)| Glyph {
                id: info.glyph_id,
                advance: ems(place.x_advance),
                offset: [place.x_offset, place.y_offset].map(ems),
                text: start..end(start),
            })
            .collect()
    }

    pub fn width(&self, words: &str, size: f64, is_bold: bool) -> f64 {
        self.glyphs(words, is_bold).iter().map(|glyph| f64::from(glyph.advance)).sum::<f64>() * size * POINT
    }

    /// The words as one line that can be drawn within `room`, and its size: smaller first, then cut short.
    pub fn fitted(&mut self, words: &str, size: f64, is_bold: bool, room: f64) -> (String, f64) {
        let words = self.drawable(words);
        let fitting = size * room / self.width(&words, size, is_bold).max(room);
        if fitting >= SMALLEST * size {
            return (words, fitting);
        }
        let size = SMALLEST * size;
        let mut left = (room - self.width("…", size, is_bold)) / (size * POINT);
        let first_out = self.glyphs(&words, is_bold).into_iter().find(|glyph| {
            left -= f64::from(glyph.advance);
            left < 0.0
        });
        (format!("{}…", words[..first_out.map_or(words.len(), |glyph| glyph.text.start)].trim_end()), size)
    }

    fn drawable(&mut self, words: &str) -> String {
        let spaced = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
        let words: String = words.chars().take(LONGEST).map(spaced).collect();
        let is_lacking = |c: char| self.glyphs(c.encode_utf8(&mut [0; 4]), false).iter().any(|glyph| glyph.id == 0);
        let lacking: BTreeSet<char> = words.chars().filter(|&c| !c.is_ascii() && is_lacking(c)).collect();
        let words = words.replace(|c: char| lacking.contains(&c), STAND_IN.encode_utf8(&mut [0; 4]));
        self.missing.extend(lacking);
        words
    }
}
