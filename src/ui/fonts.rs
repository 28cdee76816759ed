//! The fonts that a browser's window takes from the site, for the letters that Inter lacks. Until one has come, the
//! browser draws its letters one by one.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui::{Context, FontData, FontFamily};

use super::theme;
use crate::fetched;
use crate::format::site_fonts;
use crate::language::Language;

/// The fonts as they are for one language, and with a number of the site's files fetched.
#[derive(Clone, Copy, PartialEq)]
pub struct SiteFonts {
    language: Language,
    files_fetched: usize,
}

impl SiteFonts {
    /// Makes egui choose its fonts anew if the language has changed or a file has come. egui asks for each letter only
    /// once.
    pub fn update(installed: &mut Option<Self>, context: &Context) {
        let fonts = Self { language: Language::current(), files_fetched: fetched::count() };
        if installed.replace(fonts) != Some(fonts) {
            context.set_font_providers(vec![Arc::new(fonts)]);
            context.request_discard("fonts");
        }
    }
}

fn insert(name: &str, font: &'static [u8], family: &FontFamily) -> FontInsert {
    FontInsert::new(&format!("{name} {family}"), theme::weighted(FontData::from_static(font), family), Vec::new())
}

impl FontProvider for SiteFonts {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        let fonts = site_fonts::language_fonts(self.language).unwrap_or_default();
        fonts.into_iter().enumerate().map(|(index, font)| insert(&index.to_string(), font, family)).collect()
    }

    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        // A language that has taken over within this pass brings the fonts for its own words.
        let letter = request.cluster.chars().next().filter(|_| self.language == Language::current())?;
        site_fonts::font_for(letter).map(|(name, font)| insert(name, font, request.family))
    }
}
