//! Taking in the players of another user folder without replacing anything that was done here.

use std::collections::BTreeMap;

use super::json;
use super::membership::{Membership, rehome_memberships};
use super::player::{Player, SETTINGS};
use super::settings::Settings;
use crate::effort::Effort;
use crate::format::FileError;
use crate::format::backup::Files;
use crate::game::Attempt;
use crate::model::is_same_name;
use crate::protocol::Role;
use crate::storage::{Home, Writing};

/// Takes the players' files out of `files`, and returns how many wins are new.
///
/// A pupil becomes one with the same pupil here, and with nobody else. Other players of the same name become one.
pub fn merge_players(home: &Home, files: &mut Files, effort: Effort<'_>) -> Result<usize, FileError> {
    let mut folders: BTreeMap<String, Files> = BTreeMap::new();
    for (name, bytes) in files.extract_if(.., |name, _| name.starts_with("players/")) {
        if let [_, id, rest] = name.splitn(3, '/').collect::<Vec<&str>>()[..] {
            folders.entry(id.to_owned()).or_default().insert(rest.to_owned(), bytes);
        }
    }
    let (mut players, mut wins) = (Player::all(home, &mut Vec::new()), 0);
    for (id, mut files) in folders.into_iter().take_while(|_| !effort.is_over()) {
        let settings = files.remove(SETTINGS).and_then(|bytes| serde_json::from_slice::<Settings>(&bytes).ok());
        let settings =
            settings.filter(|own| !own.name.is_empty()).unwrap_or(Settings { name: id, ..Settings::default() });
        let pupils: Vec<Membership> = files.iter().filter_map(|(name, bytes)| pupil_in(name, bytes)).collect();
        let is_same = |player: &&Player| match player.pupil() {
            Some(here) => {
                pupils.iter().max_by_key(|pupil| pupil.since).is_some_and(|pupil| pupil.is_same_member(&here))
            }
            None => pupils.is_empty() && is_same_name(&player.settings.name, &settings.name),
        };
        let known = players.iter().find(is_same).cloned();
        if known.is_some() {
            files.retain(|name, bytes| pupil_in(name, bytes).is_none());
        }
        let mut player = known.map_or_else(|| Player::create(home, &settings.name, &players), Ok)?;
        // One who has yet to win here takes over what the other has chosen.
        if !player.scores().exists() {
            let name = std::mem::take(&mut player.settings.name);
            player.settings = Settings { name: name.clone(), ..settings };
            player.save(&Settings { name, ..Settings::default() })?;
        }
        for (name, bytes) in files {
            let file = player.folder.join(&name);
            let is_untouched = name.starts_with("boards/")
                && json::peek::<Attempt>(&file)
                    .is_ok_and(|own| own.pieces.is_empty() && own.hints == 0 && !own.is_shown);
            let is_new = file.write_with(&bytes, None, if is_untouched { Writing::Over } else { Writing::New })?;
            wins += usize::from(is_new && name.starts_with("scores/"));
        }
        players.push(player);
    }
    rehome_memberships(home).and(Ok(wins))
}

/// The pupil's membership that a file of a player's folder holds.
fn pupil_in(name: &str, bytes: &[u8]) -> Option<Membership> {
    let membership = Membership::is_file_name(name).then(|| serde_json::from_slice::<Membership>(bytes).ok())??;
    (membership.role == Role::Pupil).then_some(membership)
}
