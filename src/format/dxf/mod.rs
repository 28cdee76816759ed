//! DXF, the drawings of CAD programs and cutters. Only their lines are read.
//!
//! The `dxf` crate would bring in `chrono`, `uuid` and code for every kind of entity, to read pairs of lines that each
//! hold a code and a value. The curves, which are most of the work, would be left to do here.

mod curves;
mod entity;
mod read;
mod write;

pub use self::read::{is_dxf, read};
pub use self::write::write;
