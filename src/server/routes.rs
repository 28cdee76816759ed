//! Every route of the API: who may call it, what it takes, and what it costs.

use axum::http::Method;

use super::call::{Call, HttpResult};
use super::handlers::{
    audiences, classes, codes, devices, export, gallery, leaderboards, members, moderation, packs, published, pupils,
    requests, scores, work,
};
use super::limits::{MAX_FORM_BYTES, MAX_LIST_BYTES, MAX_PACK_BYTES, MAX_PUZZLE_BYTES};
use crate::protocol::Role;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    /// The roles that may call the route. An empty list means that anyone may, even without a secret.
    pub roles: &'static [Role],
    /// Whether the route works only on a server started with `--public`.
    pub needs_public_server: bool,
    /// Whether the route serves to deliver results, so that even a signed-out device may call it.
    pub is_delivery: bool,
    pub body: BodyFormat,
    pub cost: Cost,
    pub handler: fn(&Call) -> HttpResult,
}

/// The kind of request body that a route takes, with its largest size in bytes.
#[derive(Clone, Copy, Debug)]
pub enum BodyFormat {
    Nothing,
    Json(usize),
    File(usize),
}

/// How costly a route is, which decides the rate limit that applies to it besides the limit on all requests.
#[derive(Clone, Copy, Debug)]
pub enum Cost {
    Light,
    /// The route takes a code or a fingerprint, which could be a guess. For callers without a secret, the handler does
    /// the rate limiting, once it has looked that up.
    Guess,
    /// The route makes a leaderboard player, and counts against the address's rate for those.
    NewPlayer,
    /// The route moves much data, and counts against the device's `bulk` rate.
    Bulk,
    /// The route counts against the device's `bulk` rate, and the server runs only one such request at a time.
    Heavy,
}

const ANYONE: &[Role] = &[];
const MEMBERS: &[Role] = &[Role::Pupil, Role::Teacher, Role::Player, Role::Operator];
const PUPIL: &[Role] = &[Role::Pupil];
const TEACHER: &[Role] = &[Role::Teacher];
const PLAYER: &[Role] = &[Role::Player];
const OPERATOR: &[Role] = &[Role::Operator];
const CLASS_MEMBERS: &[Role] = &[Role::Pupil, Role::Teacher];
const KEY_HOLDERS: &[Role] = &[Role::Teacher, Role::Operator];
const SOLVERS: &[Role] = &[Role::Pupil, Role::Player];

const FORM: BodyFormat = BodyFormat::Json(MAX_FORM_BYTES);
const LIST: BodyFormat = BodyFormat::Json(MAX_LIST_BYTES);
const PIECES: BodyFormat = BodyFormat::Json(MAX_PUZZLE_BYTES);

