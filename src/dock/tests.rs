//! The rules of docking. Distances are chosen to hold for any sensible ranking constants.

use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::{Dock, DockKind, Docking, turn_stop};
use crate::geometry::{Bounds, Outline, Point, Pose, signed_degrees};
use crate::model::{Parameters, Piece, clusters, overlaps, silhouette};
use crate::testing::{
    assert_near, assert_same_ground, drawn_pieces, moved, piece, piece_set, random_figure, rectangle, seeded,
    shipped_pieces,
};

struct Scene {
    others: Vec<Piece>,
    outline: Option<Outline>,
    parameters: Parameters,
    board: Bounds,
}

impl Scene {
    fn of(others: &[Piece]) -> Self {
        let board = Bounds::around(Point::ZERO, 5000.0);
        Self { others: others.to_vec(), outline: None, parameters: Parameters::default(), board }
    }

    /// A scene with one long piece, whose top edge runs from (0, 0) to (1000, 0).
    fn floor() -> Self {
        Self::of(&[rectangle(0.0, 0.0, 1000.0, 200.0)])
    }

    fn dock_showing(&self, piece: &Piece, shown: Option<Pose>) -> Option<Dock> {
        let others: Vec<&Piece> = self.others.iter().collect();
        let (outline, parameters) = (self.outline.as_ref(), &self.parameters);
        Docking {
            others: &others,
            outline,
            is_grid: false,
            cells: None,
            parameters,
            give: 0.0,
            board: self.board,
            swing: 0.0,
            keeps_angle: false,
        }
        .dock(piece, shown)
    }

    fn dock(&self, piece: &Piece) -> Option<Dock> {
        self.dock_showing(piece, None)
    }

    fn dropped(&self, piece: &Piece) -> Piece {
        piece.at(self.dock(piece).map_or(piece.pose, |dock| dock.pose))
    }

    fn overlaps(&self, piece: &Piece) -> bool {
        let all = [&self.others[..], std::slice::from_ref(piece)].concat();
        overlaps(&all).iter().any(|overlap| overlap.pieces[1] == self.others.len() && overlap.depth > 1e-3)
    }

    #[track_caller]
    fn assert_docks(&self, piece: &Piece, expected: Piece) {
        assert_same_ground(&[self.dropped(piece)], &[expected], 1e-6);
    }
}

/// A square of side 100, with its lower left corner at (`left`, `bottom`).
fn square(left: f64, bottom: f64) -> Piece {
    rectangle(left, bottom - 100.0, 100.0, 100.0)
}

/// A triangle that points down, with its tip at (`x`, `y`).
fn spike(x: f64, y: f64) -> Piece {
    moved(&piece(&[(0, 0), (-60, -150), (60, -150)]), x, y)
}

fn turned(piece: &Piece, degrees: f64) -> Piece {
    piece.at(piece.pose.turned(degrees))
}

#[test]
fn a_corner_docks_to_a_corner_a_midpoint_and_an_edge() {
    for (from, to, kind) in [
        (-2.0, 0.0, DockKind::CornerToCorner),
        (502.0, 500.0, DockKind::CornerToMidpoint),
        (250.0, 250.0, DockKind::CornerToEdge),
    ] {
        Scene::floor().assert_docks(&spike(from, -6.0), spike(to, 0.0));
        assert_eq!(Scene::floor().dock(&spike(from, -6.0)).unwrap().kind, kind);
    }
}

#[test]
fn an_edge_docks_to_a_corner() {
    Scene::of(&[spike(25.0, -104.0)])
        .assert_docks(&rectangle(-300.0, -100.0, 400.0, 50.0), rectangle(-300.0, -104.0, 400.0, 50.0));
}

#[test]
fn nothing_farther_than_max_docking_attracts() {
    for max_docking in [10.0, 30.0, 60.0] {
        let mut scene = Scene::floor();
        scene.parameters.max_docking = max_docking;
        scene.assert_docks(&square(200.0, 0.1 - max_docking), square(200.0, 0.0));
        assert_eq!(scene.dock(&square(200.0, -0.1 - max_docking)), None);
    }
}

#[test]
fn an_edge_turns_flush_within_half_a_rotation_unit_and_not_beyond() {
    for rotation_units in [16.0, 32.0, 72.0] {
        let mut scene = Scene::floor();
        scene.parameters.rotation_units = rotation_units;
        let half = scene.parameters.rotation_unit() / 2.0;
        for sign in [-1.0, 1.0] {
            let flush = scene.dock(&turned(&square(200.0, -12.0), sign * 0.95 * half)).unwrap();
            assert_eq!((flush.kind, flush.pose.degrees), (DockKind::EdgeToEdge, 0.0));
            let askew = scene.dock(&turned(&square(200.0, -12.0), sign * 1.05 * half)).unwrap();
            assert_near(signed_degrees(askew.pose.degrees), sign * 1.05 * half, 1e-9);
        }
    }
}

