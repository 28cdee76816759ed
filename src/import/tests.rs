use proptest::prelude::*;

use super::{Document, Fidelity, Target};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::format::{FormatError, puzzle_xml, svg};
use crate::geometry::{Outline, Point};
use crate::model::{
    CLASSIC_AREA, Parameters, Piece, Puzzle, Transform, centroid, check_playable, overlaps, silhouette, total_area,
};
use crate::solve::solve;
use crate::testing::{
    assert_near, assert_same_ground, mutations, piece, repeatable, seeded, shipped_data, shipped_pieces,
};
use crate::verify::{Verifier, verify_exactly};

const PUZZLE: &str = include_str!("../../tests/fixtures/puzzle-0.1.xml");
const DRAWING: &str = include_str!("../../tests/fixtures/drawing.svg");
const FRAME: &str =
    r#"<svg><path d="M 0 0 L 300 0 L 300 300 L 0 300 z M 100 100 L 200 100 L 200 200 L 100 200 z"/></svg>"#;

fn path(data: &str) -> Document {
    Document::read(format!("<svg>\n<path d=\"{data}\"/></svg>").as_bytes()).unwrap()
}

fn outline(data: &str) -> Result<Outline, FormatError> {
    let Target::Outline(outline) = path(data).into_target()? else { panic!("one shape is a bare outline") };
    Ok(outline)
}

fn playable(document: Document) -> Result<Puzzle, FormatError> {
    Ok(document.into_puzzle(&shipped_data().sets, Effort::UNLIMITED)?.0)
}

#[test]
fn a_puzzle_file_is_taken_as_it_is() {
    assert_eq!(playable(Document::read(PUZZLE.as_bytes()).unwrap()), puzzle_xml::read(PUZZLE.as_bytes()));
}

#[test]
fn a_drawing_comes_to_the_middle_of_the_board_at_the_classic_size() {
    let small: Vec<Piece> = shipped_pieces("cat").iter().map(|piece| piece.scaled(0.03)).collect();
    let plain = svg::write(&Puzzle::of(small)).replace("data-tangram", "data-other");
    for document in [Document::read(plain.as_bytes()).unwrap(), path("M 0 0 H 2 V 1 H 0 z")] {
        let pieces = playable(document).unwrap().pieces;
        assert_near(total_area(&pieces), CLASSIC_AREA, 1e-6);
        assert!(centroid(&pieces).is_within(1e-6, Point::new(500.0, 500.0)));
        assert!(shipped_data().classic().describes(&pieces) && check_playable(&pieces).is_ok());
    }
}

fn filled(data: &str) -> Result<(Puzzle, Fidelity), FormatError> {
    path(data).into_puzzle(&shipped_data().sets, Effort::UNLIMITED)
}

#[test]
fn an_outline_that_the_tans_cannot_fill_is_filled_with_another_set() {
    for (data, name) in [("M 0 0 H 3 V 1 H 2 V 4 H 1 V 1 H 0 z", "t-puzzle"), ("M 0 0 H 15 V 4 H 0 z", "pentominoes")] {
        let ((puzzle, fidelity), set) = (filled(data).unwrap(), shipped_data().set_named(name).unwrap());
        assert!(
            set.describes(&puzzle.pieces) && fidelity.remark().unwrap().to_string().contains(&set.title),
            "{fidelity:?}"
        );
        assert_near(total_area(&puzzle.pieces), CLASSIC_AREA, 1e-6);
    }
}

#[test]
fn a_rough_outline_is_fitted_and_the_user_is_told_how_closely() {
    let mut random = seeded(1);
    let mut rough = |corner: Point| {
        let Point { x, y } = (corner + Point::heading(random.random_range(0.0..360.0)) * 4.0) * 0.05;
        format!("{x} {y} ")
    };
    let swan: String = silhouette(&shipped_pieces("swan")).corners().map(&mut rough).collect();
    for (data, name) in [
        (&*format!("M {swan} z"), "classic"),
        ("M 0 1 L 301 0 L 300 98 L 202 100 L 200 401 L 99 400 L 100 102 L 1 100 z", "t-puzzle"),
    ] {
        let (puzzle, fidelity) = filled(data).unwrap();
        assert!(shipped_data().set_named(name).unwrap().describes(&puzzle.pieces), "{fidelity:?}");
        assert!(
            overlaps(&puzzle.pieces).is_empty() && centroid(&puzzle.pieces).is_within(1e-6, Point::new(500.0, 500.0))
        );
        // With its corners 4 units off, the rough swan differs from the true one by about a twentieth.
        assert!(matches!(fidelity, Fidelity::Fitted { miss, .. } if miss < 0.055), "{fidelity:?}");
        assert!(fidelity.remark().unwrap().to_string().contains("% of the original"));
    }
}

