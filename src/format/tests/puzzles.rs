//! What the puzzle format means.

use std::collections::BTreeSet;

use super::{PUZZLE, TRIANGLE, assert_fault, edited, read_entity, read_puzzle};
use crate::format::{puzzle_xml, xml};
use crate::geometry::{Point, Polygon};
use crate::model::{Colour, Element, Node, Parameters, Puzzle, Transform, check_playable, silhouette};
use crate::testing::{assert_near, assert_same_ground, piece};

#[test]
fn every_attribute_is_read() {
    let puzzle = read_puzzle(PUZZLE).unwrap();
    assert_eq!([&puzzle.title, &puzzle.author, &puzzle.category], ["Tür & Tor", "A. Teacher", "Buildings"]);
    assert_eq!((puzzle.rating, puzzle.thumbnail.as_deref()), (Some(2), Some("crc32:0123abcd")));
    assert_eq!([puzzle.pieces[0].colour, puzzle.pieces[1].colour], [Some(Colour([0x2a, 0x7f, 0xba])), None]);
    let mut expected =
        Parameters { max_docking: 20.0, min_docking: 0.25, rotation_units: 24.0, ..Parameters::default() };
    expected.verifier.transform = Transform::NotTransformed;
    assert_eq!(Parameters::default().with(&puzzle.overrides), expected);
}

