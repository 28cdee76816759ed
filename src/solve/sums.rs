/// The totals that some values add up to, each used any number of times.
///
/// A side between two corners must be a sum of the pieces' edges, and a corner a sum of their
/// angles; where it is not, the search can turn back at once.
#[derive(Clone, Debug)]
pub(super) struct Sums {
    /// Ascending from 0, with none left out below the last.
    totals: Vec<f64>,
}

impl Sums {
    /// Beyond this many the totals lie too close together to rule anything out.
    const MOST: usize = 600;

    /// Totals that agree within `resolution` count as one. None above `limit` is needed.
    pub fn new(values: impl Iterator<Item = f64>, limit: f64, resolution: f64) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        values.dedup_by(|a, b| *a - *b <= resolution);
        let mut totals = vec![0.0];
        // For each value, the first total that it has not yet been added to.
        let mut cursors = vec![0; values.len()];
        let mut last = 0.0;
        while last <= limit && totals.len() < Self::MOST && values.first().is_some_and(|&least| least > resolution) {
            last = values.iter().zip(&cursors).map(|(value, &at)| totals[at] + value).fold(f64::INFINITY, f64::min);
            totals.push(last);
            for (value, cursor) in values.iter().zip(&mut cursors) {
                while totals[*cursor] + value <= last + resolution && *cursor + 1 < totals.len() {
                    *cursor += 1;
                }
            }
        }
        Self { totals }
    }

    /// Whether some total may be within `slack` of the target.
    #[inline]
    pub fn reach(&self, target: f64, slack: f64) -> bool {
        let index = self.totals.partition_point(|&total| total < target - slack);
        self.totals.get(index).is_none_or(|&total| total <= target + slack)
    }
}
