//! Sends one member's results to the server, one at a time and in order.
//!
//! Nothing is stored about what has been sent. At each start the server says what it holds, and whatever else the
//! player's records have is sent. The server knows a win that comes twice by its receipt.

use std::collections::{HashSet, VecDeque};

use crate::app::jobs::{Job, Moment, Runner, finished};
use crate::app::network::{Endpoint, Failure, Network, PendingRequest, Poll, RETRY_SECONDS, Request};
use crate::app::roster::Played;
use crate::figure::ShapeKey;
use crate::game::{Attempt, Score, day_of};
use crate::protocol::{DAILY_DAYS, ErrorCode, Role, StoredProgress, receipt};
use crate::records::{Membership, Player};

/// The figures that the server accepts results for, and the receipts of the wins and figures that it has.
struct Inventory {
    shapes: HashSet<ShapeKey>,
    receipts: HashSet<String>,
}

/// Whose results are sent, and where to.
pub struct UploadContext<'a> {
    pub player: &'a Player,
    pub membership: &'a Membership,
    pub endpoint: &'a Endpoint,
}

#[derive(Default)]
pub struct Uploader {
    inventory_poll: Poll,
    inventory: Option<Inventory>,
    /// Reads the results that the server lacks from the player's records.
    reading: Option<Job<Vec<Played>>>,
    queue: VecDeque<Played>,
    sending: Option<(Played, PendingRequest)>,
    /// The time from which the next result may be sent, in seconds.
    due: f64,
    /// The wins and boards that the server has of the member from any device, until the player's records have taken
    /// them in.
    pub played_elsewhere: Option<StoredProgress>,
    /// Why the server has refused a win for good, until the player has been told.
    pub refusal: Option<Failure>,
    /// The server's last answer to a figure, until the pupil has been told.
    pub figure_answer: Option<FigureAnswer>,
}

/// The server's final answer to a figure that a pupil has handed in.
pub struct FigureAnswer {
    pub receipt: String,
    /// Why the server has not taken the figure, or `None` if it has.
    pub refusal: Option<Failure>,
}

impl Uploader {
    /// Makes the next tick ask again which figures the server accepts results for, and which results it has.
    pub fn ask_again(&mut self) {
        (self.inventory, self.played_elsewhere) = (None, None);
        self.inventory_poll.refresh();
    }

    /// Whether the server has said which results it has, and the player's records have taken them in.
    pub fn is_up_to_date(&self) -> bool {
        self.inventory.is_some() && self.played_elsewhere.is_none()
    }

    /// Whether every result that the server lacks has been sent.
    pub fn is_done(&self) -> bool {
        self.inventory.is_some() && self.reading.is_none() && self.sending.is_none() && self.queue.is_empty()
    }

    /// Why the request for the server's results has failed, if it has.
    pub fn failure(&self) -> Option<&Failure> {
        self.inventory_poll.failure.as_ref()
    }

    /// Queues a result, if a member with this `role` reports results of that kind. A board replaces any queued board of
    /// the same figure and level.
    pub fn add(&mut self, played: Played, role: Role) {
        match (&played, role) {
            (Played::Board(new), Role::Pupil) => self.queue.retain(
                |queued| !matches!(queued, Played::Board(old) if (old.shape, old.level) == (new.shape, new.level)),
            ),
            (Played::Win(_), _) | (Played::Figure(_), Role::Pupil) | (Played::Start(_), Role::Player) => {}
            _ => return,
        }
        self.queue.push_back(played);
    }

    pub fn tick(&mut self, context: &UploadContext<'_>, network: &mut Network, runner: &Runner, now: Moment) {
        if self.inventory.is_none() {
            let request = || context.endpoint.request("GET", "progress");
            let Some(held) = self.inventory_poll.tick::<StoredProgress>(network, now.seconds, RETRY_SECONDS, &request)
            else {
                return;
            };
            let receipts = held.receipts.iter().chain(&held.figure_receipts).cloned().collect();
            self.inventory = Some(Inventory { shapes: held.shapes.iter().copied().collect(), receipts });
            let (player, membership, on_server) = (context.player.clone(), context.membership.clone(), held.clone());
            self.reading = Some(runner.start(move |_| unsent(&player, &membership, &on_server)));
            self.played_elsewhere = Some(held);
        }
        for played in finished(&mut self.reading).unwrap_or_default().into_iter().rev() {
            self.queue.push_front(played);
        }
        if let Some(outcome) = self.sending.as_ref().and_then(|(_, request)| request.outcome())
            && let Some((played, _)) = self.sending.take()
        {
            self.take_outcome(played, outcome.err(), now.seconds);
        }
        while self.sending.is_none() && self.reading.is_none() && now.seconds >= self.due {
            let Some(played) = self.queue.pop_front() else { return };
            let request = self.request(&played, context, day_of(now.clock.date()));
            self.sending = request.map(|request| (played, network.send(request)));
        }
    }

