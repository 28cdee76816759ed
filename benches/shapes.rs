//! How long it takes to offer figures and cuts for a shape:
//! `cargo bench --no-default-features --features benchmarks --bench shapes`.

mod support;

use std::time::Duration;

use support::{Shipped, Table, Timings, shipped, target_cell, timed};
use tangram::internals::effort::Effort;
use tangram::internals::fit::ResemblanceRequest;
use tangram::internals::generate::cut_shape;
use tangram::internals::geometry::{Outline, Point};
use tangram::internals::import::shape_of_letters;
use tangram::internals::model::{CLASSIC_AREA, has_curves, silhouette};
use tangram::internals::solve::Difficulty;

const LETTERS: [&str; 8] = ["A", "K", "O", "S", "g", "&", "42", "Cat"];

fn main() {
    let Shipped { data, puzzles } = shipped();
    let curved = data.sets.iter().filter(|set| has_curves(&set.pieces)).map(|set| silhouette(&set.pieces));
    let softened = puzzles.iter().step_by(12).map(|puzzle| silhouette(&puzzle.pieces).offset(14.0));
    let letters = LETTERS.into_iter().filter_map(|text| shape_of_letters(text).ok());
    let shapes: Vec<Outline> =
        curved.chain(softened).chain(letters).map(|shape| shape.sized(CLASSIC_AREA, Point::ZERO)).collect();

    let (mut first, mut six) = (Vec::new(), Vec::new());
    for shape in &shapes {
        let mut request = ResemblanceRequest::new(shape.clone(), &data.classic().pieces, 1);
        let mut next = |_| {
            let (figure, time) = timed(|| request.nearest(Effort::UNLIMITED));
            request.earlier.extend(figure.map(|figure| figure.pieces));
            time
        };
        let times: Vec<Duration> = (0..6).map(&mut next).collect();
        assert_eq!(request.earlier.len(), 6);
        first.push(times[0]);
        six.push(times.into_iter().sum());
    }
    let cuts = |count: usize| {
        Timings::over(&shapes, 1, |shape| {
            let pieces = cut_shape(shape, count, Point::ZERO, 1, Effort::UNLIMITED);
            assert!(pieces.is_ok());
            pieces.map(|pieces| Difficulty::of(&pieces, Effort::UNLIMITED))
        })
    };
    let mut table = Table::of_timings("Offers");
    for (case, timings, seconds) in [
        ("the first figure", first.into_iter().collect(), 0.5),
        ("six figures", six.into_iter().collect(), 3.0),
        ("a cut into 7, rated", cuts(7), 1.0),
        ("a cut into 12, rated", cuts(12), 1.0),
        ("a cut into 30, rated", cuts(30), 1.0),
    ] {
        table.add_timings(
            case,
            &timings,
            target_cell(&format!("{seconds} s"), timings.worst().as_secs_f64() <= seconds),
        );
    }
    println!("{table}");
}
