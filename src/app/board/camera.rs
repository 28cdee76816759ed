//! Which part of the board is on the screen.

use crate::app::ease::Ease;
use crate::geometry::{Bounds, Point, signed_degrees};

/// The least and the greatest zoom, as multiples of the one that fits the home area.
const ZOOMS: (f64, f64) = (0.25, 12.0);
/// Points that stay clear around the home area.
const MARGIN: f64 = 22.0;

/// A way of looking at the board. It is apart from any screen, so a resized window keeps it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// The area that is fitted to the viewport before zooming.
    frame: Point,
    centre: Point,
    zoom: f64,
    degrees: f64,
}

impl Aim {
    fn fitting(area: Bounds) -> Self {
        Self { frame: area.size(), centre: area.centre(), zoom: 1.0, degrees: 0.0 }
    }
}

/// The mapping between board units and screen points at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub viewport: Bounds,
    centre: Point,
    /// Points for each board unit.
    pub scale: f64,
    heading: Point,
}

impl View {
    /// The one that shows all of `area`.
    pub fn fitting(area: Bounds, viewport: Bounds) -> Self {
        Self::new(Aim::fitting(area), viewport)
    }

    /// The same with no margin.
    pub fn filling(area: Bounds, viewport: Bounds) -> Self {
        Self::fitting(area, viewport.grown(MARGIN))
    }

    fn new(aim: Aim, viewport: Bounds) -> Self {
        let room = viewport.grown(-MARGIN).size();
        let fit = (room.x.max(1.0) / aim.frame.x.max(1e-3)).min(room.y.max(1.0) / aim.frame.y.max(1e-3));
        Self { viewport, centre: aim.centre, scale: fit * aim.zoom, heading: Point::heading(aim.degrees) }
    }

    pub fn to_screen(self, point: Point) -> Point {
        self.viewport.centre() + (point - self.centre).turned_by(self.heading) * self.scale
    }

    pub fn to_board(self, point: Point) -> Point {
        self.centre + self.direction_on_board(point - self.viewport.centre()) / self.scale
    }

    pub fn direction_on_screen(self, direction: Point) -> Point {
        direction.turned_by(self.heading)
    }

    pub fn direction_on_board(self, direction: Point) -> Point {
        direction.turned_by(Point::new(self.heading.x, -self.heading.y))
    }
}

#[derive(Clone, Debug)]
pub struct Camera {
    pub viewport: Bounds,
    aim: Aim,
    /// Where its centre may be, so that the board cannot be lost.
    limits: Bounds,
    /// The aim that it is easing away from.
    reset: Option<(Aim, Ease)>,
    /// Whether the user has zoomed, panned or turned it since it was last reset.
    is_adjusted: bool,
}

impl Camera {
    pub fn new(home: Bounds, limits: Bounds) -> Self {
        let viewport = Bounds { min: Point::ZERO, max: Point::new(1000.0, 600.0) };
        Self { viewport, aim: Aim::fitting(home), limits, reset: None, is_adjusted: false }
    }

    pub fn view(&self, now: f64) -> View {
        View::new(self.aim_at(now), self.viewport)
    }

    fn aim_at(&self, now: f64) -> Aim {
        let Some((from, ease)) = self.reset else { return self.aim };
        let (to, share) = (self.aim, ease.remaining(now));
        Aim {
            frame: to.frame.lerp(from.frame, share),
            centre: to.centre.lerp(from.centre, share),
            zoom: to.zoom * (from.zoom / to.zoom).powf(share),
            degrees: to.degrees + share * signed_degrees(from.degrees - to.degrees),
        }
    }

    pub fn is_adjusted(&self) -> bool {
        self.is_adjusted
    }

    /// The part of the board that is well in sight, unless the user has chosen another view.
    pub fn sight(&self) -> Option<Bounds> {
        let (view, inner) = (View::new(self.aim, self.viewport), self.viewport.grown(-MARGIN / 2.0));
        (!self.is_adjusted).then(|| Bounds::of(inner.corners().map(|corner| view.to_board(corner))))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.reset.is_some_and(|(_, ease)| !ease.is_over(now))
    }

    pub fn reset(&mut self, home: Bounds, ease: Ease) {
        self.reset = Some((self.aim_at(ease.start), ease));
        (self.aim, self.is_adjusted) = (Aim::fitting(home), false);
    }

    /// Eases along, if it must, until a point of the board is in sight.
    pub fn reveal(&mut self, point: Point, ease: Ease) {
        let view = View::new(self.aim, self.viewport);
        let place = view.to_screen(point);
        if !self.viewport.grown(1.0).contains(place) {
            self.reset = Some((self.aim_at(ease.start), ease));
            self.aim.centre += point - view.to_board(self.viewport.grown(-2.0 * MARGIN).clamp(place));
        }
    }

    /// Zooms and turns about a place on the screen, and carries that place along by `step`.
    pub fn adjust(&mut self, at: Point, factor: f64, degrees: f64, step: Point, now: f64) {
        let held = self.view(now).to_board(at);
        self.aim = self.aim_at(now);
        (self.reset, self.is_adjusted) = (None, true);
        self.aim.zoom = (self.aim.zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
        self.aim.degrees = signed_degrees(self.aim.degrees + degrees);
        self.aim.centre = self.limits.clamp(self.aim.centre + held - self.view(now).to_board(at + step));
    }
}
