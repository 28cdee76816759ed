//! Pictures as BMP and PNG.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbaImage};

use super::{FormatError, limits};

/// A BMP or a PNG, told by its content.
pub fn read(bytes: &[u8]) -> Result<RgbaImage, FormatError> {
    let unreadable = |error: image::ImageError| FormatError::new(format!("not a picture that can be read: {error}"));
    let format = image::guess_format(bytes).map_err(|_| FormatError::new("not a BMP or PNG picture"))?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        return Err(FormatError::new(format!("{width} x {height} is more than 100 megapixels")));
    }
    Ok(reader().decode().map_err(unreadable)?.into_rgba8())
}

pub fn write_png(picture: &RgbaImage) -> Result<Vec<u8>, FormatError> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).map_err(|error| FormatError::new(error.to_string()))?;
    Ok(bytes.into_inner())
}

/// An uncompressed, opaque Windows bitmap: with a palette where 16 colours suffice, else 24-bit.
///
/// A puzzle file holds the checksum of these bytes, so they must not change with an encoder's version.
pub fn write_bmp(picture: &RgbaImage) -> Vec<u8> {
    const HEADERS: u32 = 54;
    const PIXELS_A_METRE: u32 = 3780;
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
    let start = HEADERS + 4 * colours;
    let planes_and_bits = 1 | (if fits_palette { 4 } else { 24 }) << 16;
    let file_header = [start + size, 0, start];
    let (width, height) = picture.dimensions();
    let info_header = [40, width, height, planes_and_bits, 0, size, PIXELS_A_METRE, PIXELS_A_METRE, colours, 0];
    let mut bytes = b"BM".to_vec();
    bytes.extend(file_header.into_iter().chain(info_header).flat_map(u32::to_le_bytes));
    bytes.extend(palette.into_iter().flat_map(|[blue, green, red]| [blue, green, red, 0]));
    bytes.extend(data);
    bytes
}

/// What a puzzle's `thumbnail` attribute holds.
pub fn checksum(bytes: &[u8]) -> String {
    format!("crc32:{:08x}", crc32fast::hash(bytes))
}
