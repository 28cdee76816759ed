//! Exact cover of a lattice's cells, always filling the first cell that is empty.
//!
//! A position is that cell's place and a window: one bit for each place from there on, set if the place is filled or is
//! no cell. Sets of stamps are bits too, so a few table lookups on bytes of the window rule out nearly all the stamps
//! that do not fit. A position that shuts in one or two empty cells is dropped at once.

use std::array;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::bits::Bits;
use super::{Lattice, Stamp};
use crate::geometry::{Pose, Tile};
use crate::solve::Placement;
use crate::solve::driver::{Digest, Search, Walk};

/// The number of bytes of the window that are looked up in tables of the stamps that they rule out.
const LOOKUP_BYTES: usize = 4;

pub struct CoverSearch<'a> {
    lattice: &'a Lattice,
    /// The lattice's stamps, in the order in which they are tried.
    stamps: Vec<&'a Stamp>,
    /// The first moves that break the figure's symmetry. If there are none, the search starts from an empty figure.
    openings: Vec<Opening>,
    /// For each kind, how many pieces were unplaced when the search last stopped.
    remaining: Mutex<Vec<usize>>,
}

/// A place for the piece that is laid first, which stands for all its images under the figure's symmetries.
#[derive(Clone, Copy)]
struct Opening {
    stamp: usize,
    start: usize,
    /// The number of distinct places that the figure's symmetries turn this one into.
    weight: u64,
}

impl<'a> CoverSearch<'a> {
    /// Prepares the search. Solutions that the figure's `symmetries` turn into each other may be found only once, with
    /// a weight.
    pub fn new(lattice: &'a Lattice, symmetries: &[Pose]) -> Self {
        let of_kind = |kind: usize| {
            let stamps =
                lattice.stamps.iter().enumerate().filter(move |(_, stamp)| stamp.kind == kind && stamp.pose.is_some());
            stamps.flat_map(|(index, stamp)| stamp.starts.iter().map(move |&start| (index, start)))
        };
        // Of a place's images, the one nearest to the first row leaves the least to search.
        let opening = |(stamp, start): (usize, usize)| {
            let cells: Vec<usize> = lattice.stamps[stamp].offsets.iter().map(|offset| start + offset).collect();
            let image = |&symmetry: &Pose| {
                let mut image: Vec<usize> = cells.iter().map(|&cell| lattice.image(cell, symmetry)).collect();
                image.sort_unstable();
                image
            };
            let mut images: Vec<Vec<usize>> = symmetries.iter().map(image).collect();
            images.sort_unstable();
            images.dedup();
            (images[0] == cells).then_some(Opening { stamp, start, weight: images.len() as u64 })
        };
        let singles = (0..lattice.counts.len() - 1).filter(|&kind| lattice.counts[kind] == 1 && symmetries.len() > 1);
        let form = |kind: usize| of_kind(kind).map(|(stamp, _)| &lattice.stamps[stamp].offsets).min();
        let most_confined = singles.min_by_key(|&kind| (of_kind(kind).count(), form(kind)));
        let openings = most_confined.into_iter().flat_map(of_kind).filter_map(opening).collect();
        Self { openings, ..Self::in_order(lattice, lattice.stamps.iter().collect()) }
    }

    pub(super) fn in_order(lattice: &'a Lattice, stamps: Vec<&'a Stamp>) -> Self {
        Self { lattice, stamps, openings: Vec::new(), remaining: Mutex::default() }
    }

    pub(super) fn into_remaining(self) -> Vec<usize> {
        self.remaining.into_inner().unwrap_or_default()
    }

    fn explore_with<const N: usize>(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut cover = CoverState::<N>::new(self);
        let flow = if self.openings.is_empty() {
            cover.start(walk)
        } else {
            self.openings.iter().try_for_each(|&Opening { stamp, start, weight }| {
                cover.remaining.clone_from(&self.lattice.counts);
                cover.remaining[self.stamps[stamp].kind] = 0;
                (cover.laid, cover.weight) = (vec![(stamp, start)], weight);
                cover.start(walk)
            })
        };
        if let Ok(mut remaining) = self.remaining.lock() {
            *remaining = cover.remaining;
        }
        flow
    }
}

