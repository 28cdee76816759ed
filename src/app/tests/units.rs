//! The lint of the shipped tasks, and their units on Home and on the shelf.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::handout::ShelfStep;
use crate::effort::Effort;
use crate::figure::{ShapeKey, check_puzzle, mirror_axis};
use crate::format::code;
use crate::language::Language;
use crate::library::{Pick, Unit, shown_puzzle};
use crate::model::{CLASSIC_AREA, Piece, Puzzle, looseness, total_area};
use crate::solve::{Survey, easier};
use crate::testing::{shipped_puzzles, shipped_tasks};

fn tasks(unit: Unit) -> Vec<&'static Puzzle> {
    unit.task_names().map(|name| &*shipped_tasks()[name]).collect()
}

fn solutions(task: &Puzzle) -> Vec<Vec<Piece>> {
    let survey = Survey::of(task, Effort::UNLIMITED);
    assert!(survey.difficulty.count.is_complete, "{}", task.title);
    assert_eq!(survey.difficulty.count.distinct, survey.solutions.len() as u64, "{}", task.title);
    survey.solutions
}

fn in_small_triangles(area: f64) -> u32 {
    (16.0 * area / CLASSIC_AREA).round() as u32
}

/// The areas of the pieces in each solution of `task`, in small triangles and in rising order.
fn piece_areas(task: &Puzzle) -> BTreeSet<Vec<u32>> {
    let areas = |pieces: &Vec<Piece>| {
        let mut areas: Vec<u32> = pieces.iter().map(|piece| in_small_triangles(piece.shape.area())).collect();
        areas.sort_unstable();
        areas
    };
    solutions(task).iter().map(areas).collect()
}

#[test]
fn every_task_is_valid_exactly_docked_and_in_the_folder_of_its_unit() {
    let mut keys: HashSet<ShapeKey> = shipped_puzzles().values().map(|puzzle| ShapeKey::of_puzzle(puzzle)).collect();
    let mut titles = HashSet::new();
    for (name, task) in shipped_tasks() {
        let unit = Unit::holding(name).unwrap();
        assert_eq!((check_puzzle(task), task.category.as_str()), (Ok(()), unit.category()), "{name}");
        assert!(task.is_task() && looseness(&task.pieces) < 1e-3, "{name}");
        assert!(keys.insert(ShapeKey::of_puzzle(task)) && titles.insert(&task.title), "{name}");
        assert_eq!(task.task.has_measures, matches!(unit, Unit::Area | Unit::Fractions), "{name}");
        assert_eq!((task.task.is_mirror, task.task.ways.is_some()), (unit == Unit::Symmetry, unit == Unit::Ways));
    }
    assert!(shipped_tasks().len() >= 40 && Unit::ALL.iter().all(|&unit| (8..=9).contains(&tasks(unit).len())));
}

#[test]
fn the_squares_have_the_numbers_of_pieces_that_their_titles_give() {
    for (task, count) in tasks(Unit::Shapes).into_iter().zip([3, 2, 2, 2, 3, 3, 4, 5, 7]) {
        assert!(solutions(task).iter().all(|pieces| pieces.len() == count), "{}", task.title);
    }
}

#[test]
fn the_mirror_lines_are_upright_level_and_slanted_where_the_guide_says() {
    let slope = |task: &&Puzzle| {
        let axis = mirror_axis(&task.pieces).unwrap();
        let step = axis.to - axis.from;
        step.y.abs().atan2(step.x.abs()).to_degrees().round() as u32
    };
    assert_eq!(tasks(Unit::Symmetry).iter().map(slope).collect::<Vec<_>>(), [90, 90, 0, 90, 0, 90, 90, 45, 45]);
}

#[test]
fn the_areas_are_those_of_the_guide() {
    let area = |task: &&Puzzle| in_small_triangles(total_area(&task.pieces)).to_string();
    let areas: Vec<String> = tasks(Unit::Area).iter().map(area).collect();
    let (last, others) = areas.split_last().unwrap();
    let listed = format!("{} and {last}.", others.join(", "));
    assert!(Unit::Area.guide().sections.iter().flat_map(|part| &part.paragraphs).any(|text| text.contains(&listed)));
}

