//! The Home screen: the puzzle to continue with, the daily puzzle, the ways to play, and the chapters.

use std::sync::Arc;

use egui::{Align, Align2, Color32, CursorIcon, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::page::{Columns, scrolled};
use super::tile::{self, CAPTION_HEIGHT};
use super::{finale, onwards};
use crate::app::actions::Action;
use crate::app::play::{Chapter, Onwards, PlayPage, Round, Step};
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::figure::ShapeKey;
use crate::game::{date_in_title, date_of, day_of};
use crate::language::{first_weekday, tr, weekday_initial};
use crate::library::{Unit, shown_puzzle_title};
use crate::model::Puzzle;
use crate::storage::Place;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::text::{fits, fits_line, paint_within};
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, ROUNDING, TARGET, bold, regular};
use crate::ui::thumbnails::Subject;
use crate::ui::widgets::{Cut as _, cells, name_area, paint_text};

/// The height of a card that has no column of buttons beside it, in points.
const LOW_CARD_HEIGHT: f32 = 124.0;
/// The height and the least width of a unit's card, in points.
const UNIT_HEIGHT: f32 = 96.0;
const MIN_UNIT_WIDTH: f32 = 240.0;
/// The width of the button of the chapters' menu, in points.
const MENU_WIDTH: f32 = 140.0;

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    scrolled(ui, body, "home", kit, |ui, mut rest, is_visible| {
        let top = rest.top();
        let is_plain = studio.settings().little_ones || studio.shell.platform.is_bundle();
        if is_plain {
            continue_card(ui, rest.cut_top(LOW_CARD_HEIGHT, kit.margin()), kit, studio);
        } else {
            ways_to_play(ui, &mut rest, kit, studio);
        }
        // The menu shares the first chapter's heading, except on a phone, which has no room there.
        let mut line =
            if kit.is_narrow && !is_plain { rest.cut_top(TARGET, 0.0) } else { rest.with_max_y(rest.top() + TARGET) };
        line.cut_right(if kit.is_narrow { 0.0 } else { kit.button(tr!("home-see-all")).width(ui) }, 0.0);
        let wanted = (!is_plain).then(|| chapter_menu(ui, line.cut_right(MENU_WIDTH, 0.0), kit, studio)).flatten();
        let columns = Columns::of(rest.width(), kit, studio);
        let first_unit = studio.tabs.play.chapters().iter().position(|chapter| chapter.unit().is_some());
        for index in 0..studio.tabs.play.chapters().len() {
            if Some(index) == wanted {
                ui.scroll_to_rect(rest.with_max_y(rest.top() + TARGET), Some(Align::TOP));
            }
            if studio.tabs.play.chapters().get(index).and_then(Chapter::unit).is_some() {
                if Some(index) == first_unit {
                    units_chapter(ui, &mut rest, is_visible, kit, studio);
                }
                continue;
            }
            let rect = rest.cut_top(TARGET + 4.0 + columns.side + CAPTION_HEIGHT, 0.0);
            if let Some(chapter) = studio.tabs.play.chapters().get(index).filter(|_| is_visible(rect)).cloned() {
                let taken = if index == 0 && !is_plain && !kit.is_narrow { MENU_WIDTH + GAP } else { 0.0 };
                chapter_row(ui, rect, columns, taken, kit, studio, &chapter);
            }
        }
        rest.top() - top
    });
}

/// Shows the menu of the chapters, in which the units are one entry. Returns the position of the chosen chapter.
fn chapter_menu(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio) -> Option<usize> {
    let opener = kit.button(tr!("home-chapters")).flat().arrowed(true).respond_at(ui, rect, Id::unique("chapters"));
    let mut entries: Vec<(usize, String, bool)> = Vec::new();
    for (position, chapter) in studio.tabs.play.chapters().iter().enumerate() {
        match chapter.unit() {
            None => entries.push((position, chapter.name.to_string(), chapter.is_finished())),
            Some(_) if entries.iter().any(|(_, name, _)| name == tr!("home-units")) => {}
            Some(_) => entries.push((position, tr!("home-units").to_owned(), false)),
        }
    }
    let buttons = entries.iter().map(|(_, name, is_finished)| {
        if *is_finished { kit.button(name).flat().icon(Icon::SCORES) } else { kit.button(name).flat() }
    });
    menu::show(&opener, &buttons.collect::<Vec<_>>()).map(|chosen| entries[chosen].0)
}

