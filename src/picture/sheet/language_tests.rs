//! Tests of paper in other languages and scripts.

use super::breaks::unbreakable_parts;
use super::lettering::Lettering;
use super::{Layout, Options, Paper, SheetPage, SignInCard, Worksheet};
use crate::effort::Effort;
use crate::geometry::{Bounds, Point};
use crate::language::Language;
use crate::testing::{assert_near, shipped_data, shipped_puzzles};

fn arabic() -> Language {
    Language::from_tag("ar").unwrap()
}

fn worksheet(options: &Options) -> Worksheet {
    let puzzles = ["swan", "cat"].map(|name| &*shipped_puzzles()[name]);
    Worksheet::new(&puzzles, &shipped_data().sets, options, Effort::UNLIMITED).unwrap()
}

fn cards() -> Worksheet {
    let picture = &shipped_puzzles()["swan"].pieces;
    let card = SignInCard { name: "Ada", code: "12-AB", link: "https://example.org/#a".to_owned(), picture };
    Worksheet::of_cards("4b", "example.org/", &[card], Paper::A4).unwrap()
}

/// The corners of each filled shape on `page`.
fn shapes(page: &SheetPage) -> Vec<Vec<Point>> {
    let filled = page.marks.iter().filter(|mark| mark.fill.is_some());
    filled.map(|mark| mark.rings.iter().flat_map(|ring| ring.corners.clone()).collect()).collect()
}

#[test]
fn from_right_to_left_figures_and_qr_codes_change_sides_but_are_not_mirrored() {
    let figures = || worksheet(&Options { links: vec!["https://example.org".to_owned(); 2], ..Options::default() });
    let makers: [&dyn Fn() -> Worksheet; 2] = [&figures, &cards];
    for make in makers {
        let (usual, mirrored) = (make(), arabic().speak(make));
        let (usual, mirrored) = (shapes(&usual.pages[0]), shapes(&mirrored.pages[0]));
        assert_eq!(usual.len(), mirrored.len());
        for (one, other) in usual.iter().zip(&mirrored) {
            let step = other[0] - one[0];
            assert!(step.x.abs() > 1.0 && one.iter().zip(other).all(|(&a, &b)| (a + step).is_within(1e-6, b)));
        }
        let middle = |shapes: &[Vec<Point>]| Bounds::of(shapes.concat()).centre().x;
        assert_near(middle(&usual) + middle(&mirrored), Paper::A4.size().x, 1.0);
    }
}

#[test]
fn from_right_to_left_text_ends_at_the_right_margin_and_a_code_keeps_its_order() {
    let sheet = arabic().speak(|| worksheet(&Options { title: "Week 3".to_owned(), ..Options::default() }));
    let title = &sheet.pages[0].texts[0];
    assert_near(title.at.x + Lettering::new().unwrap().width(&title.words, title.size, true), 198.0, 1e-6);
    assert!(arabic().speak(cards).pages[0].texts.iter().any(|text| text.words == "12-AB"));
}

#[test]
fn format_characters_set_the_order_but_are_neither_drawn_nor_missed() {
    let mut lettering = arabic().speak(Lettering::new).unwrap();
    let (line, _) = lettering.fitted("\u{2068}1\u{2069}. \u{2068}C\u{ad}at\u{2069}\u{feff}", 10.0, false, 100.0);
    let runs = lettering.runs(&line, false);
    let drawn = runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| &line[run.text.clone()][glyph.text.clone()]));
    assert_eq!(drawn.collect::<String>(), "Cat .1");
    assert!(lettering.missing.is_empty());
    let lines = lettering.wrapped("\u{2068}one two\u{2069}", 10.0, false, 1.0, 9);
    assert_eq!(lines, ["\u{200f}\u{2068}one", "\u{200f}\u{2068}two\u{2069}"]);
}

#[test]
fn lines_break_as_each_script_allows() {
    for parts in [
        "Two |words",
        "Prêt ? |10\u{a0}mm",
        "बिल्ली |बनाओ । |फिर",
        "「ね|こ」|を、|チェッ|ク。",
        "打|印|100 |mm|的|图。",
        "a |\u{2068}b\u{2069} |c",
    ] {
        assert_eq!(unbreakable_parts(&parts.replace('|', "")).join("|"), parts);
    }
}

#[test]
fn no_language_has_its_own_words_cut_short_on_the_smallest_paper() {
    let options =
        Options { paper: Paper::A5, has_cover: true, has_answers: true, has_pieces: true, ..Options::default() };
    for language in Language::all().chain([Language::PSEUDO]) {
        let key_page = || Worksheet::of_key("4b", "example.org", "KEY", Paper::A5).unwrap();
        let joined = Options { layout: Layout::Book, is_true_size: true, side: Some(150), ..options.clone() };
        // The boxes that stand in for a script that this computer lacks are wider than its letters.
        for sheet in language
            .speak(|| [worksheet(&options), worksheet(&joined), key_page()])
            .iter()
            .filter(|sheet| sheet.missing.is_empty())
        {
            assert!(sheet.cut_short.is_empty(), "{}: {:?}", language.tag(), sheet.cut_short);
        }
    }
}
