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
use support::{Table, Timings, against, peak_megabytes, readable, shipped, timed};
use tangram::internals::app::actions::Action;
use tangram::internals::app::jobs::{Moment, Runner};
use tangram::internals::app::play::{PlayPage, Round};
use tangram::internals::app::shell::Shell;
use tangram::internals::app::studio::{Screen as Start, Studio};
use tangram::internals::effort::Effort;
use tangram::internals::format::puzzle_xml;
use tangram::internals::generate::Generator;
use tangram::internals::geometry::{Point, Tile};
use tangram::internals::library::Pick;
use tangram::internals::model::{Level, Piece, Puzzle};
use tangram::internals::storage::{Home, on_disk};
use tangram::internals::ui::Window;

const PUZZLES: usize = 10_000;
const FRAMES: u32 = 600;

struct Screen {
    window: Window,
    context: Context,
    now: Moment,
}

impl Screen {
    /// With its first frame drawn.
    fn open(home: &Path, runner: Runner, tab: Start, file: Option<&Path>) -> Self {
        let shell =
            Shell { browser_site: None, home: Home::at(&on_disk(home)), documents: on_disk(home), runner, seed: 1 };
        let studio = Studio::new(shell, tab, file.map(on_disk), Moment::default());
        let mut screen = Self { window: Window::new(studio), context: Context::default(), now: Moment::default() };
        screen.frame(Vec::new());
        screen
    }

    /// Returns whether the frame asks for another.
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

    fn rest(&mut self) {
        (0..360).for_each(|_| _ = self.frame(Vec::new()));
    }

    fn frames(&mut self, mut events: impl FnMut(u32) -> Vec<Event>) -> Timings {
        (0..FRAMES).map(|frame| timed(|| self.frame(events(frame))).1).collect()
    }

