//! The class list, cards, requests, devices and keys, by the API.

use std::io::{Cursor, Read as _};

use serde_json::{Value, json};

use super::{NOBODY, Server, Someone, board, each, pack_of, win, with};
use crate::protocol::{Proof, Secret};
use crate::server::limits::Limits;
use crate::server::state::Hosting;

impl Server {
    fn request(&self, code: &str, name: &str) -> String {
        self.tell(NOBODY, "POST requests", &json!({ "code": code, "name": name })).is(201)["secret"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn requests(&self, teacher: &Someone) -> Value {
        each(&self.ask(&teacher.secret, "GET me").is(200)["requests"], "id")
    }
}

#[test]
fn a_name_that_passes_for_another_or_for_none_is_refused() {
    let server = Server::public();
    let teacher = server.teacher("4B");
    let (_, zoe) = (server.pupil(&teacher, "Hare"), server.pupil(&teacher, "Zo\u{eb}"));
    server.player("Hare");
    for name in ["Hare\u{fe0f}", "Hare\u{34f}", "Hare\u{2800}", "H\u{430}re", "\u{41d}are"] {
        server.join(&teacher.code, name).refuses(409, "name-taken", "let you in");
        server.tell(&teacher.secret, &format!("PATCH class/pupils/{}", zoe.id), &json!({ "name": name })).is(409);
        server.tell(NOBODY, "POST players", &json!({ "name": name })).is(409);
    }
    server.join(&teacher.code, "\u{2800}").refuses(422, "bad-name", "Type a name");
}

#[test]
fn a_class_list_is_added_whole_or_not_at_all_and_the_code_shows_none_of_it() {
    let server = Server::private();
    let teacher = server.teacher("4B");
    let add = |names: Value| server.tell(&teacher.secret, "POST class/pupils", &json!({ "names": names }));
    add(json!(["Mole", "x".repeat(41)])).refuses(422, "unfit", "more than 40");
    assert_eq!(
        add(json!(["Wren", " ", "Mole", "wren"])).is(201),
        json!({ "added": ["Wren", "Mole"], "known": ["wren"] })
    );
    let pupils = server.ask(&teacher.secret, "GET me").is(200)["pupils"].clone();
    assert!(each(&pupils, "name") == json!(["Mole", "Wren"]) && pupils[0]["picture"] != pupils[1]["picture"]);
    server.join(&teacher.code, "Mole").is(409);
    let found = server.tell(NOBODY, "POST lookup", &json!({ "code": teacher.code })).is(200);
    assert!(found["class"] == "4B" && !found.to_string().contains("Mole"));
}

#[test]
fn a_request_opens_nothing_until_it_is_let_in_and_two_of_a_new_name_never_become_one() {
    let server = Server::private();
    let (teacher, _) = server.class("4B");
    let secrets = ["Fox", "Fox"].map(|name| server.request(&teacher.code, name));
    server.ask(&secrets[0], "GET progress").refuses(401, "waiting", "not let you in yet");
    let ids = server.requests(&teacher);
    let admit = |ids: Value| server.tell(&teacher.secret, "POST class/admissions", &json!({ "requests": ids }));
    admit(ids.clone()).refuses(409, "name-taken", "Fox");
    server.tell(&server.teacher("5A").secret, "POST class/admissions", &json!({ "requests": ids })).is(204);
    admit(json!([ids[0]])).is(204);
    admit(json!([ids[1]])).is(409);
    assert_eq!(secrets.each_ref().map(|secret| server.ask(secret, "GET me").status), [200, 401]);
    server.wait(30.0 * 60.0);
    server.ask(&secrets[1], "GET me").refuses(401, "stranger", "secret");
    assert_eq!(server.requests(&teacher), json!([]));
}

#[test]
fn a_class_that_one_pupil_has_filled_still_takes_cards_and_is_cleared_at_once() {
    let server = Server::with(Hosting::default(), &Limits { pupils: 20, ..Limits::DEFAULT });
    let (teacher, otter) = server.class("4B");
    let fakes: Vec<i64> = (1..20).map(|number| server.pupil(&teacher, &format!("Fake {number}")).id).collect();
    server.join(&teacher.code, "Heron").refuses(409, "full", "pupils");
    let heron = server.request(&teacher.code, "Heron");
    server.tell(&teacher.secret, "POST class/admissions", &json!({ "requests": server.requests(&teacher) })).is(204);
    server.ask(&heron, "GET me").is(200);
    server.join(&server.card(&teacher.secret, otter.id), "").is(201);
    server.tell(&teacher.secret, "POST class/removals", &json!({ "pupils": fakes })).is(204);
    server.tell(&teacher.secret, "PATCH class", &json!({ "is_closed": true, "title": "4 B" })).is(204);
    server.join(&teacher.code, "Fake 20").refuses(403, "closed", "newcomers");
    let me = server.ask(&teacher.secret, "GET me").is(200);
    assert_eq!((&me["class"], each(&me["pupils"], "name")), (&json!("4 B"), json!(["Heron", "Otter"])));
}

#[test]
fn a_device_that_is_signed_out_can_only_deliver() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    server.tell(&otter.secret, "POST scores", &win("swan", 1)).is(201);
    let device = server.ask(&teacher.secret, "GET class/devices").is(200)["devices"][0]["id"].clone();
    server.ask(&teacher.secret, &format!("DELETE class/devices/{device}")).is(204);
    for line in ["GET me", "GET class/packs/1", "POST requests"] {
        server.ask(&otter.secret, line).refuses(401, "signed-out", "signed this device out");
    }
    let held = server.ask(&otter.secret, "GET progress").is(200);
    assert_eq!((&held["wins"], held["receipts"].as_array().unwrap().len()), (&json!([]), 1));
    server.tell(&otter.secret, "POST scores", &win("cat", 2)).is(201);
    server.ask(&otter.secret, "DELETE device").is(204);
    server.tell(&otter.secret, "POST scores", &win("cat", 3)).refuses(401, "stranger", "secret");
}

#[test]
fn the_first_win_is_the_earliest_and_a_merge_keeps_it_and_the_later_board() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    let twin = server.pupil(&teacher, "Otter 2");
    let on = |day: u32| with(win("swan", day), "when", format!("2030-05-{day:02}T10:00:00"));
    let work = || server.ask(&teacher.secret, "GET class/work").is(200);
    for day in [5, 4, 6] {
        server.tell(&otter.secret, "POST scores", &on(day)).is(201);
    }
    assert_eq!((&work()["wins"][0][1]["id"], &work()["wins"][1]), (&json!(4), &json!(null)));
    server.tell(&twin.secret, "POST scores", &on(3)).is(201);
    for (child, name, spent) in
        [(&otter, "cat", 10.0), (&twin, "cat", 20.0), (&otter, "swan", 9.0), (&twin, "swan", 8.0)]
    {
        server.tell(&child.secret, "PUT boards", &board(name, spent)).is(204);
    }
    server.tell(&teacher.secret, "POST class/merges", &json!({ "kept": otter.id, "other": twin.id })).is(204);
    let held = server.ask(&twin.secret, "GET progress").is(200);
    let spent: f64 = held["boards"].as_array().unwrap().iter().map(|board| board["spent"].as_f64().unwrap()).sum();
    assert_eq!(
        (each(&held["wins"], "id"), held["receipts"].as_array().unwrap().len(), json!(spent)),
        (json!([3]), 4, json!(29.0))
    );
    assert_eq!(work()["wins"][0][0], otter.id);
}

