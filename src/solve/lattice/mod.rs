//! Recognises figures and pieces that are made of the cells of one lattice, squares or triangles.
//!
//! Filling such a figure is an exact cover of its cells. No solution is missed: by the argument of
//! corner filling, every piece of every solution lies on the lattice.

mod exact_cover;

use std::collections::{BTreeMap, HashMap};

pub use self::exact_cover::CoverSearch;
use self::exact_cover::{Cells, Choice};
use super::Placement;
use super::kinds::{Kind, Kinds};
use crate::figure::Figure;
use crate::geometry::{Bounds, Outline, Point, Pose, Segment, off_multiple};
use crate::model::natural_step;

/// A cell's centre in sixths of the lattice's two steps, which makes it whole for both lattices.
type Key = (i64, i64);

/// Corners of a rough outline that a lattice is tried through.
const MOST_ORIGINS: usize = 32;

pub struct Lattice {
    origin: Point,
    steps: [Point; 2],
    /// Degrees between the steps: 90 or 60.
    angle: f64,
    /// The figure's cells, each with its bit. Bits run across the figure's short side first, so
    /// that the front of the search stays narrow.
    cells: HashMap<Key, u32>,
}

impl Lattice {
    /// The lattice, if the figure's corners lie within `tolerance` of it and its cells fit a mask.
    pub fn find(figure: &Figure, kinds: &Kinds<'_>, tolerance: f64) -> Option<Self> {
        let outline = figure.outline();
        let (angle, side, cell_count) = cells_of(outline, kinds)?;
        if side < 8.0 * tolerance {
            return None;
        }

        // Turning each edge by whole steps onto the x axis and adding them up gives the direction.
        let folded =
            |edge: Segment| Point::heading(edge.step().degrees() * 360.0 / angle) * edge.step().length_squared();
        let degrees = outline.edges().map(folded).sum::<Point>().degrees() * angle / 360.0;
        let steps = [degrees, degrees + angle].map(|degrees| Point::heading(degrees) * side);
        let mut lattice = Self { origin: outline.corners().next()?, steps, angle, cells: HashMap::new() };
        lattice.centre_on(outline);
        let is_along = |edge: Segment| {
            let turn = edge.step().degrees() - degrees;
            off_multiple(turn, angle).to_radians().abs() * edge.length() <= 2.0 * tolerance
        };
        let is_on = |edge: Segment| lattice.miss(edge.from).length() <= tolerance && is_along(edge);
        if outline.edges().all(is_on) { lattice.over(outline, cell_count) } else { None }
    }

    /// The lattice that runs along the x axis and comes nearest to the corners of a rough outline, if
    /// as many of its cells lie under that as the pieces have.
    pub fn under(outline: &Outline, kinds: &Kinds<'_>) -> Option<Self> {
        let (angle, side, cell_count) = cells_of(outline, kinds)?;
        let steps = [0.0, angle].map(|degrees| Point::heading(degrees) * side);
        let through = |origin: Point| {
            let mut lattice = Self { origin, steps, angle, cells: HashMap::new() };
            lattice.centre_on(outline);
            (outline.corners().map(|corner| lattice.miss(corner).length()).sum::<f64>(), lattice)
        };
        let (_, lattice) = outline.corners().take(MOST_ORIGINS).map(through).min_by(|a, b| a.0.total_cmp(&b.0))?;
        lattice.over(outline, cell_count)
    }

    /// The step to a point from the lattice's point beside it.
    fn miss(&self, point: Point) -> Point {
        let place = self.coordinates(point - self.origin);
        self.offset(place - Point::new(place.x.round(), place.y.round()))
    }

    fn centre_on(&mut self, outline: &Outline) {
        let misses: Point = outline.corners().map(|corner| self.miss(corner)).sum();
        self.origin += misses / outline.corners().count() as f64;
    }

    /// With the cells inside the outline, if there are `count` of them.
    fn over(mut self, outline: &Outline, count: usize) -> Option<Self> {
        let extent = Bounds::of(outline.corners().map(|corner| self.coordinates(corner - self.origin))).size();
        if extent.x * extent.y > 1e5 {
            return None;
        }
        let mut keys = self.keys(&outline.posed(Pose::at(-self.origin)));
        keys.sort_by_key(
            |&(x, y)| if extent.x >= extent.y { (x.div_euclid(6), y, x) } else { (y.div_euclid(6), x, y) },
        );
        self.cells = keys.into_iter().zip(0..).collect();
        (self.cells.len() == count).then_some(self)
    }

    pub fn all_cells(&self) -> Cells {
        self.cells.values().fold(0, |cells, bit| cells | 1 << bit)
    }

