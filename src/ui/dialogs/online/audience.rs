//! The page that asks which pupils get a pack.

use egui::{Label, Ui, vec2};

use super::form::Form;
use super::parts::note;
use super::pupil_tile::{PupilTile, grid};
use crate::app::online::{ClassPack, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{pupil_picture, shown_pack_title};
use crate::protocol::{Audience, ListedPupil, MemberId};
use crate::records::MembershipKey;
use crate::ui::kit::Kit;
use crate::ui::widgets::wrapped;

/// Shows the class, with those chosen who get `pack`.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, form: &mut Form, key: &MembershipKey, pack: ClassPack) {
    let Some(me) = studio.online.memberships.usable(key).and_then(|teacher| teacher.me.clone()) else { return };
    let (heading, label) = match &pack {
        ClassPack::Assigned(assignment) => (&assignment.title, tr!("common-save")),
        ClassPack::Unassigned { title, .. } => (title, tr!("teacher-assign")),
    };
    ui.add(Label::new(kit.heading(shown_pack_title(heading), 15.0).color(kit.palette.accent)).truncate());
    wrapped(ui, |ui| {
        if kit.button(tr!("audience-everyone")).chosen(form.audience.is_everyone()).show(ui) {
            form.audience = Audience::default();
        }
        if kit.button(tr!("teacher-choose-none")).show(ui) {
            form.audience = Audience::Only(Vec::new());
        }
    });
    let (Audience::Except(ids) | Audience::Only(ids)) = &mut form.audience;
    ids.retain(|&id| me.pupil(Some(id)).is_some());
    for (index, rect) in grid(ui, me.pupils.len(), vec2(104.0, 88.0)) {
        let ListedPupil { id, name, picture, .. } = &me.pupils[index];
        let tile = PupilTile { name, detail: "", rim: None };
        if tile.choice(ui, kit, rect, ui.scope_id().with(id), pupil_picture(*picture), form.audience.has(*id)) {
            toggle(&mut form.audience, *id);
        }
    }
    let is_open = matches!(form.audience, Audience::Except(_));
    note(ui, kit, if is_open { tr!("audience-newcomers") } else { tr!("audience-no-newcomers") });
    if form.buttons(ui, kit, studio, label) {
        match pack {
            ClassPack::Assigned(pack) => {
                studio.online.send(key, ServerCommand::SetAudience(pack.id, form.audience.clone()));
            }
            ClassPack::Unassigned { edition, .. } => {
                studio.online.assign_to(key, edition, Some(form.audience.clone()));
                studio.close_dialog();
            }
        }
    }
}

/// Takes `pupil` out of `audience` if they are in it, and otherwise adds them.
fn toggle(audience: &mut Audience, pupil: MemberId) {
    let (Audience::Except(named) | Audience::Only(named)) = audience;
    match named.iter().position(|&other| other == pupil) {
        Some(index) => _ = named.remove(index),
        None => named.push(pupil),
    }
}
