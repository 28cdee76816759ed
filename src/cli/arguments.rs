use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{check, convert, generate, list, same_pieces, solve, trace, verify};

const AFTER_HELP: &str = "\
Wherever a file is read, the name of a library puzzle will do, or FILE#N for one figure of many.
Exit status: 0 yes or done, 1 no, 2 bad input or usage, 3 gave up.

Examples:
  tangram                                  open the game
  tangram edit swan                        open a library puzzle in the Editor
  tangram verify swan mine.xml             is mine.xml a swan?
  tangram solve outline.svg -o solved.xml  fill an outline with the seven tans
  tangram generate --count 20 -o new/      make twenty puzzles";

/// Play, make, check and solve tangrams and other dissection puzzles.
#[derive(Debug, Parser)]
#[command(name = "tangram", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    /// A puzzle to play
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Open the window in the Editor
    Edit {
        /// A puzzle to edit
        file: Option<PathBuf>,
    },
    /// List the library
    List(list::Options),
    /// Say whether files are valid puzzles: simple pieces that do not overlap
    Check(check::Options),
    /// Say whether two files hold the same pieces, however they are moved, turned and flipped
    SamePieces(same_pieces::Options),
    /// Say whether an attempt solves a puzzle
    Verify(verify::Options),
    /// Fill a silhouette with pieces, or count the ways to
    Solve(solve::Options),
    /// Write puzzles as XML or SVG
    Convert(convert::ConvertOptions),
    /// Draw puzzles as BMP or PNG
    Thumbnail(convert::ThumbnailOptions),
    /// Make new puzzles
    Generate(generate::Options),
    /// Make puzzles of the figures in scans or photos
    Trace(trace::Options),
}
