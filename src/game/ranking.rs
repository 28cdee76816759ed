//! High scores. Each is verified as it is read, since anyone can write to a shared folder.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::{Pick, Stage};
use crate::format::FileError;
use crate::geometry::Point;
use crate::model::{Level, Piece, Transform, silhouette};
use crate::solve::Effort;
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
        let (judge, mut faults) = (Judge::new(stage.clone()), Vec::new());
        let scores = scores_of(Some(stage.shape), players, shared, &mut faults);
        let (mut best, false_ones): (Vec<Score>, Vec<Score>) =
            scores.into_iter().partition(|score| judge.accepts(score));
        // Practice comes after timed play; then fewer hints beat a better time.
        best.sort_by(|a, b| {
            (!a.is_ranked, a.hints).cmp(&(!b.is_ranked, b.hints)).then(a.seconds.total_cmp(&b.seconds))
        });
        let mut seen = HashSet::new();
        best.retain(|score| seen.insert((score.level, score.player_id.clone(), score.player.to_lowercase())));
        let false_ones = false_ones.iter().map(|score| format!("{}: the pieces do not make the figure", score.player));
        Self { best, refused: faults.iter().map(ToString::to_string).chain(false_ones).collect() }
    }

    pub fn on(&self, level: Level) -> impl Iterator<Item = &Score> {
        self.best.iter().filter(move |score| score.level == level)
    }
}

/// Judges stored wins of one figure.
struct Judge {
    stage: Stage,
    verifier: Verifier,
}

impl Judge {
    fn new(stage: Stage) -> Self {
        Self { verifier: stage.verifier(), stage }
    }

    fn accepts(&self, score: &Score) -> bool {
        let mode = score.level.mode(&self.stage.parameters);
        let is_solved = |pieces: Vec<Piece>| self.verifier.judge(&pieces, mode).is_solved();
        score.pieces.pieces(self.stage.centre()).is_some_and(is_solved) || self.stage.was_won_by(&score.pieces, mode)
    }
}

/// Where this computer lacks the puzzle, there is no figure to judge by: a win may be turned, and a
/// little off. Its pieces must still lie apart, as the verifier sees it.
fn could_be_a_win(score: &Score, data: &Data) -> bool {
    score.pieces.pieces(Point::ZERO).filter(|pieces| !pieces.is_empty()).is_some_and(|pieces| {
        let verifier = Verifier::new(&silhouette(&pieces), &pieces, &data.parameters.verifier);
        verifier.judge(&pieces, Transform::NotTransformed).is_solved()
    })
}

/// Writes everyone's results as CSV. Returns how many were written, and how many left out.
pub fn export_scores(
    path: &Path,
    players: &[Player],
    shared: Option<&Path>,
    library: &Library,
    data: &Data,
    effort: Effort<'_>,
) -> Result<(usize, usize), FileError> {
    let mut faults = Vec::new();
    let mut scores = scores_of(None, players, shared, &mut faults);
    let read = scores.len();
    // Files of one shape may differ in what they forgive.
    let mut picks: HashMap<ShapeKey, Vec<Pick>> = HashMap::new();
    for entry in library.entries().iter().take_while(|_| !effort.is_over()) {
        if let (Some(shape), Ok(pick)) = (entry.shape(), Pick::of(entry)) {
            picks.entry(shape).or_default().push(pick);
        }
    }
    scores.sort_by_key(|score| score.shape.seed());
    let (mut judges, mut done): (Vec<Judge>, u32) = (Vec::new(), 0);
    scores.retain(|score| {
        done += 1;
        if !score.is_foreign || !effort.proceeds_at(f64::from(done) / read as f64) {
            return true;
        }
        if judges.first().is_none_or(|judge| judge.stage.shape != score.shape) {
            let picks = picks.remove(&score.shape).unwrap_or_default();
            judges = picks.into_iter().map(|pick| Judge::new(Stage::new(pick, Level::Easy, data))).collect();
        }
        if judges.is_empty() { could_be_a_win(score, data) } else { judges.iter().any(|judge| judge.accepts(score)) }
    });
    if effort.is_over() {
        return Err(FileError::new(path.display(), "exporting was stopped"));
    }
    scores.sort_by_key(|score| score.when);
    let table = scores_as_csv(&scores).map_err(|error| FileError::new(path.display(), error.to_string()))?;
    files::write(path, &table, Existing::Replace).map(|()| (scores.len(), read - scores.len() + faults.len()))
}
