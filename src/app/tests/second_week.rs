//! What was done before does not get in the way of what is done now.

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::actions::{self, Action};
use crate::app::dialogs::Purpose;
use crate::app::editor::{Field, Intent};
use crate::app::events::{Event, NoticeKind};
use crate::app::handout::ShelfStep;
use crate::app::message::Message;
use crate::app::play::Round;
use crate::app::tabs::Tab;
use crate::game::{Source, day_of};
use crate::generate::Family;
use crate::library::{Amendment, Link};
use crate::model::{Cover, Level};

impl Desk {
    fn last_info(&self) -> String {
        self.notices(NoticeKind::Info).pop().unwrap_or_default()
    }

    fn fetch(&mut self, source: Source) {
        self.studio.open(source, Tab::Play);
        self.wait(0.0);
    }
}

#[test]
fn a_selection_and_its_pack_are_forgotten_when_the_shelf_closes() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.studio.handout.set_cover(Cover { title: "Homework".into(), ..Cover::default() });
    desk.save_for(Purpose::Pack { is_edition: false }, "homework.zip");
    desk.wait(0.0);
    assert!(desk.studio.handout.next_edition().is_some());
    let Link::Pack(linked) = desk.studio.handout.link() else { panic!() };
    assert_eq!(linked.cover.edition.as_ref(), Some(&desk.studio.library().packs()[0].0.edition));
    desk.studio.close_dialog();
    desk.studio.tabs.editing.editor.set_text(Field::Title, "New".into(), 0.0);
    desk.perform(Action::Share);
    assert_eq!((desk.handed(), desk.studio.handout.title()), (vec!["New"], "New"));
    desk.perform(Action::Packs);
    actions::hand_out(&mut desk.studio, ShelfStep::Pack);
    assert!(desk.handed().is_empty() && desk.studio.handout.next_edition().is_none());
}

#[test]
fn deleting_says_which_and_a_later_run_brings_them_back_to_their_folder() {
    let desk = Desk::with_own(&["cat", "dog"]);
    assert!(desk.path("puzzles/b.xml").move_to(&desk.path("puzzles/pets/b.xml")).unwrap());
    let mut desk = desk.again();
    desk.hand(&["a", "pets/b"]);
    desk.amend(None, &Amendment::Delete);
    assert_eq!(desk.last_info(), "Deleted “A” and “B”. Undo or Recently deleted brings them back.");
    let mut later = desk.again();
    actions::show_deleted(&mut later.studio);
    later.wait(0.0);
    let all = later.studio.catalogue.deleted().unwrap().to_vec();
    later.studio.with_catalogue(|catalogue| catalogue.bring_back(&all[0]));
    assert_eq!((all.len(), later.last_info()), (2, "Brought back “B”.".to_owned()));
    assert!(later.studio.library().position("pets/b").is_some() && later.studio.catalogue.deleted() == Some(&all[1..]));
}

#[test]
fn the_editor_knows_when_its_file_is_gone_and_when_it_is_back() {
    let mut desk = Desk::with_saved("Heron");
    let state =
        |desk: &Desk| (desk.studio.tabs.editing.editor.is_edited(), desk.studio.tabs.editing.recent_files().len());
    desk.hand(&["heron"]);
    desk.amend(None, &Amendment::Delete);
    assert_eq!(state(&desk), (true, 0));
    desk.studio.catalogue.undo();
    desk.wait(0.0);
    assert_eq!(state(&desk), (false, 1));
    desk.path("puzzles/heron.xml").remove().unwrap();
    desk.studio.tabs.set_focus(true);
    desk.studio.request(Intent::New(None));
    assert_eq!((state(&desk), desk.pieces().len()), ((true, 0), 7));
    actions::save(&mut desk.studio, None);
    assert_eq!((state(&desk), desk.own_titles()), ((false, 1), vec!["Heron"]));
    assert!(desk.events().contains(&Event::Resolved(Message::SavedInPart)));
}

#[test]
fn tiles_keep_their_places_while_they_are_retitled() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.perform(Action::Shelf);
    desk.hand(&["a"]);
    desk.amend(None, &Amendment::Text(Field::Title, "Zebra".to_owned()));
    let shown = desk.studio.dialogs.shelf().items.iter().map(|&index| desk.studio.library().entries()[index].title());
    assert_eq!(shown.collect::<Vec<&str>>(), ["Zebra", "B"]);
}

#[test]
fn a_surprise_is_a_figure_that_the_player_has_not_had_and_its_link_leads_to_it() {
    let (mut desk, mut shapes) = (Desk::new(), Vec::new());
    // Two tans make few figures, so that they would soon repeat.
    desk.studio.tabs.play.surprise_pieces = Some(("classic".to_owned(), 2));
    for _ in 0..5 {
        actions::surprise(&mut desk.studio, None);
        desk.wait(0.0);
        assert!(!shapes.contains(&desk.round().stage.shape));
        shapes.push(desk.round().stage.shape);
    }
    let mut friend = Desk::new();
    friend.studio.follow(desk.studio.tabs.link());
    friend.wait(0.0);
    assert_eq!(friend.round().stage.shape, shapes[4]);
}

