//! Who is playing, and the keeping of their records.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::jobs::{Job, Services, finished};
use super::message::Message;
use super::sharing::BoardSharing;
use super::writer::Writer;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::game::{Attempt, Progress, Score};
use crate::model::Level;
use crate::protocol::Start;
use crate::records::{Change, Computer, Player, Records, Settings, share_scores};
use crate::storage::{Home, Place};

/// Characters in a player's name.
const LONGEST_NAME: usize = 40;

/// What a server may want to hear of.
#[derive(Clone, Debug)]
pub enum Played {
    Start(Start),
    Win(Score),
    Board(Attempt),
}

pub struct Roster {
    home: Home,
    services: Services,
    random: Pcg64Mcg,
    shared_folder: Option<Place>,
    site: String,
    /// Never empty.
    players: Vec<Player>,
    current: usize,
    progress: Progress,
    /// Counts the times that some puzzle may have become started or solved.
    revision: u64,
    loading: Option<Job<(Vec<Player>, Records)>>,
    /// Counts the times that the records have been read.
    pub(super) readings: u64,
    /// Since it was last taken, each with its player's id.
    pub(super) played: Vec<(String, Played)>,
    writer: Writer,
    sharing: Option<Job<Result<(), FileError>>>,
    is_sharing_due: bool,
    pub(super) boards: BoardSharing,
}

impl Roster {
    pub(super) fn load(home: &Home, services: &Services, seed: u64) -> Self {
        let mut faults = Vec::new();
        let computer = Computer::load(home).map_err(|fault| faults.push(fault)).unwrap_or_default();
        let players = Player::all(home, &mut faults);
        services.events.warn_of(faults, Message::File);
        let mut roster = Self {
            home: home.clone(),
            services: services.clone(),
            random: Pcg64Mcg::seed_from_u64(seed),
            shared_folder: computer.shared_folder.map(|folder| home.outside(&folder)),
            site: computer.site.unwrap_or_default(),
            current: players.iter().position(|player| player.id == computer.player).unwrap_or(0),
            players,
            progress: Progress::default(),
            revision: 0,
            loading: None,
            readings: 0,
            played: Vec::new(),
            writer: Writer::new(home, services, Message::NotSaved),
            sharing: None,
            is_sharing_due: true,
            boards: BoardSharing::default(),
        };
        roster.reload();
        roster
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self) -> &Player {
        &self.players[self.current]
    }

