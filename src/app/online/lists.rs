//! Lists that are polled while they are on the screen: a leaderboard, a class's devices, and the operator's overview.

use std::collections::HashMap;
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::app::network::{Endpoint, Failure, Network, Poll, Request};
use crate::format::code;
use crate::model::Puzzle;
use crate::protocol::{Overview, Submission};

/// Seconds from one request for a list to the next.
const POLL_SECONDS: f64 = 4.0;

/// The latest answer to a request that is made again and again.
pub struct LiveList<T> {
    request: Option<Request>,
    poll: Poll,
    latest: Option<Arc<T>>,
}

impl<T> Default for LiveList<T> {
    fn default() -> Self {
        Self { request: None, poll: Poll::default(), latest: None }
    }
}

impl<T: DeserializeOwned> LiveList<T> {
    /// The server's latest answer, or `None` until the first has come.
    pub fn latest(&self) -> Option<&Arc<T>> {
        self.latest.as_ref()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.poll.failure.as_ref()
    }

    pub(super) fn refresh(&mut self) {
        self.poll.refresh();
    }

    /// Polls the server with `request`, and returns the seconds until the next poll. If `request` differs from the last
    /// one, the list is emptied first; `None` stops the polling.
    pub(super) fn tick(&mut self, request: Option<Request>, network: &mut Network, now: f64) -> Option<f64> {
        if self.request != request {
            *self = Self { request, ..Self::default() };
        }
        let request = self.request.as_ref()?;
        self.latest =
            self.poll.tick(network, now, POLL_SECONDS, &|| request.clone()).map(Arc::new).or(self.latest.take());
        self.poll.seconds_until_due(now)
    }
}

/// The operator's overview of a server, and the search that narrows it.
#[derive(Default)]
pub struct Moderation {
    pub(super) list: LiveList<Overview>,
    /// The text that the operator has typed to narrow the lists.
    pub search: String,
    /// The server's latest overview. It stays on show while the answer to another search is on its way.
    pub overview: Option<Arc<Overview>>,
    /// The puzzles of the overview, by their ids.
    puzzles: HashMap<i64, Arc<Puzzle>>,
}

impl Moderation {
    pub fn puzzle(&self, id: i64) -> Option<&Arc<Puzzle>> {
        self.puzzles.get(&id)
    }

    /// Polls for the overview, and returns the seconds until the next poll. `operator` is `None` while the operator's
    /// page is not on the screen.
    pub(super) fn tick(&mut self, operator: Option<Endpoint>, network: &mut Network, now: f64) -> Option<f64> {
        let route = || format!("moderation?find={}", utf8_percent_encode(&self.search, NON_ALPHANUMERIC));
        let wait = self.list.tick(operator.map(|operator| operator.request("GET", &route())), network, now);
        let is_new = |latest: &&Arc<Overview>| self.overview.as_ref().is_none_or(|shown| !Arc::ptr_eq(shown, latest));
        if let Some(overview) = self.list.latest().filter(is_new).cloned() {
            let read = |Submission { id, code, .. }: &Submission| {
                Some((*id, self.puzzle(*id).cloned().or_else(|| code::read(code).ok().map(Arc::new))?))
            };
            self.puzzles = overview.puzzles.iter().filter_map(read).collect();
            self.overview = Some(overview);
        }
        wait
    }
}
