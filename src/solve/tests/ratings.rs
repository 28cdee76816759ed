use rand::RngExt as _;
use rand::seq::SliceRandom as _;

use super::assert_fills;
use crate::effort::Effort;
use crate::geometry::{Point, Pose};
use crate::model::{posed, silhouette};
use crate::solve::Difficulty;
use crate::testing::{seeded, shipped_pieces, shipped_puzzles};

#[test]
fn difficulty_does_not_depend_on_how_a_figure_lies_or_was_built() {
    let mut random = seeded(8);
    for (name, puzzle) in shipped_puzzles().iter().filter(|(_, puzzle)| puzzle.pieces.len() <= 7) {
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
fn a_figure_that_hides_its_pieces_rates_harder_than_one_that_shows_them() {
    let [cat, square] = ["cat", "square"].map(|name| Difficulty::of(&shipped_pieces(name), Effort::UNLIMITED));
    assert!(cat.hidden < square.hidden && cat.count.dead_ends < square.count.dead_ends);
    assert!(cat.rating() <= 2 && square.rating() >= 4, "{cat:?} {square:?}");
}
