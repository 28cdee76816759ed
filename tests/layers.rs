//! Holds the source to its layers: a folder uses only those below it, and has no circle of imports at any depth.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of `src` by layer, from the bottom up. Folders of one layer do not use each other.
const LAYERS: [&[&str]; 13] = [
    &["effort", "fetched", "geometry", "sync"],
    &["language"],
    &["model"],
    &["nudge"],
    &["figure"],
    &["dock", "verify", "format"],
    &["solve"],
    &["fit", "generate"],
    &["game", "import", "picture"],
    &["protocol", "storage"],
    &["library", "records"],
    &["app"],
    &["cli", "server", "ui"],
];
/// Restricted identifiers, each group with the only folders that may use it.
const RESERVED: [(&[&str], &[&str]); 6] = [
    (&["egui", "egui_plot", "eframe", "rfd"], &["ui"]),
    (&["fs", "OpenOptions", "tempfile", "directories", "read_dir", "canonicalize", "symlink_metadata"], &["storage"]),
    (&["PathBuf", "on_disk"], &["storage", "cli", "ui"]),
    (&["Instant", "SystemTime", "SysRng", "ZonedDateTime"], &["storage", "cli", "server", "ui"]),
    (&["axum", "rusqlite", "tokio"], &["server"]),
    (&["ureq"], &["ui"]),
];

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// Splits `source` into identifiers and punctuation, without its comments and strings.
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

/// Returns the first name of the path that `tokens` starts with, or of each path in the list if it starts with `{`.
fn first_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, &token) in tokens.iter().enumerate() {
        if token != "{" && (index == 0 || (depth == 1 && ["{", ","].contains(&tokens[index - 1]))) {
            names.push(token);
        }
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 {
            break;
        }
    }
    names
}

/// Returns each name in `tokens` that follows one of the path prefixes in `starts`.
fn names_after<'a>(tokens: &[&'a str], starts: &[&[&str]]) -> Vec<&'a str> {
    let is_start = |&index: &usize| starts.iter().any(|start| tokens[..index].ends_with(start));
    (0..tokens.len()).filter(is_start).flat_map(|index| first_names(&tokens[index..])).collect()
}

/// The names of the modules that lead to a file within `src`.
fn modules(path: &Path) -> Vec<&str> {
    path.iter().map(|part| part.to_str().unwrap().trim_end_matches(".rs")).filter(|&part| part != "mod").collect()
}

/// Lists the ways in which `source`, the file at `path` within `src`, breaks the rules of the layers.
fn breaches(path: &Path, source: &str) -> Vec<String> {
    let (modules, tokens) = (modules(path), tokens(source));
    let folder = modules[0];
    let Some(layer) = layer_of(folder) else { return vec![format!("{folder} is in no layer")] };
    let used = names_after(&tokens, &[&["crate", "::"], &["super", "::"].repeat(modules.len())]).into_iter();
    let above = used.filter(|&name| name != folder && layer_of(name).is_some_and(|other| other >= layer));
    let is_reserved =
        |token: &&&str| RESERVED.iter().any(|(words, folders)| words.contains(token) && !folders.contains(&folder));
    above
        .map(|name| format!("uses {name}"))
        .chain(tokens.iter().filter(is_reserved).map(|word| format!("names {word}")))
        .collect()
}

