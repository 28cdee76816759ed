use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use super::Journey;
use crate::app::tabs::Screen;
use crate::app::tests::player::{Hands as _, Player};
use crate::format::puzzle_xml;
use crate::geometry::{Point, Pose};
use crate::model::{Puzzle, clusters, posed};
use crate::testing::{put, shipped_pieces};

impl Journey {
    pub fn in_editor() -> Self {
        let mut journey = Self::start();
        journey.press("Editor");
        journey
    }

    /// Asks to close the window as the desktop does. Returns whether the app let it.
    fn closes(&mut self) -> bool {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.harness.step();
        !self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose)
    }
}

#[test]
fn build_in_the_editor_save_switch_to_play_solve_and_see_the_win() {
    let mut journey = Journey::in_editor();
    let centre = Point::new(500.0, 500.0);
    let figure = posed(&shipped_pieces("square"), Pose::carrying(centre, centre + Point::new(150.0, 0.0), 45.0));
    Player::new(1).build(&mut journey, &figure, false);
    assert_eq!(clusters(journey.pieces(), 1e-3).len(), 1);
    journey.fill("Title", "Toy");
    journey.press("Details");
    journey.fill("Category", "Toys");
    assert!(journey.shows("Edited") && !journey.shows("overlap") && journey.shows("1 solution"));
    journey.press("Save");
    assert!(journey.shows("Saved in Toys"));
    assert!(journey.shows("Saved toy.xml in your library") && journey.path("puzzles/toy.bmp").exists());
    journey.wait(5.0);

    journey.press("Play");
    assert!(journey.title() == "Toy" && journey.shows("Toy, new") && !journey.shows("You did it!"));
    assert!(Player::new(2).play(&mut journey));
    journey.wait(0.0);
    assert!(
        journey.shows("You did it!") && journey.shows("You have solved all of") && journey.shows("Toy, solved on Easy")
    );
}

#[test]
fn pieces_are_added_to_an_empty_board_tried_out_and_deleted() {
    let mut journey = Journey::in_editor();
    journey.follow(&["File", "New", "An empty board"]);
    assert!(journey.shows("No pieces yet"));
    journey.follow(&["Add", "Add a square", "Add", "Add a small triangle"]);
    journey.press("Test play");
    assert_eq!((journey.studio().tabs.screen(), journey.pieces().len()), (Screen::Trial, 2));
    journey.press("Back to Editor");
    journey.keys(&[Key::Num1, Key::Delete]);
    assert!(journey.shows("Piece 1, triangle") && journey.pieces().len() == 1);
    journey.press("Undo");
    assert_eq!(journey.pieces().len(), 2);
}

#[test]
fn typing_in_a_field_moves_no_piece_and_a_bad_number_says_why() {
    let mut journey = Journey::in_editor();
    journey.keys(&[Key::Num1]);
    let before = journey.pieces().to_vec();
    journey.press("Rules");
    journey.fill("Maximum", "0.1");
    journey.keys(&[Key::Q, Key::F, Key::Delete, Key::ArrowLeft]);
    assert!(journey.pieces() == before && journey.shows("Maximum must be above the minimum"));
    journey.fill("Maximum", "12,5");
    assert!((journey.board().rules.parameters.max_docking - 12.5).abs() < 1e-9);
}

#[test]
fn a_number_that_is_refused_leaves_nothing_of_its_first_digits() {
    let mut journey = Journey::in_editor();
    journey.press("Rules");
    journey.fill("Minimum", "3");
    for (opener, field, digits) in [("Maximum", "Minimum", "00"), ("Grid", "Cell size", "000")] {
        journey.fill("Maximum", "25");
        journey.press(opener);
        journey.fill(field, "2");
        digits.chars().for_each(|digit| journey.event(egui::Event::Text(digit.into())));
        journey.keys(&[Key::Enter]);
    }
    let kept = [journey.board().rules.parameters.min_docking, journey.studio().tabs.editing.editor.grid().size];
    assert_eq!(kept.map(f64::to_bits), [3.0, 50.0].map(f64::to_bits), "{kept:?}");
}

#[test]
fn closing_the_window_asks_about_unsaved_work_and_a_typed_path_saves_it() {
    let mut journey = Journey::in_editor();
    journey.carry(0, Point::new(600.0, 500.0));
    assert!(!journey.closes());
    journey.wait(0.0);
    journey.press("Cancel");
    assert!(!journey.closes());
    journey.wait(0.0);
    journey.press("Save first");
    journey.fill("File", &journey.path("out/work").to_string());
    journey.keys(&[Key::Enter]);
    assert!(journey.path("out/work.xml").exists() && journey.closes());
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_leaves_what_was_open() {
    let mut journey = Journey::in_editor();
    let (good, bad) = (journey.path("good.XML"), journey.path("bad.xml"));
    put(good.clone(), puzzle_xml::write(&Puzzle::of(shipped_pieces("fish")[..3].to_vec())));
    put(bad.clone(), "<tangram-game>\n\n<entity-list>");
    journey.drop_file(&good);
    journey.drop_file(&bad);
    assert!(journey.pieces().len() == 3 && journey.shows("good.XML") && journey.shows("bad.xml: line 3"));
    journey.press("Dismiss");
    journey.press("Play");
    journey.drop_file(&good);
    assert_eq!(journey.title(), "good");
}

#[test]
fn a_library_puzzle_is_opened_from_the_list_and_exported() {
    let mut journey = Journey::in_editor();
    journey.chord(Modifiers::COMMAND, Key::O);
    journey.fill("File", "gir");
    journey.press("Giraffe");
    assert_eq!(journey.studio().tabs.editing.editor.puzzle().title, "Giraffe");
    journey.follow(&["Share", "Export"]);
    journey.press("Export 1 puzzle");
    journey.fill("File", &journey.path("giraffe.png").to_string());
    journey.press("Export it");
    assert!(journey.path("giraffe.png").exists());
}

#[test]
fn a_users_texture_replaces_the_shipped_one_and_a_broken_one_is_reported() {
    let desk = crate::app::tests::Desk::new();
    let red = image::RgbaImage::from_pixel(3, 5, image::Rgba([200, 0, 0, 255]));
    desk.write("textures/game-board.bmp", crate::format::bitmap::write_bmp(&red));
    desk.write("textures/sidebar-hint.bmp", "no picture");
    let journey = Journey::at(desk, egui::vec2(1280.0, 800.0));
    let textures = journey.harness.ctx.tex_manager();
    assert!(textures.read().allocated().any(|(_, meta)| meta.name == "game-board.bmp" && meta.resolution == [3, 5]));
    assert!(journey.shows("sidebar-hint.bmp: not a BMP"));
}

#[test]
fn a_letter_typed_in_the_same_frame_as_ctrl_s_is_saved() {
    let mut journey = Journey::in_editor();
    journey.fill("Title", "To");
    let save = egui::Event::Key {
        key: Key::S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    journey.harness.input_mut().events.extend([egui::Event::Text("y".to_owned()), save]);
    journey.wait(0.0);
    assert!(journey.path("puzzles/toy.xml").exists() && !journey.studio().tabs.editing.editor.is_edited());
}
