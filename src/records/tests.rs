use super::{Computer, Player, PlayerId, Theme, results_as_csv, scores_of};
use crate::figure::ShapeKey;
use crate::format::puzzle_xml;
use crate::game::{Score, Source};
use crate::model::Level;
use crate::protocol::HandIn;
use crate::storage::Home;
use crate::testing::{fixture, new_folder, put, sample_folder, text_of};

fn first_version() -> Home {
    Home::at(&sample_folder("records-1"))
}

fn a_score() -> Score {
    let home = first_version();
    scores_of(None, &Player::all(&home, &mut Vec::new()), None, &mut Vec::new()).remove(0)
}

#[test]
fn records_of_version_1_open_whole() {
    let (home, mut faults) = (first_version(), Vec::new());
    let computer = Computer::load(&home).unwrap();
    assert_eq!(
        computer,
        Computer {
            player: PlayerId("player-1".to_owned()),
            shared_folder: Some("class".into()),
            ..Computer::default()
        }
    );
    let player = Player::all(&home, &mut faults).remove(0);
    let settings = &player.settings;
    assert_eq!((settings.name.as_str(), settings.level, settings.theme), ("Player 1", Level::Medium, Theme::Dark));
    assert!(settings.marks && settings.ranked_play && !settings.solid_pieces);
    assert_eq!(settings.last_puzzle, Some(Source::Library("house".to_owned())));

    let puzzle = crate::format::puzzle_xml::read(include_bytes!("../../tests/fixtures/recorded-puzzle.xml")).unwrap();
    let (shape, records) = (ShapeKey::of(&puzzle.pieces), player.records());
    let attempt = player.attempt(shape, Level::Medium).unwrap().unwrap();
    assert_eq!(
        (attempt.pieces.pieces(crate::geometry::Point::ZERO).unwrap().len(), attempt.hints, attempt.is_won),
        (7, 2, false)
    );
    assert_eq!((records.attempts.len(), records.scores[0].shape, records.scores[0].level), (2, shape, Level::Easy));
    assert_eq!([faults, records.faults], [[], []]);
}

#[test]
fn their_optional_fields_open_too() {
    let home = Home::at(&sample_folder("records-1-full"));
    assert_eq!(Computer::load(&home).unwrap().window, Some([900, 640]));
    let player = Player::all(&home, &mut Vec::new()).remove(0);
    assert_eq!((player.settings.little_ones, player.settings.volume), (true, 20));
    let score = player.records().scores.remove(0);
    assert_eq!(score.day, Some(22_051));
    assert_eq!(player.attempt(score.shape, Level::Medium).unwrap().unwrap().hinted, [0, 3]);
}

#[test]
fn shared_scores_and_the_ids_of_their_players_open_whole() {
    let (home, mut faults) = (Home::at(&sample_folder("shared-1")), Vec::new());
    assert_eq!(Player::all(&home, &mut faults)[0].shared_id().unwrap(), "5d41402abc4b2a76");
    let scores = scores_of(None, &[], Some(&home.join("class")), &mut faults);
    let names: Vec<&str> = scores.iter().map(|score| score.player.as_str()).collect();
    assert_eq!((names, faults), (vec!["Player 1 (9e107)", "Player 1 (5d414)"], vec![]));
}

#[test]
fn a_record_of_a_later_version_is_neither_read_nor_replaced() {
    let home = first_version();
    let later = r#"{"version": 2, "player": {"new": "form"}}"#;
    put(home.join("settings.json"), later);
    assert!(Computer::load(&home).unwrap_err().to_string().contains("later version"));
    assert!(Computer::update(&home, |_| {}).is_err());
    assert_eq!(text_of(&home.join("settings.json")), later);
}

#[test]
fn fields_that_this_version_does_not_know_are_kept() {
    let home = first_version();
    put(home.join("settings.json"), "\u{feff}{\"version\": 1,\r\n\"sound\": true}");
    Computer::update(&home, |computer| "other".clone_into(&mut computer.player.0)).unwrap();
    assert!(text_of(&home.join("settings.json")).contains(r#""sound":true"#));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let score = a_score();
    let cell = |name: &str| {
        let table = results_as_csv(&[Score { player: name.to_owned(), ..score.clone() }], &[]).unwrap();
        csv::Reader::from_reader(&table[..]).records().next().unwrap().unwrap()[0].to_owned()
    };
    for name in ["=1+1", "+49", "-2", "@SUM(A1)", "007", "3/4", "TRUE", "May 5", " =A1"] {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["Zoë", "May", "A, \"B\"", "七巧板"] {
        assert_eq!(cell(name), name);
    }
    assert_eq!([cell("A;=1"), cell("A\n=1")], ["A;'=1", "A =1"]);
}

#[test]
fn shapes_that_differ_have_different_keys() {
    let puzzles = crate::testing::shipped_puzzles();
    let keys: std::collections::HashSet<ShapeKey> =
        puzzles.values().map(|puzzle| ShapeKey::of(&puzzle.pieces)).collect();
    assert_eq!(keys.len(), puzzles.len());
}

#[test]
fn a_hand_in_of_version_1_opens_whole() {
    let file = put(new_folder().join("hand-in.json"), std::fs::read(fixture("hand-in-1.json")).unwrap());
    let hand_in: HandIn = super::json::peek(&file).unwrap();
    assert_eq!(hand_in.receipt(), "2030-05-17T12:00:00/7");
    assert_eq!(puzzle_xml::read(hand_in.xml.as_bytes()).unwrap().title, "Sail");
}
