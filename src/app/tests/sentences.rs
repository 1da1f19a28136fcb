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
    let mut missing = &ids(&ENGLISH) - &ids(&KOREAN);
    // Only the command line paints posters, and it speaks English.
    missing.retain(|id| !id.starts_with("poster-"));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

/// The ids that `code` spells out in `say!` and `called`, however those are wrapped.
fn ids_in(code: &str) -> Vec<String> {
    let code: String = code.split_whitespace().collect();
    let mut ids = Vec::new();
    for call in [
        "say!(world,\"",
        "say!(ui,\"",
        "say!(self,\"",
        "say!(locale,\"",
        ".called(\"",
    ] {
        for rest in code.split(call).skip(1) {
            ids.extend(rest.split('"').next().map(str::to_owned));
        }
    }
    ids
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
        wanted.extend(ids_in(&code));
    }
    let known = ids(&ENGLISH);
    assert!(wanted.len() > 300);
    wanted.retain(|id| !known.contains(id));
    assert_eq!(wanted, [""; 0]);
}
