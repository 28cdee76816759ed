//! Pictures, drawings, zip files and folders as people bring them.

use std::fs;
use std::path::Path;

use super::Desk;

/// Returns a scratch folder with a copy of each file in `tests/fixtures/brought`.
fn desk() -> Desk {
    let desk = Desk::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/brought")).unwrap() {
        let path = entry.unwrap().path();
        fs::copy(&path, desk.0.path().join(path.file_name().unwrap())).unwrap();
    }
    desk
}

fn assert_each_gives_its_figures(wanted: &str, min_covered: f64) {
    let desk = desk();
    for line in desk.text("expected.tsv").lines() {
        let [command, file, names] = line.split('\t').collect::<Vec<&str>>()[..] else { panic!("{line}") };
        if command != wanted {
            continue;
        }
        desk.run(&format!("{command} {file} -o out/{file}/"), 0);
        let written = desk.names(&format!("out/{file}"));
        assert_eq!(written.len(), names.split(' ').count(), "{file}");
        for (output, name) in written.iter().zip(names.split(' ')) {
            desk.run(&format!("same-pieces out/{file}/{output} {name} --ignore-colours"), 0);
            desk.run(&format!("convert {name} -o {name}.xml --force"), 0);
            let attempt = desk.puzzle(&format!("out/{file}/{output}"));
            let verdict =
                desk.puzzle(&format!("{name}.xml")).verify(&attempt, tangram::Transform::TranslatedAndRotated);
            assert!(verdict.covered() >= min_covered, "{file}, {name}: {verdict:?}");
        }
    }
}

#[test]
fn each_picture_gives_its_figures_in_order_and_no_others() {
    assert_each_gives_its_figures("trace", 0.93);
}

#[test]
fn each_drawing_gives_its_figures_in_order_and_no_others() {
    assert_each_gives_its_figures("convert", 0.98);
}

#[test]
fn what_is_left_out_or_merged_is_said_in_words_and_in_json() {
    let desk = desk();
    let run = desk.run("convert extra-shape.svg wide-seams.svg -o out/ --json", 0);
    run.warns("extra-shape.svg: 1 shape is in no figure").warns("the gaps between its pieces are closed up");
    let reports = run.json();
    assert_eq!(reports[0]["left_out"].as_array().unwrap().len(), 1);
    assert!(reports[0]["left_out"][0]["place"]["width"].as_i64().unwrap() > 0);
    assert!(reports[1]["figures"][0]["note"].as_str().unwrap().contains("closed up"));
    assert!(desk.path(reports[1]["figures"][0]["file"].as_str().unwrap()).exists());

    let run = desk.run("trace photo-with-gaps.jpg two-figures.pdf -o traced/ --json", 0);
    run.warns("photo-with-gaps.jpg: figure 1, ").warns("closed up");
    // The sails stay clear of the hull, as they were meant to. On it, they would make the boat 383 high.
    let heights: Vec<f64> =
        desk.puzzle("traced/01-photo-with-gaps-01.xml").polygons().concat().iter().map(|at| at[1]).collect();
    assert!(heights.iter().any(|low| heights.iter().any(|high| high - low > 395.0)), "{heights:?}");
    assert!(run.json()[0]["figures"][0]["note"].is_string() && run.json()[1]["figures"][1]["page"].is_u64());
}

#[test]
fn checks_take_a_drawing_as_it_is_drawn() {
    let desk = desk();
    desk.run("same-pieces extra-shape.svg swan --ignore-colours", 1);
    assert_eq!(desk.run("check sheet-of-figures.svg --json", 0).json().as_array().unwrap().len(), 1);
}

