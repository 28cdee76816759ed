//! The shipped puzzles.

use rand::RngExt as _;
use rand::seq::SliceRandom as _;

use super::assert_fills;
use crate::geometry::{Point, Pose};
use crate::model::{check_playable, clusters, looseness, posed, silhouette};
use crate::solve::{Difficulty, Effort, Figure};
use crate::testing::{seeded, shipped_data, shipped_pieces, shipped_puzzles};

#[test]
fn every_one_is_valid_exactly_docked_and_of_a_named_set() {
    assert!(shipped_puzzles().len() >= 20);
    for (name, puzzle) in shipped_puzzles() {
        assert_eq!(check_playable(&puzzle.pieces), Ok(()), "{name}");
        assert!(looseness(&puzzle.pieces) < 1e-3, "{name}");
        assert!(shipped_data().set_of(&puzzle.pieces).is_some(), "{name}");
        assert!(!puzzle.title.is_empty() && !puzzle.category.is_empty(), "{name}");
    }
}

#[test]
fn every_one_is_solved_from_its_outline_alone() {
    for puzzle in shipped_puzzles().values() {
        assert_fills(&silhouette(&puzzle.pieces), &puzzle.pieces, 1e-4);
    }
}

#[test]
fn every_rating_is_up_to_date() {
    for (name, puzzle) in shipped_puzzles() {
        assert_eq!(puzzle.rating, Some(Difficulty::of(&puzzle.pieces, Effort::UNLIMITED).rating()), "{name}");
    }
}

#[test]
fn difficulty_does_not_depend_on_how_a_figure_lies_or_was_built() {
    let mut random = seeded(8);
    for (name, puzzle) in shipped_puzzles() {
        let motion = Pose::new(Point::new(40.0, -70.0), random.random_range(0.0..360.0), random.random());
        let mut other = assert_fills(&silhouette(&posed(&puzzle.pieces, motion)), &puzzle.pieces, 1e-4);
        other.shuffle(&mut random);
        assert_eq!(
            Difficulty::of(&other, Effort::UNLIMITED),
            Difficulty::of(&puzzle.pieces, Effort::UNLIMITED),
            "{name}"
        );
    }
}

#[test]
fn no_two_have_the_same_silhouette() {
    let figures: Vec<_> = shipped_puzzles().iter().map(|(name, puzzle)| (name, Figure::of(&puzzle.pieces))).collect();
    for (index, (name, figure)) in figures.iter().enumerate() {
        let twin = figures.iter().position(|(_, other)| !figure.motions_onto(other).is_empty());
        assert_eq!(twin, Some(index), "{name}");
    }
}

#[test]
fn among_them_are_a_hole_a_point_joint_and_an_odd_angle() {
    let (mut has_hole, mut has_point_joint, mut has_odd_angle) = (false, false, false);
    for pieces in shipped_puzzles().values().map(|puzzle| &puzzle.pieces) {
        let outline = silhouette(pieces);
        has_hole |= outline.rings.iter().any(|ring| ring.signed_area() < -100.0);
        let parts = outline.offset(-1.0).rings.iter().filter(|ring| ring.signed_area() > 0.0).count();
        has_point_joint |= parts > 1 && clusters(pieces, 1e-3).len() == 1;
        let eighths = |index: usize| (pieces[index].pose.degrees - pieces[0].pose.degrees) / 45.0;
        has_odd_angle |= shipped_data().classic().describes(pieces)
            && (0..pieces.len()).any(|index| (eighths(index) - eighths(index).round()).abs() > 0.1);
    }
    assert_eq!([has_hole, has_point_joint, has_odd_angle], [true; 3]);
}

#[test]
fn a_figure_that_hides_its_pieces_rates_harder_than_one_that_shows_them() {
    let [cat, square] = ["cat", "square"].map(|name| Difficulty::of(&shipped_pieces(name), Effort::UNLIMITED));
    assert!(cat.hidden < square.hidden && cat.count.dead_ends < square.count.dead_ends);
    assert!(cat.rating() <= 2 && square.rating() >= 4, "{cat:?} {square:?}");
}
