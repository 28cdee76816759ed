//! `convert` and `thumbnail`, and where every command's files go.

use image::{ImageFormat, RgbImage};

use super::{Desk, broken, outline, pair};

const SAMPLE: &str = include_str!("../fixtures/puzzle-0.1.xml");

fn picture(desk: &Desk, name: &str, format: ImageFormat) -> RgbImage {
    image::load_from_memory_with_format(&desk.bytes(name), format).unwrap().into_rgb8()
}

#[test]
fn convert_goes_between_formats_by_the_ending() {
    let desk = Desk::new();
    desk.run("convert swan -o Mój+łabędź.SVG", 0);
    assert_eq!(desk.text("Mój łabędź.SVG").matches("<path d=\"M ").count(), 7);
    desk.run("convert Mój+łabędź.SVG -o back.xml", 0);
    desk.run("verify swan back.xml --exact", 0);
    desk.run("convert swan -o swan.pdf", 2).warns("must end in .xml or .svg");
}

#[test]
fn convert_loses_nothing_of_a_puzzle_and_tells_a_drawing_by_its_content() {
    let desk = Desk::new();
    desk.put("sample.xml", SAMPLE);
    desk.put("drawing.xml", &outline("M 0 0 H 2 V 1 H 0 z"));
    desk.run("convert sample.xml drawing.xml -o out/", 0);
    assert_eq!(desk.text("out/01-sample.xml"), SAMPLE.replace("\r\n", "\n"));
    assert_eq!(desk.puzzle("out/02-drawing.xml").polygons().len(), 7);
}

#[test]
fn a_folder_gets_files_that_sort_in_order_and_a_bad_input_stops_no_other() {
    let desk = Desk::new();
    desk.put("bad.xml", &broken());
    desk.run("convert swan bad.xml cat -o out/", 2).warns("bad.xml: line 3");
    assert_eq!(desk.names("out"), ["01-swan.xml", "03-cat.xml"]);
    desk.run("convert swan cat -o both.xml", 2).warns("one file cannot hold 2 figures");
}

#[test]
fn convert_for_the_library_adds_the_rating_and_the_bitmap() {
    let desk = Desk::new();
    desk.put("pair.xml", &pair());
    desk.run("convert pair.xml --library -o home/puzzles/pair.xml", 0);
    assert_eq!(desk.names("home/puzzles"), ["pair.bmp", "pair.xml"]);
    assert!(desk.text("home/puzzles/pair.xml").contains(r#"rating="1" thumbnail="crc32:"#));
    desk.run("verify pair pair.xml", 0);
}

#[test]
fn a_thumbnail_is_one_dark_shape_with_no_seam_unless_the_solution_is_asked_for() {
    let desk = Desk::new();
    desk.put("pair.xml", &pair().replace(r#"translatex="100""#, r#"translatex="101""#));
    desk.run("thumbnail pair.xml -o plain.bmp", 0);
    let plain = picture(&desk, "plain.bmp", ImageFormat::Bmp);
    assert_eq!((plain.dimensions(), plain[(128, 20)].0), ((256, 256), [255; 3]));
    assert!((30..226).all(|x| plain[(x, 128)] == plain[(64, 128)]) && plain[(64, 128)][0] < 100);

    desk.run("thumbnail pair.xml -o solution.png --size 64 --solution", 0);
    let solution = picture(&desk, "solution.png", ImageFormat::Png);
    assert_eq!(solution.dimensions(), (64, 64));
    assert_ne!(solution[(16, 32)], solution[(48, 32)]);
}

const WRITING_COMMANDS: [(&str, &str); 5] = [
    ("convert cat", "out.xml"),
    ("convert cat --library", "out.xml"),
    ("thumbnail cat", "out.png"),
    ("solve cat", "out.xml"),
    ("generate --seed 1", "out.svg"),
];

#[test]
fn a_file_is_replaced_only_with_force() {
    for (command, name) in WRITING_COMMANDS {
        let desk = Desk::new();
        desk.put(name, "mine");
        desk.run(&format!("{command} -o {name}"), 2).warns(&format!("{name}: the file exists already; --force"));
        assert_eq!((desk.text(name), desk.names(".")), ("mine".to_owned(), vec![name.to_owned()]));
        desk.run(&format!("{command} -o {name} --force"), 0);
        assert!(desk.bytes(name).len() > 500);
    }
}

#[test]
fn a_failure_leaves_no_half_written_file_and_spoils_none() {
    let desk = Desk::new();
    desk.put("blocked", "a file, where a folder is needed");
    desk.put("bad.xml", &broken());
    desk.put("kept.xml", "mine");
    for (command, name) in WRITING_COMMANDS {
        desk.run(&format!("{command} -o blocked/{name}"), 2).warns("cannot be written");
    }
    desk.run("convert bad.xml -o kept.xml --force", 2);
    assert_eq!(desk.text("kept.xml"), "mine");
    assert_eq!(desk.names("."), ["bad.xml", "blocked", "kept.xml"]);
}

const PRINTING_COMMANDS: [&str; 5] = ["list", "solve cat", "check cat --json", "completions bash", "--help"];

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for line in PRINTING_COMMANDS {
        Desk::new().run_into(std::fs::File::create("/dev/full").unwrap().into(), line, 2).warns("standard output");
    }
}

#[test]
fn a_reader_that_has_gone_away_is_no_error() {
    for line in PRINTING_COMMANDS {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(Desk::new().run_into(writer.into(), line, 0).errors, "");
    }
}
