use super::{Uncuttable, cut_shape};
use crate::effort::Effort;
use crate::geometry::Point;
use crate::model::{CLASSIC_AREA, Piece, check_playable, has_curves, looseness, silhouette};
use crate::testing::{DOG, TOADSTOOL, shape};

const RING: &str = "M0 50a50 50 0 1 0 100 0 50 50 0 1 0-100 0zM25 50a25 25 0 1 1 50 0 25 25 0 1 1-50 0z";
const THREE: &str = "M0 0h30v30H0zM60 0h30v30H60zM30 60h30v30H30z";

fn cut(path: &str, count: usize, seed: u64) -> Result<Vec<Piece>, Uncuttable> {
    cut_shape(&shape(path), count, Point::new(500.0, 500.0), seed, Effort::UNLIMITED)
}

#[test]
fn the_pieces_make_the_shape_and_are_of_like_size() {
    for (path, count) in [(DOG, 2), (DOG, 9), (TOADSTOOL, 7), (TOADSTOOL, 20), (RING, 5), (THREE, 6)] {
        let (pieces, mean_area) = (cut(path, count, 1).unwrap(), CLASSIC_AREA / count as f64);
        assert!(pieces.len() == count && check_playable(&pieces).is_ok() && looseness(&pieces) < 1e-3, "{path}");
        assert!(shape(path).without(&silhouette(&pieces)).area() < 0.02 * CLASSIC_AREA, "{path}");
        assert!(pieces.iter().all(|piece| (0.5..2.0).contains(&(piece.shape.area() / mean_area))), "{path} in {count}");
    }
}

#[test]
fn a_round_rim_stays_a_curve_and_a_straight_one_gets_none() {
    assert!(has_curves(&cut(TOADSTOOL, 6, 1).unwrap()) && !has_curves(&cut(THREE, 6, 1).unwrap()));
}

#[test]
fn a_seed_stands_for_one_dissection() {
    assert!(cut(DOG, 7, 3) == cut(DOG, 7, 3) && cut(DOG, 7, 3) != cut(DOG, 7, 4));
}

#[test]
fn a_count_that_cannot_work_gets_its_reason() {
    assert_eq!([1, 41].map(|count| cut(DOG, count, 1)), [Err(Uncuttable::Count), Err(Uncuttable::Count)]);
    assert_eq!(cut(THREE, 2, 1), Err(Uncuttable::TooFew(3)));
}
