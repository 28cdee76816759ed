//! The window on a desktop: opening it, its file dialog, and what differs from one system to the next.

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Ui, Vec2, ViewportBuilder, vec2};
use rand::TryRng as _;

use super::dialogs::Picker;
use super::speaker::Speaker;
use super::{MIN_WINDOW_SIZE, Window, network};
use crate::app::dialogs::{PathPrompt, Purpose};
use crate::app::jobs::{Moment, Runner};
use crate::app::shell::{Shell, StartServer};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::format::typeface::INTER;
use crate::language::Language;
use crate::library::{Library, SiteFiles, shipped_tans};
use crate::picture::app_icon;
use crate::records::Computer;
use crate::storage::{Home, Place, locate_home, on_disk};

/// The largest remembered size that the window is opened at, in points.
const MAX_WINDOW_SIZE: Vec2 = Vec2::splat(8192.0);

/// Opens the window, and returns when it closes. `server_starter` is `None` in a program that has no server.
pub fn open_window(
    is_editing: bool,
    file: Option<&Path>,
    server_starter: Option<fn(Home, SiteFiles) -> StartServer>,
) -> Result<(), String> {
    let (library, _) = Library::at(locate_home());
    let default_size = vec2(library.data.parameters.screen_width as f32, library.data.parameters.screen_height as f32);
    let last_size = Computer::load(&library.home).unwrap_or_default().window;
    let size = last_size.map_or(default_size, |[width, height]| {
        vec2(width as f32, height as f32).clamp(MIN_WINDOW_SIZE, MAX_WINDOW_SIZE)
    });
    let viewport = ViewportBuilder::default().with_title("Tangram").with_app_id("tangram").with_icon(window_icon());
    let viewport = viewport.with_inner_size(size).with_min_inner_size(size.min(MIN_WINDOW_SIZE));
    let create = |creation: &eframe::CreationContext<'_>| {
        // This is a console program, so that its commands print and the shell waits for them. The window needs no
        // console.
        #[cfg(windows)]
        let _ = win32console::console::WinConsole::free_console();
        let context = creation.egui_ctx.clone();
        let (runner, seed) = (Runner::threads(move || context.request_repaint()), rand::rngs::SysRng.try_next_u64()?);
        let site_files = SiteFiles::find(&library.home);
        let start_server =
            server_starter.zip(site_files.clone()).map(|(starter, site)| starter(library.home.clone(), site));
        let documents = on_disk(std::env::home_dir().unwrap_or_default());
        let language = Language::preferred(sys_locale::get_locales());
        let shell =
            Shell { site_files, start_server, language, ..Shell::desktop(library.home, documents, runner, seed) };
        let (screen, now) =
            (if is_editing { Screen::Editor } else { Screen::Home }, Moment { seconds: 0.0, clock: local_time() });
        let mut window = Window::new(Studio::new(shell, screen, file.map(on_disk), now), INTER.to_vec());
        let dialog = rfd::FileDialog::new().set_parent(creation);
        window.dialogs.file_dialog = Some(Arc::new(move |prompt, picker| browse(dialog.clone(), prompt, picker)));
        Ok(Box::new(Desktop { window, speaker: Speaker::new() }) as Box<dyn eframe::App>)
    };
    // The default menu on macOS quits at Cmd+Q without asking the program.
    let event_loop_builder: Option<eframe::EventLoopBuilderHook> = Some(Box::new(|_builder| {
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(_builder, false);
    }));
    let options = eframe::NativeOptions { viewport, event_loop_builder, ..eframe::NativeOptions::default() };
    eframe::run_native("Tangram", options, Box::new(create))
        .map_err(|error| format!("the window cannot be opened: {error}"))
}

fn local_time() -> jiff::civil::DateTime {
    let now = jiff::ZonedDateTime::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}

fn moment(context: &Context) -> Moment {
    Moment { seconds: context.input(|input| input.time), clock: local_time() }
}

/// Opens the system's file dialog for `prompt`, and blocks until it closes. Returns `None` if it is cancelled.
fn browse(dialog: rfd::FileDialog, prompt: &PathPrompt, picker: Picker) -> Option<Vec<Place>> {
    let dialog = dialog.set_directory(prompt.folder.to_string());
    let path = match (&prompt.purpose, prompt.purpose.ending()) {
        (Purpose::SharedFolder | Purpose::ExportFolder, _) => dialog.pick_folder(),
        _ if picker == Picker::Folder => dialog.pick_folder(),
        (purpose, _) if purpose.takes_several() => {
            return Some(dialog.pick_files()?.into_iter().map(on_disk).collect());
        }
        (_, None) => dialog.pick_file(),
        (_, Some(ending)) => {
            dialog.add_filter(ending.to_uppercase(), &[ending]).set_file_name(prompt.place.name()).save_file()
        }
    };
    Some(vec![on_disk(path?)])
}

struct Desktop {
    window: Window,
    speaker: Speaker,
}

impl Desktop {
    fn send_requests(&mut self, context: &Context) {
        for exchange in self.window.studio.online.take_exchanges() {
            let context = context.clone();
            network::send_in_background(exchange, move || context.request_repaint());
        }
    }
}

impl eframe::App for Desktop {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.window.handle_window_events(context, moment(context));
            self.send_requests(context);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.window.show(ui, moment(ui.ctx()));
        self.send_requests(ui.ctx());
        if let Some((sound, volume)) = self.window.sound.take() {
            self.speaker.play(sound, volume);
        }
    }
}

fn window_icon() -> egui::IconData {
    const SIZE: u32 = 128;
    egui::IconData { rgba: app_icon(&shipped_tans(), SIZE).into_raw(), width: SIZE, height: SIZE }
}
