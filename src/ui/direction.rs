//! Right-to-left text. egui shapes each such word correctly, but lays the words out from left to right, so they are
//! reordered here first.

use std::borrow::Cow;

use egui::{Color32, FontId, Painter};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

/// Pairs of brackets. In right-to-left text, each is replaced by the other of its pair.
const BRACKETS: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»'];

fn runs_from_right(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Returns `line` with its words in visual order, from left to right.
pub fn visual(line: &str) -> Cow<'_, str> {
    if line.is_ascii() || !line.contains(runs_from_right) {
        return line.into();
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let mut reordered = String::new();
    for run in runs {
        if levels[run.start].is_ltr() {
            reordered += &line[run];
            continue;
        }
        let is_in_word =
            |letter: char| runs_from_right(letter) || matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
        let letters: Vec<char> = line[run].chars().collect();
        let mirrored = |&letter: &char| {
            BRACKETS.iter().position(|&bracket| bracket == letter).map_or(letter, |index| BRACKETS[index ^ 1])
        };
        reordered.extend(letters.chunk_by(|&a, &b| is_in_word(a) && is_in_word(b)).rev().flatten().map(mirrored));
    }
    reordered.into()
}

/// Returns `line` in visual order. A right-to-left line that is wider than `width` is shortened first, because egui
/// would cut off its right side, where it starts. Any other line is left for egui to shorten.
pub fn visual_within<'a>(painter: &Painter, line: &'a str, font: &FontId, width: f32) -> Cow<'a, str> {
    if line.is_ascii() || !line.contains(runs_from_right) || fits(painter, line, font, width) {
        return visual(line);
    }
    let ends: Vec<usize> = line.char_indices().map(|(index, _)| index).collect();
    let cut = |end: usize| format!("{}…", line[..end].trim_end());
    let count = ends.partition_point(|&end| fits(painter, &cut(end), font, width));
    visual(&cut(ends[count.saturating_sub(1)])).into_owned().into()
}

fn fits(painter: &Painter, line: &str, font: &FontId, width: f32) -> bool {
    painter.layout_no_wrap(line.to_owned(), font.clone(), Color32::PLACEHOLDER).size().x <= width
}

/// Breaks right-to-left `text` into lines that fit `width`, and puts each in visual order. Any other text is returned
/// as it is, for egui to wrap.
pub fn visual_lines(painter: &Painter, text: &str, font: &FontId, width: f32) -> String {
    if !text.contains(runs_from_right) {
        return text.to_owned();
    }
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if fits(painter, &format!("{line}{word}"), font, width) => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| visual(line.trim_end())).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::visual;

    #[test]
    fn words_from_the_right_change_places_and_keep_their_letters() {
        let words = |line: &str| visual(line).split(' ').map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(words("Play חתול גדול 12"), ["Play", "12", "גדול", "חתול"]);
        assert_eq!(words("قِطّ (كبير)"), ["(كبير)", "قِطّ"]);
        assert_eq!(words("Žluťý kůň"), ["Žluťý", "kůň"]);
    }
}
