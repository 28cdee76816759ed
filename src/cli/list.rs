use serde_json::json;

use super::output::{plain, say, say_json, warn};
use super::{Context, Status};
use crate::store::{Entry, Library};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Status {
    let library = Library::scan(&context.home, &context.data, |_| true);
    let entries = library.entries().iter().map(AsRef::as_ref);
    if options.json {
        let report = |entry: &Entry| {
            let error = entry.puzzle.as_ref().err().map(ToString::to_string);
            json!({
                "name": entry.name, "title": entry.title(), "category": entry.category(),
                "set": entry.set, "rating": entry.rating(), "pack": entry.pack().map(|pack| &pack.name), "error": error,
            })
        };
        say_json(&entries.map(report).collect());
        return Status::Yes;
    }
    let row = |entry: &Entry| {
        let rating = entry.rating().map_or("-".to_owned(), |rating| rating.to_string());
        [&entry.name, entry.title(), entry.category(), entry.set.as_deref().unwrap_or("own"), &rating].map(plain)
    };
    let heading = ["NAME", "TITLE", "CATEGORY", "PIECES", "RATING"].map(str::to_owned);
    let playable = entries.clone().filter(|entry| entry.puzzle.is_ok());
    let rows: Vec<[String; 5]> = std::iter::once(heading).chain(playable.map(row)).collect();
    let widths =
        [0, 1, 2, 3, 4].map(|column| rows.iter().map(|row| row[column].chars().count().min(40)).max().unwrap_or(0));
    for row in &rows {
        let cells: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        say(cells.join("  ").trim_end());
    }
    for fault in entries.filter_map(|entry| entry.puzzle.as_ref().err()) {
        warn(format_args!("warning: {fault}"));
    }
    Status::Yes
}
