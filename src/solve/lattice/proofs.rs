//! Quick proofs, from its cells alone, that a figure on a lattice cannot be filled.
//!
//! One finds a part of the figure whose number of cells no pieces add up to. The other colours the cells in stripes,
//! and compares the cells of one colour with the fewest and the most that the pieces can cover.

use super::frame::CellKey;
use super::{Lattice, Stamp};
use crate::solve::{Filling, Obstacle};

/// The weights of a cell's row and column that give stripes along both diagonals, the rows and the columns.
const STRIPE_WEIGHTS: [(i64, i64); 4] = [(1, 1), (1, -1), (1, 0), (0, 1)];
/// Each direction of stripes is tried with 2 up to this many colours. Diagonal stripes of two make a chessboard.
const MAX_COLOURS: i64 = 5;

/// The fewest and the most cells of one colour that a piece of one kind can cover.
#[derive(Clone, Copy)]
struct CoverRange {
    min: i64,
    max: i64,
    /// The greatest common divisor of the differences between the numbers of cells that the piece can cover.
    stride: i64,
}

impl Lattice {
    /// Finds a connected part of the figure whose number of cells no choice of the pieces adds up to.
    pub(super) fn wrong_pocket(&self) -> Option<Obstacle> {
        let mut is_sum = vec![false; self.is_cell.len() + 1];
        is_sum[0] = true;
        for (kind, &count) in self.counts.iter().enumerate() {
            let Some(size) = self.stamps.iter().find(|stamp| stamp.kind == kind).map(|stamp| stamp.offsets.len())
            else {
                continue;
            };
            for _ in 0..count {
                (size..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - size]);
            }
        }
        let mut parents: Vec<usize> = (0..self.is_cell.len()).collect();
        for place in self.cells() {
            for other in self
                .steps_to_later_neighbours(place)
                .map(|step| place + step)
                .filter(|&other| self.is_cell.get(other) == Some(&true))
            {
                let [kept, merged] = [place, other].map(|cell| root(&mut parents, cell));
                parents[merged] = kept;
            }
        }
        let mut sizes = vec![0; parents.len()];
        for place in self.cells() {
            sizes[root(&mut parents, place)] += 1;
        }
        let is_whole = sizes.iter().filter(|&&size| size > 0).count() == 1;
        sizes
            .into_iter()
            .find(|&size| !is_sum[size])
            .map(|size| if is_whole { Obstacle::Shape } else { Obstacle::Cells(size) })
    }

    /// Removes each start of a stamp from which the other pieces could not cover the rest of some colour. Returns an
    /// obstacle if some colouring proves the figure impossible.
    pub(super) fn narrow_by_colours(&mut self) -> Option<Obstacle> {
        if self.filling == Filling::Some {
            return None;
        }
        let stripes = (2..=MAX_COLOURS)
            .flat_map(|count| STRIPE_WEIGHTS.map(|(row, column)| (CellKey { row, column, part: 0 }, count)));
        let by_part = (self.frame.parts() > 1).then_some((CellKey { row: 0, column: 0, part: 1 }, 2));
        let keys: Vec<CellKey> = (0..self.is_cell.len()).map(|place| self.key(place)).collect();
        by_part.into_iter().chain(stripes).find_map(|(weights, count)| {
            let colour = |key: &CellKey| weights.row * key.row + weights.column * key.column + weights.part * key.part;
            let colours: Vec<usize> = keys.iter().map(|key| colour(key).rem_euclid(count) as usize).collect();
            (0..count as usize).find_map(|chosen| self.narrow_by(&colours, chosen, count as usize))
        })
    }

    /// Applies the colouring proof to the colour `chosen`, of `count` colours. `colours` has the colour of each place.
    fn narrow_by(&mut self, colours: &[usize], chosen: usize, count: usize) -> Option<Obstacle> {
        // What a stamp covers depends only on the colour of its start.
        let cover = |stamp: &Stamp| {
            let mut covered = [0; MAX_COLOURS as usize];
            for (start, offset) in
                stamp.starts.iter().take(1).flat_map(|start| stamp.offsets.iter().map(move |offset| (start, offset)))
            {
                covered[(count + chosen + colours[*start] - colours[start + offset]) % count] += 1;
            }
            covered
        };
        let covers: Vec<[i64; MAX_COLOURS as usize]> = self.stamps.iter().map(cover).collect();
        let mut ranges: Vec<Option<CoverRange>> = vec![None; self.counts.len()];
        for (stamp, covered) in self.stamps.iter().zip(&covers) {
            let start_colours =
                stamp.starts.iter().fold(0_u32, |start_colours, &start| start_colours | 1 << colours[start]);
            for cells in (0..count).filter(|colour| start_colours >> colour & 1 == 1).map(|colour| covered[colour]) {
                let range = ranges[stamp.kind].get_or_insert(CoverRange { min: cells, max: cells, stride: 0 });
                let stride = gcd(range.stride, cells - range.min);
                *range = CoverRange { min: range.min.min(cells), max: range.max.max(cells), stride };
            }
        }
        let total = self.cells().filter(|&place| colours[place] == chosen).count() as i64;
        let (mut above_min, mut below_max, mut stride) = (total, -total, 0);
        for (range, &count) in ranges.iter().zip(&self.counts).filter(|(_, count)| **count > 0) {
            let Some(range) = range else { return Some(Obstacle::Shape) };
            above_min -= count as i64 * range.min;
            below_max += count as i64 * range.max;
            stride = gcd(stride, range.stride);
        }
        if above_min < 0 || below_max < 0 || above_min % stride.max(1) != 0 {
            return Some(Obstacle::Colours);
        }
        for (stamp, covered) in self.stamps.iter_mut().zip(&covers) {
            if let Some(CoverRange { min, max, .. }) =
                ranges[stamp.kind].filter(|range| range.max - range.min > above_min.min(below_max))
            {
                stamp.starts.retain(|&start| (max - below_max..=min + above_min).contains(&covered[colours[start]]));
            }
        }
        None
    }
}

/// The representative of the set that `place` is in, in the union-find forest `parents`.
fn root(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
