//! The command line, run as a user runs it, in a scratch folder with a user folder of its own.

#![cfg(test)]

mod brought;
mod colours;
mod exports;
mod importing;
mod judging;
mod languages;
mod packs;
mod printing;
mod released;
#[cfg(feature = "server")]
mod serving;
mod shapes;
mod solving;
mod tracing;
mod usage;
mod writing;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tangram::Puzzle;
use tempfile::TempDir;

/// A scratch folder in which the program is run.
struct Desk(TempDir);

#[derive(Debug)]
struct Run {
    output: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn puzzle(&self, name: &str) -> Puzzle {
        Puzzle::from_xml(&self.bytes(name)).unwrap()
    }

    /// Returns the sorted names of everything in `folder`, hidden files too.
    fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a line of arguments, in which `+` stands for a space, and expects an exit status.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Run {
        self.run_into(Stdio::piped(), line, status)
    }

    #[track_caller]
    fn run_into(&self, output: Stdio, line: &str, status: i32) -> Run {
        let done = Command::new(env!("CARGO_BIN_EXE_tangram"))
            .args(line.split_whitespace().map(|word| word.replace('+', " ")))
            .current_dir(self.0.path())
            .env("TANGRAM_HOME", self.path("home"))
            .stdin(Stdio::null())
            .stdout(output)
            .output()
            .unwrap();
        let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let run = Run { output, errors };
        assert_eq!(done.status.code(), Some(status), "tangram {line}: {run:?}");
        run
    }
}

impl Run {
    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.output.contains(words), "{words:?} is not in the output: {self:?}");
        self
    }

    #[track_caller]
    fn warns(&self, words: &str) -> &Self {
        assert!(self.errors.contains(words), "{words:?} is not among the errors: {self:?}");
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap()
    }
}

/// Returns the XML of a puzzle of squares of side 100, given their top left `corners`. The first square is on line 2.
fn squares(corners: &[(f64, f64)]) -> String {
    let polygon = r#"<point x="0" y="0"/><point x="0" y="100"/><point x="100" y="100"/><point x="100" y="0"/>"#;
    let entity = |(x, y): &(f64, f64)| {
        format!(r#"<entity><transform translatex="{x}" translatey="{y}"/><polygon>{polygon}</polygon></entity>"#)
    };
    let entities: Vec<String> = corners.iter().map(entity).collect();
    format!("<tangram-game><entity-list>\n{}\n</entity-list></tangram-game>", entities.join("\n"))
}

fn pair() -> String {
    squares(&[(0.0, 0.0), (100.0, 0.0)])
}

/// Returns the XML of a puzzle that has a word in place of a number on line 3.
fn broken() -> String {
    pair().replace(r#"translatex="100""#, r#"translatex="far""#)
}

/// Returns an SVG drawing of a bare outline, with its `path` on line 2.
fn outline(path: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\">\n<path d=\"{path}\"/>\n</svg>")
}
