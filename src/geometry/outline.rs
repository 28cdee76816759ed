use geo::buffer::{BufferStyle, LineCap, LineJoin};
use geo::{BooleanOps as _, Buffer as _, ConvexHull as _, Simplify as _, TriangulateEarcut as _};
use serde::{Deserialize, Serialize};

use super::{Bounds, Contour, Point, PointIndex, Polygon, Pose, Segment, clip};

/// The angle, in radians, of the sharpest corner that stays pointed when an outline is offset with mitred corners.
const MIN_MITRE_ANGLE: f64 = 0.05;
/// The angle, in radians, between successive points of a rounded corner.
const ARC_STEP: f64 = 0.78;
/// An outline with more corners than this is offset in stages, unless the distance is tiny. Moved all the way at once,
/// each edge of a comb would cross hundreds of others; a short first move merges the teeth with few crossings.
const MAX_UNSTAGED_CORNERS: usize = 1000;
/// The share of the whole distance that each stage of a staged offset moves.
const OFFSET_STAGES: [f64; 4] = [1.0 / 64.0, 3.0 / 64.0, 12.0 / 64.0, 48.0 / 64.0];
/// The share of its area by which a right triangulation may differ from its region.
const MAX_COVER_ERROR: f64 = 1e-6;

/// A region of any shape. Rings of positive area are its parts, those of negative area its holes;
/// each part is followed by its own holes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub rings: Vec<Polygon>,
}

impl Outline {
    /// Unites `polygons` into one region, closing gaps up to `seam` wide.
    ///
    /// Where the polygons meet exactly, the region's corners are exactly corners of theirs.
    pub fn union(polygons: &[Polygon], seam: f64) -> Self {
        let sharp = |distance: f64| BufferStyle::new(distance).line_join(LineJoin::Miter(MIN_MITRE_ANGLE));
        let parts = polygons.iter().map(|polygon| geo::Polygon::new(to_geo_ring(polygon), Vec::new()));
        let closed = geo::MultiPolygon(parts.collect())
            .buffer_with_style(sharp(seam / 2.0))
            .buffer_with_style(sharp(-seam / 2.0));

        let corners = PointIndex::new(polygons.iter().flat_map(|polygon| polygon.corners.iter().copied()));
        let snap = |point: Point| corners.nearest(point, seam).unwrap_or(point);
        let rings = Self::from_geo(&closed).rings.into_iter();
        let negligible = seam / 50.0;
        let rings = rings.map(|ring| ring.map(snap).without_straight_corners(negligible));
        Self { rings: rings.filter(|ring| ring.thickness() > negligible).collect() }
    }

    /// The region that lies inside an odd number of the rings, however they are wound.
    pub fn even_odd(rings: &[Polygon]) -> Self {
        let parts = rings.iter().map(|ring| geo::Polygon::new(to_geo_ring(ring), Vec::new()));
        Self::from_geo(&geo::MultiPolygon(parts.collect()).union(&geo::MultiPolygon::empty()))
    }

    /// Returns each region that `lines` enclose, with any holes filled. Lines within `reach` of each other count as
    /// meeting.
    pub fn faces(lines: &[Segment], reach: f64) -> Vec<Self> {
        let band = |line: &Segment| {
            let (along, across) = (line.direction() * reach, line.normal() * reach);
            let (from, to) = (line.from - along, line.to + along);
            geo::Polygon::new(
                to_geo_ring(&Polygon::new([from + across, to + across, to - across, from - across]).wound_positive()),
                Vec::new(),
            )
        };
        let bands: Vec<geo::Polygon> = lines.iter().map(band).collect();
        let sharp = BufferStyle::new(reach).line_join(LineJoin::Miter(MIN_MITRE_ANGLE));
        let face = |hole: Polygon| {
            let hole = Self::from(hole.without_straight_corners(2.5 * reach));
            Self::from_geo(&hole.to_geo().buffer_with_style(sharp.clone()))
        };
        let holes = Self::from_geo(&geo::unary_union(&bands)).rings.into_iter().filter(|ring| ring.signed_area() < 0.0);
        holes.filter(|hole| hole.thickness() > 2.0 * reach).map(face).filter(|face| face.area() > 0.0).collect()
    }

