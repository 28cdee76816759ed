//! The dialog with a puzzle's best results, from this device or from the server.

use egui::{Align, Color32, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::app::actions::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::message::Message;
use crate::app::online::OnlinePage;
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::Score;
use crate::language::{date, tr};
use crate::model::Level;
use crate::protocol::Row;
use crate::records::shown_name;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, bold};
use crate::ui::widgets::{Cut as _, equal_width, line, wrapped};

/// The number of rows that the table always has room for.
const MIN_ROWS: usize = 5;
/// The last rank that is listed. The player's own row is listed whatever its rank.
const MAX_RANK: usize = 50;
const ROW_HEIGHT: f32 = 30.0;
/// The date that the column of dates is measured by. Its day and its month both have two digits.
const WIDE_DATE: jiff::civil::Date = jiff::civil::date(2028, 11, 28);

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, level: Level) {
    let title = studio.tabs.play.pick().map(|pick| pick.shown_title().to_owned()).unwrap_or_default();
    ui.add(Label::new(kit.heading(title, 15.0).color(kit.palette.accent)).truncate());
    let width = equal_width(ui, 3);
    line(ui, |ui| {
        for other in Level::ALL {
            let label = match other {
                Level::Easy => tr!("scores-on-easy"),
                Level::Medium => tr!("scores-on-medium"),
                Level::Hard => tr!("scores-on-hard"),
            };
            if kit.button(label).chosen(other == level).show_wide(ui, width) {
                studio.ask(Dialog::Scores(other));
            }
        }
    });
    let mut is_ranked_play = studio.settings().ranked_play;
    if kit.switch(ui, tr!("settings-ranked"), tr!("settings-ranked-tip"), &mut is_ranked_play) {
        Action::RankedPlay.perform(studio);
    }
    if studio.online.is_public() {
        let here = if studio.is_in_browser() { tr!("scores-browser") } else { tr!("scores-computer") };
        kit.pick_one(
            ui,
            &mut studio.online.shows_everyone,
            [(true, tr!("scores-everyone").to_owned()), (false, here.to_owned())],
        );
        if studio.online.shows_everyone {
            return everyone(ui, kit, studio);
        }
    }
    let row = |(score, rank): (&Score, u32)| Row {
        rank,
        name: shown_name(&score.player).to_owned(),
        seconds: score.is_ranked.then_some(score.seconds),
        hints: score.hints,
        date: score.when.date(),
        is_own: studio.tabs.play.leaderboard().is_some_and(|board| board.is_own(score)),
    };
    let rows =
        studio.tabs.play.leaderboard().map(|board| board.ranking.on(level).zip(1..).map(row).collect::<Vec<Row>>());
    table(ui, kit, rows.as_deref(), tr!("scores-reading"));
    if let Some(refused) =
        studio.tabs.play.leaderboard().map(|board| &board.refused).filter(|refused| !refused.is_empty())
    {
        kit.problem(ui, &tr!("scores-left-out", count = refused.len(), cause = refused[0]));
    }
    let shared = studio.tabs.play.roster.shared_folder().cloned();
    let words = match &shared {
        Some(folder) => tr!("scores-order-shared", folder = folder),
        None if studio.is_in_browser() => tr!("scores-order").to_owned(),
        None => tr!("scores-order-alone").to_owned(),
    };
    ui.add(Label::new(kit.note(words)).wrap());
    ui.add_space(4.0);
    wrapped(ui, |ui| {
        if shared.is_none() && !studio.is_in_browser() && kit.button(tr!("scores-share")).icon(Icon::OPEN).show(ui) {
            studio.ask_path(Purpose::SharedFolder);
        }
        if shared.is_some() && kit.button(tr!("scores-stop-sharing")).icon(Icon::CLOSE).show(ui) {
            studio.share_scores(None);
        }
        if kit.button(tr!("scores-statistics")).icon(Icon::CHART).show(ui) {
            Action::Statistics.perform(studio);
        }
        if kit.button(tr!("scores-export")).icon(Icon::SAVE).show(ui) {
            studio.ask_path(Purpose::ExportScores);
        }
    });
}

fn everyone(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let board = &studio.online.leaderboard;
    let pending_text =
        board.failure().map_or(tr!("scores-asking").to_owned(), |failure| Message::from(failure.clone()).to_string());
    table(ui, kit, board.latest().map(|standings| &*standings.rows), &pending_text);
    let words = tr!("scores-order-server");
    ui.add(Label::new(kit.note(words)).wrap());
    if studio.online.entrant().is_none() && kit.button(tr!("scores-join")).icon(Icon::SCORES).primary().show(ui) {
        studio.go_online(OnlinePage::Register(None));
    }
}

/// Shows the table of scores. While `rows` is `None`, it shows `pending_text`, which says why they have not come.
fn table(ui: &mut Ui, kit: &Kit, rows: Option<&[Row]>, pending_text: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height((MIN_ROWS + 1) as f32 * ROW_HEIGHT);
        let headings = ["", tr!("scores-player"), tr!("scores-time"), tr!("scores-hints"), tr!("scores-date")];
        let widths = ColumnWidths::measure(ui);
        table_row(ui, widths, None, headings.map(|heading| kit.note(heading)));
        for row in rows.unwrap_or_default().iter().filter(|row| row.rank as usize <= MAX_RANK || row.is_own) {
            let [rank, time] = match row.seconds {
                Some(seconds) => [row.rank.to_string(), clock_text(seconds)],
                None => ["–".to_owned(), tr!("scores-unranked").to_owned()],
            };
            let cells = [rank, row.name.clone(), time, row.hints.to_string(), date(row.date)];
            table_row(
                ui,
                widths,
                row.is_own.then_some(kit.palette.accent.gamma_multiply(0.15)),
                cells.map(|cell| if row.is_own { kit.heading(cell, 14.0) } else { RichText::new(cell) }),
            );
        }
        if rows.is_none_or(<[Row]>::is_empty) {
            ui.add_space(1.5 * ROW_HEIGHT);
            let words = if rows.is_some() { tr!("scores-nobody") } else { pending_text };
            ui.vertical_centered(|ui| ui.add(Label::new(words).wrap()));
        }
    });
}

/// The widths of the columns that depend on the language, in points.
#[derive(Clone, Copy)]
struct ColumnWidths {
    time: f32,
    hints: f32,
    date: f32,
}

impl ColumnWidths {
    fn measure(ui: &Ui) -> Self {
        let width =
            |text: &str| ui.painter().layout_no_wrap(text.to_owned(), bold(14.0), Color32::PLACEHOLDER).size().x.ceil();
        Self {
            time: width(tr!("scores-time")).max(width(tr!("scores-unranked"))).clamp(76.0, 96.0),
            hints: width(tr!("scores-hints")).clamp(52.0, 76.0),
            date: width(&date(WIDE_DATE)).max(96.0),
        }
    }
}

fn table_row(ui: &mut Ui, widths: ColumnWidths, fill: Option<Color32>, cells: [RichText; 5]) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    ui.painter().rect_filled(rect, 8, fill.unwrap_or_default());
    let mut room = rect.shrink2(vec2(10.0, 0.0));
    let (rank, date, hints, time) = (
        room.cut_left(44.0, GAP),
        room.cut_right(if rect.width() > 440.0 { widths.date } else { 0.0 }, 0.0),
        room.cut_right(widths.hints, GAP),
        room.cut_right(widths.time, GAP),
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