#[test]
fn another_surprise_of_the_same_figure_has_a_fresh_board_and_the_same_one_keeps_its_own() {
    let (mut desk, surprise) =
        (Desk::new(), |seed| Source::Surprise { seed, family: Family::Narrow, rating: Some(3), pieces: None });
    desk.fetch(surprise(29));
    assert!(Player::new(1).play(&mut desk));
    let shape = desk.round().stage.shape;
    desk.choose("cat");
    desk.fetch(surprise(29));
    assert!(desk.round().is_solved());
    desk.fetch(surprise(37));
    assert_eq!((desk.round().stage.shape, desk.round().built().len()), (shape, 0));
}

#[test]
fn a_weekends_picture_counts_for_its_day_only_when_it_is_won_as_the_daily_puzzle() {
    let (mut desk, saturday) = (Desk::new(), day_of(jiff::civil::date(2027, 1, 9)));
    let has_won_day = |desk: &Desk| desk.studio.tabs.play.roster.progress().days().has(saturday);
    desk.fetch(Source::Daily(saturday));
    assert_eq!(desk.round().pick.title(), "Umbrella");
    desk.shift(0, 0.0, -100.0);
    desk.choose("umbrella");
    assert!(Player::new(1).play(&mut desk) && !has_won_day(&desk));
    desk.choose("cat");
    desk.fetch(Source::Daily(saturday));
    assert!(!desk.round().is_solved());
    assert!(Player::new(1).play(&mut desk) && has_won_day(&desk));
}

#[test]
fn a_stored_surprise_that_names_no_family_is_narrow() {
    let stored: Source = serde_json::from_str(r#"{"surprise":{"seed":7,"rating":2}}"#).unwrap();
    assert_eq!(stored, Source::Surprise { seed: 7, family: Family::Narrow, rating: Some(2), pieces: None });
}

#[test]
fn help_on_one_level_makes_later_times_on_that_figure_practice() {
    for help in [Round::hint, Round::show_me] {
        let mut desk = Desk::against_the_clock("house", Level::Easy);
        desk.studio.tabs.with_round(help);
        desk.wait(1.0);
        let mut later = desk.again();
        later.studio.tabs.set_level(Level::Medium);
        assert!(Player::new(1).play(&mut later));
        assert!(!later.studio.tabs.play.roster.progress().scores()[0].is_ranked);
        later.choose("cat");
        assert!(later.round().attempt().is_ranked);
    }
}

#[test]
fn a_paused_round_stays_paused_until_it_is_resumed_or_left() {
    let mut desk = Desk::against_the_clock("house", Level::Easy);
    desk.perform(Action::Pause);
    desk.wait(0.0);
    let mut later = desk.again();
    assert!(later.studio.tabs.play.is_hidden() && !later.round().is_running());
    later.choose("cat");
    assert!(later.round().is_running());
}

#[test]
fn a_link_to_the_daily_puzzle_of_tomorrow_opens_that_of_today() {
    let (mut desk, today) = (Desk::new(), day_of(super::NOON.clock.date()));
    desk.studio.follow(Link::Source(Source::Daily(today + 1)));
    desk.wait(0.0);
    assert_eq!(desk.round().pick.day(), Some(today));
    assert!(desk.notices(NoticeKind::Refusal)[0].contains("2030-05-18 is not out yet"));
}

#[test]
fn for_little_ones_a_piece_in_the_way_goes_home_and_the_view_stays() {
    let mut desk = Desk::new();
    desk.studio.tabs.play.change_settings(|settings| settings.little_ones = true);
    desk.choose("starters/little-crown");
    let (slots, view) = (desk.round().stage.solution.clone(), desk.round().board.camera.visible_area());
    let is_twin = |a: usize, b: usize| a != b && slots[a].shape.pose_onto(&slots[b].shape).is_some();
    let pairs = (0..slots.len()).flat_map(|a| (0..slots.len()).map(move |b| (a, b)));
    for (piece, twin) in pairs.filter(|&(a, b)| is_twin(a, b)).collect::<Vec<_>>() {
        desk.studio.tabs.with_round(Round::reset);
        desk.carry(piece, slots[twin].pose.position);
        desk.carry(twin, slots[twin].pose.position);
        let sight = desk.round().board.camera.visible_area();
        assert!(sight == view && desk.pieces().iter().all(|piece| sight.unwrap().contains(piece.pose.position)));
    }
}
