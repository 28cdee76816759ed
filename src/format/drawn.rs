use crate::geometry::Polygon;
use crate::model::Colour;

/// A filled shape, with its points as they were written, after its transforms.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub rings: Vec<Polygon>,
    pub colour: Option<Colour>,
    pub line: usize,
}

impl Drawn {
    pub fn plain(ring: Polygon, line: usize) -> Self {
        Self { rings: vec![ring], colour: None, line }
    }

    /// Whether it has too few points to enclose anything.
    pub fn is_line(&self) -> bool {
        self.rings.iter().all(|ring| ring.corners.len() < 3)
    }
}
