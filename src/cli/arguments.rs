//! The commands and their help, as clap parses them.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{
    add, approximate, check, convert, desktop, generate, list, pack, print, same_pieces, serve, solve, trace, verify,
};

const AFTER_HELP: &str = "\
Wherever a file is read, the name of a library puzzle or a text code will do, or FILE#N for one figure of many.
Exit status: 0 yes or done, 1 no, 2 bad input or usage, 3 gave up.

Examples:
  tangram                                   open the game
  tangram edit swan                         open a library puzzle in the Editor
  tangram solve outline.svg -o solved.xml   fill an outline with the seven tans
  tangram print animals -o animals.pdf      worksheets of a whole category
  tangram pack mine/ -o class.zip           one file to hand out
  tangram help print                        a command's options and examples";

macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  tangram ", $line),+) };
}

/// Play, make, check and solve tangrams and other dissection puzzles.
#[derive(Debug, Parser)]
#[command(name = "tangram", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    /// A puzzle to play, or a pack to add and play
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Open the window in the Editor
    #[command(after_help = examples!("edit", "edit swan", "edit scan.jpg"))]
    Edit {
        /// A puzzle to edit
        file: Option<PathBuf>,
    },
    /// List the library
    #[command(after_help = examples!("list", "list --json", "list --language de"))]
    List(list::Options),
    /// Say whether files are valid puzzles: simple pieces that do not overlap
    #[command(after_help = examples!("check mine.xml", "check --convex pieces.svg"))]
    Check(check::Options),
    /// Say whether two files hold the same pieces, however they are moved, turned and flipped
    #[command(after_help = examples!("same-pieces mine.xml swan --ignore-colours"))]
    SamePieces(same_pieces::Options),
    /// Say whether an attempt solves a puzzle
    #[command(after_help = examples!("verify swan mine.xml", "verify outline.svg mine.xml --exact"))]
    Verify(verify::Options),
    /// Fill a silhouette with pieces, or count the ways to
    #[command(after_help = examples!("solve outline.svg -o solved.xml", "solve triangle --count --distinct"))]
    Solve(solve::Options),
    /// Write puzzles as XML, SVG or cut files
    #[command(after_help = examples!(
        "convert swan -o swan.svg",
        "convert pieces.svg mine.xml -o new/ --library",
        "convert boats --style silhouette -o web/",
        "convert swan -o swan.dxf --size 120 --kerf 0.2 --tray",
    ))]
    Convert(convert::ConvertOptions),
    /// Draw puzzles as BMP or PNG
    #[command(after_help = examples!(
        "thumbnail swan -o swan.png --size 1024 --solution",
        "thumbnail animals --transparent -o web/",
    ))]
    Thumbnail(convert::ThumbnailOptions),
    /// Make new puzzles
    #[command(after_help = examples!("generate --seed 7 --count 3 --rating 2 -o new/"))]
    Generate(generate::Options),
    /// Make tidy figures that resemble any picture, drawing or letters
    #[command(after_help = examples!(
        "approximate scan.png --count 3 -o likenesses/",
        "approximate scan.png outline.svg --count 1 --colours browns -o farm/",
        "approximate --letters A --pieces t-puzzle --count 1 -o a.xml",
    ))]
    Approximate(approximate::ApproximateOptions),
    /// Cut any shape into new pieces
    #[command(after_help = examples!("cut outline.svg --into 9 -o cut.xml"))]
    Cut(approximate::CutOptions),
    /// Make puzzles of the figures in scans or photos
    #[command(after_help = examples!("trace scan.png -o booklet/", "trace scan.png -o traced/ --json"))]
    Trace(trace::Options),
    /// Make worksheets or a book, as a PDF
    #[command(after_help = examples!(
        "print digits -o digits.pdf --per-page 12 --style outline --answers",
        "print cat swan mine.xml -o mats.pdf --true-size --paper letter",
        "print farm/ -o farm.pdf --book --title Farm --cover-picture 1",
        "print swan -o mat.pdf --size 180 --no-pieces --paper a3",
        "print animals -o tiere.pdf --language de",
    ))]
    Print(print::Options),
    /// Put puzzles into one file to hand out
    #[command(after_help = examples!(
        "pack cat swan mine.xml -o class.zip --title Homework --level medium --no-hints",
        "pack class.zip mine.xml fox --update -o class-2.zip",
    ))]
    Pack(pack::Options),
    /// Put puzzles and the game into one web page, or into a SCORM package for Moodle and its like
    #[command(after_help = examples!(
        "bundle cat swan -o week-3.html --title Homework",
        "bundle animals -o moodle.zip --level medium",
    ))]
    Bundle(pack::BundleOptions),
    /// Print a puzzle as a short text code, which can be pasted into the window
    #[command(after_help = examples!("code mine.xml"))]
    Code {
        /// A file or a library puzzle
        #[arg(value_name = "IN")]
        input: PathBuf,
    },
    /// Add packs or puzzles to your library. Only a pack's earlier edition is replaced
    #[command(after_help = examples!("add class.zip mine.xml"))]
    Add(add::AddOptions),
    /// Move packs or puzzles from your library to your folder of deleted ones
    #[command(after_help = examples!("remove Homework"))]
    Remove(add::RemoveOptions),
    /// Serve the site, and classes or public leaderboards. It needs a build with the server feature
    #[command(after_help = examples!(
        "serve --host 0.0.0.0 --site web/dist",
        "serve --public --behind-proxy",
        "serve --backup today.sqlite",
    ))]
    Serve(serve::Serving),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/tangram"))]
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
    /// Put the game into the menu of a freedesktop.org desktop, such as GNOME or KDE
    #[command(after_help = examples!("desktop"))]
    Desktop(desktop::Options),
    /// Print the licences of the program and of its typeface
    #[command(after_help = examples!("licences"))]
    Licences,
}
