//! `check` and `verify`.

use serde_json::json;

use super::{Desk, broken, outline, pair, squares};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("pair.xml", &pair());
    desk.put("loose.xml", &squares(&[(0.0, 0.0), (99.0, 0.0)]));
    desk.put("stacked.xml", &squares(&[(0.0, 0.0), (60.0, 0.0)]));
    desk.put("moved.xml", &squares(&[(300.0, 50.0), (400.0, 50.0)]));
    desk.put("turned.xml", &squares(&[(0.0, 0.0), (0.0, 100.0)]));
    desk.put("crossed.xml", &pair().replacen(r#"x="0" y="0""#, r#"x="200" y="50""#, 1));
    desk.put("bad.xml", &broken());
    desk
}

#[test]
fn check_says_yes_or_no_and_why() {
    let desk = desk();
    assert_eq!(desk.run("check pair.xml cat", 0).output, "pair.xml: valid\ncat: valid\n");
    desk.run("check loose.xml", 0).says("valid; loosely docked, by up to 1.00 units");
    desk.run("check stacked.xml pair.xml", 1).says("stacked.xml: not valid: pieces 1 and 2 overlap by 40.00 units");
    desk.run("check crossed.xml", 1).says("line 2: piece 1 crosses or touches itself");
}

#[test]
fn check_goes_on_after_a_bad_file_and_reports_the_worst() {
    let desk = desk();
    desk.run("check bad.xml stacked.xml pair.xml", 2).warns("bad.xml: line 3").says("pair.xml: valid");
    let report = desk.run("check --json pair.xml stacked.xml bad.xml", 2).json();
    assert_eq!(report[0], json!({ "file": "pair.xml", "valid": true, "faults": [], "remarks": [] }));
    for (entry, cause) in [(&report[1], "overlap"), (&report[2], "line 3")] {
        assert!(entry["valid"] == false && entry["faults"][0].as_str().unwrap().contains(cause), "{entry}");
    }
}

#[test]
fn verify_follows_the_mode_with_and_without_exact() {
    let desk = desk();
    for (attempt, statuses) in
        [("pair", [0, 0, 0]), ("moved", [1, 0, 0]), ("turned", [1, 1, 0]), ("stacked", [1, 1, 1])]
    {
        for (mode, status) in ["not-transformed", "translated", "translated-and-rotated"].into_iter().zip(statuses) {
            for exact in ["", "--exact"] {
                let run = desk.run(&format!("verify pair.xml {attempt}.xml --transform {mode} {exact}"), status);
                assert!(run.output.starts_with(if status == 0 { "solved" } else { "not solved: " }), "{run:?}");
            }
        }
    }
    desk.run("verify pair.xml loose.xml", 0);
    desk.run("verify pair.xml loose.xml --exact", 1).says("overlaps another");
    desk.run("verify cat pair.xml", 1).says("is not one of the puzzle's pieces");
    desk.run("verify pair.xml crossed.xml", 1).says("crossed.xml: line 2");
}

#[test]
fn the_mode_comes_from_the_flag_then_the_puzzle_then_the_data_folder() {
    let desk = desk();
    desk.run("verify pair.xml moved.xml", 0);
    desk.put(
        "home/data/game_parameters.xml",
        r#"<game-parameters><verifier transform="not-transformed"/></game-parameters>"#,
    );
    desk.run("verify pair.xml moved.xml", 1);
    desk.put("own.xml", &pair().replacen('>', r#"><parameters transform="translated"/>"#, 1));
    desk.run("verify own.xml moved.xml", 0);
    desk.run("verify own.xml moved.xml --transform not-transformed", 1);
}

#[test]
fn a_bare_outline_takes_any_pieces_that_cover_it() {
    let desk = desk();
    desk.put("two.svg", &outline("M 0 0 H 200 V 100 H 0 z"));
    desk.put("three.svg", &outline("M 0 0 H 300 V 100 H 0 z"));
    for exact in ["", "--exact"] {
        desk.run(&format!("verify two.svg pair.xml {exact}"), 0);
        desk.run(&format!("verify three.svg pair.xml {exact}"), 1).says("the figure has a gap");
    }
}

#[test]
fn verify_reports_as_json() {
    let desk = desk();
    assert_eq!(
        desk.run("verify pair.xml moved.xml --json", 0).json(),
        json!({ "solved": true, "covered": 1.0, "fault": null })
    );
    let report = desk.run("verify pair.xml turned.xml --json --transform not-transformed", 1).json();
    let fault = &report["fault"];
    assert_eq!([&report["solved"], &fault["kind"], &fault["piece"]], [&json!(false), &json!("outside"), &json!(2)]);
    assert!((0.45..0.55).contains(&report["covered"].as_f64().unwrap()) && fault["y"].as_f64().unwrap() > 100.0);
    assert_eq!(desk.run("verify pair.xml crossed.xml --json", 1).json()["fault"]["kind"], "not-a-polygon");
}
