//! How long solving, counting and generating take:
//! `cargo bench --features benchmarks --bench solver [first] [count] [generate] [many]`
//!
//! If `TANGRAM_RELEASED` names the program of an earlier release, counting is also compared with that program. The
//! comparison needs Linux, whose `taskset` keeps each program to one core.

mod support;

use std::ffi::OsStr;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use tangram::internals::effort::Effort;
use tangram::internals::figure::Figure;
use tangram::internals::generate::{Family, Generator, Seed};
use tangram::internals::geometry::{Bounds, Outline, Point, Polygon};
use tangram::internals::model::{Data, Moves, Piece, Puzzle, silhouette, tidy_layout};
use tangram::internals::solve::{Answer, count, solve};

use self::support::{Shipped, Table, Timings, format_time, is_wanted, peak_megabytes, shipped, target_cell, timed};

fn main() {
    let Shipped { data, puzzles } = shipped();
    if is_wanted("first") {
        println!("{}", first_solutions(&data, &puzzles));
    }
    if is_wanted("count") {
        println!("{}", counts(&data));
        if let Some(released) = std::env::var_os("TANGRAM_RELEASED") {
            println!("{}", side_by_side(&released));
        }
    }
    if is_wanted("generate") {
        println!("{}", generating(&data));
    }
    if is_wanted("many") {
        println!("{}", generating_many(&data));
    }
    if let Some(peak) = peak_megabytes() {
        println!("Peak memory of all the above: {peak:.1} MB ({})", target_cell("100 MB", peak < 100.0));
    }
}

fn first_solutions(data: &Data, shipped: &[Arc<Puzzle>]) -> Table {
    let mut generator = Generator::new(&data.classic().pieces, Seed::narrow(1));
    let generated: Vec<Arc<Puzzle>> =
        (0..200).map_while(|_| generator.next(None, Effort::UNLIMITED)).map(Arc::new).collect();
    let mut table = Table::of_timings("The first solution, checked, from the outline alone");
    for (name, puzzles) in [("shipped", shipped), ("generated", &generated)] {
        let cases = puzzles.iter().map(|puzzle| (silhouette(&puzzle.pieces), tidy_layout(&puzzle.pieces, 1000.0)));
        let timings = Timings::over(cases, 41, |(outline, pieces)| solved(outline, pieces));
        let median = target_cell("median 0.1 ms", timings.median() <= Duration::from_micros(100));
        let worst = target_cell("worst 10 ms", timings.worst() <= Duration::from_millis(10));
        table.add_timings(name, &timings, format!("{median}; {worst}"));
    }
    table
}

fn solved(outline: &Outline, pieces: &[Piece]) -> Vec<Piece> {
    match solve(&Figure::new(outline.clone()), pieces, Effort::UNLIMITED) {
        Answer::Solved(solution) => solution,
        other => panic!("{other:?} for a figure that has a solution"),
    }
}

fn counts(data: &Data) -> Table {
    let cores = format!("{} cores", std::thread::available_parallelism().map_or(1, usize::from));
    let mut table =
        Table::new("All solutions, from the outline; median of 5", ["Figure", "Distinct", &cores, "1 core", "Target"]);
    for (name, set, size, expected) in [
        ("pentominoes, 6 x 10", "pentominoes", Point::new(1000.0, 600.0), 2339),
        ("Stomachion, square", "stomachion", Point::new(1200.0, 1200.0), 536),
    ] {
        let outline = Outline::from(Polygon::new(Bounds { min: Point::ZERO, max: size }.corners()));
        let pieces = data.set_named(set).map(|set| set.with_area(outline.area())).unwrap_or_default();
        // A limit in steps, however high, keeps a search on one core.
        let [all_cores, one_core] = [Effort::UNLIMITED, Effort::UNLIMITED.with_max_steps(u64::MAX)].map(|effort| {
            Timings::of(5, || assert_eq!(count(&solved(&outline, &pieces), Moves::ANY, effort).distinct, expected))
                .median()
        });
        let target = target_cell("10 s", all_cores.as_secs() < 10);
        table.add([name.to_owned(), expected.to_string(), format_time(all_cores), format_time(one_core), target]);
    }
    table
}

