//! Reading within the size limits, and finding level files.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

pub use super::paths::folder_of;
use super::{archive::is_archive, decode::decode, filesystem, link::Link};
use crate::level::{
    format::{self, Format},
    limits,
    problem::Cause,
};

pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let file = filesystem::open(path).map_err(unreadable)?;
    if filesystem::size(path).is_some_and(|size| size > limits::FILE_BYTES as u64) {
        return Err(Cause::FILE_TOO_LARGE);
    }
    read_from(file)
}

pub fn read_from(reader: impl Read) -> Result<Vec<u8>, Cause> {
    read_past(reader, limits::FILE_BYTES).map_err(unreadable)
}

/// Reads one byte past `limit` at most, which is enough to be refused.
pub fn read_past(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where the levels of `file` have their pictures: the folder that holds it, or a zip file itself.
pub fn pictures_of(file: &Path) -> &Path {
    if is_archive(file) {
        file
    } else {
        folder_of(file)
    }
}

pub fn read_picture(file: impl Read) -> io::Result<Vec<u8>> {
    let bytes = read_past(file, limits::PICTURE_BYTES)?;
    if bytes.len() > limits::PICTURE_BYTES {
        return Err(io::Error::other(format!(
            "the file is over {} MiB",
            limits::PICTURE_MIB
        )));
    }
    Ok(bytes)
}

pub fn unreadable(error: io::Error) -> Cause {
    Cause::Unreadable {
        reason: error.to_string(),
    }
}

/// The file at a relative path, unless it is no plain file or a link takes it out of `folder`.
pub fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let real = filesystem::real_path(&folder.join(path))?;
    let is_inside = real.starts_with(filesystem::real_path(folder)?) && filesystem::is_file(&real);
    if is_inside {
        Ok(real)
    } else {
        Err(io::Error::other("it is not a file in the level's folder"))
    }
}

pub fn has_level_extension(path: &Path) -> bool {
    Format::of_path(path).is_some()
}

/// What a folder holds, by name, without hidden entries.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_hidden = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        name.to_string_lossy().starts_with('.')
    };
    let mut paths = filesystem::entries(folder)?;
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// The level files in a folder and below it. A folder that cannot be listed is returned, to fail
/// when it is read.
pub fn below(folder: &Path) -> Vec<PathBuf> {
    let Ok(paths) = list(folder) else {
        return vec![folder.to_owned()];
    };
    let mut found = Vec::new();
    for path in paths {
        // Links to folders are not followed, since they can loop.
        if filesystem::is_folder(&path) && !filesystem::is_link(&path) {
            found.extend(below(&path));
        } else if filesystem::is_file(&path) && has_level_extension(&path) && !is_prose(&path) {
            found.push(path);
        }
    }
    found
}

/// A file that cannot be read is not, so that its fault is told.
fn is_prose(path: &Path) -> bool {
    if !format::may_be_prose(path) {
        return false;
    }
    match read(path).and_then(|bytes| decode(&bytes)) {
        Ok(text) => format::is_prose(path, &text) && Link::all_in(&text).is_empty(),
        Err(cause) => cause == Cause::EmptyFile,
    }
}
