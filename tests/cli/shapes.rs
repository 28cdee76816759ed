//! `approximate` and `cut`.

use super::{Desk, outline};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("toadstool.svg", &outline("M 0 50 A 50 45 0 0 1 100 50 H 64 V 95 H 36 V 50 z"));
    desk
}

#[test]
fn approximate_writes_different_figures_and_repeats_with_a_seed() {
    let desk = desk();
    let report = desk.run("approximate toadstool.svg --count 2 --seed 5 --json -o a/", 0).json();
    assert!(report[1]["covered"].as_f64().unwrap() > 0.8 && report[1]["rating"].is_u64(), "{report}");
    desk.run("approximate toadstool.svg --count 2 --seed 5 -o b/", 0).says("02-toadstool.xml");
    assert_eq!(desk.text("a/01-toadstool.xml"), desk.text("b/01-toadstool.xml"));
    desk.run("same-pieces a/01-toadstool.xml swan", 0);
    desk.run("verify a/01-toadstool.xml a/02-toadstool.xml", 1);
}

#[test]
fn cut_makes_new_pieces_of_a_drawing_or_of_letters_which_the_solver_can_lay_again() {
    let desk = desk();
    for (shape, count) in [("toadstool.svg", 6), ("--letters Ok", 8)] {
        desk.run(&format!("cut {shape} --into {count} -o cut.xml --force"), 0);
        assert_eq!(desk.text("cut.xml").matches("<polygon>").count(), count);
        desk.run("solve cut.xml --pieces cut.xml -o solved.xml --force", 0);
        desk.run("verify cut.xml solved.xml", 0);
    }
}

#[test]
fn what_cannot_work_gets_its_reason() {
    let desk = desk();
    desk.put("blank.svg", "<svg/>");
    desk.run("approximate blank.svg -o a/", 2).warns("blank.svg: it is blank");
    desk.run("cut --letters iii --into 2 -o a/", 1).warns("need at least 6 pieces");
    desk.run("cut toadstool.svg --into 1 -o a/", 2).warns("2..=40");
    desk.run("solve toadstool.svg", 1);
}

#[test]
fn a_folder_gives_puzzles_of_each_shape_and_a_bad_file_stops_nothing() {
    let desk = desk();
    let toadstool = desk.text("toadstool.svg");
    for (name, text) in [("in/a/cap.svg", &*toadstool), ("in/b/bad.svg", "<svg/>"), ("in/b/cap.svg", &toadstool)] {
        desk.put(name, text);
    }
    let report = desk.run("cut in --into 4 --count 2 --json -o out/", 2).json();
    let files: Vec<_> = report.as_array().unwrap().iter().map(|entry| entry["file"].as_str()).collect();
    let expected = [Some("01-cap.xml"), Some("02-cap.xml"), None, Some("05-cap.xml"), Some("06-cap.xml")];
    assert_eq!(files.iter().map(|file| file.map(|file| &file[4..])).collect::<Vec<_>>(), expected);
    assert!(report[2]["error"].as_str().unwrap().contains("blank"), "{report}");
    assert!(report[2]["input"].as_str().unwrap().ends_with("bad.svg"), "{report}");
    desk.run("cut in --into 4 --count 2 -o out/", 2).warns("--force");
    desk.run("cut --letters iii L --into 2 -o letters/", 1).says("02-l.xml");
    desk.run("cut --letters A B --into 4 -o one.xml", 2).warns("one file cannot hold 2 figures");
}

#[test]
fn pieces_are_coloured_like_the_picture_or_with_a_palette() {
    let desk = desk();
    let flag = r##"<svg><path d="M0 0H60V40H0z" fill="#c82828"/><path d="M60 0H120V60H60z" fill="#2850c8"/></svg>"##;
    desk.put("flag.svg", flag);
    desk.run("cut flag.svg --into 6 -o own.xml", 0);
    assert!(desk.text("own.xml").contains("#c82828") && desk.text("own.xml").contains("#2850c8"));
    desk.run("cut flag.svg --into 6 --colours Whites -o white.xml", 0);
    assert!(desk.text("white.xml").contains("#ffffff") && !desk.text("white.xml").contains("#c82828"));
    desk.run("cut toadstool.svg --into 6 --colours picture -o plain.xml", 0).warns("no colours");
    desk.run("cut flag.svg --into 6 --colours tartan -o no.xml", 2).warns("browns");
}

#[test]
fn two_sets_make_a_figure_of_fourteen_pieces() {
    let desk = desk();
    desk.run("approximate toadstool.svg --pieces two-sets --count 1 -o two.xml", 0);
    assert_eq!(desk.text("two.xml").matches("<polygon>").count(), 14);
}
