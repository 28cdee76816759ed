//! The difficulty that suits a player, worked out from how their puzzles have gone.

use std::collections::HashSet;

use super::{Progress, Score};
use crate::model::Level;

const TOP_RATING: u8 = 5;
/// The aim is counted in steps, of which this many make one rating.
const STEPS_PER_RATING: i32 = 4;
/// A win on Easy is quick if it takes at most this long, and [`QUICK_SECONDS_PER_RATING`] more for each rating.
const QUICK_SECONDS: f64 = 60.0;
const QUICK_SECONDS_PER_RATING: f64 = 30.0;
/// A win is a struggle if it takes this many times as long as a quick one may.
const STRUGGLE_FACTOR: f64 = 3.0;
/// How many unaided wins, at most one rating lower, make up for a figure that was given up.
const WINS_PER_GIVING_UP: usize = 3;
/// How many quick wins in a row show that a player at the top rating has outgrown their level.
const QUICK_WINS_TO_OUTGROW: usize = 4;

/// How a win went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ease {
    Quick,
    Steady,
    /// The win took long, or one hint.
    Laboured,
    /// The win took several hints.
    Helped,
}

impl Ease {
    fn of(score: &Score, rating: u8) -> Self {
        let level_factor = 1.0 + 0.5 * f64::from(score.level as u8);
        let quick = (QUICK_SECONDS + QUICK_SECONDS_PER_RATING * f64::from(rating)) * level_factor;
        match score.hints {
            0 if score.seconds <= quick => Self::Quick,
            0 if score.seconds <= STRUGGLE_FACTOR * quick => Self::Steady,
            0 | 1 => Self::Laboured,
            _ => Self::Helped,
        }
    }

    /// The steps by which such a win moves the aim.
    fn steps(self) -> i32 {
        match self {
            Self::Quick => 2,
            Self::Steady => 1,
            Self::Laboured => -2,
            Self::Helped => -4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The rating, from 1 to 5, that the player's next puzzle should have.
    pub aim: u8,
    /// Whether the last two wins were quick, so that a puzzle below the aim would be dull.
    pub is_cruising: bool,
    /// The level that has become too easy for the player even at the top rating, if any has.
    pub outgrown: Option<Level>,
}

impl Pace {
    /// `given_up` has the rating of each figure that the player has given up and not solved since.
    pub fn of(progress: &Progress, given_up: &[u8]) -> Self {
        let (mut steps, mut seen, mut wins) = (STEPS_PER_RATING, HashSet::new(), Vec::new());
        // Only a figure's first win counts, since a later one may come from memory.
        for score in progress.scores().iter().filter(|score| seen.insert(score.shape)) {
            let Some(rating) = score.rating else { continue };
            let (ease, rated) = (Ease::of(score, rating), STEPS_PER_RATING * i32::from(rating.min(TOP_RATING)));
            if ease.steps() < 0 {
                steps = (steps + ease.steps()).max(STEPS_PER_RATING);
            } else if progress.standing(Some(score.shape)).has_had_help(score.level) {
                // A win with piece lines or with coloured places shows nothing about the figure's difficulty.
                continue;
            } else {
                // A win vouches for one rating more than its own, so easy wins alone never lead to hard puzzles.
                let raised = steps.max(rated - STEPS_PER_RATING) + ease.steps();
                steps =
                    steps.max(raised.min(rated + STEPS_PER_RATING).min(STEPS_PER_RATING * i32::from(TOP_RATING) + 2));
            }
            wins.push((rating, ease, score.level));
        }
        // Giving up is stored without a date, so it is weighed against the wins and has no place among them.
        let is_beyond = |rating: u8| {
            let made_up = wins.iter().filter(|&&(won, ease, _)| won >= rating - 1 && ease.steps() > 0).count();
            made_up < given_up.iter().filter(|&&other| other == rating).map(|_| WINS_PER_GIVING_UP).sum::<usize>()
        };
        let earned = (steps / STEPS_PER_RATING) as u8;
        let aim = (1..earned).find(|&rating| is_beyond(rating + 1)).unwrap_or(earned);
        let outgrown = wins.last_chunk::<QUICK_WINS_TO_OUTGROW>().filter(|_| aim == TOP_RATING).and_then(|latest| {
            let (.., level) = latest[0];
            latest.iter().all(|&(_, ease, other)| (ease, other) == (Ease::Quick, level)).then_some(level)
        });
        let is_cruising = matches!(wins[..], [.., (_, Ease::Quick, _), (_, Ease::Quick, _)]);
        Self { aim, is_cruising, outgrown }
    }
}
