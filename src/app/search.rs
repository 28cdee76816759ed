//! The search of the library. It reads the player's language and English at once, and forgives small mistakes.

use unicode_normalization::UnicodeNormalization as _;

use crate::language::characters::{is_invisible, is_unspaced};
use crate::language::{Language, tr};
use crate::library::{Entry, shown_category};

/// A word finds the tags that only begin with it if it has this many letters, so that "pig" does not find the pigeon.
const MIN_PREFIX_LETTERS: usize = 4;
/// A shorter word is one mistake away from too many others.
const MIN_LOOSE_LETTERS: usize = 3;
/// The fewest letters that are left of a word without its article or its plural ending.
const MIN_STEM_LETTERS: usize = 2;
const ARABIC_ARTICLE: &str = "ال";
/// How far each katakana lies after its hiragana in Unicode.
const KATAKANA_OFFSET: u32 = 0x60;
/// How far each full-width Latin letter and digit lies after its usual form in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Returns for each of the `entries` whether it has all the words of `query`.
pub fn found<'a>(query: &str, entries: impl ExactSizeIterator<Item = &'a Entry>) -> Vec<bool> {
    let (query, mut found) = (folded(query), vec![true; entries.len()]);
    if query.is_empty() {
        return found;
    }
    let descriptions: Vec<Description> = entries.map(Description::of).collect();
    for term in query.split_whitespace().map(Term::new) {
        let mut matches: Vec<bool> = descriptions.iter().map(|description| term.is_in(description)).collect();
        // A word that is right as it stands is not taken for a mistake, so "cat" does not find the bat.
        if !matches.contains(&true) {
            matches = descriptions.iter().map(|description| term.is_nearly_in(description)).collect();
        }
        for (is_found, has_term) in found.iter_mut().zip(matches) {
            *is_found &= has_term;
        }
    }
    found
}

/// The current language, and English if that is another.
fn languages() -> impl Iterator<Item = Language> {
    let current = Language::current();
    std::iter::once(current).chain((current != Language::ENGLISH).then_some(Language::ENGLISH))
}

/// The folded words that an entry is found by.
struct Description {
    /// The title, the category and the library name. Any part of a word will do, as in a compound.
    names: String,
    /// The tags and other names. The player cannot see these, so a match in the middle of one would only puzzle them.
    keywords: String,
}

impl Description {
    fn of(entry: &Entry) -> Self {
        let (mut names, mut keywords) = (vec![entry.name.as_str()], Vec::new());
        for language in languages() {
            language.speak(|| {
                names.extend([entry.shown_title(), shown_category(entry.category())]);
                keywords.extend(entry.keywords());
            });
        }
        Self { names: folded(&names.join(" ")), keywords: folded(&keywords.join(" ")) }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.names.split_ascii_whitespace().chain(self.keywords.split_ascii_whitespace())
    }
}

/// One folded word of a query.
struct Term<'a> {
    word: &'a str,
    letters: usize,
    /// Whether the word is in a script that puts no spaces between words.
    is_unspaced: bool,
    /// The word itself, and each singular that it could be the plural of.
    forms: Vec<String>,
}

impl<'a> Term<'a> {
    fn new(word: &'a str) -> Self {
        let rules =
            languages().flat_map(|language| language.speak(|| tr!("library-plural-endings")).split_whitespace());
        let singulars = rules.filter_map(|rule| {
            let (plural, singular) = rule.split_once(':').unwrap_or((rule, ""));
            Some(word.strip_suffix(&folded(plural))?.to_owned() + &folded(singular))
        });
        let singulars = singulars.filter(|singular| singular.chars().count() >= MIN_STEM_LETTERS);
        Self {
            word,
            letters: word.chars().count(),
            is_unspaced: word.contains(is_unspaced),
            forms: std::iter::once(word.to_owned()).chain(singulars).collect(),
        }
    }

