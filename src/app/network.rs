//! Requests to a server. The app queues each as an [`Exchange`], and the shell carries it out and stores the response
//! there.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::Message;
use crate::language::tr;
use crate::protocol::{API, Challenge, ErrorCode, Proof, RefusalBody, Secret, ServerId};

/// Seconds after which a request that has failed for a temporary reason is sent again.
pub const RETRY_SECONDS: f64 = 3.0;
/// Seconds after which a poll asks again once the server has refused it, or has not known its secret.
const REFUSED_RETRY_SECONDS: f64 = 60.0;

/// A server's address, and the secret that authenticates requests to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    /// The server's base address, which ends in `/`.
    pub address: String,
    pub secret: Option<Secret>,
}

impl Endpoint {
    pub fn anonymous(address: &str) -> Self {
        Self { address: address.to_owned(), secret: None }
    }

    pub fn request(&self, method: &'static str, route: &str) -> Request {
        let bearer = self.secret.as_ref().map(|secret| ("Authorization", format!("Bearer {}", secret.as_str())));
        let address = format!("{}{API}{route}", self.address);
        Request { method, address, headers: Vec::from_iter(bearer), body: Vec::new(), endpoint: self.clone() }
    }

    pub fn post(&self, route: &str, body: &impl Serialize) -> Request {
        self.request("POST", route).with_json(body)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    pub method: &'static str,
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Bytes"))]
    pub body: Vec<u8>,
    #[serde(skip)]
    endpoint: Endpoint,
}

impl Request {
    pub fn with_json(self, body: &impl Serialize) -> Self {
        self.with("application/json", serde_json::to_vec(body).unwrap_or_default())
    }

    pub fn with(mut self, content_type: &str, body: Vec<u8>) -> Self {
        self.headers.push(("Content-Type", content_type.to_owned()));
        Self { body, ..self }
    }
}

/// An HTTP status and a body, or else the reason why no response has come.
pub type Response = Result<(u16, Vec<u8>), String>;

/// A request, and a slot in which the shell puts its outcome.
#[derive(Debug)]
pub struct Exchange {
    pub request: Request,
    outcome: OnceLock<Result<Vec<u8>, Failure>>,
}

impl Exchange {
    pub fn answer(&self, response: Response) {
        let _ = self.outcome.set(match response {
            Err(cause) => Err(Failure::Unreachable(cause)),
            Ok((204, _)) => Ok(Vec::new()),
            Ok((200 | 201, body)) if body.starts_with(b"{") || body.starts_with(b"PK") => Ok(body),
            Ok((status, body)) => Err(match parsed::<RefusalBody>(&body) {
                Ok(refusal) => Failure::Refused(status, refusal),
                Err(_) if status >= 500 => Failure::Unreachable(tr!("msg-server-status", code = status.to_string())),
                Err(other) => other,
            }),
        });
    }
}

/// Why a request has failed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Unreachable(String),
    /// Something other than a Tangram server has answered, such as a plain web host or a network's login page.
    NoServer,
    /// The server runs a release that is too old to prove who it is, or to look a code up.
    OldServer,
    /// The server has refused the request, with this HTTP status and this explanation.
    Refused(u16, RefusalBody),
}

impl Failure {
    /// Whether the same request may yet succeed.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused(400 | 403..=405 | 409..=422, _))
    }

    /// The server's code for why it has refused the request, such as `name-taken`.
    pub fn error(&self) -> Option<ErrorCode> {
        if let Self::Refused(_, refusal) = self { Some(refusal.error) } else { None }
    }

    /// Whether the request was refused because its secret is unknown, whichever server has answered.
    pub fn is_stranger(&self) -> bool {
        self.error() == Some(ErrorCode::Stranger)
    }

    /// Whether the secret is unknown to `server` itself, and not merely to another server that now has its address.
    pub fn is_stranger_at(&self, server: Option<&ServerId>) -> bool {
        let is_from_server = matches!(self, Self::Refused(_, refusal) if refusal.server.as_ref() == server);
        self.is_stranger() && server.is_some() && is_from_server
    }
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Unreachable(cause) => Self::Unreachable(cause),
            Failure::NoServer => Self::NoServer,
            Failure::OldServer => Self::OldServer,
            Failure::Refused(_, body) => body.refusal().map_or(Self::ServerSays(body.message), Self::Refused),
        }
    }
}

/// Parses a response's JSON `body`. A body that cannot be parsed is taken to mean that no Tangram server has answered.
pub fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|_| Failure::NoServer)
}

/// A request that is under way.
#[derive(Debug)]
pub struct PendingRequest(Arc<Exchange>);

impl PendingRequest {
    /// The response's body or the failure, or `None` while the request is still under way.
    pub fn outcome(&self) -> Option<Result<Vec<u8>, Failure>> {
        self.0.outcome.get().cloned()
    }
}

/// A request with a secret, which is held back until the server has proved that it issued the secret.
struct GuardedRequest {
    exchange: Arc<Exchange>,
    challenge: PendingRequest,
    expected: Proof,
}

