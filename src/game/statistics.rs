//! One player's scores, summed up for the charts.

use std::collections::HashSet;

use jiff::civil::Date;

use super::Score;
use super::daily::day_of;

/// The fewest days that the chart of wins shows.
const MIN_CHART_DAYS: i64 = 14;
/// The most days that the chart of wins shows.
const MAX_CHART_DAYS: i64 = 365;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub wins: usize,
    /// The number of different figures that were solved.
    pub puzzles: usize,
    pub seconds: f64,
    pub hints: u64,
    /// The number of wins on each day, ending with today.
    pub by_day: Vec<usize>,
    /// For ratings 1 to 5, the median of the winning times.
    pub by_rating: [Option<f64>; 5],
}

impl Statistics {
    pub fn of(scores: &[Score], today: Date) -> Self {
        let ages = scores.iter().map(|score| (day_of(today) - day_of(score.when.date())).max(0));
        let span = (ages.clone().max().unwrap_or(0) + 1).clamp(MIN_CHART_DAYS, MAX_CHART_DAYS);
        let mut by_day = vec![0; span as usize];
        ages.filter(|&age| age < span).for_each(|age| by_day[(span - 1 - age) as usize] += 1);
        let median = |rating: u8| {
            let rated = scores.iter().filter(|score| score.rating == Some(rating));
            let mut times: Vec<f64> = rated.map(|score| score.seconds).collect();
            times.sort_by(f64::total_cmp);
            times.get(times.len() / 2).map(|&upper| upper.midpoint(times[(times.len() - 1) / 2]))
        };
        // A way that was found by rearranging a win has that win's time and hints, which must count only once.
        let mut seen = HashSet::new();
        let is_own_attempt = |score: &&Score| seen.insert((score.shape, score.level, score.seconds.to_bits()));
        let attempts: Vec<&Score> = scores.iter().filter(is_own_attempt).collect();
        Self {
            wins: scores.len(),
            puzzles: scores.iter().map(|score| score.shape).collect::<HashSet<_>>().len(),
            seconds: attempts.iter().map(|score| score.seconds).sum(),
            hints: attempts.iter().map(|score| u64::from(score.hints)).sum(),
            by_day,
            by_rating: [1, 2, 3, 4, 5].map(median),
        }
    }
}
