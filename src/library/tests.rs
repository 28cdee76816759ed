mod disks;

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};

use super::files::{self, Existing};
use super::{Data, Home, Library, Origin, file_stem, free_path, load_texture, read_named, save_puzzle};
use crate::format::{bitmap, limits, puzzle_xml};
use crate::model::{Parameters, Puzzle};
use crate::testing::{assert_near, empty_home, moved, rectangle, shipped_data, shipped_pieces, shipped_puzzles};

fn put(home: &Home, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = home.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn titled(title: &str) -> Puzzle {
    Puzzle { title: title.to_owned(), ..Puzzle::of(vec![rectangle(0.0, 0.0, 200.0, 100.0)]) }
}

fn red_picture() -> Vec<u8> {
    bitmap::write_bmp(&RgbaImage::from_pixel(8, 8, Rgba([255, 0, 0, 255])))
}

fn scan(home: &Home) -> Library {
    Library::scan(home, shipped_data(), |_| true)
}

#[test]
fn writing_makes_folders_replaces_only_when_told_and_leaves_nothing_else() {
    let (_folder, home) = empty_home();
    let path = home.join("new/file.txt");
    files::write(&path, b"first", Existing::Refuse).unwrap();
    let refusal = files::write(&path, b"second", Existing::Refuse).unwrap_err().to_string();
    assert!(refusal.contains("file.txt") && refusal.contains("exists"), "{refusal}");
    assert_eq!(fs::read(&path).unwrap(), b"first");
    files::write(&path, b"third", Existing::Replace).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"third");
    assert_eq!(names_in(&home.join("new")), ["file.txt"]);
}

