//! The class list: choosing pupils and acting on them, pasting names, and the devices that pupils are signed in on.

use std::collections::HashSet;

use egui::{Ui, vec2};

use super::form::Form;
use super::parts::{list_row, note};
use super::pupil_tile::{PupilTile, grid};
use crate::app::message::Message;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand, names_in_list};
use crate::app::studio::Studio;
use crate::protocol::{ListedPupil, MemberId};
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::input::Keyboard;
use crate::ui::kit::Kit;
use crate::ui::widgets::{counted, wrapped};

#[derive(Default)]
pub struct PupilList {
    chosen: HashSet<MemberId>,
}

impl PupilList {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, pupils: &[ListedPupil]) {
        let chosen: Vec<ListedPupil> = pupils.iter().filter(|pupil| self.chosen.contains(&pupil.id)).cloned().collect();
        let mut page = None;
        wrapped(ui, |ui| {
            if kit.button("Add pupils").icon(Icon::NEW).show(ui) {
                page = Some(KeyedPage::ClassList);
            }
            if kit
                .button(if chosen.is_empty() { "Choose all" } else { "Choose none" })
                .enabled(!pupils.is_empty())
                .show(ui)
            {
                self.chosen = pupils.iter().filter(|_| chosen.is_empty()).map(|pupil| pupil.id).collect();
            }
            let idle = pupils.iter().filter(|pupil| !pupil.has_played && !pupil.is_here).map(|pupil| pupil.id);
            if kit.button("Choose who never played").enabled(idle.clone().next().is_some()).show(ui) {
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
                (true, _) => "here",
                (false, true) => "not here",
                (false, false) => "never played",
            };
            let tile = PupilTile { name: &pupil.name, detail, rim: is_chosen.then_some(kit.palette.accent) };
            if tile.button(ui, kit, rect, ui.scope_id().with(pupil.id), pupil.picture, Some(is_chosen)).clicked()
                && !self.chosen.remove(&pupil.id)
            {
                self.chosen.insert(pupil.id);
            }
            if is_chosen {
                kit.paint_icon(
                    ui.painter(),
                    Icon::TICK,
                    rect.right_top() + vec2(-17.0, 17.0),
                    20.0,
                    kit.palette.accent,
                );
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
    if kit.button("Print their cards").icon(Icon::PRINT).enabled(has_any).show(ui) {
        studio.online.send(key, ServerCommand::PrintCards(chosen.to_vec()));
    }
    if kit.button("Void cards").tip("If a card is lost").enabled(has_any).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::VoidCards(chosen.to_vec())));
    }
    if kit.button("Show a code").tip("It signs one pupil in once, with no card").enabled(chosen.len() == 1).show(ui) {
        studio.online.send(key, ServerCommand::InvitePupil(chosen[0].clone()));
    }
    if kit.button("Rename").enabled(chosen.len() == 1).show(ui) {
        page = Some(KeyedPage::RenamePupil(chosen[0].clone()));
    }
    if kit.button("Merge").tip("Choose two who are one child").enabled(chosen.len() == 2).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::Merge { kept: chosen[0].clone(), other: chosen[1].clone() }));
    }
    if kit.button("Remove").icon(Icon::DELETE).enabled(has_any).show(ui) {
        page = Some(KeyedPage::Confirm(ServerCommand::RemovePupils(chosen.to_vec())));
    }
    page
}

pub fn class_list(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey) {
    note(ui, kit, "Type or paste the names, one on each line. First names or nicknames are enough.");
    form.field(ui, kit, Keyboard::List, "Names", "Hare\nOtter\nWren");
    let names = names_in_list(&form.text);
    if form.buttons(ui, kit, studio, &format!("Add {}", counted(names.len(), "pupil"))) {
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
            &failure.map_or("Asking the server…".to_owned(), |failure| Message::from(failure).to_string()),
        );
    };
    note(
        ui,
        kit,
        if list.devices.is_empty() {
            "No pupil is signed in anywhere."
        } else {
            "Each line is one device, with the pupils who can get in on it by a tap."
        },
    );
    for device in &list.devices {
        let detail = match device.idle_days {
            None => "Not used lately".to_owned(),
            Some(0) => "Used in the last 24 hours".to_owned(),
            Some(days) => format!("Last used {} ago", counted(days, "day")),
        };
        if list_row(ui, kit, &device.pupils.join(", "), &detail, &[kit.button("Sign out")]).is_some() {
            studio.go_online(OnlinePage::Keyed(
                key.clone(),
                KeyedPage::Confirm(ServerCommand::SignOutDevice(device.clone())),
            ));
        }
    }
}
