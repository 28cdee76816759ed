//! The easing curve that all animations follow.

/// The inner control points of a cubic Bézier curve from (0, 0) to (1, 1): a brisk start and a long,
/// soft landing.
const CONTROL_POINTS: [(f64, f64); 2] = [(0.25, 0.1), (0.1, 1.0)];

/// The timing of one animation: when it starts and how long it takes, both in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ease {
    pub start: f64,
    pub seconds: f64,
}

impl Ease {
    pub fn is_over(self, now: f64) -> bool {
        now >= self.start + self.seconds
    }

    /// The share of the animation's way that is still to go at the time `now`, from 1 down to exactly 0.
    pub fn remaining(self, now: f64) -> f64 {
        if self.is_over(now) {
            0.0
        } else if now <= self.start {
            1.0
        } else {
            1.0 - bezier((now - self.start) / self.seconds)
        }
    }
}

/// Returns the easing curve's y where its x is `time`. Both run from 0 to 1.
fn bezier(time: f64) -> f64 {
    let [(x1, y1), (x2, y2)] = CONTROL_POINTS;
    let at = |t: f64, first: f64, second: f64| 3.0 * (1.0 - t) * t * ((1.0 - t) * first + t * second) + t * t * t;
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..24 {
        let middle = f64::midpoint(low, high);
        *(if at(middle, x1, x2) < time { &mut low } else { &mut high }) = middle;
    }
    at(low, y1, y2)
}
