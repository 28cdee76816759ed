//! The rasterizing verifier.
//!
//! The figure and the pieces are each grown and shrunk by a margin, and drawn into one-bit buffers. An attempt is
//! solved if, under some alignment, the shrunk pieces do not overlap, they lie inside the grown figure, and the grown
//! pieces cover the shrunk figure.

use serde::{Deserialize, Serialize};

use super::alignment::{Landmarks, identify};
use super::blame::{explained, stray_piece_fault};
use super::raster::{Bitmap, Scanner};
use super::{Fault, FaultKind, Verdict};
use crate::geometry::{Bounds, Outline, Point, Pose};
use crate::model::{Piece, Transform, VerifierSettings, thickness};

/// The least share of its area that a piece keeps when it is shrunk. Otherwise the margin could make a thin piece
/// vanish, and so be forgiven wherever it lies.
const MIN_CORE_SHARE: f64 = 0.125;
/// The factor by which a margin is reduced each time that shrinking by it leaves too little area.
const MARGIN_BACKOFF: f64 = 0.7;
/// The most margins that are tried for shrinking an outline, before it is left unshrunk.
const MAX_SHRINK_TRIES: i32 = 24;
/// A piece too thin for the buffer to show is at fault if more than this share of its area is misplaced.
const MIN_HIDDEN_FAULT_SHARE: f64 = 0.9;

/// How far the verifier moves the edges of the figure and of the pieces, in board units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Margins {
    /// The figure's margin. The figure is grown by it to test that pieces lie inside, and shrunk to test that they
    /// cover it.
    pub figure: f64,
    /// The pieces' margin. They are shrunk by it to test that they lie apart and inside, and grown to test that they
    /// cover the figure.
    pub pieces: f64,
}

impl Margins {
    /// Converts the two scale factors of `settings` to the distances by which they would move the edges of an average
    /// one of `pieces`.
    pub fn of(settings: &VerifierSettings, pieces: &[Piece]) -> Self {
        let thickness = thickness(pieces);
        Self { figure: (settings.solution_scale - 1.0) * thickness, pieces: (1.0 - settings.blocks_scale) * thickness }
    }
}

/// An outline in two versions: shrunk by a margin, and grown by it.
#[derive(Clone, Debug)]
pub struct Margined {
    pub shrunk: Outline,
    pub grown: Outline,
}

impl Margined {
    fn of_piece(piece: &Piece, margin: f64) -> Self {
        Self::new(&piece.shape.polygon().clone().into(), margin)
    }

    fn new(outline: &Outline, margin: f64) -> Self {
        let shrunk = (0..MAX_SHRINK_TRIES)
            .map(|tries| outline.offset(-margin * MARGIN_BACKOFF.powi(tries)))
            .find(|shrunk| shrunk.area() >= MIN_CORE_SHARE * outline.area());
        Self { shrunk: shrunk.unwrap_or_else(|| outline.clone()), grown: outline.offset(margin) }
    }
}

/// Judges attempts at one figure. Whatever does not depend on the attempt is worked out once.
#[derive(Clone, Debug)]
pub struct Verifier {
    pieces: Vec<Piece>,
    /// The fewest of `pieces` that an attempt may have: all of them, unless some are spare.
    fewest_pieces: usize,
    /// The margin by which each piece is shrunk and grown, in board units.
    piece_margin: f64,
    /// The shrunk and grown outlines of each of `pieces`, relative to its centroid.
    shapes: Vec<Margined>,
    outline: Outline,
    figure: Margined,
    /// The thickness up to which a piece could hide within the margins, or between the pixels.
    max_hidden_thickness: f64,
    landmarks: Landmarks,
    /// The part of the board that the buffer shows.
    pub(super) window: Bounds,
    /// The buffer's width and height, in pixels.
    pub(super) size: (usize, usize),
    /// The pixels of the grown figure, within which the shrunk pieces must lie.
    pub(super) allowed: Bitmap,
    /// The pixels of the shrunk figure, which the grown pieces must cover.
    pub(super) required: Bitmap,
    required_pixels: u32,
}

