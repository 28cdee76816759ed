use egui::{Key, Label, Ui, vec2};

use super::questions::share;
use crate::app::studio::Studio;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

#[derive(Default)]
pub struct Naming {
    name: String,
    problem: Option<String>,
    /// The index of the player whose removal is yet to be confirmed.
    leaving: Option<usize>,
}

impl Naming {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        for (index, player) in studio.roster.players().to_vec().iter().enumerate() {
            let (name, is_current) = (&player.settings.name, player.id == studio.roster.player().id);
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
                    studio.dialog = None;
                    studio.switch_player(index);
                }
                if kit.button(&format!("Remove {name}")).icon(Icon::DELETE).icon_only().enabled(!is_current).show(ui) {
                    self.leaving = Some(index);
                }
            });
        }
        ui.add_space(GAP);
        ui.add(Label::new(kit.note("Each player has their own progress, scores and settings.")).wrap());
        let field = kit.field(ui, "Name", &mut self.name, "A name", vec2(ui.available_width(), TARGET));
        let (width, is_entered) = (share(ui, 2), field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        line(ui, |ui| {
            if kit.button("Add a player").icon(Icon::NEW).show_wide(ui, width) || is_entered {
                self.problem = studio.roster.add(&self.name).map(|index| studio.switch_player(index)).err();
                studio.dialog.take_if(|_| self.problem.is_none());
            }
            if kit.button("Rename me").icon(Icon::EDIT).show_wide(ui, width) {
                self.problem = studio.roster.rename(&std::mem::take(&mut self.name), &mut studio.notices).err();
            }
        });
        if let Some(problem) = &self.problem {
            kit.problem(ui, problem);
        }
    }

    fn confirm_removal(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, index: usize, name: &str) {
        let width = ui.available_width() - 100.0 - GAP;
        if kit.button(&format!("Remove {name} and their progress")).icon(Icon::WARNING).show_wide(ui, width) {
            studio.roster.remove(index, &mut studio.notices);
            self.leaving = None;
        }
        if kit.button("Keep").primary().show_wide(ui, 100.0) {
            self.leaving = None;
        }
    }
}
