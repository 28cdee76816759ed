//! How many figures of hard pages are found, missed and made up:
//! `cargo bench --no-default-features --features benchmarks --bench scenes`.
//!
//! `-- FIRST COUNT` takes other seeds, and keeps each scene that is not read whole in `target/tmp`. Tune only on seeds
//! below 200,000.

mod file;
mod scene;
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::time::Duration;

use tangram::internals::effort::Effort;
use tangram::internals::geometry::{Point, Pose};
use tangram::internals::import::{Document, Fidelity, scanned};
use tangram::internals::model::{CLASSIC_AREA, Data, Piece, Puzzle, centroid, polygons, posed, silhouette};

use self::file::File;
use self::scene::Scene;
use self::support::{Table, against, readable, shipped, timed};

const SEEDS: [u64; 2] = [200_000, 500];
/// The share of a figure that a puzzle must cover to be that figure.
const ALIKE: f64 = 0.93;
/// Degrees by which a puzzle may be turned from its figure.
const ASKEW: i32 = 6;

#[derive(Clone, Copy, Default)]
struct Tally {
    scenes: usize,
    figures: usize,
    found: usize,
    wrong: usize,
    /// Those of scenes where the status is 0.
    passed_off: usize,
    slowest: Duration,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.scenes += other.scenes;
        self.figures += other.figures;
        self.found += other.found;
        self.wrong += other.wrong;
        self.passed_off += other.passed_off;
        self.slowest = self.slowest.max(other.slowest);
    }

    fn cells(self, name: &str) -> impl Iterator<Item = String> {
        let counts = [self.scenes, self.figures, self.found, self.figures - self.found, self.wrong, self.passed_off];
        std::iter::once(name.to_owned()).chain(counts.map(|count| count.to_string())).chain([readable(self.slowest)])
    }
}

/// Each figure, or none where it is reported and not written.
fn read(file: &File, data: &Data) -> Vec<Option<Puzzle>> {
    let written = |(puzzle, fidelity): (Puzzle, Fidelity)| fidelity.is_fit().then_some(puzzle);
    if file.ending != "svg" {
        let all = scanned(&file.bytes, data.classic(), 1000.0, Effort::UNLIMITED).unwrap_or_default().0;
        return all.into_iter().map(written).collect();
    }
    let all = Document::find_all(&file.bytes, &|_| Ok(Vec::new()), &data.sets, Effort::UNLIMITED).unwrap_or_default().0;
    all.into_iter().map(|own| Some(own.into_puzzle(&data.sets, Effort::UNLIMITED).ok()?.0)).collect()
}

fn likeness(figure: &[Piece], puzzle: &[Piece], turn: f64) -> f64 {
    let outline = silhouette(figure).posed(Pose::at(-centroid(figure)));
    let covered = |degrees: f64| {
        let pieces = posed(puzzle, Pose::carrying(centroid(puzzle), Point::ZERO, degrees));
        polygons(&pieces).iter().map(|shape| outline.area_within(shape)).sum::<f64>() / CLASSIC_AREA
    };
    (-ASKEW..=ASKEW).flat_map(|slip| [0.0, -turn].map(|turn| turn + f64::from(slip))).map(covered).fold(0.0, f64::max)
}

fn judged(scene: &Scene, file: &File, data: &Data) -> Tally {
    let ((all, slowest), mut left) = (timed(|| read(file, data)), scene.figures.clone());
    let mut wrong = 0;
    for Puzzle { pieces, .. } in all.iter().flatten() {
        let is_it =
            |figure: &Vec<Piece>| data.classic().describes(pieces) && likeness(figure, pieces, file.turn) >= ALIKE;
        match left.iter().position(is_it) {
            Some(index) => _ = left.remove(index),
            None => wrong += 1,
        }
    }
    let (figures, passed_off) = (scene.figures.len(), if all.iter().all(Option::is_some) { wrong } else { 0 });
    Tally { scenes: 1, figures, found: figures - left.len(), wrong, passed_off, slowest }
}

fn main() -> std::io::Result<()> {
    let asked: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let ([first, count], (data, puzzles)) = (asked[..].try_into().unwrap_or(SEEDS), shipped());
    let (mut all, mut kinds, mut troubles) = (Tally::default(), BTreeMap::new(), BTreeMap::new());
    for seed in first..first + count {
        let mut scene = Scene::new(seed, &puzzles);
        let file = File::of(&mut scene);
        let tally = judged(&scene, &file, &data);
        let kind = if scene.is_drawing { "SVG".to_owned() } else { format!("{:?}", scene.style) };
        if !asked.is_empty() && (tally.found < tally.figures || tally.wrong > 0 || tally.slowest.as_secs() >= 5) {
            std::fs::write(format!("{}/scene-{seed}.{}", env!("CARGO_TARGET_TMPDIR"), file.ending), &file.bytes)?;
            let Tally { found, figures, wrong, passed_off, slowest, .. } = tally;
            println!(
                "{seed} {kind}: {found} of {figures}, {wrong} false, {passed_off} with status 0, {slowest:.1?}; {}",
                scene.troubles.join(", ")
            );
        }
        all.add(tally);
        kinds.entry(kind).or_insert_with(Tally::default).add(tally);
        scene.troubles.iter().for_each(|&own| troubles.entry(own.to_owned()).or_insert_with(Tally::default).add(tally));
    }
    let headings = ["Scenes with", "Scenes", "Figures", "Found", "Missed", "False", "With status 0", "Slowest"];
    let mut table = Table::new("Hard pages", headings);
    kinds.into_iter().chain(troubles).for_each(|(name, tally)| table.add(tally.cells(&name)));
    table.add(all.cells("All"));
    let false_ones = against("under 1 in 200 puzzles", 200 * all.passed_off < all.found + all.wrong);
    println!("{table}\nFalse with status 0, {false_ones}. A page, {}.", against("10 s", all.slowest.as_secs() < 10));
    Ok(())
}
