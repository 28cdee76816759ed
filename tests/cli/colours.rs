//! An author's colours on every way out of the program and back in.

use super::Desk;

const COLOURS: [&str; 7] = ["#ffffff", "#000000", "#8b5a38", "#ab7550", "#6e452b", "#c89b70", "#553524"];

#[test]
fn every_file_and_code_keeps_an_authors_colours() {
    let desk = Desk::new();
    let text = |name: &str| String::from_utf8(desk.bytes(name)).unwrap();
    desk.run("convert horse -o plain.xml", 0);
    let paint = |xml: String, colour: &&str| xml.replacen("<entity>", &format!("<entity colour=\"{colour}\">"), 1);
    desk.put("mine.xml", &COLOURS.iter().fold(text("plain.xml"), paint));
    desk.run("convert mine.xml -o mine.svg", 0);
    desk.run("pack mine.xml --title Farm -o farm.zip", 0);
    let code = desk.run("code mine.xml", 0).output;
    for command in ["convert mine.svg", "convert farm.zip", &format!("convert {}", code.trim()), "solve mine.xml"] {
        desk.run(&format!("{command} -o back.xml --force"), 0);
        assert!(COLOURS.iter().all(|colour| text("back.xml").contains(colour)), "{command}");
        desk.run("same-pieces mine.xml back.xml", 0);
    }
    desk.run("convert mine.xml -o saved.xml --library", 0);
    // The bitmap is what a player sees first, so it shows no pieces.
    assert!(!desk.bytes("saved.bmp").windows(3).any(|pixel| pixel == [0x38, 0x5a, 0x8b]));
}
