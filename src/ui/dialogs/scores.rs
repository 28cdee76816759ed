use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::questions::share;
use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::Score;
use crate::model::Level;
use crate::ui::direction::visual;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Cut as _, counted, line, wrapped};

/// Rows that are always given room, and the most that are shown besides the player's own.
const ROWS: (usize, usize) = (5, 50);
const ROW_HEIGHT: f32 = 30.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, level: Level) {
    let title = studio.play.pick().map(|pick| pick.title().to_owned()).unwrap_or_default();
    ui.add(Label::new(kit.heading(title, 15.0).color(kit.palette.accent)).truncate());
    let width = share(ui, 3);
    line(ui, |ui| {
        for other in Level::ALL {
            if kit.button(&format!("On {}", other.label())).chosen(other == level).show_wide(ui, width) {
                studio.ask(Dialog::Scores(other));
            }
        }
    });
    table(ui, kit, studio, level);
    if let Some(refused) = studio.play.leaderboard().map(|board| &board.refused).filter(|refused| !refused.is_empty()) {
        kit.problem(ui, &format!("{} left out. {}", counted(refused.len(), "result"), refused[0]));
    }
    let shared = studio.play.roster.shared_folder().cloned();
    let words = match &shared {
        Some(folder) => format!("Fewest hints come first, then the best time. Shared in {folder}"),
        None if studio.is_in_browser() => "Fewest hints come first, then the best time.".to_owned(),
        None => "Fewest hints come first, then the best time. A shared folder gives a class or a family one list."
            .to_owned(),
    };
    ui.add(Label::new(kit.note(words)).wrap());
    ui.add_space(4.0);
    wrapped(ui, |ui| {
        if shared.is_none() && !studio.is_in_browser() && kit.button("Share in a folder").icon(Icon::OPEN).show(ui) {
            studio.ask_path(Purpose::SharedFolder(None));
        }
        if shared.is_some() && kit.button("Stop sharing").icon(Icon::CLOSE).show(ui) {
            studio.share_scores(None);
        }
        if kit.button("My statistics").icon(Icon::CHART).show(ui) {
            Action::Statistics.perform(studio);
        }
        if kit.button("Export as CSV").icon(Icon::SAVE).show(ui) {
            studio.ask_path(Purpose::ExportScores);
        }
    });
}

fn table(ui: &mut Ui, kit: &Kit, studio: &Studio, level: Level) {
    let scores: Vec<&Score> = studio.play.leaderboard().into_iter().flat_map(|board| board.ranking.on(level)).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height((ROWS.0 + 1) as f32 * ROW_HEIGHT);
        table_row(ui, None, ["", "Player", "Time", "Hints", "Date"].map(|heading| kit.note(heading)));
        for (index, score) in scores.iter().enumerate() {
            let is_own = studio.play.roster.is_own(score);
            let (rank, time) = (index + 1, clock_text(score.seconds));
            let [rank, time] =
                if score.is_ranked { [rank.to_string(), time] } else { ["–".to_owned(), "no clock".to_owned()] };
            let cells = [
                rank,
                score.player.clone(),
                time,
                score.hints.to_string(),
                score.when.strftime("%-d %b %Y").to_string(),
            ];
            if index < ROWS.1 || is_own {
                let fill = is_own.then_some(kit.palette.accent.gamma_multiply(0.15));
                table_row(
                    ui,
                    fill,
                    cells.map(|cell| if is_own { kit.heading(cell, 14.0) } else { RichText::new(visual(&cell)) }),
                );
            }
        }
        if scores.is_empty() {
            ui.add_space(1.5 * ROW_HEIGHT);
            let words = if studio.play.leaderboard().is_some() {
                "Nobody has solved it on this level yet."
            } else {
                "Reading the scores…"
            };
            ui.vertical_centered(|ui| ui.label(words));
        }
    });
}

fn table_row(ui: &mut Ui, fill: Option<egui::Color32>, cells: [RichText; 5]) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    ui.painter().rect_filled(rect, 8, fill.unwrap_or_default());
    let mut room = rect.shrink2(vec2(10.0, 0.0));
    let (rank, date, hints, time) = (
        room.cut_left(26.0, GAP),
        room.cut_right(if rect.width() > 440.0 { 96.0 } else { 0.0 }, 0.0),
        room.cut_right(52.0, GAP),
        room.cut_right(76.0, GAP),
    );
    let places: [Rect; 5] = [rank, room, time, hints, date];
    for (column, (place, cell)) in
        places.into_iter().zip(cells).enumerate().filter(|(_, (place, _))| place.width() > 0.0)
    {
        let builder =
            UiBuilder::new().id_salt((id, column)).max_rect(place).layout(Layout::left_to_right(Align::Center));
        ui.new_child(builder).add(Label::new(cell).truncate());
    }
}
