//! The lines of DXF drawings.

use crate::format::dxf::{is_dxf, read};
use crate::geometry::{Bounds, Point, Segment};
use crate::testing::assert_near;

/// A DXF file with these `blocks` and `entities`, each word of which becomes a line.
fn drawing(blocks: &str, entities: &str) -> String {
    let words = format!("0 SECTION 2 BLOCKS {blocks} 0 ENDSEC 0 SECTION 2 ENTITIES {entities} 0 ENDSEC 0 EOF");
    words.split_whitespace().collect::<Vec<&str>>().join("\r\n")
}

/// The total length and the bounds of the lines in a DXF file with these `blocks` and `entities`.
fn measured(blocks: &str, entities: &str) -> (f64, Bounds) {
    let text = drawing(blocks, entities);
    assert!(is_dxf(&text));
    let lines = read(&text).unwrap().slides.remove(0).strokes;
    (lines.iter().copied().map(Segment::length).sum(), Bounds::of(lines.iter().flat_map(|line| [line.from, line.to])))
}

#[test]
fn each_kind_of_line_has_its_length_and_up_stays_up() {
    for (entity, length, top) in [
        ("0 LINE 10 0 20 0 11 30 21 40", 50.0, -40.0),
        ("0 CIRCLE 10 0 20 5 40 10", 62.8, -15.0),
        ("0 ARC 10 0 20 0 40 10 50 270 51 90", 31.4, -10.0),
        ("0 ELLIPSE 10 0 20 0 11 20 21 0 40 0.5 41 0 42 6.283185307179586", 96.9, -10.0),
        ("0 LWPOLYLINE 70 1 10 10 20 0 42 1 10 -10 20 0", 51.4, -10.0),
        ("0 POLYLINE 70 1 0 VERTEX 10 0 20 0 0 VERTEX 10 30 20 0 0 VERTEX 10 0 20 40 0 SEQEND", 120.0, -40.0),
        ("0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 10 0 20 0 10 10 20 20 10 20 20 0", 29.6, -10.0),
    ] {
        let (drawn, bounds) = measured("", &format!("{entity} 0 TEXT 1 Label"));
        assert!((drawn - length).abs() < 0.3 && (bounds.min.y - top).abs() < 0.2, "{entity}: {drawn}, {bounds:?}");
    }
}

#[test]
fn a_block_is_scaled_turned_and_placed() {
    let block = "0 BLOCK 2 bar 10 5 20 0 0 LINE 10 5 20 0 11 15 21 0 0 ENDBLK";
    let (length, bounds) = measured(block, "0 INSERT 2 bar 10 100 20 0 41 2 50 90");
    assert_near(length, 20.0, 1e-9);
    assert!(bounds.min.is_within(1e-9, Point::new(100.0, -20.0)));
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let fault = |text: &str| read(text).map(|_| ()).unwrap_err().to_string();
    let endless = "0 BLOCK 2 loop 0 INSERT 2 loop 0 ENDBLK";
    for (text, words) in [
        (drawing("", "0 REGION"), "line 12"),
        (drawing("", "0 REGION"), "REGION"),
        (drawing("", "0 LINE 10 NaN"), "NaN"),
        (drawing("", ""), "no lines"),
        (drawing("", "0 INSERT 2 missing"), "block"),
        (drawing(endless, "0 INSERT 2 loop"), "blocks"),
        (drawing("", "0 LINE").replace("EOF", ""), "EOF"),
    ] {
        assert!(fault(&text).contains(words), "{}", fault(&text));
    }
}