#[test]
fn an_outline_that_nothing_fits_says_so() {
    for data in ["M 0 0 L 100 20 L 131 99 L 50 160 L -30 80 z", "M 0 0 H 900000 V 0.1 H 0 z"] {
        let cause = filled(data).unwrap_err().cause;
        assert!(cause.to_string().starts_with("no piece set was found to fill this outline"), "{cause}");
    }
}

#[test]
fn subpaths_are_parts_and_holes_however_they_are_wound() {
    for hole in ["M 10 10 H 20 V 20 H 10 z", "M 10 10 V 20 H 20 V 10 z"] {
        let outline = outline(&format!("M 0 0 H 30 V 30 H 0 z {hole} M 50 0 V 5 H 55 V 0 z")).unwrap();
        assert_eq!(outline.rings.len(), 3);
        assert_near(outline.area(), 900.0 - 100.0 + 25.0, 1e-3);
    }
}

#[test]
fn an_outline_may_touch_itself_but_not_cross_itself() {
    assert_near(outline("M 0 0 H 100 V 100 H 200 V 200 H 100 V 100 H 0 z").unwrap().area(), 20_000.0, 1e-2);
    for (data, message) in [
        ("M 0 0 L 100 100 V 0 L 0 100 z", "line 2: the outline crosses itself near (50.0, 50.0)"),
        ("M 0 0 L 50 50 L 100 100 z", "line 2: the outline has no area"),
    ] {
        assert_eq!(outline(data).unwrap_err().to_string(), message);
    }
}

#[test]
fn repeated_and_nearly_repeated_points_make_no_corner() {
    let pieces = path("M 0 0 L 45 0 L 90 0 L 90.001 0.001 L 0 60 L 0 0 z").into_pieces().unwrap().pieces;
    assert_same_ground(&pieces, &[piece(&[(0, 0), (90, 0), (0, 60)])], 0.01);
}

#[test]
fn a_piece_may_not_have_a_hole() {
    let fault = Document::read(FRAME.as_bytes()).unwrap().into_pieces().unwrap_err();
    assert!(fault.is_geometric() && fault.cause.to_string().contains("several parts or a hole"), "{fault}");
}

/// Puts a file through everything that the commands do with one: reading, saving, verifying and solving.
fn use_fully(bytes: &[u8]) -> Result<(), FormatError> {
    let effort = Effort::UNLIMITED.with_max_steps(500);
    let document = Document::read(bytes)?;
    document.strict_breaches()?;
    if let Ok(Target::Puzzle(_)) = document.clone().into_target() {
        playable(document.clone())?;
    }
    match document.into_target()? {
        Target::Outline(outline) => {
            solve(&Figure::new(outline.clone()), &shipped_data().classic().with_area(outline.area()), effort);
        }
        Target::Puzzle(puzzle) => {
            let (pieces, mode) = (&puzzle.pieces, Transform::TranslatedAndRotated);
            let saved = puzzle_xml::read(puzzle_xml::write(&puzzle).as_bytes()).expect("what was read can be saved");
            assert_eq!(saved.pieces.len(), pieces.len());
            let settings = Parameters::default().with(&puzzle.overrides).verifier;
            let rastered = Verifier::new(&silhouette(pieces), pieces, &settings).judge(pieces, mode);
            for verdict in [rastered, verify_exactly(&silhouette(pieces), pieces, pieces, mode)] {
                assert!((0.0..=1.0).contains(&verdict.covered), "{verdict:?}");
            }
            if check_playable(pieces).is_ok() {
                solve(&Figure::of(pieces), pieces, effort);
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(repeatable(3000))]

    #[test]
    fn a_mutated_file_gives_an_answer_or_a_clear_error(
        bytes in prop_oneof![mutations(PUZZLE), mutations(DRAWING), mutations(FRAME)],
    ) {
        if let Err(fault) = use_fully(&bytes) {
            prop_assert!(fault.line.is_some() && !fault.cause.to_string().is_empty(), "{fault}");
        }
    }
}
