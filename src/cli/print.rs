//! `print`: worksheets or a book, as a PDF.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser as _};

use super::Outcome;
use super::gather::{self, gather, make_easier};
use super::inputs::one_of;
use super::language::LanguageOption;
use super::output::{argument_error, check_single_file, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use crate::format::{Cause, FileError};
use crate::library::{Library, Link, Site, Unit, easier_title, shown_category, shown_puzzle, shown_sets};
use crate::model::{Pack, Puzzle};
use crate::picture::sheet::{self, Guide, Layout, Paper, Style, Worksheet};
use crate::storage::on_disk;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub(super) struct Options {
    #[arg(required = true, value_name = "IN", help = gather::HELP)]
    inputs: Vec<PathBuf>,
    /// The PDF file
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// Make a book: with a cover, contents and the answers at the back, and no line for a name
    #[arg(long)]
    book: bool,
    /// The puzzle on the book's cover, by its number in the book or its title [default: all]. Implies --book
    #[arg(long, value_name = "PUZZLE")]
    cover_picture: Option<String>,
    /// The heading of every page [default: a pack's or category's title]
    #[arg(long)]
    title: Option<String>,
    /// A few lines that tell the pupils what to do
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Who made it [default: a pack's author]
    #[arg(long)]
    author: Option<String>,
    /// Begin with a cover
    #[arg(long)]
    cover: bool,
    /// Give each figure's rating
    #[arg(long)]
    ratings: bool,
    /// Lay a grid of squares over each figure, for counting its area
    #[arg(long)]
    grid: bool,
    /// The size of the pages
    #[arg(long, ignore_case = true, default_value = "a4", value_parser = one_of(Paper::ALL, Paper::key))]
    paper: Paper,
    /// Figures on a page [default: 6, 2 in a book, or 1 at true size]
    #[arg(
        long,
        value_name = "N",
        value_parser = PossibleValuesParser::new(["1", "2", "6", "12"]).try_map(|text| text.parse::<usize>())
    )]
    per_page: Option<usize>,
    /// Filled; outlines only, to save ink; or with the lines between the pieces, for beginners
    #[arg(long, ignore_case = true, default_value = "solid", value_parser = one_of(Style::ALL, Style::key))]
    style: Style,
    /// Print an easier version, with the pieces given that help most
    #[arg(long)]
    easier: bool,
    /// Add an answer key
    #[arg(long)]
    answers: bool,
    /// Add the teacher's guide to a built-in unit, such as tasks/symmetry
    #[arg(long)]
    guide: bool,
    /// Add a page of pieces to cut out
    #[arg(long)]
    pieces: bool,
    /// So many sets of pieces to cut out, on one page unless --size forbids that. Implies --pieces
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    sets: Option<u8>,
    /// Add the pieces, and print the figures so that those fit them exactly
    #[arg(long)]
    true_size: bool,
    /// At true size, leave out the pieces to cut out, for a set that you own
    #[arg(long, conflicts_with_all = ["pieces", "sets"])]
    no_pieces: bool,
    /// The side of the square that the tans make [default: 100, or the most that fits]. A figure that is then too large
    /// for a page is spread over several. Implies --true-size
    #[arg(long, value_name = "MM", value_parser = clap::value_parser!(u32).range(5..=1000))]
    size: Option<u32>,
    /// Give each figure a QR code that opens it on the site with this address
    #[arg(long, value_name = "ADDRESS", value_parser = |text: &str| Site::read(text).ok_or("it is no web address"))]
    site: Option<Site>,
    #[command(flatten)]
    language: LanguageOption,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let (file, is_true_size) = (&on_disk(&options.output), options.true_size || options.size.is_some());
    let writing = check_single_file(file, "pdf", options.force)?;
    let (mut pack, status) = gather(library, &options.inputs);
    if options.easier {
        make_easier(&mut pack.members);
    }
    let links = |site: &Site| -> Vec<String> {
        pack.members.iter().map(|member| site.address_of(&Link::Puzzle(member.puzzle.clone()))).collect()
    };
    // A pack has an edition. Any other title is that of a category, and so is that of a unit's pack.
    let is_pack = pack.cover.edition.is_some() && Unit::with_category(&pack.cover.title).is_none();
    let title = if is_pack { &pack.cover.title } else { options.language.speak(|| shown_category(&pack.cover.title)) };
    let is_retitled = options.easier && !title.is_empty();
    let title = if is_retitled { options.language.speak(|| easier_title(title)) } else { title.to_owned() };
    let puzzles: Vec<Puzzle> =
        options.language.speak(|| pack.members.iter().map(|member| shown_puzzle(&member.puzzle)).collect());
    let cover_figure = match options.cover_picture.as_deref() {
        Some(name) if !name.eq_ignore_ascii_case("all") && !puzzles.is_empty() => {
            let by_number = name.parse::<usize>().ok().filter(|number| (1..=puzzles.len()).contains(number));
            let is_named = |puzzle: &Puzzle| puzzle.title.to_lowercase() == name.to_lowercase();
            let index = by_number.map(|number| number - 1).or_else(|| {
                puzzles
                    .iter()
                    .zip(&pack.members)
                    .position(|(shown, member)| is_named(shown) || is_named(&member.puzzle))
            });
            let cause =
                format!("--cover-picture must be all, a number from 1 to {}, or a puzzle's title", puzzles.len());
            Some(index.ok_or_else(|| argument_error(name, &cause))?)
        }
        _ => None,
    };
    let mut sheet_options = sheet::Options {
        layout: if options.book || options.cover_picture.is_some() { Layout::Book } else { Layout::Worksheet },
        cover_figure,
        title: options.title.clone().unwrap_or(title),
        paper: options.paper,
        style: options.style,
        has_answers: options.answers,
        has_pieces: options.pieces || options.sets.is_some() || (is_true_size && !options.no_pieces),
        copies: options.sets.map_or(1, usize::from),
        instructions: options.instructions.clone().unwrap_or_default(),
        author: options.author.clone().unwrap_or(pack.cover.author.clone()),
        has_cover: options.cover,
        has_ratings: options.ratings,
        has_grid: options.grid,
        is_true_size,
        side: options.size,
        links: options.site.iter().flat_map(links).collect(),
        guides: if options.guide { guides(&pack, &options.language)? } else { Vec::new() },
        ..sheet::Options::default()
    };
    sheet_options.per_page = options.per_page.unwrap_or(sheet_options.usual_per_page());
    let made = options.language.speak(|| {
        let (puzzles, sets) = (puzzles.iter().collect::<Vec<&Puzzle>>(), shown_sets(&library.data.sets));
        let sheet =
            ProgressTracker::start(None).track(|effort| Worksheet::new(&puzzles, &sets, &sheet_options, effort))?;
        Ok((sheet.to_pdf()?, sheet))
    });
    let (pdf, sheet) = made.map_err(|cause: Cause| cause.in_file(file))?;
    file.write(&pdf, writing)?;
    print_line(printable(file));
    if let Some(warning) = sheet.warning() {
        warn(format_args!("warning: {file}: {warning}"));
    }
    if let Some(side) = sheet.side.filter(|_| is_true_size) {
        warn(format_args!("{file}: the pieces are of size {side} mm; print it at actual size"));
    }
    Ok(status)
}

/// Returns the guides to the units that `pack` has. It is an error if it has none.
fn guides(pack: &Pack, language: &LanguageOption) -> Result<Vec<Guide>, FileError> {
    let units = Unit::among(pack.members.iter().map(|member| &*member.puzzle));
    if units.is_empty() {
        return Err(argument_error("--guide", "only a built-in unit has a guide; name one, such as tasks/symmetry"));
    }
    Ok(language.speak(|| units.into_iter().map(Unit::guide).collect()))
}
