use proptest::prelude::*;

use super::{Bounds, Outline, Point, Polygon, PolygonFault, Pose, congruences, convex_parts, near_pairs, penetration};
use crate::testing::{assert_near, polygon, rectangle, repeatable, stars};

fn points() -> impl Strategy<Value = Point> {
    (-500.0..500.0, -500.0..500.0).prop_map(|(x, y)| Point::new(x, y))
}

fn poses() -> impl Strategy<Value = Pose> {
    (points(), -720.0..720.0, any::<bool>())
        .prop_map(|(position, degrees, flipped)| Pose::new(position, degrees, flipped))
}

proptest! {
    #![proptest_config(repeatable(200))]

    #[test]
    fn poses_compose_and_invert(first in poses(), second in poses(), point in points()) {
        prop_assert!(first.then(second).apply(point).is_within(1e-9, second.apply(first.apply(point))));
        prop_assert!(first.inverse().apply(first.apply(point)).is_within(1e-9, point));
    }

    #[test]
    fn convex_parts_are_convex_and_tile_the_polygon(star in stars()) {
        let parts = convex_parts(&star);
        assert_near(parts.iter().map(Polygon::signed_area).sum(), star.area(), 1e-6);
        for (index, part) in parts.iter().enumerate() {
            prop_assert!(part.is_convex() && star.contains(part.centroid()));
            let mut depths = parts[..index].iter().filter_map(|other| penetration(part, other));
            prop_assert!(depths.all(|step| step.length() < 1e-9));
        }
    }

    #[test]
    fn a_congruence_is_found_whatever_the_pose_and_the_first_corner(
        star in stars(),
        pose in poses(),
        start in 0..3_usize,
    ) {
        let mut target = star.posed(pose);
        target.corners.rotate_left(start);
        let found = congruences(&star, &target, 1e-6).next().unwrap();
        prop_assert!(star.posed(found).deviation(&target) < 1e-6);
        prop_assert!(congruences(&star, &target.map(|corner| corner * 1.01), 0.01).next().is_none());
    }

    #[test]
    fn near_pairs_misses_none(centres in prop::collection::vec(points(), 0..40), reach in 0.0..50.0) {
        let boxes: Vec<Bounds> = centres.iter().map(|&centre| Bounds::around(centre, 60.0)).collect();
        let all = (0..boxes.len()).flat_map(|first| (first + 1..boxes.len()).map(move |second| (first, second)));
        let expected: Vec<_> = all.filter(|&(first, second)| boxes[first].grown(reach).meets(boxes[second])).collect();
        let mut found: Vec<_> = near_pairs(&boxes, reach).collect();
        found.sort_unstable();
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn a_simple_polygon_keeps_true_corners_only_and_is_wound_one_way() {
    let written = polygon(&[(0, 0), (0, 5), (0, 10), (10, 10), (10, 10), (10, 0), (0, 0)]);
    let simple = Polygon::simple(written.corners).unwrap();
    assert_eq!(simple.corners.len(), 4);
    assert_near(simple.signed_area(), 100.0, 0.0);
}

#[test]
fn flat_crossing_and_self_touching_polygons_are_not_simple() {
    let fault = |corners: &[(i32, i32)]| Polygon::simple(polygon(corners).corners).unwrap_err();
    assert_eq!(fault(&[(0, 0), (5, 5), (10, 10)]), PolygonFault::Flat);
    assert_eq!(fault(&[(0, 0), (10, 10), (10, 0), (0, 10)]), PolygonFault::Crossing(Point::new(5.0, 5.0)));
    assert_eq!(fault(&[(0, 0), (10, 0), (10, 10), (5, 0), (0, 10)]), PolygonFault::Crossing(Point::new(5.0, 0.0)));
}

#[test]
fn penetration_is_the_shortest_way_out_and_touching_is_none() {
    let square = |left: f64, top: f64| rectangle(left, top, 10.0, 10.0).polygon();
    assert_eq!(penetration(&square(7.0, 1.0), &square(0.0, 0.0)), Some(Point::new(3.0, 0.0)));
    assert_eq!(penetration(&square(10.0, 1.0), &square(0.0, 0.0)), None);
}

#[test]
fn rings_alternate_between_part_and_hole_however_they_are_wound() {
    let ring = |reach: f64| Polygon::new(Bounds::around(Point::ZERO, reach).corners());
    for middle in [ring(20.0), ring(20.0).reversed()] {
        let outline = Outline::even_odd(&[ring(30.0), middle, ring(10.0)]);
        assert_near(outline.area(), 3600.0 - 1600.0 + 400.0, 1e-3);
        assert_eq!([5.0, 15.0, 25.0, 35.0].map(|x| outline.contains(Point::new(x, 0.0))), [true, false, true, false]);
    }
}
