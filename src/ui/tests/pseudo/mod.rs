//! A tour of every screen in a pseudo-language that is 40% longer than English, and in the wordiest real languages.
//! Nothing may be cut off, and no English may be left.
//!
//! A tour finds its way in English, in a large window. At each stop it looks at the screen in the other languages and
//! sizes.

mod dialogs;
mod editor;
mod faults;
#[cfg(feature = "server")]
mod online;
mod play;

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use egui::{Vec2, vec2};

use self::faults::{Fault, Sight};
use super::Journey;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::app::online::{KeyedPage, OnlinePage};
use crate::app::shell::Platform;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::language::Language;
use crate::library::Site;

const SIZES: [Vec2; 2] = [vec2(1024.0, 700.0), vec2(360.0, 640.0)];
const SMALLEST_EDITOR: Vec2 = vec2(700.0, 520.0);
/// The size of the window between the stops.
const TRAVEL_SIZE: Vec2 = vec2(1280.0, 900.0);
/// The height of a window that shows what a lower one has to scroll to, in points.
const UNROLLED_HEIGHT: f32 = 1800.0;
const WORDY_LANGUAGES: [&str; 4] = ["de", "fr", "pl", "uk"];

/// Names the tour that has to stop at each dialog. A dialog that is not listed does not compile.
macro_rules! stops {
    ($($route:ident: [$($dialog:pat,)+])+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(not(feature = "server"), expect(dead_code, reason = "some routes need a server"))]
        enum Route {
            $($route),+
        }

        impl Route {
            /// The dialogs of this route that are not among those `seen`.
            fn missed(self, seen: &[Dialog]) -> Vec<&'static str> {
                let pattern_of = |dialog: &Dialog| match dialog {
                    $($($dialog => stringify!($dialog),)+)+
                };
                let patterns: &[&str] = match self {
                    $(Self::$route => &[$(stringify!($dialog)),+],)+
                };
                let seen: Vec<&str> = seen.iter().map(pattern_of).collect();
                patterns.iter().copied().filter(|pattern| !seen.contains(pattern)).collect()
            }
        }
    };
}

stops! {
    Home: [
        Dialog::Calendar(_), Dialog::Surprise, Dialog::Settings, Dialog::Language, Dialog::Help, Dialog::Keys,
        Dialog::Licences, Dialog::Players,
    ]
    Round: [
        Dialog::Scores(_), Dialog::Statistics(_), Dialog::FreePieces, Dialog::Name(..), Dialog::Projector,
    ]
    Editor: [
        Dialog::New, Dialog::Unsaved(_), Dialog::Changed(_), Dialog::Draft(_), Dialog::Finishing,
    ]
    Files: [
        Dialog::Path(_), Dialog::Figures(_), Dialog::Offers, Dialog::Handout(ShelfStep::Export),
    ]
    Shelf: [
        Dialog::Handout(ShelfStep::Choose), Dialog::Handout(ShelfStep::Print), Dialog::Handout(ShelfStep::Pack),
        Dialog::Handout(ShelfStep::Link), Dialog::Handout(ShelfStep::WebPage), Dialog::Packs, Dialog::Deleted,
        Dialog::Class(_),
    ]
    Class: [
        Dialog::Online(OnlinePage::Start), Dialog::Online(OnlinePage::WhoIsPlaying),
        Dialog::Online(OnlinePage::Code(_)), Dialog::Online(OnlinePage::WhichClass),
        Dialog::Online(OnlinePage::Nickname(_)), Dialog::Online(OnlinePage::Waiting),
        Dialog::Online(OnlinePage::Adoption { .. }), Dialog::Online(OnlinePage::NewClass(_)),
        Dialog::Online(OnlinePage::TypeKey(_)), Dialog::Online(OnlinePage::Unlock(_)),
        Dialog::Online(OnlinePage::Leave(_)), Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Main)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Key)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::ClassCode)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::ClassList)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::RenameClass)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Language)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::RenamePupil(_))),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Devices)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::OneTimeCode(..))),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Confirm(_))),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::KeyInHistory)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::Audience(_))), Dialog::HandedIn(_),
    ]
    Server: [
        Dialog::Online(OnlinePage::Register(_)), Dialog::Online(OnlinePage::UseKeyCode(_)),
        Dialog::Online(OnlinePage::Keyed(_, KeyedPage::NetworkAdvice)),
    ]
}

/// A journey that collects the faults of the screens that it stops at.
struct Tour {
    journey: Journey,
    /// Each fault, with the first place where it was seen.
    faults: BTreeMap<Fault, String>,
    seen: Vec<Dialog>,
}

impl Deref for Tour {
    type Target = Journey;

    fn deref(&self) -> &Journey {
        &self.journey
    }
}

impl DerefMut for Tour {
    fn deref_mut(&mut self) -> &mut Journey {
        &mut self.journey
    }
}

