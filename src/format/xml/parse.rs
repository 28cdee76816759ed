//! XML to a tree of elements, within the limits. Nothing that a file refers to is opened.

use std::collections::HashMap;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::quoted;
use super::{FormatError, limits, text};
use crate::model::{Element, Node};

/// Elements of which one parent may have only so many, so that a huge file is refused early.
const COUNTED: [(&str, &str, usize, &str); 2] = [
    ("entity-list", "entity", limits::PIECES, "pieces in a puzzle"),
    ("polygon", "point", limits::PIECE_CORNERS, "corners in a piece"),
];
const MOST_ATTRIBUTES: usize = 1000;
/// Bytes. A longer text is read through once for its faults, since its tree may be 30 times as large.
const LONG: usize = 2 << 20;

/// The root element. Comments outside it become its first and last children.
pub fn parse(bytes: &[u8]) -> Result<Element, FormatError> {
    parse_text(&text::decode(bytes)?)
}

/// The same, of what [`text::decode`] gives.
pub fn parse_text(text: &str) -> Result<Element, FormatError> {
    if text.len() > LONG {
        grow(Tree { is_trial: true, ..Tree::default() }, text)?;
    }
    grow(Tree::default(), text)
}

fn grow(mut tree: Tree, text: &str) -> Result<Element, FormatError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut counted) = (1, 0);
    loop {
        let start = reader.buffer_position() as usize;
        line += text::line_ends(&text.as_bytes()[counted..start]);
        counted = start;
        let step = match reader.read_event() {
            Ok(Event::Eof) => return tree.finish(line),
            Ok(event) => tree.take(event, line),
            Err(error) => Err(format!("not well-formed XML: {error}")),
        };
        step.map_err(|cause| FormatError::at(line, cause))?;
    }
}

#[derive(Default)]
struct Tree {
    /// The elements not yet closed, each with the number of its counted children.
    open: Vec<(Element, usize)>,
    root: Option<Element>,
    leading: Vec<Node>,
    entities: HashMap<String, String>,
    expanded_bytes: usize,
    nodes: usize,
    /// Whether a run of text is under way, which more text goes on with.
    is_in_text: bool,
    /// Whether it only checks and counts, and keeps no attributes or children.
    is_trial: bool,
}

impl Tree {
    fn take(&mut self, event: Event<'_>, line: usize) -> Result<(), String> {
        self.is_in_text &= !matches!(event, Event::Start(_) | Event::End(_) | Event::Comment(_));
        match event {
            Event::Start(start) => self.start(&start, line),
            Event::End(_) => {
                match (self.open.pop(), self.open.last_mut()) {
                    (_, Some(_)) if self.is_trial => {}
                    (Some((mut element, _)), Some((parent, _))) => {
                        element.children.shrink_to_fit();
                        parent.children.push(Node::Element(element));
                    }
                    (closed, _) => self.root = closed.map(|(element, _)| element),
                }
                Ok(())
            }
            Event::Text(text) => self.text(&text),
            Event::CData(text) => self.text(&text),
            Event::GeneralRef(reference) => self.resolve(&reference).and_then(|text| self.text(&text)),
            Event::Comment(_) if self.is_trial => self.count(1),
            Event::Comment(comment) => {
                let parent = self.open.last_mut().map(|(element, _)| element).or(self.root.as_mut());
                parent
                    .map_or(&mut self.leading, |parent| &mut parent.children)
                    .push(Node::Comment(comment.to_string()));
                self.count(1)
            }
            Event::DocType(declarations) => {
                self.entities = declared_entities(&declarations);
                Ok(())
            }
            Event::Empty(_) | Event::Decl(_) | Event::PI(_) | Event::Eof => Ok(()),
        }
    }

