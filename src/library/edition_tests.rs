//! An edition replaces only its own pack, whole or not at all.

use super::{Library, PackChange, PackIdentity, add_pack, finish_updates};
use crate::effort::Effort;
use crate::format::pack;
use crate::model::{Cover, Edition, Pack, PackMember, Puzzle};
use crate::storage::{Home, file_stem, on_disk};
use crate::testing::{empty_home, fixture, names_in, put, race, shipped_pieces};

/// Makes a pack of these shipped figures. Two such packs of one length differ in nothing but their figures.
fn homework(figures: &[&str], edition: Option<Edition>) -> Pack {
    let members = figures.iter().map(|name| PackMember::new(Puzzle::of(shipped_pieces(name)), "猫", None)).collect();
    Pack { cover: Cover { title: "Homework".to_owned(), edition, ..Cover::default() }, members }
}

fn next_edition(earlier: &Pack, figures: &[&str]) -> Pack {
    homework(figures, Some(PackIdentity::of(earlier).edition.next()))
}

fn released(name: &str) -> Pack {
    pack::read(&std::fs::read(fixture(&format!("released-2/homework-{name}.zip"))).unwrap(), "").unwrap()
}

fn add(home: &Home, pack: &Pack) -> PackChange {
    add_pack(home, pack, Effort::UNLIMITED).unwrap().change
}

/// Returns the edition number and the number of puzzles of each pack in the library.
fn packs_of(home: &Home) -> Vec<(u32, usize)> {
    let (library, _) = Library::at(home.clone());
    library.scanned(Effort::UNLIMITED).packs().iter().map(|(pack, count)| (pack.edition.number, *count)).collect()
}

#[test]
fn an_edition_replaces_its_own_pack_even_with_no_figure_in_common_and_no_other_even_with_many() {
    let (home, one, two) = (empty_home(), homework(&["swan", "dog"], None), homework(&["cat", "dog"], None));
    assert_eq!(
        [&one, &two, &one].map(|pack| add(&home, pack)),
        [PackChange::Added, PackChange::Added, PackChange::Known]
    );
    assert_eq!(add(&home, &next_edition(&two, &["swan", "dog", "fox"])), PackChange::Updated(Vec::new()));
    assert_eq!(add(&home, &two), PackChange::Outdated);
    assert_eq!(packs_of(&home), [(1, 2), (2, 3)]);
    add(&home, &next_edition(&one, &["house"]));
    assert_eq!(packs_of(&home), [(2, 1), (2, 3)]);
}

#[test]
fn two_second_editions_of_a_pack_both_stay_and_each_has_its_own_third() {
    let (home, first) = (empty_home(), homework(&["swan"], None));
    let (mine, yours) = (next_edition(&first, &["swan", "cat"]), next_edition(&first, &["swan", "dog", "fox"]));
    for pack in [&first, &mine, &yours, &mine, &yours, &next_edition(&yours, &["swan", "dog", "fox", "house"])] {
        add(&home, pack);
    }
    assert_eq!(packs_of(&home), [(2, 2), (3, 4)]);
}

#[test]
fn released_packs_that_share_an_id_are_told_apart_by_their_figures() {
    for (order, expected) in
        [(&["w1", "w2", "w2-ed2"][..], [(1, 1), (2, 2)]), (&["w2-ed2", "w1", "w2"], [(2, 2), (1, 1)])]
    {
        let home = empty_home();
        for name in order {
            add(&home, &released(name));
        }
        assert_eq!(packs_of(&home), expected);
    }
}

#[test]
fn packs_that_a_release_has_added_under_one_id_are_told_apart_by_their_figures() {
    let home = empty_home();
    for (name, folder) in [("w1", "homework"), ("w2", "homework-2")] {
        for (file, bytes) in pack::files(&released(name), file_stem).unwrap() {
            put(home.join(&format!("puzzles/packs/{folder}/{file}")), bytes);
        }
    }
    assert_eq!(add(&home, &released("w1")), PackChange::Known);
    add(&home, &released("w2-ed2"));
    assert_eq!(packs_of(&home), [(1, 1), (2, 2)]);
}

#[test]
fn an_update_that_is_killed_at_any_step_leaves_one_edition_and_is_finished_later() {
    for is_earlier_gone in [false, true] {
        let (home, other, first) = (empty_home(), empty_home(), homework(&["swan"], None));
        add(&home, &first);
        add(&other, &next_edition(&first, &["swan", "cat"]));
        let folder = |home: &Home| home.join("puzzles/packs/homework");
        assert!(folder(&other).move_to(&folder(&home).with_added_ending("next")).unwrap());
        if is_earlier_gone {
            assert!(folder(&home).move_to(&home.join("deleted/homework")).unwrap());
        }
        assert_eq!(packs_of(&home), [(2, 2)]);
        finish_updates(&home).unwrap();
        assert_eq!(packs_of(&home), [(2, 2)]);
        assert_eq!(["puzzles/packs", "deleted"].map(|name| names_in(&home.join(name))), [["homework"]; 2]);
    }
}

#[test]
fn editions_that_are_added_at_once_leave_the_latest() {
    let (folder, first) = (tempfile::tempdir().unwrap(), homework(&["swan"], None));
    let (home, second) = (Home::at(&on_disk(folder.path())), next_edition(&first, &["swan", "cat"]));
    let editions = [first, next_edition(&second, &["swan", "cat", "fox"]), second];
    race(|number| add(&home, &editions[usize::from(number) % 3]));
    assert_eq!(packs_of(&home), [(3, 3)]);
}
