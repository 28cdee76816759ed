//! Bundles: making them, playing them from a file, and playing them on a learning platform.

use std::collections::BTreeMap;

use super::browser::Page;
use super::player::{Hands as _, Player};
use super::{Desk, NOON, difference};
use crate::app::actions::{self, Action};
use crate::app::browser::{Browser, BundleSetup, Learner, Setup};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::ShelfStep;
use crate::app::jobs::Runner;
use crate::app::play::Onwards;
use crate::app::shell::Shell;
use crate::app::tabs::Screen;
use crate::format::bundle::{self, BundleKind};
use crate::format::{limits, pack};
use crate::library::SiteFiles;
use crate::model::{Cover, Level, Pack, PackMember, Puzzle};
use crate::records::bookmark::{Bookmark, MAX_BOOKMARK_CHARS};
use crate::storage::memory::Edit;
use crate::storage::{Writing, file_stem};
use crate::testing::{new_folder, rectangle, shipped_puzzles};

const BOOKMARK: &str = include_str!("../../../tests/fixtures/bookmark-1.txt");

fn pack_of(puzzles: impl IntoIterator<Item = Puzzle>) -> Pack {
    let members = puzzles.into_iter().map(|puzzle| PackMember::new(puzzle, "Puzzle", None)).collect();
    Pack { cover: Cover { title: "Week 3".into(), ..Cover::default() }, members }
}

fn shipped(names: &[&str]) -> Pack {
    pack_of(names.iter().map(|&name| Puzzle::clone(&shipped_puzzles()[name])))
}

fn open(pack: &Pack, learner: Option<Learner>, database: BTreeMap<String, Edit>) -> Page {
    let bundle = Some(BundleSetup { pack: pack::write(pack, file_stem).unwrap(), learner });
    let (address, files) = ("file:///week.html#editor".to_owned(), database.values().cloned().collect());
    Page::of(Setup { address, files, bundle, ..Setup::default() }, "", database)
}

fn on_platform(pack: &Pack, bookmark: &str) -> Page {
    open(pack, Some(Learner { name: "Pupil, Otter".into(), bookmark: bookmark.into() }), BTreeMap::new())
}

fn win(page: &mut Page) {
    assert!(Player::new(1).play(&mut page.desk));
    page.settle();
}

#[test]
fn share_opens_on_a_step_that_works() {
    let step_with = |site_files: Option<SiteFiles>, site: &str| {
        let folder = new_folder();
        let shell = Shell { site_files, ..Desk::shell(&folder, Runner::inline()) };
        let mut desk = Desk::of_shell(shell, folder, Screen::Round, None);
        desk.studio.tabs.play.roster.set_site(site.into());
        desk.perform(Action::Share);
        let Some(&Dialog::Handout(step)) = desk.studio.dialogs.current() else { panic!() };
        step
    };
    assert_eq!(step_with(None, ""), ShelfStep::Pack);
    assert_eq!(step_with(Some(SiteFiles::BuiltIn), ""), ShelfStep::WebPage);
    assert_eq!(step_with(Some(SiteFiles::BuiltIn), "example.org"), ShelfStep::Link);
}

#[test]
fn a_browser_makes_both_kinds_with_the_title_as_text_and_each_opens_again_as_its_pack() {
    let (mut page, title) = (Page::at("puzzle/swan"), "A </title><!--pack--> & B");
    actions::hand_out(&mut page.studio, ShelfStep::WebPage);
    page.studio.handout.set_cover(Cover { title: title.into(), level: Some(Level::Hard), ..Cover::default() });
    for kind in [BundleKind::Page, BundleKind::Scorm] {
        let site = page.studio.shell.site_files.clone().unwrap();
        page.studio.ask_path_over(Purpose::Bundle(site, kind));
        page.settle();
        let file = page.downloads.pop().unwrap();
        assert!(file.name.ends_with(kind.ending()));
        assert!(
            kind == BundleKind::Scorm
                || String::from_utf8_lossy(&file.bytes).contains("<title>A &lt;/title&gt;&lt;!--pack")
        );
        let mut desk = Desk::new();
        desk.open(&desk.write(&file.name, file.bytes));
        desk.wait(0.0);
        let pick = &desk.round().pick;
        assert_eq!((pick.title(), &*pick.pack.as_ref().unwrap().cover.title), ("Swan", title));
        assert_eq!(pick.fixed_level(), Some(Level::Hard));
    }
}

#[test]
fn a_bundle_holds_the_fonts_that_its_words_use_most_as_far_as_there_is_room() {
    let template = b"<html lang=\"en\"><!--title--><!--folder app--><!--pack-->";
    let site_file = |path: &str| match path.strip_prefix("app/")? {
        "letters.txt" => Some("font-a 一\nfont-b 二\nfont-c 三\nfont-d 四\nfont-lost 五\n".into()),
        "font-lost.bin" => None,
        _ => Some(vec![0; 700_000]),
    };
    let fonts_for = |title: &str| {
        let pack = Pack { cover: Cover { title: title.into(), ..Cover::default() }, ..shipped(&["cat"]) };
        let page = String::from_utf8(
            bundle::write(template, site_file, &pack, &pack.cover.title, BundleKind::Page, file_stem).ok()?,
        );
        Some(page.unwrap().split("id=\"font-").skip(1).map(|rest| &rest[..1]).collect::<String>())
    };
    let expected = [Some(""), Some("b"), Some("dc"), None].map(|fonts| fonts.map(str::to_owned));
    assert_eq!(["Week 3", "Week 二", "一三三四四四", "五"].map(fonts_for), expected);
}

