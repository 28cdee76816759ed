//! Every route as every role.

use serde_json::json;

use super::{NOBODY, Server, Someone, board, hand_in, pack_of, tower, win, xml};
use crate::protocol::Secret;
use crate::server::routes::ROUTES;
use crate::server::sql::Sql as _;

const EVERYONE: &str = "nobody pupil teacher player operator";

/// A class, a player and an operator, with one of everything that has an id.
struct World {
    server: Server,
    teacher: Someone,
    pupil: Someone,
    player: Someone,
    operator: Someone,
    /// A pupil who can be merged or removed.
    spare: Someone,
    /// The secret of a child who waits to be let in.
    waiting: Secret,
}

impl World {
    fn new() -> Self {
        let server = Server::public();
        let ((teacher, pupil), player, operator) = (server.class("4B"), server.player("Lynx"), server.operator());
        server.tell(&pupil.secret, "POST scores", &win("cat", 1)).is(201);
        server.tell(&pupil.secret, "POST figures", &hand_in(&tower("Secret", 70.0), 1)).is(204);
        server.tell(&player.secret, "POST scores", &win("cat", 1)).is(201);
        server.upload(&player.secret, "POST puzzles", &xml(&tower("Tower", 90.0))).is(201);
        server.ask(&operator.secret, "PUT moderation/puzzles/1/approval").is(204);
        let spare = server.pupil(&teacher, "Heron");
        let ticket = server.tell(NOBODY, "POST requests", &json!({ "code": teacher.code, "name": "Wren" })).is(201);
        let waiting = Secret::read(ticket["secret"].as_str().unwrap()).unwrap();
        Self { server, teacher, pupil, player, operator, spare, waiting }
    }

    fn secret(&self, role: &str) -> &str {
        match role {
            "pupil" => &self.pupil.secret,
            "teacher" => &self.teacher.secret,
            "player" => &self.player.secret,
            "operator" => &self.operator.secret,
            "forger" => "0123456789abcdef0123456789abcdef",
            _ => NOBODY,
        }
    }

    /// Calls `route` with `secret` and an otherwise valid request, and returns the status of the response.
    fn status(&self, route: &str, secret: &str, role: &str) -> u16 {
        let id = if route.contains("pupils") {
            self.pupil.id
        } else if route.contains("players") {
            self.player.id
        } else if route.contains("classes/") {
            self.server.ask(&self.teacher.secret, "GET me").is(200)["class_id"].as_i64().unwrap()
        } else if route.contains("devices") {
            // The teacher's sign-in is the first, and the pupil's the second.
            2
        } else {
            1
        };
        let body = match route {
            "POST class/packs" => pack_of(&["fox"]),
            "POST puzzles" => xml(&tower("Taller", 150.0)),
            "POST scores" => win("swan", 2).to_string().into(),
            "PUT boards" => board("swan", 5.0).to_string().into(),
            "POST figures" => hand_in(&tower("Mine", 80.0), 2).to_string().into(),
            "PUT class/packs/{id}/audience" => json!({ "except": [] }).to_string().into(),
            "POST starts" => json!({ "puzzle": "2030-05-17", "level": "easy" }).to_string().into(),
            _ if route.starts_with("GET") || route.starts_with("DELETE") => Vec::new(),
            _ => json!({
                "title": role, "name": format!("A {role} {}", route.len()), "code": self.teacher.code,
                "names": ["Mole"], "fingerprint": self.waiting.fingerprint(), "challenge": "any", "requests": [],
                "pupils": [self.spare.id], "kept": self.pupil.id, "other": self.spare.id, "language": "de",
            })
            .to_string()
            .into(),
        };
        let line = route
            .replace("{fingerprint}", &self.waiting.fingerprint().0)
            .replace("{id}", &id.to_string())
            .replace("{puzzle}/{level}", "2030-05-17/easy");
        self.server.upload(secret, &line, &body).status
    }

