//! Holds the source to its layers: a folder uses only those below it.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Folders of one layer do not use each other.
const LAYERS: [&[&str]; 8] = [
    &["geometry"],
    &["model"],
    &["dock", "verify", "format"],
    &["solve"],
    &["import", "picture"],
    &["store"],
    &["app"],
    &["cli", "ui"],
];
const SCREEN_WORDS: [&str; 4] = ["egui", "egui_plot", "eframe", "rfd"];
const DISK_WORDS: [&str; 6] = ["fs", "OpenOptions", "tempfile", "directories", "read_dir", "canonicalize"];
const DISK_METHODS: [&str; 7] =
    ["exists", "try_exists", "is_file", "is_dir", "metadata", "symlink_metadata", "read_link"];

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// The words and signs of some code, without its comments and the text of its strings.
fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let through = |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
        let word = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len());
        let hashes = rest[word..].bytes().take_while(|&byte| byte == b'#').count();
        let length = if rest.starts_with("//") {
            through(0, "\n")
        } else if ["r", "br"].contains(&&rest[..word]) && rest[word + hashes..].starts_with('"') {
            through(word + hashes + 1, &format!("\"{}", "#".repeat(hashes)))
        } else if rest.starts_with("'\"'") {
            3
        } else if first == '"' {
            let mut end = 1;
            while rest.as_bytes()[end] != b'"' {
                end += if rest.as_bytes()[end] == b'\\' { 2 } else { 1 };
            }
            end + 1
        } else {
            let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
            tokens.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The first names of the paths that follow `crate::`, where `{` opens a list of them.
fn first_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, &token) in tokens.iter().enumerate() {
        if index == 0 || (depth == 1 && ["{", ","].contains(&tokens[index - 1])) {
            names.push(token);
        }
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 {
            break;
        }
    }
    names
}

/// What the code of a file at `path`, within `src`, does that it may not.
fn breaches(path: &Path, source: &str) -> Vec<String> {
    let folder = path.iter().next().unwrap().to_str().unwrap();
    let Some(layer) = layer_of(folder) else { return vec![format!("{folder} is in no layer")] };
    let tokens = tokens(source);
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let way_up = ["super", "::"].repeat(depth);
    let mut found = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let (before, after) = tokens.split_at(index);
        if before.ends_with(&["crate", "::"]) || before.ends_with(&way_up) {
            let is_above = |name: &&str| *name != folder && layer_of(name).is_some_and(|other| other >= layer);
            found.extend(first_names(after).into_iter().filter(is_above).map(|name| format!("uses {name}")));
        }
        if folder != "ui" && SCREEN_WORDS.contains(&token) {
            found.push(format!("names {token}"));
        }
        let is_disk_call =
            before.ends_with(&["."]) && DISK_METHODS.contains(&token) && after[1..].starts_with(&["(", ")"]);
        if folder != "store" && (DISK_WORDS.contains(&token) || is_disk_call) {
            found.push(format!("touches the disk with {token}"));
        }
    }
    found
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

#[test]
fn every_folder_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut files) = (Vec::new(), 0);
    for file in rust_files(&root) {
        let path = file.strip_prefix(&root).unwrap();
        let is_test = path.with_extension("").iter().any(|part| part == "tests" || part == "testing");
        // The files beside lib.rs join the layers up, and belong to none.
        if path.iter().count() > 1 && !is_test {
            let source = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.extend(breaches(path, code).iter().map(|breach| format!("{}: {breach}", path.display())));
            files += 1;
        }
    }
    assert!(files > 50 && found.is_empty(), "in {files} files:\n{}", found.join("\n"));
}

#[test]
fn a_breach_is_seen_however_it_is_written() {
    for (path, source, expected) in [
        ("model/piece.rs", "use crate::solve::Figure;", "uses solve"),
        ("dock/mod.rs", "use crate::{geometry::{Point, app}, verify::Verdict};", "uses verify"),
        ("format/svg/mod.rs", "let quote = '\"'; super::super::store::read()", "uses store"),
        ("cli/mod.rs", r#"say("\"\\"); crate::ui::open()"#, "uses ui"),
        ("app/board.rs", "fn paint(ui: &egui::Ui) {}", "names egui"),
        ("cli/list.rs", "use std::{fs, io};", "touches the disk with fs"),
        ("ui/dialog.rs", "if path.exists() {}", "touches the disk with exists"),
        ("extra/mod.rs", "", "extra is in no layer"),
    ] {
        assert_eq!(breaches(Path::new(path), source), [expected]);
    }
    let harmless = r##"use crate::{app::Board, store::files}; // egui
        files::exists("std::fs", r#"" rfd "#)"##;
    assert_eq!(breaches(Path::new("app/play.rs"), harmless), [""; 0]);
}
