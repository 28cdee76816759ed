//! How long a hint takes: `cargo bench --no-default-features --features benchmarks --bench hints`.

mod support;

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use support::{Shipped, Table, Timings, first_situation, shipped, target_cell, timed};
use tangram::internals::app::board::Rules;
use tangram::internals::effort::Effort;
use tangram::internals::game::{Guide, Stage};
use tangram::internals::generate::{Generator, Seed};
use tangram::internals::geometry::{Point, Pose};
use tangram::internals::model::{Level, Piece};
use tangram::internals::verify::Meter;

const GENERATED_PUZZLES: usize = 100;
const BOARDS_PER_PUZZLE: usize = 8;
const TARGET: Duration = Duration::from_millis(10);

/// Returns a random board on which each piece is in its place, somewhere wrong on the figure, or still in the tray.
fn half_built(stage: &Stage, random: &mut Pcg64Mcg) -> Vec<Piece> {
    let lay = |(start, place): (&Piece, &Piece)| match random.random_range(0..8) {
        0..3 => start.at(start.shape.pose_onto(&place.shape).unwrap_or_default().then(place.pose)),
        3..5 => {
            let step = Point::new(random.random_range(-120.0..120.0), random.random_range(-120.0..120.0));
            start.at(Pose::new(stage.centre() + step, 45.0 * f64::from(random.random_range(0..8)), random.random()))
        }
        _ => start.clone(),
    };
    stage.start.iter().zip(&stage.solution).map(lay).collect()
}

fn main() {
    let Shipped { data, mut puzzles } = shipped();
    let mut generator = Generator::new(&data.classic().pieces, Seed::narrow(1));
    puzzles.extend((0..GENERATED_PUZZLES).filter_map(|_| generator.next(None, Effort::UNLIMITED)).map(Arc::new));
    let mut table = Table::of_timings("Hints");
    for level in [Level::Easy, Level::Medium] {
        let (mut random, mut first, mut later) = (Pcg64Mcg::seed_from_u64(1), Vec::new(), Vec::new());
        for puzzle in &puzzles {
            let stage = Stage::new(puzzle, level, &data);
            let (meter, board) = (Meter::new(&stage.outline), Rules::of_stage(&stage).bounds);
            let new_guide = || Guide::new(&stage, 0.4 * stage.parameters.max_docking, board);
            let guide = new_guide();
            for _ in 0..BOARDS_PER_PUZZLE {
                let pieces = half_built(&stage, &mut random);
                let situation = first_situation(&stage, &meter, pieces);
                let fresh = (0..3).map(|_| timed(|| new_guide().plan(&situation, Effort::UNLIMITED)).1);
                first.push(fresh.collect::<Timings>().median());
                later.push(Timings::of(3, || guide.plan(&situation, Effort::UNLIMITED)).median());
            }
        }
        for (case, times) in [("first hint", first), ("later hints", later)] {
            let timings: Timings = times.into_iter().collect();
            table.add_timings(
                &format!("{}, {case}", level.label()),
                &timings,
                target_cell("10 ms", timings.worst() <= TARGET),
            );
        }
    }
    println!("{table}");
}
