//! Printing the chosen puzzles as a book, by the buttons.

use egui::vec2;

use super::Journey;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;

#[test]
fn an_author_picks_a_cover_and_the_size_of_her_wooden_pieces() {
    let mut desk = Desk::editing();
    desk.hand(&["horse", "pig", "hen"]);
    desk.studio.ask(Dialog::Handout(ShelfStep::Print));
    let mut author = Journey::at(desk, vec2(1024.0, 700.0));
    author.press("Book");
    author.wait(0.0);
    assert!(author.shows("Page 1 of 5"));
    for option in ["All the figures", "Pig", "True size"] {
        author.press(option);
        author.wait(0.0);
    }
    author.press("A millimetre larger");
    author.press("Pieces to cut out");
    let options = author.studio().handout.options();
    assert_eq!((options.cover_figure, options.side, options.has_pieces), (Some(1), Some(101), false));
    author.save_as("Save as PDF", "farm");
    assert!(author.path("farm.pdf").read().unwrap().starts_with(b"%PDF-"));
}
