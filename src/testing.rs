//! Helpers and fixtures that the tests of several layers share.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use proptest::prelude::{Strategy, any, prop};
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use rand::seq::{IndexedRandom as _, SliceRandom as _};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use crate::format::puzzle_xml;
use crate::geometry::{Outline, Point, Polygon, Pose, Segment};
use crate::library::{Library, load_data};
use crate::model::{Data, Piece, Puzzle, overlaps, total_area};
use crate::storage::memory::Memory;
use crate::storage::{Home, Place, Writing};

/// Returns the in-memory storage of the running test. Each thread has a separate one.
pub fn disk() -> Arc<Memory> {
    thread_local!(static DISK: Arc<Memory> = Arc::default());
    DISK.with(Arc::clone)
}

/// Returns a number that no other call, in any test, gets.
pub fn unique() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

pub fn new_folder() -> Place {
    Place::new(disk(), format!("/folder-{}", unique()))
}

pub fn empty_home() -> Home {
    Home::at(&new_folder())
}

pub fn put(file: Place, contents: impl AsRef<[u8]>) -> Place {
    file.write(contents.as_ref(), Writing::Over).unwrap();
    file
}

pub fn text_of(file: &Place) -> String {
    String::from_utf8(file.read().unwrap()).unwrap()
}

pub fn names_in(folder: &Place) -> Vec<String> {
    folder.list().unwrap().iter().map(|(file, _)| file.name()).collect()
}

/// The shipped data folder, with nothing of a user's laid over it.
pub fn shipped_data() -> &'static Data {
    static DATA: LazyLock<Data> = LazyLock::new(|| {
        let (data, _) = load_data(&empty_home());
        data
    });
    &DATA
}

pub fn piece_set(name: &str) -> Vec<Piece> {
    shipped_data().set_named(name).unwrap().pieces.clone()
}

type PuzzlesByName = BTreeMap<String, Arc<Puzzle>>;

/// The shipped tasks, and the other shipped puzzles.
static SHIPPED: LazyLock<(PuzzlesByName, PuzzlesByName)> = LazyLock::new(|| {
    let library = Library::at(empty_home()).0.shipped();
    let all = library.entries().iter().map(|entry| (entry.name.clone(), entry.puzzle.clone().unwrap()));
    all.partition(|(name, _)| name.starts_with("tasks/"))
});

/// Every shipped puzzle that is no task, by name.
pub fn shipped_puzzles() -> &'static PuzzlesByName {
    &SHIPPED.1
}

pub fn shipped_tasks() -> &'static PuzzlesByName {
    &SHIPPED.0
}

pub fn shipped_pieces(name: &str) -> Vec<Piece> {
    shipped_puzzles()[name].pieces.clone()
}

pub fn polygon(corners: &[(i32, i32)]) -> Polygon {
    Polygon::new(corners.iter().map(|&(x, y)| Point::new(x.into(), y.into())))
}

pub fn piece(corners: &[(i32, i32)]) -> Piece {
    Piece::from_points(polygon(corners).corners).unwrap()
}

pub fn rectangle(left: f64, top: f64, width: f64, height: f64) -> Piece {
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    Piece::from_points(corners.map(|(x, y)| Point::new(left + x, top + y))).unwrap()
}

pub fn moved(piece: &Piece, x: f64, y: f64) -> Piece {
    piece.at(piece.pose.moved(Point::new(x, y)))
}

/// Makes a piece for each letter in `rows`, in alphabetical order. Each character is a cell of size `cell`, and a dot
/// is an empty one.
pub fn drawn_pieces(rows: &[&str], cell: Point) -> Vec<Piece> {
    let mut cells: BTreeMap<char, Vec<Polygon>> = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
            let square = rectangle(x as f64 * cell.x, y as f64 * cell.y, cell.x, cell.y);
            cells.entry(letter).or_default().push(square.polygon());
        }
    }
    let joined = |cells: Vec<Polygon>| {
        let [ring] = <[Polygon; 1]>::try_from(Outline::union(&cells, 0.1).rings).unwrap();
        Piece::from_points(ring.corners).unwrap()
    };
    cells.into_values().map(joined).collect()
}

