//! From an idea to a won puzzle, with each tool.

use egui::{Event, Key, Modifiers};

use super::Journey;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::tools::Drawing as _;
use crate::geometry::Point;

impl Journey {
    fn on_an_empty_board() -> Self {
        let mut journey = Self::in_editor();
        journey.follow(&["File", "New"]);
        journey.press("An empty board");
        journey
    }

    fn saves_plays_and_wins(&mut self, title: &str) {
        assert!(!self.shows("overlap") && !self.shows("separate parts") && self.shows("Rating "));
        self.fill("Title", title);
        self.press("Save");
        self.wait(5.0);
        self.press("Play");
        assert_eq!(self.title(), title);
        assert!(Player::new(1).play(self));
        self.wait(0.0);
        assert!(self.shows("You did it!"));
    }
}

#[test]
fn cut_a_square_into_five_pieces_arrange_save_play_and_win() {
    let mut journey = Journey::on_an_empty_board();
    journey.follow(&["Grid", "Squares"]);
    journey.press("Piece");
    journey.taps(&[(352.0, 346.0), (648.0, 353.0), (655.0, 650.0), (350.0, 647.0)]);
    journey.press("Close the shape");
    journey.press("Cut");
    journey.stroke((350.0, 500.0), (650.0, 500.0));
    journey.stroke((450.0, 350.0), (450.0, 650.0));
    journey.stroke((450.0, 350.0), (650.0, 500.0));
    journey.wait(0.0);
    journey.press("Analysis");
    assert!(journey.pieces().len() == 5 && journey.shows("start.xml has 7 pieces, not 5"));

    journey.press("Move");
    let corner = journey.pieces().iter().position(|piece| piece.polygon().contains(Point::new(400.0, 400.0))).unwrap();
    journey.carry(corner, Point::new(703.0, 571.0));
    journey.wait(0.0);
    journey.saves_plays_and_wins("Five");
}

#[test]
fn paint_polyhexes_save_play_and_win() {
    let mut journey = Journey::on_an_empty_board();
    journey.press("Cells");
    journey.follow(&["Grid", "Hexagons"]);
    journey.dab(&[(6, 8), (9, 12)]);
    journey.press("Make a piece");
    assert!(journey.shows("not connected"));
    journey.press("Discard");
    journey.wait(5.0);
    for cells in [&[(7, 8), (7, 9), (7, 10)][..], &[(8, 8), (8, 9), (9, 8), (9, 9)], &[(8, 10), (8, 11), (9, 10)]] {
        journey.dab(cells);
        journey.press("Make a piece");
    }
    journey.press("Analysis");
    assert!(journey.pieces().len() == 3 && journey.shows("3 of the pieces are not convex"));
    journey.saves_plays_and_wins("Honey");
}

#[test]
fn draw_an_outline_and_have_it_filled() {
    let mut journey = Journey::in_editor();
    journey.follow(&["Grid", "Squares"]);
    journey.press("Outline");
    journey.taps(&[(350.0, 400.0), (750.0, 400.0), (750.0, 600.0), (350.0, 600.0), (350.0, 400.0)]);
    journey.wait(0.0);
    assert!(journey.shows("Area: 100.0%"));
    journey.press("Fill it");
    journey.press("Analysis");
    assert!(journey.shows("Chart: Dead ends by pieces placed"));
    journey.press("See each solution");
    journey.press("Next solution");
    assert!(journey.shows("Solution 2 of "));
    journey.press("Use this one");
    journey.saves_plays_and_wins("Brick");
}

#[test]
fn sketch_pick_save_play_and_win() {
    for (recipe, title) in [("Figures like it", "Blot"), ("Cut it up", "Cut blot")] {
        let mut journey = Journey::in_editor();
        journey.follow(&["File", "New"]);
        journey.press("A sketch");
        let round = (0..23).map(|step| Point::new(500.0, 450.0) + Point::heading(15.0 * f64::from(step)) * 130.0);
        journey.trace(&round.map(|point| journey.view().to_screen(point)).collect::<Vec<Point>>());
        journey.send(crate::app::board::Input::Release);
        journey.stroke((500.0, 500.0), (500.0, 700.0));
        journey.press("Make puzzles of it");
        journey.press(recipe);
        journey.press("Offer 2");
        journey.press("Adjust in the Editor");
        journey.saves_plays_and_wins(title);
    }
}

#[test]
fn a_selection_is_set_exactly_and_the_clipboard_carries_it() {
    let mut journey = Journey::in_editor();
    journey.keys(&[Key::Num6]);
    journey.follow(&["More", "Position and size"]);
    journey.fill("Across", "612,5");
    journey.follow(&["Details", "Colour"]);
    journey.fill("Any colour", "teal");
    assert!((journey.pieces()[5].pose.position.x - 612.5).abs() < 1e-9);
    assert_eq!(journey.pieces()[5].colour.unwrap().to_string(), "#008080");
    journey.keys(&[Key::Escape]);
    journey.chord(Modifiers::COMMAND, Key::A);
    journey.event(Event::Copy);
    let Some(egui::OutputCommand::CopyText(text)) = journey.harness.output().platform_output.commands.first().cloned()
    else {
        panic!("nothing is copied")
    };
    journey.event(Event::Paste(text));
    assert_eq!(journey.pieces().len(), 14);
    journey.follow(&["Details", "The verifier's settings"]);
    journey.fill("Solution scale", "1.2");
    assert!(journey.shows("The verifier's buffer") && journey.shows("12.3 units at the outline"));
}

#[test]
fn own_puzzles_are_renamed_deleted_and_brought_back_and_a_draft_survives_a_crash() {
    let mut journey = Journey::in_editor();
    journey.fill("Title", "Mine");
    journey.press("Save");
    journey.wait(5.0);
    journey.press("My puzzles");
    journey.press("Mine");
    journey.fill("Title of puzzle 1", "Yours");
    journey.press("Delete");
    assert!(!journey.path("puzzles/mine.xml").exists());
    journey.press("Undo");
    assert!(journey.path("puzzles/mine.xml").exists() && journey.shows("Yours"));
    journey.press("Close");

    journey.press("Details");
    journey.fill("Category", "Unsaved");
    let folder = journey.folder.clone();
    drop(journey);
    let mut journey = Journey::at(crate::app::tests::Desk::in_folder(folder), egui::vec2(1280.0, 800.0));
    journey.press("Go on with it");
    assert_eq!(journey.studio().tabs.editing.editor.puzzle().category, "Unsaved");
}
