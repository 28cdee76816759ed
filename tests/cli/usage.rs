//! What all commands share, and `list`.

use serde_json::json;

use super::{Desk, broken, outline, pair};

#[test]
fn every_command_has_examples_and_they_work() {
    let desk = Desk::new();
    desk.run("convert swan -o mine.xml", 0);
    desk.run("convert swan -o pieces.svg", 0);
    desk.run("thumbnail cat -o scan.png", 0);
    desk.put("outline.svg", &outline("M 0 0 h 90 v 90 h -90 z"));
    desk.put("site/index.html", "");
    desk.put("site/bundle.template", "<!--title--><!--pack-->");
    let help = desk.run("--help", 0).output;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert_eq!(commands.len(), 22);
    for command in commands {
        let help = desk.run(&format!("{command} --help"), 0).output;
        let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  tangram ")).collect();
        assert!(!examples.is_empty() && examples.iter().all(|line| line.starts_with(command)), "{command}");
        // These would open a window, write to the real desktop, and never end.
        for line in examples.iter().filter(|_| !["edit", "desktop", "serve"].contains(&command)) {
            // Only a released program has the site inside.
            let site = if command == "bundle" { " --site site" } else { "" };
            let without_redirection = line.split(" > ").next().unwrap();
            desk.run(&format!("{without_redirection}{site}"), i32::from(line.starts_with("verify outline")));
        }
    }
    desk.run("--version", 0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn completions_know_the_commands_and_the_desktop_entry_starts_this_program() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        desk.run(&format!("completions {shell}"), 0).says("same-pieces").says("true-size");
    }
    desk.run("desktop -o share", 0);
    let entry = desk.text("share/applications/tangram.desktop");
    let program = entry.lines().find_map(|line| line.strip_prefix("Exec=\"")?.strip_suffix("\" %f")).unwrap();
    assert!(std::path::Path::new(program).is_file() && entry.contains("\nIcon=tangram\n"));
    assert!(desk.bytes("share/icons/hicolor/256x256/apps/tangram.png").starts_with(b"\x89PNG"));
    desk.run("desktop -o share", 2).warns("--force");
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
        "print IN -o out.pdf",
        "pack IN -o out.zip",
        "code IN",
        "add IN",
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
    let mine = json!({
        "name": "mine", "title": "Two\nlines", "category": "", "set": null, "rating": 2, "pack": null, "error": null,
    });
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