#[test]
fn an_edge_turns_flush_with_one_at_an_odd_angle() {
    let tilt = Pose::new(Point::ZERO, 17.3, false);
    let tilted = |piece: &Piece| piece.at(piece.pose.then(tilt));
    let scene = Scene::of(&[tilted(&Scene::floor().others[0])]);
    scene.assert_docks(&turned(&tilted(&square(200.0, -8.0)), 3.0), tilted(&square(200.0, 0.0)));
}

#[test]
fn a_contact_nearer_than_min_docking_is_closed_exactly() {
    for gap in [-0.3, 0.3] {
        Scene::floor().assert_docks(&square(200.0, gap), square(200.0, 0.0));
    }
}

#[test]
fn a_held_piece_slides_along_its_contact_to_the_next() {
    let mut scene = Scene::floor();
    scene.others.push(square(300.0, 0.0));
    scene.assert_docks(&square(196.0, -0.3), square(200.0, 0.0));
}

#[test]
fn min_docking_decides_whether_a_contact_is_kept() {
    // The square above offers an edge and two corners, but only off the floor.
    let mut scene = Scene::floor();
    scene.others.push(square(200.0, -104.0));
    let piece = square(200.0, -1.5);
    scene.assert_docks(&piece, square(200.0, -4.0));
    scene.parameters.min_docking = 2.0;
    scene.assert_docks(&piece, square(200.0, 0.0));
}

#[test]
fn among_docks_about_equally_near_more_contacts_win() {
    let mut scene = Scene::floor();
    scene.others.push(rectangle(300.0, -400.0, 100.0, 400.0));
    scene.assert_docks(&square(196.0, -3.0), square(200.0, 0.0));
}

#[test]
fn a_corner_does_not_steal_a_piece_meant_for_mid_edge() {
    Scene::floor().assert_docks(&square(27.0, -1.0), square(27.0, 0.0));
    Scene::floor().assert_docks(&square(3.0, -3.0), square(0.0, 0.0));
}

#[test]
fn a_dock_that_would_overlap_is_no_candidate() {
    // The floor's corner is the firmest dock within reach, but a third piece hangs over it.
    let mut scene = Scene::floor();
    scene.others.push(rectangle(-200.0, -80.0, 202.0, 30.0));
    scene.assert_docks(&square(4.0, -3.0), square(2.0, 0.0));
}

#[test]
fn the_silhouettes_outline_attracts_from_inside() {
    let outline = Outline::from(rectangle(0.0, -500.0, 500.0, 500.0).polygon());
    let scene = Scene { outline: Some(outline), ..Scene::of(&[]) };
    scene.assert_docks(&turned(&square(5.0, -6.0), 2.0), square(0.0, 0.0));
    scene.assert_docks(&square(60.0, 7.0), square(60.0, 0.0));
    assert_eq!(Scene::of(&[]).dock(&square(5.0, -6.0)), None);
}

#[test]
fn a_dock_inside_the_silhouette_beats_a_nearer_one_that_sticks_out() {
    let (meant, neighbour) = (square(0.0, 0.0), square(8.0, -100.0));
    let outline = silhouette(&[meant.clone(), neighbour.clone()]);
    let scene = Scene { outline: Some(outline), ..Scene::of(std::slice::from_ref(&neighbour)) };
    for (x, y) in [(7.0, 1.0), (8.0, 0.2), (5.0, -4.0)] {
        scene.assert_docks(&square(x, y), meant.clone());
        let shown = scene.dock_showing(&square(x, y), Some(square(8.0, 0.0).pose));
        assert!(shown.unwrap().pose.position.is_within(1e-6, meant.pose.position));
    }
}

#[test]
fn a_piece_docks_into_the_hollow_of_a_concave_one() {
    let pieces = drawn_pieces(&["ABA", "AAA"], Point::new(100.0, 100.0));
    Scene::of(&pieces[..1]).assert_docks(&turned(&moved(&pieces[1], 4.0, -5.0), -2.0), pieces[1].clone());
}

#[test]
fn a_piece_dropped_on_another_is_pushed_out_until_they_just_touch() {
    assert_eq!(Scene::floor().dock(&square(200.0, 70.0)).unwrap().kind, DockKind::PushedOut);
    Scene::floor().assert_docks(&square(200.0, 70.0), square(200.0, 0.0));
}

#[test]
fn a_piece_is_never_pushed_off_the_board() {
    let board = Bounds { min: Point::new(0.0, -10.0), max: Point::new(1000.0, 1000.0) };
    Scene { board, ..Scene::floor() }.assert_docks(&square(200.0, 70.0), square(200.0, 300.0));
}

