//! Tests of what holds for any polygon that is cut up, into thin, sharp and concave pieces too.

use proptest::prelude::*;

use super::in_tray;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::game::Referee;
use crate::geometry::{Outline, Point, Polygon, Pose, Segment};
use crate::model::{Moves, Parameters, Piece, Transform, looseness, polygons, posed, total_area};
use crate::nudge::closed_up;
use crate::solve::{Answer, Count, count, solve};
use crate::testing::{
    assert_near, cut_into, cut_up, fixture_pieces, jostled, moved, rectangle, repeatable, seeded, shipped_pieces,
};
use crate::verify::FaultKind;

const MODES: [Transform; 3] = [Transform::NotTransformed, Transform::Translated, Transform::TranslatedAndRotated];

/// A random polygon cut into `count` pieces. For an even `seed` it is a rectangle, which has several solutions.
fn dissection(seed: u64, count: usize) -> Vec<Piece> {
    let (random, width) = (&mut seeded(seed), 300.0 + (seed % 7) as f64 * 20.0);
    if seed.is_multiple_of(2) {
        cut_into(rectangle(0.0, 0.0, width, 300.0), count, random)
    } else {
        cut_up(count, random)
    }
}

fn referee(pieces: &[Piece]) -> Referee {
    Referee::of_figure(pieces, pieces, &Parameters::default())
}

fn counted(pieces: &[Piece]) -> Option<(u64, u64)> {
    let Count { all, distinct, is_complete, .. } = count(pieces, Moves::ANY, Effort::UNLIMITED);
    is_complete.then_some((all, distinct))
}

/// Counts solutions without the solver's code, by laying every piece in every way into the leftmost empty corner.
fn brute_force(figure: &[Polygon], laid: &[Polygon], left: &[Piece]) -> u64 {
    let is_empty =
        |spot: Point| figure.iter().any(|part| part.contains(spot)) && !laid.iter().any(|piece| piece.contains(spot));
    let edges: Vec<Segment> = figure.iter().chain(laid).flat_map(Polygon::edges).collect();
    let rays = edges.iter().flat_map(|corner| {
        let through = edges.iter().filter(|edge| edge.distance(corner.from) < 1e-4);
        through.flat_map(|edge| [1.0, -1.0].map(|way| (corner.from, edge.step() * (way / edge.length()))))
    });
    let walls = rays.filter(|&(corner, way)| {
        let [inner, outer] = [90.0, -90.0].map(|side| corner + way * 0.05 + way.turned(side) * 1e-4);
        is_empty(inner) && !is_empty(outer)
    });
    let across = |(corner, _): &(Point, Point)| corner.turned(12.345).x;
    let Some((corner, way)) = walls.min_by(|a, b| across(a).total_cmp(&across(b))) else {
        return left.is_empty().into();
    };
    let shared = |piece: &Piece, others: &[Polygon]| -> f64 {
        others.iter().map(|other| piece.area_inside(&Outline::from(other.clone()))).sum()
    };
    let (mut tried, mut ways): (Vec<Polygon>, u64) = (Vec::new(), 0);
    for (index, flipped) in (0..left.len()).flat_map(|index| [(index, false), (index, true)]) {
        let piece = left[index].at(Pose::new(Point::ZERO, 0.0, flipped));
        for (from, to) in piece.polygon().edges().flat_map(|edge| [(edge.from, edge.to), (edge.to, edge.from)]) {
            let piece = piece.at(piece.pose.then(Pose::carrying(from, corner, (to - from).degrees_to(way))));
            let fits = shared(&piece, figure) > piece.shape.area() - 0.02 && shared(&piece, laid) < 0.02;
            if fits && tried.iter().all(|other| other.deviation(&piece.polygon()) > 1e-3) {
                tried.push(piece.polygon());
                ways += brute_force(
                    figure,
                    &[laid, &[piece.polygon()]].concat(),
                    &[&left[..index], &left[index + 1..]].concat(),
                );
            }
        }
    }
    ways
}

