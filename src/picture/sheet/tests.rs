use super::lettering::Lettering;
use super::{Options, POINT, Paper, SheetPage, Style, Worksheet};
use crate::effort::Effort;
use crate::geometry::{Bounds, Point};
use crate::model::Puzzle;
use crate::testing::{shipped_data, shipped_puzzles};

pub(super) fn laid_out(puzzles: &[&Puzzle], options: &Options) -> Result<Worksheet, String> {
    Worksheet::new(puzzles, &shipped_data().sets, options, Effort::UNLIMITED).map_err(|cause| cause.to_string())
}

fn titled(title: &str) -> Worksheet {
    let puzzle = Puzzle { title: title.to_owned(), ..(*shipped_puzzles()["cat"]).clone() };
    laid_out(&[&puzzle], &Options { per_page: 12, ..Options::default() }).unwrap()
}

pub(super) fn words(page: &SheetPage) -> Vec<&str> {
    page.texts.iter().map(|text| text.words.as_str()).collect()
}

#[test]
fn the_whole_library_keeps_within_the_margins_and_off_the_text_in_every_layout() {
    let puzzles: Vec<&Puzzle> = shipped_puzzles().values().map(AsRef::as_ref).collect();
    let mut lettering = Lettering::new().unwrap();
    for (per_page, paper, is_true_size) in [
        (1, Paper::Letter, true),
        (2, Paper::A4, false),
        (6, Paper::A4, true),
        (12, Paper::Letter, false),
        (6, Paper::A5, true),
    ] {
        let options = Options {
            paper,
            per_page,
            is_true_size,
            has_pieces: is_true_size,
            has_answers: true,
            ..Options::default()
        };
        let sheet = laid_out(&puzzles, &options).unwrap();
        let cutouts = sheet.pages.iter().filter(|page| words(page)[1].starts_with("To cut out")).count();
        assert_eq!(sheet.pages.len() - cutouts, puzzles.len().div_ceil(per_page) + puzzles.len().div_ceil(12));
        assert_eq!(cutouts, if is_true_size { shipped_data().sets.len() } else { 0 });
        let printable = Bounds { min: Point::ZERO, max: paper.size() }.grown(-11.9);
        for page in &sheet.pages {
            let boxes = page
                .marks
                .iter()
                .map(|mark| (mark, Bounds::of(mark.rings.iter().flat_map(|ring| ring.corners.clone()))));
            assert!(boxes.clone().flat_map(|(_, bounds)| bounds.corners()).all(|corner| printable.contains(corner)));
            for text in &page.texts {
                let size = Point::new(lettering.width(&text.words, text.size, text.is_bold), -0.75 * text.size * POINT);
                let place = Bounds::of([text.at, text.at + size]);
                assert!(printable.contains(place.min) && printable.contains(place.max), "{text:?}");
                assert!(boxes.clone().all(|(mark, bounds)| mark.fill.is_none() || !bounds.meets(place)), "{text:?}");
            }
        }
    }
}

#[test]
fn a_figure_is_one_shape_unless_its_lines_are_asked_for_and_outlines_fill_nothing() {
    let marks = |style: Style, has_more: bool| {
        let options = Options { style, per_page: 1, has_answers: has_more, has_pieces: has_more, ..Options::default() };
        let pages = laid_out(&[&shipped_puzzles()["square"]], &options).unwrap().pages;
        pages.into_iter().flat_map(|page| page.marks).filter(|mark| mark.rings[0].corners.len() > 2).collect::<Vec<_>>()
    };
    let rings = |style: Style| marks(style, false).iter().map(|mark| mark.rings.len()).collect::<Vec<_>>();
    assert_eq!([Style::Solid, Style::Outline, Style::Lines].map(rings), [vec![1], vec![1, 1], vec![1, 7, 1]]);
    let filled = |style: Style| marks(style, true).iter().filter(|mark| mark.fill.is_some()).count();
    assert_eq!([Style::Solid, Style::Outline].map(filled), [15, 0]);
}

#[test]
fn accents_and_other_alphabets_print_and_what_cannot_is_named() {
    let sheet = titled("Žluťý Łoś e\u{301} Việt Кот Γάτα");
    assert_eq!((words(&sheet.pages[0])[2], sheet.warning()), ("1. Žluťý Łoś e\u{301} Việt Кот Γάτα", None));
    let mut lettering = Lettering::new().unwrap();
    let mut ids = |words: &str| {
        lettering.runs(words, true).iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect::<Vec<_>>()
    };
    assert_eq!(ids("e\u{301}"), ids("é"));
    assert!(ids("é□…").iter().all(|&id| id != 0) && ids("é") != ids("e"));

    let sheet = titled("\u{378}\tcat\n\u{378}");
    assert_eq!(words(&sheet.pages[0])[2], "1. □ cat □");
    assert!(sheet.warning().unwrap().to_string().contains("cannot draw \u{378} (U+0378);"));
    assert!(sheet.to_pdf().is_ok());
}

