//! The command line, with a file for each command. It uses the same core as the window.

mod add;
mod approximate;
mod arguments;
mod batch;
mod check;
mod collections;
mod convert;
mod desktop;
mod gather;
mod generate;
mod inputs;
mod language;
mod left_out;
mod list;
mod output;
mod pack;
mod print;
mod problem;
mod progress_bar;
mod same_pieces;
mod serve;
mod solve;
mod trace;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory as _, Parser as _};

use self::arguments::{Arguments, Command};
use self::inputs::load_library;
pub use self::serve::Serving;
use crate::format::FileError;
use crate::library::LICENCES;

/// What the window is asked to show.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub struct Launch {
    pub is_editing: bool,
    /// The puzzle to open: a file, or the name of a library puzzle.
    pub file: Option<PathBuf>,
}

/// A command's exit status. Of several, the greatest is the one that is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Yes,
    No,
    GaveUp,
    BadInput,
}

type Outcome = Result<Status, FileError>;
/// A function that runs the window or the server until it ends, or returns why it cannot.
type EntryPoint<T> = fn(T) -> Result<(), String>;

/// The parts of the program that a build may lack.
#[derive(Clone, Copy, Default)]
pub struct OptionalParts {
    pub window: Option<EntryPoint<Launch>>,
    pub server: Option<EntryPoint<Serving>>,
}

impl OptionalParts {
    fn open_window(self, launch: Launch) -> Result<(), String> {
        self.window.ok_or("this build has no window; build it with the gui feature")?(launch)
    }

    fn serve(self, options: Serving) -> Result<(), String> {
        self.server.ok_or("this build has no server; build it with --features server")?(options)
    }
}

pub fn run(parts: OptionalParts) -> ExitCode {
    let status = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments, parts).unwrap_or_else(|error| report_error(&error)),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => {
            output::record_write_error(help.print());
            Status::Yes
        }
    };
    ExitCode::from(match output::write_error().map_or(status, report_error) {
        Status::Yes => 0,
        Status::No => 1,
        Status::BadInput => 2,
        Status::GaveUp => 3,
    })
}

fn dispatch(arguments: Arguments, parts: OptionalParts) -> Outcome {
    let ended = |result: Result<(), String>| result.map_or_else(|cause| report_error(&cause), |()| Status::Yes);
    let window = |launch: Launch| ended(parts.open_window(launch));
    match arguments.command {
        None => Ok(window(Launch { is_editing: false, file: arguments.file })),
        Some(Command::Edit { file }) => Ok(window(Launch { is_editing: true, file })),
        Some(Command::List(options)) => Ok(list::run(&load_library(), &options)),
        Some(Command::Check(options)) => Ok(check::run(&load_library(), &options)),
        Some(Command::SamePieces(options)) => same_pieces::run(&load_library(), &options),
        Some(Command::Verify(options)) => verify::run(&load_library(), &options),
        Some(Command::Solve(options)) => solve::run(&load_library(), &options),
        Some(Command::Convert(options)) => convert::convert(&load_library(), &options),
        Some(Command::Thumbnail(options)) => convert::thumbnail(&load_library(), &options),
        Some(Command::Generate(options)) => generate::run(&load_library(), &options),
        Some(Command::Approximate(options)) => approximate::approximate(&load_library(), &options),
        Some(Command::Cut(options)) => approximate::cut(&load_library(), &options),
        Some(Command::Trace(options)) => trace::run(&load_library(), &options),
        Some(Command::Print(options)) => print::run(&load_library(), &options),
        Some(Command::Pack(options)) => pack::run(&load_library(), &options),
        Some(Command::Bundle(options)) => pack::bundle(&load_library(), &options),
        Some(Command::Code { input }) => pack::code(&load_library(), &input),
        Some(Command::Add(options)) => Ok(add::add(&load_library(), &options)),
        Some(Command::Remove(options)) => Ok(add::remove(&load_library(), &options)),
        Some(Command::Serve(options)) => Ok(ended(parts.serve(options))),
        Some(Command::Completions { shell }) => Ok(completions(shell)),
        Some(Command::Licences) => {
            output::print_line(LICENCES);
            Ok(Status::Yes)
        }
        Some(Command::Desktop(options)) => desktop::run(&options),
    }
}

fn completions(shell: clap_complete::Shell) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tangram", &mut script);
    output::print_line(String::from_utf8_lossy(&script).trim_end());
    Status::Yes
}

/// Prints each error among `outcomes`, and returns the greatest of their statuses.
fn worst_status(outcomes: impl Iterator<Item = Outcome>) -> Status {
    outcomes.map(|outcome| outcome.unwrap_or_else(|error| report_error(&error))).max().unwrap_or(Status::Yes)
}

/// Prints `cause` on standard error, and returns the status for bad input.
fn report_error(cause: &impl std::fmt::Display) -> Status {
    output::warn(format_args!("error: {cause}"));
    Status::BadInput
}

#[cfg(test)]
mod tests {
    use clap::Parser as _;

    use super::{Arguments, Command, Launch, OptionalParts, Status, dispatch};

    #[test]
    fn a_build_without_the_window_or_the_server_says_so() {
        let (parts, parse) = (OptionalParts::default(), |line: &str| Arguments::parse_from(line.split(' ')));
        for line in ["tangram", "tangram cat", "tangram edit", "tangram edit cat", "tangram serve"] {
            assert_eq!(dispatch(parse(line), parts), Ok(Status::BadInput), "{line}");
        }
        assert!(parts.open_window(Launch { is_editing: false, file: None }).unwrap_err().contains("no window"));
        let Some(Command::Serve(options)) = parse("tangram serve").command else { panic!() };
        assert!(parts.serve(options).unwrap_err().contains("--features server"));
    }
}
