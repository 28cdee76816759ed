//! The window: a thin shell that hands input to the [`Studio`] and paints what it reads there.

mod board;
#[cfg(target_family = "wasm")]
mod browser;
mod button;
mod chart;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod direction;
mod editor;
#[cfg(target_family = "wasm")]
mod fonts;
mod icon_glyphs;
mod icons;
mod input;
mod keys;
mod kit;
mod menu;
#[cfg(any(test, target_family = "wasm"))]
mod mirror;
mod more;
#[cfg(not(target_family = "wasm"))]
mod network;
mod notices;
#[cfg(any(test, target_family = "wasm"))]
mod page_messages;
mod paint;
mod piece_names;
mod play;
mod projector;
mod qr_code;
mod schemes;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod text;
mod text_field;
mod theme;
mod thumbnails;
mod tiles;
mod top_bar;
mod widgets;

use egui::{Context, Event, Ui, Vec2, ViewportCommand, vec2};

#[cfg(not(target_family = "wasm"))]
pub use self::desktop::open_window;
use self::dialogs::DialogState;
use self::kit::Kit;
use self::projector::ProjectorScreen;
use self::widgets::Cut as _;
use crate::app::editor::Intent;
use crate::app::events;
use crate::app::jobs::Moment;
use crate::app::notices::Notices;
use crate::app::sound::Sound;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::language::Language;

/// The smallest window that the layout works in, in points.
#[cfg(not(target_family = "wasm"))]
const MIN_WINDOW_SIZE: Vec2 = vec2(360.0, 360.0);
/// The window size from which everything is zoomed up, in steps of a quarter. In points.
const MAX_UNZOOMED_SIZE: Vec2 = vec2(1440.0, 820.0);

/// The longest gap between two frames of a visible window whose timer is running. A longer gap means that the window
/// was hidden.
const MAX_FRAME_GAP_SECONDS: f64 = 2.0;

/// The whole user interface, on a desktop or in a browser, with the studio that it shows.
pub struct Window {
    pub studio: Studio,
    /// The drawing kit, or `None` until the first frame.
    kit: Option<Kit>,
    /// A font file that the next frame is to hand to egui.
    new_typeface: Option<Vec<u8>>,
    dialogs: DialogState,
    projector: ProjectorScreen,
    notices: Notices,
    /// What screen readers are told of the last thing that happened to a piece, and the language that it is in.
    last_move: Option<(&'static str, Language)>,
    /// The sound that the desktop or the page is to play next, and its volume.
    sound: Option<(Sound, u8)>,
    /// The volume setting at the last tick, kept so that a change can be previewed.
    volume: u8,
    /// The window's size in the last frame, in unzoomed points, or `None` before the first.
    size: Option<Vec2>,
    has_had_focus: bool,
    /// The zoom factor that was last chosen for the window's size.
    zoom: f32,
}

impl Window {
    /// `typeface` is the font file of all text. It must vary in weight.
    pub fn new(studio: Studio, typeface: Vec<u8>) -> Self {
        Self {
            new_typeface: Some(typeface),
            sound: None,
            volume: studio.settings().volume,
            size: None,
            studio,
            kit: None,
            dialogs: DialogState::default(),
            projector: ProjectorScreen::default(),
            notices: Notices::default(),
            last_move: None,
            has_had_focus: false,
            zoom: 1.0,
        }
    }

    /// Handles the input of one frame, and draws it.
    pub fn show(&mut self, ui: &mut Ui, now: Moment) {
        let context = ui.ctx().clone();
        self.handle_window_events(&context, now);
        if let Some(typeface) = self.new_typeface.take() {
            theme::install(&context, &typeface);
            context.request_repaint();
        }
        let Some(kit) = &mut self.kit else {
            // Fonts arrive only with the next pass, so nothing can be laid out in this one.
            context.add_plugin(direction::Direction::default());
            self.kit = Some(Kit::new(&context, &self.studio));
            context.request_discard("fonts");
            return context.request_repaint();
        };
        let (studio, language) = (&mut self.studio, Language::current());
        kit.begin_frame(&context, studio);
        let screen = studio.tabs.screen();
        if studio.is_projecting() {
            self.projector.show(ui, kit, studio);
        } else {
            keys::handle(&context, studio, &mut self.notices);
            show_screen(ui, kit, studio);
            keys::handle_file_keys(&context, studio);
            self.dialogs.show(&context, kit, studio);
            notices::show(&context, kit, studio, &mut self.notices);
        }
        self.projector.follow(&context, studio);
        self.last_move.take_if(|(_, spoken_in)| *spoken_in != language);
        notices::announce_last_move(ui, self.last_move.map(|(text, _)| text));
        self.tick(&context, now);
        self.fit_zoom(&context);
        if !self.studio.is_in_browser() {
            self.track_size(&context);
        }
        if Language::current() != language {
            // This frame was laid out for the other language, which may run the other way.
            context.request_discard("language");
        }
        if self.studio.tabs.screen() != screen || Language::current() != language {
            context.request_repaint();
        }
    }

