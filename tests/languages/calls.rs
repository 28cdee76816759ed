//! Finds the messages that the program asks for, and the arguments that it passes to each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::file::File;

/// The names of the arguments, by the key of the message.
pub type Calls = BTreeMap<String, BTreeSet<String>>;

/// The beginnings of the keys that are made at run time. The library's tests check those against the shipped puzzles.
const LIBRARY_KEYS: [&str; 6] = ["title-", "instructions-", "plan-", "tag-", "category-", "set-"];
/// The keys that the build script reads.
const BUILD_KEYS: [&str; 2] = ["language-name", "language-direction"];

/// Joins the text of all files under `folder` that are not tests.
fn text_under(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.file_stem().unwrap().to_string_lossy().ends_with("tests"));
    paths.map(|path| if path.is_dir() { text_under(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

pub fn calls_in_source(english: &File) -> Calls {
    let (mut calls, scripts) = (calls_in(&text_under(Path::new("src"))), text_under(Path::new("web/site")));
    let scripts = scripts + &text_under(Path::new("web/tools"));
    for key in english.keys() {
        let is_in_scripts = key.starts_with("page-") && scripts.contains(&format!("\"{key}\""));
        if is_in_scripts || BUILD_KEYS.contains(&key) || LIBRARY_KEYS.iter().any(|start| key.starts_with(start)) {
            calls.entry(key.to_owned()).or_default();
        }
    }
    calls
}

/// Reads each `tr!("key", name = …)` in `source`.
pub fn calls_in(source: &str) -> Calls {
    let mut calls = Calls::new();
    for (start, _) in source.match_indices("tr!(").filter(|&(start, _)| !source[..start].ends_with(char::is_alphabetic))
    {
        let Some((key, rest)) =
            source[start + 4..].trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'))
        else {
            continue;
        };
        let names = outermost(rest);
        let names = names.split(',').filter_map(|argument| Some(argument.split_once(" =")?.0.trim().to_owned()));
        let names: BTreeSet<String> = names.collect();
        assert_eq!(*calls.entry(key.to_owned()).or_insert(names.clone()), names, "the calls of {key} differ");
    }
    calls
}

/// Returns the rest of a call up to its closing bracket, without what is in strings or in inner brackets.
fn outermost(rest: &str) -> String {
    let (mut text, mut depth, mut is_in_string) = (String::new(), 0, false);
    for letter in rest.chars() {
        match letter {
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => text.push(letter),
            _ => {}
        }
    }
    text
}
