//! The teacher's Figures tab: a gallery of what the pupils have handed in.

use std::collections::HashSet;

use egui::{Label, Ui, vec2};

use super::parts::note;
use super::pupil_tile::{PupilTile, grid};
use crate::app::actions;
use crate::app::class::PupilFigure;
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::online::{KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::Pick;
use crate::protocol::{Named, Profile};
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::widgets::wrapped;

#[derive(Default)]
pub struct FigureGallery {
    /// The ids of the chosen figures.
    chosen: HashSet<i64>,
    /// Whether what the class gets says who made each figure.
    has_names: bool,
}

impl FigureGallery {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, me: &Profile) {
        let figures = studio.class.figures();
        if let Some(failure) = studio.class.failure() {
            kit.problem(ui, &tr!("class-stale", cause = Message::from(failure.clone())));
        }
        if figures.is_empty() {
            ui.add(Label::new(kit.heading(tr!("class-figures-none"), 17.0)).wrap());
            return note(ui, kit, tr!("class-figures-how"));
        }
        self.buttons(ui, kit, studio, key, me, &figures);
        let min_size = if kit.is_narrow { vec2(128.0, 156.0) } else { vec2(168.0, 188.0) };
        for (index, rect) in grid(ui, figures.len(), min_size) {
            let figure = &figures[index];
            let is_chosen = self.chosen.contains(&figure.id);
            let tile = PupilTile { name: maker_of(figure, me), detail: &figure.puzzle.title, rim: None };
            if tile.choice(ui, kit, rect, ui.scope_id().with(("figure", figure.id)), &figure.puzzle, is_chosen)
                && !self.chosen.remove(&figure.id)
            {
                self.chosen.insert(figure.id);
            }
        }
    }

    /// Shows the buttons that act on the chosen figures. None acts on a figure that the teacher has not chosen, since a
    /// new one may arrive just before the press.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        key: &MembershipKey,
        me: &Profile,
        figures: &[PupilFigure],
    ) {
        let chosen: Vec<&PupilFigure> = figures.iter().filter(|figure| self.chosen.contains(&figure.id)).collect();
        let (has_any, has_names) = (!chosen.is_empty(), self.has_names);
        let picks = || -> Vec<Pick> {
            let name = |figure| has_names.then(|| maker_of(figure, me));
            chosen.iter().zip(1..).map(|(&figure, number)| figure.pick(number, name(figure))).collect()
        };
        wrapped(ui, |ui| {
            if kit.button(if has_any { tr!("teacher-choose-none") } else { tr!("teacher-choose-all") }).show(ui) {
                self.chosen = figures.iter().filter(|_| !has_any).map(|figure| figure.id).collect();
            }
            if kit.button(tr!("projector-open")).icon(Icon::ENLARGE).enabled(has_any).show(ui) {
                studio.project(picks());
            }
            if kit.button(tr!("menu-print")).icon(Icon::PRINT).enabled(has_any).show(ui) {
                actions::hand_out_figures(studio, picks(), ShelfStep::Print);
            }
            if kit.button(tr!("class-figures-pack")).icon(Icon::PACK).enabled(has_any).show(ui) {
                actions::hand_out_figures(studio, picks(), ShelfStep::Pack);
            }
            if kit.button(tr!("online-remove")).icon(Icon::DELETE).enabled(chosen.len() == 1).show(ui) {
                let figure = Named { id: chosen[0].id, name: maker_of(chosen[0], me).to_owned() };
                let page = KeyedPage::Confirm(ServerCommand::RemoveFigure(figure));
                studio.go_online(OnlinePage::Keyed(key.clone(), page));
            }
            let icon = if has_names { Icon::SWITCH_ON } else { Icon::SWITCH_OFF };
            self.has_names ^= kit.button(tr!("class-figures-with-names")).icon(icon).chosen(has_names).show(ui);
        });
        note(ui, kit, if has_names { tr!("class-figures-named-note") } else { tr!("class-figures-private-note") });
    }
}

/// The name of the pupil who has handed `figure` in. It is empty for the moment until the class list has them.
fn maker_of<'a>(figure: &PupilFigure, me: &'a Profile) -> &'a str {
    me.pupil(Some(figure.pupil)).map_or("", |pupil| &pupil.name)
}
