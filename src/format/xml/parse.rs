//! Parses XML into a tree of elements, within the limits on its size. Nothing that a file refers to is opened.

use std::collections::HashMap;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::format::error::quoted;
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError, text};
use crate::model::{Element, Node};

/// Limits on how many children of one name an element may have, as the parent's name, the child's name and the limit.
/// They let a huge file be refused early.
const CHILD_LIMITS: [(&str, &str, Limit); 2] =
    [("entity-list", "entity", Limit::Pieces), ("polygon", "point", Limit::PieceCorners)];
/// The maximum number of attributes of one element.
const MAX_ATTRIBUTES: usize = 1000;
const MAX_NAME_BYTES: usize = 1000;
/// The maximum number of entity declarations that are read from a DOCTYPE.
const MAX_ENTITIES: usize = 1000;
/// The maximum depth to which entities in an attribute's value may refer to other entities.
const MAX_ENTITY_DEPTH: usize = 4;
/// The size, in bytes, above which XML is checked in a dry run before its tree is built. The tree may be 30 times as
/// large as the text.
const MAX_SINGLE_PASS_BYTES: usize = 2 << 20;

/// Decodes and parses an XML file, and returns its root element. Comments before and after the root become its first
/// and last children.
pub fn parse(bytes: &[u8]) -> Result<Element, FormatError> {
    parse_text(&text::decode(bytes)?)
}

/// Parses XML that [`text::decode`] has already decoded, and returns its root element.
pub fn parse_text(text: &str) -> Result<Element, FormatError> {
    if text.len() > MAX_SINGLE_PASS_BYTES {
        build(TreeBuilder { is_dry_run: true, ..TreeBuilder::default() }, text)?;
    }
    build(TreeBuilder::default(), text)
}

fn build(mut tree: TreeBuilder, text: &str) -> Result<Element, FormatError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut counted_bytes) = (1, 0);
    loop {
        let start = reader.buffer_position() as usize;
        line += text::count_line_ends(&text.as_bytes()[counted_bytes..start]);
        counted_bytes = start;
        let step = match reader.read_event() {
            Ok(Event::Eof) => return tree.finish(line),
            Ok(event) => tree.handle(event, line),
            Err(error) => Err(Cause::Malformed(error.to_string())),
        };
        step.map_err(|cause| cause.at(line))?;
    }
}

#[derive(Default)]
struct TreeBuilder {
    /// The elements not yet closed, outermost first, each with the number of its children that [`CHILD_LIMITS`] counts.
    open: Vec<(Element, usize)>,
    root: Option<Element>,
    /// The comments that have come before the root element.
    leading_comments: Vec<Node>,
    entities: HashMap<String, String>,
    /// The total size of the text to which declared entities have expanded so far.
    expanded_bytes: usize,
    node_count: usize,
    /// Whether the last node was text, so that further text continues it and is not counted as a new node.
    is_in_text: bool,
    /// Whether the builder only checks the XML and counts its nodes, keeping no attributes or children.
    is_dry_run: bool,
}

