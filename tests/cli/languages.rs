//! `--language`, which changes what a command makes and never what it says.

use serde_json::Value;

use super::{Desk, broken};

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn a_list_translates_only_the_shipped_titles() {
    let desk = Desk::new();
    desk.run("convert swan -o swan.xml", 0);
    desk.put("home/puzzles/copy.xml", &desk.text("swan.xml"));
    desk.put("home/puzzles/mine.xml", &desk.text("swan.xml").replace("Swan", "Cat"));
    desk.put("home/puzzles/broken.xml", &broken());
    let [english, mut german] = ["list --json", "list --json --language de"].map(|line| desk.run(line, 0).json());
    let title =
        |name: &str| german.as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["title"].clone();
    assert_eq!(["swan", "cat", "copy", "mine"].map(title), ["Schwan", "Katze", "Schwan", "Cat"].map(Value::from));
    for (index, row) in german.as_array_mut().unwrap().iter_mut().enumerate() {
        row["title"] = english[index]["title"].clone();
    }
    assert_eq!(german, english);
    assert_eq!(desk.run("list --language DE", 0).says("TITLE").says("Schwan").errors, desk.run("list", 0).errors);
}

#[test]
fn an_unknown_language_is_refused_with_the_list_of_tags() {
    for command in ["list", "print swan -o a.pdf", "bundle swan -o a.html"] {
        Desk::new().run(&format!("{command} --language xx"), 2).warns("possible values: en,").warns(" de,");
    }
}

#[test]
fn a_worksheet_is_in_the_language_and_its_warnings_and_errors_are_english() {
    let desk = Desk::new();
    for tag in ["de", "ar"] {
        desk.run(&format!("print swan cat --answers --pieces --language {tag} -o {tag}.pdf"), 0);
        assert!(holds(&desk.bytes(&format!("{tag}.pdf")), &format!("({tag})")), "{tag}");
    }
    desk.run("print swan --title \u{378} --language de -o a.pdf", 0).warns("cannot draw");
    desk.run("print swan cat --size 900 --language de -o b.pdf", 0).warns("would take too many sheets");
    desk.run("print swan cat --cover-picture 3 --language de -o d.pdf", 2).warns("must be all");
    desk.run("print animals --language de -o c.pdf", 0);
    assert!(holds(&desk.bytes("c.pdf"), "Tiere"));
}

#[test]
fn a_bundle_in_another_language_keeps_its_puzzles_english() {
    let desk = Desk::new();
    desk.put("site/index.html", "");
    desk.put("site/bundle.template", "<!doctype html><title><!--title--></title><!--pack-->");
    desk.run("bundle swan -o a.html --site site --language de", 0);
    desk.run("convert a.html#1 -o swan.xml", 0);
    assert!(desk.text("swan.xml").contains(r#"title="Swan""#));
    desk.run("bundle swan -o a.html --site site --language de", 2).warns("--force");
}
