//! `pack`, `code`, `add` and `remove`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write as _};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Desk, broken, pair, squares};

/// Everything below a folder, with the bytes of its files.
fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let below = |path: PathBuf| {
        let inner = if path.is_dir() { tree(&path) } else { BTreeMap::new() };
        inner.into_iter().chain([(path.clone(), fs::read(path).unwrap_or_default())])
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| below(entry.unwrap().path())).collect()
}

fn zip_with(files: &[(&str, &[u8])], more: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)
}

fn listing(names: &[&str]) -> Vec<u8> {
    json!({ "version": 1, "title": "Bad", "puzzles": names }).to_string().into_bytes()
}

/// A pack whose first puzzle is good, with one more entry that it lists.
fn with_entry(name: &str, bytes: &[u8]) -> Vec<u8> {
    zip_with(&[("pack.json", &listing(&["a.xml", name])), ("a.xml", pair().as_bytes()), (name, bytes)], |_| {})
}

/// Makes every entry of the directory claim to unpack to this size.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    let starts: Vec<usize> = (0..zip.len() - 4).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    for start in starts {
        zip[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

impl Desk {
    fn listed(&self, key: &str, pack: &str) -> Vec<Value> {
        let entries = self.run("list --json", 0).json();
        entries
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["pack"] == pack)
            .map(|entry| entry[key].clone())
            .collect()
    }

    /// Asserts that `add` refuses each pack in `cases` with its cause, and changes no file in the library or around it.
    fn refuses(cases: Vec<(Vec<u8>, &str)>) {
        let desk = Self::new();
        desk.put("home/puzzles/mine.xml", &pair());
        for (bytes, cause) in cases {
            fs::write(desk.path("bad.zip"), bytes).unwrap();
            let before = tree(desk.0.path());
            assert_eq!(desk.run("add bad.zip", 2).warns("error: bad.zip: ").warns(cause).output, "");
            assert!(tree(desk.0.path()) == before, "{cause}");
        }
    }
}