fn ways_to_play(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let (gap, is_wide) = (kit.margin().max(10.0), rest.width() >= 1000.0);
    let height = if is_wide { 3.0 * TARGET + 3.0 * gap - 6.0 } else { LOW_CARD_HEIGHT };
    let mut first = rest.cut_top(height, gap);
    let side_column = is_wide.then(|| first.cut_right(0.22 * first.width(), gap));
    let second = if kit.is_narrow { rest.cut_top(height, gap) } else { first.cut_right(0.47 * first.width(), gap) };
    continue_card(ui, first, kit, studio);
    daily_card(ui, second, kit, studio);

    let ways = [
        (tr!("home-surprise"), Icon::SURPRISE, tr!("home-surprise-tip"), Action::Surprise),
        (tr!("home-build-freely"), Icon::BUILD, tr!("home-build-freely-tip"), Action::BuildFreely),
    ];
    let mut column = side_column.unwrap_or(Rect::NOTHING);
    let mut cell = cells(if is_wide { Rect::NOTHING } else { rest.cut_top(TARGET, 4.0) }, ways.len(), gap);
    for (label, icon, tip, action) in ways {
        let place = if is_wide { column.cut_top((height - gap) / 2.0, gap) } else { cell() };
        kit.button(label).icon(icon).tip(tip).act(ui, place, action, studio);
    }
    if studio.settings().is_ranked_play() {
        ranked_note(ui, rest.cut_top(TARGET, 0.0), kit, studio);
    }
}

/// Says why the figures are blurred. Pressing the words leads to the setting.
fn ranked_note(ui: &mut Ui, line: Rect, kit: &Kit, studio: &mut Studio) {
    let note = kit.button(tr!("home-ranked")).icon(Icon::SCORES).flat().in_list().tip(tr!("settings-ranked-tip"));
    note.act(ui, line.with_max_x(line.right().min(line.left() + note.width(ui))), Action::Settings, studio);
}

/// Shows a card to press, with a figure at its left. Returns whether it was pressed, and the room beside the figure.
fn card(
    ui: &Ui,
    key: &str,
    rect: Rect,
    kit: &Kit,
    label: &str,
    fill: Option<Color32>,
    figure: Option<CardFigure<'_>>,
) -> (bool, Rect) {
    let response = ui.interact(rect, Id::unique(key), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    match fill {
        Some(fill) => _ = ui.painter().rect_filled(rect, CARD_ROUNDING, fill),
        None => kit.paint_card(ui, rect),
    }
    kit.paint_focus(ui, &response, CARD_ROUNDING);
    let mut inner = rect.shrink(0.09 * rect.height());
    let square = inner.cut_left(inner.height(), 0.11 * rect.height());
    ui.painter().rect_filled(square, ROUNDING, if fill.is_some() { kit.palette.card } else { kit.palette.well });
    match figure {
        Some(CardFigure { puzzle, file, is_blurred, degrees }) => {
            tile::paint_silhouette(ui, square, kit, Subject { puzzle, file, degrees }, is_blurred);
        }
        None => kit.paint_icon(ui.painter(), Icon::BUILD, square.center(), 0.5 * square.width(), kit.palette.faint),
    }
    if response.clicked() {
        response.surrender_focus();
        ui.ctx().request_repaint();
    }
    (response.clicked(), inner)
}

/// The puzzle whose silhouette a card on the Home screen shows.
#[derive(Clone, Copy)]
struct CardFigure<'a> {
    puzzle: &'a Arc<Puzzle>,
    file: Option<&'a Place>,
    is_blurred: bool,
    degrees: f64,
}

