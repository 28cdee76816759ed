//! The style sheets of a drawing, and the values that win on an element.

use std::cell::Cell;

use simplecss::{AttributeOperator, PseudoClass, Rule, StyleSheet};

use crate::format::limits::Limit;
use crate::format::{Cause, FormatError};
use crate::model::Element;

const PROPERTIES: [&str; 6] = ["fill", "color", "display", "visibility", "opacity", "fill-opacity"];
/// Steps that the sheets of one file may take. Parsing and matching can both be quadratic, or worse.
const MOST_WORK: usize = 30_000_000;

#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// Those that set one of the properties, the weakest first.
    rules: Vec<Rule<'a>>,
    selectors: usize,
    work: Cell<usize>,
}

/// For each property.
pub(super) struct Values<'a>([Option<&'a str>; 6]);

impl<'a> Values<'a> {
    pub fn get(&self, property: &str) -> Option<&'a str> {
        self.0[place_of(property)?]
    }
}

fn place_of(property: &str) -> Option<usize> {
    PROPERTIES.iter().position(|own| own.eq_ignore_ascii_case(property.trim()))
}

impl<'a> Sheet<'a> {
    pub fn add(&mut self, css: &'a str) -> Result<(), Cause> {
        for (selectors, block) in css.split('}').filter_map(|rule| rule.split_once('{')) {
            let count = selectors.split(',').count();
            self.selectors += count;
            *self.work.get_mut() += count * (10 * block.split(';').count() + css.len() / 400) + self.rules.len();
        }
        Limit::Selectors.check(self.selectors).and(self.check_work())?;
        let matters = |rule: &Rule<'_>| rule.declarations.iter().any(|own| place_of(own.name).is_some());
        self.rules.extend(StyleSheet::parse(css).rules.into_iter().filter(matters));
        self.rules.sort_by_key(|rule| rule.selector.specificity());
        Ok(())
    }

    fn check_work(&self) -> Result<(), Cause> {
        if self.work.get() > MOST_WORK { Err(Cause::SheetTooCostly) } else { Ok(()) }
    }

    /// For the last of the elements, which lies in those before it.
    pub fn cascade(&self, lineage: &[&'a Element]) -> Result<Values<'a>, FormatError> {
        let element = lineage[lineage.len() - 1];
        let rules = self.rules.iter().filter(|rule| rule.selector.matches(&Lineage(lineage, &self.work)));
        let declared = rules.flat_map(|rule| &rule.declarations).map(|own| (own.name, own.value, own.important));
        // The library's parser would stop at the first value that it does not know.
        let inline = element.attribute("style").unwrap_or_default().split(';').filter_map(|own| own.split_once(':'));
        let inline =
            inline.map(|(name, value)| (name, value.trim().trim_end_matches("!important"), value.contains('!')));
        let mut values = PROPERTIES.map(|name| (element.attribute(name), false));
        for (name, value, is_important) in declared.chain(inline) {
            self.work.update(|work| work + 1);
            if let Some(place) = place_of(name).filter(|&place| is_important || !values[place].1) {
                values[place] = (Some(value), is_important);
            }
        }
        self.check_work().map_err(|cause| element.fault(cause))?;
        Ok(Values(values.map(|(value, _)| value.map(str::trim))))
    }
}

/// An element after all that it lies in, and the work so far.
struct Lineage<'a>(&'a [&'a Element], &'a Cell<usize>);

impl Lineage<'_> {
    /// None once the work is used up, so that nothing matches any more.
    fn element(&self) -> Option<&Element> {
        self.1.update(|work| work + 1);
        self.0.last().copied().filter(|_| self.1.get() <= MOST_WORK)
    }
}

impl simplecss::Element for Lineage<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.element().filter(|_| self.0.len() > 1).map(|_| Self(&self.0[..self.0.len() - 1], self.1))
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.element().is_some_and(|own| own.local_name() == name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.element().and_then(|own| own.attribute(name)).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _class: PseudoClass<'_>) -> bool {
        false
    }
}