/// Measures the time that `--count` adds to `solve` in the `released` program and in this one. The two programs take
/// turns on one core.
fn side_by_side(released: &OsStr) -> Table {
    let mut table =
        Table::new("Counting on one core; median of 31", ["Figure", "Released", "Now", "Times faster", "Target"]);
    for (name, puzzle, set) in [
        ("pentominoes, 6 x 10", "pentominoes/rectangle", "pentominoes"),
        ("Stomachion, square", "square", "stomachion"),
    ] {
        let counting = |program: &OsStr| {
            let [first, all] = [&[][..], &["--count"]].map(|flags| {
                let mut command = Command::new("taskset");
                command.args(["-c", "0"]).arg(program).args(["solve", puzzle, "--pieces", set]).args(flags);
                timed(|| assert!(command.output().is_ok_and(|done| done.status.success()))).1
            });
            all.saturating_sub(first)
        };
        let turns = (0..31).map(|_| (counting(released), counting(env!("CARGO_BIN_EXE_tangram").as_ref())));
        let (before, now): (Vec<Duration>, Vec<Duration>) = turns.unzip();
        let [before, now] = [before, now].map(|times| times.into_iter().collect::<Timings>().median());
        let speedup = before.div_duration_f64(now);
        table.add([
            name.to_owned(),
            format_time(before),
            format_time(now),
            format!("{speedup:.1}"),
            target_cell("2", speedup >= 2.0),
        ]);
    }
    table
}

fn generating(data: &Data) -> Table {
    let mut table = Table::of_timings("The first puzzle of a seed");
    for rating in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
        let time_of = |seed: u64| {
            let (puzzle, time) =
                timed(|| Generator::new(&data.classic().pieces, Seed::wide(seed)).next(rating, Effort::UNLIMITED));
            assert!(puzzle.is_some(), "seed {seed} gave no puzzle");
            time
        };
        let timings: Timings = (0..100).map(time_of).collect();
        let name = rating.map_or("any rating".to_owned(), |rating| format!("rating {rating}"));
        table.add_timings(&name, &timings, target_cell("worst 1 s", timings.worst().as_secs() < 1));
    }
    for set in &data.sets[1..] {
        let timings = Timings::over(0..20, 1, |&seed| {
            Generator::of_set(set, None, Seed::wide(seed)).next(None, Effort::UNLIMITED)
        });
        table.add_timings(&set.name, &timings, target_cell("worst 1 s", timings.worst().as_secs() < 1));
    }
    table
}

/// Compares the times of short and long runs. A run of 20 is so short that luck decides it, so five seeds are summed.
fn generating_many(data: &Data) -> Table {
    let run = |seed: Seed, rating: Option<u8>, count: usize| {
        let mut generator = Generator::new(&data.classic().pieces, seed);
        let next = |_| generator.next(rating, Effort::UNLIMITED);
        let (puzzles, time) = timed(|| (0..count).map_while(next).collect::<Vec<Puzzle>>());
        assert_eq!(puzzles.len(), count, "seed {seed} has run out");
        (puzzles, time)
    };
    let headings = ["Case", "20", "200", "Ratio", "Target", "1000 of one seed", "Symmetric"];
    let mut table = Table::new("Many different puzzles", headings);
    let wide = [None, Some(1), Some(2), Some(3), Some(4), Some(5)].map(|rating| (Family::Wide, rating));
    for (family, rating) in wide.into_iter().chain([(Family::Narrow, None)]) {
        let mean_time =
            |count| (1..=5).map(|number| run(Seed { family, number }, rating, count).1).sum::<Duration>() / 5;
        let (short, long) = (mean_time(20), mean_time(200));
        let ratio = long.div_duration_f64(short);
        let (puzzles, time) = run(Seed { family, number: 1 }, rating, 1000);
        let figures = puzzles.iter().map(|puzzle| Figure::of(&puzzle.pieces));
        let symmetric = figures.filter(|figure| figure.motions_onto(figure).len() > 1).count();
        table.add([
            format!("{family:?}, rating {}", rating.map_or("any".to_owned(), |rating| rating.to_string())),
            format_time(short),
            format_time(long),
            format!("{ratio:.1}"),
            target_cell("about 10", ratio < 13.0),
            format_time(time),
            symmetric.to_string(),
        ]);
    }
    table
}
