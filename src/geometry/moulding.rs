//! What makes a shape of a sketch: joining, thickening, and leaving out what is too small.

use geo::buffer::{BufferStyle, LineCap, LineJoin};
use geo::{BooleanOps as _, Buffer as _, Simplify as _};

use super::outline::{ARC_STEP, to_geo_ring};
use super::{Contour, Outline, Point, Polygon};

impl Outline {
    /// What rings wind round, as the letters of a typeface do: they may overlap, and a hole is wound the other way.
    pub fn wound_by(rings: &[Polygon]) -> Self {
        let mut rings: Vec<&Polygon> = rings.iter().collect();
        rings.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let parts: Vec<geo::Polygon> =
            rings.into_iter().map(|ring| geo::Polygon::new(to_geo_ring(ring), Vec::new())).collect();
        Self::from_geo(&geo::unary_union(&parts))
    }

    /// What a round brush paints along each line.
    pub fn brushed(lines: &[Vec<Point>], radius: f64) -> Self {
        let line = |points: &Vec<Point>| points.iter().map(|point| (point.x, point.y)).collect::<geo::LineString>();
        let style = BufferStyle::new(radius)
            .line_join(LineJoin::Round(ARC_STEP / 2.0))
            .line_cap(LineCap::Round(ARC_STEP / 2.0));
        Self::from_geo(&geo::MultiLineString(lines.iter().map(line).collect()).buffer_with_style(style))
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self::from_geo(&self.to_geo().union(&other.to_geo()))
    }

    pub fn without_holes(&self) -> Self {
        Self::wound_by(&self.rings.iter().filter(|ring| ring.signed_area() > 0.0).cloned().collect::<Vec<Polygon>>())
    }

    /// Without the parts and holes that have less than this area.
    pub fn without_specks(&self, area: f64) -> Self {
        let parts = self.parts().into_iter().filter(|part| part.area() >= area);
        Self { rings: parts.flat_map(|part| part.rings).filter(|ring| ring.area() >= area).collect() }
    }

    /// Without the slits and hairs that are narrower than `width`. Its corners stay sharp.
    pub fn moulded(&self, width: f64) -> Self {
        // A disc does not go into a corner either, but what it leaves there is small.
        let (radius, least) = (width / 2.0, 1.5 * width * width);
        let slits = self.offset(radius).offset(-1.1 * radius).without(self).without_specks(least);
        let whole = self.joined(&slits.offset(0.01 * width));
        whole.without(
            &whole.without(&whole.offset(-radius).offset(1.1 * radius)).without_specks(least).offset(0.01 * width),
        )
    }

    /// At this area, with its centroid there. It must have some area.
    pub fn sized(&self, area: f64, centre: Point) -> Self {
        let (middle, factor) = (self.centroid(), (area / self.area()).sqrt());
        self.map(|corner| centre + (corner - middle) * factor)
    }

    /// The silhouette of curved pieces, as it is drawn.
    pub fn rounded(&self) -> Self {
        Self { rings: self.rings.iter().map(|ring| Contour::seen(ring).rounded().ring).collect() }
    }
}

/// Without the points that the line can do without if it may be `reach` off. Its ends stay.
pub fn simplified_line(points: &[Point], reach: f64) -> Vec<Point> {
    let line: geo::LineString = points.iter().map(|point| (point.x, point.y)).collect();
    line.simplify(reach).into_iter().map(|point| Point::new(point.x, point.y)).collect()
}
