//! Measuring and taking copies with nothing but taps.

use super::Journey;
use crate::app::tests::player::Hands as _;

#[test]
fn taps_measure_one_piece_then_several_and_take_a_copy() {
    let mut journey = Journey::start();
    assert!(!journey.shows("Measure"));
    journey.follow(&["Home", "Build freely", "Measure"]);
    assert!(journey.shows("Tap a piece"));
    let of_area =
        |area: f64| journey.pieces().iter().position(|piece| (piece.shape.area() - area).abs() < 1.0).unwrap();
    let (large, small) = (of_area(20_000.0), of_area(5000.0));
    let tap = |journey: &mut Journey, index: usize| {
        journey.wait(1.0);
        journey.click(journey.grip(index));
        journey.wait(0.0);
    };
    tap(&mut journey, large);
    assert!(journey.shows("1/4 of the set, 4 small triangles") && journey.shows("45°"));
    journey.press("Select more");
    tap(&mut journey, small);
    assert!(journey.shows("5/16 of the set, 5 small triangles"));
    journey.press("One more");
    assert_eq!(journey.pieces().len(), 9);
    journey.follow(&["Put back", "Measure"]);
    assert!(journey.pieces().len() == 7 && !journey.shows("Tap a piece"));
}
