//! The dialog that switches, adds, renames and removes this device's players.

use egui::{Label, Ui};

use crate::app::actions;
use crate::app::message::Message;
use crate::app::online::{Connection, OnlinePage};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::records::shown_name;
use crate::ui::icons::Icon;
use crate::ui::input::{Keyboard, TextInput};
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{equal_width, line};

#[derive(Default)]
pub struct PlayersDialog {
    name: String,
    problem: Option<Message>,
    /// The index of the player whose removal is yet to be confirmed.
    leaving: Option<usize>,
}

impl PlayersDialog {
    /// Shows the list of players. Pupils who are signed in are left out, since they have their own page.
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        for (index, player) in studio.tabs.play.roster.players().to_vec().iter().enumerate() {
            let (name, is_current) =
                (shown_name(&player.settings.name), player.id == studio.tabs.play.roster.player().id);
            let pupil = studio.online.memberships.pupil_of(&player.id);
            if pupil.is_some_and(Connection::is_signed_in) {
                continue;
            }
            let label =
                pupil.map_or(name.to_owned(), |pupil| tr!("players-former", name = name, class = pupil.class_title()));
            let former = pupil.map(|pupil| pupil.key().clone());
            line(ui, |ui| {
                if self.leaving == Some(index) {
                    return self.confirm_removal(ui, kit, studio, index, name);
                }
                let width = ui.available_width() - TARGET - GAP;
                match (kit.button(&label).icon(Icon::PLAYER).chosen(is_current).show_wide(ui, width), former) {
                    (true, Some(membership)) => studio.go_online(OnlinePage::Leave(membership)),
                    (true, None) => studio.switch_player(index),
                    (false, _) => {}
                }
                if kit
                    .button(&tr!("players-remove", name = name))
                    .icon(Icon::DELETE)
                    .icon_only()
                    .enabled(!is_current)
                    .show(ui)
                {
                    self.leaving = Some(index);
                }
            });
        }
        ui.add_space(GAP);
        ui.add(Label::new(kit.note(tr!("players-note"))).wrap());
        let is_entered =
            TextInput { name: tr!("players-name"), hint: tr!("dialog-name-hint"), keyboard: Keyboard::Name }.show(
                ui,
                kit,
                &mut self.name,
                false,
            );
        let (width, is_pupil) = (equal_width(ui, 2), studio.online.memberships.current_pupil().is_some());
        line(ui, |ui| {
            if kit.button(tr!("players-add")).icon(Icon::NEW).show_wide(ui, width) || is_entered {
                self.problem = actions::add_player(studio, &self.name).err();
            }
            if kit.button(tr!("players-rename")).icon(Icon::EDIT).enabled(!is_pupil).show_wide(ui, width) {
                self.problem = studio.tabs.play.roster.rename(&std::mem::take(&mut self.name)).err();
            }
        });
        if let Some(problem) = &self.problem {
            kit.problem(ui, &problem.to_string());
        }
    }

    fn confirm_removal(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, index: usize, name: &str) {
        let keep = kit.button(tr!("players-keep")).primary();
        let keep_width = keep.width(ui).max(100.0);
        let width = ui.available_width() - keep_width - GAP;
        if kit.button(&tr!("players-confirm", name = name)).icon(Icon::WARNING).show_wide(ui, width) {
            (self.problem, self.leaving) = (actions::remove_player(studio, index).err(), None);
        }
        if keep.show_wide(ui, keep_width) {
            self.leaving = None;
        }
    }
}
