//! A pack's new edition, from its author to those who have the old one.

use std::io::ErrorKind;
use std::sync::Arc;

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::actions;
use crate::app::dialogs::{Dialog, NameFor, Purpose};
use crate::app::editor::Field;
use crate::app::events::NoticeKind;
use crate::app::tabs::Tab;
use crate::effort::Effort;
use crate::format::pack;
use crate::game::Source;
use crate::library::{Amendment, PackIdentity, Pick, add_pack};
use crate::model::{Cover, Edition};
use crate::storage::Place;
use crate::testing::{disk, names_in};

impl Desk {
    pub fn with_pack(names: &[&str]) -> (Self, Place) {
        let mut teacher = Self::editing();
        teacher.hand(names);
        teacher.studio.handout.set_cover(Cover { title: "Week 3".into(), ..Cover::default() });
        let file = teacher.save_for(Purpose::Pack { is_edition: false }, "first.zip");
        (teacher.again(), file)
    }

    fn open_own_pack(&mut self) {
        let pack = Arc::clone(&self.studio.library().packs()[0].0);
        actions::edit_pack(&mut self.studio, &pack);
    }

    /// Saves a new edition of the desk's pack as `name`, with the first puzzle moved to the end and a fox added after
    /// it.
    pub fn revise(&mut self, name: &str) -> Place {
        self.open_own_pack();
        self.studio.handout.shift(0, 2);
        self.hand(&["fox"]);
        self.save_for(Purpose::Pack { is_edition: true }, name)
    }

    fn packed(&self) -> Vec<&str> {
        self.studio
            .library()
            .entries()
            .iter()
            .filter(|entry| entry.pack().is_some())
            .map(|entry| entry.title())
            .collect()
    }
}

#[test]
fn a_new_edition_takes_the_place_of_the_old_one_and_the_progress_stays() {
    let ((mut teacher, first), mut pupil) = (Desk::with_pack(&["swan", "house", "cat"]), Desk::new());
    pupil.take_pack(&first);
    assert!(Player::new(1).play(&mut pupil));
    teacher.open_own_pack();
    teacher.amend(Some(1), &Amendment::Text(Field::Instructions, "Roof first".to_owned()));
    let second = teacher.revise("second.zip");
    assert_eq!([teacher.packed(), teacher.handed()], [["House", "Cat", "Swan", "Fox"]; 2]);
    assert!(teacher.own_titles().is_empty() && teacher.studio.handout.next_edition().unwrap().0.number == 3);

    for file in [&second, &first, &second] {
        pupil.take_pack(file);
        assert_eq!(pupil.packed(), ["House", "Cat", "Swan", "Fox"]);
    }
    assert_eq!(
        (pupil.studio.tabs.play.chapter().unwrap().solved, &*pupil.round().pick.puzzle.instructions),
        (1, "Roof first")
    );
    assert_eq!((names_in(&pupil.path("deleted")), pupil.own_titles().len()), (vec!["week-3".to_owned()], 0));
    assert!(pupil.notices(NoticeKind::Info).iter().any(|notice| notice.contains("has taken the place")));
}

#[test]
fn a_puzzle_that_the_user_changed_is_kept_with_a_receipt_or_without() {
    let (mut teacher, first) = Desk::with_pack(&["swan", "house", "cat"]);
    let second = teacher.revise("second.zip");
    for has_receipt in [true, false] {
        let mut pupil = Desk::new();
        pupil.take_pack(&first);
        if !has_receipt {
            pupil.path("puzzles/packs/week-3/added.json").remove().unwrap();
        }
        pupil.studio.open(Source::Library("packs/week-3/03-cat".into()), Tab::Editor);
        pupil.wait(0.0);
        pupil.shift(0, 0.0, -250.0);
        actions::save(&mut pupil.studio, None);
        let mine = pupil.snapshot();
        pupil.take_pack(&second);
        let kept = pupil.studio.library().entries().iter().find(|entry| entry.is_own()).unwrap();
        assert!(super::difference(&Pick::of(kept).unwrap().puzzle.pieces, &mine) < 1e-5);
        assert_eq!((pupil.own_titles(), pupil.packed().len()), (vec!["Cat"], 4));
    }
}