#[test]
fn a_board_that_nobody_could_have_built_is_refused() {
    let server = Server::private();
    let (_, otter) = server.class("4B");
    let far = json!(vec![[[1e300, 0.0], [0.0, 1e300], [1.0, 1.0]]; 7]);
    for (field, value) in [("pieces", far), ("pieces", json!(vec![[0; 0]; 7])), ("hinted", json!([999_999]))] {
        server.tell(&otter.secret, "PUT boards", &with(board("swan", 1.0), field, value)).refuses(
            422,
            "unfit",
            "not those of",
        );
    }
    server.tell(&otter.secret, "PUT boards", &with(board("swan", 1.0), "pieces", json!([]))).is(204);
}

#[test]
fn the_table_names_every_puzzle_pack_and_pupil_and_a_win_may_come_after_its_pack_has_gone() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    server.pupil(&teacher, "Heron");
    server.ask(&teacher.secret, "DELETE class/packs/1").is(204);
    server.tell(&otter.secret, "POST scores", &with(win("swan", 1), "title", "")).is(201);
    let mut zip = zip::ZipArchive::new(Cursor::new(server.ask(&teacher.secret, "GET class/export").bytes)).unwrap();
    let mut table = String::new();
    zip.by_name("results.csv").unwrap().read_to_string(&mut table).unwrap();
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        ["Otter,Swan,,Easy,20,0,yes,2030-05-17 12:00:00,Week 3", "Heron,,,,,,,,"]
    );
}

