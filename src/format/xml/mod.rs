//! XML: parsing it into a tree of elements, taking values out of those, and writing it.

mod element;
mod parse;
mod write;

pub use self::element::{number, yes_or_no};
pub use self::parse::{parse, parse_text};
pub use self::write::{XmlWriter, decimal, escaped};
