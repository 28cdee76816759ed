//! The bar along the top of the window: the tabs, the title of what is open, and the current screen's buttons.

use egui::{Align, Align2, Rect, Role, Ui, vec2};

use super::icons::Icon;
use super::keys::{binding_of, search_id};
use super::kit::Kit;
use super::more::{self, InBar};
use super::text::{fits, fits_line, fitted_label, paint_within};
use super::theme::{GAP, Palette, SMALL_GAP, TARGET, bold, regular};
use super::widgets::{Cut as _, column, name_area, paint_text, row};
use super::{menu, play};
use crate::app::actions::Action;
use crate::app::play::{PlayPage, clock_text};
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::app::tabs::{Screen, Tab};
use crate::language::tr;
use crate::library::{Texture, Unit, shown_pack_title};
use crate::model::Level;
use crate::records::shown_name;

pub const HEIGHT: f32 = TARGET + 2.0 * GAP;
/// The size of a round's title that is too long for the usual one, in points.
const SMALL_TITLE: f32 = 13.0;

pub fn show(ui: &mut Ui, bar: Rect, kit: &Kit, studio: &mut Studio) {
    kit.paint_bar(ui, bar, bar.bottom() - 0.5);
    let (mut rest, screen) = (bar.shrink2(vec2(kit.margin(), GAP)), studio.tabs.screen());
    let has_tabs = match screen {
        Screen::Editor => true,
        _ if studio.settings().little_ones || studio.shell.platform.is_bundle() => false,
        Screen::Home => true,
        _ => bar.width() >= 1100.0 && screen != Screen::Trial,
    };
    if has_tabs {
        for (tab, label, icon) in
            [(Tab::Play, tr!("bar-play"), Icon::PLAY), (Tab::Editor, tr!("bar-editor"), Icon::EDIT)]
        {
            let button = kit.button(label).chosen(studio.tabs.current() == tab);
            let button = if kit.is_narrow { button.icon(icon).icon_only() } else { button.icon_if_roomy(icon) };
            if button
                .show_at(ui, rest.cut_left(button.width(ui), if tab == Tab::Play { SMALL_GAP } else { kit.margin() }))
            {
                studio.switch_to(tab);
            }
        }
    }
    match screen {
        Screen::Editor if !super::editor::fits(ui) => {}
        Screen::Editor => super::editor::show_bar(ui, rest, kit, studio),
        Screen::Home => home(ui, rest, kit, studio),
        Screen::Gallery => gallery(ui, rest, kit, studio),
        Screen::Round | Screen::Trial => round(ui, rest, kit, studio),
    }
}

