use super::{CELL, dissections, drawn_outline, outline_of, scaled_set};
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Pose};
use crate::model::{Piece, silhouette};
use crate::testing::{drawn_pieces, piece, rectangle, shipped_pieces};

fn board(columns: i32, rows: i32) -> Outline {
    outline_of(&[(0, 0), (columns, 0), (columns, rows), (0, rows)])
}

#[test]
fn the_tans_make_the_square_in_one_way_and_its_images() {
    let square = shipped_pieces("square");
    assert_eq!(dissections(&silhouette(&square), &square), (8, 1));
}

#[test]
fn congruent_pieces_are_not_told_apart_and_symmetric_solutions_count_once() {
    let dominoes = |count: usize| vec![rectangle(0.0, 0.0, 200.0, 100.0); count];
    assert_eq!(dissections(&board(2, 2), &dominoes(2)), (2, 1));
    assert_eq!(dissections(&board(4, 2), &dominoes(4)), (5, 4));
    assert_eq!(dissections(&board(4, 4), &dominoes(8)), (36, 9));
    assert_eq!(dissections(&board(1, 1), &vec![piece(&[(0, 0), (100, 0), (0, 100)]); 2]), (2, 1));
}

#[test]
fn both_searches_count_alike() {
    let pieces = drawn_pieces(&["AABBB", "ACCDB", "EECDD", "EEFFF"], CELL);
    let on_lattice = dissections(&board(5, 4), &pieces);
    assert!(on_lattice.0 > 100, "{on_lattice:?}");
    // A triangle apart takes the figure off the lattice, and has one place to go.
    let apart = piece(&[(900, 0), (1037, 0), (900, 59)]);
    let outline = Outline { rings: [board(5, 4).rings, vec![apart.polygon()]].concat() };
    let with_triangle: Vec<Piece> = pieces.into_iter().chain([apart]).collect();
    assert_eq!(dissections(&outline, &with_triangle), (on_lattice.0, on_lattice.0));
}

#[test]
fn the_pentominoes_have_their_known_counts_at_any_angle() {
    let holed = drawn_outline(&[&["AAAABBBB"; 3][..], &["AAA..BBB"; 2], &["AAAABBBB"; 3]].concat());
    for (outline, expected) in [(board(20, 3), (8, 2)), (holed, (520, 65))] {
        let turned = outline.posed(Pose::new(Point::new(7.0, 9.0), 23.0, false));
        assert_eq!(dissections(&turned, &scaled_set("pentominoes", &outline)), expected);
    }
}

#[test]
fn a_figure_knows_its_symmetries() {
    let symmetries = |rows: &[&str]| {
        let figure = Figure::of(&drawn_pieces(rows, CELL));
        figure.motions_onto(&figure).len()
    };
    let figures: [&[&str]; 5] = [&["AB", "AA"], &["AAB"], &["AAA", ".B."], &["AA.", ".BB"], &["AAA", "B.."]];
    assert_eq!(figures.map(symmetries), [8, 4, 2, 2, 1]);
}