    /// Carries the last piece round and round over the others.
    fn drag(&mut self) -> Result<Timings, Box<dyn Error>> {
        self.rest();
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

fn within(table: &mut Table, case: &str, timings: &Timings, milliseconds: u64) {
    let is_met = timings.quantile(0.95) < Duration::from_millis(milliseconds);
    table.add_timings(case, timings, against(&format!("{milliseconds} ms"), is_met));
}

fn dragging(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut table = Table::of_timings("A frame while a piece is dragged");
    for (name, level, is_solid) in
        [("Easy", Level::Easy, false), ("Medium", Level::Medium, false), ("Easy, solid pieces", Level::Easy, true)]
    {
        let mut screen = Screen::open(&folder.join(name), Runner::inline(), Start::Round, Some("swan".as_ref()));
        screen.window.studio.tabs.play.change_settings(|settings| settings.solid_pieces = is_solid);
        screen.window.studio.tabs.set_level(level);
        screen.window.studio.tabs.with_round(Round::show_me);
        within(&mut table, name, &screen.drag()?, 2);
    }
    within(
        &mut table,
        "Editor",
        &Screen::open(folder, Runner::inline(), Start::Editor, Some("swan".as_ref())).drag()?,
        2,
    );

    let square = |cell: u32| {
        let corner = Point::new(f64::from(cell % 16), f64::from(cell / 16)) * 50.0 + Point::new(100.0, 100.0);
        Piece::from_points([(0.0, 0.0), (50.0, 0.0), (50.0, 50.0), (0.0, 50.0)].map(|(x, y)| corner + Point::new(x, y)))
    };
    let crowd = folder.join("crowd.xml");
    fs::write(&crowd, puzzle_xml::write(&Puzzle::of((0..256).flat_map(square).collect())))?;
    for (name, tile) in [("squares", Tile::Square), ("hexagons", Tile::Hexagon)] {
        let mut screen = Screen::open(folder, Runner::inline(), Start::Editor, Some(&crowd));
        screen.window.studio.tabs.editing.editor.set_tile(Some(tile), 0.0);
        within(&mut table, &format!("Editor, 256 pieces, a grid of {name}"), &screen.drag()?, 4);
    }
    println!("{table}");
    Ok(())
}

fn idling(folder: &Path) {
    let mut table = Table::new("Frames in a minute without input", ["Case", "Frames"]);
    for (case, tab, timer) in
        [("A lesson, calmly", Start::Round, false), ("Home", Start::Home, false), ("Editor", Start::Editor, true)]
    {
        let mut screen = Screen::open(folder, Runner::inline(), tab, None);
        screen.window.studio.tabs.play.change_settings(|settings| settings.timer = timer);
        screen.rest();
        table.add([case.to_owned(), (0..3600).filter(|_| screen.frame(Vec::new())).count().to_string()]);
    }
    println!("{table}");
}

fn a_large_library(folder: &Path) -> Result<(), Box<dyn Error>> {
    let (data, _) = shipped();
    let mut generator = Generator::new(&data.classic().pieces, 1);
    let figures: Vec<Puzzle> = (0..200).filter_map(|_| generator.next(None, Effort::UNLIMITED)).collect();
    fs::create_dir_all(folder.join("puzzles"))?;
    for (number, figure) in (0..PUZZLES).zip(figures.iter().cycle()) {
        let puzzle = Puzzle { title: format!("Figure {number}"), ..figure.clone() };
        fs::write(folder.join(format!("puzzles/{number}.xml")), puzzle_xml::write(&puzzle))?;
    }
    fs::write(folder.join("puzzles/5000-torn.xml"), "<tangram-game>")?;

    let start = Instant::now();
    let (mut screen, first) = timed(|| Screen::open(folder, Runner::threads(|| {}), Start::Round, None));
    while screen.window.studio.catalogue.scan_progress().is_some() {
        std::thread::sleep(Duration::from_millis(16));
        screen.frame(Vec::new());
    }
    let (listed, entries) = (start.elapsed(), screen.window.studio.library().entries());
    let counts = format!(
        "{} playable, {} with a cause",
        entries.iter().filter(|entry| entry.puzzle.is_ok()).count(),
        entries.iter().filter(|entry| entry.puzzle.is_err()).count()
    );

    let mut scrolling = Table::of_timings("A frame while 10,000 puzzles scroll");
    for (look, timer) in [("blurred", true), ("sharp", false)] {
        screen.window.studio.tabs.play.change_settings(|settings| settings.timer = timer);
        screen.window.studio.choose(screen.window.studio.library().position("5000").ok_or("a puzzle is missing")?);
        within(&mut scrolling, &format!("Carousel, {look}"), &screen.scroll(pos2(500.0, 750.0), 60.0), 4);
        screen.window.studio.tabs.turn_to(PlayPage::Gallery);
        within(&mut scrolling, &format!("Gallery, {look}"), &screen.scroll(pos2(640.0, 400.0), 60.0), 4);
    }
    screen.window.studio.tabs.turn_to(PlayPage::Home);
    within(&mut scrolling, "Home", &screen.scroll(pos2(640.0, 400.0), 6.0), 4);
    Action::Shelf.perform(&mut screen.window.studio);
    within(&mut scrolling, "Shelf", &screen.scroll(pos2(400.0, 400.0), 60.0), 4);
    let studio = &mut screen.window.studio;
    let own = studio.library().entries().iter().filter(|entry| entry.is_own());
    let own: Vec<Pick> = own.flat_map(|entry| Pick::of(entry)).collect();
    let ((), choosing) = timed(|| studio.handout.add(own));
    within(&mut scrolling, "Shelf, all chosen", &screen.scroll(pos2(400.0, 400.0), -60.0), 4);
    let mut table = Table::new("With 10,000 puzzles in the user's folder", ["What", "Figure", "Target"]);
    table.add(["First frame".to_owned(), readable(first), against("0.5 s", first < Duration::from_millis(500))]);
    table.add([format!("All listed ({counts})"), readable(listed), String::new()]);
    table.add(["Choosing them all on the shelf".to_owned(), readable(choosing), String::new()]);
    if let Some(megabytes) = peak_megabytes() {
        table.add(["Peak memory".to_owned(), format!("{megabytes:.0} MB"), against("200 MB", megabytes < 200.0)]);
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
