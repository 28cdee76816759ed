//! Bytes to model and back, one file a format. Nothing here touches the disk.

mod attributes;
pub mod bitmap;
pub mod code;
pub mod data_xml;
mod error;
pub mod gtans;
pub mod limits;
pub mod overmars;
pub mod pack;
pub mod puzzle_xml;
pub mod svg;
pub mod text;
pub mod xml;
mod xml_writer;

pub use error::{FileError, FormatError};

#[cfg(test)]
mod tests;
