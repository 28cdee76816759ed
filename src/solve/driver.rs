//! Runs a search within its budget: on one core while it is short, and on all once it proves long.
//!
//! To share a search, its tree is cut at the shallowest depth that has enough branches. Every core walks the top of the
//! tree, and explores each branch at the cut that it is the first to claim. A long search also remembers hashes of the
//! positions that led to no solution, and skips them when they recur.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use rayon::prelude::*;

use crate::effort::Effort;
use crate::geometry::Pose;

/// The steps that a search takes on one core before it starts again on all cores.
const MAX_SINGLE_CORE_STEPS: u64 = 30_000;
/// The work that every step is charged, besides what the search itself reports.
const WORK_PER_STEP: usize = 8;
const WORK_BETWEEN_STOP_CHECKS: usize = 1 << 14;
/// The fewest branches that a shared tree is cut into, so that no core is left alone with a long last one.
const MIN_BRANCHES: u64 = 400;

/// The steps that a search takes before it starts to remember the positions that lead to no solution.
const STEPS_BEFORE_MEMO: u64 = 2000;
/// The size of the table of positions that lead to no solution. It must be a power of two.
const MEMO_SLOTS: usize = 1 << 18;
/// A position that leads to no solution is remembered only if exploring it took at least this many steps.
const MIN_STEPS_TO_REMEMBER: u64 = 3;

/// A 128-bit hash of a search position, or of a corner.
#[derive(Clone, Copy, Default)]
pub struct Digest(u128);

impl Digest {
    /// Mixes `word` into the hash. The order of the words matters.
    #[inline]
    pub fn with(self, word: u64) -> Self {
        let product = (self.0 ^ u128::from(word) ^ 1 << 64).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
        Self(product ^ product >> 64)
    }

    /// Returns this hash's slot in a table whose `length` is a power of two, and the tag to store there.
    #[inline]
    pub fn entry(self, length: usize) -> (usize, u64) {
        let Self(mixed) = self.with(0);
        ((mixed >> 32) as usize & (length - 1), (mixed >> 64) as u64)
    }

    /// Combines two hashes so that their order does not matter.
    #[inline]
    pub fn merged(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// The kind and pose of one placed piece.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub kind: usize,
    pub pose: Pose,
}

/// A depth-first search that tells a [`Walk`] of each step.
pub trait Search: Sync {
    /// The greatest depth that the search can reach.
    fn depth(&self) -> usize;

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()>;
}

/// Receives the solutions of a search. Each core works with a clone.
pub trait Collector: Clone + Send + Sync {
    /// Takes a `solution` that stands for `weight` images of itself. Returning a break ends the search.
    fn collect(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()>;
}

/// A collector that keeps the solutions as they come, and ends the search once it has `limit` of them.
#[derive(Clone)]
pub struct SolutionList {
    limit: usize,
    pub solutions: Vec<Vec<Placement>>,
}

impl SolutionList {
    pub fn up_to(limit: usize) -> Self {
        Self { limit, solutions: Vec::new() }
    }
}

impl Collector for SolutionList {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        self.solutions.push(solution.to_vec());
        if self.solutions.len() < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

type OnSolution<'a> = &'a mut dyn FnMut(&[Placement], u64) -> ControlFlow<()>;

/// One core's traversal of a search tree: its limits, the branches that it takes, and its counts.
pub struct Walk<'a> {
    steps: u64,
    max_steps: u64,
    /// A callback that is given the work done since its last call, and returns whether to stop.
    should_stop: &'a dyn Fn(usize) -> bool,
    /// The work done since `should_stop` was last called.
    work: usize,
    /// The depth at which the tree's branches are shared among the cores.
    cut_depth: usize,
    /// A callback that is called for each branch at `cut_depth` in turn, and returns whether this core takes it.
    claims: &'a mut dyn FnMut() -> bool,
    on_solution: OnSolution<'a>,
    /// The depth of the branch that was last entered.
    depth: usize,
    dead_ends: Vec<u64>,
    solutions: u64,
    /// A hash table of the tags of the positions that led to no solution. It is empty until first needed.
    futile: Vec<u64>,
}

impl<'a> Walk<'a> {
    fn new(
        depth: usize,
        should_stop: &'a dyn Fn(usize) -> bool,
        cut_depth: usize,
        claims: &'a mut dyn FnMut() -> bool,
        on_solution: OnSolution<'a>,
    ) -> Self {
        Self {
            steps: 0,
            max_steps: u64::MAX,
            should_stop,
            work: 0,
            cut_depth,
            claims,
            on_solution,
            depth: 0,
            dead_ends: vec![0; depth + 1],
            solutions: 0,
            futile: Vec::new(),
        }
    }

    /// Calls `explore` for the branch that was last entered, unless its `position` is known to lead to no solution.
    #[inline]
    pub fn explore_unless_known_futile(
        &mut self,
        position: Option<Digest>,
        explore: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Above the cut, other cores have some of the branches.
        let position = position.filter(|_| self.steps > STEPS_BEFORE_MEMO && self.depth > self.cut_depth);
        let entry = position.map(|digest| digest.entry(MEMO_SLOTS));
        if entry.is_some_and(|(slot, tag)| self.futile.get(slot) == Some(&tag)) {
            return ControlFlow::Continue(());
        }
        let (steps, solutions) = (self.steps, self.solutions);
        explore(self)?;
        if let Some((slot, tag)) =
            entry.filter(|_| self.solutions == solutions && self.steps >= steps + MIN_STEPS_TO_REMEMBER)
        {
            self.futile.resize(MEMO_SLOTS, 0);
            self.futile[slot] = tag;
        }
        ControlFlow::Continue(())
    }

