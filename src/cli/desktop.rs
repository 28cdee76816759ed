//! `desktop`: the entry and the icon that put the program into a freedesktop.org menu.

use std::path::{Path, PathBuf};

use super::output::{argument_error, check_free, print_line, printable, writing};
use super::{Outcome, Status};
use crate::format::bitmap;
use crate::library::shipped_tans;
use crate::picture::app_icon;
use crate::storage::{desktop_folder, on_disk};

const ENTRY: &str = include_str!("../../data/tangram.desktop");
const ICON_SIZE: u32 = 256;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// Where applications/ and icons/ are [default: your data folder, such as ~/.local/share]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(options: &Options) -> Outcome {
    let folder = options.output.as_ref().map(on_disk).or_else(desktop_folder);
    let folder = folder.ok_or_else(|| argument_error("desktop", "there is no data folder; name one with -o"))?;
    // A menu starts programs without the shell's PATH, so the entry names this very file.
    let program = std::env::current_exe().map_err(|error| argument_error("tangram", error.to_string()))?;
    let entry = ENTRY.replace("Exec=tangram", &format!("Exec={}", quoted(&program)));
    let paths = [
        folder.join("applications").join("tangram.desktop"),
        folder.join("icons").join("hicolor").join(format!("{ICON_SIZE}x{ICON_SIZE}")).join("apps").join("tangram.png"),
    ];
    let icon = bitmap::write_png(&app_icon(&shipped_tans(), ICON_SIZE)).map_err(|fault| fault.in_file(&paths[1]))?;
    let writing = writing(options.force);
    paths.iter().try_for_each(|path| check_free(path, writing))?;
    paths[0].expect_free(paths[0].write_with(entry.as_bytes(), Some((&paths[1], &icon)), writing))?;
    for path in paths {
        print_line(printable(path));
    }
    Ok(Status::Yes)
}

/// Quotes `path` as one argument of an `Exec` key, which is unescaped twice: as a string, and as a command line.
fn quoted(path: &Path) -> String {
    let escaped = |c: char| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => c.to_string(),
    };
    format!("\"{}\"", path.to_string_lossy().chars().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_stays_one_argument() {
        assert_eq!(super::quoted(r#"/my games/100%/$a"\b"#.as_ref()), r#""/my games/100%%/\\$a\\"\\\\b""#);
    }
}
