//! The log of the server's own faults. No request is ever logged, so neither is a secret, a name or an address.

use std::io::Write as _;

/// Writes a line to standard error. A failure to write is ignored, so that a closed log never stops the server.
pub fn log(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
