use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use rand::RngExt as _;

use super::{Doubt, Traced, Tracing, trace};
use crate::format::bitmap;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};
use crate::import::trace::Effort;
use crate::model::{CLASSIC_AREA, centroid, overlaps, polygons, silhouette, total_area};
use crate::testing::{assert_near, drawn_pieces, polygon, rectangle, seeded, shipped_data, shipped_pieces};

const WHITE: Rgba<u8> = Rgba([255; 4]);
const BLACK: Rgba<u8> = Rgba([20, 20, 20, 255]);
const CENTRE: Point = Point::new(500.0, 500.0);
/// The length of one board unit on a test page, in pixels.
const SCALE: f64 = 0.4;
/// Figures, and where their centroids are on the page.
const PAIR: [(&str, Point); 2] = [("swan", Point::new(140.0, 160.0)), ("house", Point::new(390.0, 160.0))];

fn paper(colour: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_pixel(520, 320, colour)
}

fn fill(page: &mut RgbaImage, polygon: &Polygon, colour: Rgba<u8>) {
    let bounds = polygon.bounds();
    for y in bounds.min.y as u32..(bounds.max.y as u32 + 1).min(page.height()) {
        for x in bounds.min.x as u32..(bounds.max.x as u32 + 1).min(page.width()) {
            if polygon.contains(Point::new(f64::from(x) + 0.51, f64::from(y) + 0.53)) {
                page.put_pixel(x, y, colour);
            }
        }
    }
}

fn fill_box(page: &mut RgbaImage, [left, top, width, height]: [f64; 4], colour: Rgba<u8>) {
    fill(page, &rectangle(left, top, width, height).polygon(), colour);
}

fn shapes(name: &str, place: Point, degrees: f64) -> Vec<Polygon> {
    let pieces = shipped_pieces(name);
    let middle = centroid(&pieces);
    polygons(&pieces)
        .iter()
        .map(|shape| shape.map(|corner| (corner - middle).turned(degrees) * SCALE + place))
        .collect()
}

fn draw(page: &mut RgbaImage, shapes: &[Polygon], colour: Rgba<u8>) {
    for shape in shapes {
        fill(page, shape, colour);
    }
}

fn draw_lines(page: &mut RgbaImage, rings: &[Polygon]) {
    for edge in rings.iter().flat_map(Polygon::edges) {
        let side = edge.normal();
        fill(page, &Polygon::new([edge.from - side, edge.to - side, edge.to + side, edge.from + side]), BLACK);
    }
}

fn pair_on(mut page: RgbaImage, ink: Rgba<u8>) -> RgbaImage {
    for (name, place) in PAIR {
        draw(&mut page, &shapes(name, place, 0.0), ink);
    }
    page
}

fn traced(page: &RgbaImage) -> Vec<Traced> {
    trace(page, shipped_data().classic(), CENTRE, Effort::UNLIMITED).unwrap().figures
}

/// Asserts that tracing `page` finds the `expected` library puzzles at their places, in true tans centred on the board.
#[track_caller]
fn assert_finds(page: &RgbaImage, expected: &[(&str, Point)]) {
    let figures = traced(page);
    assert_eq!(figures.len(), expected.len(), "the number of figures");
    for (figure, &(name, place)) in figures.iter().zip(expected) {
        assert!(figure.is_puzzle(), "{name}: {:?}, {:?}", figure.quality, figure.doubt);
        assert!(shipped_data().classic().describes(&figure.pieces) && overlaps(&figure.pieces).is_empty(), "{name}");
        assert_near(total_area(&figure.pieces), CLASSIC_AREA, 0.01);
        assert!(centroid(&figure.pieces).is_within(1e-6, CENTRE));
        assert!(figure.on_board(place).is_within(3.0 / SCALE, CENTRE), "{name} is at {:?}", figure.place());
        let pieces = shipped_pieces(name);
        let truth = silhouette(&pieces).posed(Pose::at(CENTRE - centroid(&pieces)));
        let shared: f64 = polygons(&figure.pieces).iter().map(|shape| truth.area_within(shape)).sum();
        assert!(shared >= 0.965 * CLASSIC_AREA, "{name}: {}", shared / CLASSIC_AREA);
    }
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(page: RgbaImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 60).encode_image(&DynamicImage::from(page).into_rgb8()).unwrap();
    bytes
}

