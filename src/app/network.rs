//! Requests to a server. The app writes each down, and the shell carries it out and puts the response with it.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::Message;
use crate::protocol::{API, Complaint};

/// Seconds after which what has failed is tried again.
pub const RETRY: f64 = 3.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Request {
    pub method: &'static str,
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
    #[serde(with = "serde_bytes")]
    pub body: Vec<u8>,
}

impl Request {
    pub fn with_json(self, body: &impl Serialize) -> Self {
        self.with("application/json", serde_json::to_vec(body).unwrap_or_default())
    }

    pub fn with(mut self, kind: &str, body: Vec<u8>) -> Self {
        self.headers.push(("Content-Type", kind.to_owned()));
        Self { body, ..self }
    }
}

/// A server, and the secret that is shown to it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub server: &'a str,
    pub secret: Option<&'a str>,
}

impl Line<'_> {
    pub fn request(self, method: &'static str, route: &str) -> Request {
        let headers = Vec::from_iter(self.secret.map(|secret| ("Authorization", format!("Bearer {secret}"))));
        Request { method, address: format!("{}{API}{route}", self.server), headers, body: Vec::new() }
    }
}

/// A status and a body; or why there is none.
pub type Response = Result<(u16, Vec<u8>), String>;

#[derive(Debug)]
pub struct Exchange {
    pub request: Request,
    response: OnceLock<Response>,
}

impl Exchange {
    pub fn answer(&self, response: Response) {
        let _ = self.response.set(response);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Unreachable(String),
    /// Something else has answered, such as a plain host or a network's login page.
    NoServer,
    Refused(u16, String),
}

impl Failure {
    /// Whether the same request may yet succeed.
    pub fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused(400 | 403..=405 | 409..=422, _))
    }

    /// Whether the server does not know the secret.
    pub fn is_stranger(&self) -> bool {
        matches!(self, Self::Refused(401, _))
    }
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Unreachable(cause) => Self::Unreachable(cause),
            Failure::NoServer => Self::NoServer,
            Failure::Refused(_, words) => Self::Worded(words),
        }
    }
}

pub fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|_| Failure::NoServer)
}

/// A request that is under way.
#[derive(Debug)]
pub struct Call(Arc<Exchange>);

impl Call {
    /// The body, once the response has come.
    pub fn outcome(&self) -> Option<Result<Vec<u8>, Failure>> {
        Some(match self.0.response.get()? {
            Err(cause) => Err(Failure::Unreachable(cause.clone())),
            Ok((204, _)) => Ok(Vec::new()),
            Ok((200 | 201, body)) if body.starts_with(b"{") || body.starts_with(b"PK") => Ok(body.clone()),
            Ok((status, body)) => Err(match parsed::<Complaint>(body) {
                Ok(complaint) => Failure::Refused(*status, complaint.message),
                Err(_) if *status >= 500 => Failure::Unreachable(format!("status {status}")),
                Err(other) => other,
            }),
        })
    }
}

/// The requests that the shell has yet to take.
#[derive(Default)]
pub struct Network(Vec<Arc<Exchange>>);

impl Network {
    pub fn send(&mut self, request: Request) -> Call {
        let exchange = Arc::new(Exchange { request, response: OnceLock::new() });
        self.0.push(Arc::clone(&exchange));
        Call(exchange)
    }

    pub fn take(&mut self) -> Vec<Arc<Exchange>> {
        std::mem::take(&mut self.0)
    }
}

/// One thing that is asked for again and again.
#[derive(Default)]
pub struct Poll {
    call: Option<Call>,
    due: f64,
    /// That of the last request.
    pub failure: Option<Failure>,
}

impl Poll {
    /// Asks if it is time, and returns an answer that has come. The next is due `period` seconds later.
    pub fn tick<T: DeserializeOwned>(
        &mut self,
        network: &mut Network,
        (now, period): (f64, f64),
        request: &dyn Fn() -> Request,
    ) -> Option<T> {
        let answer = self.body(network, now, period, request)?;
        parsed(&answer).map_err(|failure| self.failure = Some(failure)).ok()
    }

    fn body(&mut self, network: &mut Network, now: f64, period: f64, request: &dyn Fn() -> Request) -> Option<Vec<u8>> {
        if self.call.is_none() && now >= self.due {
            self.call = Some(network.send(request()));
        }
        let outcome = self.call.as_ref()?.outcome()?;
        (self.call, self.failure) = (None, outcome.as_ref().err().cloned());
        self.due = now
            + match &self.failure {
                None => period,
                Some(failure) if failure.is_passing() && !failure.is_stranger() => RETRY.max(period / 2.0),
                Some(_) => 20.0 * RETRY,
            };
        outcome.ok()
    }

    /// Asks anew at the next tick. An answer that is on its way may be out of date, and is dropped.
    pub fn hurry(&mut self) {
        (self.call, self.due) = (None, f64::NEG_INFINITY);
    }

    /// Seconds until it asks again.
    pub fn wait(&self, now: f64) -> Option<f64> {
        self.call.is_none().then_some((self.due - now).max(0.0))
    }
}
