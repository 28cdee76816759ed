//! Tests of the shipped words in other languages.

use std::collections::{BTreeMap, BTreeSet};

use super::shown::{message_key, tagged_stems};
use super::{CollectionName, Library, shown_category, shown_puzzle_title, shown_set, shown_title};
use crate::effort::Effort;
use crate::format::code;
use crate::game::Source;
use crate::generate::Family;
use crate::language::{Language, find};
use crate::library::daily;
use crate::model::Puzzle;
use crate::testing::{empty_home, shipped_data, shipped_puzzles, shipped_tasks};

fn german() -> Language {
    Language::from_tag("de").unwrap()
}

fn english_keys(prefixes: &[&str]) -> BTreeSet<String> {
    let keys = Language::ENGLISH.text().unwrap().lines().filter_map(|line| line.split_once(" =")).map(|(key, _)| key);
    keys.filter(|key| prefixes.iter().any(|prefix| key.starts_with(prefix))).map(str::to_owned).collect()
}

/// A daily puzzle and a surprise.
fn generated() -> [Puzzle; 2] {
    let (library, _) = Library::at(empty_home());
    let surprise = library
        .generate(&Source::Surprise { seed: 7, family: Family::Wide, rating: None, pieces: None }, Effort::UNLIMITED);
    [daily(20_822, Effort::UNLIMITED).unwrap(), Puzzle::clone(&surprise.unwrap().puzzle)]
}

#[test]
fn every_shipped_text_has_its_message_and_none_is_spare() {
    let (mut texts, generated) = (BTreeMap::new(), generated());
    for (name, puzzle) in shipped_puzzles().iter().chain(shipped_tasks()) {
        assert!(texts.insert(message_key("title", name), &puzzle.title).is_none(), "{name}");
        if !puzzle.instructions.is_empty() {
            texts.insert(message_key("instructions", name), &puzzle.instructions);
        }
    }
    for puzzle in shipped_puzzles().values().chain(shipped_tasks().values()).map(AsRef::as_ref).chain(&generated) {
        texts.insert(message_key("category", &puzzle.category), &puzzle.category);
    }
    texts.extend(shipped_data().sets.iter().map(|set| (message_key("set", &set.title), &set.title)));
    for (key, text) in &texts {
        assert_eq!(find(key, None), Some(text.as_str()), "{key}");
    }
    let mut spare = english_keys(&["title-", "instructions-", "category-", "set-"]);
    spare.retain(|key| !texts.contains_key(key));
    assert_eq!(spare, BTreeSet::new());
}

#[test]
fn every_tag_has_a_message_and_names_only_shipped_puzzles() {
    let tags: BTreeSet<String> = tagged_stems().map(|(tag, _)| message_key("tag", tag)).collect();
    assert_eq!(tags, english_keys(&["tag-"]));
    let stems: BTreeSet<&str> = shipped_puzzles().keys().filter_map(|name| name.rsplit('/').next()).collect();
    assert_eq!(tagged_stems().find(|(_, stem)| !stems.contains(stem)), None);
}

#[test]
fn a_title_is_translated_only_together_with_its_figure() {
    let swan = &shipped_puzzles()["swan"];
    let titled = |title: &str| Puzzle { title: title.to_owned(), ..Puzzle::clone(swan) };
    let sent = code::read(&code::write(swan)).unwrap();
    german().speak(|| {
        for puzzle in [&**swan, &sent, &*shipped_puzzles()["broken-heart/swan"]] {
            assert_eq!(shown_puzzle_title(puzzle), "Schwan");
        }
        for title in ["Boot", "Tap", "swan", "Surprise party", "3 cats", ""] {
            assert_eq!(shown_puzzle_title(&titled(title)), title);
        }
        assert_eq!(shown_title("Mine", || unreachable!()), "Mine");
    });
    assert_eq!(shown_title("Swan", || unreachable!()), "Swan");
}

#[test]
fn chapters_sets_and_generated_titles_are_translated_but_not_an_authors_words() {
    let generated = generated();
    Language::PSEUDO.speak(|| {
        assert!(generated.iter().all(|puzzle| !shown_puzzle_title(puzzle).is_ascii()));
        assert!(generated.iter().all(|puzzle| !shown_category(&puzzle.category).is_ascii()));
        assert!(!shown_set("Classic tangram").is_ascii());
        assert!(!CollectionName::Category("Animals".to_owned()).to_string().is_ascii());
        assert!(!CollectionName::Given("Animals".to_owned()).to_string().is_ascii());
        assert_eq!(CollectionName::Given("Week 3".to_owned()).to_string(), "Week 3");
        assert_eq!([shown_category("animals"), shown_category(""), shown_set("Mine")], ["animals", "", "Mine"]);
    });
}
