//! Which language the app speaks.

use super::Studio;
use crate::language::Language;

impl Studio {
    /// The language that the current player has chosen, if any.
    pub fn chosen_language(&self) -> Option<Language> {
        Language::from_tag(self.settings().language.as_deref()?)
    }

    /// The language for a player who has chosen none: that of their class, or else that of the device. While a
    /// shared device asks who is playing, it is the one that its pupils' classes agree on.
    pub fn default_language(&self) -> Language {
        let memberships = &self.online.memberships;
        let of_class = match memberships.current_pupil() {
            Some(pupil) => pupil.class_language(),
            None if self.online.turn.is_open => memberships.shared_language(),
            None => None,
        };
        of_class.unwrap_or(self.shell.language)
    }

    /// The language that the app is to speak. A browser may have to fetch it first.
    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or_else(|| self.default_language())
    }

    /// Switches to the language that is asked for, as soon as its text is there.
    pub(super) fn follow_language(&mut self) {
        let language = self.language();
        if language != Language::current() && language.is_loaded() {
            language.make_current();
            // The gallery's search and a worksheet's preview are made again, in the new language.
            self.tabs.play.follow(&self.library);
            self.handout.follow(&self.library);
        }
    }
}