fn caption(ui: &mut Ui, rect: Rect, kit: &Kit, title: &str, detail: &str) {
    column(ui, "caption", rect.shrink2(vec2(0.0, 2.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(fitted_label(ui, title, &bold(18.0), kit.palette.text, 0.0));
        ui.add(fitted_label(ui, detail, &regular(13.0), kit.palette.faint, 0.0));
    });
}

/// Shows the globe, which someone who cannot read the current language can find.
fn language_button(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let button = kit.button(tr!("language-title")).icon(Icon::GLOBE).icon_only();
    button.act_in(ui, rest, Align::Max, Action::Language, studio);
}

fn settings_and_player_buttons(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    kit.button(tr!("bar-settings")).icon(Icon::SETTINGS).icon_only().act_in(
        ui,
        rest,
        Align::Max,
        Action::Settings,
        studio,
    );
    let max_width = rest.width() / 3.0;
    language_button(ui, rest, kit, studio);
    player_button(ui, rest, kit, studio, max_width);
}

/// Shows the button with the player's name, at most `max_width` wide, at the right of `rest`. For a pupil, pressing it
/// ends their turn.
fn player_button(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio, max_width: f32) {
    let (name, is_pupil) =
        (shown_name(&studio.settings().name).to_owned(), studio.online.memberships.current_pupil().is_some());
    if !Action::Players.is_available(studio) {
        let line =
            paint_text(ui, Align2::RIGHT_CENTER, rest.right_center(), max_width, &name, bold(15.0), kit.palette.faint);
        let place = rest.cut_right(line.width(), 2.0 * GAP);
        name_area(ui, place, "player", Role::Label, &tr!("bar-is-playing", name = name));
        return;
    }
    let done = tr!("bar-name-done", name = name);
    let has_room_for_both = is_pupil && kit.button(&done).icon(Icon::PLAYER).width(ui) <= max_width;
    let button = kit.button(if has_room_for_both { &done } else { &name }).icon(Icon::PLAYER);
    let button =
        button.tip(if is_pupil { tr!("bar-done-tip") } else { tr!("bar-change-player") }).labelled(max_width >= 64.0);
    let response = button.respond_at(
        ui,
        rest.cut_right(button.width(ui).min(max_width.max(TARGET)), GAP),
        ui.scope_id().with("player"),
    );
    if response.accessible_name(if is_pupil { &done } else { &name }).clicked() {
        Action::Players.perform(studio);
    }
}

fn home(ui: &mut Ui, mut rest: Rect, kit: &Kit, studio: &mut Studio) {
    let has_settings = !kit.is_narrow && !studio.settings().little_ones;
    let has_globe = !studio.settings().little_ones && (!kit.is_narrow || rest.width() >= 340.0);
    let in_bar = InBar { settings: has_settings, language: has_globe, done: true };
    more::of_home(ui, rest.cut_right(TARGET, GAP), in_bar, kit, studio);
    if has_settings {
        settings_and_player_buttons(ui, &mut rest, kit, studio);
    } else {
        if has_globe {
            language_button(ui, &mut rest, kit, studio);
        }
        // The count of stars and the search button need the remaining width.
        let max_width = rest.width() - if studio.settings().little_ones { 70.0 } else { 114.0 };
        player_button(ui, &mut rest, kit, studio, max_width);
    }
    star_count(ui, &mut rest, kit, studio);
    if studio.settings().little_ones {
        return;
    }
    if rest.width() > 150.0 {
        search(ui, rest.cut_right(rest.width().min(300.0), 0.0), kit, studio);
    } else if kit.button(tr!("bar-search")).icon(Icon::SEARCH).icon_only().show_at(ui, rest.cut_right(TARGET, 0.0)) {
        studio.tabs.play.set_filter(Filter::default());
        ui.memory_mut(|memory| memory.request_focus(search_id()));
    }
}

/// Shows the player's count of stars at the right of `rest`. Pressing it opens their statistics.
fn star_count(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let stars = studio.tabs.play.roster.progress().stars();
    let number = ui.painter().layout_no_wrap(stars.to_string(), bold(17.0), kit.palette.text);
    let mut place = rest.cut_right((number.size().x + 34.0).max(TARGET), SMALL_GAP);
    let name = tr!("bar-stars", count = stars);
    if Action::Statistics.is_available(studio) {
        let name = tr!("home-card", heading = tr!("menu-statistics"), detail = name);
        kit.button(&name).icon_only().flat().act(ui, place, Action::Statistics, studio);
    } else {
        name_area(ui, place, "stars", Role::Label, &name);
    }
    kit.paint_icon(ui.painter(), Icon::STAR, place.cut_left(28.0, 0.0).center(), 22.0, Palette::GOLD);
    let corner = Align2::LEFT_CENTER.anchor_size(place.left_center(), number.size()).min;
    ui.painter().galley(corner, number, kit.palette.text);
}

fn gallery(ui: &mut Ui, mut rest: Rect, kit: &Kit, studio: &mut Studio) {
    kit.button(tr!("bar-home")).icon(Icon::BACK).labelled(!kit.is_narrow).act_in(
        ui,
        &mut rest,
        Align::Min,
        Action::Home,
        studio,
    );
    let shelf = studio.tabs.play.shelf();
    let title = shelf
        .collections
        .iter()
        .find(|(collection, _)| Some(collection) == shelf.filter.collection.as_ref())
        .map(|(_, name)| name.to_string());
    let fallback_title = if shelf.filter == Filter::default() { tr!("menu-all-puzzles") } else { tr!("bar-found") };
    let detail = if shelf.playable == 0 {
        String::new()
    } else {
        tr!("bar-solved", solved = shelf.solved, total = shelf.playable)
    };
    // On a phone a unit's title needs the whole bar, and its few tasks need no search.
    let is_unit = shelf.filter.collection.as_ref().and_then(Unit::of).is_some() && shelf.filter.search.is_empty();
    if !(studio.settings().little_ones || kit.is_narrow && is_unit) {
        let width = if kit.is_narrow && title.is_none() { rest.width() } else { (rest.width() / 2.0).min(300.0) };
        search(ui, rest.cut_right(width, GAP), kit, studio);
    }
    if rest.width() > 60.0 {
        caption(ui, rest, kit, title.as_deref().unwrap_or(fallback_title), &detail);
    }
}

fn search(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let mut filter = studio.tabs.play.shelf().filter.clone();
    let clear = (!filter.search.is_empty()).then(|| rect.cut_right(TARGET, SMALL_GAP));
    let hint = if filter == Filter::default() {
        tr!("bar-search-count", count = studio.library().entries().len())
    } else {
        tr!("bar-search").to_owned()
    };
    if row(ui, "search", rect, |ui| {
        kit.field(ui, search_id(), tr!("bar-search"), &mut filter.search, &hint, rect.size())
    })
    .changed()
    {
        studio.tabs.play.set_filter(filter);
    }
    if clear.is_some_and(|clear| kit.button(tr!("bar-clear-search")).icon(Icon::CLOSE).icon_only().show_at(ui, clear)) {
        studio.tabs.play.search(String::new());
    }
}

fn round(ui: &mut Ui, mut rest: Rect, kit: &Kit, studio: &mut Studio) {
    let (width, is_trial) = (rest.width(), studio.tabs.screen() == Screen::Trial);
    let back = match studio.tabs.play.page_before() {
        _ if is_trial => kit.button(tr!("bar-back-to-editor")).icon(Icon::BACK).primary(),
        Some(PlayPage::Gallery) => kit.button(tr!("bar-puzzles")).icon(Icon::BACK),
        _ => kit.button(tr!("bar-home")).icon(Texture::SidebarExit),
    };
    let back = back.labelled(width > 700.0 && !kit.is_low);
    if back.key(binding_of(Action::Back)).show_at(ui, rest.cut_left(back.width(ui), 12.0)) {
        if is_trial {
            studio.tabs.try_out(false);
        } else {
            studio.tabs.turn_to(studio.tabs.play.page_before().unwrap_or(PlayPage::Home));
        }
    }
    let in_bar = InBar::of_round(ui, kit, studio);
    if kit.is_low {
        play::buttons(
            ui,
            rest.cut_right(if width > 700.0 { 200.0 } else { 3.0 * TARGET + 2.0 * GAP }, GAP),
            false,
            kit,
            studio,
        );
    } else if in_bar.settings {
        settings_and_player_buttons(ui, &mut rest, kit, studio);
    } else if in_bar.done && studio.online.memberships.current_pupil().is_some() {
        // An upright tablet shows the player's name under the title, and has room for this button beside it.
        kit.button(tr!("bar-done")).act_in(ui, &mut rest, Align::Max, Action::Players, studio);
    }
    let Some(is_free) = studio.tabs.round().map(|round| round.pick.is_free()) else { return };
    if is_free {
        let other = kit.button(tr!("menu-other-pieces")).icon(Icon::BUILD);
        let place = rest.cut_right(other.width(ui).min(0.45 * rest.width()), kit.margin());
        other.act(ui, place, Action::OtherPieces, studio);
    } else {
        level_buttons(ui, &mut rest, kit, studio);
        timer(ui, &mut rest, kit, studio);
    }
    let Some(round) = studio.tabs.round() else { return };
    let (pick, shape) = studio
        .tabs
        .play
        .preview()
        .map_or((&round.pick, round.stage.shape), |preview| (&preview.pick, preview.stage.shape));
    let title = if is_free { tr!("home-build-freely") } else { pick.shown_title() };
    // Two lines of a title and the player's name need some of the bar's margin.
    rest = rest.expand2(vec2(0.0, 4.0));
    if !in_bar.settings && !is_trial && studio.tabs.play.roster.players().len() > 1 {
        let (player, below) = (shown_name(&studio.settings().name), rest.cut_bottom(16.0, 0.0));
        let line = paint_text(
            ui,
            Align2::LEFT_CENTER,
            below.left_center(),
            below.width(),
            player,
            bold(13.0),
            kit.palette.accent,
        );
        name_area(ui, line, "player", Role::Label, &tr!("bar-is-playing", name = player));
    }
    let (line, has_stars) = round_title(ui, rest, kit, title, !is_free && !is_trial);
    let mut after = rest.with_min_x(line.right() + 10.0);
    if has_stars {
        let won = studio.tabs.play.roster.progress().standing(Some(shape)).stars();
        kit.paint_stars(ui.painter(), after.cut_left(56.0, 12.0).center(), 19.0, won);
    }
    let group = pick.pack.as_ref().map_or(&pick.puzzle.category, |pack| &pack.cover.title);
    let parts: Vec<&str> = [if is_trial { tr!("bar-test-play") } else { shown_pack_title(group) }, &pick.puzzle.author]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    // The group is left out where there is no room for it, but a user's own words may be cut short.
    if after.width() > 90.0
        && parts.first().is_some_and(|group| pick.pack.is_some() || fits_line(ui, group, &regular(13.0), after.width()))
    {
        paint_text(
            ui,
            Align2::LEFT_CENTER,
            after.left_center(),
            after.width(),
            &parts.join(" · "),
            regular(13.0),
            kit.palette.faint,
        );
    }
}

/// Shows a round's title at the left of `rect`. Returns what it covers, and whether stars are to follow. A long title
/// first takes two lines, then the place of the stars, and then smaller type.
fn round_title(ui: &mut Ui, rect: Rect, kit: &Kit, title: &str, wants_stars: bool) -> (Rect, bool) {
    const STARS_WIDTH: f32 = 68.0;
    let (size, has_stars) = (if kit.is_narrow { 17.0 } else { 20.0 }, wants_stars && rect.width() > 120.0);
    let room = |has_stars| rect.with_max_x(rect.right() - if has_stars { STARS_WIDTH } else { 0.0 });
    let choices = [(size, has_stars), (size, false), (SMALL_TITLE, false)];
    let fitting = choices.into_iter().find(|&(size, has_stars)| fits(ui, title, &bold(size), room(has_stars).size()));
    let (size, has_stars) = fitting.unwrap_or(choices[2]);
    let covered =
        paint_within(ui.painter(), room(has_stars), Align2::LEFT_CENTER, title, &bold(size), kit.palette.text);
    name_area(ui, covered, "title", Role::Heading, title);
    (covered, has_stars)
}

fn level_buttons(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let Some((current, fixed)) = studio.tabs.round().map(|round| (round.stage.level, round.pick.fixed_level())) else {
        return;
    };
    let button = |level: Level| {
        let (texture, tip) = match level {
            Level::Easy => (Texture::EasyButton, tr!("bar-easy-tip")),
            Level::Medium => (Texture::MediumButton, tr!("bar-medium-tip")),
            Level::Hard => (Texture::HardButton, tr!("bar-hard-tip")),
        };
        let button =
            kit.button(level.label()).icon(texture).tip(if fixed.is_some() { tr!("bar-fixed-level-tip") } else { tip });
        button.chosen(level == current).enabled(fixed.is_none_or(|fixed| fixed == level))
    };
    let buttons = Level::ALL.map(button);
    let total_width: f32 = buttons.iter().map(|button| button.width(ui) + SMALL_GAP).sum();
    let pressed = if rest.width() > total_width + 260.0 {
        let mut line = rest.cut_right(total_width - SMALL_GAP, kit.margin());
        (0..3)
            .filter(|&index| buttons[index].show_at(ui, line.cut_left(buttons[index].width(ui), SMALL_GAP)))
            .reduce(usize::min)
    } else {
        let opener = kit.button(current.label()).menu(false);
        // The level's sign stands for its name where the title would otherwise be cut short.
        let room = vec2(
            rest.width() - opener.width(ui) - timer_width(ui, kit, studio).map_or(0.0, |width| width + GAP),
            TARGET - GAP,
        );
        let has_room =
            studio.tabs.round().is_some_and(|round| fits(ui, round.pick.shown_title(), &bold(SMALL_TITLE), room));
        let opener = if has_room { opener } else { button(current).chosen(false).icon_only() };
        menu::show(
            &opener.respond_at(
                ui,
                rest.cut_right((opener.width(ui) - 10.0).max(TARGET), GAP),
                ui.scope_id().with("level"),
            ),
            &buttons,
        )
    };
    if let Some(index) = pressed.filter(|_| fixed.is_none()) {
        studio.tabs.set_level(Level::ALL[index]);
    }
}

/// The width of the timer, or `None` if there is none.
fn timer_width(ui: &Ui, kit: &Kit, studio: &Studio) -> Option<f32> {
    let round = studio
        .tabs
        .round()
        .filter(|round| round.is_timed(studio.settings()) && studio.tabs.screen() == Screen::Round)?;
    // The button is measured with zeros for digits, so that its width does not jitter.
    let text = clock_text(round.attempt().seconds).replace(char::is_numeric, "0");
    Some(kit.button(&text).icon(Icon::PAUSE).width(ui) - 8.0)
}

/// Shows the time, which in ranked play is the button that pauses.
fn timer(ui: &mut Ui, rest: &mut Rect, kit: &Kit, studio: &mut Studio) {
    let Some((round, width)) = studio.tabs.round().zip(timer_width(ui, kit, studio)) else { return };
    let text = clock_text(round.attempt().seconds);
    if studio.tabs.play.preview().is_some() {
        // The bar has the title of the previewed puzzle, to which this time does not belong.
        rest.cut_right(width, GAP);
        return;
    }
    if !round.is_ranked_play(studio.settings()) {
        let (mut place, colour) = (rest.cut_right(width, GAP), kit.palette.faint);
        name_area(ui, place, "timer", Role::Label, &tr!("bar-time", time = text));
        kit.paint_icon(ui.painter(), Icon::CLOCK, place.cut_left(32.0, 0.0).center(), 18.0, colour);
        paint_text(ui, Align2::LEFT_CENTER, place.left_center(), place.width(), &text, bold(14.0), colour);
        return;
    }
    let is_hidden = studio.tabs.play.is_hidden() && studio.dialogs.current().is_none();
    let button =
        kit.button(&text).icon(if is_hidden { Icon::PLAY } else { Icon::PAUSE }).for_action(Action::Pause, studio);
    let response = button.respond_at(ui, rest.cut_right(width, GAP), ui.scope_id().with("timer"));
    let name = if is_hidden { tr!("bar-resume-at", time = text) } else { tr!("bar-pause-at", time = text) };
    if response.accessible_name(name).clicked() {
        Action::Pause.perform(studio);
    }
}
