//! `list`: the library as a table or as JSON.

use super::Status;
use super::language::LanguageOption;
use super::output::{print_json, print_line, printable, warn};
use crate::effort::Effort;
use crate::library::{Entry, Library};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    name: &'a str,
    title: &'a str,
    category: &'a str,
    set: Option<&'a str>,
    rating: Option<u8>,
    pack: Option<&'a str>,
    error: Option<String>,
}

impl<'a> Report<'a> {
    fn of(entry: &'a Entry, language: &LanguageOption) -> Self {
        let (set, pack, error) = (
            entry.set.as_deref(),
            entry.pack().map(|pack| &*pack.name.0),
            entry.puzzle.as_ref().err().map(ToString::to_string),
        );
        Self {
            name: &entry.name,
            title: language.speak(|| entry.shown_title()),
            category: entry.category(),
            set,
            rating: entry.rating(),
            pack,
            error,
        }
    }
}

pub(super) fn run(library: &Library, options: &Options) -> Status {
    let library = library.scanned(Effort::UNLIMITED);
    let entries = library.entries().iter().map(AsRef::as_ref);
    if options.json {
        print_json(&entries.map(|entry| Report::of(entry, &options.language)).collect::<Vec<_>>());
        return Status::Yes;
    }
    let row = |entry: &Entry| {
        let rating = entry.rating().map_or("-".to_owned(), |rating| rating.to_string());
        let title = options.language.speak(|| entry.shown_title());
        [&entry.name, title, entry.category(), entry.set.as_deref().unwrap_or("own"), &rating].map(printable)
    };
    let heading = ["NAME", "TITLE", "CATEGORY", "PIECES", "RATING"].map(str::to_owned);
    let playable = entries.clone().filter(|entry| entry.puzzle.is_ok());
    let rows: Vec<[String; 5]> = std::iter::once(heading).chain(playable.map(row)).collect();
    let widths =
        [0, 1, 2, 3, 4].map(|column| rows.iter().map(|row| row[column].chars().count().min(40)).max().unwrap_or(0));
    for row in &rows {
        let cells: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        print_line(cells.join("  ").trim_end());
    }
    for fault in entries.filter_map(|entry| entry.puzzle.as_ref().err()) {
        warn(format_args!("warning: {fault}"));
    }
    Status::Yes
}
