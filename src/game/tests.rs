//! Tasks of every kind against a brute force. It lays pieces of grid cells in every way, and shares nothing with the
//! solver or the verifier.

use std::collections::BTreeSet;

use rand::RngExt as _;
use rand::seq::SliceRandom as _;
use rand_pcg::Pcg64Mcg;

use super::{Guide, Plan, Referee, Situation, Stage, Ways};
use crate::effort::Effort;
use crate::figure::{Figure, ShapeKey, check_puzzle, mirror_axis};
use crate::geometry::{Bounds, Point, Pose};
use crate::model::{Level, Parameters, Piece, Puzzle, Task, Transform, bounds, is_in_place, picked, posed};
use crate::solve::{Difficulty, Survey, easier};
use crate::testing::{drawn_pieces, seeded, shipped_data, shipped_puzzles};
use crate::verify::Meter;

const WIDTH: i32 = 4;
const HEIGHT: i32 = 3;
const CASES: u64 = 48;

type Cell = (i32, i32);
type Block = BTreeSet<Cell>;
type Tiling = BTreeSet<Block>;

#[derive(Debug)]
struct Case {
    /// The size of a cell. Oblong cells make the solver use its search for any pieces, and rule out quarter turns.
    cell: Point,
    figure: Tiling,
    given: Tiling,
    spares: Vec<Block>,
    is_counted: bool,
    is_mirror: bool,
}

/// Cuts a rectangle of cells into random blocks of up to four.
fn random_tiling(width: i32, random: &mut Pcg64Mcg) -> Tiling {
    let mut free: Block = (0..width).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))).collect();
    let mut tiling = Tiling::new();
    while let Some(first) = free.pop_first() {
        let mut block = Block::from([first]);
        for _ in 1..random.random_range(2..=4) {
            let touches = |&(x, y): &Cell| block.iter().any(|&(a, b)| (a - x).abs() + (b - y).abs() == 1);
            let mut beside: Vec<Cell> = free.iter().copied().filter(touches).collect();
            beside.shuffle(random);
            block.extend(beside.first().and_then(|cell| free.take(cell)));
        }
        tiling.insert(block);
    }
    tiling
}

fn mapped(tiling: &Tiling, map: impl Fn(Cell) -> Cell + Copy) -> Tiling {
    tiling.iter().map(|block| block.iter().copied().map(map).collect()).collect()
}

/// Returns the image of a cell of the rectangle under each of its four symmetries.
fn image((x, y): Cell, symmetry: u8) -> Cell {
    (if symmetry & 1 == 0 { x } else { WIDTH - 1 - x }, if symmetry & 2 == 0 { y } else { HEIGHT - 1 - y })
}

impl Case {
    fn new(seed: u64) -> Self {
        let random = &mut seeded(seed);
        let (has_given, has_spares, is_counted, is_mirror) = [
            (true, false, false, false),
            (false, true, false, false),
            (false, true, true, false),
            (true, true, true, false),
            (false, false, false, true),
            (false, false, false, false),
        ][seed as usize % 6];
        let (figure, given) = if is_mirror {
            let half = random_tiling(WIDTH / 2, random);
            (&half | &mapped(&half, |cell| image(cell, 1)), half)
        } else {
            let figure = random_tiling(WIDTH, random);
            let given = figure.iter().skip(random.random_range(0..3)).take(usize::from(has_given)).cloned().collect();
            (figure, given)
        };
        let spares = random_tiling(WIDTH, random).into_iter().take(if has_spares { 2 } else { 0 }).collect();
        let cell = Point::new(60.0, if (seed / 6).is_multiple_of(2) { 60.0 } else { 60.0 * 3.0_f64.sqrt() });
        Self { cell, figure, given, spares, is_counted, is_mirror }
    }

    /// Every way in which `block` can lie, with its first cell at the origin.
    fn orientations(&self, block: &Block) -> Tiling {
        let count = if self.cell.x < self.cell.y { 4 } else { 8 };
        let laid = |symmetry: u8| {
            let turned = block.iter().map(|&(x, y)| image(if symmetry < 4 { (x, y) } else { (y, x) }, symmetry));
            let cells: Block = turned.collect();
            let &(left, top) = cells.first().unwrap();
            cells.iter().map(|(x, y)| (x - left, y - top)).collect()
        };
        (0..count).map(laid).collect()
    }

