//! The packs that a class has, and those that it could be given.

use egui::Ui;

use super::parts::{list_row, note};
use crate::app::actions;
use crate::app::online::{ClassPack, KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{Collection, shown_pack_title};
use crate::protocol::Profile;
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::widgets::wrapped;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, me: &Profile) {
    let (assigned, has_choice) = (&me.packs, me.pupils.len() > 1);
    let choose_pupils = |studio: &mut Studio, pack| {
        studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Audience(pack)));
    };
    if kit.button(tr!("teacher-make-pack")).icon(Icon::PACK).primary().show(ui) {
        actions::make_pack_for_class(studio, None);
    }
    let membership = studio.online.memberships.find(key).map(|teacher| &teacher.membership);
    let copy_of = |assignment| studio.library().pack_with_id(membership?.library_id(assignment)).cloned();
    let copies: Vec<_> = assigned.iter().map(copy_of).collect();
    for (assignment, pack) in assigned.iter().zip(&copies).rev() {
        let number = assignment.edition.number;
        let mut detail =
            if number > 1 { tr!("teacher-edition", number = number) } else { tr!("teacher-assigned").to_owned() };
        let is_for_some = !assignment.audience.is_everyone();
        if is_for_some {
            let count = me.pupils.iter().filter(|pupil| assignment.audience.has(pupil.id)).count();
            detail = format!("{detail} · {}", tr!("audience-count", count = count, total = me.pupils.len()));
        }
        let mut buttons =
            vec![kit.button(tr!("teacher-change")).enabled(pack.is_some()), kit.button(tr!("teacher-withdraw"))];
        buttons.extend((has_choice || is_for_some).then(|| kit.button(tr!("audience-choose"))));
        match list_row(ui, kit, shown_pack_title(&assignment.title), &detail, &buttons) {
            Some(0) => actions::make_pack_for_class(studio, pack.as_ref()),
            Some(1) => studio.go_online(OnlinePage::Keyed(
                key.clone(),
                KeyedPage::Confirm(ServerCommand::Withdraw(assignment.clone())),
            )),
            Some(_) => choose_pupils(studio, ClassPack::Assigned(assignment.clone())),
            None => {}
        }
    }
    for (pack, count) in studio.library().packs().to_vec() {
        let edition = pack.edition.clone();
        if copies.iter().flatten().any(|copy| copy.edition.id == edition.id) {
            continue;
        }
        let is_going = studio.online.transfers.is_assigning(key, &edition);
        let detail = if is_going { tr!("teacher-on-its-way").to_owned() } else { tr!("count-puzzles", count = count) };
        let mut buttons = vec![kit.button(tr!("teacher-assign")).icon(Icon::NEW).enabled(!is_going)];
        buttons.extend(has_choice.then(|| kit.button(tr!("audience-choose")).enabled(!is_going)));
        match list_row(ui, kit, shown_pack_title(&pack.cover.title), &detail, &buttons) {
            Some(0) => studio.online.assign(key, edition),
            Some(_) => choose_pupils(studio, ClassPack::Unassigned { title: pack.cover.title.clone(), edition }),
            None => {}
        }
    }
    if assigned.is_empty() {
        note(ui, kit, tr!("teacher-packs-note"));
    }
}

/// Shows a button for each category of the library, which gives it to the class as a pack.
pub fn chapters(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    note(ui, kit, tr!("teacher-or-chapter"));
    let mut pressed = None;
    wrapped(ui, |ui| {
        let all = studio.tabs.play.chapters().iter();
        for chapter in all.filter(|chapter| matches!(chapter.collection, Collection::Category(_))) {
            let name = chapter.name.to_string();
            if kit
                .button(&name)
                .respond(ui, None)
                .accessible_name(tr!("teacher-assign-chapter", chapter = name))
                .clicked()
            {
                pressed = Some(chapter.clone());
            }
        }
    });
    if let Some(chapter) = pressed {
        actions::assign_chapter(studio, key, &chapter);
    }
}