    fn start(&mut self, start: &BytesStart<'_>, line: usize) -> Result<(), String> {
        let name = checked_name(start.name().0)?.to_owned();
        if self.root.is_some() {
            return Err(format!("<{name}> comes after the end of the root element"));
        }
        if self.open.len() >= limits::NESTING {
            return Err(format!("elements are nested more than {} deep", limits::NESTING));
        }
        if let Some((parent, count)) = self.open.last_mut()
            && let Some((.., most, what)) = COUNTED.iter().find(|rule| (rule.0, rule.1) == (&parent.name, &name))
        {
            *count += 1;
            if *count > *most {
                return Err(format!("more than {most} {what}"));
            }
        }
        let (mut attributes, mut count) = (Vec::new(), 0);
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|error| format!("a broken attribute in <{name}>: {error}"))?;
            let key = checked_name(attribute.key.0)?;
            let resolve = |entity: &str| expand(&self.entities, &mut self.expanded_bytes, entity);
            match attribute.normalized_value_with(XmlVersion::Implicit1_0, 4, resolve) {
                Ok(_) if self.is_trial => {}
                Ok(value) => attributes.push((key.to_owned(), value.into_owned())),
                Err(error) => return Err(self.entity_fault(format!("the value of {key} is not valid XML: {error}"))),
            }
            count += 1;
            if count > MOST_ATTRIBUTES {
                return Err(format!("more than {MOST_ATTRIBUTES} attributes in <{name}>"));
            }
        }
        attributes.shrink_to_fit();
        self.count(1 + count)?;
        self.open.push((Element { name, attributes, children: std::mem::take(&mut self.leading), line }, 0));
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), String> {
        let is_blank = text.trim().is_empty();
        let Some((parent, _)) = self.open.last_mut() else {
            let stray = || format!("this is not XML: {} stands outside any element", quoted(text.trim()));
            return if is_blank { Ok(()) } else { Err(stray()) };
        };
        match parent.children.last_mut() {
            _ if self.is_trial => {}
            Some(Node::Text(before)) => before.push_str(text),
            _ => parent.children.push(Node::Text(text.to_owned())),
        }
        let is_new = !std::mem::replace(&mut self.is_in_text, true);
        self.count(usize::from(is_new && !is_blank))
    }

    fn resolve(&mut self, reference: &BytesRef<'_>) -> Result<String, String> {
        if let Some(character) = reference.resolve_char_ref().map_err(|error| error.to_string())? {
            return Ok(character.to_string());
        }
        let text = expand(&self.entities, &mut self.expanded_bytes, reference).map(str::to_owned);
        text.ok_or_else(|| self.entity_fault(format!("the entity {} is not known", quoted(reference))))
    }

    fn entity_fault(&self, otherwise: String) -> String {
        if self.expanded_bytes > limits::ENTITY_BYTES { "entities expand to more than 1 MiB".into() } else { otherwise }
    }

    fn count(&mut self, nodes: usize) -> Result<(), String> {
        self.nodes += nodes;
        if self.nodes > limits::XML_NODES {
            return Err(format!("more than {} elements and attributes", limits::XML_NODES));
        }
        Ok(())
    }

    fn finish(self, line: usize) -> Result<Element, FormatError> {
        if let Some((Element { name, line: start, .. }, _)) = self.open.last() {
            return Err(FormatError::at(line, format!("the file ends before <{name}> from line {start} is closed")));
        }
        self.root.ok_or_else(|| FormatError::at(line, "the file is empty: it has no XML element"))
    }
}

fn checked_name(name: &str) -> Result<&str, String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-.:".contains(c) || !c.is_ascii();
    if name.is_empty() || name.len() > 1000 || !name.chars().all(is_allowed) {
        return Err(format!("not well-formed XML: {} is not a name", quoted(name)));
    }
    Ok(name)
}

fn expand<'a>(entities: &'a HashMap<String, String>, expanded_bytes: &mut usize, name: &str) -> Option<&'a str> {
    resolve_predefined_entity(name).or_else(|| {
        let text = entities.get(name)?;
        *expanded_bytes += text.len() + 1;
        (*expanded_bytes <= limits::ENTITY_BYTES).then_some(text.as_str())
    })
}

/// The entities whose text a DOCTYPE gives in place. Those that name a file are left out.
fn declared_entities(doctype: &str) -> HashMap<String, String> {
    let entity = |declaration: &str| {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|c| ['"', '\''].contains(c))?;
        Some((name.to_owned(), rest[1..].split_once(quote)?.0.to_owned()))
    };
    doctype.split("<!ENTITY").skip(1).take(MOST_ATTRIBUTES).filter_map(entity).collect()
}
