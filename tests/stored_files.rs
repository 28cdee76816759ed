//! Files that users have saved must open in every later release. The fixtures never change; a
//! release that writes something new adds one.

use tangram::{FaultKind, Puzzle, Transform};

const FIRST_RELEASE: &str = include_str!("fixtures/puzzle-0.1.xml");

#[test]
fn a_puzzle_of_the_first_release_opens_with_its_pieces_in_place() {
    let puzzle = Puzzle::from_xml(FIRST_RELEASE.as_bytes()).unwrap();
    let rounded = |corners: Vec<[f64; 2]>| {
        let mut corners: Vec<[i64; 2]> =
            corners.iter().map(|corner| corner.map(|value| value.round() as i64)).collect();
        corners.sort_unstable();
        corners
    };
    let polygons: Vec<Vec<[i64; 2]>> = puzzle.polygons().into_iter().map(rounded).collect();
    assert_eq!(puzzle.title(), "Tür & Tor");
    assert_eq!(polygons[0], [[400, 400], [500, 400], [500, 500]]);
    assert_eq!(polygons[1], [[500, 500], [500, 600], [600, 400], [600, 500], [700, 400], [700, 600]]);
}

#[test]
fn it_is_saved_again_exactly_as_it_was() {
    assert_eq!(Puzzle::from_xml(FIRST_RELEASE.as_bytes()).unwrap().to_xml(), FIRST_RELEASE.replace("\r\n", "\n"));
}

#[test]
fn it_can_be_won_and_lost() {
    let puzzle = Puzzle::from_xml(FIRST_RELEASE.as_bytes()).unwrap();
    let attempt = Puzzle::from_xml(FIRST_RELEASE.replace("466.666667", "66.666667").as_bytes()).unwrap();
    assert!(puzzle.verify(&puzzle, Transform::TranslatedAndRotated).is_solved());
    let verdict = puzzle.verify(&attempt, Transform::NotTransformed);
    assert_eq!(verdict.fault(), Some(FaultKind::Outside));
    assert!((0.8..0.9).contains(&verdict.covered()), "{verdict:?}");
}
