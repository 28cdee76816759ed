//! How the pieces of a figure touch, and the order in which a person would lay them.

use crate::geometry::tolerance::LOOSE;
use crate::geometry::{Bounds, Point, Polygon, near_pairs};
use crate::model::{Piece, polygons, thickness, total_area};

/// Pieces share a side if they touch along this many times the gap that still counts as touching.
const MIN_SIDE_REACHES: f64 = 4.0;
/// Areas are compared as whole numbers of this share of the figure, so that rounding never decides between twins.
const AREA_STEP: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Contact {
    Corner,
    Side,
}

/// Returns the indices of each pair of `pieces` that touch, and how they do.
pub(super) fn contacts(pieces: &[Piece]) -> Vec<(usize, usize, Contact)> {
    let (polygons, reach) = (polygons(pieces), LOOSE * thickness(pieces));
    let boxes: Vec<Bounds> = polygons.iter().map(Polygon::bounds).collect();
    let corners_on = |from: usize, onto: usize| -> Vec<Point> {
        let (near, corners) = (boxes[onto].grown(reach), polygons[from].corners.iter().copied());
        corners.filter(|&corner| near.contains(corner) && polygons[onto].distance(corner) <= reach).collect()
    };
    let contact = |(a, b): (usize, usize)| {
        let shared = [corners_on(a, b), corners_on(b, a)].concat();
        let first = *shared.first()?;
        let is_point = shared.iter().all(|point| point.is_within(MIN_SIDE_REACHES * reach, first));
        Some((a, b, if is_point { Contact::Corner } else { Contact::Side }))
    };
    near_pairs(&boxes, reach).filter_map(contact).collect()
}

/// Returns the pieces of `solution` that are not given, by their indices, in an order to build it in.
///
/// Each is the largest that shares a side with what lies there already, or else the largest that touches that. Of equal
/// pieces, the one with more neighbours comes first, and then the lower one.
pub fn building_order(solution: &[Piece]) -> Vec<usize> {
    let (contacts, area_step) = (contacts(solution), AREA_STEP * total_area(solution));
    let (mut order, mut waiting): (Vec<usize>, Vec<usize>) =
        (0..solution.len()).partition(|&index| solution[index].is_given);
    let given_count = order.len();
    let mut holds: Vec<(Option<Contact>, usize)> = vec![(None, 0); solution.len()];
    for rank in 0..solution.len() {
        if rank >= given_count {
            let merit = |&place: &usize| {
                let (piece, (contact, neighbours)) = (&solution[waiting[place]], holds[waiting[place]]);
                (contact, (piece.shape.area() / area_step + 0.25) as i64, neighbours, piece.pose.position.y as i64)
            };
            let best = (0..waiting.len()).max_by_key(merit).unwrap_or_default();
            order.push(waiting.remove(best));
        }
        for &(a, b, contact) in contacts.iter().filter(|&&(a, b, _)| order[rank] == a || order[rank] == b) {
            let (best, neighbours) = &mut holds[a + b - order[rank]];
            (*best, *neighbours) = ((*best).max(Some(contact)), *neighbours + 1);
        }
    }
    order.split_off(given_count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::clusters;
    use crate::testing::{rectangle, shipped_pieces, shipped_puzzles};

    #[test]
    fn a_side_comes_before_a_corner_and_a_corner_before_a_piece_apart() {
        let pieces = [
            rectangle(900.0, 0.0, 180.0, 180.0),
            rectangle(200.0, 200.0, 150.0, 150.0),
            rectangle(-50.0, 0.0, 50.0, 50.0),
            rectangle(0.0, 0.0, 200.0, 200.0),
        ];
        assert_eq!(building_order(&pieces), [3, 2, 1, 0]);
    }

    #[test]
    fn building_starts_from_the_given_pieces() {
        let mut pieces = [0.0, 100.0, 200.0].map(|left| rectangle(left, 0.0, 100.0, 300.0 - left));
        pieces[2].is_given = true;
        assert_eq!(building_order(&pieces), [1, 0]);
    }

    #[test]
    fn a_figure_in_one_part_stays_in_one_part_while_it_is_built() {
        let parts = |pieces: &[Piece], all: &[Piece]| clusters(pieces, LOOSE * thickness(all)).len();
        let mut checked = 0;
        for (name, puzzle) in shipped_puzzles().iter().filter(|(_, puzzle)| !puzzle.has_given()) {
            let all = &puzzle.pieces;
            let built: Vec<Piece> = building_order(all).into_iter().map(|index| all[index].clone()).collect();
            assert_eq!(built.len(), all.len(), "{name}");
            if parts(all, all) == 1 {
                assert!((1..built.len()).all(|count| parts(&built[..count], all) == 1), "{name}");
                checked += 1;
            }
        }
        assert!(checked > 300);
        let cat = shipped_pieces("cat");
        assert!(cat[building_order(&cat)[0]].shape.area() > 0.24 * total_area(&cat));
    }
}