#[test]
fn figures_are_found_in_reading_order_with_their_scale() {
    let page = pair_on(paper(WHITE), BLACK);
    assert_finds(&page, &PAIR);
    assert_near(traced(&page)[0].scale, SCALE, 0.01);
}

#[test]
fn holes_point_joints_odd_angles_and_parts_are_kept() {
    for name in ["birdhouse", "fish", "candle", "steamer", "sailboat"] {
        let (mut page, place) = (RgbaImage::from_pixel(400, 400, WHITE), Point::new(200.0, 200.0));
        draw(&mut page, &shapes(name, place, 0.0), BLACK);
        assert_finds(&page, &[(name, place)]);
    }
}

#[test]
fn numbers_specks_flaws_and_a_frame_are_ignored() {
    let mut page = paper(BLACK);
    fill_box(&mut page, [2.0, 2.0, 516.0, 316.0], WHITE);
    let (mut page, mut random) = (pair_on(page, BLACK), seeded(1));
    for left in [250.0, 262.0] {
        fill_box(&mut page, [left, 285.0, 8.0, 18.0], BLACK);
    }
    for colour in [BLACK, WHITE].repeat(150) {
        fill_box(&mut page, [random.random_range(0.0..518.0), random.random_range(0.0..318.0), 2.0, 2.0], colour);
    }
    assert_finds(&page, &PAIR);
}

#[test]
fn grey_grainy_paper_may_be_darker_on_one_side_than_ink_on_the_other() {
    let (mut page, mut random) = (pair_on(paper(Rgba([220, 210, 190, 255])), Rgba([100, 100, 100, 255])), seeded(2));
    for (x, _, pixel) in page.enumerate_pixels_mut() {
        let (light, grain) = (1.0 - 0.6 * f64::from(x) / 520.0, random.random_range(-6.0..6.0));
        pixel.0[..3].iter_mut().for_each(|level| *level = (f64::from(*level) * light + grain) as u8);
    }
    assert_finds(&page, &PAIR);
}

#[test]
fn skew_is_taken_out() {
    let mut page = paper(WHITE);
    for (name, place) in PAIR {
        draw(&mut page, &shapes(name, place, 3.0), BLACK);
    }
    assert_finds(&page, &PAIR);
    assert_near(traced(&page)[1].pose.degrees, 3.0, 0.5);
}

#[test]
fn light_on_dark_is_read() {
    assert_finds(&pair_on(paper(BLACK), WHITE), &PAIR);
}

#[test]
fn transparency_is_paper_whatever_is_stored_under_it() {
    assert_finds(&pair_on(paper(Rgba([20, 20, 20, 0])), BLACK), &PAIR);
    assert_finds(&pair_on(paper(Rgba([255, 255, 255, 0])), WHITE), &PAIR);
}

#[test]
fn a_sheet_on_a_table_is_read() {
    let mut page = paper(Rgba([70, 50, 30, 255]));
    fill_box(&mut page, [12.0, 12.0, 496.0, 296.0], WHITE);
    assert_finds(&pair_on(page, BLACK), &PAIR);
}

#[test]
fn sixteen_bits_are_read() {
    let page = DynamicImage::from(pair_on(paper(WHITE), BLACK));
    for deep in [DynamicImage::from(page.to_luma16()), DynamicImage::from(page.to_rgba16())] {
        assert_finds(&bitmap::read(&encoded(&deep, ImageFormat::Png)).unwrap(), &PAIR);
    }
}

#[test]
fn pieces_of_several_colours_with_seams_between_them_are_one_figure() {
    let colours = [BLACK, Rgba([250, 220, 90, 255]), Rgba([200, 30, 30, 255]), Rgba([130, 190, 250, 255])];
    let mut page = paper(WHITE);
    for (name, place) in PAIR {
        for (shape, &colour) in shapes(name, place, 0.0).into_iter().zip(colours.iter().cycle()) {
            draw(&mut page, &Outline::from(shape).offset(-1.2).rings, colour);
        }
    }
    assert_finds(&page, &PAIR);
}

