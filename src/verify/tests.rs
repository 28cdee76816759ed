use rand::RngExt as _;

use super::raster::{Bitmap, Scanner};
use super::{FaultKind, Margins, Verdict, Verifier, verify_exactly};
use crate::geometry::{Outline, Point, Polygon, Pose};
use crate::model::{Parameters, Piece, Transform, VerifierSettings, centroid, posed, silhouette};
use crate::testing::{
    assert_near, drawn_pieces, moved, piece, piece_set, random_figure, rectangle, seeded, shipped_pieces,
    shipped_puzzles,
};

/// The cell sizes at which each picture is tried: one gives stout pieces, and the other thin ones.
const CELLS: [Point; 2] = [Point::new(100.0, 100.0), Point::new(150.0, 6.0)];
/// Two figures that differ from their mirror images: one of convex pieces, and one of concave pieces.
const LOPSIDED: [&[&str]; 2] = [&["AB..", "CCCD"], &["AABB", "AC.B", "CC.."]];

fn settings() -> VerifierSettings {
    Parameters::default().verifier
}

fn judge(puzzle: &[Piece], attempt: &[Piece], settings: &VerifierSettings, mode: Transform) -> Verdict {
    Verifier::new(&silhouette(puzzle), puzzle, settings).judge(attempt, mode)
}

fn fault_in_place(puzzle: &[Piece], attempt: &[Piece], settings: &VerifierSettings) -> Option<FaultKind> {
    judge(puzzle, attempt, settings, Transform::NotTransformed).fault.map(|fault| fault.kind)
}

/// Judges `attempt` twice: by the rasterizing verifier, and by the exact check.
fn verdicts(puzzle: &[Piece], attempt: &[Piece], mode: Transform) -> [Verdict; 2] {
    [judge(puzzle, attempt, &settings(), mode), verify_exactly(&silhouette(puzzle), puzzle, attempt, mode)]
}

/// Asserts that both checks accept `attempt` in just those modes of [`Transform::ALL`] for which `wins` is true.
#[track_caller]
fn assert_wins(puzzle: &[Piece], attempt: &[Piece], wins: [bool; 3]) {
    for (mode, wins) in Transform::ALL.into_iter().zip(wins) {
        let verdicts = verdicts(puzzle, attempt, mode);
        assert_eq!(verdicts.map(|verdict| verdict.is_solved()), [wins; 2], "{mode:?}: {verdicts:?}");
    }
}

/// Asserts that no mode accepts `attempt`, and that its fault is of `kind` when it is judged where it lies.
#[track_caller]
fn assert_refused(puzzle: &[Piece], attempt: &[Piece], kind: FaultKind) {
    assert_wins(puzzle, puzzle, [true; 3]);
    assert_wins(puzzle, attempt, [false; 3]);
    let faults = verdicts(puzzle, attempt, Transform::NotTransformed).map(|verdict| verdict.fault.unwrap().kind);
    assert_eq!(faults, [kind; 2]);
}

/// Turns each pair of `pictures` into a puzzle and an attempt, at each of the cell sizes.
fn drawn_attempts(pictures: [[&[&str]; 2]; 2]) -> Vec<[Vec<Piece>; 2]> {
    pictures.iter().flat_map(|pair| CELLS.map(|cell| pair.map(|rows| drawn_pieces(rows, cell)))).collect()
}

fn lopsided_puzzles() -> impl Iterator<Item = Vec<Piece>> {
    let drawn = LOPSIDED.into_iter().flat_map(|rows| CELLS.map(|cell| drawn_pieces(rows, cell)));
    drawn.chain([shipped_pieces("swan")])
}

fn with_moved(pieces: &[Piece], index: usize, x: f64, y: f64) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    pieces[index] = moved(&pieces[index], x, y);
    pieces
}

#[test]
fn a_piece_in_a_notch_of_its_own_size_is_no_win() {
    let convex: [&[&str]; 2] = [&["AB.C", "DDDD"], &[".BAC", "DDDD"]];
    let concave: [&[&str]; 2] = [&["AAB..B", "ABBB.B", "BBBBBB"], &["..BAAB", ".BBBAB", "BBBBBB"]];
    for [puzzle, attempt] in drawn_attempts([convex, concave]) {
        assert_refused(&puzzle, &attempt, FaultKind::Outside);
    }
}

