//! Reads and writes BMP, PNG and JPEG pictures. Each codec is called by name, so that no other is linked into the
//! browser's page.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;
use image::codecs::jpeg::{JpegDecoder, JpegEncoder};
use image::codecs::png::{PngDecoder, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageResult, Limits, Rgb, RgbImage, RgbaImage};

use super::{Cause, FormatError, limits};

/// The maximum memory, in bytes, that a decoder may allocate: the largest picture at four channels of 16 bits, plus
/// working space.
const MAX_DECODER_BYTES: u64 = 9 * limits::IMAGE_PIXELS;

fn decoder_limits() -> Limits {
    let mut allowed = Limits::default();
    allowed.max_alloc = Some(MAX_DECODER_BYTES);
    allowed
}

/// Decodes a BMP, a PNG or a JPEG. The format is recognised from the content.
pub fn read(bytes: &[u8]) -> Result<RgbaImage, FormatError> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Bmp) => decode(BmpDecoder::new(Cursor::new(bytes))),
        Ok(ImageFormat::Png) => decode(PngDecoder::with_limits(Cursor::new(bytes), decoder_limits())),
        // In a browser only the tools read photos, which keeps this decoder out of a first visit.
        _ if cfg!(page_program) => Err(Cause::NoPicture.into()),
        Ok(ImageFormat::Jpeg) if is_cut_short(bytes) => Err(Cause::ShortJpeg.into()),
        Ok(ImageFormat::Jpeg) => decode(JpegDecoder::new(Cursor::new(bytes))),
        _ => Err(Cause::NoPicture.into()),
    }
}

/// Runs `decoder` within the size limits, and turns the picture upright as its orientation tag says.
pub(super) fn decode(decoder: ImageResult<impl ImageDecoder>) -> Result<RgbaImage, FormatError> {
    let unreadable = |error: ImageError| FormatError::from(Cause::BrokenPicture(error.to_string()));
    let mut decoder = decoder.map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        return Err(Cause::TooManyPixels(width, height).into());
    }
    decoder_limits()
        .reserve(decoder.total_bytes())
        .and_then(|()| decoder.set_limits(decoder_limits()))
        .map_err(unreadable)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// Whether a JPEG ends before its first picture does. A decoder would silently make up the rest.
fn is_cut_short(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [] => return true,
            [0xff, 0xd9, ..] => return false,
            // A segment is skipped whole, since it may hold a thumbnail with an end of its own.
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                bytes.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, rest @ ..] => rest,
        };
    }
}

fn encoding_fault(error: &ImageError) -> FormatError {
    Cause::Other(error.to_string()).into()
}

pub fn write_png(picture: &RgbaImage) -> Result<Vec<u8>, FormatError> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(|error| encoding_fault(&error))?;
    Ok(bytes)
}

/// Encodes `picture` as a JPEG. Transparent parts are blended onto light grey.
pub fn write_jpeg(picture: &RgbaImage) -> Result<Vec<u8>, FormatError> {
    const BACKGROUND_GREY: u16 = 220;
    const QUALITY: u8 = 85;
    let opaque = RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, opacity] = picture[(x, y)].0.map(u16::from);
        Rgb([red, green, blue].map(|level| ((level * opacity + BACKGROUND_GREY * (255 - opacity)) / 255) as u8))
    });
    let mut bytes = Vec::new();
    opaque
        .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, QUALITY))
        .map_err(|error| encoding_fault(&error))?;
    Ok(bytes)
}

/// Encodes `picture` as an uncompressed, opaque BMP: with a palette if 16 colours suffice, or else in 24 bits.
///
/// A puzzle file holds the checksum of these bytes, so they must not change with a library's version.
pub fn write_bmp(picture: &RgbaImage) -> Vec<u8> {
    const HEADER_BYTES: u32 = 54;
    const PIXELS_PER_METRE: u32 = 3780;
    let blue_first = |pixel: &image::Rgba<u8>| [pixel[2], pixel[1], pixel[0]];
    let mut palette: Vec<[u8; 3]> = Vec::new();
    let fits_palette = picture.pixels().map(blue_first).all(|colour| {
        if !palette.contains(&colour) {
            palette.push(colour);
        }
        palette.len() <= 16
    });
    palette.resize(if fits_palette { 16 } else { 0 }, [0; 3]);

    let mut data = Vec::new();
    for row in picture.rows().rev() {
        let colours: Vec<[u8; 3]> = row.map(blue_first).collect();
        if fits_palette {
            let index = |colour: &[u8; 3]| palette.iter().position(|known| known == colour).unwrap_or(0) as u8;
            data.extend(colours.chunks(2).map(|pair| index(&pair[0]) << 4 | pair.get(1).map_or(0, index)));
        } else {
            data.extend(colours.as_flattened());
        }
        data.resize(data.len().next_multiple_of(4), 0);
    }

    let (colours, size) = (palette.len() as u32, data.len() as u32);
    let start = HEADER_BYTES + 4 * colours;
    let planes_and_bits = 1 | (if fits_palette { 4 } else { 24 }) << 16;
    let file_header = [start + size, 0, start];
    let (width, height) = picture.dimensions();
    let info_header = [40, width, height, planes_and_bits, 0, size, PIXELS_PER_METRE, PIXELS_PER_METRE, colours, 0];
    let mut bytes = b"BM".to_vec();
    bytes.extend(file_header.into_iter().chain(info_header).flat_map(u32::to_le_bytes));
    bytes.extend(palette.into_iter().flat_map(|[blue, green, red]| [blue, green, red, 0]));
    bytes.extend(data);
    bytes
}

/// The CRC-32 of `bytes`, in the form in which a puzzle's `thumbnail` attribute holds it.
pub fn checksum(bytes: &[u8]) -> String {
    format!("crc32:{:08x}", crc32fast::hash(bytes))
}

/// Serialises a picture as its size and its raw pixels, for use with `#[serde(with)]`.
pub mod pixels {
    use std::sync::Arc;

    use image::RgbaImage;
    use serde::de::Error as _;
    use serde::{Deserialize as _, Deserializer, Serialize as _, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    pub fn serialize<S: Serializer>(picture: &RgbaImage, serializer: S) -> Result<S::Ok, S::Error> {
        (picture.dimensions(), Bytes::new(picture)).serialize(serializer)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Arc<RgbaImage>, D::Error> {
        let ((width, height), bytes) = <((u32, u32), ByteBuf)>::deserialize(deserializer)?;
        RgbaImage::from_raw(width, height, bytes.into_vec()).map(Arc::new).ok_or(D::Error::custom("too few pixels"))
    }
}
