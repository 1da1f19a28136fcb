//! The user's own files and folders.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use bevy::asset::io::{AssetReader, AssetReaderError, PathStream, Reader, VecReader};

pub use crate::level::filesystem::{create_folder, exists, is_file, is_folder};
use crate::level::{Cause, Collection, PictureHome, files as on_disk, filesystem, limits};

/// Where a browser writes what is only to be downloaded.
pub const DOWNLOADS: &str = "/downloads";

/// A path as a message gives it. A browser's folders mean nothing to the player.
pub fn shown(path: &Path) -> String {
    match path.file_name() {
        Some(name) if cfg!(target_family = "wasm") => name.display().to_string(),
        _ => path.display().to_string(),
    }
}

/// The one name of a file, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let in_real_folder =
        |_| Ok(filesystem::real_path(folder_of(path))?.join(path.file_name().unwrap_or_default()));
    let resolved = filesystem::real_path(path)
        .or_else(in_real_folder)
        .or_else(|_: io::Error| std::path::absolute(path));
    resolved.unwrap_or_else(|_| path.to_owned())
}

pub fn folder_of(path: &Path) -> &Path {
    on_disk::folder_of(path)
}

/// Where the levels of `file` have their pictures: the folder that holds it, or a zip file itself.
pub fn pictures_of(file: &Path) -> &Path {
    on_disk::pictures_of(file)
}

/// The file at a relative path, unless a link takes it out of `folder`.
pub fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    if is_file(folder) {
        return Ok(folder.join(path));
    }
    on_disk::inside(folder, path)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    on_disk::read(path)
}

/// Whether its name is that of a picture, even of a kind that cannot be used.
pub fn is_any_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["png", "jpg", "jpeg", "gif", "webp", "bmp"]
        .iter()
        .any(|known| extension == *known)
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

pub fn is_picture(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

pub fn is_ron(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

pub fn working_folder() -> Option<PathBuf> {
    std::env::current_dir().ok()
}

pub fn has_level_extension(path: &Path) -> bool {
    on_disk::has_level_extension(path)
}

/// The folders in a folder, and the files that `is_listed` picks.
pub fn list(folder: &Path, is_listed: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = on_disk::list(folder)?;
    paths.retain(|path| is_folder(path) || is_file(path) && is_listed(path));
    Ok(paths)
}

/// The level files in a folder and below it.
pub fn levels_below(folder: &Path) -> Vec<PathBuf> {
    filesystem::real_path(folder)
        .map(|folder| on_disk::below(&folder))
        .unwrap_or_default()
}

/// The files in a folder and below it that `is_listed` picks. Links to folders are not followed,
/// since they can loop.
pub fn all_below(folder: &Path, is_listed: fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in list(folder, is_listed).unwrap_or_default() {
        if is_file(&path) {
            found.push(path);
        } else if !filesystem::is_link(&path) {
            found.extend(all_below(&path, is_listed));
        }
    }
    found
}

/// A folder in `parent` that is not there yet, named after `file`.
pub fn free_folder(parent: &Path, file: &Path) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_start_matches('.');
    let mut folder = parent.join(stem);
    let mut number = 1;
    while exists(&folder) {
        number += 1;
        folder = parent.join(format!("{stem}-{number}"));
    }
    folder
}

/// Writes a file that is not there yet, and the folders above it.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folder(folder_of(path))?;
    filesystem::replace(path, bytes)
}

/// The levels in a file. They are read at once, since an asset may be a moment behind its file.
pub fn read_now(path: &Path) -> Option<Collection> {
    exists(path).then(|| Collection::open(path))
}

/// An asset source for any file, by its whole path. A picture's path may lead through a zip file.
#[derive(Default)]
pub struct AnyFile {
    /// The zip file that pictures were last read from. Opening it for each would be quadratic.
    last_zip: Mutex<Option<OpenZip>>,
}

struct OpenZip {
    path: PathBuf,
    stamp: Option<filesystem::Stamp>,
    pictures: PictureHome,
}

impl AnyFile {
    fn read_zipped(&self, path: &Path, picture: &str) -> io::Result<Vec<u8>> {
        let stamp = filesystem::stamp(path);
        let mut last = self.last_zip.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|zip| zip.path != path || stamp.is_none() || zip.stamp != stamp);
        let zip = last.get_or_insert_with(|| OpenZip {
            path: path.to_owned(),
            stamp,
            pictures: PictureHome::new(path),
        });
        zip.pictures.read(picture)
    }
}

impl AssetReader for AnyFile {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let archive = path.ancestors().skip(1).find(|above| is_file(above));
        let bytes = if let Some(archive) = archive {
            let inner = path.strip_prefix(archive).unwrap_or(path);
            self.read_zipped(archive, &inner.to_string_lossy().replace('\\', "/"))?
        } else if is_picture(path) {
            on_disk::read_picture(filesystem::open(path)?)?
        } else {
            on_disk::read_past(filesystem::open(path)?, limits::FILE_BYTES)?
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
        Ok(is_folder(path))
    }
}
