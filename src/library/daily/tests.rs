use std::collections::HashMap;

use jiff::civil::date;
use rayon::prelude::*;

use super::{FIRST_MONDAY, WEEKDAYS, WEEKENDS, daily, early};
use crate::effort::Effort;
use crate::figure::{Figure, ShapeKey};
use crate::format::bitmap;
use crate::game::{date_in_title, date_of, day_of};
use crate::model::Puzzle;
use crate::testing::shipped_puzzles;

const THREE_YEARS: i64 = 3 * 366;

fn dailies(days: std::ops::Range<i64>) -> Vec<Puzzle> {
    let made = |day| daily(day, Effort::UNLIMITED).unwrap_or_else(|| panic!("{}", date_of(day)));
    days.into_par_iter().map(made).collect()
}

fn checksum(puzzles: &[Puzzle]) -> String {
    let keys: Vec<String> = puzzles.iter().map(|puzzle| ShapeKey::of(&puzzle.pieces).to_string()).collect();
    bitmap::checksum(keys.join(" ").as_bytes())
}

#[test]
fn the_early_days_keep_their_figures() {
    let days = day_of(date(2026, 1, 1))..day_of(FIRST_MONDAY);
    assert_eq!(checksum(&dailies(days.clone())), "crc32:e95e5903");
    for day in days.step_by(61) {
        let searched = early::search(date_of(day), Effort::UNLIMITED).unwrap();
        assert_eq!(daily(day, Effort::UNLIMITED).unwrap().pieces, searched.pieces, "{}", date_of(day));
    }
    assert!(daily(day_of(date(2025, 12, 1)), Effort::UNLIMITED).is_some());
}

#[test]
fn no_figure_comes_twice_in_three_years_or_ever_changes() {
    // Each list is gone through once, and so has no figure twice. A figure then returns only with its list.
    let weeks = [WEEKDAYS, WEEKENDS].map(|list| list.lines().count() as i64);
    assert!(weeks.iter().all(|weeks| 7 * weeks > THREE_YEARS));
    let (start, first) = (day_of(date(2026, 1, 1)), day_of(FIRST_MONDAY));
    let puzzles = dailies(start..first + 7 * weeks[0].max(weeks[1]));
    let mut seen: HashMap<Vec<i64>, Vec<(i64, Figure)>> = HashMap::new();
    for (day, puzzle) in (start..).zip(&puzzles) {
        let figure = Figure::of(&puzzle.pieces);
        let mut sides: Vec<i64> = figure.outline().edges().map(|side| figure.rounded(side.length())).collect();
        sides.sort_unstable();
        let alike = seen.entry(sides).or_default();
        for (earlier, _) in alike.iter().filter(|(_, known)| day >= first && !figure.motions_onto(known).is_empty()) {
            assert!(day - earlier > THREE_YEARS, "{} repeats {}", date_of(day), date_of(*earlier));
        }
        alike.push((day, figure));
    }
    assert_eq!(checksum(&puzzles[(first - start) as usize..]), "crc32:f3c632ff");
}

#[test]
fn the_week_gets_harder_and_its_end_brings_pictures() {
    let (first, shipped) = (day_of(FIRST_MONDAY), shipped_puzzles());
    // The second of these weeks is the first after the lists have started again.
    for monday in [0, 7 * WEEKDAYS.lines().count() as i64].map(|days| first + days) {
        let week = dailies(monday..monday + 7);
        for ((day, rating), puzzle) in (monday..).zip(1..).zip(&week[..5]) {
            assert_eq!((date_in_title(&puzzle.title), puzzle.rating), (Some(date_of(day)), Some(rating)));
        }
        for picture in &week[5..] {
            assert!(shipped.values().any(|known| known.title == picture.title && known.pieces == picture.pieces));
        }
    }
}
