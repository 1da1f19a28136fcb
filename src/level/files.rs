//! Reading within the size limits, and finding level files.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    archive::{Archive, is_archive},
    format::Format,
    limits,
    problem::Cause,
};

pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let file = File::open(path).map_err(unreadable)?;
    if file
        .metadata()
        .is_ok_and(|about| about.len() > limits::FILE_BYTES as u64)
    {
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

/// A level's picture. `home` is what [`pictures_of`] gives.
pub fn read_picture(home: &Path, path: &str) -> io::Result<Vec<u8>> {
    if !home.is_file() {
        return read_picture_from(File::open(inside(home, path)?)?);
    }
    let failure = |cause: Cause| io::Error::other(cause.to_string());
    let mut archive = Archive::open(File::open(home)?).map_err(failure)?;
    let path = archive.beside_levels(path).map_err(failure)?;
    read_picture_from(archive.read(&path, limits::PICTURE_BYTES)?.as_slice())
}

pub fn read_picture_from(file: impl Read) -> io::Result<Vec<u8>> {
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

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The file at a relative path, unless it is no plain file or a link takes it out of `folder`.
pub fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let real = fs::canonicalize(folder.join(path))?;
    let is_inside = real.starts_with(fs::canonicalize(folder)?) && real.is_file();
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
    let visible = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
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
        if path.is_dir() && !path.is_symlink() {
            found.extend(below(&path));
        } else if path.is_file() && has_level_extension(&path) {
            found.push(path);
        }
    }
    found
}
