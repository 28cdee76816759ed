//! Lines of text in any script: their glyphs, their width, and what cannot be drawn.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript as _};

use super::POINT;
use super::breaks::{RIGHT_TO_LEFT_MARK, open_isolates, starts_isolate, unbreakable_parts};
use super::faces::{Glyph, Typefaces};
use crate::language::Language;
use crate::language::characters::{is_invisible, is_right_to_left, shapes_its_neighbour};

/// What is drawn for a character that no typeface has.
const STAND_IN: char = '□';
/// A text is cut off after this many characters, which is more than fit into any place on a page.
const MAX_CHARACTERS: usize = 1200;
/// The share of its size that type may shrink to before it is cut short.
pub(super) const MIN_SIZE_SHARE: f64 = 0.75;
const NO_BREAK_SPACE: char = '\u{a0}';

/// A part of a line in one face and one direction.
pub(super) struct Run {
    pub face: usize,
    pub text: Range<usize>,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    /// The run's width, in ems.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| f64::from(glyph.advance)).sum()
    }
}

pub(super) struct Lettering {
    pub faces: Typefaces,
    /// The characters that were asked for and cannot be drawn.
    pub missing: BTreeSet<char>,
    /// The first words of each text that has been cut short.
    pub cut_short: BTreeSet<String>,
    is_right_to_left: bool,
}

impl Lettering {
    pub fn new() -> Option<Self> {
        let is_right_to_left = Language::current().is_right_to_left();
        Some(Self { faces: Typefaces::new()?, missing: BTreeSet::new(), cut_short: BTreeSet::new(), is_right_to_left })
    }

    /// Shapes `words` into runs of glyphs, in their order on the page from left to right.
    pub fn runs(&mut self, words: &str, is_bold: bool) -> Vec<Run> {
        let mut runs = Vec::new();
        if words.is_empty() {
            return runs;
        }
        let (levels, stretches) = ParagraphBidiInfo::new(words, None).visual_runs(0..words.len());
        for stretch in stretches {
            let is_right_to_left = levels[stretch.start].is_rtl();
            let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
            for (offset, letter) in words[stretch.clone()].char_indices() {
                let place = stretch.start + offset..stretch.start + offset + letter.len_utf8();
                let last = parts.last_mut().filter(|(_, text)| text.end == place.start);
                if is_invisible(letter) {
                    if let Some((_, text)) = last.filter(|_| shapes_its_neighbour(letter)) {
                        text.end = place.end;
                    }
                    continue;
                }
                let face = self.faces.index_for(letter, is_bold).unwrap_or(0);
                match last {
                    // An accent is shaped with its letter.
                    Some((last_face, text)) if *last_face == face || letter.script() == Script::Inherited => {
                        text.end = place.end;
                    }
                    _ => parts.push((face, place)),
                }
            }
            if is_right_to_left {
                parts.reverse();
            }
            runs.extend(parts.into_iter().map(|(face, text)| Run {
                glyphs: self.faces.all[face].glyphs(&words[text.clone()], is_right_to_left),
                face,
                text,
            }));
        }
        runs
    }

    pub fn width(&mut self, words: &str, size: f64, is_bold: bool) -> f64 {
        self.runs(words, is_bold).iter().map(Run::width).sum::<f64>() * size * POINT
    }

    /// Fits `words` into one line of the width `room`, by shrinking and then cutting. Returns the line and its size.
    pub fn fitted(&mut self, words: &str, size: f64, is_bold: bool, room: f64) -> (String, f64) {
        let words = self.drawable(words, is_bold);
        let fitting = size * room / self.width(&words, size, is_bold).max(room);
        if fitting >= MIN_SIZE_SHARE * size {
            return (words, fitting);
        }
        self.note_cut_short(&words);
        // A letter is never parted from its accent or its vowel sign.
        let runs = self.runs(&words, is_bold);
        let starts = runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| run.text.start + glyph.text.start));
        let ends: Vec<usize> = starts.chain([0]).collect::<BTreeSet<usize>>().into_iter().collect();
        let size = MIN_SIZE_SHARE * size;
        let cut = |end: usize| format!("{}…", words[..end].trim_end());
        let count = ends.partition_point(|&end| self.width(&cut(end), size, is_bold) <= room);
        (cut(ends[count.saturating_sub(1)]), size)
    }

    /// Wraps `words` to the width `room`. If they need more than `max_lines`, the last line gets all the rest.
    pub fn wrapped(&mut self, words: &str, size: f64, is_bold: bool, room: f64, max_lines: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let words = self.drawable(words.trim(), is_bold);
        // Each line is ordered by itself, so it must repeat the marks that still hold.
        let direction =
            if words.starts_with(RIGHT_TO_LEFT_MARK) { RIGHT_TO_LEFT_MARK.to_string() } else { String::new() };
        for word in unbreakable_parts(&words) {
            let is_last = lines.len() >= max_lines;
            match lines.last_mut() {
                Some(line) if is_last || self.width(format!("{line}{word}").trim_end(), size, is_bold) <= room => {
                    line.push_str(word);
                }
                Some(line) => {
                    let next = format!("{direction}{}{word}", open_isolates(line));
                    lines.push(next);
                }
                None => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    fn note_cut_short(&mut self, words: &str) {
        const QUOTED_CHARACTERS: usize = 24;
        let visible = words.chars().filter(|&letter| !is_invisible(letter));
        self.cut_short.insert(visible.take(QUOTED_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c }).collect());
    }

    /// Replaces what cannot be drawn, and marks a text that is to be ordered from the right.
    fn drawable(&mut self, words: &str, is_bold: bool) -> String {
        if words.chars().nth(MAX_CHARACTERS).is_some() {
            self.note_cut_short(words);
        }
        // A code, an address or a title that is all in another script keeps its own order.
        let is_of_the_language = |letter: char| starts_isolate(letter) || is_right_to_left(letter);
        let needs_mark =
            self.is_right_to_left && !words.starts_with(RIGHT_TO_LEFT_MARK) && words.contains(is_of_the_language);
        let drawn = |letter: char| match letter {
            _ if is_invisible(letter) => letter,
            NO_BREAK_SPACE | '\u{2007}' | '\u{202f}' => NO_BREAK_SPACE,
            _ if letter.is_control() || letter.is_whitespace() => ' ',
            _ if self.faces.index_for(letter, is_bold).is_some() => letter,
            _ => {
                self.missing.insert(letter);
                STAND_IN
            }
        };
        needs_mark
            .then_some(RIGHT_TO_LEFT_MARK)
            .into_iter()
            .chain(words.chars().take(MAX_CHARACTERS).map(drawn))
            .collect()
    }
}