/// Makes a random figure of `pieces`. In a random order, each is laid flush with an edge of an earlier one: end to end
/// or, now and then, anywhere along it.
pub fn random_figure(pieces: &[Piece], random: &mut Pcg64Mcg) -> Vec<Piece> {
    let mut waiting = pieces.to_vec();
    waiting.shuffle(random);
    let first = Pose::new(Point::new(500.0, 500.0), random.random_range(0.0..360.0), false);
    let mut laid = vec![waiting.pop().unwrap().at(first)];
    while let Some(next) = waiting.last() {
        let next = next.at(Pose::new(Point::ZERO, 0.0, random.random()));
        let (edge, other) = (random_edge(&next, random), random_edge(laid.choose(random).unwrap(), random));
        let (from, to) = match random.random_range(0..5) {
            0 | 1 => (edge.from, other.to),
            2 | 3 => (edge.to, other.from),
            _ => (edge.from, other.to.lerp(other.from, random.random_range(0.1..0.9))),
        };
        laid.push(next.at(next.pose.then(Pose::carrying(from, to, edge.step().degrees_to(-other.step())))));
        let _ = if overlaps(&laid).is_empty() { waiting.pop() } else { laid.pop() };
    }
    laid
}

fn random_edge(piece: &Piece, random: &mut Pcg64Mcg) -> Segment {
    *piece.polygon().edges().collect::<Vec<Segment>>().choose(random).unwrap()
}

/// Cuts a random polygon into `count` pieces along straight and bent lines, so that some are thin, sharp or concave.
pub fn cut_up(count: usize, random: &mut Pcg64Mcg) -> Vec<Piece> {
    let sides = random.random_range(3..8);
    let corner = |index: i32| {
        Point::heading((f64::from(index) + random.random_range(0.0..0.4)) * 360.0 / f64::from(sides))
            * random.random_range(130.0..230.0)
    };
    cut_into(Piece::from_points((0..sides).map(corner)).unwrap(), count, random)
}

pub fn cut_into(whole: Piece, count: usize, random: &mut Pcg64Mcg) -> Vec<Piece> {
    let mut pieces = vec![whole];
    while pieces.len() < count {
        let index = random.random_range(0..pieces.len());
        if let Some(halves) = halves(&pieces[index].polygon(), random) {
            pieces.swap_remove(index);
            pieces.extend(halves);
        }
    }
    pieces
}

fn halves(whole: &Polygon, random: &mut Pcg64Mcg) -> Option<[Piece; 2]> {
    let count = whole.corners.len();
    let first = random.random_range(0..count);
    let second = first + random.random_range(1..count);
    let [from, to] = [first, second].map(|edge| {
        let share = if random.random_bool(0.3) { 0.0 } else { random.random_range(0.05..0.95) };
        whole.corner(edge).lerp(whole.corner(edge + 1), share)
    });
    let aside = (to - from).turned(90.0) * random.random_range(-0.3..0.3);
    let bend = random.random_bool(0.4).then(|| from.lerp(to, 0.5) + aside);
    let half = |start: Point, edges: std::ops::Range<usize>, end: Point| {
        let between = edges.map(|edge| whole.corner(edge + 1));
        Piece::from_points([start].into_iter().chain(between).chain([end]).chain(bend)).ok()
    };
    let halves = [half(from, first..second, to)?, half(to, second..first + count, from)?];
    let is_cut = (total_area(&halves) - whole.area()).abs() < 1e-3 && overlaps(&halves).is_empty();
    (is_cut && halves.iter().all(|half| half.shape.thickness() > 2.0)).then_some(halves)
}

/// Returns `pieces`, each moved at random by up to `units` and turned by up to `degrees`.
pub fn jostled(pieces: &[Piece], units: f64, degrees: f64, random: &mut Pcg64Mcg) -> Vec<Piece> {
    let jostle = |piece: &Piece| {
        let step = Point::heading(random.random_range(0.0..360.0)) * random.random_range(0.0..=units);
        piece.at(piece.pose.moved(step).turned(random.random_range(-degrees..=degrees)))
    };
    pieces.iter().map(jostle).collect()
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn fixture_pieces(name: &str) -> Vec<Piece> {
    puzzle_xml::read(&fs::read(fixture(name)).unwrap()).unwrap().pieces
}

/// Copies the fixture folder `name` to the test's in-memory storage, and returns the copy.
pub fn sample_folder(name: &str) -> Place {
    fn copy(from: &Path, to: &Place) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = put(to, fs::read(from).unwrap()) }
        }
    }
    let folder = new_folder();
    copy(&fixture(name), &folder);
    folder
}

/// Makes a zip file of `files`, each a name and its contents.
pub fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn seeded(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed)
}

