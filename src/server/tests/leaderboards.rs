//! Ranking, by the server's clock.

use serde_json::{Value, json};

use super::{NOBODY, Server, Someone, each, tower, win, win_of, with};
use crate::effort::Effort;
use crate::library::daily;

/// 17 May 2030.
const TODAY: i64 = 22_051;

impl Server {
    fn start(&self, player: &Someone, puzzle: &Value) {
        self.tell(&player.secret, "POST starts", &json!({ "puzzle": puzzle, "level": "easy" })).is(204);
    }

    /// Has `player` win the swan in `seconds` by the server's clock, while claiming one second. Returns the ranked
    /// time.
    fn race(&self, player: &Someone, id: u32, seconds: f64, hints: u32) -> Value {
        let score = with(with(win("swan", id), "seconds", 1.0), "hints", hints);
        self.start(player, &score["shape"]);
        self.wait(seconds);
        self.tell(&player.secret, "POST scores", &score).is(201)["ranked_seconds"].clone()
    }

    fn rows(&self, secret: &str, level: &str) -> Value {
        let shape = win("swan", 0)["shape"].as_str().unwrap().to_owned();
        self.ask(secret, &format!("GET leaderboards/{shape}/{level}")).is(200)["rows"].clone()
    }
}

#[test]
fn fewest_hints_come_first_then_the_servers_time_and_each_player_has_one_row() {
    let server = Server::public();
    let [lynx, wolf, hare, mole] = ["Lynx", "Wolf", "Hare", "Mole"].map(|name| server.player(name));
    assert_eq!(server.race(&lynx, 1, 45.5, 0), 45.5);
    server.race(&lynx, 2, 30.0, 0);
    server.race(&lynx, 3, 60.0, 0);
    server.race(&wolf, 1, 5.0, 1);
    server.race(&hare, 1, 30.0, 0);
    assert_eq!(server.tell(&mole.secret, "POST scores", &win("swan", 1)).is(201)["ranked_seconds"], json!(null));
    let rows = server.rows(&wolf.secret, "easy");
    assert_eq!(each(&rows, "name"), json!(["Lynx", "Hare", "Wolf", "Mole"]));
    assert_eq!(each(&rows, "seconds"), json!([30.0, 30.0, 5.0, null]));
    assert_eq!((each(&rows, "is_own"), &rows[0]["date"]), (json!([false, false, true, false]), &json!("2030-05-17")));
    assert_eq!(server.rows(NOBODY, "hard"), json!([]));
}

#[test]
fn a_win_that_is_quicker_than_hands_can_move_seven_pieces_has_no_time() {
    let server = Server::public();
    let lynx = server.player("Lynx");
    assert_eq!(
        [(1, 1.0), (2, 3.4), (3, 3.5)].map(|(id, seconds)| server.race(&lynx, id, seconds, 0)),
        [json!(null), json!(null), json!(3.5)]
    );
}

#[test]
fn a_start_that_came_late_or_has_been_used_or_is_anothers_times_nothing() {
    let server = Server::public();
    let ([lynx, wolf], swan) = (["Lynx", "Wolf"].map(|name| server.player(name)), |id| win("swan", id));
    let time = |player: &Someone, score: Value| {
        server.tell(&player.secret, "POST scores", &score).is(201)["ranked_seconds"].clone()
    };
    server.start(&lynx, &swan(0)["shape"]);
    assert_eq!(time(&lynx, swan(1)), json!(null), "20 seconds of play, after a start just now");
    server.wait(19.0);
    assert_eq!((time(&wolf, swan(1)), time(&lynx, win("cat", 2))), (json!(null), json!(null)));
    assert_eq!(time(&lynx, with(swan(3), "level", "medium")), json!(null));
    assert_eq!(time(&lynx, swan(4)), 20.0, "never less than the player's own");
    server.wait(60.0);
    assert_eq!(time(&lynx, swan(5)), json!(null));
    assert_eq!(server.tell(&lynx.secret, "POST scores", &swan(4)).is(200)["ranked_seconds"], 20.0);
}

#[test]
fn a_player_far_down_sees_the_best_fifty_and_their_own_rank() {
    let server = Server::public();
    let players: Vec<Someone> = (1..=53).map(|place| server.player(&format!("Runner {place}"))).collect();
    for (player, place) in players.iter().zip(1..) {
        server.race(player, 1, f64::from(place) + 4.0, 0);
    }
    let rows = server.rows(&players[51].secret, "easy");
    assert_eq!(each(&rows, "rank"), json!((1..=50).chain([52]).collect::<Vec<u32>>()));
    assert_eq!((&rows[50]["name"], &rows[50]["is_own"]), (&json!("Runner 52"), &json!(true)));
}

#[test]
fn a_daily_puzzle_is_ranked_by_its_date_for_a_month_and_no_other_puzzle_is() {
    let server = Server::public();
    let (lynx, puzzle) = (server.player("Lynx"), daily(TODAY, Effort::UNLIMITED).unwrap());
    let post = |score: Value, day: Option<i64>| server.tell(&lynx.secret, "POST scores", &with(score, "day", day));
    server.start(&lynx, &json!("2030-05-17"));
    server.wait(25.0);
    post(win("swan", 1), Some(TODAY)).refuses(422, "false-win", "figure");
    assert_eq!(post(win_of(&puzzle, 1), Some(TODAY)).is(201)["ranked_seconds"], 25.0);
    for day in [Some(TODAY + 2), Some(TODAY - 32), Some(i64::MAX), None] {
        post(win_of(&tower("Own", 70.0), 2), day).refuses(404, "unknown-puzzle", "no leaderboard");
    }
    server.wait(40.0 * 86_400.0);
    post(win_of(&puzzle, 2), Some(TODAY)).is(404);
    server.tell(&lynx.secret, "POST starts", &json!({ "puzzle": "2030-05-17", "level": "easy" })).is(404);
    assert_eq!(each(&server.ask(NOBODY, "GET leaderboards/2030-05-17/easy").is(200)["rows"], "name"), json!(["Lynx"]));
    server.ask(NOBODY, "GET leaderboards/0123456789abcdef/easy").is(404);
}

#[test]
fn a_removed_score_makes_way_for_the_next_best_and_stays_away_and_a_removed_name_takes_all() {
    let server = Server::public();
    let (operator, [lynx, wolf]) = (server.operator(), ["Lynx", "Wolf"].map(|name| server.player(name)));
    server.race(&lynx, 1, 50.0, 0);
    server.race(&lynx, 2, 4.0, 0);
    server.race(&wolf, 1, 30.0, 0);
    let found = server.ask(&operator.secret, "GET moderation?find=LYN").is(200);
    assert_eq!((each(&found["scores"], "seconds"), &found["scores"][0]["title"]), (json!([4.0, 50.0]), &json!("Swan")));
    server.ask(&operator.secret, &format!("DELETE moderation/scores/{}", found["scores"][0]["id"])).is(204);
    server.tell(&lynx.secret, "POST scores", &win("swan", 2)).is(200);
    assert_eq!(each(&server.rows(NOBODY, "easy"), "seconds"), json!([30.0, 50.0]));
    server.ask(&operator.secret, &format!("DELETE moderation/players/{}", wolf.id)).is(204);
    assert_eq!(each(&server.rows(NOBODY, "easy"), "name"), json!(["Lynx"]));
    server.ask(&lynx.secret, "DELETE me").is(204);
    assert_eq!(server.rows(NOBODY, "easy"), json!([]));
}
