//! The lint of the shipped library.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::Desk;
use super::player::{Hands as _, Player};
use crate::app::board::Command;
use crate::app::play::Round;
use crate::effort::Effort;
use crate::figure::{Figure, ShapeKey};
use crate::format::bitmap;
use crate::game::Stage;
use crate::geometry::{Polygon, Pose};
use crate::library::{Entry, Library};
use crate::model::{
    CLASSIC_AREA, Level, Mesh, Puzzle, check_playable, clusters, looseness, match_pieces, silhouette, tidy_layout,
    total_area,
};
use crate::picture::{THUMBNAIL_SIZE, thumbnail};
use crate::solve::{Answer, Difficulty, solve};
use crate::testing::{empty_home, shipped_data, shipped_puzzles, shipped_tasks};

const PICTURES: [&str; 5] = ["Animals", "People", "Boats", "Buildings", "Things"];

fn classic<'a>(categories: &'a [&str]) -> impl Iterator<Item = &'static Puzzle> + 'a {
    let puzzles = shipped_puzzles()
        .iter()
        .filter(|(name, _)| !name.trim_start_matches("classic/").contains('/'))
        .map(|(_, puzzle)| &**puzzle);
    puzzles.filter(|puzzle| categories.is_empty() || categories.contains(&&*puzzle.category))
}

#[test]
fn every_one_is_valid_exactly_docked_titled_and_in_the_folder_of_its_set() {
    let (mut titles, two_sets) = (HashSet::new(), shipped_data().two_sets());
    for (name, puzzle) in shipped_puzzles() {
        let (pieces, folder) = (&puzzle.pieces, name.split_once('/').map_or("classic", |(folder, _)| folder));
        assert_eq!(check_playable(pieces), Ok(()), "{name}");
        assert!(looseness(pieces) < 1e-3, "{name}");
        assert!(
            !puzzle.title.is_empty() && !puzzle.category.is_empty() && titles.insert((folder, &puzzle.title)),
            "{name}"
        );
        let (set, counts) = match shipped_data().set_named(folder) {
            Some(set) if Mesh::of(&set.pieces).is_some() => (&set.pieces, 3..=set.pieces.len()),
            Some(set) => (&set.pieces, set.pieces.len()..=set.pieces.len()),
            None if folder == "scenes" => (&two_sets, 14..=14),
            None => (&shipped_data().classic().pieces, 3..=5),
        };
        assert!(match_pieces(pieces, set).is_ok() && counts.contains(&pieces.len()), "{name}");
    }
}

