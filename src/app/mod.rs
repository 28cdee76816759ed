//! The whole app without a screen.
//!
//! Input arrives as plain values and the time is passed in, so all of the app runs in tests. The window only hands
//! input over, paints the state that it reads here, and is told of events.

pub mod actions;
pub mod background_writes;
mod backup;
pub mod board;
#[cfg(any(test, target_family = "wasm"))]
pub mod browser;
pub mod catalogue;
pub mod class;
pub mod dialogs;
mod ease;
pub mod editor;
pub mod events;
pub mod exporter;
pub mod finds;
pub mod handout;
mod history;
mod job_list;
pub mod jobs;
pub mod message;
pub mod network;
pub mod notices;
pub mod offers;
pub mod online;
pub mod opener;
mod page_picture;
pub mod play;
pub mod projector;
pub mod roster;
mod search;
mod sharing;
pub mod shelf;
pub mod shell;
pub mod sitting;
mod solver_jobs;
pub mod sound;
pub mod studio;
pub mod tabs;
mod writer;

#[cfg(test)]
pub mod tests;
