//! Reads an XML element by removing the parts that a format defines. What remains are its extras, which are written
//! back unchanged.

use crate::format::error::quoted;
use crate::format::{Cause, FormatError};
use crate::model::{Element, Extras, Node, Overrides, Parameter, Requirement, Transform};

impl Element {
    /// An error with this `cause` on the element's line.
    pub(in crate::format) fn fault(&self, cause: impl Into<Cause>) -> FormatError {
        cause.into().at(self.line)
    }

    /// An error saying that the attribute `name` has the value `found`, which breaks `rule`.
    pub(in crate::format) fn refuse(&self, name: &str, rule: Requirement, found: &str) -> FormatError {
        self.fault(Cause::Value { name: name.to_owned(), element: self.name.clone(), rule, found: quoted(found) })
    }

    pub(in crate::format) fn expect_root(&self, name: &str) -> Result<(), FormatError> {
        if self.name == name {
            return Ok(());
        }
        Err(self.fault(Cause::OtherRoot(self.name.clone(), name.to_owned())))
    }

    /// The element's name without its namespace prefix.
    pub(in crate::format) fn local_name(&self) -> &str {
        self.name.rsplit(':').next().unwrap_or_default()
    }

    pub(in crate::format) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(in crate::format) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter_map(move |node| match node {
            Node::Element(child) if child.name == name => Some(child),
            _ => None,
        })
    }

    /// Removes the attribute `name` and returns its value.
    pub(in crate::format) fn take_text(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        let (_, value) = self.attributes.remove(index);
        Some(value)
    }

    /// Removes the attribute `name`, and returns its trimmed value as `parse` reads it, or `None` if it is absent.
    /// `parse` fails with the requirement that the value breaks.
    pub(in crate::format) fn take<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Requirement>,
    ) -> Result<Option<T>, FormatError> {
        let Some(text) = self.take_text(name) else { return Ok(None) };
        let fault = |rule: Requirement| self.refuse(name, rule, &text);
        parse(text.trim()).map(Some).map_err(fault)
    }

    pub(in crate::format) fn take_children(&mut self, name: &str) -> Vec<Self> {
        let taken = self.children.extract_if(.., |node| matches!(node, Node::Element(child) if child.name == name));
        taken.filter_map(|node| if let Node::Element(child) = node { Some(child) } else { None }).collect()
    }

    /// Removes and returns the child element called `name`, if there is one. A second such child is an error.
    pub(in crate::format) fn take_child(&mut self, name: &str) -> Result<Option<Self>, FormatError> {
        let mut children = self.take_children(name).into_iter();
        match (children.next(), children.next()) {
            (_, Some(second)) => Err(second.fault(Cause::Second(self.name.clone(), name.to_owned()))),
            (first, None) => Ok(first),
        }
    }

    pub(in crate::format) fn take_required_child(&mut self, name: &str) -> Result<Self, FormatError> {
        self.take_child(name)?.ok_or_else(|| self.fault(Cause::NoChild(self.name.clone(), name.to_owned())))
    }

    /// Removes the attributes that are game parameters, checks them, and stores them in `overrides`.
    pub(in crate::format) fn take_parameters(&mut self, overrides: &mut Overrides) -> Result<(), FormatError> {
        for (parameter, name) in Parameter::NAMED {
            let parse = |text: &str| {
                let could_mark_thousands = text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
                if could_mark_thousands && (parameter.is_whole() || parameter == Parameter::GameSize) {
                    return Err(Requirement::NoComma);
                }
                parameter.requirement().check(number(text)?)
            };
            overrides.numbers.extend(self.take(name, parse)?.map(|value| (parameter, value)));
        }
        overrides.transform = self.take("transform", Transform::named)?.or(overrides.transform);
        overrides.validate().map_err(|cause| self.fault(cause))?;
        // There is one kind of verifier, so its name is checked and then stays among the extras.
        match self.attributes.iter().find(|(key, _)| key == "type") {
            Some((_, kind)) if !kind.trim().eq_ignore_ascii_case("rendering-verifier") => {
                Err(self.refuse("type", Requirement::Verifier, kind))
            }
            _ => Ok(()),
        }
    }

    /// The attributes and children that have not been taken, without the white space that only indents them.
    pub(in crate::format) fn into_extras(self) -> Extras {
        let without_indentation = |node: Node| match node {
            Node::Text(text) => Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Node::Text(text.into())),
            other => Some(other),
        };
        let children = self.children.into_iter().filter_map(without_indentation).collect();
        Extras { attributes: self.attributes, children }
    }
}

/// Parses a finite number, written with a decimal point or a decimal comma.
pub fn number(text: &str) -> Result<f64, Requirement> {
    let value = text.replacen(',', ".", 1).replacen('\u{2212}', "-", 1).parse::<f64>().ok();
    value.filter(|value| value.is_finite()).ok_or(Requirement::Number)
}

pub fn yes_or_no(text: &str) -> Result<bool, Requirement> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Requirement::YesOrNo),
    }
}
