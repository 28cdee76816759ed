use image::{Rgba, RgbaImage};

use crate::format::bitmap;

#[test]
fn pictures_round_trip_with_a_palette_and_without_at_any_width() {
    for (width, colours, bits) in [(1, 2, 4), (7, 16, 4), (7, 17, 24), (8, 40, 24)] {
        let picture = RgbaImage::from_fn(width, 5, |x, y| Rgba([((x + y * width) % colours) as u8, 9, 200, 255]));
        let bytes = bitmap::write_bmp(&picture);
        assert_eq!((&bytes[..2], bytes[28]), (&b"BM"[..], bits));
        assert_eq!(bitmap::read(&bytes).unwrap(), picture);
        assert_eq!(bitmap::read(&bitmap::write_png(&picture).unwrap()).unwrap(), picture);
    }
}

#[test]
fn a_picture_past_the_limit_or_cut_short_is_refused() {
    let mut bytes = bitmap::write_bmp(&RgbaImage::new(8, 8));
    assert!(bitmap::read(&bytes[..60]).unwrap_err().cause.to_string().contains("not a picture that can be read"));
    bytes[18..26].copy_from_slice([10_001_u32, 10_000].map(u32::to_le_bytes).as_flattened());
    assert!(bitmap::read(&bytes).unwrap_err().cause.to_string().contains("100 megapixels"));
}
