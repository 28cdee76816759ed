//! Bundles: a pack and the game in one HTML page, by itself or inside a SCORM 1.2 package.
//!
//! The game comes as a template, which `web/build` makes: a whole page, with a mark for the title and one for the pack.
//! A bundle also gets the site's file of the current language, and the fonts that the pack's own words need.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::pack::archive::{self, Archive};
use super::site_fonts::{self, LETTER_LIST};
use super::xml::escaped;
use super::{Cause, FormatError, limits, pack};
use crate::language::{Language, tr};
use crate::model::Pack;

/// The name of the template among the files of the site.
pub const TEMPLATE_NAME: &str = "bundle.template";
const TITLE_MARK: &str = "<!--title-->";
const PACK_MARK: &str = "<!--pack-->";
/// Stands where the page says what it needs, for a browser that runs no scripts.
const NEEDS_MARK: &str = "<!--needs-->";
/// The start of the comment that names the site's folder of languages and fonts.
const FOLDER_MARK_START: &str = "<!--folder ";
/// The most that the fonts for a pack's words may take, in bytes. Any further letters are left to the browser's fonts.
const MAX_FONT_BYTES: usize = 1_600_000;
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

/// Returns the file of a bundle of `pack`, in the current language and headed `title`. `site_file` reads a file of the
/// site by its path, and `stem_of` turns a title into a file name without an ending.
pub fn write(
    template: &[u8],
    site_file: impl Fn(&str) -> Option<Vec<u8>>,
    pack: &Pack,
    title: &str,
    kind: BundleKind,
    stem_of: impl Fn(&str) -> String,
) -> Result<Vec<u8>, FormatError> {
    if kind == BundleKind::Scorm && pack.members.len() > limits::SCORM_PUZZLES {
        return Err(Cause::TooManyForScorm.into());
    }
    let (start, rest) = str::from_utf8(template).unwrap_or_default().split_once(TITLE_MARK).ok_or(Cause::NoTemplate)?;
    let (middle, end) = rest.split_once(PACK_MARK).ok_or(Cause::NoTemplate)?;
    let (heading, zip) = (escaped(title), STANDARD.encode(pack::write(pack, stem_of)?));
    let scorm_mark = if kind == BundleKind::Scorm { " data-scorm" } else { "" };
    let language = Language::current();
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    let start = start.replacen(r#"lang="en""#, &format!(r#"lang="{}" dir="{direction}""#, language.tag()), 1);
    let middle = middle.replacen(NEEDS_MARK, &escaped(tr!("page-bundle-needs")), 1);
    let mut page = format!("{start}{heading}{middle}{PACK_ELEMENT_START}{scorm_mark}>{zip}</script>");
    if let Some((folder, _)) = middle.split_once(FOLDER_MARK_START).and_then(|(_, rest)| rest.split_once("-->")) {
        let files = language_and_fonts(pack, |name| site_file(&format!("{folder}/{name}"))).ok_or(Cause::NoTemplate)?;
        for (name, bytes) in files {
            page.extend([r#"<script id=""#, &name, r#"" type="text/plain">"#, &STANDARD.encode(bytes), "</script>"]);
        }
    }
    let page = (page + end).into_bytes();
    match kind {
        BundleKind::Page => Ok(page),
        BundleKind::Scorm => archive::write(&[
            (SCORM_MANIFEST.to_owned(), scorm_manifest(title).into_bytes()),
            (SCORM_PAGE.to_owned(), page),
        ]),
    }
}

/// Returns the names and contents of the site's files that a bundle of `pack` needs, or `None` if one cannot be `read`.
fn language_and_fonts(pack: &Pack, read: impl Fn(&str) -> Option<Vec<u8>>) -> Option<Vec<(String, Vec<u8>)>> {
    let (mut files, language_file) = (Vec::new(), site_fonts::language_file(Language::current()));
    if Language::current() != Language::ENGLISH {
        files.push((language_file.clone(), read(&format!("{language_file}.bin"))?));
    }
    let mut letters = letter_counts(pack);
    let list = if letters.is_empty() { String::new() } else { String::from_utf8(read(LETTER_LIST)?).ok()? };
    let in_language = site_fonts::letters_in(&list, &language_file);
    letters.retain(|&letter, _| !in_language.contains(letter));
    // All are read before one is missed, so that a browser fetches them together.
    let fonts: Vec<_> =
        fonts_by_use(&list, letters).into_iter().map(|name| (name, read(&format!("{name}.bin")))).collect();
    let (mut own_list, mut font_bytes) = (String::new(), 0);
    for (name, bytes) in fonts {
        font_bytes += bytes.as_ref()?.len();
        if font_bytes <= MAX_FONT_BYTES {
            own_list.extend([name, " ", site_fonts::letters_in(&list, name), "\n"]);
            files.push((name.to_owned(), bytes?));
        }
    }
    files.push((LETTER_LIST.to_owned(), own_list.into_bytes()));
    Some(files)
}

/// Counts each letter in the pack's own words that may need a font.
fn letter_counts(pack: &Pack) -> BTreeMap<char, usize> {
    let puzzles = pack.members.iter().map(|member| &member.puzzle);
    let texts = puzzles.flat_map(|puzzle| [&puzzle.title, &puzzle.author, &puzzle.category, &puzzle.instructions]);
    let letters = texts.chain([&pack.cover.title, &pack.cover.author]).flat_map(|text| text.chars());
    let mut counts = BTreeMap::new();
    for letter in letters.filter(|&letter| site_fonts::may_need_font(letter)) {
        *counts.entry(letter).or_default() += 1;
    }
    counts
}

/// Returns the names of the fonts in `list` that the letters need, the most used first.
fn fonts_by_use(list: &str, letter_counts: BTreeMap<char, usize>) -> Vec<&str> {
    let mut uses = BTreeMap::<&str, usize>::new();
    for (letter, count) in letter_counts {
        if let Some(name) = site_fonts::font_file(list, letter, Language::current().tag()) {
            *uses.entry(name).or_default() += count;
        }
    }
    let mut names: Vec<&str> = uses.keys().copied().collect();
    names.sort_by_key(|name| Reverse(uses[name]));
    names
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
