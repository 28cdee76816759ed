//! What a puzzle file holds beyond the format, carried along so that saving loses none of it.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// An XML element.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    /// The line of its file on which the element starts, counted from 1.
    pub line: usize,
}

impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.attributes, &self.children) == (&other.name, &other.attributes, &other.children)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Element(Element),
    Text(String),
    Comment(String),
}

/// The attributes and children of an XML element that the puzzle format does not define.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        self.attributes.is_empty() && self.children.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleExtras {
    pub root: Extras,
    pub parameters: Extras,
    pub entity_list: Extras,
    pub spare_list: Extras,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PieceExtras {
    pub entity: Extras,
    pub transform: Extras,
    pub polygon: Extras,
    /// Every point of the polygon as the file had it, relative to the centroid, with that point's extras. A shape keeps
    /// only its true corners, so the points are listed here; the list is empty if none of them has extras.
    pub points: Vec<(Point, Extras)>,
}
