//! Cut files, silhouettes, folders of pictures, and a pack's next edition.

use super::Desk;

type Ring = Vec<[f64; 2]>;

fn area(ring: &Ring) -> f64 {
    let next = ring.iter().cycle().skip(1);
    ring.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

fn svg_rings(svg: &str) -> Vec<Ring> {
    let ring = |path: &str| {
        let numbers: Vec<f64> = path.split('z').next().unwrap().split(' ').flat_map(str::parse).collect();
        numbers.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
    };
    svg.split("M ").skip(1).map(ring).collect()
}

fn dxf_rings(dxf: &str) -> Vec<Ring> {
    let vertex = |text: &str| [3, 5].map(|line| text.lines().nth(line).unwrap().parse().unwrap());
    dxf.split("POLYLINE\n").skip(1).map(|line| line.split("VERTEX\n").skip(1).map(vertex).collect()).collect()
}

#[test]
fn cut_files_have_the_size_that_is_asked_for_in_both_formats() {
    let desk = Desk::new();
    desk.run("convert swan --style cut --size 120 -o swan.svg", 0);
    desk.run("convert swan --size 120 -o swan.dxf", 0);
    for rings in [svg_rings(&desk.text("swan.svg")), dxf_rings(&desk.text("swan.dxf"))] {
        assert_eq!(rings.len(), 7);
        assert!((rings.iter().map(area).sum::<f64>() - 120.0 * 120.0).abs() < 0.1);
    }
    assert!(desk.text("swan.svg").contains("mm\""));
}

#[test]
fn a_palette_colours_every_puzzle_that_is_converted() {
    let desk = Desk::new();
    desk.run("convert swan cat --colours Browns --library -o farm/", 0);
    assert!(["farm/01-swan.xml", "farm/02-cat.xml"].iter().all(|file| desk.text(file).contains("#8b5a38")));
    desk.run("convert farm/01-swan.xml --colours bright -o bright.svg", 0);
    assert!(!desk.text("bright.svg").contains("#8b5a38"));
    desk.run("convert swan --colours plaid -o plaid.xml", 2);
}

#[test]
fn a_kerf_widens_each_piece_and_a_tray_adds_three_lines() {
    let desk = Desk::new();
    desk.run("convert swan --kerf 0,2 --tray -o swan.dxf", 0);
    let rings = dxf_rings(&desk.text("swan.dxf"));
    let square = rings.iter().filter(|ring| ring.len() == 4).map(|ring| area(ring).sqrt());
    let side = 100.0 / 8.0_f64.sqrt() + 0.2;
    assert_eq!((rings.len(), square.filter(|length| (length - side).abs() < 1e-3).count()), (10, 1));
}

#[test]
fn a_silhouette_is_one_ring_with_the_figures_area() {
    let desk = Desk::new();
    desk.run("convert triangle --style silhouette -o triangle.svg", 0);
    let rings = svg_rings(&desk.text("triangle.svg"));
    assert_eq!(rings.iter().map(|ring| (ring.len(), area(ring).round())).collect::<Vec<_>>(), [(3, 80_000.0)]);
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    let desk = Desk::new();
    desk.run("convert swan --kerf 0.2 -o a.svg", 2).warns("--style cut");
    desk.run("convert swan --style silhouette -o a.dxf", 2).warns("written as SVG");
    desk.run("convert swan --kerf=-1 -o a.dxf", 2).warns("from 0 to 10");
    desk.run("thumbnail swan --transparent --format bmp -o out/", 2).warns("a PNG can");
    assert_eq!(desk.names(""), [""; 0]);
}

#[test]
fn a_pack_or_a_category_fills_a_folder_with_any_format() {
    let desk = Desk::new();
    desk.run("pack swan cat -o two.zip", 0);
    desk.run("convert two.zip --format dxf -o cuts/", 0);
    assert_eq!(desk.names("cuts"), ["01-two.dxf", "02-two.dxf"]);
    desk.run("thumbnail animals --transparent --size 32 -o pictures/", 0);
    let listed = desk.run("list --json", 0).json();
    let animals = listed.as_array().unwrap().iter().filter(|entry| entry["category"] == "Animals").count();
    let names = desk.names("pictures");
    assert_eq!(names.len(), animals);
    let picture = image::load_from_memory(&desk.bytes(&format!("pictures/{}", names[0]))).unwrap().into_rgba8();
    assert!(picture[(0, 0)][3] == 0 && picture.pixels().any(|pixel| pixel[3] == 255));
}

#[test]
fn the_next_edition_takes_the_place_of_the_last_and_an_earlier_one_changes_nothing() {
    let desk = Desk::new();
    desk.run("pack swan cat -o first.zip --title Week+3 --level hard", 0);
    desk.run("pack first.zip dog cat --update -o second.zip", 0);
    desk.run("pack swan dog --update -o none.zip", 2).warns("needs a whole pack first");
    for file in ["first.zip", "second.zip", "first.zip"] {
        desk.run(&format!("add {file}"), 0);
    }
    let listed = desk.run("list --json", 0).json();
    let packed = listed.as_array().unwrap().iter().filter(|entry| entry["pack"] == "packs/week-3");
    assert_eq!(packed.map(|entry| entry["title"].as_str().unwrap()).collect::<Vec<_>>(), ["Swan", "Cat", "Dog"]);
    assert!(desk.names("home/puzzles/packs") == ["week-3"] && desk.names("home/deleted/week-3").len() == 4);
}