/// Returns each file within `src` with its code, without tests. Files that join the layers, such as `lib.rs`, are left
/// out.
fn sources() -> Vec<(PathBuf, String)> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_layered = |path: &PathBuf| {
        let modules = modules(path);
        !["lib", "main", "wasm", "api", "internals", "testing"].contains(&modules[0])
            && !modules.iter().any(|name| name.ends_with("tests"))
    };
    let read = |path: PathBuf| {
        let source = fs::read_to_string(root.join(&path)).unwrap().replace("\r\n", "\n");
        (path, source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    let all = files(&root).into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let all: Vec<_> =
        all.map(|file| file.strip_prefix(&root).unwrap().to_owned()).filter(is_layered).map(read).collect();
    assert!(all.len() > 50);
    all
}

/// The files and subfolders of `folder` that are in a circle of imports or lead into one.
fn in_circles(folder: &[&str], sources: &[(PathBuf, String)]) -> BTreeSet<String> {
    let mut uses: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    // For each name that the folder re-exports, the child that defines it.
    let mut owners: BTreeMap<&str, &str> = BTreeMap::new();
    let from_crate: Vec<&str> = ["crate"].iter().chain(folder).flat_map(|&name| [name, "::"]).collect();
    for (path, source) in sources.iter().filter(|(path, _)| modules(path).starts_with(folder)) {
        let (modules, tokens) = (modules(path), tokens(source));
        if let Some(&child) = modules.get(folder.len()) {
            let from_super = ["super", "::"].repeat(modules.len() - folder.len());
            uses.entry(child).or_default().extend(names_after(&tokens, &[&from_crate, &from_super]));
        }
        for statement in tokens.split(|&token| token == ";").filter(|_| modules == folder) {
            if let Some(start) = statement.windows(3).position(|words| words == ["use", "self", "::"])
                && let [owner, "::", names @ ..] = &statement[start + 3..]
            {
                owners.extend(first_names(names).into_iter().map(|name| (name, *owner)));
            }
        }
    }
    let owner = |name: &str| owners.get(name).map_or(name.to_owned(), |&child| child.to_owned());
    let mut remaining: BTreeSet<String> = uses.keys().map(|&child| child.to_owned()).collect();
    let uses_none_remaining = |child: &str, remaining: &BTreeSet<String>| {
        uses[child].iter().all(|name| owner(name) == child || !remaining.contains(&owner(name)))
    };
    while let Some(base) = remaining.iter().find(|child| uses_none_remaining(child, &remaining)).cloned() {
        remaining.remove(&base);
    }
    remaining
}

#[test]
fn every_folder_keeps_to_its_layer() {
    for (path, source) in sources() {
        assert_eq!(breaches(&path, &source), [""; 0], "{}", path.display());
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let sources = sources();
    let folders: BTreeSet<Vec<&str>> = sources.iter().filter_map(|(path, _)| path.parent()).map(modules).collect();
    let circles =
        folders.iter().filter(|folder| !folder.is_empty()).map(|folder| (folder, in_circles(folder, &sources)));
    let circles: Vec<_> = circles.filter(|(_, children)| !children.is_empty()).collect();
    assert_eq!(circles, []);
}

#[test]
fn a_circle_is_seen_even_by_way_of_a_name_that_is_passed_on() {
    let files = [
        ("app/mod.rs", "pub use self::a::{Other, Thing};"),
        ("app/a.rs", "use super::b::Part;"),
        ("app/b/c.rs", "use crate::app::Thing;"),
        ("app/d.rs", ""),
    ];
    let sources = files.map(|(path, source)| (PathBuf::from(path), source.to_owned()));
    assert_eq!(Vec::from_iter(in_circles(&["app"], &sources)), ["a", "b"]);
}

#[test]
fn a_circle_is_seen_in_a_subfolder() {
    let files = [("app/b/c.rs", "use super::d::Part;"), ("app/b/d.rs", "use crate::app::b::c::Thing;")];
    let sources = files.map(|(path, source)| (PathBuf::from(path), source.to_owned()));
    assert_eq!(Vec::from_iter(in_circles(&["app", "b"], &sources)), ["c", "d"]);
}

#[test]
fn a_breach_is_seen_however_it_is_written() {
    for (path, source, expected) in [
        ("model/piece.rs", "use crate::solve::Figure;", "uses solve"),
        ("dock/mod.rs", "use crate::{geometry::{Point, app}, verify::Verdict};", "uses verify"),
        ("format/svg/mod.rs", "let quote = '\"'; super::super::storage::read()", "uses storage"),
        ("cli/mod.rs", r#"say("\"\\"); crate::ui::open()"#, "uses ui"),
        ("app/board.rs", "fn paint(ui: &egui::Ui) {}", "names egui"),
        ("cli/list.rs", "use std::{fs, io};", "names fs"),
        ("app/save.rs", "fn save(path: PathBuf) {}", "names PathBuf"),
        ("game/daily.rs", "SystemTime::now()", "names SystemTime"),
        ("extra/mod.rs", "", "extra is in no layer"),
    ] {
        assert_eq!(breaches(Path::new(path), source), [expected]);
    }
    let harmless = r##"use crate::{app::Board, storage::Place}; // egui
        Place::new("std::fs", r#"" rfd "#)"##;
    assert_eq!(breaches(Path::new("app/play.rs"), harmless), [""; 0]);
}
