//! What each release answered on the command line, on a user folder that it wrote.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Desk;

pub fn sample(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::write(to, fs::read(from).unwrap()).unwrap() }
    }
}

/// Whether `new` contains all of `old`. Keys and array items may have been added, and numbers may differ slightly.
pub fn holds(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => old.iter().all(|old| new.iter().any(|new| holds(old, new))),
        (Value::Number(old), Value::Number(new)) => (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() < 0.01,
        _ => old == new,
    }
}

#[test]
fn every_command_flag_status_and_json_key_still_holds() {
    check_answers("released-0.1");
}

#[test]
fn every_answer_of_the_second_release_still_holds() {
    check_answers("released-2");
}

fn check_answers(release: &str) {
    let desk = Desk::new();
    copy(&sample(release), &desk.path(""));
    for line in desk.text("answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words = |key: &str| case[key].as_array().into_iter().flatten().map(|word| word.as_str().unwrap());
        let arguments: Vec<String> = words("run").map(|word| word.replace("{}", ".").replace(' ', "+")).collect();
        let run = desk.run(&arguments.join(" "), case["status"].as_i64().unwrap().try_into().unwrap());
        assert!(case.get("json").is_none_or(|json| holds(json, &run.json())), "{arguments:?}: {run:?}");
        for word in words("words") {
            run.says(word);
        }
    }
}

#[test]
fn a_seed_gives_the_same_files() {
    let desk = Desk::new();
    desk.run("generate --seed 7 --count 3 --rating 2 -o new/", 0);
    for name in ["01-surprise.xml", "02-surprise.xml", "03-surprise.xml"] {
        let released =
            tangram::Puzzle::from_xml(&fs::read(sample("released-0.1").join("seed-7").join(name)).unwrap()).unwrap();
        let (old, new) = (released.polygons().concat(), desk.puzzle(&format!("new/{name}")).polygons().concat());
        assert!(old.len() == new.len() && old.iter().zip(new).all(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]) < 1e-4));
    }
}