#[test]
fn the_wrong_kind_of_input_names_the_right_command() {
    let desk = desk();
    fs::write(desk.path("photo.heic"), b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").unwrap();
    for line in ["solve fox.gif", "convert two-figures.pdf -o x.xml", "add fox.tif", "check tight-crop.png"] {
        desk.run(line, 2).warns("`tangram trace`");
    }
    desk.run("trace cut-lines.svg -o out/", 2).warns("`tangram convert`");
    desk.run("solve whole-number-outline.svg", 1).warns("`tangram convert`");
    desk.run("trace photo.heic -o out/", 2).warns("as JPEG or PNG");
}

#[test]
fn zip_files_of_a_cloud_folder_and_of_a_whole_game_are_packs() {
    for (file, count) in [("folder-entry.zip", 2), ("game-folder.zip", 1)] {
        let desk = desk();
        desk.run(&format!("add {file}"), 0);
        let rows = desk.run("list --json", 0).json();
        assert_eq!(rows.as_array().unwrap().iter().filter(|row| !row["pack"].is_null()).count(), count);
    }
}

#[test]
fn a_folder_is_taken_whole_and_in_natural_order() {
    let desk = desk();
    for name in ["Level 10.SVG", "level 2.svg", "more/level 1.svg"] {
        desk.put(&format!("in/{name}"), &desk.text("wide-seams.svg"));
    }
    desk.put("in/data/game_parameters.xml", "<game-parameters/>");
    desk.put("in/notes.txt", "Have fun");
    fs::copy(desk.path("fox.gif"), desk.path("in/fox.gif")).unwrap();
    desk.run("convert in -o out/", 0).warns("its pictures are left out; `tangram trace` reads them");
    assert_eq!(desk.names("out"), ["01-level-2.xml", "02-level-10.xml", "03-level-1.xml"]);
    desk.run("trace in -o traced/", 0);
    assert_eq!(desk.names("traced"), ["01-fox-01.xml"]);
    desk.run("add in", 0);
    let rows = desk.run("list --json", 0).json();
    let titles = rows.as_array().unwrap().iter().map(|row| row["title"].as_str().unwrap().to_lowercase());
    assert_eq!(
        titles.filter(|title| title.starts_with("level ")).collect::<Vec<_>>(),
        ["level 1", "level 2", "level 10"]
    );
    desk.run("trace in/more -o traced/", 2).warns("`tangram convert`");
}

#[test]
fn a_picture_with_no_figure_gives_no_puzzle() {
    let desk = desk();
    for file in ["loose-pieces.jpg", "other-dissection.png", "shape-at-the-edge.png"] {
        let reports = desk.run(&format!("trace {file} -o out/ --json"), 1).json();
        assert!(reports[0]["figures"].as_array().unwrap().iter().all(|figure| figure["file"].is_null()), "{file}");
    }
}

#[test]
fn an_unsure_figure_is_written_only_when_that_is_asked_for() {
    let desk = desk();
    let run = desk.run("trace empty-box.png -o out/ --json", 1);
    run.warns("is unsure, and is written only with --unsure");
    assert!(run.json()[0]["figures"][0]["unsure"] == true && !desk.path("out").exists());
    desk.run("trace empty-box.png -o out/ --unsure", 0).warns("little shows that it is meant");
    assert_eq!(desk.names("out"), ["01-empty-box-01.xml"]);
}

#[test]
fn a_solution_on_ruled_cells_keeps_its_pieces_with_colours_and_without() {
    let desk = desk();
    for name in ["pentominoes-with-cell-lines", "pentominoes-in-lines"] {
        desk.run(&format!("trace {name}.png --pieces pentominoes -o out/"), 0);
        assert_eq!(desk.puzzle(&format!("out/01-{name}-01.xml")).polygons().len(), 12);
    }
}

#[test]
fn plates_frames_and_engravings_are_no_pieces_and_are_said_to_be_left_out() {
    let desk = desk();
    for (name, said) in
        [("laser-base-plate", "2 shapes are in no figure"), ("laser-piece-with-an-eye", "1 shape is in")]
    {
        desk.run(&format!("convert {name}.svg -o {name}.xml"), 0).warns(said);
        assert_eq!(desk.puzzle(&format!("{name}.xml")).polygons().len(), 4, "{name}");
    }
}

#[test]
fn a_kind_of_tiff_that_cannot_be_read_says_what_to_do() {
    desk().run("trace g3.tif -o out/", 2).warns("g3.tif").warns("as PNG");
}