#[test]
fn an_edge_across_a_concavity_is_no_win_though_every_corner_is_inside() {
    let convex: [&[&str]; 2] = [&["B.CD", "AAAD", "..ED"], &["AAAD", "B.CD", "..ED"]];
    let concave: [&[&str]; 2] = [&["B.CD", "AAAD", "AEED"], &["AAAD", "ABCD", ".EED"]];
    for [puzzle, attempt] in drawn_attempts([convex, concave]) {
        let figure = silhouette(&puzzle).offset(0.01);
        assert!(attempt.iter().flat_map(|piece| piece.polygon().corners).all(|corner| figure.contains(corner)));
        assert_refused(&puzzle, &attempt, FaultKind::Outside);
    }
}

#[test]
fn pieces_stacked_inside_the_figure_are_no_win() {
    for puzzle in lopsided_puzzles() {
        let mut attempt = puzzle.clone();
        attempt[0].pose = puzzle[0].shape.pose_onto(&puzzle[1].shape).unwrap().then(puzzle[1].pose);
        assert_refused(&puzzle, &attempt, FaultKind::Overlap);
    }
}

#[test]
fn a_piece_still_in_the_tray_is_no_win() {
    for puzzle in lopsided_puzzles() {
        for index in 0..puzzle.len() {
            assert_refused(&puzzle, &with_moved(&puzzle, index, -900.0, 0.0), FaultKind::Outside);
        }
    }
}

#[test]
fn a_mirror_image_is_no_win() {
    for puzzle in lopsided_puzzles() {
        let mirror = Pose::new(Point::new(2.0 * centroid(&puzzle).x, 0.0), 0.0, true);
        assert_refused(&puzzle, &posed(&puzzle, mirror), FaultKind::Outside);
    }
}

#[test]
fn a_dissection_other_than_the_stored_one_wins() {
    let convex: [&[&str]; 2] = [&["AAB.", "CDDD"], &["BAA.", "DDDC"]];
    let concave: [&[&str]; 2] = [&["AAB.", "ABBC"], &["ABB.", "AABC"]];
    for [puzzle, attempt] in drawn_attempts([convex, concave]) {
        assert_wins(&puzzle, &attempt, [true; 3]);
    }
    let square = shipped_pieces("square");
    let centre = centroid(&square);
    assert_wins(&square, &posed(&square, Pose::carrying(centre, centre, 90.0)), [true; 3]);
}

#[test]
fn a_piece_thinner_than_the_margin_must_still_be_placed() {
    let puzzle =
        [rectangle(0.0, 0.0, 300.0, 200.0), rectangle(0.0, 200.0, 200.0, 200.0), rectangle(0.0, -2.0, 300.0, 2.0)];
    assert!(Margins::of(&settings(), &puzzle).pieces > 2.0);
    assert_refused(&puzzle, &with_moved(&puzzle, 2, 0.0, -300.0), FaultKind::Outside);
    assert_refused(&puzzle, &with_moved(&puzzle, 2, 0.0, 100.0), FaultKind::Overlap);
}

#[test]
fn each_mode_allows_its_own_motions_only() {
    for puzzle in lopsided_puzzles() {
        assert_wins(&puzzle, &posed(&puzzle, Pose::at(Point::new(310.0, -45.0))), [false, true, true]);
        assert_wins(&puzzle, &posed(&puzzle, Pose::new(Point::new(31.0, 4.0), 113.0, false)), [false, false, true]);
    }
}

#[test]
fn every_shipped_puzzle_wins_at_any_angle_and_the_alignment_lays_it_on_the_figure() {
    let mut random = seeded(1);
    for (name, puzzle) in shipped_puzzles() {
        let motion = Pose::new(Point::new(-120.0, 75.0), random.random_range(0.0..360.0), false);
        let attempt = posed(&puzzle.pieces, motion);
        for verdict in verdicts(&puzzle.pieces, &attempt, Transform::TranslatedAndRotated) {
            assert!(verdict.is_solved(), "{name}: {verdict:?}");
            assert!(fault_in_place(&puzzle.pieces, &posed(&attempt, verdict.alignment), &settings()).is_none());
        }
    }
}