#[test]
fn the_transform_and_each_of_its_attributes_are_optional_and_work_about_the_centroid() {
    for (transform, corners) in [
        ("", [(0, 0), (0, 60), (90, 0)]),
        ("<transform/>", [(0, 0), (0, 60), (90, 0)]),
        (r#"<transform translatex="5" translatey="-7"/>"#, [(5, -7), (5, 53), (95, -7)]),
        (r#"<transform flip="true"/>"#, [(60, 0), (60, 60), (-30, 0)]),
        (r#"<transform scale="2"/>"#, [(-30, -20), (-30, 100), (150, -20)]),
        (r#"<transform rotate="90"/>"#, [(50, -10), (-10, -10), (50, 80)]),
        (r#"<transform rotate="-630"/>"#, [(50, -10), (-10, -10), (50, 80)]),
    ] {
        assert_same_ground(&read_entity(&format!("{transform}{TRIANGLE}")).unwrap().pieces, &[piece(&corners)], 1e-9);
    }
}

#[test]
fn a_piece_is_flipped_then_scaled_then_rotated_then_translated() {
    let transform = r#"<transform translatex="100" rotate="90" scale="2" flip="true"/>"#;
    let pieces = read_entity(&format!("{transform}{TRIANGLE}")).unwrap().pieces;
    assert_same_ground(&pieces, &[piece(&[(170, 80), (50, 80), (170, -100)])], 1e-9);
}

#[test]
fn either_winding_is_read_and_points_are_written_counter_clockwise_about_the_centroid() {
    let clockwise = r#"<polygon><point x="0" y="0"/><point x="90" y="0"/><point x="0" y="60"/></polygon>"#;
    let written = [TRIANGLE, clockwise].map(|polygon| puzzle_xml::write(&read_entity(polygon).unwrap()));
    assert_eq!(written[0], written[1]);
    let points = written[0].lines().filter(|line| line.contains("<point")).map(|line| {
        let numbers: Vec<f64> = line.split('"').filter_map(|word| word.parse().ok()).collect();
        Point::new(numbers[0], numbers[1])
    });
    let polygon = Polygon::new(points);
    assert_near(polygon.signed_area(), -2700.0, 1e-9);
    assert_near(polygon.centroid().length(), 0.0, 1e-9);
}

#[test]
fn a_loosely_docked_file_plays_and_its_silhouette_has_no_seam() {
    for left in ["88.96", "91.04"] {
        let second = format!(r#"<entity><transform flip="true" translatex="30"/>{TRIANGLE}</entity>"#);
        let first = format!(r#"<entity><transform translatex="{left}"/>{TRIANGLE}</entity>"#);
        let text = format!("<tangram-game><entity-list>{first}{second}</entity-list></tangram-game>");
        let pieces = read_puzzle(&text).unwrap().pieces;
        let outline = silhouette(&pieces);
        assert_eq!((check_playable(&pieces), outline.rings.len()), (Ok(()), 1));
        assert!((1..58).all(|y| outline.contains(Point::new(90.5, y.into()))), "{outline:?}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (from, to, line, cause) in [
        (r#"rating="2""#, r#"rating="6""#, 2, "rating of <tangram-game> must be a whole number from 1 to 5"),
        ("0.250000", "25", 3, "max-docking (20) must be greater than min-docking (25)"),
        ("not-transformed", "mirrored", 3, "must be one of not-transformed, translated"),
        ("#2a7fba", "blurple", 5, "colour of <entity> must be a colour"),
        (r#"scale="1.000000""#, r#"scale="big""#, 6, r#"scale of <transform> must be a number, not "big""#),
        (r#"scale="1.000000""#, r#"scale="0""#, 6, "other than zero"),
        (r#"flip="false""#, r#"flip="maybe""#, 6, "must be true or false"),
        (r#"flip="false""#, r#"flip="false" flip="true""#, 6, "a broken attribute in <transform>"),
        (r#" y="66.666667""#, "", 9, "needs both x and y"),
        (r#"y="66.666667""#, r#"y="NaN""#, 9, "must be a number"),
        (r#"y="66.666667""#, r#"y="1,234.5""#, 9, "must be a number"),
        (r#"<point x="66.666667" y="-33.333333"/>"#, "", 7, "piece 1 has 2 points"),
        ("</polygon>", "</polygon><polygon/>", 11, "a second <polygon>"),
        ("</polygon>", "</polygone>", 11, "not well-formed"),
        ("</entity-list>", "</entity-list><entity-list/>", 24, "a second <entity-list>"),
        ("</tangram-game>", "", 27, "<tangram-game> from line 2"),
        ("</tangram-game>", "</tangram-game><tangram-game/>", 26, "after the end of the root"),
    ] {
        assert_fault(read_puzzle(&edited(from, to)), line, cause);
    }
    for (text, cause) in [
        ("", "the file is empty"),
        ("100 200", "this is not XML"),
        ("GIF89a\0\0\u{1}", "not a text file"),
        ("<html/>", "the root element is <html>"),
        ("<tangram-game/>", "has no <entity-list>"),
        ("<tangram-game><entity-list/></tangram-game>", "at least one piece"),
    ] {
        assert_fault(read_puzzle(text), 1, cause);
    }
    assert_fault(read_entity(""), 1, "<entity> has no <polygon>");
}

#[test]
fn a_polygon_that_is_not_simple_is_a_fault_of_geometry() {
    let crossing = read_entity(&TRIANGLE.replace("</polygon>", r#"<point x="90" y="60"/></polygon>"#));
    let flat = read_entity(&TRIANGLE.replace("90", "0"));
    for (result, cause) in [(crossing, "piece 1 crosses or touches itself near (45.0, 30.0)"), (flat, "has no area")] {
        assert!(result.as_ref().unwrap_err().is_geometric());
        assert_fault(result, 2, cause);
    }
    assert!(!read_entity("").unwrap_err().is_geometric());
}

#[test]
fn unknown_attributes_elements_and_comments_survive_on_every_element() {
    for name in ["tangram-game", "parameters", "entity-list", "entity", "transform", "polygon", "point"] {
        let mut text = PUZZLE.to_owned();
        let start = [' ', '>'].iter().find_map(|after| text.find(&format!("<{name}{after}"))).unwrap();
        let end = start + text[start..].find('>').unwrap();
        let child = r#"<!-- why --><x:extra size="1 &lt; 2">some <i>text</i></x:extra>"#;
        if text[..end].ends_with('/') {
            text.replace_range(end - 1..=end, &format!(r#" mine="kept">{child}</{name}>"#));
        } else {
            text.replace_range(end..=end, &format!(r#" mine="kept">{child}"#));
        }
        let puzzle = read_puzzle(&text).unwrap();
        let written = puzzle_xml::write(&puzzle);
        let element_line = written.lines().find(|line| line.contains(r#"mine="kept""#)).unwrap();
        assert!(element_line.trim_start().starts_with(&format!("<{name} ")), "{written}");
        assert!(written.contains("<!-- why -->") && written.contains(&child[12..]), "{written}");
        assert_eq!(read_puzzle(&written).unwrap(), puzzle);
    }
}

#[test]
fn what_users_type_stays_text() {
    for text in [r#""/><entity-list/><a b=""#, "&amp; <b> ]]> <!-- ' \"", "two\nlines\tand a tab", "猫 🐈 قطة"] {
        let [title, author, category] = [(); 3].map(|()| text.to_owned());
        let puzzle = Puzzle { title, author, category, ..read_puzzle(PUZZLE).unwrap() };
        assert_eq!(read_puzzle(&puzzle_xml::write(&puzzle)).unwrap(), puzzle);
    }
    let bell = Puzzle { title: "a\u{7}b".to_owned(), ..read_puzzle(PUZZLE).unwrap() };
    assert_eq!(read_puzzle(&puzzle_xml::write(&bell)).unwrap().title, "a\u{fffd}b");
}

#[test]
fn we_add_only_the_listed_attributes_to_the_original_format() {
    fn gather(element: &Element, names: &mut BTreeSet<String>) {
        let keys: Vec<&str> = element.attributes.iter().map(|(key, _)| key.as_str()).collect();
        names.insert(format!("{}({})", element.name, keys.join(" ")));
        for child in &element.children {
            if let Node::Element(child) = child {
                gather(child, names);
            }
        }
    }
    let sample = read_puzzle(PUZZLE).unwrap();
    let puzzle = Puzzle { pieces: sample.pieces[..1].to_vec(), extras: Puzzle::default().extras, ..sample };
    let mut names = BTreeSet::new();
    gather(&xml::parse(puzzle_xml::write(&puzzle).as_bytes()).unwrap(), &mut names);
    let expected = [
        "entity(colour)",
        "entity-list()",
        "parameters(max-docking min-docking rotation-units transform)",
        "point(x y)",
        "polygon()",
        "tangram-game(title author category rating thumbnail)",
        "transform(rotate translatex translatey scale flip)",
    ];
    assert_eq!(Vec::from_iter(names), expected);
}
