use jiff::civil::{Weekday, date as day};

use super::{Language, date, decimal, first_weekday, list, parse_decimal, percent, tr};

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

#[test]
fn a_device_gets_the_first_of_its_languages_that_the_program_has() {
    let preferred = |tags: &[&str]| Language::preferred(tags.iter().map(ToString::to_string)).tag();
    assert_eq!(preferred(&["tlh", "de-AT", "fr"]), "de");
    assert_eq!(preferred(&["pt_PT.UTF-8"]), "pt-BR");
    assert_eq!(preferred(&["ZH-cn"]), "zh-Hans");
    assert_eq!([preferred(&["en-GB", "de"]), preferred(&["C", ""]), preferred(&[])], ["en"; 3]);
}

#[test]
fn numbers_dates_and_lists_follow_the_language() {
    let sample = || (decimal(-12345.678, 2), percent(0.5), date(day(2027, 3, 2)), list(["a", "b", "c"]));
    assert_eq!(sample(), ("-12,345.68".into(), "50%".into(), "2 Mar 2027".into(), "a, b and c".into()));
    assert_eq!(
        language("de").speak(sample),
        ("-12.345,68".into(), "50\u{a0}%".into(), "2. März 2027".into(), "a, b und c".into())
    );
    assert_eq!(language("ja").speak(sample).2, "2027年3月2日");
    assert_eq!(language("hi").speak(|| decimal(12_345_678.0, 0)), "1,23,45,678");
    assert_eq!(language("de").speak(|| ["1,5", "1.5", "x"].map(parse_decimal)), [Some(1.5), Some(1.5), None]);
    let weeks = ["de", "ja", "ar"].map(|tag| language(tag).speak(first_weekday));
    assert_eq!(weeks, [Weekday::Monday, Weekday::Sunday, Weekday::Saturday]);
    assert_eq!([list([""; 0]), list(["a"])], ["", "a"]);
}

#[test]
fn a_count_takes_the_plural_of_its_language() {
    let puzzles = |count: u8| tr!("count-puzzles", count = count);
    assert_eq!([1, 2, 21].map(puzzles), ["1 puzzle", "2 puzzles", "21 puzzles"]);
    let ukrainian = language("uk").speak(|| [1, 2, 5, 21].map(puzzles));
    assert_eq!(ukrainian, ["1 головоломка", "2 головоломки", "5 головоломок", "21 головоломка"]);
}

#[test]
fn a_language_holds_only_for_its_own_thread_and_work() {
    let elsewhere = || std::thread::spawn(|| tr!("common-cancel")).join().unwrap();
    assert_eq!(language("de").speak(|| [tr!("common-cancel"), elsewhere()]), ["Abbrechen", "Cancel"]);
    assert_eq!(tr!("common-cancel"), "Cancel");
}

#[test]
fn the_pseudo_language_is_longer_and_leaves_arguments_alone() {
    let (english, pseudo) = (tr!("common-cancel"), Language::PSEUDO.speak(|| tr!("common-cancel")));
    assert!(10 * pseudo.chars().count() >= 14 * english.len() && !pseudo.contains(|c: char| c.is_ascii()));
    assert!(Language::PSEUDO.speak(|| list(["Jo", "Al"])).starts_with("Jo "));
}
