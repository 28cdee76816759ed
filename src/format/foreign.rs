//! Files of kinds that Tangram does not read, named for what they are.

use infer::MatcherType;

use super::Cause;

/// Bytes at a file's start in which its kind shows.
const HEAD_BYTES: usize = 512;

/// Why the bytes cannot be read, if that is because of their kind.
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

/// Whether a zip file is a document of an office program, or a book.
pub fn is_document(bytes: &[u8]) -> bool {
    infer::get(bytes).is_some_and(|kind| matches!(kind.matcher_type(), MatcherType::Doc | MatcherType::Book))
}
