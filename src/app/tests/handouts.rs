//! Packs and codes, from the one who makes them to the one who plays them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::actions;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::ShelfStep;
use crate::app::play::Round;
use crate::app::tabs::{Screen, Tab};
use crate::effort::Effort;
use crate::format::{pack, puzzle_xml};
use crate::language::Language;
use crate::library::{Amendment, Link, Pick, UNTITLED_PACK, add_pack, shown_pack_title};
use crate::model::{Cover, Level, Puzzle};
use crate::picture::sheet::Options;
use crate::storage::{Place, file_stem};
use crate::testing::rectangle;

impl Desk {
    pub fn hand(&mut self, names: &[&str]) {
        let library = self.studio.library();
        let items: Vec<Pick> =
            names.iter().map(|name| Pick::of(&library.entries()[library.position(name).unwrap()]).unwrap()).collect();
        self.studio.handout.add(items);
    }

    pub fn handed(&self) -> Vec<&str> {
        self.studio.handout.items().iter().map(Pick::title).collect()
    }

    pub fn save_for(&mut self, purpose: Purpose, name: &str) -> Place {
        self.studio.ask_path_over(purpose);
        actions::browse_to(&mut self.studio, vec![self.folder.join(name)]);
        self.wait(0.0);
        self.path(name)
    }

    /// Opens the pack at `path`, and closes the dialog that asks who is playing without giving a name.
    pub fn take_pack(&mut self, path: &Place) {
        self.open(path);
        self.wait(0.0);
        self.studio.close_dialog();
    }
}

fn strict_pack(teacher: &mut Desk) -> Place {
    teacher.hand(&["swan", "house", "cat"]);
    teacher.studio.handout.set_cover(Cover {
        title: "Test".into(),
        level: Some(Level::Medium),
        has_hints: false,
        ..Cover::default()
    });
    teacher.save_for(Purpose::Pack { is_edition: false }, "test.zip")
}

#[test]
fn a_pack_is_played_in_order_by_its_rules_which_hold_for_nothing_else() {
    let (mut teacher, mut pupil) = (Desk::new(), Desk::editing());
    let pack = strict_pack(&mut teacher);
    pupil.take_pack(&pack);
    assert_eq!(
        (
            pupil.studio.tabs.screen(),
            pupil.studio.tabs.play.chapter().unwrap().name.to_string().as_str(),
            pupil.studio.tabs.play.chapter().unwrap().playable
        ),
        (Screen::Round, "Test", 3)
    );

    pupil.studio.tabs.set_level(Level::Easy);
    pupil.studio.tabs.play.change_settings(|settings| settings.piece_lines = true);
    let before = pupil.snapshot();
    pupil.studio.tabs.with_round(Round::hint);
    pupil.studio.tabs.with_round(Round::show_me);
    pupil.wait(5.0);
    assert_eq!((pupil.round().pick.title(), pupil.round().stage.level), ("Swan", Level::Medium));
    assert_eq!((pupil.round().attempt().hints, pupil.round().advice().is_none(), pupil.snapshot()), (0, true, before));
    assert!(Player::new(1).play(&mut pupil));

    let mut later = pupil.again();
    assert_eq!((later.round().stage.level, later.round().has_hints()), (Level::Medium, false));
    later.take_pack(&pack);
    assert_eq!((later.round().pick.title(), later.studio.library().packs().len()), ("House", 1));
    later.choose("dog");
    assert_eq!((later.round().stage.level, later.round().can_help()), (Level::Easy, true));
}

#[test]
fn a_removed_pack_is_gone_and_comes_back_with_its_progress() {
    let (mut teacher, mut pupil) = (Desk::new(), Desk::new());
    let shipped = pupil.studio.library().entries().len();
    pupil.take_pack(&strict_pack(&mut teacher));
    assert!(Player::new(1).play(&mut pupil));
    let pack = Arc::clone(&pupil.studio.library().packs()[0].0);
    pupil.studio.with_catalogue(|catalogue| catalogue.delete_pack(&pack));
    assert_eq!((pupil.studio.tabs.screen(), pupil.studio.library().entries().len()), (Screen::Home, shipped));
    assert_eq!(pupil.again().studio.library().entries().len(), shipped);

    let deleted = pupil.studio.library().deleted().unwrap();
    pupil.studio.with_catalogue(|catalogue| catalogue.bring_back(&deleted[0]));
    pupil.wait(0.0);
    pupil.studio.play_pack(&pack.name);
    assert_eq!(
        (
            pupil.studio.tabs.play.chapter().unwrap().playable,
            pupil.studio.tabs.play.chapter().unwrap().solved,
            pupil.warnings()
        ),
        (3, 1, String::new())
    );
}

