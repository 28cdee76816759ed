//! An SVG's style sheets, and the cascade that decides which values apply to an element.

use std::cell::Cell;
use std::rc::Rc;

use simplecss::{AttributeOperator, PseudoClass, Selector};
use svgtypes::Paint;

use super::css;
use crate::format::limits::Limit;
use crate::format::{Cause, FormatError};
use crate::model::{Element, Node};

/// The CSS properties that are read. All others are ignored.
const PROPERTIES: [&str; 10] = [
    "fill",
    "stroke",
    "color",
    "display",
    "visibility",
    "opacity",
    "fill-opacity",
    "transform",
    "transform-origin",
    "transform-box",
];
/// The CSS functions that give a colour. Where `svgtypes` cannot evaluate one, the shape still counts as filled.
const COLOUR_FUNCTIONS: [&str; 13] =
    ["color", "color-mix", "device-cmyk", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "rgb", "rgba", "var"];
/// A stand-in paint, which makes a shape filled but gives it no particular colour.
const UNNAMED_PAINT: &str = "url(#_)";
/// The maximum number of steps that one file's style sheets may take to apply. Matching selectors can take quadratic
/// time, or worse.
const MAX_WORK: usize = 30_000_000;

/// A CSS declaration of one of the properties that are read.
#[derive(Clone, Copy)]
struct KnownDeclaration<'a> {
    /// The property's index in [`PROPERTIES`].
    property: usize,
    value: &'a str,
    is_important: bool,
}

/// The rules of all the style sheets in one SVG.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// The rules that set any of the [`PROPERTIES`], from the least specific to the most.
    rules: Vec<(Selector<'a>, Rc<[KnownDeclaration<'a>]>)>,
    selector_count: usize,
    /// The number of steps taken so far, which [`MAX_WORK`] limits.
    work: Cell<usize>,
}

/// The value that the cascade gives each of the [`PROPERTIES`] on one element. `None` means that it is not set there.
pub(super) struct Values<'a>([Option<&'a str>; 10]);

impl<'a> Values<'a> {
    pub fn get(&self, property: &str) -> Option<&'a str> {
        self.0[index_of(property)?]
    }

    pub fn is(&self, property: &str, keyword: &str) -> bool {
        self.get(property).is_some_and(|value| value.eq_ignore_ascii_case(keyword))
    }
}

fn index_of(property: &str) -> Option<usize> {
    PROPERTIES.iter().position(|name| name.eq_ignore_ascii_case(property))
}

fn declarations(block: &str) -> impl Iterator<Item = KnownDeclaration<'_>> {
    css::declarations(block).filter_map(|css::Declaration { name, value, is_important }| {
        Some(KnownDeclaration { property: index_of(name)?, value, is_important })
    })
}

