//! Nicknames and titles, as people type them.

use super::refusal::Refusal;

/// They would turn round the text that follows.
fn is_directing(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_unseen(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{feff}')
}

/// One line of up to `most` characters, of which some can be seen.
pub fn tidied(text: &str, most: usize) -> Result<String, Refusal> {
    let line = text.replace(char::is_control, " ").replace(is_directing, "");
    let line = line.split_whitespace().collect::<Vec<&str>>().join(" ");
    if line.chars().all(is_unseen) {
        Err(Refusal::NoName)
    } else if line.chars().count() > most {
        Err(Refusal::LongName(most))
    } else {
        Ok(line)
    }
}

/// Names that differ only in case or in what cannot be seen are one name.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace(is_unseen, "")
}
