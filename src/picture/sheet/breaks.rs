//! Where a line of text may break, and the characters that guide its layout without being drawn.

use crate::language::characters::{breaks_anywhere, is_invisible};

/// What must not begin a line: closing marks, and in Japanese the small kana and the marks that lengthen or repeat.
const NEVER_FIRST: &str = concat!(
    ",.:;!?%)]}’”…।॥،؛؟",
    "、。，．：；！？％）］｝〉》」』】〕・ー々ゝゞヽヾ〜～",
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u{3099}\u{309a}",
);
const NEVER_LAST: &str = "([{‘“（［｛〈《「『【〔";
const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// Gives the line that it begins the direction from right to left.
pub(super) const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const END_OF_ISOLATE: char = '\u{2069}';

pub(super) fn starts_isolate(letter: char) -> bool {
    matches!(letter, '\u{2066}'..='\u{2068}')
}

/// The marks that begin the isolates which are still open at the end of `line`. The next line must open them again.
pub(super) fn open_isolates(line: &str) -> String {
    let mut open = String::new();
    for letter in line.chars() {
        if starts_isolate(letter) {
            open.push(letter);
        } else if letter == END_OF_ISOLATE {
            open.pop();
        }
    }
    open
}

/// Splits `text` at each place where a line may break. Spaces stay with the word before them.
pub(super) fn unbreakable_parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    // The last character that counts, and where it ends.
    let mut previous: Option<(char, usize)> = None;
    for (at, letter) in text.char_indices() {
        if is_invisible(letter) && letter != ZERO_WIDTH_SPACE {
            // What closes or shapes the last character stays on its line.
            if let Some((_, end)) = previous.as_mut().filter(|(_, end)| *end == at && !starts_isolate(letter)) {
                *end += letter.len_utf8();
            }
            continue;
        }
        if let Some((before, end)) = previous {
            let is_gap = matches!(before, ' ' | ZERO_WIDTH_SPACE) || breaks_anywhere(before) || breaks_anywhere(letter);
            if is_gap && letter != ' ' && !NEVER_FIRST.contains(letter) && !NEVER_LAST.contains(before) {
                parts.push(&text[start..end]);
                start = end;
            }
        }
        previous = Some((letter, at + letter.len_utf8()));
    }
    parts.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    parts
}
