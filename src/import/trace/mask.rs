//! Pictures of one bit a pixel, and their outlines.

use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};

/// A picture in which each pixel is set or clear. Pixels are indexed row by row.
#[derive(Clone, Debug)]
pub(super) struct Mask {
    pub width: usize,
    pub pixels: Vec<bool>,
}

impl Mask {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Makes a mask of just these `pixels` of a picture of this `width`, with a clear `margin` around them. Also
    /// returns where the mask's top left corner lies in the picture.
    pub fn of(pixels: &[usize], width: usize, margin: usize) -> (Self, Point) {
        let points = || pixels.iter().map(|pixel| Point::new((pixel % width) as f64, (pixel / width) as f64));
        let Bounds { min, max } = Bounds::of(points()).grown(margin as f64);
        let [width, height] = [max.x - min.x, max.y - min.y].map(|side| side as usize + 1);
        let mut pixels = vec![false; width * height];
        for Point { x, y } in points().map(|point| point - min) {
            pixels[y as usize * width + x as usize] = true;
        }
        (Self { width, pixels }, min)
    }

    pub fn reaches_border(&self) -> bool {
        let rows = || self.pixels.chunks(self.width);
        rows().any(|row| row[0] || row[self.width - 1])
            || [rows().next(), rows().last()].into_iter().flatten().any(|row| row.contains(&true))
    }

    /// For each pixel, the number of horizontal and vertical steps to the nearest clear pixel.
    pub fn depths(&self) -> Vec<u16> {
        let (width, count) = (self.width, self.pixels.len());
        let mut depths: Vec<u16> = self.pixels.iter().map(|&is_set| if is_set { u16::MAX - 1 } else { 0 }).collect();
        for pixel in (0..count).chain((0..count).rev()).filter(|&pixel| self.pixels[pixel]) {
            depths[pixel] =
                neighbours(pixel, width, count).map(|other| depths[other] + 1).fold(depths[pixel], u16::min);
        }
        depths
    }

    /// The pixels of each connected component. Pixels that touch only at a corner are not connected.
    pub fn components(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut unvisited = self.pixels.clone();
        (0..unvisited.len()).filter_map(move |first| {
            let mut component = std::mem::take(&mut unvisited[first]).then(|| vec![first])?;
            let mut next = 0;
            while let Some(&pixel) = component.get(next) {
                component.extend(
                    neighbours(pixel, self.width, unvisited.len())
                        .filter(|&other| std::mem::take(&mut unvisited[other])),
                );
                next += 1;
            }
            Some(component)
        })
    }

    /// Fills every gap of up to twice `radius` (a morphological closing). The mask needs a margin wider than `radius`.
    pub fn closed(&self, radius: usize) -> Self {
        self.spread(true, radius).spread(false, radius)
    }

    /// Gives `value` to every pixel within `radius`, along both axes, of a pixel that has it.
    pub fn spread(&self, value: bool, radius: usize) -> Self {
        let (mut pixels, height) = (self.pixels.clone(), self.height());
        for (lines, line_step, length, step) in
            [(height, self.width, self.width, 1), (self.width, 1, height, self.width)]
        {
            let source = pixels.clone();
            for line in 0..lines {
                let mut done = 0;
                for at in (0..length).filter(|at| source[line * line_step + at * step] == value) {
                    let end = (at + radius + 1).min(length);
                    (at.saturating_sub(radius).max(done)..end)
                        .for_each(|near| pixels[line * line_step + near * step] = value);
                    done = end;
                }
            }
        }
        Self { width: self.width, pixels }
    }