#[test]
fn figures_that_nearly_touch_or_do_touch_are_told_apart() {
    let reach = |name: &str, side: f64| {
        let corners = shapes(name, Point::ZERO, 0.0).into_iter().flat_map(|shape| shape.corners);
        corners.max_by(|a, b| (side * a.x).total_cmp(&(side * b.x))).unwrap()
    };
    for gap in [2.0, -3.0] {
        let first = Point::new(150.0, 160.0);
        let second = first + reach("fish", 1.0) - reach("house", -1.0) + Point::new(gap, 0.0);
        let mut page = paper(WHITE);
        draw(&mut page, &[shapes("fish", first, 0.0), shapes("house", second, 0.0)].concat(), BLACK);
        let figures = traced(&page);
        assert!(figures.len() == 2 && figures.iter().all(|figure| figure.quality.is_fit), "at a gap of {gap}");
    }
}

#[test]
fn a_rotation_tag_is_obeyed() {
    let mut bytes = jpeg(imageops::rotate270(&pair_on(paper(WHITE), BLACK)));
    // One Exif entry: orientation 6, a quarter turn clockwise.
    let tag = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    bytes.splice(2..2, *tag);
    assert_finds(&bitmap::read(&bytes).unwrap(), &PAIR);
}

#[test]
fn a_jpeg_that_is_cut_short_is_refused() {
    let bytes = jpeg(pair_on(paper(WHITE), BLACK));
    assert!(bitmap::read(&bytes[..bytes.len() / 2]).unwrap_err().cause.to_string().contains("cut short"));
}

#[test]
fn a_shape_that_the_pieces_cannot_make_is_an_attempt_and_no_fit() {
    let mut page = paper(WHITE);
    let disc = Polygon::new((0..90).map(|step| Point::heading(4.0 * f64::from(step)) * 60.0 + PAIR[0].1));
    fill(&mut page, &disc, BLACK);
    fill_box(&mut page, [260.0, 145.0, 240.0, 20.0], BLACK);
    let figures = traced(&page);
    assert_eq!(figures.len(), 2);
    assert!(figures.iter().all(|figure| !figure.quality.is_fit && figure.pieces.len() == 7));
    assert!(figures[0].place().centre().is_within(2.0, PAIR[0].1));
}

#[test]
fn another_set_is_fitted() {
    let set = shipped_data().set_named("t-puzzle").unwrap();
    let cells = drawn_pieces(&["TTT", ".T.", ".T.", ".T."], Point::new(40.0, 40.0));
    let mut page = paper(WHITE);
    fill(&mut page, &cells[0].polygon().posed(Pose::at(PAIR[0].1 / 2.0)), BLACK);
    let figures = trace(&page, set, CENTRE, Effort::UNLIMITED).unwrap().figures;
    assert!(figures[0].quality.is_fit && figures[0].quality.covered > 0.98 && set.describes(&figures[0].pieces));
}

#[test]
fn blank_tiny_and_noisy_pictures_have_no_fit() {
    let mut random = seeded(3);
    for (width, height) in [(0, 0), (1, 1), (1, 900), (900, 1), (2, 2), (90, 70)] {
        assert!(traced(&RgbaImage::from_pixel(width, height, WHITE)).is_empty());
        let noise = RgbaImage::from_fn(width, height, |_, _| if random.random() { WHITE } else { BLACK });
        assert!(traced(&noise).iter().all(|figure| !figure.quality.is_fit));
    }
}

#[test]
fn it_tells_its_progress_and_can_be_cancelled() {
    let (page, most) = (pair_on(paper(WHITE), BLACK), std::sync::Mutex::new(0.0));
    let progress = |share: f64| {
        let mut most = most.lock().unwrap();
        *most = share.max(*most);
    };
    trace(&page, shipped_data().classic(), CENTRE, Effort::UNLIMITED.with_progress(&progress)).unwrap();
    assert_near(*most.lock().unwrap(), 1.0, 1e-9);
    assert!(
        Effort::UNLIMITED.until(|| true, |effort| trace(&page, shipped_data().classic(), CENTRE, effort)).is_none()
    );
}

