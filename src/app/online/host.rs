//! The server that is on offer: a browser's own site, or the one that the user has named.

use crate::app::network::{Endpoint, Failure, Network, Poll};
use crate::library::Site;
use crate::protocol::Health;

/// Seconds from one look for newly published puzzles to the next.
const HEALTH_POLL_SECONDS: f64 = 60.0;

pub struct Host {
    pub site: Site,
    /// None until a server has answered.
    pub health: Option<Health>,
    poll: Poll,
    /// False once it has been found to be no public server.
    is_polling: bool,
}

impl Host {
    pub(super) fn at(site: &Site) -> Self {
        Self { site: site.folder(), health: None, poll: Poll::default(), is_polling: true }
    }

    /// An address that is typed with a port and no scheme is some computer nearby, which has no https.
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

    /// A site with no server, or a server for classes only, is asked just once, and again when it is hurried.
    /// Returns the seconds until it asks again.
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
