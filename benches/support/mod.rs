//! Timing, tables and peak memory, for every benchmark.

#![allow(dead_code, reason = "each benchmark is a crate of its own, and uses a part of this")]

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tangram::internals::game::{Situation, Stage, Ways};
use tangram::internals::library::Library;
use tangram::internals::model::{Data, Piece, Puzzle};
use tangram::internals::storage::{Home, on_disk};
use tangram::internals::verify::Meter;

pub struct Shipped {
    pub data: Data,
    pub puzzles: Vec<Arc<Puzzle>>,
}

/// Loads the built-in data and the built-in puzzles of the seven tans, without anything from a user's folder.
pub fn shipped() -> Shipped {
    let library = Library::at(Home::at(&on_disk(concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home")))).0.shipped();
    let data = Data::clone(&library.data);
    let puzzles = library.entries().iter().filter_map(|entry| entry.puzzle.clone().ok());
    let puzzles = puzzles.filter(|puzzle| !puzzle.is_task() && data.classic().describes(&puzzle.pieces)).collect();
    Shipped { data, puzzles }
}

/// The board of a player who has laid `pieces` and asks for a first hint. `meter` is that of the stage's outline.
pub fn first_situation(stage: &Stage, meter: &Meter, pieces: Vec<Piece>) -> Situation {
    let moved = stage.moved(&pieces);
    let reading = meter.read(&pieces, &moved, stage.mode);
    Situation { pieces, moved, reading, found: Ways::default(), previous: None }
}

/// The durations of one or more runs, sorted from shortest to longest.
#[derive(Clone, Debug)]
pub struct Timings(Vec<Duration>);

impl Timings {
    /// Times `runs` calls, one by one, after one that warms the caches.
    pub fn of<T>(runs: usize, mut work: impl FnMut() -> T) -> Self {
        black_box(work());
        (0..runs).map(|_| timed(&mut work).1).collect()
    }

    /// Times `work` on each of `cases`, keeping the median of `runs` calls for each. The worst timing is then that of
    /// the hardest case, and not of the unluckiest moment.
    pub fn over<C, T>(cases: impl IntoIterator<Item = C>, runs: usize, mut work: impl FnMut(&C) -> T) -> Self {
        cases.into_iter().map(|case| Self::of(runs, || work(black_box(&case))).median()).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns the time that `share` of the runs, from 0 to 1, stayed within.
    pub fn quantile(&self, share: f64) -> Duration {
        self.0[((self.0.len() - 1) as f64 * share).round() as usize]
    }

    pub fn median(&self) -> Duration {
        self.quantile(0.5)
    }

    pub fn worst(&self) -> Duration {
        self.quantile(1.0)
    }

    /// Returns the median, the 95th percentile and the worst time, as the cells under [`Timings::HEADINGS`].
    pub fn cells(&self) -> [String; 3] {
        [self.median(), self.quantile(0.95), self.worst()].map(format_time)
    }

    pub const HEADINGS: [&str; 3] = ["Median", "95%", "Worst"];
}

impl FromIterator<Duration> for Timings {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Self {
        let mut times: Vec<Duration> = times.into_iter().collect();
        assert!(!times.is_empty(), "nothing was timed");
        times.sort_unstable();
        Self(times)
    }
}

/// Calls `work`, and returns its result and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// Formats `time` with at least three digits, in seconds, milliseconds or microseconds.
pub fn format_time(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds if seconds >= 1.0 => (seconds, "s"),
        seconds if seconds >= 1e-3 => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// Returns the text of a table cell that names a target and says whether it was met.
pub fn target_cell(target: &str, is_met: bool) -> String {
    format!("{target}: {}", if is_met { "met" } else { "MISSED" })
}

/// Returns this process's peak memory in megabytes, or `None` where the system does not report it.
pub fn peak_megabytes() -> Option<f64> {
    peak_megabytes_of("self")
}

/// Returns the peak memory, in megabytes, of the process with the id `process`, or `None` if it is not reported.
pub fn peak_megabytes_of(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Whether to run this `part` of a benchmark: the command line names it, or names no part at all.
pub fn is_wanted(part: &str) -> bool {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    named.is_empty() || named.iter().any(|name| name == part)
}

/// A table of results, which prints as Markdown.
#[derive(Clone, Debug)]
pub struct Table {
    title: String,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<'a>(title: &str, headings: impl IntoIterator<Item = &'a str>) -> Self {
        Self { title: title.to_owned(), rows: vec![headings.into_iter().map(str::to_owned).collect()] }
    }

    /// Returns an empty table with the headings that suit [`Table::add_timings`].
    pub fn of_timings(title: &str) -> Self {
        Self::new(title, ["Case", "Samples"].into_iter().chain(Timings::HEADINGS).chain(["Target"]))
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn add_timings(&mut self, case: &str, timings: &Timings, target: String) {
        self.add([case.to_owned(), timings.count().to_string()].into_iter().chain(timings.cells()).chain([target]));
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| self.rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
        let widths: Vec<usize> = (0..).map_while(width).collect();
        let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
        writeln!(formatter, "## {}\n", self.title)?;
        for row in self.rows.iter().take(1).chain([&rule]).chain(self.rows.iter().skip(1)) {
            let cells: Vec<String> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            writeln!(formatter, "| {} |", cells.join(" | "))?;
        }
        Ok(())
    }
}
