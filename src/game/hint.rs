//! The way on from wherever a player is: the solution that keeps most of what is built.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Pose, congruences, signed_degrees};
use crate::model::{Moves, Piece, Transform, bounds, deepest_overlap, posed};
use crate::solve::{Answer, Listing, least_change, list_solutions, solve_near};
use crate::verify::MeterReading;

/// Solutions that are kept at hand, and the steps spent on finding them. A tangram has fewer.
const MAX_CACHED_SOLUTIONS: usize = 400;
const MAX_LISTING_STEPS: u64 = 60_000;
/// Steps for the search that keeps every placed piece, and for each that keeps one more.
const MAX_KEEP_ALL_STEPS: u64 = 2_000_000;
const MAX_KEEP_ONE_STEPS: u64 = 100_000;
/// The work of the listing, and of all those searches together. Only very large puzzles use it up.
const MAX_LISTING_WORK: u64 = 50_000_000;
const MAX_SEARCH_WORK: u64 = 200_000_000;
/// Pieces of the cluster that are tried as the one that says where the figure is being built.
const MAX_ANCHORS: usize = 4;
/// A piece lies on the figure if more than this share of it does.
const MIN_SHARE_ON_FIGURE: f64 = 0.12;
/// Share of `reach` within which a piece says how the figure is turned.
const ANCHOR_TOLERANCE: f64 = 0.1;
/// Degrees by which a piece may differ from its place and need no turn.
const TURN_TOLERANCE: f64 = 1.0;

/// Works out hints for one figure.
#[derive(Debug, Serialize, Deserialize)]
pub struct Guide {
    figure: Figure,
    /// The puzzle's own dissection. It is the last resort, for figures too large to search.
    stored: Vec<Piece>,
    mode: Transform,
    moves: Moves,
    /// Board units. A piece whose corners are this near to a place is in that place.
    reach: f64,
    /// Board units by which a piece may be off, or reach into a place, and be none the worse.
    slack: f64,
    board: Bounds,
    #[serde(skip)]
    known: OnceLock<Listing>,
}

/// The pieces as a player has them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    pub pieces: Vec<Piece>,
    /// The indices of those that have left the tray.
    pub moved: Vec<usize>,
    pub reading: MeterReading,
    /// The plan of the last hint. It is kept to unless another keeps more.
    pub previous: Option<Plan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Each piece where the solution has it, on the board.
    pub goal: Vec<Piece>,
    /// The pieces that may stay where they are.
    pub kept: Vec<usize>,
    /// The pieces that are part of the figure so far, but of no solution with the kept ones.
    pub in_the_way: Vec<usize>,
    /// False where a search gave up, so that those may yet be right.
    pub is_certain: bool,
    /// None where every piece is in its place.
    pub next: Option<NextMove>,
    /// The motion that takes the figure to where it is being built.
    placing: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextMove {
    pub piece: usize,
    pub pose: Pose,
    /// Its own place is not free yet, so it only goes out of the way.
    pub is_aside: bool,
}

impl Guide {
    pub fn new(stored: &[Piece], (mode, moves): (Transform, Moves), reach: f64, board: Bounds) -> Self {
        let slack = deepest_overlap(stored).max(3.0 * EXACT);
        Self {
            figure: Figure::as_laid(stored),
            stored: stored.to_vec(),
            mode,
            moves,
            reach,
            slack,
            board,
            known: OnceLock::new(),
        }
    }

