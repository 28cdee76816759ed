//! A beam search that places the pieces on a grid, one after another, where they waste least.
//!
//! A piece costs for each of its cells that is outside the outline or on another piece, and for the empty cells around
//! it, so a snug place is cheap. At each step every kept layout is extended by the next piece at each local minimum of
//! that cost, and the cheapest layouts that differ from each other are kept.

use std::collections::HashSet;

use super::grid::{OutlineGrid, STRIDE, Stamp};
use crate::effort::Effort;
use crate::solve::{Kinds, Placement};

/// The cost of a piece's cell that is outside the outline or on another piece. An empty cell of its halo costs 1.
const WASTED_CELL_COST: i32 = 4;
/// Two layouts count as one if their pieces lie in the same squares of this many cells a side.
const SAME_PLACE_CELLS: usize = 4;
/// An empty area that does not reach this many cells in each direction is a sliver, which no piece has to fill.
const MIN_GAP_RADIUS: usize = 3;
/// The number of layouts into which the next piece is forced when no layout has room for it.
const MAX_FORCED_LAYOUTS: usize = 3;
/// The number of adjacent places whose costs are computed together, so that the compiler can vectorise them.
const LANES: usize = 16;

/// The rule that chooses the piece to place next.
#[derive(Clone, Copy, Debug)]
pub(super) enum PlacingOrder {
    /// The largest remaining piece comes next, and may go anywhere.
    Largest,
    /// Any remaining piece may come next, but must cover the first empty cell in a scan by rows or by columns.
    Sweep { is_by_columns: bool, is_backwards: bool },
}

#[derive(Clone, Default)]
struct GridLayout {
    /// For each placed piece, the index of its stamp and the index of the cell of its centroid.
    laid: Vec<(usize, usize)>,
    cost: i32,
    /// A hash that is equal for the same pieces at about the same places, in whatever order they were placed.
    key: u64,
}

/// One piece added to the layout at index `parent`. `cost` is that of the whole layout that results.
struct Extension {
    cost: i32,
    parent: usize,
    stamp: usize,
    place: usize,
}

pub(super) struct Beam<'a> {
    kinds: &'a Kinds<'a>,
    grid: &'a OutlineGrid,
    stamps: &'a [Stamp],
    /// For the layout being extended: 1 for each empty cell, and 0 for any other.
    free: Vec<u8>,
    /// For each cell, the number of empty cells before it: the prefix sums of `free`.
    free_before: Vec<i32>,
    /// The cost of the stamp being tried at each place, or `i32::MAX` where it was not tried.
    costs: Vec<i32>,
    /// The approximate number of grid lookups made so far.
    pub work: usize,
}

impl<'a> Beam<'a> {
    pub fn new(kinds: &'a Kinds<'a>, grid: &'a OutlineGrid, stamps: &'a [Stamp]) -> Self {
        let cells = grid.inside.len();
        Self {
            kinds,
            grid,
            stamps,
            free: vec![0; cells],
            free_before: vec![0; cells + LANES],
            costs: vec![i32::MAX; cells],
            work: 0,
        }
    }

    /// Returns layouts of all the pieces, the cheapest first, or `None` if cancelled. Each step extends the best
    /// `width` layouts, or as many of them as `work_per_piece` lookups allow.
    pub fn search(
        &mut self,
        order: PlacingOrder,
        width: usize,
        work_per_piece: usize,
        effort: Effort<'_>,
    ) -> Option<Vec<Vec<Placement>>> {
        let mut layouts = vec![GridLayout::default()];
        for _ in self.kinds.pieces {
            let mut extensions = Vec::new();
            let work_limit = self.work + work_per_piece;
            for (parent, layout) in layouts.iter().enumerate() {
                if effort.is_over() {
                    return None;
                }
                self.add_extensions(layout, parent, order, false, &mut extensions);
                if self.work > work_limit {
                    break;
                }
            }
            if extensions.is_empty() {
                for (parent, layout) in layouts.iter().enumerate().take(MAX_FORCED_LAYOUTS) {
                    self.add_extensions(layout, parent, PlacingOrder::Largest, true, &mut extensions);
                }
            }
            extensions
                .sort_unstable_by_key(|extension| (extension.cost, extension.parent, extension.stamp, extension.place));
            let mut seen = HashSet::new();
            let next = extensions.iter().filter_map(|extension| {
                let parent = &layouts[extension.parent];
                let key = parent.key.wrapping_add(self.key(extension));
                let laid = || parent.laid.iter().copied().chain([(extension.stamp, extension.place)]).collect();
                seen.insert(key).then(|| GridLayout { laid: laid(), cost: extension.cost, key })
            });
            layouts = next.take(width).collect();
        }
        let placements = |layout: &GridLayout| {
            layout.laid.iter().map(|&(stamp, place)| self.stamps[stamp].placement(place, self.grid)).collect()
        };
        Some(layouts.iter().map(placements).collect())
    }

