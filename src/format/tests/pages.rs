//! Pictures with pages, and PDF.

use std::io::{Cursor, Write as _};

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use tiff::encoder::{TiffEncoder, colortype};

use crate::format::pages::{Pages, is_picture};

const PDF: &[u8] = include_bytes!("../../../tests/fixtures/brought/two-figures.pdf");

fn cause(bytes: &[u8]) -> String {
    Pages::open(bytes).and_then(|pages| pages.picture(0)).unwrap_err().cause.to_string()
}

/// A TIFF with this many `pages`, each one pixel wider than the one before.
fn tiff(pages: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut bytes).unwrap();
    for width in 1..=pages {
        encoder.write_image::<colortype::Gray8>(width, 1, &vec![9; width as usize]).unwrap();
    }
    bytes.into_inner()
}

/// A PDF of one page that paints `content`, with `keys` added to its stream's dictionary. It has no cross-reference
/// table, which a reader must allow for.
fn pdf(content: &[u8], keys: &str) -> Vec<u8> {
    let start = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R>>endobj\n4 0 obj<</Length {}{keys}>>stream\n",
        content.len()
    );
    [start.as_bytes(), content, b"\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"].concat()
}

#[test]
fn each_format_is_told_by_its_content_and_refused_when_cut_short() {
    let picture =
        RgbaImage::from_fn(40, 30, |x, y| if (x * y) % 3 == 0 { Rgba([0, 0, 0, 255]) } else { Rgba([255; 4]) });
    for format in [ImageFormat::Gif, ImageFormat::WebP, ImageFormat::Tiff, ImageFormat::Png] {
        let mut bytes = Cursor::new(Vec::new());
        DynamicImage::from(picture.clone()).write_to(&mut bytes, format).unwrap();
        let bytes = bytes.into_inner();
        assert!(is_picture(&bytes) && Pages::open(&bytes).unwrap().picture(0).unwrap() == picture, "{format:?}");
        assert!(cause(&bytes[..bytes.len() / 2]).contains("not a picture that can be read"), "{format:?}");
    }
    assert!(cause(&PDF[..PDF.len() / 2]).contains("cut short"));
}

#[test]
fn every_page_of_a_tiff_is_read_up_to_the_limit() {
    let bytes = tiff(3);
    let pages = Pages::open(&bytes).unwrap();
    assert_eq!((0..pages.count()).map(|page| pages.picture(page).unwrap().width()).collect::<Vec<u32>>(), [1, 2, 3]);
    assert!(cause(&tiff(301)).contains("300 pages"));
}

#[test]
fn a_pdf_is_painted_on_white() {
    let picture = Pages::open(&pdf(b"0 0 100 100 re f", "")).unwrap().picture(0).unwrap();
    let (width, height) = picture.dimensions();
    assert!(width.abs_diff(2 * height) <= 1 && width > 2000);
    assert_eq!([1, 3].map(|quarter| picture[(quarter * width / 4, height / 2)].0), [[0, 0, 0, 255], [255; 4]]);
}

#[test]
fn a_pdf_with_a_huge_picture_or_page_is_refused() {
    assert!(cause(&pdf(b"", "/Width 20000/Height 20000")).contains("100 megapixels"));
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&vec![b' '; 33 << 20]).unwrap();
    assert!(cause(&pdf(&packed.finish().unwrap(), "/Filter/FlateDecode")).contains("unpacks to more"));
}

#[test]
fn a_tiff_of_luma_and_chroma_has_its_colours() {
    let mut bytes = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut bytes).unwrap();
    let mut page = encoder.new_image::<colortype::YCbCr8>(2, 1).unwrap();
    page.encoder().write_tag(tiff::tags::Tag::ChromaSubsampling, &[1_u16, 1][..]).unwrap();
    page.write_data(&[255, 128, 128, 76, 85, 255]).unwrap();
    let picture = Pages::open(bytes.get_ref()).unwrap().picture(0).unwrap();
    assert_eq!(picture.as_raw(), &[255, 255, 255, 255, 254, 0, 0, 255]);
}
