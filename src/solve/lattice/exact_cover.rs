//! Exact cover of a lattice's cells, always filling the first cell that is empty.
//!
//! A position is that cell's place and a window: one bit for each place from there on, set where it is filled or is no
//! cell. The stamps are bits too, so that a few look-ups strike out nearly all that do not fit.

use std::array;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::bits::Bits;
use super::{Lattice, Stamp};
use crate::geometry::{Pose, Tile};
use crate::solve::Placement;
use crate::solve::driver::{Digest, Search, Walk};

/// Bytes of the window that are looked up.
const LOOKS: usize = 4;

pub struct CoverSearch<'a> {
    lattice: &'a Lattice,
    /// In the order in which they are tried.
    stamps: Vec<&'a Stamp>,
    /// Where there are any, one piece is laid first, once for each set of places that the figure's symmetries
    /// exchange: its stamp, its start, and the size of the set.
    openings: Vec<(usize, usize, u64)>,
    /// Of each kind, when it last stopped.
    left: Mutex<Vec<usize>>,
}

impl<'a> CoverSearch<'a> {
    /// With `symmetries`, solutions that they exchange may be found once, with a weight.
    pub fn new(lattice: &'a Lattice, symmetries: &[Pose]) -> Self {
        let of_kind = |kind: usize| {
            let stamps =
                lattice.stamps.iter().enumerate().filter(move |(_, own)| own.kind == kind && own.pose.is_some());
            stamps.flat_map(|(stamp, own)| own.starts.iter().map(move |&start| (stamp, start)))
        };
        // The one that lies nearest to the first row leaves the least to search.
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
            (images[0] == cells).then_some((stamp, start, images.len() as u64))
        };
        let singles = (0..lattice.counts.len() - 1).filter(|&kind| lattice.counts[kind] == 1 && symmetries.len() > 1);
        let form = |kind: usize| of_kind(kind).map(|(stamp, _)| &lattice.stamps[stamp].offsets).min();
        let most_confined = singles.min_by_key(|&kind| (of_kind(kind).count(), form(kind)));
        let openings = most_confined.into_iter().flat_map(of_kind).filter_map(opening).collect();
        Self { openings, ..Self::in_order(lattice, lattice.stamps.iter().collect()) }
    }

    pub(super) fn in_order(lattice: &'a Lattice, stamps: Vec<&'a Stamp>) -> Self {
        Self { lattice, stamps, openings: Vec::new(), left: Mutex::default() }
    }

    pub(super) fn into_left(self) -> Vec<usize> {
        self.left.into_inner().unwrap_or_default()
    }

    fn explore_with<const N: usize>(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut cover = Cover::<N>::new(self);
        let flow = if self.openings.is_empty() {
            cover.start(walk)
        } else {
            self.openings.iter().try_for_each(|&(stamp, start, weight)| {
                cover.left.clone_from(&self.lattice.counts);
                cover.left[self.stamps[stamp].kind] = 0;
                (cover.laid, cover.weight) = (vec![(stamp, start)], weight);
                cover.start(walk)
            })
        };
        if let Ok(mut left) = self.left.lock() {
            *left = cover.left;
        }
        flow
    }
}

impl Search for CoverSearch<'_> {
    fn depth(&self) -> usize {
        self.lattice.counts.iter().sum()
    }

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        match self.lattice.bits().div_ceil(64) {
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
    place: usize,
    window: Bits<N>,
    /// The stamps of the kinds that are not used up, and those of them that may fit here.
    stock: Bits<N>,
    open: Bits<N>,
    /// The one that led here.
    stamp: usize,
}

#[derive(Clone, Copy)]
struct Mask<const N: usize> {
    cells: Bits<N>,
    kind: usize,
    /// The stamps of that kind.
    siblings: Bits<N>,
}

