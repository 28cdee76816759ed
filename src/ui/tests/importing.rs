//! Files with many figures, and pictures.

use image::{Rgba, RgbaImage, imageops};

use super::Journey;
use crate::app::tabs::Screen;
use crate::app::tests::player::{Hands as _, Player};
use crate::format::bitmap;
use crate::library::Pick;
use crate::model::ColourScheme;
use crate::picture::thumbnail;
use crate::testing::{DOG, icon, put, rectangle, shipped_pieces};

#[test]
fn a_dropped_file_of_many_figures_offers_a_picker_and_one_is_played_and_won() {
    let mut journey = Journey::start();
    let path = journey.path("two.figures");
    put(path.clone(), include_bytes!("../../../tests/fixtures/two.figures"));
    journey.drop_file(&path);
    journey.wait(0.0);
    assert!(journey.shows("2 figures in two.figures"));
    journey.press("two 2");
    journey.wait(9.0);
    assert_eq!(journey.restart().title(), "two 2");
    assert!(Player::new(1).play(&mut journey));

    journey.drop_file(&path);
    journey.wait(0.0);
    journey.press("Add 2 puzzles to my library");
    assert!(
        journey.path("puzzles/two/two-1.bmp").exists() && journey.studio().library().position("two/two-2").is_some()
    );
}

#[test]
fn a_page_is_traced_in_the_editor_over_its_picture_and_a_misfit_is_never_passed_off() {
    let mut journey = Journey::in_editor();
    let mut page = RgbaImage::from_pixel(900, 420, Rgba([255; 4]));
    let comb: Vec<_> = (0..5)
        .map(|tooth| rectangle(70.0 * f64::from(tooth), 0.0, 36.0, 260.0))
        .chain([rectangle(0.0, 260.0, 316.0, 60.0)])
        .collect();
    imageops::overlay(&mut page, &thumbnail(&shipped_pieces("house"), 360), 40, 30);
    imageops::overlay(&mut page, &thumbnail(&comb, 360), 500, 30);
    put(journey.path("page.png"), bitmap::write_png(&page).unwrap());

    journey.follow(&["File", "Import"]);
    journey.fill("File", &journey.path("page.png").to_string());
    journey.press("Import it");
    journey.wait(0.0);
    assert!(journey.shows("page 2, does not fit") && journey.shows("Add 1 puzzle to my library"));
    journey.press("page 1, traced");
    let editor = &journey.studio().tabs.editing.editor;
    let (under, figure) =
        (crate::geometry::Bounds::of(editor.underlay().unwrap().corners), crate::model::bounds(editor.pieces()));
    assert!(under.centre().is_within(15.0, figure.centre()) && under.size().x < 1.4 * figure.size().x);
    journey.follow(&["Picture behind", "Remove the picture"]);
    assert!(journey.studio().tabs.editing.editor.underlay().is_none());

    journey.press("Play");
    journey.drop_file(&journey.path("page.png"));
    journey.wait(0.0);
    journey.press("page 2, does not fit");
    assert!(
        journey.studio().tabs.screen() == Screen::Editor && journey.studio().tabs.editing.editor.underlay().is_some()
    );
}

#[test]
fn an_unsure_figure_is_added_only_once_it_is_accepted() {
    let mut journey = Journey::start();
    let path = journey.path("box.png");
    put(path.clone(), include_bytes!("../../../tests/fixtures/brought/empty-box.png"));
    journey.drop_file(&path);
    journey.wait(0.0);
    assert!(journey.shows("Figure 1: unsure") && journey.shows("Add 0 puzzles"));
    journey.press("Accept figure 1");
    assert!(!journey.shows("unsure"));
    journey.press("Add 1 puzzle to my library");
    assert!(journey.studio().library().position("box").is_some());
}

#[test]
fn the_offers_for_a_drawing_come_at_once_and_its_shape_can_be_changed() {
    let mut journey = Journey::start();
    let path = journey.path("ring.svg");
    let ring = r#"<svg><path fill-rule="evenodd" d="M0 50a50 50 0 1 0 0-1z M30 50a20 20 0 1 0 0-1z"/></svg>"#;
    put(path.clone(), ring);
    journey.drop_file(&path);
    journey.wait(0.0);
    let rings = |journey: &Journey| journey.studio().offers.subject().shape.rings.len();
    assert!(rings(&journey) == 2 && journey.shows("Play this one"));
    journey.press("Change the shape");
    journey.press("Enclosed region 1");
    assert_eq!(rings(&journey), 1);
    journey.press("Use this shape");
    assert!(journey.shows("Play this one") && journey.shows("Change the shape"));
}

#[test]
fn the_pictures_of_a_folder_become_puzzles_one_after_the_other() {
    let mut journey = Journey::in_editor();
    for name in ["a", "b", "c"] {
        put(journey.path(&format!("pets/{name}.svg")), icon(DOG));
    }
    for label in ["File", "New", "Letters", "Cut it up"] {
        journey.press(label);
    }
    journey.drop_file(&journey.path("pets"));
    journey.wait(0.0);
    journey.press("Offer 3");
    assert!(journey.shows("1 of 3"));
    journey.press("Save this one");
    assert!(journey.shows("2 of 3"));
    journey.press("Adjust in the Editor");
    journey.press("Save and go on");
    journey.press("Back");
    journey.press("Next");
    journey.fill("Title", "Rex");
    journey.press("Browns");
    journey.follow(&["Offer 5", "Save this one"]);
    let chosen = journey.studio().handout.items();
    assert_eq!(chosen.iter().map(Pick::title).collect::<Vec<_>>(), ["A", "B", "Rex"]);
    assert_eq!(ColourScheme::of(&chosen[2].puzzle.pieces), Some(ColourScheme::Browns));
}