    /// Returns the region with every edge moved outwards by `distance`, or inwards if that is negative. Corners become
    /// rounded.
    pub fn offset(&self, distance: f64) -> Self {
        let count = self.corners().count();
        let is_comb = count > MAX_UNSTAGED_CORNERS && distance.abs() * count as f64 > 2.0 * self.hull().perimeter();
        let stages: &[f64] = if is_comb { &OFFSET_STAGES } else { &[1.0] };
        let style = |share: f64| BufferStyle::new(share * distance).line_join(LineJoin::Round(ARC_STEP));
        Self::from_geo(&stages.iter().fold(self.to_geo(), |parts, &share| parts.buffer_with_style(style(share))))
    }

    /// Returns the region with every edge moved outwards by `distance`, or inwards if that is negative. Corners stay
    /// sharp.
    pub fn mitred(&self, distance: f64) -> Self {
        if distance == 0.0 {
            return self.clone();
        }
        Self::from_geo(
            &self.to_geo().buffer_with_style(BufferStyle::new(distance).line_join(LineJoin::Miter(MIN_MITRE_ANGLE))),
        )
    }

    /// Returns the region with as few corners as keep its boundary within `tolerance` of where it was. The rings of the
    /// result may cross.
    pub fn simplified(&self, tolerance: f64) -> Self {
        Self::from_geo(&self.to_geo().simplify(tolerance))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self::from_geo(&self.to_geo().difference(&other.to_geo()))
    }

    /// Splits the region into its separate parts, each with its holes.
    pub fn parts(&self) -> Vec<Self> {
        self.rings.chunk_by(|_, next| next.signed_area() <= 0.0).map(|rings| Self { rings: rings.to_vec() }).collect()
    }

