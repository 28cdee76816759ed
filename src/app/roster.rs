//! The players of this device, which of them is playing, and the reading and saving of their records.

use std::collections::HashSet;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::jobs::{Job, Services, finished};
use super::message::Message;
use super::sharing::BoardSharing;
use super::writer::Writer;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::game::{Attempt, Progress, Score};
use crate::library::{Collection, Library};
use crate::model::{Level, MAX_NAME_CHARS, PackId, is_same_name, tidy_name};
use crate::protocol::{HandIn, Start};
use crate::records::{
    Change, Computer, GUEST, Membership, MembershipKey, Player, PlayerId, Records, Settings, rehome_memberships,
    share_scores,
};
use crate::storage::{Home, Place};

/// Something that a player has done, which may have to be sent to their class's server.
#[derive(Clone, Debug)]
pub enum Played {
    Start(Start),
    Win(Score),
    Board(Attempt),
    Figure(HandIn),
}

pub struct Roster {
    home: Home,
    services: Services,
    random: Pcg64Mcg,
    shared_folder: Option<Place>,
    site: String,
    /// All the players of this device. There is always at least one.
    players: Vec<Player>,
    /// The index of the player who is playing.
    current: usize,
    /// The players who are pupils of a class. A pupil is never looked up by name, and may have the same name as
    /// anybody.
    pupils: HashSet<PlayerId>,
    /// The ids of the packs of the current player's class, the oldest first.
    class_packs: Vec<PackId>,
    /// The ids of the packs of the current player's class that are only for other pupils.
    withheld_packs: Vec<PackId>,
    /// The players who have been removed in this run. A background read that began earlier may still return them.
    removed: HashSet<PlayerId>,
    progress: Progress,
    /// A counter that goes up whenever a puzzle may have become started, given up or solved, or the class's packs
    /// change.
    revision: u64,
    loading: Option<Job<(Vec<Player>, Records)>>,
    /// How many times a read of the player's records has finished.
    pub(super) readings: u64,
    /// What has been played since this list was last emptied, each item with the id of its player.
    pub(super) played: Vec<(PlayerId, Played)>,
    writer: Writer,
    /// The job that copies the scores to the shared folder.
    score_sharing: Option<Job<Result<(), FileError>>>,
    /// Whether the scores have yet to be copied to the shared folder.
    are_scores_due: bool,
    pub(super) boards: BoardSharing,
}

impl Roster {
    pub(super) fn load(home: &Home, services: &Services, seed: u64) -> Self {
        let mut faults = Vec::new();
        let computer = Computer::load(home).map_err(|fault| faults.push(fault)).unwrap_or_default();
        faults.extend(rehome_memberships(home).err());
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
            pupils: HashSet::new(),
            class_packs: Vec::new(),
            withheld_packs: Vec::new(),
            removed: HashSet::new(),
            progress: Progress::default(),
            revision: 0,
            loading: None,
            readings: 0,
            played: Vec::new(),
            writer: Writer::new(home, services, Message::NotSaved),
            score_sharing: None,
            are_scores_due: true,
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

    pub fn index_of(&self, id: &PlayerId) -> Option<usize> {
        self.players.iter().position(|player| player.id == *id)
    }

    /// Returns the index of the player who is called `name`, pupils aside.
    pub(super) fn position_of(&self, name: &str) -> Option<usize> {
        self.players
            .iter()
            .position(|player| !self.pupils.contains(&player.id) && is_same_name(&player.settings.name, name))
    }

    /// Whether it is still unknown who is playing.
    pub(super) fn is_unnamed(&self) -> bool {
        !self.player().is_named() && !self.pupils.contains(&self.player().id)
    }

    pub(super) fn class_packs(&self) -> &[PackId] {
        &self.class_packs
    }

    /// The packs in `library` that the current player's teacher has given only to other pupils of a shared device.
    pub(super) fn withheld_packs(&self, library: &Library) -> Vec<Collection> {
        let packs = self.withheld_packs.iter().filter_map(|id| library.pack_with_id(id));
        packs.map(|pack| Collection::Pack(pack.name.clone())).collect()
    }

    /// Notes which players are pupils, from the memberships in `pupils`, and gives each the name that their class uses.
    pub(super) fn follow_pupils<'a>(&mut self, pupils: impl Iterator<Item = &'a Membership>) {
        let (mut class_packs, mut withheld): (&[PackId], &[PackId]) = (&[], &[]);
        self.pupils.clear();
        for (pupil, id) in pupils.filter_map(|pupil| Some((pupil, pupil.player.as_ref()?))) {
            let Some(index) = self.index_of(id) else { continue };
            self.pupils.insert(id.clone());
            if self.players[index].settings.name != pupil.name {
                self.change_settings_of(index, |settings| settings.name.clone_from(&pupil.name));
            }
            if index == self.current {
                (class_packs, withheld) = (&pupil.editions, &pupil.withheld);
            }
        }
        if self.class_packs != class_packs || self.withheld_packs != withheld {
            (self.class_packs, self.withheld_packs) = (class_packs.to_vec(), withheld.to_vec());
            self.revision += 1;
        }
    }

