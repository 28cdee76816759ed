//! The kinds of characters that the screen, the page and the search have to treat alike.

use unicode_bidi::{BidiClass, bidi_class};

/// Whether `letter` is a format character, which is never drawn.
pub fn is_invisible(letter: char) -> bool {
    shapes_its_neighbour(letter)
        || is_direction_mark(letter)
        || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// Whether `letter` is a joiner or a variation selector, which changes the form of the letter before it.
pub fn shapes_its_neighbour(letter: char) -> bool {
    matches!(letter, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Whether `letter` only says in which direction the text around it runs.
pub fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `letter` is of a script that runs from right to left, such as Arabic or Hebrew.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Whether `letter` is Chinese or Japanese. A line may break between almost any two such characters.
pub fn breaks_anywhere(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}')
        || matches!(letter, '\u{20000}'..='\u{3ffff}')
}

/// Whether `letter` is of a script that puts no spaces between words: Chinese, Japanese, Thai or Lao.
pub fn is_unspaced(letter: char) -> bool {
    breaks_anywhere(letter) || matches!(letter, '\u{e00}'..='\u{eff}')
}
