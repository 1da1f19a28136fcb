//! The operating system's files.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::atomic;
use crate::level::problem::Cause;

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn size(path: &Path) -> Option<u64> {
    Some(fs::metadata(path).ok()?.len())
}

/// Tells one version of a file from the next.
#[derive(PartialEq)]
pub struct Stamp {
    size: u64,
    modified: SystemTime,
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    let about = fs::metadata(path).ok()?;
    Some(Stamp {
        size: about.len(),
        modified: about.modified().ok()?,
    })
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether anything has the name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// The one name of something that exists. On Windows it is in the form that people write.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.flatten();
    Ok(entries.map(|entry| entry.path()).collect())
}

/// With those above it.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// What replacing the file would lose: its owner, or its other names. Fails if it cannot be replaced.
pub fn losses_of_replacing(path: &Path) -> Result<Vec<Cause>, Cause> {
    let real = real_path(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&real).ok();
    let mut losses = Vec::new();
    if let Some(old) = &old {
        if !old.is_file() {
            return Err(Cause::NotAFile);
        }
        // Replacing a file needs no right to write to it, and root has that right anyway.
        let is_refused = File::options()
            .write(true)
            .open(&real)
            .is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
        if old.permissions().readonly() || is_refused {
            return Err(Cause::ReadOnly);
        }
        if let count @ 1.. = atomic::other_links(old) {
            losses.push(Cause::PartedFromLinks { count });
        }
    }
    if !atomic::can_keep_owner(&real, old.as_ref()).map_err(Cause::unwritable)? {
        losses.push(Cause::OwnerChanges);
    }
    Ok(losses)
}
