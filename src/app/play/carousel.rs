//! A row of tiles that comes to rest only on whole pages. Positions are in tiles.

use std::ops::Range;

use crate::app::ease::Ease;

const SNAP_SECONDS: f64 = 0.45;
/// How long after the last scroll the carousel snaps to a page.
const SCROLL_PAUSE_SECONDS: f64 = 0.15;
/// How long a flick is taken to go on at its last speed, when choosing the page to snap to.
const FLICK_SECONDS: f64 = 0.2;
/// How far the carousel can be pulled past either end, in tiles.
const MAX_OVERSCROLL: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Motion {
    #[default]
    Still,
    Dragged,
    /// The carousel is being scrolled by a wheel or a touchpad, most recently at this time.
    Scrolled(f64),
    Snapping {
        from: f64,
        ease: Ease,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Carousel {
    /// Whether animations are switched off, for reduced motion.
    pub(super) is_still: bool,
    count: usize,
    /// How many tiles are in view at once.
    page_size: usize,
    /// The carousel's position, or the position that it is snapping to.
    target: f64,
    motion: Motion,
    /// The index of a tile to bring into view at the next tick, when the size of a page is known.
    tile_to_reveal: Option<usize>,
    /// The tile that was last brought into view, which is brought back when the size of a page changes.
    last_revealed: Option<usize>,
}

impl Carousel {
    /// Advances the carousel to the time `now`. It has `count` tiles, of which `page_size` are in view at once.
    pub fn tick(&mut self, count: usize, page_size: usize, now: f64) {
        if (count, page_size.max(1)) != (self.count, self.page_size) {
            self.tile_to_reveal = self.tile_to_reveal.or(self.last_revealed.filter(|_| page_size != self.page_size));
            (self.count, self.page_size) = (count, page_size.max(1));
            (self.target, self.motion) = (self.nearest_page(self.target), Motion::Still);
        }
        if let Some(tile) = self
            .tile_to_reveal
            .take()
            .filter(|&tile| !(self.target..self.target + self.page_size as f64).contains(&(tile as f64)))
        {
            self.snap(((tile / self.page_size * self.page_size) as f64).min(self.max_position()), now);
        }
        match self.motion {
            Motion::Scrolled(then) if now - then >= SCROLL_PAUSE_SECONDS => self.release(0.0, now),
            Motion::Snapping { ease, .. } if ease.is_over(now) => self.motion = Motion::Still,
            _ => {}
        }
    }

    pub fn position(&self, now: f64) -> f64 {
        let Motion::Snapping { from, ease } = self.motion else { return self.target };
        self.target + (from - self.target) * ease.remaining(now)
    }

    /// The indices of the tiles that are at least partly in view.
    pub fn visible(&self, now: f64) -> Range<usize> {
        let position = self.position(now);
        position.max(0.0) as usize..((position.ceil().max(0.0) as usize) + self.page_size).min(self.count)
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    pub fn can_turn(&self, pages: i32) -> bool {
        if pages < 0 { self.target > 0.0 } else { self.target < self.max_position() }
    }

    /// The position of the last page. That page is always full, so it may not start at a multiple of the page size.
    fn max_position(&self) -> f64 {
        self.count.saturating_sub(self.page_size) as f64
    }

    fn nearest_page(&self, position: f64) -> f64 {
        let page_size = self.page_size.max(1) as f64;
        let whole = ((position / page_size).round() * page_size).clamp(0.0, self.max_position());
        if (position - self.max_position()).abs() < (position - whole).abs() { self.max_position() } else { whole }
    }

    fn snap(&mut self, target: f64, now: f64) {
        let ease = Ease { start: now, seconds: if self.is_still { 0.0 } else { SNAP_SECONDS } };
        (self.motion, self.target) = (Motion::Snapping { from: self.position(now), ease }, target);
    }

    pub fn turn(&mut self, pages: i32, now: f64) {
        let page_size = self.page_size.max(1) as f64;
        let from = if pages < 0 { (self.target / page_size).ceil() } else { (self.target / page_size).floor() };
        self.snap(((from + f64::from(pages)) * page_size).clamp(0.0, self.max_position()), now);
    }

    pub fn reveal(&mut self, tile: usize) {
        (self.tile_to_reveal, self.last_revealed) = (Some(tile), Some(tile));
    }

    pub fn drag(&mut self, tiles: f64, now: f64) {
        self.target = (self.position(now) + tiles).clamp(-MAX_OVERSCROLL, self.max_position() + MAX_OVERSCROLL);
        self.motion = Motion::Dragged;
    }

    pub fn scroll(&mut self, tiles: f64, now: f64) {
        self.drag(tiles, now);
        self.motion = Motion::Scrolled(now);
    }

    /// Ends a drag and snaps to a page, carried on by the drag's `speed` in tiles a second.
    pub fn release(&mut self, speed: f64, now: f64) {
        let flick = (speed * FLICK_SECONDS).clamp(-(self.page_size as f64), self.page_size as f64);
        self.snap(self.nearest_page(self.target + flick), now);
    }
}
