//! Imports run one way. This reads them from the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

use crate::support::project;

const FOLDERS: [&str; 10] = [
    "words", "rules", "level", "turn", "solver", "check", "judge", "art", "app", "cli",
];
const APP: [&str; 12] = [
    "state",
    "platform",
    "settings",
    "assets",
    "ui",
    "board",
    "library",
    "menus",
    "game",
    "screens",
    "navigation",
    "launch",
];

type Module = Vec<String>;

/// The paths that a file names, its tests aside.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add(&mut self, mut above: Module, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                self.add([above, vec![path.ident.to_string()]].concat(), &path.tree);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add(above.clone(), item);
                }
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                above.push(ident.to_string());
                self.0.push(above);
            }
            UseTree::Glob(_) => self.0.push(above),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(
                path.segments
                    .iter()
                    .map(|segment| segment.ident.to_string())
                    .collect(),
            );
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn sources(folder: &Path, module: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module, &[name.to_owned()]].concat();
        match name {
            "tests" | "depth_tests" | "samples" | "lib" | "main" => {}
            _ if path.is_dir() => sources(&path, &inner, found),
            _ => {
                let module = if name == "mod" {
                    module.to_vec()
                } else {
                    inner
                };
                found.insert(module, fs::read_to_string(path).unwrap());
            }
        }
    }
}

fn all_sources() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    sources(&project("src"), &[], &mut found);
    found
}

/// Each file, and each other file that it names.
fn imports() -> BTreeSet<(Module, Module)> {
    let files = all_sources();
    let mut imports = BTreeSet::new();
    for (from, source) in &files {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        for path in paths.0 {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let whole = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                _ => [&from[..from.len() - ups], &path[ups..]].concat(),
            };
            let to = (1..=whole.len())
                .rev()
                .map(|end| whole[..end].to_vec())
                .find(|to| files.contains_key(to));
            imports.extend(to.filter(|to| to != from).map(|to| (from.clone(), to)));
        }
    }
    assert!(
        imports.len() > 500,
        "only {} imports were found",
        imports.len()
    );
    imports
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let rank = |order: &[&str], name: &String| {
        order
            .iter()
            .position(|known| known == name)
            .unwrap_or_else(|| panic!("{name} has no place"))
    };
    let is_wrong = |(from, to): &(Module, Module)| match (&from[..], &to[..]) {
        ([one, ..], [other, ..]) if one != other => rank(&FOLDERS, one) < rank(&FOLDERS, other),
        ([app, _, ..], [_]) => app == "app",
        ([app, one, ..], [_, other, ..]) if app == "app" && one != other => {
            rank(&APP, one) < rank(&APP, other)
        }
        ([_, screens, one, ..], [_, _, other, ..]) => screens == "screens" && one != other,
        _ => false,
    };
    assert_eq!(
        imports().into_iter().filter(is_wrong).collect::<Vec<_>>(),
        []
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports: Vec<_> = imports().into_iter().collect();
    // What is left once every file that begins or ends a chain has been taken away.
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            break;
        }
    }
    assert_eq!(
        imports
            .iter()
            .map(|(from, to)| format!("{} → {}", from.join("/"), to.join("/")))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn only_the_platform_layer_of_the_window_calls_the_operating_system() {
    let calls = [
        "fs::",
        "File::",
        "env::",
        "thread::",
        "process::",
        "notify::",
        "fontique::",
        "clipboard::Clipboard",
        "SystemTime",
        "level::files",
        "Collection::open",
        ".is_dir()",
        ".is_file()",
        ".exists()",
        "canonicalize",
    ];
    let mut found = Vec::new();
    for (module, source) in all_sources().iter().filter(|(module, _)| {
        module[0] == "app" && module.get(1).is_some_and(|layer| layer != "platform")
    }) {
        let is_whole = |call: &str| {
            source.match_indices(call).any(|(at, _)| {
                call.starts_with('.') || !source[..at].ends_with(char::is_alphanumeric)
            })
        };
        found.extend(
            calls
                .iter()
                .filter(|call| is_whole(call))
                .map(|call| format!("{} has {call}", module.join("/"))),
        );
    }
    assert_eq!(found, [""; 0]);
}
