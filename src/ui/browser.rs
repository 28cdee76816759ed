//! The window on a web page's canvas, and the functions that `web/site/app.js` calls.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::web_sys::HtmlCanvasElement;
use egui::{Context, Event, FullOutput, OutputCommand, RawInput, TouchPhase, Ui, ViewportCommand};
use js_sys::Function;
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use super::Window;
use super::dialogs::Picker;
use super::fonts::SiteFonts;
use super::mirror::{self, ElementUse, MirrorElement};
use super::page_messages::WindowCommand;
use crate::app::browser::Browser;
use crate::app::jobs::Moment;

/// The sample rate of the sounds that the page plays, in hertz.
const SAMPLE_RATE: u32 = 32_000;

struct AppState {
    window: Window,
    browser: Browser,
    context: Context,
    /// The actions on mirrored elements since the last frame, to be added to the next frame's input.
    screen_reader_events: Vec<Event>,
}

/// The page's handle to the running app.
#[wasm_bindgen]
#[derive(Clone)]
pub struct App {
    state: Rc<RefCell<AppState>>,
    /// The page's callback, which carries out one command.
    run_command: Function,
}

#[wasm_bindgen]
impl App {
    /// Handles a `PageEvent` from the page, and sends the page the commands that result.
    #[wasm_bindgen(js_name = handleEvent)]
    pub fn handle_event(&self, event: JsValue) -> Result<(), JsValue> {
        let (event, now) = (from_value(event)?, moment());
        {
            // The studio is ticked here because a page that is hidden or closing may get no further frame.
            let AppState { window, browser, context, .. } = &mut *self.state.borrow_mut();
            window.tick(context, now);
            browser.handle_event(event, &mut window.studio);
            window.tick(context, now);
            context.request_repaint();
        }
        self.send_commands();
        Ok(())
    }

    /// Replaces the typeface with the font file `typeface`.
    #[wasm_bindgen(js_name = setTypeface)]
    pub fn set_typeface(&self, typeface: Vec<u8>) {
        let mut state = self.state.borrow_mut();
        state.window.new_typeface = Some(typeface);
        state.context.request_repaint();
    }

    /// Queues an `ElementUse`, a press or a new text on a mirrored element, for the next frame.
    #[wasm_bindgen(js_name = use)]
    pub fn use_element(&self, element_use: JsValue) -> Result<(), JsValue> {
        let mut state = self.state.borrow_mut();
        state.screen_reader_events.extend(from_value::<ElementUse>(element_use)?.into_event());
        state.context.request_repaint();
        Ok(())
    }
}

impl App {
    fn send_commands(&self) {
        let commands = {
            let AppState { window, browser, .. } = &mut *self.state.borrow_mut();
            browser.commands(&mut window.studio)
        };
        for command in &commands {
            self.send_command(command);
        }
    }

    /// Passes `command` to the page's callback. The page may call `handle_event` at once, so the state must not be
    /// borrowed meanwhile.
    fn send_command(&self, command: &impl Serialize) {
        if let Err(error) =
            to_value(command).map_err(JsValue::from).and_then(|value| self.run_command.call1(&JsValue::NULL, &value))
        {
            eframe::web_sys::console::error_1(&error);
        }
    }
}

/// The app as eframe drives it. It remembers the elements and the colour that the page was last sent, so that only
/// changes are sent.
struct CanvasApp {
    app: App,
    mirrored: Vec<MirrorElement>,
    page_colour: egui::Color32,
    fonts: Option<SiteFonts>,
}