/// The value of `property` after a declaration of `value`, given that it was `before`. As in CSS, a visibility or paint
/// that is not understood leaves it as it was. `None` means that it is inherited.
fn declared<'a>(property: &str, value: &'a str, before: Option<&'a str>) -> Option<&'a str> {
    let keyword = |all: &[&'static str]| all.iter().copied().find(|word| word.eq_ignore_ascii_case(value));
    match property {
        _ if keyword(&["inherit", "unset", "revert"]).is_some() => None,
        "visibility" => keyword(&["visible", "hidden", "collapse"]).or(before),
        "fill" | "stroke" => keyword(&["none", "currentColor"]).or_else(|| paint(value, before)).or(before),
        _ => Some(value),
    }
}

/// Turns a `fill` or `stroke` value into one that `svgtypes` can parse, or returns `None` if it is not a paint. A
/// colour function that cannot be evaluated falls back on its light or default argument, then on the colour `before`.
fn paint<'a>(value: &'a str, before: Option<&'a str>) -> Option<&'a str> {
    let is_known = |value: &&str| Paint::from_str(value).is_ok();
    let from_function = || {
        let (name, arguments) = css::function(value)?;
        let argument = match &*name.to_ascii_lowercase() {
            "light-dark" => arguments.first(),
            "var" => arguments.get(1),
            other if COLOUR_FUNCTIONS.contains(&other) => None,
            _ => return None,
        };
        // Programs write a widely supported colour first, as a fallback for a newer notation.
        let earlier = before.filter(|before| matches!(Paint::from_str(before), Ok(Paint::Color(_))));
        argument.copied().filter(is_known).or(earlier).or(Some(UNNAMED_PAINT))
    };
    Some(value).filter(is_known).or_else(from_function)
}

impl<'a> Sheet<'a> {
    pub fn add(&mut self, text: &'a str) -> Result<(), Cause> {
        for css::Rule { selectors, block } in css::rules(text) {
            let declarations: Rc<[KnownDeclaration<'a>]> = declarations(block).collect();
            for selector in css::split(selectors, b",") {
                self.selector_count += 1;
                Limit::Selectors.check(self.selector_count)?;
                let selector = (!declarations.is_empty()).then(|| Selector::parse(selector)).flatten();
                self.rules.extend(selector.map(|selector| (selector, Rc::clone(&declarations))));
            }
        }
        *self.work.get_mut() += self.rules.len();
        self.rules.sort_by_key(|(selector, _)| selector.specificity());
        self.check_work()
    }

    fn check_work(&self) -> Result<(), Cause> {
        if self.work.get() > MAX_WORK { Err(Cause::SheetTooCostly) } else { Ok(()) }
    }

    /// Works out the values of the last element of `lineage`, which is the path to it from the root.
    pub fn cascade(&self, lineage: &[&'a Element]) -> Result<Values<'a>, FormatError> {
        let (&element, ancestors) = (&lineage[lineage.len() - 1], &lineage[..lineage.len() - 1]);
        let rules = self
            .rules
            .iter()
            .filter(|(selector, _)| selector.matches(&SelectorTarget { element, ancestors, work: &self.work }));
        // The `transform` attribute is left out, since its syntax is not that of CSS.
        let attributes = PROPERTIES.iter().enumerate().filter(|&(_, &name)| name != "transform");
        let attributes = attributes.filter_map(|(property, name)| {
            Some(KnownDeclaration { property, value: element.attribute(name)?.trim(), is_important: false })
        });
        let inline = declarations(element.attribute("style").unwrap_or_default());
        let mut values = [(None, false); PROPERTIES.len()];
        for KnownDeclaration { property, value, is_important } in
            attributes.chain(rules.flat_map(|(_, block)| block.iter().copied())).chain(inline)
        {
            self.work.update(|work| work + 1 + value.len() / 8);
            self.check_work().map_err(|cause| element.fault(cause))?;
            let (before, was_important) = values[property];
            if is_important || !was_important {
                values[property] = (declared(PROPERTIES[property], value, before), is_important);
            }
        }
        self.check_work().map_err(|cause| element.fault(cause))?;
        Ok(Values(values.map(|(value, _)| value)))
    }
}

/// An element with its ancestors, in the form in which `simplecss` matches selectors against it.
#[derive(Clone, Copy)]
struct SelectorTarget<'a> {
    element: &'a Element,
    /// The element's ancestors, starting with the root.
    ancestors: &'a [&'a Element],
    work: &'a Cell<usize>,
}

impl SelectorTarget<'_> {
    /// Returns the element, and counts one step of work. Returns `None` once [`MAX_WORK`] is exceeded, so that no
    /// selector matches any more.
    fn element(&self) -> Option<&Element> {
        self.work.update(|work| work + 1);
        Some(self.element).filter(|_| self.work.get() <= MAX_WORK)
    }
}

impl simplecss::Element for SelectorTarget<'_> {
    fn parent_element(&self) -> Option<Self> {
        let (&element, ancestors) = self.element().and(self.ancestors.split_last())?;
        Some(Self { element, ancestors, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let siblings = self
            .ancestors
            .last()?
            .children
            .iter()
            .filter_map(|node| if let Node::Element(sibling) = node { Some(sibling) } else { None });
        let is_before = |sibling: &&Element| self.element().is_some_and(|element| !std::ptr::eq(*sibling, element));
        Some(Self { element: siblings.take_while(is_before).last()?, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.element().is_some_and(|element| element.local_name() == name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.element().and_then(|element| element.attribute(name)).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
