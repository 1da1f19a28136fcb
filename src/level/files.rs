//! Reading within the size limit, writing atomically, and finding level files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::{Cause, limits};

pub const EXTENSIONS: [&str; 6] = ["ron", "txt", "in", "xsb", "sok", "slc"];

pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().is_ok_and(|about| about.len() > limits::FILE_BYTES as u64) {
        return Err(Cause::FILE_TOO_LARGE);
    }
    read_from(file)
}

pub fn read_from(reader: impl Read) -> Result<Vec<u8>, Cause> {
    read_within_limit(reader).map_err(unreadable)
}

/// Reads one byte past the limit at most, which is enough to be refused.
pub fn read_within_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unreadable(error: io::Error) -> Cause {
    Cause::Unreadable { reason: error.to_string() }
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file at a relative path, unless it is no plain file or a link takes it out of `folder`.
pub fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let real = fs::canonicalize(folder.join(path))?;
    let is_inside = real.starts_with(fs::canonicalize(folder)?) && real.is_file();
    is_inside.then_some(real).ok_or_else(|| io::Error::other("it is not a file in the level's folder"))
}

/// Leaves either the old file or the whole new one, whatever goes wrong.
pub fn write(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    write_with(path, overwrite, |file| file.write_all(bytes))
}

pub fn write_with(path: &Path, overwrite: bool, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // Writing through a link must change its target, not replace the link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    // Created like any other file, since a temporary one is private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    fill(draft.as_file_mut())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    if overwrite { draft.persist(path) } else { draft.persist_noclobber(path) }.map(drop).map_err(|failed| failed.error)
}

pub fn has_level_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// What a folder holds, by name, without hidden entries.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let visible = fs::read_dir(folder)?.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// The level files in a folder and below it. A folder that cannot be listed is returned, to fail when it is read.
pub fn below(folder: &Path) -> Vec<PathBuf> {
    let Ok(paths) = list(folder) else { return vec![folder.to_owned()] };
    let visit = |path: PathBuf| match path {
        // Links to folders are not followed, since they can loop.
        path if path.is_dir() && !path.is_symlink() => below(&path),
        path if path.is_file() && has_level_extension(&path) => vec![path],
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(visit).collect()
}