    /// Returns every row of every table, as text.
    fn contents(&self) -> Vec<String> {
        let all = self.server.state.database.read(|connection| {
            let tables: Vec<String> =
                connection.rows("SELECT name FROM sqlite_schema WHERE type = 'table'", (), |row| row.get(0))?;
            let rows =
                |table: &String| connection.rows(&format!("SELECT * FROM {table}"), (), |row| Ok(format!("{row:?}")));
            Ok(tables.iter().map(rows).collect::<Result<Vec<_>, _>>()?.concat())
        });
        all.unwrap()
    }
}

const ALLOWED: [(&str, &str); 53] = [
    ("GET health", EVERYONE),
    ("POST classes", EVERYONE),
    ("POST join", EVERYONE),
    ("POST lookup", EVERYONE),
    ("POST proof", EVERYONE),
    ("POST requests", EVERYONE),
    ("DELETE requests/{fingerprint}", EVERYONE),
    ("POST players", EVERYONE),
    ("GET leaderboards/{puzzle}/{level}", EVERYONE),
    ("GET puzzles", EVERYONE),
    ("GET me", "pupil teacher player operator"),
    ("GET progress", "pupil player"),
    ("POST scores", "pupil player"),
    ("PUT boards", "pupil"),
    ("GET class/packs/{id}", "pupil teacher"),
    ("POST figures", "pupil"),
    ("GET class/figures", "teacher"),
    ("PUT class/packs/{id}/audience", "teacher"),
    ("POST class/code", "teacher"),
    ("GET class/work", "teacher"),
    ("GET class/export", "teacher"),
    ("POST class/packs", "teacher"),
    ("PATCH class/pupils/{id}", "teacher"),
    ("POST class/pupils/{id}/code", "teacher"),
    ("PATCH class", "teacher"),
    ("PUT class/language", "teacher"),
    ("POST class/pupils", "teacher"),
    ("POST class/cards", "teacher"),
    ("POST class/voidings", "teacher"),
    ("POST class/admissions", "teacher"),
    ("POST class/rejections", "teacher"),
    ("POST class/merges", "teacher"),
    ("POST class/removals", "teacher"),
    ("GET class/devices", "teacher"),
    ("DELETE class/devices/{id}", "teacher"),
    ("DELETE device", "pupil"),
    ("POST key", "teacher operator"),
    ("POST key/code", "teacher operator"),
    ("POST moderation/invitations", "operator"),
    ("POST moderation/classes/{id}/code", "operator"),
    ("POST starts", "player"),
    ("POST puzzles", "player"),
    ("GET moderation", "operator"),
    ("PUT moderation/puzzles/{id}/approval", "operator"),
    ("DELETE class/figures/{id}", "teacher"),
    ("DELETE class/packs/{id}", "teacher"),
    ("DELETE class/pupils/{id}", "teacher"),
    ("DELETE moderation/puzzles/{id}", "operator"),
    ("DELETE moderation/scores/{id}", "operator"),
    ("DELETE moderation/players/{id}", "operator"),
    ("DELETE moderation/classes/{id}", "operator"),
    ("DELETE class", "teacher"),
    ("DELETE me", "player"),
];

#[test]
fn these_are_all_the_routes_and_the_manual_has_each() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.md")).unwrap();
    for route in ROUTES.iter().map(|route| format!("{} {}", route.method, route.path)) {
        assert!(ALLOWED.iter().any(|(listed, _)| *listed == route), "{route}");
        assert!(manual.contains(&format!("`{route}")), "{route}");
    }
}

#[test]
fn each_route_refuses_every_other_role_and_nothing_changes() {
    let world = World::new();
    let before = world.contents();
    for (route, allowed) in ALLOWED {
        for role in EVERYONE.split(' ').chain(["forger"]).filter(|role| !allowed.contains(role)) {
            let expected = if ["nobody", "forger"].contains(&role) { 401 } else { 403 };
            assert_eq!(world.status(route, world.secret(role), role), expected, "{route} as {role}");
        }
    }
    assert_eq!(world.contents(), before);
}

