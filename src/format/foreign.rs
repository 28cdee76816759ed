//! Recognises kinds of file that Tangram does not read, so that an error can name the kind.

use infer::MatcherType;

use super::Cause;

/// The number of bytes at a file's start that are searched for signs of its kind.
const HEAD_BYTES: usize = 512;

/// Returns a cause that names the kind of file in `bytes`, if it is recognised as one that Tangram cannot read.
pub fn kind_of(bytes: &[u8]) -> Option<Cause> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let has = |mark: &[u8]| head.windows(mark.len()).any(|window| window == mark);
    let text = String::from_utf8_lossy(head);
    match infer::get(bytes).filter(|kind| kind.extension() != "xml") {
        _ if has(b"Binary DXF") || head.starts_with(b"AC10") => Some(Cause::BinaryCad),
        Some(kind) => Some(Cause::OtherKind(kind.extension().to_uppercase())),
        None if has(b"IHDR") => Some(Cause::DamagedStart("PNG".to_owned())),
        None if has(b"JFIF\0") || has(b"Exif\0") => Some(Cause::DamagedStart("JPEG".to_owned())),
        None => serde_json::from_slice::<serde::de::IgnoredAny>(bytes)
            .ok()
            .filter(|_| text.trim_start().starts_with(['{', '[']))
            .map(|_| Cause::OtherKind("JSON".to_owned())),
    }
}

/// Whether `bytes` are an office document or an e-book, many of which are zip files as packs are.
pub fn is_document(bytes: &[u8]) -> bool {
    infer::get(bytes).is_some_and(|kind| matches!(kind.matcher_type(), MatcherType::Doc | MatcherType::Book))
}
