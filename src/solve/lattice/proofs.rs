//! What the cells prove without a search.

use super::frame::Key;
use super::{Lattice, Stamp};
use crate::solve::{Filling, Obstacle};

/// Stripes along the columns, the rows and both diagonals, as the weights of a key's row and column. Each is tried
/// with up to so many colours; two make a chessboard of the diagonal ones.
const STRIPES: [(i64, i64); 4] = [(1, 1), (1, -1), (1, 0), (0, 1)];
const MOST_COLOURS: i64 = 5;

/// How many cells of one colour a kind may cover.
#[derive(Clone, Copy)]
struct Range {
    least: i64,
    most: i64,
    /// All that it may cover differ by multiples of this.
    stride: i64,
}

impl Lattice {
    /// A part of the figure whose cells no choice of the pieces adds up to.
    pub(super) fn wrong_pocket(&self) -> Option<Obstacle> {
        let mut is_sum = vec![false; self.is_cell.len() + 1];
        is_sum[0] = true;
        for (kind, &count) in self.counts.iter().enumerate() {
            let Some(size) = self.stamps.iter().find(|own| own.kind == kind).map(|own| own.offsets.len()) else {
                continue;
            };
            for _ in 0..count {
                (size..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - size]);
            }
        }
        let mut parents: Vec<usize> = (0..self.is_cell.len()).collect();
        for place in self.cells() {
            for other in
                self.steps_on(place).map(|step| place + step).filter(|&own| self.is_cell.get(own) == Some(&true))
            {
                let [own, other] = [place, other].map(|own| root(&mut parents, own));
                parents[other] = own;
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

    /// Strikes out each start from which the other pieces could not cover the rest of some colour.
    pub(super) fn narrow_by_colours(&mut self) -> Option<Obstacle> {
        if self.filling == Filling::Some {
            return None;
        }
        let stripes =
            (2..=MOST_COLOURS).flat_map(|count| STRIPES.map(|(row, column)| (Key { row, column, part: 0 }, count)));
        let by_part = (self.frame.parts() > 1).then_some((Key { row: 0, column: 0, part: 1 }, 2));
        let keys: Vec<Key> = (0..self.is_cell.len()).map(|place| self.key(place)).collect();
        by_part.into_iter().chain(stripes).find_map(|(weights, count)| {
            let colour = |key: &Key| weights.row * key.row + weights.column * key.column + weights.part * key.part;
            let colours: Vec<usize> = keys.iter().map(|key| colour(key).rem_euclid(count) as usize).collect();
            (0..count as usize).find_map(|chosen| self.narrow_by(&colours, chosen, count as usize))
        })
    }

    fn narrow_by(&mut self, colours: &[usize], chosen: usize, count: usize) -> Option<Obstacle> {
        // What a stamp covers depends only on the colour of its start.
        let cover = |stamp: &Stamp| {
            let mut covered = [0; MOST_COLOURS as usize];
            for (start, offset) in
                stamp.starts.iter().take(1).flat_map(|start| stamp.offsets.iter().map(move |own| (start, own)))
            {
                covered[(count + chosen + colours[*start] - colours[start + offset]) % count] += 1;
            }
            covered
        };
        let covers: Vec<[i64; MOST_COLOURS as usize]> = self.stamps.iter().map(cover).collect();
        let mut ranges: Vec<Option<Range>> = vec![None; self.counts.len()];
        for (stamp, covered) in self.stamps.iter().zip(&covers) {
            let met = stamp.starts.iter().fold(0_u32, |met, &start| met | 1 << colours[start]);
            for own in (0..count).filter(|colour| met >> colour & 1 == 1).map(|colour| covered[colour]) {
                let range = ranges[stamp.kind].get_or_insert(Range { least: own, most: own, stride: 0 });
                let stride = divisor(range.stride, own - range.least);
                *range = Range { least: range.least.min(own), most: range.most.max(own), stride };
            }
        }
        let total = self.cells().filter(|&place| colours[place] == chosen).count() as i64;
        let (mut above, mut below, mut stride) = (total, -total, 0);
        for (range, &count) in ranges.iter().zip(&self.counts).filter(|(_, count)| **count > 0) {
            let Some(range) = range else { return Some(Obstacle::Shape) };
            above -= count as i64 * range.least;
            below += count as i64 * range.most;
            stride = divisor(stride, range.stride);
        }
        if above < 0 || below < 0 || above % stride.max(1) != 0 {
            return Some(Obstacle::Colours);
        }
        for (stamp, covered) in self.stamps.iter_mut().zip(&covers) {
            if let Some(Range { least, most, .. }) =
                ranges[stamp.kind].filter(|own| own.most - own.least > above.min(below))
            {
                stamp.starts.retain(|&start| (most - below..=least + above).contains(&covered[colours[start]]));
            }
        }
        None
    }
}

fn root(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}

/// The greatest common one.
fn divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { divisor(b, a % b) }
}
