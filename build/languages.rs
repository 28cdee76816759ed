//! Lists the languages in `languages/` for `src/language`, so that a new one takes only its file.

use std::fmt::Write as _;
use std::path::Path;
use std::{fs, io};

const ENGLISH: &str = "en";

/// Returns the source of a Rust array with the tag, the name and the Fluent text of each language. English comes first.
/// A wasm program gets only the English text, since a browser fetches any other.
pub fn listed(folder: &Path, is_wasm: bool) -> io::Result<String> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) else { continue };
        let text = fs::read_to_string(&path)?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| io::Error::other(format!("{} has no language-name", path.display())))?;
        let messages: Vec<&str> = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        languages.push((tag.to_owned(), name.to_owned(), (tag == ENGLISH || !is_wasm).then(|| messages.join("\n"))));
    }
    languages.sort_by_key(|(tag, name, _)| (tag != ENGLISH, name.clone()));
    let mut array = "&[\n".to_owned();
    for (tag, name, text) in languages {
        _ = writeln!(array, "Listing {{ tag: {tag:?}, name: {name:?}, built_in_text: {text:?} }},");
    }
    Ok(array + "]")
}