#[test]
fn each_route_works_for_its_own_roles() {
    let mut world = World::new();
    for (route, role) in ALLOWED.iter().flat_map(|(route, roles)| roles.split(' ').map(move |role| (route, role))) {
        let status = world.status(route, world.secret(role), role);
        assert!((200..300).contains(&status), "{route} as {role}: {status}");
        if route.starts_with("DELETE")
            || ["POST class/code", "POST class/merges", "POST class/removals"].contains(route)
        {
            world = World::new();
        }
    }
}

#[test]
fn another_class_can_neither_see_nor_change_this_one() {
    let world = World::new();
    let (server, other) = (&world.server, world.server.teacher("5A"));
    let (namesake, before) = (server.pupil(&other, "Otter"), world.contents());
    for (route, _) in ALLOWED.iter().filter(|(route, _)| route.contains(" class/") && route.contains("{id}")) {
        assert_eq!(world.status(route, &other.secret, "teacher"), 404, "{route}");
    }
    for route in ["POST class/cards", "POST class/voidings", "POST class/merges", "POST class/removals"] {
        assert_eq!(world.status(route, &other.secret, "teacher"), 404, "{route}");
    }
    for route in ["GET class/packs/{id}", "POST scores", "PUT boards"] {
        assert_eq!(world.status(route, &namesake.secret, "pupil"), 404, "{route}");
    }
    // A teacher is no pupil, and so cannot be restored or removed; nor is a pupil a player.
    server.ask(&other.secret, &format!("POST class/pupils/{}/code", other.id)).is(404);
    server.ask(&world.operator.secret, &format!("DELETE moderation/players/{}", world.pupil.id)).is(404);
    assert_eq!(world.contents(), before);
    assert_eq!(server.ask(&other.secret, "GET class/work").is(200)["wins"], json!([]));
    assert_eq!(server.ask(&other.secret, "GET class/figures").is(200)["figures"], json!([]));
    assert_eq!(server.ask(&namesake.secret, "GET progress").is(200)["receipts"], json!([]));
    let seen = server.ask(&world.pupil.secret, "GET me").is(200);
    assert_eq!((&seen["code"], &seen["pupils"], &seen["secret"]), (&json!(null), &json!([]), &json!(null)));
    assert_eq!(seen["requests"], json!([]));
    assert!(!server.ask(&world.operator.secret, "GET moderation").is(200).to_string().contains("Otter"));
}

#[test]
fn a_server_for_classes_has_nothing_public() {
    let server = Server::private();
    for line in ["POST players", "POST starts", "GET puzzles", "POST puzzles", "GET leaderboards/2030-05-17/easy"] {
        server.ask(NOBODY, line).refuses(404, "not-public", "for classes only");
    }
    assert_eq!(server.ask(NOBODY, "GET health").is(200)["is_public"], false);
}

#[test]
fn no_secret_and_no_code_is_on_the_disk() {
    let world = World::new();
    let line = format!("POST class/pupils/{}/code", world.pupil.id);
    let code = world.server.ask(&world.teacher.secret, &line).is(201)["code"].as_str().unwrap().to_owned();
    let handed = world.server.ask(&world.teacher.secret, "POST key/code").is(201)["code"].as_str().unwrap().to_owned();
    let card = world.server.card(&world.teacher.secret, world.pupil.id);
    let codes = [code, handed, card, world.teacher.code.clone(), world.server.operators_code()];
    let stored = world.server.stored();
    assert!(stored.contains("Otter"));
    for secret in EVERYONE.split(' ').skip(1).map(|role| world.secret(role)) {
        assert!(secret.len() == 32 && !stored.contains(secret));
    }
    assert!(
        codes.iter().all(|code| code.len() == 14 && !stored.contains(code) && !stored.contains(&code.replace('-', "")))
    );
}