/// The queue of the requests that the shell has yet to carry out.
pub struct Network {
    outgoing: Vec<Arc<Exchange>>,
    guarded: Vec<GuardedRequest>,
    /// The number that the next challenge is made from, or `None` if servers are not asked for proof.
    challenge_counter: Option<u64>,
}

impl Network {
    /// Makes a queue that asks servers for no proof, as suits a browser: whoever answers at its site has supplied the
    /// page, and could read the secrets anyway.
    pub fn trusting() -> Self {
        Self { outgoing: Vec::new(), guarded: Vec::new(), challenge_counter: None }
    }

    /// Makes a queue that holds back every request with a secret until the server has proved that it knows the secret's
    /// hash. A desktop needs this, since it may move to a network where someone else has the server's address.
    pub fn asking_for_proof(seed: u64) -> Self {
        Self { challenge_counter: Some(seed), ..Self::trusting() }
    }

    pub fn send(&mut self, request: Request) -> PendingRequest {
        let exchange = Arc::new(Exchange { request, outcome: OnceLock::new() });
        let Endpoint { address, secret } = &exchange.request.endpoint;
        if let Some((secret, counter)) = secret.as_ref().zip(self.challenge_counter) {
            self.challenge_counter = Some(counter.wrapping_add(1));
            // Only someone who has the secret could foresee the challenge.
            let challenge = Proof::of(&format!("{counter} {}", secret.as_str()), &secret.hash()).proof;
            let (expected, fingerprint) = (Proof::of(&challenge, &secret.hash()), secret.fingerprint());
            let challenge =
                self.send(Endpoint::anonymous(address).post("proof", &Challenge { fingerprint, challenge }));
            self.guarded.push(GuardedRequest { exchange: Arc::clone(&exchange), challenge, expected });
        } else {
            self.outgoing.push(Arc::clone(&exchange));
        }
        PendingRequest(exchange)
    }

    /// Releases the held requests whose server has given the right proof, and fails those whose challenge has ended
    /// otherwise.
    pub fn check_proofs(&mut self) {
        self.guarded.retain(|GuardedRequest { exchange, challenge, expected }| {
            let Some(outcome) = challenge.outcome() else { return true };
            let failure = match outcome.and_then(|body| parsed::<Proof>(&body)) {
                Ok(proof) if proof == *expected => {
                    self.outgoing.push(Arc::clone(exchange));
                    return false;
                }
                Err(failure) if failure.is_temporary() => failure,
                Err(failure) if failure.error() == Some(ErrorCode::Missing) => Failure::OldServer,
                _ => Failure::NoServer,
            };
            let _ = exchange.outcome.set(Err(failure));
            false
        });
    }

    pub fn take(&mut self) -> Vec<Arc<Exchange>> {
        std::mem::take(&mut self.outgoing)
    }
}

/// A request that is repeated at intervals.
#[derive(Default)]
pub struct Poll {
    pending: Option<PendingRequest>,
    /// The time at which the next request is to be sent, in seconds.
    due: f64,
    /// Why the last request failed.
    pub failure: Option<Failure>,
}

impl Poll {
    /// Sends `request` if it is due, and returns the parsed answer once one has come. After a success, the next request
    /// is due in `period` seconds.
    pub fn tick<T: DeserializeOwned>(
        &mut self,
        network: &mut Network,
        now: f64,
        period: f64,
        request: &dyn Fn() -> Request,
    ) -> Option<T> {
        let answer = self.tick_unparsed(network, now, period, request)?;
        parsed(&answer).map_err(|failure| self.failure = Some(failure)).ok()
    }

    /// Polls as [`Self::tick`] does, but returns the answer's body without parsing it.
    pub fn tick_unparsed(
        &mut self,
        network: &mut Network,
        now: f64,
        period: f64,
        request: &dyn Fn() -> Request,
    ) -> Option<Vec<u8>> {
        if self.pending.is_none() && now >= self.due {
            self.pending = Some(network.send(request()));
        }
        let outcome = self.pending.as_ref()?.outcome()?;
        (self.pending, self.failure) = (None, outcome.as_ref().err().cloned());
        self.due = now
            + match &self.failure {
                None => period,
                Some(failure) if failure.error() == Some(ErrorCode::Waiting) => period,
                Some(failure) if failure.is_temporary() && !failure.is_stranger() => RETRY_SECONDS.max(period / 2.0),
                Some(_) => REFUSED_RETRY_SECONDS,
            };
        outcome.ok()
    }

    /// Makes the next tick send a new request. An answer that is on its way may be out of date, and is dropped.
    pub fn refresh(&mut self) {
        (self.pending, self.due) = (None, f64::NEG_INFINITY);
    }

    /// Seconds until the next request is sent, or `None` while one is under way.
    pub fn seconds_until_due(&self, now: f64) -> Option<f64> {
        self.pending.is_none().then_some((self.due - now).max(0.0))
    }
}