    fn is_in(&self, description: &Description) -> bool {
        let is_match = |word: &str| {
            self.forms.iter().any(|form| form == word)
                || (self.letters >= MIN_PREFIX_LETTERS && word.starts_with(self.word))
        };
        description.names.contains(self.word)
            || (self.is_unspaced && description.keywords.contains(self.word))
            || description.words().any(is_match)
    }

    /// Whether `description` has the word but for one letter that is wrong, missing, spare or swapped with the next.
    fn is_nearly_in(&self, description: &Description) -> bool {
        let is_near = |form: &str, word: &str| {
            let letters = form.chars().count();
            letters >= MIN_LOOSE_LETTERS
                && letters.abs_diff(word.chars().count()) <= 1
                && strsim::osa_distance(form, word) <= 1
        };
        !self.is_unspaced && description.words().any(|word| self.forms.iter().any(|form| is_near(form, word)))
    }
}

/// Returns the words of `text` with single spaces between them, and without what a search ignores: case, accents,
/// punctuation, the Arabic article, and the differences between forms of one letter.
fn folded(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    if text.is_ascii() {
        text.chars().for_each(|letter| push_folded(&mut letters, letter.to_ascii_lowercase()));
    } else {
        text.nfd().flat_map(char::to_lowercase).for_each(|letter| push_folded(&mut letters, letter));
    }
    letters.split_whitespace().map(without_article).collect::<Vec<&str>>().join(" ")
}

/// Appends what a lower-case, decomposed `letter` counts as. The vowel signs of Indic scripts count as themselves.
fn push_folded(letters: &mut String, letter: char) {
    let moved = |from: u32, to: u32| char::from_u32(u32::from(letter) - from + to).unwrap_or(letter);
    match letter {
        _ if is_ignored(letter) => {}
        'ß' => letters.push_str("ss"),
        'æ' => letters.push_str("ae"),
        'œ' => letters.push_str("oe"),
        '\u{ff01}'..='\u{ff5e}' => push_folded(letters, moved(FULL_WIDTH_OFFSET, 0)),
        _ => letters.push(match letter {
            'ı' => 'i',
            'ł' => 'l',
            'ø' => 'o',
            'đ' => 'd',
            'ς' => 'σ',
            'ґ' => 'г',
            'ٱ' => 'ا',
            'ى' => 'ي',
            'ة' => 'ه',
            // Hindi is written with either sign for a nasal vowel.
            '\u{901}' => '\u{902}',
            '٠'..='٩' => moved('٠'.into(), '0'.into()),
            '०'..='९' => moved('०'.into(), '0'.into()),
            'ァ'..='ヶ' => moved(KATAKANA_OFFSET, 0),
            '«' | '»' | '،' | '।' | '、' | '。' | '・' | '\u{2010}'..='\u{2027}' | '〈'..='】' => ' ',
            _ if letter.is_ascii_punctuation() => ' ',
            _ => letter,
        }),
    }
}

/// Whether `letter` is an apostrophe, an accent, an Arabic vowel mark or tatweel, a Devanagari nukta, or invisible.
fn is_ignored(letter: char) -> bool {
    matches!(letter, '\'' | '’' | 'ʼ' | '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}')
        || matches!(letter, '\u{670}' | '\u{640}' | '\u{93c}')
        || is_invisible(letter)
}

/// Takes the article off an Arabic word. A word's own first letters may look the same, so those go as well.
fn without_article(word: &str) -> &str {
    let rest = word.strip_prefix(ARABIC_ARTICLE).filter(|rest| rest.chars().count() >= MIN_STEM_LETTERS);
    rest.map_or(word, without_article)
}

#[cfg(test)]
mod tests {
    use super::{folded, found};
    use crate::effort::Effort;
    use crate::format::puzzle_xml;
    use crate::language::Language;
    use crate::library::Library;
    use crate::model::Puzzle;
    use crate::testing::{empty_home, put, shipped_puzzles};

