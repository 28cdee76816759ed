//! The app in a simulated page, where worker jobs are serialised and run apart, and files are stored as edits.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use super::player::{Hands as _, Player};
use super::{Desk, NOON};
use crate::app::actions::{self, Action};
use crate::app::browser::{AppCommand, Browser, NamedFile, PageEvent, Report, Setup, answer_job_request, fingerprint};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::events::NoticeKind;
use crate::app::handout::ShelfStep;
use crate::app::jobs::Program;
use crate::app::tabs::{Screen, Tab};
use crate::effort::Effort;
use crate::format::{bitmap, pack, puzzle_xml};
use crate::library::Pick;
use crate::picture::{ExportFormat, thumbnail};
use crate::solve::Filling;
use crate::storage::memory::Edit;
use crate::testing::{fixture, shipped_pieces, shipped_puzzles};

pub const SITE: &str = "https://example.org/tangram/";

pub struct Page {
    pub desk: Desk,
    browser: Browser,
    pub database: BTreeMap<String, Edit>,
    pub has_used_tools: bool,
    /// What a learning platform was last told.
    pub report: Option<Report>,
    /// The edits that other tabs have yet to hear of.
    edits: Vec<Edit>,
    locks: Vec<String>,
    pub downloads: Vec<NamedFile>,
    pub history: Vec<String>,
    /// The request of each job that a worker has been given and has not answered, by the job's number.
    jobs: BTreeMap<u32, Vec<u8>>,
}

impl Deref for Page {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Page {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

impl Page {
    pub fn at(link: &str) -> Self {
        Self::with(link, false, BTreeMap::new(), Vec::new())
    }

    fn with(link: &str, is_return: bool, database: BTreeMap<String, Edit>, locks: Vec<String>) -> Self {
        let setup = Setup {
            address: format!("{SITE}#{link}"),
            files: database.values().cloned().collect(),
            is_return,
            locks,
            seed: 1,
            ..Setup::default()
        };
        Self::of(setup, link, database)
    }

    pub fn of(setup: Setup, link: &str, database: BTreeMap<String, Edit>) -> Self {
        let (browser, studio) = Browser::open(setup, || {}, NOON).unwrap();
        let desk = Desk { folder: studio.library().home.puzzles().folder(), studio, events: RefCell::default() };
        let (edits, locks, downloads, jobs, has_used_tools, report) = Default::default();
        let mut page = Self {
            desk,
            browser,
            database,
            has_used_tools,
            report,
            edits,
            locks,
            downloads,
            history: vec![link.to_owned()],
            jobs,
        };
        page.settle();
        page
    }

    pub fn reloaded(mut self) -> Self {
        self.reload();
        self
    }

    pub fn reload(&mut self) {
        self.settle();
        let mut history = std::mem::take(&mut self.history);
        *self = Self::with(&history.pop().unwrap(), true, self.database.clone(), Vec::new());
        self.history.splice(..0, history);
    }

    fn second_tab(&mut self, link: &str) -> Self {
        self.settle();
        self.edits.clear();
        Self::with(link, false, self.database.clone(), self.locks.clone())
    }

    fn hear_from(&mut self, other: &mut Self) {
        other.settle();
        self.tell(PageEvent::Stored { edits: std::mem::take(&mut other.edits), refused: Vec::new() });
    }

    pub fn tell(&mut self, event: PageEvent) {
        self.browser.handle_event(event, &mut self.desk.studio);
        self.settle();
    }

    pub fn let_in(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.tell(PageEvent::Files(vec![NamedFile { name: name.to_owned(), bytes: bytes.into() }]));
    }

    pub fn back(&mut self) {
        self.settle();
        self.history.pop();
        self.tell(PageEvent::Link { text: self.history.last().unwrap().clone(), is_return: true });
    }