/// Returns a proptest configuration that runs the same `cases` every time, and leaves no file behind on failure.
pub fn repeatable(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// A strategy for random star-shaped polygons, most of them concave.
pub fn stars() -> impl Strategy<Value = Polygon> {
    prop::collection::vec(20.0..200.0, 3..14).prop_map(|radii: Vec<f64>| {
        let step = 360.0 / radii.len() as f64;
        Polygon::new(radii.iter().enumerate().map(|(index, &radius)| Point::heading(step * index as f64) * radius))
    })
}

/// A strategy for `text` with a few random changes: a number replaced, a stretch cut out or repeated, or a stray byte.
pub fn mutations(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    const NUMBERS: [&str; 12] = ["0", "-1", "7", "50", "100", "200", "1e-9", "0.001", "999000", "1e308", "NaN", ""];
    let change = (0..8, any::<Index>(), any::<u8>());
    prop::collection::vec(change, 1..4).prop_map(move |changes| {
        let mut bytes = text.as_bytes().to_vec();
        for (kind, place, value) in changes {
            let start = place.index(bytes.len());
            let stretch = start..(start + usize::from(value % 60)).min(bytes.len() - 1);
            let is_numeric = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
            let number = start + bytes[start..].iter().take_while(|byte| !is_numeric(byte)).count();
            let number = number..number + bytes[number..].iter().take_while(is_numeric).count();
            let (range, with) = match kind {
                0 => (stretch, Vec::new()),
                1 => (start..start, bytes[stretch].to_vec()),
                2 => (start..start, vec![value]),
                _ => (number, NUMBERS[usize::from(value) % NUMBERS.len()].into()),
            };
            bytes.splice(range, with);
        }
        bytes
    })
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Asserts that each piece of `actual` covers the same ground as its counterpart in `expected`, within `tolerance`.
#[track_caller]
pub fn assert_same_ground(actual: &[Piece], expected: &[Piece], tolerance: f64) {
    assert_eq!(actual.len(), expected.len(), "the number of pieces");
    for (actual, expected) in actual.iter().map(Piece::polygon).zip(expected.iter().map(Piece::polygon)) {
        assert!(actual.deviation(&expected) <= tolerance, "{actual:?} is not {expected:?}");
    }
}

/// Runs `work` on eight threads that start at once, and returns their results. Each is passed its number, from 0.
pub fn race<T: Send>(work: impl Fn(u8) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(8), &work);
    std::thread::scope(|scope| {
        let run = |number: u8| {
            scope.spawn(move || {
                start.wait();
                work(number)
            })
        };
        [0, 1, 2, 3, 4, 5, 6, 7].map(run).map(|thread| thread.join().unwrap()).into()
    })
}

/// Returns an SVG drawing of one `path`, whose coordinates are from 0 to 100.
pub fn icon(path: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 120 120"><path d="{path}"/></svg>"#)
}

pub const DOG: &str = "M5 25 20 42H62V22L70 10 76 22 97 30 94 42H80V90H68V66H34V90H21V56Q8 42 5 25z";
pub const TOADSTOOL: &str = "M0 50A50 45 0 0 1 100 50H64V95H36V50z";

/// Returns the outline of an SVG `path`, scaled to the classic area and centred on the board.
pub fn shape(path: &str) -> crate::geometry::Outline {
    let shape = crate::import::shape_of(icon(path).as_bytes(), 1, &|_| unreachable!()).unwrap();
    shape.outline().sized(crate::model::CLASSIC_AREA, Point::new(500.0, 500.0))
}

/// A square of two triangles, with two quarters as spares.
pub fn spare_task() -> Puzzle {
    let halves = vec![piece(&[(0, 0), (200, 0), (0, 200)]), piece(&[(200, 0), (200, 200), (0, 200)])];
    let quarters = [[(300, 0), (500, 0), (400, 100)], [(300, 200), (500, 200), (400, 300)]];
    let mut puzzle = Puzzle { title: "Spare".to_owned(), ..Puzzle::of(halves) };
    puzzle.task.spares = quarters.map(|corners| piece(&corners)).into();
    puzzle
}

/// A house of four pieces that is 200 wide. Its left half is given, and its axis is at x = 100.
pub fn mirror_task() -> Puzzle {
    let given = |piece: Piece| Piece { is_given: true, ..piece };
    let pieces = vec![
        given(piece(&[(0, 100), (100, 0), (100, 100)])),
        given(rectangle(0.0, 100.0, 100.0, 100.0)),
        piece(&[(100, 0), (200, 100), (100, 100)]),
        rectangle(100.0, 100.0, 100.0, 100.0),
    ];
    let mut puzzle = Puzzle { title: "Mirror".to_owned(), ..Puzzle::of(pieces) };
    puzzle.task.is_mirror = true;
    puzzle
}