/// One core's search.
struct Cover<'a, const N: usize> {
    search: &'a CoverSearch<'a>,
    masks: Vec<Mask<N>>,
    /// For each place, the stamps that may start there, and the window of an empty figure.
    places: Vec<(Bits<N>, Bits<N>)>,
    /// Where each byte that is looked up begins, and for each value of it the stamps that collide or leave a pocket.
    looks: [u32; LOOKS],
    conflicts: Box<[[Bits<N>; 256]; LOOKS]>,
    /// From a place to its neighbour in the next row, and the places of the window that are watched for pockets.
    below: u32,
    watched: u64,
    has_equals: bool,
    left: Vec<usize>,
    /// Each stamp with its start.
    laid: Vec<(usize, usize)>,
    weight: u64,
    /// Of the opening.
    digest: Digest,
    /// For each depth, room for the positions that follow.
    waiting: Vec<Position<N>>,
}

impl<'a, const N: usize> Cover<'a, N> {
    fn new(search: &'a CoverSearch<'a>) -> Self {
        let CoverSearch { lattice, stamps, .. } = search;
        let mut places = vec![(Bits::NONE, Bits::NONE); lattice.is_cell.len() + 64];
        let (mut of_kind, mut users) = (vec![Bits::NONE; lattice.counts.len()], [Bits::<N>::NONE; 64]);
        for (index, stamp) in stamps.iter().enumerate() {
            of_kind[stamp.kind] = of_kind[stamp.kind].with(index);
            for &start in &stamp.starts {
                places[start].0 = places[start].0.with(index);
            }
            for &offset in stamp.offsets[1..].iter().take_while(|&&offset| offset < 64) {
                users[offset] = users[offset].with(index);
            }
        }
        let mut worth = users.map(|own| own.0.iter().map(|word| word.count_ones()).sum::<u32>());
        let looks: [usize; LOOKS] = array::from_fn(|_| {
            let best = (0..=56).rev().max_by_key(|&first| worth[first..first + 8].iter().sum::<u32>()).unwrap_or(0);
            worth[best..best + 8].fill(0);
            best
        });
        let below = lattice.steps_on(1).max().unwrap_or(1) as u32;
        let has_no_crumbs = lattice.frame.mesh.tile != Tile::Hexagon && stamps.iter().all(|own| own.offsets.len() > 2);
        let watched = u64::MAX.checked_shr(below).filter(|_| has_no_crumbs).unwrap_or(0);
        let mask =
            |own: &&Stamp| Mask { cells: Bits::of(own.offsets.clone()), kind: own.kind, siblings: of_kind[own.kind] };
        let masks: Vec<Mask<N>> = stamps.iter().map(mask).collect();
        let mut conflicts = Box::new([[Bits::NONE; 256]; LOOKS]);
        for (table, first) in conflicts.iter_mut().zip(looks) {
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] | users[first + value.trailing_zeros() as usize];
            }
            for (value, conflict) in (0_u64..).zip(table) {
                let shuts_in = |&stamp: &usize| {
                    has_pocket(value << first | masks[stamp].cells.0[0], below, watched & 0xff << first)
                };
                *conflict = *conflict | Bits::of((0..masks.len()).filter(shuts_in));
            }
        }
        Self {
            search,
            masks,
            places,
            looks: looks.map(|first| first as u32),
            conflicts,
            below,
            watched,
            has_equals: lattice.counts.iter().any(|&count| count > 1),
            left: lattice.counts.clone(),
            laid: Vec::new(),
            weight: 1,
            digest: Digest::default(),
            waiting: Vec::new(),
        }
    }

    /// From the first cell, around what is laid.
    fn start(&mut self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut is_free = self.search.lattice.is_cell.clone();
        for &(stamp, start) in &self.laid {
            self.search.stamps[stamp].offsets.iter().for_each(|offset| is_free[start + offset] = false);
            self.digest = Digest::default().with(stamp as u64).with(start as u64);
        }
        let is_blocked = |place: &usize| is_free.get(*place) != Some(&true);
        let mut window = Bits::of((0..64 * N).filter(is_blocked));
        for (place, (_, blocked)) in self.places.iter_mut().enumerate() {
            *blocked = window;
            window = window.lowered(1) | Bits::of([64 * N - 1]).only_if(is_blocked(&(place + 64 * N)));
        }
        let stock =
            self.masks.iter().filter(|mask| self.left[mask.kind] > 0).fold(Bits::NONE, |all, own| all | own.siblings);
        self.fill(&self.next(0, self.places[0].1, stock, 0), walk)
    }

    /// The position at the first empty cell of a window.
    #[expect(clippy::inline_always, reason = "a call costs a fifth of the search")]
    #[inline(always)]
    fn next(&self, mut place: usize, mut window: Bits<N>, stock: Bits<N>, stamp: usize) -> Position<N> {
        loop {
            let step = (!window.0[0] | 1 << 63).trailing_zeros();
            place += step as usize;
            window = window.lowered(step) | self.places[place].1;
            if window.0[0] & 1 == 0 || self.is_past(place) {
                break;
            }
        }
        let conflict =
            |look: usize| self.conflicts[look][usize::from(window.0[0].wrapping_shr(self.looks[look]) as u8)];
        let open = (0..LOOKS).fold(self.places[place].0 & stock, |open, look| open - conflict(look));
        Position { place, window, stock, open: open.only_if(!has_pocket(window.0[0], self.below, self.watched)), stamp }
    }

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
            return walk.solution(&self.solution(), self.weight);
        }
        if self.has_equals { self.branch_once(at, walk) } else { self.branch(at, walk) }
    }

    #[cold]
    fn solution(&self) -> Vec<Placement> {
        let CoverSearch { lattice, stamps, .. } = self.search;
        self.laid.iter().filter_map(|&(stamp, start)| lattice.placement(stamps[stamp], start)).collect()
    }

    /// Equal pieces reach one position in many ways.
    #[inline(never)]
    fn branch_once(&mut self, at: &Position<N>, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let words = at.window.0.into_iter().chain(self.left.iter().map(|&count| count as u64));
        let digest = words.fold(self.digest.with(at.place as u64), Digest::with);
        walk.unless_futile(Some(digest), |walk| self.branch(at, walk))
    }

    /// All that follow are worked out before any is entered, so that sifting them takes no branch.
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
                let Mask { cells, kind, siblings } = self.masks[stamp];
                if (cells & at.window).is_empty() {
                    let next = self.next(
                        at.place,
                        at.window | cells,
                        at.stock - siblings.only_if(self.left[kind] == 1),
                        stamp,
                    );
                    self.waiting[end] = next;
                    end += usize::from(!next.open.is_empty() | self.is_past(next.place));
                    fitting += 1;
                }
            }
        }
        walk.dead_ends(self.laid.len() + usize::from(fitting > 0), fitting.max(1) - (end - first) as u64);
        for index in first..end {
            let next = self.waiting[index];
            let kind = self.masks[next.stamp].kind;
            self.left[kind] -= 1;
            self.laid.push((next.stamp, at.place));
            self.fill(&next, walk)?;
            self.laid.pop();
            self.left[kind] += 1;
        }
        ControlFlow::Continue(())
    }
}

/// Whether one or two of the `watched` places are empty and shut in. A place's neighbours lie 1 and `below` off.
#[inline]
fn has_pocket(window: u64, below: u32, watched: u64) -> bool {
    let empty = !window;
    let beside = [empty << 1, empty >> 1, empty.wrapping_shl(below), empty.wrapping_shr(below)];
    let (one, two) = beside.into_iter().fold((0, 0), |(one, two), own| (one | own, two | one & own));
    let ends = empty & watched & !two;
    ends & (!one | ends >> 1 | ends.wrapping_shr(below)) != 0
}
