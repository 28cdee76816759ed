//! The lengths and angles that the pieces can add up to.

/// The totals that some values add up to, each used any number of times.
///
/// A side between two corners must be a sum of the pieces' edges, and a corner a sum of their
/// angles; where it is not, the search can turn back at once.
#[derive(Clone, Debug)]
pub struct Sums {
    /// The totals in ascending order from 0, with none left out below the last.
    totals: Vec<f64>,
    /// An index into `totals`, whose range is divided into equal buckets: for each, how many totals lie before it.
    bucket_starts: Vec<usize>,
    buckets_per_unit: f64,
}

impl Sums {
    /// The most totals that are listed. Beyond this many they lie too close together to rule anything out.
    const MAX_TOTALS: usize = 600;

    /// Lists the sums of `values` up to `limit`. Totals that agree within `resolution` count as one.
    pub fn new(values: impl Iterator<Item = f64>, limit: f64, resolution: f64) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        values.dedup_by(|a, b| *a - *b <= resolution);
        values.truncate(Self::MAX_TOTALS);
        let mut totals = vec![0.0];
        // For each value, the first total that it has not yet been added to.
        let mut cursors = vec![0; values.len()];
        let mut last = 0.0;
        while last <= limit
            && totals.len() < Self::MAX_TOTALS
            && values.first().is_some_and(|&least| least > resolution)
        {
            last = values.iter().zip(&cursors).map(|(value, &at)| totals[at] + value).fold(f64::INFINITY, f64::min);
            totals.push(last);
            for (value, cursor) in values.iter().zip(&mut cursors) {
                while totals[*cursor] + value <= last + resolution && *cursor + 1 < totals.len() {
                    *cursor += 1;
                }
            }
        }
        let buckets = 2 * totals.len();
        let buckets_per_unit = buckets as f64 / last.max(resolution);
        let start = |bucket: usize| totals.partition_point(|total| total * buckets_per_unit < bucket as f64);
        Self { bucket_starts: (0..=buckets).map(start).collect(), totals, buckets_per_unit }
    }

    /// Whether some total may be within `slack` of `target`. It is always true beyond the last total listed.
    #[inline]
    pub fn may_total(&self, target: f64, slack: f64) -> bool {
        let least = target - slack;
        let Some(&start) = self.bucket_starts.get((least * self.buckets_per_unit) as usize) else { return true };
        self.totals[start..].iter().find(|&&total| total >= least).is_none_or(|&total| total <= target + slack)
    }
}
