//! What the window's frames cost: `cargo bench --features benchmarks --bench window`.
//!
//! A frame is timed from input to tessellated triangles. That is all of it but the graphics driver.

mod support;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, TouchPhase,
    ViewportId, pos2, vec2,
};
use support::{Table, Timings, format_time, peak_megabytes, shipped, target_cell, timed};
use tangram::internals::app::actions::Action;
use tangram::internals::app::jobs::{Moment, Runner};
use tangram::internals::app::play::{PlayPage, Round};
use tangram::internals::app::shell::Shell;
use tangram::internals::app::studio::Studio;
use tangram::internals::app::tabs::Screen;
use tangram::internals::effort::Effort;
use tangram::internals::format::puzzle_xml;
use tangram::internals::format::typeface::INTER;
use tangram::internals::generate::{Generator, Seed};
use tangram::internals::geometry::{Point, Tile};
use tangram::internals::library::Pick;
use tangram::internals::model::{Level, Piece, Puzzle};
use tangram::internals::storage::{Home, on_disk};
use tangram::internals::ui::Window;

const PUZZLES: usize = 10_000;
const FRAMES: u32 = 600;

/// The app's window, run without a display at 1280 x 800, on a simulated clock.
struct Harness {
    window: Window,
    context: Context,
    now: Moment,
}

impl Harness {
    /// Starts the app in the user's folder `home`, and draws its first frame.
    fn open(home: &Path, runner: Runner, tab: Screen, file: Option<&Path>) -> Self {
        let shell = Shell::desktop(Home::at(&on_disk(home)), on_disk(home), runner, 1);
        let studio = Studio::new(shell, tab, file.map(on_disk), Moment::default());
        let mut harness =
            Self { window: Window::new(studio, INTER.to_vec()), context: Context::default(), now: Moment::default() };
        harness.frame(Vec::new());
        harness
    }

    /// Runs one frame with `events` as its input. Returns whether the frame asks for another.
    fn frame(&mut self, events: Vec<Event>) -> bool {
        self.now.seconds += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let input = RawInput {
            screen_rect,
            time: Some(self.now.seconds),
            events,
            max_texture_side: Some(4096),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.window.show(ui, self.now));
        std::hint::black_box(self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let wants_more = output.viewport_output[&ViewportId::ROOT].repaint_delay < Duration::from_hours(1);
        output.drop_without_applying_deltas();
        wants_more
    }

    fn let_settle(&mut self) {
        (0..360).for_each(|_| _ = self.frame(Vec::new()));
    }

    fn frames(&mut self, mut events: impl FnMut(u32) -> Vec<Event>) -> Timings {
        (0..FRAMES).map(|frame| timed(|| self.frame(events(frame))).1).collect()
    }

    /// Drags the last piece round and round over the others, and returns the time of each frame.
    fn drag(&mut self) -> Result<Timings, Box<dyn Error>> {
        self.let_settle();
        let (board, pieces) = self.window.studio.tabs.board().ok_or("no board is on the screen")?;
        let view = board.camera.view(self.now.seconds);
        let on_screen = |point: Point| pos2(view.to_screen(point).x as f32, view.to_screen(point).y as f32);
        let (pos, area) =
            (on_screen(pieces[pieces.len() - 1].pose.position), tangram::internals::model::bounds(pieces));
        let press =
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE };
        self.frame(vec![Event::PointerMoved(pos), press]);
        let place =
            |frame: f64| area.centre() + Point::heading(2.3 * frame) * (area.size().x * 0.6 * (frame / 50.0).sin());
        let timings = self.frames(|frame| vec![Event::PointerMoved(on_screen(place(frame.into())))]);
        self.window.studio.tabs.board().and_then(|(board, _)| board.held()).ok_or("no piece was dragged")?;
        Ok(timings)
    }

    fn scroll(&mut self, at: Pos2, points: f32) -> Timings {
        let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Trackpad);
        let wheel = Event::MouseWheel { unit, delta: vec2(0.0, -points), phase, source, modifiers: Modifiers::NONE };
        self.frame(vec![Event::PointerMoved(at)]);
        self.frames(|_| vec![wheel.clone()])
    }
}

/// Adds a row of frame times to `table`. The target is a 95th percentile below `milliseconds`.
fn add_frame_times(table: &mut Table, case: &str, timings: &Timings, milliseconds: u64) {
    let is_met = timings.quantile(0.95) < Duration::from_millis(milliseconds);
    table.add_timings(case, timings, target_cell(&format!("{milliseconds} ms"), is_met));
}