#[test]
fn a_pack_is_made_added_in_order_read_by_other_commands_and_removed() {
    let (teacher, pupil) = (Desk::new(), Desk::new());
    teacher.put("mine/b.xml", &pair());
    teacher.put("mine/a.xml", &pair().replacen('>', r#" title="../Zoo">"#, 1));
    teacher.put("mine/a.bmp", "the teacher's picture");
    teacher
        .run("pack swan mine cat -o class.zip --title Class+4/ü --author Anon --level Medium --no-hints", 0)
        .says("class.zip");
    teacher.run("pack cat -o class.zip", 2).warns("--force");
    fs::copy(teacher.path("class.zip"), pupil.path("from school")).unwrap();

    assert_eq!(pupil.run("add from+school", 0).output, "packs/class-4-ü\n");
    assert_eq!(pupil.listed("title", "packs/class-4-ü"), ["Swan", "../Zoo", "b", "Cat"]);
    let files = ["01-swan.xml", "02-zoo.bmp", "02-zoo.xml", "03-b.xml", "04-cat.xml", "added.json", "pack.json"];
    assert_eq!(pupil.names("home/puzzles/packs/class-4-ü"), files);
    let manifest: Value = serde_json::from_str(&pupil.text("home/puzzles/packs/class-4-ü/pack.json")).unwrap();
    assert_eq!(
        [&manifest["author"], &manifest["level"], &manifest["hints"]],
        [&json!("Anon"), &json!("medium"), &json!(false)]
    );
    pupil.run("verify cat from+school#4", 0);
    pupil.run("pack class+4/Ü -o again.zip", 0);
    assert_eq!(pupil.bytes("again.zip"), teacher.bytes("class.zip"));

    pupil.run("remove packs/class-4-ü/01-swan", 2).warns("removed whole");
    pupil
        .run("remove cat absent Class+4/ü", 2)
        .warns("cat: it is built in")
        .warns("absent: there is no")
        .says("deleted");
    assert!(pupil.listed("name", "packs/class-4-ü").is_empty() && pupil.names("home/puzzles/packs").is_empty());
    assert_eq!(pupil.names("home/deleted/class-4-ü"), files);
}

#[test]
fn adding_replaces_nothing_and_hides_nothing() {
    let desk = Desk::new();
    desk.run("pack swan -o class.zip", 0);
    desk.run("add class.zip", 0);
    assert_eq!(desk.run("add class.zip", 0).warns("already").output, "packs/class\n");
    desk.put("home/puzzles/packs/class/01-swan.xml", &pair());
    assert_eq!(desk.run("add class.zip", 0).warns("already").output, "packs/class\n");
    assert_eq!(desk.text("home/puzzles/packs/class/01-swan.xml"), pair());
    desk.put("home/puzzles/packs/class/01-swan.xml", "damaged");
    assert_eq!(desk.run("add class.zip", 0).output, "packs/class-2\n");
    assert_eq!(desk.names("home/puzzles/packs"), ["class", "class-2"]);

    desk.put("home/puzzles/cat-2.xml", "my own, not finished");
    desk.put("cat.xml", &pair());
    desk.put("bad.xml", &broken());
    assert_eq!(desk.run("add bad.xml cat.xml", 2).warns("bad.xml: line 3").output, "cat-3\n");
    assert_eq!(desk.run("add cat.xml", 0).warns("already").output, "cat-3\n");
    assert_eq!(desk.text("home/puzzles/cat-2.xml"), "my own, not finished");
    desk.run("remove cat-3", 0);
    assert_eq!(desk.names("home/puzzles"), ["cat-2.xml", "packs"]);
}

#[test]
fn a_code_stands_for_its_puzzle() {
    let desk = Desk::new();
    desk.put("Two squares.xml", &pair());
    let code = desk.run("code Two+squares.xml", 0).output;
    desk.put("message.txt", &code);
    desk.run(&format!("verify {code} Two+squares.xml --exact"), 0);
    desk.run("verify message.txt cat", 1);
    desk.run(&format!("check {}", &code[..40]), 2).warns("code: the code is cut short");
    assert_eq!(desk.run(&format!("add {code}"), 0).output, "two-squares\n");
}

#[test]
fn a_damaged_pack_is_refused_and_changes_nothing() {
    let (good, pair) = (with_entry("b.xml", pair().as_bytes()), pair());
    // The changed file is still a valid puzzle, so only the checksum can reveal the damage.
    let mut flipped = zip_with(&[], |zip| {
        zip.start_file("b.xml", stored()).unwrap();
        zip.write_all(pair.as_bytes()).unwrap();
    });
    let line_break = flipped.windows(2).position(|signs| signs == b">\n").unwrap() + 1;
    flipped[line_break] = b' ';
    let manifest = |text: &[u8]| zip_with(&[("pack.json", text), ("a.xml", pair.as_bytes())], |_| {});
    Desk::refuses(vec![
        (good[..good.len() / 2].to_vec(), "the pack is damaged: it is cut short"),
        (b"Dear class,".to_vec(), "no zip file"),
        (flipped, "\"b.xml\": the pack is damaged"),
        (claiming(good, 20), "the pack is damaged"),
        (with_entry("b.xml", broken().as_bytes()), "\"b.xml\": line 3: translatex"),
        (with_entry("b.xml", squares(&[(0.0, 0.0), (50.0, 0.0)]).as_bytes()), "overlap"),
        (manifest(&listing(&["a.xml", "gone.xml"])), "\"gone.xml\": it is listed, but missing"),
        (manifest(&listing(&["a.xml", "a.xml"])), "listed twice"),
        (manifest(b"{\"version\": 1,\n\"level\": \"cruel\"}"), "\"pack.json\": line 2: unknown variant `cruel`"),
        (manifest(b"{\"version\": 2}"), "a later version"),
        (zip_with(&[("notes.txt", b"")], |_| {}), "no puzzle"),
    ]);
}

#[test]
fn a_pack_past_the_limits_is_refused_and_changes_nothing() {
    let names: Vec<String> = (0..=100_000).map(|number| format!("{number}.xml")).collect();
    let empty_files = |count: usize| {
        zip_with(&[], |zip| names[..count].iter().for_each(|name| zip.start_file(name, stored()).unwrap()))
    };
    let many = listing(&names[..20_001].iter().map(String::as_str).collect::<Vec<_>>());
    Desk::refuses(vec![
        (zip_with(&[("pack.json", &many)], |_| {}), "more than 20,000 puzzles"),
        (empty_files(20_001), "more than 20,000 puzzles"),
        (empty_files(100_001), "more than 100,000 entries"),
        (claiming(empty_files(9), 30 << 20), "more than 256 MiB"),
        (with_entry("b.xml", &vec![b' '; (32 << 20) + 1]), "\"b.xml\": it is larger than 32 MiB"),
        (with_entry("b.xml", squares(&[(0.0, 0.0); 257]).as_bytes()), "256 pieces"),
    ]);
}

#[test]
fn a_pack_that_names_a_place_outside_the_library_is_refused_and_changes_nothing() {
    let (pair, outside) = (pair(), "names a place outside the library");
    let mut cases = Vec::new();
    for name in ["../x.xml", "a/../../../mine.xml", "/x.xml", "..\\x.xml", "\\\\host\\x.xml", "C:x.xml", "c:/x.xml"] {
        cases.push((with_entry(name, pair.as_bytes()), outside));
        cases.push((zip_with(&[("a.xml", pair.as_bytes()), (name, b"")], |_| {}), outside));
        cases.push((zip_with(&[("pack.json", &listing(&[name]))], |_| {}), outside));
    }
    let link =
        |zip: &mut ZipWriter<_>| zip.add_symlink("b.xml", "../../mine.xml", SimpleFileOptions::default()).unwrap();
    cases.push((zip_with(&[("a.xml", pair.as_bytes())], link), "\"b.xml\" is a link"));
    Desk::refuses(cases);
}

/// The fixtures that this test opens never change; a release that writes something new adds one.
#[test]
fn a_pack_and_a_code_of_version_1_open_whole() {
    let desk = Desk::new();
    fs::write(desk.path("old.zip"), include_bytes!("../fixtures/pack-1.zip")).unwrap();
    desk.run("add old.zip", 0);
    assert_eq!(desk.listed("title", "packs/première"), ["Tür & Tor", "Square"]);
    let manifest: Value = serde_json::from_str(&desk.text("home/puzzles/packs/première/pack.json")).unwrap();
    assert_eq!(
        [&manifest["author"], &manifest["level"], &manifest["hints"]],
        [&json!("Tangram"), &json!("medium"), &json!(false)]
    );

    desk.put("door.xml", include_str!("../fixtures/puzzle-0.1.xml"));
    desk.run("verify old.zip#1 door.xml --exact", 0);
    let codes: Vec<&str> = include_str!("../fixtures/codes-1.txt").lines().collect();
    for (code, original, title) in [(codes[0], "door.xml", "Tür & Tor"), (codes[1], "old.zip#2", "Square")] {
        desk.run(&format!("convert {code} -o read.xml --force"), 0);
        desk.run(&format!("verify read.xml {original} --transform not-transformed --exact"), 0);
        desk.run(&format!("same-pieces read.xml {original}"), 0);
        assert_eq!(desk.puzzle("read.xml").title(), title);
    }
}

#[test]
fn the_strict_rule_judges_a_packs_points_as_they_were_written() {
    let (desk, repeated) = (Desk::new(), pair().replacen("<point", r#"<point x="0" y="0"/><point"#, 1));
    fs::write(desk.path("p.zip"), with_entry("b.xml", repeated.as_bytes())).unwrap();
    desk.run("check --convex p.zip", 1).says("p.zip#1: valid").says("lists the point (0, 0) twice");
}

#[test]
fn a_bundle_takes_a_packs_options_needs_a_site_and_is_read_back() {
    let desk = Desk::new();
    desk.put("site/index.html", "");
    desk.put("site/bundle.template", "<!doctype html><title><!--title--></title><!--pack-->");
    desk.run("bundle swan -o a.html", 2).warns("add --site");
    desk.run("bundle swan -o a.pdf --site site", 2).warns("must end in .html");
    desk.run("bundle swan -o a.html --site nowhere", 2).warns("no index.html");
    desk.run("bundle swan cat -o a.html --site site --title <b> --level hard", 0);
    assert!(desk.text("a.html").contains("<title>&lt;b&gt;</title>"));
    desk.run("bundle swan -o a.html --site site", 2).warns("--force");
    desk.run("bundle a.html fox --update -o moodle.zip --site site", 0);
    desk.run("verify fox moodle.zip#3", 0);
}

#[test]
fn an_easier_version_is_a_pack_of_its_own_that_prints_and_whose_terms_are_not_lost_silently() {
    let desk = Desk::new();
    desk.run("pack swan cat -o week.zip --title Week+3", 0);
    desk.run("pack week.zip --easier --measures -o easier.zip", 0);
    desk.run("pack week.zip --easier --update -o next.zip", 2);
    desk.run("add week.zip easier.zip", 0).says("packs/week-3\n").says("packs/week-3-easier");
    desk.run("convert easier.zip#2 -o cat.xml", 0);
    assert!(["given=\"true\"", "measures=\"true\""].iter().all(|attribute| desk.text("cat.xml").contains(attribute)));
    desk.run("convert cat.xml -o cat.dxf", 0).warns("cannot hold the task's terms");
    desk.run("print week.zip -o week.pdf", 0);
    desk.run("print week.zip --easier --title Week+3 -o easier.pdf", 0);
    assert_ne!(desk.bytes("week.pdf"), desk.bytes("easier.pdf"));
    desk.put("one.xml", &squares(&[(0.0, 0.0)]));
    desk.run("pack one.xml --easier -o one.zip", 0).warns("stays as it is");
}