    fn key(&self, extension: &Extension) -> u64 {
        let (x, y) = (
            extension.place % self.grid.width / SAME_PLACE_CELLS,
            extension.place / self.grid.width / SAME_PLACE_CELLS,
        );
        let mixed = ((extension.stamp as u64) << 32 | (y as u64) << 16 | x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// Adds an extension for each place where a next piece costs no more than at the places around it. If `is_forced`,
    /// places where it has no room are tried too.
    fn add_extensions(
        &mut self,
        layout: &GridLayout,
        parent: usize,
        order: PlacingOrder,
        is_forced: bool,
        extensions: &mut Vec<Extension>,
    ) {
        self.free.copy_from_slice(&self.grid.inside);
        let mut remaining: Vec<usize> = self.kinds.all.iter().map(|kind| kind.members.len()).collect();
        for &(stamp, place) in &layout.laid {
            self.stamps[stamp].body.clear(&mut self.free, place);
            remaining[self.stamps[stamp].kind] -= 1;
        }
        self.work += self.free.len();
        let mut sum = 0;
        for (count, &free) in self.free_before.iter_mut().zip(&self.free) {
            *count = sum;
            sum += i32::from(free);
        }
        let target = match order {
            PlacingOrder::Largest => None,
            PlacingOrder::Sweep { is_by_columns, is_backwards } => self.first_gap(is_by_columns, is_backwards),
        };
        let largest = remaining.iter().position(|&count| count > 0);
        let is_next = |kind: usize| if target.is_some() { remaining[kind] > 0 } else { Some(kind) == largest };
        let (row, mut tried) = (self.grid.width, Vec::new());
        for (index, stamp) in self.stamps.iter().enumerate().filter(|(_, stamp)| is_next(stamp.kind)) {
            tried.clear();
            let likely_places = target.map_or(&stamp.likely_places[..], |target| stamp.likely_places_over(target));
            if is_forced {
                tried.extend(&stamp.places);
            } else {
                tried.extend(likely_places);
                stamp.keep_places_with_room(&self.free, &mut tried);
                if let Some(target) = target {
                    tried.retain(|&place| stamp.body.contains(target as isize - place as isize));
                }
            }
            let first_new = extensions.len();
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
                    let row_of_three =
                        |middle: usize| self.costs_from::<4>(stamp, middle - 1).into_iter().zip(middle - 1..middle + 2);
                    let (cost, place) =
                        [place - row, place, place + row].into_iter().flat_map(row_of_three).min().unwrap_or_default();
                    extensions.push(Extension { cost: layout.cost + cost, parent, stamp: index, place });
                }
            }
            self.work += 4 * likely_places.len()
                + (tried.len() + 9 * (extensions.len() - first_new)) * 2 * stamp.with_halo.runs();
            for &place in &tried {
                self.costs[place] = i32::MAX;
            }
        }
    }

    /// The cost of `stamp` at each of the `PLACES` consecutive places that start at `place`.
    fn costs_from<const PLACES: usize>(&self, stamp: &Stamp, place: usize) -> [i32; PLACES] {
        let covered = stamp.body.counts::<PLACES>(&self.free_before, place);
        let reached = stamp.with_halo.counts::<PLACES>(&self.free_before, place);
        let halo = stamp.with_halo.cells - stamp.body.cells;
        std::array::from_fn(|lane| {
            WASTED_CELL_COST * (stamp.body.cells - covered[lane]) + 2 * (reached[lane] - covered[lane]) - halo
        })
    }

    /// The first empty cell in the given scan order that is not part of a sliver.
    fn first_gap(&self, is_by_columns: bool, is_backwards: bool) -> Option<usize> {
        let (width, height) = (self.grid.width, self.free.len() / self.grid.width);
        let is_open = |&cell: &usize| {
            let steps = [
                MIN_GAP_RADIUS,
                MIN_GAP_RADIUS * width,
                (MIN_GAP_RADIUS - 1) * (width - 1),
                (MIN_GAP_RADIUS - 1) * (width + 1),
            ];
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
