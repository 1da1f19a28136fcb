//! The drafts and saved levels of an export. An import adds files, and never replaces one.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::file::{Content, is_export};
use crate::app::platform::{DRAFTS, LEVELS, Store, files};

/// What the name of an imported draft starts with.
pub const IMPORTED_DRAFT: &str = "imported-";

#[derive(Default)]
pub struct Gathered {
    pub files: BTreeMap<String, Content>,
    /// They cannot be read, or there is no room for them.
    pub left_out: Vec<PathBuf>,
}

fn is_level_or_picture(path: &Path) -> bool {
    files::has_level_extension(path) || files::is_picture(path)
}

/// Of no more than `room` bytes in all.
pub fn gather(store: &Store, mut room: usize) -> Gathered {
    let mut gathered = Gathered::default();
    let mut add = |name: String, bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) if bytes.len() <= room => {
            room -= bytes.len();
            gathered.files.insert(name, Content(bytes));
        }
        _ => gathered.left_out.push(store.disk().path(&name)),
    };
    for stem in store.disk().stems(DRAFTS) {
        let name = format!("{DRAFTS}/{stem}.ron");
        let bytes = store.disk().bytes(&name).ok();
        add(name, bytes);
    }
    let folder = store.levels_folder();
    for path in files::all_below(&folder, is_level_or_picture) {
        // An earlier export that was saved there would go into every later one.
        if let Ok(inner) = path.strip_prefix(&folder)
            && !is_export(&path)
        {
            let inner = inner
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/");
            add(format!("{LEVELS}/{inner}"), files::read(&path).ok());
        }
    }
    gathered
}

/// Returns the stems of those that are new. A draft is named by its text, so it comes only once.
pub fn add_drafts(store: &Store, all: &BTreeMap<String, Content>) -> io::Result<Vec<String>> {
    let disk = store.disk();
    let own_draft = |stem: &String| disk.bytes(&format!("{DRAFTS}/{stem}.ron")).ok();
    let own: HashSet<Vec<u8>> = disk.stems(DRAFTS).iter().filter_map(own_draft).collect();
    let mut stems = Vec::new();
    for (name, Content(bytes)) in all {
        if !Path::new(name).starts_with(DRAFTS) || own.contains(bytes) {
            continue;
        }
        let stem = format!("{IMPORTED_DRAFT}{:.16x}", Sha256::digest(bytes));
        let text = String::from_utf8_lossy(bytes);
        if disk.add(&format!("{DRAFTS}/{stem}.ron"), &text)? {
            stems.push(stem);
        }
    }
    Ok(stems)
}

/// Returns how many level files were new. Where one of them or a picture would meet another file of
/// its name, all go into a folder of their own.
pub fn add_levels(store: &Store, all: &BTreeMap<String, Content>) -> io::Result<usize> {
    let home = store.levels_folder();
    let own_paths = files::all_below(&home, files::has_level_extension);
    let own: HashSet<Vec<u8>> = own_paths
        .iter()
        .flat_map(|path| files::read(path))
        .collect();
    let mut wanted = Vec::new();
    let mut count = 0;
    for (name, Content(bytes)) in all {
        let Some(path) = path_among_levels(name) else {
            continue;
        };
        if files::is_picture(&path) {
            wanted.push((path, bytes));
        } else if !own.contains(bytes) {
            wanted.push((path, bytes));
            count += 1;
        }
    }
    if count == 0 {
        return Ok(0);
    }
    let mut folder = home.clone();
    let mut number = 0;
    while wanted
        .iter()
        .any(|(path, bytes)| is_other(&folder.join(path), bytes))
    {
        number += 1;
        folder = home.join(format!("imported-{number}"));
    }
    for (path, bytes) in wanted {
        let path = folder.join(path);
        if !files::exists(&path) {
            files::create(&path, bytes)?;
        }
    }
    Ok(count)
}

fn is_other(path: &Path, bytes: &[u8]) -> bool {
    files::exists(path) && !files::read(path).is_ok_and(|own| own == bytes)
}

/// None unless it names a level or a picture that stays inside the folder of levels on every system.
fn path_among_levels(name: &str) -> Option<PathBuf> {
    let inner = name.strip_prefix(LEVELS)?.strip_prefix('/')?;
    let mut path = PathBuf::new();
    for part in inner.split('/') {
        if part.is_empty() || part.starts_with('.') {
            return None;
        }
        path.push(part.replace([':', '\\'], "-"));
    }
    is_level_or_picture(&path).then_some(path)
}