impl eframe::App for CanvasApp {
    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        // The page reports the focus itself, because the canvas also loses it to the mirrored elements. The page also
        // reads dropped files itself.
        input.events.retain(|event| !matches!(event, Event::WindowFocused(_)));
        drop_repeated_presses(&mut input.events);
        input.events.append(&mut self.app.state.borrow_mut().screen_reader_events);
        input.dropped_files.clear();
        // The mirrored elements are not updated during a drag.
        if context.input(|input| input.pointer.any_down()) {
            context.disable_accesskit();
        } else {
            context.enable_accesskit();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        SiteFonts::update(&mut self.fonts, ui.ctx());
        self.app.state.borrow_mut().window.show(ui, moment());
        // The frame may have changed the language.
        SiteFonts::update(&mut self.fonts, ui.ctx());
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let (sound, picker) = {
            let window = &mut self.app.state.borrow_mut().window;
            (window.sound.take(), window.dialogs.picker.take())
        };
        let mut commands = Vec::from_iter(picker.map(|picker| WindowCommand::Pick {
            is_photo: picker == Picker::Photo,
            is_folder: picker == Picker::Folder,
        }));
        commands.extend(sound.map(|(sound, volume)| WindowCommand::Play {
            samples: sound.samples(SAMPLE_RATE, volume),
            rate: SAMPLE_RATE,
        }));
        // eframe has no clipboard over plain http, and never pastes by itself.
        for command in std::mem::take(&mut output.platform_output.commands) {
            if let OutputCommand::CopyText(text) = command {
                commands.push(WindowCommand::Copy { text });
            }
        }
        let viewport_commands =
            output.viewport_output.values_mut().flat_map(|viewport| std::mem::take(&mut viewport.commands));
        commands.extend(viewport_commands.filter_map(|command| match command {
            ViewportCommand::RequestPaste => Some(WindowCommand::Paste),
            ViewportCommand::Fullscreen(is_on) => Some(WindowCommand::FullScreen { is_on }),
            _ => None,
        }));
        let colour = context.global_style().visuals.window_fill;
        if std::mem::replace(&mut self.page_colour, colour) != colour {
            commands.push(WindowCommand::Theme {
                colour: colour.to_hex(),
                ink: context.global_style().visuals.text_color().to_hex(),
            });
        }
        match output
            .platform_output
            .accesskit_update
            .take()
            .map(|update| mirror::elements(&update, context.zoom_factor().into()))
        {
            Some(elements) if elements != self.mirrored => {
                self.mirrored = elements;
                commands.push(WindowCommand::Mirror { elements: self.mirrored.clone() });
            }
            None if !context.input(|input| input.pointer.any_down()) => context.request_repaint(),
            _ => {}
        }
        self.app.send_commands();
        for command in &commands {
            self.app.send_command(command);
        }
    }
}

/// Removes the second of each pair of presses or releases. eframe reports a finger's press and its release twice: as a
/// pointer event, and again just before the touch event.
fn drop_repeated_presses(events: &mut Vec<Event>) {
    let mut is_touch_next = false;
    for index in (0..events.len()).rev() {
        match events[index] {
            Event::PointerButton { .. } if std::mem::take(&mut is_touch_next) => _ = events.remove(index),
            Event::PointerGone => {}
            ref other => {
                is_touch_next = matches!(other, Event::Touch { phase: TouchPhase::Start | TouchPhase::End, .. });
            }
        }
    }
}

fn moment() -> Moment {
    let now = js_sys::Date::new_0();
    let local = (now.get_time() / 1000.0 - 60.0 * now.get_timezone_offset()) as i64;
    let clock = jiff::civil::date(1970, 1, 1).at(0, 0, 0, 0).saturating_add(jiff::SignedDuration::from_secs(local));
    Moment { seconds: eframe::web::now_sec(), clock }
}

/// Starts the app on `canvas`, and returns the page's handle to it. `setup` is a `Setup`, and `typeface` a font
/// file. The app calls `run_command` with each `AppCommand` or `WindowCommand` that the page is to carry out.
#[wasm_bindgen]
pub async fn open(
    canvas: HtmlCanvasElement,
    setup: JsValue,
    typeface: Vec<u8>,
    run_command: Function,
) -> Result<App, JsValue> {
    let (setup, opened_app) = (from_value(setup)?, Rc::new(RefCell::new(None)));
    let slot = Rc::clone(&opened_app);
    let create = move |creation: &eframe::CreationContext<'_>| {
        let (context, wake_context) = (creation.egui_ctx.clone(), creation.egui_ctx.clone());
        let (browser, studio) = Browser::open(setup, move || wake_context.request_repaint(), moment())
            .map_err(|fault| fault.to_string())?;
        let state = Rc::new(RefCell::new(AppState {
            window: Window::new(studio, typeface),
            browser,
            context,
            screen_reader_events: Vec::new(),
        }));
        let app = slot.borrow_mut().insert(App { state, run_command }).clone();
        Ok(Box::new(CanvasApp { app, mirrored: Vec::new(), page_colour: egui::Color32::TRANSPARENT, fonts: None })
            as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await?;
    opened_app.take().ok_or(JsValue::NULL)
}
