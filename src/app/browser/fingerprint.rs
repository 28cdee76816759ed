//! Checksums of the results that must be the same on every platform. `tests/fixtures/fingerprint.txt` has the right
//! ones.

use std::sync::Arc;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::{bitmap, code};
use crate::game::{Referee, day_of};
use crate::generate::{Generator, Seed};
use crate::geometry::{Point, Pose};
use crate::library::{Library, daily, shipped_tans};
use crate::model::{Level, Parameters, Piece, Puzzle};
use crate::storage::memory::Memory;
use crate::storage::{Home, Place};

/// How far the pieces of each trial attempt may be moved at random, in board units: from a sure win to a sure loss.
const MAX_PLACEMENT_ERRORS: [f64; 4] = [0.5, 1.5, 3.0, 8.0];

/// Returns one line for each group of results: their number, the group's name, and their checksum.
pub fn fingerprint() -> String {
    let library = Library::at(Home::at(&Place::new(Arc::new(Memory::default()), "empty"))).0.shipped();
    let (tasks, shipped): (Vec<&Puzzle>, Vec<&Puzzle>) =
        library.entries().iter().flat_map(|entry| entry.puzzle.as_deref()).partition(|puzzle| puzzle.is_task());
    let (tans, first_day) = (shipped_tans(), day_of(jiff::civil::date(2027, 1, 1)));
    let described = |puzzle: Option<Puzzle>| {
        puzzle.map(|puzzle| format!("{} {}", ShapeKey::of(&puzzle.pieces), code::write(&puzzle)))
    };
    let surprise = |seed: Seed| {
        let rating = Some((seed.number % 6) as u8).filter(|&rating| rating > 0);
        described(Generator::new(&tans, seed).next(rating, Effort::UNLIMITED))
    };
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let attempts: Vec<(&Puzzle, Vec<Piece>)> = shipped
        .iter()
        .flat_map(|&puzzle| {
            MAX_PLACEMENT_ERRORS.map(|max_error| (puzzle, shaken(&puzzle.pieces, max_error, &mut random)))
        })
        .collect();
    let verdicts = |(puzzle, pieces): &(&Puzzle, Vec<Piece>)| {
        let (defaults, referee) = (Parameters::default(), Referee::new(puzzle, &Parameters::default()));
        Level::ALL
            .map(|level| referee.judge(pieces, level.mode(&defaults, &puzzle.pieces)))
            .map(|verdict| (verdict.is_solved(), verdict.fault.map(|fault| fault.kind)))
    };
    [
        line("daily puzzles", (first_day..first_day + 31).map(|day| described(daily(day, Effort::UNLIMITED)))),
        line("generated puzzles", (0..24).map(Seed::narrow).map(surprise)),
        line("puzzles of wide seeds", (0..24).map(Seed::wide).map(surprise)),
        line("keys of shipped puzzles", shipped.iter().map(|puzzle| ShapeKey::of(&puzzle.pieces).to_string())),
        line(
            "keys of loose figures",
            attempts.iter().step_by(MAX_PLACEMENT_ERRORS.len()).map(|(_, pieces)| ShapeKey::of(pieces).to_string()),
        ),
        line("verdicts", attempts.iter().flat_map(verdicts)),
        line("keys of shipped tasks", tasks.iter().map(|task| ShapeKey::of_puzzle(task).to_string())),
    ]
    .concat()
}

/// Moves each piece at random by up to `max_error` board units on each axis, and turns it by up to half as many
/// degrees.
fn shaken(pieces: &[Piece], max_error: f64, random: &mut Pcg64Mcg) -> Vec<Piece> {
    let shake = |piece: &Piece| {
        let ([x, y, turn], pose) = ([(); 3].map(|()| random.random_range(-max_error..max_error)), piece.pose);
        piece.at(Pose::new(pose.position + Point::new(x, y), pose.degrees + turn / 2.0, pose.flipped))
    };
    pieces.iter().map(shake).collect()
}

fn line(name: &str, results: impl Iterator<Item = impl std::fmt::Debug>) -> String {
    let results: Vec<String> = results.map(|result| format!("{result:?}")).collect();
    format!("{} {name}: {}\n", results.len(), bitmap::checksum(results.join("\n").as_bytes()))
}
