//! The data folder as keys of `localStorage`, which all tabs share. That has 5 MiB for a whole host,
//! so drafts are kept with the levels' files.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::host;
use crate::{app::platform::stored::DRAFTS, level::filesystem};

pub fn data_folder() -> PathBuf {
    PathBuf::from("/")
}

/// Tells this tab from the others.
pub fn copy_id() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

fn failure(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

fn is_of_drafts(path: &Path) -> bool {
    path.starts_with(data_folder().join(DRAFTS))
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    if is_of_drafts(folder) {
        return filesystem::entries(folder).unwrap_or_default();
    }
    let names = host::stored_names().unwrap_or_default();
    let mut paths: Vec<PathBuf> = names.into_iter().map(PathBuf::from).collect();
    paths.retain(|path| path.parent() == Some(folder));
    paths.sort();
    paths
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if is_of_drafts(path) {
        return Ok(filesystem::open(path)?.into_inner().to_vec());
    }
    let text = host::read_stored(&path.to_string_lossy()).map_err(failure)?;
    Ok(text.ok_or(io::ErrorKind::NotFound)?.into_bytes())
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if is_of_drafts(path) {
        return filesystem::replace(path, text.as_bytes());
    }
    host::write_stored(&path.to_string_lossy(), Some(text)).map_err(failure)
}

fn delete(path: &Path) -> io::Result<()> {
    if is_of_drafts(path) {
        filesystem::remove(path);
        return Ok(());
    }
    host::write_stored(&path.to_string_lossy(), None).map_err(failure)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &String::from_utf8_lossy(&read(from)?))?;
    delete(from)
}

pub fn remove(path: &Path, _hold: Arc<Hold>) {
    // What stays is only offered once more.
    let _ = delete(path);
}

/// A browser's locks answer later, and a closing tab cannot wait. `work` reads and writes without a
/// pause, so only a tab that stores the same file in the same instant could come between.
pub fn locked<T>(_home: &Path, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    work()
}

/// Tells other tabs that a file has an owner.
pub struct Hold(String);

impl Hold {
    /// None if another tab has the file.
    pub fn take(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy().into_owned();
        host::hold(&name).then(|| Self(name))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        host::let_go(&self.0);
    }
}

/// Stores at once, since a tab may be closed at any moment.
pub struct Writer;

impl Writer {
    pub fn start() -> Self {
        Self
    }

    pub fn submit(&self, _file: Option<String>, work: impl FnOnce()) {
        work();
    }

    pub fn flush(&self) {}
}