impl Search for CoverSearch<'_> {
    fn depth(&self) -> usize {
        self.lattice.counts.iter().sum()
    }

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        match self.lattice.bits_needed().div_ceil(64) {
            _ if self.lattice.obstacle.is_some() => ControlFlow::Continue(()),
            ..=1 => self.explore_with::<1>(walk),
            2 => self.explore_with::<2>(walk),
            3..=4 => self.explore_with::<4>(walk),
            _ => self.explore_with::<8>(walk),
        }
    }
}

#[derive(Clone, Copy)]
struct Position<const N: usize> {
    /// The place of the first empty cell.
    place: usize,
    /// One bit for each place from `place` on, set if it is filled or is no cell.
    window: Bits<N>,
    /// The stamps of the kinds that are not used up.
    available: Bits<N>,
    /// The available stamps that the table lookups have not ruled out at this position.
    open: Bits<N>,
    /// The index of the stamp whose placing led to this position.
    stamp: usize,
}

#[derive(Clone, Copy)]
struct StampMask<const N: usize> {
    /// The cells that the stamp covers, as offsets from its first cell.
    cells: Bits<N>,
    kind: usize,
    /// All the stamps of the same kind, this one included.
    siblings: Bits<N>,
}

#[derive(Clone, Copy)]
struct PlaceBits<const N: usize> {
    /// The stamps whose first cell may lie at this place.
    starting_stamps: Bits<N>,
    /// The window at this place before the search lays anything: the places that are no cell, or are under the opening.
    blocked: Bits<N>,
}

/// The tables and the state of one core's exact cover, with bit sets of `N` words.
struct CoverState<'a, const N: usize> {
    search: &'a CoverSearch<'a>,
    masks: Vec<StampMask<N>>,
    places: Vec<PlaceBits<N>>,
    /// The bit of the window at which each looked-up byte begins.
    lookup_shifts: [u32; LOOKUP_BYTES],
    /// For each looked-up byte and each value of it, the stamps that would collide or leave a pocket.
    conflicts: Box<[[Bits<N>; 256]; LOOKUP_BYTES]>,
    /// The offset from a place to its neighbour in the next row.
    row_step: u32,
    /// The bits of the window that are checked for pockets. It is 0 for hexagons, or if a stamp could fill a pocket.
    watched: u64,
    has_equal_pieces: bool,
    remaining: Vec<usize>,
    /// For each placed piece, the index of its stamp and the place of its first cell.
    laid: Vec<(usize, usize)>,
    weight: u64,
    /// A hash of the opening, which the hash of every position starts from.
    digest: Digest,
    /// A buffer with room, for each depth, for the positions that follow the current one.
    waiting: Vec<Position<N>>,
}

