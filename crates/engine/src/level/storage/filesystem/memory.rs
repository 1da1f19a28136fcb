//! Files in memory, for a browser. The page fills it with what the player opens, and keeps what is
//! written for the next visit.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, Read},
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::level::problem::Cause;

struct Memory {
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    folders: BTreeSet<PathBuf>,
    changed: BTreeSet<PathBuf>,
}

fn memory() -> MutexGuard<'static, Memory> {
    static MEMORY: Mutex<Memory> = Mutex::new(Memory {
        files: BTreeMap::new(),
        folders: BTreeSet::new(),
        changed: BTreeSet::new(),
    });
    MEMORY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From the root, without `.` and `..`.
fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => normal.push(name),
            Component::ParentDir => _ = normal.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    normal
}

/// Adds a file that came from the page.
pub fn insert(path: &Path, bytes: Arc<[u8]>) {
    let path = normal(path);
    let mut memory = memory();
    let folders = path.ancestors().skip(1).map(Path::to_owned);
    memory.folders.extend(folders);
    memory.files.insert(path, bytes);
}

/// Drops a file that the page no longer has, or need not keep.
pub fn forget(path: &Path) {
    let path = normal(path);
    let mut memory = memory();
    memory.files.remove(&path);
    memory.changed.remove(&path);
}

pub fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    let mut bytes = Vec::new();
    content.read_to_end(&mut bytes)?;
    insert(path, bytes.into());
    memory().changed.insert(normal(path));
    Ok(())
}

pub fn remove(path: &Path) {
    forget(path);
    memory().changed.insert(normal(path));
}

/// The files that were replaced or removed since this was last asked.
pub fn take_changed() -> BTreeSet<PathBuf> {
    std::mem::take(&mut memory().changed)
}

pub fn content(path: &Path) -> Option<Arc<[u8]>> {
    memory().files.get(&normal(path)).cloned()
}

pub fn open(path: &Path) -> io::Result<Cursor<Arc<[u8]>>> {
    content(path).map(Cursor::new).ok_or_else(not_found)
}

fn not_found() -> io::Error {
    let reason = "no such file has been opened (choose a level and its pictures together)";
    io::Error::new(io::ErrorKind::NotFound, reason)
}

/// Tells one version of a file from the next.
pub struct Stamp(Arc<[u8]>);

impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    content(path).map(Stamp)
}

pub fn size(path: &Path) -> Option<u64> {
    Some(content(path)?.len() as u64)
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

pub fn is_file(path: &Path) -> bool {
    memory().files.contains_key(&normal(path))
}

pub fn is_folder(path: &Path) -> bool {
    memory().folders.contains(&normal(path))
}

pub fn is_link(_path: &Path) -> bool {
    false
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    if exists(path) {
        Ok(normal(path))
    } else {
        Err(not_found())
    }
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let folder = real_path(folder)?;
    let memory = memory();
    let all = memory.files.keys().chain(&memory.folders);
    let inside = all.filter(|path| path.parent() == Some(&folder));
    Ok(inside.cloned().collect())
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    let path = normal(path);
    memory()
        .folders
        .extend(path.ancestors().map(Path::to_owned));
    Ok(())
}

pub fn losses_of_replacing(path: &Path) -> Result<Vec<Cause>, Cause> {
    if is_folder(path) {
        Err(Cause::NotAFile)
    } else {
        Ok(Vec::new())
    }
}
