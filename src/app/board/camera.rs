//! The camera, which chooses the part of the board that is on the screen, and the view that it gives.

use crate::app::ease::Ease;
use crate::geometry::{Bounds, Point, signed_degrees};

/// The least zoom, as a multiple of the zoom that fits the home area to the viewport.
const MIN_ZOOM: f64 = 0.25;
/// The greatest zoom, as a multiple of the zoom that fits the home area to the viewport.
const MAX_ZOOM: f64 = 12.0;
/// The margin that stays clear around an area that is fitted to the viewport, in screen points.
const MARGIN: f64 = 22.0;
/// The least distance that is worth a glide of the view, in screen points.
const MIN_GLIDE: f64 = 2.0;

/// Where the camera looks, and how it is zoomed and turned. A framing does not depend on the size of the screen, so it
/// survives when the window is resized.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Framing {
    /// The size of the area that is fitted to the viewport before zooming, in board units.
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
    /// Screen points per board unit.
    pub scale: f64,
    /// The rotation from the board to the screen, as a unit vector.
    heading: Point,
}

impl View {
    /// Returns the view that shows all of `area` in `viewport`, with a margin around it.
    pub fn fitting(area: Bounds, viewport: Bounds) -> Self {
        Self::new(Framing::fitting(area), viewport)
    }

    /// Returns the view that shows all of `area` in `viewport`, with no margin.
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
    /// The rectangle within which the centre of the view must stay, so that the board cannot be lost.
    limits: Bounds,
    /// The framing that the camera is easing away from, and the timing of that animation.
    transition: Option<(Framing, Ease)>,
    /// Whether the user has zoomed, panned or turned the view since it was last reset.
    is_adjusted: bool,
    is_aside: bool,
}

impl Camera {
    pub fn new(home: Bounds, limits: Bounds) -> Self {
        let viewport = Bounds { min: Point::ZERO, max: Point::new(1000.0, 600.0) };
        Self {
            viewport,
            framing: Framing::fitting(home),
            limits,
            transition: None,
            is_adjusted: false,
            is_aside: false,
        }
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

    /// Returns the part of the board that is in view, less a small margin. Returns `None` once the user has zoomed,
    /// panned or turned the view.
    pub fn visible_area(&self) -> Option<Bounds> {
        let (view, inner) = (View::new(self.framing, self.viewport), self.viewport.grown(-MARGIN / 2.0));
        (!self.is_adjusted).then(|| Bounds::of(inner.corners().map(|corner| view.to_board(corner))))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.transition.is_some_and(|(_, ease)| !ease.is_over(now))
    }

    pub fn reset(&mut self, home: Bounds, ease: Ease) {
        self.transition = Some((self.framing_at(ease.start), ease));
        (self.framing, self.is_adjusted, self.is_aside) = (Framing::fitting(home), false, false);
    }

    /// Glides until `area` is in the middle of `part` of the screen, and as large as fits there, up to `max_scale`.
    pub fn show_within(&mut self, area: Bounds, part: Bounds, max_scale: f64, ease: Ease) {
        let scale = View::filling(area, part).scale.min(max_scale);
        let centre = area.centre() + (self.viewport.centre() - part.centre()) / scale;
        let half = self.viewport.grown(-MARGIN).size() / (2.0 * scale);
        let shown = Bounds { min: centre - half, max: centre + half };
        let [old, new] = [self.framing, Framing::fitting(shown)].map(|framing| View::new(framing, self.viewport));
        if area.corners().iter().any(|&corner| !old.to_screen(corner).is_within(MIN_GLIDE, new.to_screen(corner))) {
            self.reset(shown, ease);
            self.is_aside = true;
        }
    }

    /// Whether the view is the one that [`Self::show_within`] has chosen.
    pub fn is_aside(&self) -> bool {
        self.is_aside && !self.is_adjusted
    }

    /// Pans smoothly until `point`, on the board, is in view. Does nothing if it is in view already.
    pub fn reveal(&mut self, point: Point, ease: Ease) {
        let view = View::new(self.framing, self.viewport);
        let place = view.to_screen(point);
        if !self.viewport.grown(1.0).contains(place) {
            self.transition = Some((self.framing_at(ease.start), ease));
            self.framing.centre += point - view.to_board(self.viewport.grown(-2.0 * MARGIN).clamp(place));
        }
    }

    /// Zooms by `factor` and turns by `degrees` about the screen position `at`, and pans by `step` screen points.
    pub fn adjust(&mut self, at: Point, factor: f64, degrees: f64, step: Point, now: f64) {
        let anchor = self.view(now).to_board(at);
        self.framing = self.framing_at(now);
        (self.transition, self.is_adjusted) = (None, true);
        self.framing.zoom = (self.framing.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        self.framing.degrees = signed_degrees(self.framing.degrees + degrees);
        self.framing.centre = self.limits.clamp(self.framing.centre + anchor - self.view(now).to_board(at + step));
    }
}