    /// Counts a step, and returns whether this core should explore a branch in which `depth` pieces are placed. Breaks
    /// if the search must stop.
    #[inline]
    pub fn enters(&mut self, depth: usize) -> ControlFlow<(), bool> {
        self.steps += 1;
        self.depth = depth;
        if self.steps > self.max_steps {
            return ControlFlow::Break(());
        }
        self.spends(WORK_PER_STEP)?;
        ControlFlow::Continue(depth != self.cut_depth || (self.claims)())
    }

    /// Records `work`, counted in looks at an edge or a corner. Breaks if the search must stop.
    #[inline]
    pub fn spends(&mut self, work: usize) -> ControlFlow<()> {
        self.work += work;
        let is_over = self.work >= WORK_BETWEEN_STOP_CHECKS && (self.should_stop)(std::mem::take(&mut self.work));
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Records `count` positions that have `depth` pieces placed and in which no other piece fits.
    #[inline]
    pub fn add_dead_ends(&mut self, depth: usize, count: u64) {
        self.dead_ends[depth] += count;
    }

    pub fn report_solution(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()> {
        // A solution above the cut counts as a branch, so that only one core reports it.
        if self.depth < self.cut_depth && !(self.claims)() {
            return ControlFlow::Continue(());
        }
        self.solutions += 1;
        (self.on_solution)(solution, weight)
    }
}

pub struct SearchOutcome<C> {
    pub collectors: Vec<C>,
    /// Whether the whole tree was searched.
    pub is_complete: bool,
    /// The number of positions in which no piece fits, indexed by how many pieces were placed.
    pub dead_ends: Vec<u64>,
}

/// Runs `search`, giving its solutions to clones of `empty_collector`. With a step limit it stays on one core.
pub fn run<C: Collector>(search: &dyn Search, empty_collector: &C, effort: Effort<'_>) -> SearchOutcome<C> {
    // A search whose preparation was cut short could prove anything.
    if effort.is_over() {
        return SearchOutcome { collectors: Vec::new(), is_complete: false, dead_ends: vec![0; search.depth() + 1] };
    }
    let (mut collector, mut is_satisfied) = (empty_collector.clone(), false);
    let mut on_solution = |solution: &[Placement], weight: u64| {
        let flow = collector.collect(solution, weight);
        is_satisfied = flow.is_break();
        flow
    };
    let (should_stop, mut claims) = (|work| effort.is_over_after(work), || true);
    let mut walk = Walk::new(search.depth(), &should_stop, 0, &mut claims, &mut on_solution);
    walk.max_steps = effort.steps().unwrap_or(MAX_SINGLE_CORE_STEPS);
    let is_complete = search.explore(&mut walk).is_continue();
    let dead_ends = walk.dead_ends;
    if is_complete || is_satisfied || effort.steps().is_some() || effort.is_over() {
        return SearchOutcome { collectors: vec![collector], is_complete, dead_ends };
    }
    run_on_all_cores(search, empty_collector, effort)
}

/// Runs `search` on every core. Each walks the top of the tree, and takes the next branch that no core has taken.
fn run_on_all_cores<C: Collector>(search: &dyn Search, empty_collector: &C, effort: Effort<'_>) -> SearchOutcome<C> {
    let (cut_depth, branches) = choose_cut(search, effort);
    let (next_branch, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
    let work = || {
        let mut collector = empty_collector.clone();
        let (mut passed, mut claimed) = (0, None);
        let mut claims = || {
            let branch = *claimed.get_or_insert_with(|| next_branch.fetch_add(1, Ordering::Relaxed));
            passed += 1;
            if passed > branch {
                effort.report_progress(branch as f64 / branches as f64);
                claimed = None;
            }
            claimed.is_none()
        };
        let should_stop = |work| is_over.load(Ordering::Relaxed) || effort.is_over_after(work);
        let mut on_solution = |solution: &[Placement], weight: u64| collector.collect(solution, weight);
        let mut walk = Walk::new(search.depth(), &should_stop, cut_depth, &mut claims, &mut on_solution);
        is_over.fetch_or(search.explore(&mut walk).is_break(), Ordering::Relaxed);
        let dead_ends = walk.dead_ends;
        (collector, dead_ends)
    };
    let results: Vec<(C, Vec<u64>)> = (0..rayon::current_num_threads()).into_par_iter().map(|_| work()).collect();
    let dead_ends = (0..=search.depth()).map(|depth| results.iter().map(|(_, counts)| counts[depth]).sum()).collect();
    let collectors = results.into_iter().map(|(collector, _)| collector).collect();
    SearchOutcome { collectors, is_complete: !is_over.into_inner(), dead_ends }
}

/// Returns the shallowest depth at which `search` has [`MIN_BRANCHES`] branches, and how many it has there.
fn choose_cut(search: &dyn Search, effort: Effort<'_>) -> (usize, u64) {
    let branches_at = |cut_depth: usize| {
        let mut branches = 0;
        let mut claims = || {
            branches += 1;
            false
        };
        let (should_stop, mut on_solution) =
            (|work| effort.is_over_after(work), |_: &[Placement], _| ControlFlow::Continue(()));
        let _ = search.explore(&mut Walk::new(search.depth(), &should_stop, cut_depth, &mut claims, &mut on_solution));
        (cut_depth, branches)
    };
    (1..search.depth())
        .map(branches_at)
        .find(|&(_, branches)| branches >= MIN_BRANCHES || effort.is_over())
        .unwrap_or_else(|| branches_at(search.depth()))
}