    /// Runs one frame and carries out the app's commands. No worker finishes during it.
    fn run_frame(&mut self) {
        self.desk.wait(0.0);
        for command in self.browser.commands(&mut self.desk.studio) {
            match command {
                AppCommand::Store { edits } => {
                    self.database.extend(edits.iter().map(|edit| (edit.key.clone(), edit.clone())));
                    self.edits.extend(edits);
                }
                AppCommand::Fetch { number, .. } => {
                    self.browser.handle_event(
                        PageEvent::Fetched { number, status: 404, body: b"No such file".to_vec() },
                        &mut self.desk.studio,
                    );
                }
                AppCommand::Locks { keys } => self.locks = keys,
                AppCommand::Download { file } => self.downloads.push(file),
                AppCommand::Start { job, request, program, .. } => {
                    self.jobs.insert(job, request);
                    self.has_used_tools |= program == Program::Tools;
                }
                AppCommand::Report { report } => self.report = Some(report),
                AppCommand::Stop { job } => _ = self.jobs.remove(&job),
                AppCommand::SiteFile { .. } | AppCommand::Language { .. } => {}
                AppCommand::Address { link, is_step, .. } => {
                    self.history.truncate(self.history.len() - usize::from(!is_step));
                    self.history.push(link);
                }
            }
        }
    }

    pub fn settle(&mut self) {
        self.run_frame();
        self.run_frame();
        if let Some((job, request)) = self.jobs.pop_first() {
            self.tell(PageEvent::Done { job, reply: answer_job_request(&request, Effort::UNLIMITED).unwrap() });
        }
    }

    pub fn own_titles(&self) -> Vec<&str> {
        self.studio.library().entries().iter().filter(|entry| entry.file.is_some()).map(|entry| entry.title()).collect()
    }

