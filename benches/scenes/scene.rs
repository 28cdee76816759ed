//! A seeded page of library figures, with a mix of all that makes real pages hard to read.

use std::sync::Arc;

use rand::seq::{IndexedRandom as _, SliceRandom as _};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use tangram::internals::geometry::{Bounds, Outline, Point, Polygon, Pose};
use tangram::internals::model::{Piece, Puzzle, bounds, centroid, overlaps, polygons, silhouette};

pub type Rgba = [u8; 4];

pub const BRIGHT: [Rgba; 7] = [
    [214, 48, 49, 255],
    [32, 110, 200, 255],
    [40, 160, 70, 255],
    [240, 200, 40, 255],
    [150, 70, 190, 255],
    [240, 135, 35, 255],
    [35, 185, 185, 255],
];
pub const BLACK: Rgba = [20, 20, 24, 255];
pub const WHITE: Rgba = [255; 4];
/// Letter shapes, each as the keys of a telephone keypad that its single stroke passes through.
const LETTER_STROKES: [&[u8]; 7] = [b"71397", b"3179", b"7193", b"179", b"728", b"13564", b"314697"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Silhouettes,
    ColouredPieces,
    PiecesWithSeams,
    Outlines,
    PieceLines,
    RealPieces,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Rgba,
    pub width: f64,
}

/// A path on the page, which is filled, stroked or both.
pub struct Mark {
    pub rings: Vec<Polygon>,
    pub is_closed: bool,
    pub fill: Option<Rgba>,
    pub stroke: Option<Pen>,
}

impl Mark {
    pub fn filled(shape: impl Into<Outline>, colour: Rgba) -> Self {
        Self { rings: shape.into().rings, is_closed: true, fill: Some(colour), stroke: None }
    }

    pub fn line(corners: impl IntoIterator<Item = Point>, is_closed: bool, stroke: Pen) -> Self {
        Self { rings: vec![Polygon::new(corners)], is_closed, fill: None, stroke: Some(stroke) }
    }
}

pub struct Scene {
    pub style: Style,
    /// Whether the scene is written as an SVG drawing instead of a bitmap.
    pub is_drawing: bool,
    /// The figures that an import should find, in board units.
    pub figures: Vec<Vec<Piece>>,
    pub marks: Vec<Mark>,
    pub frame: Bounds,
    pub paper: Rgba,
    /// The names of the things that make this scene hard to read, such as "ruled paper".
    pub complications: Vec<&'static str>,
    pub random: Pcg64Mcg,
    ink: Rgba,
    /// The length on the page of one board unit.
    scale: f64,
}

impl Scene {
    pub fn new(seed: u64, puzzles: &[Arc<Puzzle>]) -> Self {
        use Style::{ColouredPieces, Outlines, PieceLines, PiecesWithSeams, RealPieces, Silhouettes};
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let is_drawing = random.random_bool(0.2);
        let styles: &[Style] = if is_drawing {
            &[ColouredPieces, ColouredPieces, PiecesWithSeams, PieceLines]
        } else {
            &[
                Silhouettes,
                Silhouettes,
                Silhouettes,
                ColouredPieces,
                PiecesWithSeams,
                Outlines,
                PieceLines,
                RealPieces,
                RealPieces,
            ]
        };
        let style = styles[random.random_range(0..styles.len())];
        let counts: &[usize] = if style == RealPieces { &[1, 1, 1, 2] } else { &[1, 1, 1, 2, 3, 4, 6, 9, 10] };
        let count = counts[random.random_range(0..counts.len())];
        let figures = puzzles.sample(&mut random, count).map(|puzzle| puzzle.pieces.clone()).collect();
        let papers = [WHITE, WHITE, [243, 236, 218, 255], [205, 208, 200, 255]];
        let inks = [BLACK, BLACK, [70, 70, 80, 255], [30, 60, 140, 255], [150, 40, 30, 255]];
        let [paper, ink] = [&papers[..], &inks].map(|all| all[random.random_range(0..all.len())]);
        let scale = random.random_range(0.8..1.4) / (count as f64).powf(0.35);
        let (marks, frame, complications) = (Vec::new(), Bounds::default(), Vec::new());
        let mut scene = Self { style, is_drawing, figures, marks, frame, paper, complications, random, ink, scale };
        scene.compose();
        scene
    }