proptest! {
    #![proptest_config(repeatable(150))]

    #[test]
    fn the_figure_is_the_union_of_the_pieces_which_stay_where_they_lie(seed: u64, count in 2..12_usize) {
        let pieces = dissection(seed, count);
        let (figure, area) = (Figure::of(&pieces), total_area(&pieces));
        prop_assert!(looseness(&pieces) < 1e-3 && closed_up(&pieces, Effort::UNLIMITED) == pieces);
        let inside: f64 = pieces.iter().map(|piece| piece.area_inside(figure.outline())).sum();
        prop_assert!((figure.outline().area() - area).abs() < 1e-4 * area && inside > 0.9999 * area);
    }

    #[test]
    fn the_authors_solution_wins_and_so_does_the_solvers(seed: u64, count in 2..9_usize) {
        let pieces = dissection(seed, count);
        let Answer::Solved(found) = solve(&Figure::of(&pieces), &in_tray(&pieces), Effort::UNLIMITED) else {
            panic!("it is not solved")
        };
        let referee = referee(&pieces);
        for mode in MODES {
            prop_assert!(referee.judge(&pieces, mode).is_solved() && referee.judge(&found, mode).is_solved());
        }
    }

    #[test]
    fn a_loosely_docked_figure_keeps_its_area_and_its_author_wins(seed: u64, count in 2..9_usize) {
        let pieces = jostled(&dissection(seed, count), 0.4, 0.1, &mut seeded(seed));
        let (figure, area) = (Figure::of(&pieces), total_area(&pieces));
        prop_assert!((figure.outline().area() - area).abs() < 0.01 * area);
        prop_assert!(referee(&pieces).judge(&pieces, Transform::Translated).is_solved());
    }
}

#[test]
fn counts_agree_with_a_brute_force_however_the_figure_is_turned_mirrored_or_scaled() {
    let (mut given_up, mut most) = (Vec::new(), 0);
    for seed in 0..120 {
        let pieces = dissection(seed, 2 + seed as usize % 5);
        let (expected, count) = (brute_force(&polygons(&pieces), &[], &pieces), counted(&pieces));
        assert!(count.is_none_or(|(all, _)| all == expected), "seed {seed}: {count:?} for {expected}");
        for (degrees, flipped, scale) in [(33.3, false, 1.0), (0.0, true, 1.0), (-120.0, true, 0.1), (7.0, false, 25.0)]
        {
            let turned = posed(&pieces, Pose::new(Point::new(40.0, -9.0), degrees, flipped));
            let other: Vec<Piece> = turned.iter().map(|piece| piece.scaled(scale)).collect();
            assert_eq!(counted(&other), count, "seed {seed}, turned by {degrees}");
        }
        given_up.extend(count.is_none().then_some(seed));
        most = most.max(expected);
    }
    assert!(given_up.len() <= 2 && most >= 16, "it gave up on {given_up:?}; the most is {most}");
}

#[test]
fn a_wedge_that_a_piece_fills_is_no_gap() {
    let pieces = fixture_pieces("odd-pieces/exact-with-a-wedge.xml");
    assert!(looseness(&pieces) < 1e-3);
    assert_eq!(Figure::of(&pieces).outline().corners().count(), 4);
}

#[test]
fn a_gently_sloping_cut_is_not_its_own_mirror_image() {
    assert_eq!(counted(&fixture_pieces("odd-pieces/sloping-cut.xml")), Some((4, 1)));
}

#[test]
fn a_tiny_piece_on_another_is_no_win_as_the_attempt_or_as_the_puzzle() {
    let [a, b] = ["tiny-piece", "tiny-piece-astray"].map(|name| fixture_pieces(&format!("odd-pieces/{name}.xml")));
    for mode in MODES {
        assert!(!referee(&a).judge(&b, mode).is_solved() && !referee(&b).judge(&a, mode).is_solved());
    }
}

#[test]
fn a_piece_far_astray_is_named_and_the_rest_count_as_covering() {
    let pieces = shipped_pieces("cat");
    for (index, mode) in (0..pieces.len()).flat_map(|index| MODES.map(|mode| (index, mode))) {
        let mut attempt = pieces.clone();
        attempt[index] = moved(&pieces[index], 2000.0, -700.0);
        let verdict = referee(&pieces).explain(&attempt, mode);
        assert_eq!(verdict.fault.map(|fault| (fault.kind, fault.piece)), Some((FaultKind::Outside, Some(index))));
        // The verifier's margins forgive a little of the gap.
        assert_near(verdict.covered, 1.0 - pieces[index].shape.area() / total_area(&pieces), 0.025);
    }
}
