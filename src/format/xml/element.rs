//! Takes what a format defines out of an element, so that what remains are its extras.

use super::FormatError;
use super::error::quoted;
use crate::model::{Element, Extras, Node, Overrides, Parameter, Transform};

impl Element {
    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at(self.line, cause)
    }

    pub(super) fn expect_root(&self, name: &str) -> Result<(), FormatError> {
        if self.name == name {
            return Ok(());
        }
        Err(self.fault(format!("the root element is <{}>, not <{name}>", self.name)))
    }

    /// Its name without a namespace's prefix.
    pub(super) fn local_name(&self) -> &str {
        self.name.rsplit(':').next().unwrap_or_default()
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter_map(move |node| match node {
            Node::Element(child) if child.name == name => Some(child),
            _ => None,
        })
    }

    pub(super) fn take_text(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        Some(self.attributes.remove(index).1)
    }

    /// The attribute as `parse` reads it once trimmed. `parse` fails with the rule that was broken.
    pub(super) fn take<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, FormatError> {
        let Some(text) = self.take_text(name) else { return Ok(None) };
        let fault = |rule: String| self.fault(format!("{name} of <{}> {rule}, not {}", self.name, quoted(&text)));
        parse(text.trim()).map(Some).map_err(fault)
    }

    pub(super) fn take_children(&mut self, name: &str) -> Vec<Self> {
        let taken = self.children.extract_if(.., |node| matches!(node, Node::Element(child) if child.name == name));
        taken.filter_map(|node| if let Node::Element(child) = node { Some(child) } else { None }).collect()
    }

    /// The child of which there may be one at most.
    pub(super) fn take_child(&mut self, name: &str) -> Result<Option<Self>, FormatError> {
        let mut children = self.take_children(name).into_iter();
        match (children.next(), children.next()) {
            (_, Some(second)) => Err(second.fault(format!("<{}> has a second <{name}>", self.name))),
            (first, None) => Ok(first),
        }
    }

    pub(super) fn take_required_child(&mut self, name: &str) -> Result<Self, FormatError> {
        self.take_child(name)?.ok_or_else(|| self.fault(format!("<{}> has no <{name}>", self.name)))
    }

    /// Moves the parameters among the attributes into `overrides`.
    pub(super) fn take_parameters(&mut self, overrides: &mut Overrides) -> Result<(), FormatError> {
        for (parameter, name) in Parameter::NAMED {
            let parse = |text: &str| {
                let could_mark_thousands = text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
                if could_mark_thousands && (parameter.whole_range().is_some() || parameter == Parameter::GameSize) {
                    return Err("must be written without a comma, which could mark thousands or decimals".into());
                }
                number(text).and_then(|value| parameter.check(value).map(|()| value))
            };
            overrides.numbers.extend(self.take(name, parse)?.map(|value| (parameter, value)));
        }
        overrides.transform = self.take("transform", Transform::named)?.or(overrides.transform);
        let distance = |parameter: Parameter| overrides.numbers.get(&parameter);
        if let (Some(min), Some(max)) = (distance(Parameter::MinDocking), distance(Parameter::MaxDocking))
            && min >= max
        {
            return Err(self.fault(format!("max-docking ({max}) must be greater than min-docking ({min})")));
        }
        // There is one kind of verifier, so its name is checked and then stays among the extras.
        match self.attributes.iter().find(|(key, _)| key == "type") {
            Some((_, kind)) if !kind.trim().eq_ignore_ascii_case("rendering-verifier") => {
                Err(self.fault(format!("type of <{}> must be rendering-verifier, not {}", self.name, quoted(kind))))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn into_extras(self) -> Extras {
        let without_indentation = |node: Node| match node {
            Node::Text(text) => Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Node::Text(text.into())),
            other => Some(other),
        };
        let children = self.children.into_iter().filter_map(without_indentation).collect();
        Extras { attributes: self.attributes, children }
    }
}

/// A finite number, with a decimal point or a decimal comma.
pub(super) fn number(text: &str) -> Result<f64, String> {
    let value = text.replacen(',', ".", 1).replacen('\u{2212}', "-", 1).parse::<f64>().ok();
    value.filter(|value| value.is_finite()).ok_or_else(|| "must be a number".to_owned())
}

pub(super) fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("must be true or false".to_owned()),
    }
}
