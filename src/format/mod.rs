//! The file formats: each module turns bytes into the model and back. Nothing here touches the disk.

pub mod backup;
pub mod bitmap;
pub mod board;
pub mod bundle;
pub mod code;
mod cut_layer;
pub mod data_xml;
mod drawn;
pub mod dxf;
pub mod endings;
mod error;
pub mod foreign;
pub mod gtans;
pub mod limits;
mod natural;
pub mod overmars;
pub mod pack;
pub mod pages;
pub mod puzzle_xml;
pub mod site_fonts;
pub mod svg;
pub mod text;
mod tiff_pages;
pub mod typeface;
mod validate;
pub mod xml;

pub use self::cut_layer::{CutLayer, CutLines};
pub use self::drawn::Drawn;
pub use self::error::{Cause, FileError, FormatError, Irreplaceable, ShapeFault, SystemError};
pub use self::natural::Natural;

#[cfg(test)]
mod tests;