    /// Every way to lay a piece on the figure's cells.
    pub fn choices(&self, kinds: &Kinds<'_>) -> Vec<Choice> {
        let mut choices = BTreeMap::new();
        for (kind, shape) in kinds.all.iter().map(|kind| kind.shape.polygon()).enumerate() {
            let turns =
                (0..(360.0 / self.angle) as u32).map(|turn| self.steps[0].degrees() + self.angle * f64::from(turn));
            for (degrees, flipped) in turns.flat_map(|degrees| [(degrees, false), (degrees, true)]) {
                let side_up = Pose::new(Point::ZERO, 0.0, flipped);
                let turned = side_up.turned(degrees - side_up.apply(shape.corner(1) - shape.corner(0)).degrees());
                let pose = turned.moved(-turned.apply(shape.corner(0)));
                let keys = self.keys(&shape.posed(pose).into());
                let Some(&(x, y)) = keys.first() else { continue };
                let shifts = self.cells.keys().map(|key| (key.0 - x, key.1 - y));
                for (dx, dy) in shifts.filter(|(dx, dy)| dx % 6 == 0 && dy % 6 == 0) {
                    let with = |cells: Cells, &(x, y): &Key| Some(cells | 1 << self.cells.get(&(x + dx, y + dy))?);
                    let Some(cells) = keys.iter().try_fold(0, with) else { continue };
                    let step = self.origin + self.offset(Point::new(dx as f64, dy as f64) / 6.0);
                    choices.entry((kind, cells)).or_insert(Placement { kind, pose: pose.moved(step) });
                }
            }
        }
        let choices = choices.into_iter().map(|((_, cells), placement)| Choice { cells, placement });
        choices.filter(|choice| kinds.allows(choice.placement)).collect()
    }

    /// Where a symmetry of the figure takes some cells.
    pub fn image(&self, cells: Cells, symmetry: Pose) -> Cells {
        let image = |&(x, y): &Key| {
            let centre = self.origin + self.offset(Point::new(x as f64, y as f64) / 6.0);
            let place = self.coordinates(symmetry.apply(centre) - self.origin) * 6.0;
            self.cells.get(&(place.x.round() as i64, place.y.round() as i64))
        };
        let own = self.cells.iter().filter(|(_, bit)| cells >> **bit & 1 == 1);
        own.filter_map(|(key, _)| image(key)).fold(0, |cells, bit| cells | 1 << bit)
    }

    /// The cells inside a region that is given about the lattice's origin.
    fn keys(&self, region: &Outline) -> Vec<Key> {
        let Bounds { min, max } = Bounds::of(region.corners().map(|corner| self.coordinates(corner)));
        let centres: &[i64] = if self.angle > 60.0 { &[3] } else { &[2, 4] };
        let mut keys = Vec::new();
        for x in min.x.round() as i64..max.x.round() as i64 {
            for y in min.y.round() as i64..max.y.round() as i64 {
                keys.extend(centres.iter().map(|centre| (6 * x + centre, 6 * y + centre)));
            }
        }
        keys.retain(|&(x, y)| region.contains(self.offset(Point::new(x as f64, y as f64) / 6.0)));
        keys
    }

    fn coordinates(&self, offset: Point) -> Point {
        let [u, v] = self.steps;
        Point::new(offset.cross(v), u.cross(offset)) / u.cross(v)
    }

    fn offset(&self, coordinates: Point) -> Point {
        self.steps[0] * coordinates.x + self.steps[1] * coordinates.y
    }
}

/// The angle and the side of the largest cell that all the pieces are made of, and how many make up the
/// outline's area. None where the cells or the kinds are too many for a mask.
fn cells_of(outline: &Outline, kinds: &Kinds<'_>) -> Option<(f64, f64, usize)> {
    let angle = natural_step(kinds.pieces).filter(|&step| step >= 60.0)?;
    let lengths = kinds.all.iter().flat_map(|kind| kind.shape.polygon().edges()).map(Segment::length);
    let shortest = lengths.clone().fold(f64::INFINITY, f64::min);
    let is_whole = |count: f64| (count - count.round()).abs() < 2e-3;
    let mut sides = (1..=6).map(|parts| shortest / f64::from(parts));
    let side = sides.find(|side| lengths.clone().all(|length| is_whole(length / side)))?;
    let is_true = |kind: &Kind| {
        let (shape, start) = (kind.shape.polygon(), kind.shape.polygon().corner(0));
        let steps = [0.0, angle].map(|turn| (shape.corner(1) - start).unit().turned(turn) * side);
        let own = Lattice { origin: start, steps, angle, cells: HashMap::new() };
        shape.corners.iter().all(|&corner| own.miss(corner).length() <= 2.0 * kinds.sameness)
    };
    kinds.all.iter().all(is_true).then_some(())?;
    let cell_area = side * side * if angle > 60.0 { 1.0 } else { 3_f64.sqrt() / 4.0 };
    let count = (outline.area() / cell_area).round() as usize;
    (count <= Cells::BITS as usize && kinds.all.len() <= u64::BITS as usize).then_some((angle, side, count))
}
