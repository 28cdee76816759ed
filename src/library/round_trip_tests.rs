//! Whatever is written is read back as the same puzzle.

use proptest::prelude::*;

use super::{Library, Link, PackIdentity, Pick, PuzzleKey};
use crate::effort::Effort;
use crate::format::{code, pack, puzzle_xml, svg};
use crate::generate::{Generator, Seed, cut_shape};
use crate::geometry::Point;
use crate::import::Fidelity;
use crate::model::{Cover, Moves, Overrides, Pack, PackMember, Parameter, Puzzle, has_curves};
use crate::storage::file_stem;
use crate::testing::{
    TOADSTOOL, assert_same_ground, cut_up, empty_home, piece_set, put, repeatable, seeded, shape, shipped_pieces,
};

/// Random puzzles with texts and rules. Their pieces are generated, cut up, curved, or two of the tans.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let pieces = (0..4, any::<u64>()).prop_map(|(kind, seed)| match kind {
        0 => Generator::new(&piece_set("classic"), Seed::wide(seed)).next(Some(2), Effort::UNLIMITED).unwrap().pieces,
        1 => cut_up(6, &mut seeded(seed)),
        2 => cut_shape(&shape(TOADSTOOL), 4, Point::new(500.0, 500.0), seed, Effort::UNLIMITED).unwrap(),
        _ => shipped_pieces("cat")[3..5].to_vec(),
    });
    let words = "[!-~¡-¬一-十]{1,12}";
    (pieces, [words; 4], any::<[bool; 3]>(), prop::option::of(1.0..99.0)).prop_map(
        |(pieces, [title, author, category, instructions], [may_flip, may_turn, is_rated_by_hand], docking)| {
            let numbers = docking.map(|value| (Parameter::MaxDocking, value)).into_iter().collect();
            let overrides = Overrides { numbers, moves: Moves { may_flip, may_turn }, transform: None };
            let rating = Some(3);
            Puzzle { title, author, category, instructions, rating, is_rated_by_hand, overrides, ..Puzzle::of(pieces) }
        },
    )
}

fn opened(name: &str, bytes: impl AsRef<[u8]>) -> Pick {
    let (library, _) = Library::at(empty_home());
    let opened = library.open(&put(library.home.join(name), bytes)).unwrap();
    let [Ok(pick)] = &opened.puzzles(&library.data, None, Effort::UNLIMITED).unwrap().all[..] else { panic!("{name}") };
    pick.clone()
}

proptest! {
    #![proptest_config(repeatable(24))]

    #[test]
    fn every_export_is_imported_as_the_same_puzzle(puzzle in puzzles()) {
        let cover = Cover { title: "Week 3".to_owned(), ..Cover::default() };
        let pack = Pack { cover, members: vec![PackMember::new(puzzle.clone(), "", None)] };
        let zipped = pack::write(&pack, file_stem).unwrap();
        let Ok(Link::Puzzle(linked)) = Link::read(&Link::Puzzle(puzzle.clone().into()).to_string()) else { panic!() };
        let Ok(Link::Pack(linked_pack)) = Link::read(&Link::Pack(pack.clone().into()).to_string()) else { panic!() };
        for again in [
            opened("a.xml", puzzle_xml::write(&puzzle)).puzzle,
            opened("a.svg", svg::write(&puzzle)).puzzle,
            opened("a.txt", code::write(&puzzle)).puzzle,
            opened("a.zip", &zipped).puzzle,
            linked,
            linked_pack.members[0].puzzle.clone(),
        ] {
            assert_same_ground(&again.pieces, &puzzle.pieces, 1e-3);
            prop_assert_eq!(has_curves(&again.pieces), has_curves(&puzzle.pieces));
            prop_assert_eq!(PuzzleKey::of(&again, ""), PuzzleKey::of(&puzzle, ""));
        }
        let id = |pack: &Pack| PackIdentity::of(pack).edition;
        prop_assert_eq!([id(&pack::read(&zipped, "").unwrap()), id(&linked_pack)], [id(&pack), id(&pack)]);
    }
}

#[test]
fn a_drawing_of_ours_that_has_been_changed_is_read_as_it_is_drawn() {
    let written = svg::write(&Puzzle { title: "Cat".to_owned(), ..Puzzle::of(shipped_pieces("cat")) });
    let last = written.lines().rfind(|line| line.contains("<path")).unwrap();
    assert_eq!(opened("cat.svg", &written).fidelity, Fidelity::Native);
    for changed in [String::new(), last.replace("<path", r#"<path transform="translate(1 0)""#)] {
        let Pick { puzzle, fidelity, .. } = opened("cat.svg", written.replace(last, &changed));
        assert!(puzzle.title.is_empty() && fidelity != Fidelity::Native);
    }
}

#[test]
fn a_puzzle_is_another_with_any_other_word_rule_or_colour() {
    let cat = Puzzle { title: "Cat".to_owned(), ..Puzzle::of(shipped_pieces("cat")) };
    let changes: [fn(&mut Puzzle); 6] = [
        |puzzle| puzzle.instructions.push('!'),
        |puzzle| puzzle.overrides.moves.may_turn = false,
        |puzzle| _ = puzzle.overrides.numbers.insert(Parameter::MaxDocking, 9.0),
        |puzzle| (puzzle.rating, puzzle.is_rated_by_hand) = (Some(2), true),
        |puzzle| puzzle.pieces[0].colour = Some(crate::model::Colour([1, 2, 3])),
        |puzzle| puzzle.pieces[0].pose.position.x += 2.0,
    ];
    for change in changes {
        let mut other = cat.clone();
        change(&mut other);
        assert_ne!(PuzzleKey::of(&other, ""), PuzzleKey::of(&cat, ""));
    }
    let untitled = Puzzle { rating: Some(4), ..Puzzle::of(cat.pieces.iter().rev().cloned().collect()) };
    assert_eq!(PuzzleKey::of(&untitled, "Cat"), PuzzleKey::of(&cat, ""));
}
