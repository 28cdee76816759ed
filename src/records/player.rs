//! One player's folder: `player.json`, `id.json`, `boards/` and `scores/`.

use std::fs;
use std::hash::{BuildHasher as _, RandomState};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::{Attempt, Score, Settings, json};
use crate::format::FileError;
use crate::model::Level;
use crate::store::files::{self, io_error};
use crate::store::{Home, ShapeKey, file_stem, free_path};

const FIRST_NAME: &str = "Player 1";
const SETTINGS: &str = "player.json";
const IDENTITY: &str = "id.json";

#[derive(serde::Serialize, serde::Deserialize)]
struct Identity {
    id: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The name of the folder. It stays when the player is renamed.
    pub id: String,
    pub settings: Settings,
    folder: PathBuf,
}

/// All that a player has done, without the arrangements.
#[derive(Debug, Default)]
pub struct Records {
    /// Each with whether any piece has been moved.
    pub attempts: Vec<(Attempt, bool)>,
    pub scores: Vec<Score>,
    pub faults: Vec<FileError>,
}

impl Player {
    /// Everyone on this computer, by name. Before anyone has played there is one, not yet stored.
    pub fn all(home: &Home, faults: &mut Vec<FileError>) -> Vec<Self> {
        let entries = fs::read_dir(home.join("players")).into_iter().flatten().flatten();
        let ids =
            entries.filter(|entry| entry.path().is_dir()).filter_map(|entry| entry.file_name().into_string().ok());
        let load = |id: String| {
            let mut player = Self::named(home, &id, &id);
            match json::read::<Settings>(&player.folder.join(SETTINGS)) {
                Ok(Some(settings)) if !settings.name.is_empty() => player.settings = settings,
                other => faults.extend(other.err()),
            }
            player
        };
        let mut players: Vec<Self> = ids.filter(|id| !id.starts_with('.')).map(load).collect();
        players.sort_by_key(|player| player.settings.name.to_lowercase());
        if players.is_empty() {
            players.push(Self::named(home, &file_stem(FIRST_NAME), FIRST_NAME));
        }
        players
    }

    fn named(home: &Home, id: &str, name: &str) -> Self {
        let settings = Settings { name: name.to_owned(), ..Settings::default() };
        Self { id: id.to_owned(), settings, folder: home.join("players").join(id) }
    }

    /// A new player, in a folder that nobody else has.
    pub fn create(home: &Home, name: &str) -> Result<Self, FileError> {
        let (players, stem) = (home.join("players"), file_stem(name));
        let failed = |error: std::io::Error| io_error(&players, "cannot be written", &error);
        fs::create_dir_all(&players).map_err(failed)?;
        let mut number = 1;
        loop {
            let player = Self::named(home, &if number == 1 { stem.clone() } else { format!("{stem}-{number}") }, name);
            match fs::create_dir(&player.folder) {
                Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => number += 1,
                made => return made.map_err(failed).and_then(|()| player.save(&player.settings)).map(|()| player),
            }
        }
    }

    /// Moves the folder out of sight, from where it can be brought back by hand.
    pub fn remove(&self) -> Result<(), FileError> {
        let hidden =
            free_path(self.folder.parent().unwrap_or(&self.folder), &format!(".{}", self.id), "removed", |_| false);
        match fs::rename(&self.folder, hidden) {
            Err(error) if files::exists(&self.folder) => Err(io_error(&self.folder, "cannot be moved", &error)),
            _ => Ok(()),
        }
    }

    /// Saves the settings that have changed since `before`, leaving those that another copy changed.
    pub fn save(&self, before: &Settings) -> Result<(), FileError> {
        json::update::<Settings>(&self.folder.join(SETTINGS), |record| {
            json::merge(record, Some(before), &self.settings);
        })
    }

    pub fn attempt(&self, shape: ShapeKey, level: Level) -> Result<Option<Attempt>, FileError> {
        json::read(&self.attempt_path(shape, level))
    }

    /// Of `attempt.spent`, only the `added` seconds are taken, so that two copies' times add up.
    pub fn save_attempt(&self, attempt: &Attempt, added: f64) -> Result<(), FileError> {
        json::update::<Attempt>(&self.attempt_path(attempt.shape, attempt.level), |record| {
            let spent = record["spent"].as_f64().map_or(attempt.spent, |spent| attempt.spent.max(spent + added));
            json::merge(record, None, &Attempt { spent, ..attempt.clone() });
        })
    }

    fn attempt_path(&self, shape: ShapeKey, level: Level) -> PathBuf {
        self.folder.join("boards").join(format!("{shape}-{}.json", level.name().to_lowercase()))
    }

    pub fn save_score(&self, score: &Score) -> Result<(), FileError> {
        json::create(&self.scores().join(score.file()), score)
    }

    /// What the player goes by among those of other computers, once a score has been shared.
    pub fn shared_id(&self) -> Option<String> {
        json::peek::<Identity>(&self.folder.join(IDENTITY)).ok().map(|identity| identity.id)
    }

    pub(super) fn make_shared_id(&self) -> Result<String, FileError> {
        let path = self.folder.join(IDENTITY);
        if let Ok(Some(Identity { id })) = json::read(&path) {
            return Ok(id);
        }
        // Where another copy of the game has just made one, that one holds.
        let made = json::create(&path, &Identity { id: format!("{:016x}", RandomState::new().hash_one(&path)) });
        json::peek::<Identity>(&path).map(|identity| identity.id).map_err(|fault| made.err().unwrap_or(fault))
    }

    pub(super) fn scores(&self) -> PathBuf {
        self.folder.join("scores")
    }

    pub fn records(&self) -> Records {
        let mut records = Records::default();
        for mut attempt in read_all::<Attempt>(&self.folder.join("boards"), &mut records.faults) {
            let is_started = !std::mem::take(&mut attempt.pieces).is_empty();
            records.attempts.push((attempt, is_started));
        }
        for score in read_all::<Score>(&self.scores(), &mut records.faults) {
            records.scores.push(Score {
                pieces: super::Layout::default(),
                player: self.settings.name.clone(),
                ..score
            });
        }
        records
    }
}

pub(super) fn read_all<T: DeserializeOwned>(folder: &Path, faults: &mut Vec<FileError>) -> impl Iterator<Item = T> {
    let paths = files::list(folder, "json", 1).map_err(|fault| faults.push(fault)).unwrap_or_default();
    paths.into_iter().filter_map(|path| json::read(&path).map_err(|fault| faults.push(fault)).ok().flatten())
}
