//! High scores. Each is verified as it is ranked, since anyone can write to a shared folder.

use std::collections::HashSet;

use super::referee::Referee;
use super::score::Score;
use crate::geometry::Point;
use crate::model::{Level, NameForms, Parameters, Transform, silhouette};

/// The high scores of one figure.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// Each player's best score on each level, the best first.
    best: Vec<Score>,
    /// The scores whose layouts do not make the figure.
    pub refused: Vec<Score>,
}

impl Ranking {
    pub fn of(scores: Vec<Score>, referee: &Referee) -> Self {
        let (mut best, refused): (Vec<Score>, _) = scores.into_iter().partition(|score| score.is_accepted_by(referee));
        // Practice comes after ranked play; then fewer hints beat a better time.
        best.sort_by(|a, b| {
            (!a.is_ranked, a.hints).cmp(&(!b.is_ranked, b.hints)).then(a.seconds.total_cmp(&b.seconds))
        });
        let mut seen = HashSet::new();
        best.retain(|score| seen.insert((score.level, score.player_id.clone(), NameForms::of(&score.player).folded)));
        Self { best, refused }
    }

    pub fn on(&self, level: Level) -> impl Iterator<Item = &Score> {
        self.best.iter().filter(move |score| score.level == level)
    }
}

/// Whether `score` is plausible, for when its puzzle is not at hand. There is then no figure to judge by, so this
/// checks only that the referee finds no overlap among its pieces.
pub fn could_be_a_win(score: &Score, parameters: &Parameters) -> bool {
    score.pieces.pieces(Point::ZERO).filter(|pieces| !pieces.is_empty()).is_some_and(|pieces| {
        Referee::of_outline(&silhouette(&pieces), &pieces, parameters)
            .judge(&pieces, Transform::NotTransformed)
            .is_solved()
    })
}
