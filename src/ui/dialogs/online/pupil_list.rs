//! The class list: choosing pupils and acting on them, pasting names, and the devices that pupils are signed in on.

use std::collections::HashSet;

use egui::{Ui, vec2};

use super::form::Form;
use super::parts::{list_row, note};
use super::pupil_tile::{PupilTile, grid};
use crate::app::message::Message;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand, names_in_list};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::pupil_picture;
use crate::protocol::{ListedPupil, MemberId};
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;
use crate::ui::widgets::wrapped;

#[derive(Default)]
pub struct PupilList {
    chosen: HashSet<MemberId>,
}

impl PupilList {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, pupils: &[ListedPupil]) {
        let chosen: Vec<ListedPupil> = pupils.iter().filter(|pupil| self.chosen.contains(&pupil.id)).cloned().collect();
        let mut page = None;
        wrapped(ui, |ui| {
            if kit.button(tr!("teacher-add-pupils")).icon(Icon::NEW).show(ui) {
                page = Some(KeyedPage::ClassList);
            }
            if kit
                .button(if chosen.is_empty() { tr!("teacher-choose-all") } else { tr!("teacher-choose-none") })
                .enabled(!pupils.is_empty())
                .show(ui)
            {
                self.chosen = pupils.iter().filter(|_| chosen.is_empty()).map(|pupil| pupil.id).collect();
            }
            let idle = pupils.iter().filter(|pupil| !pupil.has_played && !pupil.is_here).map(|pupil| pupil.id);
            if kit.button(tr!("teacher-choose-idle")).enabled(idle.clone().next().is_some()).show(ui) {
                self.chosen = idle.collect();
            }
        });
        wrapped(ui, |ui| page = action_buttons(ui, kit, studio, key, &chosen).or(page.take()));
        if let Some(page) = page {
            self.chosen.clear();
            studio.go_online(OnlinePage::Keyed(key.clone(), page));
        }
        for (index, rect) in grid(ui, pupils.len(), vec2(128.0, 112.0)) {
            let (pupil, is_chosen) = (&pupils[index], self.chosen.contains(&pupils[index].id));
            let detail = match (pupil.is_here, pupil.has_played) {
                (true, _) => tr!("teacher-here"),
                (false, true) => tr!("teacher-not-here"),
                (false, false) => tr!("teacher-never-played"),
            };
            let tile = PupilTile { name: &pupil.name, detail, rim: None };
            if tile.choice(ui, kit, rect, ui.scope_id().with(pupil.id), pupil_picture(pupil.picture), is_chosen)
                && !self.chosen.remove(&pupil.id)
            {
                self.chosen.insert(pupil.id);
            }
        }
    }
}

/// Shows the buttons that act on the `chosen` pupils. Returns the page that a pressed button leads to.
fn action_buttons(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    key: &MembershipKey,
    chosen: &[ListedPupil],
) -> Option<KeyedPage> {
    let (has_any, mut page) = (!chosen.is_empty(), None);
    if kit.button(tr!("teacher-print-theirs")).icon(Icon::PRINT).enabled(has_any).show(ui) {
        studio.online.send(key, ServerCommand::PrintCards(chosen.to_vec()));
    }
    if kit.button(tr!("teacher-void")).tip(tr!("teacher-void-tip")).enabled(has_any).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::VoidCards(chosen.to_vec())));
    }
    if kit.button(tr!("teacher-show-a-code")).tip(tr!("teacher-a-code-tip")).enabled(chosen.len() == 1).show(ui) {
        studio.online.send(key, ServerCommand::InvitePupil(chosen[0].clone()));
    }
    if kit.button(tr!("teacher-rename")).enabled(chosen.len() == 1).show(ui) {
        page = Some(KeyedPage::RenamePupil(chosen[0].clone()));
    }
    if kit.button(tr!("teacher-merge")).tip(tr!("teacher-merge-tip")).enabled(chosen.len() == 2).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::Merge { kept: chosen[0].clone(), other: chosen[1].clone() }));
    }
    if kit.button(tr!("online-remove")).icon(Icon::DELETE).enabled(has_any).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::RemovePupils(chosen.to_vec())));
    }
    page
}

pub fn class_list(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey) {
    note(ui, kit, tr!("teacher-list-note"));
    let examples = [tr!("teacher-example-1"), tr!("teacher-example-2"), tr!("teacher-example-3")].join("\n");
    form.field(ui, kit, Keyboard::List, tr!("teacher-names"), &examples);
    let names = names_in_list(&form.text);
    if form.buttons(ui, kit, studio, &tr!("teacher-add-count", count = names.len())) {
        if names.is_empty() {
            studio.dialogs.show_problem(Message::NoName);
        } else {
            studio.online.send(key, ServerCommand::AddPupils(names));
        }
    }
}

pub fn devices(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let Some(list) = studio.online.devices.latest().cloned() else {
        let failure = studio.online.devices.failure().cloned();
        return note(
            ui,
            kit,
            &failure.map_or(tr!("online-asking").to_owned(), |failure| Message::from(failure).to_string()),
        );
    };
    note(ui, kit, if list.devices.is_empty() { tr!("teacher-no-devices") } else { tr!("teacher-devices-note") });
    for device in &list.devices {
        let detail = match device.idle_days {
            None => tr!("teacher-not-used").to_owned(),
            Some(0) => tr!("teacher-used-today").to_owned(),
            Some(days) => tr!("teacher-last-used", count = days),
        };
        if list_row(
            ui,
            kit,
            &device.pupils.join(tr!("list-separator")),
            &detail,
            &[kit.button(tr!("teacher-sign-out"))],
        )
        .is_some()
        {
            studio.go_online(OnlinePage::Keyed(
                key.clone(),
                KeyedPage::Confirm(ServerCommand::SignOutDevice(device.clone())),
            ));
        }
    }
}
