//! What the user asks for on the shelf, and the ways from there to a handout, an export or a class.

use std::sync::Arc;

use crate::app::class::{ClassKey, ClassView};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::Intent;
use crate::app::handout::ShelfStep;
use crate::app::online::{KeyedPage, OnlinePage};
use crate::app::play::Round;
use crate::app::shelf::Filter;
use crate::app::studio::Studio;
use crate::app::tabs::{Tab, Tabs};
use crate::game::Source;
use crate::library::{AddedPack, Amendment, Collection, PackName, Pick, Unit};
use crate::model::{PackId, Puzzle};
use crate::picture::{Export, ExportFormat};

/// Opens the shelf, so that the user can go on to `goal`. What was chosen when it was last open is forgotten.
pub fn hand_out(studio: &mut Studio, goal: ShelfStep) {
    let step = prepare_shelf(studio, goal);
    studio.ask(Dialog::Handout(step));
}

/// Opens the shelf at its worksheets, with the tasks of `unit` chosen in their order.
pub fn hand_out_unit(studio: &mut Studio, unit: Unit) {
    prepare_shelf(studio, ShelfStep::Print);
    let collection = Collection::Category(unit.category().to_owned());
    let tasks = studio.library.entries().iter().filter(|entry| entry.is_in(&collection));
    studio.handout.clear();
    studio.handout.add(tasks.flat_map(|entry| Pick::of(entry)));
    studio.handout.collection = Some(collection);
    let step = studio.handout.set_goal(ShelfStep::Print);
    studio.ask(Dialog::Handout(step));
}

/// The ways of handing puzzles out that work where the app is running, in the order in which they are offered.
pub fn ways_to_share(studio: &Studio) -> Vec<ShelfStep> {
    let ways = [ShelfStep::Print, ShelfStep::Export, ShelfStep::Link, ShelfStep::WebPage, ShelfStep::Pack];
    ways.into_iter().filter(|&way| way != ShelfStep::WebPage || studio.shell.site_files.is_some()).collect()
}

/// Opens the shelf for the simplest way of sharing that works here: a link needs a site, and a web page the game's
/// files.
pub(super) fn share(studio: &mut Studio) {
    let goal = match (studio.site(), &studio.shell.site_files) {
        (Some(_), _) => ShelfStep::Link,
        (None, Some(_)) => ShelfStep::WebPage,
        (None, None) => ShelfStep::Pack,
    };
    prepare_shelf(studio, goal);
    studio.ask(Dialog::Handout(if studio.handout.allows(goal) { goal } else { ShelfStep::Choose }));
}

/// Opens one of the chosen puzzles in the Editor. They are all still chosen when the user comes back to the shelf.
pub fn edit_chosen(studio: &mut Studio, item: &Pick) {
    studio.handout.is_set_aside = true;
    match item.library_name() {
        Some(name) => studio.open(Source::Library(name.to_owned()), Tab::Editor),
        None => studio.request(Intent::edit(item.clone())),
    }
}

/// Starts the shelf afresh, unless it is open or was only set aside. Returns the step that it is to open at.
pub(super) fn prepare_shelf(studio: &mut Studio, goal: ShelfStep) -> ShelfStep {
    let is_return = std::mem::take(&mut studio.handout.is_set_aside) && goal == ShelfStep::Choose;
    if is_return {
        studio.handout.set_open(studio.tabs.open_puzzle());
    } else if !matches!(studio.dialogs.current(), Some(Dialog::Handout(_))) {
        let (tabs, paper) = (&studio.tabs, studio.settings().paper);
        let shows_files = goal == ShelfStep::Choose || studio.library.entries().iter().any(|entry| entry.is_own());
        let shown = tabs.play.shelf().filter.collection.clone().filter(|shown| *shown != Collection::Own);
        studio.handout.collection = shown.or(shows_files.then_some(Collection::Files));
        let author = if tabs.current() == Tab::Editor { &*tabs.editing.editor.puzzle().author } else { "" };
        // A puzzle that lies behind a dialog is not the one that the user means.
        let is_open_meant = goal != ShelfStep::Choose && tabs.board().is_some() && studio.dialogs.current().is_none();
        let open = tabs.open_puzzle().or_else(|| (goal == ShelfStep::Export).then(|| open_figure(tabs)));
        studio.handout.begin(open, is_open_meant, author, paper);
        studio.exporter.begin();
    }
    studio.handout.set_goal(goal)
}

