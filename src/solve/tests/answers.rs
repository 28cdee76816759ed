//! Tests of the solver's three answers: solved, impossible and gave up.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::RngExt as _;

use super::{CELL, answer, assert_fills, drawn_outline, exact_outline, in_tray, outline_of, roughened, scaled_set};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Moves, Piece, looseness, polygons, silhouette, total_area};
use crate::nudge::closed_up;
use crate::solve::{Answer, Obstacle, Pins, count, solve, solve_near};
use crate::testing::{
    assert_same_ground, drawn_pieces, moved, piece_set, random_figure, rectangle, seeded, shipped_pieces,
    shipped_puzzles,
};

#[test]
fn figures_of_random_docked_pieces_are_always_solved() {
    let mut random = seeded(5);
    for (name, pieces, figures) in [
        ("classic", 7, 300),
        ("sei-shonagon", 7, 60),
        ("t-puzzle", 4, 60),
        ("pentominoes", 6, 40),
        ("hexiamonds", 6, 40),
        ("stomachion", 8, 40),
    ] {
        for _ in 0..figures {
            let figure = random_figure(&piece_set(name)[..pieces], &mut random);
            assert_fills(&exact_outline(&figure), &figure, 0.005);
            let from_pieces = solve(&Figure::of(&figure), &in_tray(&figure), Effort::UNLIMITED);
            assert!(matches!(from_pieces, Answer::Solved(_)), "{from_pieces:?} for {:?}", polygons(&figure));
        }
    }
}

#[test]
fn an_outline_is_solved_at_any_scale_and_angle_with_its_corners_off() {
    let mut random = seeded(6);
    for puzzle in shipped_puzzles().values().filter(|puzzle| puzzle.pieces.len() <= 7) {
        for scale in [0.01, 1.0, 300.0] {
            let turn = Pose::new(Point::ZERO, random.random_range(0.0..360.0), random.random());
            let rough = roughened(&exact_outline(&puzzle.pieces).posed(turn), 0.3, &mut random);
            let outline = Outline { rings: rough.rings.iter().map(|ring| ring.map(|corner| corner * scale)).collect() };
            let factor = (outline.area() / total_area(&puzzle.pieces)).sqrt();
            assert_fills(&outline, &puzzle.pieces.iter().map(|piece| piece.scaled(factor)).collect::<Vec<_>>(), 0.01);
        }
    }
}

#[test]
fn a_rough_outline_is_solved_with_pieces_whose_angles_have_no_common_step() {
    let mut random = seeded(9);
    let square = drawn_outline(&["A"]);
    let solution = assert_fills(&square, &scaled_set("stomachion", &square), 1e-4);
    for pieces in (5..=14).chain(5..=14).map(|count| &solution[..count]) {
        let reach = 0.3 * (total_area(pieces) / CLASSIC_AREA).sqrt();
        assert_fills(&roughened(&exact_outline(pieces), reach, &mut random), pieces, 0.02);
    }
}

#[test]
fn holes_separate_parts_and_point_joints_are_filled_with_concave_pieces() {
    for rows in [&["AAB", "A.B", "CBB"][..], &["AA..BB", "A...CB"], &["AA..", "AB..", "..CC", "..C."]] {
        // Cells that are not square keep it off the lattice.
        for cell in [CELL, Point::new(100.0, 73.0)] {
            let pieces = drawn_pieces(rows, cell);
            assert_fills(&exact_outline(&pieces), &pieces, 1e-4);
        }
    }
}

#[test]
fn pieces_of_another_area_are_impossible_for_that_reason() {
    let Answer::Impossible(obstacle) = answer(&outline_of(&[(0, 0), (3, 0), (3, 3), (0, 3)]), &piece_set("classic"))
    else {
        panic!("the area is too large");
    };
    assert_eq!(obstacle.to_string(), "the pieces' area, 80000.0, cannot match the figure's, 90000.0");
}

#[test]
fn a_figure_of_the_right_area_may_be_proven_impossible() {
    let dominoes = vec![rectangle(0.0, 0.0, 200.0, 100.0); 7];
    let strip = outline_of(&[(0, 0), (8, 0), (8, 1), (0, 1)]);
    // A board less two opposite corners has more cells of one colour than of the other.
    let board = drawn_outline(&[".AAA", "AAAA", "AAAA", "AAA."]);
    let near_square = Outline::from(rectangle(0.0, 0.0, 290.0, 80_000.0 / 290.0).polygon());
    assert_eq!(answer(&strip, &piece_set("classic")), Answer::Impossible(Obstacle::Shape));
    assert_eq!(answer(&board, &dominoes), Answer::Impossible(Obstacle::Colours));
    assert!(matches!(answer(&near_square, &piece_set("classic")), Answer::Impossible(Obstacle::Side(_))));
}

