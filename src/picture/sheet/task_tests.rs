//! Tasks on worksheets and in books.

use super::tests::{laid_out, words};
use super::{Layout, Options, SheetPage, Style};
use crate::geometry::{Bounds, Polygon};
use crate::model::{Piece, Puzzle, Task, by_shape};
use crate::testing::{assert_near, mirror_task, piece, shipped_puzzles, spare_task};

/// Every shape that is no mere line on a page.
fn shapes(page: &SheetPage) -> Vec<&Polygon> {
    page.marks.iter().flat_map(|mark| &mark.rings).filter(|ring| ring.area().abs() > 1e-6).collect()
}

fn filled(page: &SheetPage) -> usize {
    page.marks.iter().filter(|mark| mark.fill.is_some()).count()
}

fn alone(puzzle: &Puzzle, options: Options) -> Vec<SheetPage> {
    let sheet = laid_out(&[puzzle], &Options { per_page: 1, ..options }).unwrap();
    assert_eq!(sheet.warning(), None);
    sheet.pages
}

/// A square of a half and two quarters, or of two halves: two ways.
fn ways_task(ways: u32) -> Puzzle {
    let mut puzzle = spare_task();
    puzzle.task.ways = Some(ways);
    puzzle
}

#[test]
fn given_pieces_lie_in_the_figure_and_the_others_are_listed_under_it() {
    let mut cat = Puzzle::clone(&shipped_puzzles()["cat"]);
    (cat.pieces[0].is_given, cat.pieces[3].is_given, cat.instructions) = (true, true, "Ears last.".to_owned());
    let page = &alone(&cat, Options::default())[0];
    assert_eq!(filled(page), 1 + 2 + 5);
    assert!(words(page).join(" ").contains(&format!("{} Ears last.", cat.brief())));
    assert_eq!(filled(&alone(&cat, Options { style: Style::Outline, ..Options::default() })[0]), 0);
}

#[test]
fn a_mirror_task_has_nothing_beyond_its_axis_in_any_style_until_the_answers() {
    for (style, is_true_size) in Style::ALL.into_iter().flat_map(|style| [(style, false), (style, true)]) {
        let pages = alone(&mirror_task(), Options { style, is_true_size, has_answers: true, ..Options::default() });
        let (middle, foot) = (pages[0].size.x / 2.0, 0.85 * pages[0].size.y);
        let figure: Vec<Bounds> =
            shapes(&pages[0]).iter().map(|ring| ring.bounds()).filter(|bounds| bounds.min.y < foot).collect();
        assert!(figure.len() == 2 && figure.iter().all(|bounds| (bounds.max.x - middle).abs() < 0.1), "{figure:?}");
        // The answer has a frame and four pieces.
        assert_eq!(shapes(&pages[1]).len(), 5);
    }
}

#[test]
fn neither_a_cover_nor_the_map_of_joined_sheets_shows_the_other_half() {
    let is_house = |ring: &&Polygon| ring.corners.len() == 5;
    let book = Options { layout: Layout::Book, ..Options::default() };
    assert!(!shapes(&alone(&mirror_task(), book.clone())[0]).iter().any(is_house));
    let pieces_on_cover =
        |puzzle: &Puzzle| filled(&alone(puzzle, Options { cover_figure: Some(0), ..book.clone() })[0]);
    let mut plain = mirror_task();
    plain.task.is_mirror = false;
    assert_eq!(pieces_on_cover(&plain) - pieces_on_cover(&mirror_task()), 2);
    let sheets = alone(&mirror_task(), Options { is_true_size: true, side: Some(500), ..Options::default() });
    assert!(sheets.len() > 1 && !shapes(&sheets[sheets.len() - 1]).iter().any(is_house));
}

#[test]
fn a_spare_task_looks_the_same_whichever_of_its_pieces_are_spare() {
    let mut other = spare_task();
    let quarters = [piece(&[(200, 0), (200, 200), (100, 100)]), piece(&[(200, 200), (0, 200), (100, 100)])];
    other.task.spares = other.pieces.splice(1.., quarters).collect();
    let areas = |puzzle: &Puzzle, style: Style| {
        let pages = alone(puzzle, Options { style, has_pieces: true, ..Options::default() });
        let area = |ring: &&Polygon| ring.area().abs().round() as i64;
        pages.iter().map(|page| shapes(page).iter().map(area).collect()).collect::<Vec<Vec<i64>>>()
    };
    for style in Style::ALL {
        assert_eq!(areas(&spare_task(), style), areas(&other, style));
    }
    let pages = areas(&other, Style::Solid);
    assert!(pages[0].len() == 1 + 4 && pages[1].len() >= 4, "{pages:?}");
}

#[test]
fn tasks_that_need_more_of_the_tans_share_one_page_of_pieces_at_the_size_of_the_tans() {
    let cat = &*shipped_puzzles()["cat"];
    let tans = by_shape(cat.pieces.clone());
    let with_spares =
        |spares: &[Piece]| Puzzle { task: Task { spares: spares.to_vec(), ..Task::default() }, ..cat.clone() };
    let options = Options { has_pieces: true, side: Some(80), ..Options::default() };
    let sheet = laid_out(&[&with_spares(&tans[..1]), &with_spares(&tans[5..]), cat], &options).unwrap();
    let [_, cutouts] = &sheet.pages[..] else { panic!("{} pages", sheet.pages.len()) };
    let area: f64 = shapes(cutouts).iter().map(|ring| ring.area().abs()).sum();
    assert_eq!(filled(cutouts), 7 + 1 + 2);
    assert_near(area, 80.0 * 80.0 * (1.0 + 1.0 / 4.0 + 2.0 / 16.0), 1.0);
}

#[test]
fn each_way_has_an_empty_outline_and_an_answer_of_its_own() {
    let (task, cat) = (ways_task(2), &*shipped_puzzles()["cat"]);
    let sheet = laid_out(&[&task, cat], &Options { has_answers: true, ..Options::default() }).unwrap();
    for page in &sheet.pages {
        let captions = ["1. Spare (1 of 2)", "1. Spare (2 of 2)", "2. Cat"];
        assert!(captions.iter().all(|caption| words(page).contains(caption)), "{:?}", words(page));
    }
    assert_eq!(words(&sheet.pages[0]).join(" ").matches(&task.brief()).count(), 1);
    // The task needs extra pieces, so the cat's row tells which seven to take.
    let expected = (2 * 4 + 1 + 7, 2 + 3 + 7 + 7, None);
    assert_eq!((filled(&sheet.pages[0]), filled(&sheet.pages[1]), sheet.warning()), expected);

    let book = laid_out(&[&ways_task(3), cat], &Options { layout: Layout::Book, per_page: 1, ..Options::default() });
    let book = book.unwrap();
    assert!(words(&book.pages[1]).join("|").contains("1. Spare|3|2. Cat|6"), "{:?}", words(&book.pages[1]));
    assert_eq!(book.warning().unwrap().to_string(), "the answer key lacks some ways of: Spare");
}