/// What has been built in the round on the screen, or else the Editor's puzzle, even if it cannot be played.
fn open_figure(tabs: &Tabs) -> Pick {
    let editor = &tabs.editing.editor;
    match tabs.round().map(Round::built) {
        Some(built) => Pick::nameless(Puzzle::of(built)),
        None => Pick { file: editor.file().cloned(), ..Pick::nameless(editor.finished_puzzle()) },
    }
}

/// Opens a pack on the shelf, to be changed.
pub fn edit_pack(studio: &mut Studio, pack: &Arc<AddedPack>) {
    hand_out(studio, ShelfStep::Pack);
    studio.handout.open_pack(pack, &studio.library);
    studio.ask(Dialog::Handout(ShelfStep::Choose));
    studio.list(Filter { collection: studio.handout.collection.clone(), ..Filter::default() });
}

/// Opens the shelf over a class's page, with a new pack or with one to change. The class gets it once it is saved.
pub fn make_pack_for_class(studio: &mut Studio, changed: Option<&Arc<AddedPack>>) {
    let step = prepare_shelf(studio, ShelfStep::Pack);
    studio.ask_over(Dialog::Handout(step));
    if let Some(pack) = changed {
        edit_pack(studio, pack);
    }
}

/// Makes the easier version of the chosen puzzles, or stops that, or goes back from it to the originals.
pub fn toggle_easier(studio: &mut Studio) {
    if studio.handout.is_easier() || studio.handout.easier_progress().is_some() {
        studio.handout.leave_easier(&studio.library);
    } else {
        let runner = studio.services().runner.clone();
        studio.handout.make_easier(&runner);
    }
}

pub fn show_deleted(studio: &mut Studio) {
    studio.catalogue.list_deleted();
    studio.ask_over(Dialog::Deleted);
}

/// Applies `amendment` to the chosen puzzle at `index`, or to all chosen puzzles for `None`.
pub fn amend(studio: &mut Studio, index: Option<usize>, amendment: &Amendment) {
    let file_changes = studio.handout.amend(index, amendment);
    studio.catalogue.amend(file_changes);
}

/// Moves the library's puzzle at the index `from` to the position of the one at `to`, both in the order of the chosen
/// puzzles and in the order of the user's own puzzles.
pub fn move_onto(studio: &mut Studio, from: usize, to: usize) {
    let [Some(from), Some(to)] = [from, to].map(|index| studio.library.entries().get(index)) else { return };
    if let [Some(from), Some(to)] = [from, to].map(|entry| studio.handout.place_of_entry(entry)) {
        studio.handout.shift(from, to);
    } else {
        studio.handout.arrange_grid(false);
    }
    let file = from.file.clone().filter(|_| from.is_own() && to.is_own() && !Arc::ptr_eq(from, to));
    studio.catalogue.amend(Vec::from_iter(file.zip(Some(Amendment::Move(to.name.clone())))));
}

/// Opens the shelf to export a picture of what has been built freely, in its colours.
pub(super) fn keep_picture(studio: &mut Studio) {
    studio.exporter.options = Export { format: ExportFormat::Png, has_pieces: true, ..studio.exporter.options };
    hand_out(studio, ShelfStep::Export);
}

/// Asks where the export is to go. A browser can hand over several files only as one zip file.
pub fn ask_export_path(studio: &mut Studio) {
    studio.ask_path_over(match studio.handout.items() {
        [_] => Purpose::Export(studio.exporter.options.format.ending()),
        _ if studio.is_in_browser() => Purpose::Export("zip"),
        _ => Purpose::ExportFolder,
    });
}

/// Shows the pupils' progress with the pack of this name: in the first class that is taught on this device and has the
/// pack, or else among the players here and in the shared folder.
pub fn watch_class(studio: &mut Studio, pack: PackName) {
    let is_pack = |id: &&PackId| studio.library.pack_with_id(id).is_some_and(|added| added.name == pack);
    let taught =
        studio.online.memberships.keys().find_map(|teacher| {
            Some((teacher.key().clone(), teacher.membership.editions.iter().find(is_pack)?.clone()))
        });
    if let Some((key, edition)) = taught {
        studio.class.turn_to(ClassKey::Server(&key), &studio.library);
        studio.class.show_pack(Some(edition));
        studio.go_online(OnlinePage::Keyed(key, KeyedPage::Main));
    } else {
        studio.class = ClassView::default();
        studio.ask_over(Dialog::Class(pack));
    }
}