#[test]
fn a_pack_that_is_damaged_or_stopped_leaves_nothing_and_a_damaged_manifest_loses_no_puzzle() {
    let (mut teacher, mut pupil) = (Desk::new(), Desk::playing("dog", Level::Easy));
    let path = strict_pack(&mut teacher);
    pupil.take_pack(&pupil.write("cut.zip", &path.read().unwrap()[..900]));
    assert!(pupil.warnings().contains("cut.zip: the pack is damaged") && !pupil.path("puzzles").exists());
    assert_eq!(pupil.round().pick.title(), "Dog");

    let (library, steps) = (pupil.studio.library(), AtomicUsize::new(0));
    let pack = library.open(&path).unwrap().pack().unwrap().unwrap();
    let stopped = Effort::UNLIMITED
        .until(|| steps.fetch_add(1, Ordering::Relaxed) > 0, |effort| add_pack(&library.home, &pack, effort));
    assert!(stopped.is_err() && !pupil.path("puzzles/packs").exists());

    pupil.take_pack(&path);
    pupil.write("puzzles/packs/test/pack.json", "{\n?");
    let later = pupil.again();
    let entries = later.studio.library().entries();
    assert!(entries.last().unwrap().puzzle.as_ref().unwrap_err().to_string().contains("pack.json: line 2"));
    assert_eq!(entries.iter().filter(|entry| entry.is_own() && entry.puzzle.is_ok()).count(), 3);
}

#[test]
fn the_handout_starts_with_the_open_puzzle_keeps_a_choice_and_follows_the_library() {
    let mut desk = Desk::playing("dog", Level::Easy);
    actions::hand_out(&mut desk.studio, ShelfStep::Print);
    desk.wait(0.0);
    assert_eq!((desk.handed(), desk.studio.handout.preview().unwrap().as_ref().unwrap().pages.len()), (vec!["Dog"], 1));
    desk.studio.close_dialog();
    desk.choose("cat");
    actions::hand_out(&mut desk.studio, ShelfStep::Pack);
    assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Choose))));

    let mine = Puzzle { title: "Mine".into(), ..Puzzle::of(vec![rectangle(0.0, 0.0, 90.0, 60.0)]) };
    let path = desk.write("puzzles/mine.xml", puzzle_xml::write(&mine));
    desk.studio.with_catalogue(Catalogue::scan);
    desk.wait(0.0);
    desk.hand(&["square", "mine", "cat"]);
    desk.studio.handout.shift(2, 0);
    actions::hand_out(&mut desk.studio, ShelfStep::Print);
    assert_eq!(desk.handed(), ["Mine", "Cat", "Square"]);
    desk.studio.catalogue.amend(vec![(path, Amendment::Delete)]);
    desk.studio.handout.set_options(Options { per_page: 1, ..desk.studio.handout.options().clone() });
    desk.wait(0.0);
    assert_eq!(
        (desk.handed(), desk.studio.handout.preview().unwrap().as_ref().unwrap().pages.len()),
        (vec!["Cat", "Square"], 2)
    );

    desk.studio.handout.set_cover(Cover { title: "\u{378}".into(), ..Cover::default() });
    assert!(desk.save_for(Purpose::Print, "sheet.pdf").read().unwrap().starts_with(b"%PDF-"));
    assert!(
        desk.warnings().contains("cannot draw \u{378}")
            && matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Print)))
    );
}

#[test]
fn a_pasted_code_joins_the_library_once_in_play_and_is_only_opened_in_the_editor() {
    let (mut teacher, mut pupil) = (Desk::editing(), Desk::new());
    teacher.studio.tabs.editing.editor.set_text(crate::app::editor::Field::Title, "Mein Würfel".into(), 0.0);
    let message = format!("For Monday: {}", teacher.studio.tabs.copy().unwrap());
    for _ in 0..2 {
        pupil.choose("cat");
        pupil.studio.paste(&message);
        assert_eq!(pupil.round().pick.title(), "Mein Würfel");
        assert_eq!(pupil.studio.library().entries().iter().filter(|entry| entry.is_own()).count(), 1);
    }
    assert!(Player::new(1).play(&mut pupil));
    pupil.studio.paste(&message[..60]);
    assert!(pupil.warnings().contains("cut short"));

    let mut author = Desk::editing();
    author.studio.paste(&message);
    assert_eq!(
        (author.studio.tabs.current(), author.studio.tabs.editing.editor.name()),
        (Tab::Editor, "Mein Würfel".to_owned())
    );
    assert!(!author.path("puzzles").exists());
}

#[test]
fn an_untitled_link_and_pack_are_the_same_in_every_language_and_are_shown_in_the_readers() {
    let made_in = |tag: &str, names: &[&str]| -> (Link, Vec<u8>) {
        Language::ENGLISH.speak(|| {
            let (mut desk, language) = (Desk::new(), Language::from_tag(tag).unwrap());
            desk.studio.shell.language = language;
            desk.wait(0.0);
            assert_eq!(Language::current(), language);
            desk.hand(names);
            let (link, suggested) = (desk.studio.handout.link().clone(), file_stem(desk.studio.handout.title()));
            let file = desk.save_for(Purpose::Pack { is_edition: false }, &format!("{suggested}.zip"));
            assert_eq!(desk.studio.handout.cover().title, "");
            (link, file.read().unwrap())
        })
    };
    for names in [&["swan"][..], &["swan", "cat"]] {
        let english = made_in("en", names);
        assert!(["de", "fr"].iter().all(|tag| made_in(tag, names) == english), "{names:?}");
        let (_, bytes) = english;
        assert_eq!(pack::read(&bytes, "").unwrap().cover.title, UNTITLED_PACK);
    }
    let shown_in = |tag| Language::from_tag(tag).unwrap().speak(|| shown_pack_title(UNTITLED_PACK));
    assert_eq!(["en", "de"].map(shown_in), [UNTITLED_PACK, "Tangram-Puzzles"]);
}