    /// Returns a scene of blank white paper.
    pub fn empty(style: Style, frame: Bounds, random: Pcg64Mcg) -> Self {
        let (figures, marks, complications) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            style,
            is_drawing: false,
            figures,
            marks,
            frame,
            paper: WHITE,
            complications,
            random,
            ink: BLACK,
            scale: 1.0,
        }
    }

    /// Returns true with probability `chance`, and then records that the scene has `complication`.
    pub fn roll_complication(&mut self, complication: &'static str, chance: f64) -> bool {
        let has_it = self.random.random_bool(chance);
        self.complications.extend(has_it.then_some(complication));
        has_it
    }

    fn compose(&mut self) {
        let is_real = self.style == Style::RealPieces;
        if !is_real && self.roll_complication("parts apart", 0.25) {
            for index in (0..self.figures.len()).step_by(2) {
                self.figures[index] = scattered(&self.figures[index], &mut self.random);
            }
        }
        let is_close = self.figures.len() > 1 && !is_real && self.roll_complication("close neighbours", 0.3);
        let margin = if is_close { self.random.random_range(3.0..12.0) } else { self.random.random_range(60.0..110.0) };
        let cells = self.cells(margin * self.scale + if is_real { 60.0 } else { 0.0 }, is_close);
        let page = cells.iter().copied().reduce(Bounds::union).unwrap_or_default();
        let is_cropped = !self.is_drawing && !is_real && self.roll_complication("tight crop", 0.12);
        self.frame = page.grown(if is_cropped { 3.0 - margin * self.scale } else { 70.0 });
        if !is_cropped {
            self.add_rules(&cells, is_close);
        }
        let is_boxed = cells.len() > 1 && !is_close && !is_real && self.roll_complication("several scales", 0.2);
        for (pieces, cell) in self.figures.clone().iter().zip(&cells) {
            let scale = self.scale * if is_boxed { self.random.random_range(0.7..1.0) } else { 1.0 };
            let middle = bounds(pieces).centre();
            self.draw(pieces, scale, &|corner| (corner - middle) * scale + cell.centre());
        }
        if !is_cropped {
            self.add_extras(if is_close { &[] } else { &cells }, page);
        }
    }

    /// Lays out a cell for each figure, in rows. If `is_close`, each cell is as wide as its figure and margin;
    /// otherwise all cells have one size.
    fn cells(&self, margin: f64, is_close: bool) -> Vec<Bounds> {
        let sizes: Vec<Point> = self
            .figures
            .iter()
            .map(|figure| bounds(figure).size() * self.scale + Point::new(margin, margin) * 2.0)
            .collect();
        let largest = Bounds::of(sizes.iter().copied()).max;
        let (mut cells, mut top) = (Vec::new(), 0.0);
        for row in sizes.chunks((sizes.len() as f64).sqrt().ceil() as usize) {
            let (mut left, height) = (0.0, if is_close { Bounds::of(row.iter().copied()).max.y } else { largest.y });
            for size in row {
                let min = Point::new(left, top);
                left += if is_close { size.x } else { largest.x };
                cells.push(Bounds { min, max: Point::new(left, top + height) });
            }
            top += height;
        }
        cells
    }

    fn add_rules(&mut self, cells: &[Bounds], is_close: bool) {
        if !self.is_drawing && self.roll_complication("ruled paper", 0.12) {
            let (Bounds { min, max }, rule) = (self.frame, Pen { colour: [150, 180, 215, 255], width: 1.2 });
            for y in (0..).map(|line| min.y + 34.0 * f64::from(line)).take_while(|&y| y < max.y) {
                self.marks.push(Mark::line([Point::new(min.x, y), Point::new(max.x, y)], false, rule));
            }
        }
        if !is_close && self.style != Style::RealPieces && self.roll_complication("frames", 0.25) {
            let (width, inset) =
                (self.random.random_range(1.0..4.0), *[0.0, 8.0].choose(&mut self.random).unwrap_or(&0.0));
            self.marks.extend(
                cells
                    .iter()
                    .map(|cell| Mark::line(cell.grown(-inset).corners(), true, Pen { colour: self.ink, width })),
            );
        }
    }

    fn draw(&mut self, pieces: &[Piece], scale: f64, onto: &dyn Fn(Point) -> Point) {
        let (outline, mut colours) = (silhouette(pieces).map(onto), BRIGHT);
        let shapes: Vec<Polygon> = polygons(pieces).iter().map(|shape| shape.map(onto)).collect();
        let (pen, is_plain) =
            (Pen { colour: self.ink, width: self.random.random_range(1.5..3.5) }, self.random.random_bool(0.5));
        colours.shuffle(&mut self.random);
        match self.style {
            Style::Silhouettes => self.marks.push(Mark::filled(outline, self.ink)),
            Style::Outlines => {
                self.marks.extend(outline.rings.into_iter().map(|ring| Mark::line(ring.corners, true, pen)));
            }
            Style::PieceLines => {
                self.marks.extend(shapes.into_iter().map(|shape| Mark::line(shape.corners, true, pen)));
            }
            Style::ColouredPieces => {
                let stroke = is_plain.then_some(Pen { colour: BLACK, width: pen.width / 2.0 });
                self.marks.extend(
                    shapes
                        .into_iter()
                        .zip(colours)
                        .map(|(shape, colour)| Mark { stroke, ..Mark::filled(shape, colour) }),
                );
            }
            Style::PiecesWithSeams => {
                let inset = (scale * self.random.random_range(1.0..4.5)).max(0.8);
                let mark = |(shape, colour)| {
                    Mark::filled(Outline::from(shape).offset(-inset), if is_plain { self.ink } else { colour })
                };
                self.marks.extend(shapes.into_iter().zip(colours).map(mark));
            }
            Style::RealPieces => self.draw_real_pieces(pieces, onto, is_plain.then_some(colours)),
        }
    }

    /// Draws `pieces` as if laid by hand: slightly apart and askew, each with a shadow. They are wooden if `colours` is
    /// `None`.
    fn draw_real_pieces(&mut self, pieces: &[Piece], onto: &dyn Fn(Point) -> Point, colours: Option<[Rgba; 7]>) {
        let (middle, spread, mut laid) = (centroid(pieces), self.random.random_range(0.02..0.14), pieces.to_vec());
        for piece in &mut laid {
            piece.pose = piece.pose.moved((piece.pose.position - middle) * spread);
        }
        for index in (0..pieces.len()).cycle().take(4 * pieces.len()) {
            let (before, slip) = (laid[index].pose, Point::heading(self.random.random_range(0.0..360.0)) * 1.5);
            laid[index].pose = before.moved(slip).turned(self.random.random_range(-1.2..1.2));
            if !overlaps(&laid).is_empty() {
                laid[index].pose = before;
            }
        }
        let blunted = |shape: &Polygon| Outline::from(shape.clone()).offset(-0.7).map(onto);
        let shapes: Vec<Outline> = polygons(&laid).iter().map(blunted).collect();
        let shadow_offset =
            Point::heading(self.random.random_range(0.0..360.0)) * self.random.random_range(2.0..9.0) * self.scale;
        for share in [1.0, 0.75, 0.5, 0.25] {
            self.marks.extend(
                shapes.iter().map(|shape| Mark::filled(shape.posed(Pose::at(shadow_offset * share)), [0, 0, 0, 28])),
            );
        }
        let wood = *[[196, 150, 92], [120, 72, 40], [45, 38, 34]].choose(&mut self.random).unwrap_or(&[0; 3]);
        for (index, shape) in shapes.into_iter().enumerate() {
            let tone = self.random.random_range(0.88..1.12);
            let [red, green, blue] = wood.map(|level| (f64::from(level) * tone) as u8);
            self.marks.push(Mark::filled(shape, colours.map_or([red, green, blue, 255], |all| all[index])));
        }
    }

    fn add_extras(&mut self, cells: &[Bounds], page: Bounds) {
        if self.roll_complication("labels", 0.5) {
            self.write(page.min + Point::new(10.0, -52.0), 30.0, 9);
            for cell in cells {
                self.write(Point::new(cell.min.x + 14.0, cell.max.y - 26.0), 13.0, 4);
            }
        }
        let foot = Point::new(page.min.x, page.max.y + 22.0);
        if self.roll_complication("a bar", 0.2) {
            let bar = Bounds { min: foot, max: foot + Point::new(0.6 * page.size().x, 22.0) };
            self.marks
                .push(Mark::filled(Polygon::new(bar.corners()), if self.is_drawing { BRIGHT[2] } else { self.ink }));
        }
        if self.roll_complication("a logo", 0.25) {
            let (corners, radius) =
                (*[3, 4, 40].choose(&mut self.random).unwrap_or(&3), self.random.random_range(12.0..32.0));
            let corner = |step: u32| Point::heading(360.0 * f64::from(step) / f64::from(corners.max(4))) * radius;
            let place = Pose::at(Point::new(page.max.x + 20.0, foot.y + 8.0));
            self.marks.push(Mark::filled(Polygon::new((0..corners).map(corner)).posed(place), self.ink));
        }
        if self.is_drawing && self.roll_complication("scraps off the page", 0.3) {
            let scrap = self.figures[0][0].polygon().posed(Pose::at(Point::new(-3000.0, 0.0)));
            self.marks.push(Mark::filled(scrap, BRIGHT[0]));
        }
    }

    /// Draws a line of `count` random letters, with its top left corner at `start`.
    pub fn write(&mut self, start: Point, height: f64, count: u32) {
        for index in 0..count {
            let (letter, left) =
                (LETTER_STROKES[self.random.random_range(0..LETTER_STROKES.len())], 0.95 * height * f64::from(index));
            let corner = |key: &u8| {
                start
                    + Point::new(
                        left + f64::from((key - b'1') % 3) * 0.3 * height,
                        f64::from((key - b'1') / 3) * 0.5 * height,
                    )
            };
            self.marks.push(Mark::line(
                letter.iter().map(corner),
                false,
                Pen { colour: self.ink, width: height / 8.0 },
            ));
        }
    }
}

/// Returns `pieces` with up to two of them moved clear of the rest.
fn scattered(pieces: &[Piece], random: &mut Pcg64Mcg) -> Vec<Piece> {
    let (mut pieces, mut left) = (pieces.to_vec(), random.random_range(1..=2));
    for _ in 0..40 {
        let (index, mut moved) = (random.random_range(0..pieces.len()), pieces.clone());
        let step = (pieces[index].pose.position - centroid(&pieces)).unit() * random.random_range(35.0..90.0);
        moved[index].pose = pieces[index].pose.moved(step);
        let (shape, others) = (moved[index].polygon(), polygons(&moved));
        let is_clear = |other: &Polygon| {
            shape.corners.iter().all(|&at| other.distance(at) > 20.0)
                && other.corners.iter().all(|&at| shape.distance(at) > 20.0)
        };
        if left > 0 && overlaps(&moved).is_empty() && others.iter().filter(|other| !is_clear(other)).count() == 1 {
            (pieces, left) = (moved, left - 1);
        }
    }
    pieces
}
