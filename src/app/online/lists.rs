//! Lists that are kept up while they are on show: a leaderboard, and what the operator looks after.

use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::app::network::{Failure, Line, Network, Poll, Request};
use crate::format::code;
use crate::model::{Level, Puzzle};
use crate::protocol::{Overview, Row, Standings};

/// Seconds.
const PERIOD: f64 = 4.0;

#[derive(Default)]
struct Watch {
    of: Option<Request>,
    poll: Poll,
}

impl Watch {
    /// Returns whether it is another list than before.
    fn aim(&mut self, request: Request) -> bool {
        let is_other = self.of.as_ref() != Some(&request);
        if is_other {
            *self = Self { of: Some(request), poll: Poll::default() };
        }
        is_other
    }

    fn tick<T: DeserializeOwned>(&mut self, network: &mut Network, now: f64) -> Option<T> {
        let request = self.of.as_ref()?;
        self.poll.tick(network, (now, PERIOD), &|| request.clone())
    }
}

#[derive(Default)]
pub struct Leaderboard {
    watch: Watch,
    /// None until they have come.
    pub rows: Option<Vec<Row>>,
}

impl Leaderboard {
    pub fn failure(&self) -> Option<&Failure> {
        self.watch.poll.failure.as_ref()
    }

    pub(super) fn tick(
        &mut self,
        line: Line<'_>,
        (puzzle, level): (&str, Level),
        network: &mut Network,
        now: f64,
    ) -> Option<f64> {
        if self.watch.aim(line.request("GET", &format!("leaderboards/{puzzle}/{}", level.key()))) {
            self.rows = None;
        }
        self.rows = self.watch.tick(network, now).map(|own: Standings| own.rows).or(self.rows.take());
        self.watch.poll.wait(now)
    }
}

#[derive(Default)]
pub struct Moderation {
    watch: Watch,
    /// What the lists are narrowed to.
    pub search: String,
    pub overview: Option<Arc<Overview>>,
    /// Those of the overview, each with its id.
    puzzles: Vec<(i64, Arc<Puzzle>)>,
}

impl Moderation {
    pub fn puzzle(&self, id: i64) -> Option<&Arc<Puzzle>> {
        self.puzzles.iter().find(|own| own.0 == id).map(|(_, puzzle)| puzzle)
    }

    pub(super) fn hurry(&mut self) {
        self.watch.poll.hurry();
    }

    pub(super) fn tick(&mut self, line: Line<'_>, network: &mut Network, now: f64) -> Option<f64> {
        let words = utf8_percent_encode(&self.search, NON_ALPHANUMERIC);
        self.watch.aim(line.request("GET", &format!("moderation?find={words}")));
        if let Some(overview) = self.watch.tick::<Overview>(network, now) {
            let puzzles = overview.puzzles.iter().filter_map(|own| {
                Some((own.id, self.puzzle(own.id).cloned().or_else(|| code::read(&own.code).ok().map(Arc::new))?))
            });
            self.puzzles = puzzles.collect();
            self.overview = Some(Arc::new(overview));
        }
        self.watch.poll.wait(now)
    }
}
