//! Scores from everyone on this computer, and from a folder that other computers write to.

use std::collections::HashMap;
use std::path::Path;

use super::player::read_all;
use super::{Player, Score, json};
use crate::format::FileError;
use crate::store::{ShapeKey, files};

/// The folder within the shared one, so that whatever else is there is never read.
const SCORES: &str = "tangram-scores";
/// Letters of a player's id that follow a name that another has too.
const TAG: usize = 5;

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
        let (own, id) = (read_all::<Score>(&folder, faults), player.shared_id().unwrap_or_else(|| player.id.clone()));
        scores.extend(own.map(|score| Score {
            player: player.settings.name.clone(),
            player_id: Some(id.clone()),
            ..score
        }));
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
    name_apart(&mut scores);
    scores
}

/// Gives each player one name, and no two the same. A player of this computer has their present name,
/// and another the one of their latest win. Where names clash, those from elsewhere get a tag.
fn name_apart(scores: &mut [Score]) {
    let identity =
        |score: &Score| (score.player_id.clone(), score.player_id.is_none().then(|| score.player.to_lowercase()));
    let mut names: HashMap<_, (String, bool)> = HashMap::new();
    for score in scores.iter().filter(|score| score.is_foreign).chain(scores.iter().filter(|score| !score.is_foreign)) {
        names.insert(identity(score), (score.player.clone(), score.is_foreign));
    }
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for (name, _) in names.values() {
        *bearers.entry(name.to_lowercase()).or_default() += 1;
    }
    for score in scores {
        let (name, is_foreign) = &names[&identity(score)];
        let tag: String = score.player_id.as_ref().map_or("elsewhere".to_owned(), |id| id.chars().take(TAG).collect());
        let is_tagged = *is_foreign && bearers[&name.to_lowercase()] > 1;
        score.player = if is_tagged { format!("{name} ({tag})") } else { name.clone() };
    }
}

/// Copies to the shared folder each of the players' scores that it lacks.
pub fn share_scores(players: &[Player], shared: &Path) -> Result<(), FileError> {
    reachable(shared)?;
    let mut outcome = Ok(());
    for player in players {
        let own = player.scores();
        let paths = files::list(&own, "json", 1)?;
        let player_id = if paths.is_empty() { None } else { Some(player.make_shared_id()?) };
        for path in paths {
            let copy = shared.join(SCORES).join(path.strip_prefix(&own).unwrap_or(&path));
            if !files::exists(&copy)
                && let Ok(score) = json::peek::<Score>(&path)
            {
                let score = Score { player: player.settings.name.clone(), player_id: player_id.clone(), ..score };
                // Another copy of the game may have shared it just now.
                let written =
                    json::create(&copy, &score).or_else(|fault| files::exists(&copy).then_some(()).ok_or(fault));
                outcome = outcome.and(written);
            }
            // A link that someone has put there must not open up what it leads to.
            let within: Vec<&Path> = copy.ancestors().take_while(|&inner| inner != shared).collect();
            within.into_iter().rev().take_while(|inner| !inner.is_symlink()).for_each(|inner| open_like(inner, shared));
        }
    }
    outcome
}

/// Lets every account that can use the shared folder use this file or folder in it, whatever the umask
/// of the account that made it. Only that account can, and only on a disk that has permissions.
#[cfg(unix)]
fn open_like(path: &Path, shared: &Path) {
    use std::fs;
    use std::os::unix::fs::{MetadataExt as _, PermissionsExt as _, lchown};

    let (Ok(own), Ok(model)) = (fs::symlink_metadata(path), fs::metadata(shared)) else { return };
    let mode = own.mode() | model.mode() & if own.is_dir() { 0o3077 } else { 0o044 };
    if own.gid() != model.gid() {
        let _ = lchown(path, None, Some(model.gid()));
    }
    if mode != own.mode() {
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode));
    }
}

/// Elsewhere a new file inherits its folder's rights.
#[cfg(not(unix))]
fn open_like(_path: &Path, _shared: &Path) {}

/// The folder is never made, since it may be a drive that is not connected today.
fn reachable(shared: &Path) -> Result<(), FileError> {
    if files::is_folder(shared) {
        Ok(())
    } else {
        Err(FileError::new(shared.display(), "the shared folder is not there"))
    }
}
