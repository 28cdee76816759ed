//! Tests of true size, of figures that are spread over several sheets, and of the counting grid.

use super::cutouts::cutouts_for;
use super::exercise::Exercise;
use super::page::{INK, WHITE};
use super::spread::Spread;
use super::tests::{laid_out, words};
use super::{Layout, Options, Paper, SheetPage};
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, off_multiple};
use crate::model::{Puzzle, posed, silhouette};
use crate::testing::{assert_near, rectangle, shipped_data, shipped_pieces, shipped_puzzles};

fn strip(length: u8) -> Puzzle {
    let pieces = (0..length).map(|index| rectangle(100.0 * f64::from(index), 0.0, 100.0, 100.0)).collect();
    Puzzle { title: "Strip".to_owned(), ..Puzzle::of(pieces) }
}

fn true_size(side: Option<u32>) -> Options {
    Options { per_page: 1, is_true_size: true, side, ..Options::default() }
}

fn figure_on(page: &SheetPage) -> Outline {
    Outline { rings: page.marks.iter().find(|mark| mark.fill == Some(INK)).unwrap().rings.clone() }
}

#[test]
fn pieces_shrink_in_steps_to_fit_but_not_if_their_size_is_given_nor_for_one_giant() {
    let side = |length: u8, side: Option<u32>| laid_out(&[&strip(length)], &true_size(side)).unwrap().side.unwrap();
    // Nine squares in a row are three sides long, and a page has about 240 mm for them.
    assert_eq!([side(2, None), side(9, None), side(9, Some(77)), side(9, Some(90))], [100, 80, 77, 90]);
    let sheet = laid_out(&[&strip(2), &strip(64), &strip(2)], &true_size(None)).unwrap();
    assert_eq!((sheet.side, sheet.warning(), sheet.pages.len()), (Some(100), None, 6));
}

#[test]
fn sheets_that_are_joined_by_their_marks_give_the_figure_at_its_exact_size() {
    let sheet = laid_out(&[&strip(9)], &true_size(Some(200))).unwrap();
    assert_eq!(sheet.pages.len(), 3);
    let marks = |page: &SheetPage| -> Vec<Point> {
        let discs = page.marks.iter().filter(|mark| mark.fill == Some(WHITE));
        discs.map(|mark| mark.rings[0].bounds().centre()).collect()
    };
    let (mut joined, mut step) = (figure_on(&sheet.pages[0]), Point::ZERO);
    for pair in sheet.pages.windows(2) {
        step = step + *marks(&pair[0]).last().unwrap() - marks(&pair[1])[0];
        joined = joined.joined(&figure_on(&pair[1]).posed(Pose::at(step)));
    }
    assert_near(joined.bounds().size().y, 600.0, 0.01);
    assert_near(joined.area(), 200.0 * 200.0, 1.0);
}

#[test]
fn a_spread_covers_its_shape_with_no_empty_sheet() {
    let window = Point::new(186.0, 225.0);
    for name in ["swan", "cat", "giraffe", "birdhouse", "square"] {
        for side in [170.0, 260.0, 500.0] {
            let shape = silhouette(&shipped_pieces(name)).sized(side * side, Point::new(900.0, -40.0));
            let spread = Spread::of(&shape, window).unwrap();
            let shape = shape.posed(Pose::new(Point::ZERO, spread.degrees, false));
            let shown = |&cell: &(i32, i32)| shape.area_within(&Polygon::new(spread.trimmed(cell).corners()));
            assert!(spread.sheets.iter().all(|cell| shown(cell) > 0.0));
            assert_near(spread.sheets.iter().map(shown).sum(), side * side, 1.0);
        }
    }
    let corner = [rectangle(0.0, 0.0, 350.0, 150.0), rectangle(0.0, 150.0, 150.0, 280.0)];
    assert_eq!(Spread::of(&silhouette(&corner), window).unwrap().sheets.len(), 3);
}

#[test]
fn a_figure_that_is_too_large_stops_no_other_in_any_layout() {
    let (giant, cat) = (strip(200), &*shipped_puzzles()["cat"]);
    for (layout, per_page) in [(Layout::Worksheet, 1), (Layout::Worksheet, 12), (Layout::Book, 2)] {
        for side in [5, 150, 400, 1000] {
            let options = Options { layout, per_page, has_pieces: true, has_grid: true, ..true_size(Some(side)) };
            let sheet = laid_out(&[cat, &giant, cat], &options).unwrap();
            let text: Vec<&str> = sheet.pages.iter().flat_map(words).collect();
            assert!(
                ["1. Cat", "2. Strip", "3. Cat"].iter().all(|title| text.iter().any(|line| line.starts_with(title)))
            );
            let is_reduced = sheet.reduced.contains(&giant.title);
            assert_eq!((is_reduced, text.contains(&"2. Strip (not true size)")), (side >= 400, side >= 400), "{side}");
            let paper = Bounds { min: Point::ZERO, max: Paper::A4.size() }.grown(-10.0);
            let rings = sheet.pages.iter().flat_map(|page| &page.marks).flat_map(|mark| &mark.rings);
            assert!(sheet.pages.len() < 100 && rings.flat_map(|ring| &ring.corners).all(|&at| paper.contains(at)));
        }
    }
}

#[test]
fn the_grid_follows_a_figure_wherever_it_lies_and_however_it_is_turned() {
    for (name, squares) in [("square", 16.0), ("rectangle", 8.0), ("pentominoes/five-by-six", 30.0)] {
        for degrees in [0.0, 45.0, 17.0] {
            let puzzle = Puzzle::of(posed(&shipped_pieces(name), Pose::new(Point::new(731.3, -52.9), degrees, false)));
            let (cutouts, _) = cutouts_for(&[&puzzle], &shipped_data().sets);
            let figure =
                Exercise::new(&puzzle, &cutouts[0], 1, None, &Options { has_grid: true, ..Options::default() });
            let grid = figure.grid.unwrap();
            assert_near(figure.outline.area() / grid.side.powi(2), squares, 0.01);
            let lines = grid.lines(figure.outline.bounds().grown(grid.side));
            for edge in figure.outline.edges() {
                let at = grid.pose.inverse().apply(edge.from);
                assert!([at.x, at.y].iter().all(|&length| off_multiple(length, grid.side).abs() < 0.1), "{name}");
                let is_along =
                    |line: &Polygon| line.edges().any(|line| line.distance(edge.from.lerp(edge.to, 0.37)) < 0.1);
                assert!(lines.iter().any(is_along), "{name} at {degrees}");
            }
        }
    }
}
