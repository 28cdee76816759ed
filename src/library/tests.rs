use image::{Rgba, RgbaImage};

use crate::format::{bitmap, puzzle_xml};
use crate::library::{Arc, Effort, Entry, Library, Pick, PuzzleAdder, load_data, load_texture, save_puzzle};
use crate::model::{PackMember, Parameters, Puzzle};
use crate::storage::{Home, Writing, on_disk};
use crate::testing::{
    assert_near, empty_home, moved, names_in, put, race, rectangle, shipped_data, shipped_pieces, shipped_puzzles,
    shipped_tasks,
};

fn titled(title: &str) -> Puzzle {
    Puzzle { title: title.to_owned(), ..Puzzle::of(vec![rectangle(0.0, 0.0, 200.0, 100.0)]) }
}

fn red_picture() -> Vec<u8> {
    bitmap::write_bmp(&RgbaImage::from_pixel(8, 8, Rgba([255, 0, 0, 255])))
}

fn scan(home: &Home) -> Library {
    let (library, _) = Library::at(home.clone());
    library.scanned(Effort::UNLIMITED)
}

fn mine(home: &Home) -> Arc<Entry> {
    let library = scan(home);
    Arc::clone(&library.entries()[library.position("mine").unwrap()])
}

fn shipped_count() -> usize {
    shipped_puzzles().len() + shipped_tasks().len()
}

#[test]
fn saving_writes_a_bitmap_and_keeps_it_up_to_date() {
    let home = empty_home();
    let (path, picture) = (home.join("puzzles/mine.xml"), home.join("puzzles/mine.bmp"));
    let saved = |name: &str| {
        save_puzzle(&path, &Puzzle::of(shipped_pieces(name)), None, Writing::Over).unwrap();
        let bytes = picture.read().unwrap();
        assert_eq!(path.read_as(puzzle_xml::read).unwrap().thumbnail, Some(bitmap::checksum(&bytes)));
        assert_eq!(bitmap::read(&bytes).unwrap().dimensions(), (256, 256));
        bytes
    };
    assert_ne!(saved("cat"), saved("swan"));
    assert!(Pick::of(&mine(&home)).unwrap().authors_picture().is_none());
}

#[test]
fn an_authors_own_bitmap_is_shown_and_never_overwritten() {
    for (name, was_saved_before) in [("mine.bmp", true), ("mine.bmp", false), ("mine.BMP", false)] {
        let home = empty_home();
        let path = home.join("puzzles/mine.xml");
        if was_saved_before {
            save_puzzle(&path, &titled("Before"), None, Writing::New).unwrap();
        }
        let picture = put(home.join(&format!("puzzles/{name}")), red_picture());
        for title in ["Once", "Twice"] {
            save_puzzle(&path, &titled(title), None, Writing::Over).unwrap();
            assert_eq!(picture.read().unwrap(), red_picture());
            let entry = mine(&home);
            assert_eq!(
                (
                    entry.title(),
                    Pick::of(&entry).unwrap().authors_picture().unwrap().read_as(bitmap::read).unwrap().dimensions()
                ),
                (title, (8, 8))
            );
        }
    }
}

#[test]
fn the_shipped_data_is_the_defaults_and_loading_it_writes_nothing() {
    let home = empty_home();
    let (data, faults) = load_data(&home);
    assert_eq!((data.parameters, faults), (Parameters::default(), Vec::new()));
    assert!(data.classic().name == "classic" && data.classic().describes(&data.start));
    assert!(!home.join("").exists());
}