#[test]
fn a_nearly_round_figure_wins_at_any_angle() {
    let rim = (0..40).map(|index| Point::heading(9.0 * f64::from(index)) * 200.0);
    // Opposite notches keep the centroid in the middle, so that every corner of the rim is the farthest.
    let notched =
        rim.enumerate().map(|(index, corner)| corner * if [0, 3, 10].contains(&(index % 20)) { 0.7 } else { 1.0 });
    let puzzle = [Piece::from_points(notched).unwrap()];
    for degrees in [20.0, 75.0, 130.0, 260.0] {
        assert_wins(&puzzle, &posed(&puzzle, Pose::new(Point::ZERO, degrees, false)), [false, false, true]);
    }
}

#[test]
fn other_pieces_are_no_win_though_they_make_the_figure() {
    let halves = [rectangle(0.0, 0.0, 100.0, 100.0), rectangle(100.0, 0.0, 100.0, 100.0)];
    let unequal = [rectangle(0.0, 0.0, 50.0, 100.0), rectangle(50.0, 0.0, 150.0, 100.0)];
    assert_refused(&halves, &unequal, FaultKind::OtherPieces);
    assert_refused(&halves, &halves[..1], FaultKind::OtherPieces);
    assert_refused(&halves, &[&halves[..], &halves[..1]].concat(), FaultKind::OtherPieces);
    assert_refused(&halves, &[], FaultKind::OtherPieces);
}

#[test]
fn a_bare_outline_that_is_not_covered_has_a_gap() {
    let outline = Outline::from(rectangle(0.0, 0.0, 400.0, 100.0).polygon());
    let attempt = [rectangle(0.0, 0.0, 300.0, 100.0)];
    let rastered = Verifier::new(&outline, &attempt, &settings()).judge(&attempt, Transform::NotTransformed);
    for verdict in [rastered, verify_exactly(&outline, &attempt, &attempt, Transform::NotTransformed)] {
        let fault = verdict.fault.unwrap();
        assert_eq!(fault.kind, FaultKind::Gap);
        assert!(fault.place.x > 300.0 && outline.contains(fault.place), "{fault}");
        assert_near(verdict.covered, 0.75, 0.03);
    }
}

#[test]
fn a_fault_names_the_piece_and_a_place_in_the_attempts_own_coordinates() {
    let puzzle = drawn_pieces(&["AAAA", "AAAA", "B..."], CELLS[0]);
    let attempt = posed(&with_moved(&puzzle, 1, 0.0, 30.0), Pose::at(Point::new(1000.0, 2000.0)));
    let fault = judge(&puzzle, &attempt, &settings(), Transform::Translated).fault.unwrap();
    assert_eq!((fault.kind, fault.piece), (FaultKind::Outside, Some(1)));
    assert!(attempt[1].polygon().contains(fault.place));
    assert!(fault.to_string().starts_with("piece 2 reaches outside the figure near (10"), "{fault}");
}

#[test]
fn the_verifier_forgives_a_slip_that_the_exact_check_does_not() {
    let puzzle = shipped_pieces("square");
    let solved = |slip: f64| {
        verdicts(&puzzle, &with_moved(&puzzle, 3, slip, 0.0), Transform::NotTransformed)
            .map(|verdict| verdict.is_solved())
    };
    assert_eq!([1e-4, 0.5, 3.0, 20.0].map(solved), [[true, true], [true, false], [true, false], [false, false]]);
}

#[test]
fn the_shipped_margins_are_three_and_a_half_units_for_the_tans() {
    let margins = Margins::of(&settings(), &piece_set("classic"));
    assert_near(margins.figure, 3.5, 0.05);
    assert_near(margins.pieces, 3.5, 0.05);
}

/// Two squares of side 100, the second `step` away from the first. Their default margins are 4 units.
fn squares(step: Point) -> [Piece; 2] {
    [rectangle(0.0, 0.0, 100.0, 100.0), rectangle(step.x, step.y, 100.0, 100.0)]
}

#[test]
fn solution_scale_forgives_reaching_outside_but_no_overlap() {
    let (puzzle, lenient) = (squares(Point::new(100.0, 0.0)), VerifierSettings { solution_scale: 1.3, ..settings() });
    let (outside, overlapping) = (squares(Point::new(100.0, 12.0)), squares(Point::new(88.0, 0.0)));
    assert_eq!(fault_in_place(&puzzle, &outside, &settings()), Some(FaultKind::Outside));
    assert_eq!(fault_in_place(&puzzle, &outside, &lenient), None);
    assert_eq!(fault_in_place(&puzzle, &overlapping, &lenient), Some(FaultKind::Overlap));
}

