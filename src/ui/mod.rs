//! The window: a thin shell that hands input to the [`Studio`] and paints what it reads there.

mod board;
mod button;
mod chart;
mod dialogs;
mod editor;
mod icons;

mod keys;
mod kit;
mod notices;
mod paint;
mod play;
mod theme;
mod top_bar;
mod widgets;

use std::path::Path;

use egui::{Context, Event, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};

use self::dialogs::Dialogs;
use self::kit::Kit;
use crate::app::Runner;
use crate::app::studio::{Intent, Moment, Screen, Studio, Tab};
use crate::store::{Data, Home};

/// Points. The layout works down to this.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// Points. In a larger window everything is drawn larger.
const ROOMIEST: Vec2 = vec2(1440.0, 820.0);

/// Seconds. A window with a running timer is drawn more often than this.
const LONGEST_SLEEP: f64 = 2.0;

/// Opens the window, and returns when it closes.
pub fn open_window(is_editing: bool, file: Option<&Path>) -> Result<(), String> {
    let home = Home::locate();
    let parameters = Data::load(&home).0.parameters;
    let size = vec2(parameters.screen_width as f32, parameters.screen_height as f32);
    let viewport =
        ViewportBuilder::default().with_title("Tangram").with_app_id("tangram").with_icon(kit::window_icon());
    let viewport = viewport.with_inner_size(size).with_min_inner_size(size.min(SMALLEST));
    let create = |creation: &eframe::CreationContext<'_>| {
        let context = creation.egui_ctx.clone();
        let runner = Runner::threads(move || context.request_repaint());
        let (tab, now) =
            (if is_editing { Tab::Editor } else { Tab::Play }, Moment { seconds: 0.0, clock: local_time() });
        Ok(Box::new(Window::new(Studio::new(home, runner, tab, file, now))) as Box<dyn eframe::App>)
    };
    eframe::run_native(
        "Tangram",
        eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() },
        Box::new(create),
    )
    .map_err(|error| format!("the window cannot be opened: {error}"))
}

fn local_time() -> jiff::civil::DateTime {
    let now = jiff::ZonedDateTime::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}

pub struct Window {
    pub studio: Studio,
    /// Made with the first frame.
    kit: Option<Kit>,
    dialogs: Dialogs,
    has_had_focus: bool,
    /// The zoom that suited the window's size when that last changed.
    zoom: f32,
}

impl Window {
    pub fn new(studio: Studio) -> Self {
        Self { studio, kit: None, dialogs: Dialogs::default(), has_had_focus: false, zoom: 1.0 }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui, now: Moment) {
        let context = ui.ctx().clone();
        self.attend(&context, now);
        let Some(kit) = &mut self.kit else {
            // Fonts arrive only with the next pass, so nothing can be laid out in this one.
            self.kit = Some(Kit::new(&context, &mut self.studio));
            context.request_discard("fonts");
            return context.request_repaint();
        };
        let studio = &mut self.studio;
        kit.begin_frame(&context, studio.settings());
        keys::handle(&context, studio);

        let (bar, body) = context.content_rect().split_top_bottom_at_y(context.content_rect().top() + top_bar::HEIGHT);
        kit.paint_background(ui, body);
        top_bar::show(ui, bar, kit, studio);
        match studio.screen() {
            Screen::Gallery => play::gallery::show(ui, body, kit, studio),
            Screen::Round | Screen::Trial => play::show(ui, body, kit, studio),
            Screen::Editor => editor::show(ui, body, kit, studio),
        }
        keys::handle_files(&context, studio);
        self.dialogs.show(&context, kit, studio);
        notices::show(&context, kit, studio);

        if let Some(seconds) = studio.tick(now) {
            context.request_repaint_after_secs(seconds as f32);
        }
        if studio.is_over() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        self.fit_zoom(&context);
    }

    /// Passes on what the desktop says. It matters even while the window is not drawn.
    fn attend(&mut self, context: &Context, now: Moment) {
        let input = context.input(|input| (input.raw.events.clone(), input.raw.dropped_files.clone()));
        // A minimised window may hear that it lost the focus only when it is back, and that time was not play.
        if now.seconds - self.studio.now().seconds < LONGEST_SLEEP {
            self.studio.tick(now);
        }
        for event in input.0 {
            // Some desktops start by saying that a window has no focus, and never say more.
            if let Event::WindowFocused(has_focus) = event
                && (has_focus || self.has_had_focus)
            {
                self.has_had_focus = true;
                self.studio.set_focus(has_focus);
            }
        }
        self.studio.open_dropped(input.1.iter().map(|file| file.path().to_owned()).collect());
        if context.input(|input| input.viewport().close_requested()) && !self.studio.is_over() {
            self.studio.request(Intent::Quit);
            if !self.studio.is_over() {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.studio.tick(now);
    }

    fn fit_zoom(&mut self, context: &Context) {
        let room = context.content_rect().size() * context.zoom_factor();
        let zoom = (((room / ROOMIEST).min_elem() * 4.0 + 0.01).floor() / 4.0)
            .max(1.0)
            .min((room / SMALLEST).min_elem() + 0.001);
        let zoom = (zoom * 20.0).floor().max(2.0) / 20.0;
        if (zoom - std::mem::replace(&mut self.zoom, zoom)).abs() > 0.01 {
            context.set_zoom_factor(zoom);
        }
    }
}

fn moment(context: &Context) -> Moment {
    Moment { seconds: context.input(|input| input.time), clock: local_time() }
}

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.attend(context, moment(context));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui, moment(ui.ctx()));
    }
}

#[cfg(test)]
mod tests;
