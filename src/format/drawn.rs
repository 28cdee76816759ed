use crate::geometry::{Bounds, Point, Polygon};
use crate::model::Colour;

/// A filled shape, with its points as they were written, after its transforms.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub rings: Vec<Polygon>,
    pub colour: Option<Colour>,
    pub line: usize,
    /// Those of its points that lie on curves.
    pub smooth: Vec<Point>,
}

impl Drawn {
    pub fn plain(ring: Polygon, line: usize) -> Self {
        Self { rings: vec![ring], colour: None, line, smooth: Vec::new() }
    }

    pub fn is_curved(&self) -> bool {
        !self.smooth.is_empty()
    }

    /// Whether it is a rectangle over the whole page.
    pub fn covers(&self, page: Bounds) -> bool {
        const MARGIN_SHARE: f64 = 0.005;
        const MIN_FILLED_SHARE: f64 = 0.9999;
        let [ring] = &self.rings[..] else { return false };
        let (frame, size) = (ring.bounds().grown(MARGIN_SHARE * page.size().length()), ring.bounds().size());
        frame.contains(page.min) && frame.contains(page.max) && ring.area() >= MIN_FILLED_SHARE * size.x * size.y
    }

    /// Whether it has too few points to enclose anything.
    pub fn is_line(&self) -> bool {
        self.rings.iter().all(|ring| ring.corners.len() < 3)
    }
}
