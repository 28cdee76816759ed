//! Everyone's scores: the leaderboard of one puzzle, and exporting them all.

use std::collections::HashMap;
use std::sync::Arc;

use super::Round;
use crate::app::background_writes::WriteJob;
use crate::app::jobs::{Job, Runner};
use crate::app::message::Message;
use crate::app::roster::Roster;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::Cause;
use crate::game::{Ranking, Referee, Score, could_be_a_win};
use crate::library::Library;
use crate::model::Parameters;
use crate::records::{Player, results_as_csv, scores_of};
use crate::storage::{Place, Writing};

/// Returns where scores are read from: this device's players, and the shared folder if there is one.
fn score_sources(roster: &Roster) -> (Vec<Player>, Option<Place>) {
    (roster.players().to_vec(), roster.shared_folder().cloned())
}

#[derive(Clone, Debug, Default)]
pub struct Leaderboard {
    pub ranking: Ranking,
    /// The reason for each score or file that was left out of the ranking.
    pub refused: Vec<Message>,
    /// The id that the current player's scores carry.
    player_id: Option<String>,
}

impl Leaderboard {
    pub fn is_own(&self, score: &Score) -> bool {
        !score.is_foreign && score.player_id == self.player_id
    }
}

pub(super) fn read_leaderboard(
    round: &Round,
    roster: &Roster,
    defaults: Parameters,
    runner: &Runner,
) -> Job<Leaderboard> {
    let ((players, shared), player) = (score_sources(roster), roster.player().clone());
    let (puzzle, shape) = (Arc::clone(&round.pick.puzzle), round.stage.shape);
    runner.start(move |_| {
        let mut faults = Vec::new();
        let ranking = Ranking::of(
            scores_of(Some(shape), &players, shared.as_ref(), &mut faults),
            &Referee::new(&puzzle, &defaults),
        );
        let false_scores = ranking.refused.iter().map(|score| Message::FalseScore(score.player.clone()));
        let refused = faults.into_iter().map(Message::File).chain(false_scores).collect();
        Leaderboard { ranking, refused, player_id: Some(player.shared_or_local_id()) }
    })
}

/// Starts a job that writes everyone's scores to `file` as CSV, leaving out those from other computers that are not
/// true wins.
pub fn export_scores(file: Place, roster: &Roster, library: &Arc<Library>, runner: &Runner) -> WriteJob {
    let ((players, shared), library) = (score_sources(roster), Arc::clone(library));
    runner.start(move |effort| {
        let mut faults = Vec::new();
        let mut scores = scores_of(None, &players, shared.as_ref(), &mut faults);
        let read = scores.len();
        keep_wins(&mut scores, &library, effort);
        if effort.is_over() {
            return Err(Cause::Stopped.in_file(file).into());
        }
        name_packs(&mut scores, &library);
        scores.sort_by_key(|score| score.when);
        file.write(
            &results_as_csv(&scores, &[]).map_err(|error| Cause::Other(error.to_string()).in_file(&file))?,
            Writing::Over,
        )?;
        match read - scores.len() + faults.len() {
            0 => Ok(Message::ScoresExported(file).into()),
            refused => Err(Message::SomeExported { file, written: scores.len(), refused }),
        }
    })
}

/// Fills in the pack of each score that has none, from a pack that has a puzzle of the same title and shape. Version
/// 0.1 did not store a win's pack.
fn name_packs(scores: &mut [Score], library: &Library) {
    let packed = library.entries().iter().filter_map(|entry| Some((&entry.pack()?.cover.title, entry)));
    let packs: HashMap<_, _> = packed.map(|(pack, entry)| ((entry.shape(), entry.title().to_owned()), pack)).collect();
    for score in scores.iter_mut().filter(|score| score.pack.is_none()) {
        score.pack = packs.get(&(Some(score.shape), score.title.clone())).map(|&title| title.clone());
    }
}

/// Removes the scores from other computers whose pieces do not solve their figure.
fn keep_wins(scores: &mut Vec<Score>, library: &Library, effort: Effort<'_>) {
    let (defaults, total, mut done) = (&library.data.parameters, scores.len() as f64, 0.0);
    // Puzzles of one shape may have different tolerances, so a win counts if the referee of any of them accepts it.
    let (mut cached_shape, mut referees): (Option<ShapeKey>, Vec<Referee>) = (None, Vec::new());
    scores.sort_by_key(|score| score.shape.seed());
    scores.retain(|score| {
        done += 1.0;
        if !score.is_foreign || !effort.proceeds_at(done / total) {
            return true;
        }
        if cached_shape != Some(score.shape) {
            let entries =
                library.entries().iter().filter(|entry| !effort.is_over() && entry.shape() == Some(score.shape));
            referees = entries.flat_map(|entry| &entry.puzzle).map(|puzzle| Referee::new(puzzle, defaults)).collect();
            cached_shape = Some(score.shape);
        }
        let accepts = |referee: &Referee| score.is_accepted_by(referee);
        if referees.is_empty() { could_be_a_win(score, defaults) } else { referees.iter().any(accepts) }
    });
}
