//! The option `--language`. It is for what a command makes: the command line's own words are always English.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::language::Language;

// The option that `list`, `print` and `bundle` share.
#[derive(Debug, clap::Args)]
pub(super) struct LanguageOption {
    /// The language of the shipped titles, and of the words on a worksheet or in a bundle
    #[arg(long, value_name = "TAG", ignore_case = true, default_value = "en", value_parser = tags())]
    language: Language,
}

impl LanguageOption {
    /// Does `work` in the chosen language. It must word no warning and no error.
    pub fn speak<T>(&self, work: impl FnOnce() -> T) -> T {
        self.language.speak(work)
    }
}

fn tags() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .try_map(|tag| Language::from_tag(&tag).ok_or("it is none of these"))
}
