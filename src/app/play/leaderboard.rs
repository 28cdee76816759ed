//! High scores. Each is verified as it is read, since anyone can write to a shared folder.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::{Pick, Stage};
use crate::format::FileError;
use crate::geometry::Point;
use crate::model::{Level, check_playable};
use crate::store::files::{self, Existing};
use crate::store::records::{Player, Score, scores_as_csv, scores_of};
use crate::store::{Data, Library, ShapeKey};
use crate::verify::Verifier;

/// The scores of one shape.
#[derive(Clone, Debug, Default)]
pub struct Leaderboard {
    /// Each player's best on each level, the best first.
    best: Vec<Score>,
    /// Why each of the others was left out.
    pub refused: Vec<String>,
}

impl Leaderboard {
    pub fn read(stage: &Stage, players: &[Player], shared: Option<&Path>) -> Self {
        let (verifier, mut faults) = (stage.verifier(), Vec::new());
        let scores = scores_of(Some(stage.shape), players, shared, &mut faults);
        let (mut best, false_ones): (Vec<Score>, Vec<Score>) =
            scores.into_iter().partition(|score| is_solution(score, stage, &verifier));
        // Practice comes after timed play; then fewer hints beat a better time.
        best.sort_by(|a, b| {
            (!a.is_ranked, a.hints).cmp(&(!b.is_ranked, b.hints)).then(a.seconds.total_cmp(&b.seconds))
        });
        let mut seen = HashSet::new();
        best.retain(|score| seen.insert((score.level, score.player.to_lowercase())));
        let false_ones = false_ones.iter().map(|score| format!("{}: the pieces do not make the figure", score.player));
        Self { best, refused: faults.iter().map(ToString::to_string).chain(false_ones).collect() }
    }

    pub fn on(&self, level: Level) -> impl Iterator<Item = &Score> {
        self.best.iter().filter(move |score| score.level == level)
    }
}

fn is_solution(score: &Score, stage: &Stage, verifier: &Verifier) -> bool {
    let mode = score.level.mode(&stage.parameters);
    score.pieces.pieces(stage.centre()).is_some_and(|pieces| verifier.judge(&pieces, mode).is_solved())
}

/// Writes everyone's results as CSV. Returns how many were written, and how many left out.
pub fn export_scores(
    path: &Path,
    players: &[Player],
    shared: Option<&Path>,
    library: &Library,
    data: &Data,
) -> Result<(usize, usize), FileError> {
    let mut faults = Vec::new();
    let mut scores = scores_of(None, players, shared, &mut faults);
    let read = scores.len();
    let entries: HashMap<ShapeKey, _> =
        library.entries().iter().filter_map(|entry| Some((entry.shape()?, entry))).collect();
    scores.sort_by_key(|score| score.shape.seed());
    let mut judge: Option<(Stage, Verifier)> = None;
    scores.retain(|score| {
        if !score.is_foreign {
            return true;
        }
        if judge.as_ref().is_none_or(|(stage, _)| stage.shape != score.shape) {
            let pick = entries.get(&score.shape).and_then(|entry| Pick::of(entry).ok());
            judge = pick.map(|pick| Stage::new(pick, Level::Easy, data)).map(|stage| (stage.clone(), stage.verifier()));
        }
        // Where this computer lacks the puzzle, the pieces must make the very shape that they claim.
        let makes_shape = |pieces: Vec<_>| check_playable(&pieces).is_ok() && ShapeKey::of(&pieces) == score.shape;
        match &judge {
            Some((stage, verifier)) => is_solution(score, stage, verifier),
            None => score.pieces.pieces(Point::ZERO).is_some_and(makes_shape),
        }
    });
    scores.sort_by_key(|score| score.when);
    let table = scores_as_csv(&scores).map_err(|error| FileError::new(path.display(), error.to_string()))?;
    files::write(path, &table, Existing::Replace).map(|()| (scores.len(), read - scores.len() + faults.len()))
}