impl Drop for Tour {
    /// Lists the faults, even if the tour has lost its way.
    fn drop(&mut self) {
        for (Fault { kind, text }, place) in &self.faults {
            eprintln!("{kind:?}: {text:?} ({place})");
        }
    }
}

impl Tour {
    fn of(desk: Desk) -> Self {
        Self { journey: Journey::at(desk, TRAVEL_SIZE), faults: BTreeMap::new(), seen: Vec::new() }
    }

    /// Goes on at another desk.
    fn move_to(&mut self, desk: Desk) {
        self.journey = Journey::at(desk, TRAVEL_SIZE);
    }

    /// Collects the faults of what is showing, in each language and size.
    fn inspect(&mut self, stop: &str) {
        self.seen.extend(self.journey.studio().dialogs.current().cloned());
        let wordy = WORDY_LANGUAGES.map(|tag| Language::from_tag(tag).unwrap());
        let studio = self.journey.studio();
        let is_editing = studio.tabs.screen() == Screen::Editor && studio.dialogs.current().is_none();
        for mut size in is_editing.then_some(SMALLEST_EDITOR).into_iter().chain(SIZES) {
            let mut is_settled = false;
            for language in [Language::PSEUDO].into_iter().chain(wordy) {
                if self.look(stop, language, size, is_settled) && language == Language::PSEUDO {
                    size.y = UNROLLED_HEIGHT;
                    self.look(stop, language, size, false);
                }
                is_settled = true;
            }
        }
        self.look_at_tooltips(stop);
        if self.journey.studio().dialogs.current().is_some() {
            self.look_as_in_browser(stop);
        }
        self.show_in(Language::ENGLISH, TRAVEL_SIZE, 3);
    }

    /// Collects the faults of all tooltips at once, in the small window.
    fn look_at_tooltips(&mut self, stop: &str) {
        self.harness.ctx.memory_mut(|memory| memory.set_everything_is_visible(true));
        self.look(&format!("tooltips of {stop}"), Language::PSEUDO, SIZES[1], false);
        self.harness.ctx.memory_mut(|memory| memory.set_everything_is_visible(false));
    }

    /// Collects the faults of the words that a browser has in place of the desktop's, in the small window.
    fn look_as_in_browser(&mut self, stop: &str) {
        let site = Platform::Site(Site::read("https://example.org/").unwrap());
        let platform = std::mem::replace(&mut self.harness.state_mut().window.studio.shell.platform, site);
        self.look(&format!("{stop} in a browser"), Language::PSEUDO, SIZES[1], false);
        self.harness.state_mut().window.studio.shell.platform = platform;
    }

    /// Collects the faults in one language and size. Returns whether there is more to see by scrolling down.
    fn look(&mut self, stop: &str, language: Language, size: Vec2, is_settled: bool) -> bool {
        // A floating card is placed by the size that it had in the frame before.
        self.show_in(language, size, if is_settled { 1 } else { 2 });
        let sight = Sight::of_next_frame(&mut self.harness);
        let tag = if language == Language::PSEUDO { "pseudo" } else { language.tag() };
        let english = if language == Language::PSEUDO { sight.english() } else { Vec::new() };
        for fault in sight.cut_off().into_iter().chain(english) {
            self.faults.entry(fault).or_insert_with(|| format!("{stop}, {tag}, {} wide", size.x));
        }
        sight.goes_on_below()
    }

    fn show_in(&mut self, language: Language, size: Vec2, frames: usize) {
        self.harness.state_mut().window.studio.shell.language = language;
        self.harness.set_size(size).run_steps(frames);
        assert_eq!(Language::current(), language);
    }

    /// Presses each of `labels`, and inspects what it leads to.
    #[track_caller]
    fn visit(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
            self.inspect(label);
        }
    }

    /// Does `work` to the studio, and inspects what it leads to.
    fn visit_by(&mut self, stop: &str, work: impl FnOnce(&mut Studio)) {
        self.change(work);
        self.inspect(stop);
    }

    fn change(&mut self, work: impl FnOnce(&mut Studio)) {
        work(&mut self.harness.state_mut().window.studio);
        self.wait(0.0);
        self.wait(0.0);
    }

    fn visit_dialog(&mut self, stop: &str, dialog: Dialog) {
        self.visit_by(stop, |studio| studio.ask(dialog));
    }

    /// Opens and inspects the menu of the button called `label`, and closes it again.
    #[track_caller]
    fn visit_menu(&mut self, label: &str) {
        self.visit(&[label]);
        egui::Popup::close_all(&self.harness.ctx);
        self.wait(0.0);
    }

    fn close_dialogs(&mut self) {
        while self.studio().dialogs.current().is_some() {
            self.change(Studio::close_dialog);
        }
    }

    #[track_caller]
    fn finish(self, route: Route) {
        assert_eq!(route.missed(&self.seen), [""; 0], "the tour has no stop at these");
        assert!(self.faults.is_empty(), "{} faults", self.faults.len());
    }
}
