use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;

use super::properties::puzzles;
use crate::figure::ShapeKey;
use crate::format::code;
use crate::model::{Puzzle, bounds, looseness};
use crate::testing::{assert_same_ground, repeatable, shipped_data, shipped_puzzles};

fn cat() -> String {
    code::write(&shipped_puzzles()["cat"])
}

/// A code that holds `payload`, validly compressed.
fn wrapped(payload: &[u8]) -> String {
    let mut packed = Vec::new();
    std::io::copy(&mut flate2::read::ZlibEncoder::new(payload, flate2::Compression::fast()), &mut packed).unwrap();
    format!("tangram1:{}", URL_SAFE_NO_PAD.encode(packed))
}

fn payload(code: &str) -> Vec<u8> {
    let (packed, mut bytes) = (URL_SAFE_NO_PAD.decode(&code["tangram1:".len()..]).unwrap(), Vec::new());
    std::io::copy(&mut flate2::read::ZlibDecoder::new(&packed[..]), &mut bytes).unwrap();
    bytes
}

#[test]
fn every_shipped_puzzle_comes_back_as_itself_and_a_tangram_is_short() {
    for (name, puzzle) in shipped_puzzles() {
        let text = code::write(puzzle);
        let read = code::read(&text).unwrap();
        assert_same_ground(&read.pieces, &puzzle.pieces, 3e-4);
        assert!(looseness(&read.pieces) < 1e-3, "{name}");
        assert_eq!((ShapeKey::of(&read.pieces), &read.title), (ShapeKey::of(&puzzle.pieces), &puzzle.title));
        assert!(
            text.len() < if shipped_data().classic().describes(&puzzle.pieces) { 220 } else { 1000 },
            "{name}: {text}"
        );
    }
}

#[test]
fn a_code_survives_a_message() {
    let (text, expected) = (cat(), code::read(&cat()).unwrap());
    let (start, end) = text.split_at(70);
    for message in [
        format!("  {text}\r\n"),
        format!("Try this → {text} and tell me"),
        format!("> {start}\n> {end}\n>\n> Good luck!"),
        format!("“T{}”.", &text[1..]),
    ] {
        assert_eq!(code::read(code::find(&message).unwrap()).as_ref(), Ok(&expected), "{message}");
    }
    assert_eq!(code::find("a tangram: seven pieces"), None);
}

#[test]
fn a_wrong_or_missing_letter_never_gives_another_puzzle() {
    let (text, expected) = (cat(), code::read(&cat()).unwrap());
    let mut refusals = 0;
    for index in "tangram1:".len()..text.len() {
        let other = if &text[index..=index] == "x" { "y" } else { "x" };
        for damaged in [text[..index].to_owned(), format!("{}{other}{}", &text[..index], &text[index + 1..])] {
            match code::read(&damaged) {
                Ok(puzzle) => assert_eq!(puzzle, expected, "{damaged}"),
                Err(fault) => {
                    refusals += usize::from(fault.cause.to_string().contains("cut short, or a letter of it is wrong"));
                }
            }
        }
    }
    assert!(refusals > 2 * text.len() - 30, "{refusals}");
}

#[test]
fn a_later_version_and_a_bomb_are_refused() {
    assert!(
        code::read(&cat().replace("tangram1:", "tangram2:")).unwrap_err().cause.to_string().contains("later version")
    );
    let bomb = [payload(&cat()), vec![0; 8 << 20]].concat();
    assert!(code::read(&wrapped(&bomb)).is_err());
}

proptest! {
    #![proptest_config(repeatable(300))]

    #[test]
    fn any_puzzle_round_trips(puzzle in puzzles()) {
        let read = code::read(&code::write(&puzzle)).unwrap();
        assert_same_ground(&read.pieces, &puzzle.pieces, 1e-3);
        prop_assert!(read.pieces.iter().zip(&puzzle.pieces).all(|(read, original)| read.colour == original.colour));
        prop_assert_eq!(Puzzle { pieces: puzzle.pieces.clone(), ..read }, puzzle);
    }

    #[test]
    fn a_forged_code_gives_a_puzzle_within_the_limits_or_a_cause(
        puzzle in puzzles(),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = payload(&code::write(&puzzle));
        for (place, value) in changes {
            *place.get_mut(&mut bytes) = value;
        }
        match code::read(&wrapped(&bytes)) {
            Ok(read) => prop_assert!(bounds(&read.pieces).corners().iter().all(|corner| corner.length() < 2e6)),
            Err(fault) => prop_assert!(fault.cause.to_string().starts_with("the code is")),
        }
    }
}