pub static ROUTES: [Route; 53] = [
    route(Method::GET, "health", ANYONE, published::health),
    route(Method::POST, "classes", ANYONE, classes::create).taking(FORM),
    route(Method::POST, "proof", ANYONE, devices::prove).taking(FORM).costing(Cost::Guess),
    route(Method::POST, "lookup", ANYONE, codes::look_up).taking(FORM).costing(Cost::Guess),
    route(Method::POST, "join", ANYONE, codes::join).taking(FORM).costing(Cost::Guess),
    route(Method::POST, "requests", ANYONE, requests::ask).taking(FORM).costing(Cost::Guess),
    route(Method::DELETE, "requests/{fingerprint}", ANYONE, requests::take_back),
    route(Method::POST, "players", ANYONE, members::add_player).taking(FORM).costing(Cost::NewPlayer).public(),
    route(Method::GET, "me", MEMBERS, members::describe),
    route(Method::DELETE, "me", PLAYER, members::leave),
    route(Method::POST, "key", KEY_HOLDERS, classes::renew_key),
    route(Method::POST, "key/code", KEY_HOLDERS, classes::key_code),
    route(Method::DELETE, "device", PUPIL, devices::forget).delivering(),
    route(Method::GET, "progress", SOLVERS, scores::progress).costing(Cost::Bulk).delivering(),
    route(Method::POST, "scores", SOLVERS, scores::add).taking(PIECES).delivering(),
    route(Method::PUT, "boards", PUPIL, work::put_board).taking(PIECES).delivering(),
    route(Method::POST, "figures", PUPIL, gallery::hand_in).taking(PIECES).costing(Cost::Bulk).delivering(),
    route(Method::PATCH, "class", TEACHER, classes::change).taking(FORM),
    route(Method::DELETE, "class", TEACHER, classes::delete),
    route(Method::PUT, "class/language", TEACHER, classes::set_language).taking(FORM),
    route(Method::POST, "class/code", TEACHER, classes::renew_code),
    route(Method::GET, "class/work", TEACHER, work::changes),
    route(Method::GET, "class/export", TEACHER, export::export).costing(Cost::Heavy),
    route(Method::POST, "class/packs", TEACHER, packs::assign)
        .taking(BodyFormat::File(MAX_PACK_BYTES))
        .costing(Cost::Heavy),
    route(Method::GET, "class/packs/{id}", CLASS_MEMBERS, packs::fetch).costing(Cost::Bulk),
    route(Method::DELETE, "class/packs/{id}", TEACHER, packs::withdraw),
    route(Method::PUT, "class/packs/{id}/audience", TEACHER, audiences::set).taking(LIST),
    route(Method::GET, "class/figures", TEACHER, gallery::list),
    route(Method::DELETE, "class/figures/{id}", TEACHER, gallery::remove),
    route(Method::POST, "class/pupils", TEACHER, pupils::add).taking(LIST).costing(Cost::Bulk),
    route(Method::PATCH, "class/pupils/{id}", TEACHER, pupils::rename).taking(FORM),
    route(Method::DELETE, "class/pupils/{id}", TEACHER, pupils::remove),
    route(Method::POST, "class/pupils/{id}/code", TEACHER, pupils::code),
    route(Method::POST, "class/removals", TEACHER, pupils::remove_many).taking(LIST),
    route(Method::POST, "class/merges", TEACHER, pupils::merge).taking(FORM).costing(Cost::Bulk),
    route(Method::POST, "class/cards", TEACHER, pupils::cards).taking(LIST).costing(Cost::Bulk),
    route(Method::POST, "class/voidings", TEACHER, pupils::void_cards).taking(LIST).costing(Cost::Bulk),
    route(Method::POST, "class/admissions", TEACHER, requests::admit).taking(LIST),
    route(Method::POST, "class/rejections", TEACHER, requests::reject).taking(LIST),
    route(Method::GET, "class/devices", TEACHER, devices::list),
    route(Method::DELETE, "class/devices/{id}", TEACHER, devices::sign_out),
    route(Method::POST, "starts", PLAYER, leaderboards::start).taking(FORM).public(),
    route(Method::GET, "leaderboards/{puzzle}/{level}", ANYONE, leaderboards::standings).public(),
    route(Method::GET, "puzzles", ANYONE, published::fetch).public(),
    route(Method::POST, "puzzles", PLAYER, published::submit)
        .taking(BodyFormat::File(MAX_PUZZLE_BYTES))
        .costing(Cost::Heavy)
        .public(),
    route(Method::GET, "moderation", OPERATOR, moderation::overview),
    route(Method::PUT, "moderation/puzzles/{id}/approval", OPERATOR, moderation::approve),
    route(Method::DELETE, "moderation/puzzles/{id}", OPERATOR, moderation::remove_puzzle),
    route(Method::DELETE, "moderation/players/{id}", OPERATOR, moderation::remove_player),
    route(Method::DELETE, "moderation/scores/{id}", OPERATOR, moderation::remove_score),
    route(Method::DELETE, "moderation/classes/{id}", OPERATOR, moderation::remove_class),
    route(Method::POST, "moderation/classes/{id}/code", OPERATOR, moderation::restore_teacher),
    route(Method::POST, "moderation/invitations", OPERATOR, moderation::invite_teacher),
];

const fn route(method: Method, path: &'static str, roles: &'static [Role], handler: fn(&Call) -> HttpResult) -> Route {
    Route {
        method,
        path,
        roles,
        needs_public_server: false,
        is_delivery: false,
        body: BodyFormat::Nothing,
        cost: Cost::Light,
        handler,
    }
}

impl Route {
    const fn taking(mut self, body: BodyFormat) -> Self {
        self.body = body;
        self
    }

    const fn costing(mut self, cost: Cost) -> Self {
        self.cost = cost;
        self
    }

    const fn delivering(mut self) -> Self {
        self.is_delivery = true;
        self
    }

    const fn public(mut self) -> Self {
        self.needs_public_server = true;
        self
    }
}
