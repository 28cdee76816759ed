//! The site's files of languages, and of fonts for the letters that Inter lacks. `web/tools/fonts.js` makes them.
//!
//! Unpacked, such a file is a row of parts, each after its length in four bytes with the lowest first.
//!
//! | File | Contents |
//! |---|---|
//! | `language-TAG` | The language's Fluent text, and then the fonts that this text needs |
//! | `font-SCRIPT` | The one font of a script whose letters are shaped together |
//! | `font-TAG-NUMBER` | A slice of the font for Chinese, Japanese or Korean |
//! | `letters.txt` | Plain text. Each line has the name of one of the files above, a space and that file's letters. |

#[cfg(any(test, target_family = "wasm"))]
use crate::fetched;
use crate::language::Language;

pub const LETTER_LIST: &str = "letters.txt";

pub fn language_file(language: Language) -> String {
    format!("language-{}", language.tag())
}

/// Whether it is worth looking for a font with `letter`. Inter has the Latin, Greek and Cyrillic letters and the usual
/// symbols, and a browser draws emoji itself.
pub fn may_need_font(letter: char) -> bool {
    !matches!(u32::from(letter), 0..0x530 | 0x1d00..0x2e80 | 0xfe00..0xfe10 | 0x1_f000..0x2_0000)
}

/// Returns the names of the files in the letter `list`, each with its letters.
fn listed(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.lines().filter_map(|line| line.split_once(' '))
}

pub fn letters_in<'a>(list: &'a str, file_name: &str) -> &'a str {
    listed(list).find(|&(name, _)| name == file_name).map_or("", |(_, letters)| letters)
}

/// Finds a font with `letter` in the letter `list`. One that is made for the language `tag` comes first, since Chinese
/// and Japanese give some letters different shapes.
pub fn font_file<'a>(list: &'a str, letter: char, tag: &str) -> Option<&'a str> {
    let with_letter = listed(list).filter(|(name, letters)| name.starts_with("font-") && letters.contains(letter));
    let own_start = format!("font-{tag}-");
    with_letter.map(|(name, _)| name).min_by_key(|name| !name.starts_with(&own_start))
}

#[cfg(any(test, target_family = "wasm"))]
pub fn parts(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = file.split_first_chunk()?;
        let part;
        (part, file) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(part)
    })
}

/// Returns the fonts that come with `language`, or `None` if they have yet to be fetched.
#[cfg(any(test, target_family = "wasm"))]
pub fn language_fonts(language: Language) -> Option<Vec<&'static [u8]>> {
    let file = if language == Language::ENGLISH { &[] } else { fetched::file(&language_file(language))? };
    Some(parts(file).skip(1).collect())
}

/// Returns the name and the bytes of a font with `letter`, or `None` if there is none or it has yet to be fetched.
#[cfg(any(test, target_family = "wasm"))]
pub fn font_for(letter: char) -> Option<(&'static str, &'static [u8])> {
    if !may_need_font(letter) {
        return None;
    }
    let name = font_file(str::from_utf8(fetched::file(LETTER_LIST)?).ok()?, letter, Language::current().tag())?;
    Some((name, parts(fetched::file(name)?).next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "font-thai กข\nfont-zh-Hans-119 们直\nfont-ja-119 直駅\nlanguage-ja 直猫\n";

    #[test]
    fn a_letter_comes_from_the_languages_own_font_or_else_from_the_first() {
        let found = [('直', "ja"), ('直', "en"), ('们', "ja"), ('猫', "ja")];
        let expected = [Some("font-ja-119"), Some("font-zh-Hans-119"), Some("font-zh-Hans-119"), None];
        assert_eq!(found.map(|(letter, tag)| font_file(LIST, letter, tag)), expected);
    }

    #[test]
    fn only_a_letter_of_another_script_fetches_the_list_and_then_its_font() {
        assert_eq!(['ł', '→', '🙂'].map(font_for), [None; 3]);
        assert_eq!((language_fonts(Language::ENGLISH), fetched::take_wanted()), (Some(Vec::new()), Vec::new()));
        for (name, bytes) in [(LETTER_LIST, LIST.as_bytes()), ("font-thai", b"\x02\0\0\0ab")] {
            assert_eq!((font_for('ก'), fetched::take_wanted()), (None, vec![name.to_owned()]));
            fetched::receive(name.to_owned(), bytes.to_vec());
        }
        assert_eq!(font_for('ก'), Some(("font-thai", &b"ab"[..])));
    }

    #[test]
    fn a_part_that_is_cut_short_is_left_out() {
        assert_eq!(parts(b"\x01\0\0\0a\x05\0\0\0bc").collect::<Vec<_>>(), [b"a"]);
    }
}