#[test]
fn a_search_that_runs_out_of_steps_gives_up_and_claims_nothing() {
    let (square, few) = (shipped_pieces("square"), Effort::UNLIMITED.with_max_steps(3));
    assert_eq!(solve(&Figure::of(&square), &in_tray(&square), few), Answer::GaveUp);
    assert!(!count(&square, Moves::ANY, few).is_complete);
}

/// A solved 15 by 4 rectangle of pentominoes, whose count takes long enough to go to all cores.
fn pentomino_rectangle() -> Vec<Piece> {
    let outline = outline_of(&[(0, 0), (15, 0), (15, 4), (0, 4)]);
    assert_fills(&outline, &scaled_set("pentominoes", &outline), 1e-4)
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let solution = pentomino_rectangle();
    let cores = std::thread::available_parallelism().unwrap().get();
    let whole = AtomicUsize::new(0);
    Effort::UNLIMITED
        .until(|| whole.fetch_add(1, Ordering::Relaxed) == usize::MAX, |effort| count(&solution, Moves::ANY, effort));
    for patience in [0, whole.into_inner() / 2] {
        let asked = AtomicUsize::new(0);
        let is_cancelled = || asked.fetch_add(1, Ordering::Relaxed) >= patience;
        assert!(!Effort::UNLIMITED.until(is_cancelled, |effort| count(&solution, Moves::ANY, effort)).is_complete);
        assert!(asked.into_inner() <= patience + cores + 20);
    }
}

#[test]
fn a_cancelled_search_of_an_impossible_figure_has_proven_nothing() {
    let board = drawn_outline(&[&[".AAAAAAA"][..], &["AAAAAAAA"; 6], &["AAAAAAA."]].concat());
    let dominoes = vec![rectangle(0.0, 0.0, 200.0, 100.0); 31];
    assert_eq!(
        Effort::UNLIMITED.until(|| true, |effort| solve(&Figure::new(board), &dominoes, effort)),
        Answer::GaveUp
    );
}

#[test]
fn a_long_search_tells_its_progress_and_counts_as_one_core_does() {
    let (solution, shares) = (pentomino_rectangle(), Mutex::new(Vec::new()));
    let together =
        count(&solution, Moves::ANY, Effort::UNLIMITED.with_progress(&|share| shares.lock().unwrap().push(share)));
    let alone = count(&solution, Moves::ANY, Effort::UNLIMITED.with_max_steps(u64::MAX));
    assert_eq!([(together.all, together.distinct), (alone.all, alone.distinct)], [(4 * 368, 368); 2]);
    let shares = shares.into_inner().unwrap();
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)) && shares.iter().any(|&share| share > 0.9));
}

#[test]
fn a_pinned_piece_stays_or_makes_the_figure_impossible() {
    let square = shipped_pieces("square");
    let mut pieces = in_tray(&square);
    pieces[0] = moved(&square[0], 3.0, -2.0);
    let near = |pieces: &[Piece]| {
        solve_near(
            &Figure::of(&square),
            pieces,
            Moves::ANY.into(),
            Pins { indices: &[0], reach: 5.0 },
            Effort::UNLIMITED,
        )
    };
    let Answer::Solved(solution) = near(&pieces) else { panic!("the piece is near its place") };
    assert_same_ground(&solution[..1], &square[..1], 1e-3);
    pieces[0] = moved(&square[0], 30.0, -20.0);
    assert_eq!(near(&pieces), Answer::Impossible(Obstacle::Shape));
}

#[test]
fn a_loosely_docked_figure_is_closed_up_and_solved() {
    let mut random = seeded(7);
    for name in ["square", "house", "swan", "birdhouse"] {
        let exact = shipped_pieces(name);
        let nudged = |piece: &Piece| moved(piece, random.random_range(-0.4..0.4), random.random_range(-0.4..0.4));
        let loose: Vec<Piece> = exact.iter().map(nudged).collect();
        assert!(looseness(&loose) > 0.1 && looseness(&closed_up(&loose, Effort::UNLIMITED)) < 1e-3, "{name}");
        assert_same_ground(&closed_up(&loose, Effort::UNLIMITED), &exact, 1.0);
        assert_fills(Figure::of(&loose).outline(), &exact, 1e-4);
        assert_fills(&silhouette(&loose), &exact, 0.01);
    }
}
