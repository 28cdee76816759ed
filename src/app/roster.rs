//! Who is playing, and the keeping of their records. A disk that fails never stops the game.

use std::path::{Path, PathBuf};

use super::Progress;
use crate::app::{Job, Notices, Runner, finished};
use crate::format::FileError;
use crate::model::Level;
use crate::store::records::{Attempt, Computer, Player, Records, Score, Settings, share_scores};
use crate::store::{Home, ShapeKey};

/// Characters in a player's name.
const LONGEST_NAME: usize = 40;
const MOST_RECENT: usize = 6;

pub struct Roster {
    home: Home,
    runner: Runner,
    computer: Computer,
    /// Never empty.
    players: Vec<Player>,
    current: usize,
    progress: Progress,
    /// Counts the changes to `progress`.
    revision: u64,
    loading: Option<Job<Records>>,
    sharing: Option<Job<Result<(), FileError>>>,
    /// What the disk refused, by whose it is. It is offered again with each later save.
    unsaved_attempts: Vec<(Player, Attempt, f64)>,
    unsaved_scores: Vec<(Player, Score)>,
    /// The last save failed, and the player has been told.
    is_failing: bool,
}

impl Roster {
    pub fn load(home: &Home, runner: &Runner, notices: &mut Notices) -> Self {
        let mut faults = Vec::new();
        let computer = Computer::load(home).map_err(|fault| faults.push(fault)).unwrap_or_default();
        let players = Player::all(home, &mut faults);
        notices.warn_of(&faults);
        let mut roster = Self {
            home: home.clone(),
            runner: runner.clone(),
            current: players.iter().position(|player| player.id == computer.player).unwrap_or(0),
            computer,
            players,
            progress: Progress::default(),
            revision: 0,
            loading: None,
            sharing: None,
            unsaved_attempts: Vec::new(),
            unsaved_scores: Vec::new(),
            is_failing: false,
        };
        roster.reload();
        roster.share();
        roster
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self) -> &Player {
        &self.players[self.current]
    }

