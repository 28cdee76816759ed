//! The named piece sets are the ones that their names promise.

use super::{answer, assert_fills, dissections, drawn_outline, outline_of, scaled_set};
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Polygon, Segment};
use crate::model::{CLASSIC_AREA, Piece, check_playable, natural_step, total_area};
use crate::solve::Answer;
use crate::testing::{assert_near, piece_set, shipped_data};

/// The convex polygons that 16 halves of a unit square make: rectangles with corners cut off.
fn convex_polygons() -> Vec<Outline> {
    let mut found: Vec<Outline> = Vec::new();
    for (width, height) in (1..=9).flat_map(|width| (1..=width).map(move |height| (width, height))) {
        for code in 0..9_i32.pow(4) {
            let cuts = [0, 1, 2, 3].map(|place| code / 9_i32.pow(place) % 9);
            let fits = (0..4).all(|side| cuts[side] + cuts[(side + 1) % 4] <= [width, height][side % 2]);
            if !fits || 2 * width * height - cuts.iter().map(|cut| cut * cut).sum::<i32>() != 16 {
                continue;
            }
            let [first, second, third, fourth] = cuts;
            let top = [(0, first), (first, 0), (width - second, 0), (width, second)];
            let bottom = [(width, height - third), (width - third, height), (fourth, height), (0, height - fourth)];
            let ring = outline_of(&[top, bottom].concat()).rings.remove(0);
            let outline = Outline::from(Polygon::simple(ring.corners).unwrap());
            let figure = Figure::new(outline.clone());
            if found.iter().all(|known| Figure::new(known.clone()).motions_onto(&figure).is_empty()) {
                found.push(outline);
            }
        }
    }
    found
}

#[test]
fn the_sets_are_all_there_valid_and_of_the_classic_area() {
    let sizes: Vec<_> = shipped_data().sets.iter().map(|set| (set.name.as_str(), set.pieces.len())).collect();
    let expected = [
        ("classic", 7),
        ("broken-heart", 9),
        ("egg-of-columbus", 9),
        ("hexiamonds", 12),
        ("pentominoes", 12),
        ("sei-shonagon", 7),
        ("stomachion", 14),
        ("t-puzzle", 4),
    ];
    assert_eq!(sizes, expected);
    for set in &shipped_data().sets {
        assert_eq!(check_playable(&set.pieces), Ok(()), "{}", set.name);
        assert_near(total_area(&set.pieces), CLASSIC_AREA, 0.01);
    }
}

#[test]
fn of_the_twenty_convex_polygons_the_tans_make_13_and_sei_shonagon_16() {
    let polygons = convex_polygons();
    let made = |name: &str| {
        polygons.iter().filter(|outline| matches!(answer(outline, &piece_set(name)), Answer::Solved(_))).count()
    };
    assert_eq!((polygons.len(), made("classic"), made("sei-shonagon")), (20, 13, 16));
}

/// The square is usually said to come in two ways; trying every placement on a grid finds three.
#[test]
fn sei_shonagon_makes_the_square_in_several_ways_and_a_square_with_a_hole() {
    let (square, frame) = (drawn_outline(&["A"]), drawn_outline(&["AAB", "A.B", "ABB"]));
    assert_eq!(dissections(&square, &scaled_set("sei-shonagon", &square)).1, 3);
    assert_fills(&frame, &scaled_set("sei-shonagon", &frame), 1e-4);
}

#[test]
fn the_t_puzzle_makes_a_t() {
    let letter = drawn_outline(&["AAA", ".A.", ".A.", ".A."]);
    assert_eq!(dissections(&letter, &scaled_set("t-puzzle", &letter)), (2, 1));
}

/// Only twelve pentominoes and twelve hexiamonds exist, so twelve that differ are all of them.
#[test]
fn the_pentominoes_and_hexiamonds_are_the_twelve_distinct_ones() {
    for (name, step, cells) in [("pentominoes", 90.0, 5.0), ("hexiamonds", 60.0, 6.0)] {
        let pieces = piece_set(name);
        assert_eq!(natural_step(&pieces), Some(step));
        let cell_share = if step < 90.0 { Point::heading(step).y / 2.0 } else { 1.0 };
        let side = (CLASSIC_AREA / 12.0 / cells / cell_share).sqrt();
        for (index, Piece { shape, .. }) in pieces.iter().enumerate() {
            assert_near(shape.area(), CLASSIC_AREA / 12.0, 0.01);
            for sides in shape.polygon().edges().map(Segment::length).map(|length| length / side) {
                assert_near(sides, sides.round(), 1e-5);
            }
            assert!(pieces[..index].iter().all(|other| other.shape.pose_onto(shape).is_none()), "{name} {index}");
        }
    }
}

#[test]
fn the_stomachion_makes_a_square_and_the_hexiamonds_a_rhombus() {
    let slant = Point::heading(60.0) * 600.0;
    let rhombus = Polygon::new([Point::ZERO, Point::new(600.0, 0.0), Point::new(600.0, 0.0) + slant, slant]);
    for (name, outline) in [("stomachion", drawn_outline(&["A"])), ("hexiamonds", rhombus.into())] {
        assert_fills(&outline, &scaled_set(name, &outline), 1e-4);
    }
}
