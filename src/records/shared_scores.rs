//! Scores from everyone on this computer, and from a folder that other computers write to.

use std::collections::HashMap;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::json;
use super::player::{Player, read_all};
use crate::figure::ShapeKey;
use crate::format::{Cause, FileError};
use crate::game::Score;
use crate::model::{NameForms, Namesakes};
use crate::storage::{Place, Writing};

/// The subfolder of the shared folder that holds the scores. Whatever else the shared folder has is never read for
/// them.
const SCORES_FOLDER: &str = "tangram-scores";

/// Returns the scores of `players` and of the `shared` folder, for one `shape` or for all, without duplicates. Each
/// player has one name, which no other has. The scores are not verified.
pub fn scores_of(
    shape: Option<ShapeKey>,
    players: &[Player],
    shared: Option<&Place>,
    faults: &mut Vec<FileError>,
) -> Vec<Score> {
    let mut scores = scores_as_stored(shape, players, shared, faults);
    disambiguate_names(&mut scores);
    scores
}

/// Returns the scores as [`scores_of`] does, the oldest first, but leaves the names alone: two players may have the
/// same name, and one player may have several.
pub fn scores_as_stored(
    shape: Option<ShapeKey>,
    players: &[Player],
    shared: Option<&Place>,
    faults: &mut Vec<FileError>,
) -> Vec<Score> {
    let subfolder = shape.map(|shape| shape.to_string()).unwrap_or_default();
    let mut scores: Vec<Score> = Vec::new();
    for player in players {
        let folder = player.scores_folder().join(&subfolder);
        let (wins, id) = (read_all::<Score>(&folder, faults), player.shared_or_local_id());
        scores.extend(wins.map(|score| Score {
            player: player.settings.name.clone(),
            player_id: Some(id.clone()),
            ..score
        }));
    }
    if let Some(shared) = shared {
        let files = check_reachable(shared).and_then(|()| shared.join(SCORES_FOLDER).join(&subfolder).files("json", 1));
        for file in files.map_err(|fault| faults.push(fault)).unwrap_or_default() {
            let score = json::peek::<Score>(&file).map_err(|fault| faults.push(fault));
            scores.extend(score.map(|score| Score { is_foreign: true, ..score }));
        }
    }
    scores.retain(|score| shape.is_none_or(|shape| shape == score.shape));
    scores.sort_by_key(|score| (score.when, score.id));
    scores.dedup_by(|a, b| a.is_same(b));
    scores
}

/// Gives each player one name, and no two the same. A player of this computer has their present name,
/// and another the one of their latest win. Where names clash, those from elsewhere get a tag.
fn disambiguate_names(scores: &mut [Score]) {
    let identity = |score: &Score| {
        (score.player_id.clone(), score.player_id.is_none().then(|| NameForms::of(&score.player).folded))
    };
    let mut names: HashMap<_, (String, bool)> = HashMap::new();
    for score in scores.iter().filter(|score| score.is_foreign).chain(scores.iter().filter(|score| !score.is_foreign)) {
        names.insert(identity(score), (score.player.clone(), score.is_foreign));
    }
    let namesakes = Namesakes::among(names.values().map(|(name, _)| &**name));
    for score in scores {
        let (name, is_foreign) = &names[&identity(score)];
        score.player = if *is_foreign { namesakes.tagged(name, score.player_id.as_deref()) } else { name.clone() };
    }
}

/// Copies to the shared folder each of the players' scores that it lacks. New ids are drawn from `seed`.
pub fn share_scores(players: &[Player], shared: &Place, seed: u64) -> Result<(), FileError> {
    check_reachable(shared)?;
    let (mut outcome, mut random) = (Ok(()), Pcg64Mcg::seed_from_u64(seed));
    for player in players {
        let files = player.scores_folder().files("json", 1)?;
        let player_id = if files.is_empty() { None } else { Some(player.make_shared_id(random.random())?) };
        for file in files {
            let copy = shared.join(SCORES_FOLDER).join(file.name_within(&player.scores_folder()).unwrap_or_default());
            if !copy.exists()
                && let Ok(score) = json::peek::<Score>(&file)
            {
                let score = Score { player: player.settings.name.clone(), player_id: player_id.clone(), ..score };
                // If the name is taken, another copy of the game has shared it just now.
                outcome = outcome.and(copy.write_with(&json::to_bytes(&score), None, Writing::New).map(drop));
            }
            copy.grant_access_like(shared);
        }
    }
    outcome
}

/// Fails if the `shared` folder is missing. It is never created, since it may be on a drive that is not connected.
pub(super) fn check_reachable(shared: &Place) -> Result<(), FileError> {
    if shared.is_folder() { Ok(()) } else { Err(Cause::NoSharedFolder.in_file(shared)) }
}
