//! The packs that a class has, and those that it could be given.

use egui::Ui;

use super::parts::{list_row, note};
use crate::app::actions;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::library::Collection;
use crate::protocol::Assignment;
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::widgets::{counted, wrapped};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, assigned: &[Assignment]) {
    if kit.button("Make a pack").icon(Icon::PACK).primary().show(ui) {
        actions::make_pack_for_class(studio, None);
    }
    let membership = studio.online.memberships.find(key).map(|teacher| &teacher.membership);
    let copy_of = |assignment| studio.library().pack_with_id(membership?.library_id(assignment)).cloned();
    let copies: Vec<_> = assigned.iter().map(copy_of).collect();
    for (assignment, pack) in assigned.iter().zip(&copies).rev() {
        let number = assignment.edition.number;
        let detail = if number > 1 { format!("Assigned · edition {number}") } else { "Assigned".to_owned() };
        let buttons = [kit.button("Change").enabled(pack.is_some()), kit.button("Withdraw")];
        match list_row(ui, kit, &assignment.title, &detail, &buttons) {
            Some(0) => actions::make_pack_for_class(studio, pack.as_ref()),
            Some(_) => studio.go_online(OnlinePage::Keyed(
                key.clone(),
                KeyedPage::Confirm(ServerCommand::Withdraw(assignment.clone())),
            )),
            None => {}
        }
    }
    for (pack, count) in studio.library().packs().to_vec() {
        let edition = pack.edition.clone();
        if copies.iter().flatten().any(|copy| copy.edition.id == edition.id) {
            continue;
        }
        let is_going = studio.online.transfers.is_assigning(key, &edition);
        let detail = if is_going { "On its way…".to_owned() } else { counted(count, "puzzle") };
        if list_row(ui, kit, &pack.cover.title, &detail, &[kit.button("Assign").icon(Icon::NEW).enabled(!is_going)])
            .is_some()
        {
            studio.online.assign(key, edition);
        }
    }
    if assigned.is_empty() {
        note(ui, kit, "A pack is the puzzles of a lesson. Your pupils get it by themselves once it is assigned.");
    }
    chapters(ui, kit, studio, key);
}

/// Shows a button for each category of the library, which gives it to the class as a pack.
fn chapters(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    note(ui, kit, "Or assign a whole chapter of the library:");
    let mut pressed = None;
    wrapped(ui, |ui| {
        let all = studio.tabs.play.chapters().iter();
        for chapter in all.filter(|chapter| matches!(chapter.collection, Collection::Category(_))) {
            let name = chapter.name.to_string();
            if kit.button(&name).respond(ui, None).accessible_name(format!("Assign the chapter {name}")).clicked() {
                pressed = Some(chapter.clone());
            }
        }
    });
    if let Some(chapter) = pressed {
        actions::assign_chapter(studio, key, &chapter);
    }
}
