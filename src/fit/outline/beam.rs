//! A beam search that lays the pieces on a grid, one after another, where they waste least.

use std::collections::HashSet;

use super::grid::{Grid, STRIDE, Stamp};
use crate::effort::Effort;
use crate::solve::{Kinds, Placement};

/// What a wasted cell costs, against 1 for a cell by which the rim of the empty region grows.
const WASTE: i32 = 4;
/// Cells. Layouts whose pieces agree about this well are one.
const ALIKE: usize = 4;
/// Cells. A gap that does not reach this far each way is a sliver, which no piece has to fill.
const SLIVER: usize = 3;
/// Layouts that go on where none has room for the next piece.
const CROWDED: usize = 3;
/// Places side by side whose costs are worked out together.
const LANES: usize = 16;

/// Which piece is laid next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// The largest that is left, anywhere.
    Largest,
    /// Any that covers the first empty cell, going through the rows or the columns.
    Sweep { is_by_columns: bool, is_backwards: bool },
}

#[derive(Clone, Default)]
struct Layout {
    /// Stamps and their places.
    laid: Vec<(usize, usize)>,
    cost: i32,
    /// The same for the same pieces at about the same places, in whatever order they were laid.
    key: u64,
}

/// One more piece on the layout at `parent`.
struct Move {
    cost: i32,
    parent: usize,
    stamp: usize,
    place: usize,
}

pub(super) struct Beam<'a> {
    kinds: &'a Kinds<'a>,
    grid: &'a Grid,
    stamps: &'a [Stamp],
    /// For the layout at hand: 1 for each empty cell, and how many there are before each cell.
    free: Vec<u8>,
    before: Vec<i32>,
    /// For the stamp at hand, its cost at each place that was tried.
    costs: Vec<i32>,
    /// About how many lookups it has made.
    pub work: usize,
}

impl<'a> Beam<'a> {
    pub fn new(kinds: &'a Kinds<'a>, grid: &'a Grid, stamps: &'a [Stamp]) -> Self {
        let cells = grid.inside.len();
        Self {
            kinds,
            grid,
            stamps,
            free: vec![0; cells],
            before: vec![0; cells + LANES],
            costs: vec![i32::MAX; cells],
            work: 0,
        }
    }

    /// Layouts of all the pieces, the least wasteful first. For each piece it goes on from the best
    /// `width` layouts, or as many as `work` lookups allow. None if it is cancelled.
    pub fn search(
        &mut self,
        order: Order,
        width: usize,
        work: usize,
        effort: Effort<'_>,
    ) -> Option<Vec<Vec<Placement>>> {
        let mut layouts = vec![Layout::default()];
        for _ in self.kinds.pieces {
            let mut moves = Vec::new();
            let most = self.work + work;
            for (parent, layout) in layouts.iter().enumerate() {
                if effort.is_over() {
                    return None;
                }
                self.add_moves(layout, parent, order, false, &mut moves);
                if self.work > most {
                    break;
                }
            }
            if moves.is_empty() {
                for (parent, layout) in layouts.iter().enumerate().take(CROWDED) {
                    self.add_moves(layout, parent, Order::Largest, true, &mut moves);
                }
            }
            moves.sort_unstable_by_key(|step| (step.cost, step.parent, step.stamp, step.place));
            let mut seen = HashSet::new();
            let next = moves.iter().filter_map(|step| {
                let parent = &layouts[step.parent];
                let key = parent.key.wrapping_add(self.key(step));
                let laid = || parent.laid.iter().copied().chain([(step.stamp, step.place)]).collect();
                seen.insert(key).then(|| Layout { laid: laid(), cost: step.cost, key })
            });
            layouts = next.take(width).collect();
        }
        let placements = |layout: &Layout| {
            layout.laid.iter().map(|&(stamp, place)| self.stamps[stamp].placement(place, self.grid)).collect()
        };
        Some(layouts.iter().map(placements).collect())
    }

