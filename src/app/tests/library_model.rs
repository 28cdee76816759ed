//! Uses the library at random, and compares it with a plain model in which nothing appears or vanishes unasked.

use proptest::prelude::*;

use super::browser::Page;
use crate::app::actions;
use crate::app::browser::PageEvent;
use crate::app::dialogs::Purpose;
use crate::app::editor::Intent;
use crate::app::tabs::Tab;
use crate::format::{code, pack};
use crate::library::{Amendment, Entry, PackIdentity, Pick};
use crate::model::{Cover, Edition, Moves, Overrides, Pack, PackMember, Puzzle};
use crate::storage::file_stem;
use crate::testing::{rectangle, repeatable};

/// A puzzle or a pack, as far as the model knows it. Every puzzle is called Fish, and every pack Homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Puzzle { figure: u8, may_flip: bool },
    Pack { figure: u8, edition: u32 },
}

/// Something that the user does. An index counts the things that are there, in the library's order, and wraps round.
#[derive(Clone, Copy, Debug)]
enum UserStep {
    /// Makes a puzzle in the Editor and saves it, or opens a pack's file.
    Add(Thing),
    Link(Thing),
    Play(usize),
    ChangeRules(usize),
    Delete(usize),
    Undo,
    BringBack(usize),
    Back,
    Reload,
    BackUp,
    Restore,
}

fn steps() -> impl Strategy<Value = Vec<UserStep>> {
    let thing = prop_oneof![
        (0..2_u8, any::<bool>()).prop_map(|(figure, may_flip)| Thing::Puzzle { figure, may_flip }),
        (0..2_u8, 1..4_u32).prop_map(|(figure, edition)| Thing::Pack { figure, edition }),
    ];
    let placed = [
        UserStep::Play as fn(usize) -> UserStep,
        UserStep::ChangeRules,
        UserStep::Delete,
        UserStep::Delete,
        UserStep::BringBack,
    ];
    let plain =
        vec![UserStep::Undo, UserStep::Back, UserStep::Back, UserStep::Reload, UserStep::BackUp, UserStep::Restore];
    let step = prop_oneof![
        2 => thing.clone().prop_map(UserStep::Add),
        2 => thing.prop_map(UserStep::Link),
        4 => (prop::sample::select(placed.to_vec()), 0..9_usize).prop_map(|(step, place)| step(place)),
        4 => prop::sample::select(plain),
    ];
    prop::collection::vec(step, 10..30)
}

fn puzzle(figure: u8, may_flip: bool) -> Puzzle {
    let pieces =
        vec![rectangle(400.0, 400.0, 100.0, 100.0), rectangle(500.0, 400.0, 50.0 + 100.0 * f64::from(figure), 50.0)];
    let overrides = Overrides { moves: Moves { may_flip, may_turn: true }, ..Overrides::default() };
    Puzzle { title: "Fish".to_owned(), overrides, ..Puzzle::of(pieces) }
}

fn pack_of(figure: u8, number: u32) -> Pack {
    let member = PackMember::new(Puzzle { instructions: format!("Take {number}"), ..puzzle(figure, true) }, "", None);
    let edition = (number > 1).then(|| Edition { number, ..PackIdentity::of(&pack_of(figure, 1)).edition });
    Pack { cover: Cover { title: "Homework".to_owned(), edition, ..Cover::default() }, members: vec![member] }
}

fn thing_of(puzzle: &Puzzle, edition: Option<u32>) -> Thing {
    let figure = u8::from(puzzle.pieces[1].shape.area() > 5000.0);
    edition.map_or(Thing::Puzzle { figure, may_flip: puzzle.overrides.moves.may_flip }, |edition| Thing::Pack {
        figure,
        edition,
    })
}

fn thing_in(entry: &Entry) -> Thing {
    thing_of(entry.puzzle.as_ref().unwrap(), entry.pack().map(|pack| pack.edition.number))
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    present: Vec<Thing>,
    deleted: Vec<Thing>,
}

fn take(from: &mut Vec<Thing>, thing: Thing) -> Thing {
    from.remove(from.iter().position(|other| *other == thing).unwrap())
}

impl Model {
    fn of(page: &Page) -> Self {
        let library = page.studio.library();
        let present = library.entries().iter().filter(|entry| entry.file.is_some()).map(|entry| thing_in(entry));
        let deleted = library.deleted().unwrap().into_iter();
        let deleted = deleted.map(|item| thing_of(&item.puzzle.unwrap(), item.pack.map(|(edition, _)| edition)));
        Self { present: present.collect(), deleted: deleted.collect() }.sorted()
    }

    fn sorted(mut self) -> Self {
        self.present.sort();
        self.deleted.sort();
        self
    }

    /// Adds `thing` unless it is there already, or is a pack of which a later edition is. An earlier edition is
    /// deleted.
    fn receive(&mut self, thing: Thing) {
        let is_same_pack = |other: &Thing| match (thing, other) {
            (Thing::Pack { figure: a, .. }, Thing::Pack { figure: b, .. }) => a == *b,
            _ => false,
        };
        match self.present.iter().copied().filter(is_same_pack).max() {
            _ if self.present.contains(&thing) => return,
            Some(latest) if latest > thing => return,
            Some(latest) => self.deleted.push(take(&mut self.present, latest)),
            None => {}
        }
        self.present.push(thing);
    }
}

struct Run {
    page: Page,
    model: Model,
    /// The deleted puzzles that Undo would bring back, each with its file's name among the deleted ones.
    undoable: Vec<(Thing, String)>,
    backup: Option<(Vec<u8>, Model)>,
}