impl TreeBuilder {
    fn handle(&mut self, event: Event<'_>, line: usize) -> Result<(), Cause> {
        self.is_in_text &= !matches!(event, Event::Start(_) | Event::End(_) | Event::Comment(_));
        match event {
            Event::Start(start) => self.start(&start, line),
            Event::End(_) => {
                match (self.open.pop(), self.open.last_mut()) {
                    (_, Some(_)) if self.is_dry_run => {}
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
            Event::Comment(_) if self.is_dry_run => self.count(1),
            Event::Comment(comment) => {
                let parent = self.open.last_mut().map(|(element, _)| element).or(self.root.as_mut());
                parent
                    .map_or(&mut self.leading_comments, |parent| &mut parent.children)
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

    fn start(&mut self, start: &BytesStart<'_>, line: usize) -> Result<(), Cause> {
        let name = checked_name(start.name().0)?.to_owned();
        if self.root.is_some() {
            return Err(Cause::AfterRoot(name));
        }
        if self.open.len() >= limits::NESTING {
            return Err(Cause::TooDeep);
        }
        if let Some((parent, count)) = self.open.last_mut()
            && let Some((.., limit)) =
                CHILD_LIMITS.iter().find(|&&(outer, inner, _)| outer == parent.name && inner == name)
        {
            *count += 1;
            limit.check(*count)?;
        }
        let (mut attributes, mut count) = (Vec::new(), 0);
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|error| Cause::BrokenAttribute(name.clone(), error.to_string()))?;
            let key = checked_name(attribute.key.0)?;
            let resolve = |entity: &str| expand(&self.entities, &mut self.expanded_bytes, entity);
            match attribute.normalized_value_with(XmlVersion::Implicit1_0, MAX_ENTITY_DEPTH, resolve) {
                Ok(_) if self.is_dry_run => {}
                Ok(value) => attributes.push((key.to_owned(), value.into_owned())),
                Err(error) => return Err(self.entity_fault(Cause::BrokenValue(key.to_owned(), error.to_string()))),
            }
            count += 1;
            if count > MAX_ATTRIBUTES {
                return Err(Cause::TooManyAttributes(MAX_ATTRIBUTES, name));
            }
        }
        attributes.shrink_to_fit();
        self.count(1 + count)?;
        self.open.push((Element { name, attributes, children: std::mem::take(&mut self.leading_comments), line }, 0));
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Cause> {
        let is_blank = text.trim().is_empty();
        let Some((parent, _)) = self.open.last_mut() else {
            let stray = || Cause::StrayText(quoted(text.trim()));
            return if is_blank { Ok(()) } else { Err(stray()) };
        };
        match parent.children.last_mut() {
            _ if self.is_dry_run => {}
            Some(Node::Text(before)) => before.push_str(text),
            _ => parent.children.push(Node::Text(text.to_owned())),
        }
        let is_new = !std::mem::replace(&mut self.is_in_text, true);
        self.count(usize::from(is_new && !is_blank))
    }

    fn resolve(&mut self, reference: &BytesRef<'_>) -> Result<String, Cause> {
        if let Some(character) = reference.resolve_char_ref().map_err(|error| Cause::Malformed(error.to_string()))? {
            return Ok(character.to_string());
        }
        let text = expand(&self.entities, &mut self.expanded_bytes, reference).map(str::to_owned);
        text.ok_or_else(|| self.entity_fault(Cause::UnknownEntity(quoted(reference))))
    }

    /// The cause for an entity that could not be expanded: that entities have exceeded their limit, or else
    /// `otherwise`.
    fn entity_fault(&self, otherwise: Cause) -> Cause {
        if self.expanded_bytes > limits::ENTITY_BYTES { Cause::EntitiesTooLarge } else { otherwise }
    }

    fn count(&mut self, node_count: usize) -> Result<(), Cause> {
        self.node_count += node_count;
        Limit::Nodes.check(self.node_count)
    }

    fn finish(self, line: usize) -> Result<Element, FormatError> {
        if let Some((Element { name, line: start, .. }, _)) = self.open.last() {
            return Err(Cause::Unclosed(name.clone(), *start).at(line));
        }
        self.root.ok_or_else(|| Cause::NoElement.at(line))
    }
}

fn checked_name(name: &str) -> Result<&str, Cause> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-.:".contains(c) || !c.is_ascii();
    if name.is_empty() || name.len() > MAX_NAME_BYTES || !name.chars().all(is_allowed) {
        return Err(Cause::NoName(quoted(name)));
    }
    Ok(name)
}

/// Returns the text of the entity `name`, and adds a declared entity's size to `expanded_bytes`. Returns `None` if the
/// entity is unknown or the limit is exceeded.
fn expand<'a>(entities: &'a HashMap<String, String>, expanded_bytes: &mut usize, name: &str) -> Option<&'a str> {
    resolve_predefined_entity(name).or_else(|| {
        let text = entities.get(name)?;
        *expanded_bytes += text.len() + 1;
        (*expanded_bytes <= limits::ENTITY_BYTES).then_some(text.as_str())
    })
}

/// The text of each entity that `doctype` declares, by name. External entities, which name a file, are left out.
fn declared_entities(doctype: &str) -> HashMap<String, String> {
    let entity = |declaration: &str| {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|c| ['"', '\''].contains(c))?;
        Some((name.to_owned(), rest[1..].split_once(quote)?.0.to_owned()))
    };
    doctype.split("<!ENTITY").skip(1).take(MAX_ENTITIES).filter_map(entity).collect()
}