#[test]
fn a_task_on_fractions_can_be_solved_only_with_the_fractions_that_it_names() {
    let parts: [&[u32]; 9] = [
        &[2, 2],
        &[1, 1, 2, 4],
        &[2, 2, 2, 2],
        &[2, 2, 2, 2],
        &[1, 1, 1, 1, 4],
        &[4, 4, 4],
        &[2, 2, 2, 2, 4],
        &[1, 1, 2, 4],
        &[1, 1, 2, 2, 2, 4, 4],
    ];
    for (task, parts) in tasks(Unit::Fractions).into_iter().zip(parts) {
        assert_eq!(piece_areas(task), BTreeSet::from([parts.to_vec()]), "{}", task.title);
    }
}

#[test]
fn a_task_on_ways_asks_for_all_that_there_are() {
    for task in tasks(Unit::Ways) {
        assert_eq!(task.task.ways, Some(solutions(task).len() as u32), "{}", task.title);
    }
}

#[test]
fn a_task_keeps_its_translations_and_its_unit_in_a_code_and_as_an_easier_version() {
    for unit in Unit::ALL {
        let sent = |task: &&Puzzle| code::read(&code::write(&easier(task, Effort::UNLIMITED))).unwrap();
        let copies: Vec<Puzzle> = tasks(unit).iter().map(sent).collect();
        assert_eq!([Unit::among(&copies), Unit::among(&copies[..4])], [vec![unit], vec![]]);
        for copy in copies {
            let pick = Pick::nameless(copy);
            let (printed, title, instructions) =
                Language::PSEUDO.speak(|| (shown_puzzle(&pick.puzzle), pick.shown_title(), pick.shown_instructions()));
            assert_eq!((&*printed.title, &*printed.instructions), (title, instructions));
            assert!(!format!("{title}{instructions}").contains(|letter: char| letter.is_ascii_alphabetic()), "{title}");
        }
    }
    let own = Pick::nameless(Puzzle { instructions: "Be quick.".to_owned(), ..tasks(Unit::Area)[0].clone() });
    assert_eq!(Language::PSEUDO.speak(|| own.shown_instructions()), "Be quick.");
}

#[test]
fn the_units_are_chapters_in_their_order() {
    let desk = Desk::new();
    let (chapters, entries) = (desk.studio.tabs.play.chapters(), desk.studio.library().entries());
    let first = chapters.iter().position(|chapter| chapter.unit().is_some()).unwrap();
    for (chapter, unit) in chapters[first..].iter().zip(Unit::ALL) {
        assert!(chapter.items.iter().map(|&index| entries[index].name.as_str()).eq(unit.task_names()), "{unit:?}");
    }
}

#[test]
fn a_unit_is_handed_out_in_order_with_its_title_and_its_guide() {
    let mut desk = Desk::new();
    actions::hand_out_unit(&mut desk.studio, Unit::Symmetry);
    assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Print))));
    assert!(desk.handed().into_iter().eq(tasks(Unit::Symmetry).iter().map(|task| &task.title)));
    let sheet = |desk: &mut Desk| {
        desk.wait(0.0);
        desk.wait(0.0);
        Arc::clone(desk.studio.handout.preview().unwrap().as_ref().unwrap())
    };
    let guided = sheet(&mut desk);
    assert_eq!(guided.title, "Unit 2: Symmetry");
    assert_eq!(guided.pages.last().unwrap().texts[0].words, "Teacher's guide");
    desk.studio.handout.set_guide(false);
    assert_eq!(sheet(&mut desk).pages.len(), guided.pages.len() - 1);

    let file = desk.save_for(Purpose::Pack { is_edition: false }, "monday.zip");
    let mut colleague = Desk::new();
    colleague.take_pack(&file);
    let pack = Arc::clone(&colleague.studio.library().packs()[0].0);
    assert_eq!(pack.cover.title, "Unit 2: Symmetry");
    actions::edit_pack(&mut colleague.studio, &pack);
    assert_eq!(colleague.studio.handout.has_guide(), Some(true));
    assert!(!Language::PSEUDO.speak(|| colleague.studio.handout.title().is_ascii()));

    colleague.studio.handout.clear();
    colleague.hand(&["swan", "tasks/area/3-guess"]);
    assert_eq!((colleague.studio.handout.has_guide(), colleague.studio.handout.unit()), (None, None));
}
