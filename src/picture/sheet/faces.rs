//! Typefaces: the one that is built in, and those that the computer or the site has for other scripts.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont, Tag};

use crate::format::typeface::INTER;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 600.0;

pub(super) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A shaped glyph. Its lengths are in ems.
pub(super) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The range of bytes in the shaped text that the glyph stands for.
    pub text: Range<usize>,
}

pub(super) struct Face {
    pub bytes: Bytes,
    /// The face's index within its font file.
    pub index: u32,
    /// The weight that the face is set to, if it is a variable font.
    pub weight: f32,
    font: Font,
}

impl Face {
    fn new(bytes: Bytes, index: u32, weight: f32) -> Option<Self> {
        let font =
            Font::new(Arc::clone(&bytes), index)?.instance_builder().variations([(Tag::new(b"wght"), weight)]).build();
        Some(Self { bytes, index, weight, font })
    }

    /// Shapes `words` into glyphs, in their order on the page from left to right.
    pub fn glyphs(&self, words: &str, is_right_to_left: bool) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(words);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        let end = |start: usize| starts.iter().copied().filter(|&next| next > start).min().unwrap_or(words.len());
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

    fn has(&self, letter: char) -> bool {
        self.glyphs(letter.encode_utf8(&mut [0; 4]), false).iter().all(|glyph| glyph.id != 0)
    }
}

pub(super) struct Typefaces {
    /// The faces in use. The first two are the regular and bold weights of the built-in typeface.
    pub all: Vec<Face>,
    chosen: HashMap<(char, bool), Option<usize>>,
    /// The computer's fonts. They are listed only on first need, since that is slow and most worksheets do without.
    #[cfg(not(target_family = "wasm"))]
    installed: Option<(fontique::Collection, fontique::SourceCache)>,
}

impl Typefaces {
    pub fn new() -> Option<Self> {
        Some(Self {
            all: [REGULAR_WEIGHT, BOLD_WEIGHT]
                .into_iter()
                .map(|weight| Face::new(Arc::new(INTER), 0, weight))
                .collect::<Option<_>>()?,
            chosen: HashMap::new(),
            #[cfg(not(target_family = "wasm"))]
            installed: None,
        })
    }

    /// The index of a face that has `letter`, preferring one that is already in use. Returns `None` if no face has it.
    pub fn index_for(&mut self, letter: char, is_bold: bool) -> Option<usize> {
        if let Some(&known) = self.chosen.get(&(letter, is_bold)) {
            return known;
        }
        let weight = if is_bold { BOLD_WEIGHT } else { REGULAR_WEIGHT };
        let found = self.all.iter().position(|face| face.weight.total_cmp(&weight).is_eq() && face.has(letter));
        #[cfg(not(target_family = "wasm"))]
        let found = found.or_else(|| self.take_installed(letter, weight));
        #[cfg(target_family = "wasm")]
        let found = found.or_else(|| self.take_fetched(letter, weight));
        self.chosen.insert((letter, is_bold), found);
        found
    }

    /// Adds a font of the site that has `letter`. If it has yet to be fetched, the worker runs its job again with it.
    #[cfg(target_family = "wasm")]
    fn take_fetched(&mut self, letter: char, weight: f32) -> Option<usize> {
        use crate::format::site_fonts::{font_for, language_fonts};

        let with_letter = |font: &'static [u8]| Face::new(Arc::new(font), 0, weight).filter(|face| face.has(letter));
        let of_language = language_fonts(crate::language::Language::current())?.into_iter().find_map(with_letter);
        self.all.push(of_language.or_else(|| with_letter(font_for(letter)?.1))?);
        Some(self.all.len() - 1)
    }

    #[cfg(not(target_family = "wasm"))]
    fn take_installed(&mut self, letter: char, weight: f32) -> Option<usize> {
        use fontique::{
            Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, GenericFamily, Language, QueryStatus,
            Script, SourceCache,
        };
        use unicode_script::UnicodeScript as _;

        let (collection, cache) = self
            .installed
            .get_or_insert_with(|| (Collection::new(CollectionOptions::default()), SourceCache::default()));
        let script = Script::from_bytes(letter.script().short_name().as_bytes().try_into().ok()?);
        let (mut query, count) = (collection.query(cache), self.all.len());
        query.set_attributes(Attributes { weight: FontWeight::new(weight), ..Attributes::default() });
        // Chinese characters are looked up by a language, and punctuation may come with them.
        let han = ["zh-SG", "zh-TW", "ja", "ko"]
            .map(|tag| FallbackKey::new(Script::from_bytes(*b"Hani"), Language::parse(tag).ok().as_ref()));
        for key in std::iter::once(FallbackKey::new(script, None)).chain(han) {
            query.set_fallbacks(key);
            query.matches_with(|font| {
                let has_letter = font.charmap().and_then(|map| map.map(letter)).is_some_and(|id| id != 0);
                self.all.extend(
                    has_letter.then(|| Face::new(font.blob.clone().into_raw_parts().0, font.index, weight)).flatten(),
                );
                if self.all.len() > count { QueryStatus::Stop } else { QueryStatus::Continue }
            });
            if self.all.len() > count {
                return Some(count);
            }
            query.set_families([GenericFamily::SansSerif]);
        }
        None
    }
}
