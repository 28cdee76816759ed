//! What the user asks for about players, and about what to play or edit next.

use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::Source;
use crate::library::Pick;

/// Plays a newly generated puzzle of this `rating`, or of any rating for `None`.
pub fn surprise(studio: &mut Studio, rating: Option<u8>) {
    studio.close_all_dialogs();
    studio.opener.surprise(studio.tabs.play.search_for_surprise(rating));
}

/// Opens the Play tab's puzzle in the Editor. A puzzle of the library is read from its file again.
pub fn edit_current(studio: &mut Studio) {
    match studio.tabs.open_puzzle() {
        Some(Pick { source: Some(source @ Source::Library(_)), .. }) => studio.open(source, Tab::Editor),
        Some(pick) => studio.request(Intent::edit(pick)),
        None => {}
    }
}

pub fn add_player(studio: &mut Studio, name: &str) -> Result<(), Message> {
    studio.tabs.play.roster.add(name).map(|index| studio.switch_player(index))
}

/// Removes a player other than the current one, unless this device is still signed in to a server for them.
pub fn remove_player(studio: &mut Studio, index: usize) -> Result<(), Message> {
    let roster = &studio.tabs.play.roster;
    match roster.players().get(index) {
        Some(player) if studio.online.memberships.holds_secret_of(&player.id) => {
            return Err(Message::StillSignedIn(player.settings.name.clone()));
        }
        Some(player) if player.id != roster.player().id => {
            studio.services().events.tell(Message::PlayerRemoved(player.settings.name.clone()));
            studio.tabs.play.roster.remove(index);
        }
        _ => {}
    }
    Ok(())
}
