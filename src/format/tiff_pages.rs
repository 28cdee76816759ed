//! Decodes the pages of a TIFF, including the kinds that scanners and fax programs write.

use std::io::Cursor;

use image::codecs::tiff::TiffDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageError, Rgba, RgbaImage, imageops};
use tiff::decoder::ifd::Value;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{PhotometricInterpretation as Colouring, Tag};
use tiff::{TiffError, TiffResult};

use super::limits::{self, Limit};
use super::{Cause, FormatError, bitmap};

/// The maximum ratio between a page's horizontal and vertical resolutions. A larger one is taken for a mistake and
/// ignored.
const MAX_PIXEL_ASPECT: f64 = 8.0;
/// How far a pixel's aspect ratio may be from 1 for the pixel to count as square.
const SQUARE_PIXEL_TOLERANCE: f64 = 1e-3;

type Reader<'a> = Decoder<Cursor<&'a [u8]>>;

/// The byte offset of each page's directory. The list stops at one page more than the limit allows.
pub(super) fn page_starts(bytes: &[u8]) -> Result<Vec<u64>, FormatError> {
    let (mut reader, mut starts) = (Decoder::new(Cursor::new(bytes)).map_err(fault_of)?, Vec::new());
    loop {
        starts.extend(reader.ifd_pointer().map(|pointer| pointer.0));
        if !reader.more_images() || starts.len() > Limit::Pages.most() {
            return Ok(starts);
        }
        reader.next_image().map_err(fault_of)?;
    }
}

/// Decodes the page whose directory is at the byte offset `directory`. The picture is upright and has square pixels.
pub(super) fn picture(bytes: &[u8], directory: u64) -> Result<RgbaImage, FormatError> {
    let bytes = starting_at(bytes, directory);
    let mut reader = Decoder::new(Cursor::new(&bytes[..])).map_err(fault_of)?;
    let (width, height) = reader.dimensions().map_err(fault_of)?;
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        return Err(Cause::TooManyPixels(width, height).into());
    }
    let orientation = reader.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    let upright = |picture: RgbaImage| {
        let mut picture = DynamicImage::from(picture);
        picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        picture.into_rgba8()
    };
    let picture = match reader.get_tag_unsigned(Tag::PhotometricInterpretation).ok().and_then(Colouring::from_u16) {
        Some(Colouring::RGBPalette) => upright(from_palette(&bytes, directory as usize, &mut reader)?),
        Some(Colouring::YCbCr) => upright(from_luma_and_chroma(&bytes)?),
        _ => match TiffDecoder::new(Cursor::new(&bytes[..])) {
            Err(ImageError::Unsupported(_)) => return Err(Cause::TiffKind.into()),
            decoder if is_readable(&mut reader) => bitmap::decode(decoder)?,
            _ => return Err(Cause::TiffKind.into()),
        },
    };
    let is_on_its_side = picture.dimensions() != (width, height);
    let aspect = pixel_aspect(&mut reader).map(|aspect| if is_on_its_side { aspect.recip() } else { aspect });
    Ok(match aspect {
        Some(aspect) => with_square_pixels(&picture, aspect),
        None => picture,
    })
}