    pub fn settings(&self) -> &Settings {
        &self.player().settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn shared_folder(&self) -> Option<&PathBuf> {
        self.computer.shared_folder.as_ref()
    }

    /// Reads the player's records again, in the background, and looks for new players.
    pub fn reload(&mut self) {
        let stored = Player::all(&self.home, &mut Vec::new());
        let is_new = |player: &Player| self.players.iter().all(|known| known.id != player.id);
        self.players.extend(stored.into_iter().filter(is_new).collect::<Vec<_>>());
        let player = self.player().clone();
        self.loading = Some(self.runner.start(move |_| player.records()));
    }

    pub fn poll(&mut self, notices: &mut Notices) {
        if let Some(records) = finished(&mut self.loading) {
            self.progress.take_in(&records);
            self.revision += 1;
            notices.warn_of(&records.faults);
        }
        if let Some(Err(fault)) = finished(&mut self.sharing) {
            notices.warn(format_args!("{fault}. Your scores are kept, and will be shared later."));
        }
    }

    pub fn change_settings(&mut self, notices: &mut Notices, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        change(&mut self.players[self.current].settings);
        if *self.settings() != before {
            self.report(self.player().save(&before), notices);
        }
    }

    fn change_computer(&mut self, notices: &mut Notices, change: impl FnOnce(&mut Computer)) {
        let before = self.computer.clone();
        change(&mut self.computer);
        self.report(self.computer.save(&self.home, &before), notices);
    }

    pub fn set_shared_folder(&mut self, folder: Option<PathBuf>, notices: &mut Notices) {
        self.change_computer(notices, |computer| computer.shared_folder = folder);
        self.share();
    }

    pub fn recent_files(&self) -> &[String] {
        &self.computer.recent_files
    }

    pub fn note_recent(&mut self, path: &Path, notices: &mut Notices) {
        let Some(path) = path.to_str() else { return };
        self.computer.recent_files = Computer::load(&self.home).unwrap_or_default().recent_files;
        self.change_computer(notices, |Computer { recent_files, .. }| {
            recent_files.retain(|known| known != path);
            recent_files.insert(0, path.to_owned());
            recent_files.truncate(MOST_RECENT);
        });
    }

    fn share(&mut self) {
        let players = self.players.clone();
        let start = |folder: PathBuf| self.runner.start(move |_| share_scores(&players, &folder));
        self.sharing = self.computer.shared_folder.clone().map(start);
    }

    pub fn switch_to(&mut self, index: usize, notices: &mut Notices) {
        (self.current, self.progress) = (index.min(self.players.len() - 1), Progress::default());
        self.revision += 1;
        let id = self.player().id.clone();
        self.change_computer(notices, |computer| computer.player = id);
        self.reload();
    }

    /// The name, tidied; or why it will not do.
    fn check_name(&self, name: &str, own: Option<usize>) -> Result<String, String> {
        let name = name.replace(char::is_control, " ").trim().to_owned();
        if name.is_empty() {
            Err("Type a name first.".to_owned())
        } else if name.chars().count() > LONGEST_NAME {
            Err(format!("A name can have up to {LONGEST_NAME} characters."))
        } else if self
            .players
            .iter()
            .enumerate()
            .any(|(index, player)| Some(index) != own && player.settings.name.to_lowercase() == name.to_lowercase())
        {
            Err(format!("There is a player called {name} already."))
        } else {
            Ok(name)
        }
    }

    /// Returns the new player's index.
    pub fn add(&mut self, name: &str) -> Result<usize, String> {
        let name = self.check_name(name, None)?;
        // The first player has no folder until something is saved, and would vanish without one.
        let added = self.player().save(self.settings()).and_then(|()| Player::create(&self.home, &name));
        let index = self.players.partition_point(|player| player.settings.name.to_lowercase() < name.to_lowercase());
        self.players.insert(index, added.map_err(|fault| fault.to_string())?);
        self.current += usize::from(index <= self.current);
        Ok(index)
    }

    pub fn rename(&mut self, name: &str, notices: &mut Notices) -> Result<(), String> {
        let name = self.check_name(name, Some(self.current))?;
        self.change_settings(notices, |settings| settings.name = name);
        Ok(())
    }

    /// Takes away a player other than the current one.
    pub fn remove(&mut self, index: usize, notices: &mut Notices) {
        match self.players.get(index).filter(|_| index != self.current).map(Player::remove) {
            Some(Ok(())) => {
                self.players.remove(index);
                self.current -= usize::from(index < self.current);
            }
            Some(Err(fault)) => notices.warn(fault),
            None => {}
        }
    }

    fn unsaved_index(&self, shape: ShapeKey, level: Level) -> Option<usize> {
        let is_it = |(player, attempt, _): &(Player, Attempt, f64)| {
            player.id == self.player().id && (attempt.shape, attempt.level) == (shape, level)
        };
        self.unsaved_attempts.iter().position(is_it)
    }

    pub fn attempt(&self, shape: ShapeKey, level: Level, notices: &mut Notices) -> Option<Attempt> {
        let unsaved = self.unsaved_index(shape, level).map(|index| self.unsaved_attempts[index].1.clone());
        let stored = || self.player().attempt(shape, level).map_err(|fault| notices.warn(fault)).ok().flatten();
        unsaved.or_else(stored).map(|attempt| Attempt { shape, level, ..attempt })
    }

    /// `added` is the time spent since it was last saved.
    pub fn save_attempt(&mut self, attempt: Attempt, added: f64, notices: &mut Notices) {
        self.progress.note_attempt(&attempt, !attempt.pieces.is_empty());
        let earlier = self.unsaved_index(attempt.shape, attempt.level).map(|index| self.unsaved_attempts.remove(index));
        self.unsaved_attempts.push((self.player().clone(), attempt, added + earlier.map_or(0.0, |earlier| earlier.2)));
        self.flush(notices);
    }

    pub fn save_score(&mut self, score: Score, notices: &mut Notices) {
        self.progress.note_score(&score);
        self.unsaved_scores.push((self.player().clone(), score));
        self.flush(notices);
    }

    fn flush(&mut self, notices: &mut Notices) {
        let (mut outcome, scores) = (Ok(()), self.unsaved_scores.len());
        let mut failed = |saved: Result<(), FileError>| saved.map_err(|fault| outcome = Err(fault)).is_err();
        self.unsaved_scores.retain(|(player, score)| failed(player.save_score(score)));
        self.unsaved_attempts.retain(|(player, attempt, added)| failed(player.save_attempt(attempt, *added)));
        self.revision += 1;
        self.report(outcome, notices);
        if self.unsaved_scores.len() < scores {
            self.share();
        }
    }

    fn report(&mut self, saved: Result<(), FileError>, notices: &mut Notices) {
        let was_failing = std::mem::replace(&mut self.is_failing, saved.is_err());
        if let (Err(fault), false) = (saved, was_failing) {
            notices.warn(format_args!("{fault}. You can play on; saving is tried again with each move."));
        }
    }
}
