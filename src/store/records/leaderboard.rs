//! Scores from everyone on this computer, and from a folder that other computers write to.

use std::path::Path;

use super::player::read_all;
use super::{Player, Score, json};
use crate::format::FileError;
use crate::store::{ShapeKey, files};

/// The folder within the shared one, so that whatever else is there is never read.
const SCORES: &str = "tangram-scores";

/// Every score of one shape, or of all; each once, and not yet verified.
pub fn scores_of(
    shape: Option<ShapeKey>,
    players: &[Player],
    shared: Option<&Path>,
    faults: &mut Vec<FileError>,
) -> Vec<Score> {
    let within = shape.map(|shape| shape.to_string()).unwrap_or_default();
    let mut scores: Vec<Score> = Vec::new();
    for player in players {
        let folder = player.scores().join(&within);
        let own = read_all::<Score>(&folder, faults);
        scores.extend(own.map(|score| Score { player: player.settings.name.clone(), ..score }));
    }
    if let Some(shared) = shared {
        let paths = reachable(shared).and_then(|()| files::list(&shared.join(SCORES).join(&within), "json", 1));
        for path in paths.map_err(|fault| faults.push(fault)).unwrap_or_default() {
            let score = json::peek::<Score>(&path).map_err(|fault| faults.push(fault));
            scores.extend(score.map(|score| Score { is_foreign: true, ..score }));
        }
    }
    scores.retain(|score| shape.is_none_or(|shape| shape == score.shape));
    scores.sort_by_key(|score| (score.when, score.id));
    scores.dedup_by(|a, b| a.is_same(b));
    scores
}

/// Copies to the shared folder each of the players' scores that it lacks.
pub fn share_scores(players: &[Player], shared: &Path) -> Result<(), FileError> {
    reachable(shared)?;
    for player in players {
        let own = player.scores();
        for path in files::list(&own, "json", 1)? {
            let copy = shared.join(SCORES).join(path.strip_prefix(&own).unwrap_or(&path));
            if !files::exists(&copy)
                && let Ok(score) = json::peek::<Score>(&path)
            {
                let written = json::create(&copy, &Score { player: player.settings.name.clone(), ..score });
                // Another copy of the game may have shared it just now.
                written.or_else(|fault| if files::exists(&copy) { Ok(()) } else { Err(fault) })?;
            }
        }
    }
    Ok(())
}

/// The folder is never made, since it may be a drive that is not connected today.
fn reachable(shared: &Path) -> Result<(), FileError> {
    if files::is_folder(shared) {
        Ok(())
    } else {
        Err(FileError::new(shared.display(), "the shared folder is not there"))
    }
}
