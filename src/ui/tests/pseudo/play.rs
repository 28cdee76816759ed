//! The Play tab.

use egui::{Event, Key};

use super::{Route, Tour, WORDY_LANGUAGES};
use crate::app::actions::Action;
use crate::app::dialogs::Dialog;
use crate::app::shelf::Filter;
use crate::app::tests::Desk;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::tasks::{LEFT_UPRIGHT, RIGHT_UPRIGHT, UPRIGHT, pieces, playing};
use crate::geometry::Point;
use crate::language::Language;
use crate::library::{Collection, Pick, Unit};
use crate::model::{Level, Puzzle};

#[test]
fn home_the_gallery_and_the_settings() {
    let desk = Desk::new();
    desk.write("puzzles/torn.xml", "<tangram-game>\n<entity-list>");
    let mut tour = Tour::of(desk.again());
    tour.allow_any_script();
    tour.visit(&["Home"]);
    tour.wait(60.0);
    tour.visit_menu("More");
    for action in [Action::Calendar, Action::Surprise, Action::Settings, Action::Language, Action::Help, Action::Keys] {
        tour.visit_by(&format!("{action:?}"), |studio| action.perform(studio));
    }
    tour.visit_dialog("Licences", Dialog::Licences);
    tour.visit_dialog("Players", Dialog::Players);
    tour.visit(&["Add a player"]);
    tour.fill("Name", "Otter");
    tour.press("Add a player");
    tour.visit_dialog("two players", Dialog::Players);
    tour.visit(&["Remove Player 1"]);
    tour.close_dialogs();

    tour.change(|studio| Action::Home.perform(studio));
    tour.toggle("Ranked play");
    tour.inspect("ranked play");
    tour.wait(60.0);
    tour.more("All puzzles");
    for filter in ["Chapter", "Pieces", "Rating", "State", "Symmetry", "Piece count"] {
        tour.visit_menu(filter);
    }
    tour.press("Symmetry");
    tour.visit(&["Mirror symmetry"]);
    tour.fill("Search", "ъъъ");
    tour.inspect("no match");
    tour.press("Show all puzzles");
    tour.press("Chapter");
    tour.visit(&["Your own"]);
    tour.press("Your own");
    tour.visit(&["Buildings"]);
    tour.finish(Route::Home);
}

#[test]
fn a_task_of_each_kind() {
    let mut tour = Tour::of(Desk::playing("tasks/ways/9-square", Level::Easy));
    tour.inspect("ways to find");
    tour.visit(&["Hint", "Medium"]);
    for task in ["tasks/shapes/7-square-of-four", "tasks/symmetry/7-gate", "tasks/fractions/5-eighths"] {
        tour.visit_by(task, |studio| studio.choose(studio.library().position(task).unwrap()));
    }
    tour.move_to(Desk::playing("tasks/ways/1-one-or-two", Level::Easy));
    let way = tour.round().stage.solution.clone();
    Player::new(1).lay(&mut *tour, way, true);
    tour.inspect("a new way");
    tour.visit(&["Next way"]);
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}

#[test]
fn the_ways_of_a_win_and_the_result_of_a_daily() {
    let mut tour =
        Tour::of(playing(&Puzzle { title: "Tower".to_owned(), ..Puzzle::of(pieces(&UPRIGHT)) }, Level::Easy));
    for (rows, stop) in [(LEFT_UPRIGHT, "the first way"), (RIGHT_UPRIGHT, "a repeat")] {
        tour.lay_dominoes(rows);
        tour.inspect(stop);
        tour.visit(&["Find another way"]);
        tour.wait(1.0);
    }
    tour.lay_dominoes(UPRIGHT);
    tour.inspect("all ways");
    tour.visit_by("the daily", |studio| Action::Daily.perform(studio));
    tour.win();
    tour.wait(2.0);
    tour.visit(&["Copy result"]);
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}

#[test]
fn the_path_and_a_finale() {
    let mut desk = Desk::new();
    desk.reach_last_of("Convex");
    desk.reach_last_of("First steps");
    let mut tour = Tour::of(desk);
    tour.allow_any_script();
    tour.win();
    tour.wait(2.0);
    tour.wait(5.0);
    tour.inspect("a finale");
    tour.visit(&["Close", "Home"]);
    tour.visit_menu("Chapters");
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}