/// Shows the card of the puzzle that was left unfinished, or else of the path's next one.
fn continue_card(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (play, ink) = (&studio.tabs.play, kit.palette.on_accent);
    let unfinished = play.last_round().filter(|round| !round.attempt().is_won);
    // A puzzle that was given up is offered again only if nothing else is left.
    let (step, unfinished) = (play.step(), unfinished.filter(|round| !round.is_solved() || play.step().is_none()));
    let has_surprises = Action::Surprise.is_available(studio) && !studio.settings().little_ones;
    let again = play.chapters().first().filter(|_| !has_surprises).map(Chapter::first_unsolved);
    let next = step.map(|step| step.index).or(again).filter(|_| unfinished.is_none());
    let heading = if step.is_some() { tr!("home-up-next") } else { tr!("finale-heading") };
    let degrees = next.map_or(unfinished.map_or(0.0, Round::picture_degrees), |index| play.tile_degrees(index));
    let figure_of = |puzzle, file| CardFigure { puzzle, file, is_blurred: studio.settings().is_ranked_play(), degrees };
    let (heading, title, figure) = match (unfinished, next.map(|index| &studio.library().entries()[index])) {
        (Some(round), _) if round.pick.is_free() => (tr!("home-continue"), tr!("home-build-freely"), None),
        (Some(round), _) => {
            let title = round.pick.shown_title();
            (tr!("home-continue"), title, Some(figure_of(&round.pick.puzzle, round.pick.file.as_ref())))
        }
        (_, Some(entry)) => (
            heading,
            entry.shown_title(),
            entry.puzzle.as_ref().ok().map(|puzzle| figure_of(puzzle, entry.file.as_ref())),
        ),
        _ if has_surprises => (heading, tr!("home-surprise"), None),
        _ => return,
    };
    let name = tr!("home-card", heading = heading, detail = title);
    let (is_pressed, mut room) = card(ui, "going on", rect, kit, &name, Some(kit.palette.accent), figure);
    let mut foot = room.cut_bottom(TARGET, 0.0);
    let size = if room.height() > 70.0 { 28.0 } else { 22.0 };
    let middle = room.left_center() - vec2(0.0, 0.3 * size);
    let headings = headings(heading, unfinished);
    let heading =
        Some(onwards::fitting(ui, &headings, 14.0, room.width())).filter(|line| !line.is_empty()).unwrap_or(heading);
    paint_text(ui, Align2::LEFT_BOTTOM, middle, room.width(), heading, regular(14.0), ink.gamma_multiply(0.85));
    if fits_line(ui, title, &bold(size), room.width()) {
        paint_text(ui, Align2::LEFT_TOP, middle, room.width(), title, bold(size), ink);
    } else {
        paint_within(ui.painter(), room.with_min_y(middle.y), Align2::LEFT_CENTER, title, &bold(15.0), ink);
    }
    let button = kit.button(tr!("home-play-it")).icon(Icon::PLAY).inverse();
    let place = foot.cut_left((button.width(ui) - 8.0).max(96.0).min(foot.width()), 12.0);
    let (is_unfinished, is_pressed) = (unfinished.is_some(), button.show_at(ui, place) || is_pressed);
    let skipped_to = step.filter(|&step| step_note(ui, foot, kit, studio, step, is_unfinished));
    match skipped_to.map(|step| step.index).or(next.filter(|_| is_pressed)) {
        Some(index) => studio.choose(index),
        None if is_pressed && is_unfinished => studio.tabs.turn_to(PlayPage::Round),
        None if is_pressed => Action::Surprise.perform(studio),
        None => {}
    }
}

/// Returns `heading` with how many pieces of the `unfinished` round are placed, in ever shorter words. Returns nothing
/// if none is placed.
fn headings(heading: &str, unfinished: Option<&Round>) -> Vec<String> {
    let Some((round, placed @ 1..)) = unfinished.map(|round| (round, round.built().len())) else { return Vec::new() };
    let total = round.pieces().iter().filter(|piece| !piece.is_given).count();
    let counts = [
        tr!("home-pieces-placed", placed = placed, total = total),
        tr!("home-placed", placed = placed, total = total),
        format!("{placed}/{total}"),
    ];
    counts.iter().map(|count| [heading, count].join(" · ")).collect()
}

