//! Writes XML, escaping all text so that nothing that a user typed can become markup.

use quick_xml::Writer;
use quick_xml::escape::partial_escape;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesComment, BytesDecl, BytesEnd, BytesStart, BytesText, Event};
use quick_xml::name::QName;

use crate::model::{Element, Extras, Node};

/// An indented XML document that is being written.
pub struct XmlWriter(Writer<Vec<u8>>);

impl Default for XmlWriter {
    fn default() -> Self {
        Self::new()
    }
}

impl XmlWriter {
    pub fn new() -> Self {
        let mut writer = Self(Writer::new_with_indent(Vec::new(), ' ', 2));
        writer.put(Event::Decl(BytesDecl::new("1.0", None, None)));
        writer
    }

    /// Writes an element whose children `write_children` adds. Its `extras` come after its other attributes and
    /// children.
    pub fn parent(
        &mut self,
        name: &str,
        attributes: &[(&str, String)],
        extras: &Extras,
        write_children: impl FnOnce(&mut Self),
    ) {
        self.put(Event::Start(start(name, attributes, &extras.attributes)));
        write_children(self);
        for node in &extras.children {
            let _ = self.0.write_indent();
            // Unknown elements are not indented inside, since their white space may matter.
            let mut plain = Self(Writer::new(std::mem::take(self.0.get_mut())));
            plain.verbatim(node);
            *self.0.get_mut() = plain.0.into_inner();
        }
        self.put(Event::End(BytesEnd::new(name)));
    }

    /// Writes an element that has no children, apart from any in its `extras`.
    pub fn leaf(&mut self, name: &str, attributes: &[(&str, String)], extras: &Extras) {
        if extras.children.is_empty() {
            self.put(Event::Empty(start(name, attributes, &extras.attributes)));
        } else {
            self.parent(name, attributes, extras, |_| {});
        }
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0.into_inner()).unwrap_or_default() + "\n"
    }

    /// Writes `event`. The result is ignored, since writing to memory cannot fail.
    fn put(&mut self, event: Event<'_>) {
        let _ = self.0.write_event(event);
    }

    /// Writes `node` and its descendants as they were read, with no indentation added.
    fn verbatim(&mut self, node: &Node) {
        match node {
            Node::Text(text) => self.put(Event::Text(BytesText::from_escaped(escaped(text)))),
            // The library refuses only a comment that contains its end mark, and one that was parsed cannot.
            Node::Comment(comment) => {
                if let Ok(comment) = BytesComment::new(comment) {
                    self.put(Event::Comment(comment));
                }
            }
            Node::Element(Element { name, attributes, children, .. }) => {
                let start = start(name, &[], attributes);
                if children.is_empty() {
                    return self.put(Event::Empty(start));
                }
                self.put(Event::Start(start));
                for child in children {
                    self.verbatim(child);
                }
                self.put(Event::End(BytesEnd::new(name)));
            }
        }
    }
}

/// The start tag of an element, with the attributes that the format defines and then the `extra` ones.
fn start<'a>(name: &'a str, known: &[(&str, String)], extra: &[(String, String)]) -> BytesStart<'a> {
    let all = known.iter().map(|(key, value)| (*key, value)).chain(extra.iter().map(|(key, value)| (&**key, value)));
    // The library's own escaping would also change every apostrophe.
    let value = |text: &str| escaped(text).replace('"', "&quot;").replace('\n', "&#10;").replace('\t', "&#9;");
    BytesStart::new(name)
        .with_attributes(all.map(|(key, text)| Attribute { key: QName(key), value: value(text).into() }))
}

/// Escapes `text` for XML, and replaces the characters that XML forbids with U+FFFD.
pub fn escaped(text: &str) -> String {
    let is_forbidden =
        |c: char| matches!(c, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}') && !matches!(c, '\t' | '\n' | '\r');
    partial_escape(text).replace(is_forbidden, "\u{fffd}")
}

/// Formats `value` with the six decimals that puzzle files have. Zero never gets a minus sign.
pub fn decimal(value: f64) -> String {
    let text = format!("{value:.6}");
    if text == "-0.000000" { text[1..].to_owned() } else { text }
}