    /// That of the player with this name, in any case.
    pub(super) fn position_of(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| player.settings.name.to_lowercase() == name.to_lowercase())
    }

    pub fn settings(&self) -> &Settings {
        &self.player().settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub fn shared_folder(&self) -> Option<&Place> {
        self.shared_folder.as_ref()
    }

    pub fn is_own(&self, score: &Score) -> bool {
        !score.is_foreign && score.player == self.settings().name
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.loading.is_none()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    pub(super) fn random(&mut self) -> u64 {
        self.random.random()
    }

    /// Reads the player's records again, in the background, and looks for new players.
    pub(super) fn reload(&mut self) {
        let input = (self.home.clone(), self.player().clone());
        self.loading = Some(
            self.services
                .runner
                .start(input, |(home, player), _| (Player::all(&home, &mut Vec::new()), player.records())),
        );
    }

    pub(super) fn poll(&mut self) {
        self.writer.poll();
        if let Some((mut stored, records)) = finished(&mut self.loading) {
            stored.retain(|player| self.players.iter().all(|known| known.id != player.id));
            self.players.append(&mut stored);
            self.progress.take_in(&records.attempts, &records.scores);
            (self.revision, self.readings) = (self.revision + 1, self.readings + 1);
            self.services.events.warn_of(records.faults, Message::File);
        }
        if self.writer.pending().all(|change| !matches!(change, Change::Score(..)))
            && std::mem::take(&mut self.is_sharing_due)
        {
            let input = self.shared_folder.clone().map(|folder| (self.players.clone(), folder, self.random()));
            self.sharing = input.map(|input| {
                self.services.runner.start(input, |(players, folder, seed), _| share_scores(&players, &folder, seed))
            });
        }
        if let Some(Err(fault)) = finished(&mut self.sharing) {
            self.services.events.warn(Message::NotShared(fault));
        }
        if let Some(folder) = self.shared_folder.as_ref().filter(|_| self.writer.is_idle()) {
            self.boards.poll(&self.players, folder, || self.random.random(), &self.services);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        change(&mut self.players[self.current].settings);
        if *self.settings() != before {
            self.writer.push(Change::Settings(self.player().clone(), before));
        }
    }

    pub(super) fn set_shared_folder(&mut self, folder: Option<Place>) {
        self.writer.push(Change::SharedFolder(folder.as_ref().map(Place::to_string)));
        (self.shared_folder, self.is_sharing_due) = (folder, true);
        self.boards.note_all();
        self.poll();
    }

    /// The address that links lead to, as it was typed.
    pub fn site(&self) -> &str {
        &self.site
    }

    pub fn set_site(&mut self, site: String) {
        self.site.clone_from(&site);
        self.writer.push(Change::Site(site));
    }

    /// Takes the players and their settings as a backup has left them. Returns the index of the one to go on with:
    /// the one of that name, unless whoever is playing has won something.
    pub(super) fn adopt_stored(&mut self, name: &str) -> usize {
        for stored in Player::all(&self.home, &mut Vec::new()) {
            match self.players.iter_mut().find(|known| known.id == stored.id) {
                Some(known) => *known = stored,
                None => self.players.push(stored),
            }
        }
        self.position_of(name).filter(|_| self.progress.stars() == 0).unwrap_or(self.current)
    }

    pub fn remember_window(&mut self, size: [u32; 2]) {
        self.writer.push(Change::Window(size));
    }

    pub(super) fn switch_to(&mut self, index: usize) {
        (self.current, self.progress) = (index.min(self.players.len() - 1), Progress::default());
        self.revision += 1;
        self.writer.push(Change::LastPlayer(self.player().id.clone()));
        self.reload();
    }

    /// The name, tidied; or why it will not do.
    fn check_name(&self, name: &str, own: Option<usize>) -> Result<String, Message> {
        let name = name.replace(char::is_control, " ").trim().to_owned();
        if name.is_empty() {
            Err(Message::NoName)
        } else if name.chars().count() > LONGEST_NAME {
            Err(Message::LongName(LONGEST_NAME))
        } else if self
            .players
            .iter()
            .enumerate()
            .any(|(index, player)| Some(index) != own && player.settings.name.to_lowercase() == name.to_lowercase())
        {
            Err(Message::PlayerExists(name))
        } else {
            Ok(name)
        }
    }

    /// Returns the new player's index.
    pub(super) fn add(&mut self, name: &str) -> Result<usize, Message> {
        let name = self.check_name(name, None)?;
        // The first player has no folder until something is saved, and would vanish without one.
        self.writer.push(Change::Settings(self.player().clone(), self.settings().clone()));
        let index = self.players.partition_point(|player| player.settings.name.to_lowercase() < name.to_lowercase());
        self.players.insert(index, Player::create(&self.home, &name, &self.players)?);
        self.current += usize::from(index <= self.current);
        Ok(index)
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Message> {
        let name = self.check_name(name, Some(self.current))?;
        self.change_settings(|settings| settings.name = name);
        self.boards.note_all();
        Ok(())
    }

    /// Takes away a player other than the current one.
    pub fn remove(&mut self, index: usize) {
        if index < self.players.len() && index != self.current {
            self.writer.push(Change::Removal(self.players.remove(index)));
            self.current -= usize::from(index < self.current);
        }
    }

    pub(super) fn attempt(&self, shape: ShapeKey, level: Level) -> Option<Attempt> {
        let pending = self.writer.pending().filter_map(|change| match change {
            Change::Attempt(player, own, _)
                if (&player.id, own.shape, own.level) == (&self.player().id, shape, level) =>
            {
                Some(own)
            }
            _ => None,
        });
        let stored =
            || self.player().attempt(shape, level).map_err(|fault| self.services.events.warn(fault)).ok().flatten();
        pending.last().cloned().or_else(stored).map(|attempt| Attempt { shape, level, ..attempt })
    }

    pub(super) fn note(&mut self, played: Played) {
        self.played.push((self.player().id.clone(), played));
    }

    /// Takes in what the player has done on another device, where it is not known here or is later.
    pub(super) fn adopt(&mut self, wins: Vec<Score>, boards: Vec<Attempt>) {
        for win in wins {
            if !self.progress.scores().iter().any(|own| own.is_same(&win)) {
                self.save_score(Score { player: self.settings().name.clone(), ..win });
            }
        }
        for board in boards {
            if self.attempt(board.shape, board.level).is_none_or(|own| board.is_later_than(&own)) {
                self.save_attempt(board, 0.0);
            }
        }
    }

    /// `added` is the time spent since it was last saved.
    pub(super) fn save_attempt(&mut self, attempt: Attempt, added: f64) {
        let before = self.progress.state(Some(attempt.shape));
        self.progress.note_attempt(&attempt, !attempt.pieces.is_empty());
        self.revision += u64::from(before != self.progress.state(Some(attempt.shape)));
        self.boards.note(attempt.shape);
        self.note(Played::Board(attempt.clone()));
        self.writer.push(Change::Attempt(self.player().clone(), attempt, added));
    }

    pub(super) fn save_score(&mut self, score: Score) {
        self.progress.note_score(&score);
        self.note(Played::Win(score.clone()));
        self.writer.push(Change::Score(self.player().clone(), score));
        (self.revision, self.is_sharing_due) = (self.revision + 1, true);
        self.poll();
    }
}