#[test]
fn a_users_data_file_overrides_just_what_it_sets_under_either_name() {
    for joint in ['_', '-'] {
        let home = empty_home();
        put(home.join(&format!("data/game{joint}parameters.xml")), r#"<game-parameters max-docking="12"/>"#);
        put(home.join(&format!("data/system{joint}parameters.XML")), r#"<system-parameters game-size="700"/>"#);
        let (data, faults) = load_data(&home);
        let expected = Parameters { max_docking: 12.0, game_size: 700.0, ..Parameters::default() };
        assert_eq!((data.parameters, faults), (expected, Vec::new()));
    }
}

#[test]
fn a_broken_data_file_gives_a_fault_and_the_defaults_and_costs_only_itself() {
    let home = empty_home();
    let broken = "<game-parameters max-docking=\"12\">\n<verifier horizontal=\"wide\"/>\n</game-parameters>";
    put(home.join("data/game_parameters.xml"), broken);
    put(home.join("data/system_parameters.xml"), r#"<system-parameters game-size="700"/>"#);
    put(home.join("data/start.xml"), "<tangram-game>");
    put(home.join("data/sets/classic.xml"), "");
    let (data, faults) = load_data(&home);
    assert_eq!(data.parameters, Parameters { game_size: 700.0, ..Parameters::default() });
    assert_eq!((&data.start, &data.sets), (&shipped_data().start, &shipped_data().sets));
    assert_eq!(faults.len(), 3, "{faults:?}");
    assert!(faults[0].to_string().contains("game_parameters.xml: line 2: horizontal"), "{}", faults[0]);
}

#[test]
fn a_users_start_and_sets_override_or_add_to_the_shipped_ones() {
    let home = empty_home();
    for name in ["data/start.xml", "data/sets/t-puzzle.xml", "data/sets/Brick.xml"] {
        put(home.join(name), puzzle_xml::write(&titled("Mine")));
    }
    let (data, _) = load_data(&home);
    assert_eq!((data.start.len(), data.sets.len()), (1, shipped_data().sets.len() + 1));
    assert_eq!(["t-puzzle", "brick"].map(|name| &data.set_named(name).unwrap().title), ["Mine"; 2]);
    assert_eq!(data.classic(), shipped_data().classic());
}

#[test]
fn a_users_puzzles_override_or_add_to_the_shipped_ones() {
    let home = empty_home();
    let own_cat = put(home.join("puzzles/cat.xml"), puzzle_xml::write(&titled("My cat")));
    put(home.join("puzzles/класс 3/Mój dom.XML"), puzzle_xml::write(&titled("")));
    put(home.join("puzzles/.hidden.xml"), puzzle_xml::write(&titled("Hidden")));
    put(home.join("puzzles/notes.txt"), "not a puzzle");
    let library = scan(&home);
    let entry = |name: &str| &library.entries()[library.position(name).unwrap()];
    assert_eq!(library.entries().len(), shipped_count() + 1);
    assert_eq!((entry("cat").title(), entry("cat").file.as_ref()), ("My cat", Some(&own_cat)));
    assert_eq!(entry("класс 3/Mój dom").title(), "Mój dom");
    assert_eq!((entry("swan").set.as_deref(), entry("cat").set.as_deref()), (Some("classic"), None));
    assert_eq!(library.open(&home.outside("CAT")).unwrap().documents().unwrap()[0].file, Some(own_cat));
}

#[test]
fn a_bad_library_file_is_listed_with_its_cause_and_hides_no_other() {
    let home = empty_home();
    let brick = rectangle(0.0, 0.0, 200.0, 100.0);
    put(home.join("puzzles/a-broken.xml"), "<tangram-game>\n<entity-list>");
    put(home.join("puzzles/b-stacked.xml"), puzzle_xml::write(&Puzzle::of(vec![moved(&brick, 50.0, 0.0), brick])));
    put(home.join("puzzles/c-good.xml"), puzzle_xml::write(&titled("Good")));
    let library = scan(&home);
    let (good, bad): (Vec<_>, Vec<_>) = library.entries().iter().partition(|entry| entry.puzzle.is_ok());
    assert_eq!(good.len(), shipped_count() + 1);
    let causes: Vec<String> = bad.iter().map(|entry| entry.puzzle.clone().unwrap_err().to_string()).collect();
    assert!(causes[0].contains("a-broken.xml: line 2") && causes[1].contains("overlap"), "{causes:?}");
}

#[test]
fn a_scan_tells_its_progress_and_stops_when_told() {
    let shares = std::sync::Mutex::new(Vec::new());
    let (note, is_over) = (|share| shares.lock().unwrap().push(share), || shares.lock().unwrap().len() > 3);
    let (unscanned, _) = Library::at(empty_home());
    let library = Effort::UNLIMITED.with_progress(&note).until(is_over, |effort| unscanned.scanned(effort));
    assert_eq!(library.entries().len(), 3);
    assert_near(shares.lock().unwrap()[3], 3.0 / shipped_count() as f64, 1e-12);
}

#[test]
fn a_saved_puzzle_joins_the_library_once_and_only_from_inside_it() {
    let home = empty_home();
    let mut library = scan(&home);
    for (name, is_inside) in [("puzzles/new.xml", true), ("puzzles/new.xml", true), ("elsewhere/other.xml", false)] {
        let path = put(home.join(name), puzzle_xml::write(&titled("New")));
        library = library.refreshed(&[&path]);
        assert_eq!(library.entry_at(&path).is_some(), is_inside);
        assert_eq!(library.entries().len(), shipped_count() + 1);
    }
}

#[test]
fn a_users_texture_overrides_and_a_broken_one_gives_a_fault() {
    let home = empty_home();
    let (built_in, _) = load_texture(&home, "game-board.bmp");
    put(home.join("textures/background.BMP"), red_picture());
    put(home.join("textures/game-board.bmp"), "no picture");
    assert_eq!(load_texture(&home, "background.bmp"), (bitmap::read(&red_picture()).unwrap(), None));
    let (picture, fault) = load_texture(&home, "game-board.bmp");
    assert!(picture == built_in && fault.unwrap().file.ends_with("game-board.bmp"));
}

#[test]
fn puzzles_of_one_title_that_are_added_at_once_are_all_kept_and_each_once() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(&on_disk(folder.path()));
    let added = race(|number| {
        let puzzle =
            Puzzle { pieces: vec![rectangle(0.0, 0.0, 200.0 + 50.0 * f64::from(number / 2), 100.0)], ..titled("Same") };
        PuzzleAdder::new(&home).add(None, &PackMember::new(puzzle, "", None), Effort::UNLIMITED).unwrap()
    });
    assert!(added.chunks(2).all(|pair| pair[0].name == pair[1].name && pair[0].is_new != pair[1].is_new), "{added:?}");
    assert_eq!(names_in(&home.puzzles()).len(), 8);
}
