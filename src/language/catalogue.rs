//! The messages of each language, which are parsed when they are first needed.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

use super::{Arguments, LISTINGS, Language};
use crate::sync::locked;

type Bundle = FluentBundle<FluentResource>;

/// A place for each language, and one for the tests' pseudo-language.
const PLACES: usize = LISTINGS.len() + cfg!(test) as usize;

static FETCHED_TEXTS: [OnceLock<String>; PLACES] = [const { OnceLock::new() }; PLACES];
static BUNDLES: [OnceLock<Bundle>; PLACES] = [const { OnceLock::new() }; PLACES];

impl Language {
    /// The language's Fluent text, or `None` if a browser has not fetched it yet.
    pub fn text(self) -> Option<&'static str> {
        self.listing().built_in_text.or_else(|| FETCHED_TEXTS[self.0].get().map(String::as_str))
    }

    pub fn is_loaded(self) -> bool {
        self.text().is_some()
    }

    /// Gives the language the Fluent `text` that a browser has fetched.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn load(self, text: String) {
        _ = FETCHED_TEXTS[self.0].set(text);
    }

    fn bundle(self) -> Option<&'static Bundle> {
        let text = self.text()?;
        Some(BUNDLES[self.0].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // A message that cannot be parsed is left out, and is then spoken in English.
            bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
            // The marks that keep a name or a number apart from the words around it are needed only from right to left.
            bundle.set_use_isolating(self.is_right_to_left());
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(super::formats::localised(&number.as_string())),
                _ => None,
            }));
            #[cfg(test)]
            bundle.set_transform((self == Self::PSEUDO).then_some(super::pseudo::transform));
            bundle
        }))
    }
}

fn format<'a>(
    bundle: &'a Bundle,
    key: &str,
    attribute: Option<&str>,
    arguments: Option<&Arguments>,
) -> Option<Cow<'a, str>> {
    let message = bundle.get_message(key)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    Some(bundle.format_pattern(pattern, arguments.map(|arguments| &arguments.0), &mut Vec::new()))
}

/// Formats a message in the current language, or in English if that language lacks it.
fn spoken(key: &str, attribute: Option<&str>, arguments: Option<&Arguments>) -> Option<Cow<'static, str>> {
    [Language::current(), Language::ENGLISH]
        .into_iter()
        .find_map(|language| format(language.bundle()?, key, attribute, arguments))
}

/// Returns the message `key`, or its `attribute`, for a key that is made at run time and may not exist.
pub fn find(key: &str, attribute: Option<&str>) -> Option<&'static str> {
    Some(match spoken(key, attribute, None)? {
        Cow::Borrowed(text) => text,
        Cow::Owned(text) => kept(text),
    })
}

/// Keeps `text` for as long as the program runs. Equal texts are kept only once.
pub fn kept(text: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut all = locked(&KEPT);
    let text = all.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    all.insert(text);
    text
}

/// What `tr!` does for a message without arguments.
pub fn words(key: &'static str) -> &'static str {
    find(key, None).unwrap_or(key)
}

/// What `tr!` does for a message with arguments.
pub fn sentence(key: &'static str, arguments: &Arguments) -> String {
    spoken(key, None, Some(arguments)).unwrap_or(Cow::Borrowed(key)).into_owned()
}
