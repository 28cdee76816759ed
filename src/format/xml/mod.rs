//! XML: to a tree of elements, what is taken out of those, and back to text.

mod element;
mod parse;
mod write;

pub use self::element::{number, yes_or_no};
pub use self::parse::{parse, parse_text};
pub use self::write::{XmlWriter, decimal};
