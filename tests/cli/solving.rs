//! `solve` and `generate`.

use serde_json::json;

use super::{Desk, outline, pair, squares};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("square.svg", &outline("M 0 0 H 7 V 7 H 0 z"));
    desk.put("strip.svg", &outline("M 0 0 H 20 V 3 H 0 z"));
    desk.put("pair.xml", &pair());
    desk
}

#[test]
fn a_solution_goes_to_a_file_or_to_standard_output_and_passes_the_exact_check() {
    let desk = desk();
    desk.put("printed.xml", &desk.run("solve square.svg", 0).output);
    assert_eq!(desk.run("solve square.svg -o solved.xml", 0).output, "solved.xml\n");
    desk.run("solve square.svg --pieces stomachion -o solved.svg", 0);
    for solution in ["printed.xml", "solved.xml", "solved.svg"] {
        desk.run(&format!("verify square.svg {solution} --exact --transform not-transformed"), 0);
    }
    assert_eq!(desk.puzzle("solved.xml").polygons().len(), 7);
    desk.run("solve swan -o out/", 0);
    desk.run("verify swan out/01-swan.xml --exact", 0);
}

#[test]
fn impossible_is_status_1_with_the_reason_and_no_file() {
    let desk = desk();
    desk.run("solve strip.svg -o out.xml", 1).warns("strip.svg: impossible: no arrangement of the pieces");
    let run = desk.run("solve square.svg --pieces pair.xml -o out.xml", 1);
    assert_eq!(run.warns("the pieces' area, 20000.0, cannot match the figure's, 49.0").output, "");
    assert!(!desk.path("out.xml").exists());
}

#[test]
fn giving_up_is_status_3_and_prints_no_number() {
    let desk = desk();
    let line = "solve square.svg --pieces stomachion --count --time-limit 0";
    assert_eq!(desk.run(line, 3).warns("gave up: the time limit was reached").output, "");
    let report = desk.run(&format!("{line} --json"), 3).json();
    assert_eq!([&report["answer"], &report["count"]], [&json!("gave-up"), &json!(null)]);
}

#[test]
fn count_prints_just_the_number() {
    let desk = desk();
    for (arguments, status, number) in [
        ("square.svg", 0, "8\n"),
        ("square.svg --distinct", 0, "1\n"),
        ("strip.svg --pieces Pentominoes --distinct", 0, "2\n"),
        ("pair.xml --pieces pair.xml", 0, "1\n"),
        ("strip.svg", 1, "0\n"),
    ] {
        assert_eq!(desk.run(&format!("solve --count {arguments}"), status).output, number);
    }
}

#[test]
fn solve_reports_as_json() {
    let desk = desk();
    let report = desk.run("solve square.svg --count --json", 0).json();
    assert_eq!([&report["answer"], &report["count"], &report["reason"]], [&json!("solved"), &json!(8), &json!(null)]);
    let corners = report["pieces"].as_array().unwrap().iter().map(|piece| piece.as_array().unwrap().len());
    assert_eq!(corners.sum::<usize>(), 23);
    let report = desk.run("solve strip.svg --json", 1).json();
    assert_eq!([&report["answer"], &report["pieces"]], [&json!("impossible"), &json!(null)]);
}

#[test]
fn a_shape_that_is_no_silhouette_is_bad_input() {
    let desk = desk();
    desk.put("bow.svg", &outline("M 0 0 L 100 100 V 0 L 0 100 z"));
    desk.put("stacked.xml", &squares(&[(0.0, 0.0), (60.0, 0.0)]));
    desk.run("solve bow.svg", 2).warns("bow.svg: line 2: the outline crosses itself near (50.0, 50.0)");
    desk.run("solve stacked.xml", 2).warns("stacked.xml: pieces 1 and 2 overlap");
    desk.run("solve square.svg --pieces tans", 2).warns("the piece sets are classic, broken-heart");
}

