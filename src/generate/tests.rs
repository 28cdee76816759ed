use crate::format::{bitmap, puzzle_xml};
use crate::generate::{Effort, Figure, Generator, Seed};
use crate::geometry::{Bounds, Point, Segment};
use crate::model::{Piece, Puzzle, bounds, check_playable, looseness, silhouette};
use crate::solve::Difficulty;
use crate::solve::tests::assert_fills;
use crate::testing::{piece_set, rectangle, shipped_data};

fn generated(pieces: &[Piece], seed: Seed, rating: Option<u8>, count: usize) -> Vec<Puzzle> {
    let mut generator = Generator::new(pieces, seed);
    (0..count).map(|_| generator.next(rating, Effort::UNLIMITED).unwrap()).collect()
}

#[test]
fn the_same_seed_gives_the_same_puzzles_and_another_gives_others() {
    for seed in [Seed::narrow, Seed::wide] {
        let [first, again, other] = [11, 11, 12].map(|number| generated(&piece_set("classic"), seed(number), None, 3));
        assert_eq!(first, again);
        assert!(first.iter().zip(&other).all(|(a, b)| a.pieces != b.pieces));
    }
}

#[test]
fn a_seed_reads_as_it_is_written() {
    for (text, seed) in [("7", Seed::narrow(7)), ("w7", Seed::wide(7))] {
        assert_eq!((text.to_uppercase().parse(), seed.to_string()), (Ok(seed), text.to_owned()));
    }
    assert!(["", "w", "ww7", "7w", "w-7"].iter().all(|text| text.parse::<Seed>().is_err()));
}

/// Players compare daily puzzles across computers and releases, so a change here must be meant.
#[test]
fn a_seed_gives_the_same_file_on_every_platform() {
    let files =
        [1, 2, 3].map(Seed::narrow).map(|seed| puzzle_xml::write(&generated(&piece_set("classic"), seed, None, 1)[0]));
    assert_eq!(bitmap::checksum(files.concat().as_bytes()), "crc32:775f2251");
}

#[test]
fn narrow_figures_are_symmetric_or_compact_and_of_every_rating() {
    let puzzles = generated(&piece_set("classic"), Seed::narrow(14), None, 30);
    for puzzle in &puzzles {
        let figure = Figure::of(&puzzle.pieces);
        let fullness = figure.outline().area() / figure.outline().hull().area();
        let is_symmetric = figure.motions_onto(&figure).iter().any(|motion| motion.flipped);
        assert!(fullness > if is_symmetric { 0.6 } else { 0.8 }, "{}: {fullness}", puzzle.title);
    }
    assert!((1..=5).all(|rating| puzzles.iter().any(|puzzle| puzzle.rating == Some(rating))));
}

#[test]
fn wide_figures_are_mostly_asymmetric_and_stand_on_a_base() {
    let puzzles = generated(&piece_set("classic"), Seed::wide(14), None, 30);
    let figures = puzzles.iter().map(|puzzle| Figure::of(&puzzle.pieces));
    let asymmetric: Vec<Figure> = figures.filter(|figure| figure.motions_onto(figure).len() == 1).collect();
    assert!((20..30).contains(&asymmetric.len()), "{}", asymmetric.len());
    for outline in asymmetric.iter().map(Figure::outline) {
        let soles = outline.edges().filter(|side| side.midpoint().y > outline.bounds().max.y - 0.1);
        assert!(soles.map(Segment::length).sum::<f64>() > 190.0 && outline.edges().all(|side| side.length() > 57.0));
    }
    assert!((1..=5).all(|rating| puzzles.iter().any(|puzzle| puzzle.rating == Some(rating))));
}

#[test]
fn puzzles_are_connected_solvable_and_of_the_rating_asked_for() {
    let board = Bounds::around(Point::new(500.0, 500.0), 500.0);
    for rating in 1..=5 {
        for puzzle in [Seed::narrow, Seed::wide]
            .map(|seed| generated(&piece_set("classic"), seed(rating.into()), Some(rating), 4))
            .concat()
        {
            let saved = puzzle_xml::read(puzzle_xml::write(&puzzle).as_bytes()).unwrap();
            let (pieces, outline) = (&saved.pieces, silhouette(&saved.pieces));
            assert!(shipped_data().classic().describes(pieces) && check_playable(pieces).is_ok());
            assert!(looseness(pieces) < 1e-3 && board.union(bounds(pieces)) == board);
            let parts = outline.offset(-1.0).rings.iter().filter(|ring| ring.signed_area() > 0.0).count();
            assert_eq!(parts, 1, "{}", saved.title);
            assert_fills(&outline, pieces, 1e-4);
            assert_eq!([saved.rating.unwrap(), Difficulty::of(pieces, Effort::UNLIMITED).rating()], [rating; 2]);
        }
    }
}

#[test]
fn none_is_another_turned_or_mirrored() {
    let puzzles = generated(&piece_set("classic"), Seed::narrow(13), None, 40);
    let figures: Vec<Figure> = puzzles.iter().map(|puzzle| Figure::of(&puzzle.pieces)).collect();
    for (index, figure) in figures.iter().enumerate() {
        assert_eq!(figures.iter().position(|other| !figure.motions_onto(other).is_empty()), Some(index));
    }
}

#[test]
fn it_gives_up_rather_than_repeat_itself() {
    // Two squares make one figure, however it is turned.
    let mut generator = Generator::new(&vec![rectangle(0.0, 0.0, 100.0, 100.0); 2], Seed::narrow(1));
    assert!(generator.next(None, Effort::UNLIMITED).is_some());
    assert!(generator.next(None, Effort::UNLIMITED).is_none());
}

#[test]
fn it_can_be_cancelled() {
    assert!(
        Effort::UNLIMITED
            .until(|| true, |effort| Generator::new(&piece_set("classic"), Seed::narrow(1)).next(None, effort))
            .is_none()
    );
}

#[test]
fn every_set_and_any_few_of_its_pieces_make_whole_figures() {
    for set in &shipped_data().sets {
        for take in [None, Some(3)] {
            let [first, again] =
                [(); 2].map(|()| Generator::of_set(set, take, Seed::wide(5)).next(None, Effort::UNLIMITED).unwrap());
            let pieces = &first.pieces;
            assert_eq!((pieces.len(), &first), (take.unwrap_or(set.pieces.len()), &again), "{}", set.name);
            assert!(crate::model::match_pieces(pieces, &set.pieces).is_ok() && check_playable(pieces).is_ok());
            assert!(looseness(pieces) < 1e-3 && silhouette(pieces).offset(-1.0).parts().len() == 1, "{}", set.name);
        }
    }
}

#[test]
fn a_rating_that_the_pieces_cannot_have_gives_none_or_the_nearest() {
    let generator = || Generator::of_set(shipped_data().set_named("pentominoes").unwrap(), Some(2), Seed::wide(1));
    assert_eq!(generator().next(Some(5), Effort::UNLIMITED), None);
    assert!(generator().nearest(Some(5), Effort::UNLIMITED).is_some_and(|puzzle| puzzle.rating <= Some(2)));
}
