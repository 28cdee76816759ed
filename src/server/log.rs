//! The server's own faults. No request is ever logged, so neither is a secret, a name or an address.

use std::io::Write as _;

/// A log that has gone away never stops the server.
pub fn log(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
