//! A seeded picture that holds no figure, though pieces could roughly fill something in it.

use rand::seq::{IndexedRandom as _, SliceRandom as _};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;
use tangram::internals::geometry::{Bounds, Outline, Point, Polygon, Pose};
use tangram::internals::model::{Piece, overlaps};

use crate::scene::{BLACK, BRIGHT, Mark, Pen, Rgba, Scene, Style, WHITE};

const PICTURE_SIZE: Point = Point::new(1000.0, 760.0);
const THIN_PEN: Pen = Pen { colour: BLACK, width: 2.0 };
const GROUND_COLOURS: [Rgba; 4] = [[92, 64, 44, 255], [40, 44, 52, 255], [176, 140, 96, 255], [200, 200, 194, 255]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    LoosePieces,
    SomePieces,
    Chessboard,
    AnotherDissection,
    Desk,
    Sheet,
    Arm,
    Form,
    Chart,
    Blobs,
    Floor,
    Letters,
}

const SUBJECTS: [Subject; 12] = {
    use Subject::{AnotherDissection, Arm, Blobs, Chart, Chessboard, Desk, Floor, Form, Letters};
    use Subject::{LoosePieces, Sheet, SomePieces};
    [LoosePieces, SomePieces, Chessboard, AnotherDissection, Desk, Sheet, Arm, Form, Chart, Blobs, Floor, Letters]
};

pub fn scene(seed: u64, tans: &[Piece]) -> (Subject, Scene) {
    let subject = SUBJECTS[seed as usize % SUBJECTS.len()];
    let is_printed = matches!(subject, Subject::Form | Subject::Chart | Subject::Letters | Subject::AnotherDissection);
    let style = if is_printed { Style::Silhouettes } else { Style::RealPieces };
    let mut scene = Scene::empty(style, Bounds { min: Point::ZERO, max: PICTURE_SIZE }, Pcg64Mcg::seed_from_u64(seed));
    let mut painter = Painter { scene: &mut scene };
    match subject {
        Subject::LoosePieces => painter.scatter(tans),
        Subject::SomePieces => painter.some_pieces(tans),
        Subject::Chessboard => painter.chessboard(),
        Subject::AnotherDissection => painter.dissection(),
        Subject::Desk => painter.desk(),
        Subject::Sheet => painter.sheet(),
        Subject::Arm => painter.arm(),
        Subject::Form => painter.form(),
        Subject::Chart => painter.chart(),
        Subject::Blobs => painter.blobs(),
        Subject::Floor => painter.floor(),
        Subject::Letters => painter.letters(),
    }
    (subject, scene)
}

fn rectangle(size: Point) -> Polygon {
    Polygon::new(Bounds { min: -size / 2.0, max: size / 2.0 }.corners())
}

fn disc(radius: f64) -> Polygon {
    Polygon::new((0..48).map(|step| Point::heading(7.5 * f64::from(step)) * radius))
}

struct Painter<'a> {
    scene: &'a mut Scene,
}

