//! Runs a search within its budget: on one core while it is short, on all once it proves long.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use rayon::prelude::*;

use crate::effort::Effort;
use crate::geometry::Pose;

/// Steps that a search takes on one core before it starts again on all.
const SHORT_SEARCH: u64 = 30_000;
/// What a step costs at least, and the work between two looks at whether to stop.
const STEP_WORK: usize = 8;
const LOOK_INTERVAL: usize = 1 << 14;
/// Branches that the tree is cut into, at least, so that no core is left with the last long one.
const BRANCHES: u64 = 400;

/// One piece of some kind, placed.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub kind: usize,
    pub pose: Pose,
}

/// A depth-first search that tells a [`Walk`] of each step.
pub trait Search: Sync {
    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()>;
}

/// Gathers solutions. Each core has its own.
pub trait Collector: Clone + Send + Sync {
    /// Takes a solution that stands for `weight` images of itself. A break ends the search.
    fn collect(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()>;
}

/// Keeps the solutions as they come, and ends the search at `most`.
#[derive(Clone)]
pub struct Keeper {
    most: usize,
    pub solutions: Vec<Vec<Placement>>,
}

impl Keeper {
    pub fn of(most: usize) -> Self {
        Self { most, solutions: Vec::new() }
    }
}

impl Collector for Keeper {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        self.solutions.push(solution.to_vec());
        if self.solutions.len() < self.most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

type OnSolution<'a> = &'a mut dyn FnMut(&[Placement], u64) -> ControlFlow<()>;

/// One core's way through the tree.
pub struct Walk<'a> {
    steps: u64,
    most_steps: u64,
    /// Told the work done since it was last asked.
    should_stop: &'a dyn Fn(usize) -> bool,
    work: usize,
    /// At this depth, `claims` is asked of each branch in turn whether it is this core's.
    cut_depth: usize,
    claims: &'a mut dyn FnMut() -> bool,
    on_solution: OnSolution<'a>,
    /// Of the branch that was last entered.
    depth: usize,
    dead_ends: Vec<u64>,
}

impl Walk<'_> {
    /// Whether to go into a branch in which `depth` pieces are placed.
    #[inline]
    pub fn enters(&mut self, depth: usize) -> ControlFlow<(), bool> {
        self.steps += 1;
        self.depth = depth;
        if self.steps > self.most_steps {
            return ControlFlow::Break(());
        }
        self.spends(STEP_WORK)?;
        ControlFlow::Continue(depth != self.cut_depth || (self.claims)())
    }

    /// Notes so many looks at an edge or a corner, and says whether to go on.
    #[inline]
    pub fn spends(&mut self, work: usize) -> ControlFlow<()> {
        self.work += work;
        let is_over = self.work >= LOOK_INTERVAL && (self.should_stop)(std::mem::take(&mut self.work));
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Notes a position from which no piece can be placed.
    #[inline]
    pub fn dead_end(&mut self) {
        self.dead_ends[self.depth] += 1;
    }

    pub fn solution(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()> {
        (self.on_solution)(solution, weight)
    }
}

pub struct Searched<C> {
    pub collectors: Vec<C>,
    /// Whether the whole tree was searched.
    pub is_complete: bool,
    /// By the number of pieces that were placed.
    pub dead_ends: Vec<u64>,
}

/// Searches for solutions of `pieces` pieces.
pub fn run<C: Collector>(search: &dyn Search, pieces: usize, empty: &C, effort: Effort<'_>) -> Searched<C> {
    // A search whose preparation was cut short could prove anything.
    if effort.is_over() {
        return Searched { collectors: Vec::new(), is_complete: false, dead_ends: vec![0; pieces + 1] };
    }
    let (mut collector, mut is_satisfied) = (empty.clone(), false);
    let mut walk = Walk {
        steps: 0,
        most_steps: effort.steps().unwrap_or(SHORT_SEARCH),
        should_stop: &|work| effort.is_over_after(work),
        work: 0,
        cut_depth: usize::MAX,
        claims: &mut || true,
        on_solution: &mut |solution, weight| {
            let flow = collector.collect(solution, weight);
            is_satisfied = flow.is_break();
            flow
        },
        depth: 0,
        dead_ends: vec![0; pieces + 1],
    };
    let is_complete = search.explore(&mut walk).is_continue();
    let dead_ends = walk.dead_ends;
    if is_complete || is_satisfied || effort.steps().is_some() || effort.is_over() {
        return Searched { collectors: vec![collector], is_complete, dead_ends };
    }
    run_on_all_cores(search, pieces, empty, effort)
}

/// Every core walks the top of the tree alike, and takes the next branch that nobody has taken.
fn run_on_all_cores<C: Collector>(search: &dyn Search, pieces: usize, empty: &C, effort: Effort<'_>) -> Searched<C> {
    let (cut_depth, branches) = cut(search, pieces, effort);
    let (next_branch, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
    let work = || {
        let mut collector = empty.clone();
        let (mut passed, mut claimed) = (0, None);
        let mut walk = Walk {
            steps: 0,
            most_steps: u64::MAX,
            should_stop: &|work| is_over.load(Ordering::Relaxed) || effort.is_over_after(work),
            work: 0,
            cut_depth,
            claims: &mut || {
                let own = *claimed.get_or_insert_with(|| next_branch.fetch_add(1, Ordering::Relaxed));
                passed += 1;
                if passed > own {
                    effort.tell(own as f64 / branches as f64);
                    claimed = None;
                }
                claimed.is_none()
            },
            on_solution: &mut |solution, weight| collector.collect(solution, weight),
            depth: 0,
            dead_ends: vec![0; pieces + 1],
        };
        is_over.fetch_or(search.explore(&mut walk).is_break(), Ordering::Relaxed);
        let dead_ends = walk.dead_ends;
        (collector, dead_ends)
    };
    let results: Vec<(C, Vec<u64>)> = (0..rayon::current_num_threads()).into_par_iter().map(|_| work()).collect();
    let dead_ends = (0..=pieces).map(|depth| results.iter().map(|result| result.1[depth]).sum()).collect();
    let collectors = results.into_iter().map(|result| result.0).collect();
    Searched { collectors, is_complete: !is_over.into_inner(), dead_ends }
}

/// The shallowest depth with enough branches, and how many it has.
fn cut(search: &dyn Search, pieces: usize, effort: Effort<'_>) -> (usize, u64) {
    let branches_at = |cut_depth: usize| {
        let mut branches = 0;
        let _ = search.explore(&mut Walk {
            steps: 0,
            most_steps: u64::MAX,
            should_stop: &|work| effort.is_over_after(work),
            work: 0,
            cut_depth,
            claims: &mut || {
                branches += 1;
                false
            },
            on_solution: &mut |_, _| ControlFlow::Continue(()),
            depth: 0,
            dead_ends: vec![0; pieces + 1],
        });
        (cut_depth, branches)
    };
    (1..pieces)
        .map(branches_at)
        .find(|&(_, branches)| branches >= BRANCHES || effort.is_over())
        .unwrap_or_else(|| branches_at(pieces))
}
