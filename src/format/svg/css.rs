//! Splits CSS into the rules that apply on a screen, and those into declarations.
//!
//! `simplecss` parses and matches the selectors, but its own splitting loses fills. It skips every at-rule, even
//! `@media screen`. It cuts a value off at the first `)`, as in `light-dark(rgb(…), rgb(…))`. And it drops the rest of
//! a block after a declaration that it cannot read, such as `--name: red` or `font: 12px/1.5 serif`.

use crate::format::limits;

/// A CSS rule, as unparsed text.
pub(super) struct Rule<'a> {
    pub selectors: &'a str,
    /// The text between the rule's braces.
    pub block: &'a str,
}

/// The rules of a style sheet that apply on a screen, in order. Rules inside `@media`, `@layer` and `@supports` count
/// too.
pub(super) fn rules(css: &str) -> Vec<Rule<'_>> {
    rules_within(css, 0)
}

fn rules_within(mut css: &str, depth: usize) -> Vec<Rule<'_>> {
    let mut rules = Vec::new();
    while let Some(stop) = find_top_level(css, b"{;") {
        let (prelude, has_block) = (trim_comments(&css[..stop]), css.as_bytes()[stop] == b'{');
        css = &css[stop + 1..];
        if !has_block {
            continue;
        }
        let end = find_top_level(css, b"}").unwrap_or(css.len());
        let (block, lower) = (&css[..end], prelude.to_ascii_lowercase());
        let holds = lower
            .strip_prefix("@media")
            .map_or(lower.starts_with("@layer") || lower.starts_with("@supports"), is_for_screens);
        if !prelude.starts_with('@') {
            rules.push(Rule { selectors: prelude, block });
        } else if holds && depth < limits::NESTING {
            rules.extend(rules_within(block, depth + 1));
        }
        css = css.get(end + 1..).unwrap_or_default();
    }
    rules
}

/// Whether any of the comma-separated media `queries` holds on a large colour screen with a light theme.
pub(super) fn is_for_screens(queries: &str) -> bool {
    let holds = |query: &str| {
        let is_met = |term: &str| {
            let term: String = term.split_whitespace().collect();
            ["", "all", "screen", "(color)", "(prefers-color-scheme:light)"].contains(&&*term)
                || term.starts_with("(min-")
        };
        let query = query.trim().trim_start_matches("only ");
        query.trim_start_matches("not ").split(" and ").all(is_met) != query.starts_with("not ")
    };
    queries.to_ascii_lowercase().split(',').any(holds)
}

pub(super) struct Declaration<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub is_important: bool,
}

/// The declarations in a rule's `block` or in a `style` attribute, in order.
pub(super) fn declarations(block: &str) -> impl Iterator<Item = Declaration<'_>> {
    split(block, b";").filter_map(|declaration| {
        let (name, value) = trim_comments(declaration).split_once(':')?;
        let (value, is_important) = value.rsplit_once('!').map_or((value, false), |(value, _)| (value, true));
        Some(Declaration { name: name.trim(), value: trim_comments(value), is_important })
    })
}

/// Splits a CSS function call, such as `var(--a, red)`, into its name and arguments. Returns `None` for any other
/// value.
pub(super) fn function(value: &str) -> Option<(&str, Vec<&str>)> {
    let (name, arguments) = value.strip_suffix(')')?.split_once('(')?;
    Some((name.trim(), split(arguments, b",").collect()))
}

/// Splits `text` at each of the bytes in `stops` that is outside all comments, strings and brackets. Each part is
/// trimmed.
pub(super) fn split<'a>(text: &'a str, stops: &'static [u8]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let stop = find_top_level(text, stops);
        rest = stop.map(|stop| &text[stop + 1..]);
        Some(trim_comments(&text[..stop.unwrap_or(text.len())]))
    })
}

/// The offset in `text` of the first of the bytes in `stops` that is outside all comments, strings and brackets.
fn find_top_level(text: &str, stops: &[u8]) -> Option<usize> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            _ if depth == 0 && stops.contains(&byte) => return Some(at),
            b'/' if bytes.get(at + 1) == Some(&b'*') => at += 3 + text[at + 2..].find("*/")?,
            b'"' | b'\'' => at += 1 + text[at + 1..].find(char::from(byte))?,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    None
}

/// Removes white space and comments from both ends of `text`.
fn trim_comments(mut text: &str) -> &str {
    loop {
        text = text.trim().trim_start_matches("<!--");
        let without_first = text.trim_start().strip_prefix("/*").and_then(|rest| Some(rest.split_once("*/")?.1));
        match without_first.or_else(|| Some(text.strip_suffix("*/")?.rsplit_once("/*")?.0)) {
            Some(rest) => text = rest,
            None => return text.trim(),
        }
    }
}
