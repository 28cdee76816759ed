//! Lists the languages in `languages/` for `src/language`, so that a new one takes only its file.

use std::path::Path;
use std::{fs, io};

const ENGLISH: &str = "en";

/// Returns the source of a Rust array with the `Listing` of each language. English comes first.
/// A wasm program gets only the English text, since a browser fetches any other.
pub fn listed(folder: &Path, is_wasm: bool) -> io::Result<String> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) else { continue };
        let text = fs::read_to_string(&path)?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| io::Error::other(format!("{} has no language-name", path.display())))?;
        let is_right_to_left = text.lines().any(|line| line.starts_with("language-direction") && line.contains("rtl"));
        let messages: Vec<&str> = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let text = (tag == ENGLISH || !is_wasm).then(|| messages.join("\n"));
        let fields = format!("tag: {tag:?}, name: {name:?}, is_right_to_left: {is_right_to_left}");
        languages.push((tag != ENGLISH, name.to_owned(), format!("Listing {{ {fields}, built_in_text: {text:?} }}")));
    }
    languages.sort();
    Ok(format!("&[{}]", languages.into_iter().map(|(.., listing)| listing).collect::<Vec<String>>().join(",\n")))
}