#[test]
fn an_edition_among_many_files_is_said_to_replace_its_pack() {
    let ((mut teacher, first), mut pupil) = (Desk::with_pack(&["swan", "house", "cat"]), Desk::new());
    pupil.studio.open_files(vec![first, teacher.revise("second.zip")]);
    pupil.finish_jobs();
    assert!(pupil.notices(NoticeKind::Info)[0].contains("earlier editions of “Week 3” are under Recently deleted"));
}

#[test]
fn an_edition_that_cannot_be_added_leaves_the_old_one() {
    let ((mut teacher, first), mut pupil) = (Desk::with_pack(&["swan", "house", "cat"]), Desk::new());
    let second = pack::read(&teacher.revise("second.zip").read().unwrap(), "").unwrap();
    pupil.take_pack(&first);
    let home = &pupil.studio.library().home;
    assert!(Effort::UNLIMITED.until(|| true, |effort| add_pack(home, &second, effort)).is_err());
    disk().fail(Some((ErrorKind::StorageFull, false)));
    let outcome = add_pack(home, &second, Effort::UNLIMITED);
    disk().fail(None);
    assert!(outcome.is_err() && pupil.again().packed() == ["Swan", "House", "Cat"]);
}

#[test]
fn a_link_carries_an_edition_and_clearing_the_choice_starts_another_pack() {
    let ((mut teacher, first), mut pupil) = (Desk::with_pack(&["swan", "house", "cat"]), Desk::new());
    pupil.take_pack(&first);
    teacher.open_own_pack();
    teacher.studio.handout.remove(0);
    pupil.studio.paste(&format!("https://example.org/#{}", teacher.studio.handout.link()));
    pupil.finish_jobs();
    assert_eq!(pupil.packed(), ["House", "Cat"]);
    teacher.studio.handout.clear();
    assert!(teacher.studio.handout.next_edition().is_none());
}

#[test]
fn the_id_of_a_first_edition_starts_as_it_did_and_a_stored_second_one_takes_its_place() {
    let read = |bytes: &[u8]| pack::read(bytes, "").unwrap();
    let (first, second) = (
        include_bytes!("../../../tests/fixtures/pack-1.zip"),
        include_bytes!("../../../tests/fixtures/pack-1-edition-2.zip"),
    );
    let first_pack = read(first);
    let Edition { id, number } = read(second).cover.edition.unwrap();
    assert!(PackIdentity::of(&first_pack).edition.id.0.starts_with(&id.0) && number == 2);
    let mut pupil = Desk::new();
    pupil.take_pack(&pupil.write("first.zip", first));
    let folder = pupil.studio.library().packs()[0].0.folder.clone();
    crate::testing::put(folder.join("added.json"), include_str!("../../../tests/fixtures/added-1.json"));
    pupil.take_pack(&pupil.write("second.zip", second));
    assert_eq!((pupil.packed().len(), pupil.own_titles().len()), (first_pack.members.len() + 1, 0));
}

#[test]
fn opening_a_pack_asks_who_is_playing_until_someone_has_said() {
    let ((_, file), mut pupil) = (Desk::with_pack(&["swan", "cat"]), Desk::new());
    pupil.open(&file);
    pupil.wait(0.0);
    assert!(matches!(pupil.studio.dialogs.current(), Some(Dialog::Name(NameFor::Player(_), _))));
    assert_eq!(pupil.answer("Table 2"), None);
    pupil.open(&file);
    pupil.wait(0.0);
    assert!(pupil.studio.dialogs.current().is_none() && pupil.again().studio.settings().name == "Table 2");
}
