//! Tests of some of the pieces, room to spare and limited moves against a plain brute force, and of the quick proofs.

use std::collections::BTreeSet;

use rand::RngExt as _;
use rand::seq::IndexedRandom as _;
use rand_pcg::Pcg64Mcg;

use super::{CELL, drawn_outline, outline_of, scaled_set};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Cell, Outline, Point, Pose, Tile, Tiling};
use crate::model::{Moves, Piece};
use crate::solve::{Answer, Filling, Obstacle, Terms, count_fillings, list_fillings, solve, solve_on};
use crate::testing::{drawn_pieces, piece_set, rectangle, seeded};

type Dissection = BTreeSet<BTreeSet<usize>>;

fn blob(tiling: Tiling, count: usize, random: &mut Pcg64Mcg) -> Vec<Cell> {
    let mut cells = vec![Cell { row: 0, column: random.random_range(0..2) }];
    while cells.len() < count {
        let around = cells.iter().flat_map(|&cell| tiling.neighbours(cell));
        let near: Vec<Cell> =
            around.filter(|cell| !cells.contains(cell) && cell.row.abs() + cell.column.abs() / 2 < 3).collect();
        cells.push(*near.choose(random).unwrap());
    }
    cells
}

fn outline(tiling: Tiling, cells: &[Cell]) -> Outline {
    Outline::union(&cells.iter().map(|&cell| tiling.polygon(cell)).collect::<Vec<_>>(), 1e-4)
}

/// Counts all dissections of `board` into `pieces`, and the distinct ones. Cells are given by their centres.
fn brute_force(board: &[Point], pieces: &[Vec<Point>], step: u32, Terms { filling, moves, .. }: Terms) -> (u64, u64) {
    let motions = (0..360)
        .step_by(step as usize)
        .flat_map(|turn| [false, true].map(|flip| Pose::new(Point::ZERO, turn.into(), flip)));
    let index = |point: Point| board.iter().position(|centre| centre.is_within(1.0, point));
    let mut all: BTreeSet<Dissection> = BTreeSet::from([Dissection::new()]);
    for piece in pieces {
        let allowed = motions
            .clone()
            .filter(|motion| (moves.may_flip || !motion.flipped) && (moves.may_turn || motion.degrees == 0.0));
        let places = allowed.flat_map(|motion| {
            board.iter().filter_map(move |&at| {
                piece.iter().map(|&centre| index(at + motion.apply(centre - piece[0]))).collect()
            })
        });
        let places: BTreeSet<BTreeSet<usize>> = places.collect();
        let with = |laid: &Dissection| -> Vec<Dissection> {
            let free = places.iter().filter(|place| laid.iter().all(|other| other.is_disjoint(place)));
            let without = (filling == Filling::Some).then(|| laid.clone());
            free.map(|place| laid.iter().chain([place]).cloned().collect()).chain(without).collect()
        };
        all = all.iter().flat_map(with).collect();
    }
    all.retain(|dissection| filling == Filling::SpareRoom || dissection.iter().flatten().count() == board.len());
    let middle = board.iter().copied().sum::<Point>() / board.len() as f64;
    let symmetries: Vec<Vec<usize>> = motions
        .filter_map(|motion| board.iter().map(|&centre| index(middle + motion.apply(centre - middle))).collect())
        .collect();
    let image = |dissection: &Dissection, map: &[usize]| {
        dissection.iter().map(|place| place.iter().map(|&cell| map[cell]).collect()).collect()
    };
    let canonical =
        |dissection: &Dissection| symmetries.iter().map(|map| -> Dissection { image(dissection, map) }).min();
    (all.len() as u64, all.iter().map(canonical).collect::<BTreeSet<_>>().len() as u64)
}

fn counted(outline: Outline, pieces: &[Piece], terms: Terms) -> (u64, u64) {
    let (figure, effort) = (Figure::new(outline), Effort::UNLIMITED);
    let solution = match solve_on(&figure, pieces, terms, effort) {
        Answer::Solved(solution) => solution,
        Answer::Impossible(_) => return (0, 0),
        Answer::GaveUp => panic!("it gave up on {figure:?}"),
    };
    assert_eq!(terms.moves.unreached(pieces, &solution), None);
    let count = count_fillings(&figure, pieces, terms, &solution, effort);
    let listed = [false, true]
        .map(|is_distinct| list_fillings(&figure, pieces, terms, &solution, is_distinct, effort).len() as u64);
    assert_eq!((count.is_complete, listed), (true, [count.all, count.distinct]));
    (count.all, count.distinct)
}

