//! Tests of books, and of an author's colours on paper.

use std::collections::HashSet;

use super::printer::ACCENT;
use super::tests::{laid_out, words};
use super::{Layout, Options, Paper, SheetPage, Style};
use crate::model::{Colour, ColourScheme, Puzzle};
use crate::testing::shipped_puzzles;

fn painted(name: &str, scheme: ColourScheme) -> Puzzle {
    let mut puzzle = (*shipped_puzzles()[name]).clone();
    scheme.paint(&mut puzzle.pieces);
    puzzle
}

fn has_colours(page: &SheetPage, scheme: ColourScheme) -> bool {
    let fills: HashSet<Colour> = page.marks.iter().filter_map(|mark| mark.fill).collect();
    scheme.colours().iter().all(|colour| fills.contains(colour))
}

fn book() -> Options {
    Options { layout: Layout::Book, per_page: 2, title: "Farm".into(), author: "Ada".into(), ..Options::default() }
}

#[test]
fn a_book_has_a_cover_true_contents_numbered_pages_and_answers_but_no_line_for_a_name() {
    let puzzles = ["horse", "cat", "duck"].map(|name| &*shipped_puzzles()[name]);
    let sheet = laid_out(&puzzles, &book()).unwrap();
    let pages: Vec<String> = sheet.pages.iter().map(|page| words(page).join("|")).collect();
    assert_eq!(pages[0], "Farm|Ada|3 puzzles");
    assert!(pages[1].ends_with("on page 5.|Contents|1. Horse|3|2. Cat|3|3. Duck|4|2"), "{}", pages[1]);
    assert_eq!(pages[2..], ["Farm|1. Horse|2. Cat|3", "Farm|3. Duck|4", "Answers|1. Horse|2. Cat|3. Duck|5"]);
    assert_eq!(sheet.warning(), None);
}

#[test]
fn the_cover_shows_the_chosen_figure_in_its_pieces_or_all_as_silhouettes_in_their_colours() {
    let (horse, cat) = (painted("horse", ColourScheme::Browns), painted("cat", ColourScheme::Greys));
    for (cover_figure, shown) in [(None, [1, 1]), (Some(1), [0, 7]), (Some(2), [1, 1])] {
        let sheet = laid_out(&[&horse, &cat], &Options { cover_figure, ..book() }).unwrap();
        // The pennants have the figures' colours too, and an edge in the colour of the band.
        let figures = sheet.pages[0].marks.iter().filter(|mark| mark.line.is_some_and(|(edge, _)| edge != ACCENT));
        let fills: Vec<Colour> = figures.filter_map(|mark| mark.fill).collect();
        let count = |scheme: ColourScheme| fills.iter().filter(|fill| scheme.colours().contains(fill)).count();
        assert_eq!([ColourScheme::Browns, ColourScheme::Greys].map(count), shown);
    }
}

#[test]
fn a_book_of_any_length_keeps_within_the_margins_and_in_outline_fills_nothing() {
    let puzzles: Vec<&Puzzle> = shipped_puzzles().values().map(AsRef::as_ref).collect();
    for (count, paper) in [(1, Paper::A3), (25, Paper::A5), (40, Paper::Letter), (90, Paper::A4)] {
        let title = "The very big book of all the animals on our farm".to_owned();
        let sheet = laid_out(&puzzles[..count], &Options { paper, title, style: Style::Outline, ..book() }).unwrap();
        assert_eq!(sheet.warning(), None);
        for page in &sheet.pages {
            assert!(page.marks.iter().all(|mark| mark.fill.is_none()));
            let corners = page.marks.iter().flat_map(|mark| &mark.rings).flat_map(|ring| ring.corners.clone());
            for at in corners.chain(page.texts.iter().map(|text| text.at)) {
                assert!(at.x.min(at.y).min(page.size.x - at.x).min(page.size.y - at.y) > 11.9, "{count}: {at:?}");
            }
        }
    }
}

#[test]
fn answers_have_the_authors_colours_and_so_have_the_pieces_if_one_set_serves_all() {
    let options = Options { has_answers: true, has_pieces: true, ..Options::default() };
    let horse = painted("horse", ColourScheme::Browns);
    for (scheme, pieces) in [
        (ColourScheme::Browns, ColourScheme::Browns),
        (ColourScheme::Whites, ColourScheme::Bright),
        (ColourScheme::Bright, ColourScheme::Bright),
    ] {
        let sheet = laid_out(&[&horse, &painted("cat", scheme)], &options).unwrap();
        assert!(has_colours(&sheet.pages[1], pieces), "{scheme:?}");
        assert!(has_colours(&sheet.pages[2], ColourScheme::Browns) && has_colours(&sheet.pages[2], scheme));
        for mark in &sheet.pages[2].marks {
            if let (Some(fill), Some((edge, _))) = (mark.fill, mark.line) {
                assert!(fill.0.iter().zip(edge.0).any(|(fill, edge)| fill.abs_diff(edge) > 60), "{fill} {edge}");
            }
        }
    }
}
