//! How long a page takes to trace: `cargo bench --no-default-features --features benchmarks --bench trace`.

mod support;

use std::time::Duration;

use image::{Rgba, RgbaImage};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use support::{Table, Timings, against, shipped};
use tangram::internals::format::bitmap;
use tangram::internals::geometry::Point;
use tangram::internals::import::trace::trace;
use tangram::internals::model::{Piece, bounds, silhouette};
use tangram::internals::solve::Effort;

/// Pixels of A4 at 300 dots an inch.
const PAGE: (u32, u32) = (2480, 3508);
const FIGURES: usize = 10;
const TARGET: Duration = Duration::from_secs(3);

/// Three figures a row, skewed, with each corner up to `wobble` units off, on grainy paper in uneven light.
fn page(figures: &[&[Piece]], wobble: f64) -> RgbaImage {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut page = RgbaImage::from_pixel(PAGE.0, PAGE.1, Rgba([230, 230, 230, 255]));
    for (pieces, index) in figures.iter().zip(0..) {
        let place = Point::new(440.0 + 800.0 * f64::from(index % 3), 480.0 + 850.0 * f64::from(index / 3));
        let (mut outline, middle) = (silhouette(pieces), bounds(pieces).centre());
        for corner in outline.rings.iter_mut().flat_map(|ring| &mut ring.corners) {
            let slip = Point::heading(random.random_range(0.0..360.0)) * (wobble * random.random::<f64>());
            *corner = (*corner + slip - middle).turned(1.5) + place;
        }
        let area = outline.bounds();
        for (x, y, pixel) in page.enumerate_pixels_mut() {
            let point = Point::new(x.into(), y.into());
            if area.contains(point) && outline.contains(point) {
                *pixel = Rgba([50, 50, 50, 255]);
            }
        }
    }
    for (_, y, pixel) in page.enumerate_pixels_mut() {
        let level =
            (f64::from(pixel[0]) * (1.0 - 0.3 * f64::from(y) / f64::from(PAGE.1))) as u8 + random.random_range(0..4);
        *pixel = Rgba([level, level, level, 255]);
    }
    page
}

fn main() {
    let (data, puzzles) = shipped();
    let all = puzzles.iter().map(|puzzle| &puzzle.pieces[..]);
    let figures: Vec<&[Piece]> = all.filter(|pieces| data.classic().describes(pieces)).take(FIGURES).collect();
    let mut table = Table::of_timings("Tracing a page of ten figures, A4 at 300 dpi, from its PNG");
    for (case, wobble) in [("true corners", 0.0), ("corners up to 8 units off", 8.0)] {
        let bytes = bitmap::write_png(&page(&figures, wobble)).unwrap_or_default();
        let mut fitted = 0;
        let timings = Timings::of(5, || {
            let picture = bitmap::read(&bytes).unwrap_or_default();
            let traced = trace(&picture, data.classic(), Point::ZERO, Effort::UNLIMITED).unwrap_or_default();
            fitted = traced.iter().filter(|figure| figure.closeness.is_fit).count();
        });
        let is_met = timings.worst() <= TARGET && fitted == FIGURES;
        table.add_timings(&format!("{case}: {fitted} fitted"), &timings, against("3 s", is_met));
    }
    println!("{table}");
}
