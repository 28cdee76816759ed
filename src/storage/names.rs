//! Makes safe file names from what users type.

use super::Place;

/// The maximum length of a file name's stem, in bytes. It leaves room for a number and an ending on every file system.
const MAX_STEM_BYTES: usize = 120;

/// Makes a file name without an ending from `text`: its words in any script, in lower case and joined by hyphens. The
/// result is never empty, never leads to another folder, and is never a name that Windows reserves.
pub fn file_stem(text: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || ('\u{300}'..='\u{1fff}').contains(&c);
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-");
    stem.truncate(stem.floor_char_boundary(MAX_STEM_BYTES));
    let device = stem.trim_end_matches(|c: char| c.is_numeric());
    if stem.is_empty() {
        "puzzle".to_owned()
    } else if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
        stem + "-puzzle"
    } else {
        stem
    }
}

/// Returns the place `folder/stem.ending`. If that exists, or `is_taken` is true of its stem, the lowest number that
/// makes it free is added to the stem.
pub fn free_place(folder: &Place, stem: &str, ending: &str, is_taken: impl Fn(&str) -> bool) -> Place {
    let place = |stem: &str| folder.join(format!("{stem}.{ending}"));
    place(&numbered(stem).find(|stem| !is_taken(stem) && !place(stem).exists()).unwrap_or_default())
}

/// The names `stem`, `stem-2`, `stem-3` and so on, more of them than any folder could hold.
pub fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2..u32::MAX).map(move |number| format!("{stem}-{number}")))
}
