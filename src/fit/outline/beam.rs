//! A beam search that lays the pieces on a grid, one after another, where they waste least.

use std::collections::HashSet;

use super::grid::{OutlineGrid, STRIDE, Stamp};
use crate::effort::Effort;
use crate::solve::{Kinds, Placement};

/// What a wasted cell costs, against 1 for a cell by which the rim of the empty region grows.
const WASTED_CELL_COST: i32 = 4;
/// Cells. Layouts whose pieces agree about this well are one.
const SAME_PLACE_CELLS: usize = 4;
/// Cells. A gap that does not reach this far each way is a sliver, which no piece has to fill.
const MIN_GAP_RADIUS: usize = 3;
/// Layouts that go on where none has room for the next piece.
const MAX_FORCED_LAYOUTS: usize = 3;
/// Places side by side whose costs are worked out together.
const LANES: usize = 16;

/// Which piece is laid next.
#[derive(Clone, Copy, Debug)]
pub(super) enum PlacingOrder {
    /// The largest that is left, anywhere.
    Largest,
    /// Any that covers the first empty cell, going through the rows or the columns.
    Sweep { is_by_columns: bool, is_backwards: bool },
}

#[derive(Clone, Default)]
struct GridLayout {
    /// Stamps and their places.
    laid: Vec<(usize, usize)>,
    cost: i32,
    /// The same for the same pieces at about the same places, in whatever order they were laid.
    key: u64,
}

/// One more piece on the layout at `parent`.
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
    /// For the layout at hand: 1 for each empty cell, and how many there are before each cell.
    free: Vec<u8>,
    free_before: Vec<i32>,
    /// For the stamp at hand, its cost at each place that was tried.
    costs: Vec<i32>,
    /// About how many lookups it has made.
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

    /// Layouts of all the pieces, the least wasteful first. For each piece it goes on from the best
    /// `width` layouts, or as many as `work` lookups allow. None if it is cancelled.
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

    /// A move for each place where a next piece lies better than it does nearby.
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

    /// What the stamp costs at `place` and at the next places.
    fn costs_from<const PLACES: usize>(&self, stamp: &Stamp, place: usize) -> [i32; PLACES] {
        let covered = stamp.body.counts::<PLACES>(&self.free_before, place);
        let reached = stamp.with_halo.counts::<PLACES>(&self.free_before, place);
        let halo = stamp.with_halo.cells - stamp.body.cells;
        std::array::from_fn(|lane| {
            WASTED_CELL_COST * (stamp.body.cells - covered[lane]) + 2 * (reached[lane] - covered[lane]) - halo
        })
    }

    /// The first empty cell that is in no sliver.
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
