//! Hints: the solution that keeps most of what the player has built, and the next move towards it.
//!
//! The figure's solutions are listed once, and cached. Each is laid on the board in several ways, such as under the
//! largest pieces that the player has put together, and the one that agrees with most moved pieces is chosen. If the
//! list is incomplete, the solver then searches for a solution that also keeps the remaining pieces on the figure. The
//! next move is that of a piece whose place is free, or else one that takes a blocking piece out of the way.
//!
//! In a task, only the solutions on its terms count. While the player looks for more ways, none that repeats one does.

mod next_move;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use self::next_move::NeededMove;
use self::next_move::NextMove;
use super::{Stage, Ways};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Pose, congruences};
use crate::model::{Moves, Piece, Transform, deepest_overlap, posed};
use crate::solve::{Answer, Listing, Pins, Remainder, least_change, solve_near};
use crate::verify::MeterReading;

/// The most solutions that are listed and cached for a figure. A figure of the seven tans has fewer.
const MAX_CACHED_SOLUTIONS: usize = 400;
/// The step limit for listing a figure's solutions.
const MAX_LISTING_STEPS: u64 = 60_000;
/// The step limit of the search for a solution that keeps all placed pieces.
const MAX_KEEP_ALL_STEPS: u64 = 2_000_000;
/// The step limit of each search for a solution that keeps one more placed piece.
const MAX_KEEP_ONE_STEPS: u64 = 100_000;
/// The work budget for listing a figure's solutions. Only very large puzzles use it up.
const MAX_LISTING_WORK: u64 = 50_000_000;
/// The work budget of all the searches for one hint together. Only very large puzzles use it up.
const MAX_SEARCH_WORK: u64 = 200_000_000;
/// How many of the largest pieces that the player has put together are tried as the anchor: the piece that decides
/// where on the board the figure is being built.
const MAX_ANCHORS: usize = 4;
/// A piece counts as lying on the figure if more than this share of its area does.
const MIN_SHARE_ON_FIGURE: f64 = 0.12;
/// How closely an anchor piece must match a place to decide the figure's angle, as a share of the guide's `reach`.
const ANCHOR_TOLERANCE: f64 = 0.1;

/// Works out hints for one figure.
#[derive(Debug, Serialize, Deserialize)]
pub struct Guide {
    figure: Figure,
    /// What is left to solve. Its stored solution is the last resort, for figures too large to search.
    remainder: Remainder,
    mode: Transform,
    moves: Moves,
    /// The distance, in board units, within which a piece's corners must be of a place for it to count as in that
    /// place.
    reach: f64,
    /// The tolerance, in board units, by which a piece may miss its place or overlap another's without being moved.
    slack: f64,
    board: Bounds,
    /// The cached list of the figure's solutions.
    #[serde(skip)]
    known: OnceLock<Listing>,
}

/// The state of the player's board when a hint is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    pub pieces: Vec<Piece>,
    /// The indices of the pieces that are not in the tray, the given ones first.
    pub moved: Vec<usize>,
    /// The ways that the player has found already.
    pub found: Ways,
    pub reading: MeterReading,
    /// The plan of the last hint. Its solution is used again unless another keeps more pieces in place.
    pub previous: Option<Plan>,
}

/// A hint: the solution to aim for, which pieces may stay, and the next move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Each piece at its place in the chosen solution, in board coordinates. An unused piece is clear of the figure.
    pub goal: Vec<Piece>,
    /// The indices of the pieces that the chosen solution leaves out, in a task with spares.
    pub unused: Vec<usize>,
    /// The indices of the pieces that may stay where they are.
    pub kept: Vec<usize>,
    /// The indices of the pieces that the player has built into the figure, but that fit no solution together with the
    /// kept ones.
    pub in_the_way: Vec<usize>,
    /// Whether the pieces that are in the way are proven wrong. False if a search gave up, so that they may be right.
    pub is_certain: bool,
    /// The next move to make, or `None` if every piece is in its place.
    pub next: Option<NextMove>,
    /// The motion that takes the figure to where it is being built.
    placing: Pose,
}

