//! The user's own files and folders.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::asset::io::{AssetReader, AssetReaderError, PathStream, Reader, VecReader};

use crate::level::{Collection, files as on_disk, limits};

/// The one name of a file, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let in_real_folder =
        |_| Ok(dunce::canonicalize(folder_of(path))?.join(path.file_name().unwrap_or_default()));
    let resolved = dunce::canonicalize(path)
        .or_else(in_real_folder)
        .or_else(|_: io::Error| std::path::absolute(path));
    resolved.unwrap_or_else(|_| path.to_owned())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn folder_of(path: &Path) -> &Path {
    on_disk::folder_of(path)
}

/// The file at a relative path, unless a link takes it out of `folder`.
pub fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    on_disk::inside(folder, path)
}

/// The names of the PNG files in a folder.
pub fn pictures_in(folder: &Path) -> Vec<String> {
    let paths = on_disk::list(folder).unwrap_or_default();
    let pictures = paths.iter().filter(|path| is_picture(path));
    pictures
        .filter_map(|path| path.file_name()?.to_str())
        .map(str::to_owned)
        .collect()
}

fn is_picture(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

pub fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

pub fn working_folder() -> Option<PathBuf> {
    std::env::current_dir().ok()
}

/// The folders and level files in a folder.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_wanted =
        |path: &PathBuf| path.is_dir() || path.is_file() && on_disk::has_level_extension(path);
    Ok(on_disk::list(folder)?
        .into_iter()
        .filter(is_wanted)
        .collect())
}

/// The level files in a folder and below it.
pub fn levels_below(folder: &Path) -> Vec<PathBuf> {
    dunce::canonicalize(folder)
        .map(|folder| on_disk::below(&folder))
        .unwrap_or_default()
}

/// The levels in a file. They are read at once, since an asset may be a moment behind its file.
pub fn read_now(path: &Path) -> Option<Collection> {
    path.exists().then(|| Collection::open(path))
}

/// An asset source for any file, by its whole path.
pub struct AnyFile;

impl AssetReader for AnyFile {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let file = std::fs::File::open(path)?;
        let bytes = if is_picture(path) {
            on_disk::read_picture_from(file)?
        } else {
            on_disk::read_past(file, limits::FILE_BYTES)?
        };
        Ok(VecReader::new(bytes))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(path.is_dir())
    }
}