/// Whether the page's compression is supported, which shows only when some pixels are read.
fn is_readable(reader: &mut Reader<'_>) -> bool {
    !matches!(reader.read_chunk(0), Err(TiffError::UnsupportedError(_)))
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn fault_of(error: TiffError) -> FormatError {
    if let TiffError::UnsupportedError(_) = error { Cause::TiffKind } else { Cause::BrokenPicture(error.to_string()) }
        .into()
}

/// A copy of the TIFF in which the page at the offset `directory` comes first, since `image` reads only the first page.
fn starting_at(bytes: &[u8], directory: u64) -> Vec<u8> {
    let (mut bytes, mut pointer) = (bytes.to_vec(), directory.to_le_bytes().to_vec());
    let width = pointer_width(&bytes);
    pointer.truncate(width);
    if bytes.starts_with(b"MM") {
        pointer.reverse();
    }
    bytes.splice(width..2 * width, pointer);
    bytes
}

/// The size of an offset in this TIFF, in bytes: 8 in a `BigTIFF`, whose version is 43, and otherwise 4.
fn pointer_width(bytes: &[u8]) -> usize {
    if bytes[2..4].contains(&43) { 8 } else { 4 }
}

/// The first page's width and height, and its samples row by row. Samples of fewer than 8 bits are packed into bytes.
fn samples(bytes: &[u8]) -> Result<((u32, u32), Vec<u8>), FormatError> {
    let read = || -> TiffResult<_> {
        let mut reader = Decoder::new(Cursor::new(bytes))?.with_limits(Limits::unlimited());
        Ok((reader.dimensions()?, reader.read_image()?))
    };
    match read().map_err(fault_of)? {
        (size, DecodingResult::U8(samples)) => Ok((size, samples)),
        _ => Err(Cause::TiffKind.into()),
    }
}

/// Decodes a page that has a palette, which the `tiff` crate refuses. A copy of the page is relabelled as grey, and its
/// grey levels are looked up in the palette.
fn from_palette(bytes: &[u8], directory: usize, reader: &mut Reader<'_>) -> Result<RgbaImage, FormatError> {
    let palette = reader.get_tag_u16_vec(Tag::ColorMap).map_err(fault_of)?;
    let bits: usize = reader.get_tag_unsigned(Tag::BitsPerSample).unwrap_or(1);
    if ![1, 2, 4, 8].contains(&bits)
        || palette.len() != 3 << bits
        || reader.get_tag_u32(Tag::SamplesPerPixel).unwrap_or(1) != 1
    {
        return Err(Cause::TiffKind.into());
    }
    // A directory is a count and then entries, each of a tag, a type, a count and a value.
    let (mut grey, pointer) = (bytes.to_vec(), pointer_width(bytes));
    let short = |number: u16| if bytes.starts_with(b"MM") { number.to_be_bytes() } else { number.to_le_bytes() };
    let entries = grey.get_mut(directory + if pointer == 8 { 8 } else { 2 }..).unwrap_or_default();
    let label = entries
        .chunks_exact_mut(4 + 2 * pointer)
        .find(|entry| entry.starts_with(&short(Tag::PhotometricInterpretation.to_u16())));
    label.ok_or(Cause::TiffKind)?[4 + pointer..][..2].copy_from_slice(&short(Colouring::BlackIsZero.to_u16()));

    let ((width, height), levels) = samples(&grey)?;
    let row = (width as usize * bits).div_ceil(8);
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        let (byte, bit) = (y as usize * row + x as usize * bits / 8, x as usize * bits % 8);
        let index = usize::from(levels.get(byte).copied().unwrap_or(0)) >> (8 - bits - bit) & ((1 << bits) - 1);
        let [red, green, blue] = [0, 1, 2].map(|channel| (palette[(channel << bits) + index] >> 8) as u8);
        Rgba([red, green, blue, 255])
    }))
}

/// Decodes a `YCbCr` page with the coefficients of JPEG, which are also the default in TIFF.
fn from_luma_and_chroma(bytes: &[u8]) -> Result<RgbaImage, FormatError> {
    let ((width, height), samples) = samples(bytes)?;
    let pixel = |&[luma, blue, red]: &[u8; 3]| {
        let (luma, blue, red) = (f32::from(luma), f32::from(blue) - 128.0, f32::from(red) - 128.0);
        [luma + 1.402 * red, luma - 0.344_136 * blue - 0.714_136 * red, luma + 1.772 * blue, 255.0]
            .map(|level| level.round() as u8)
    };
    Ok(RgbaImage::from_raw(width, height, samples.as_chunks().0.iter().flat_map(pixel).collect())
        .ok_or(Cause::TiffKind)?)
}

/// The ratio of a pixel's height to its width. Returns `None` if pixels are square, or the resolutions are missing or
/// implausible.
fn pixel_aspect(reader: &mut Reader<'_>) -> Option<f64> {
    let mut resolution = |tag: Tag| match reader.get_tag(tag) {
        Ok(Value::Rational(pixels, length)) => Some(f64::from(pixels) / f64::from(length)),
        _ => None,
    };
    let aspect = resolution(Tag::XResolution)? / resolution(Tag::YResolution)?;
    ((1.0 / MAX_PIXEL_ASPECT..=MAX_PIXEL_ASPECT).contains(&aspect) && (aspect - 1.0).abs() > SQUARE_PIXEL_TOLERANCE)
        .then_some(aspect)
}

/// Resamples `picture`, whose pixels are `aspect` times as high as wide, to square pixels. The direction with the finer
/// resolution is reduced, so the picture never grows.
fn with_square_pixels(picture: &RgbaImage, aspect: f64) -> RgbaImage {
    let reduced = |side: u32, factor: f64| ((f64::from(side) * factor.min(1.0)).round() as u32).max(1);
    imageops::thumbnail(picture, reduced(picture.width(), aspect.recip()), reduced(picture.height(), aspect))
}
