//! How long verdicts and docking take: `cargo bench --features benchmarks --bench core [verdict] [docking]`.

mod support;

use std::sync::Arc;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use tangram::internals::dock::Docking;
use tangram::internals::geometry::{Bounds, Outline, Point, Pose};
use tangram::internals::model::{Parameters, Piece, Puzzle, Transform, centroid, posed, silhouette};
use tangram::internals::verify::Verifier;
use tiny_skia::{FillRule, Mask, PathBuilder};

use self::support::{Table, Timings, format_time, is_wanted, shipped, target_cell};

const RUNS: usize = 41;

fn main() {
    let classic = shipped().puzzles;
    if is_wanted("verdict") {
        println!("{}", verdicts(&classic));
    }
    if is_wanted("docking") {
        println!("{}", docking(&classic));
    }
}

/// A baseline that makes the verifier's three tests with a general rasterizer. It fills the same outlines at the same
/// alignments, without anti-aliasing, into masks of one byte a pixel. Like the verifier, it draws the figure once.
struct Baseline<'a> {
    verifier: &'a Verifier,
    /// The figure, grown by the tolerance. No piece's core may reach beyond it.
    allowed: Mask,
    /// The figure, shrunk by the tolerance. The grown pieces must cover it.
    required: Mask,
    /// The union of the attempt's shrunk pieces.
    cores: Mask,
    /// The union of the attempt's grown pieces.
    cover: Mask,
    /// A scratch mask that holds one shrunk piece at a time, so that its overlap with earlier pieces shows.
    single: Mask,
}

impl<'a> Baseline<'a> {
    fn new(verifier: &'a Verifier, side: u32) -> Option<Self> {
        let blank = Mask::new(side, side)?;
        let [mut allowed, mut required, cores, cover, single] = [(); 5].map(|()| blank.clone());
        fill(&mut allowed, &verifier.figure().grown, verifier.to_pixels(Pose::default()));
        fill(&mut required, &verifier.figure().shrunk, verifier.to_pixels(Pose::default()));
        Some(Self { verifier, allowed, required, cores, cover, single })
    }

    fn is_solved(&mut self, attempt: &[Piece], mode: Transform) -> bool {
        let Ok(placed) = self.verifier.place(attempt) else { return false };
        self.verifier.alignments(attempt, mode).into_iter().any(|alignment| {
            self.cores.clear();
            self.cover.clear();
            let (side, mut faults) = (self.cores.width() as usize, 0);
            for (shape, pose) in &placed {
                let to_pixels = self.verifier.to_pixels(pose.then(alignment));
                fill(&mut self.cover, &shape.grown, to_pixels);
                fill(&mut self.single, &shape.shrunk, to_pixels);
                let Bounds { min, max } = Bounds::of(shape.shrunk.corners().map(to_pixels));
                faults |= u8::from(min.x.min(min.y) < 0.0 || max.x.max(max.y) > side as f64);
                // Only the piece's own box is scanned, and cleared for the next.
                let within = |low: f64, high: f64| (low as usize).min(side)..((high + 1.0) as usize).min(side);
                let (columns, cores, single) = (within(min.x, max.x), self.cores.data_mut(), self.single.data_mut());
                for row in within(min.y, max.y) {
                    let span = row * side + columns.start..row * side + columns.end;
                    for (earlier, current) in cores[span.clone()].iter_mut().zip(&mut single[span]) {
                        faults |= *earlier & *current;
                        *earlier |= std::mem::take(current);
                    }
                }
            }
            let beyond = |inner: &Mask, outer: &Mask| {
                inner.data().iter().zip(outer.data()).fold(0, |any, (inner, outer)| any | inner & !outer)
            };
            faults | beyond(&self.cores, &self.allowed) | beyond(&self.required, &self.cover) == 0
        })
    }
}

fn fill(mask: &mut Mask, outline: &Outline, to_pixels: impl Fn(Point) -> Point) {
    let mut builder = PathBuilder::new();
    for ring in &outline.rings {
        for (index, Point { x, y }) in ring.corners.iter().map(|&corner| to_pixels(corner)).enumerate() {
            if index == 0 { builder.move_to(x as f32, y as f32) } else { builder.line_to(x as f32, y as f32) }
        }
        builder.close();
    }
    if let Some(path) = builder.finish() {
        mask.fill_path(&path, FillRule::EvenOdd, false, tiny_skia::Transform::identity());
    }
}

