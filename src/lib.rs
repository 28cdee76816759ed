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

// What the benchmarks see is no API, and is not documented as one.
#![cfg_attr(
    feature = "benchmarks",
    allow(clippy::missing_errors_doc, clippy::missing_panics_doc, clippy::implicit_hasher)
)]

// A `partial_build` lacks the window or the command line, and leaves unused what the layers have for that shell alone.
// The desktop app has both, and allows no dead code.
mod api;
#[cfg(any(test, feature = "gui", feature = "benchmarks", target_family = "wasm"))]
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod dock;
mod effort;
#[cfg(any(test, target_family = "wasm"))]
mod fetched;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod figure;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod fit;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod format;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod game;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod generate;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod geometry;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod import;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod internals;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod language;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod library;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod model;
mod nudge;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod picture;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod protocol;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod records;
#[cfg(feature = "server")]
mod server;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod solve;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod storage;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
mod sync;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;
#[cfg_attr(partial_build, allow(dead_code, unused_imports))]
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
    #[cfg(not(target_family = "wasm"))]
    cli::run(cli::OptionalParts {
        window: cfg_select! {
            feature = "gui" => Some(open_window),
            _ => None,
        },
        server: cfg_select! {
            feature = "server" => Some(serve),
            _ => None,
        },
    })
}

#[cfg(all(feature = "gui", not(target_family = "wasm")))]
fn open_window(cli::Launch { is_editing, file }: cli::Launch) -> Result<(), String> {
    ui::open_window(
        is_editing,
        file.as_deref(),
        cfg_select! {
            feature = "server" => Some(server::starter),
            _ => None,
        },
    )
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