impl Verifier {
    /// Makes a verifier for `figure`. `pieces` are those that an attempt must use; where they lie plays no part.
    pub fn new(figure: &Outline, pieces: &[Piece], settings: &VerifierSettings) -> Self {
        let margins = Margins::of(settings, pieces);
        let verifier = Self::with_margins(figure, pieces, settings, margins);
        let pixel = verifier.pixels_per_unit().x.min(verifier.pixels_per_unit().y).recip();
        Self { max_hidden_thickness: margins.pieces + margins.pieces.max(margins.figure) + 2.0 * pixel, ..verifier }
    }

    /// Makes a verifier that forgives any error within `margins`, even a misplaced piece that is thin enough to hide in
    /// them.
    pub fn with_margins(figure: &Outline, pieces: &[Piece], settings: &VerifierSettings, margins: Margins) -> Self {
        let (width, height) = (settings.horizontal, settings.vertical);
        let mut verifier = Self {
            pieces: pieces.to_vec(),
            fewest_pieces: pieces.len(),
            piece_margin: margins.pieces,
            shapes: pieces.iter().map(|piece| Margined::of_piece(piece, margins.pieces)).collect(),
            outline: figure.clone(),
            figure: Margined::new(figure, margins.figure),
            max_hidden_thickness: 0.0,
            landmarks: Landmarks::new(figure, settings.distance_threshold, margins.figure / 4.0),
            window: figure.bounds().grown(margins.figure),
            size: (width, height),
            allowed: Bitmap::new(width, height),
            required: Bitmap::new(width, height),
            required_pixels: 0,
        };
        let (mut scanner, to_pixels) = (Scanner::new(width, height), verifier.to_pixels(Pose::default()));
        scanner.scan(&verifier.figure.grown, to_pixels, |span| verifier.allowed.fill(span));
        scanner.scan(&verifier.figure.shrunk, to_pixels, |span| verifier.required.fill(span));
        verifier.required_pixels = verifier.required.count();
        verifier
    }

    /// Returns this verifier for attempts with any choice of its pieces and the `spares`, if there are any.
    pub fn with_spares(mut self, spares: &[Piece]) -> Self {
        for spare in spares {
            self.pieces.push(spare.clone());
            self.shapes.push(Margined::of_piece(spare, self.piece_margin));
            self.fewest_pieces = 1;
        }
        self
    }

    pub fn judge(&self, attempt: &[Piece], mode: Transform) -> Verdict {
        let unsolved = |fault: Fault| Verdict { fault: Some(fault), covered: 0.0, alignment: Pose::default() };
        let placed = match self.place(attempt) {
            Ok(placed) => placed,
            Err(fault) => return unsolved(fault),
        };
        let verdicts = self.alignments(attempt, mode).into_iter().map(|motion| self.judge_aligned(&placed, motion));
        let no_figure = Fault { kind: FaultKind::Outside, place: self.window.centre(), piece: None };
        let verdict = Verdict::best(verdicts).unwrap_or_else(|| unsolved(no_figure));
        Verdict { fault: verdict.fault.or_else(|| self.hidden_fault(attempt, verdict.alignment)), ..verdict }
    }

    /// Judges `attempt` as [`Self::judge`] does, but reports a loss as most of the pieces lie, so that the fault names
    /// the stray piece.
    pub fn explain(&self, attempt: &[Piece], mode: Transform) -> Verdict {
        let (verdict, placed) = (self.judge(attempt, mode), self.place(attempt).unwrap_or_default());
        explained(verdict, &self.outline, attempt, mode, |alignment| self.judge_aligned(&placed, alignment))
    }

    /// Returns a fault if some piece of `attempt` is too thin for the buffer to show, and lies on others or off the
    /// figure.
    pub fn hidden_fault(&self, attempt: &[Piece], alignment: Pose) -> Option<Fault> {
        stray_piece_fault(&self.outline, attempt, alignment, MIN_HIDDEN_FAULT_SHARE, |piece| {
            piece.shape.thickness() <= self.max_hidden_thickness
        })
    }

