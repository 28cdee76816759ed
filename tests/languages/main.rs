//! Checks the files in `languages/` against the source and against each other.

#![cfg(test)]

mod calls;
mod file;

use std::collections::BTreeSet;
use std::fs;

use self::calls::{Calls, calls_in_source};
use self::file::File;

fn read(tag: &str) -> File {
    File::parse(tag, &fs::read_to_string(format!("languages/{tag}.ftl")).unwrap())
}

/// The variable that a call passes for `name`. A piece is passed as `piece`, and brings `$piece-form` and others.
fn argument_of(name: &str) -> &str {
    name.split('-').next().unwrap()
}

/// Returns all that is wrong with `file`, given the `english` one and the program's `calls`.
fn faults(file: &File, english: &File, calls: &Calls) -> Vec<String> {
    let (mut faults, mut reached) = (file.faults.clone(), BTreeSet::new());
    for (key, arguments) in calls {
        if !file.has(key) {
            faults.push(format!("{key} is missing"));
            continue;
        }
        let (uses, english_uses) = (file.uses(key), english.uses(key));
        let unknown = uses.variables.iter().filter(|name| !arguments.contains(argument_of(name)));
        faults.extend(unknown.map(|name| format!("{key} has ${name}, which the program does not pass")));
        faults.extend(english_uses.printed.difference(&uses.printed).map(|name| format!("{key} leaves out ${name}")));
        let choices = english_uses.choices.difference(&uses.choices);
        faults.extend(choices.map(|(name, choice)| format!("{key} has no variant [{choice}] for ${name}")));
        reached.extend(uses.entries);
    }
    faults.extend(file.keys().filter(|key| !reached.contains(*key)).map(|key| format!("{key} is not used")));
    faults.into_iter().map(|fault| format!("{}.ftl: {fault}", file.tag)).collect()
}

#[test]
fn every_language_has_just_the_messages_and_placeholders_that_the_program_uses() {
    let english = read("en");
    let (calls, mut all) = (calls_in_source(&english), Vec::new());
    for entry in fs::read_dir("languages").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        all.extend(name.strip_suffix(".ftl").into_iter().flat_map(|tag| faults(&read(tag), &english, &calls)));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn english_uses_every_argument_that_the_program_passes() {
    let english = read("en");
    for (key, arguments) in calls_in_source(&english).iter().filter(|(key, _)| english.has(key)) {
        let variables = english.uses(key).variables;
        let unused = arguments.iter().find(|name| !variables.iter().any(|variable| argument_of(variable) == *name));
        // English has no genders, but is the fallback for every language that has.
        assert!(unused.is_none() || key == "piece-gender", "{key} does not use {unused:?}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let english =
        "hello = Hello, { $name }\nsteps = { $count ->\n [one] A step\n *[other] { $count } steps\n}\nbye = Bye";
    let english = File::parse("en", english);
    let calls = calls::calls_in(r#"tr!("hello", name = f(a, b = 1)) + tr!("steps", count = 2) + tr!("bye")"#);
    assert_eq!(faults(&english, &english, &calls), [""; 0]);
    let wrong =
        "hello = { $nmae } { -hi }\nsteps = { $count ->\n [one] Крок\n *[other] { $count }\n}\nspare = a\nspare = b";
    assert_eq!(
        faults(&File::parse("uk", wrong), &english, &calls),
        [
            "spare is there twice",
            "hello refers to -hi, which is missing",
            "steps lacks the plural forms [\"few\", \"many\"]",
            "steps must give the number in [one], which is also for 21; [1] is for 1 alone",
            "bye is missing",
            "hello has $nmae, which the program does not pass",
            "hello leaves out $name",
            "spare is not used",
        ]
        .map(|fault| format!("uk.ftl: {fault}"))
    );
    assert!(File::parse("de", "a = {").faults[0].contains("line 1"));
}
