//! Tests of fitting true pieces to rough ones.

use rand::RngExt as _;

use crate::fit::fit_pieces;
use crate::geometry::{Point, Polygon, Pose};
use crate::model::{Piece, clusters, match_pieces, overlaps, posed, silhouette};
use crate::testing::{assert_same_ground, moved, piece_set, rectangle, seeded, shipped_pieces, shipped_puzzles};

/// Makes each piece too large or too small by up to the share `resize`, and moves each corner by `error`.
fn roughened(pieces: &[Piece], resize: f64, error: f64, seed: u64) -> Vec<Piece> {
    let mut random = seeded(seed);
    let roughen = |piece: &Piece| {
        let (centre, factor) = (piece.pose.position, 1.0 + random.random_range(-resize..=resize));
        let corners = piece
            .polygon()
            .corners
            .into_iter()
            .map(|corner| centre.lerp(corner, factor) + Point::heading(random.random_range(0.0..360.0)) * error);
        Piece::from_points(corners).unwrap()
    };
    pieces.iter().map(roughen).collect()
}

#[test]
fn an_exact_figure_stays_as_it_is() {
    for (name, puzzle) in shipped_puzzles() {
        let fit = fit_pieces(&puzzle.pieces, &puzzle.pieces).unwrap();
        assert!(fit.miss < 0.002, "{name} is missed by {}", fit.miss);
    }
    let cat = shipped_pieces("cat");
    assert_same_ground(&fit_pieces(&cat, &piece_set("classic")).unwrap().pieces, &cat, 0.01);
}

#[test]
fn rough_tans_become_true_ones_that_lie_apart_and_hold_together() {
    let tans = piece_set("classic");
    for (name, seed) in ["cat", "house", "swan", "runner"].into_iter().flat_map(|name| (0..10).map(move |n| (name, n)))
    {
        for (resize, error, worst) in [(0.0, 0.7, 0.02), (0.03, 0.0, 0.08)] {
            let exact = shipped_pieces(name);
            let fit = fit_pieces(&roughened(&exact, resize, error, seed), &tans).unwrap();
            assert!(fit.miss > 0.0 && fit.miss < worst, "{name}, seed {seed}: {}", fit.miss);
            assert!(match_pieces(&fit.pieces, &tans).is_ok() && overlaps(&fit.pieces).is_empty());
            assert_eq!(clusters(&fit.pieces, 0.01).len(), clusters(&exact, 0.01).len(), "{name}, seed {seed}");
        }
    }
}

#[test]
fn pieces_of_two_sizes_keep_their_joints_and_get_no_cracks() {
    let rim = |pieces: &[Piece]| silhouette(pieces).rings.iter().map(Polygon::perimeter).sum::<f64>();
    for (name, puzzle) in shipped_puzzles() {
        let exact = &puzzle.pieces;
        for seed in 0..3 {
            let fit = fit_pieces(&roughened(exact, 0.03, 0.0, seed), exact).unwrap();
            assert!(clusters(&fit.pieces, 0.05).len() <= clusters(exact, 0.05).len(), "{name}, seed {seed}");
            assert!(rim(&fit.pieces) <= rim(exact) + 60.0, "{name}, seed {seed}");
        }
    }
}

#[test]
fn every_set_is_fitted_at_any_angle() {
    for name in ["sei-shonagon", "stomachion", "pentominoes", "hexiamonds", "t-puzzle"] {
        let set = piece_set(name);
        let rough = roughened(&posed(&set, Pose::new(Point::ZERO, 17.0, true)), 0.0, 0.3, 1);
        let fit = fit_pieces(&rough, &set).unwrap_or_else(|| panic!("{name} is not fitted"));
        assert!(fit.miss < 0.03 && match_pieces(&fit.pieces, &set).is_ok(), "{name}: {}", fit.miss);
    }
}

#[test]
fn a_part_of_a_set_is_found_at_any_scale() {
    let part = &shipped_pieces("cat")[1..];
    let small: Vec<Piece> = part.iter().map(|piece| piece.scaled(0.1)).collect();
    let fit = fit_pieces(&small, &piece_set("classic")).unwrap();
    assert!(fit.miss < 1e-4 && match_pieces(&fit.pieces, part).is_ok());
}

#[test]
fn other_pieces_are_not_passed_off_as_the_set() {
    let (tans, square) = (piece_set("classic"), rectangle(0.0, 0.0, 100.0, 100.0));
    assert_eq!(fit_pieces(&piece_set("sei-shonagon"), &tans), None);
    assert_eq!(fit_pieces(&[square.clone(), moved(&square, 100.0, 0.0)], &tans), None);
    assert_eq!(fit_pieces(&[], &tans), None);
}

#[test]
fn the_most_pieces_are_closed_up_too() {
    let at = |index: u32| rectangle(f64::from(index % 16) * 50.0, f64::from(index / 16) * 50.0, 50.0, 50.0);
    let grid: Vec<Piece> = (0..256).map(at).collect();
    let fit = fit_pieces(&roughened(&grid, 0.0, 0.3, 2), &grid).unwrap();
    assert!(fit.miss < 0.02, "{}", fit.miss);
}