#[test]
fn a_file_is_replaced_whole_and_never_written_in_place() {
    let (_folder, home) = empty_home();
    let (path, second_name) = (put(&home, "file.txt", "old"), home.join("second-name.txt"));
    fs::hard_link(&path, &second_name).unwrap();
    files::write(&path, b"new", Existing::Replace).unwrap();
    assert_eq!([path, second_name].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
}

#[test]
fn where_one_of_two_files_cannot_be_written_neither_is() {
    let (folder, home) = empty_home();
    let (first, blocked) = (put(&home, "first.txt", "old"), home.join("blocked"));
    fs::create_dir(&blocked).unwrap();
    let error = files::write_together(&[(&first, b"new"), (&blocked, b"new")], Existing::Replace).unwrap_err();
    assert!(error.file.ends_with("blocked"), "{error}");
    assert_eq!(fs::read(&first).unwrap(), b"old");
    assert_eq!(names_in(folder.path()), ["blocked", "first.txt"]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (_folder, home) = empty_home();
    let path = put(&home, "kept.txt", "old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(files::write(&path, b"new", Existing::Replace).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn a_file_past_the_size_limit_and_a_folder_are_refused_by_name() {
    let (folder, home) = empty_home();
    let path = home.join("huge.xml");
    fs::File::create(&path).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    assert!(files::read(&path).unwrap_err().to_string().contains("32 MiB"));
    assert!(files::read(folder.path()).unwrap_err().to_string().contains("a folder"));
}

#[test]
fn saving_writes_a_bitmap_and_keeps_it_up_to_date() {
    let (_folder, home) = empty_home();
    let (path, picture) = (home.join("puzzles/mine.xml"), home.join("puzzles/mine.bmp"));
    let saved = |name: &str| {
        save_puzzle(&path, &Puzzle::of(shipped_pieces(name)), Existing::Replace).unwrap();
        let bytes = fs::read(&picture).unwrap();
        assert_eq!(files::read_as(&path, puzzle_xml::read).unwrap().thumbnail, Some(bitmap::checksum(&bytes)));
        assert_eq!(bitmap::read(&bytes).unwrap().dimensions(), (256, 256));
        bytes
    };
    assert_ne!(saved("cat"), saved("swan"));
    assert!(Library::look_up(&home, shipped_data(), "mine").unwrap().own_picture().is_none());
}

#[test]
fn an_authors_own_bitmap_is_shown_and_never_overwritten() {
    for (name, was_saved_before) in [("mine.bmp", true), ("mine.bmp", false), ("mine.BMP", false)] {
        let (_folder, home) = empty_home();
        let path = home.join("puzzles/mine.xml");
        if was_saved_before {
            save_puzzle(&path, &titled("Before"), Existing::Refuse).unwrap();
        }
        let picture = put(&home, &format!("puzzles/{name}"), red_picture());
        for title in ["Once", "Twice"] {
            save_puzzle(&path, &titled(title), Existing::Replace).unwrap();
            assert_eq!(fs::read(&picture).unwrap(), red_picture());
            let entry = Library::look_up(&home, shipped_data(), "mine").unwrap();
            assert_eq!((entry.title(), entry.own_picture().unwrap().unwrap().dimensions()), (title, (8, 8)));
        }
    }
}

#[test]
fn the_shipped_data_is_the_defaults_and_loading_it_writes_nothing() {
    let (folder, home) = empty_home();
    let (data, faults) = Data::load(&home);
    assert_eq!((data.parameters, faults), (Parameters::default(), Vec::new()));
    assert!(data.classic().name == "classic" && data.classic().describes(&data.start));
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn a_users_data_file_overrides_just_what_it_sets_under_either_name() {
    for joint in ['_', '-'] {
        let (_folder, home) = empty_home();
        put(&home, &format!("data/game{joint}parameters.xml"), r#"<game-parameters max-docking="12"/>"#);
        put(&home, &format!("data/system{joint}parameters.XML"), r#"<system-parameters game-size="700"/>"#);
        let (data, faults) = Data::load(&home);
        let expected = Parameters { max_docking: 12.0, game_size: 700.0, ..Parameters::default() };
        assert_eq!((data.parameters, faults), (expected, Vec::new()));
    }
}

#[test]
fn a_broken_data_file_gives_a_fault_and_the_defaults_and_costs_only_itself() {
    let (_folder, home) = empty_home();
    let broken = "<game-parameters max-docking=\"12\">\n<verifier horizontal=\"wide\"/>\n</game-parameters>";
    put(&home, "data/game_parameters.xml", broken);
    put(&home, "data/system_parameters.xml", r#"<system-parameters game-size="700"/>"#);
    put(&home, "data/start.xml", "<tangram-game>");
    put(&home, "data/sets/classic.xml", "");
    let (data, faults) = Data::load(&home);
    assert_eq!(data.parameters, Parameters { game_size: 700.0, ..Parameters::default() });
    assert_eq!((&data.start, &data.sets), (&shipped_data().start, &shipped_data().sets));
    assert_eq!(faults.len(), 3, "{faults:?}");
    assert!(faults[0].to_string().contains("game_parameters.xml: line 2: horizontal"), "{}", faults[0]);
}

#[test]
fn a_users_start_and_sets_override_or_add_to_the_shipped_ones() {
    let (_folder, home) = empty_home();
    for name in ["data/start.xml", "data/sets/t-puzzle.xml", "data/sets/Brick.xml"] {
        put(&home, name, puzzle_xml::write(&titled("Mine")));
    }
    let (data, _) = Data::load(&home);
    assert_eq!((data.start.len(), data.sets.len()), (1, shipped_data().sets.len() + 1));
    assert_eq!(["t-puzzle", "brick"].map(|name| &data.set_named(name).unwrap().title), ["Mine"; 2]);
    assert_eq!(data.classic(), shipped_data().classic());
}

#[test]
fn a_users_puzzles_override_or_add_to_the_shipped_ones() {
    let (_folder, home) = empty_home();
    let own_cat = put(&home, "puzzles/cat.xml", puzzle_xml::write(&titled("My cat")));
    put(&home, "puzzles/класс 3/Mój dom.XML", puzzle_xml::write(&titled("")));
    put(&home, "puzzles/.hidden.xml", puzzle_xml::write(&titled("Hidden")));
    put(&home, "puzzles/notes.txt", "not a puzzle");
    let library = scan(&home);
    let entry = |name: &str| &library.entries()[library.position(name).unwrap()];
    assert_eq!(library.entries().len(), shipped_puzzles().len() + 1);
    assert_eq!((entry("cat").title(), &entry("cat").origin), ("My cat", &Origin::File(own_cat.clone())));
    assert_eq!(entry("класс 3/Mój dom").title(), "Mój dom");
    assert_eq!((entry("swan").set.as_deref(), entry("cat").set.as_deref()), (Some("classic"), None));
    assert_eq!(read_named(&home, shipped_data(), Path::new("CAT")).unwrap().1, Some(own_cat));
}

#[test]
fn a_bad_library_file_is_listed_with_its_cause_and_hides_no_other() {
    let (_folder, home) = empty_home();
    let brick = rectangle(0.0, 0.0, 200.0, 100.0);
    put(&home, "puzzles/a-broken.xml", "<tangram-game>\n<entity-list>");
    put(&home, "puzzles/b-stacked.xml", puzzle_xml::write(&Puzzle::of(vec![moved(&brick, 50.0, 0.0), brick])));
    put(&home, "puzzles/c-good.xml", puzzle_xml::write(&titled("Good")));
    let library = scan(&home);
    let (good, bad): (Vec<_>, Vec<_>) = library.entries().iter().partition(|entry| entry.puzzle.is_ok());
    assert_eq!(good.len(), shipped_puzzles().len() + 1);
    let causes: Vec<String> = bad.iter().map(|entry| entry.puzzle.clone().unwrap_err().to_string()).collect();
    assert!(causes[0].contains("a-broken.xml: line 2") && causes[1].contains("overlap"), "{causes:?}");
}

#[test]
fn a_scan_tells_its_progress_and_stops_when_told() {
    let mut shares = Vec::new();
    let library = Library::scan(&empty_home().1, shipped_data(), |share| {
        shares.push(share);
        shares.len() <= 3
    });
    assert_eq!(library.entries().len(), 3);
    assert_near(shares[3], 3.0 / shipped_puzzles().len() as f64, 1e-12);
}

#[test]
fn a_saved_puzzle_joins_the_library_once_and_only_from_inside_it() {
    let (_folder, home) = empty_home();
    let mut library = scan(&home);
    for (name, is_inside) in [("puzzles/new.xml", true), ("puzzles/new.xml", true), ("elsewhere/other.xml", false)] {
        let path = put(&home, name, puzzle_xml::write(&titled("New")));
        assert_eq!(library.refresh(&home, shipped_data(), &path), is_inside);
        assert_eq!(library.entries().len(), shipped_puzzles().len() + 1);
    }
}

#[test]
fn a_users_texture_overrides_and_a_broken_one_gives_a_fault() {
    let (_folder, home) = empty_home();
    let (built_in, _) = load_texture(&home, "game-board.bmp");
    put(&home, "textures/background.BMP", red_picture());
    put(&home, "textures/game-board.bmp", "no picture");
    assert_eq!(load_texture(&home, "background.bmp"), (bitmap::read(&red_picture()).unwrap(), None));
    let (picture, fault) = load_texture(&home, "game-board.bmp");
    assert!(picture == built_in && fault.unwrap().file.ends_with("game-board.bmp"));
}

#[test]
fn a_title_makes_a_plain_file_name() {
    let stems = ["My Cat!", "../up/one", "Żółw 猫", "???", "CON", "com1"].map(file_stem);
    assert_eq!(stems, ["my-cat", "up-one", "żółw-猫", "puzzle", "con-puzzle", "com1-puzzle"]);
    assert!(file_stem(&"猫".repeat(500)).len() < 200);
}

#[test]
fn a_free_path_avoids_files_and_taken_names() {
    let (folder, home) = empty_home();
    put(&home, "cat.xml", "");
    assert_eq!(free_path(folder.path(), "cat", "xml", |stem| stem == "cat-2"), folder.path().join("cat-3.xml"));
}