    pub fn triangles(&self) -> Vec<[Point; 3]> {
        let triangles = self.clipped_ears();
        let covered: f64 = triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).abs() / 2.0).sum();
        if (covered - self.area()).abs() <= MAX_COVER_ERROR * covered {
            return triangles;
        }
        // Where parts meet at a point, a ring may cross itself by a rounding error, which misleads ear clipping.
        Self::even_odd(&self.rings).clipped_ears()
    }

    fn clipped_ears(&self) -> Vec<[Point; 3]> {
        let triangles = self.to_geo().into_iter().flat_map(|part| part.earcut_triangles());
        triangles.map(|triangle| triangle.to_array().map(|coord| Point::new(coord.x, coord.y))).collect()
    }

    pub fn area(&self) -> f64 {
        self.rings.iter().map(Polygon::signed_area).sum()
    }

    /// The area that the region shares with a convex polygon.
    pub fn area_within(&self, convex: &Polygon) -> f64 {
        self.rings.iter().map(|ring| clip(ring, convex).signed_area()).sum()
    }

    /// The part of the region within `bounds`. Use it only to measure areas, since its rings may run along each other.
    pub fn cropped(&self, bounds: Bounds) -> Self {
        let window = Polygon::new(bounds.corners());
        Self { rings: self.rings.iter().map(|ring| clip(ring, &window)).collect() }
    }

    pub fn perimeter(&self) -> f64 {
        self.rings.iter().map(Polygon::perimeter).sum()
    }

    /// The region's centre of area, or the origin if it has no area.
    pub fn centroid(&self) -> Point {
        let moment: Point = self.rings.iter().map(|ring| ring.centroid() * ring.signed_area()).sum();
        moment / self.area().max(f64::MIN_POSITIVE)
    }

    pub fn corners(&self) -> impl Iterator<Item = Point> + Clone {
        self.rings.iter().flat_map(|ring| ring.corners.iter().copied())
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.rings.iter().flat_map(Polygon::edges)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.corners())
    }

    /// The distance from the centroid to the farthest corner.
    pub fn radius(&self) -> f64 {
        let middle = self.centroid();
        self.corners().map(|corner| corner.distance(middle)).fold(0.0, f64::max)
    }

    /// The distance from `point` to the region's boundary, whether the point is inside or outside.
    pub fn distance(&self, point: Point) -> f64 {
        self.edges().map(|edge| edge.distance(point)).fold(f64::MAX, f64::min)
    }

    /// The convex hull: the smallest convex polygon around the region.
    pub fn hull(&self) -> Polygon {
        let points: geo::MultiPoint = self.corners().map(|corner| (corner.x, corner.y)).collect();
        Polygon::new(points.convex_hull().exterior().coords().skip(1).map(|coord| Point::new(coord.x, coord.y)))
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rings.iter().filter(|ring| ring.contains(point)).count() % 2 == 1
    }

    /// Some point well inside the region, or `None` if the region is empty.
    pub fn inner_point(&self) -> Option<Point> {
        let triangles = self.triangles().into_iter().map(Polygon::new);
        triangles.max_by(|a, b| a.area().total_cmp(&b.area())).map(|triangle| triangle.centroid())
    }

    /// Returns the region with `change` applied to each corner. `change` must not mirror, or parts would become holes.
    pub fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        Self { rings: self.rings.iter().map(|ring| ring.map(&change)).collect() }
    }

    pub fn posed(&self, pose: Pose) -> Self {
        Self { rings: self.rings.iter().map(|ring| ring.posed(pose)).collect() }
    }

    /// The region that `rings` enclose by their winding, as the outlines of a typeface's letters do: the rings may
    /// overlap, and a hole is wound the other way.
    pub fn wound_by(rings: &[Polygon]) -> Self {
        let mut rings: Vec<&Polygon> = rings.iter().collect();
        rings.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let parts: Vec<geo::Polygon> =
            rings.into_iter().map(|ring| geo::Polygon::new(to_geo_ring(ring), Vec::new())).collect();
        Self::from_geo(&geo::unary_union(&parts))
    }

    /// The region that a round brush of `radius` paints along each of the polylines `lines`.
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

    /// Returns the region without the parts and holes whose area is less than `min_area`.
    pub fn without_specks(&self, min_area: f64) -> Self {
        let parts = self.parts().into_iter().filter(|part| part.area() >= min_area);
        Self { rings: parts.flat_map(|part| part.rings).filter(|ring| ring.area() >= min_area).collect() }
    }

    /// Returns the region with slits narrower than `width` filled, and spikes narrower than `width` removed. Corners
    /// stay sharp.
    pub fn without_slivers(&self, width: f64) -> Self {
        // Offsetting out and back in also fills the tips of corners, but those patches are small, and are dropped.
        let (radius, min_area) = (width / 2.0, 1.5 * width * width);
        let slits = self.offset(radius).offset(-1.1 * radius).without(self).without_specks(min_area);
        let whole = self.joined(&slits.offset(0.01 * width));
        whole.without(
            &whole.without(&whole.offset(-radius).offset(1.1 * radius)).without_specks(min_area).offset(0.01 * width),
        )
    }

    /// Returns the region scaled to `area` and moved so that its centroid is at `centre`. The region must not be empty.
    pub fn sized(&self, area: f64, centre: Point) -> Self {
        let (middle, factor) = (self.centroid(), (area / self.area()).sqrt());
        self.map(|corner| centre + (corner - middle) * factor)
    }

    /// Returns a silhouette of curved pieces with more points along its curves, so that they look smooth when drawn.
    pub fn rounded(&self) -> Self {
        Self { rings: self.rings.iter().map(|ring| Contour::of_curved_ring(ring).rounded().ring).collect() }
    }

    fn to_geo(&self) -> geo::MultiPolygon {
        let mut parts: Vec<geo::Polygon> = Vec::new();
        for ring in &self.rings {
            if ring.signed_area() > 0.0 {
                parts.push(geo::Polygon::new(to_geo_ring(ring), Vec::new()));
            } else if let Some(part) = parts.last_mut() {
                part.interiors_push(to_geo_ring(ring));
            }
        }
        geo::MultiPolygon(parts)
    }

    fn from_geo(parts: &geo::MultiPolygon) -> Self {
        let ring = |line: &geo::LineString| {
            Polygon::new(line.coords().skip(1).map(|coord| Point::new(coord.x, coord.y))).wound_positive()
        };
        let rings = parts.iter().flat_map(|part| {
            let holes = part.interiors().iter().map(|hole| ring(hole).reversed());
            std::iter::once(ring(part.exterior())).chain(holes)
        });
        Self { rings: rings.collect() }
    }
}

impl From<Polygon> for Outline {
    fn from(polygon: Polygon) -> Self {
        Self { rings: vec![polygon.wound_positive()] }
    }
}

/// Returns as few of the polyline's `points` as keep it within `tolerance` of where it was. Both its ends are kept.
pub fn simplified_line(points: &[Point], tolerance: f64) -> Vec<Point> {
    let line: geo::LineString = points.iter().map(|point| (point.x, point.y)).collect();
    line.simplify(tolerance).into_iter().map(|point| Point::new(point.x, point.y)).collect()
}

pub(super) fn to_geo_ring(polygon: &Polygon) -> geo::LineString {
    polygon.corners.iter().map(|corner| (corner.x, corner.y)).collect()
}
