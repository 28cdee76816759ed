//! XML text in which whatever a user typed stays text.

use crate::model::{Extras, Node};

/// An indented document under construction.
pub struct XmlWriter {
    text: String,
    depth: usize,
}

impl XmlWriter {
    pub fn new() -> Self {
        Self { text: "<?xml version=\"1.0\"?>\n".to_owned(), depth: 0 }
    }

    /// An element whose children `write_children` adds. Its extras follow its own content.
    pub fn parent(
        &mut self,
        name: &str,
        attributes: &[(&str, String)],
        extras: &Extras,
        write_children: impl FnOnce(&mut Self),
    ) {
        self.start(name, attributes, extras);
        self.text.push_str(">\n");
        self.depth += 1;
        write_children(self);
        for node in &extras.children {
            self.indent();
            self.verbatim(node);
            self.text.push('\n');
        }
        self.depth -= 1;
        self.indent();
        self.text.extend(["</", name, ">\n"]);
    }

    /// An element with no children of its own.
    pub fn leaf(&mut self, name: &str, attributes: &[(&str, String)], extras: &Extras) {
        if extras.children.is_empty() {
            self.start(name, attributes, extras);
            self.text.push_str("/>\n");
        } else {
            self.parent(name, attributes, extras, |_| {});
        }
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn indent(&mut self) {
        self.text.extend(std::iter::repeat_n("  ", self.depth));
    }

    fn start(&mut self, name: &str, attributes: &[(&str, String)], extras: &Extras) {
        self.indent();
        self.text.extend(["<", name]);
        for (key, value) in attributes {
            self.attribute(key, value);
        }
        for (key, value) in &extras.attributes {
            self.attribute(key, value);
        }
    }

    fn attribute(&mut self, key: &str, value: &str) {
        self.text.extend([" ", key, "=\""]);
        self.escaped(value, true);
        self.text.push('"');
    }

    fn verbatim(&mut self, node: &Node) {
        match node {
            Node::Text(text) => self.escaped(text, false),
            Node::Comment(comment) => self.text.extend(["<!--", comment, "-->"]),
            Node::Element(element) => {
                self.text.extend(["<", &element.name]);
                for (key, value) in &element.attributes {
                    self.attribute(key, value);
                }
                if element.children.is_empty() {
                    self.text.push_str("/>");
                } else {
                    self.text.push('>');
                    element.children.iter().for_each(|child| self.verbatim(child));
                    self.text.extend(["</", &element.name, ">"]);
                }
            }
        }
    }

    fn escaped(&mut self, text: &str, in_attribute: bool) {
        for character in text.chars() {
            match character {
                '&' => self.text.push_str("&amp;"),
                '<' => self.text.push_str("&lt;"),
                '>' => self.text.push_str("&gt;"),
                '\r' => self.text.push_str("&#13;"),
                '"' if in_attribute => self.text.push_str("&quot;"),
                '\n' if in_attribute => self.text.push_str("&#10;"),
                '\t' if in_attribute => self.text.push_str("&#9;"),
                '\n' | '\t' => self.text.push(character),
                // XML has no way to write these.
                '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => self.text.push(char::REPLACEMENT_CHARACTER),
                _ => self.text.push(character),
            }
        }
    }
}

/// A number with the format's six decimals, and never a minus before zero.
pub fn decimal(value: f64) -> String {
    let text = format!("{value:.6}");
    if text == "-0.000000" { text[1..].to_owned() } else { text }
}