    /// Every place in the figure that one of the pieces or spares can cover.
    fn places(&self) -> Tiling {
        let cells: Block = self.figure.iter().flatten().copied().collect();
        let ways = self.figure.iter().chain(&self.spares).flat_map(|block| self.orientations(block));
        let at = |way: &Block, &(left, top): &Cell| way.iter().map(|(x, y)| (x + left, y + top)).collect::<Block>();
        let everywhere = ways.flat_map(|way| cells.iter().map(|cell| at(&way, cell)).collect::<Vec<Block>>());
        everywhere.filter(|block| block.is_subset(&cells)).collect()
    }

    /// Every tiling of the figure with any of the pieces and spares, whatever the other terms say.
    fn tilings(&self) -> BTreeSet<Tiling> {
        fn fill(free: &Block, pieces: &[Tiling], laid: &Tiling, found: &mut BTreeSet<Tiling>) {
            let Some(&(left, top)) = free.first() else {
                found.insert(laid.clone());
                return;
            };
            for (index, piece) in pieces.iter().enumerate() {
                for way in piece {
                    let block: Block = way.iter().map(|(x, y)| (x + left, y + top)).collect();
                    if block.is_subset(free) {
                        let rest = [&pieces[..index], &pieces[index + 1..]].concat();
                        fill(&(free - &block), &rest, &(laid | &Tiling::from([block])), found);
                    }
                }
            }
        }
        let pieces: Vec<Tiling> =
            self.figure.iter().chain(&self.spares).map(|block| self.orientations(block)).collect();
        let mut found = BTreeSet::new();
        fill(&self.figure.iter().flatten().copied().collect(), &pieces, &Tiling::new(), &mut found);
        found
    }

    fn is_on_terms(&self, tiling: &Tiling) -> bool {
        self.given.is_subset(tiling) && (!self.is_counted || tiling.len() == self.figure.len())
    }

    fn solutions(&self) -> Vec<Tiling> {
        self.tilings().into_iter().filter(|tiling| self.is_on_terms(tiling)).collect()
    }

    fn distinct(&self) -> usize {
        let least_image = |tiling: &Tiling| (0..4).map(|symmetry| mapped(tiling, |cell| image(cell, symmetry))).min();
        self.solutions().iter().map(least_image).collect::<BTreeSet<_>>().len()
    }

    fn piece(&self, block: &Block) -> Piece {
        let row = |y: i32| (0..WIDTH).map(|x| if block.contains(&(x, y)) { 'a' } else { '.' }).collect::<String>();
        let rows: Vec<String> = (0..HEIGHT).map(row).collect();
        drawn_pieces(&rows.iter().map(String::as_str).collect::<Vec<&str>>(), self.cell).remove(0)
    }

    fn pieces(&self, tiling: &Tiling) -> Vec<Piece> {
        tiling.iter().map(|block| self.piece(block)).collect()
    }

    fn puzzle(&self) -> Puzzle {
        let piece = |block: &Block| Piece { is_given: self.given.contains(block), ..self.piece(block) };
        let spares = self.spares.iter().map(|block| self.piece(block)).collect();
        let task = Task { spares, is_counted: self.is_counted, is_mirror: self.is_mirror, ..Task::default() };
        Puzzle { task, ..Puzzle::of(self.figure.iter().map(piece).collect()) }
    }

    /// Returns `pieces` of the puzzle moved to where the figure lies on `stage`.
    fn staged(stage: &Stage, pieces: &[Piece]) -> Vec<Piece> {
        posed(pieces, Pose::at(bounds(&stage.solution).min))
    }
}

fn plan(stage: &Stage, pieces: &[Piece], found: &Ways) -> Plan {
    let moved = stage.placed(pieces);
    let reading = Meter::new(&stage.outline).read(pieces, &moved, stage.mode);
    let situation = Situation { pieces: pieces.to_vec(), moved, found: found.clone(), reading, previous: None };
    let board = Bounds::around(stage.centre(), 900.0);
    Guide::new(stage, 12.0, board).plan(&situation, Effort::UNLIMITED)
}

