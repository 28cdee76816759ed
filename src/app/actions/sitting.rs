//! What the user asks for in a sitting, where many pictures or sketches become puzzles one after the other.

use super::shapes::chosen_picture;
use super::shelf::hand_out;
use crate::app::dialogs::Dialog;
use crate::app::editor::{Field, Intent};
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::library::{Amendment, Pick};
use crate::storage::Place;

/// Shows the offers for the picture whose turn it is, or ends the sitting if none is left.
pub fn resume_sitting(studio: &mut Studio) {
    studio.sitting.adjusted = None;
    if studio.sitting.show(&mut studio.offers) {
        studio.ask(Dialog::Offers);
    } else {
        end_sitting(studio);
    }
}

/// Goes to the next picture or to the one before, and saves nothing.
pub fn step_sitting(studio: &mut Studio, is_forward: bool) {
    studio.sitting.step(is_forward, &mut studio.offers);
    resume_sitting(studio);
}

/// Saves the chosen offer to the library, and goes on to the next picture or to an empty board for the next sketch.
pub fn save_and_go_on(studio: &mut Studio) {
    match studio.save_offer() {
        Some(_) if studio.is_in_sitting() => step_sitting(studio, true),
        Some(_) => {
            studio.services().events.tell(Message::PuzzleAdded(studio.offers.title.trim().to_owned()));
            studio.carry_out(Intent::Sketch);
        }
        None => {}
    }
}

/// Saves the chosen offer for a picture, and opens it in the Editor. The sitting waits at the next picture.
pub fn adjust_offer(studio: &mut Studio) {
    let Some((file, intent)) = saved_for_editor(studio) else { return };
    studio.sitting.step(true, &mut studio.offers);
    studio.sitting.adjusted = Some(file);
    studio.request(intent);
}

/// Saves the chosen offer for the last sketch, and opens the shelf.
pub fn save_last_sketch(studio: &mut Studio) {
    let Some((file, intent)) = saved_for_editor(studio) else { return };
    studio.carry_out(intent);
    show_made(studio, &[file]);
}

/// Saves the chosen offer. Returns its file, and the intent to open that in the Editor over its picture.
fn saved_for_editor(studio: &mut Studio) -> Option<(Place, Intent)> {
    let file = studio.save_offer()?;
    let pick = pick_at(studio, &file)?;
    Some((file, Intent::Edit(Box::new(pick), chosen_picture(studio))))
}

/// Drops the pictures that are left, and opens the shelf if any puzzles were made.
pub fn end_sitting(studio: &mut Studio) {
    let (files, category) = (studio.sitting.end(&mut studio.offers), studio.sitting.category.trim().to_owned());
    // The category may have been typed only after the first puzzles were saved.
    let is_elsewhere = |file: &&Place| pick_at(studio, file).is_some_and(|pick| pick.puzzle.category != category);
    let refile = |file: &Place| (file.clone(), Amendment::Text(Field::Category, category.clone()));
    let changes = files.iter().filter(is_elsewhere).map(refile).collect();
    studio.catalogue.amend(changes);
    studio.close_all_dialogs();
    if !files.is_empty() {
        show_made(studio, &files);
    }
}

/// Opens the shelf with the puzzles in `files` chosen, after those that earlier sittings have made for the category.
fn show_made(studio: &mut Studio, files: &[Place]) {
    let category = studio.sitting.category.trim();
    let wanted =
        |file: &Place| pick_at(studio, file).filter(|pick| files.contains(file) || pick.puzzle.category == category);
    let picks: Vec<Pick> = studio.sitting.made.iter().filter_map(wanted).collect();
    studio.handout.is_set_aside = false;
    hand_out(studio, ShelfStep::Choose);
    studio.handout.add(picks);
    studio.handout.arrange_grid(true);
}

fn pick_at(studio: &Studio, file: &Place) -> Option<Pick> {
    Pick::of(studio.library.entry_at(file)?).ok()
}
