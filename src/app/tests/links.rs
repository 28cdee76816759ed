//! Links, as one user hands them out and another opens them.

use super::Desk;
use super::browser::{Page, SITE};
use super::player::Hands as _;
use crate::app::actions::{self, Action};
use crate::app::browser::PageEvent;
use crate::app::handout::ShelfStep;
use crate::app::tabs::Screen;
use crate::figure::ShapeKey;
use crate::game::Source;
use crate::generate::Family;
use crate::library::{Collection, Link, PackName, Pick, Site};
use crate::model::{Cover, Level};
use crate::testing::shipped_pieces;

#[test]
fn every_link_of_version_1_leads_where_it_did() {
    for line in include_str!("../../../tests/fixtures/links-1.txt").lines() {
        let (link, expected) = line.split_once(' ').unwrap();
        let page = Page::at(link);
        let place = match page.studio.tabs.screen() {
            Screen::Round => format!("{} on {:?}", page.round().pick.title(), page.round().stage.level),
            Screen::Editor => format!("{} in the Editor", page.studio.tabs.editing.editor.name()),
            _ => format!("{} puzzles", page.studio.tabs.play.shelf().items.len()),
        };
        assert_eq!((&*place, &*page.warnings()), (expected, ""), "{link}");
    }
}

#[test]
fn any_name_survives_in_a_link_and_in_a_message_around_it() {
    let (site, name) = (Site::read(SITE).unwrap(), "Woche 3/Ente & Gänse (#1?) 100% 鴨".to_owned());
    let collections = [
        None,
        Some(Collection::Own),
        Some(Collection::Category(name.clone())),
        Some(Collection::Pack(PackName(name.clone()))),
    ];
    let sources = [
        Source::Library(name.clone()),
        Source::Daily(20_000),
        Source::Surprise { seed: 9, family: Family::Narrow, rating: None, pieces: None },
        Source::Surprise { seed: 9, family: Family::Wide, rating: None, pieces: Some((name.clone(), 4)) },
    ];
    let others = [Link::Today, Link::Editor(Some(name)), Link::Editor(None)];
    for link in collections.map(Link::Gallery).into_iter().chain(sources.map(Link::Source)).chain(others) {
        let message = format!("Try {}, it is #1!", site.address_of(&link));
        assert_eq!(Link::read(Link::find(&message).unwrap()), Ok(link));
    }
}

#[test]
fn a_site_is_taken_as_people_type_it() {
    let address = |text| Site::read(text).map(|site| site.address_of(&Link::Today));
    assert_eq!(address(" example.org ").unwrap(), "https://example.org/#daily");
    assert_eq!(address("http://10.0.0.5:8080/t/#puzzle/cat").unwrap(), "http://10.0.0.5:8080/t/#daily");
    assert_eq!(["", "https://", "my site", "file:///tmp/index.html", "/tangram"].map(address), [const { None }; 5]);
}

#[test]
fn the_desktop_shares_a_puzzle_of_its_own_once_a_site_is_named() {
    let mut desk = Desk::with_saved("Heron");
    assert_eq!(desk.studio.site(), None);
    desk.studio.tabs.play.roster.set_site("example.org/tangram/".into());
    desk.perform(Action::Share);
    let address = desk.again().studio.site().unwrap().address_of(desk.studio.handout.link());
    let page = Page::at(address.strip_prefix(&format!("{SITE}#")).unwrap());
    assert_eq!((page.round().pick.title(), page.round().stage.shape), ("Heron", ShapeKey::of(desk.pieces())));
    assert!(page.history[0].starts_with("tangram1:"), "the address bar has a link that works for others");
    assert_eq!(page.reloaded().own_titles(), ["Heron"]);
}

#[test]
fn several_puzzles_make_a_pack_with_its_rules_that_is_added_once() {
    let mut teacher = Desk::new();
    actions::hand_out(&mut teacher.studio, ShelfStep::Pack);
    teacher.studio.handout.clear();
    let pick =
        |name| Pick::of(&teacher.studio.library().entries()[teacher.studio.library().position(name).unwrap()]).unwrap();
    let picks = ["swan", "cat"].map(pick);
    teacher.studio.handout.add(picks);
    let cover = Cover {
        title: "Week 2".into(),
        author: "Class 3".into(),
        level: Some(Level::Medium),
        has_hints: false,
        edition: None,
    };
    teacher.studio.handout.set_cover(cover.clone());
    let link = teacher.studio.handout.link().to_string();

    let mut page = Page::at(&link);
    page.tell(PageEvent::Link { text: link.clone(), is_return: false });
    let page = page.reloaded();
    let [(added, 2)] = page.studio.library().packs() else { panic!("{}", page.warnings()) };
    assert_eq!((&Cover { edition: None, ..added.cover.clone() }, page.round().pick.allows_help()), (&cover, false));
    assert_eq!(page.round().stage.shape, ShapeKey::of(&shipped_pieces("swan")));

    let mut pupil = Desk::new();
    pupil.studio.paste(&format!("For Monday: {SITE}#{link}"));
    pupil.finish_jobs();
    assert_eq!(pupil.round().pick.pack.as_ref().unwrap().cover, added.cover);
}

#[test]
fn a_damaged_link_gets_a_message_and_home() {
    let links = include_str!("../../../tests/fixtures/links-1.txt");
    let cut = |start: &str| &links[links.find(start).unwrap()..][..60];
    for (link, words) in [
        (cut("tangram1:"), "cut short"),
        (cut("pack1:"), "cut short"),
        ("pack2:abc", "a later version"),
        ("daily/2030-02-31", "leads to nothing"),
        ("surprise/1/9", "leads to nothing"),
        ("%ff%00", "leads to nothing"),
        ("puzzle/swam", "swam"),
        ("free/marbles", "marbles"),
    ] {
        let page = Page::at(link);
        assert!(page.warnings().contains(words), "{link}: {}", page.warnings());
        assert_eq!((page.studio.tabs.screen(), &page.history[..]), (Screen::Home, &[String::new()][..]), "{link}");
    }
}
