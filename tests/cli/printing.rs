//! `print`, measured in the PDF that it writes.

use std::io::Read as _;

use super::{Desk, broken};

const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;

type Ring = Vec<[f64; 2]>;

/// What a page draws, in millimetres on the paper.
#[derive(Default)]
struct Page {
    filled: Vec<Vec<Ring>>,
    stroked: Vec<Vec<Ring>>,
}

fn streams(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n")).map(|at| &pdf[at + 8..]);
    let inflated = |bytes: &[u8]| {
        let mut text = String::new();
        flate2::read::ZlibDecoder::new(bytes).read_to_string(&mut text).ok().map(|_| text)
    };
    starts.filter_map(inflated).collect()
}

/// Follows the path and matrix operators of each page's content.
fn pages(pdf: &[u8]) -> Vec<Page> {
    let follow = |content: &String| {
        let (mut page, mut numbers, mut path) = (Page::default(), Vec::<f64>::new(), Vec::<Ring>::new());
        let mut matrices = vec![[1.0, 0.0, 0.0, 1.0, 0.0, 0.0]];
        for word in content.split_whitespace() {
            let matrix: [f64; 6] = *matrices.last().unwrap();
            let apply = |x: f64, y: f64, w: f64| [0, 1].map(|i| matrix[i] * x + matrix[2 + i] * y + matrix[4 + i] * w);
            let point =
                |numbers: &[f64]| apply(numbers[0], numbers[1], 1.0).map(|length| length * MILLIMETRES_PER_POINT);
            match word {
                _ if let Ok(number) = word.parse() => {
                    numbers.push(number);
                    continue;
                }
                "q" => matrices.push(matrix),
                "Q" => _ = matrices.pop(),
                "cm" => {
                    let rows = [(0, 0.0), (2, 0.0), (4, 1.0)].map(|(at, w)| apply(numbers[at], numbers[at + 1], w));
                    *matrices.last_mut().unwrap() = rows.concat().try_into().unwrap();
                }
                "m" => path.push(vec![point(&numbers)]),
                "l" => path.last_mut().unwrap().push(point(&numbers)),
                "f" | "B" => page.filled.push(std::mem::take(&mut path)),
                "S" => page.stroked.push(std::mem::take(&mut path)),
                _ => {}
            }
            numbers.clear();
        }
        page
    };
    streams(pdf).iter().filter(|content| content.contains("BT") && content.contains(" cm")).map(follow).collect()
}

fn paper(pdf: &[u8]) -> Vec<f64> {
    let text = String::from_utf8_lossy(pdf);
    let size = text.split("/MediaBox").nth(1).unwrap().split(['[', ']']).nth(1).unwrap();
    size.split_whitespace()
        .skip(2)
        .map(|points| (points.parse::<f64>().unwrap() * MILLIMETRES_PER_POINT * 10.0).round() / 10.0)
        .collect()
}

fn edges(ring: &Ring) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn area(rings: &[Ring]) -> f64 {
    (rings.iter().flat_map(edges).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0).abs()
}

fn longest_edge(rings: &[Ring]) -> f64 {
    rings.iter().flat_map(edges).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(0.0, f64::max)
}

fn drawing(shapes: &[Vec<Ring>]) -> String {
    let ring =
        |ring: &Ring| format!("M {} z", ring.iter().map(|[x, y]| format!("{x} {y}")).collect::<Vec<_>>().join(" L "));
    let paths =
        shapes.iter().map(|rings| format!("<path d='{}'/>", rings.iter().map(ring).collect::<Vec<_>>().join(" ")));
    format!("<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>", paths.collect::<Vec<_>>().concat())
}