    /// Traces the outline of the set pixels, straightened by up to `tolerance` pixels, without the parts and holes that
    /// are smaller than `min_area`. The mask needs a clear margin.
    pub fn outline(&self, tolerance: f64, min_area: f64) -> Outline {
        let row = self.width as isize;
        // Clockwise from the top: the step to the pixel beyond each side, and to that side's middle.
        let (offsets, middles) = ([-row, 1, row, -1], [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)]);
        let step = |pixel: usize, side: usize| pixel.wrapping_add_signed(offsets[side % 4]);
        let (mut is_walked, mut rings) = (vec![false; self.pixels.len()], Vec::new());
        for first in (0..self.pixels.len()).filter(|&pixel| self.pixels[pixel] && !self.pixels[step(pixel, 0)]) {
            let (mut pixel, mut side, mut points) = (first, 0, Vec::new());
            while side != 0 || !std::mem::replace(&mut is_walked[pixel], true) {
                let (x, y) = middles[side];
                points.push(Point::new((pixel % self.width) as f64 + x, (pixel / self.width) as f64 + y));
                let ahead = step(pixel, side + 1);
                (pixel, side) = match (self.pixels[ahead], self.pixels[step(ahead, side)]) {
                    (false, _) => (pixel, (side + 1) % 4),
                    (true, false) => (ahead, side),
                    (true, true) => (step(ahead, side), (side + 3) % 4),
                };
            }
            let ring = Polygon::new(points);
            if ring.area() > min_area {
                rings.extend(Some(straightened(&ring, tolerance)).filter(|ring| ring.corners.len() >= 3));
            }
        }
        // Each part is followed by its own holes.
        let (mut parts, mut holes): (Vec<_>, Vec<_>) = rings.into_iter().partition(|ring| ring.signed_area() > 0.0);
        parts.sort_by(|a, b| a.area().total_cmp(&b.area()));
        let with_holes = |part: Polygon| {
            let is_in_part = |hole: &mut Polygon| hole.area() < part.area() && part.contains(hole.corner(0));
            let part_holes: Vec<Polygon> = holes.extract_if(.., is_in_part).collect();
            std::iter::once(part).chain(part_holes)
        };
        Outline { rings: parts.into_iter().flat_map(with_holes).collect() }
    }
}

/// The pixels that share a side with `pixel`, in a picture of this `width` that has `count` pixels.
pub(super) fn neighbours(pixel: usize, width: usize, count: usize) -> impl Iterator<Item = usize> {
    let x = pixel % width;
    let all = [
        (x > 0).then(|| pixel - 1),
        (x + 1 < width).then_some(pixel + 1),
        pixel.checked_sub(width),
        Some(pixel + width),
    ];
    all.into_iter().flatten().filter(move |&other| other < count)
}

/// Simplifies `ring` by the Douglas-Peucker method. Each edge is then refitted through the points that it replaces,
/// since the corners that the method keeps are outliers, and print blunts them.
fn straightened(ring: &Polygon, tolerance: f64) -> Polygon {
    let count = ring.corners.len();
    let farthest = |range: std::ops::Range<usize>, from: Segment| {
        range.map(|index| (from.distance(ring.corner(index)), index)).max_by(|(a, _), (b, _)| a.total_cmp(b))
    };
    let first = farthest(0..count, Segment::new(ring.corner(0), ring.corner(0))).map_or(0, |(_, index)| index);
    let (mut spans, mut waiting) = (Vec::new(), vec![(first, first + count)]);
    while let Some((from, to)) = waiting.pop() {
        match farthest(from + 1..to, Segment::new(ring.corner(from), ring.corner(to))) {
            Some((distance, middle)) if distance > tolerance => waiting.extend([(middle, to), (from, middle)]),
            _ => spans.push((from, to)),
        }
    }
    let line = |&(from, to): &(usize, usize)| {
        let trim = (to - from) / 8;
        let points = (from + trim..=to - trim).map(|index| ring.corner(index));
        let centre = points.clone().sum::<Point>() / (to - from - 2 * trim + 1) as f64;
        let doubled: Point = points.map(|point| (point - centre).turned_by(point - centre)).sum();
        (centre, Point::heading(doubled.degrees() / 2.0))
    };
    let lines: Vec<(Point, Point)> = spans.iter().map(line).collect();
    let corner = |index: usize| {
        let ((a, along), (b, other)) = (lines[index], lines[(index + 1) % lines.len()]);
        let (_, end) = spans[index];
        let (kept, sine) = (ring.corner(end), along.cross(other));
        let meeting = (sine.abs() > 0.05).then(|| a + along * ((b - a).cross(other) / sine));
        meeting.filter(|meeting| meeting.is_within(2.0 * tolerance, kept)).unwrap_or(kept)
    };
    Polygon::new((0..lines.len()).map(corner))
}
