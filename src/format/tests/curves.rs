use std::f64::consts::PI;

use super::{read_drawing, read_puzzle, read_shapes};
use crate::format::{Drawn, code, puzzle_xml, svg};
use crate::model::{Piece, Puzzle};
use crate::testing::{assert_near, assert_same_ground};

const CURVED: &str = include_str!("../../../tests/fixtures/curved-0.1.xml");

fn true_corners(pieces: &[Piece]) -> Vec<usize> {
    pieces.iter().map(|piece| piece.contour().true_corners().count()).collect()
}

fn piece_of(drawn: &Drawn) -> Piece {
    Piece::curved(drawn.rings[0].corners.clone(), &drawn.smooth).unwrap()
}

#[test]
fn the_xml_the_code_and_the_svg_all_keep_the_curves() {
    let puzzle = read_puzzle(CURVED).unwrap();
    assert_eq!(true_corners(&puzzle.pieces), [4, 4, 3, 3, 3, 3, 3, 3, 3]);
    let drawn = read_drawing(svg::write(&puzzle).as_bytes()).unwrap().iter().map(piece_of).collect();
    for (again, tolerance) in [
        (read_puzzle(&puzzle_xml::write(&puzzle)).unwrap(), 1e-5),
        (code::read(&code::write(&puzzle)).unwrap(), 1e-3),
        (code::read(include_str!("../../../tests/fixtures/curved-code-1.txt")).unwrap(), 1e-3),
        (Puzzle::of(drawn), 0.01),
    ] {
        assert_same_ground(&again.pieces, &puzzle.pieces, tolerance);
        assert_eq!(true_corners(&again.pieces), true_corners(&puzzle.pieces));
    }
}

#[test]
fn without_its_marks_the_file_has_the_same_polygons() {
    let plain = read_puzzle(&CURVED.replace(r#" smooth="true""#, "")).unwrap().pieces;
    assert!(plain.iter().all(|piece| !piece.shape.is_curved()));
    assert_same_ground(&plain, &read_puzzle(CURVED).unwrap().pieces, 1e-9);
}

#[test]
fn every_kind_of_curve_in_a_drawing_is_read_with_its_area_and_its_true_corners() {
    for (content, area, corners) in [
        (r#"<circle r="50"/>"#, 2500.0 * PI, 0),
        (r#"<ellipse rx="80" ry="40"/>"#, 3200.0 * PI, 0),
        (r#"<path d="M0 0H100A100 100 0 0 1 0 100z"/>"#, 2500.0 * PI, 3),
        (r#"<path d="M0 0Q50 90 100 0z"/>"#, 3000.0, 2),
        (r#"<path d="M0 0C0 100 100 100 100 0z"/>"#, 6000.0, 2),
        (r#"<rect width="100" height="100" rx="20"/>"#, 8400.0 + 400.0 * PI, 8),
    ] {
        let piece = piece_of(&read_shapes(content).unwrap()[0]);
        assert_near(piece.shape.drawn().area(), area, 0.002 * area);
        assert_eq!(true_corners(&[piece]), [corners], "{content}");
    }
}

#[test]
fn a_curve_is_the_same_piece_mirrored_or_drawn_backwards() {
    let pieces = ["M0 0C10 90 70 40 100 0z", "M100 0C70 40 10 90 0 0z", "M0 0C-10 90-70 40-100 0z"]
        .map(|path| piece_of(&read_shapes(&format!(r#"<path d="{path}"/>"#)).unwrap()[0]));
    assert!(pieces.iter().all(|piece| piece.shape.pose_within(&pieces[0].shape, 1e-3).is_some()));
}
