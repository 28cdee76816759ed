//! The pages about servers.

mod class;
mod entry;
mod forms;
mod operator;
mod start;

use egui::Ui;

use self::class::Poster;
use self::forms::Form;
use crate::app::online::{Listed, Page};
use crate::app::studio::Studio;
use crate::ui::kit::Kit;

#[derive(Default)]
pub struct OnlineSheet {
    form: Form,
    poster: Poster,
    listed: Option<Listed>,
}

pub fn title_and_width(page: &Page) -> (&'static str, f32) {
    match page {
        Page::Start => ("Play together", 580.0),
        Page::Join { .. } => ("Join a class", 440.0),
        Page::Return { .. } => ("Go on here?", 440.0),
        Page::NewClass => ("Make a class", 440.0),
        Page::Register(_) => ("Your public name", 440.0),
        Page::Class(_) => ("Your class", 900.0),
        Page::Rename(..) => ("Rename a pupil", 440.0),
        Page::Pass(..) => ("On another device", 440.0),
        Page::Operator(_) => ("Look after the server", 720.0),
        Page::Sure(..) => ("Are you sure?", 440.0),
    }
}

impl OnlineSheet {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, page: Page, is_new: bool) {
        if is_new {
            self.form = Form::of(&page, studio);
        }
        let form = &mut self.form;
        match page {
            Page::Start => start::show(ui, kit, studio, &mut form.text),
            Page::Join { .. } => form.join(ui, kit, studio),
            Page::Return { code } => form.come_back(ui, kit, studio, &code),
            Page::NewClass => form.new_class(ui, kit, studio),
            Page::Register(puzzle) => form.register(ui, kit, studio, puzzle),
            Page::Class(key) => self.poster.class(ui, kit, studio, &key),
            Page::Rename(key, pupil) => form.rename(ui, kit, studio, &key, pupil.id),
            Page::Pass(key, pupil, invitation) => self.poster.pass(ui, kit, studio, (&key, &pupil), invitation),
            Page::Operator(key) => operator::show(ui, kit, studio, &key, self.listed.get_or_insert(Listed::Puzzle)),
            Page::Sure(key, wish) => form.sure(ui, kit, studio, &key, wish),
        }
    }
}
