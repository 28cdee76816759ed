//! Tasks in tiles and exports.

use image::RgbaImage;

use super::{Cutting, Export, ExportFormat, blurred, coloured_task, stencil, thumbnail};
use crate::model::{Puzzle, Task};
use crate::testing::{mirror_task, shipped_data, spare_task};

fn exported(puzzle: &Puzzle, export: Export) -> String {
    String::from_utf8(export.bytes(puzzle, &shipped_data().sets).unwrap()).unwrap()
}

/// The pixels in the middle of the left wall of [`mirror_task`], and of its right wall.
fn walls(picture: &RgbaImage) -> [[u8; 4]; 2] {
    [3, 7].map(|tenths| picture[(picture.width() * tenths / 10, picture.height() * 7 / 10)].0)
}

#[test]
fn no_picture_of_a_mirror_task_shows_its_other_half_but_the_solution_and_the_files_bitmap() {
    let (puzzle, clear) = (mirror_task(), Export { is_transparent: true, ..Export::default() });
    for picture in
        [stencil(&puzzle, 100, 0.1), blurred(&puzzle, 0.1), coloured_task(&puzzle, 100, 0.1), clear.picture(&puzzle)]
    {
        let [[.., left], [.., right]] = walls(&picture);
        assert!(left > 50 && right < 3, "{left}, {right}");
    }
    assert_eq!(walls(&Export::default().picture(&puzzle))[1], [255; 4]);
    assert_ne!(walls(&Export { has_pieces: true, ..Export::default() }.picture(&puzzle))[1], [255; 4]);
    let [left, right] = walls(&thumbnail(&puzzle.pieces, 100));
    assert!(left == right && left[0] < 60);
    let drawing = exported(&puzzle, Export { format: ExportFormat::Svg, ..Export::default() });
    assert_eq!(drawing.matches("fill=").count(), 2, "{drawing}");
}

#[test]
fn given_pieces_are_told_from_the_rest_on_a_tile() {
    let puzzle = Puzzle { task: Task::default(), ..mirror_task() };
    let opacities = |picture: RgbaImage| walls(&picture).map(|pixel| pixel[3]);
    assert!(matches!(opacities(stencil(&puzzle, 100, 0.1)), [50..150, 255]));
    assert!(matches!(opacities(coloured_task(&puzzle, 100, 0.1)), [255, 50..150]));
}

#[test]
fn a_cut_file_has_the_spares_and_the_tray_of_a_mirror_task_is_a_rectangle() {
    let cutting = Cutting { has_tray: true, ..Cutting::default() };
    let corners = |puzzle: &Puzzle| {
        let file = exported(puzzle, Export { format: ExportFormat::Dxf, cutting, ..Export::default() });
        file.split("POLYLINE").skip(1).map(|line| line.matches("VERTEX").count()).collect::<Vec<usize>>()
    };
    assert_eq!(corners(&spare_task()), [3, 3, 3, 3, 4, 4, 4]);
    assert_eq!(corners(&mirror_task()), [3, 4, 3, 4, 4, 4, 4]);
}

#[test]
fn only_xml_and_a_drawing_of_the_pieces_hold_the_terms() {
    let loses = |format, has_pieces, puzzle| Export { format, has_pieces, ..Export::default() }.loses_terms_of(puzzle);
    let (task, plain) = (spare_task(), Puzzle::of(spare_task().pieces));
    assert!(!loses(ExportFormat::Xml, false, &task) && !loses(ExportFormat::Svg, true, &task));
    assert!(loses(ExportFormat::Svg, false, &task) && loses(ExportFormat::Png, true, &task));
    assert!(loses(ExportFormat::Dxf, true, &task) && !loses(ExportFormat::Dxf, true, &plain));
}
