//! The host: the server that the app offers to sign in to, which is a browser's own site or the one that the user has
//! named.

use crate::app::network::{Endpoint, Failure, Network, Poll};
use crate::library::Site;
use crate::protocol::Health;

/// Seconds between requests for a public server's health, which tells of newly published puzzles.
const HEALTH_POLL_SECONDS: f64 = 60.0;

pub struct Host {
    pub site: Site,
    /// What the server last said about itself, or `None` until it has answered.
    pub health: Option<Health>,
    poll: Poll,
    /// Whether the server's health is still being polled. Polling stops once the site is known to be no public server.
    is_polling: bool,
}

impl Host {
    pub(super) fn at(site: &Site) -> Self {
        Self { site: site.folder(), health: None, poll: Poll::default(), is_polling: true }
    }

    /// Makes a host from a typed address. One with a port and no scheme is taken for a computer nearby, and gets
    /// `http`.
    pub(super) fn typed(text: &str) -> Option<Self> {
        let is_nearby = !text.contains("://") && text.split('/').next()?.contains(':');
        Site::read(&if is_nearby { format!("http://{}", text.trim()) } else { text.to_owned() }).as_ref().map(Self::at)
    }

    pub(super) fn endpoint(&self) -> Endpoint {
        Endpoint::anonymous(self.site.as_str())
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.poll.failure.as_ref()
    }

    pub fn is_public(&self) -> bool {
        self.health.as_ref().is_some_and(|health| health.is_public)
    }

    pub(super) fn refresh(&mut self) {
        self.poll.refresh();
        self.is_polling = true;
    }

    /// Polls the server's health, and returns the seconds until the next request. A site with no server, or a server
    /// for classes only, is asked just once, and again after [`Self::refresh`].
    pub(super) fn tick(&mut self, network: &mut Network, now: f64) -> Option<f64> {
        if self.is_polling {
            let endpoint = self.endpoint();
            let answer = self.poll.tick(network, now, HEALTH_POLL_SECONDS, &|| endpoint.request("GET", "health"));
            self.health = answer.or(self.health.take());
        }
        let wait = self.poll.seconds_until_due(now)?;
        if wait > 0.0 && !self.is_public() && !matches!(self.failure(), Some(Failure::Unreachable(_))) {
            self.is_polling = false;
        }
        self.is_polling.then_some(wait)
    }
}