#[test]
fn wherever_a_piece_is_dropped_it_keeps_the_rules() {
    let mut random = seeded(3);
    let mut docks = 0;
    for set in ["classic", "pentominoes", "stomachion"].map(piece_set) {
        for _ in 0..12 {
            let mut others = random_figure(&set, &mut random);
            let held = others.pop().unwrap();
            let scene = Scene::of(&others);
            for _ in 0..25 {
                let aside = Point::heading(random.random_range(0.0..360.0)) * random.random_range(0.0..180.0);
                let place = others.choose(&mut random).unwrap().pose.position + aside;
                let piece = held.at(Pose::new(place, random.random_range(0.0..360.0), random.random()));
                assert!(!scene.overlaps(&scene.dropped(&piece)), "{:?}", piece.pose);
                let Some(Dock { pose, kind, .. }) = scene.dock(&piece) else { continue };
                docks += 1;
                assert_eq!(pose.flipped, piece.pose.flipped);
                assert!(signed_degrees(pose.degrees - piece.pose.degrees).abs() <= 360.0 / 64.0 + 1e-3);
                assert!(kind == DockKind::PushedOut || pose.position.is_within(30.0 + 1e-9, place));
                assert_eq!(clusters(&[&others[..], &[piece.at(pose)]].concat(), 1e-3).len(), 1, "it touches");
            }
        }
    }
    assert!(docks > 500, "{docks}");
}

#[test]
fn docking_again_and_again_does_not_drift() {
    let (original, mut random) = (shipped_pieces("square"), seeded(4));
    let mut pieces = original.clone();
    for round in 0..1400 {
        let index = round % pieces.len();
        let lifted = moved(&pieces.remove(index), random.random_range(-3.0..3.0), random.random_range(-3.0..3.0));
        let scene = Scene::of(&pieces);
        let dropped = scene.dropped(&turned(&lifted, random.random_range(-2.0..2.0)));
        pieces.insert(index, dropped);
    }
    assert_same_ground(&pieces, &original, 1e-3);
}

#[test]
fn the_ghost_does_not_flicker_under_a_trembling_hand() {
    let (scene, mut shown, mut changes) = (Scene::floor(), None, 0);
    for step in 0..400 {
        let left = f64::from(step) / 10.0 + if step % 2 == 0 { 0.15 } else { -0.15 };
        let pose = scene.dock_showing(&square(left, -2.0), shown).unwrap().pose;
        let is_at_corner = |pose: Pose| (pose.position.x - 50.0).abs() < 1e-6;
        changes += usize::from(shown.is_some_and(|shown| is_at_corner(shown) != is_at_corner(pose)));
        shown = Some(pose);
    }
    assert_eq!(changes, 1);
}

#[test]
fn a_free_turn_stops_at_multiples_of_a_rotation_unit() {
    let stop = |degrees: f64, unit: f64| turn_stop(&turned(&square(0.0, 0.0), degrees), unit, &[]);
    for (degrees, unit, expected) in [(5.0, 11.25, 0.0), (6.0, 11.25, 11.25), (358.0, 11.25, 0.0), (50.0, 30.0, 60.0)] {
        assert_eq!(stop(degrees, unit), Pose { degrees: expected, ..square(0.0, 0.0).pose });
    }
}

#[test]
fn a_free_turn_also_stops_at_the_directions_of_the_silhouettes_edges() {
    let stop = |degrees: f64| turn_stop(&turned(&square(0.0, 0.0), degrees), 11.25, &[17.0]).degrees;
    for (degrees, expected) in [(18.0, 17.0), (106.0, 107.0), (196.5, 197.0), (44.0, 45.0)] {
        assert_near(stop(degrees), expected, 1e-9);
    }
}

#[test]
fn a_piece_docks_centred_on_an_edge() {
    let scene = Scene::of(&[rectangle(0.0, 0.0, 141.42, 100.0)]);
    assert_eq!(scene.dock(&square(23.4, -3.0)).map(|dock| dock.kind), Some(DockKind::Centred));
    scene.assert_docks(&square(23.4, -3.0), square(20.71, 0.0));
}

/// A piece bounded by an arc of `degrees` from (0, 0) to (200, 0), and then by the corners `rest`.
fn rounded(degrees: f64, rest: &[(f64, f64)]) -> Piece {
    let curve = crate::geometry::arc(crate::geometry::Segment::new(Point::ZERO, Point::new(200.0, 0.0)), degrees);
    let rest = rest.iter().map(|&(x, y)| Point::new(x, y));
    Piece::curved(curve.iter().copied().chain(rest), &curve[1..curve.len() - 1]).unwrap()
}

#[test]
fn a_round_piece_goes_into_its_hollow_and_not_onto_a_point_of_the_curve() {
    let (block, ball) = (rounded(120.0, &[(200.0, -150.0), (0.0, -150.0)]), rounded(120.0, &[]));
    let scene = Scene::of(&[block]);
    for (x, y) in [(0.0, 9.0), (8.0, 6.0), (-12.0, 10.0)] {
        scene.assert_docks(&moved(&ball, x, y), ball.clone());
    }
}
