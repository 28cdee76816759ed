//! Other programs' files, and the checks on piece sets.

use super::{Desk, outline, pair};

const TAN: &str = include_str!("../fixtures/two.tan");
const PCS: &str = include_str!("../fixtures/tans.pcs");
const GTANS: &str = include_str!("../fixtures/two.figures");

fn desk_with_figures() -> Desk {
    let desk = Desk::new();
    desk.put("old/two.tan", TAN);
    desk.put("old/Tans.pcs", PCS);
    desk.put("g.figures", GTANS);
    desk
}

fn drawing(shapes: &[(&str, &str)]) -> String {
    let paths: Vec<String> = shapes.iter().map(|(data, fill)| format!(r#"<path d="{data}" fill="{fill}"/>"#)).collect();
    format!("<svg>\n{}</svg>", paths.join("\n"))
}

#[test]
fn a_batch_gives_a_file_for_each_figure_and_goes_on_past_a_bad_one() {
    let desk = desk_with_figures();
    desk.put("cut.figures", &GTANS[..100]);
    let run = desk.run("convert old/two.tan cut.figures g.figures -o out/", 2);
    run.warns("cut.figures: line ").warns("two.tan#2: fitted with true pieces").warns("% of the original");
    assert_eq!(desk.names("out"), ["01-two.xml", "02-two.xml", "04-g.xml", "05-g.xml"]);
    desk.run("convert g.figures -o one.xml", 2).warns("one file cannot hold 2 figures");
}

#[test]
fn every_command_takes_one_figure_of_many_by_its_number() {
    let desk = desk_with_figures();
    desk.run("check g.figures old/two.tan", 0).says("g.figures#2: valid").says("two.tan#1: valid");
    desk.run("solve g.figures", 2).warns("it holds 2 figures; name one, as in g.figures#1");
    desk.run("solve g.figures#3", 2).warns("there is no figure 3");
    desk.run("solve old/two.tan#1 --pieces old/Tans.pcs -o solved.xml", 0);
    desk.run("verify old/two.tan#1 solved.xml --exact", 0);
    desk.run("same-pieces old/two.tan#1 g.figures#2 --ignore-colours", 0);
    desk.run("thumbnail g.figures#2 -o g.png", 0);
}

#[test]
fn pieces_are_looked_for_only_beside_their_figures() {
    let desk = desk_with_figures();
    desk.put("old/inner/two.tan", &TAN.replace("TANS.PCS", "../Tans.pcs"));
    desk.run("check old/inner/two.tan", 2).warns("line 2").warns("no .pcs file of that name in the same folder");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("old/Tans.pcs"), desk.path("old/inner/tans.pcs")).unwrap();
        desk.run("check old/inner/two.tan", 2).warns("a link to a file in another folder");
    }
}

#[test]
fn the_strict_rule_says_which_piece_breaks_it_and_why() {
    let desk = Desk::new();
    for (data, why) in [
        ("M 0 0 H 9 V 9 L 0 0 z", "lists the point (0, 0) twice"),
        ("M 0 0 H 9 V 9 L 0 0 H 9 V 9 z", "lists the point (0, 0) twice"),
        ("M 0 0 H 4 H 9 V 9 z", "has the point (4, 0) in line with its neighbours"),
        ("M 0 0 H 9 V 9 L 6 3 z", "is not convex: it turns inwards at (6, 3)"),
        ("M 5 0 L 8 9 L 0 3 H 10 L 2 9 z", "crosses itself"),
        ("M 0 0 H 9 z", "has fewer than three corners"),
    ] {
        desk.put("set.svg", &drawing(&[("M 0 0 V 9 H 9 z", "red"), (data, "blue")]));
        desk.run("check --convex set.svg", 1).says(&format!("line 3: piece 2 {why}"));
    }
    desk.put("stacked.svg", &drawing(&[("M 0 0 V 9 H 9 z", "red"), ("M 0 0 H 9 V 9 H 0 z", "blue")]));
    desk.put("one.svg", &outline("M 0 0 V 9 H 9 z"));
    desk.run("check --convex stacked.svg one.svg swan", 0);
    desk.put("mid.xml", &pair().replacen("</polygon>", r#"<point x="50" y="0"/></polygon>"#, 1));
    desk.run("check mid.xml", 0);
    desk.run("check --convex mid.xml", 1).says("piece 1 has the point (50, 0) in line");
}

#[test]
fn pieces_are_the_same_however_they_lie_but_colour_for_colour() {
    let desk = Desk::new();
    let (triangle, turned, square) = ("M 0 0 H 400 V 300 z", "M 9 9 V 409 H 309 z", "M 0 0 H 9 V 9 H 0 z");
    desk.put("a.svg", &drawing(&[(triangle, "red"), (square, "blue")]));
    desk.put("b.svg", &drawing(&[(square, "#00f"), (turned, "red")]));
    desk.put("swapped.svg", &drawing(&[(square, "red"), (turned, "blue")]));
    desk.put("near.svg", &drawing(&[(square, "blue"), ("M 0 0 H 400 V 301 z", "red")]));
    desk.put("more.svg", &drawing(&[(square, "blue"), (triangle, "red"), (square, "blue")]));
    assert_eq!(desk.run("same-pieces a.svg b.svg --json", 0).json()["same"], true);
    desk.run("same-pieces a.svg swapped.svg", 1).says("piece 1 of a.svg is #ff0000, but piece 2 of swapped.svg");
    desk.run("same-pieces a.svg swapped.svg --ignore-colours", 0);
    desk.run("same-pieces a.svg near.svg", 1).says("piece 1 of a.svg has a shape that no piece of near.svg has");
    desk.run("same-pieces a.svg more.svg", 1).says("piece 3 of more.svg is one more of its shape");
    desk.run("same-pieces a.svg lost.svg", 2).warns("lost.svg");
}

#[test]
fn pieces_that_cannot_be_fitted_are_left_as_drawn_and_the_user_is_told() {
    let desk = Desk::new();
    desk.put("heap.svg", &drawing(&[("M 0 0 H 9 V 9 H 0 z", "red"), ("M 1 1 H 9 V 8 H 1 z", "blue")]));
    desk.run("convert heap.svg -o heap.xml", 0).warns("heap.svg: not fitted");
    desk.run("check heap.xml", 1);
}
