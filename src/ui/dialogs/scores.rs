//! The dialog with a puzzle's best results, from this device or from the server.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::app::actions::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::message::Message;
use crate::app::online::OnlinePage;
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::Score;
use crate::model::Level;
use crate::protocol::Row;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Cut as _, counted, equal_width, line, wrapped};

/// The number of rows that the table always has room for.
const MIN_ROWS: usize = 5;
/// The last rank that is listed. The player's own row is listed whatever its rank.
const MAX_RANK: usize = 50;
const ROW_HEIGHT: f32 = 30.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, level: Level) {
    let title = studio.tabs.play.pick().map(|pick| pick.title().to_owned()).unwrap_or_default();
    ui.add(Label::new(kit.heading(title, 15.0).color(kit.palette.accent)).truncate());
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        for other in Level::ALL {
            if kit.button(&format!("On {}", other.label())).chosen(other == level).show_wide(ui, width) {
                studio.ask(Dialog::Scores(other));
            }
        }
    });
    if studio.online.is_public() {
        let here = if studio.is_in_browser() { "This browser" } else { "This computer" };
        kit.pick_one(ui, &mut studio.online.shows_everyone, [(true, "Everyone".to_owned()), (false, here.to_owned())]);
        if studio.online.shows_everyone {
            return everyone(ui, kit, studio);
        }
    }
    let row = |(score, rank): (&Score, u32)| Row {
        rank,
        name: score.player.clone(),
        seconds: score.is_ranked.then_some(score.seconds),
        hints: score.hints,
        date: score.when.date(),
        is_own: studio.tabs.play.leaderboard().is_some_and(|board| board.is_own(score)),
    };
    let rows =
        studio.tabs.play.leaderboard().map(|board| board.ranking.on(level).zip(1..).map(row).collect::<Vec<Row>>());
    table(ui, kit, rows.as_deref(), "Reading the scores…");
    if let Some(refused) =
        studio.tabs.play.leaderboard().map(|board| &board.refused).filter(|refused| !refused.is_empty())
    {
        kit.problem(ui, &format!("{} left out. {}", counted(refused.len(), "result"), refused[0]));
    }
    let shared = studio.tabs.play.roster.shared_folder().cloned();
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
            studio.ask_path(Purpose::SharedFolder);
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

fn everyone(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let board = &studio.online.leaderboard;
    let pending_text =
        board.failure().map_or("Asking the server…".to_owned(), |failure| Message::from(failure.clone()).to_string());
    table(ui, kit, board.latest().map(|standings| &*standings.rows), &pending_text);
    let words = "Fewest hints come first, then the best time against the clock. The server's clock does not pause.";
    ui.add(Label::new(kit.note(words)).wrap());
    if studio.online.entrant().is_none() && kit.button("Join the leaderboards").icon(Icon::SCORES).primary().show(ui) {
        studio.go_online(OnlinePage::Register(None));
    }
}

/// Shows the table of scores. While `rows` is `None`, it shows `pending_text`, which says why they have not come.
fn table(ui: &mut Ui, kit: &Kit, rows: Option<&[Row]>, pending_text: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height((MIN_ROWS + 1) as f32 * ROW_HEIGHT);
        table_row(ui, None, ["", "Player", "Time", "Hints", "Date"].map(|heading| kit.note(heading)));
        for row in rows.unwrap_or_default().iter().filter(|row| row.rank as usize <= MAX_RANK || row.is_own) {
            let [rank, time] = match row.seconds {
                Some(seconds) => [row.rank.to_string(), clock_text(seconds)],
                None => ["–".to_owned(), "no clock".to_owned()],
            };
            let cells =
                [rank, row.name.clone(), time, row.hints.to_string(), row.date.strftime("%-d %b %Y").to_string()];
            table_row(
                ui,
                row.is_own.then_some(kit.palette.accent.gamma_multiply(0.15)),
                cells.map(|cell| if row.is_own { kit.heading(cell, 14.0) } else { RichText::new(cell) }),
            );
        }
        if rows.is_none_or(<[Row]>::is_empty) {
            ui.add_space(1.5 * ROW_HEIGHT);
            let words = if rows.is_some() { "Nobody has solved it on this level yet." } else { pending_text };
            ui.vertical_centered(|ui| ui.add(Label::new(words).wrap()));
        }
    });
}

fn table_row(ui: &mut Ui, fill: Option<egui::Color32>, cells: [RichText; 5]) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    ui.painter().rect_filled(rect, 8, fill.unwrap_or_default());
    let mut room = rect.shrink2(vec2(10.0, 0.0));
    let (rank, date, hints, time) = (
        room.cut_left(44.0, GAP),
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