    fn save_as(&mut self, title: &str) {
        self.studio.switch_to(Tab::Editor);
        self.studio.ask_path(Purpose::Save(None));
        self.studio.type_text(title.to_owned());
        self.studio.confirm();
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(fixture(name)).unwrap()
}

#[test]
fn the_results_that_every_platform_shares_are_as_recorded() {
    assert_eq!(fingerprint(), include_str!("../../../tests/fixtures/fingerprint.txt"));
}

#[test]
fn a_game_goes_on_after_a_reload_with_hints_and_a_count_from_workers() {
    let mut page = Page::at("puzzle/swan");
    page.shift(0, 300.0, 40.0);
    let (before, mut page) = (page.snapshot(), page.reloaded());
    assert!(super::difference(&before, page.pieces()) < 1e-6);
    page.perform(Action::Hint);
    assert!(page.round().advice().unwrap().next.is_none());
    page.settle();
    assert!(page.round().advice().unwrap().next.is_some());
    assert!(Player::new(1).play(&mut page.desk));
    page.settle();
    assert!(page.round().tally().is_complete);
    let page = page.reloaded();
    assert_eq!((page.studio.tabs.play.roster.progress().stars(), page.warnings()), (1, String::new()));
}

#[test]
fn a_traced_picture_joins_the_library_since_its_file_does_not_last() {
    let mut page = Page::at("");
    page.let_in("Swan photo.png", bitmap::write_png(&thumbnail(&shipped_pieces("swan"), 600)).unwrap());
    let page = page.reloaded();
    assert_eq!((page.round().pick.title(), page.own_titles()), ("Swan photo", vec!["Swan photo"]));
    assert!(page.database.keys().all(|key| key.starts_with("Tangram/")));
}

#[test]
fn files_come_in_under_their_own_names_and_with_their_pieces() {
    let mut page = Page::at("");
    page.let_in("Tangram", "no puzzle");
    assert!(page.warnings().starts_with("Tangram-2: "), "{}", page.warnings());
    page.tell(PageEvent::Files(
        ["two.tan", "tans.pcs"].map(|name| NamedFile { name: name.to_owned(), bytes: sample(name) }).into(),
    ));
    let Some(Dialog::Figures(finds)) = page.studio.dialogs.current().cloned() else { panic!("{}", page.warnings()) };
    actions::add_finds(&mut page.studio, &finds);
    page.settle();
    page.tell(PageEvent::Files(
        ["pack-1.zip", "drawing.svg"]
            .map(|name| NamedFile { name: format!("Week/{name}"), bytes: sample(name) })
            .into(),
    ));
    let Some(Dialog::Figures(finds)) = page.studio.dialogs.current().cloned() else { panic!("{}", page.warnings()) };
    assert_eq!(finds.name.to_string(), "Week");
    actions::add_finds(&mut page.studio, &finds);
    page.settle();
    let page = page.reloaded();
    let (_, members) = page.studio.library().packs()[0];
    assert_eq!(page.own_titles().len(), 2 + 1 + members);
}

#[test]
fn what_is_handed_out_is_downloaded_and_not_kept() {
    let mut page = Page::at("editor/swan");
    actions::hand_out(&mut page.studio, ShelfStep::Print);
    page.settle();
    assert_eq!(page.studio.handout.preview().unwrap().as_ref().unwrap().pages.len(), 1);
    for purpose in [Purpose::Print, Purpose::Print, Purpose::Pack { is_edition: false }] {
        page.studio.ask_path(purpose);
        page.settle();
    }
    page.studio.exporter.options.format = ExportFormat::Xml;
    actions::hand_out(&mut page.studio, ShelfStep::Export);
    actions::ask_export_path(&mut page.studio);
    page.settle();
    let names: Vec<&str> = page.downloads.iter().map(|file| &*file.name).collect();
    assert_eq!(names, ["swan.pdf", "swan.pdf", "swan.zip", "swan.bmp", "swan.xml"]);
    assert!(page.downloads[1].bytes.starts_with(b"%PDF-"));
    assert_eq!(pack::read(&page.downloads[2].bytes, "").unwrap().members.len(), 1);
    assert_eq!(puzzle_xml::read(&page.downloads[4].bytes).unwrap().pieces, shipped_pieces("swan"));
    assert!(page.database.keys().all(|key| key.starts_with("Tangram/")) && page.warnings().is_empty());
}

#[test]
fn a_download_is_never_said_to_be_saved() {
    let mut page = Page::at("editor/swan");
    actions::hand_out(&mut page.studio, ShelfStep::Print);
    for purpose in [Purpose::Print, Purpose::Pack { is_edition: false }, Purpose::Backup] {
        page.studio.ask_path(purpose);
        page.settle();
    }
    let notices = page.notices(NoticeKind::Info);
    assert_eq!(notices.len(), 3);
    assert!(
        notices.iter().all(|notice| notice.contains("Check that it is in your downloads") && !notice.contains("aved"))
    );
}

#[test]
fn a_name_that_looks_like_a_path_is_saved_into_the_library_all_the_same() {
    let mut page = Page::at("editor");
    page.save_as("../../mine/one");
    let mut page = page.reloaded();
    assert_eq!((page.own_titles().len(), page.downloads.len()), (1, 0));
    assert!(page.studio.tabs.editing.editor.file().is_some(), "a reload opens it again");
    let recent = page.studio.tabs.editing.recent_files();
    page.studio.open_files(recent.clone());
    page.settle();
    assert_eq!(page.studio.tabs.editing.editor.file(), recent.first());
}

#[test]
fn a_worker_fills_an_outline_and_makes_a_surprise() {
    let mut page = Page::at("surprise/7/2");
    assert_eq!(page.round().pick.puzzle.rating, Some(2));
    page.studio.take_up(Pick::nameless(shipped_puzzles()["swan"].clone()), Tab::Editor);
    page.settle();
    assert_eq!(page.studio.tabs.editing.editor.checks().report().unwrap().twins[0].title(), "Swan");
    let outline = crate::model::silhouette(&shipped_pieces("cat"));
    page.studio.tabs.editing.editor.add_rings(outline.rings, 0.0).unwrap();
    page.studio.tabs.editing.editor.fill(Filling::Exact);
    page.settle();
    assert_eq!(page.studio.tabs.editing.editor.checks().report().unwrap().twins[0].title(), "Cat");
}

#[test]
fn a_stopped_worker_job_leaves_no_trace_and_a_failed_one_is_reported() {
    let mut page = Page::at("");
    let pack = || PageEvent::Files(vec![NamedFile { name: "week.zip".into(), bytes: sample("pack-1.zip") }]);
    page.browser.handle_event(pack(), &mut page.desk.studio);
    page.run_frame();
    let (job, request) = page.jobs.pop_first().unwrap();
    page.browser.handle_event(PageEvent::Progress { job, percent: 40 }, &mut page.desk.studio);
    assert_eq!(page.studio.opener.progress(), Some(0.4));
    page.studio.opener.cancel();
    page.tell(PageEvent::Done { job, reply: answer_job_request(&request, Effort::UNLIMITED).unwrap() });
    assert!(page.database.keys().all(|key| !key.contains("puzzles")));

    page.browser.handle_event(pack(), &mut page.desk.studio);
    page.run_frame();
    let (job, _) = page.jobs.pop_first().unwrap();
    page.tell(PageEvent::Failed { job, cause: "out of memory".into() });
    assert!(page.warnings().contains("out of memory") && page.studio.opener.progress().is_none());
}

#[test]
fn two_tabs_share_their_wins_and_puzzles_but_not_a_draft() {
    let mut first = Page::at("editor");
    first.shift(0, 400.0, 0.0);
    let mut second = first.second_tab("puzzle/cat");
    assert!(second.studio.dialogs.current().is_none(), "the first tab's draft is not abandoned");
    assert!(Player::new(2).play(&mut second.desk));
    first.save_as("mine");
    first.hear_from(&mut second);
    second.hear_from(&mut first);
    for page in [&first, &second] {
        assert_eq!((page.studio.tabs.play.roster.progress().stars(), page.own_titles()), (1, vec!["mine"]));
    }
}

#[test]
fn a_puzzle_whose_name_another_tab_took_first_gets_another() {
    let mut first = Page::at("editor/cat");
    let mut second = first.second_tab("editor/swan");
    for page in [&mut first, &mut second] {
        page.save_as("mine");
        page.settle();
        page.edits.retain(|edit| edit.is_new);
    }
    let refused = std::mem::take(&mut second.edits);
    second.tell(PageEvent::Stored { edits: first.edits, refused });
    let name = |title: &str| {
        second
            .studio
            .library()
            .entries()
            .iter()
            .find(|entry| entry.file.is_some() && entry.title() == title)
            .unwrap()
            .name
            .clone()
    };
    assert_eq!([name("Cat"), name("Swan")], ["mine", "mine-2"]);
}

#[test]
fn a_reload_in_the_editor_keeps_unsaved_work_without_asking() {
    let mut page = Page::at("editor");
    page.shift(0, 400.0, 0.0);
    let (before, page) = (page.snapshot(), page.reloaded());
    assert!(super::difference(&before, page.pieces()) < 1e-5 && page.studio.dialogs.current().is_none());
}

#[test]
fn back_closes_a_dialog_and_then_retraces_the_screens() {
    let mut page = Page::at("");
    page.perform(Action::Home);
    page.settle();
    page.perform(Action::Daily);
    page.settle();
    page.studio.switch_to(Tab::Editor);
    page.settle();
    assert_eq!(page.history, ["puzzle/step-1", "", "daily/2030-05-17", "editor"]);
    page.perform(Action::Settings);
    let screens = [(); 4].map(|()| {
        page.back();
        (page.studio.tabs.screen(), page.history.len())
    });
    assert_eq!(screens, [(Screen::Editor, 4), (Screen::Round, 3), (Screen::Home, 2), (Screen::Round, 1)]);
    assert_eq!(page.round().pick.library_name(), Some("step-1"));
}

#[test]
fn the_clock_stops_while_the_tab_is_hidden() {
    let mut page = Page::at("puzzle/swan");
    page.perform(Action::RankedPlay);
    page.wait(5.0);
    page.tell(PageEvent::Focus(false));
    page.wait(600.0);
    page.tell(PageEvent::Focus(true));
    page.wait(2.0);
    assert!((page.round().attempt().seconds - 7.0).abs() < 1e-6);
    assert!(page.notices(NoticeKind::Refusal).is_empty());
}