#[test]
fn there_is_enough_of_every_kind() {
    assert!(classic(&[]).count() >= 200 && classic(&PICTURES).count() >= 240 && classic(&["Geometric"]).count() >= 25);
    assert!(classic(&PICTURES).filter(|puzzle| puzzle.rating >= Some(4)).count() >= 60);
    let signs: String = classic(&["Letters", "Digits"]).filter_map(|puzzle| puzzle.title.chars().last()).collect();
    assert_eq!(signs, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    let is_convex = |puzzle: &&Puzzle| silhouette(&puzzle.pieces).hull().area() < CLASSIC_AREA + 1.0;
    assert_eq!([classic(&["Convex"]).filter(is_convex).count(), classic(&["Convex"]).count()], [13, 13]);
    let within = |folder: &str| shipped_puzzles().keys().filter(|name| name.starts_with(&format!("{folder}/"))).count();
    let others: Vec<usize> = shipped_data().sets[1..].iter().map(|set| within(&set.name)).collect();
    assert!(others.iter().sum::<usize>() >= 40 && others.iter().all(|&count| count >= 5) && within("starters") >= 12);
    assert_eq!(within("scenes"), 24);
}

#[test]
fn the_two_of_a_paradox_are_nearly_one_figure() {
    let halves: Vec<&Puzzle> = classic(&["Paradoxes"]).collect();
    assert!(halves.len() >= 8 && halves.len().is_multiple_of(2));
    for pair in halves.chunks(2) {
        let [whole, other] = [0, 1].map(|index| silhouette(&pair[index].pieces));
        let extra = other.without(&whole.posed(Pose::at(other.centroid() - whole.centroid())));
        assert!(extra.area() < 0.15 * CLASSIC_AREA, "{}", pair[0].title);
    }
}

#[test]
fn the_first_ones_teach_and_then_the_ratings_climb() {
    let library = Library::at(empty_home()).0.shipped();
    let (first, rest) = library.entries().split_at(classic(&["First steps"]).count());
    assert!(
        first.len() >= 5 && first.iter().all(|entry| entry.category() == "First steps" && entry.rating() <= Some(2))
    );
    assert_eq!(Desk::new().round().pick.title(), first[0].title());
    let (course, rest) = rest.split_at(classic(&PICTURES).chain(classic(&["Geometric", "Convex"])).count());
    let (scenes, rest) = rest.split_at(shipped_puzzles().keys().filter(|name| name.starts_with("scenes/")).count());
    assert!(scenes.iter().all(|entry| entry.category() == "Scenes"));
    let (tasks, rest) = rest.split_at(shipped_tasks().len());
    assert!(tasks.iter().all(|entry| shipped_tasks().contains_key(&entry.name)));
    let (series, others) = rest.split_at(classic(&["Letters", "Digits", "Paradoxes"]).count());
    assert_eq!([series[0].title(), series[25].title(), series[26].title()], ["Letter A", "Letter Z", "Digit 0"]);
    for run in [first, course, scenes].into_iter().chain(others.chunk_by(|a, b| a.set == b.set)) {
        let pieces = |entry: &Entry| entry.set.as_ref().map(|_| entry.puzzle.as_ref().unwrap().pieces.len());
        let is_of_cells = run[0].puzzle.as_ref().is_ok_and(|puzzle| Mesh::of(&puzzle.pieces).is_some());
        assert!(
            run.is_sorted_by_key(|entry| (pieces(entry).filter(|_| is_of_cells), entry.rating())),
            "from {}",
            run[0].name
        );
    }
    assert!((1..=5).all(|rating| course.iter().filter(|entry| entry.rating() == Some(rating)).count() >= 10));
}

#[test]
fn the_chapters_of_cells_climb_from_three_pieces_to_twelve_through_every_rating() {
    for category in ["Pentominoes", "Hexiamonds"] {
        let chapter = shipped_puzzles().values().filter(|puzzle| puzzle.category == category);
        assert!((3..=12).all(|count| chapter.clone().any(|puzzle| puzzle.pieces.len() == count)), "{category}");
        assert!((1..=5).all(|rating| chapter.clone().any(|puzzle| puzzle.rating == Some(rating))), "{category}");
    }
}

#[test]
fn every_one_is_solved_from_its_outline_alone() {
    for (name, puzzle) in shipped_puzzles() {
        let (outline, pieces) = (silhouette(&puzzle.pieces), tidy_layout(&puzzle.pieces, 1000.0));
        let Answer::Solved(found) = solve(&Figure::new(outline.clone()), &pieces, Effort::UNLIMITED) else {
            panic!("{name}")
        };
        assert!(looseness(&found) < 1e-3 && outline.without(&silhouette(&found)).area() < 1.0, "{name}");
    }
}

#[test]
fn every_one_is_painted_with_triangles_that_cover_just_its_figure() {
    let is_wrong = |puzzle: &Puzzle| {
        let Stage { drawn, triangles, .. } = Stage::new(puzzle, Level::Easy, shipped_data());
        let covered: f64 = triangles.into_iter().map(|triangle| Polygon::new(triangle).area()).sum();
        (covered - drawn.area()).abs() > 1.0
    };
    let all = shipped_puzzles().iter().chain(shipped_tasks());
    let wrong: Vec<&String> = all.filter(|(_, puzzle)| is_wrong(puzzle)).map(|(name, _)| name).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn every_rating_and_bitmap_is_up_to_date() {
    for (name, puzzle) in shipped_puzzles().iter().chain(shipped_tasks()) {
        assert_eq!(puzzle.rating, Some(Difficulty::of_puzzle(puzzle, Effort::UNLIMITED).rating()), "{name}");
        let picture = bitmap::write_bmp(&thumbnail(&puzzle.pieces, THUMBNAIL_SIZE));
        assert_eq!(puzzle.thumbnail, Some(bitmap::checksum(&picture)), "{name}");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("puzzles/{name}.bmp"));
        assert!(std::fs::read(path).unwrap() == picture, "{name}");
    }
}

#[test]
fn no_two_have_the_same_silhouette_however_turned_mirrored_or_scaled() {
    let figure = |puzzle: &Puzzle| {
        let factor = (CLASSIC_AREA / total_area(&puzzle.pieces)).sqrt();
        Figure::of(&puzzle.pieces.iter().map(|piece| piece.scaled(factor)).collect::<Vec<_>>())
    };
    let figures: Vec<_> = shipped_puzzles().iter().map(|(name, puzzle)| (name, figure(puzzle))).collect();
    for (name, figure) in &figures {
        let twin = figures.iter().find(|(_, other)| !figure.motions_onto(other).is_empty());
        assert_eq!(twin.map(|(name, _)| name), Some(name));
    }
}

/// Players' progress is filed under these keys, and their last puzzle by its name.
#[test]
fn every_released_one_keeps_its_name_and_its_shape() {
    let line = |(name, puzzle): (&String, &Arc<Puzzle>)| format!("{} {name}", ShapeKey::of(&puzzle.pieces));
    let present: HashSet<String> = shipped_puzzles().iter().map(line).collect();
    let released: Vec<&str> = include_str!("../../../tests/fixtures/shapes-0.1.txt").lines().collect();
    let lost: Vec<_> = released.iter().filter(|line| !present.contains(**line)).collect();
    assert!(released.len() > 300 && lost.is_empty(), "{lost:?}");
}

#[test]
fn among_them_are_a_hole_a_point_joint_and_an_odd_angle() {
    let (mut has_hole, mut has_point_joint, mut has_odd_angle) = (false, false, false);
    for pieces in shipped_puzzles().values().map(|puzzle| &puzzle.pieces) {
        let outline = silhouette(pieces);
        has_hole |= outline.rings.iter().any(|ring| ring.signed_area() < -100.0);
        let parts = outline.offset(-1.0).rings.iter().filter(|ring| ring.signed_area() > 0.0).count();
        has_point_joint |= parts > 1 && clusters(pieces, 1e-3).len() == 1;
        let eighths = |index: usize| (pieces[index].pose.degrees - pieces[0].pose.degrees) / 45.0;
        has_odd_angle |= shipped_data().classic().describes(pieces)
            && (0..pieces.len()).any(|index| (eighths(index) - eighths(index).round()).abs() > 0.1);
    }
    assert_eq!([has_hole, has_point_joint, has_odd_angle], [true; 3]);
}

/// Checks that the simulated player wins each of `puzzles` on `level`, and repeats at most one drop in fifty.
fn wins_every_one(puzzles: &BTreeMap<String, Arc<Puzzle>>, level: Level) {
    let (mut desk, mut losses, mut drops, mut corrections) = (Desk::playing("cat", level), Vec::new(), 0, 0);
    let seeds = std::env::var("TANGRAM_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    for name in puzzles.keys() {
        desk.choose(name);
        for seed in 0..seeds {
            desk.studio.tabs.with_round(Round::reset);
            desk.command(Command::ResetView);
            desk.wait(1.0);
            // A puzzle's games do not change when another puzzle joins the library.
            let mut player = Player::new(desk.round().stage.shape.seed() + seed);
            if !player.play(&mut desk) {
                losses.push((name.as_str(), seed));
            }
            drops += player.drops;
            corrections += player.corrections;
        }
    }
    assert_eq!(losses, [], "{} lost", losses.len());
    println!("{level:?}: {corrections} of {drops} drops were repeated");
    assert!(50 * corrections <= drops);
}

#[test]
fn the_simulated_player_wins_every_one_on_easy() {
    wins_every_one(shipped_puzzles(), Level::Easy);
}

#[test]
fn the_simulated_player_wins_every_one_on_medium() {
    wins_every_one(shipped_puzzles(), Level::Medium);
}

#[test]
fn the_simulated_player_wins_every_one_on_hard() {
    wins_every_one(shipped_puzzles(), Level::Hard);
}

#[test]
fn the_simulated_player_wins_every_task_on_every_level() {
    for level in Level::ALL {
        wins_every_one(shipped_tasks(), level);
    }
}
