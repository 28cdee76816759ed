//! `trace`, on drawn pages.

use image::{GrayImage, Luma};

use super::Desk;

type Shape = fn(i32, i32) -> bool;

// Each shape tests a pixel relative to the shape's middle. The first three have the same area.
const SQUARE: Shape = |x, y| (-60..60).contains(&x) && (-60..60).contains(&y);
const TRIANGLE: Shape = |x, y| x >= -85 && y >= -85 && x + y < 0;
const DISC: Shape = |x, y| x * x + y * y < 68 * 68;
const T: Shape = |x, y| (-60..60).contains(&x) && (-80..80).contains(&y) && (y < -40 || (-20..20).contains(&x));

/// Saves a picture of a row of `shapes`, 300 pixels apart.
fn put_page(desk: &Desk, name: &str, shapes: &[Shape]) {
    let page = GrayImage::from_fn(300 * shapes.len() as u32, 300, |x, y| {
        Luma([if shapes[x as usize / 300](x as i32 % 300 - 150, y as i32 - 150) { 30 } else { 240 }])
    });
    page.save(desk.path(name)).unwrap();
}

#[test]
fn each_figure_of_each_picture_becomes_a_puzzle_that_can_be_solved() {
    let desk = Desk::new();
    put_page(&desk, "Page 1.png", &[SQUARE, TRIANGLE]);
    put_page(&desk, "back.bmp", &[TRIANGLE]);
    put_page(&desk, "photo.jpg", &[SQUARE]);
    desk.run("trace Page+1.png back.bmp photo.jpg -o out/", 0).says("Page 1.png: 2 of 2 fitted").says("covers ");
    assert_eq!(desk.names("out"), ["01-page-1-01.xml", "01-page-1-02.xml", "02-back-01.xml", "03-photo-01.xml"]);
    desk.run("same-pieces out/01-page-1-02.xml swan --ignore-colours", 0);
    desk.run("verify square out/01-page-1-01.xml --transform translated-and-rotated", 0);
    desk.run("solve out/02-back-01.xml", 0);
}

#[test]
fn a_figure_that_does_not_fit_is_reported_and_keeps_its_number() {
    let desk = Desk::new();
    put_page(&desk, "page.png", &[DISC, SQUARE]);
    let run = desk.run("trace page.png -o out/ --json --unsure", 1);
    run.warns("page.png: figure 1, ").warns("does not fit: the best attempt covers");
    assert_eq!(desk.names("out"), ["01-page-02.xml"]);
    let figures = &run.json()[0]["figures"];
    assert!(figures[0]["fitted"] == false && figures[0]["file"].is_null(), "{figures}");
    assert!(figures[1]["fitted"] == true && figures[1]["covered"].as_f64().unwrap() > 0.98, "{figures}");
    assert!(figures[1]["place"]["left"].as_u64().unwrap().abs_diff(390) <= 1, "{figures}");
}

#[test]
fn a_bad_or_blank_picture_is_reported_and_the_rest_go_on() {
    let desk = Desk::new();
    put_page(&desk, "page.png", &[SQUARE]);
    put_page(&desk, "blank.png", &[|_, _| false]);
    desk.put("words.png", "no picture");
    desk.run("trace blank.png -o out/", 1).warns("blank.png: no figure was found");
    let run = desk.run("trace words.png lost.png page.png -o out/ --json", 2);
    run.warns("words.png: not a PNG, JPEG, GIF, WebP, TIFF or BMP picture").warns("lost.png");
    assert!(run.json()[0]["error"].is_string());
    assert_eq!(desk.names("out"), ["03-page-01.xml"]);
}

#[test]
fn it_writes_only_into_a_folder_and_replaces_only_when_forced() {
    let desk = Desk::new();
    put_page(&desk, "page.png", &[SQUARE]);
    desk.run("trace page.png -o one.xml", 2).warns("this is no folder");
    desk.put("out/01-page-01.xml", "mine");
    desk.run("trace page.png -o out/", 2).warns("--force replaces it");
    assert_eq!(desk.text("out/01-page-01.xml"), "mine");
    desk.run("trace page.png -o out/ --force", 0);
    desk.run("check out/01-page-01.xml", 0);
}

#[test]
fn another_set_can_be_named() {
    let desk = Desk::new();
    put_page(&desk, "t.png", &[T]);
    desk.run("trace t.png -o out/ --pieces tee", 2).warns("the sets are classic");
    desk.run("trace t.png -o out/ --pieces t-puzzle", 0);
    assert_eq!(desk.text("out/01-t-01.xml").matches("<polygon").count(), 4);
}
