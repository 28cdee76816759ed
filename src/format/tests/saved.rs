//! Files as people save them give the same result as clean ones.

use super::{DRAWING, PUZZLE, assert_fault, edited, read_drawing, read_puzzle};
use crate::format::{data_xml, puzzle_xml};

const GAME: &str = include_str!("../../../data/game_parameters.xml");

/// The XML document `text` as saved in every encoding and layout, each with a name for that way of saving.
fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (marked, body) = (format!("\u{feff}{text}"), text.split_once("?>").unwrap().1);
    vec![
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(text).0.into_owned()),
        ("a byte-order mark", marked.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("one line", text.replace('\n', " ").into()),
        ("blank lines first", format!("\n  \n{text}").into()),
        ("Ctrl+Z last", format!("{text}\u{1a}").into()),
        ("no declaration", body.into()),
        ("a DOCTYPE", format!(r#"<!DOCTYPE any SYSTEM "any.dtd" [<!ELEMENT any ANY>]>{body}"#).into()),
        ("single quotes", text.replace('"', "'").into()),
        ("spaces around =", text.replace("=\"", " = \"").into()),
    ]
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for (way, bytes) in ways_to_save(PUZZLE) {
        assert_eq!(puzzle_xml::read(&bytes), Ok(read_puzzle(PUZZLE).unwrap()), "{way}");
    }
    for (way, bytes) in ways_to_save(GAME) {
        assert_eq!(data_xml::GAME.read(&bytes), Ok(data_xml::GAME.read(GAME.as_bytes()).unwrap()), "{way}");
    }
    let shapes = |bytes: &[u8]| -> Vec<_> {
        read_drawing(bytes).unwrap().into_iter().map(|shape| (shape.rings, shape.colour)).collect()
    };
    for (way, bytes) in ways_to_save(DRAWING) {
        assert_eq!(shapes(&bytes), shapes(DRAWING.as_bytes()), "{way}");
    }
}

#[test]
fn values_may_be_spelled_as_people_type_them() {
    for (from, to) in [
        (r#"x="-33.333333" y="66.666667""#, r#"y="66.666667" x="-33.333333""#),
        (r#""466.666667""#, "\"  466.666667\t\""),
        ("466.666667", "466,666667"),
        ("466.666667", "+4.66666667E2"),
        ("-33.333333", "\u{2212}33.333333"),
        (r#""true""#, r#""TRUE""#),
        (r#""true""#, r#""1""#),
        (r#""true""#, r#"" yes ""#),
        (r#""false""#, r#""No""#),
        (r#""24""#, r#""24.000000""#),
        ("not-transformed", " Not-Transformed "),
        ("#2a7fba", "rgb(42, 127, 186)"),
        ("ü", "&#xFC;"),
    ] {
        assert_eq!(read_puzzle(&edited(from, to)), Ok(read_puzzle(PUZZLE).unwrap()), "{to}");
    }
}

#[test]
fn a_comment_hides_what_is_inside_it() {
    let commented = format!("<!-- mine -->{}", edited("<polygon>", r#"<polygon><!-- <point x="9" y="9"/> -->"#));
    let shape = |text: &str| read_puzzle(text).unwrap().pieces[0].polygon();
    assert_eq!(shape(&commented), shape(PUZZLE));
}

#[test]
fn an_older_encoding_is_recognised_and_utf8_is_read_whatever_is_declared() {
    let text = edited("Tür &amp; Tor", "Кошка").replace("?>", r#" encoding="windows-1251"?>"#);
    assert_eq!(puzzle_xml::read(&encoding_rs::WINDOWS_1251.encode(&text).0).unwrap().title, "Кошка");
    assert_eq!(read_puzzle(&text).unwrap().title, "Кошка");
}

#[test]
fn lines_are_counted_alike_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        assert_fault(read_puzzle(&edited("466.666667", "left").replace('\n', end)), 6, "translatex");
    }
}

#[test]
fn a_comma_that_could_mark_thousands_is_not_guessed_at() {
    let text = r#"<system-parameters screen-width="1,280"/>"#;
    assert_fault(data_xml::SYSTEM.read(text.as_bytes()), 1, "without a comma");
    assert_fault(read_puzzle(&edited(r#""24""#, r#""1,000""#)), 3, "without a comma");
}

#[test]
fn utf16_with_no_mark_is_refused_with_what_to_do() {
    let bytes: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_fault(puzzle_xml::read(&bytes), 1, "save it as UTF-8");
}
