//! A zip file with one file of levels and its pictures. It is read in memory and never unpacked.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::{self, Cursor, Read, Seek, Write},
    path::Path,
};

use unicode_normalization::UnicodeNormalization;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    decode::{decode, encoding_of},
    format::{self, Format},
    limits,
    problem::{Cause, excerpt},
    source::Source,
};

/// How many names a message lists.
const MOST_NAMES: usize = 8;

/// Whether the name says that it is a zip file.
pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The file of levels in `bytes` if they are a zip file, and otherwise they themselves.
pub(super) fn levels_in(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    // With a first entry, and with none.
    if !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"PK\x05\x06") {
        return Ok(bytes.into());
    }
    if bytes.len() > limits::FILE_BYTES {
        return Err(Cause::FILE_TOO_LARGE);
    }
    let mut archive = Archive::open(Cursor::new(bytes))?;
    let name = archive.level_file()?;
    archive
        .read(&name, limits::FILE_BYTES)
        .map(Cow::from)
        .map_err(broken)
}

pub(super) struct Archive<R> {
    zip: ZipArchive<R>,
    /// The index of each file, by its path. What systems add of their own is left out.
    files: BTreeMap<String, usize>,
}

impl<R: Read + Seek> Archive<R> {
    /// Refuses what is past the limits before any of it is inflated.
    pub fn open(reader: R) -> Result<Self, Cause> {
        let too_large = Cause::ArchiveTooLarge {
            files: limits::ARCHIVE_FILES,
            limit: limits::ARCHIVE_MIB,
        };
        let zip = ZipArchive::new(reader).map_err(broken)?;
        if zip.len() > limits::ARCHIVE_FILES {
            return Err(too_large);
        }
        // Older programs write names in the system's own encoding, and do not say which.
        let encoding = encoding_of(&zip.file_names_raw().collect::<Vec<_>>().join(&b'\n'));
        let mut files = BTreeMap::new();
        let mut size = 0_u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(broken)?;
            size = size.saturating_add(entry.size());
            let name = encoding.decode(entry.name_raw()).0.replace('\\', "/");
            if leaves_archive(&name) {
                return Err(Cause::PathLeavesArchive {
                    path: excerpt(&name),
                });
            }
            let path = normalised(&name);
            let is_hidden = path
                .split('/')
                .any(|part| part.starts_with('.') || part == "__MACOSX");
            if entry.is_file() && !name.ends_with('/') && !is_hidden {
                files.insert(path, index);
            }
        }
        if size > (limits::ARCHIVE_MIB as u64) << 20 {
            return Err(too_large);
        }
        Ok(Self { zip, files })
    }

    /// The path of its one file of levels.
    pub fn level_file(&mut self) -> Result<String, Cause> {
        let all: Vec<String> = self.files.keys().cloned().collect();
        let mut found = all.clone();
        found.retain(|path| {
            Format::of_path(Path::new(path)).is_some() && !is_archive(Path::new(path))
        });
        if found.len() > 1 {
            found.retain(|path| !self.is_prose(path));
        }
        match found.as_slice() {
            [only] => Ok(only.clone()),
            [] => Err(Cause::NoLevelInArchive {
                names: listed(&all),
                count: all.len(),
            }),
            several => Err(Cause::SeveralLevelsInArchive {
                names: listed(several),
                count: several.len(),
            }),
        }
    }

    /// Whether it is a text such as `README.txt`, which only its name would make a level.
    fn is_prose(&mut self, path: &str) -> bool {
        if Format::of_path(Path::new(path)) != Some(Format::Text) {
            return false;
        }
        let mut has_level = false;
        if let Ok(bytes) = self.read(path, limits::FILE_BYTES)
            && let Ok(text) = decode(&bytes)
        {
            format::read(&Source::new(text), &mut |_, entry, _| {
                has_level |= entry.draft().is_some();
            });
        }
        !has_level
    }

    /// One byte past `limit` at most. The size that the archive states may be false.
    pub fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let index = *self
            .files
            .get(path)
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "it is not in the zip file"))?;
        let entry = self.zip.by_index(index)?;
        let most = entry.size().min(limit as u64) + 1;
        let mut bytes = Vec::new();
        entry.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The path in the archive of what the levels call `path`.
    pub fn beside_levels(&mut self, path: &str) -> Result<String, Cause> {
        let level_file = self.level_file()?;
        let folder = level_file.rsplit_once('/').map_or("", |(folder, _)| folder);
        Ok(normalised(&format!("{folder}/{path}")))
    }

    pub fn contents(&mut self) -> Result<Contents, Cause> {
        let mut contents = Contents::new();
        for path in self.files.keys().cloned().collect::<Vec<_>>() {
            let bytes = self
                .read(&path, limits::ARCHIVE_MIB << 20)
                .map_err(broken)?;
            contents.insert(path, bytes);
        }
        Ok(contents)
    }
}

/// The bytes of each file, by its path.
pub(super) type Contents = BTreeMap<String, Vec<u8>>;

/// A zip file, unless it could not be read back.
pub(super) fn zipped(contents: &Contents) -> Result<Vec<u8>, Cause> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in contents {
        writer
            .start_file(path, SimpleFileOptions::default())
            .map_err(broken)?;
        writer.write_all(bytes).map_err(broken)?;
    }
    let bytes = writer.finish().map_err(broken)?.into_inner();
    levels_in(&bytes)?;
    Ok(bytes)
}

/// Without needless parts. macOS stores a letter and its marks apart, where a level's text has them
/// joined.
pub(super) fn normalised(path: &str) -> String {
    let parts: Vec<&str> = path
        .split('/')
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    parts.join("/").nfc().collect()
}

fn leaves_archive(name: &str) -> bool {
    let has_drive = name.as_bytes().get(1..3) == Some(b":/");
    name.starts_with('/') || has_drive || name.split('/').any(|part| part == "..")
}

fn listed(names: &[String]) -> String {
    let mut shown: Vec<String> = names
        .iter()
        .take(MOST_NAMES)
        .map(|name| format!("`{}`", excerpt(name)))
        .collect();
    if names.len() > MOST_NAMES {
        shown.push("…".to_owned());
    }
    shown.join(", ")
}

fn broken(error: impl ToString) -> Cause {
    Cause::BrokenArchive {
        reason: error.to_string(),
    }
}
