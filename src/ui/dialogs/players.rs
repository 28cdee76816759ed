use egui::{Id, Key, Label, Ui, vec2};

use super::questions::share;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

#[derive(Default)]
pub struct PlayersSheet {
    name: String,
    problem: Option<Message>,
    /// The index of the player whose removal is yet to be confirmed.
    leaving: Option<usize>,
}

impl PlayersSheet {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        for (index, player) in studio.play.roster.players().to_vec().iter().enumerate() {
            let (name, is_current) = (&player.settings.name, player.id == studio.play.roster.player().id);
            line(ui, |ui| {
                if self.leaving == Some(index) {
                    return self.confirm_removal(ui, kit, studio, index, name);
                }
                if kit
                    .button(name)
                    .icon(Icon::PLAYER)
                    .chosen(is_current)
                    .show_wide(ui, ui.available_width() - TARGET - GAP)
                {
                    studio.switch_player(index);
                }
                if kit.button(&format!("Remove {name}")).icon(Icon::DELETE).icon_only().enabled(!is_current).show(ui) {
                    self.leaving = Some(index);
                }
            });
        }
        ui.add_space(GAP);
        ui.add(Label::new(kit.note("Each player has their own progress, scores and settings.")).wrap());
        let field =
            kit.field(ui, Id::unique("name"), "Name", &mut self.name, "A name", vec2(ui.available_width(), TARGET));
        let (width, is_entered) = (share(ui, 2), field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        line(ui, |ui| {
            if kit.button("Add a player").icon(Icon::NEW).show_wide(ui, width) || is_entered {
                self.problem = studio.add_player(&self.name).err();
            }
            if kit.button("Rename me").icon(Icon::EDIT).show_wide(ui, width) {
                self.problem = studio.play.roster.rename(&std::mem::take(&mut self.name)).err();
            }
        });
        if let Some(problem) = &self.problem {
            kit.problem(ui, &problem.to_string());
        }
    }

    fn confirm_removal(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, index: usize, name: &str) {
        let width = ui.available_width() - 100.0 - GAP;
        if kit.button(&format!("Remove {name} and their progress")).icon(Icon::WARNING).show_wide(ui, width) {
            studio.play.roster.remove(index);
            self.leaving = None;
        }
        if kit.button("Keep").primary().show_wide(ui, 100.0) {
            self.leaving = None;
        }
    }
}
