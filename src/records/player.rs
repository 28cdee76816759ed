//! One player's folder: `player.json`, `id.json`, `boards/`, `scores/` and `handed-in/`.

use serde::de::DeserializeOwned;

use super::json;
use super::settings::{PlayerId, Settings};
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::{Cause, FileError};
use crate::game::{Attempt, Score};
use crate::language::tr;
use crate::model::Level;
use crate::storage::{FileKind, Home, Place, Writing, file_stem, free_place, numbered};

/// The name that is stored for a player who has not given one. It is part of the stored format, in any language.
const DEFAULT_NAME: &str = "Player 1";
/// The name that is stored, in any language, for the player who is created when every other player is a pupil.
pub const GUEST: &str = "Guest";

/// Returns the name to show for a player's stored `name`. Those that the app gives are put into the current language.
pub fn shown_name(name: &str) -> &str {
    match name {
        DEFAULT_NAME => tr!("app-first-player"),
        GUEST => tr!("app-guest"),
        name => name,
    }
}

pub(super) const SETTINGS_FILE: &str = "player.json";
pub(super) const IDENTITY_FILE: &str = "id.json";

#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Identity {
    pub id: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub settings: Settings,
    pub(super) folder: Place,
}

/// A player's stored attempts and scores. The attempts are without their layouts.
#[derive(Debug, Default)]
pub struct Records {
    /// Each attempt, and whether any piece has been moved in it.
    pub attempts: Vec<(Attempt, bool)>,
    pub scores: Vec<Score>,
    pub faults: Vec<FileError>,
}

impl Player {
    /// Reads all players on this computer, sorted by name. If there are none, returns one default player who is not
    /// stored yet.
    pub fn all(home: &Home, faults: &mut Vec<FileError>) -> Vec<Self> {
        let folders =
            home.join("players").list().unwrap_or_default().into_iter().filter(|(_, kind)| *kind == FileKind::Folder);
        let mut load = |id: String| {
            let mut player = Self::named(home, &id, &id);
            match json::read::<Settings>(&player.folder.join(SETTINGS_FILE)) {
                Ok(Some(settings)) if !settings.name.is_empty() => player.settings = settings,
                other => faults.extend(other.err()),
            }
            player
        };
        let mut players: Vec<Self> = folders.map(|(folder, _)| load(folder.name())).collect();
        players.sort_by_key(|player| player.settings.name.to_lowercase());
        if players.is_empty() {
            players.push(Self::named(home, &file_stem(DEFAULT_NAME), DEFAULT_NAME));
        }
        players
    }

    fn named(home: &Home, id: &str, name: &str) -> Self {
        let settings = Settings { name: name.to_owned(), ..Settings::default() };
        Self { id: PlayerId(id.to_owned()), settings, folder: home.join("players").join(id) }
    }

    /// Stores a new player in a new folder. Its id differs from those of `others`, who may not be stored yet.
    pub fn create(home: &Home, name: &str, others: &[Self]) -> Result<Self, FileError> {
        for id in numbered(&file_stem(name)).filter(|id| others.iter().all(|other| other.id.0 != *id)) {
            let player = Self::named(home, &id, name);
            if player
                .folder
                .create_folder(&[(SETTINGS_FILE.to_owned(), json::to_bytes(&player.settings))], Effort::UNLIMITED)?
            {
                return Ok(player);
            }
        }
        Err(Cause::NoFreeName.in_file(name))
    }

    /// Removes the player by renaming their folder to a hidden one, which can be restored by hand.
    pub(super) fn remove(&self) -> Result<(), FileError> {
        let hidden = free_place(&self.folder.folder(), &format!(".{}", self.id.0), "removed", |_| false);
        if self.folder.exists() { hidden.expect_free(self.folder.move_to(&hidden)) } else { Ok(()) }
    }

    /// Saves the settings that have changed since `before`, leaving those that another copy changed.
    pub(super) fn save(&self, before: &Settings) -> Result<(), FileError> {
        json::update::<Settings>(&self.folder.join(SETTINGS_FILE), |record| {
            json::merge(record, Some(before), &self.settings);
        })
    }

