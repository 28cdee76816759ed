//! Scores as CSV.

use crate::game::Score;
use crate::language::Language;

/// Writes `scores` as CSV, in UTF-8 with the byte-order mark that Excel needs. Each player who is named in
/// `without_win` gets a row at the end with nothing but the name.
pub fn results_as_csv(scores: &[Score], without_win: &[String]) -> Result<Vec<u8>, csv::Error> {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["Player", "Puzzle", "Rating", "Level", "Seconds", "Hints", "Ranked", "Date", "Pack"])?;
    for score in scores {
        table.write_record([
            as_text(&score.player),
            as_text(&score.title),
            score.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            Language::ENGLISH.speak(|| score.level.label()).to_owned(),
            format!("{:.0}", score.seconds.floor()),
            score.hints.to_string(),
            if score.is_ranked { "yes" } else { "no" }.to_owned(),
            score.when.strftime("%Y-%m-%d %H:%M:%S").to_string(),
            score.pack.as_deref().map(as_text).unwrap_or_default(),
        ])?;
    }
    for name in without_win {
        table.write_record([&*as_text(name), "", "", "", "", "", "", "", ""])?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// Returns `name` with an apostrophe in front if a spreadsheet might read it as a formula, a number or a date. Some
/// spreadsheets split cells at semicolons and ignore the quotes, so each part after one is escaped too.
fn as_text(name: &str) -> String {
    let is_value = |text: &str| {
        let lower = text.to_lowercase();
        let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
        let is_date = months.iter().any(|month| lower.starts_with(month)) && text.ends_with(char::is_numeric);
        is_date || ["true", "false"].contains(&lower.trim_end()) || text.starts_with(|c: char| !c.is_alphabetic())
    };
    let guarded = |part: &str| if is_value(part) { format!("'{part}") } else { part.to_owned() };
    name.replace(char::is_control, " ").split(';').map(guarded).collect::<Vec<_>>().join(";")
}
