//! A month of daily puzzles, any of which can be played.

use egui::{Align2, Label, Ui, vec2};

use crate::app::dialogs::Dialog;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::game::{Source, date_of, day_of};
use crate::language::{day_and_month, first_weekday, month_and_year, tr};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, cells};

/// Shows the calendar of the month that `day` is in.
pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, day: i64) {
    let (month, today) = (date_of(day).first_of_month(), day_of(studio.now().clock.date()));
    let (first, last, blank_cells) =
        (day_of(month), day_of(month.last_of_month()), month.weekday().since(first_weekday()));
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), 7.0 * TARGET + 22.0));
    let (mut header, days) = (rect.cut_top(TARGET, 0.0), studio.tabs.play.roster.progress().days().clone());
    if kit.button(tr!("calendar-before")).icon(Icon::BACK).icon_only().flat().show_at(ui, header.cut_left(TARGET, 0.0))
    {
        studio.ask(Dialog::Calendar(first - 1));
    }
    if kit
        .button(tr!("calendar-after"))
        .icon(Icon::FORWARD)
        .icon_only()
        .flat()
        .enabled(last < today)
        .show_at(ui, header.cut_right(TARGET, 0.0))
    {
        studio.ask(Dialog::Calendar(last + 1));
    }
    ui.painter().text(header.center(), Align2::CENTER_CENTER, month_and_year(month), bold(16.0), kit.palette.text);
    let mut next = cells(rect.cut_top(22.0, 0.0), 7, 0.0);
    for weekday in first_weekday().cycle_forward().take(7) {
        let name = tr!("calendar-weekday", weekday = weekday.to_monday_one_offset());
        ui.painter().text(next().center_top(), Align2::CENTER_TOP, name, regular(12.0), kit.palette.faint);
    }
    for (day, cell) in (first..=last).zip(std::iter::repeat_with(cells(rect, 7, 0.0)).skip(blank_cells as usize)) {
        let (number, date) = ((day - first + 1).to_string(), day_and_month(date_of(day)));
        let label = if days.has(day) { tr!("calendar-solved", date = date) } else { date };
        if day > today {
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, number, regular(14.0), kit.palette.line);
            continue;
        }
        if kit.button(&label).icon_only().flat().show_at(ui, cell) {
            studio.open(Source::Daily(day), Tab::Play);
        }
        kit.paint_day(ui, cell.center(), 18.0, &number, days.has(day), day == today);
    }
    ui.add(Label::new(kit.note(tr!("calendar-note"))).wrap());
}
