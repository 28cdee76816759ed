//! Saving the Editor's puzzle. `then` is what the user had asked for before they were asked whether to save.

use super::sitting::resume_sitting;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::Intent;
use crate::app::studio::Studio;
use crate::storage::Place;

/// Saves the Editor's puzzle. If something else has written to its file, the user is asked first.
pub fn save(studio: &mut Studio, then: Option<Intent>) {
    if studio.tabs.editing.has_file_changed() {
        studio.ask(Dialog::Changed(then));
    } else {
        save_regardless(studio, then);
    }
}

/// Saves the Editor's puzzle, even if something else has written to its file.
pub fn save_regardless(studio: &mut Studio, then: Option<Intent>) {
    if !studio.tabs.editing.has_place() {
        return studio.ask_path(Purpose::Save(then));
    }
    studio.close_all_dialogs();
    let is_staying = then.is_none();
    match studio.save_to(None, then) {
        Ok(()) if is_staying && studio.is_adjusting_for_sitting() => resume_sitting(studio),
        Ok(()) => {}
        Err(warning) => studio.services().events.warn(warning),
    }
}

/// Confirms the path prompt with the `places` that the user has chosen in the desktop's own file dialog.
pub fn browse_to(studio: &mut Studio, places: Vec<Place>) {
    let place = match <[Place; 1]>::try_from(places) {
        Ok([place]) => place,
        Err(several) => return studio.open_files(several),
    };
    if let Some(prompt) = studio.dialogs.prompt() {
        prompt.browse_to(place);
    }
    studio.confirm();
}
