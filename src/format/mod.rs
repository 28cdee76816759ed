//! Bytes to model and back, one file a format. Nothing here touches the disk.

pub mod backup;
pub mod bitmap;
pub mod code;
pub mod data_xml;
mod drawn;
mod error;
pub mod gtans;
pub mod limits;
pub mod overmars;
pub mod pack;
pub mod puzzle_xml;
pub mod svg;
pub mod text;
mod validate;
pub mod xml;

pub use self::drawn::Drawn;
pub use self::error::{Cause, FileError, FormatError, ShapeFault};

#[cfg(test)]
mod tests;
