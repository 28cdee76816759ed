//! Reading and writing SVG drawings.

use super::{DRAWING, assert_fault, read_drawing, read_shapes};
use crate::format::svg;
use crate::model::Colour;
use crate::testing::{piece, polygon};

#[test]
fn one_rectangle_reads_alike_however_it_is_written() {
    let expected = polygon(&[(10, 20), (106, 20), (106, 68), (10, 68)]);
    for content in [
        r#"<path d="M 10 20 L 106 20 L 106 68 L 10 68 z"/>"#,
        r#"<path d="M10,20 106,20 106,68 10,68"/>"#,
        r#"<path d="m10 20 96 0 0 48-96 0Z"/>"#,
        r#"<path d="M1e1 .2E+2H106v48h-96z"/>"#,
        r#"<polygon points=" 10,20 106,20 106 68, 10 68 "/>"#,
        r#"<polyline points="10,20 106,20 106,68 10,68"/>"#,
        r#"<rect x="10" y="20px" width="1in" height="36pt"/>"#,
        r#"<s:rect xmlns:s="http://www.w3.org/2000/svg" x="10,0" y=" 20 " width="96" height="48"/>"#,
        r#"<g transform="translate(10,20)"><g transform="scale(2)"><rect width="48" height="24"/></g></g>"#,
        r#"<rect width="48" height="96" transform="translate(106 20) rotate(90)"/>"#,
        r#"<rect width="1" height="1" transform="matrix(96 0 0 48 10 20)"/>"#,
        r#"<rect x="34" y="-4" width="48" height="96" transform="rotate(90)" transform-origin="58 44"/>"#,
        r#"<rect x="34" y="-4" width="48" height="96" style="transform:rotate(.25turn);transform-box:fill-box;transform-origin:center"/>"#,
        r##"<defs><rect id="a" width="96" height="48"/></defs><use xmlns:l="http://www.w3.org/1999/xlink" l:href="#a" x="10" y="20"/>"##,
        r##"<defs><rect id="a" width="96" height="48"/></defs><use xlink:href="#a" x="10" y="20"/>"##,
        r#"<path d="M10 20C10 20 106 20 106 20q0 24 0 48c-32 0-64 0-96 0z"/>"#,
        r#"<svg x="10" y="20" width="96" height="48"><rect width="100%" height="48"/></svg>"#,
        r#"<svg x="10" width="96" height="88" viewBox="1 1 2 1"><rect x="1" y="1" width="2" height="1"/></svg>"#,
        r#"<switch><foreignObject/><path d="M10 20H106V68H10z"/><rect width="1" height="1"/></switch>"#,
        r##"<symbol id="a" viewBox="0 0 1 1" preserveAspectRatio="none"><rect width="1" height="1"/></symbol>
            <use href="#a" x="10" y="20" width="96" height="48"/>"##,
        r##"<symbol id="a"><rect width="96" height="48"/></symbol><use href="#a" x="10" y="20"/>"##,
    ] {
        let shapes = read_shapes(content).unwrap();
        assert_eq!((shapes.len(), shapes[0].rings.len()), (1, 1), "{content}");
        assert!(shapes[0].rings[0].deviation(&expected) < 1e-9, "{content}: {shapes:?}");
    }
}

