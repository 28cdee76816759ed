//! Tests of the teacher's guide.

use super::lettering::Lettering;
use super::printer::MARGIN;
use super::{Options, Paper, Worksheet};
use crate::effort::Effort;
use crate::language::Language;
use crate::library::Unit;
use crate::testing::{shipped_data, shipped_puzzles};

/// The smallest type, in points, that the text of a guide may have on A4 or Letter.
const MIN_READABLE_SIZE: f64 = 7.5;

/// A worksheet of one page, followed by the guide to `unit`.
fn with_guide(unit: Unit, paper: Paper) -> Worksheet {
    let options = Options { paper, guides: vec![unit.guide()], ..Options::default() };
    Worksheet::new(&[&shipped_puzzles()["swan"]], &shipped_data().sets, &options, Effort::UNLIMITED).unwrap()
}

#[test]
fn a_guide_has_all_its_words_and_a_picture_of_each_task() {
    for unit in Unit::ALL {
        let (guide, sheet) = (unit.guide(), with_guide(unit, Paper::A4));
        let page = &sheet.pages[1];
        let words = page.texts.iter().map(|text| text.words.as_str()).collect::<Vec<_>>().join(" ");
        let counts: Vec<usize> = guide.sections.iter().map(|section| section.paragraphs.len()).collect();
        assert_eq!(counts, [1, 2, 3, 3, 3, 1], "{unit:?}");
        let paragraphs = guide.sections.iter().flat_map(|section| &section.paragraphs);
        for text in paragraphs.chain(guide.tasks.iter().map(|task| &task.title)).chain([&guide.title, &guide.facts]) {
            assert!(words.contains(text), "{text}");
        }
        let pieces: usize = guide.tasks.iter().map(|task| task.pieces.len()).sum();
        assert_eq!(page.marks.iter().filter(|mark| mark.fill.is_some()).count(), pieces);
    }
}

#[test]
fn every_guide_fits_one_page_in_every_language() {
    let papers = [(Paper::Letter, MIN_READABLE_SIZE), (Paper::A4, MIN_READABLE_SIZE), (Paper::A5, 5.0)];
    for language in Language::all().chain([Language::PSEUDO]) {
        for (unit, (paper, min_size)) in Unit::ALL.into_iter().flat_map(|unit| papers.map(|paper| (unit, paper))) {
            let (sheet, mut lettering) = language.speak(|| (with_guide(unit, paper), Lettering::new().unwrap()));
            let case = format!("{} {unit:?} {paper:?}", language.tag());
            assert_eq!(sheet.pages.len(), 2, "{case}");
            // The boxes that stand in for a script that this computer lacks are wider than its letters.
            assert!(sheet.cut_short.is_empty() || !sheet.missing.is_empty(), "{case}: {:?}", sheet.cut_short);
            for text in &sheet.pages[1].texts {
                let right = text.at.x + lettering.width(&text.words, text.size, text.is_bold);
                let is_inside = text.at.x > MARGIN - 0.01
                    && right < paper.size().x - MARGIN + 0.01
                    && text.at.y < paper.size().y - MARGIN + 0.01;
                assert!(is_inside, "{case}: {text:?}");
                assert!(text.size >= min_size || !sheet.missing.is_empty(), "{case}: {text:?}");
            }
        }
    }
}

#[test]
fn every_language_keeps_the_paragraphs_of_a_guide_apart() {
    let counts = |unit: Unit| unit.guide().sections.iter().map(|part| part.paragraphs.len()).collect::<Vec<_>>();
    for language in Language::all() {
        assert_eq!(language.speak(|| Unit::ALL.map(counts)), Unit::ALL.map(counts), "{}", language.tag());
    }
}