    /// Returns the index of a player who is not a pupil, to play as when nobody has signed in. One is created if need
    /// be.
    pub(super) fn guest(&mut self) -> Result<usize, Message> {
        let others = self.players.iter().enumerate().filter(|(_, player)| !self.pupils.contains(&player.id));
        match others.min_by_key(|(_, player)| player.is_named() && player.settings.name != GUEST) {
            Some((index, _)) => Ok(index),
            None => self.add(GUEST),
        }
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

    pub(super) fn is_loaded(&self) -> bool {
        self.loading.is_none()
    }

    /// Whether every change to the records has been written, or has at least been tried.
    pub(super) fn is_idle(&self) -> bool {
        self.writer.is_idle()
    }

    pub(super) fn random(&mut self) -> u64 {
        self.random.random()
    }

    /// Reads the player's records again, in the background, and looks for new players.
    pub(super) fn reload(&mut self) {
        let (home, player) = (self.home.clone(), self.player().clone());
        self.loading =
            Some(self.services.runner.start(move |_| (Player::all(&home, &mut Vec::new()), player.records())));
    }

    pub(super) fn poll(&mut self) {
        self.writer.poll();
        if let Some((mut stored, records)) = finished(&mut self.loading) {
            stored.retain(|player| self.index_of(&player.id).is_none() && !self.removed.contains(&player.id));
            self.players.append(&mut stored);
            self.progress.take_in(&records.attempts, &records.scores);
            (self.revision, self.readings) = (self.revision + 1, self.readings + 1);
            self.services.events.warn_of(records.faults, Message::File);
        }
        if self.writer.pending().all(|change| !matches!(change, Change::Score(..)))
            && std::mem::take(&mut self.are_scores_due)
        {
            let input = self.shared_folder.clone().map(|folder| (self.players.clone(), folder, self.random()));
            self.score_sharing = input.map(|(players, folder, seed)| {
                self.services.runner.start(move |_| share_scores(&players, &folder, seed))
            });
        }
        if let Some(Err(fault)) = finished(&mut self.score_sharing) {
            self.services.events.warn(Message::NotShared(fault));
        }
        if let Some(folder) = self.shared_folder.as_ref().filter(|_| self.writer.is_idle()) {
            self.boards.poll(&self.players, folder, || self.random.random(), &self.services);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.change_settings_of(self.current, change);
    }

    fn change_settings_of(&mut self, index: usize, change: impl FnOnce(&mut Settings)) {
        let player = &mut self.players[index];
        let before = player.settings.clone();
        change(&mut player.settings);
        if player.settings != before {
            self.writer.push(Change::Settings(player.clone(), before));
        }
    }

    /// Makes sure that the player with `id` has a folder. The first player has none until something is saved, and would
    /// vanish without one.
    pub(super) fn store(&mut self, id: &PlayerId) {
        if let Some(player) = self.players.iter().find(|player| player.id == *id) {
            self.writer.push(Change::Settings(player.clone(), player.settings.clone()));
        }
    }

    pub(super) fn set_shared_folder(&mut self, folder: Option<Place>) {
        self.writer.push(Change::SharedFolder(folder.as_ref().map(Place::to_string)));
        (self.shared_folder, self.are_scores_due) = (folder, true);
        self.boards.note_all();
        self.poll();
    }

    /// The web address that shared links lead to, as the user typed it.
    pub fn site(&self) -> &str {
        &self.site
    }

    pub fn set_site(&mut self, site: String) {
        self.site.clone_from(&site);
        self.writer.push(Change::Site(site));
    }

    /// Reads the players and their settings again, after a backup has been restored. Returns the index of the player to
    /// go on with: the backup's `maker`, unless the current player has won something.
    pub(super) fn adopt_stored(&mut self, maker: Option<&PlayerId>) -> usize {
        for stored in Player::all(&self.home, &mut Vec::new()) {
            match self.players.iter_mut().find(|known| known.id == stored.id) {
                Some(known) => *known = stored,
                None => self.players.push(stored),
            }
        }
        maker.and_then(|maker| self.index_of(maker)).filter(|_| self.progress.stars() == 0).unwrap_or(self.current)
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

    /// Returns `name` tidied, or the reason why it cannot be given to the player at `index`. With no `index`, it is for
    /// a new player.
    fn check_name(&self, name: &str, index: Option<usize>) -> Result<String, Message> {
        let name = tidy_name(name, MAX_NAME_CHARS)?;
        if self.position_of(&name).is_some_and(|namesake| Some(namesake) != index) {
            Err(Message::PlayerExists(name))
        } else {
            Ok(name)
        }
    }

    /// Adds a player called `name` and returns their index. Fails if the name is invalid or taken.
    pub(super) fn add(&mut self, name: &str) -> Result<usize, Message> {
        let id = self.add_unchecked(&self.check_name(name, None)?)?;
        Ok(self.index_of(&id).unwrap_or_default())
    }

    /// Adds a player called `name`, even if another player has that name, and returns their id.
    pub(super) fn add_unchecked(&mut self, name: &str) -> Result<PlayerId, Message> {
        self.store(&self.player().id.clone());
        let index = self.players.partition_point(|player| player.settings.name.to_lowercase() < name.to_lowercase());
        self.players.insert(index, Player::create(&self.home, name, &self.players)?);
        self.current += usize::from(index <= self.current);
        Ok(self.players[index].id.clone())
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Message> {
        let name = self.check_name(name, Some(self.current))?;
        self.change_settings(|settings| settings.name = name);
        self.boards.note_all();
        Ok(())
    }

    /// Removes the player at `index`, unless that is the current player.
    pub(super) fn remove(&mut self, index: usize) {
        if index < self.players.len() && index != self.current {
            self.removed.insert(self.players[index].id.clone());
            self.writer.push(Change::Removal(self.players.remove(index)));
            self.current -= usize::from(index < self.current);
        }
    }

    /// Returns the current player's latest attempt at `shape` on `level`, even if it has not been written yet.
    pub(super) fn attempt(&self, shape: ShapeKey, level: Level) -> Option<Attempt> {
        let pending = self.writer.pending().filter_map(|change| match change {
            Change::Attempt(player, attempt, _)
                if (&player.id, attempt.shape, attempt.level) == (&self.player().id, shape, level) =>
            {
                Some(attempt)
            }
            _ => None,
        });
        let stored =
            || self.player().attempt(shape, level).map_err(|fault| self.services.events.warn(fault)).ok().flatten();
        pending.last().cloned().or_else(stored).map(|attempt| Attempt { shape, level, ..attempt })
    }

    /// Returns the current player's wins of `shape` with their layouts, the oldest first. A win that is just being
    /// written may come twice.
    pub(super) fn wins_of(&self, shape: ShapeKey) -> Vec<Score> {
        let pending = self.writer.pending().filter_map(|change| match change {
            Change::Score(player, score) if (&player.id, score.shape) == (&self.player().id, shape) => Some(score),
            _ => None,
        });
        let mut wins: Vec<Score> = pending.cloned().collect();
        wins.extend(self.player().wins_of(shape));
        wins.sort_by_key(|win| win.when);
        wins
    }

    /// Queues something that the current player has done, to be sent to their class's server.
    pub(super) fn note(&mut self, played: Played) {
        self.played.push((self.player().id.clone(), played));
    }

    /// Saves the `wins` and `boards` that the current player made on another device, unless they are known here or a
    /// later board is.
    pub(super) fn adopt(&mut self, wins: Vec<Score>, boards: Vec<Attempt>) {
        for win in wins {
            if !self.progress.scores().iter().any(|known| known.is_same(&win)) {
                self.save_score(Score { player: self.settings().name.clone(), ..win });
            }
        }
        for board in boards {
            if self.attempt(board.shape, board.level).is_none_or(|known| board.is_later_than(&known)) {
                self.save_attempt(board, 0.0);
            }
        }
    }

    /// Saves the current player's `attempt`. `added_seconds` is the time spent on it since it was last saved.
    pub(super) fn save_attempt(&mut self, attempt: Attempt, added_seconds: f64) {
        let stand = |progress: &Progress| {
            let standing = progress.standing(Some(attempt.shape));
            (standing.state(), standing.is_given_up())
        };
        let before = stand(&self.progress);
        self.progress.note_attempt(&attempt, !attempt.pieces.is_empty());
        self.revision += u64::from(before != stand(&self.progress));
        self.boards.note(attempt.shape);
        self.note(Played::Board(attempt.clone()));
        self.writer.push(Change::Attempt(self.player().clone(), attempt, added_seconds));
    }

    /// Saves a figure that the current player hands in as the pupil of `membership`, and queues it to be sent.
    pub(super) fn save_hand_in(&mut self, membership: MembershipKey, hand_in: HandIn) {
        self.note(Played::Figure(hand_in.clone()));
        self.writer.push(Change::HandIn(self.player().clone(), membership, hand_in));
    }

    pub(super) fn save_score(&mut self, score: Score) {
        self.progress.note_score(&score);
        self.note(Played::Win(score.clone()));
        self.writer.push(Change::Score(self.player().clone(), score));
        (self.revision, self.are_scores_due) = (self.revision + 1, true);
        self.poll();
    }
}