fn is_same(a: &[Piece], b: &[Piece]) -> bool {
    a.len() == b.len() && a.iter().all(|piece| b.iter().any(|place| is_in_place(piece, place)))
}

#[test]
fn counts_agree_with_a_brute_force() {
    for case in (0..CASES).map(Case::new) {
        let (puzzle, distinct) = (case.puzzle(), case.distinct());
        assert_eq!(check_puzzle(&puzzle), Ok(()), "{case:?}");
        let Survey { difficulty: Difficulty { count, .. }, solutions, .. } = Survey::of(&puzzle, Effort::UNLIMITED);
        assert!(count.is_complete, "{case:?}");
        assert_eq!((count.all, count.distinct), (case.solutions().len() as u64, distinct as u64), "{case:?}");
        assert!(solutions.len() == distinct || count.all > 600, "{case:?}");
        let mut ways = Ways::new(&Figure::as_laid(&puzzle.pieces));
        case.solutions().iter().for_each(|tiling| ways.add(case.pieces(tiling)));
        assert_eq!(ways.found().len(), distinct, "{case:?}");
    }
}

#[test]
fn verdicts_agree_with_a_brute_force() {
    let (mut won, mut lost) = (0, 0);
    for case in (0..CASES).map(Case::new) {
        let (referee, tilings) = (Referee::new(&case.puzzle(), &Parameters::default()), case.tilings());
        for tiling in tilings.iter().step_by(tilings.len().div_ceil(12)).chain([&case.figure]) {
            let (attempt, wins) = (case.pieces(tiling), case.is_on_terms(tiling));
            assert_eq!(
                referee.judge(&attempt, Transform::TranslatedAndRotated).is_solved(),
                wins,
                "{case:?} {tiling:?}"
            );
            assert!(!referee.judge(&attempt[1..], Transform::NotTransformed).is_solved(), "{case:?}");
            *(if wins { &mut won } else { &mut lost }) += 1;
        }
    }
    assert!(won > 100 && lost > 100, "{won} {lost}");
}

#[test]
fn a_hint_keeps_a_piece_just_if_a_solution_has_it_and_leads_to_a_solution() {
    let (mut kept, mut refused) = (0, 0);
    for case in (0..CASES).map(Case::new) {
        let (stage, solutions) = (Stage::new(&case.puzzle(), Level::Easy, shipped_data()), case.solutions());
        let places = case.places();
        let is_free = |block: &&Block| case.given.iter().all(|given| given.is_disjoint(block));
        for block in places.iter().filter(is_free).step_by(places.len().div_ceil(6)) {
            let (mut pieces, place) = (stage.start.clone(), Case::staged(&stage, &[case.piece(block)]).remove(0));
            let onto = |piece: &Piece| piece.shape.pose_onto(&place.shape).filter(|_| !piece.is_given);
            let Some((index, onto)) = (0..pieces.len()).find_map(|index| Some((index, onto(&pieces[index])?))) else {
                continue;
            };
            pieces[index].pose = onto.then(place.pose);
            let (first, can_stay) =
                (plan(&stage, &pieces, &Ways::default()), solutions.iter().any(|tiling| tiling.contains(block)));
            assert_eq!((first.kept.contains(&index), first.is_certain), (can_stay, true), "{case:?} {block:?}");
            *(if can_stay { &mut kept } else { &mut refused }) += 1;
            for _ in 0..2 * pieces.len() {
                let Some(next) = plan(&stage, &pieces, &Ways::default()).next else { break };
                assert!(!pieces[next.piece].is_given);
                pieces[next.piece].pose = next.pose;
            }
            let built = picked(&pieces, &stage.in_use(&pieces, None));
            assert!(
                solutions.iter().any(|tiling| is_same(&Case::staged(&stage, &case.pieces(tiling)), &built)),
                "{case:?}"
            );
        }
    }
    assert!(kept > 40 && refused > 20, "{kept} {refused}");
}

