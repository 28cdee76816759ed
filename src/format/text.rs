//! Text as people save it, in whatever encoding and with whatever line ends.
//!
//! `encoding_rs` or the browser decodes. No crate chooses the encoding as files need: by the mark, by UTF-16 without one, and by
//! an XML declaration that is believed only where the bytes are not UTF-8.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, FormatError};

/// The text, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, malformed) = convert(&bytes[mark..], encoding);
    let text = trimmed(if text.contains('\r') { with_line_feeds(text.into_owned()).into() } else { text });
    let line_of = |place: usize| line_ends(&text.as_bytes()[..place]) + 1;
    if let Some(place) = text.find('\0') {
        return Err(Cause::NoText.at(line_of(place)));
    }
    match malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(place) => Err(Cause::Encoding(encoding.name()).at(line_of(place))),
        None => Ok(text),
    }
}

/// The text, and whether some bytes were malformed.
#[cfg(not(target_family = "wasm"))]
fn convert<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> (Cow<'a, str>, bool) {
    encoding.decode_without_bom_handling(bytes)
}

/// A browser follows the same standard, and using its decoder keeps the tables of East Asian encodings out of the page.
#[cfg(target_family = "wasm")]
fn convert<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> (Cow<'a, str>, bool) {
    use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor, catch)]
        fn new(label: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;
        #[wasm_bindgen(method, catch)]
        fn decode(decoder: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
    }

    if let Some(text) = std::str::from_utf8(bytes).ok().filter(|_| encoding == UTF_8) {
        return (text.into(), false);
    }
    let run = |options: &str| TextDecoder::new(encoding.name(), &js_sys::JSON::parse(options)?)?.decode(bytes);
    match run(r#"{"fatal": true}"#) {
        Ok(text) => (text.into(), false),
        Err(_) => (run("{}").unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into()).into(), true),
    }
}

pub fn line_ends(text: &[u8]) -> usize {
    text.iter().map(|&byte| usize::from(byte == b'\n')).sum()
}

/// In place, since the text may be three times as large as the largest file.
fn with_line_feeds(text: String) -> String {
    let (mut bytes, mut was_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let is_second = std::mem::replace(&mut was_return, *byte == b'\r') && *byte == b'\n';
        *byte = if was_return { b'\n' } else { *byte };
        !is_second
    });
    String::from_utf8(bytes).unwrap_or_default()
}

/// DOS editors end a file with Ctrl+Z, and some programs with a zero.
fn trimmed(text: Cow<'_, str>) -> Cow<'_, str> {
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

/// Bytes that are valid UTF-8 hardly ever mean anything else, whatever the declaration says.
fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared(bytes).filter(|encoding| encoding.output_encoding() != UTF_8).unwrap_or(WINDOWS_1252),
    }
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let (declaration, _) = head.split_once("?>")?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}
