//! Bundles: a pack and the game in one HTML page, by itself or inside a SCORM 1.2 package.
//!
//! The game comes as a template, which `web/build` makes: a whole page, with a mark for the title and one for the pack.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::pack::archive::{self, Archive};
use super::xml::escaped;
use super::{Cause, FormatError, limits, pack};
use crate::model::Pack;

/// The name of the template among the files of the site.
pub const TEMPLATE_NAME: &str = "bundle.template";
const TITLE_MARK: &str = "<!--title-->";
const PACK_MARK: &str = "<!--pack-->";
/// The start of the element that holds the pack's zip file, in Base64.
const PACK_ELEMENT_START: &str = r#"<script id="pack" type="text/plain""#;
const SCORM_MANIFEST: &str = "imsmanifest.xml";
const SCORM_PAGE: &str = "index.html";
/// The longest title that SCORM 1.2 allows.
const MAX_SCORM_TITLE_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BundleKind {
    Page,
    /// A package for a learning platform, such as Moodle.
    Scorm,
}

impl BundleKind {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Page => "html",
            Self::Scorm => "zip",
        }
    }
}

/// Returns the file of a bundle of `pack`. `stem_of` turns a title into a file name without an ending.
pub fn write(
    template: &[u8],
    pack: &Pack,
    kind: BundleKind,
    stem_of: impl Fn(&str) -> String,
) -> Result<Vec<u8>, FormatError> {
    if kind == BundleKind::Scorm && pack.members.len() > limits::SCORM_PUZZLES {
        return Err(Cause::TooManyForScorm.into());
    }
    let (start, rest) = str::from_utf8(template).unwrap_or_default().split_once(TITLE_MARK).ok_or(Cause::NoTemplate)?;
    let (middle, end) = rest.split_once(PACK_MARK).ok_or(Cause::NoTemplate)?;
    let (title, zip) = (escaped(&pack.cover.title), STANDARD.encode(pack::write(pack, stem_of)?));
    let scorm_mark = if kind == BundleKind::Scorm { " data-scorm" } else { "" };
    let page = format!("{start}{title}{middle}{PACK_ELEMENT_START}{scorm_mark}>{zip}</script>{end}").into_bytes();
    match kind {
        BundleKind::Page => Ok(page),
        BundleKind::Scorm => archive::write(&[
            (SCORM_MANIFEST.to_owned(), scorm_manifest(&pack.cover.title).into_bytes()),
            (SCORM_PAGE.to_owned(), page),
        ]),
    }
}

/// The identifiers within the package never change, so that a platform keeps its pupils' results when a teacher uploads
/// a corrected package.
fn scorm_manifest(title: &str) -> String {
    let checksum = crc32fast::hash(title.as_bytes());
    let title = escaped(&title.chars().take(MAX_SCORM_TITLE_CHARS).collect::<String>());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tangram-{checksum:08x}" version="1"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
          xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="pack" identifierref="game" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="{SCORM_PAGE}">
      <file href="{SCORM_PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// Returns the zip file of the pack in a bundle of either kind. The `bytes` of any other file come back as they are.
pub fn unwrapped(bytes: Vec<u8>) -> Vec<u8> {
    let pack = if archive::starts_with_file(&bytes, SCORM_MANIFEST) {
        Archive::open(&bytes).and_then(|mut zip| zip.read(SCORM_PAGE)).ok().flatten().as_deref().and_then(pack_in_page)
    } else {
        pack_in_page(&bytes)
    };
    pack.unwrap_or(bytes)
}

fn pack_in_page(page: &[u8]) -> Option<Vec<u8>> {
    let (_, element) = str::from_utf8(page.strip_prefix(b"<!doctype html>")?).ok()?.split_once(PACK_ELEMENT_START)?;
    STANDARD.decode(element.split(['>', '<']).nth(1)?).ok()
}
