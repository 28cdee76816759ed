//! The address of a site that has the game.

use quick_xml::escape::escape;
use serde::{Deserialize, Serialize};

use super::link::Link;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site(String);

impl Site {
    /// Parses an address as people type or paste it: `https://` may be missing, and anything from `#` on is dropped.
    /// Returns `None` if `text` is no web address.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().split('#').next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let is_web = ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(scheme));
        let has_host = rest.starts_with(|first: char| first.is_alphanumeric() || first == '[');
        let end = if rest.contains('/') { "" } else { "/" };
        (is_web && has_host && !rest.contains(char::is_whitespace)).then(|| Self(format!("{scheme}://{rest}{end}")))
    }

    /// Returns the site of the first link in `text`, such as a pasted message.
    pub fn find(text: &str) -> Option<Self> {
        text.split_whitespace().filter(|word| word.contains('#')).find_map(|word| {
            let (scheme, _) = word.split_once("://")?;
            Self::read(&word[scheme.to_ascii_lowercase().rfind("http")?..])
        })
    }

    /// Returns the address as that of a folder, without a query or `index.html`. The site's server is found there.
    pub fn folder(&self) -> Self {
        let address = self.0.split('?').next().unwrap_or_default();
        match address.rsplit_once('/') {
            Some((folder, last)) if last.is_empty() || last == "index.html" => Self(format!("{folder}/")),
            _ => Self(format!("{address}/")),
        }
    }

    /// Whether the site has a loopback address, which only this computer can reach.
    pub fn is_local(&self) -> bool {
        ["://127.", "://localhost:", "://localhost/", "://[::1]"].iter().any(|local| self.0.contains(local))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn address_of(&self, link: &Link) -> String {
        format!("{}#{link}", self.0)
    }

    /// Returns the HTML that shows `link` within another web page, under `title`.
    pub fn iframe(&self, link: &Link, title: &str) -> String {
        let [address, title] = [&self.address_of(link), title].map(|text| escape(text).into_owned());
        format!(r#"<iframe src="{address}" title="{title}" width="100%" height="640" style="border: 0"></iframe>"#)
    }
}
