//! A pupil hands in a figure that they have built freely.

use std::sync::Arc;

use crate::app::dialogs::Dialog;
use crate::app::message::Message;
use crate::app::online::HandedIn;
use crate::app::studio::Studio;
use crate::format::puzzle_xml;
use crate::model::{BadName, MAX_NAME_CHARS, Puzzle, check_playable, picked, tidy_name, with_fixed_colours};
use crate::protocol::HandIn;

/// Hands in what has been built, at once and with no title, and shows what becomes of it.
pub(super) fn hand_in(studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    // A piece with no colour of its own has that of its place in the set, which the figure may lack a part of.
    let figure = Puzzle::of(picked(&with_fixed_colours(round.pieces()), &round.stage.moved(round.pieces())));
    if figure.pieces.is_empty() {
        studio.services().events.refuse(Message::NothingToHandIn);
    } else if check_playable(&figure.pieces).is_err() {
        studio.services().events.refuse(Message::OverlapInHandIn);
    } else if let Some(receipt) = send(studio, &figure) {
        let handed_in = HandedIn { figure: Arc::new(figure), receipt, title: String::new(), answer: None };
        studio.ask(Dialog::HandedIn(Box::new(handed_in)));
    }
}

/// Closes the dialog of a figure that has been handed in. If the pupil has typed a title, the figure is sent again with
/// that, and the server keeps the two as one.
pub fn finish_hand_in(studio: &mut Studio) {
    let Some(HandedIn { figure, title, .. }) = studio.dialogs.handed_in().cloned() else { return };
    match tidy_name(&title, MAX_NAME_CHARS) {
        Ok(title) => _ = send(studio, &Puzzle { title, ..Puzzle::clone(&figure) }),
        Err(BadName::Blank) => {}
        Err(fault) => return studio.dialogs.show_problem(fault.into()),
    }
    studio.close_dialog();
}

/// Stores `figure` to be sent as the pupil who is playing, and returns its receipt. Returns `None` if no pupil is.
fn send(studio: &mut Studio, figure: &Puzzle) -> Option<String> {
    let (membership, when) = (studio.online.memberships.current_pupil()?.key().clone(), studio.now().clock);
    let roster = &mut studio.tabs.play.roster;
    let hand_in = HandIn { id: roster.random() as u32, when, xml: puzzle_xml::write(figure) };
    let receipt = hand_in.receipt();
    roster.save_hand_in(membership, hand_in);
    Some(receipt)
}