impl Plan {
    /// The pieces of the chosen solution at their places, without the unused ones.
    fn solution(&self) -> Vec<Piece> {
        (0..self.goal.len())
            .filter(|index| !self.unused.contains(index))
            .map(|index| self.goal[index].clone())
            .collect()
    }
}

impl Guide {
    pub fn new(stage: &Stage, reach: f64, board: Bounds) -> Self {
        let (stored, moves) = (&stage.solution, stage.parameters.moves);
        Self {
            figure: Figure::as_laid(stored),
            remainder: Remainder::new(stored, &stage.task, moves),
            mode: stage.mode,
            moves,
            reach,
            slack: deepest_overlap(stored).max(3.0 * EXACT),
            board,
            known: OnceLock::new(),
        }
    }

    pub fn plan(&self, situation: &Situation, effort: Effort<'_>) -> Plan {
        let list = |effort: Effort<'_>| self.remainder.list(MAX_CACHED_SOLUTIONS, effort);
        let mut fresh = self
            .known
            .get()
            .is_none()
            .then(|| effort.with_max_steps(MAX_LISTING_STEPS).with_work_budget(MAX_LISTING_WORK, list));
        // A listing that was cancelled is not kept.
        if let Some(listing) = fresh.take_if(|_| !effort.is_over()) {
            self.known.get_or_init(|| listing);
        }
        let (known, is_complete) =
            self.known.get().map_or((&[][..], false), |listing| (&listing.solutions[..], listing.is_complete));
        let previous =
            situation.previous.as_ref().map(|plan| (posed(&plan.solution(), plan.placing.inverse()), plan.placing));
        let (solution, placing) = self.closest(situation, previous.as_ref(), known);
        let pieces = posed(&situation.pieces, placing.inverse());
        let mut kept: Vec<usize> = situation.moved.clone();
        kept.retain(|&index| self.place_of(&pieces[index], solution, Pose::default()).is_some());
        let mut assignment = self.assign(&pieces, solution, &mut kept);

        let is_attached = kept.is_empty() || kept.iter().any(|index| situation.reading.pieces.contains(index));
        let is_in_cluster =
            |index: &usize| self.mode != Transform::NotTransformed && situation.reading.pieces.contains(index);
        let is_built_with = |index: &usize| {
            (is_attached && is_in_cluster(index)) || self.share_inside(&pieces[*index]) > MIN_SHARE_ON_FIGURE
        };
        let mut in_the_way: Vec<usize> =
            situation.moved.iter().copied().filter(|index| !kept.contains(index)).filter(is_built_with).collect();
        let is_certain = is_complete
            || effort.with_work_budget(MAX_SEARCH_WORK, |effort| {
                self.keep_more(&pieces, &situation.found, &mut assignment, &mut kept, &in_the_way, effort)
            });
        in_the_way.retain(|index| !kept.contains(index));

        let (goal, unused) = (posed(&assignment.goal, placing), assignment.unused);
        let mut plan = Plan { goal, unused, kept, in_the_way, is_certain, next: None, placing };
        for &index in &plan.unused {
            plan.goal[index] = situation.pieces[index].clone();
        }
        self.set_unused_aside(&mut plan);
        plan.next = self.next_move(&situation.pieces, &plan);
        plan
    }

