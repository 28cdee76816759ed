//! Which part of the board is on the screen.

use crate::app::ease::Ease;
use crate::geometry::{Bounds, Point, signed_degrees};

const MIN_ZOOM: f64 = 0.25;
const MAX_ZOOM: f64 = 12.0;
/// Points that stay clear around the home area.
const MARGIN: f64 = 22.0;

/// A way of looking at the board. It is apart from any screen, so a resized window keeps it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Framing {
    /// The area that is fitted to the viewport before zooming.
    area_size: Point,
    centre: Point,
    zoom: f64,
    degrees: f64,
}

impl Framing {
    fn fitting(area: Bounds) -> Self {
        Self { area_size: area.size(), centre: area.centre(), zoom: 1.0, degrees: 0.0 }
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
        Self::new(Framing::fitting(area), viewport)
    }

    /// The same with no margin.
    pub fn filling(area: Bounds, viewport: Bounds) -> Self {
        Self::fitting(area, viewport.grown(MARGIN))
    }

    fn new(framing: Framing, viewport: Bounds) -> Self {
        let room = viewport.grown(-MARGIN).size();
        let fit =
            (room.x.max(1.0) / framing.area_size.x.max(1e-3)).min(room.y.max(1.0) / framing.area_size.y.max(1e-3));
        Self { viewport, centre: framing.centre, scale: fit * framing.zoom, heading: Point::heading(framing.degrees) }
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
    framing: Framing,
    /// Where its centre may be, so that the board cannot be lost.
    limits: Bounds,
    /// The aim that it is easing away from.
    transition: Option<(Framing, Ease)>,
    /// Whether the user has zoomed, panned or turned it since it was last reset.
    is_adjusted: bool,
}

impl Camera {
    pub fn new(home: Bounds, limits: Bounds) -> Self {
        let viewport = Bounds { min: Point::ZERO, max: Point::new(1000.0, 600.0) };
        Self { viewport, framing: Framing::fitting(home), limits, transition: None, is_adjusted: false }
    }

    pub fn view(&self, now: f64) -> View {
        View::new(self.framing_at(now), self.viewport)
    }

    fn framing_at(&self, now: f64) -> Framing {
        let Some((from, ease)) = self.transition else { return self.framing };
        let (to, share) = (self.framing, ease.remaining(now));
        Framing {
            area_size: to.area_size.lerp(from.area_size, share),
            centre: to.centre.lerp(from.centre, share),
            zoom: to.zoom * (from.zoom / to.zoom).powf(share),
            degrees: to.degrees + share * signed_degrees(from.degrees - to.degrees),
        }
    }

    pub fn is_adjusted(&self) -> bool {
        self.is_adjusted
    }

    /// The part of the board that is well in sight, unless the user has chosen another view.
    pub fn visible_area(&self) -> Option<Bounds> {
        let (view, inner) = (View::new(self.framing, self.viewport), self.viewport.grown(-MARGIN / 2.0));
        (!self.is_adjusted).then(|| Bounds::of(inner.corners().map(|corner| view.to_board(corner))))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.transition.is_some_and(|(_, ease)| !ease.is_over(now))
    }

    pub fn reset(&mut self, home: Bounds, ease: Ease) {
        self.transition = Some((self.framing_at(ease.start), ease));
        (self.framing, self.is_adjusted) = (Framing::fitting(home), false);
    }

    /// Eases along, if it must, until a point of the board is in sight.
    pub fn reveal(&mut self, point: Point, ease: Ease) {
        let view = View::new(self.framing, self.viewport);
        let place = view.to_screen(point);
        if !self.viewport.grown(1.0).contains(place) {
            self.transition = Some((self.framing_at(ease.start), ease));
            self.framing.centre += point - view.to_board(self.viewport.grown(-2.0 * MARGIN).clamp(place));
        }
    }

    /// Zooms and turns about a place on the screen, and carries that place along by `step`.
    pub fn adjust(&mut self, at: Point, factor: f64, degrees: f64, step: Point, now: f64) {
        let anchor = self.view(now).to_board(at);
        self.framing = self.framing_at(now);
        (self.transition, self.is_adjusted) = (None, true);
        self.framing.zoom = (self.framing.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        self.framing.degrees = signed_degrees(self.framing.degrees + degrees);
        self.framing.centre = self.limits.clamp(self.framing.centre + anchor - self.view(now).to_board(at + step));
    }
}
