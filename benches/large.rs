//! How long the largest puzzles and outlines take:
//! `cargo bench --no-default-features --features benchmarks --bench large`.

mod support;

use std::error::Error;
use std::time::{Duration, Instant};

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use support::{Table, Timings, first_situation, format_time, shipped, target_cell, timed};
use tangram::internals::app::board::Rules;
use tangram::internals::effort::Effort;
use tangram::internals::figure::Figure;
use tangram::internals::game::{Guide, Stage};
use tangram::internals::geometry::{Outline, Point, Polygon};
use tangram::internals::import::Document;
use tangram::internals::library::PuzzleAdder;
use tangram::internals::model::{Data, Level, Moves, PackMember, Piece, Puzzle, Transform};
use tangram::internals::solve::{Difficulty, count, solve};
use tangram::internals::storage::{Home, on_disk};
use tangram::internals::verify::{Meter, verify_exactly};

type Search<'a> = &'a dyn Fn(Effort<'_>);

/// The most by which ten times the input may multiply the time, for the growth to count as linear.
const MAX_LINEAR_RATIO: f64 = 15.0;
const PIECE_SIDE: f64 = 50.0;
/// The number of zigzag edges along each side of a jigsaw piece.
const EDGES_PER_SIDE: u32 = 12;

/// Returns a jigsaw of 16 x 16 pieces, in which every cut between two pieces is a different zigzag.
fn jigsaw() -> Vec<Piece> {
    let side = |column: u32, row: u32, is_down: bool| -> Vec<Point> {
        let mut random = Pcg64Mcg::seed_from_u64(u64::from(2 * (17 * column + row) + u32::from(is_down)));
        let corner = |tooth: u32| {
            let along = PIECE_SIDE * f64::from(tooth) / f64::from(EDGES_PER_SIDE);
            let aside = if tooth.is_multiple_of(EDGES_PER_SIDE) { 0.0 } else { random.random_range(0.5..2.5) };
            let aside = if tooth.is_multiple_of(2) { aside } else { -aside };
            Point::new(column.into(), row.into()) * PIECE_SIDE
                + if is_down { Point::new(aside, along) } else { Point::new(along, aside) }
        };
        (0..=EDGES_PER_SIDE).map(corner).collect()
    };
    let piece = |(column, row): (u32, u32)| {
        let there = [side(column, row, false), side(column + 1, row, true)].concat();
        let back = [side(column, row, true), side(column, row + 1, false)].concat();
        Piece::from_points(there.into_iter().chain(back.into_iter().rev())).ok()
    };
    (0..256).map(|cell| (cell % 16, cell / 16)).filter_map(piece).collect()
}

fn jigsaw_work(data: &Data, pieces: &[Piece]) -> Result<Table, Box<dyn Error>> {
    let (mut table, member) =
        (Table::of_timings("A jigsaw"), PackMember::new(Puzzle::of(pieces.to_vec()), "Jigsaw", None));
    let mut add = |case: &str, timings: Timings| {
        table.add_timings(case, &timings, target_cell("3 s", timings.worst() <= Duration::from_secs(3)));
    };
    let mut times = Vec::new();
    for _ in 0..3 {
        let folder = tempfile::tempdir()?;
        let (added, time) =
            timed(|| PuzzleAdder::new(&Home::at(&on_disk(folder.path()))).add(None, &member, Effort::UNLIMITED));
        times.push(added.map(|_| time)?);
    }
    add("adding", times.into_iter().collect());
    add("rating", Timings::of(3, || Difficulty::of(pieces, Effort::UNLIMITED)));
    for level in [Level::Easy, Level::Medium] {
        let stage = Stage::new(&Puzzle::of(pieces.to_vec()), level, data);
        let (meter, board) = (Meter::new(&stage.outline), Rules::of_stage(&stage).bounds);
        let hint = |placed: &usize| {
            let pieces = [&stage.solution[..*placed], &stage.start[*placed..]].concat();
            let situation = first_situation(&stage, &meter, pieces);
            Guide::new(&stage, 0.4 * stage.parameters.max_docking, board).plan(&situation, Effort::UNLIMITED)
        };
        add(&format!("first hint, {}", level.label()), Timings::over([0, 20, 200], 1, hint));
    }
    Ok(table)
}

/// Measures how long each kind of search goes on after its time limit.
fn overshoots(pieces: &[Piece]) -> Table {
    let mut table = Table::of_timings("Past the time limit");
    let searches: [(&str, Search<'_>); 3] = [
        ("solving", &|effort| _ = solve(&Figure::prepared(pieces, effort), pieces, effort)),
        ("counting", &|effort| _ = count(pieces, Moves::ANY, effort)),
        ("rating", &|effort| _ = Difficulty::of(pieces, effort)),
    ];
    for (case, search) in searches {
        let overshoot = |milliseconds: u64| {
            let end = Instant::now() + Duration::from_millis(milliseconds);
            Effort::UNLIMITED.until(|| Instant::now() >= end, search);
            end.elapsed()
        };
        let timings: Timings = [0, 10, 30, 100, 300].map(overshoot).into_iter().collect();
        table.add_timings(case, &timings, target_cell("0.5 s", timings.worst() <= Duration::from_millis(500)));
    }
    table
}

fn long_outlines(data: &Data) -> Table {
    let mut table = Table::new("Long outlines", ["Case", "1,000 corners", "10,000 corners", "Times", "Target"]);
    let tans = data.classic().with_area(80_000.0);
    for (name, depth) in [("a disc", 0.0), ("a disc with fine teeth", 0.5)] {
        let ring = |corners: u32| {
            let radius = |corner: u32| 160.0 + depth * f64::from(corner % 2);
            Polygon::new(
                (0..corners)
                    .map(|corner| Point::heading(360.0 * f64::from(corner) / f64::from(corners)) * radius(corner)),
            )
        };
        let convert = |corners: u32| {
            let points: Vec<String> = ring(corners).corners.iter().map(|at| format!("{},{}", at.x, at.y)).collect();
            let svg = format!(r#"<svg><polygon points="{}"/></svg>"#, points.join(" "));
            Timings::of(3, || {
                Document::read(svg.as_bytes()).and_then(|read| read.into_puzzle(&data.sets, Effort::UNLIMITED))
            })
        };
        let verify = |corners: u32| {
            let outline = Outline::from(ring(corners));
            Timings::of(3, || verify_exactly(&outline, &tans, &tans, Transform::Translated))
        };
        for (case, [few, many]) in
            [("convert", [1000, 9998].map(convert)), ("verify --exact", [1000, 9998].map(verify))]
        {
            let ratio = many.median().div_duration_f64(few.median());
            let [few, many] = [few, many].map(|timings| format_time(timings.median()));
            table.add([
                format!("{case}, {name}"),
                few,
                many,
                format!("{ratio:.1}"),
                target_cell("about 10", ratio <= MAX_LINEAR_RATIO),
            ]);
        }
    }
    table
}

/// Measures adding many puzzles that have one title and differ only in one piece. Each batch is added to a fresh
/// folder, as `tangram add` does it.
fn namesakes() -> Result<Table, Box<dyn Error>> {
    let add = |count: u32| -> Result<Duration, Box<dyn Error>> {
        let (folder, start) = (tempfile::tempdir()?, Instant::now());
        let mut adder = PuzzleAdder::new(&Home::at(&on_disk(folder.path())));
        for number in 0..count {
            let tip = 150.0 + f64::from(number % 100);
            let triangles = [
                [(0.0, 0.0), (100.0, 0.0), (100.0, 100.0)],
                [(100.0, 0.0), (tip, f64::from(number / 100)), (100.0, 100.0)],
            ];
            let pieces = triangles.map(|corners| Piece::from_points(corners.map(|(x, y)| Point::new(x, y))));
            let puzzle = Puzzle::of(pieces.into_iter().flatten().collect());
            assert!(adder.add(None, &PackMember::new(puzzle, "Fish", None), Effort::UNLIMITED)?.is_new);
        }
        Ok(start.elapsed())
    };
    let (few, many) = (add(300)?, add(3000)?);
    let ratio = many.div_duration_f64(few);
    let mut table = Table::new("Puzzles of one title", ["Case", "300", "3,000", "Times", "Target"]);
    table.add([
        "adding".to_owned(),
        format_time(few),
        format_time(many),
        format!("{ratio:.1}"),
        target_cell("about 10", ratio <= MAX_LINEAR_RATIO),
    ]);
    Ok(table)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (data, pieces) = (shipped().data, jigsaw());
    assert!(pieces.len() == 256 && pieces.iter().all(|piece| piece.polygon().corners.len() == 48));
    println!("{}\n{}\n{}", jigsaw_work(&data, &pieces)?, overshoots(&pieces), long_outlines(&data));
    println!("{}", namesakes()?);
    Ok(())
}
