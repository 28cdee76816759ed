//! The solver's work for the app, as jobs that a worker can run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::jobs::WorkerJob;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::game::{Guide, Plan, Situation};
use crate::library::daily;
use crate::model::{Piece, Puzzle};
use crate::solve::{Answer, Count, Remainder, Survey, Terms, solve_on};

/// Searches for a way to fill a figure with the pieces.
#[derive(Serialize, Deserialize)]
pub struct FillFigure {
    pub figure: Figure,
    pub pieces: Vec<Piece>,
    pub terms: Terms,
}

impl WorkerJob for FillFigure {
    type Output = Answer;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Answer {
        solve_on(&self.figure, &self.pieces, self.terms, effort)
    }
}

/// Works out how a player can go on from the pieces as they lie, for hints.
#[derive(Serialize, Deserialize)]
pub struct PlanHints {
    pub guide: Arc<Guide>,
    pub situation: Situation,
}

impl WorkerJob for PlanHints {
    type Output = Plan;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Plan {
        self.guide.plan(&self.situation, effort)
    }
}

/// Counts the solutions of a puzzle on its terms, and gives up after `max_steps` steps of the search.
#[derive(Serialize, Deserialize)]
pub struct CountSolutions {
    pub remainder: Remainder,
    pub max_steps: u64,
}

impl WorkerJob for CountSolutions {
    type Output = Count;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Count {
        self.remainder.count(effort.with_max_steps(self.max_steps))
    }
}

/// Lists the distinct solutions of a puzzle on its own terms, starting with the stored one.
#[derive(Serialize, Deserialize)]
pub struct ListWays {
    pub puzzle: Puzzle,
}

impl WorkerJob for ListWays {
    type Output = Vec<Vec<Piece>>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Vec<Vec<Piece>> {
        Survey::solutions_of(&self.puzzle, effort)
    }
}

/// Generates the daily puzzle of a day, which is counted from 1970.
#[derive(Serialize, Deserialize)]
pub struct MakeDaily {
    pub day: i64,
}

impl WorkerJob for MakeDaily {
    type Output = Option<Puzzle>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Option<Puzzle> {
        daily(self.day, effort)
    }
}