#[test]
fn the_fill_comes_from_style_then_the_sheet_then_the_attribute_then_the_group() {
    let colour = |attributes: &str| {
        let sheet = "<style>/* rules */ .leaf, .stem { fill: lime } #sky { fill: #00f }</style>";
        read_shapes(&format!(r#"{sheet}<g fill="teal"><rect width="1" height="1" {attributes}/></g>"#)).unwrap()[0]
            .colour
    };
    for (attributes, expected) in [
        ("", [0, 128, 128]),
        (r#"fill="Red""#, [255, 0, 0]),
        (r#"fill="red" class="big stem""#, [0, 255, 0]),
        (r#"color="red" style="FILL: currentColor !important""#, [255, 0, 0]),
        (r#"class="stem" id="sky""#, [0, 0, 255]),
        (r#"id="sky" style="stroke:none; fill: rgb(1,2,3)""#, [1, 2, 3]),
    ] {
        assert_eq!(colour(attributes), Some(Colour(expected)), "{attributes}");
    }
    assert_eq!(colour(r#"fill="url(#gradient)""#), None);
}

#[test]
fn what_is_not_a_filled_shape_on_show_is_no_piece() {
    for content in [
        r#"<rect width="100%" height="100%" fill="white"/>"#,
        r#"<circle r="5" fill="none" stroke="red"/>"#,
        r#"<rect width="5" height="5" fill="transparent"/>"#,
        r#"<g style="display:none"><rect width="5" height="5"/></g>"#,
        r#"<rect width="5" height="5" visibility="hidden"/>"#,
        r#"<g opacity="0"><rect width="5" height="5"/></g>"#,
        r#"<g style="fill-opacity:0"><rect width="5" height="5"/></g>"#,
        r#"<clipPath><rect width="5" height="5"/></clipPath>"#,
        r#"<path d="M 0 0 L 5 5"/><text>Cat</text><image href="cat.png"/>"#,
    ] {
        assert_fault(read_shapes(content), 1, "no filled shape");
    }
}

#[test]
fn a_rectangle_under_the_whole_page_is_a_background_unless_it_is_alone() {
    let read = |rest: &str| {
        read_drawing(format!(r#"<svg viewBox="0 0 40 30"><rect width="40" height="30"/>{rest}</svg>"#).as_bytes())
    };
    assert_eq!(read("").unwrap().len(), 1);
    let shapes = read(r#"<rect x="25%" width="50%" height="10%"/>"#).unwrap();
    assert_eq!((shapes.len(), &shapes[0].rings[0]), (1, &polygon(&[(10, 0), (30, 0), (30, 3), (10, 3)])));
}

#[test]
fn subpaths_are_rings_and_a_relative_one_starts_where_the_last_closed() {
    let rings = read_shapes(r#"<path d="M 10 10 h 30 v 30 z m 20 5 h 5 v 5 z"/>"#).unwrap().remove(0).rings;
    assert_eq!(rings, [polygon(&[(10, 10), (40, 10), (40, 40)]), polygon(&[(30, 15), (35, 15), (35, 20)])]);
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (content, cause) in [
        (r#"<path d="M 0 0 L 5 five z"/>"#, "the path data is broken"),
        (r#"<polygon points="0,0 5,0 5,5 0"/>"#, "an x but no y"),
        (r#"<rect width="9"/>"#, "needs both width and height"),
        (r#"<rect width="9em" height="9"/>"#, "must be a length"),
        (r#"<g transform="spin(9)"/>"#, "the transform"),
        (r#"<use href="other.svg#piece"/>"#, "not in this file"),
    ] {
        assert_fault(read_shapes(content), 2, cause);
    }
}

#[test]
fn shapes_come_in_the_order_of_painting_with_their_lines() {
    let lines: Vec<usize> = read_drawing(DRAWING.as_bytes()).unwrap().iter().map(|shape| shape.line).collect();
    assert_eq!(lines, [7, 5, 9, 10]);
}

#[test]
fn a_piece_is_written_as_one_plain_path() {
    let mut triangle = piece(&[(0, 0), (90, 0), (0, 60)]);
    triangle.colour = Some(Colour([255, 0, 16]));
    let written = svg::write(&crate::model::Puzzle::of(vec![triangle]));
    assert!(written.contains(r##"<path d="M 0 0 L 90 0 L 0 60 z" fill="#ff0010"/>"##), "{written}");
}

#[test]
fn css_is_followed_as_a_browser_on_a_screen_does() {
    const LIME: Option<Colour> = Some(Colour([0, 255, 0]));
    for (sheet, attributes, expected) in [
        ("", r#"fill="blurple""#, Some(Colour([0, 128, 128]))),
        ("", r#"fill="lime" style="fill:lime;fill:color(display-p3 0 1 0)""#, LIME),
        ("", r#"style="fill:oklch(0.7 0.1 200)""#, None),
        ("", r#"style="fill:light-dark(lime, red)""#, LIME),
        ("", r#"style="fill:light-dark(rgb(0, 255, 0), rgb(255, 0, 0))""#, LIME),
        ("rect { --name: red; font: 12px/1.5 serif; fill: lime }", "", LIME),
        ("@import url('a;b.css'); rect { fill: lime }", "", LIME),
        ("rect { fill: lime } @media print { rect { fill: red } }", "", LIME),
        ("@media screen { rect { fill: lime } } @media (prefers-color-scheme: dark) { rect { fill: red } }", "", LIME),
        ("@font-face { src: url(a) } g > .a { fill: lime } .a { fill: red }", r#"class="a""#, LIME),
        ("rect { fill: lime !important }", r#"style="fill:red""#, LIME),
        ("g { visibility: hidden } .a { visibility: visible; fill: lime }", r#"class="a""#, LIME),
    ] {
        let shapes = read_shapes(&format!(
            r#"<style>{sheet}</style><g fill="teal"><rect width="1" height="1" {attributes}/></g>"#
        ));
        assert_eq!(shapes.unwrap()[0].colour, expected, "{sheet} {attributes}");
    }
}

#[test]
fn each_slide_of_a_presentation_is_shown() {
    let slide = r#"<g visibility="hidden"><g class="Slide"><rect width="5" height="5"/></g></g>"#;
    assert_eq!(read_shapes(&slide.repeat(2)).unwrap().len(), 2);
}
