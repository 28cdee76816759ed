//! The languages that the program speaks. Each is one Fluent file in `languages/`.
//!
//! Each thread has a current language, in which [`tr!`] and the `Display` of every message speak. It is English until
//! it is set, so the command line and the server stay English beside a window that is not.

mod argument;
mod catalogue;
pub mod characters;
mod formats;
#[cfg(test)]
mod pseudo;
#[cfg(test)]
mod tests;

use std::cell::Cell;

pub use self::argument::{Argument, Arguments, Passed, PassedAsText};
pub use self::catalogue::{find, kept, sentence, words};
pub use self::formats::{
    date, day_and_month, decimal, first_weekday, list, month_and_year, parse_decimal, percent, percentage, quoted,
    rounded, short_day_and_month, ungrouped, weekday_initial,
};

/// Puts the message `key` of `languages/en.ftl` into the current language.
///
/// With no arguments the result is a `&'static str`, and with some it is a `String`. An argument is a number, which can
/// choose a plural, another [`Argument`], or anything that has a `Display`.
macro_rules! tr {
    ($key:literal $(,)?) => {
        $crate::language::words($key)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        #[allow(unused_imports, reason = "only arguments that are text need it")]
        use $crate::language::PassedAsText as _;
        let mut arguments = $crate::language::Arguments::default();
        $($crate::language::Passed(&$value).add_to(&mut arguments, stringify!($name));)+
        $crate::language::sentence($key, &arguments)
    }};
}
pub(crate) use tr;

/// What the build script has found of a language.
struct Listing {
    tag: &'static str,
    name: &'static str,
    is_right_to_left: bool,
    built_in_text: Option<&'static str>,
}

static LISTINGS: &[Listing] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// One of the languages that the program has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// English, and then the others by their names.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LISTINGS.len()).map(Self)
    }

    /// Finds the language for a tag such as `de`, `de-AT` or `pt_PT.UTF-8`. One that has only the first part in common
    /// will do.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let first_part = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_ascii_lowercase);
        let same = Self::all().find(|language| language.tag().eq_ignore_ascii_case(&tag.replace('_', "-")));
        same.or_else(|| Self::all().find(|language| first_part(language.tag()) == first_part(tag)))
    }

    /// The first of a device's `tags` that the program has, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// The language's BCP 47 tag, which is also the name of its file.
    pub fn tag(self) -> &'static str {
        self.listing().tag
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        self.listing().name
    }

    pub fn is_right_to_left(self) -> bool {
        self.listing().is_right_to_left
    }

    /// The language that this thread speaks.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Does `work` with this as the current language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.make_current();
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    /// The listing of the language. The tests' pseudo-language has that of English.
    fn listing(self) -> &'static Listing {
        LISTINGS.get(self.0).unwrap_or(&LISTINGS[0])
    }
}
