//! What each route does. Who may call it has been settled, and every query of a class names the caller's own.

pub mod classes;
pub mod codes;
pub mod devices;
pub mod export;
pub mod leaderboards;
pub mod members;
pub mod moderation;
pub mod packs;
pub mod published;
pub mod pupils;
pub mod requests;
pub mod scores;
pub mod work;
