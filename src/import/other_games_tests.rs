//! The files of Overmars' game and of gTans.

use proptest::prelude::*;

use super::{Document, Fidelity};
use crate::effort::Effort;
use crate::format::{Cause, FormatError};
use crate::geometry::{Point, Polygon};
use crate::model::{CLASSIC_AREA, Puzzle, centroid, clusters, overlaps, polygons, total_area};
use crate::testing::{assert_near, mutations, polygon, repeatable, shipped_data};

const TAN: &str = include_str!("../../tests/fixtures/two.tan");
const PCS: &str = include_str!("../../tests/fixtures/tans.pcs");
const GTANS: &str = include_str!("../../tests/fixtures/two.figures");

fn import(file: impl AsRef<[u8]>, pieces: impl AsRef<[u8]>) -> Result<Vec<(Puzzle, Fidelity)>, FormatError> {
    let beside = |name: &str| match name {
        "TANS.PCS" => Ok(pieces.as_ref().to_vec()),
        _ => Err(Cause::Other("it is not there".to_owned()).in_file(name)),
    };
    let all = Document::read_all(file.as_ref(), &beside)?;
    all.into_iter().map(|document| document.into_puzzle(&shipped_data().sets, Effort::UNLIMITED)).collect()
}

fn as_drawn(file: &str, figure: usize) -> Vec<Polygon> {
    let mut documents = Document::read_all(file.as_bytes(), &|_| Ok(PCS.into())).unwrap();
    polygons(&documents.remove(figure).into_pieces().unwrap().pieces)
}

#[track_caller]
fn assert_corners(actual: &Polygon, expected: &[(i32, i32)]) {
    assert!(actual.deviation(&polygon(expected).wound_positive()) < 1e-3, "{actual:?}");
}

#[test]
fn an_overmars_piece_is_turned_then_rounded_then_flipped() {
    assert_corners(&as_drawn(TAN, 0)[2], &[(18, 6), (24, 0), (12, 0)]);
    assert_corners(&as_drawn(TAN, 1)[0], &[(0, 0), (8, 8), (-8, 8)]);
}

#[test]
fn a_gtans_piece_is_flipped_then_turned_anticlockwise_about_its_centroid() {
    assert_corners(&as_drawn(GTANS, 0)[2], &[(0, 0), (200, 0), (100, -100)]);
    assert_corners(&as_drawn(GTANS, 0)[6], &[(100, 300), (200, 300), (100, 400), (0, 400)]);
    assert_corners(&as_drawn(GTANS, 1)[6], &[(0, 300), (100, 300), (200, 400), (100, 400)]);
}

#[test]
fn figures_come_to_the_middle_of_the_board_in_true_tans_that_touch() {
    let mixed = TAN.replace("1 3 18 6 3 1", "1 3 12 0 0 0");
    for (puzzle, fidelity) in [&mixed, TAN, GTANS].map(|file| import(file, PCS).unwrap().remove(0)) {
        assert!(shipped_data().classic().describes(&puzzle.pieces) && overlaps(&puzzle.pieces).is_empty());
        assert_near(total_area(&puzzle.pieces), CLASSIC_AREA, 0.01);
        assert!(centroid(&puzzle.pieces).is_within(1e-6, Point::new(500.0, 500.0)));
        assert_eq!(clusters(&puzzle.pieces, 0.01).len(), 1);
        assert!(matches!(fidelity, Fidelity::Fitted { set: Some(_), miss } if miss < 0.05), "{fidelity:?}");
    }
}

#[test]
fn a_figure_that_leaves_pieces_out_is_smaller() {
    let pieces = import(TAN, PCS).unwrap().remove(1).0.pieces;
    assert_near(total_area(&pieces), 30_000.0, 0.01);
}