    /// The motions that `mode` allows for this attempt, in the order in which they are tried.
    pub fn alignments(&self, attempt: &[Piece], mode: Transform) -> Vec<Pose> {
        self.landmarks.alignments(attempt, mode)
    }

    /// For each piece of `attempt`, its shrunk and grown outlines and the pose at which they lie. Fails if the attempt
    /// does not use the puzzle's pieces.
    pub fn place(&self, attempt: &[Piece]) -> Result<Vec<(&Margined, Pose)>, Fault> {
        Ok(identify(attempt, &self.pieces, self.fewest_pieces)?
            .into_iter()
            .map(|(index, pose)| (&self.shapes[index], pose))
            .collect())
    }

    /// The figure's shrunk and grown outlines.
    #[cfg(feature = "benchmarks")]
    pub fn figure(&self) -> &Margined {
        &self.figure
    }

    /// Returns a function that converts a point of a shape lying at `pose` to the buffer's pixel coordinates.
    pub fn to_pixels(&self, pose: Pose) -> impl Fn(Point) -> Point + Copy + use<> {
        let (motion, scale) = (pose.moved(-self.window.min).motion(), self.pixels_per_unit());
        move |point| {
            let point = motion(point);
            Point::new(point.x * scale.x, point.y * scale.y)
        }
    }

    fn pixels_per_unit(&self) -> Point {
        let (width, height) = self.size;
        Point::new(width as f64 / self.window.size().x, height as f64 / self.window.size().y)
    }

    fn judge_aligned(&self, placed: &[(&Margined, Pose)], alignment: Pose) -> Verdict {
        let (width, height) = self.size;
        let mut scanner = Scanner::new(width, height);
        let (mut cores, mut cover) = (Bitmap::new(width, height), Bitmap::new(width, height));
        let (mut overlap, mut stray) = (None, None);
        for (index, (shape, pose)) in placed.iter().enumerate() {
            let pose = pose.then(alignment);
            let mut is_drawn = false;
            scanner.scan(&shape.grown, self.to_pixels(pose), |span| cover.fill(span));
            scanner.scan(&shape.shrunk, self.to_pixels(pose), |span| {
                is_drawn = true;
                cores.fill_reporting_overlap(span, |pixel| _ = overlap.get_or_insert((index, pixel)));
            });
            // What lies off the buffer, or between its pixels, is judged by its corners.
            let is_outside =
                |&corner: &Point| !(self.window.contains(corner) && (is_drawn || self.figure.grown.contains(corner)));
            stray = stray.or_else(|| shape.shrunk.corners().map(pose.motion()).find(is_outside));
        }

        let missing = self.required.count_without(&cover);
        let scale = self.pixels_per_unit();
        let on_board = |pixel: Point| self.window.min + Point::new(pixel.x / scale.x, pixel.y / scale.y);
        let back = alignment.inverse();
        let fault = if let Some((index, pixel)) = overlap {
            Some(Fault { kind: FaultKind::Overlap, place: back.apply(on_board(pixel)), piece: Some(index) })
        } else if let Some(place) = stray.or_else(|| cores.first_without(&self.allowed).map(on_board)) {
            let place = back.apply(place);
            let contains_place = |(shape, pose): &(&Margined, Pose)| shape.grown.contains(pose.inverse().apply(place));
            Some(Fault { kind: FaultKind::Outside, place, piece: placed.iter().position(contains_place) })
        } else {
            let gap = (missing > 0).then(|| self.required.first_without(&cover)).flatten();
            gap.map(|pixel| Fault { kind: FaultKind::Gap, place: back.apply(on_board(pixel)), piece: None })
        };
        Verdict { fault, covered: 1.0 - f64::from(missing) / f64::from(self.required_pixels.max(1)), alignment }
    }
}