#[test]
fn at_true_size_the_printed_pieces_fill_the_printed_figures() {
    let desk = Desk::new();
    for (flags, side) in [("--true-size", 100.0), ("--size 85 --paper letter", 85.0)] {
        desk.run(&format!("print square birdhouse triangle -o mats.pdf --force {flags}"), 0)
            .warns(&format!("size {side} mm"));
        let pages = pages(&desk.bytes("mats.pdf"));
        let (pieces, figures) = pages.split_last().unwrap();
        assert_eq!((figures.len(), pieces.filled.len()), (3, 7));
        assert!((longest_edge(&figures[0].filled[0]) - side).abs() < 0.01);
        assert!((pieces.filled.iter().map(|piece| area(piece)).sum::<f64>() - side * side).abs() < 0.5);
        desk.put("pieces.svg", &drawing(&pieces.filled));
        for page in figures {
            assert!((area(&page.filled[0]) - side * side).abs() < 0.5);
            assert!(page.stroked.iter().any(|line| (longest_edge(line) - 50.0).abs() < 0.01), "the ruler");
            // A file's pieces are not scaled, so this is the test that a child with scissors would make.
            desk.put("figure.svg", &drawing(&page.filled));
            desk.run("solve figure.svg --pieces pieces.svg", 0);
        }
    }
}

#[test]
fn paper_figures_a_page_pieces_and_answers_are_as_asked() {
    let desk = Desk::new();
    desk.run("generate --seed 1 --count 13 -o new/", 0);
    for (flags, size, shapes) in [
        ("", [210.0, 297.0], vec![6, 6, 1]),
        ("--per-page 12 --paper Letter --pieces --answers", [215.9, 279.4], vec![12, 1, 7, 84, 7]),
        ("--per-page 2", [210.0, 297.0], vec![2, 2, 2, 2, 2, 2, 1]),
        ("--per-page 12 --style outline --answers", [210.0, 297.0], vec![0; 4]),
    ] {
        assert_eq!(desk.run(&format!("print new -o out.pdf --force {flags}"), 0).errors, "");
        let pdf = desk.bytes("out.pdf");
        assert_eq!(paper(&pdf), size);
        assert_eq!(pages(&pdf).iter().map(|page| page.filled.len()).collect::<Vec<_>>(), shapes, "{flags}");
        assert!(!String::from_utf8_lossy(&pdf).contains("/Image/"), "it is all vectors");
    }
}

#[test]
fn a_title_stays_text_and_a_character_that_cannot_be_drawn_is_named() {
    let desk = Desk::new();
    // No script has this character, so no font of the computer's does.
    let run = desk.run("print cat -o out.pdf --title Łódź)+Tj+0+0+m+9+9+l+f+(+\u{378}", 0);
    run.warns("warning: out.pdf: the typefaces here cannot draw \u{378} (U+0378)");
    let pdf = desk.bytes("out.pdf");
    assert_eq!(pages(&pdf)[0].filled.len(), 1);
    let maps = streams(&pdf).concat() + &String::from_utf8_lossy(&pdf);
    assert!(["<0141>", "<00F3>", "<017A>"].iter().all(|letter| maps.contains(letter)), "Ł, ó and ź can be copied out");
}

#[test]
fn a_cover_comes_first_and_several_sets_share_the_last_page() {
    let desk = Desk::new();
    desk.run("print cat swan -o out.pdf --paper a5 --cover --sets 4 --instructions Count+the+squares.", 0);
    desk.run("print cat swan -o grid.pdf --paper a5 --grid", 0);
    let (plain, gridded) = (pages(&desk.bytes("out.pdf")), pages(&desk.bytes("grid.pdf")));
    assert_eq!((paper(&desk.bytes("out.pdf")), plain.len()), (vec![148.0, 210.0], 3));
    assert_eq!(plain[2].filled.len(), 4 * 7);
    assert!(gridded[0].stroked.concat().len() > plain[1].stroked.concat().len() + 20);
}

