//! Brings one member's results to the server, one at a time and in order.
//!
//! Nothing is stored about what has been sent. At each start the server says what it holds, and whatever else the
//! player's records have is sent; the server knows a win that comes twice by its receipt.

use std::collections::{HashSet, VecDeque};

use crate::app::jobs::{Job, Moment, Services, finished};
use crate::app::message::Message;
use crate::app::network::{Call, Failure, Line, Network, Poll, RETRY, Request};
use crate::app::roster::Played;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::game::{Attempt, Score, day_of};
use crate::protocol::{DAILY_DAYS, Held, Role, receipt};
use crate::records::{Membership, Player};

pub(super) fn line_of(membership: &Membership) -> Line<'_> {
    Line { server: &membership.server, secret: Some(&membership.secret) }
}

#[derive(Default)]
pub struct Courier {
    asking: Poll,
    /// The shapes that the server takes and the receipts that it has, once it has said.
    known: Option<(HashSet<ShapeKey>, HashSet<String>)>,
    reading: Option<Job<Vec<Played>>>,
    queue: VecDeque<Played>,
    sending: Option<(Played, Call)>,
    due: f64,
    has_warned: bool,
}

impl Courier {
    /// The class has other puzzles now.
    pub fn ask_again(&mut self) {
        self.known = None;
        self.asking.hurry();
    }

    pub fn is_informed(&self) -> bool {
        self.known.is_some()
    }

    pub fn add(&mut self, played: Played, role: Role) {
        match (&played, role) {
            (Played::Board(new), Role::Pupil) => self
                .queue
                .retain(|own| !matches!(own, Played::Board(old) if (old.shape, old.level) == (new.shape, new.level))),
            (Played::Win(_), _) | (Played::Start(_), Role::Player) => {}
            _ => return,
        }
        self.queue.push_back(played);
    }

    /// Returns what the server holds, when it has just said.
    pub fn tick(
        &mut self,
        (owner, membership): (&Player, &Membership),
        network: &mut Network,
        services: &Services,
        now: Moment,
    ) -> Option<Held> {
        let line = line_of(membership);
        if self.known.is_none() {
            let held: Held = self.asking.tick(network, (now.seconds, RETRY), &|| line.request("GET", "progress"))?;
            self.known = Some((held.shapes.iter().copied().collect(), held.receipts.iter().cloned().collect()));
            self.reading = Some(services.runner.start((owner.clone(), membership.clone(), held.clone()), unsent));
            return Some(held);
        }
        for played in finished(&mut self.reading).unwrap_or_default().into_iter().rev() {
            self.queue.push_front(played);
        }
        if let Some(outcome) = self.sending.as_ref().and_then(|(_, call)| call.outcome())
            && let Some((played, _)) = self.sending.take()
        {
            self.settle(played, outcome.err(), services, now.seconds);
        }
        while self.sending.is_none() && self.reading.is_none() && now.seconds >= self.due {
            let played = self.queue.pop_front()?;
            let request = self.request(&played, membership, day_of(now.clock.date()));
            self.sending = request.map(|request| (played, network.send(request)));
        }
        None
    }

    /// None for what the server has already, or has no business with.
    fn request(&self, played: &Played, membership: &Membership, today: i64) -> Option<Request> {
        let ((shapes, receipts), line) = (self.known.as_ref()?, line_of(membership));
        let is_wanted = |win: &Score| match (membership.role, win.day) {
            (Role::Player, _) if !win.is_ranked => false,
            (Role::Player, Some(day)) => day >= today - DAILY_DAYS,
            _ => shapes.contains(&win.shape),
        };
        match played {
            Played::Win(win) if is_wanted(win) && !receipts.contains(&receipt(win)) => {
                Some(line.request("POST", "scores").with_json(&Score { player: String::new(), ..win.clone() }))
            }
            Played::Board(board) if shapes.contains(&board.shape) => {
                Some(line.request("PUT", "boards").with_json(board))
            }
            Played::Start(start)
                if ShapeKey::try_from(start.puzzle.clone()).ok().is_none_or(|own| shapes.contains(&own)) =>
            {
                Some(line.request("POST", "starts").with_json(start))
            }
            _ => None,
        }
    }

    fn settle(&mut self, played: Played, failure: Option<Failure>, services: &Services, now: f64) {
        match (failure, &played, &mut self.known) {
            (Some(failure), ..) if failure.is_passing() => {
                self.queue.push_front(played);
                self.due = now + RETRY;
            }
            (None, Played::Win(win), Some((_, receipts))) => _ = receipts.insert(receipt(win)),
            // A puzzle may leave a pack while a result is on its way.
            (Some(Failure::Refused(status, words)), ..)
                if status != 404 && !std::mem::replace(&mut self.has_warned, true) =>
            {
                services.events.warn(Message::ResultRefused(words));
            }
            _ => {}
        }
    }

    /// Seconds until it has something to do without being woken.
    pub fn wait(&self, now: f64) -> Option<f64> {
        match (&self.known, &self.sending, &self.reading) {
            (None, ..) => self.asking.wait(now),
            (_, None, None) if !self.queue.is_empty() => Some((self.due - now).max(0.0)),
            _ => None,
        }
    }
}

/// What the player's records have beyond what the server holds, the oldest win first.
fn unsent((player, membership, held): (Player, Membership, Held), _effort: Effort<'_>) -> Vec<Played> {
    let (is_pupil, mut wins) = (membership.role == Role::Pupil, player.wins(&mut Vec::new()));
    wins.retain(|win| is_pupil || win.when >= membership.since);
    wins.sort_by_key(|win| win.when);
    let is_held = |own: &Attempt| {
        held.boards
            .iter()
            .any(|other| (own.shape, own.level) == (other.shape, other.level) && !own.is_later_than(other))
    };
    let boards = held.shapes.iter().filter(|_| is_pupil).flat_map(|&shape| player.boards(shape));
    wins.into_iter().map(Played::Win).chain(boards.filter(|own| !is_held(own)).map(Played::Board)).collect()
}