#[test]
fn a_site_with_no_template_and_a_damaged_pack_are_named() {
    let desk = Desk::new();
    let site = SiteFiles::in_folder(desk.write("old/index.html", "").folder()).unwrap();
    let fault = site.save_bundle(&desk.path("a.html"), &shipped(&["cat"]), BundleKind::Page, Writing::New).unwrap_err();
    assert!(fault.to_string().contains("old: the site has no template") && !desk.path("a.html").exists());
    let bundle = Some(BundleSetup { pack: b"PK\x03\x04".to_vec(), learner: None });
    let fault = Browser::open(Setup { bundle, ..Setup::default() }, || {}, NOON).err().unwrap();
    assert!(fault.to_string().starts_with("This page's pack: "));
}

#[test]
fn a_page_opens_in_its_pack_has_nothing_else_and_keeps_only_progress() {
    let mut page = open(&shipped(&["swan", "cat"]), None, BTreeMap::new());
    assert_eq!((page.studio.tabs.screen(), page.round().pick.title()), (Screen::Round, "Swan"));
    assert!(page.studio.dialogs.current().is_none() && page.studio.library().entries().len() == 2);
    for action in [Action::Open, Action::Print, Action::Share, Action::Daily, Action::Online, Action::Shelf] {
        assert!(!action.is_offered(&page.studio), "{action:?}");
    }
    page.studio.paste("https://example.org/#editor");
    page.perform(Action::Hint);
    page.settle();
    win(&mut page);
    assert!(!page.has_used_tools && page.database.keys().all(|key| !key.contains("puzzles/")));
    let next_week = open(&shipped(&["swan", "fox"]), None, page.database);
    assert_eq!((next_week.round().pick.title(), next_week.own_titles()), ("Fox", vec!["Swan", "Fox"]));
}

#[test]
fn a_platforms_pupil_goes_on_elsewhere_even_in_a_corrected_pack() {
    let mut page = on_platform(&shipped(&["swan", "cat", "fox"]), "");
    assert!(page.studio.settings().name == "Otter" && !Action::Players.is_available(&page.studio));
    assert_eq!(page.report.as_ref().unwrap().score, 0);
    win(&mut page);
    page.perform(Action::Go(Onwards::Next));
    page.studio.tabs.play.change_settings(|settings| settings.marks = true);
    page.shift(2, 300.0, 40.0);
    page.settle();
    let report = page.report.clone().unwrap();
    assert!(report.score == 33 && page.database.is_empty());

    for bookmark in [&report.bookmark, BOOKMARK.trim()] {
        let mut elsewhere = on_platform(&shipped(&["swan", "cat", "fox"]), bookmark);
        assert!(elsewhere.round().pick.title() == "Cat" && elsewhere.studio.settings().marks);
        assert!(difference(elsewhere.pieces(), page.pieces()) < 1e-6);
        assert_eq!((elsewhere.report.as_ref().unwrap().score, elsewhere.warnings()), (33, String::new()));
        win(&mut elsewhere);
        assert_eq!(elsewhere.report.unwrap().score, 66);
    }
    let corrected = on_platform(&shipped(&["cat", "swan"]), &report.bookmark);
    assert_eq!(corrected.report.as_ref().unwrap().score, 50);
    assert!(difference(corrected.pieces(), page.pieces()) < 1e-6);
    assert!(on_platform(&shipped(&["cat"]), &report.bookmark[..40]).warnings().contains("cannot be read"));
}

#[test]
fn the_path_keeps_a_packs_order_and_ends_in_a_finale() {
    let mut page = on_platform(&shipped(&["square", "swan", "cat"]), "");
    for title in ["Square", "Swan", "Cat"] {
        assert!(page.round().pick.title() == title && page.studio.tabs.play.finale().is_none());
        win(&mut page);
        page.perform(Action::Go(Onwards::Path));
    }
    let play = &page.studio.tabs.play;
    assert!(play.finale().is_some_and(|(chapter, _)| chapter.is_finished()) && play.step().is_none());
}

#[test]
fn the_largest_package_keeps_every_star_within_the_limit_and_a_larger_one_is_refused() {
    let tower = |index: usize| {
        Puzzle::of(vec![rectangle(0.0, 0.0, 100.0, 50.0), rectangle(0.0, 50.0, 40.0, 60.0 + index as f64)])
    };
    let (mut pack, mut bookmark) = (pack_of((0..limits::SCORM_PUZZLES).map(tower)), Bookmark::default());
    for member in &pack.members {
        bookmark.add_stars(crate::figure::ShapeKey::of(&member.puzzle.pieces), [Level::Hard].into_iter());
    }
    let mut page = on_platform(&pack, &bookmark.write());
    for _ in 0..20 {
        page.perform(Action::Go(Onwards::Next));
        page.shift(0, 150.0, 40.0);
    }
    page.settle();
    let report = page.report.clone().unwrap();
    assert!(report.score == 100 && (4000..=MAX_BOOKMARK_CHARS).contains(&report.bookmark.len()));
    assert!(difference(on_platform(&pack, &report.bookmark).pieces(), page.pieces()) < 1e-6);

    pack.members.push(pack.members[0].clone());
    let fault = bundle::write(b"", |_| None, &pack, "", BundleKind::Scorm, file_stem).unwrap_err();
    assert!(fault.to_string().contains("at most 400 puzzles"));
}

#[test]
fn playing_on_the_site_needs_none_of_the_tools() {
    let mut page = Page::at("");
    for action in [Action::Hint, Action::Home, Action::Daily, Action::ShowMe, Action::Share, Action::BuildFreely] {
        page.perform(action);
        page.settle();
    }
    actions::surprise(&mut page.studio, Some(3));
    page.settle();
    win(&mut page);
    assert!(!page.has_used_tools);
    page.perform(Action::Print);
    page.settle();
    assert!(page.has_used_tools);
}
