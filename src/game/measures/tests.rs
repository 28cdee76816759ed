use std::slice;

use super::*;
use crate::geometry::{Outline, Pose};
use crate::testing::{assert_near, piece, piece_set, rectangle, shipped_pieces, shipped_puzzles};

fn ruler_of(pieces: &[Piece]) -> Ruler {
    Ruler::of(&Puzzle::of(pieces.to_vec()))
}

fn fraction(numerator: u64, denominator: u64) -> Share {
    Share::Fraction { numerator, denominator }
}

fn each_alone(pieces: &[Piece]) -> Vec<Measurement> {
    let askew = Pose::new(Point::new(13.0, 7.0), 17.0, true);
    pieces.iter().map(|piece| ruler_of(pieces).measure(&[piece.at(piece.pose.then(askew))])).collect()
}

fn sorted_angles(measurement: &Measurement) -> Vec<u32> {
    let mut all: Vec<u32> = measurement.angles.iter().map(|angle| angle.exact_degrees().unwrap() as u32).collect();
    all.sort_unstable();
    all
}

#[test]
fn the_tans_have_their_known_fractions_triangles_and_angles() {
    let tans = piece_set("classic");
    let mut found: Vec<_> = each_alone(&tans).iter().map(|one| (one.units, sorted_angles(one), one.share)).collect();
    found.sort_by_key(|(units, angles, _)| (units.unwrap().0, angles.clone()));
    let tan = |count, angles: &[u32], parts| (Some((count, Unit::HalfSquare)), angles.to_vec(), fraction(1, parts));
    let triangle = [45, 45, 90];
    let expected = [
        tan(1, &triangle, 16),
        tan(1, &triangle, 16),
        tan(2, &triangle, 8),
        tan(2, &[45, 45, 135, 135], 8),
        tan(2, &[90; 4], 8),
        tan(4, &triangle, 4),
        tan(4, &triangle, 4),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_lines_in_a_piece_divide_it_into_its_units() {
    for set in ["classic", "sei-shonagon", "pentominoes", "hexiamonds"] {
        let pieces = piece_set(set);
        let (ruler, lattice) = (ruler_of(&pieces), Lattice::of(&pieces).unwrap());
        for piece in &pieces {
            let Measurement { mut lines, units, .. } = ruler.measure(slice::from_ref(piece));
            lines.extend(piece.sides());
            let areas = Outline::faces(&lines, 0.01 * lattice.side).into_iter().map(|face| face.area());
            let whole_units = areas.filter(|area| (0.8..1.1).contains(&(area / lattice.unit_area()))).count();
            assert_eq!(whole_units as u64, units.unwrap().0, "{set}");
        }
    }
}

#[test]
fn a_selection_has_a_reduced_fraction_and_the_angles_of_its_outline() {
    let square = shipped_pieces("square");
    let (ruler, large) = (ruler_of(&square), |piece: &&Piece| piece.shape.area() > 15_000.0);
    let half: Vec<Piece> = square.iter().filter(large).cloned().collect();
    assert_eq!((ruler.measure(&half).share, sorted_angles(&ruler.measure(&half))), (fraction(1, 2), vec![45, 45, 90]));
    assert_eq!((ruler.measure(&square).share, sorted_angles(&ruler.measure(&square))), (fraction(1, 1), vec![90; 4]));
    assert_eq!(ruler.measure(&[square, half].concat()).share, fraction(3, 2));

    let cells = |places: &[(f64, f64)]| {
        let pieces: Vec<Piece> = places.iter().map(|&(x, y)| rectangle(100.0 * x, 100.0 * y, 100.0, 100.0)).collect();
        sorted_angles(&ruler.measure(&pieces))
    };
    assert_eq!(cells(&[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]), [90, 90, 90, 90, 90, 270]);
    assert_eq!(cells(&[(0.0, 0.0), (1.0, 1.0)]), [90; 8]);
    let frame: Vec<(f64, f64)> = [0, 1, 2, 3, 5, 6, 7, 8].map(|cell| ((cell % 3).into(), (cell / 3).into())).to_vec();
    assert_eq!(cells(&frame), [90, 90, 90, 90, 270, 270, 270, 270]);
}

#[test]
fn a_few_tans_are_still_counted_in_small_triangles() {
    let large = [piece(&[(0, 0), (200, 0), (0, 200)]), piece(&[(200, 0), (200, 200), (0, 200)])];
    let measured = ruler_of(&large).measure(&large[..1]);
    assert_eq!((measured.share, measured.units), (fraction(1, 2), Some((4, Unit::HalfSquare))));
}

#[test]
fn other_sets_have_their_own_units() {
    let whole = |set: &str| ruler_of(&piece_set(set)).measure(&piece_set(set)).units;
    assert_eq!(whole("pentominoes"), Some((60, Unit::Square)));
    assert_eq!(whole("hexiamonds"), Some((72, Unit::Equilateral)));
    assert_eq!(whole("sei-shonagon"), Some((16, Unit::HalfSquare)));
    assert_eq!(whole("stomachion"), Some((144, Unit::Square)));
    let mut squares: Vec<u64> = each_alone(&piece_set("stomachion")).iter().map(|one| one.units.unwrap().0).collect();
    squares.sort_unstable();
    assert_eq!(squares, [3, 3, 6, 6, 6, 6, 9, 12, 12, 12, 12, 12, 21, 24]);
}

#[test]
fn curves_and_odd_sizes_get_no_unit_no_fraction_and_no_false_angle() {
    for set in ["egg-of-columbus", "broken-heart"] {
        let pieces = piece_set(set);
        for (piece, measured) in pieces.iter().zip(each_alone(&pieces)) {
            assert!(measured.units.is_none() && matches!(measured.share, Share::About(_)), "{set}");
            assert!(sorted_angles(&measured).iter().all(|degrees| degrees % 45 == 0), "{set}");
            assert!(measured.angles.len() <= piece.sides().len());
        }
        assert_eq!(ruler_of(&pieces).measure(&pieces).share, fraction(1, 1));
    }
    let odd = [rectangle(0.0, 0.0, 100.0, 100.0), rectangle(100.0, 0.0, 100.0 * 2.0_f64.sqrt(), 100.0)];
    let Share::About(share) = ruler_of(&odd).measure(&odd[..1]).share else { panic!("it is no fraction") };
    assert_near(share, 2.0_f64.sqrt() - 1.0, 1e-9);
    let angles = ruler_of(&odd).measure(&[piece(&[(0, 0), (200, 0), (0, 100)])]).angles;
    assert_eq!(angles.iter().filter_map(|angle| angle.exact_degrees()).collect::<Vec<f64>>(), [90.0]);
}

#[test]
fn every_fraction_in_a_shipped_puzzle_is_true() {
    for (name, puzzle) in shipped_puzzles() {
        let ruler = Ruler::of(puzzle);
        for piece in &puzzle.pieces {
            if let Share::Fraction { numerator, denominator } = ruler.measure(slice::from_ref(piece)).share {
                let share = piece.shape.area() / total_area(&puzzle.pieces);
                assert!((numerator as f64 / denominator as f64 - share).abs() < 1e-4, "{name}");
            }
        }
    }
}