    /// The shipped puzzles, and for each of the `titles` a swan of the user's own, called `own-0` and so on.
    fn library_with(titles: &[&str]) -> Library {
        let (library, _) = Library::at(empty_home());
        for (index, &title) in titles.iter().enumerate() {
            let puzzle = Puzzle { title: title.to_owned(), ..Puzzle::of(shipped_puzzles()["swan"].pieces.clone()) };
            put(library.home.puzzles().join(format!("own-{index}.xml")), puzzle_xml::write(&puzzle));
        }
        library.scanned(Effort::UNLIMITED)
    }

    fn names<'a>(library: &'a Library, query: &str) -> Vec<&'a str> {
        let entries = library.entries().iter().map(AsRef::as_ref);
        let marked = entries.clone().zip(found(query, entries));
        marked.filter(|(_, is_found)| *is_found).map(|(entry, _)| entry.name.as_str()).collect()
    }

    #[test]
    fn tags_other_names_plurals_and_one_mistake_find_a_puzzle() {
        let library = library_with(&["Swan", "Tap"]);
        for (queries, name) in [
            ("bird,birds,bidr,sawn,swn,swen,SWAN bird", "swan"),
            ("airplane,jets,aeroplan,airplnes", "aeroplane"),
            ("airplane", "sei-shonagon/aeroplane"),
            ("cats,cst", "cat"),
            ("butterflies", "butterfly"),
            ("wolves", "wolf"),
            ("bulls head,bull’s", "bulls-head"),
            ("bird", "own-0"),
        ] {
            for query in queries.split(',') {
                assert!(names(&library, query).contains(&name), "{query}");
            }
        }
        for (query, name) in [("cat", "bat"), ("cats", "top-hat"), ("crown", "crow"), ("faucet", "own-1")] {
            assert!(!names(&library, query).contains(&name), "{query}");
        }
        assert!(names(&library, "qqqq").is_empty() && names(&library, "swan rocket").is_empty());
        assert_eq!(names(&library, " ").len(), library.entries().len());
    }

    #[test]
    fn the_players_language_and_english_are_searched_at_once() {
        let library = library_with(&[]);
        assert!(names(&library, "Katze").is_empty());
        Language::from_tag("de").unwrap().speak(|| {
            for query in ["Katze", "katzen", "Kazte", "cats", "Tiere cat"] {
                assert!(names(&library, query).contains(&"cat"), "{query}");
            }
            assert!(["Vögel", "bird"].iter().all(|query| names(&library, query).contains(&"swan")));
        });
    }

    #[test]
    fn case_accents_and_forms_of_letters_do_not_count() {
        for (one, other) in [
            ("Éléphant", "elephant"),
            ("Fußball", "FUSSBALL"),
            ("IŞIK İki", "ışık iki"),
            ("Łabędź", "labedz"),
            ("الْقِطَّة", "قطه"),
            ("الأرنب", "ارنب"),
            ("ペンギン", "ぺんぎん"),
            ("Ｔ－３", "t 3"),
            ("\u{2068}A\u{2069}", "a"),
        ] {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("मोर"), folded("मार"));
    }

    #[test]
    fn chinese_and_japanese_match_by_any_part_and_never_loosely() {
        let library = library_with(&["白天鹅的家", "くろいネコ"]);
        assert_eq!([names(&library, "天鹅"), names(&library, "ねこ")], [["own-0"], ["own-1"]]);
        assert!(names(&library, "黑天鹅的家").is_empty());
    }

    #[test]
    fn thousands_of_puzzles_are_searched_alike() {
        let library = library_with(&[]);
        let entries: Vec<_> =
            library.entries().iter().map(AsRef::as_ref).cycle().take(8 * library.entries().len()).collect();
        let count = found("elephnat anmals", entries.iter().copied()).into_iter().filter(|&is_found| is_found).count();
        assert_eq!(count, 8 * names(&library, "elephant").len());
    }
}
