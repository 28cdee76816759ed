//! Reads and writes DXF, the drawing format of CAD programs and cutters. Only a drawing's lines are read.
//!
//! The `dxf` crate would bring in `chrono`, `uuid` and code for every kind of entity, just to read pairs of lines that
//! hold a code and a value. Flattening the curves, which is most of the work, would still have to be done here.

mod curves;
mod entity;
mod read;
mod write;

pub use self::read::{is_dxf, read};
pub use self::write::write;
