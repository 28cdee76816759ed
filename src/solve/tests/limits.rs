//! Tests of the limits on a search, which are counted in work and not in time.

use std::sync::atomic::{AtomicU32, Ordering};

use super::in_tray;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::model::Moves;
use crate::solve::{Answer, count, solve};
use crate::testing::piece_set;

#[test]
fn a_limit_within_a_limit_only_lowers_it() {
    let limits = [(20, 500), (500, 20)]
        .map(|(outer, inner)| Effort::UNLIMITED.with_max_steps(outer).with_max_steps(inner).steps());
    assert_eq!(limits, [Some(20); 2]);
    for (outer, inner) in [(100, 9000), (9000, 100)] {
        let answers = |effort: Effort<'_>| [60, 40, 1].map(|work| effort.is_over_after(work));
        assert_eq!(
            Effort::UNLIMITED.with_work_budget(outer, |effort| effort.with_work_budget(inner, answers)),
            [false, false, true]
        );
    }
}

#[test]
fn a_search_that_is_cancelled_at_any_point_gives_up_or_is_right() {
    let pieces = piece_set("stomachion");
    for patience in [0, 1, 2, 5, 20, 100] {
        let asked = AtomicU32::new(0);
        let is_cancelled = || asked.fetch_add(1, Ordering::Relaxed) >= patience;
        let answer = Effort::UNLIMITED
            .until(is_cancelled, |effort| solve(&Figure::prepared(&pieces, effort), &in_tray(&pieces), effort));
        assert!(matches!(answer, Answer::GaveUp) || (patience > 0 && matches!(answer, Answer::Solved(_))));
        asked.store(0, Ordering::Relaxed);
        assert!(!Effort::UNLIMITED.until(is_cancelled, |effort| count(&pieces, Moves::ANY, effort)).is_complete);
        assert!(asked.into_inner() < patience + 200, "it goes on asking");
    }
}
