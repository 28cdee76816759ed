//! The handlers of the API's routes. The gate has already checked the caller's role, and every query about a class must
//! name the caller's class.

pub mod audiences;
pub mod classes;
pub mod codes;
pub mod devices;
pub mod export;
pub mod gallery;
pub mod leaderboards;
pub mod members;
pub mod moderation;
pub mod packs;
pub mod published;
pub mod pupils;
pub mod requests;
pub mod scores;
pub mod work;
