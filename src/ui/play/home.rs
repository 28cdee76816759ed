//! The Home screen: the puzzle to continue with, the daily puzzle, the ways to play, and the chapters.

use std::sync::Arc;

use egui::{Align2, Color32, CursorIcon, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::page::{Columns, scrolled};
use super::tile::{self, CAPTION_HEIGHT};
use crate::app::actions::Action;
use crate::app::play::{Chapter, Onwards, PlayPage};
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::figure::ShapeKey;
use crate::game::{date_of, day_of};
use crate::language::{first_weekday, tr, weekday_initial};
use crate::library::Unit;
use crate::model::Puzzle;
use crate::storage::Place;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::{fits_line, paint_within};
use crate::ui::theme::{CARD_ROUNDING, ROUNDING, TARGET, bold, regular};
use crate::ui::thumbnails::Subject;
use crate::ui::widgets::{Cut as _, cells, name_area, paint_text};

/// The height of a card that has no column of buttons beside it, in points.
const LOW_CARD_HEIGHT: f32 = 124.0;
/// The height and the least width of a unit's card, in points.
const UNIT_HEIGHT: f32 = 96.0;
const MIN_UNIT_WIDTH: f32 = 240.0;

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    scrolled(ui, body, "home", kit, |ui, mut rest, is_visible| {
        let top = rest.top();
        match (studio.settings().little_ones, studio.shell.platform.is_bundle()) {
            (true, _) => {}
            (false, true) => continue_card(ui, rest.cut_top(LOW_CARD_HEIGHT, kit.margin()), kit, studio),
            (false, false) => ways_to_play(ui, &mut rest, kit, studio),
        }
        let columns = Columns::of(rest.width(), kit, studio);
        let first_unit = studio.tabs.play.chapters().iter().position(|chapter| chapter.unit().is_some());
        for index in 0..studio.tabs.play.chapters().len() {
            if studio.tabs.play.chapters().get(index).and_then(Chapter::unit).is_some() {
                if Some(index) == first_unit {
                    units_chapter(ui, &mut rest, is_visible, kit, studio);
                }
                continue;
            }
            let rect = rest.cut_top(TARGET + 4.0 + columns.side + CAPTION_HEIGHT, 0.0);
            if let Some(chapter) = studio.tabs.play.chapters().get(index).filter(|_| is_visible(rect)).cloned() {
                chapter_row(ui, rect, columns, kit, studio, &chapter);
            }
        }
        rest.top() - top
    });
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

/// Shows the card of the puzzle that was left unfinished, or else of the next unsolved one.
fn continue_card(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (play, ink, is_blurred) = (&studio.tabs.play, kit.palette.on_accent, studio.settings().is_ranked_play());
    let unfinished = play.last_round().filter(|round| !round.attempt().is_won);
    let in_any_chapter = || {
        play.chapters()
            .iter()
            .find(|chapter| chapter.solved < chapter.playable && chapter.unit().is_none())
            .or(play.chapters().first())
            .map(Chapter::first_unsolved)
    };
    let next = play.onwards(Onwards::NextUnsolved).or_else(in_any_chapter).filter(|_| unfinished.is_none());
    let entry = next.map(|index| &studio.library().entries()[index]);
    let degrees =
        next.map_or(unfinished.map_or(0.0, |round| round.picture_degrees()), |index| play.tile_degrees(index));
    let figure_of = |puzzle, file| CardFigure { puzzle, file, is_blurred, degrees };
    let (heading, title, figure) = match (unfinished, entry) {
        (Some(round), _) if round.pick.is_free() => (tr!("home-continue"), tr!("home-build-freely"), None),
        (Some(round), _) => {
            let title = round.pick.shown_title();
            (tr!("home-continue"), title, Some(figure_of(&round.pick.puzzle, round.pick.file.as_ref())))
        }
        (_, Some(entry)) => (
            tr!("home-up-next"),
            entry.shown_title(),
            entry.puzzle.as_ref().ok().map(|puzzle| figure_of(puzzle, entry.file.as_ref())),
        ),
        _ => return,
    };
    let name = tr!("home-card", heading = heading, detail = title);
    let (is_pressed, mut room) = card(ui, "going on", rect, kit, &name, Some(kit.palette.accent), figure);
    let mut foot = room.cut_bottom(TARGET, 0.0);
    let size = if room.height() > 70.0 { 28.0 } else { 22.0 };
    let middle = room.left_center() - vec2(0.0, 0.3 * size);
    paint_text(ui, Align2::LEFT_BOTTOM, middle, room.width(), heading, regular(14.0), ink.gamma_multiply(0.85));
    if fits_line(ui, title, &bold(size), room.width()) {
        paint_text(ui, Align2::LEFT_TOP, middle, room.width(), title, bold(size), ink);
    } else {
        paint_within(ui.painter(), room.with_min_y(middle.y), Align2::LEFT_CENTER, title, &bold(15.0), ink);
    }
    let button = kit.button(tr!("home-play-it")).icon(Icon::PLAY).inverse();
    let place = foot.cut_left((button.width(ui) - 8.0).max(96.0).min(foot.width()), 12.0);
    if let Some((placed, total)) = unfinished
        .map(|round| {
            (round.stage.moved(round.pieces()).len(), round.pieces().iter().filter(|piece| !piece.is_given).count())
        })
        .filter(|&(placed, _)| placed > 0)
    {
        let in_full = tr!("home-pieces-placed", placed = placed, total = total);
        let fits = ui.painter().layout_no_wrap(in_full.clone(), regular(14.0), ink).size().x <= foot.width();
        let words =
            if fits && foot.width() > 150.0 { in_full } else { tr!("home-placed", placed = placed, total = total) };
        let words =
            if fits_line(ui, &words, &regular(14.0), foot.width()) { words } else { format!("{placed}/{total}") };
        paint_text(
            ui,
            Align2::LEFT_CENTER,
            foot.left_center(),
            foot.width(),
            &words,
            regular(14.0),
            ink.gamma_multiply(0.85),
        );
    }
    match (button.show_at(ui, place) || is_pressed, next) {
        (true, Some(index)) => studio.choose(index),
        (true, None) => studio.tabs.turn_to(PlayPage::Round),
        (false, _) => {}
    }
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
    let name = tr!("home-card", heading = tr!("home-daily"), detail = streak);
    let (is_pressed, mut room) = card(ui, "daily", rect, kit, &name, None, figure);
    let (week, size) = (room.cut_bottom(TARGET, 0.0), if rect.height() > 140.0 { 22.0 } else { 19.0 });
    let middle = room.left_center() - vec2(0.0, 0.3 * size);
    paint_text(ui, Align2::LEFT_BOTTOM, middle, room.width(), tr!("home-daily"), regular(14.0), palette.faint);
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
    let foot = room.cut_bottom(18.0, 0.0);
    paint_within(ui.painter(), room, Align2::LEFT_CENTER, unit.title(), &bold(15.0), kit.palette.text);
    let count = tr!("home-chapter-count", solved = chapter.solved, total = chapter.playable);
    paint_text(ui, Align2::LEFT_CENTER, foot.left_center(), foot.width(), &count, regular(14.0), kit.palette.faint);
    is_pressed
}

fn chapter_row(ui: &mut Ui, mut rect: Rect, columns: Columns, kit: &Kit, studio: &mut Studio, chapter: &Chapter) {
    let mut header = rect.cut_top(TARGET, 4.0);
    let count = tr!("home-chapter-count", solved = chapter.solved, total = chapter.playable);
    let see_all = kit.button(tr!("home-see-all")).flat();
    let place = header.cut_right(see_all.width(ui), 0.0);
    let (room, name) = (header.with_max_x(header.right() - 80.0), chapter.name.to_string());
    let title = paint_within(ui.painter(), room, Align2::LEFT_CENTER, &name, &bold(19.0), kit.palette.text);
    let name = tr!("home-chapter-solved", chapter = chapter.name, solved = chapter.solved, total = chapter.playable);
    name_area(ui, title, ("chapter", &chapter.collection), Role::Heading, &name);
    header.cut_left(title.width().max(if kit.is_narrow { 0.0 } else { 104.0 }), 14.0);
    if !kit.is_narrow && header.width() > 200.0 {
        let meter = Rect::from_center_size(header.cut_left(120.0, 12.0).center(), vec2(120.0, 8.0));
        kit.paint_meter(ui, meter, chapter.solved as f32 / chapter.playable.max(1) as f32, kit.palette.good);
    }
    paint_text(ui, Align2::LEFT_CENTER, header.left_center(), header.width(), &count, regular(14.0), kit.palette.faint);

    let mut chosen = None;
    for (rank, &index) in chapter.row(columns.count).iter().enumerate() {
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