#[test]
fn the_units() {
    let mut tour = Tour::of(Desk::new());
    tour.allow_any_script();
    tour.press("Home");
    // The units' cards lie further down on some sizes of screen than on others.
    for page in 1..=4 {
        tour.keys(&[Key::PageDown]);
        tour.wait(1.0);
        tour.inspect(&format!("page {page} of Home"));
    }
    for unit in Unit::ALL {
        let collection = Some(Collection::Category(unit.category().to_owned()));
        tour.visit_by(unit.category(), |studio| {
            studio.tabs.play.set_filter(Filter { collection, ..Filter::default() });
        });
    }
    tour.visit(&["Print or share"]);
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}

#[test]
fn rounds_lessons_and_wins() {
    let mut tour = Tour::of(Desk::against_the_clock("house", Level::Easy));
    tour.inspect("Easy");
    tour.visit_menu("More");
    tour.visit(&["Hint", "Hint", "Pause"]);
    tour.press("Resume");
    tour.win();
    tour.wait(2.0);
    tour.inspect("a win against the clock");
    tour.visit(&["See the scores", "My statistics"]);
    tour.close_dialogs();
    tour.visit(&["Medium", "Hint"]);
    tour.visit_by("the large card", |studio| Action::Card.perform(studio));
    tour.visit(&["Hard"]);
    tour.more("Print or share");
    tour.visit(&["Print", "Close"]);
    tour.more("Give up");
    tour.keys(&[Key::Plus]);
    tour.inspect("given up");
    tour.event(Event::Paste("ъъъ".to_owned()));
    tour.inspect("a notice");

    tour.move_to(Desk::playing("step-1", Level::Easy));
    tour.toggle("Timer");
    tour.inspect("the timer");
    tour.toggle("Timer");
    tour.win();
    tour.wait(2.0);
    tour.inspect("a win");
    for number in 2..=8 {
        let lesson = format!("step-{number}");
        tour.visit_by(&lesson, |studio| studio.choose(studio.library().position(&lesson).unwrap()));
    }
    tour.carry(0, Point::new(600.0, 500.0));
    tour.visit(&["Home", "Daily puzzle"]);
    tour.press("Home");
    tour.visit(&["Build freely"]);
    let centre = tour.round().stage.centre();
    (0..3).for_each(|index| tour.carry(index, centre));
    tour.visit(&["Measure"]);
    tour.keys(&[Key::Num1]);
    tour.visit(&["One more"]);
    tour.visit_menu("More");
    tour.visit(&["Keep it"]);
    tour.visit_dialog("other pieces", Dialog::FreePieces);
    tour.close_dialogs();
    let pick = |name: &str| Pick::of(&tour.studio().library().entries()[tour.studio().library().position(name)?]).ok();
    let picks = ["house", "cat"].map(|name| pick(name).unwrap()).to_vec();
    tour.visit_by("the projector", |studio| studio.project(picks));
    tour.close_dialogs();
    tour.toggle("Little ones");
    tour.inspect("Little ones");
    tour.visit_by("Little ones at home", |studio| Action::Home.perform(studio));
    tour.finish(Route::Round);
}

#[test]
fn the_longest_titles_fit_under_a_tile_and_between_a_timer_and_a_name() {
    let mut tour = Tour::of(Desk::against_the_clock("house", Level::Medium));
    tour.change(|studio| studio.ask(Dialog::Players));
    tour.press("Add a player");
    tour.fill("Name", "Otter");
    tour.press("Add a player");
    tour.close_dialogs();
    tour.change(|studio| Action::Home.perform(studio));
    if !tour.studio().settings().ranked_play {
        tour.toggle("Ranked play");
    }
    let lengths: [fn(&str) -> usize; 2] =
        [|title| title.chars().count(), |title| title.split(' ').map(|word| word.chars().count()).max().unwrap()];
    let entries = tour.studio().library().entries().to_vec();
    let mut longest = std::collections::BTreeSet::new();
    for language in WORDY_LANGUAGES.map(|tag| Language::from_tag(tag).unwrap()) {
        for length in lengths {
            longest.extend(language.speak(|| (0..entries.len()).max_by_key(|&at| length(entries[at].shown_title()))));
        }
    }
    for index in longest {
        let name = &entries[index].name;
        tour.change(|studio| Action::Gallery.perform(studio));
        tour.visit_by(name, |studio| studio.tabs.play.search(name.clone()));
        tour.visit_by(name, |studio| studio.choose(index));
    }
    // The search field shows what was typed into it, which is English.
    tour.faults.retain(|fault, _| !entries.iter().any(|entry| entry.name == fault.text));
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}