fn dragging(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut table = Table::of_timings("A frame while a piece is dragged");
    for (name, level, is_solid) in
        [("Easy", Level::Easy, false), ("Medium", Level::Medium, false), ("Easy, solid pieces", Level::Easy, true)]
    {
        let mut harness = Harness::open(&folder.join(name), Runner::inline(), Screen::Round, Some("swan".as_ref()));
        harness.window.studio.tabs.play.change_settings(|settings| settings.solid_pieces = is_solid);
        harness.window.studio.tabs.set_level(level);
        harness.window.studio.tabs.with_round(Round::show_me);
        add_frame_times(&mut table, name, &harness.drag()?, 2);
    }
    add_frame_times(
        &mut table,
        "Editor",
        &Harness::open(folder, Runner::inline(), Screen::Editor, Some("swan".as_ref())).drag()?,
        2,
    );

    let square = |cell: u32| {
        let corner = Point::new(f64::from(cell % 16), f64::from(cell / 16)) * 50.0 + Point::new(100.0, 100.0);
        Piece::from_points([(0.0, 0.0), (50.0, 0.0), (50.0, 50.0), (0.0, 50.0)].map(|(x, y)| corner + Point::new(x, y)))
    };
    let large_file = folder.join("crowd.xml");
    fs::write(&large_file, puzzle_xml::write(&Puzzle::of((0..256).flat_map(square).collect())))?;
    for (name, tile) in [("squares", Tile::Square), ("hexagons", Tile::Hexagon)] {
        let mut harness = Harness::open(folder, Runner::inline(), Screen::Editor, Some(&large_file));
        harness.window.studio.tabs.editing.editor.set_tile(Some(tile), 0.0);
        add_frame_times(&mut table, &format!("Editor, 256 pieces, a grid of {name}"), &harness.drag()?, 4);
    }
    println!("{table}");
    Ok(())
}

fn idling(folder: &Path) {
    let mut table = Table::new("Frames in a minute without input", ["Case", "Frames"]);
    for (case, tab, is_ranked) in
        [("A lesson, calmly", Screen::Round, false), ("Home", Screen::Home, false), ("Editor", Screen::Editor, true)]
    {
        let mut harness = Harness::open(folder, Runner::inline(), tab, None);
        harness.window.studio.tabs.play.change_settings(|settings| settings.ranked_play = is_ranked);
        harness.let_settle();
        table.add([case.to_owned(), (0..3600).filter(|_| harness.frame(Vec::new())).count().to_string()]);
    }
    println!("{table}");
}

fn a_large_library(folder: &Path) -> Result<(), Box<dyn Error>> {
    let data = shipped().data;
    let mut generator = Generator::new(&data.classic().pieces, Seed::narrow(1));
    let figures: Vec<Puzzle> = (0..200).filter_map(|_| generator.next(None, Effort::UNLIMITED)).collect();
    fs::create_dir_all(folder.join("puzzles"))?;
    for (number, figure) in (0..PUZZLES).zip(figures.iter().cycle()) {
        let puzzle = Puzzle { title: format!("Figure {number}"), ..figure.clone() };
        fs::write(folder.join(format!("puzzles/{number}.xml")), puzzle_xml::write(&puzzle))?;
    }
    fs::write(folder.join("puzzles/5000-torn.xml"), "<tangram-game>")?;

    let start = Instant::now();
    let (mut harness, first) = timed(|| Harness::open(folder, Runner::threads(|| {}), Screen::Round, None));
    while harness.window.studio.catalogue.scan_progress().is_some() {
        std::thread::sleep(Duration::from_millis(16));
        harness.frame(Vec::new());
    }
    let (listed, entries) = (start.elapsed(), harness.window.studio.library().entries());
    let counts = format!(
        "{} playable, {} with a cause",
        entries.iter().filter(|entry| entry.puzzle.is_ok()).count(),
        entries.iter().filter(|entry| entry.puzzle.is_err()).count()
    );

    let mut scrolling = Table::of_timings("A frame while 10,000 puzzles scroll");
    for (look, is_ranked) in [("blurred", true), ("sharp", false)] {
        harness.window.studio.tabs.play.change_settings(|settings| settings.ranked_play = is_ranked);
        harness.window.studio.choose(harness.window.studio.library().position("5000").ok_or("a puzzle is missing")?);
        add_frame_times(&mut scrolling, &format!("Carousel, {look}"), &harness.scroll(pos2(500.0, 750.0), 60.0), 4);
        harness.window.studio.tabs.turn_to(PlayPage::Gallery);
        add_frame_times(&mut scrolling, &format!("Gallery, {look}"), &harness.scroll(pos2(640.0, 400.0), 60.0), 4);
    }
    harness.window.studio.tabs.turn_to(PlayPage::Home);
    add_frame_times(&mut scrolling, "Home", &harness.scroll(pos2(640.0, 400.0), 6.0), 4);
    Action::Shelf.perform(&mut harness.window.studio);
    add_frame_times(&mut scrolling, "Shelf", &harness.scroll(pos2(400.0, 400.0), 60.0), 4);
    let studio = &mut harness.window.studio;
    let own_entries = studio.library().entries().iter().filter(|entry| entry.is_own());
    let own_puzzles: Vec<Pick> = own_entries.flat_map(|entry| Pick::of(entry)).collect();
    let ((), choosing) = timed(|| studio.handout.add(own_puzzles));
    add_frame_times(&mut scrolling, "Shelf, all chosen", &harness.scroll(pos2(400.0, 400.0), -60.0), 4);
    let mut table = Table::new("With 10,000 puzzles in the user's folder", ["What", "Figure", "Target"]);
    table.add(["First frame".to_owned(), format_time(first), target_cell("0.5 s", first < Duration::from_millis(500))]);
    table.add([format!("All listed ({counts})"), format_time(listed), String::new()]);
    table.add(["Choosing them all on the shelf".to_owned(), format_time(choosing), String::new()]);
    if let Some(megabytes) = peak_megabytes() {
        table.add(["Peak memory".to_owned(), format!("{megabytes:.0} MB"), target_cell("200 MB", megabytes < 200.0)]);
    }
    println!("{table}\n{scrolling}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    a_large_library(&folder.path().join("large"))?;
    dragging(folder.path())?;
    idling(folder.path());
    Ok(())
}
