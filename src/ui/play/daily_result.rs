//! The result of a daily puzzle on the win's card, and the text that is copied to share it.

use egui::{Align2, Role, Ui, vec2};

use crate::app::message::Message;
use crate::app::play::{Round, clock_text};
use crate::app::studio::Studio;
use crate::game::{DailyResult, Source, date_of, day_of};
use crate::language::{date, tr};
use crate::library::{Link, Site};
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::paint_within;
use crate::ui::theme::{ROUNDING, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, cells, name_area};

/// The share of the row that the button takes, where it stands beside the numbers.
const BUTTON_SHARE: f32 = 0.32;

/// Shows the time, the hints, the streak and the button that copies them, if `round` is of a daily puzzle.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &Studio, round: &Round, is_small: bool) {
    let Some(day) = round.pick.day() else { return };
    let today = day_of(studio.now().clock.date());
    let Some(result) = DailyResult::of(day, round.attempt(), studio.tabs.play.roster.progress(), today) else { return };
    let mut facts =
        vec![(tr!("scores-time"), clock_text(result.seconds)), (tr!("scores-hints"), result.hints.to_string())];
    facts.extend(result.streak.map(|streak| (tr!("daily-streak"), streak.to_string())));

    let line = vec2(ui.available_width(), TARGET);
    let (_, mut row) = ui.allocate_space(line);
    let button = if is_small { row.cut_right(BUTTON_SHARE * line.x, 4.0) } else { ui.allocate_space(line).1 };
    let mut next = cells(row, facts.len(), 4.0);
    for (rank, (name, value)) in facts.iter().enumerate() {
        let mut cell = next();
        ui.painter().rect_filled(cell, ROUNDING, kit.palette.well);
        name_area(ui, cell, ("fact", rank), Role::Image, &tr!("daily-fact", name = name, value = value));
        paint_within(
            ui.painter(),
            cell.cut_top(26.0, 0.0),
            Align2::CENTER_BOTTOM,
            value,
            &bold(18.0),
            kit.palette.text,
        );
        paint_within(ui.painter(), cell, Align2::CENTER_TOP, name, &regular(12.0), kit.palette.faint);
    }
    if kit.button(tr!("daily-copy")).icon(Icon::LINK).show_at(ui, button) {
        ui.ctx().copy_text(shared_text(&result, studio.site().as_ref()));
        studio.services().events.tell(Message::ResultCopied);
    }
}

/// Returns the lines to paste into a message. With no `site` the link has no address, and only the app can open it.
fn shared_text(result: &DailyResult, site: Option<&Site>) -> String {
    let &DailyResult { day, level, hints, .. } = result;
    let (time, link) = (clock_text(result.seconds), Link::Source(Source::Daily(day)));
    let stars: String = Level::ALL.map(|other| if other as u8 <= level as u8 { '★' } else { '☆' }).iter().collect();
    let lines = [
        Some(tr!("daily-shared-title", date = date(date_of(day)))),
        Some(format!("{stars} {}", level.label())),
        Some(if hints == 0 { tr!("win-time", time = time) } else { tr!("win-time-hints", time = time, count = hints) }),
        result.is_practice.then(|| tr!("daily-shared-practice").to_owned()),
        result.is_late.then(|| tr!("daily-shared-late").to_owned()),
        result.streak.filter(|&streak| streak > 1).map(|streak| tr!("home-streak", count = streak)),
        Some(site.map_or_else(|| format!("#{link}"), |site| site.address_of(&link))),
    ];
    lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
}