#[test]
fn a_class_is_made_on_the_servers_own_computer_or_by_invitation() {
    let server = Server::private();
    let from_afar = |body: Value| {
        let headers = [("Content-Type", "application/json"), ("X-Forwarded-For", "127.0.0.1")];
        server.send("POST", "api/v1/classes", &headers, body.to_string().as_bytes())
    };
    from_afar(json!({ "title": "4B" })).refuses(403, "not-invited", "own computer");
    from_afar(json!({ "title": "4B", "invitation": server.teacher("5A").code })).is(404);
    let invitation = server.ask(&server.operator().secret, "POST moderation/invitations").is(201)["code"].clone();
    from_afar(json!({ "title": "4B", "invitation": invitation })).is(201);
    from_afar(json!({ "title": "4B", "invitation": invitation })).is(404);

    let proxied = Server::with(Hosting { is_behind_proxy: true, ..Hosting::default() }, &Limits::DEFAULT);
    proxied.tell(NOBODY, "POST classes", &json!({ "title": "4B" })).is(403);
    assert_eq!(
        [&proxied, &server].map(|server| server.ask(NOBODY, "GET health").is(200)["may_make_class"].clone()),
        [false, true]
    );
}

#[test]
fn the_old_key_holds_until_the_new_one_is_used() {
    let server = Server::private();
    let (teacher, otter) = server.class("4B");
    let [lost, new] =
        [(); 2].map(|()| server.ask(&teacher.secret, "POST key").is(201)["secret"].as_str().unwrap().to_owned());
    server.ask(&lost, "GET me").is(401);
    server.ask(&teacher.secret, "GET me").is(200);
    let code = server.ask(&new, "GET me").is(200)["code"].clone();
    server.ask(&teacher.secret, "GET me").is(401);
    server.join(&teacher.code, "Heron").is(404);
    server.join(code.as_str().unwrap(), "Heron").is(201);
    server.ask(&otter.secret, "GET me").is(200);
}

#[test]
fn only_the_server_that_issued_a_secret_can_prove_it() {
    let (server, other) = (Server::private(), Server::private());
    let secret = Secret::read(&server.teacher("4B").secret).unwrap();
    let challenge = json!({ "fingerprint": secret.fingerprint(), "challenge": "any" });
    assert_eq!(server.tell(NOBODY, "POST proof", &challenge).is(200), json!(Proof::of("any", &secret.hash())));
    other.tell(NOBODY, "POST proof", &challenge).is(401);
    server.tell(NOBODY, "POST proof", &with(challenge, "fingerprint", "é")).is(400);
}

#[test]
fn an_id_is_not_given_out_again_after_the_server_has_gone_back_to_a_backup() {
    let server = Server::private();
    let (teacher, backup) = (server.teacher("4B"), server.backup());
    let wiped = server.pupil(&teacher, "Hare");
    server.wait(60.0);
    let restored = server.restored(backup);
    restored.upload(&teacher.secret, "POST class/packs", &pack_of(&["swan"])).is(201);
    assert_ne!(restored.pupil(&teacher, "Otter").id, wiped.id);
}