#[test]
fn pieces_of_no_known_set_keep_the_shapes_of_their_file() {
    let oblong = PCS.replace("6 0\n6 6\n0 6", "6 0\n6 3\n0 3");
    let (puzzle, fidelity) = import(TAN, oblong).unwrap().remove(0);
    assert!(matches!(fidelity, Fidelity::Fitted { set: None, .. }) && overlaps(&puzzle.pieces).is_empty());
}

#[test]
fn a_piece_file_is_one_figure_with_the_pieces_at_home() {
    let [(puzzle, _)] = &import(PCS, "").unwrap()[..] else { panic!("one figure") };
    assert!(shipped_data().classic().describes(&puzzle.pieces));
}

#[test]
fn files_read_alike_as_people_save_them() {
    let wide =
        |text: &str| -> Vec<u8> { format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect() };
    for file in [TAN, GTANS] {
        let expected = import(file, PCS).unwrap();
        assert_eq!(import(wide(file), wide(PCS)).unwrap(), expected);
        for saved in [
            file.replace('\n', "\r"),
            format!("\n \n{}\u{1a}", file.replace('\n', " \r\n").replace(' ', "\t")),
            file.replace("TANS.PCS", r"C:\Games\TANS.PCS  the pieces"),
            file.replace("TANS.PCS", "../TANS.PCS"),
            file.replace("1.333333", "1,333333").replace("v1.0 2", "v1.0 1"),
        ] {
            assert_eq!(import(&saved, PCS).unwrap(), expected, "{saved}");
        }
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (file, from, to, message) in [
        (TAN, "100", "200", "line 1: a .tan or .pcs file starts with 100, not 200"),
        (TAN, "TANS", "lost", "line 2: its pieces cannot be read: lost.PCS: it is not there"),
        (TAN, "2 figures", "3", "line 19: the file ends before figure 3 of 3"),
        (TAN, "2 figures", "99999999999999999999", "line 3: the number of figures in a file must be within"),
        (TAN, "2 figures", "20001", "line 3: more than 20000 figures in a file"),
        (TAN, "12 12 -4 0", "12 12 -4 0.5", "line 6: expected used, colour, x, y, rot and flip"),
        (GTANS, "v1.0 2", "v1.0 3", "line 19: the file ends before the three numbers that start figure 3 of 3"),
        (GTANS, "v1.0 2", "v1.0 20001", "line 1: more than 20000 figures in a file"),
        (GTANS, "p 2", "p 5", "line 9: expected a type from 0 to 4, not \"5\""),
        (GTANS, "1.500000e+00", "1e9", "line 9: expected an x within ±10000"),
    ] {
        let fault = import(file.replacen(from, to, 1), PCS).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
    for (from, to, message) in [
        ("7 pieces", "257", "TANS.PCS: line 2: more than 256 pieces"),
        ("\n3\n", "\n1001\n", "TANS.PCS: line 5: more than 1000 corners"),
    ] {
        let fault = import(TAN, PCS.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(fault.contains(message), "{fault}");
    }
}

proptest! {
    #![proptest_config(repeatable(1500))]

    #[test]
    fn a_mutated_file_gives_puzzles_or_a_clear_error(
        (file, pieces) in prop_oneof![
            (mutations(TAN), Just(PCS.as_bytes().to_vec())),
            (Just(TAN.as_bytes().to_vec()), mutations(PCS)),
            (mutations(PCS), Just(Vec::new())),
            (mutations(GTANS), Just(Vec::new())),
        ],
    ) {
        match import(file, pieces) {
            Err(fault) => prop_assert!(fault.line.is_some() && !fault.cause.to_string().is_empty(), "{fault}"),
            Ok(all) => for (puzzle, fidelity) in all {
                prop_assert!(centroid(&puzzle.pieces).is_within(1e-3, Point::new(500.0, 500.0)));
                let is_apart = overlaps(&puzzle.pieces).iter().all(|overlap| overlap.depth < 0.1);
                prop_assert!(is_apart || fidelity == Fidelity::AsDrawn);
            },
        }
    }
}
