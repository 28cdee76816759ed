//! What a server has told a teacher of a class's work so far. Only the changes are fetched.

use std::collections::HashMap;

use crate::app::network::{Endpoint, Failure, Network, Poll};
use crate::game::PupilWork;
use crate::protocol::{Changes, MemberId};

/// Seconds between two requests for a class's new wins and boards.
const POLL_SECONDS: f64 = 1.5;

#[derive(Default)]
pub struct Feed {
    poll: Poll,
    /// The server's revision of the class's work that the feed has caught up with.
    revision: i64,
    /// The revision of the class's gallery, as the server last gave it.
    pub gallery_revision: i64,
    work_by_pupil: HashMap<MemberId, PupilWork>,
    /// Whether the feed has caught up with the server, so that no more changes wait to be fetched.
    is_complete: bool,
    has_changed: bool,
}

impl Feed {
    pub fn failure(&self) -> Option<&Failure> {
        self.poll.failure.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Returns whether any work has arrived since the last call.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn work(&mut self, pupil: MemberId) -> &PupilWork {
        self.work_by_pupil.entry(pupil).or_default()
    }

    /// Asks the server for changes when that is due, and takes in its answer. Returns the seconds until the next
    /// request.
    pub fn tick(&mut self, teacher: &Endpoint, network: &mut Network, now: f64) -> Option<f64> {
        let request = || teacher.request("GET", &format!("class/work?since={}", self.revision));
        match self.poll.tick::<Changes>(network, now, POLL_SECONDS, &request) {
            // The server has been restored from a backup, so everything is fetched again.
            Some(changes) if changes.revision < self.revision => *self = Self::default(),
            Some(Changes { revision, has_more, wins, boards, gallery_revision }) => {
                self.gallery_revision = gallery_revision;
                self.has_changed |= std::mem::replace(&mut self.revision, revision) != revision;
                self.is_complete = !has_more;
                for (pupil, win) in wins {
                    self.work_by_pupil.entry(pupil).or_default().add_win(win);
                }
                for (pupil, board) in boards {
                    self.work_by_pupil.entry(pupil).or_default().add_board(board);
                }
                if has_more {
                    self.poll.refresh();
                }
            }
            None => {}
        }
        self.poll.seconds_until_due(now)
    }
}
