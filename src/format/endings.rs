//! The endings of file names that Tangram knows.

/// The endings of files that hold puzzles or drawings.
pub const PUZZLES: [&str; 7] = ["dxf", "figures", "svg", "svgz", "tan", "xml", "zip"];
/// The endings of pictures and scans.
pub const PICTURES: [&str; 11] = ["bmp", "gif", "heic", "heif", "jpeg", "jpg", "pdf", "png", "tif", "tiff", "webp"];
/// The endings of other files that Tangram writes, or that a user may mean to write.
const OTHERS: [&str; 8] = ["backup", "csv", "doc", "docx", "html", "json", "txt", "xlsx"];

pub fn all() -> impl Iterator<Item = &'static str> {
    PUZZLES.into_iter().chain(PICTURES).chain(OTHERS)
}