#[test]
fn blocks_scale_forgives_overlap() {
    let (puzzle, attempt) = (squares(Point::new(100.0, 0.0)), squares(Point::new(88.0, 0.0)));
    assert_eq!(fault_in_place(&puzzle, &attempt, &settings()), Some(FaultKind::Overlap));
    assert_eq!(fault_in_place(&puzzle, &attempt, &VerifierSettings { blocks_scale: 0.8, ..settings() }), None);
}

#[test]
fn horizontal_and_vertical_each_set_how_fine_a_fault_is_seen() {
    let few_columns = VerifierSettings { horizontal: 16, ..settings() };
    let few_rows = VerifierSettings { vertical: 16, ..settings() };
    for (way, blind, seeing) in
        [(Point::new(1.0, 0.0), few_columns, few_rows), (Point::new(0.0, 1.0), few_rows, few_columns)]
    {
        // The cores share 95 to 96, between the coarse pixels' centres at 93.5 and 106.5.
        let (puzzle, attempt) = (squares(way * 100.0), squares(way * 91.0));
        assert_eq!(fault_in_place(&puzzle, &attempt, &seeing), Some(FaultKind::Overlap));
        assert_eq!(fault_in_place(&puzzle, &attempt, &blind), None);
    }
}

#[test]
fn distance_threshold_sets_how_far_inward_corners_are_tried() {
    let tip = piece(&[(-200, 0), (-100, 0), (-100, -50)]);
    let puzzle = [tip, piece(&[(-100, 0), (0, 0), (0, -100), (-100, -50)]), piece(&[(0, 0), (204, 0), (0, -100)])];
    // The slip makes the left corner the farthest, where the figure's farthest is the right one.
    let attempt = with_moved(&puzzle, 0, -4.0, 0.0);
    let outcome = |distance_threshold: f64| {
        let verifier =
            Verifier::new(&silhouette(&puzzle), &puzzle, &VerifierSettings { distance_threshold, ..settings() });
        let mode = Transform::TranslatedAndRotated;
        (verifier.alignments(&attempt, mode).len(), verifier.judge(&attempt, mode).is_solved())
    };
    assert_eq!([1.0, 0.9, 0.0].map(outcome), [(1, false), (2, true), (3, true)]);
}

#[test]
fn a_pixel_is_set_just_where_its_centre_is_inside() {
    let (width, height) = (150, 90);
    let mut random = seeded(2);
    for _ in 0..30 {
        let pieces = random_figure(&piece_set("classic"), &mut random);
        // Larger than the picture, so that it is cut off at the sides.
        let to_pixels = |point: Point| (point - centroid(&pieces)) * 0.4 + Point::new(75.0, 45.0);
        let rings = silhouette(&pieces).rings.iter().map(|ring| ring.map(to_pixels)).collect();
        let (outline, mut bitmap) = (Outline { rings }, Bitmap::new(width, height));
        Scanner::new(width, height).scan(&outline, |point| point, |span| bitmap.fill(span));
        let centres = (0..width * height).map(|at| Point::new((at % width) as f64 + 0.5, (at / width) as f64 + 0.5));
        let inside: Vec<Point> = centres.filter(|&centre| outline.contains(centre)).collect();
        assert_eq!(bitmap.count() as usize, inside.len());
        assert_eq!(bitmap.first_without(&Bitmap::new(width, height)), inside.first().copied());
    }
}

#[test]
fn a_comb_of_thousands_of_teeth_is_offset_to_its_tips_and_its_roots() {
    let corner =
        |index: u32| Point::heading(f64::from(index) * 0.036) * if index.is_multiple_of(2) { 100.0 } else { 200.0 };
    let comb = Outline::from(Polygon::new((0..10_000).map(corner)));
    for (distance, radius) in [(3.0, 203.0), (-3.0, 97.0)] {
        assert_near((comb.offset(distance).area() / std::f64::consts::PI).sqrt(), radius, 0.2);
    }
}