#[test]
fn generate_repeats_with_a_seed_and_gives_the_rating_asked_for() {
    let desk = Desk::new();
    for folder in ["first", "again"] {
        assert_eq!(
            desk.run(&format!("generate --seed 5 --count 3 --rating 2 -o {folder}/"), 0).output.lines().count(),
            3
        );
    }
    assert_eq!(desk.names("first"), ["01-surprise.xml", "02-surprise.xml", "03-surprise.xml"]);
    for name in desk.names("first") {
        let text = desk.text(&format!("first/{name}"));
        assert!(text.contains(r#"rating="2""#) && text == desk.text(&format!("again/{name}")));
        desk.run(&format!("check first/{name}"), 0);
    }
}

#[test]
fn without_a_seed_the_title_tells_the_one_that_was_used() {
    let desk = Desk::new();
    desk.run("generate -o new.xml", 0);
    let seed = desk.puzzle("new.xml").title().split([' ', '-']).nth(1).unwrap().to_owned();
    desk.run(&format!("generate --seed {seed} -o again.xml"), 0);
    assert_eq!(desk.text("new.xml"), desk.text("again.xml"));
}

#[test]
fn a_typed_board_has_the_cells_of_the_set() {
    let desk = desk();
    desk.put("small.txt", &"#####\n".repeat(3));
    desk.put("spaced.txt", &"  # # # # #\r\n".repeat(3));
    for board in ["small.txt", "spaced.txt"] {
        assert_eq!(desk.run(&format!("solve {board} --pieces pentominoes --some --count --distinct"), 0).output, "7\n");
    }
    desk.run("solve small.txt --pieces pentominoes --some --all --distinct -o all/", 0);
    assert_eq!((desk.names("all").len(), desk.puzzle("all/01-small.xml").polygons().len()), (7, 3));
    desk.run("solve small.txt --pieces pentominoes", 1).warns("area");
    desk.run("solve small.txt", 2).warns("a board needs pieces that are made of squares");
    desk.put("hexagon.txt", "###\n###\n");
    desk.run("solve hexagon.txt --pieces hexiamonds --some --count", 0).says("1");
    desk.put("titled.csv", "My board\r\nx,x,x,x,x\r\n");
    desk.run("solve titled.csv --pieces pentominoes --some", 0).warns("titled.csv: line 1 is taken for a title");
    desk.put("largest.txt", &format!("{}\n", "#".repeat(64)).repeat(64));
    desk.run("solve largest.txt --pieces pentominoes --spare-room", 0);
    desk.put("bad.txt", "###\n#x#\n");
    desk.run("solve bad.txt --pieces pentominoes", 2).warns("bad.txt: line 2: this board has “#” for a cell");
}

#[test]
fn room_to_spare_is_for_pieces_of_cells() {
    let desk = desk();
    desk.put("chess.txt", &"########\n".repeat(8));
    desk.run("solve chess.txt --pieces pentominoes --spare-room -o laid.xml", 0);
    desk.run("check laid.xml", 0);
    desk.run("solve square.svg --pieces pentominoes --spare-room", 0).warns("a cell's side is taken to be 0.9");
    desk.run("solve square.svg --spare-room", 2).warns("needs a shape and pieces of the same squares");
}

#[test]
fn a_solution_keeps_the_limits_that_it_was_found_with() {
    let desk = desk();
    let count = |flags: &str| desk.run(&format!("solve square --pieces square --count {flags}"), 0).output;
    assert_eq!(["", "--no-flip", "--no-flip --no-turn"].map(count), ["8\n", "4\n", "1\n"]);
    desk.run("solve square --pieces square --no-flip -o kept.xml", 0);
    assert!(desk.text("kept.xml").contains(r#"flipping="false""#));
}

#[test]
fn figures_are_generated_for_any_few_pieces_of_any_set() {
    let desk = desk();
    desk.run("generate --pieces hexiamonds --take 4 --seed 1 -o four.xml", 0);
    desk.run("generate --pieces four.xml --take 3 --seed 1 -o three.xml", 0);
    assert_eq!(["four.xml", "three.xml"].map(|name| desk.puzzle(name).polygons().len()), [4, 3]);
    desk.run("generate --pieces t-puzzle --take 5 -o none.xml", 2).warns("4 of these pieces at most");
}
