//! What all commands share, and `list`.

use serde_json::json;

use super::{Desk, broken, pair};

#[test]
fn help_names_every_command_and_each_has_its_own() {
    let desk = Desk::new();
    let help = desk.run("--help", 0);
    for command in ["edit", "list", "check", "verify", "solve", "convert", "thumbnail", "generate"] {
        help.says(&format!("\n  {command} "));
        desk.run(&format!("{command} --help"), 0).says(&format!(" {command}"));
    }
    desk.run("--version", 0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn bad_usage_is_status_2_and_says_what_is_wrong() {
    let desk = Desk::new();
    for (line, cause) in [
        ("list --wide", "--wide"),
        ("check", "<FILE>"),
        ("verify cat", "<ATTEMPT>"),
        ("verify cat cat --transform mirrored", "must be one of"),
        ("solve cat --distinct", "--count"),
        ("solve cat --count -o out.xml", "cannot be used with"),
        ("solve cat --time-limit soon", "a number of seconds"),
        ("convert cat", "--output"),
        ("thumbnail cat -o cat.png --size 0", "--size"),
        ("generate --rating 6 -o new.xml", "--rating"),
    ] {
        assert_eq!(desk.run(line, 2).warns(cause).output, "");
    }
    assert!(desk.names(".").is_empty());
}

#[test]
fn bad_input_is_status_2_names_file_line_and_cause_and_writes_nothing() {
    let desk = Desk::new();
    desk.put("bad.xml", &broken());
    for line in [
        "check IN",
        "verify IN cat",
        "verify cat IN",
        "solve IN -o out.xml",
        "solve cat --pieces IN -o out.xml",
        "convert IN -o out.svg",
        "convert IN -o out/",
        "thumbnail IN -o out.bmp",
    ] {
        let cause = r#"bad.xml: line 3: translatex of <transform> must be a number, not "far""#;
        assert_eq!(desk.run(&line.replace("IN", "bad.xml"), 2).warns(cause).output, "");
        desk.run(&line.replace("IN", "absent.xml"), 2).warns("absent.xml: there is no such file");
    }
    assert_eq!(desk.names("."), ["bad.xml"]);
}

#[test]
fn a_broken_data_file_gives_a_warning_and_the_defaults() {
    let desk = Desk::new();
    desk.put("home/data/game-parameters.xml", "<game-parameters\nmax-docking='-1'/>");
    let run = desk.run("verify cat cat", 0);
    run.warns("game-parameters.xml: line 1: max-docking").warns("the defaults are used").says("solved");
}

#[cfg(not(feature = "gui"))]
#[test]
fn a_build_without_the_window_says_so() {
    for line in ["", "cat", "edit", "edit cat"] {
        Desk::new().run(line, 2).warns("no window");
    }
}

#[test]
fn list_shows_shipped_and_own_puzzles_and_warns_of_bad_ones() {
    let desk = Desk::new();
    desk.put("home/puzzles/mine.xml", &pair().replacen('>', r#" title="Two&#10;lines" rating="2">"#, 1));
    desk.put("home/puzzles/bad.xml", &broken());
    let run = desk.run("list", 0);
    let row = |name: &str| {
        run.output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).find(|row| row[0] == name)
    };
    assert_eq!(row("NAME").unwrap(), ["NAME", "TITLE", "CATEGORY", "PIECES", "RATING"]);
    assert_eq!(row("cat").unwrap()[..4], ["cat", "Cat", "Animals", "classic"]);
    assert_eq!((row("mine").unwrap(), row("bad")), (vec!["mine", "Two", "lines", "own", "2"], None));
    run.warns("bad.xml: line 3");

    let entries = desk.run("list --json", 0).json();
    let entry = |name: &str| entries.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap();
    let mine =
        json!({ "name": "mine", "title": "Two\nlines", "category": "", "set": null, "rating": 2, "error": null });
    assert_eq!(entry("mine"), &mine);
    assert!(entry("bad")["error"].as_str().unwrap().contains("line 3"));
}

#[test]
fn a_file_goes_before_the_library_puzzle_of_its_name() {
    let desk = Desk::new();
    desk.run("check swan", 0);
    desk.put("swan", &broken());
    desk.run("check swan", 2).warns("swan: line 3");
}
