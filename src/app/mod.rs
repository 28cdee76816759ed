//! The whole app without a screen.
//!
//! Input arrives as plain values and the time is passed in, so all of it runs in tests. The window
//! only hands input over and paints what it reads here.

pub mod board;
mod ease;
pub mod editor;
pub mod handout;
mod history;
pub mod importing;
mod jobs;
mod notices;
pub mod play;
pub mod studio;

pub use jobs::{Job, Runner, finished};
pub use notices::{NoticeKind, Notices};

#[cfg(test)]
pub mod tests;
