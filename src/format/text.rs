//! Decodes text files, whatever their encoding and their line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Cause, FormatError};

/// The number of bytes from which an encoding is guessed. `chardetng` reads only 5 MB a second, and needs no more.
const SAMPLE_BYTES: usize = 1 << 16;

/// Decodes `bytes` to text in which every line ends in `\n`. A byte-order mark decides the encoding; without one, the
/// encoding is guessed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (text, encoding, is_malformed) = encoding_of(bytes).decode(bytes);
    let text = without_file_marks(if text.contains('\r') { with_line_feeds(text.into_owned()).into() } else { text });
    let line_of = |offset: usize| count_line_ends(&text.as_bytes()[..offset]) + 1;
    if let Some(offset) = text.find('\0') {
        return Err(Cause::NoText.at(line_of(offset)));
    }
    match is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(offset) => Err(Cause::Encoding(encoding.name().to_owned()).at(line_of(offset))),
        None => Ok(text),
    }
}

/// Guesses the encoding of `bytes`. Valid UTF-8 is checked for first, since the detector takes fifty times as long to
/// recognise it.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let Err(error) = std::str::from_utf8(bytes) else { return UTF_8 };
    let rest = &bytes[error.valid_up_to().saturating_sub(SAMPLE_BYTES / 2)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() <= SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

pub fn count_line_ends(text: &[u8]) -> usize {
    text.iter().map(|&byte| usize::from(byte == b'\n')).sum()
}

/// Replaces each `\r\n` or lone `\r` with `\n`. The work is done in place, since decoded text may be three times as
/// large as the largest file.
fn with_line_feeds(text: String) -> String {
    let (mut bytes, mut was_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let is_end_of_crlf = std::mem::replace(&mut was_return, *byte == b'\r') && *byte == b'\n';
        *byte = if was_return { b'\n' } else { *byte };
        !is_end_of_crlf
    });
    String::from_utf8(bytes).unwrap_or_default()
}

/// Removes byte-order marks from the start of `text`, and from its end the Ctrl+Z or zero that some programs add.
fn without_file_marks(text: Cow<'_, str>) -> Cow<'_, str> {
    let end = text.trim_end_matches(['\u{1a}', '\0']).len();
    let start = end - text[..end].trim_start_matches('\u{feff}').len();
    match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[start..end]),
        Cow::Owned(mut text) => {
            text.truncate(end);
            text.drain(..start);
            Cow::Owned(text)
        }
    }
}