    /// Passes changes of focus, dropped files and requests to close on to the studio. This is needed even while the
    /// window is not drawn.
    fn handle_window_events(&mut self, context: &Context, now: Moment) {
        let (events, dropped_files) =
            context.input(|input| (input.raw.events.clone(), input.raw.dropped_files.clone()));
        // A minimised window may learn that it lost the focus only once it is restored. The time in between does not
        // count as play.
        if events.iter().any(|event| matches!(event, Event::WindowFocused(_)))
            && now.seconds - self.studio.now().seconds < MAX_FRAME_GAP_SECONDS
        {
            self.studio.tick(now);
        }
        for event in events {
            // Some desktops start by saying that a window has no focus, and never say more.
            if let Event::WindowFocused(has_focus) = event
                && (has_focus || self.has_had_focus)
            {
                self.has_had_focus = true;
                self.studio.tabs.set_focus(has_focus);
            }
        }
        self.studio
            .open_files(dropped_files.iter().map(|file| self.studio.library().home.outside(file.path())).collect());
        if context.input(|input| input.viewport().close_requested()) && !self.studio.is_over() {
            self.studio.request(Intent::Quit);
            if !self.studio.is_over() {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.tick(context, now);
        if context.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty()) {
            self.studio.online.turn.note_input(now);
        }
    }

    /// Advances the studio to `now`, turns its events into notices and sounds, and schedules the next frame.
    fn tick(&mut self, context: &Context, now: Moment) {
        let wait = self.studio.tick(now);
        let (events, volume) = (self.studio.take_events(), self.studio.settings().volume);
        let volume_preview = (std::mem::replace(&mut self.volume, volume) != volume
            && self.studio.dialogs.current().is_some())
        .then_some(Sound::Fit);
        let sound = events.iter().filter_map(Sound::of).chain(volume_preview).max().filter(|_| volume > 0);
        self.sound = self.sound.max(sound.zip(Some(volume)));
        for event in events {
            self.last_move = notices::spoken_text(&event).zip(Some(Language::current())).or(self.last_move);
            match event {
                events::Event::Notice(kind, message) => self.notices.add(kind, message, now.seconds),
                events::Event::Resolved(warning) => self.notices.resolve(&warning),
                events::Event::PlayerChanged => self.notices.change_player(),
                _ => continue,
            }
            context.request_repaint();
        }
        for seconds in wait.into_iter().chain(self.notices.age(now.seconds)) {
            context.request_repaint_after_secs(seconds as f32);
        }
        if self.studio.is_over() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Shrinks a window that has opened too large for its screen, and saves the size whenever the user changes it.
    fn track_size(&mut self, context: &Context) {
        let (info, zoom) = (context.input(|input| input.viewport().clone()), context.zoom_factor());
        let size = context.content_rect().size();
        match self.size.replace((size * zoom).round()) {
            None => {
                // Some of the screen is left for the window's frame and the desktop's bars.
                let room = info.monitor_size.map_or(size, |screen| screen * vec2(0.98, 0.9));
                if size.min(room) != size && info.maximized != Some(true) {
                    context.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
                }
            }
            Some(before)
                if (before - size * zoom).length() > 2.0
                    && ![info.maximized, info.fullscreen].contains(&Some(true)) =>
            {
                self.studio.tabs.play.roster.remember_window([size.x, size.y].map(|side| (side * zoom).round() as u32));
            }
            Some(_) => {}
        }
    }

    /// Zooms everything up to suit a large window, whenever the window's size calls for another factor.
    fn fit_zoom(&mut self, context: &Context) {
        let room = context.content_rect().size() * context.zoom_factor();
        let zoom = (((room / MAX_UNZOOMED_SIZE).min_elem() * 4.0 + 0.01).floor() / 4.0).max(1.0);
        if (zoom - std::mem::replace(&mut self.zoom, zoom)).abs() > 0.01 {
            context.set_zoom_factor(zoom);
        }
    }
}

/// Shows the top bar, and the screen of the current tab below it.
fn show_screen(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut body = ui.ctx().content_rect();
    let bar = (!play::is_for_little_ones(studio)).then(|| body.cut_top(top_bar::HEIGHT, 0.0));
    kit.paint_background(ui, body);
    if let Some(bar) = bar {
        top_bar::show(ui, bar, kit, studio);
    }
    match studio.tabs.screen() {
        Screen::Home => play::home::show(ui, body, kit, studio),
        Screen::Gallery => play::gallery::show(ui, body, kit, studio),
        Screen::Round | Screen::Trial => play::show(ui, body, kit, studio),
        Screen::Editor => editor::show(ui, body, kit, studio),
    }
}

#[cfg(test)]
mod tests;