    /// Returns the solution that agrees with most of the moved pieces, and the motion that lays it on the board.
    fn closest<'a>(
        &'a self,
        situation: &Situation,
        previous: Option<&'a (Vec<Piece>, Pose)>,
        known: &'a [Vec<Piece>],
    ) -> (&'a [Piece], Pose) {
        let agreement = |solution: &[Piece], placing: Pose| {
            let agreeing = situation.moved.iter().map(|&index| &situation.pieces[index]);
            let agreeing = agreeing.filter(|piece| self.place_of(piece, solution, placing).is_some());
            agreeing.fold((0, 0), |(count, area), piece| (count + 1, area + piece.shape.area().round() as u64))
        };
        let mut anchors: Vec<&Piece> = situation.reading.pieces.iter().map(|&index| &situation.pieces[index]).collect();
        anchors.sort_by(|a, b| b.shape.area().total_cmp(&a.shape.area()));
        anchors.truncate(if self.mode == Transform::NotTransformed { 0 } else { MAX_ANCHORS });

        let mut candidates: Vec<(&[Piece], Pose)> = Vec::new();
        let solutions = known.iter().map(Vec::as_slice).chain([self.remainder.solution()]);
        for solution in solutions.filter(|solution| situation.found.repeated_by(solution).is_none()) {
            let pairs = anchors.iter().flat_map(|anchor| solution.iter().map(move |place| (anchor, place)));
            let placings = pairs.flat_map(|(anchor, place)| self.placings(place, anchor));
            let placings = placings.chain([situation.reading.alignment.inverse(), Pose::default()]);
            let fits_board = |placing: &Pose| {
                *placing == Pose::default()
                    || solution.iter().all(|place| self.board.contains(placing.apply(place.pose.position)))
            };
            candidates.extend(placings.filter(fits_board).map(|placing| (solution, placing)));
        }
        // Among equals the first wins: the last plan, then the placing nearest to where the figure so far fits best.
        let centre = self.figure.outline().centroid();
        let likeliest = situation.reading.alignment.inverse().apply(centre);
        candidates.sort_by_cached_key(|(_, placing)| placing.apply(centre).distance(likeliest).round() as u64);
        let candidates = previous.map(|(solution, placing)| (&solution[..], *placing)).into_iter().chain(candidates);
        let best = candidates.min_by_key(|&(solution, placing)| std::cmp::Reverse(agreement(solution, placing)));
        best.unwrap_or((self.remainder.solution(), Pose::default()))
    }

    /// Returns the motions that lay `place` under `piece`, of those that the level allows the figure.
    fn placings(&self, place: &Piece, piece: &Piece) -> Vec<Pose> {
        let step = Pose::at(piece.pose.position - place.pose.position);
        if self.mode == Transform::TranslatedAndRotated {
            congruences(&place.polygon(), &piece.polygon(), ANCHOR_TOLERANCE * self.reach)
                .filter(|pose| !pose.flipped)
                .collect()
        } else {
            self.place_of(piece, std::slice::from_ref(place), step).map(|_| step).into_iter().collect()
        }
    }

    /// Returns the index of the place in `solution` that `piece` lies in, once the solution is moved by `placing`.
    fn place_of(&self, piece: &Piece, solution: &[Piece], placing: Pose) -> Option<usize> {
        let motion = placing.motion();
        solution.iter().position(|place| {
            motion(place.pose.position).is_within(self.reach, piece.pose.position)
                && piece.shape.pose_onto(&place.shape).is_some()
                && place.at(place.pose.then(placing)).polygon().deviation(&piece.polygon()) <= self.reach
        })
    }

    /// Returns `pieces`, each moved to a place of `solution`. The `kept` pieces get the places that they lie in; of two
    /// in one place, the second is removed from `kept`. Each other piece gets the nearest free place of its shape,
    /// preferring one that it lies on, and then one that needs no turn.
    fn assign(&self, pieces: &[Piece], solution: &[Piece], kept: &mut Vec<usize>) -> Assignment {
        let (mut goal, mut free, tolerance) = (pieces.to_vec(), solution.to_vec(), self.figure.finest_tolerance());
        let onto = |piece: &Piece, place: &Piece| {
            piece
                .shape
                .pose_onto(&place.shape)
                .map(|onto| least_change(piece, onto.then(place.pose), tolerance, self.moves))
        };
        let mut take = |index: usize, position: usize, free: &mut Vec<Piece>| {
            let place = free.swap_remove(position);
            goal[index].pose = onto(&pieces[index], &place).unwrap_or(place.pose);
        };
        kept.retain(|&index| {
            self.place_of(&pieces[index], &free, Pose::default())
                .map(|position| take(index, position, &mut free))
                .is_some()
        });
        let mut left: Vec<usize> = (0..pieces.len()).filter(|index| !kept.contains(index)).collect();
        if pieces.len() > solution.len() {
            // Of several pieces for one place, the one that the player has brought to the figure is taken.
            let centre = self.figure.outline().centroid();
            left.sort_by_key(|&index| pieces[index].pose.position.distance(centre) as u64);
        }
        let is_alike = |piece: &Piece, place: &Piece| self.moves.lay(piece, place);
        let preferences: [PlaceFilter<'_>; 3] = [
            &|piece, place| {
                piece.pose.position.is_within(piece.shape.radius(), place.pose.position) && is_alike(piece, place)
            },
            &|piece, place| onto(piece, place).is_some_and(|pose| NeededMove::of(piece, pose) == NeededMove::Move),
            &is_alike,
        ];
        for suits in preferences {
            left.retain(|&index| {
                let piece = &pieces[index];
                let gap = |position: &usize| free[*position].pose.position.distance(piece.pose.position);
                let suitable = (0..free.len()).filter(|&position| suits(piece, &free[position]));
                suitable
                    .min_by(|a, b| gap(a).total_cmp(&gap(b)))
                    .map(|position| take(index, position, &mut free))
                    .is_none()
            });
        }
        Assignment { goal, unused: if pieces.len() > solution.len() { left } else { Vec::new() } }
    }

    fn share_inside(&self, piece: &Piece) -> f64 {
        piece.area_inside(self.figure.outline()) / piece.shape.area()
    }

    /// Searches for a solution that keeps the `doubtful` pieces in place as well as the `kept` ones: first all at once,
    /// then one at a time. Updates `assignment` and `kept` on success. Returns false if the first search gave up.
    fn keep_more(
        &self,
        pieces: &[Piece],
        found: &Ways,
        assignment: &mut Assignment,
        kept: &mut Vec<usize>,
        doubtful: &[usize],
        effort: Effort<'_>,
    ) -> bool {
        let may_fit =
            |index: &usize| self.share_inside(&pieces[*index]) > 1.0 - self.reach / pieces[*index].shape.thickness();
        let fitting: Vec<usize> = doubtful.iter().copied().filter(may_fit).collect();
        let mut keep = |more: &[usize], steps: u64| {
            let mut pinned = [&kept[..], more].concat();
            let answer = solve_near(
                &self.figure,
                pieces,
                self.remainder.terms_with_given(),
                Pins { indices: &pinned, reach: self.reach },
                effort.with_max_steps(steps),
            );
            match &answer {
                // The search stops at its first solution, so it cannot tell whether there is a new one.
                Answer::Solved(solution) if found.repeated_by(solution).is_some() => return Answer::GaveUp,
                Answer::Solved(solution) if solution.len() < pieces.len() => {
                    *assignment = self.assign(pieces, solution, &mut pinned);
                }
                Answer::Solved(solution) => *assignment = Assignment { goal: solution.clone(), unused: Vec::new() },
                Answer::Impossible(_) | Answer::GaveUp => return answer,
            }
            *kept = pinned;
            answer
        };
        if fitting.is_empty() {
            return true;
        }
        let answer = keep(&fitting, MAX_KEEP_ALL_STEPS);
        if fitting.len() > 1 && !matches!(answer, Answer::Solved(_)) {
            fitting.chunks(1).for_each(|one| _ = keep(one, MAX_KEEP_ONE_STEPS));
        }
        answer != Answer::GaveUp
    }
}

/// Where each piece goes in one solution, on the figure as the stage has it.
struct Assignment {
    goal: Vec<Piece>,
    /// The indices of the pieces that have no place in the solution, and lie in `goal` as they did.
    unused: Vec<usize>,
}

/// A test of whether a place in the solution, the second argument, suits a piece, the first.
type PlaceFilter<'a> = &'a dyn Fn(&Piece, &Piece) -> bool;
