//! One language's Fluent file: what each of its messages uses, and what is wrong with the file by itself.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message, a term or an attribute of either uses.
#[derive(Clone, Default)]
pub struct Uses {
    pub variables: BTreeSet<String>,
    /// The variables whose values appear in the text.
    pub printed: BTreeSet<String>,
    /// Each variable that chooses a variant by a word that the program passes, with that word.
    pub choices: BTreeSet<(String, String)>,
    /// The entries that are referred to, written as `key`, `-term` or `key.attribute`.
    pub entries: BTreeSet<String>,
}

pub struct File {
    pub tag: String,
    pub faults: Vec<String>,
    entries: BTreeMap<String, Uses>,
    /// The plural category of each number from 0 to 200.
    plurals: Vec<String>,
}

impl File {
    pub fn parse(tag: &str, text: &str) -> Self {
        let mut file =
            Self { tag: tag.to_owned(), faults: Vec::new(), entries: BTreeMap::new(), plurals: plurals(tag) };
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, errors)| {
            let line = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            file.faults.extend(errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))));
            resource
        });
        let mut plural_faults = Vec::new();
        for entry in &resource.body {
            let (key, value, attributes) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref(), &message.attributes),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
                _ => continue,
            };
            let attributes = attributes.iter().map(|one| (format!("{key}.{}", one.id.name), &one.value));
            for (key, pattern) in value.map(|value| (key.clone(), value)).into_iter().chain(attributes) {
                let (mut uses, mut faults) = (Uses::default(), Vec::new());
                file.read_pattern(pattern, &mut uses, &mut faults);
                plural_faults.extend(faults.iter().map(|fault| format!("{key} {fault}")));
                if file.entries.insert(key.clone(), uses).is_some() {
                    file.faults.push(format!("{key} is there twice"));
                }
            }
        }
        for (key, uses) in &file.entries {
            let missing = uses.entries.iter().filter(|other| !file.entries.contains_key(*other));
            file.faults.extend(missing.map(|other| format!("{key} refers to {other}, which is missing")));
        }
        file.faults.append(&mut plural_faults);
        file
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// The keys of all messages and terms.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str).filter(|key| !key.contains('.'))
    }

    /// What the message `key` uses, by itself and through all that it refers to.
    pub fn uses(&self, key: &str) -> Uses {
        let (mut all, mut pending) = (Uses::default(), vec![key]);
        while let Some(key) = pending.pop() {
            let Some(uses) = self.entries.get(key).filter(|_| all.entries.insert(key.to_owned())) else { continue };
            pending.extend(uses.entries.iter().map(String::as_str));
            // A term sees only the parameters that it is called with.
            if !key.starts_with('-') {
                all.variables.extend(uses.variables.iter().cloned());
                all.printed.extend(uses.printed.iter().cloned());
                all.choices.extend(uses.choices.iter().cloned());
            }
        }
        all.entries = all.entries.iter().map(|key| key.split('.').next().unwrap().to_owned()).collect();
        all
    }

    fn read_pattern(&self, pattern: &Pattern<&str>, uses: &mut Uses, faults: &mut Vec<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression, uses, faults);
            }
        }
    }

    fn read_expression(&self, expression: &Expression<&str>, uses: &mut Uses, faults: &mut Vec<String>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let attribute = |name: Option<&str>| name.map(|name| format!(".{name}")).unwrap_or_default();
        match inline {
            InlineExpression::VariableReference { id } => {
                uses.variables.insert(id.name.to_owned());
                match expression {
                    Expression::Inline(_) => _ = uses.printed.insert(id.name.to_owned()),
                    Expression::Select { variants, .. } => self.read_choice(id.name, variants, uses, faults),
                }
            }
            InlineExpression::MessageReference { id, attribute: name } => {
                uses.entries.insert(id.name.to_owned() + &attribute(name.as_ref().map(|name| name.name)));
            }
            InlineExpression::TermReference { id, attribute: name, .. } => {
                uses.entries.insert(format!("-{}{}", id.name, attribute(name.as_ref().map(|name| name.name))));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression, uses, faults),
            InlineExpression::FunctionReference { id, .. } => {
                faults.push(format!("calls {}, which is unknown", id.name));
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                self.read_pattern(&variant.value, uses, faults);
            }
        }
    }

    /// Notes the words that `variable` chooses by. If it chooses a plural, checks that the forms suit the language.
    fn read_choice(&self, variable: &str, variants: &[Variant<&str>], uses: &mut Uses, faults: &mut Vec<String>) {
        let key_of = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_owned(),
        };
        let keys: Vec<String> = variants.iter().map(key_of).collect();
        let is_word = |key: &&String| !PLURAL_CATEGORIES.contains(&key.as_str()) && key.parse::<f64>().is_err();
        uses.choices.extend(keys.iter().filter(is_word).map(|key| (variable.to_owned(), key.clone())));
        if keys.iter().any(|key| is_word(&key)) || !keys.iter().any(|key| PLURAL_CATEGORIES[..5].contains(&&**key)) {
            return;
        }
        let uncovered = self.plurals.iter().enumerate().skip(1);
        let uncovered = uncovered.filter(|(number, form)| !keys.contains(form) && !keys.contains(&number.to_string()));
        let uncovered: BTreeSet<&String> = uncovered.map(|(_, form)| form).collect();
        // Where no whole number is `other`, that variant is free to stand for one more form.
        let is_other_spare = keys.iter().any(|key| key == "other") && !self.plurals.iter().any(|form| form == "other");
        if uncovered.len() > usize::from(is_other_spare) {
            faults.push(format!("lacks the plural forms {:?}", Vec::from_iter(uncovered)));
        }
        let prints = |variant: &Variant<&str>| {
            let mut uses = Uses::default();
            self.read_pattern(&variant.value, &mut uses, &mut Vec::new());
            uses.printed.contains(variable)
        };
        let one = variants.iter().find(|variant| key_of(variant) == "one").filter(|_| self.plurals[21] == "one");
        if one.is_some_and(|one| !prints(one)) && variants.iter().any(prints) {
            faults.push("must give the number in [one], which is also for 21; [1] is for 1 alone".to_owned());
        }
    }
}

/// Asks Fluent for the plural category of each number from 0 to 200 in the language `tag`.
fn plurals(tag: &str) -> Vec<String> {
    let variants =
        PLURAL_CATEGORIES.map(|form| format!(" {}[{form}] {form}\n", if form == "other" { "*" } else { "" }));
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(format!("form = {{ $n ->\n{}}}", variants.concat())).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |number: u8| {
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter([("n", number)])), &mut Vec::new()).into_owned()
    };
    (0..=200).map(form).collect()
}
