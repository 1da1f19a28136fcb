//! Reads a zip file of levels and their pictures. It is read in memory and never unpacked.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    io::{self, Cursor, Read},
    path::Path,
};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::decode::{decode, encoding_of};
use crate::level::{
    format::{self, Format},
    limits,
    problem::{Cause, excerpt},
};

/// How many names a message lists.
const MOST_NAMES: usize = 8;

/// Whether the name says that it is a zip file.
pub fn is_archive(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub(crate) fn starts_as_archive(bytes: &[u8]) -> bool {
    // With a first entry, and with none.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(crate) struct Archive<B> {
    pub zip: ZipArchive<Cursor<B>>,
    /// Each reading of each file's path, with its index, by the last part of that path. Hidden files
    /// are left out.
    paths_by_name: HashMap<String, Vec<(String, usize)>>,
    /// In natural order, and never empty.
    pub level_files: Vec<Member>,
    /// Those of the level files, by each reading.
    picture_folders: HashSet<String>,
}

/// A file in a zip file.
#[derive(Clone)]
pub(crate) struct Member {
    pub index: usize,
    pub path: String,
    /// A name that is not UTF-8 should be CP437, but Windows writes its own code page. This is the
    /// less likely of the two readings.
    other_path: String,
}

impl Member {
    fn readings(&self) -> impl Iterator<Item = &str> {
        let other = (self.other_path != self.path).then_some(&*self.other_path);
        [&*self.path].into_iter().chain(other)
    }
}

impl<B: AsRef<[u8]>> Archive<B> {
    /// Refuses what is past the limits before any of it is inflated, and what has no level file.
    pub fn open(bytes: B) -> Result<Self, Cause> {
        if bytes.as_ref().len() > limits::FILE_BYTES {
            return Err(Cause::FILE_TOO_LARGE);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        let mut members = members_of(&zip)?;
        members.sort_by(|one, other| natural_order(&one.path, &other.path));
        let mut paths_by_name: HashMap<String, Vec<_>> = HashMap::new();
        for member in &members {
            for path in member.readings() {
                let alike = paths_by_name.entry(name_of(path).to_owned()).or_default();
                alike.push((path.to_owned(), member.index));
            }
        }
        let mut archive = Self {
            zip,
            paths_by_name,
            level_files: Vec::new(),
            picture_folders: HashSet::new(),
        };
        let level_files = archive.find_level_files(&members)?;
        archive.set_level_files(level_files);
        Ok(archive)
    }

    pub fn set_level_files(&mut self, level_files: Vec<Member>) {
        self.picture_folders.clear();
        for member in &level_files {
            for path in member.readings() {
                self.picture_folders.insert(folder_of(path).to_owned());
            }
        }
        self.level_files = level_files;
    }

    fn find_level_files(&mut self, members: &[Member]) -> Result<Vec<Member>, Cause> {
        let mut named = members.to_vec();
        named.retain(|member| has_format(&member.path));
        let mut found = named.clone();
        found.retain(|member| !self.is_prose(member));
        // Old collections have names such as `screen.1`.
        if found.is_empty() {
            found = members.to_vec();
            found.retain(|member| self.has_whole_level(member));
        }
        // Reading a lone text file says best what is wrong with it.
        if found.is_empty() && named.len() == 1 {
            found = named;
        }
        if found.is_empty() {
            return Err(Cause::NoLevelInArchive {
                names: listed(members),
                count: members.len(),
            });
        }
        Ok(found)
    }

    fn is_prose(&mut self, member: &Member) -> bool {
        let path = Path::new(&member.path);
        format::may_be_prose(path) && format::is_prose(path, &self.text_of(member))
    }

    fn has_whole_level(&mut self, member: &Member) -> bool {
        format::has_whole_level(&self.text_of(member))
    }

    /// Empty where it has none that can be read.
    fn text_of(&mut self, member: &Member) -> String {
        let bytes = self.read(member.index, limits::FILE_BYTES);
        decode(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    /// One byte past `limit` at most. The size that the archive states may be false.
    pub fn read(&mut self, index: usize, limit: usize) -> io::Result<Vec<u8>> {
        let entry = self.zip.by_index(index)?;
        let most = entry.size().min(limit as u64) + 1;
        let mut bytes = Vec::new();
        entry.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn has(&self, path: &str) -> bool {
        self.named_as(path).iter().any(|(own, _)| own == path)
    }

    fn named_as(&self, path: &str) -> &[(String, usize)] {
        self.paths_by_name
            .get(name_of(path))
            .map_or(&[], Vec::as_slice)
    }

    /// The picture that the levels call `path`.
    pub fn picture(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let path = normalised(path);
        let mut indices = Vec::new();
        for (whole_path, index) in self.named_as(&path) {
            let folder = match whole_path.strip_suffix(&path) {
                Some("") => Some(""),
                before => before.and_then(|before| before.strip_suffix('/')),
            };
            if folder.is_some_and(|folder| self.picture_folders.contains(folder)) {
                indices.push(*index);
            }
        }
        let Some(&first) = indices.first() else {
            let reason = "it is not in the zip file";
            return Err(io::Error::new(io::ErrorKind::NotFound, reason));
        };
        let checksum = |index| self.zip.by_index_data(index).ok().map(|it| it.crc32());
        if indices
            .iter()
            .any(|&index| checksum(index) != checksum(first))
        {
            return Err(io::Error::other(
                "several folders of the zip file have different pictures of this name",
            ));
        }
        self.read(first, limits::PICTURE_BYTES)
    }
}

/// Without folders, and without what systems add of their own.
fn members_of<B: AsRef<[u8]>>(zip: &ZipArchive<Cursor<B>>) -> Result<Vec<Member>, Cause> {
    const TOO_LARGE: Cause = Cause::ArchiveTooLarge {
        files: limits::ARCHIVE_FILES,
        limit: limits::ARCHIVE_MIB,
    };
    if zip.len() > limits::ARCHIVE_FILES {
        return Err(TOO_LARGE);
    }
    let is_legacy = |name: &&[u8]| str::from_utf8(name).is_err();
    let legacy_names: Vec<&[u8]> = zip.file_names_raw().filter(is_legacy).collect();
    let code_page = encoding_of(&legacy_names.join(&b'\n'));

    let mut members = Vec::new();
    let mut size = 0_u64;
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(broken)?;
        size = size.saturating_add(entry.size());
        let mut name = entry.name().map_err(broken)?.replace('\\', "/");
        let mut other_name = name.clone();
        if is_legacy(&entry.name_raw()) {
            other_name = code_page.decode(entry.name_raw()).0.replace('\\', "/");
        }
        // A guess at a Western code page is no likelier than CP437.
        if !code_page.is_single_byte() {
            std::mem::swap(&mut name, &mut other_name);
        }
        if leaves_archive(&name) {
            return Err(Cause::PathLeavesArchive {
                path: excerpt(&name),
            });
        }
        let path = normalised(&name);
        if entry.is_file() && !name.ends_with('/') && !is_hidden(&path) {
            members.push(Member {
                index,
                path,
                other_path: normalised(&other_name),
            });
        }
    }
    if size > (limits::ARCHIVE_MIB as u64) << 20 {
        return Err(TOO_LARGE);
    }
    Ok(members)
}

/// `2.xsb` comes before `2-2.xsb`, and that before `10.xsb`.
fn natural_order(one: &str, other: &str) -> Ordering {
    let stem = |path: &str| {
        let without_ending = Path::new(path).with_extension("");
        without_ending.to_string_lossy().to_lowercase()
    };
    let by_stem = alphanumeric_sort::compare_str(stem(one), stem(other));
    by_stem.then_with(|| alphanumeric_sort::compare_str(one, other))
}

/// Whether its ending is that of a format of levels.
pub(crate) fn has_format(path: &str) -> bool {
    let path = Path::new(path);
    Format::of_path(path).is_some() && !is_archive(path)
}

pub fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Empty for a file at the top.
pub(crate) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Without needless parts. macOS stores a letter and its marks apart, where a level's text has them
/// joined.
pub(crate) fn normalised(path: &str) -> String {
    let parts: Vec<&str> = path
        .split('/')
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    parts.join("/").nfc().collect()
}

fn is_hidden(path: &str) -> bool {
    path.split('/')
        .any(|part| part.starts_with('.') || part == "__MACOSX")
}

fn leaves_archive(name: &str) -> bool {
    let has_drive = name.as_bytes().get(1..3) == Some(b":/");
    name.starts_with('/') || has_drive || name.split('/').any(|part| part == "..")
}

fn listed(members: &[Member]) -> String {
    let mut shown: Vec<String> = members
        .iter()
        .take(MOST_NAMES)
        .map(|member| format!("`{}`", excerpt(&member.path)))
        .collect();
    if members.len() > MOST_NAMES {
        shown.push("…".to_owned());
    }
    shown.join(", ")
}

pub(crate) fn broken(error: impl ToString) -> Cause {
    Cause::BrokenArchive {
        reason: error.to_string(),
    }
}
