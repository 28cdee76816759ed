//! A tangram and dissection-puzzle studio.
//!
//! The library is deliberately small: it reads and writes puzzles, and judges attempts as the game
//! does. Everything else is offered by the command line, which [`run`] starts.
//!
//! ```
//! use tangram::{Puzzle, Transform};
//!
//! let triangle = |x: f64| format!(r#"
//!     <tangram-game><entity-list><entity>
//!       <transform translatex="{x}"/>
//!       <polygon><point x="0" y="0"/><point x="0" y="100"/><point x="100" y="0"/></polygon>
//!     </entity></entity-list></tangram-game>"#);
//! let puzzle = Puzzle::from_xml(triangle(0.0).as_bytes())?;
//! let attempt = Puzzle::from_xml(triangle(300.0).as_bytes())?;
//!
//! assert!(puzzle.verify(&attempt, Transform::Translated).is_solved());
//! assert!(!puzzle.verify(&attempt, Transform::NotTransformed).is_solved());
//! # Ok::<(), tangram::Error>(())
//! ```

// Without the window or the command line, the parts of the core that only it calls have no user.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]
// What the benchmarks see is no API, and is not documented as one.
#![cfg_attr(
    feature = "benchmarks",
    allow(clippy::missing_errors_doc, clippy::missing_panics_doc, clippy::implicit_hasher)
)]

mod api;
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod dock;
mod effort;
mod figure;
mod fit;
mod format;
mod game;
mod generate;
mod geometry;
mod import;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod internals;
mod library;
mod model;
mod nudge;
mod picture;
mod protocol;
mod records;
#[cfg(feature = "server")]
mod server;
mod solve;
mod storage;
mod sync;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;
mod verify;
#[cfg(target_family = "wasm")]
mod wasm;

pub use api::{Error, Puzzle, Verdict};
pub use model::Transform;
pub use verify::FaultKind;

/// Runs the program with this process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    // In a browser, scripts call `wasm.rs` and `ui/browser.rs`.
    #[cfg(target_family = "wasm")]
    return std::process::ExitCode::SUCCESS;
    #[cfg(all(feature = "gui", not(target_family = "wasm")))]
    return cli::run(|launch| ui::open_window(launch.is_editing, launch.file.as_deref()), serve);
    #[cfg(not(any(feature = "gui", target_family = "wasm")))]
    cli::run(|_| Err("this build has no window; build it with the gui feature".to_owned()), serve)
}

#[cfg(feature = "server")]
fn serve(options: cli::Serving) -> Result<(), String> {
    let (home, cli::Serving { host, port, site, public, behind_proxy, backup, new_operator_link }) =
        (storage::locate_home(), options);
    if let Some(file) = backup {
        return server::back_up(&home, &storage::on_disk(file));
    }
    let hosting = server::Hosting { is_public: public, is_behind_proxy: behind_proxy };
    server::serve(home, &host, port, site.map(storage::on_disk), hosting, new_operator_link)
}

#[cfg(not(any(feature = "server", target_family = "wasm")))]
fn serve(_options: cli::Serving) -> Result<(), String> {
    Err("this build has no server; build it with --features server".to_owned())
}
