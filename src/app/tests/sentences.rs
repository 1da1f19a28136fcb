use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use crate::{
    app::{
        assets::{ENGLISH, KOREAN},
        settings::Command,
    },
    level::{Cause, files},
};

/// Each message and `message.attribute`.
fn ids(sources: &[&str]) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut message = "";
    for source in sources {
        assert!(FluentResource::try_new((*source).to_owned()).is_ok());
        for (name, _) in source.lines().filter_map(|line| line.split_once(" =")) {
            match name.trim().strip_prefix('.') {
                Some(attribute) => ids.insert(format!("{message}.{attribute}")),
                None if name.starts_with([' ', '#']) => false,
                None => {
                    message = name;
                    ids.insert(name.to_owned()) || panic!("{name} is there twice")
                }
            };
        }
    }
    ids
}

#[test]
fn korean_has_every_sentence() {
    assert_eq!(
        ids(&ENGLISH).difference(&ids(&KOREAN)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_problem_command_and_sentence_named_in_the_code_has_its_words() {
    let mut folders = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app")];
    let mut wanted: Vec<String> = Cause::NAMES
        .iter()
        .copied()
        .chain(Command::ALL.iter().map(|it| it.label()))
        .map(str::to_owned)
        .collect();
    while let Some(path) = folders.pop() {
        folders.extend(files::list(&path).unwrap_or_default());
        let code = std::fs::read_to_string(&path).unwrap_or_default();
        let uses = [
            "say!(world, \"",
            "say!(ui, \"",
            "say!(locale, \"",
            ".called(\"",
        ]
        .into_iter()
        .flat_map(|call| code.split(call).skip(1));
        wanted.extend(uses.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
    }
    let known = ids(&ENGLISH);
    assert!(wanted.len() > 300);
    wanted.retain(|id| !known.contains(id));
    assert_eq!(wanted, [""; 0]);
}