impl<'a, const N: usize> CoverState<'a, N> {
    fn new(search: &'a CoverSearch<'a>) -> Self {
        let CoverSearch { lattice, stamps, .. } = search;
        let mut places =
            vec![PlaceBits { starting_stamps: Bits::NONE, blocked: Bits::NONE }; lattice.is_cell.len() + 64];
        let (mut of_kind, mut stamps_covering) = (vec![Bits::NONE; lattice.counts.len()], [Bits::<N>::NONE; 64]);
        for (index, stamp) in stamps.iter().enumerate() {
            of_kind[stamp.kind] = of_kind[stamp.kind].with(index);
            for &start in &stamp.starts {
                places[start].starting_stamps = places[start].starting_stamps.with(index);
            }
            for &offset in stamp.offsets[1..].iter().take_while(|&&offset| offset < 64) {
                stamps_covering[offset] = stamps_covering[offset].with(index);
            }
        }
        let mut stamp_counts = stamps_covering.map(|set| set.0.iter().map(|word| word.count_ones()).sum::<u32>());
        let lookup_shifts: [usize; LOOKUP_BYTES] = array::from_fn(|_| {
            let best =
                (0..=56).rev().max_by_key(|&first| stamp_counts[first..first + 8].iter().sum::<u32>()).unwrap_or(0);
            stamp_counts[best..best + 8].fill(0);
            best
        });
        let row_step = lattice.steps_to_later_neighbours(1).max().unwrap_or(1) as u32;
        let can_prune_pockets =
            lattice.frame.mesh.tile != Tile::Hexagon && stamps.iter().all(|stamp| stamp.offsets.len() > 2);
        let watched = u64::MAX.checked_shr(row_step).filter(|_| can_prune_pockets).unwrap_or(0);
        let mask = |stamp: &&Stamp| StampMask {
            cells: Bits::of(stamp.offsets.clone()),
            kind: stamp.kind,
            siblings: of_kind[stamp.kind],
        };
        let masks: Vec<StampMask<N>> = stamps.iter().map(mask).collect();
        let mut conflicts = Box::new([[Bits::NONE; 256]; LOOKUP_BYTES]);
        for (table, first) in conflicts.iter_mut().zip(lookup_shifts) {
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] | stamps_covering[first + value.trailing_zeros() as usize];
            }
            for (value, conflict) in (0_u64..).zip(table) {
                let shuts_in = |&stamp: &usize| {
                    has_pocket(value << first | masks[stamp].cells.0[0], row_step, watched & 0xff << first)
                };
                *conflict = *conflict | Bits::of((0..masks.len()).filter(shuts_in));
            }
        }
        Self {
            search,
            masks,
            places,
            lookup_shifts: lookup_shifts.map(|first| first as u32),
            conflicts,
            row_step,
            watched,
            has_equal_pieces: lattice.counts.iter().any(|&count| count > 1),
            remaining: lattice.counts.clone(),
            laid: Vec::new(),
            weight: 1,
            digest: Digest::default(),
            waiting: Vec::new(),
        }
    }

    /// Searches from the first empty cell, with the opening piece, if any, already laid.
    fn start(&mut self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut is_free = self.search.lattice.is_cell.clone();
        for &(stamp, start) in &self.laid {
            self.search.stamps[stamp].offsets.iter().for_each(|offset| is_free[start + offset] = false);
            self.digest = Digest::default().with(stamp as u64).with(start as u64);
        }
        let is_blocked = |place: &usize| is_free.get(*place) != Some(&true);
        let mut window = Bits::of((0..64 * N).filter(is_blocked));
        for (place, PlaceBits { blocked, .. }) in self.places.iter_mut().enumerate() {
            *blocked = window;
            window = window.lowered(1) | Bits::of([64 * N - 1]).only_if(is_blocked(&(place + 64 * N)));
        }
        let available = self
            .masks
            .iter()
            .filter(|mask| self.remaining[mask.kind] > 0)
            .fold(Bits::NONE, |all, mask| all | mask.siblings);
        self.fill(&self.next(0, self.places[0].blocked, available, 0), walk)
    }

    /// Advances `window` from `place` to its first empty cell, and returns the position there.
    #[expect(clippy::inline_always, reason = "a call costs a fifth of the search")]
    #[inline(always)]
    fn next(&self, mut place: usize, mut window: Bits<N>, available: Bits<N>, stamp: usize) -> Position<N> {
        loop {
            let step = (!window.0[0] | 1 << 63).trailing_zeros();
            place += step as usize;
            window = window.lowered(step) | self.places[place].blocked;
            if window.0[0] & 1 == 0 || self.is_past(place) {
                break;
            }
        }
        let conflict = |lookup: usize| {
            self.conflicts[lookup][usize::from(window.0[0].wrapping_shr(self.lookup_shifts[lookup]) as u8)]
        };
        let open = (0..LOOKUP_BYTES)
            .fold(self.places[place].starting_stamps & available, |open, lookup| open - conflict(lookup));
        Position {
            place,
            window,
            available,
            open: open.only_if(!has_pocket(window.0[0], self.row_step, self.watched)),
            stamp,
        }
    }

    /// Whether `place` lies beyond the last cell, which means that the figure is full.
    #[inline]
    fn is_past(&self, place: usize) -> bool {
        place + 64 >= self.places.len()
    }

    #[inline]
    fn fill(&mut self, at: &Position<N>, walk: &mut Walk<'_>) -> ControlFlow<()> {
        if !walk.enters(self.laid.len())? {
            return ControlFlow::Continue(());
        }
        if self.is_past(at.place) {
            return walk.report_solution(&self.solution(), self.weight);
        }
        if self.has_equal_pieces { self.branch_once(at, walk) } else { self.branch(at, walk) }
    }

    #[cold]
    fn solution(&self) -> Vec<Placement> {
        let CoverSearch { lattice, stamps, .. } = self.search;
        self.laid.iter().filter_map(|&(stamp, start)| lattice.placement(stamps[stamp], start)).collect()
    }

    /// Branches from `at` unless it is known to be futile, since equal pieces reach one position in many ways.
    #[inline(never)]
    fn branch_once(&mut self, at: &Position<N>, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let words = at.window.0.into_iter().chain(self.remaining.iter().map(|&count| count as u64));
        let digest = words.fold(self.digest.with(at.place as u64), Digest::with);
        walk.explore_unless_known_futile(Some(digest), |walk| self.branch(at, walk))
    }

    /// Tries each stamp that fits at `at`. All the following positions are computed before any is entered, so that
    /// dropping the dead ones needs no conditional jump.
    fn branch(&mut self, at: &Position<N>, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let (first, mut fitting) = (self.laid.len() * self.masks.len(), 0);
        if self.waiting.len() < first + self.masks.len() {
            self.waiting.resize(first + self.masks.len(), *at);
        }
        let mut end = first;
        for (word, mut open) in at.open.0.into_iter().enumerate() {
            while open != 0 {
                let stamp = 64 * word + open.trailing_zeros() as usize;
                open &= open - 1;
                let StampMask { cells, kind, siblings } = self.masks[stamp];
                if (cells & at.window).is_empty() {
                    let next = self.next(
                        at.place,
                        at.window | cells,
                        at.available - siblings.only_if(self.remaining[kind] == 1),
                        stamp,
                    );
                    self.waiting[end] = next;
                    end += usize::from(!next.open.is_empty() | self.is_past(next.place));
                    fitting += 1;
                }
            }
        }
        walk.add_dead_ends(self.laid.len() + usize::from(fitting > 0), fitting.max(1) - (end - first) as u64);
        for index in first..end {
            let next = self.waiting[index];
            let kind = self.masks[next.stamp].kind;
            self.remaining[kind] -= 1;
            self.laid.push((next.stamp, at.place));
            self.fill(&next, walk)?;
            self.laid.pop();
            self.remaining[kind] += 1;
        }
        ControlFlow::Continue(())
    }
}

/// Whether one or two of the `watched` places of `window` are empty and shut in. A place's neighbours are 1 and
/// `row_step` bits away.
#[inline]
fn has_pocket(window: u64, row_step: u32, watched: u64) -> bool {
    let empty = !window;
    let beside = [empty << 1, empty >> 1, empty.wrapping_shl(row_step), empty.wrapping_shr(row_step)];
    let (has_one, has_two) = beside
        .into_iter()
        .fold((0, 0), |(has_one, has_two), neighbours| (has_one | neighbours, has_two | has_one & neighbours));
    let ends = empty & watched & !has_two;
    ends & (!has_one | ends >> 1 | ends.wrapping_shr(row_step)) != 0
}
