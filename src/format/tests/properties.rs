use proptest::prelude::*;

use super::read_drawing;
use crate::format::{data_xml, puzzle_xml, svg};
use crate::geometry::{Point, Pose};
use crate::model::{Colour, Overrides, Parameter, Parameters, Piece, Puzzle, Transform};
use crate::testing::{assert_same_ground, mutations, repeatable, stars};

fn pieces() -> impl Strategy<Value = Vec<Piece>> {
    let pose = (-2000.0..2000.0, -2000.0..2000.0, 0.0..360.0, any::<bool>());
    let piece = (stars(), pose, any::<Option<[u8; 3]>>()).prop_map(|(star, (x, y, degrees, flipped), colour)| Piece {
        pose: Pose::new(Point::new(x, y), degrees, flipped),
        colour: colour.map(Colour),
        ..Piece::from_points(star.corners).unwrap()
    });
    prop::collection::vec(piece, 1..9)
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    let text = "[ -~¡-ſ一-十]{0,20}".prop_map(|text| text.trim().to_owned());
    let overrides = (prop::option::of(1.0..99.0), prop::option::of(prop::sample::select(&Transform::ALL[..])));
    (pieces(), [text.clone(), text.clone(), text], prop::option::of(1..=5_u8), overrides).prop_map(
        |(pieces, [title, author, category], rating, (docking, transform))| {
            let numbers = docking.map(|value| (Parameter::MaxDocking, value)).into_iter().collect();
            Puzzle {
                title,
                author,
                category,
                rating,
                overrides: Overrides { numbers, transform, ..Overrides::default() },
                ..Puzzle::of(pieces)
            }
        },
    )
}

proptest! {
    #![proptest_config(repeatable(300))]

    #[test]
    fn a_puzzle_round_trips_and_saving_again_changes_nothing(puzzle in puzzles()) {
        let written = puzzle_xml::write(&puzzle);
        let read = puzzle_xml::read(written.as_bytes()).unwrap();
        assert_same_ground(&read.pieces, &puzzle.pieces, 1e-5);
        prop_assert!(read.pieces.iter().zip(&puzzle.pieces).all(|(read, original)| read.colour == original.colour));
        prop_assert_eq!(puzzle_xml::write(&read), written);
        prop_assert_eq!(Puzzle { pieces: puzzle.pieces.clone(), ..read }, puzzle);
    }

    #[test]
    fn a_drawing_round_trips(pieces in pieces()) {
        let shapes = read_drawing(svg::write(&Puzzle::of(pieces.clone())).as_bytes()).unwrap();
        prop_assert_eq!(shapes.len(), pieces.len());
        for (index, (shape, piece)) in shapes.iter().zip(&pieces).enumerate() {
            prop_assert!(shape.rings[0].deviation(&piece.polygon()) < 1e-6);
            prop_assert_eq!(shape.colour, Some(piece.colour_at(index)));
        }
    }

    #[test]
    fn a_mutated_data_file_gives_usable_parameters_or_a_clear_error(
        bytes in mutations(include_str!("../../../data/game_parameters.xml")),
    ) {
        match data_xml::GAME.read(&bytes).map(|overrides| Parameters::default().with(&overrides)) {
            Ok(Parameters { min_docking, max_docking, verifier, .. }) => {
                prop_assert!(0.0 < min_docking && min_docking < max_docking);
                prop_assert!(verifier.blocks_scale < 1.0 && 1.0 < verifier.solution_scale);
                prop_assert!((1..=4096 * 4096).contains(&(verifier.horizontal * verifier.vertical)));
            }
            Err(fault) => prop_assert!(fault.line.is_some() && !fault.cause.to_string().is_empty()),
        }
    }
}