/// Draws two squares of half the set's area each, which the tans make together and each alone as well.
fn twins(page: &mut RgbaImage, left: f64, gap: f64) {
    for left in [left, left + 80.0 + gap] {
        fill_box(page, [left, 120.0, 80.0, 80.0], BLACK);
    }
}

/// For each figure of `page`, whether it is a puzzle, and its scale in hundredths.
fn verdicts(page: &RgbaImage) -> Vec<(bool, f64)> {
    traced(page).iter().map(|figure| (figure.is_puzzle(), (figure.scale * 100.0).round())).collect()
}

fn triangle(left: f64, top: f64, leg: f64) -> Polygon {
    Polygon::new([(0.0, 0.0), (leg, 0.0), (0.0, leg)].map(|(x, y)| Point::new(left + x, top + y)))
}

#[test]
fn parts_that_fit_alone_are_one_figure_if_they_fit_together() {
    let mut page = paper(WHITE);
    twins(&mut page, 100.0, 20.0);
    assert_eq!(verdicts(&page), [(true, 40.0)]);
}

#[test]
fn the_other_figures_of_a_page_tell_parts_from_figures() {
    for (scale, gap, expected) in [(1.0, 55.0, &[(true, 40.0); 2][..]), (0.5_f64.sqrt(), 20.0, &[(true, 28.0); 3])] {
        let mut page = paper(WHITE);
        let swan = shapes("swan", Point::ZERO, 0.0).into_iter();
        draw(
            &mut page,
            &swan.map(|shape| shape.map(|at| at * scale + Point::new(100.0, 160.0))).collect::<Vec<_>>(),
            BLACK,
        );
        twins(&mut page, 290.0, gap);
        assert_eq!(verdicts(&page), expected);
    }
}

#[test]
fn no_part_of_a_figure_that_does_not_fit_is_passed_off_as_a_figure() {
    let disc =
        Polygon::new((0..90).map(|step| Point::heading(4.0 * f64::from(step)) * 55.0 + Point::new(140.0, 160.0)));
    let square = rectangle(105.0, 115.0, 90.0, 90.0).polygon();
    let above =
        triangle(110.0, 20.0, 70.0).posed(Pose::carrying(Point::new(145.0, 55.0), Point::new(145.0, 65.0), 180.0));
    for parts in [
        vec![disc.clone(), triangle(205.0, 120.0, 100.0)],
        vec![disc, triangle(205.0, 140.0, 50.0), above],
        vec![square, triangle(210.0, 115.0, 105.0)],
    ] {
        let mut page = paper(WHITE);
        draw(&mut page, &parts, BLACK);
        let figures = traced(&page);
        assert!(figures.len() == 1 && !figures[0].quality.is_plain, "{:?}", verdicts(&page));
        assert_near(CLASSIC_AREA * figures[0].scale.powi(2), parts.iter().map(Polygon::area).sum(), 300.0);
    }
}

/// A picture of `shapes`, with no more paper around them than `margin` pixels.
fn cropped(shapes: &[Polygon], margin: f64) -> RgbaImage {
    let frame = Bounds::of(shapes.iter().flat_map(|shape| shape.corners.clone())).grown(margin);
    let mut page = RgbaImage::from_pixel(frame.size().x as u32, frame.size().y as u32, WHITE);
    draw(&mut page, &shapes.iter().map(|shape| shape.posed(Pose::at(-frame.min))).collect::<Vec<_>>(), BLACK);
    page
}

#[test]
fn a_tightly_cropped_figure_is_found_whole() {
    let all = ["house", "swan", "sailboat", "steamer"].into_iter().flat_map(|name| [(name, 0.0), (name, 2.0)]);
    for (name, margin) in all.chain([("square", 1.0), ("square", 2.0)]) {
        let figures = traced(&cropped(&shapes(name, Point::ZERO, 0.0), margin));
        assert!(figures.len() == 1 && figures[0].quality.is_plain, "{name}, {margin}");
        assert_near(figures[0].scale, SCALE, 0.01);
    }
}