    fn key(&self, step: &Move) -> u64 {
        let (x, y) = (step.place % self.grid.width / ALIKE, step.place / self.grid.width / ALIKE);
        let mixed = ((step.stamp as u64) << 32 | (y as u64) << 16 | x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// A move for each place where a next piece lies better than it does nearby.
    fn add_moves(&mut self, layout: &Layout, parent: usize, order: Order, is_forced: bool, moves: &mut Vec<Move>) {
        self.free.copy_from_slice(&self.grid.inside);
        let mut left: Vec<usize> = self.kinds.all.iter().map(|kind| kind.members.len()).collect();
        for &(stamp, place) in &layout.laid {
            self.stamps[stamp].body.clear(&mut self.free, place);
            left[self.stamps[stamp].kind] -= 1;
        }
        self.work += self.free.len();
        let mut sum = 0;
        for (before, &free) in self.before.iter_mut().zip(&self.free) {
            *before = sum;
            sum += i32::from(free);
        }
        let target = match order {
            Order::Largest => None,
            Order::Sweep { is_by_columns, is_backwards } => self.first_gap(is_by_columns, is_backwards),
        };
        let largest = left.iter().position(|&count| count > 0);
        let is_next = |kind: usize| if target.is_some() { left[kind] > 0 } else { Some(kind) == largest };
        let (row, mut tried) = (self.grid.width, Vec::new());
        for (index, stamp) in self.stamps.iter().enumerate().filter(|(_, stamp)| is_next(stamp.kind)) {
            tried.clear();
            let likely = target.map_or(&stamp.likely[..], |target| stamp.likely_over(target));
            if is_forced {
                tried.extend(&stamp.places);
            } else {
                tried.extend(likely);
                stamp.keep_roomy(&self.free, &mut tried);
                if let Some(target) = target {
                    tried.retain(|&place| stamp.body.contains(target as isize - place as isize));
                }
            }
            let before = moves.len();
            let mut rest = &tried[..];
            while let Some(&first) = rest.first() {
                let costs: [i32; LANES] = self.costs_from(stamp, first);
                while let Some(&place) = rest.first().filter(|&&place| place < first + LANES) {
                    self.costs[place] = costs[place - first];
                    rest = &rest[1..];
                }
            }
            for &place in &tried {
                let around = [place - STRIDE, place + STRIDE, place - STRIDE * row, place + STRIDE * row];
                if around.iter().all(|&other| self.costs[place] <= self.costs[other]) {
                    let three =
                        |middle: usize| self.costs_from::<4>(stamp, middle - 1).into_iter().zip(middle - 1..middle + 2);
                    let (cost, place) =
                        [place - row, place, place + row].into_iter().flat_map(three).min().unwrap_or_default();
                    moves.push(Move { cost: layout.cost + cost, parent, stamp: index, place });
                }
            }
            self.work += 4 * likely.len() + (tried.len() + 9 * (moves.len() - before)) * 2 * stamp.grown.runs();
            for &place in &tried {
                self.costs[place] = i32::MAX;
            }
        }
    }

    /// What the stamp costs at `place` and at the next places.
    fn costs_from<const PLACES: usize>(&self, stamp: &Stamp, place: usize) -> [i32; PLACES] {
        let covered = stamp.body.counts::<PLACES>(&self.before, place);
        let reached = stamp.grown.counts::<PLACES>(&self.before, place);
        let halo = stamp.grown.cells - stamp.body.cells;
        std::array::from_fn(|lane| {
            WASTE * (stamp.body.cells - covered[lane]) + 2 * (reached[lane] - covered[lane]) - halo
        })
    }

    /// The first empty cell that is in no sliver.
    fn first_gap(&self, is_by_columns: bool, is_backwards: bool) -> Option<usize> {
        let (width, height) = (self.grid.width, self.free.len() / self.grid.width);
        let is_open = |&cell: &usize| {
            let steps = [SLIVER, SLIVER * width, (SLIVER - 1) * (width - 1), (SLIVER - 1) * (width + 1)];
            self.free[cell] != 0 && steps.iter().all(|&step| self.free[cell - step] & self.free[cell + step] != 0)
        };
        if is_by_columns {
            let mut cells = (0..width).flat_map(|x| (0..height).map(move |y| y * width + x));
            if is_backwards { cells.rfind(is_open) } else { cells.find(is_open) }
        } else {
            let mut cells = 0..self.free.len();
            if is_backwards { cells.rfind(is_open) } else { cells.find(is_open) }
        }
    }
}
