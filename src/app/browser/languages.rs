//! Fetching the language that the studio asks for, and telling the page which one is spoken.

use super::page_messages::{AppCommand, NamedFile};
use crate::app::events::Event;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::fetched;
use crate::format::site_fonts::{language_file, parts};
use crate::language::Language;

#[derive(Default)]
pub struct Languages {
    /// The languages whose files have failed to come. The page goes on trying.
    failed: Vec<Language>,
    /// The language of which the user is being told that it has not come.
    warned_of: Option<Language>,
    /// The language that the page was last told of.
    on_page: Option<Language>,
}

fn language_in(file_name: &str) -> Option<Language> {
    Language::all().find(|&language| language_file(language) == file_name)
}

/// Keeps a file of the site, and loads the language in it if it has one.
pub fn receive(NamedFile { name, bytes }: NamedFile) {
    let language = language_in(&name);
    fetched::receive(name, bytes);
    if let Some(language) = language {
        load(language);
    }
}

/// Loads `language` from the site's file, or asks for that file, unless the program has the language's text already.
pub fn load(language: Language) {
    if !language.is_loaded()
        && let Some(text) = fetched::file(&language_file(language)).and_then(|file| parts(file).next())
    {
        language.load(String::from_utf8_lossy(text).into_owned());
    }
}

impl Languages {
    pub fn note_failure(&mut self, file_name: &str) {
        self.failed.extend(language_in(file_name));
    }

    /// Asks for the studio's language if it is lacking, and warns for as long as it fails to come. A bundle has no
    /// other languages to ask for.
    pub fn fetch(&mut self, studio: &Studio) {
        let lacking = Some(studio.language()).filter(|language| !language.is_loaded());
        if let Some(language) = lacking.filter(|_| !studio.shell.platform.is_bundle()) {
            load(language);
        }
        let failed = lacking.filter(|language| self.failed.contains(language));
        let (before, events) = (std::mem::replace(&mut self.warned_of, failed), &studio.services().events);
        if before != failed {
            let warning = |language: Language| Message::LanguageNotFetched(language.name().to_owned());
            if let Some(language) = before {
                events.send(Event::Resolved(warning(language)));
            }
            if let Some(language) = failed {
                events.warn(warning(language));
            }
        }
    }

    /// Returns the command that puts the page into the current language, if that has changed.
    pub fn command(&mut self) -> Option<AppCommand> {
        let language = Language::current();
        let has_changed = self.on_page.replace(language) != Some(language);
        has_changed.then(|| AppCommand::Language { tag: language.tag(), text: language.text().unwrap_or_default() })
    }
}
