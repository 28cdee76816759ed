//! The solver's work for the app, as functions that a job can be named by.

use std::sync::Arc;

use crate::effort::Effort;
use crate::figure::Figure;
use crate::game::{Guide, Plan, Situation, daily};
use crate::library::shipped_tans;
use crate::model::{Moves, Piece, Puzzle};
use crate::solve::{Answer, Count, Terms, count, solve_on};

pub fn fill((figure, pieces, terms): (Figure, Vec<Piece>, Terms), effort: Effort<'_>) -> Answer {
    solve_on(&figure, &pieces, terms, effort)
}

pub fn plan((guide, situation): (Arc<Guide>, Situation), effort: Effort<'_>) -> Plan {
    guide.plan(&situation, effort)
}

pub fn count_solutions((pieces, moves, most_steps): (Vec<Piece>, Moves, u64), effort: Effort<'_>) -> Count {
    count(&pieces, moves, effort.at_most(most_steps))
}

pub fn make_daily(day: i64, effort: Effort<'_>) -> Option<Puzzle> {
    daily(day, &shipped_tans(), effort)
}