    pub fn plan(&self, situation: &Situation, effort: Effort<'_>) -> Plan {
        let list =
            |effort: Effort<'_>| list_solutions(&self.figure, &self.stored, self.moves, MAX_CACHED_SOLUTIONS, effort);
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
            situation.previous.as_ref().map(|plan| (posed(&plan.goal, plan.placing.inverse()), plan.placing));
        let (solution, placing) = self.closest(situation, previous.as_ref(), known);
        let pieces = posed(&situation.pieces, placing.inverse());
        let mut kept: Vec<usize> = situation.moved.clone();
        kept.retain(|&index| self.place_of(&pieces[index], solution, Pose::default()).is_some());
        let mut goal = self.assign(&pieces, solution, &mut kept);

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
                self.keep_more(&pieces, &mut goal, &mut kept, &in_the_way, effort)
            });
        in_the_way.retain(|index| !kept.contains(index));

        let mut plan = Plan { goal: posed(&goal, placing), kept, in_the_way, is_certain, next: None, placing };
        plan.next = self.next_move(&situation.pieces, &plan);
        plan
    }

    /// The solution, and the placing of it on the board, that agrees with most of the moved pieces.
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
        for solution in known.iter().chain([&self.stored]) {
            let pairs = anchors.iter().flat_map(|anchor| solution.iter().map(move |place| (anchor, place)));
            let placings = pairs.flat_map(|(anchor, place)| self.placings(place, anchor));
            let placings = placings.chain([situation.reading.alignment.inverse(), Pose::default()]);
            let fits_board = |placing: &Pose| {
                *placing == Pose::default()
                    || solution.iter().all(|place| self.board.contains(placing.apply(place.pose.position)))
            };
            candidates.extend(placings.filter(fits_board).map(|placing| (&solution[..], placing)));
        }
        // Among equals the first wins: the last plan, then the placing nearest to where the figure so far fits best.
        let centre = self.figure.outline().centroid();
        let likeliest = situation.reading.alignment.inverse().apply(centre);
        candidates.sort_by_cached_key(|(_, placing)| placing.apply(centre).distance(likeliest).round() as u64);
        let candidates = previous.map(|(solution, placing)| (&solution[..], *placing)).into_iter().chain(candidates);
        let best = candidates.min_by_key(|&(solution, placing)| std::cmp::Reverse(agreement(solution, placing)));
        best.unwrap_or((&self.stored, Pose::default()))
    }

    /// The motions that the mode allows and that lay `place` under `piece`.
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

    /// The index of the place in which the piece lies, with the solution carried by `placing`.
    fn place_of(&self, piece: &Piece, solution: &[Piece], placing: Pose) -> Option<usize> {
        let motion = placing.motion();
        solution.iter().position(|place| {
            motion(place.pose.position).is_within(self.reach, piece.pose.position)
                && piece.shape.pose_onto(&place.shape).is_some()
                && place.at(place.pose.then(placing)).polygon().deviation(&piece.polygon()) <= self.reach
        })
    }

    /// Each piece at a place of the solution: the kept ones at theirs; then any at a place that it lies on, or that it
    /// need not be turned for; the others at the nearest that is free. Of two kept pieces in one place, the second is
    /// no longer kept.
    fn assign(&self, pieces: &[Piece], solution: &[Piece], kept: &mut Vec<usize>) -> Vec<Piece> {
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
        let is_alike = |piece: &Piece, place: &Piece| self.moves.lay(piece, place);
        let preferences: [PlaceFilter<'_>; 3] = [
            &|piece, place| {
                piece.pose.position.is_within(piece.shape.radius(), place.pose.position) && is_alike(piece, place)
            },
            &|piece, place| onto(piece, place).is_some_and(|pose| Need::of(piece, pose) == Need::Move),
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
        goal
    }

    fn share_inside(&self, piece: &Piece) -> f64 {
        piece.area_inside(self.figure.outline()) / piece.shape.area()
    }

    /// Searches for a solution that keeps the doubted pieces too: all, or else one after another.
    /// Returns whether it is proven that they cannot all stay.
    fn keep_more(
        &self,
        pieces: &[Piece],
        goal: &mut Vec<Piece>,
        kept: &mut Vec<usize>,
        doubtful: &[usize],
        effort: Effort<'_>,
    ) -> bool {
        let may_fit =
            |index: &usize| self.share_inside(&pieces[*index]) > 1.0 - self.reach / pieces[*index].shape.thickness();
        let fitting: Vec<usize> = doubtful.iter().copied().filter(may_fit).collect();
        let mut keep = |more: &[usize], steps: u64| {
            let pinned = [&kept[..], more].concat();
            let answer = solve_near(
                &self.figure,
                pieces,
                self.moves.into(),
                (&pinned, self.reach),
                effort.with_max_steps(steps),
            );
            if let Answer::Solved(solution) = &answer {
                (*goal, *kept) = (solution.clone(), pinned);
            }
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

    /// A piece whose place is free: one in the way, the largest that waits, or a kept one that lies
    /// a little off. Where no place is free, one to set aside.
    fn next_move(&self, pieces: &[Piece], plan: &Plan) -> Option<NextMove> {
        let is_off = |index: &usize| pieces[*index].polygon().deviation(&plan.goal[*index].polygon()) > self.slack;
        let mut waiting: Vec<usize> = (0..pieces.len()).filter(is_off).collect();
        waiting.sort_by_key(|index| {
            let (piece, pose) = (&pieces[*index], plan.goal[*index].pose);
            (
                !plan.in_the_way.contains(index),
                plan.kept.contains(index),
                -(piece.shape.area().round() as i64),
                Need::of(piece, pose) != Need::Move,
            )
        });
        let blocker = |index: usize| {
            let covers = |other: &usize| {
                let (place, piece) = (&plan.goal[index], &pieces[*other]);
                *other != index
                    && place.pose.position.is_within(place.shape.radius() + piece.shape.radius(), piece.pose.position)
                    && deepest_overlap(&[place.clone(), piece.clone()]) > self.slack
            };
            waiting.iter().copied().find(covers)
        };
        let placed = |piece: usize| NextMove { piece, pose: plan.goal[piece].pose, is_aside: false };
        let aside = |piece: usize| NextMove { piece, pose: self.aside(piece, pieces, &plan.goal), is_aside: true };
        let (misplaced, others) = waiting.split_at(waiting.partition_point(|index| plan.in_the_way.contains(index)));
        let free = |indices: &[usize]| indices.iter().copied().find(|&index| blocker(index).is_none()).map(placed);
        let is_near_figure = |index: &usize| pieces[*index].bounds().meets(bounds(&plan.goal).grown(self.reach));
        (free(misplaced).or_else(|| misplaced.iter().copied().find(is_near_figure).map(aside)))
            .or_else(|| free(others))
            .or_else(|| blocker(*waiting.first()?).map(aside))
    }

    /// The nearest pose that is clear of the figure and, if there is room, of every other piece.
    fn aside(&self, index: usize, pieces: &[Piece], goal: &[Piece]) -> Pose {
        const GRID_CELLS: u32 = 24;
        let (piece, figure) = (&pieces[index], bounds(goal).grown(2.0 * self.reach));
        let others = pieces.iter().enumerate().filter(|(other, _)| *other != index);
        let others: Vec<Bounds> = others.map(|(_, other)| other.bounds().grown(2.0 * self.reach)).collect();
        let pose_at = |cell: u32| {
            let share = |count: u32| (f64::from(count) + 0.5) / f64::from(GRID_CELLS);
            let offset = Point::new(
                self.board.size().x * share(cell % GRID_CELLS),
                self.board.size().y * share(cell / GRID_CELLS),
            );
            Pose { position: self.board.min + offset, ..piece.pose }
        };
        let cost = |pose: &Pose| {
            let area = piece.at(*pose).bounds();
            let crowding = others.iter().filter(|other| other.meets(area)).count();
            (figure.meets(area), crowding, pose.position.distance(piece.pose.position) as u64)
        };
        (0..GRID_CELLS * GRID_CELLS).map(pose_at).min_by_key(cost).unwrap_or(piece.pose)
    }
}

/// Whether a place suits a piece.
type PlaceFilter<'a> = &'a dyn Fn(&Piece, &Piece) -> bool;

/// The first thing that keeps a piece from its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Flip,
    Turn,
    Move,
}

impl Need {
    pub fn of(piece: &Piece, place: Pose) -> Self {
        if place.flipped != piece.pose.flipped {
            Self::Flip
        } else if signed_degrees(place.degrees - piece.pose.degrees).abs() > TURN_TOLERANCE {
            Self::Turn
        } else {
            Self::Move
        }
    }
}
