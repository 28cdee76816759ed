//! Text as people save it, in whatever encoding and with whatever line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::FormatError;

/// The text, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    // DOS editors end a file with Ctrl+Z, and some programs with a zero.
    let text = text.trim_end_matches(['\u{1a}', '\0']).trim_start_matches('\u{feff}');
    let line_of = |place: usize| text[..place].matches('\n').count() + 1;
    if let Some(place) = text.find('\0') {
        return Err(FormatError::at(line_of(place), "this is not a text file"));
    }
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(place) if malformed => {
            Err(FormatError::at(line_of(place), format!("the text is not valid {}", encoding.name())))
        }
        _ => Ok(text.to_owned()),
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
