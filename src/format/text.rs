//! Decodes text files, whatever their encoding and their line ends.

use std::borrow::Cow;

use super::{Cause, FormatError};

/// Decodes `bytes` to text in which every line ends in `\n`. A byte-order mark decides the encoding; without one, the
/// encoding is guessed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (text, encoding, is_malformed) = converted(bytes);
    let text = without_file_marks(if text.contains('\r') { with_line_feeds(text.into_owned()).into() } else { text });
    let line_of = |offset: usize| count_line_ends(&text.as_bytes()[..offset]) + 1;
    if let Some(offset) = text.find('\0') {
        return Err(Cause::NoText.at(line_of(offset)));
    }
    match is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(offset) => Err(Cause::Encoding(encoding.to_owned()).at(line_of(offset))),
        None => Ok(text),
    }
}

/// Returns the text of `bytes`, the name of their encoding, and whether any were malformed. Valid UTF-8 is checked for
/// first, since the detector takes fifty times as long to recognise it.
#[cfg(not(page_program))]
fn converted(bytes: &[u8]) -> (Cow<'_, str>, &'static str, bool) {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    /// The number of bytes from which an encoding is guessed. `chardetng` reads only 5 MB a second, and needs no more.
    const SAMPLE_BYTES: usize = 1 << 16;

    let guess = |error: std::str::Utf8Error| {
        let rest = &bytes[error.valid_up_to().saturating_sub(SAMPLE_BYTES / 2)..];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() <= SAMPLE_BYTES);
        detector.guess(None, Utf8Detection::Deny)
    };
    let (text, encoding, is_malformed) = str::from_utf8(bytes).map_or_else(guess, |_| encoding_rs::UTF_8).decode(bytes);
    (text, encoding.name(), is_malformed)
}

/// Returns the text of `bytes` as the browser decodes it, which keeps 140 KB of tables out of a first visit. Whatever
/// is imported is saved as UTF-8, so only a hand-written file from a backup or a server is anything else.
#[cfg(page_program)]
fn converted(bytes: &[u8]) -> (Cow<'_, str>, &'static str, bool) {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = tangramDecode)]
        fn decode_in_browser(bytes: &[u8]) -> String;
    }

    (str::from_utf8(bytes).map_or_else(|_| decode_in_browser(bytes).into(), Cow::Borrowed), "text", false)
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
