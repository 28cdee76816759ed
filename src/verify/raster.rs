//! A one-bit picture, and the scan conversion that fills it. Pixels are sampled at their centres.

use crate::geometry::{Outline, Point};

/// The number of fractional bits in the fixed-point column that is stepped down an edge.
const FRACTION_BITS: u32 = 24;
/// Columns are clamped to this many pixels either side of 0, so that stepping a fixed-point column cannot overflow.
const MAX_COLUMN: f64 = 1e9;
/// The number of 64-bit words of two bitmaps that are compared at a time.
const WORDS_PER_BLOCK: usize = 32;

/// A run of pixels: the columns `start..end` of one row. It is never empty.
#[derive(Clone, Copy)]
pub(super) struct Span {
    row: usize,
    start: usize,
    end: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Bitmap {
    words: Vec<u64>,
    words_per_row: usize,
}

impl Bitmap {
    pub fn new(width: usize, height: usize) -> Self {
        let words_per_row = width.div_ceil(64);
        Self { words: vec![0; (words_per_row * height).next_multiple_of(WORDS_PER_BLOCK)], words_per_row }
    }

    #[inline]
    pub fn fill(&mut self, span: Span) {
        self.fill_reporting_overlap(span, |_| {});
    }

    /// Sets the pixels of `span`, and calls `on_overlap` with some of those that were set already.
    #[inline]
    pub fn fill_reporting_overlap(&mut self, span: Span, mut on_overlap: impl FnMut(Point)) {
        let (row, words_per_row) = (span.row * self.words_per_row, self.words_per_row);
        let (first, last) = (row + span.start / 64, row + (span.end - 1) / 64);
        let mut set = |index: usize, mask: u64| {
            let word = &mut self.words[index];
            if *word & mask != 0 {
                on_overlap(first_pixel(index, *word & mask, words_per_row));
            }
            *word |= mask;
        };
        let mut mask = u64::MAX << (span.start % 64);
        for index in first..last {
            set(index, mask);
            mask = u64::MAX;
        }
        set(last, mask & u64::MAX >> (63 - (span.end - 1) % 64));
    }

    pub fn is_set(&self, column: usize, row: usize) -> bool {
        self.words[row * self.words_per_row + column / 64] >> (column % 64) & 1 == 1
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The number of pixels that are set in this bitmap and not in `other`.
    pub fn count_without(&self, other: &Self) -> u32 {
        self.words_without(other).map(|(_, word)| word.count_ones()).sum()
    }

    /// The centre of the first pixel that is set in this bitmap and not in `other`.
    pub fn first_without(&self, other: &Self) -> Option<Point> {
        let (index, word) = self.words_without(other).find(|&(_, word)| word != 0)?;
        Some(first_pixel(index, word, self.words_per_row))
    }

    /// The pixels that are set in this bitmap and not in `other`, as words with their indices. Most blocks of words
    /// have no such pixel, and are skipped whole.
    fn words_without(&self, other: &Self) -> impl Iterator<Item = (usize, u64)> {
        let (blocks, _) = self.words.as_chunks::<WORDS_PER_BLOCK>();
        let (other_blocks, _) = other.words.as_chunks::<WORDS_PER_BLOCK>();
        blocks
            .iter()
            .zip(other_blocks)
            .enumerate()
            .filter(|(_, (words, masks))| words.iter().zip(*masks).fold(0, |any, (word, mask)| any | word & !mask) != 0)
            .flat_map(|(block, (words, masks))| {
                (0..WORDS_PER_BLOCK).map(move |at| (block * WORDS_PER_BLOCK + at, words[at] & !masks[at]))
            })
    }
}

/// The centre of the first pixel that is set in the word at `index`.
fn first_pixel(index: usize, word: u64, words_per_row: usize) -> Point {
    let column = index % words_per_row * 64 + word.trailing_zeros() as usize;
    Point::new(column as f64 + 0.5, (index / words_per_row) as f64 + 0.5)
}

/// An edge of an outline that is being scanned. It crosses the centres of the rows `top..bottom`.
#[derive(Clone, Copy)]
struct ScanEdge {
    top: usize,
    bottom: usize,
    /// Where the edge crosses the current row, in fixed point. It is biased so that a shift gives the first column
    /// whose centre is to the right of the edge.
    column: i64,
    /// The change in `column` from one row to the next.
    slope: i64,
}

/// Turns outlines into spans within a picture of one size.
pub(super) struct Scanner {
    width: usize,
    height: usize,
    waiting: Vec<ScanEdge>,
    active: Vec<ScanEdge>,
}

impl Scanner {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, waiting: Vec::new(), active: Vec::new() }
    }

    /// Calls `emit` with each span of pixels inside `outline`. `to_pixels` converts its corners to pixel coordinates.
    pub fn scan(&mut self, outline: &Outline, to_pixels: impl Fn(Point) -> Point, mut emit: impl FnMut(Span)) {
        for ring in &outline.rings {
            let Some(mut from) = ring.corners.last().map(|&corner| to_pixels(corner)) else { continue };
            for to in ring.corners.iter().map(|&corner| to_pixels(corner)) {
                self.waiting.extend(self.edge(from, to));
                from = to;
            }
        }
        self.waiting.sort_unstable_by_key(|edge| std::cmp::Reverse(edge.top));

        // Between two rows at which edges start or end, the outline is a fixed set of trapezoids.
        let mut row = 0;
        while !(self.waiting.is_empty() && self.active.is_empty()) {
            while let Some(edge) = self.waiting.pop_if(|edge| edge.top == row) {
                self.active.push(edge);
            }
            let next_start = self.waiting.last().map_or(self.height, |edge| edge.top);
            let end = self.active.iter().map(|edge| edge.bottom).fold(next_start, usize::min);
            let half = (end - row - 1) as i64 / 2;
            self.active.sort_unstable_by_key(|edge| (edge.column + edge.slope * half, edge.slope));
            let width = self.width as i64;
            for [left, right] in self.active.as_chunks_mut::<2>().0 {
                for row in row..end {
                    let (start, end) =
                        ((left.column >> FRACTION_BITS).max(0), (right.column >> FRACTION_BITS).min(width));
                    if start < end {
                        emit(Span { row, start: start as usize, end: end as usize });
                    }
                    left.column += left.slope;
                    right.column += right.slope;
                }
            }
            row = end;
            self.active.retain(|edge| edge.bottom > row);
        }
    }

    fn edge(&self, from: Point, to: Point) -> Option<ScanEdge> {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        // The cast rounds towards zero and saturates, which makes this the first row below `y`.
        let row = |y: f64| ((y + 0.5) as usize).min(self.height);
        let (top, bottom) = (row(upper.y), row(lower.y));
        (top < bottom).then(|| {
            let fixed = |value: f64| (value.clamp(-MAX_COLUMN, MAX_COLUMN) * f64::from(1 << FRACTION_BITS)) as i64;
            let slope = (lower.x - upper.x) / (lower.y - upper.y);
            let at = |row: usize| fixed(upper.x + (row as f64 + 0.5 - upper.y) * slope + 0.5);
            let column = at(top);
            ScanEdge { top, bottom, column, slope: (at(bottom - 1) - column) / (bottom - top - 1).max(1) as i64 }
        })
    }
}
