use super::{Cutting, Export, ExportFormat};
use crate::format::bitmap;
use crate::format::svg::Drawing;
use crate::geometry::{Bounds, Outline, Point, Polygon};
use crate::model::{Colour, Piece, Puzzle, silhouette, total_area};
use crate::testing::{assert_near, rectangle, shipped_data, shipped_puzzles};

fn text(puzzle: &Puzzle, export: Export) -> String {
    String::from_utf8(export.bytes(puzzle, &shipped_data().sets).unwrap()).unwrap()
}

/// The closed lines of the DXF file that `puzzle` is exported as.
fn cut(puzzle: &Puzzle, cutting: Cutting) -> Vec<Polygon> {
    let text = text(puzzle, Export { format: ExportFormat::Dxf, cutting, ..Export::default() });
    let corner = |vertex: &str| {
        let lines: Vec<&str> = vertex.lines().collect();
        Point::new(lines[4].parse().unwrap(), lines[6].parse().unwrap())
    };
    text.split("POLYLINE").skip(1).map(|line| Polygon::new(line.split("VERTEX").skip(1).map(corner))).collect()
}

#[test]
fn the_pieces_of_every_set_are_cut_true_to_size_apart_and_close_together() {
    for set in &shipped_data().sets {
        let lines = cut(&Puzzle::of(set.pieces.clone()), Cutting { side: 120, ..Cutting::default() });
        assert_eq!(lines.len(), set.pieces.len());
        for (index, (line, piece)) in lines.iter().zip(&set.pieces).enumerate() {
            assert_near(line.area() / (piece.drawn().area() * 14400.0 / total_area(&set.pieces)), 1.0, 0.005);
            let others =
                lines.iter().enumerate().filter(|&(other, _)| other != index).flat_map(|(_, other)| &other.corners);
            assert!(others.into_iter().all(|&corner| line.distance(corner) > 1.8), "{}", set.name);
        }
        let size = Bounds::of(lines.iter().flat_map(|line| line.corners.clone())).size();
        assert!(size.x * size.y < 1.75 * 14400.0, "{}: {size:?}", set.name);
    }
}

#[test]
fn a_kerf_moves_each_line_out_by_half_and_the_trays_opening_in() {
    let square = &shipped_puzzles()["square"];
    let [plain, wide] = [0.0, 0.4].map(|kerf| cut(square, Cutting { side: 100, kerf, has_tray: true }));
    for (plain, wide) in plain.iter().zip(&wide).take(7) {
        assert_near(Outline::from(wide.clone()).mitred(-0.2).area(), plain.area(), 0.01);
    }
    assert_eq!(wide.len(), 10);
    assert_near(plain[7].area().sqrt(), 100.6, 0.001);
    assert_near(wide[7].area().sqrt(), 100.2, 0.001);
    assert_near(wide[8].area(), wide[9].area(), 0.01);
}

#[test]
fn a_silhouette_has_only_the_figures_own_corners() {
    for name in ["square", "swan"] {
        let puzzle = &shipped_puzzles()[name];
        let text = text(puzzle, Export { format: ExportFormat::Svg, ..Export::default() });
        assert_eq!(text.matches("<path").count(), 1);
        assert_eq!(text.matches(['M', 'L']).count(), silhouette(&puzzle.pieces).corners().count());
        assert_eq!(Drawing::read(text.as_bytes()).unwrap().unwrap().into_shapes().unwrap().len(), 1);
    }
    assert_eq!(silhouette(&shipped_puzzles()["square"].pieces).corners().count(), 4);
}

#[test]
fn a_png_has_a_background_or_none() {
    for (is_transparent, has_pieces) in [(false, false), (true, false), (true, true)] {
        let export = Export { is_transparent, has_pieces, pixels: 64, ..Export::default() };
        let picture = bitmap::read(&export.bytes(&shipped_puzzles()["square"], &[]).unwrap()).unwrap();
        assert_eq!([picture[(0, 0)][3], picture[(32, 26)][3]], [if is_transparent { 0 } else { 255 }, 255]);
    }
}

#[test]
fn a_cut_file_has_its_inner_lines_first_and_a_layer_and_a_colour_for_each_kind() {
    let (birdhouse, cutting) = (&shipped_puzzles()["birdhouse"], Cutting { has_tray: true, ..Cutting::default() });
    let areas: Vec<f64> = cut(birdhouse, cutting)[7..].iter().map(Polygon::area).collect();
    assert!(areas.len() == 4 && areas[..3].is_sorted(), "{areas:?}");
    let dxf = text(birdhouse, Export { format: ExportFormat::Dxf, cutting, ..Export::default() });
    let layers: Vec<&str> = dxf.split("POLYLINE").skip(1).map(|line| line.lines().nth(2).unwrap().trim()).collect();
    assert_eq!(layers[6..], ["PIECES", "OPENINGS", "OPENINGS", "FRAMES", "FRAMES"]);
}

#[test]
fn pictures_keep_an_authors_colours_and_show_the_edges_of_white_and_of_black_pieces() {
    for colour in [[255; 3], [0; 3]] {
        let painted = |left: f64| Piece { colour: Some(Colour(colour)), ..rectangle(left, 0.0, 100.0, 200.0) };
        let puzzle = Puzzle::of(vec![painted(0.0), painted(100.0)]);
        let export = Export { has_pieces: true, pixels: 256, ..Export::default() };
        let picture = export.picture(&puzzle);
        assert_eq!(picture[(64, 128)].0[..3], colour);
        assert!(picture[(128, 128)][0].abs_diff(colour[0]) > 40, "{:?}", picture[(128, 128)]);
        let svg = text(&puzzle, Export { format: ExportFormat::Svg, ..export });
        let count = |attribute: &str| svg.matches(&format!("{attribute}=\"{}\"", Colour(colour))).count();
        assert_eq!(
            [count("fill"), count("stroke"), svg.matches("stroke=").count()],
            [2, 0, if colour == [0; 3] { 3 } else { 1 }]
        );
    }
}
