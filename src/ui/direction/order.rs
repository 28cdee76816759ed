//! The visual order of one line of text. egui joins the letters of a right-to-left word correctly, but lays the words
//! out from left to right.

use std::ops::Range;

use egui::text::CCursor;
use egui::{Color32, FontId, Painter};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::language::characters::{is_direction_mark, is_right_to_left};

/// Pairs of brackets. In right-to-left text, each is replaced by the other of its pair.
const BRACKETS: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];
/// The zero-width joiner. After the start of a word, it gives the last letter the form that it has within the word.
const JOINER: char = '\u{200d}';

pub fn has_right_to_left_letters(text: &str) -> bool {
    !text.is_ascii() && text.contains(|letter| is_right_to_left(letter) || bidi_class(letter) == BidiClass::AN)
}

/// Whether `text` as a whole reads from right to left. In a left-to-right language, that takes most of its letters, so
/// that a sentence does not turn round for starting with an Arabic name.
pub fn runs_from_right(text: &str) -> bool {
    let right_to_left = text.chars().filter(|&letter| is_right_to_left(letter)).count();
    let left_to_right = || text.chars().filter(|&letter| bidi_class(letter) == BidiClass::L).count();
    right_to_left > 0 && (super::is_mirrored() || right_to_left > left_to_right())
}

/// A stretch of a line that egui draws correctly when it is shaped by itself.
pub(super) struct Part {
    bytes: Range<usize>,
    is_reversed: bool,
    /// The characters to draw, with brackets turned and the marks of direction left out.
    pub drawn: String,
}

/// Splits `line` into parts, in their order on the screen from left to right.
pub(super) fn parts(line: &str, runs_from_right: bool) -> Vec<Part> {
    let mut all = Vec::new();
    if line.is_empty() {
        return all;
    }
    let base = if runs_from_right { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(base)).visual_runs(0..line.len());
    for run in runs {
        let is_reversed = levels[run.start].is_rtl();
        // The shaper would turn a row of Arabic digits round, so each is a part of its own.
        let is_joined = |letter: char| match bidi_class(letter) {
            BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN => true,
            class => !is_reversed && class != BidiClass::AN,
        };
        let letters: Vec<(usize, char)> = line[run.clone()].char_indices().collect();
        let first = all.len();
        for chunk in letters.chunk_by(|&(_, before), &(_, after)| is_joined(before) && is_joined(after)) {
            let start = run.start + chunk[0].0;
            let bytes = start..start + chunk.iter().map(|(_, letter)| letter.len_utf8()).sum::<usize>();
            let drawn = chunk.iter().filter_map(|&(_, letter)| drawn(letter, is_reversed)).collect();
            all.push(Part { bytes, is_reversed, drawn });
        }
        if is_reversed {
            all[first..].reverse();
        }
    }
    all
}

fn drawn(letter: char, is_reversed: bool) -> Option<char> {
    let bracket = BRACKETS.iter().position(|&bracket| bracket == letter).filter(|_| is_reversed);
    (!is_direction_mark(letter)).then(|| bracket.map_or(letter, |index| BRACKETS[index ^ 1]))
}

/// Where a character is on the screen: the distances of its first and its last edge from the left end of its line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LetterPlace {
    pub start: f32,
    pub end: f32,
}

/// Returns the place of each character of `line`, in the order in which they are typed.
pub fn letter_places(painter: &Painter, line: &str, font: &FontId) -> Vec<LetterPlace> {
    let laid_out = |text: String| painter.layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER);
    let (mut places, mut left) = (Vec::new(), 0.0);
    for Part { bytes, is_reversed, drawn } in parts(line, runs_from_right(line)) {
        let (typed, whole) = (&line[bytes.clone()], laid_out(drawn));
        let width = whole.size().x;
        let mut start = if is_reversed { width } else { 0.0 };
        for (index, (offset, letter)) in typed.char_indices().enumerate() {
            let end = match typed.split_at(offset + letter.len_utf8()) {
                _ if !is_reversed => whole.pos_from_cursor(CCursor::new(index + 1)).left(),
                (_, "") => 0.0,
                (so_far, _) => (width - laid_out(format!("{so_far}{JOINER}")).size().x).max(0.0),
            };
            places.push((bytes.start + offset, LetterPlace { start: left + start, end: left + end }));
            start = end;
        }
        left += width;
    }
    places.sort_by_key(|&(offset, _)| offset);
    places.into_iter().map(|(_, place)| place).collect()
}

#[cfg(test)]
mod tests {
    use super::{parts, runs_from_right};

    fn drawn(line: &str) -> Vec<String> {
        let parts = parts(line, runs_from_right(line)).into_iter().map(|part| part.drawn);
        parts.filter(|part| !part.trim().is_empty()).collect()
    }

    #[test]
    fn words_from_the_right_change_places_and_keep_their_letters() {
        assert_eq!(drawn("Let us play חתול גדול 12"), ["Let us play ", "12", "גדול", "חתול"]);
        assert_eq!(drawn("قِطّ (كبير)، نعم"), ["نعم", "،", "(", "كبير", ")", "قِطّ"]);
        assert_eq!(drawn("Žluťý kůň"), ["Žluťý kůň"]);
    }

    #[test]
    fn numbers_and_isolated_names_keep_their_own_order() {
        assert_eq!(drawn("قطعة ١٢"), ["١", "٢", "قطعة"]);
        assert_eq!(drawn("مرحبا يا \u{2068}Jo B.\u{2069}!"), ["!", "Jo B.", "يا", "مرحبا"]);
    }

    #[test]
    fn an_english_sentence_does_not_turn_round_for_a_name() {
        assert_eq!(drawn("حسن, show this."), ["حسن", ", show this."]);
    }
}