#[test]
fn the_paper_around_a_tightly_cropped_shape_is_no_figure() {
    let cross = [rectangle(0.0, 70.0, 170.0, 30.0), rectangle(70.0, 0.0, 30.0, 170.0)].map(|bar| bar.polygon());
    let blunt = polygon(&[(0, 0), (230, 0), (230, 150), (170, 210), (60, 210), (0, 150)]);
    for shapes in [&cross[..], &[blunt]] {
        let page = cropped(shapes, 0.0);
        let figures = traced(&page);
        assert!(figures.len() == 1 && figures[0].place().size().x > 165.0, "{:?}", verdicts(&page));
    }
}

#[test]
fn a_compact_figure_of_a_lattice_is_fitted() {
    for (name, across, down) in [
        ("pentominoes", Point::new(300.0, 0.0), Point::new(0.0, 180.0)),
        ("hexiamonds", Point::new(200.0, 0.0), Point::heading(60.0) * 200.0),
    ] {
        let (mut page, set) = (paper(WHITE), shipped_data().set_named(name).unwrap());
        let shape = Polygon::new([Point::ZERO, across, across + down, down]);
        fill(&mut page, &shape.posed(Pose::new(Point::new(60.0, 50.0), 2.0, false)), BLACK);
        let figures = trace(&page, set, CENTRE, Effort::UNLIMITED).unwrap().figures;
        assert!(figures[0].quality.is_plain && set.describes(&figures[0].pieces), "{name}");
    }
}

#[test]
fn the_dissection_and_the_colours_of_a_picture_are_kept() {
    let colours =
        [[200, 30, 30], [30, 60, 200], [30, 160, 60], [240, 200, 40], [150, 70, 190], [240, 135, 35], [35, 185, 185]];
    let (mut page, shapes) = (paper(WHITE), shapes("house", PAIR[0].1, 0.0));
    for (shape, [red, green, blue]) in shapes.iter().zip(colours) {
        fill(&mut page, shape, Rgba([red, green, blue, 255]));
    }
    let figure = traced(&page).remove(0);
    for (shape, colour) in shapes.iter().zip(colours) {
        let piece =
            figure.pieces.iter().find(|piece| piece.pose.position.is_within(4.0, figure.on_board(shape.centroid())));
        assert_eq!(piece.unwrap().colour.unwrap().0, colour);
    }
}

#[test]
fn outlines_on_ruled_paper_are_figures() {
    let mut page = paper(WHITE);
    for line in 0..10 {
        fill_box(&mut page, [0.0, 10.0 + 32.0 * f64::from(line), 520.0, 1.0], Rgba([170, 195, 225, 255]));
    }
    for (name, place) in PAIR {
        draw_lines(&mut page, &Outline::union(&shapes(name, place, 0.0), 0.01).rings);
    }
    assert_finds(&page, &PAIR);
}

#[test]
fn a_page_that_is_seen_at_a_slant_is_flattened() {
    let mut page = paper(WHITE);
    let middle = Point::new(260.0, 160.0);
    let seen = |corner: Point| {
        middle + Point::new(corner.x - middle.x, 0.8 * (corner.y - middle.y)) / (1.0 - (corner.y - middle.y) / 1200.0)
    };
    for (name, place) in PAIR {
        draw(&mut page, &shapes(name, place, 0.0).iter().map(|shape| shape.map(seen)).collect::<Vec<_>>(), BLACK);
    }
    assert_finds(&page, &PAIR.map(|(name, place)| (name, seen(place))));
}

#[test]
fn a_lone_triangle_beside_a_figure_is_no_puzzle() {
    let mut page = paper(WHITE);
    draw(&mut page, &[shapes("swan", PAIR[0].1, 0.0), vec![triangle(400.0, 220.0, 60.0)]].concat(), BLACK);
    let Tracing { figures, left_out, .. } = trace(&page, shipped_data().classic(), CENTRE, Effort::UNLIMITED).unwrap();
    assert_eq!((figures.iter().filter(|figure| figure.is_puzzle()).count(), figures.len() + left_out.len()), (1, 2));
}