/// Says in `rect`, as far as there is room, what `step` leads to. If the card has another puzzle, which
/// `is_unfinished`, the words are a button. Returns whether that was pressed.
fn step_note(ui: &Ui, mut rect: Rect, kit: &Kit, studio: &Studio, step: Step, is_unfinished: bool) -> bool {
    let ((title, details), ink) = (onwards::describe(studio, step), kit.palette.on_accent);
    if !is_unfinished {
        if let Some(detail) = details.iter().find(|detail| fits(ui, detail, &regular(14.0), rect.size())) {
            paint_within(ui.painter(), rect, Align2::LEFT_CENTER, detail, &regular(14.0), ink);
        }
        return false;
    }
    let (name, whole) = (tr!("home-card", heading = tr!("home-up-next"), detail = title), rect);
    let arrow = rect.cut_right(18.0, 2.0);
    if studio.settings().little_ones || !fits_line(ui, &name, &bold(13.0), rect.width()) {
        return false;
    }
    let response = ui.interact(whole, Id::unique("up next"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, [&*name, &details[0]].join(" · ")));
    kit.paint_focus(ui, &response, ROUNDING);
    let (at, detail) = (rect.right_center(), onwards::fitting(ui, &details, 12.0, rect.width()));
    paint_text(ui, Align2::RIGHT_BOTTOM, at, rect.width(), &name, bold(13.0), ink);
    paint_text(ui, Align2::RIGHT_TOP, at, rect.width(), detail, regular(12.0), ink.gamma_multiply(0.85));
    kit.paint_icon(ui.painter(), Icon::FORWARD, arrow.center(), 18.0, ink);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn daily_card(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (today, days, palette) =
        (day_of(studio.now().clock.date()), studio.tabs.play.roster.progress().days(), &kit.palette);
    let streak = match days.streak(today) {
        0 => tr!("home-new-every-day").to_owned(),
        1 if days.has(today) => tr!("home-solved-today").to_owned(),
        count => tr!("home-streak", count = count),
    };
    let figure = studio.tabs.play.daily().map(|puzzle| CardFigure {
        puzzle,
        file: None,
        is_blurred: studio.settings().is_ranked_play() && !days.has(today),
        degrees: studio.tabs.play.degrees_of(puzzle, || ShapeKey::of_puzzle(puzzle), None),
    });
    let picture = studio.tabs.play.daily().filter(|puzzle| date_in_title(&puzzle.title).is_none());
    let heading = picture.map_or(tr!("home-daily").to_owned(), |picture| {
        tr!("home-card", heading = tr!("home-daily"), detail = shown_puzzle_title(picture))
    });
    let name = tr!("home-card", heading = heading, detail = streak);
    let (is_pressed, mut room) = card(ui, "daily", rect, kit, &name, None, figure);
    let (week, size) = (room.cut_bottom(TARGET, 0.0), if rect.height() > 140.0 { 22.0 } else { 19.0 });
    let middle = room.left_center() - vec2(0.0, 0.3 * size);
    paint_text(ui, Align2::LEFT_BOTTOM, middle, room.width(), &heading, regular(14.0), palette.faint);
    paint_text(ui, Align2::LEFT_TOP, middle + vec2(0.0, 2.0), room.width(), &streak, bold(size), palette.text);

    let (week, first_day) = (
        week.with_max_x(week.right().min(week.left() + 260.0)),
        today - i64::from(date_of(today).weekday().since(first_weekday())),
    );
    let calendar = kit.button(tr!("home-calendar")).icon_only().flat().tip(tr!("home-calendar-tip")).show_at(ui, week);
    for day in first_day..first_day + 7 {
        let letter = weekday_initial(date_of(day).weekday());
        let centre = week.left_center() + vec2(((day - first_day) as f32 + 0.5) * week.width() / 7.0, 0.0);
        kit.paint_day(ui, centre, (week.width() / 14.0 - 2.0).min(14.0), &letter, days.has(day), day == today);
    }
    if calendar {
        Action::Calendar.perform(studio);
    } else if is_pressed {
        Action::Daily.perform(studio);
    }
}

/// Shows the units of tasks as one chapter, which it cuts off the top of `rest`. Each is a card that opens its page.
fn units_chapter(ui: &Ui, rest: &mut Rect, is_visible: &dyn Fn(Rect) -> bool, kit: &Kit, studio: &mut Studio) {
    let (header, heading, play) = (rest.cut_top(TARGET, 4.0), tr!("home-units"), &studio.tabs.play);
    if is_visible(header) {
        let title = paint_within(ui.painter(), header, Align2::LEFT_CENTER, heading, &bold(19.0), kit.palette.text);
        name_area(ui, title, "units", Role::Heading, heading);
    }
    let units: Vec<(Unit, &Chapter)> =
        play.chapters().iter().filter_map(|chapter| Some((chapter.unit()?, chapter))).collect();
    let columns = [5, 3, 2].into_iter().find(|&count| count as f32 * MIN_UNIT_WIDTH <= rest.width()).unwrap_or(1);
    let mut chosen = None;
    for units in units.chunks(columns) {
        let line = rest.cut_top(UNIT_HEIGHT, kit.margin());
        let mut cell = cells(line, columns, kit.margin());
        for &(unit, chapter) in units.iter().filter(|_| is_visible(line)) {
            if unit_card(ui, cell().with_max_y(line.bottom()), kit, studio, unit, chapter) {
                chosen = Some(chapter.collection.clone());
            }
        }
    }
    if chosen.is_some() {
        studio.tabs.play.set_filter(Filter { collection: chosen, ..Filter::default() });
    }
}

/// Shows the card of a unit, whose tasks are those of `chapter`. Returns whether it was pressed.
fn unit_card(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio, unit: Unit, chapter: &Chapter) -> bool {
    let figure = chapter.items.get(unit.emblem()).and_then(|&index| {
        let (entry, is_blurred) = (&studio.library().entries()[index], studio.tabs.play.is_blurred(index));
        let degrees = studio.tabs.play.tile_degrees(index);
        Some(CardFigure { puzzle: entry.puzzle.as_ref().ok()?, file: entry.file.as_ref(), is_blurred, degrees })
    });
    let name = tr!("home-chapter-solved", chapter = chapter.name, solved = chapter.solved, total = chapter.playable);
    let (is_pressed, mut room) = card(ui, unit.category(), rect, kit, &name, None, figure);
    let mut foot = room.cut_bottom(18.0, 0.0);
    if chapter.is_finished() {
        finale::paint_medal(ui, kit, foot.cut_left(22.0, 6.0).center(), 11.0);
    }
    paint_within(ui.painter(), room, Align2::LEFT_CENTER, unit.title(), &bold(15.0), kit.palette.text);
    let count = tr!("home-chapter-count", solved = chapter.solved, total = chapter.playable);
    paint_text(ui, Align2::LEFT_CENTER, foot.left_center(), foot.width(), &count, regular(14.0), kit.palette.faint);
    is_pressed
}

/// Shows a chapter's heading and a row of its tiles. Something else has `taken` that many points of the heading.
fn chapter_row(
    ui: &mut Ui,
    mut rect: Rect,
    columns: Columns,
    taken: f32,
    kit: &Kit,
    studio: &mut Studio,
    chapter: &Chapter,
) {
    let mut header = rect.cut_top(TARGET, 4.0);
    let count = tr!("home-chapter-count", solved = chapter.solved, total = chapter.playable);
    let see_all = kit.button(tr!("home-see-all")).flat();
    let place = header.cut_right(see_all.width(ui), taken);
    if chapter.is_finished() {
        finale::paint_medal(ui, kit, header.cut_left(28.0, GAP).center(), 14.0);
    }
    let (room, name) = (header.with_max_x(header.right() - 80.0), chapter.name.to_string());
    let title = paint_within(ui.painter(), room, Align2::LEFT_CENTER, &name, &bold(19.0), kit.palette.text);
    let name = tr!("home-chapter-solved", chapter = chapter.name, solved = chapter.solved, total = chapter.playable);
    name_area(ui, title, ("chapter", &chapter.collection), Role::Heading, &name);
    header.cut_left(title.width().max(if kit.is_narrow { 0.0 } else { 104.0 }), 14.0);
    if !kit.is_narrow && header.width() > 200.0 {
        let meter = Rect::from_center_size(header.cut_left(120.0, 12.0).center(), vec2(120.0, 8.0));
        let colour = if chapter.is_finished() { Palette::GOLD } else { kit.palette.good };
        kit.paint_meter(ui, meter, chapter.solved as f32 / chapter.playable.max(1) as f32, colour);
    }
    paint_text(ui, Align2::LEFT_CENTER, header.left_center(), header.width(), &count, regular(14.0), kit.palette.faint);

    let mut chosen = None;
    for (rank, &index) in chapter.row(columns.count, studio.tabs.play.onwards(Onwards::Path)).iter().enumerate() {
        let corner = rect.min + vec2(columns.left(rank, chapter.collection.is_paired()), 0.0);
        let cell = Rect::from_min_size(corner, Vec2::splat(columns.side) + vec2(0.0, CAPTION_HEIGHT));
        chosen = chosen.or(tile::show(ui, cell, kit, studio, index).clicked().then_some(index));
    }
    let see_all = see_all.respond_at(ui, place, Id::unique(("see all", &chapter.collection)));
    if see_all.accessible_name(tr!("home-see-all-of", chapter = chapter.name)).clicked() {
        studio.tabs.play.set_filter(Filter { collection: Some(chapter.collection.clone()), ..Filter::default() });
    } else if let Some(index) = chosen {
        studio.choose(index);
    }
}