fn verdicts(puzzles: &[Arc<Puzzle>]) -> Table {
    let headings = ["Mode", "Attempts", "Verifier, median", "Worst", "Baseline, median", "Times faster", "Target"];
    let mut table = Table::new("A verdict at 512 x 512", headings);
    let settings = Parameters::default().verifier;
    let offset = Point::new(140.0, -60.0);
    for (name, mode, motion) in [
        ("not-transformed", Transform::NotTransformed, Pose::default()),
        ("translated", Transform::Translated, Pose::at(offset)),
        ("translated-and-rotated", Transform::TranslatedAndRotated, Pose::new(offset, 37.0, false)),
    ] {
        let (mut verifier_times, mut baseline_times) = (Vec::new(), Vec::new());
        for (index, puzzle) in puzzles.iter().enumerate() {
            let verifier = Verifier::new(&silhouette(&puzzle.pieces), &puzzle.pieces, &settings);
            let Some(mut baseline) = Baseline::new(&verifier, settings.horizontal as u32) else { continue };
            let right = posed(&puzzle.pieces, motion);
            let mut wrong = right.clone();
            wrong[index % right.len()].pose.position += Point::new(30.0, 20.0);
            for (attempt, is_right) in [(right, true), (wrong, false)] {
                let answers = [verifier.judge(&attempt, mode).is_solved(), baseline.is_solved(&attempt, mode)];
                assert_eq!(answers, [is_right; 2], "{}, {name}", puzzle.title);
                verifier_times.push(Timings::of(RUNS, || verifier.judge(&attempt, mode)).median());
                baseline_times.push(Timings::of(RUNS, || baseline.is_solved(&attempt, mode)).median());
            }
        }
        let [verifier_times, baseline_times] = [verifier_times, baseline_times].map(Timings::from_iter);
        let ratio = baseline_times.median().div_duration_f64(verifier_times.median());
        let times = [verifier_times.median(), verifier_times.worst(), baseline_times.median()].map(format_time);
        let verdict = [format!("{ratio:.1}"), target_cell("5", ratio >= 5.0)];
        table.add([name.to_owned(), verifier_times.count().to_string()].into_iter().chain(times).chain(verdict));
    }
    table
}

/// One piece of a figure, held while the others lie in place.
struct Drag<'a> {
    held: Piece,
    others: Vec<&'a Piece>,
    outline: &'a Outline,
}

fn docking(puzzles: &[Arc<Puzzle>]) -> Table {
    let figures: Vec<Vec<Piece>> = puzzles.iter().map(|puzzle| puzzle.pieces.clone()).collect();
    let squares = puzzles.iter().filter(|puzzle| puzzle.title == "Square");
    let large_figures: Vec<Vec<Piece>> = squares.map(|square| tiled(&square.pieces, 256)).collect();

    let mut table = Table::of_timings("Docking one piece, with the silhouette on the board");
    let (parameters, board) = (Parameters::default(), Bounds::around(Point::ZERO, 4000.0));
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for (pieces, figures, target_ms) in [(7, figures, 0.1), (256, large_figures, 1.0)] {
        let outlines: Vec<Outline> = figures.iter().map(|pieces| silhouette(pieces)).collect();
        for (place, reach, turn) in [("near its place", 8.0, 3.0), ("anywhere on the others", 150.0, 180.0)] {
            let drags = (0..1000).map(|round| {
                let (pieces, outline) = (&figures[round % figures.len()], &outlines[round % figures.len()]);
                let mut others: Vec<&Piece> = pieces.iter().collect();
                let held = others.remove(random.random_range(0..pieces.len()));
                let aside = Point::heading(random.random_range(0.0..360.0)) * random.random_range(0.0..reach);
                Drag { held: held.at(held.pose.moved(aside).turned(random.random_range(-turn..turn))), others, outline }
            });
            let timings = Timings::over(drags, 9, |Drag { held, others, outline }| {
                Docking {
                    others,
                    outline: Some(outline),
                    is_grid: false,
                    cells: None,
                    parameters: &parameters,
                    give: 0.0,
                    board,
                    swing: 0.0,
                    keeps_angle: false,
                }
                .dock(held, None)
            });
            let is_met = timings.median().as_secs_f64() * 1e3 < target_ms;
            table.add_timings(
                &format!("{pieces} pieces, {place}"),
                &timings,
                target_cell(&format!("median {target_ms} ms"), is_met),
            );
        }
    }
    table
}

/// Returns the pieces of copies of `figure` laid side by side, cut off at a total of `pieces`.
fn tiled(figure: &[Piece], pieces: usize) -> Vec<Piece> {
    let (size, centre) = (silhouette(figure).bounds().size(), centroid(figure));
    let place = |index: u32| Point::new(size.x * f64::from(index % 6), size.y * f64::from(index / 6)) - centre;
    (0..).flat_map(|index| posed(figure, Pose::at(place(index)))).take(pieces).collect()
}
