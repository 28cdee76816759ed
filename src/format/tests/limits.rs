//! What is just within a limit is read, and what is just past it is refused by name.

use super::{TRIANGLE, assert_fault, edited, read_entity, read_puzzle, read_shapes};
use crate::geometry::Point;

fn circle(corners: usize, write: impl Fn(Point) -> String) -> String {
    (0..corners).map(|index| write(Point::heading(360.0 * index as f64 / corners as f64) * 900.0)).collect()
}

#[test]
fn a_puzzle_has_at_most_256_pieces() {
    let pieces = |count: usize| read_entity(&vec![TRIANGLE; count].join("</entity><entity>"));
    assert_eq!(pieces(256).unwrap().pieces.len(), 256);
    assert_fault(pieces(257), 2, "more than 256 pieces");
    let shapes = |count: usize| read_shapes(&r#"<rect width="1" height="1"/>"#.repeat(count));
    assert_eq!(shapes(256).unwrap().len(), 256);
    assert_fault(shapes(257), 2, "more than 256 pieces");
}

#[test]
fn a_piece_has_at_most_1000_corners() {
    let points = |count: usize| circle(count, |Point { x, y }| format!(r#"<point x="{x}" y="{y}"/>"#));
    let piece = |count: usize| read_entity(&format!("<polygon>{}</polygon>", points(count)));
    assert_eq!(piece(1000).unwrap().pieces[0].polygon().corners.len(), 1000);
    assert_fault(piece(1001), 2, "more than 1000 corners");
}

#[test]
fn an_outline_has_at_most_10000_corners() {
    for (start, end) in
        [(r#"<polygon points=""#, r#""/>"#), (r#"<path d="M "#, r#"z"/>"#), (r#"<path d="M "#, r#""/>"#)]
    {
        let points = |count: usize| circle(count, |Point { x, y }| format!("{x} {y} "));
        let outline = |count: usize| read_shapes(&format!("{start}{}{end}", points(count)));
        assert_eq!(outline(10_000).unwrap()[0].rings[0].corners.len(), 10_000);
        assert_fault(outline(10_001), 2, "more than 10000 corners");
    }
    let parts = |count: usize| read_shapes(&format!(r#"<path d="{}"/>"#, "m 2 0 h 1 v 1 h -1 z ".repeat(count)));
    assert_eq!(parts(2500).unwrap()[0].rings.len(), 2500);
    assert_fault(parts(2501), 2, "more than 10000 corners");
}

#[test]
fn elements_nest_at_most_64_deep() {
    let nested =
        |depth: usize| read_entity(&format!("{TRIANGLE}{}{}", "<a>".repeat(depth - 3), "</a>".repeat(depth - 3)));
    assert!(nested(64).is_ok());
    assert_fault(nested(65), 2, "more than 64 deep");
    assert_fault(read_shapes(r##"<g id="loop"><use href="#loop"/></g>"##), 2, "64 deep");
}

#[test]
fn coordinates_must_end_up_within_a_million() {
    let placed = |attribute: &str| read_entity(&format!("<transform {attribute}/>{TRIANGLE}"));
    assert!(placed(r#"translatex="999900""#).is_ok());
    assert_fault(placed(r#"translatex="999990""#), 1, "beyond ±1000000");
    assert_fault(placed(r#"scale="100000""#), 1, "beyond ±1000000");
    assert_fault(placed(r#"scale="1e300""#), 2, "within ±1000000");
    assert_fault(read_shapes(r#"<rect width="9" height="9" transform="scale(1e6)"/>"#), 2, "beyond ±1000000");
}

#[test]
fn entities_are_expanded_within_a_bound_and_never_from_a_file() {
    let declaring = |entities: &str, title: &str| {
        read_puzzle(&edited("Tür &amp; Tor", title).replacen("?>", &format!("?><!DOCTYPE x [{entities}]>"), 1))
    };
    assert_eq!(declaring(r#"<!ENTITY pet "Cat">"#, "My &pet;").unwrap().title, "My Cat");
    assert_fault(declaring(&format!(r#"<!ENTITY long "{}">"#, "a".repeat(2000)), &"&long;".repeat(600)), 2, "1 MiB");
    assert_fault(declaring(r#"<!ENTITY again "&again;&again;">"#, "&again;"), 2, "title");
    assert_fault(declaring(r#"<!ENTITY other SYSTEM "Cargo.toml">"#, "&other;"), 2, "title");
}

#[test]
fn a_long_file_gives_the_same_answers_as_a_short_one() {
    let padded = |entity: &str| read_entity(&format!("{entity}<!--{}-->", "a".repeat(3 << 20)));
    assert_eq!(padded(TRIANGLE).unwrap().pieces[0].polygon(), read_entity(TRIANGLE).unwrap().pieces[0].polygon());
    assert_fault(padded(&"<a b='1'/>c".repeat(334_000)), 2, "more than 1000000 elements");
    assert_fault(padded("<a>"), 2, "not well-formed");
}

#[test]
fn what_a_drawing_repeats_and_styles_is_bounded() {
    let heavy = format!(r#"<g id="a" class="{}"/>"#, "b".repeat(100_000));
    assert_fault(read_shapes(&(heavy + &r##"<use href="#a"/>"##.repeat(100))), 2, "too often");
    let selectors: Vec<String> = (0..20_001).map(|number| format!(".a{number}")).collect();
    assert_fault(read_shapes(&format!("<style>{}{{fill:red}}</style>", selectors.join(","))), 2, "20000 selectors");
}