    /// The request that uploads `played`, or `None` if the server has that result already or does not accept it.
    fn request(&self, played: &Played, context: &UploadContext<'_>, today: i64) -> Option<Request> {
        let (Inventory { shapes, receipts }, endpoint) = (self.inventory.as_ref()?, context.endpoint);
        let is_wanted = |win: &Score| match (context.membership.role, win.day) {
            (Role::Player, _) if !win.is_ranked => false,
            (Role::Player, Some(day)) => day >= today - DAILY_DAYS,
            _ => shapes.contains(&win.shape),
        };
        match played {
            Played::Win(win) if is_wanted(win) && !receipts.contains(&receipt(win)) => {
                Some(endpoint.post("scores", &Score { player: String::new(), ..win.clone() }))
            }
            Played::Board(board) if shapes.contains(&board.shape) => {
                Some(endpoint.request("PUT", "boards").with_json(board))
            }
            Played::Figure(figure) if !receipts.contains(&figure.receipt()) => Some(endpoint.post("figures", figure)),
            Played::Start(start)
                if ShapeKey::try_from(start.puzzle.0.clone()).ok().is_none_or(|shape| shapes.contains(&shape)) =>
            {
                Some(endpoint.post("starts", start))
            }
            _ => None,
        }
    }

    fn take_outcome(&mut self, played: Played, failure: Option<Failure>, now: f64) {
        match (failure, &played, &mut self.inventory) {
            (Some(failure), ..) if failure.is_temporary() => {
                self.queue.push_front(played);
                self.due = now + RETRY_SECONDS;
                if failure.is_stranger() {
                    self.ask_again();
                }
            }
            (None, Played::Win(win), Some(inventory)) => _ = inventory.receipts.insert(receipt(win)),
            (refusal, Played::Figure(figure), inventory) => {
                if let Some(inventory) = inventory.as_mut().filter(|_| refusal.is_none()) {
                    inventory.receipts.insert(figure.receipt());
                }
                // A server of an earlier release lacks the route.
                let is_old = refusal.as_ref().and_then(Failure::error) == Some(ErrorCode::Missing);
                let refusal = if is_old { Some(Failure::OldServer) } else { refusal };
                self.figure_answer = Some(FigureAnswer { receipt: figure.receipt(), refusal });
            }
            // A daily puzzle's leaderboard closes after some days, and the player need not be told of that.
            (Some(failure), Played::Win(_), _) if failure.error() != Some(ErrorCode::UnknownPuzzle) => {
                self.refusal = Some(failure);
            }
            _ => {}
        }
    }

    /// Seconds until the next request is due, or `None` if there is nothing to send or an answer is awaited.
    pub fn seconds_until_due(&self, now: f64) -> Option<f64> {
        match (&self.inventory, &self.sending, &self.reading) {
            (None, ..) => self.inventory_poll.seconds_until_due(now),
            (_, None, None) if !self.queue.is_empty() => Some((self.due - now).max(0.0)),
            _ => None,
        }
    }
}

/// The results in the player's records that the server does not hold: the wins, the oldest first, and then a pupil's
/// boards and figures.
fn unsent(player: &Player, membership: &Membership, held: &StoredProgress) -> Vec<Played> {
    let (is_pupil, mut wins) = (membership.role == Role::Pupil, player.wins(&mut Vec::new()));
    wins.retain(|win| is_pupil || win.when >= membership.since);
    wins.sort_by_key(|win| win.when);
    let is_held = |board: &Attempt| {
        held.boards
            .iter()
            .any(|other| (board.shape, board.level) == (other.shape, other.level) && !board.is_later_than(other))
    };
    let boards = held.shapes.iter().filter(|_| is_pupil).flat_map(|&shape| player.boards(shape));
    let mut figures = player.hand_ins(&membership.key);
    figures.retain(|figure| !held.figure_receipts.contains(&figure.receipt()));
    let results = wins.into_iter().map(Played::Win).chain(boards.filter(|board| !is_held(board)).map(Played::Board));
    results.chain(figures.into_iter().map(Played::Figure)).collect()
}
