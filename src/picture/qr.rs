//! QR codes.

use qrcodegen::QrCodeEcc;

use crate::geometry::{Bounds, Point, Polygon};

#[derive(Clone, Debug)]
pub struct QrCode {
    /// The number of modules, or small squares, along each side of the code, without the margin.
    pub size: f64,
    /// Each run of dark modules in a row, in modules from the top left corner.
    pub runs: Vec<Bounds>,
}

impl QrCode {
    /// The width, in modules, of the light margin that a scanner needs all round a code.
    pub const MARGIN: f64 = 4.0;

    /// Encodes `text`. Returns `None` if it has more than 2953 bytes.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let mut runs: Vec<Bounds> = Vec::new();
        for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
            let (min, max) = (Point::new(x.into(), y.into()), Point::new((x + 1).into(), (y + 1).into()));
            match runs.last_mut() {
                _ if !code.get_module(x, y) => {}
                Some(run) if code.get_module(x - 1, y) => run.max = max,
                _ => runs.push(Bounds { min, max }),
            }
        }
        Some(Self { size: code.size().into(), runs })
    }

    /// The dark rectangles of the code, when it is drawn with this `side` and its top left corner at `corner`.
    pub(super) fn rings(&self, corner: Point, side: f64) -> Vec<Polygon> {
        self.runs.iter().map(|run| Polygon::new(run.corners()).map(|at| corner + at * (side / self.size))).collect()
    }
}