#[test]
fn hints_lead_to_each_way_that_has_not_been_found() {
    for case in (0..CASES).map(Case::new).filter(|case| case.distinct() <= 8) {
        let stage = Stage::new(&case.puzzle(), Level::Easy, shipped_data());
        let (mut ways, mut pieces) = (Ways::new(&Figure::as_laid(&stage.solution)), stage.start.clone());
        for _ in 0..case.distinct() {
            pieces = plan(&stage, &pieces, &ways).goal;
            ways.add(picked(&pieces, &stage.in_use(&pieces, None)));
        }
        assert_eq!(ways.found().len(), case.distinct(), "{case:?}");
    }
}

#[test]
fn the_axis_of_a_mirror_task_lies_between_its_halves_at_any_angle() {
    let mut pieces = drawn_pieces(&["aabb", ".cd."], Point::new(80.0, 80.0));
    (pieces[0].is_given, pieces[2].is_given) = (true, true);
    for degrees in [0.0, 30.0, 45.0, 90.0, 200.0] {
        let motion = Pose::new(Point::new(7.0, 9.0), degrees, false);
        let axis = mirror_axis(&posed(&pieces, motion)).unwrap();
        assert!([0.0, 160.0].iter().all(|&y| axis.distance(motion.apply(Point::new(160.0, y))) < 1e-3), "{degrees}");
    }
    pieces[2].is_given = false;
    assert_eq!(mirror_axis(&pieces), None);
}

#[test]
fn each_term_changes_the_key_and_nothing_else_does() {
    let plain = Case::new(5).puzzle();
    let with = |change: fn(&mut Puzzle)| {
        let mut puzzle = plain.clone();
        change(&mut puzzle);
        let key = ShapeKey::of_puzzle(&puzzle);
        puzzle.pieces = posed(&puzzle.pieces, Pose::at(Point::new(123.4, -56.7)));
        puzzle.pieces.reverse();
        puzzle.task.has_measures = true;
        assert_eq!(ShapeKey::of_puzzle(&puzzle), key);
        key.to_string()
    };
    let keys = [
        with(|_| {}),
        with(|puzzle| puzzle.pieces[0].is_given = true),
        with(|puzzle| puzzle.pieces[1].is_given = true),
        with(|puzzle| (puzzle.pieces[1].is_given, puzzle.task.is_mirror) = (true, true)),
        with(|puzzle| puzzle.task.spares = puzzle.pieces[..1].to_vec()),
        with(|puzzle| (puzzle.task.spares, puzzle.task.is_counted) = (puzzle.pieces[..1].to_vec(), true)),
        with(|puzzle| puzzle.task.ways = Some(2)),
        with(|puzzle| puzzle.task.ways = Some(3)),
    ];
    assert_eq!((&keys[0], BTreeSet::from(keys.clone()).len()), (&ShapeKey::of(&plain.pieces).to_string(), keys.len()));
}

#[test]
fn an_easier_version_gives_the_piece_that_helps_most_and_keeps_enough_ways() {
    let score = |puzzle: &Puzzle| Difficulty::of_puzzle(puzzle, Effort::UNLIMITED).score();
    for puzzle in ["swan", "cat"].map(|name| &*shipped_puzzles()[name]) {
        let easy = easier(puzzle, Effort::UNLIMITED);
        assert_eq!(easy.pieces.iter().filter(|piece| piece.is_given).count(), 2);
        for index in 0..puzzle.pieces.len() {
            let mut one_given = puzzle.clone();
            one_given.pieces[index].is_given = true;
            assert!(score(&easy) <= score(&one_given), "{}: {index}", puzzle.title);
        }
    }
    for case in (0..CASES / 2).map(Case::new) {
        let mut puzzle = case.puzzle();
        puzzle.task.ways = Some(case.distinct().min(6) as u32).filter(|&ways| ways > 1);
        let easy = easier(&puzzle, Effort::UNLIMITED);
        assert_eq!(check_puzzle(&easy), Ok(()), "{case:?}");
        let count = Difficulty::of_puzzle(&easy, Effort::UNLIMITED).count;
        assert!(count.distinct >= easy.task.ways.unwrap_or(1).into() && easy.task.ways <= puzzle.task.ways, "{case:?}");
    }
}