#[test]
fn a_slight_slant_is_found_beside_round_print() {
    let (mut page, middle) = (paper(WHITE), Point::new(260.0, 160.0));
    let seen = |corner: Point| middle + Point::new(corner.x - middle.x, 0.92 * (corner.y - middle.y));
    for (name, place) in PAIR {
        draw(&mut page, &shapes(name, place, 0.0).iter().map(|shape| shape.map(seen)).collect::<Vec<_>>(), BLACK);
    }
    for letter in (0..12).map(|index| Point::new(30.0 + 26.0 * f64::from(index), 22.0)) {
        fill(&mut page, &Polygon::new((0..7).map(|step| letter + Point::heading(f64::from(step) * 51.4) * 9.0)), BLACK);
    }
    assert!(!trace(&page, shipped_data().classic(), CENTRE, Effort::UNLIMITED).unwrap().slant.is_flat());
    assert_finds(&page, &PAIR.map(|(name, place)| (name, seen(place))));
}

#[test]
fn blurred_ink_keeps_its_edge_on_a_table_that_is_between_it_and_the_paper() {
    let mut page = paper(Rgba([112, 112, 106, 255]));
    fill_box(&mut page, [20.0, 20.0, 480.0, 280.0], Rgba([208, 208, 208, 255]));
    let page = imageops::fast_blur(&pair_on(page, Rgba([56, 56, 64, 255])), 1.3);
    assert_finds(&page, &PAIR);
    assert!(traced(&page).iter().all(|figure| (figure.scale / SCALE - 1.0).abs() < 0.015));
}

#[test]
fn lines_that_do_not_tell_a_hole_from_a_piece_leave_a_doubt() {
    let rings = [
        vec![(0, 0), (200, 0), (0, 200)],
        vec![(300, 100), (300, 300), (100, 300)],
        vec![(200, 0), (300, 100), (100, 100)],
        vec![(200, 0), (300, 0), (300, 100)],
        vec![(200, 100), (300, 100), (200, 200)],
        vec![(0, 200), (100, 200), (100, 300), (0, 300)],
        vec![(100, 200), (200, 100), (200, 200), (100, 300)],
    ];
    // The small triangle by the square is a hole, and could as well be the one in the middle.
    let mut page = paper(WHITE);
    draw_lines(&mut page, &rings.map(|ring| polygon(&ring).map(|corner| corner * 0.8 + Point::new(100.0, 40.0))));
    assert_eq!(traced(&page).iter().map(|figure| figure.doubt).collect::<Vec<_>>(), [Some(Doubt::Hole)]);
}

#[test]
fn a_chessboard_a_blank_sheet_and_a_few_loose_pieces_are_no_figures() {
    let (mut chessboard, mut sheet, mut loose) = (paper(WHITE), paper(Rgba([70, 50, 30, 255])), paper(WHITE));
    for cell in (0..25).step_by(2) {
        let [left, top] = [cell % 5, cell / 5].map(|index| 40.0 + 48.0 * f64::from(index));
        fill_box(&mut chessboard, [left, top, 48.0, 48.0], BLACK);
    }
    fill_box(&mut sheet, [100.0, 80.0, 320.0, 160.0], WHITE);
    for (left, leg, degrees) in [(90.0, 100.0, 10.0), (270.0, 70.0, 33.0), (430.0, 50.0, 70.0)] {
        fill(&mut loose, &triangle(0.0, 0.0, leg).posed(Pose::new(Point::new(left, 100.0), degrees, false)), BLACK);
    }
    for (page, name) in [(chessboard, "chessboard"), (sheet, "sheet"), (loose, "loose pieces")] {
        assert!(!traced(&page).iter().any(Traced::is_puzzle), "{name}");
    }
}

#[test]
fn squares_that_touch_at_a_corner_among_other_things_are_no_puzzle() {
    let mut page = paper(WHITE);
    for corner in [[40.0, 40.0], [119.0, 119.0]] {
        fill_box(&mut page, [corner[0], corner[1], 80.0, 80.0], BLACK);
    }
    fill(
        &mut page,
        &Polygon::new((0..40).map(|step| Point::heading(9.0 * f64::from(step)) * 55.0 + Point::new(420.0, 200.0))),
        BLACK,
    );
    assert!(!traced(&page).iter().any(Traced::is_puzzle));
}
