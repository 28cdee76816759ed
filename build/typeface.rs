//! Trims from the built-in typeface the variations that are never drawn, which would add 200 KB to a browser's
//! download.
//!
//! Inter varies by optical size and by weight. Only the default size is used, at the regular weight and bolder. The
//! outlines' other variations, in the table `gvar`, are overwritten with zeros, which compress to nearly nothing. No
//! offset changes, and a variation that does not apply is never read.

/// The flag, in a glyph's count of variations, that says that they share a list of point numbers.
const SHARED_POINT_NUMBERS: usize = 0x8000;
/// The flag, in a variation's tuple index, that says that its peak follows in its header.
const EMBEDDED_PEAK_TUPLE: usize = 0x8000;
/// The flag, in a variation's tuple index, that says that its header has a start tuple and an end tuple.
const INTERMEDIATE_REGION: usize = 0x4000;
/// The bits of a count of variations, or of a tuple index, that are not flags.
const COUNT_MASK: usize = 0x0fff;
/// The flag, in a packed list of point numbers, that says that a count or a run's numbers take two bytes each.
const POINTS_ARE_WORDS: u8 = 0x80;
/// The size in bytes of a tuple, which is a position on Inter's two axes of variation.
const TUPLE_BYTES: usize = 4;

/// Returns `font` with its unused variations zeroed, or `None` if it is not laid out as expected.
pub fn trimmed(font: &[u8]) -> Option<Vec<u8>> {
    let number = |offset: usize, bytes: usize| {
        Some(font.get(offset..offset + bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    };
    let record = (0..number(4, 2)?).map(|index| 12 + 16 * index).find(|&offset| font[offset..].starts_with(b"gvar"))?;
    let table = number(record + 8, 4)?;
    let (shared_peaks, glyphs) = (table + number(table + 8, 4)?, table + number(table + 16, 4)?);
    let has_long_offsets = number(table + 14, 2)? & 1 == 1;
    let start_of = |glyph: usize| {
        Some(
            glyphs
                + if has_long_offsets {
                    number(table + 20 + 4 * glyph, 4)?
                } else {
                    2 * number(table + 20 + 2 * glyph, 2)?
                },
        )
    };
    let mut trimmed = Some(font.to_vec()).filter(|_| number(table + 4, 2) == Some(TUPLE_BYTES / 2))?;
    for glyph in 0..number(table + 12, 2)? {
        let start = start_of(glyph)?;
        if start == start_of(glyph + 1)? {
            continue;
        }
        let (count, mut header, mut data) = (number(start, 2)?, start + 4, start + number(start + 2, 2)?);
        if count & SHARED_POINT_NUMBERS != 0 {
            data += length_of_points(font.get(data..)?)?;
        }
        for _ in 0..count & COUNT_MASK {
            let (size, index) = (number(header, 2)?, number(header + 2, 2)?);
            let is_embedded = index & EMBEDDED_PEAK_TUPLE != 0;
            let peak = if is_embedded { header + 4 } else { shared_peaks + TUPLE_BYTES * (index & COUNT_MASK) };
            let (optical_size, weight) = (number(peak, 2)?, number(peak + 2, 2)? as i16);
            if optical_size != 0 || weight < 0 {
                trimmed.get_mut(data..data + size)?.fill(0);
            }
            header += 4 + TUPLE_BYTES * (usize::from(is_embedded) + 2 * usize::from(index & INTERMEDIATE_REGION != 0));
            data += size;
        }
    }
    Some(trimmed)
}

/// The size in bytes of the packed list of point numbers at the start of `bytes`.
fn length_of_points(bytes: &[u8]) -> Option<usize> {
    let (mut points_left, mut length) = match *bytes {
        [high, low, ..] if high & POINTS_ARE_WORDS != 0 => {
            (usize::from(u16::from_be_bytes([high & !POINTS_ARE_WORDS, low])), 2)
        }
        _ => (usize::from(*bytes.first()?), 1),
    };
    while points_left > 0 {
        let control = *bytes.get(length)?;
        let run = usize::from(control & !POINTS_ARE_WORDS) + 1;
        length += 1 + run * if control & POINTS_ARE_WORDS == 0 { 1 } else { 2 };
        points_left = points_left.saturating_sub(run);
    }
    Some(length)
}