impl Run {
    fn entry(&self, place: usize) -> Option<(usize, Pick, Thing)> {
        let entries = self.page.studio.library().entries().iter().enumerate();
        let stored: Vec<_> = entries.filter(|(_, entry)| entry.file.is_some()).collect();
        stored
            .get(place % stored.len().max(1))
            .map(|&(index, entry)| (index, Pick::of(entry).unwrap(), thing_in(entry)))
    }

    fn save(&mut self, pick: Pick, may_flip: bool) {
        self.page.studio.carry_out(Intent::edit(pick));
        self.page.studio.tabs.editing.editor.set_moves(Moves { may_flip, may_turn: true }, 0.0);
        actions::save(&mut self.page.studio, None);
    }

    fn take_step(&mut self, step: UserStep) {
        self.page.studio.close_dialog();
        match step {
            UserStep::Add(thing @ Thing::Puzzle { figure, may_flip }) => {
                self.save(Pick::nameless(puzzle(figure, true)), may_flip);
                self.model.present.push(thing);
            }
            UserStep::Add(thing @ Thing::Pack { figure, edition }) => {
                self.page.let_in("homework.zip", pack::write(&pack_of(figure, edition), file_stem).unwrap());
                self.model.receive(thing);
            }
            UserStep::Link(thing) => {
                let text = match thing {
                    Thing::Puzzle { figure, may_flip } => code::write(&puzzle(figure, may_flip)),
                    Thing::Pack { figure, edition } => pack::code::write(&pack_of(figure, edition)),
                };
                self.page.history.push(text.clone());
                self.page.tell(PageEvent::Link { text, is_return: false });
                self.model.receive(thing);
                if let Thing::Puzzle { .. } = thing {
                    assert_eq!(thing_of(&self.page.round().pick.puzzle, None), thing);
                }
            }
            UserStep::Play(place) if let Some((index, ..)) = self.entry(place) => {
                self.page.studio.switch_to(Tab::Play);
                self.page.studio.choose(index);
            }
            UserStep::ChangeRules(place)
                if let Some((_, pick, thing @ Thing::Puzzle { figure, may_flip })) = self.entry(place) =>
            {
                self.save(pick, !may_flip);
                take(&mut self.model.present, thing);
                self.model.present.push(Thing::Puzzle { figure, may_flip: !may_flip });
            }
            UserStep::Delete(place) if let Some((_, pick, thing)) = self.entry(place) => self.delete(pick, thing),
            UserStep::Undo if let Some((thing, _)) = self.undoable.pop() => {
                self.page.studio.catalogue.undo();
                self.model.present.push(take(&mut self.model.deleted, thing));
            }
            UserStep::BringBack(place) => self.bring_back(place),
            UserStep::Back if self.page.history.len() > 1 => self.page.back(),
            UserStep::Reload => {
                self.page.reload();
                self.undoable.clear();
            }
            UserStep::BackUp => {
                self.page.studio.ask_path(Purpose::Backup);
                self.page.settle();
                self.backup = Some((self.page.downloads.pop().unwrap().bytes, self.model.clone()));
            }
            UserStep::Restore if let Some((bytes, then)) = self.backup.clone() => self.restore(bytes, &then),
            _ => {}
        }
        self.page.settle();
    }

    fn delete(&mut self, pick: Pick, thing: Thing) {
        if let Some(pack) = pick.pack {
            self.page.studio.with_catalogue(|catalogue| catalogue.delete_pack(&pack));
        } else {
            self.page.studio.catalogue.amend(vec![(pick.file.unwrap(), Amendment::Delete)]);
            self.page.settle();
            self.undoable.push((thing, self.page.studio.library().deleted().unwrap()[0].place.name()));
        }
        self.model.deleted.push(take(&mut self.model.present, thing));
    }

    fn bring_back(&mut self, place: usize) {
        let all = self.page.studio.library().deleted().unwrap();
        let Some(item) = all.get(place % all.len().max(1)) else { return };
        self.page.studio.with_catalogue(|catalogue| catalogue.bring_back(item));
        self.undoable.retain(|(_, name)| *name != item.place.name());
        let thing = thing_of(item.puzzle.as_ref().unwrap(), item.pack.map(|(edition, _)| edition));
        self.model.present.push(take(&mut self.model.deleted, thing));
    }

    /// Restores a backup, and checks that the library then has all that it had and all that the backup has, and nothing
    /// else.
    fn restore(&mut self, bytes: Vec<u8>, then: &Model) {
        self.page.let_in("mine.backup", bytes.clone());
        let after = Model::of(&self.page);
        for [now, before, then] in
            [[&after.present, &self.model.present, &then.present], [&after.deleted, &self.model.deleted, &then.deleted]]
        {
            let mut new = now.clone();
            for &thing in before {
                take(&mut new, thing);
            }
            assert!(then.iter().all(|thing| now.contains(thing)) && new.iter().all(|thing| then.contains(thing)));
        }
        self.page.let_in("mine.backup", bytes);
        assert_eq!(self.page.studio.tabs.play.roster.players().len(), 1);
        self.model = after;
    }
}

proptest! {
    #![proptest_config(repeatable(24))]

    #[test]
    fn nothing_appears_or_vanishes_unasked(steps in steps()) {
        let mut run = Run { page: Page::at(""), model: Model::default(), undoable: Vec::new(), backup: None };
        for step in steps {
            run.take_step(step);
            prop_assert_eq!(Model::of(&run.page), run.model.clone().sorted(), "after {:?}", step);
        }
    }
}
