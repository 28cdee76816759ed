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
