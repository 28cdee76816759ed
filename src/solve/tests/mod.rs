mod answers;
mod counts;
mod dissections;
mod limits;
mod ragged;
mod ratings;
mod sets;
mod terms;

use rand::RngExt as _;
use rand_pcg::Pcg64Mcg;

use super::{Answer, Count, count, solve};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::{Moves, Piece, match_pieces, overlaps, polygons, silhouette, tidy_layout};
use crate::testing::{drawn_pieces, polygon, shipped_data};

const CELL: Point = Point::new(100.0, 100.0);

/// Returns `pieces` laid out afresh, with no trace of where they lay.
fn in_tray(pieces: &[Piece]) -> Vec<Piece> {
    tidy_layout(pieces, 1000.0)
}

fn outline_of(corners: &[(i32, i32)]) -> Outline {
    polygon(corners).map(|corner| corner * 100.0).into()
}

fn drawn_outline(rows: &[&str]) -> Outline {
    silhouette(&drawn_pieces(rows, CELL))
}

fn exact_outline(pieces: &[Piece]) -> Outline {
    Outline::union(&polygons(pieces), 0.002)
}

/// Returns `outline` with each corner moved by `reach` in a random direction.
fn roughened(outline: &Outline, reach: f64, random: &mut Pcg64Mcg) -> Outline {
    let mut rough = |&corner: &Point| corner + Point::heading(random.random_range(0.0..360.0)) * reach;
    let rings = outline.rings.iter().map(|ring| Polygon::new(ring.corners.iter().map(&mut rough)));
    Outline::even_odd(&rings.collect::<Vec<Polygon>>())
}

fn scaled_set(name: &str, outline: &Outline) -> Vec<Piece> {
    shipped_data().set_named(name).unwrap().with_area(outline.area())
}

fn answer(outline: &Outline, pieces: &[Piece]) -> Answer {
    solve(&Figure::new(outline.clone()), &in_tray(pieces), Effort::UNLIMITED)
}

/// Solves `outline`, and asserts that the solution leaves at most the share `missed` of its area uncovered.
#[track_caller]
pub fn assert_fills(outline: &Outline, pieces: &[Piece], missed: f64) -> Vec<Piece> {
    let solution = match answer(outline, pieces) {
        Answer::Solved(solution) => solution,
        other => panic!("{other:?} for {outline:?}"),
    };
    assert!(solution.len() == pieces.len() && match_pieces(&solution, pieces).is_ok());
    let inside: f64 = solution.iter().flat_map(Piece::parts).map(|part| outline.area_within(&part)).sum();
    let twice: f64 = overlaps(&solution).iter().flat_map(|overlap| &overlap.regions).map(Polygon::area).sum();
    let covered = (inside - twice) / outline.area();
    assert!(covered >= 1.0 - missed, "{covered} is covered of {outline:?}");
    solution
}

/// The number of all dissections of `outline` into `pieces`, and the number of distinct ones.
fn dissections(outline: &Outline, pieces: &[Piece]) -> (u64, u64) {
    match answer(outline, pieces) {
        Answer::Solved(solution) => {
            let Count { all, distinct, is_complete, .. } = count(&solution, Moves::ANY, Effort::UNLIMITED);
            assert!(is_complete);
            (all, distinct)
        }
        Answer::Impossible(_) => (0, 0),
        Answer::GaveUp => panic!("there was no limit to give up at"),
    }
}
