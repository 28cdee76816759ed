//! People's names and classes' titles, as they are typed. The app and the server compare them only here.

use serde::{Deserialize, Serialize};
use std::collections::HashMap;

use unicode_security::skeleton;

use crate::language::tr;

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadName {
    /// The name has no visible character.
    #[error("{}", tr!("model-name-blank"))]
    Blank,
    /// The name has more characters than this limit.
    #[error("{}", tr!("model-name-too-long", count = .0))]
    TooLong(usize),
}

/// Tidies typed `text` into one line with single spaces and no control characters. Fails if the result has more than
/// `max_chars` characters, or no visible one.
pub fn tidy_name(text: &str, max_chars: usize) -> Result<String, BadName> {
    // These characters would reverse the direction of the text that follows a name.
    let is_bidi_control = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = text.replace(char::is_control, " ").replace(is_bidi_control, "");
    let line = line.split_whitespace().collect::<Vec<&str>>().join(" ");
    if line.chars().count() > max_chars {
        Err(BadName::TooLong(max_chars))
    } else if appearance(&line).is_empty() {
        Err(BadName::Blank)
    } else {
        Ok(line)
    }
}

/// Returns `text` with every letter replaced by the one that it can be mistaken for (Unicode Technical Standard 39),
/// and without spaces or invisible characters.
fn appearance(text: &str) -> String {
    skeleton(text).filter(|letter| !letter.is_whitespace()).collect()
}

/// The two forms in which a name is compared. Two names are the same if either form is equal.
///
/// One form would not do: a capital I looks like a small l, but "Ian" and "Lan" are different names.
#[derive(Clone, Debug)]
pub struct NameForms {
    /// The name as written, with look-alike letters made equal and spaces removed.
    pub appearance: String,
    /// The name in lower case, with look-alike letters made equal and spaces removed.
    pub folded: String,
}

impl NameForms {
    pub fn of(name: &str) -> Self {
        Self { appearance: appearance(name), folded: appearance(&name.to_lowercase()) }
    }

    pub fn matches(&self, other: &Self) -> bool {
        self.folded == other.folded || self.appearance == other.appearance
    }
}

/// Tells apart people whose names are the same, by adding the start of an id to them.
pub struct Namesakes(HashMap<String, usize>);

impl Namesakes {
    /// Counts the `names`, which must have one entry for each person.
    pub fn among<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut counts = HashMap::new();
        for name in names {
            *counts.entry(NameForms::of(name).folded).or_default() += 1;
        }
        Self(counts)
    }

    /// The name, followed by a tag if someone else has it too. A person with no `id` is from another computer.
    pub fn tagged(&self, name: &str, id: Option<&str>) -> String {
        const TAG_CHARS: usize = 5;
        if self.0.get(&NameForms::of(name).folded).is_none_or(|&count| count == 1) {
            return name.to_owned();
        }
        format!("{name} ({})", id.map_or(tr!("model-elsewhere").to_owned(), |id| id.chars().take(TAG_CHARS).collect()))
    }
}

/// Whether a reader could mistake one name for the other.
pub fn is_same_name(first: &str, second: &str) -> bool {
    NameForms::of(first).matches(&NameForms::of(second))
}

#[cfg(test)]
mod tests {
    use super::{BadName, is_same_name, tidy_name};

    #[test]
    fn names_that_look_alike_or_differ_in_case_are_the_same() {
        for other in
            ["hare", "HARE", "H a re", "Hare\u{fe0f}", "Hare\u{34f}", "Hare\u{2800}", "H\u{430}re", "\u{41d}are"]
        {
            assert!(is_same_name("Hare", other), "{other:?}");
        }
        assert!(is_same_name("Zo\u{eb}", "Zoe\u{308}") && is_same_name("Ivy", "lvy") && is_same_name("Ivy", "ivy"));
        for (first, second) in
            [("Zo\u{eb}", "Zoe"), ("Ian", "Lan"), ("Hare 1", "Hare 2"), ("小明", "小红"), ("علي", "عمر")]
        {
            assert!(!is_same_name(first, second), "{first} and {second}");
        }
    }

    #[test]
    fn a_name_is_one_line_with_something_to_see() {
        assert_eq!(tidy_name("  Sea \t Otter\u{202e}\n", 40).unwrap(), "Sea Otter");
        for blank in ["", " \n", "\u{200b}", "\u{2800}", "\u{115f}", "\u{3164} \u{fe0f}"] {
            assert_eq!(tidy_name(blank, 40), Err(BadName::Blank), "{blank:?}");
        }
        assert_eq!(tidy_name("Otter", 4), Err(BadName::TooLong(4)));
    }
}
