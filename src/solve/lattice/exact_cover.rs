//! Exact cover of a lattice's cells, always filling the first cell that is empty.
//!
//! The choices that start at a cell are bits of a word. Tables, indexed by the bytes of the cells
//! just ahead and of the kinds used up, strike out nearly all that do not fit in five look-ups.

use std::ops::ControlFlow;

use super::Lattice;
use crate::geometry::Pose;
use crate::solve::driver::{Search, Walk};
use crate::solve::{Kinds, Placement};

/// A set of cells, one bit each.
pub type Cells = u128;

const CELL_BYTES: usize = 3;
const KIND_BYTES: usize = 2;

/// One way to lay a piece.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cells: Cells,
    pub placement: Placement,
}

/// Up to 64 choices with the same first cell.
struct Group {
    /// Their indices among all choices.
    start: usize,
    all: u64,
    /// For each byte of the state and each value of it, the choices that it rules out.
    conflicts: [[u64; 256]; CELL_BYTES + KIND_BYTES],
}

pub struct CoverSearch {
    choices: Vec<Choice>,
    /// For each cell.
    groups: Vec<Vec<Group>>,
    counts: Vec<usize>,
    /// The bits that are no cell of the figure.
    beyond: Cells,
    /// Where there are any, one piece is laid first, once for each set of places that the figure's
    /// symmetries exchange. Each comes with the size of its set.
    openings: Vec<(usize, u64)>,
}

struct Position {
    left: Vec<usize>,
    chosen: Vec<usize>,
    weight: u64,
}

impl CoverSearch {
    /// With `symmetries`, solutions that they exchange may be found once, with a weight.
    pub fn new(lattice: &Lattice, kinds: &Kinds<'_>, symmetries: &[Pose]) -> Self {
        let mut choices = lattice.choices(kinds);
        choices.sort_by_key(|choice| choice.cells.trailing_zeros());
        let mut groups: Vec<Vec<Group>> = (0..Cells::BITS).map(|_| Vec::new()).collect();
        let mut start = 0;
        for same_cell in choices.chunk_by(|a, b| a.cells.trailing_zeros() == b.cells.trailing_zeros()) {
            for chunk in same_cell.chunks(64) {
                groups[chunk[0].cells.trailing_zeros() as usize].push(Group::new(start, chunk));
                start += chunk.len();
            }
        }

        let counts: Vec<usize> = kinds.all.iter().map(|kind| kind.members.len()).collect();
        let of_kind = |kind: usize| choices.iter().enumerate().filter(move |(_, choice)| choice.placement.kind == kind);
        let singles = (0..counts.len()).filter(|&kind| counts[kind] == 1 && symmetries.len() > 1);
        let opening = |(index, choice): (usize, &Choice)| {
            let mut images: Vec<Cells> = symmetries.iter().map(|&motion| lattice.image(choice.cells, motion)).collect();
            images.sort_unstable();
            images.dedup();
            (images[0] == choice.cells).then_some((index, images.len() as u64))
        };
        let most_confined = singles.min_by_key(|&kind| of_kind(kind).count());
        let openings = most_confined.into_iter().flat_map(of_kind).filter_map(opening).collect();
        Self { choices, groups, counts, beyond: !lattice.all_cells(), openings }
    }

    fn fill(&self, filled: Cells, used_up: u64, position: &mut Position, walk: &mut Walk<'_>) -> ControlFlow<()> {
        if !walk.enters(position.chosen.len())? {
            return ControlFlow::Continue(());
        }
        let cell = filled.trailing_ones();
        let Some(groups) = self.groups.get(cell as usize) else {
            let solution: Vec<Placement> = position.chosen.iter().map(|&index| self.choices[index].placement).collect();
            return walk.solution(&solution, position.weight);
        };
        let state = Group::state(filled >> cell, used_up).to_le_bytes();
        let mut is_dead_end = true;
        for group in groups {
            let conflicts = group.conflicts.iter().zip(state).map(|(table, byte)| table[usize::from(byte)]);
            let mut open = conflicts.fold(group.all, |open, conflict| open & !conflict);
            while open != 0 {
                let index = group.start + open.trailing_zeros() as usize;
                open &= open - 1;
                let choice = &self.choices[index];
                if choice.cells & filled == 0 && used_up >> choice.placement.kind & 1 == 0 {
                    is_dead_end = false;
                    self.choose(index, filled, used_up, position, walk)?;
                }
            }
        }
        if is_dead_end {
            walk.dead_end();
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn choose(
        &self,
        index: usize,
        filled: Cells,
        used_up: u64,
        position: &mut Position,
        walk: &mut Walk<'_>,
    ) -> ControlFlow<()> {
        let Choice { cells, placement: Placement { kind, .. } } = self.choices[index];
        position.left[kind] -= 1;
        position.chosen.push(index);
        self.fill(filled | cells, used_up | u64::from(position.left[kind] == 0) << kind, position, walk)?;
        position.chosen.pop();
        position.left[kind] += 1;
        ControlFlow::Continue(())
    }
}

impl Search for CoverSearch {
    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut position = Position { left: self.counts.clone(), chosen: Vec::new(), weight: 1 };
        if self.openings.is_empty() {
            return self.fill(self.beyond, 0, &mut position, walk);
        }
        for &(index, weight) in &self.openings {
            position.weight = weight;
            self.choose(index, self.beyond, 0, &mut position, walk)?;
        }
        ControlFlow::Continue(())
    }
}

impl Group {
    fn new(start: usize, choices: &[Choice]) -> Self {
        let mut by_bit = [0_u64; 8 * (CELL_BYTES + KIND_BYTES)];
        for (rank, choice) in choices.iter().enumerate() {
            let needs = Self::state(choice.cells >> choice.cells.trailing_zeros(), 1 << choice.placement.kind);
            for (bit, users) in by_bit.iter_mut().enumerate() {
                *users |= (needs >> bit & 1) << rank;
            }
        }
        let mut conflicts = [[0; 256]; CELL_BYTES + KIND_BYTES];
        for (table, users) in conflicts.iter_mut().zip(by_bit.chunks(8)) {
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] | users[value.trailing_zeros() as usize];
            }
        }
        Self { start, all: u64::MAX >> (64 - choices.len()), conflicts }
    }

    /// The cells that follow the first, then the kinds, as the bytes that the tables go by.
    #[inline]
    fn state(cells: Cells, kinds: u64) -> u64 {
        (cells >> 1) as u64 & ((1 << (8 * CELL_BYTES)) - 1) | kinds << (8 * CELL_BYTES)
    }
}
