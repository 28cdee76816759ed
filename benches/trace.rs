//! How long a page takes to trace: `cargo bench --no-default-features --features benchmarks --bench trace`.

mod support;

use std::time::Duration;

use image::{Rgba, RgbaImage};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use support::{Shipped, Table, Timings, format_time, shipped, target_cell, timed};
use tangram::internals::effort::Effort;
use tangram::internals::fit::{FitDepth, fit_outline};
use tangram::internals::format::bitmap;
use tangram::internals::geometry::{Outline, Point, Polygon, Pose, Segment};
use tangram::internals::import::trace::trace;
use tangram::internals::model::{CLASSIC_AREA, Piece, PieceSet, bounds, overlaps, polygons, silhouette};

/// The width of an A4 page in pixels, at 300 dots an inch.
const PAGE_WIDTH: u32 = 2480;
/// The height of an A4 page in pixels, at 300 dots an inch.
const PAGE_HEIGHT: u32 = 3508;
const FIGURES_PER_PAGE: usize = 10;
const FIGURES_PER_SET: usize = 10;
const TARGET: Duration = Duration::from_secs(3);

/// Returns the silhouette of `pieces`, with each corner moved at random by up to `wobble` units.
fn roughened(pieces: &[Piece], wobble: f64, random: &mut Pcg64Mcg) -> Outline {
    let mut outline = silhouette(pieces);
    for corner in outline.rings.iter_mut().flat_map(|ring| &mut ring.corners) {
        *corner += Point::heading(random.random_range(0.0..360.0)) * (wobble * random.random::<f64>());
    }
    outline
}

/// Draws a page with three `figures` in each row, skewed, on grainy paper in uneven light. Each corner is up to
/// `wobble` units off.
fn page(figures: &[&[Piece]], wobble: f64) -> RgbaImage {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut page = RgbaImage::from_pixel(PAGE_WIDTH, PAGE_HEIGHT, Rgba([230, 230, 230, 255]));
    for (pieces, index) in figures.iter().zip(0..) {
        let place = Point::new(440.0 + 800.0 * f64::from(index % 3), 480.0 + 850.0 * f64::from(index / 3));
        let outline = roughened(pieces, wobble, &mut random).posed(Pose::carrying(bounds(pieces).centre(), place, 1.5));
        let area = outline.bounds();
        for (x, y, pixel) in page.enumerate_pixels_mut() {
            let point = Point::new(x.into(), y.into());
            if area.contains(point) && outline.contains(point) {
                *pixel = Rgba([50, 50, 50, 255]);
            }
        }
    }
    for (_, y, pixel) in page.enumerate_pixels_mut() {
        let level = (f64::from(pixel[0]) * (1.0 - 0.3 * f64::from(y) / f64::from(PAGE_HEIGHT))) as u8
            + random.random_range(0..4);
        *pixel = Rgba([level, level, level, 255]);
    }
    page
}

fn main() {
    let Shipped { data, puzzles } = shipped();
    let evenly = puzzles.iter().step_by(puzzles.len() / FIGURES_PER_PAGE);
    let figures: Vec<&[Piece]> = evenly.map(|puzzle| &puzzle.pieces[..]).take(FIGURES_PER_PAGE).collect();
    let mut table = Table::of_timings("Tracing a page of ten figures, A4 at 300 dpi, from its PNG");
    for (case, wobble) in [("true corners", 0.0), ("corners up to 8 units off", 8.0)] {
        let bytes = bitmap::write_png(&page(&figures, wobble)).unwrap_or_default();
        let mut traced = Vec::new();
        let timings = Timings::of(5, || {
            let picture = bitmap::read(&bytes).unwrap_or_default();
            traced = trace(&picture, data.classic(), Point::ZERO, Effort::UNLIMITED).unwrap_or_default().figures;
        });
        let fitted = traced.iter().filter(|figure| figure.is_puzzle()).count();
        // The figures are drawn at one pixel to a unit, so any other scale means that a part was taken for a figure.
        assert!(traced.len() == FIGURES_PER_PAGE && traced.iter().all(|figure| (figure.scale - 1.0).abs() < 0.05));
        let target = target_cell("3 s", timings.worst() <= TARGET && fitted == FIGURES_PER_PAGE);
        table.add_timings(&format!("{case}: {fitted} of {} fitted", traced.len()), &timings, target);
    }
    println!("{table}");
    println!("{}", by_set(&data.sets));
}

/// Measures fitting each piece set to random figures of that set, with corners up to 2 units off, and to a disc.
fn by_set(sets: &[PieceSet]) -> Table {
    let mut table = Table::new("Fitting one shape", ["Set", "Figures fitted", "Median", "Worst", "A disc"]);
    let disc = Polygon::new((0..60).map(|step| Point::heading(6.0 * f64::from(step))));
    let disc = Outline::from(disc.map(|corner| corner * (CLASSIC_AREA / disc.area()).sqrt()));
    for set in sets {
        let (pieces, mut random) = (set.with_area(CLASSIC_AREA), Pcg64Mcg::seed_from_u64(1));
        let fit = |outline: &Outline| timed(|| fit_outline(outline, &pieces, FitDepth::Thorough, Effort::UNLIMITED));
        let figures = std::iter::repeat_with(|| roughened(&random_figure(&pieces, &mut random), 2.0, &mut random));
        let (fits, times): (Vec<_>, Vec<_>) = figures.take(FIGURES_PER_SET).map(|outline| fit(&outline)).unzip();
        let fitted = fits.iter().flatten().filter(|fit| fit.quality.is_fit).count();
        let timings = Timings::from_iter(times);
        let times = [timings.median(), timings.worst(), fit(&disc).1].map(format_time);
        table.add([set.name.clone(), format!("{fitted} of {FIGURES_PER_SET}")].into_iter().chain(times));
    }
    table
}

/// Returns a random figure of `pieces`. Each piece is laid edge to edge with an earlier one, at whichever of a few
/// random places gives the shortest perimeter.
fn random_figure(pieces: &[Piece], random: &mut Pcg64Mcg) -> Vec<Piece> {
    let mut laid = vec![pieces[0].clone()];
    for piece in &pieces[1..] {
        let piece_edges: Vec<Segment> = piece.polygon().edges().collect();
        let laid_edges: Vec<Segment> = polygons(&laid).iter().flat_map(Polygon::edges).collect();
        let layouts = std::iter::repeat_with(|| {
            let [edge, other] = [&piece_edges, &laid_edges].map(|edges| edges[random.random_range(0..edges.len())]);
            let onto = Pose::carrying(edge.from, other.to, edge.step().degrees_to(-other.step()));
            [&laid[..], &[piece.at(piece.pose.then(onto))]].concat()
        });
        let perimeter = |layout: &Vec<Piece>| silhouette(layout).edges().map(Segment::length).sum::<f64>() as u64;
        laid = layouts.filter(|layout| overlaps(layout).is_empty()).take(6).min_by_key(perimeter).unwrap_or_default();
    }
    laid
}
