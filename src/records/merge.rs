//! Merging the players of a backup into the user's folder, without replacing anything that was done on this device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json;
use super::membership::{Membership, rehome_memberships};
use super::player::{IDENTITY_FILE, Identity, Player, SETTINGS_FILE};
use super::settings::{PlayerId, Settings};
use crate::effort::Effort;
use crate::format::FileError;
use crate::format::backup::Files;
use crate::game::Attempt;
use crate::model::is_same_name;
use crate::protocol::Role;
use crate::storage::{Home, Writing};

/// The result of merging the players of a backup.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MergedPlayers {
    /// The player who was playing when the backup was made, unless that is a pupil.
    pub maker: Option<PlayerId>,
    /// How many wins were added.
    pub wins: usize,
    /// The new names of the players who were renamed because someone on this device has their name.
    pub renamed: Vec<String>,
    /// How many boards were left out, since the same player has begun the same puzzle and level here.
    pub boards_left_out: usize,
}

struct BackupPlayer {
    settings: Settings,
    /// The player's files, by their paths within the player's folder.
    files: Files,
}

impl BackupPlayer {
    /// The player's latest membership of a class.
    fn pupil(&self) -> Option<Membership> {
        self.files.iter().filter_map(|(name, bytes)| pupil_in(name, bytes)).max_by_key(|pupil| pupil.since)
    }

    /// Whether this player of the backup is the same person as `player`. Pupils must be the same member. Others must
    /// have the same shared id or a win in common. A name is not enough; but if the backup has no id, as in earlier
    /// releases, the same name and identical files are.
    fn is_same_person(&self, player: &Player) -> bool {
        match (self.pupil(), player.pupil()) {
            (Some(pupil), Some(here)) => return pupil.is_same_member(&here),
            (None, None) => {}
            _ => return false,
        }
        let id = self.files.get(IDENTITY_FILE).and_then(|bytes| serde_json::from_slice::<Identity>(bytes).ok());
        let is_here =
            |(name, bytes): (&String, &Vec<u8>)| player.folder.join(name).read().is_ok_and(|present| present == *bytes);
        id.as_ref().is_some_and(|identity| Some(&identity.id) == player.shared_id().as_ref())
            || self.files.iter().any(|(name, bytes)| name.starts_with("scores/") && is_here((name, bytes)))
            || (id.is_none() && self.is_namesake(player) && self.files.iter().all(is_here))
    }

    /// Whether `player` has this player's name, perhaps followed by a number that an earlier restore has added.
    fn is_namesake(&self, player: &Player) -> bool {
        let name = &player.settings.name;
        [name, name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end()]
            .into_iter()
            .any(|name| is_same_name(name, &self.settings.name))
    }

    /// Whether this player of the backup may take over `player`, who has the same name and is only a placeholder: one
    /// with no win and no membership, who has begun no puzzle or still has the default name.
    fn may_take_over(&self, player: &Player) -> bool {
        let has_begun = || player.records().attempts.iter().any(|&(_, is_started)| is_started);
        self.pupil().is_none()
            && is_same_name(&player.settings.name, &self.settings.name)
            && !player.scores_folder().exists()
            && player.memberships(&mut Vec::new()).is_empty()
            && (!player.is_named() || !has_begun())
    }
}

/// Removes the players' files from `files`, and merges them into `home`. `maker` is the name of whoever was playing
/// when the backup was made.
pub fn merge_players(
    home: &Home,
    files: &mut Files,
    maker: &str,
    effort: Effort<'_>,
) -> Result<MergedPlayers, FileError> {
    let mut folders: BTreeMap<String, Files> = BTreeMap::new();
    for (name, bytes) in files.extract_if(.., |name, _| name.starts_with("players/")) {
        if let [_, id, rest] = name.splitn(3, '/').collect::<Vec<&str>>()[..] {
            folders.entry(id.to_owned()).or_default().insert(rest.to_owned(), bytes);
        }
    }
    let (mut players, mut merged) = (Player::all(home, &mut Vec::new()), MergedPlayers::default());
    for (id, mut files) in folders.into_iter().take_while(|_| !effort.is_over()) {
        let settings = files.remove(SETTINGS_FILE).and_then(|bytes| serde_json::from_slice::<Settings>(&bytes).ok());
        let settings = settings.filter(|settings| !settings.name.is_empty());
        let mut incoming =
            BackupPlayer { settings: settings.unwrap_or(Settings { name: id, ..Settings::default() }), files };
        let is_pupil = incoming.pupil().is_some();
        let known = players.iter().find(|player| incoming.is_same_person(player));
        let player = if let Some(known) = known.or_else(|| players.iter().find(|player| incoming.may_take_over(player)))
        {
            incoming.files.retain(|name, bytes| pupil_in(name, bytes).is_none());
            known.clone()
        } else {
            let name =
                if is_pupil { incoming.settings.name.clone() } else { free_name(&incoming.settings.name, &players) };
            merged.renamed.extend((name != incoming.settings.name).then(|| name.clone()));
            Player::create(home, &name, &players)?
        };
        if !is_pupil && incoming.settings.name == maker {
            merged.maker = Some(player.id.clone());
        }
        players.push(merge_into(player, incoming, &mut merged)?);
    }
    rehome_memberships(home).and(Ok(merged))
}

/// Returns `name`, with a number added if one of `players` who is no pupil has it already.
fn free_name(name: &str, players: &[Player]) -> String {
    let is_taken =
        |name: &str| players.iter().any(|player| is_same_name(&player.settings.name, name) && player.pupil().is_none());
    let mut names = std::iter::once(name.to_owned()).chain((2..u32::MAX).map(|number| format!("{name} {number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

fn merge_into(mut player: Player, incoming: BackupPlayer, merged: &mut MergedPlayers) -> Result<Player, FileError> {
    // A player with no win on this device takes the settings and the shared id from the backup.
    let is_fresh = !player.scores_folder().exists();
    if is_fresh {
        let name = std::mem::take(&mut player.settings.name);
        player.settings = Settings { name: name.clone(), ..incoming.settings };
        player.save(&Settings { name, ..Settings::default() })?;
    }
    for (name, bytes) in incoming.files {
        let (file, is_board) = (player.folder.join(&name), name.starts_with("boards/"));
        let is_untouched = |attempt: Attempt| attempt.pieces.is_empty() && attempt.hints == 0 && !attempt.is_shown;
        let may_replace =
            (is_board && json::peek(&file).is_ok_and(is_untouched)) || (is_fresh && name == IDENTITY_FILE);
        let is_new = file.write_with(&bytes, None, if may_replace { Writing::Over } else { Writing::New })?;
        merged.wins += usize::from(is_new && name.starts_with("scores/"));
        let differs = |board: Attempt| {
            json::peek::<Attempt>(&file).is_ok_and(|here| here.pieces != board.pieces) && !is_untouched(board)
        };
        merged.boards_left_out += usize::from(!is_new && is_board && serde_json::from_slice(&bytes).is_ok_and(differs));
    }
    Ok(player)
}

/// Parses the file at the path `name` in a player's folder, if it is a pupil's membership.
fn pupil_in(name: &str, bytes: &[u8]) -> Option<Membership> {
    let membership = Membership::is_file_name(name).then(|| serde_json::from_slice::<Membership>(bytes).ok())??;
    (membership.role == Role::Pupil).then_some(membership)
}