impl Painter<'_> {
    fn between(&mut self, min: f64, max: f64) -> f64 {
        self.scene.random.random_range(min..max)
    }

    fn one_of(&mut self, colours: &[Rgba]) -> Rgba {
        *colours.choose(&mut self.scene.random).unwrap_or(&BLACK)
    }

    /// Returns a random pose whose position is at least `margin` from the picture's border.
    fn somewhere(&mut self, margin: f64) -> Pose {
        let position =
            Point::new(self.between(margin, PICTURE_SIZE.x - margin), self.between(margin, PICTURE_SIZE.y - margin));
        Pose::new(position, self.between(0.0, 360.0), false)
    }

    fn fill(&mut self, shape: impl Into<Outline>, colour: Rgba) {
        self.scene.marks.push(Mark::filled(shape, colour));
    }

    fn scatter(&mut self, pieces: &[Piece]) {
        let (scale, is_plain, ink) = (self.between(0.6, 1.0), self.scene.random.random_bool(0.5), self.one_of(&BRIGHT));
        let (margin, mut laid) = (self.between(140.0, 220.0), Vec::new());
        for (piece, &colour) in pieces.iter().zip(BRIGHT.iter().cycle()) {
            for _ in 0..200 {
                laid.push(piece.scaled(scale).at(self.somewhere(margin)));
                if overlaps(&laid).is_empty() {
                    self.fill(laid[laid.len() - 1].polygon(), if is_plain { ink } else { colour });
                    break;
                }
                laid.pop();
            }
        }
    }

    /// Scatters a number of tans that is too small or too large for a set.
    fn some_pieces(&mut self, tans: &[Piece]) {
        let (mut pieces, count) = ([tans, tans].concat(), [3, 4, 5, 6, 9, 11].choose(&mut self.scene.random));
        pieces.shuffle(&mut self.scene.random);
        pieces.truncate(*count.unwrap_or(&3));
        self.scatter(&pieces);
    }

    fn chessboard(&mut self) {
        let (cells, side) = (self.scene.random.random_range(3..=10), self.between(380.0, 520.0));
        let (pose, cell) = (self.somewhere(370.0), side / f64::from(cells));
        let (dark, rim) = (self.one_of(&[BLACK, GROUND_COLOURS[0], BRIGHT[2]]), self.between(0.0, 40.0));
        self.fill(rectangle(Point::new(side + rim, side + rim)).posed(pose), dark);
        for (x, y) in (0..cells).flat_map(|x| (0..cells).map(move |y| (x, y))).filter(|(x, y)| (x + y) % 2 == 0) {
            let middle = (Point::new(x.into(), y.into()) + Point::new(0.5, 0.5)) * cell - Point::new(side, side) / 2.0;
            self.fill(rectangle(Point::new(cell, cell)).posed(Pose::at(middle)).posed(pose), [236, 222, 190, 255]);
        }
    }

    /// Draws a square, a double square or half a square, cut by random straight lines.
    fn dissection(&mut self) {
        let whole = match self.scene.random.random_range(0..4) {
            0 => rectangle(Point::new(600.0, 300.0)),
            1 => Polygon::new([Point::new(-330.0, 140.0), Point::new(0.0, -190.0), Point::new(330.0, 140.0)]),
            _ => rectangle(Point::new(450.0, 450.0)),
        };
        let mut parts = vec![Outline::from(whole)];
        for _ in 0..self.scene.random.random_range(3..12) {
            parts.sort_by(|a, b| a.area().total_cmp(&b.area()));
            let Some(largest) = parts.pop() else { break };
            let cut = Pose::new(largest.centroid(), self.between(0.0, 360.0), false);
            let side = rectangle(PICTURE_SIZE * 2.0).posed(Pose::at(Point::new(PICTURE_SIZE.x, 0.0))).posed(cut);
            let half = largest.without(&side.into());
            parts.extend([largest.without(&half), half]);
        }
        let (pose, is_coloured) = (self.somewhere(370.0), self.scene.random.random_bool(0.6));
        for (part, &colour) in parts.iter().zip(BRIGHT.iter().cycle()) {
            let filled = Mark::filled(part.posed(pose), if is_coloured { colour } else { WHITE });
            self.scene.marks.push(Mark { stroke: Some(Pen { colour: BLACK, width: 2.5 }), ..filled });
        }
    }

    /// Draws a desk with shapes like books, phones, cups and pens.
    fn desk(&mut self) {
        self.scene.paper = self.one_of(&GROUND_COLOURS);
        for _ in 0..self.scene.random.random_range(4..10) {
            let (pose, size) = (self.somewhere(60.0), self.between(70.0, 200.0));
            let colour = self.one_of(&[BLACK, WHITE, BRIGHT[0], BRIGHT[1], BRIGHT[3]]);
            match self.scene.random.random_range(0..4) {
                0 => self.fill(disc(size / 2.0).posed(pose), colour),
                1 => self.fill(rectangle(Point::new(12.0, 2.0 * size)).posed(pose), colour),
                _ => {
                    let length = size * self.between(1.0, 2.2);
                    self.fill(rectangle(Point::new(size, length)).posed(pose), colour);
                }
            }
        }
    }

    /// Draws a blank sheet on a table that may end within the picture.
    fn sheet(&mut self) {
        self.scene.paper = GROUND_COLOURS[1];
        let table = rectangle(PICTURE_SIZE * self.between(0.85, 1.4));
        let (turn, colour) = (self.between(-12.0, 12.0), self.one_of(&[GROUND_COLOURS[0], GROUND_COLOURS[2]]));
        self.fill(table.posed(Pose::new(PICTURE_SIZE / 2.0, turn, false)), colour);
        let (width, ratio) = (self.between(240.0, 380.0), [1.0, 1.29, 1.41, 1.41, 2.0].choose(&mut self.scene.random));
        let sheet = rectangle(Point::new(width, width * ratio.unwrap_or(&1.0)));
        let pose = self.somewhere(330.0);
        self.fill(sheet.posed(pose), WHITE);
    }

    /// Draws an arm and a hand that reach in from the picture's border.
    fn arm(&mut self) {
        let (wrist, width) = (self.somewhere(280.0), self.between(80.0, 150.0));
        let skin = self.one_of(&[[224, 172, 140, 255], [150, 96, 64, 255], [84, 52, 36, 255]]);
        let corners = [(0.0, -0.4), (0.0, 0.4), (-1200.0, 0.9), (-1200.0, -0.9)];
        self.fill(Polygon::new(corners.map(|(x, y)| Point::new(x, y * width))).posed(wrist), skin);
        self.fill(disc(0.55 * width).posed(wrist), skin);
        let spread = self.between(4.0, 22.0);
        for finger in -2..=2 {
            let shape = rectangle(Point::new(1.2 * width, 0.2 * width)).posed(Pose::at(Point::new(0.6 * width, 0.0)));
            self.fill(shape.posed(Pose::new(Point::ZERO, spread * f64::from(finger), false)).posed(wrist), skin);
        }
    }

    /// Draws a form: lines of text, and boxes that are empty, grey, or have a drawing in them.
    fn form(&mut self) {
        let (columns, width) = (self.scene.random.random_range(1..=3), self.between(170.0, 290.0));
        let size = Point::new(width, width * [0.5, 0.7, 1.0].choose(&mut self.scene.random).unwrap_or(&1.0));
        for line in [40.0, 70.0, 100.0, 130.0, 620.0, 650.0, 680.0] {
            self.scene.write(Point::new(40.0, line), 16.0, 56);
        }
        for column in 0..columns {
            let middle = Pose::at(Point::new(180.0 + 315.0 * f64::from(column), 380.0));
            let fill = self.scene.random.random_bool(0.25).then_some([215, 215, 220, 255]);
            self.scene.marks.push(Mark { fill, ..Mark::line(rectangle(size).posed(middle).corners, true, THIN_PEN) });
            if self.scene.random.random_bool(0.5) {
                let drawing = disc(self.between(12.0, 0.4 * size.y)).posed(middle);
                self.scene.marks.push(Mark::line(drawing.corners, true, THIN_PEN));
            }
        }
    }

    /// Draws a bar chart.
    fn chart(&mut self) {
        let (count, gap) = (self.scene.random.random_range(3..9), self.between(0.0, 0.4));
        let (step, is_plain, ink) =
            (800.0 / f64::from(count), self.scene.random.random_bool(0.5), self.one_of(&BRIGHT));
        for (bar, &colour) in (0..count).zip(BRIGHT.iter().cycle()) {
            let (left, height) = (110.0 + step * f64::from(bar), self.between(60.0, 520.0));
            let area =
                Bounds { min: Point::new(left, 660.0 - height), max: Point::new(left + step * (1.0 - gap), 660.0) };
            self.fill(Polygon::new(area.corners()), if is_plain { ink } else { colour });
            self.scene.write(Point::new(left, 675.0), 14.0, 4);
        }
        let axes = [Point::new(90.0, 80.0), Point::new(90.0, 660.0), Point::new(940.0, 660.0)];
        self.scene.marks.push(Mark::line(axes, false, THIN_PEN));
    }

    /// Draws irregular shapes like leaves, stones and scraps of paper.
    fn blobs(&mut self) {
        for _ in 0..self.scene.random.random_range(1..5) {
            let (corners, size) = (self.scene.random.random_range(5..14), self.between(80.0, 200.0));
            let turns = (0..corners).map(|corner| 360.0 * f64::from(corner) / f64::from(corners));
            let rim: Vec<Point> = turns.map(|turn| Point::heading(turn) * size * self.between(0.45, 1.0)).collect();
            let (rounding, pose, colour) = (self.between(1.0, 25.0), self.somewhere(200.0), self.one_of(&BRIGHT));
            self.fill(Outline::from(Polygon::new(rim).posed(pose)).offset(-rounding).offset(rounding), colour);
        }
    }

    /// Draws floor tiles or boards that fill the picture.
    fn floor(&mut self) {
        let (width, pose, base) = (self.between(130.0, 320.0), self.somewhere(300.0), self.one_of(&GROUND_COLOURS));
        let size = Point::new(width, width * [1.0, 1.0, 2.0, 5.0].choose(&mut self.scene.random).unwrap_or(&1.0));
        self.scene.paper = self.one_of(&[BLACK, WHITE]);
        for (x, y) in (-8..=8).flat_map(|x| (-8..=8).map(move |y| (x, y))) {
            let (middle, tone) = (Point::new(size.x * f64::from(x), size.y * f64::from(y)), self.between(0.8, 1.2));
            let [red, green, blue, _] = base.map(|level| (f64::from(level) * tone) as u8);
            let tile = rectangle(size - Point::new(7.0, 7.0)).posed(Pose::at(middle)).posed(pose);
            self.fill(tile, [red, green, blue, 255]);
        }
    }

    /// Draws large bold letters, as on a sign.
    fn letters(&mut self) {
        let (count, height) = (self.scene.random.random_range(1..=4), self.between(160.0, 240.0));
        let (first, boldness) = (self.scene.marks.len(), self.between(0.12, 0.3));
        self.scene.write(Point::new(70.0, 250.0), height, count);
        for letter in &mut self.scene.marks[first..] {
            letter.stroke = Some(Pen { colour: BLACK, width: boldness * height });
        }
    }
}
