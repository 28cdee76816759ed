use proptest::prelude::*;

use super::{
    CLASSIC_AREA, Overrides, Parameter, Parameters, Piece, check_playable, clusters, looseness, match_pieces,
    natural_step, overlaps, silhouette, start_layout, total_area,
};
use crate::geometry::{Bounds, Point, Polygon, Pose, Segment};
use crate::testing::{
    assert_near, assert_same_ground, drawn_pieces, moved, piece_set, rectangle, repeatable, shipped_data,
    shipped_pieces, shipped_puzzles,
};

const CELL: Point = Point::new(100.0, 100.0);

#[derive(Clone, Copy, Debug)]
enum PoseChange {
    Step(Point),
    Turn(f64),
    Flip,
}

impl PoseChange {
    fn applied_to(self, pose: Pose) -> Pose {
        match self {
            Self::Step(step) => pose.moved(step),
            Self::Turn(degrees) => pose.turned(degrees),
            Self::Flip => pose.mirrored(),
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Step(step) => Self::Step(-step),
            Self::Turn(degrees) => Self::Turn(-degrees),
            Self::Flip => Self::Flip,
        }
    }
}

fn turns_and_flips() -> impl Strategy<Value = PoseChange> {
    prop_oneof![3 => (-400.0..400.0).prop_map(PoseChange::Turn), 1 => Just(PoseChange::Flip)]
}

fn moves() -> impl Strategy<Value = PoseChange> {
    prop_oneof![turns_and_flips(), (-90.0..90.0, -90.0..90.0).prop_map(|(x, y)| PoseChange::Step(Point::new(x, y)))]
}

fn pieces() -> impl Strategy<Value = Piece> {
    prop::sample::select(shipped_data().sets.iter().flat_map(|set| set.pieces.clone()).collect::<Vec<Piece>>())
}

/// The sorted distances between all pairs of corners, which identify a shape whatever its pose.
fn distances(polygon: &Polygon) -> Vec<f64> {
    let corners = &polygon.corners;
    let mut all: Vec<f64> = corners.iter().flat_map(|from| corners.iter().map(|&to| from.distance(to))).collect();
    all.sort_by(f64::total_cmp);
    all
}

proptest! {
    #![proptest_config(repeatable(64))]

    #[test]
    fn moves_never_change_a_pieces_shape(piece in pieces(), moves in prop::collection::vec(moves(), 1..200)) {
        let after = piece.at(moves.iter().fold(piece.pose, |pose, step| step.applied_to(pose)));
        for (after, before) in distances(&after.polygon()).into_iter().zip(distances(&piece.polygon())) {
            assert_near(after, before, 1e-9);
        }
        assert_near(after.polygon().signed_area(), piece.shape.area(), 1e-6);
        prop_assert!(after.polygon().centroid().is_within(1e-4, after.pose.position));
    }

    #[test]
    fn a_thousand_turns_and_flips_that_cancel_leave_it_where_it_was(
        piece in pieces(),
        moves in prop::collection::vec(turns_and_flips(), 500),
    ) {
        let there_and_back = moves.iter().copied().chain(moves.iter().rev().map(|step| step.opposite()));
        let pose = there_and_back.fold(piece.pose, |pose, step| step.applied_to(pose));
        prop_assert_eq!((pose.position, pose.flipped), (piece.pose.position, piece.pose.flipped));
        assert_same_ground(&[piece.at(pose)], &[piece], 1e-8);
    }
}

#[test]
fn whole_rotation_units_cancel_exactly() {
    let (start, unit) = (Pose::new(CELL, 45.0, false), Parameters::default().rotation_unit());
    assert_eq!((0..1024).fold(start, |pose, _| pose.turned(unit)), start);
}

/// For each ring of the silhouette, largest first, its number of corners and its signed area in cells.
fn rings(pieces: &[Piece]) -> Vec<(usize, i64)> {
    let in_cells = |ring: &Polygon| (ring.corners.len(), (ring.signed_area() / 1e4).round() as i64);
    let mut rings: Vec<(usize, i64)> = silhouette(pieces).rings.iter().map(in_cells).collect();
    rings.sort_by_key(|&(_, area)| -area);
    rings
}

#[test]
fn a_silhouette_keeps_its_holes_and_its_separate_parts() {
    assert_eq!(rings(&drawn_pieces(&["AAB", "D.B", "DCC"], CELL)), [(4, 9), (4, -1)]);
    assert_eq!(rings(&drawn_pieces(&["AB.C", "A..."], CELL)), [(6, 3), (4, 1)]);
    let island = ["AAAAB", "D...B", "D.E.B", "D...B", "DCCCC"];
    assert_eq!(rings(&drawn_pieces(&island, CELL)), [(4, 25), (4, 1), (4, -9)]);
}

#[test]
fn parts_that_meet_at_a_point_are_not_filled_in_around_it() {
    let outline = silhouette(&drawn_pieces(&["A.", ".B"], CELL));
    assert_near(outline.area(), 20_000.0, 1.0);
    assert!(!outline.contains(Point::new(101.0, 99.0)) && !outline.contains(Point::new(99.0, 101.0)));
}