#[test]
fn a_long_title_shrinks_and_then_is_cut_short() {
    let caption = |title: &str| titled(title).pages[0].texts[2].clone();
    let [short, long, endless] = ["Cat", "A cat that is looking at a very old king", &"Wé".repeat(5000)].map(caption);
    assert!(short.size > long.size && long.size > endless.size && long.words.ends_with("king"));
    let width = Lettering::new().unwrap().width(&endless.words, endless.size, true);
    assert!(endless.words.ends_with('…') && (48.0..54.0).contains(&width), "{width}");
}

#[test]
fn each_figure_keeps_clear_of_its_qr_code_and_one_that_has_no_room_is_told() {
    let puzzles = ["cat", "swan", "house"].map(|name| &*shipped_puzzles()[name]);
    let links = [40, 200, 2500].map(|length| "x".repeat(length)).to_vec();
    for (per_page, codes) in [(1, 3), (12, 2)] {
        let sheet = laid_out(&puzzles, &Options { per_page, links: links.clone(), ..Options::default() }).unwrap();
        let mut found = 0;
        for page in &sheet.pages {
            let inked = page.marks.iter().filter(|mark| mark.fill.is_some());
            let boxes: Vec<Bounds> =
                inked.clone().map(|mark| Bounds::of(mark.rings.iter().flat_map(|ring| ring.corners.clone()))).collect();
            assert!(
                boxes.iter().all(|bounds| boxes.iter().filter(|other| bounds.grown(2.0).meets(**other)).count() == 1)
            );
            found += inked.filter(|mark| mark.rings.len() > 100).count();
        }
        assert_eq!((found, sheet.warning().is_some()), (codes, codes < 3));
    }
}

#[test]
fn words_that_run_from_the_right_are_laid_from_the_right_and_their_numbers_from_the_left() {
    let (words, mut lettering) = ("Cat חתול 12 גדול", Lettering::new().unwrap());
    let mut order = String::new();
    for run in lettering.runs(words, false) {
        order.extend(run.glyphs.iter().map(|glyph| &words[run.text.clone()][glyph.text.clone()]));
    }
    assert_eq!(order, "Cat לודג 12 לותח");
}

#[test]
fn a_cover_instructions_ratings_and_areas_are_printed_where_they_belong() {
    let cat = Puzzle {
        instructions: "Start with the ears.".to_owned(),
        rating: Some(2),
        ..(*shipped_puzzles()["cat"]).clone()
    };
    let options = Options {
        title: "Week 3".to_owned(),
        author: "Class 4".to_owned(),
        instructions: "Count the squares. ".repeat(8),
        paper: Paper::A5,
        has_cover: true,
        has_ratings: true,
        has_grid: true,
        has_answers: true,
        ..Options::default()
    };
    let sheet = laid_out(&[&cat], &options).unwrap();
    let [cover, figures, key] = [0, 1, 2].map(|page| words(&sheet.pages[page]));
    assert_eq!(cover, ["Week 3", "by Class 4", "1 puzzle", "Name"]);
    assert_eq!(figures.join(" ").matches("Count the squares.").count(), 8);
    assert!(["by Class 4", "Rating 2 of 5", "Start with the ears.", "2 / 3"].iter().all(|line| figures.contains(line)));
    assert!(key.contains(&"Area: 16 squares · Rating 2 of 5") && !figures.join("").contains("Area"));
    assert!(sheet.pages[1].marks.last().unwrap().rings.len() > 10);
}

#[test]
fn copies_of_the_pieces_share_a_page_or_keep_the_size_that_is_asked_for() {
    let pieces = |side: Option<u32>| {
        let options = Options { has_pieces: true, copies: 6, side, ..Options::default() };
        let sheet = laid_out(&[&shipped_puzzles()["cat"]], &options).unwrap();
        let counts = sheet.pages[1..].iter().map(|page| page.marks.iter().filter(|mark| mark.fill.is_some()).count());
        (sheet.side.unwrap(), counts.collect::<Vec<usize>>())
    };
    assert_eq!([pieces(None), pieces(Some(100))], [(80, vec![42]), (100, vec![14; 3])]);
}

#[test]
fn figures_of_a_few_pentominoes_share_one_page_of_the_whole_set() {
    let puzzles = ["pentominoes/bell", "pentominoes/chair"].map(|name| &*shipped_puzzles()[name]);
    let sheet = laid_out(&puzzles, &Options { has_pieces: true, ..Options::default() }).unwrap();
    assert_eq!(sheet.pages.len(), 2);
    assert!(words(&sheet.pages[1]).concat().contains("Pentominoes"), "{:?}", words(&sheet.pages[1]));
}