    pub fn attempt(&self, shape: ShapeKey, level: Level) -> Result<Option<Attempt>, FileError> {
        json::read(&self.attempt_file(shape, level))
    }

    /// Returns the player's attempts at `shape`, one for each level that has a readable one.
    pub fn boards(&self, shape: ShapeKey) -> impl Iterator<Item = Attempt> {
        Level::ALL.into_iter().filter_map(move |level| json::peek(&self.attempt_file(shape, level)).ok())
    }

    /// Saves `attempt`. The stored time spent grows by `added` seconds, and to at least `attempt.spent`, so that the
    /// times of two running copies of the game add up.
    pub(super) fn save_attempt(&self, attempt: &Attempt, added: f64) -> Result<(), FileError> {
        json::update::<Attempt>(&self.attempt_file(attempt.shape, attempt.level), |record| {
            let spent = record["spent"].as_f64().map_or(attempt.spent, |spent| attempt.spent.max(spent + added));
            json::merge(record, None, &Attempt { spent, ..attempt.clone() });
        })
    }

    fn attempt_file(&self, shape: ShapeKey, level: Level) -> Place {
        self.folder.join("boards").join(format!("{shape}-{}.json", level.key()))
    }

    pub(super) fn save_score(&self, score: &Score) -> Result<(), FileError> {
        let name = format!("{}-{}-{:08x}.json", score.level.key(), score.when.strftime("%Y%m%d%H%M%S"), score.id);
        self.scores_folder().join(score.shape.to_string()).join(name).write(&json::to_bytes(score), Writing::New)
    }

    /// The id that identifies the player across computers. It exists once a score has been shared or a backup made.
    pub fn shared_id(&self) -> Option<String> {
        json::peek::<Identity>(&self.folder.join(IDENTITY_FILE)).ok().map(|identity| identity.id)
    }

    /// The player's shared id, or else their id on this computer.
    pub fn shared_or_local_id(&self) -> String {
        self.shared_id().unwrap_or_else(|| self.id.0.clone())
    }

    /// Whether the player has been given a name other than the default.
    pub fn is_named(&self) -> bool {
        self.settings.name != DEFAULT_NAME
    }

    /// Returns the player's shared id. If there is none yet, it is made from `random` and stored.
    pub fn make_shared_id(&self, random: u64) -> Result<String, FileError> {
        let file = self.folder.join(IDENTITY_FILE);
        if let Ok(Some(Identity { id })) = json::read(&file) {
            return Ok(id);
        }
        // Where another copy of the game has just made one, that one holds.
        let made = file.write(&json::to_bytes(&Identity { id: format!("{random:016x}") }), Writing::New);
        json::peek::<Identity>(&file).map(|identity| identity.id).map_err(|fault| made.err().unwrap_or(fault))
    }

    pub(super) fn scores_folder(&self) -> Place {
        self.folder.join("scores")
    }

    pub fn records(&self) -> Records {
        let mut records = Records::default();
        for mut attempt in read_all::<Attempt>(&self.folder.join("boards"), &mut records.faults) {
            let is_started = !std::mem::take(&mut attempt.pieces).is_empty();
            records.attempts.push((attempt, is_started));
        }
        records.scores = self.wins(&mut records.faults);
        records
    }

    /// Reads the player's wins of `shape` alone. A file that cannot be read is left out, since [`Self::records`]
    /// reports it.
    pub fn wins_of(&self, shape: ShapeKey) -> Vec<Score> {
        read_all(&self.scores_folder().join(shape.to_string()), &mut Vec::new()).collect()
    }

    pub fn wins(&self, faults: &mut Vec<FileError>) -> Vec<Score> {
        read_all(&self.scores_folder(), faults)
            .map(|score| Score { player: self.settings.name.clone(), ..score })
            .collect()
    }
}

pub(super) fn read_all<T: DeserializeOwned>(folder: &Place, faults: &mut Vec<FileError>) -> impl Iterator<Item = T> {
    let files = folder.files("json", 1).map_err(|fault| faults.push(fault)).unwrap_or_default();
    files.into_iter().filter_map(|file| json::read(&file).map_err(|fault| faults.push(fault)).ok().flatten())
}
