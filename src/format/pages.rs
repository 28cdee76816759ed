//! Turns each page of a picture file or a PDF into pixels.

use std::io::{self, Cursor, Read as _};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::object::Object;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::codecs::gif::GifDecoder;
use image::codecs::webp::WebPDecoder;
use image::{ImageFormat, RgbaImage};

use super::limits::{self, Limit};
use super::{Cause, FormatError, bitmap, tiff_pages};

/// The number of pixels at which a PDF's page is rendered. Tracing reduces any picture to this size.
const PAGE_PIXELS: f32 = 2.45e6;
/// The maximum width or height at which a PDF's page is rendered, in pixels.
const MAX_PAGE_SIDE: f32 = 8000.0;
/// The number of bytes at the end of a PDF in which its `%%EOF` mark must be.
const TAIL_BYTES: usize = 1 << 16;

/// An opened picture file or PDF, whose pages are decoded one at a time.
pub enum Pages<'a> {
    /// The bytes of a single picture. Of an animation, only the first frame is read.
    One(&'a [u8]),
    /// The bytes of a TIFF, and the offset of each page's directory.
    Tiff(&'a [u8], Vec<u64>),
    Pdf(Box<Pdf>),
}

fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"%PDF-")
}

/// Whether `bytes` start as a HEIC or AVIF photo does. Phones save these, and they cannot be decoded.
fn is_heif(bytes: &[u8]) -> bool {
    matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1" | b"ftypavif"))
}

/// Whether the bytes start as a PDF or a picture of any kind does.
pub fn is_picture(bytes: &[u8]) -> bool {
    is_pdf(bytes) || is_heif(bytes) || image::guess_format(bytes).is_ok()
}

impl<'a> Pages<'a> {
    /// Opens a picture file or a PDF. On success it has at least one page.
    pub fn open(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let pages = match image::guess_format(bytes) {
            _ if is_heif(bytes) => return Err(Cause::Heic.into()),
            _ if is_pdf(bytes) => Self::Pdf(Box::new(open_pdf(bytes)?)),
            Ok(ImageFormat::Tiff) => Self::Tiff(bytes, tiff_pages::page_starts(bytes)?),
            Ok(_) => Self::One(bytes),
            Err(_) => return Err(Cause::NoPages.into()),
        };
        Limit::Pages.check(pages.count())?;
        Ok(pages)
    }

    pub fn count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Tiff(_, starts) => starts.len(),
            Self::Pdf(pdf) => pdf.pages().len(),
        }
    }

    /// Decodes or renders the page at `index`, which must be less than [`Self::count`].
    pub fn picture(&self, index: usize) -> Result<RgbaImage, FormatError> {
        let picture = match self {
            &Self::One(bytes) => match image::guess_format(bytes) {
                Ok(ImageFormat::Gif) => bitmap::decode(GifDecoder::new(Cursor::new(bytes))),
                Ok(ImageFormat::WebP) => bitmap::decode(WebPDecoder::new(Cursor::new(bytes))),
                Ok(ImageFormat::Bmp | ImageFormat::Png | ImageFormat::Jpeg) => bitmap::read(bytes),
                _ => Err(Cause::NoPages.into()),
            },
            Self::Tiff(bytes, starts) => tiff_pages::picture(bytes, starts[index]),
            Self::Pdf(pdf) => render(pdf, index),
        };
        picture.map_err(|fault| if self.count() > 1 { Cause::OnPage(index + 1, fault).into() } else { fault })
    }
}

fn open_pdf(bytes: &[u8]) -> Result<Pdf, Cause> {
    // The PDF library would silently read what it can of a file that is cut short.
    if !bytes[bytes.len().saturating_sub(TAIL_BYTES)..].windows(5).any(|window| window == b"%%EOF") {
        return Err(Cause::BrokenPdf);
    }
    check_unpacked_size(bytes)?;
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Cause::LockedPdf,
        LoadPdfError::Invalid => Cause::BrokenPdf,
    })?;
    for object in pdf.objects() {
        if let Object::Stream(stream) = object
            && let [Some(width), Some(height)] = [&b"Width"[..], b"Height"].map(|key| stream.dict().get::<u32>(key))
            && u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS
        {
            return Err(Cause::TooManyPixels(width, height));
        }
    }
    if pdf.pages().is_empty() { Err(Cause::BrokenPdf) } else { Ok(pdf) }
}

/// Checks that a PDF's streams decompress to less than the limit, since the PDF library sets no limit itself.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Cause> {
    let (mut bytes_left, mut rest) = (limits::PDF_BYTES, bytes);
    while let Some(offset) = rest.windows(6).position(|window| window == b"stream") {
        let mut stream = flate2::bufread::ZlibDecoder::new(rest[offset + 6..].trim_ascii_start());
        // A stream that is not zlib data fails at once, and counts for nothing.
        _ = io::copy(&mut (&mut stream).take(bytes_left), &mut io::sink());
        bytes_left = bytes_left
            .checked_sub(stream.total_out())
            .filter(|&bytes_left| bytes_left > 0)
            .ok_or(Cause::PdfTooLarge)?;
        rest = if stream.total_out() > 0 { stream.into_inner() } else { &rest[offset + 6..] };
    }
    Ok(())
}

fn render(pdf: &Pdf, index: usize) -> Result<RgbaImage, FormatError> {
    let page = &pdf.pages()[index];
    if page.page_stream().is_some_and(|stream| stream.len() as u64 > limits::FILE_BYTES) {
        return Err(Cause::PdfTooLarge.into());
    }
    let (width, height) = page.render_dimensions();
    let scale = (PAGE_PIXELS / (width * height)).sqrt().min(MAX_PAGE_SIDE / width.max(height));
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    if !(1.0..=MAX_PAGE_SIDE).contains(&(width.min(height) * scale)) {
        return Ok(RgbaImage::default());
    }
    let pixels =
        hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &RenderSettings::default(), &size);
    RgbaImage::from_raw(pixels.width().into(), pixels.height().into(), pixels.data_as_u8_slice().to_vec())
        .ok_or(Cause::BrokenPdf.into())
}