#[test]
fn counts_on_every_lattice_and_on_all_terms_agree_with_a_brute_force() {
    let (mut random, mut solvable) = (seeded(18), 0);
    for round in 0..216 {
        let (tile, step) = [(Tile::Square, 90), (Tile::Triangle, 60), (Tile::Hexagon, 60)][round % 3];
        let filling = [Filling::Exact, Filling::Some, Filling::SpareRoom][round / 3 % 3];
        let moves = Moves { may_flip: round / 9 % 2 == 0, may_turn: round / 18 % 3 > 0 };
        let (tiling, terms) = (Tiling::new(tile, 40.0), Terms { filling, moves, piece_count: None });
        let sizes = [2, 3, 3, 4, 2, 3].into_iter().take(if filling == Filling::Some { 6 } else { 4 });
        let shapes: Vec<Vec<Cell>> = sizes.map(|size| blob(tiling, size, &mut random)).collect();
        let area = match filling {
            Filling::Exact => 12,
            Filling::Some => 8,
            Filling::SpareRoom => 14,
        };
        // Every other board has symmetries.
        let board = match round / 54 % 2 {
            0 => blob(tiling, area, &mut random),
            _ => (0..area as i32).map(|index| Cell { row: index % 2, column: index / 2 }).collect(),
        };
        let piece = |cells: &Vec<Cell>| Piece::from_points(outline(tiling, cells).rings.remove(0).corners).unwrap();
        let centres = |cells: &Vec<Cell>| cells.iter().map(|&cell| tiling.centre(cell)).collect::<Vec<Point>>();
        let expected = brute_force(&centres(&board), &shapes.iter().map(centres).collect::<Vec<_>>(), step, terms);
        let pieces: Vec<Piece> = shapes.iter().map(piece).collect();
        assert_eq!(counted(outline(tiling, &board), &pieces, terms), expected, "round {round}: {board:?} {shapes:?}");
        solvable += usize::from(expected.0 > 0);
    }
    assert!(solvable > 80, "{solvable}");
}

#[test]
fn some_of_the_tans_fill_a_figure_in_as_many_ways_as_all_their_choices_do() {
    let tans = piece_set("classic");
    for (corners, may_flip) in [(&[(0, 0), (2, 0), (0, 2)][..], true), (&[(0, 0), (2, 0), (2, 2), (0, 2)], false)] {
        let (moves, mut choices) = (Moves { may_flip, may_turn: true }, BTreeSet::new());
        let mut each = 0;
        for chosen in 1..128 {
            let some: Vec<Piece> =
                (0..7).filter(|index| chosen >> index & 1 == 1).map(|index| tans[index].clone()).collect();
            let mut shapes: Vec<[i64; 2]> = some
                .iter()
                .map(|tan| [tan.shape.area(), tan.shape.radius()].map(|measure| measure.round() as i64))
                .collect();
            shapes.sort_unstable();
            if choices.insert(shapes) {
                each += counted(outline_of(corners), &some, moves.into()).0;
            }
        }
        assert!(each > 4);
        assert_eq!(
            counted(outline_of(corners), &tans, Terms { filling: Filling::Some, moves, piece_count: None }).0,
            each
        );
    }
}

#[test]
fn sides_colours_and_pockets_are_proofs_that_need_no_search() {
    let obstacle = |outline: &Outline, pieces: &[Piece]| match solve(
        &Figure::new(outline.clone()),
        pieces,
        Effort::UNLIMITED.with_max_steps(100),
    ) {
        Answer::Impossible(obstacle) => obstacle,
        other => panic!("{other:?}"),
    };
    let square = outline_of(&[(0, 0), (8, 0), (8, 8), (0, 8)]);
    assert!(matches!(obstacle(&square, &scaled_set("pentominoes", &square)), Obstacle::Side(_)));

    let dominoes = vec![rectangle(0.0, 0.0, 200.0, 100.0); 49];
    let mutilated = outline_of(&[(1, 0), (10, 0), (10, 9), (9, 9), (9, 10), (0, 10), (0, 1), (1, 1)]);
    assert_eq!(obstacle(&mutilated, &dominoes), Obstacle::Colours);
    let bars = vec![rectangle(0.0, 0.0, 400.0, 100.0); 25];
    assert_eq!(obstacle(&outline_of(&[(0, 0), (10, 0), (10, 10), (0, 10)]), &bars), Obstacle::Colours);

    let pocketed = drawn_outline(&["aaaa.b", "aaaa.b", "aaa..b"]);
    assert_eq!(obstacle(&pocketed, &dominoes[..7]), Obstacle::Cells(11));
}

#[test]
fn many_equal_pieces_fill_a_board_of_many_cells() {
    let ys = vec![drawn_pieces(&["aaaa", ".a.."], CELL).remove(0); 45];
    let figure = Figure::new(outline_of(&[(0, 0), (15, 0), (15, 15), (0, 15)]));
    assert!(matches!(solve(&figure, &ys, Effort::UNLIMITED.with_max_steps(20_000_000)), Answer::Solved(_)));
}

#[test]
fn the_24_heptiamonds_fill_a_parallelogram() {
    let (tiling, mut random, mut pieces) = (Tiling::new(Tile::Triangle, 40.0), seeded(7), Vec::<Piece>::new());
    while pieces.len() < 24 {
        let mut cells = vec![Cell { row: 0, column: 0 }];
        while cells.len() < 7 {
            let from = cells[cells.len() - 1 - random.random_range(0..cells.len().min(4))];
            cells.extend(tiling.neighbours(from).nth(random.random_range(0..3)).filter(|cell| !cells.contains(cell)));
        }
        let piece = Piece::from_points(outline(tiling, &cells).rings.remove(0).corners).unwrap();
        pieces.extend(pieces.iter().all(|other| other.shape.pose_onto(&piece.shape).is_none()).then_some(piece));
    }
    let board: Vec<Cell> =
        (0..7).flat_map(|row| (row..row + 24).map(move |column| Cell { row, column: column + 1 })).collect();
    let figure = Figure::new(outline(tiling, &board));
    assert!(matches!(solve(&figure, &pieces, Effort::UNLIMITED.with_max_steps(20_000_000)), Answer::Solved(_)));
}