#[test]
fn a_book_has_the_chosen_puzzle_on_its_cover() {
    let desk = Desk::new();
    let cover = |flags: &str| {
        assert_eq!(desk.run(&format!("print cat swan fox -o out.pdf --force {flags}"), 0).errors, "");
        let mut pages = pages(&desk.bytes("out.pdf"));
        assert_eq!(pages.len(), 5);
        pages.remove(0).filled
    };
    let [all, second, swan, fox] =
        ["--book", "--cover-picture 2", "--cover-picture swan", "--cover-picture Fox"].map(cover);
    // Three silhouettes are four shapes fewer than one figure in its seven pieces.
    assert!(all.len() + 4 == second.len() && second == swan && swan != fox);
}

#[test]
fn figures_for_a_large_wooden_set_take_one_sheet_of_a3_or_several_of_a4() {
    let desk = Desk::new();
    desk.run("print square -o a3.pdf --size 240 --no-pieces --paper a3", 0);
    let pdf = desk.bytes("a3.pdf");
    assert_eq!((paper(&pdf), pages(&pdf).len()), (vec![297.0, 420.0], 1));
    assert!((longest_edge(&pages(&pdf)[0].filled[0]) - 240.0).abs() < 0.01);
    desk.run("print square -o a4.pdf --size 240 --no-pieces", 0);
    assert_eq!(pages(&desk.bytes("a4.pdf")).len(), 4);
    desk.run("print square -o huge.pdf --size 1000 --paper a5", 0).warns("“Square” would take too many sheets");
}

#[test]
fn a_site_gives_each_figure_a_qr_code() {
    let desk = Desk::new();
    for (flags, count) in [("", 0), ("--site school.example/tangram/", 2)] {
        desk.run(&format!("print cat swan -o out.pdf --force {flags}"), 0);
        let page = pages(&desk.bytes("out.pdf")).remove(0);
        assert_eq!(page.filled.iter().filter(|rings| rings.len() > 100).count(), count);
    }
    desk.run("print cat -o other.pdf --site ftp://school.example", 2).warns("no web address");
}

#[test]
fn what_cannot_be_printed_is_reported() {
    let desk = Desk::new();
    desk.put("bad.xml", &broken());
    desk.run("print bad.xml -o out.pdf", 2).warns("bad.xml: line 3").warns("no puzzle to print");
    desk.run("print cat swan -o out.pdf --cover-picture 3", 2).warns("a number from 1 to 2");
    desk.run("print cat -o out.png", 2).warns("end in .pdf");
    desk.run("print cat -o out.pdf --per-page 5", 2).warns("1, 2, 6, 12");
    assert_eq!(desk.names("."), ["bad.xml"]);
    desk.run("print cat bad.xml digits -o out.pdf --per-page 12", 2).says("out.pdf");
    assert_eq!(pages(&desk.bytes("out.pdf"))[0].filled.len(), 11);
    desk.run("print cat -o out.pdf", 2).warns("--force");
}

#[test]
fn instructions_that_have_no_room_are_said_to_be_cut_short() {
    let desk = Desk::new();
    let print = |name: &str, count| {
        desk.run(&format!("print cat -o {name} --instructions {}", "Use+all+seven.+".repeat(count)), 0)
    };
    assert_eq!(print("six-lines.pdf", 36).errors, "");
    print("long.pdf", 70).warns("cut short").warns("Use all seven.");
}

#[test]
fn a_unit_is_printed_with_its_guide_by_name_or_from_its_pack() {
    let desk = Desk::new();
    let page_count = |arguments: &str| {
        assert_eq!(desk.run(&format!("print {arguments} -o out.pdf --force"), 0).errors, "");
        pages(&desk.bytes("out.pdf")).len()
    };
    desk.run("pack tasks/symmetry -o unit.zip", 0);
    let plain = page_count("tasks/symmetry");
    assert_eq!([page_count("tasks/symmetry --guide"), page_count("unit.zip --guide")], [plain + 1; 2]);
    desk.run("print animals --guide -o other.pdf", 2).warns("only a built-in unit has a guide");
}
