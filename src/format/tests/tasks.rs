use crate::figure::{ShapeKey, check_puzzle};
use crate::format::{code, pack, puzzle_xml};
use crate::model::{Pack, PackMember, Puzzle, Unplayable};
use crate::storage::file_stem;
use crate::testing::{assert_same_ground, fixture, shipped_puzzles};

fn text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap().replace("\r\n", "\n")
}

fn changed(old: &str, new: &str) -> Result<Puzzle, String> {
    assert!(text("task-1.xml").contains(old));
    puzzle_xml::read(text("task-1.xml").replace(old, new).as_bytes()).map_err(|fault| fault.to_string())
}

fn assert_has_every_term(puzzle: &Puzzle) {
    let (task, given) = (&puzzle.task, puzzle.pieces.iter().map(|piece| piece.is_given));
    assert_eq!((given.collect(), task.spares.len(), task.ways), (vec![true, false, false], 1, Some(2)));
    assert!(task.is_mirror && task.is_counted && task.has_measures);
    assert_eq!(ShapeKey::of_puzzle(puzzle).to_string(), "49811502c0fc529e");
}

#[test]
fn a_task_of_the_first_version_opens_whole_and_is_saved_as_it_was() {
    let puzzle = changed("", "").unwrap();
    assert_has_every_term(&puzzle);
    assert_eq!(puzzle_xml::write(&puzzle), text("task-1.xml"));
    let from_code = code::read(&text("task-code-1.txt")).unwrap();
    assert_has_every_term(&from_code);
    assert_same_ground(&from_code.task.spares, &puzzle.task.spares, 1e-3);
}

#[test]
fn terms_travel_in_codes_links_and_packs_beside_plain_puzzles() {
    let task = changed("", "").unwrap();
    assert_has_every_term(&code::read(&code::write(&task)).unwrap());
    let members = [Puzzle::clone(&shipped_puzzles()["cat"]), task].map(|puzzle| PackMember::new(puzzle, "", None));
    let pack = Pack { members: members.to_vec(), ..Pack::default() };
    let zipped = pack::read(&pack::write(&pack, file_stem).unwrap(), "Pack").unwrap();
    for read in [zipped, pack::code::read(&pack::code::write(&pack)).unwrap().unwrap()] {
        assert!(!read.members[0].puzzle.is_task());
        assert_has_every_term(&read.members[1].puzzle);
    }
}

#[test]
fn bad_terms_are_named() {
    for (old, new, words) in [
        ("ways=\"2\"", "ways=\"all\"", "line 2"),
        ("ways=\"2\"", "ways=\"13\"", "1 to 12"),
        ("given=\"true\"", "given=\"left\"", "line 4"),
        ("</spare-list>", "</spare-list><spare-list/>", "spare-list"),
        ("translatex=\"800.000000\"", "translatex=\"x\"", "translatex"),
    ] {
        let error = changed(old, new).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(check_puzzle(&changed("given=\"true\"", "").unwrap()), Err(Unplayable::NoAxis));
    assert_eq!(check_puzzle(&changed("<entity>", "<entity given=\"yes\">").unwrap()), Err(Unplayable::AllGiven));
    assert_eq!(changed("ways=\"2\"", "ways=\"1\"").unwrap().task.ways, None);
}
