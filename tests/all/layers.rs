//! The shape of the code, as read from its source: imports run one way, folders are small, and the
//! compiler names every `match` that a new kind of thing must join.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    ExprMatch, ItemImpl, ItemMod, ItemUse, Pat, UseTree,
    visit::{self, Visit},
};

use crate::support::project;

/// The sources of each crate, with its layers. Cargo keeps the crates themselves in order.
const CRATES: [(&str, &[&str]); 3] = [
    ("crates/engine/src", &["words", "rules", "level", "turn"]),
    (
        "crates/solver/src",
        &[
            "bits", "dice", "search", "fights", "dungeon", "tower", "sokoban", "drag", "solve",
            "walking", "plan", "coach", "balance", "generate",
        ],
    ),
    (
        "src",
        &[
            "words", "rules", "level", "turn", "solver", "check", "judge", "art", "advice", "app",
            "cli",
        ],
    ),
];
const MOST_FILES_IN_A_FOLDER: usize = 16;
/// The enums that a new kind of thing joins.
const KINDS: [&str; 5] = ["Terrain", "Occupant", "Item", "Trait", "Site"];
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
            "tests" | "samples" | "lib" | "main" => {}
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

fn all_sources(folder: &str) -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    sources(&project(folder), &[], &mut found);
    found
}

/// Each file, and each other file that it names.
fn imports(folder: &str) -> BTreeSet<(Module, Module)> {
    let files = all_sources(folder);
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
        imports.len() > files.len(),
        "only {} imports were found",
        imports.len()
    );
    imports
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    for (folder, layers) in CRATES {
        assert_layered(folder, layers);
    }
}

fn assert_layered(folder: &str, layers: &[&str]) {
    let rank = |order: &[&str], name: &String| {
        order
            .iter()
            .position(|known| known == name)
            .unwrap_or_else(|| panic!("{name} has no place"))
    };
    let is_wrong = |(from, to): &(Module, Module)| match (&from[..], &to[..]) {
        ([one, ..], [other, ..]) if one != other => rank(layers, one) < rank(layers, other),
        ([app, _, ..], [_]) => app == "app",
        ([app, one, ..], [_, other, ..]) if app == "app" && one != other => {
            rank(&APP, one) < rank(&APP, other)
        }
        ([_, screens, one, ..], [_, _, other, ..]) => screens == "screens" && one != other,
        _ => false,
    };
    assert_eq!(
        imports(folder)
            .into_iter()
            .filter(is_wrong)
            .collect::<Vec<_>>(),
        []
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for (folder, _) in CRATES {
        assert_no_circle(folder);
    }
}

fn assert_no_circle(folder: &str) {
    let mut imports: Vec<_> = imports(folder).into_iter().collect();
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
    for (module, source) in all_sources("src").iter().filter(|(module, _)| {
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

fn crowded_folders(folder: &Path, found: &mut Vec<String>) {
    let mut files = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            crowded_folders(&path, found);
        } else {
            files += 1;
        }
    }
    if files > MOST_FILES_IN_A_FOLDER {
        found.push(format!("{} has {files} files", folder.display()));
    }
}

#[test]
fn no_folder_of_code_has_too_many_files() {
    let mut found = Vec::new();
    for (folder, _) in CRATES {
        crowded_folders(&project(folder), &mut found);
    }
    crowded_folders(&project("tests/all"), &mut found);
    assert_eq!(found, [""; 0]);
}

/// Finds each `match` that names a kind of thing, and has an arm that would take a new kind too.
#[derive(Default)]
struct Wildcards {
    /// Whether `Self` is one of [`KINDS`].
    is_in_kind: bool,
    function: String,
    found: Vec<String>,
}

impl Wildcards {
    fn names_a_kind(&self, pattern: &Pat) -> bool {
        let mut paths = Paths::default();
        paths.visit_pat(pattern);
        let is_kind = |name: &str| KINDS.contains(&name) || (name == "Self" && self.is_in_kind);
        paths.0.iter().any(|path| is_kind(&path[0]))
    }
}

fn takes_any_kind(pattern: &Pat) -> bool {
    match pattern {
        Pat::Wild(_) => true,
        Pat::Ident(name) => name.subpat.is_none() && name.ident != "None",
        Pat::Or(or) => or.cases.iter().any(takes_any_kind),
        Pat::Reference(reference) => takes_any_kind(&reference.pat),
        Pat::Tuple(tuple) => tuple.elems.iter().all(takes_any_kind),
        Pat::TupleStruct(some) if some.path.is_ident("Some") => {
            some.elems.iter().all(takes_any_kind)
        }
        _ => false,
    }
}

impl<'a> Visit<'a> for Wildcards {
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_impl(&mut self, item: &'a ItemImpl) {
        if let syn::Type::Path(own) = &*item.self_ty {
            self.is_in_kind = KINDS.iter().any(|kind| own.path.is_ident(kind));
        }
        visit::visit_item_impl(self, item);
        self.is_in_kind = false;
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.function = signature.ident.to_string();
    }

    fn visit_expr_match(&mut self, item: &'a ExprMatch) {
        let mut arms = item.arms.iter();
        let is_over_kinds = arms.clone().any(|arm| self.names_a_kind(&arm.pat));
        if is_over_kinds && arms.any(|arm| arm.guard.is_none() && takes_any_kind(&arm.pat)) {
            self.found.push(self.function.clone());
        }
        visit::visit_expr_match(self, item);
    }
}

fn wildcards_in(source: &str) -> Vec<String> {
    let mut wildcards = Wildcards::default();
    wildcards.visit_file(&syn::parse_file(source).unwrap());
    wildcards.found
}

#[test]
fn no_match_over_kinds_of_thing_has_a_wildcard_arm() {
    let planted = "fn is_wall() { match tile { Terrain::Wall => true, _ => false } }";
    assert_eq!(wildcards_in(planted), ["is_wall"]);

    let mut found = Vec::new();
    for (folder, _) in CRATES {
        for (module, source) in all_sources(folder) {
            for function in wildcards_in(&source) {
                found.push(format!("{folder}/{}: {function}", module.join("/")));
            }
        }
    }
    assert_eq!(found, [""; 0]);
}