#[test]
fn loose_docking_leaves_no_seam_but_a_real_gap_stays() {
    let apart = |gap: f64| [rectangle(0.0, 0.0, 100.0, 100.0), rectangle(100.0 + gap, 0.0, 100.0, 100.0)];
    for gap in [-1.04, 0.0, 0.001, 1.04, 2.5] {
        assert_eq!(rings(&apart(gap)), [(4, 2)], "{gap}");
        assert_near(looseness(&apart(gap)), gap.abs(), 1e-9);
    }
    assert_eq!(rings(&apart(8.0)), [(4, 1), (4, 1)]);
}

#[test]
fn a_loosely_docked_square_is_one_ring_with_no_crack() {
    let square = shipped_pieces("square");
    let nudged =
        |(index, piece): (usize, &Piece)| piece.at(piece.pose.moved(Point::heading(index as f64 * 137.0) * 0.6));
    let outline = silhouette(&square.iter().enumerate().map(nudged).collect::<Vec<Piece>>());
    assert_eq!(outline.rings.len(), 1);
    assert_near(outline.edges().map(Segment::length).sum(), 4.0 * CLASSIC_AREA.sqrt(), 12.0);
}

#[test]
fn an_overlap_is_a_fault_only_when_deeper_than_careless_docking() {
    let square = rectangle(0.0, 0.0, 100.0, 100.0);
    let verdict = |step: f64| check_playable(&[square.clone(), moved(&square, step, 0.0)]);
    assert_eq!([100.0, 98.9].map(verdict), [Ok(()), Ok(())]);
    assert_eq!(verdict(90.0).unwrap_err().to_string(), "pieces 1 and 2 overlap by 10.00 units near (95, 50)");
    assert!(verdict(0.0).is_err() && check_playable(&[]).is_err());
}

#[test]
fn a_piece_in_the_hollow_of_another_does_not_overlap_it() {
    let mut pieces = drawn_pieces(&["ABA", "AAA"], CELL);
    assert!(overlaps(&pieces).is_empty());
    pieces[1] = moved(&pieces[1], 0.0, 20.0);
    assert_near(overlaps(&pieces)[0].regions.iter().map(Polygon::area).sum(), 2000.0, 1e-6);
}

#[test]
fn pieces_are_matched_by_congruence_each_once() {
    let pieces = drawn_pieces(&["AAB.C", "A.BBC"], CELL);
    let partners = match_pieces(&pieces, &[pieces[2].clone(), pieces[1].clone(), pieces[1].clone()]).unwrap();
    assert_eq!(partners.iter().map(|&(index, _)| index).collect::<Vec<_>>(), [1, 2, 0]);
    assert_eq!(match_pieces(&pieces, &pieces[1..]), Err(1));
}

#[test]
fn clusters_are_the_pieces_that_touch_largest_first() {
    assert_eq!(clusters(&drawn_pieces(&["A.BC.", "....D"], CELL), 0.1), [vec![1, 2, 3], vec![0]]);
}

#[test]
fn each_set_has_its_natural_step() {
    let steps = ["classic", "pentominoes", "hexiamonds", "stomachion"].map(|name| natural_step(&piece_set(name)));
    assert_eq!(steps, [Some(45.0), Some(90.0), Some(60.0), None]);
}

#[test]
fn the_tans_start_where_start_xml_has_them_whatever_the_puzzle() {
    let start = &shipped_data().start;
    for puzzle in shipped_puzzles().values().filter(|puzzle| shipped_data().classic().describes(&puzzle.pieces)) {
        let laid = start_layout(&puzzle.pieces, start, 1000.0);
        let is_taken = |place: &Piece| laid.iter().any(|piece| piece.polygon().deviation(&place.polygon()) < 1e-3);
        assert!(start.iter().all(is_taken), "{}", puzzle.title);
    }
}

#[test]
fn other_sets_get_a_tidy_layout_on_the_board() {
    let board = Bounds::around(Point::new(500.0, 500.0), 500.0);
    for set in &shipped_data().sets {
        let laid = start_layout(&set.with_area(CLASSIC_AREA), &[], 1000.0);
        assert_near(total_area(&laid), CLASSIC_AREA, 1e-3);
        assert_eq!(clusters(&laid, 1.0).len(), laid.len(), "{}", set.name);
        assert!(laid.iter().flat_map(|piece| piece.polygon().corners).all(|corner| board.contains(corner)));
    }
}

#[test]
fn where_one_docking_distance_is_set_past_the_other_that_one_gives_way() {
    for (parameter, value) in [(Parameter::MaxDocking, 0.2), (Parameter::MinDocking, 50.0)] {
        let parameters =
            Parameters::default().with(&Overrides { numbers: [(parameter, value)].into(), ..Overrides::default() });
        assert!(parameters.min_docking < parameters.max_docking);
        assert!([parameters.min_docking, parameters.max_docking].contains(&value));
    }
}
