//! How many figures on hard pages are found, missed and made up:
//! `cargo bench --no-default-features --features benchmarks --bench scenes`.
//!
//! Each seed gives a page of figures and a picture with none. `-- FIRST COUNT` takes other seeds, and saves each scene
//! that is read wrongly or slowly in `target/tmp`. Tune only on seeds below 300,000.

mod file;
mod no_figure;
mod scene;
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use tangram::internals::effort::Effort;
use tangram::internals::geometry::{Point, Pose};
use tangram::internals::import::{Document, scanned};
use tangram::internals::model::{CLASSIC_AREA, Data, Piece, Puzzle, centroid, polygons, posed, silhouette};

use self::file::File;
use self::scene::Scene;
use self::support::{Shipped, Table, format_time, shipped, target_cell, timed};

const DEFAULT_FIRST_SEED: u64 = 300_000;
const DEFAULT_SEED_COUNT: u64 = 500;
/// The share of a figure that a puzzle must cover to count as that figure.
const MIN_COVERED_SHARE: f64 = 0.93;
/// The most by which a puzzle may be turned from its figure and still count as that figure.
const MAX_SKEW_DEGREES: i32 = 6;

#[derive(Clone, Copy, Default)]
struct Tally {
    scenes: usize,
    figures: usize,
    found: usize,
    /// The number of written puzzles that match no figure of their scene.
    false_puzzles: usize,
    /// The number of figures that are offered as unsure, and not written.
    unsure: usize,
    slowest: Duration,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.scenes += other.scenes;
        self.figures += other.figures;
        self.found += other.found;
        self.false_puzzles += other.false_puzzles;
        self.unsure += other.unsure;
        self.slowest = self.slowest.max(other.slowest);
    }

    fn cells(self, name: &str) -> impl Iterator<Item = String> {
        let counts =
            [self.scenes, self.figures, self.found, self.figures - self.found, self.false_puzzles, self.unsure];
        std::iter::once(name.to_owned()).chain(counts.map(|count| count.to_string())).chain([format_time(self.slowest)])
    }
}

/// Imports `file`. Returns the puzzles that would be written, and the number of figures that are only offered as
/// unsure.
fn read(file: &File, data: &Data) -> (Vec<Puzzle>, usize) {
    if file.ending != "svg" {
        let all = scanned(&file.bytes, data.classic(), 1000.0, Effort::UNLIMITED).unwrap_or_default().0;
        let unsure = all.iter().filter(|(_, fidelity)| fidelity.is_unsure()).count();
        return (all.into_iter().filter(|(_, fidelity)| fidelity.is_fit()).map(|(puzzle, _)| puzzle).collect(), unsure);
    }
    let all = Document::find_all(&file.bytes, &|_| Ok(Vec::new()), &data.sets, Effort::UNLIMITED).unwrap_or_default().0;
    (
        all.into_iter()
            .filter_map(|document| Some(document.into_puzzle(&data.sets, Effort::UNLIMITED).ok()?.0))
            .collect(),
        0,
    )
}

/// Returns the largest share of `figure` that `puzzle` covers when their centroids coincide. The puzzle is tried at
/// small skews, both as it lies and turned back by `turn` degrees.
fn covered_share(figure: &[Piece], puzzle: &[Piece], turn: f64) -> f64 {
    let outline = silhouette(figure).posed(Pose::at(-centroid(figure)));
    let covered = |degrees: f64| {
        let pieces = posed(puzzle, Pose::carrying(centroid(puzzle), Point::ZERO, degrees));
        polygons(&pieces).iter().map(|shape| outline.area_within(shape)).sum::<f64>() / CLASSIC_AREA
    };
    (-MAX_SKEW_DEGREES..=MAX_SKEW_DEGREES)
        .flat_map(|skew| [0.0, -turn].map(|turn| turn + f64::from(skew)))
        .map(covered)
        .fold(0.0, f64::max)
}

fn judged(scene: &Scene, file: &File, data: &Data) -> Tally {
    let (((written, unsure), slowest), mut unmatched) = (timed(|| read(file, data)), scene.figures.clone());
    let mut false_puzzles = 0;
    for Puzzle { pieces, .. } in &written {
        let is_match = |figure: &Vec<Piece>| {
            data.classic().describes(pieces) && covered_share(figure, pieces, file.turn) >= MIN_COVERED_SHARE
        };
        match unmatched.iter().position(is_match) {
            Some(index) => _ = unmatched.remove(index),
            None => false_puzzles += 1,
        }
    }
    let figures = scene.figures.len();
    Tally { scenes: 1, figures, found: figures - unmatched.len(), false_puzzles, unsure, slowest }
}

/// Imports the scene of each seed, prints a table by kind of scene and by complication, and returns the totals.
fn measured(
    title: &str,
    seeds: Range<u64>,
    data: &Data,
    scene_of: impl Fn(u64) -> (String, Scene),
) -> std::io::Result<Tally> {
    let (mut all, mut kinds, mut complications) = (Tally::default(), BTreeMap::new(), BTreeMap::new());
    for seed in seeds.clone() {
        let (kind, mut scene) = scene_of(seed);
        let file = File::of(&mut scene);
        let tally = judged(&scene, &file, data);
        let Tally { found, figures, false_puzzles, slowest, .. } = tally;
        if seeds.start != DEFAULT_FIRST_SEED && (found < figures || false_puzzles > 0 || slowest.as_secs() >= 5) {
            std::fs::write(format!("{}/{seed}-{kind}.{}", env!("CARGO_TARGET_TMPDIR"), file.ending), &file.bytes)?;
            println!(
                "{seed} {kind}: {found} of {figures}, {false_puzzles} false, {slowest:.1?}; {}",
                scene.complications.join(", ")
            );
        }
        all.add(tally);
        kinds.entry(kind).or_insert_with(Tally::default).add(tally);
        scene
            .complications
            .iter()
            .for_each(|&name| complications.entry(name.to_owned()).or_insert_with(Tally::default).add(tally));
    }
    let headings = ["Scenes with", "Scenes", "Figures", "Found", "Missed", "False", "Unsure", "Slowest"];
    let mut table = Table::new(title, headings);
    kinds.into_iter().chain(complications).for_each(|(name, tally)| table.add(tally.cells(&name)));
    table.add(all.cells("All"));
    println!("{table}");
    Ok(all)
}

fn main() -> std::io::Result<()> {
    let asked: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [first, count] = asked[..].try_into().unwrap_or([DEFAULT_FIRST_SEED, DEFAULT_SEED_COUNT]);
    let Shipped { data, puzzles } = shipped();
    let tans = data.classic().with_area(CLASSIC_AREA);
    let empty = measured("Pictures with no figure", first..first + count, &data, |seed| {
        let (subject, scene) = no_figure::scene(seed, &tans);
        (format!("{subject:?}"), scene)
    })?;
    let pages = measured("Hard pages", first..first + count, &data, |seed| {
        let scene = Scene::new(seed, &puzzles);
        (if scene.is_drawing { "SVG".to_owned() } else { format!("{:?}", scene.style) }, scene)
    })?;
    println!("Puzzles from no figure, {}.", target_cell("none", empty.false_puzzles == 0));
    println!("Found, {}.", target_cell("98%", 100 * pages.found >= 98 * pages.figures));
    println!(
        "False, {}.",
        target_cell("under 1 in 1,000", 1000 * pages.false_puzzles < pages.found + pages.false_puzzles)
    );
    println!("A page, {}.", target_cell("10 s", pages.slowest.max(empty.slowest).as_secs() < 10));
    Ok(())
}
